"""Rattus by real clicks."""

import pytest

import houserule as hr

TOUR = hr.tours("rattus")[0]


def upto(move):
    """How many of the tour's entries come before a move."""
    return [text for _, text in hr.load(TOUR.record, chance="manual").history()].index(move)


@pytest.mark.parametrize("phone", [False, True])
def test_a_drop_is_aimed_at_a_free_point(site, phone):
    table = site.table(record=TOUR.record, upto=upto("jester 280 230 30"))
    me = table.open(2, phone=phone)
    assert not me.page.locator(".rattus-aim").is_visible()
    me.click_piece('[data-pick="jester"]')
    assert me.page.locator(".rattus-aim").is_visible()
    box = me.page.locator("[data-aim]").bounding_box()
    me.page.mouse.click(box["x"] + box["width"] * 301 / 560, box["y"] + box["height"] * 203 / 420)
    me.page.get_by_role("button", name="35 cm").click()
    me.page.wait_for_selector("#log li:has-text('Down they come!')", state="attached")
    aimed = me.state()["view"]["recent"][0]
    assert (aimed["x"], aimed["y"], aimed["height"]) == (pytest.approx(301, abs=2), pytest.approx(203, abs=2), 35)


def test_a_game_with_a_border_choice_is_played_to_the_end(site):
    record = TOUR.record.replace("players: 3", "players: 3\nsettings: turn-limit=7")
    table = site.table(record=record, upto=upto("border p1-6 gallia"), seats=["human", "greedy", "greedy"])
    me = table.open(0)
    me.click_piece('[data-pick="border p1-6 germania"]')
    me.page.wait_for_selector("#log li:has-text('chooses the side')", state="attached")
    assert next(cube for cube in me.state()["view"]["cubes"] if cube["id"] == "p1-6")["area"] == "germania"
    verbs = set()
    while me.my_turn():
        legal = me.state()["legal"]
        wanted = ("card jester", "jester 280 195 30", "place", "")
        move = next(move for start in wanted for move in legal if move.startswith(start))
        verbs.add(move.split()[0])
        me.play(move)
    assert {"card", "jester", "place", "plague"} <= verbs
    assert me.state()["over"]


def test_the_jester_adds_a_sentence_to_the_text_form_only_while_a_border_is_open():
    at = upto("border p1-6 gallia")
    during, before = (hr.load(TOUR.record, chance="manual", upto=length).describe(0) for length in (at, 0))
    assert during[-1] == "On the border of Gallia and Germania lies the red cube."
    assert "border" not in before[-1]


def test_on_a_phone_dropped_cubes_lie_where_they_fell_and_the_nuns_follow_each_other(site):
    me = site.table(record=TOUR.record, upto=upto("nun gallia")).open(1, phone=True)
    for move in ("nun gallia", "nun gallia", "nun anglia"):
        me.play(move)
    assert me.state()["view"]["regions"]["gallia"]["figures"] == {"nun": 2}
    me = site.table(record=TOUR.record).open(0, phone=True)
    land, dropped = (me.page.locator(each).first.bounding_box() for each in ("[width='560']", "[data-id='p1-7'] use"))
    assert (dropped["x"] + dropped["width"] / 2 - land["x"]) / land["width"] == pytest.approx(124 / 560, abs=0.01)
    assert me.page.locator("[data-id='p1-7'] use").is_visible()
