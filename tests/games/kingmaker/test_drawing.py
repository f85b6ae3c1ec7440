from xml.etree import ElementTree

import pytest

import houserule as hr
from tests.games.kingmaker.positions import Table

TOURS = sorted((hr.games()["kingmaker"].game.folder / "tours").glob("*.txt"))


def picks(match, seat):
    pieces = [each for each in ElementTree.fromstring(match.svg(seat)).iter() if each.get("data-pick")]
    assert all(each.get("data-tip") for each in pieces)
    return {words for each in pieces for words in each.get("data-pick").split("|")}


@pytest.mark.parametrize("start", ["move percy", "sail le-lucas"])
def test_every_destination_can_be_clicked_on_the_map(start):
    table = Table().put(0, "percy", "k7", "le-lucas").start().do(start)
    assert set(table.legal("to")) <= picks(table.match, 0)


def test_no_tap_on_an_heir_executes_him():
    found = picks(Table().put(0, "percy", "k7", "henry").start().match, 0)
    assert ("crown henry" in found, "henry" in found, "execute henry" in found) == (True, False, False)


@pytest.mark.parametrize(
    ("lang", "sea", "log"),
    [("de", "Nordsee", "belagert"), ("fr", "Mer du Nord", "assiège"), ("nl", "Noordzee", "belegert")],
)
def test_the_table_in_other_languages(lang, sea, log):
    match = hr.load(next(path for path in TOURS if path.stem == "ishkibibble"), chance="manual")
    assert sea in match.svg(0, lang=lang)
    assert log in " ".join(match.log(0, lang=lang))
    assert "troops" not in " ".join(match.describe(0, lang=lang))


@pytest.mark.parametrize("path", TOURS, ids=lambda path: path.stem)
def test_each_pause_of_the_tours_can_be_drawn_and_told(path):
    played = hr.load(path, chance="manual")
    match = hr.Match.start(played.setup, chance="manual")
    match.keep_pauses()
    for mover, move in played.history():
        match.play(mover, move)
        for moment in match.pauses(0):
            assert [panel.id for panel in moment.panels(0)][:3] == ["map", "news", "faction-0"]
            assert moment.describe(None)
