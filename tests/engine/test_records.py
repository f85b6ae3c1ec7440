import pytest
from hypothesis import given
from hypothesis import strategies as st

import houserule as hr
from tests.engine.test_match import played

MATCH = played(
    hr.new("azul", 2, ["special-factories"], {"row-bonus": 3, "floor-penalties": "1,1,2,2,2,3,4"}, seed=1), 30
)
CLEAN = MATCH.record()
HEADER = "houserule 1\ngame: azul\nplayers: 2\n"

AS_PEOPLE_HAVE_IT = {
    "no revisions": CLEAN.replace("@1", ""),
    "bundle": CLEAN.replace("walled-display@1, splitting-display@1, double-score@1", "special-factories"),
    "comments": "# our game\n" + CLEAN.replace("\n", "  # nice: p1 take\n\n"),
    "spaces": CLEAN.replace(" ", " \t ")
    .replace("\n", " \n  ")
    .replace(",", " , ")
    .replace("=", " = ")
    .replace(":", " :"),
    "upper case": CLEAN.upper(),
    "colons": CLEAN.replace("\np1 ", "\np1: "),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "bom": "\ufeff" + CLEAN,
    "center": CLEAN.replace("centre", "center"),
    "mail": CLEAN.replace(" ", "\u00a0").replace("-", "\u2011"),
    "from a chat": f"```text\n{CLEAN}```\n",
    "quoted in a mail": "".join(f"> {line}" for line in CLEAN.splitlines(keepends=True)),
    "utf-8 with bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-le, no bom": CLEAN.encode("utf-16-le"),
    "utf-16-be, no bom": CLEAN.encode("utf-16-be"),
    "windows-1252": ("# Zoë’s game…\n" + CLEAN.replace(" ", "\u00a0")).encode("cp1252"),
}


def test_the_header_holds_revisions_modules_and_settings():
    assert CLEAN.startswith(
        "houserule 1\ngame: azul@1\nplayers: 2\nmodules: walled-display@1, splitting-display@1, double-score@1\n"
        "settings: floor-penalties=1,1,2,2,2,3,4 row-bonus=3\n\nchance walled f"
    )
    assert "centre" in CLEAN


@pytest.mark.parametrize("record", AS_PEOPLE_HAVE_IT.values(), ids=AS_PEOPLE_HAVE_IT)
def test_a_record_reads_the_same_however_it_was_typed_or_saved(record):
    match = hr.load(record)
    assert (match.record(), match.view(0), match.log(0)) == (CLEAN, MATCH.view(0), MATCH.log(0))


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("", "line 1: The record is empty"),
        ("\n\nhello", "line 3: A record begins with"),
        ("houserule 3\n", "line 1: .*not of format 3"),
        ("houserule 1\ngame: azul\n", "line 2: The header players is missing"),
        ("houserule 1\ngame: asul\nplayers: 2", "line 2: .*nearest is azul"),
        ("houserule 1\ngame: azul@9\nplayers: 2", "line 2: .*not at 9"),
        ("houserule 1\ngame: azul\nplayers: two", "line 3: Azul is for"),
        (HEADER + "players: 3", "line 4: .*given twice"),
        (HEADER + "module: grey-wall", "line 4: .*nearest is modules"),
        (HEADER + "modules: my-rule@1", "line 4: .*no module 'my-rule'"),
        (HEADER + "settings: row-bonus=99", "line 4: .*from 0 to 50"),
        (HEADER + "settings: row-bonus 3", "line 4: .*name=value"),
        (HEADER + "\nchance draw pink", "line 5: 'draw pink' is not a move"),
        (HEADER + "p1 take f1 blue 1", "line 4: .*waits for chance"),
        (HEADER + "p3 take f1 blue 1", "line 4: There is no seat p3"),
        (HEADER + "take f1 blue 1", "line 4: A move is a seat"),
        (HEADER + "p1 " + "x" * 3000, "line 4: .*at most 2000"),
        ("x" * 4_000_001, "at most 4000000"),
        (None, "text, bytes or a path"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_bad_record_names_the_line_and_the_cause(record, message):
    with pytest.raises(hr.RecordError, match=message):
        hr.load(record)


def test_a_record_that_stops_in_a_deal_plays_on_by_seed_or_by_hand():
    record = HEADER + "chance draw blue\n"
    assert hr.load(record, chance="manual").to_act == (hr.CHANCE,)
    assert hr.load(record, seed=1).record() == hr.load(record, seed=1).record() != hr.load(record, seed=2).record()


@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text(max_size=12))
def test_a_damaged_record_loads_or_raises_a_record_error(at, length, noise):
    try:
        match = hr.load(CLEAN[:at] + noise + CLEAN[at + length :], chance="manual")
    except hr.RecordError as error:
        assert "Record line" in str(error)  # noqa: PT017
    else:
        assert hr.load(match.record(), chance="manual").view() == match.view()
