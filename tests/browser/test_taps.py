"""A tap does what the player meant."""

import re

import pytest

import houserule
from tests.browser.positions import OPENING, may, played_until

expect = pytest.importorskip("playwright.sync_api").expect


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def view_box(window):
    return [float(number) for number in window.page.locator(".zoomable > svg").get_attribute("viewBox").split()]


def at_the_jester(site, **device):
    match, seat = played_until("rattus", may("jester"), modules=["jester"])
    table = site.table(record=match.record())
    return table.open(seat, **device)


@pytest.mark.parametrize("phone", [True, False], ids=["finger", "mouse"])
def test_a_double_tap_does_not_press_the_button_that_appears_under_it(site, phone):
    me = at_the_jester(site, phone=phone)
    before = me.state()["log"]
    verb = me.page.locator('#choices [data-next="jester"]')
    spots = me.page.evaluate("(box) => probe.spots(box)", verb.bounding_box())
    verb.press("Enter")
    dangerous = me.page.evaluate(
        "(spots) => spots.find(({x, y}) => document.elementFromPoint(x, y).closest('button'))", spots
    )
    me.page.keyboard.press("Escape")
    me.double_tap(dangerous)
    expect(me.page.locator("[data-aim].aiming")).to_be_attached()
    assert me.idle().state()["log"] == before


def test_a_double_tap_chooses_a_piece_once_and_presses_a_steady_button_twice(site):
    me = site.table(record=OPENING).open(0, phone=True)
    me.double_tap(me.page.evaluate("probe.piece('[data-pick=\"take f3 white\"]')"))
    expect(me.page.locator(".chosen")).to_have_attribute("data-pick", "take f3 white")
    me.page.goto("/tours/azul/" + houserule.tours("azul")[0].id + "#2")
    me.idle().double_tap(middle(me.page.locator("#next")))
    expect(me.page.locator("#position")).to_contain_text("4 of")


def test_a_hint_for_a_free_point_marks_the_point_and_the_height(site):
    me = at_the_jester(site)
    me.page.route("**/hint?*", lambda route: route.fulfill(json={"move": "jester 123 234 35", "text": "123, 234"}))
    me.page.get_by_role("button", name="Hint").click()
    expect(me.page.locator("[data-aim-marker]").first).to_have_attribute("transform", "translate(123 234)")
    expect(me.page.locator("#choices .hinted")).to_have_attribute("data-next", "jester 123 234 35")
    assert "123" not in me.page.inner_text("#dock")


def test_fingers_pinch_and_drag_a_map_and_choose_nothing(site):
    match, seat = played_until("rattus", may("place"))
    me = site.table(record=match.record()).open(seat, phone=True)
    whole, centre = view_box(me), middle(me.page.locator(".zoomable"))
    x, y = centre["x"], centre["y"]
    me.touch(*([(x - gap, y), (x + gap, y)] for gap in (20, 40, 80)))
    pinched = view_box(me)
    assert pinched[2] < whole[2] / 2
    me.touch(*([(x + way, y + way)] for way in (0, 20, 40)))
    dragged = view_box(me)
    assert (dragged[0] < pinched[0], dragged[1] < pinched[1], dragged[2]) == (True, True, pinched[2])
    expect(me.page.locator(".chosen, [aria-busy=true], #tip:visible")).to_have_count(0)


def test_a_typed_number_and_one_click_make_one_table(site):
    page = site.window("/new/azul").page
    made, held = [], []
    page.on("request", lambda request: "/api/tables?" in request.url and made.append(request.post_data_json))
    page.route("**/t/*", lambda route: held.append(route))
    page.get_by_text("Change the numbers").click()
    page.get_by_label("Row bonus").fill("12")
    page.keyboard.press("Enter")
    start = middle(page.locator("#start"))
    with page.expect_request("**/t/*"):
        page.mouse.click(**start, delay=100)
    page.mouse.click(**start)
    held[0].continue_()
    page.wait_for_url(re.compile(r"/t/\w+$"))
    assert [table["settings"] for table in made] == [{"row-bonus": "12"}]


def test_the_form_outlives_another_language_and_its_link_carries_the_table_too(site):
    page = site.window("/new/azul").page
    page.get_by_label("Name for seat 1").fill("Anna")
    page.get_by_label("Who plays seat 2").select_option("open")
    page.get_by_text("Clock, referee").click()
    page.locator("#clock").select_option("60")
    page.locator("#referee").check()
    page.locator("#language").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator(".seat-row input").first).to_have_value("Anna")
    expect(page.locator(".seat-row select").last).to_have_value("open")
    assert "Anna" not in page.url
    page.goto(page.url.replace("players=2", "players=6"))
    expect(page.locator("#clock")).to_have_value("60")
    expect(page.locator("#referee")).to_be_checked()
    expect(page.locator("#left-out")).to_contain_text("6 Spieler")


def test_play_from_here_offers_the_seat_that_is_shown_now(site):
    page = site.window(f"/t/{site.table(record=OPENING).id}/replay").idle().page
    for seat in (0, 1):
        page.get_by_label("View as").select_option(str(seat))
        page.get_by_role("button", name="Play from here").click()
        kinds = page.locator(".seat-row select").evaluate_all("(rows) => rows.map((row) => row.value)")
        assert [kind == "human" for kind in kinds] == [seat == 0, seat == 1]
        page.keyboard.press("Escape")


def test_typing_goes_on_while_the_last_outcome_is_on_its_way(site):
    me = site.table("azul", seats=["human", "human"], chance="manual").open(0)
    field, held = me.page.locator("#typed-move"), []
    me.page.route("**/moves?*", lambda route: held.append(route))
    field.fill("draw blue")
    with me.page.expect_request("**/moves?*"):
        me.page.keyboard.press("Enter")
    me.page.keyboard.type("draw r")
    held[0].continue_()
    expect(me.idle().page.locator("#typed-move")).to_have_value("draw r")


def test_escape_takes_back_a_move_that_is_half_made(site):
    match, seat = played_until("kingmaker", lambda match, seat: "cancel" in match.legal(seat), players=2)
    me = site.table(record=match.record()).open(seat)
    me.page.keyboard.press("Escape")
    assert "cancel" not in me.idle().state()["legal"]
