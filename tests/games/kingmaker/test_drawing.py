from itertools import combinations
from xml.etree import ElementTree

import pytest

import houserule as hr
from houserule.games.kingmaker import numbers, wording
from houserule.games.kingmaker.drawing import counters, terrain
from houserule.games.kingmaker.names import NOBLES, PLACES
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


@pytest.mark.parametrize("position", ["n16", "london", "k13", "warwick"])
def test_a_crowd_hides_no_forts_name_or_owner_and_no_other_counter(position):
    table = Table(players=7)
    for index, noble in enumerate(NOBLES.ids[:21]):
        table.put(index % 7, noble, position if index < 14 else "m16")
    pen = table.match.pen()
    land = wording.components(pen).land
    placed = counters.laid_out(table.match.view(0), pen, land)
    boxes = [box for _, box in placed]
    assert len(boxes) >= 14
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert not any(box.overlaps(name) for box in boxes for name in terrain.name_boxes(land)[: numbers.FORT_COUNT])
    badges = dict(zip(PLACES.ids[: numbers.FORT_COUNT], terrain.badge_boxes(land), strict=False))
    for counter, box in placed:
        assert [fort for fort, badge in badges.items() if box.overlaps(badge)] in ([], [counter.at])


@pytest.mark.parametrize(("nobles", "place"), [(3, "mine"), (14, "side")])
def test_a_great_faction_scrolls_so_that_the_map_keeps_its_room(nobles, place):
    table = Table()
    for noble in NOBLES.ids[:nobles]:
        table.put(0, noble, "k7")
    assert [panel.place for panel in table.match.panels(0) if panel.id == "faction-0"] == [place]
