"""The reconstructed values are data, and a wrong one is refused by name."""

import pytest

import houserule as hr
from houserule.engine import Entry
from houserule.games.goths import read_reach
from houserule.games.goths.rules.cards import read_king_cards
from tests.games.goths.table import Table

AXE = {"units": 1, "from": ["plains1"], "to": ["objective"], "cover": "open"}


@pytest.mark.parametrize(
    ("read", "value", "message"),
    [
        (read_king_cards, [], "list of 1 to 6"),
        (read_king_cards, [["barbarian"]], "list of 2 to 2"),
        (read_king_cards, [["barbarian", "wizard"]], "one of barbarian, recruiter"),
        (read_king_cards, [["vulture", "vulture"]], "different pairs"),
        (read_king_cards, [["vulture", "catapult"], ["catapult", "vulture"]], "different pairs"),
        (read_reach, AXE | {"units": True}, "units must be a whole number from 1 to 6"),
        (read_reach, AXE | {"to": ["moon"]}, r"to\[1\] must be one of forest"),
        (read_reach, AXE | {"cover": 3}, "cover must be one of open"),
        (read_reach, 3, "must be a table"),
    ],
)
def test_a_wrong_value_is_refused(read, value, message):
    with pytest.raises(hr.SetupError, match=f"The entry box.toml: it.*{message}"):
        read(Entry(value, "box.toml", "it"))


def test_an_owner_corrects_the_reconstructed_values(registered, tmp_path):
    path = tmp_path / "my-box.toml"
    path.write_text(
        'game = "goths"\n[components]\nstarting_units = 3\n'
        'backs = [["barbarian", "recruiter"], ["catapult", "vulture"], ["recruiter", "vulture"]]\n'
        'orders.axe.rank = 2\nreach.axe.from = ["forest"]\n'
        "[base-fog]\nambush.units = 2\n"
    )
    registered(path)
    table = Table("my-box", "base-fog", tokens=["mud", "ambush"], settings={"starting-units": None}).put(2, "plains1")
    assert table.king_cards() == [6, 6]
    assert "play recruiter vulture" in table.legal("king1")
    assert table.turn("axe", "barricade").each("units") == [3, 2]
    assert table.turn("load", "advance").winners == ["king1", "chief1"]
