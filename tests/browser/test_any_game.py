"""The client's general parts, on the games that use them."""

import pytest

import houserule
from houserule.engine import Voice
from tests.browser.positions import may, played_until
from tests.server.harness import eventually

expect = pytest.importorskip("playwright.sync_api").expect

GAMES = houserule.games()
_LOADED = """() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""


def opened(site, match, seat, **device):
    table = site.table(record=match.record())
    return table, table.open(seat, **device)


def view_box(window):
    return [float(number) for number in window.page.locator(".zoomable > svg").get_attribute("viewBox").split()]


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_late_in_a_game_loads_under_300_kb(site, game):
    players, modules = max(GAMES[game].players), list(GAMES[game].bundles)[:1]
    match, bot = houserule.new(game, players, modules, seed=1), houserule.bot("greedy", seed=1)
    while not match.over and match.length < 1500:
        record, seat = match.record(), match.to_act[0]
        for _ in range(100 if match.length > 200 else 10):
            if not match.over:
                match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    table, window, frames = site.table(record=record), site.window("about:blank", lang="de"), []
    window.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(len(frame))))
    window.page.goto(f"/t/{table.id}#{table.token(seat)}")
    window.idle()
    assert frames
    assert window.page.evaluate(_LOADED) + sum(frames) < 300_000


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_accessible_and_fits_each_screen(site, game):
    players = max(GAMES[game].players)
    match, seat = played_until(game, lambda match, _: match.log_length() > 30, players=players)
    table, me = opened(site, match, seat, dark=True)
    page = me.page
    assert page.evaluate("performance.getEntriesByType('resource').every((each) => each.name.startsWith(origin))")

    for width, height in ((1920, 1080), (1024, 700), (1366, 650)):
        page.set_viewport_size({"width": width, "height": height})
        for essential in page.locator(".panel.main, .panel.mine, #headline").all():
            expect(essential).to_be_in_viewport(ratio=0.99)
    assert me.violations() == []

    page.set_viewport_size({"width": 390, "height": 750})
    expect(page.locator(".board.stacked")).to_be_visible()
    expect(page.locator("#headline")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert me.violations() == []
    move = match.legal(seat)[-1]
    me.play(move)
    assert table.state(seat)["log"] != match.log(seat)


def test_how_picks_narrow_the_legal_moves(site):
    moves = ["place gaul", "place gaul extra", "plague gaul", "build mint 3", "scout 3", "pass"]
    cases = {
        ("gaul",): ["place gaul", "plague gaul"],
        ("place", "gaul"): ["place gaul"],
        ("place", "gaul", "extra"): "place gaul extra",
        ("plague", "gaul"): "plague gaul",
        ("scout 3|build * 3",): "scout 3",
        ("build mint", "scout 3|build * 3"): "build mint 3",
        ("build", "build * 3"): [],
        ("rome",): [],
    }
    found = site.window("/replay").page.evaluate(
        """async ([moves, cases]) => {
            const { Choice } = await import("/static/js/board/choice.js");
            const options = moves.map((move) => ({ move, words: move.split(" "), labels: move.split(" ") }));
            const ends = cases.map((picks) => picks.reduce((choice, pick) => choice.after(pick), Choice.among(options)));
            return ends.map((choice) => choice.decided?.move ?? choice.prefixes);
        }""",
        [moves, [list(picks) for picks in cases]],
    )
    assert dict(zip(cases, found, strict=True)) == cases


def test_a_free_point_is_chosen_by_click_and_arrow_keys(site):
    match, seat = played_until("rattus", may("jester"), modules=["jester"])
    table, me = opened(site, match, seat)
    for _ in ("the verb", "the point"):
        me.step_towards("jester 231 247 35")
    me.page.locator("[data-aim]").press("ArrowRight")
    me.page.locator("#choices").get_by_role("button", name="35").click()
    me.idle()
    site.api(f"/api/tables/{table.id}/resign", table.token(seat), json={})
    record = site.http.get(f"/api/tables/{table.id}/record").text
    _, x, y, height = houserule.load(record).history()[match.length][1].split()
    assert (int(x), int(y), height) == (pytest.approx(241, abs=1), pytest.approx(247, abs=1), "35")


def test_an_outcome_with_free_values_is_typed(site):
    match, seat = played_until("rattus", may("jester"), modules=["jester"])
    table = site.table(record=match.record(), chance="manual")
    table.move(seat, "jester 230 245 30")
    me = table.open(seat)
    expect(me.page.locator("#choices button")).to_have_count(0)
    me.page.locator("#typed-move").fill("land nothing")
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#toast.refusal")).to_be_visible()
    me.page.locator("#typed-move").fill(me.page.locator("#typed-move").get_attribute("placeholder"))
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#typed-move")).to_have_value("")
    eventually(lambda: len(table.state()["log"]) > match.log_length() + 1)  # the field is emptied as it is sent


def test_an_outcome_with_free_values_is_marked_on_the_board(site):
    match, seat = played_until("rattus", may("jester"), modules=["jester"])
    table = site.table(record=match.record(), chance="manual")
    table.move(seat, "jester 230 245 30")
    me = table.open(seat, phone=True)
    dropped, points = table.state()["view"]["jester"]["falling"], [(150, 250), (240, 200)]
    box = me.page.locator("[data-form]").bounding_box()
    for x, y in points:
        me.page.touchscreen.tap(box["x"] + box["width"] * x / 560, box["y"] + box["height"] * y / 420)
    me.page.get_by_role("button", name="Enter").click()
    eventually(lambda: not table.state()["view"]["jester"].get("falling"))
    cubes = {cube["id"]: (cube["x"], cube["y"]) for cube in table.state()["view"]["cubes"]}
    assert [cubes[cube] for cube in dropped] == [pytest.approx(point, abs=2) for point in points]


def test_a_map_pans_and_zooms_and_a_drag_is_no_click(site):
    match, seat = played_until("rattus", may("place"))
    _, me = opened(site, match, seat)
    whole = view_box(me)
    box = me.page.locator(".zoomable").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    me.page.get_by_role("button", name="Zoom in").click()
    zoomed = view_box(me)
    assert zoomed[2] < whole[2]
    me.page.mouse.move(x, y)
    me.page.mouse.down()
    me.page.mouse.move(x + 40, y, steps=4)
    me.page.mouse.up()
    assert view_box(me)[0] < zoomed[0]
    expect(me.page.locator(".chosen, [aria-busy=true]")).to_have_count(0)
    me.page.get_by_role("button", name="Show all").click()
    assert view_box(me) == whole


def test_standing_orders_and_moves_out_of_turn(site):
    match, _ = played_until("kingmaker", lambda match, _: match.interjections(1), players=3, modules=["ishkibibble"])
    table, me = opened(site, match, 1)
    me.page.get_by_role("button", name="Menu").click()
    me.page.get_by_role("button", name="standing orders").click()
    me.page.locator("#standing input").first.check()
    me.page.get_by_role("button", name="Save", exact=True).click()
    expect(me.page.locator("#settings")).to_be_hidden()
    assert table.state(1)["you"]["standing"] == [next(iter(match.windows()))]
    me.play(match.interjections(1)[0])
    assert table.state(1)["interjections"] == []


def test_a_question_with_only_minor_answers_can_be_waived_for_good(site):
    def can_only_pass(match, seat):
        asked = match.asked(seat)
        return asked.window and {move.split()[0] for move in match.legal(seat)} == {"pass", "ally", "offer"}

    match, seat = played_until("kingmaker", can_only_pass, players=3, modules=["ishkibibble"])
    table, me = opened(site, match, seat)
    prompt = table.state(seat)["prompt"]
    me.page.get_by_role("button", name="Always pass here").click()
    expect(me.page.locator("#toast")).to_contain_text("standing orders")
    assert table.state(seat)["you"]["standing"] == [match.asked(seat).window]
    assert table.state(seat)["prompt"] != prompt


def test_a_tool_gives_its_report_or_says_what_is_wrong(site):
    page = site.window("/tools/kingmaker/tables").page
    page.get_by_role("button", name="Make the report").click()
    expect(page.locator("#problem")).to_be_visible()
    given = {
        "attackers": "Percy",
        "defenders": "Scrope",
        "attack-strength": "100",
        "defence-strength": "10",
        "dice": "3 4, 1 2",
    }
    for field, value in given.items():
        page.locator(f"[name={field}]").fill(value)
    page.get_by_role("button", name="Make the report").click()
    expect(page.locator("#report")).to_have_text(GAMES["kingmaker"].tools["tables"].run(given, Voice()))
    expect(page.locator("#problem")).to_be_hidden()
