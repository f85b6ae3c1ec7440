import re

import pytest

import houserule as hr
from houserule.engine import Voice


def report(lang="en", **fields):
    info = hr.games()["kingmaker"]
    given = {name.replace("_", "-"): value for name, value in fields.items()}
    return info.tools["tables"].run(given, Voice(lang, folder=info.game.folder))


BATTLE = {"attackers": "Percy", "defenders": "Henry VI, talbot", "attack_strength": 200, "defence_strength": 30}


def test_example_8_as_a_report():
    assert report(**BATTLE, dice="1 2, 2+1, 7, 3 4").splitlines() == [
        "Battle or siege",
        "200 against 30",
        "",
        "Nobles Killed table",
        "- Percy (dies on 2): 1+2 = 3. Survives.",
        "- Talbot (dies on 2, 3, 12): 2+1 = 3. Killed.",
        "- Henry VI (dies on 2, 3, 12): 7. Survives.",
        "",
        "Loyalty table",
        "- Talbot: 3+4 = 7. He returns to his faction's hand, without his awards.",
    ]
    assert "Talbot: 8. His card goes under" in report(**BATTLE, dice="3, 3, 7, 8")


def test_an_ambush_rolls_for_the_defenders_only():
    text = report(
        occasion="ambush",
        attackers="scrope",
        defenders="percy; Edward, Prince of Wales",
        selected="edward",
        dice="4, 4, 9",
    )
    assert re.findall(r"- (.*) \(dies on (.*)\).* (\w+)\.", text) == [
        ("Percy", "2, 12", "Survives"),
        ("Edward, Prince of Wales", "2, 3, 4", "Killed"),
    ]
    assert text.endswith("- Edward, Prince of Wales leaves the game.\n\nRolls that were not needed: 9.")


def test_the_plague_goes_straight_to_loyalty_and_a_star_marks_a_title():
    text = report(occasion="plague", attackers="roos, scrope*, plantagenet-york", dice="5")
    assert "Nobles Killed" not in text
    assert all(part in text for part in ("Roos has no title", "Scrope: 5. He returns", "(York) loses his awards"))


def test_missing_dice_are_rolled_and_marked():
    reports = {report(occasion="raid", attackers="roos, grey", dice="5") for _ in range(30)}
    assert len(reports) > 5
    assert all(text.count("(rolled here)") == 1 for text in reports)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "at least one"),
        (BATTLE | {"attackers": "Persy"}, "called Persy; the nearest is percy"),
        (BATTLE | {"attackers": "Talbot"}, "Talbot is named twice"),
        (BATTLE | {"dice": "3 7"}, "not 3 7"),
        (BATTLE | {"dice": "13"}, "not 13"),
        (BATTLE | {"defence_strength": 0}, "strength of both sides"),
        (BATTLE | {"occasion": "ambush", "selected": "percy"}, "exactly one of the defenders"),
    ],
)
def test_bad_input_names_its_cause(fields, message):
    with pytest.raises(hr.SetupError, match=message):
        report(**fields)
