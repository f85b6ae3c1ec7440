"""One person at the table."""

import re

import pytest

import houserule
from tests.browser.positions import OPENING, whole_game
from tests.server.harness import eventually

expect = pytest.importorskip("playwright.sync_api").expect


def lit(window):
    return window.page.eval_on_selector_all(".lit", "(pieces) => pieces.map((piece) => piece.dataset.pick)")


def test_what_is_chosen_before_the_script_has_come_is_kept(site):
    page, held = site.window("/").page, []
    page.route("**/pages/new.js*", lambda route: held.append(route))
    page.get_by_role("link", name="Azul", exact=True).click(no_wait_after=True)
    page.get_by_role("switch", name="Special Factories").check()
    page.locator(".segments label", has_text="3").click()
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    held[0].continue_()
    expect(page.locator("#chosen")).to_contain_text("3 players")
    expect(page.locator("#chosen")).to_contain_text("Splitting display")


def test_a_whole_game_of_azul_with_the_promo_by_clicking(site):
    me = site.window("/")
    page = me.page
    page.get_by_role("link", name="Azul", exact=True).click()
    page.get_by_role("switch", name="Special Factories").check()
    page.get_by_label("Name for seat 1").fill("Anna")
    page.get_by_label("Who plays seat 2").select_option("easy")
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url(re.compile(r"/t/\w+$"))
    table = page.url.rsplit("/", 1)[1]
    bot, verbs = houserule.bot("greedy", seed=1), set()
    while me.my_turn():
        match = houserule.load(site.http.get(f"/api/tables/{table}/record").text)
        splits = [move for move in match.legal(0) if move.split()[1:2] == [splitting_display(match)]]
        move = splits[0] if splits and "send" not in verbs else bot.choose(match, 0)
        verbs.add(move.split()[0])
        me.play(move)

    match = houserule.load(site.http.get(f"/api/tables/{table}/record").text)
    assert match.over
    assert set(match.setup.modules) == {"walled-display", "splitting-display", "double-score"}
    assert "send" in verbs
    expect(page.locator("#headline")).to_contain_text("win")
    mine = page.locator(".ranking li", has_text="Anna")
    expect(mine.locator(".place")).to_contain_text(str(match.scores[0]))
    points = [int(text.replace("−", "-")) for text in mine.locator("dd").all_inner_texts()]
    assert sum(points) == match.scores[0]
    assert page.locator("#log li").count() == match.log_length(0)
    assert me.violations() == []

    page.get_by_role("button", name="Rematch").click()
    page.wait_for_url(lambda url: table not in url)
    assert me.my_turn()
    expect(page.locator("#seats")).to_contain_text("Anna")


def test_a_review_opens_at_my_costliest_move_and_lets_me_try_it_again(site):
    match, careless, careful = houserule.new("azul", seed=1), *(houserule.bot(name, 1) for name in ("random", "greedy"))
    while match.view()["round"] < 2 or match.to_act != (1,):
        seat = match.to_act[0]
        match.play(seat, (careless if seat else careful).choose(match, seat))
    table = site.table(record=match.record(), names=["Anna", "Ben"])
    site.api(f"/api/tables/{table.id}/resign", table.token(1), json={})
    me = table.open(1, phone=True, size=(390, 720))
    page = me.page
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#moment")).to_contain_text("A mistake by Ben", timeout=120_000)
    me.idle()
    expect(page.locator("#chances polyline")).to_have_count(2)
    expect(page.locator("#board .chosen").first).to_be_in_viewport()
    assert me.measure()["small"] == me.violations() == []
    at = int(page.url.rsplit("#", 1)[1])
    page.get_by_role("link", name="Try again from here").click()
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url(re.compile(r"/t/\w+$"))
    assert me.my_turn()
    record = site.http.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}/record").text
    assert houserule.load(record).history() == match.history()[:at]


def splitting_display(match):
    return f"f{match.view()['splitting-display']['display'] + 1}"


def test_targets_light_up_and_a_choice_can_be_changed_or_cancelled(site):
    table = site.table(record=OPENING)
    me = table.open(0)
    sources = lit(me)
    assert len(sources) == 10
    me.click_piece('[data-pick="take f1 blue"]')
    assert lit(me) == [f"take * * {line}" for line in (1, 2, 3, 4, 5, "floor")]
    me.click_piece('[data-pick="take f2 yellow"]')
    expect(me.page.locator(".chosen")).to_have_attribute("data-pick", "take f2 yellow")
    me.click_piece(".chosen")
    assert lit(me) == sources
    me.click_piece('[data-pick="take f1 blue"]')
    me.page.get_by_role("button", name="Cancel").click()
    assert lit(me) == sources
    assert table.state()["to_act"] == [0]


def test_a_blocked_line_says_why(site):
    record = OPENING + "p1 take f2 yellow 4\np2 take f3 white 4\n"
    me = site.table(record=record).open(0)
    me.click_piece('[data-pick="take f1 blue"]')
    me.click_piece('[data-pick="take * * 4"]')
    with pytest.raises(houserule.IllegalMove) as refusal:
        houserule.load(record).play(0, "take f1 blue 4")
    expect(me.page.locator("#tip")).to_contain_text(str(refusal.value))


def test_a_hint_marks_the_way_and_a_move_can_be_taken_back(site):
    table = site.table(record=OPENING)
    me = table.open(0)
    me.page.get_by_role("button", name="Hint").click()
    expect(me.page.locator("#question")).to_contain_text("A bot would choose")
    me.page.locator(".advice button", has_text="%").last.click()
    me.click_piece(".hinted")
    me.click_piece(".lit.hinted")
    expect(me.page.locator("#headline")).to_contain_text("Waiting for")
    me.page.get_by_role("button", name="Undo").click()
    assert me.my_turn()
    assert me.page.locator("#log li").count() == len(table.state(0)["log"]) == 1


def test_a_move_by_keyboard_alone_is_announced(site):
    table = site.table(record=OPENING, names=["Anna", "Ben"])
    me = table.open(0)
    keys = me.page.keyboard
    for _ in range(12):
        keys.press("Tab")
        if me.page.locator(".lit:focus").count():
            break
    expect(me.page.locator(":focus")).to_have_accessible_name(re.compile("2 blue"))
    keys.press("Enter")
    keys.press("Escape")
    expect(me.page.locator(".chosen")).to_have_count(0)
    me.page.locator(".lit").first.focus()
    for key in ("Enter", "Tab", "Space"):
        keys.press(key)
    expect(me.page.locator("#announcer")).to_contain_text("Anna takes 2 blue from display 1 to line 2.")
    expect(me.page.locator("#announcer")).to_contain_text("Waiting for Ben")
    expect(me.page.locator("#headline")).to_be_focused()
    me.page.get_by_role("tab", name="In words").click()
    assert me.page.locator("#words li").all_text_contents() == table.state(0)["describe"]


def press_towards(window, move):
    """Tab to the next piece or button on the way to a move, and press Enter. Says whether that sent it."""
    for _ in range(120):
        if window.page.evaluate("(move) => probe.leading(move).includes(document.activeElement)", move):
            sends = window.page.evaluate("document.activeElement.hasAttribute('data-sends')")
            window.page.keyboard.press("Enter")
            return sends
        window.page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard does not reach {move!r}")


@pytest.mark.parametrize(
    ("game", "module", "short"),
    [("azul", "special-factories", {"round-limit": 1}), ("rattus", "wizard", {"turn-limit": 3})],
    ids=["azul", "rattus"],
)
def test_a_whole_game_by_keyboard_alone(site, game, module, short):
    me = site.table(game, seats=["human", "random"], modules=[module], settings=short).open(0)
    while me.my_turn():
        move = me.state()["legal"][0]
        while not press_towards(me, move):
            pass
    expect(me.page.locator("#announcer")).to_contain_text(me.page.inner_text("#headline"))
    assert me.state()["over"]


def test_a_lost_tie_is_explained_and_empty_parts_of_a_score_are_left_out(site):
    shown = site.window("/replay").page.evaluate(
        """async () => {
            const { ranking } = await import("/static/js/board/result.js");
            const breakdown = [[["tiles", 9], ["rows", 0]], [["tiles", 9]]];
            const scenes = [[1], [0, 1]].map((winners) => ({ scores: [9, 9], winners, result: { breakdown } }));
            return scenes.map((scene) => ranking(scene, ["Anna", "Ben"]).textContent);
        }"""
    )
    assert ["Level on points" in text for text in shown] == [True, False]
    assert "Tiles" in shown[0]
    assert "Rows" not in shown[0]


def test_every_choice_can_be_a_button_or_typed(site):
    table = site.table(record=OPENING)
    me = table.open(0)
    page = me.page
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name="Buttons for every choice").check()
    page.keyboard.press("Escape")
    page.locator("#typed-move").fill("take f1 green 1")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("is not a move")
    for label in ("Display 1…", "Red…", "Line 3"):
        page.locator("#choices").get_by_role("button", name=label).click()
    expect(page.locator("#log")).to_contain_text("takes 2 red from display 1 to line 3")


def test_the_tiling_plays_out_step_by_step_and_can_be_skipped(site):
    match = whole_game()
    history = match.history()
    last = next(at for at in range(21, len(history)) if history[at][0] == houserule.CHANCE) - 1
    seat, move = history[last]
    table = site.table(record=match.record(), upto=last)
    me = table.open(seat, pace="slow")
    while not me.step_towards(move):
        pass
    me.page.get_by_role("button", name="Skip").click()
    me.idle()
    announced = me.page.locator("#log li").all_text_contents()
    assert announced == table.state(seat)["log"]
    assert announced[-1].startswith("Round 2 begins")


def test_a_phone_plays_by_touch_with_the_prompt_in_reach(site):
    me = site.table(record=OPENING).open(0, phone=True, dark=True, size=(390, 660))
    expect(me.page.locator("#headline")).to_be_in_viewport()
    me.click_piece('[data-pick="take f1 blue"]')
    dock, floor = (me.page.locator(part).bounding_box() for part in ("#dock", '[data-pick="take * * floor"]'))
    assert floor["y"] + floor["height"] <= dock["y"] < 660
    assert me.violations() == []
    me.play("take f1 blue 2")
    expect(me.page.locator("#latest")).to_contain_text("takes 2 blue")


def test_a_finger_that_rests_on_a_piece_reads_it_without_choosing_it(site):
    me = site.table(record=OPENING).open(0, phone=True)
    point = me.page.evaluate("probe.piece('[data-pick=\"take f3 white\"]')")
    device = me.page.context.new_cdp_session(me.page)
    device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(me.page.locator("#tip")).to_contain_text("4 white")
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(me.page.locator("#tip")).to_be_visible()
    expect(me.page.locator(".chosen")).to_have_count(0)


@pytest.mark.parametrize(("pace", "gliding"), [("normal", 1), ("instant", 0)], ids=["motion", "reduced-motion"])
def test_a_piece_glides_unless_motion_is_reduced(site, pace, gliding):
    found = (
        site.table(record=OPENING)
        .open(0, pace=pace)
        .page.evaluate(
            """async () => {
            const { gliding } = await import("/static/js/board/glide.js");
            const piece = document.querySelector("[data-id]");
            gliding(document.body, () => piece.setAttribute("transform", "translate(50)"));
            return piece.getAnimations().length;
        }"""
        )
    )
    assert found == gliding


def test_companion_mode_takes_outcomes_by_button_by_typing_or_by_itself(site):
    table = site.table("azul", seats=["human", "human"], chance="manual")
    me = table.open(0)
    me.play("draw red")
    me.page.locator("#typed-move").fill("Draw Blue")
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#typed-move")).to_have_value("")
    eventually(lambda: sorted(table.state()["view"]["displays"][0]) == ["blue", "red"])
    me.idle().page.get_by_role("button", name="Let houserule decide").click()
    me.idle()
    assert len(table.state()["view"]["displays"][0]) == 3


def test_resigning_asks_first(site):
    me = site.table(record=OPENING, names=["Anna", "Ben"]).open(0)
    me.page.get_by_role("button", name="Menu").click()
    me.page.get_by_role("button", name="Resign").click()
    expect(me.page.locator("#headline")).to_have_text("Your turn")
    me.page.locator("#resign").click()
    expect(me.page.locator("#headline")).to_have_text("Ben wins!")
