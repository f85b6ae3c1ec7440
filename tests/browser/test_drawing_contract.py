"""What docs/drawing.md promises a game, on small drawings of the tests' own."""

import pytest

from tests.browser.positions import OPENING, may, played_until

expect = pytest.importorskip("playwright.sync_api").expect

_STAGE = """async ({ body, moves, zoom }) => {
    const { Board } = await import("/static/js/board/board.js");
    const { Picker } = await import("/static/js/board/picker.js");
    const root = document.getElementById("board").cloneNode();
    document.getElementById("board").replaceWith(root);
    const board = new Board(root);
    window.draw = (body) => board.show([{ id: "map", title: "Map", width: 900, height: 900, place: "main", zoom, body }]);
    draw(body);
    window.sent = [];
    const picker = new Picker(board, { send: (move) => sent.push(move), whyNot: async () => "" });
    picker.offer(moves.map((move) => ({ move, words: move.split(" "), labels: move.split(" "), hint: "" })), "pass");
}"""


def pieces(*picks):
    return "".join(
        f'<rect x="{100 * at}" y="50" width="80" height="80" data-pick="{pick}"/>' for at, pick in enumerate(picks)
    )


def stage(site, body, moves, zoom=False, **device):
    """A spectator's page, with this drawing and these legal moves in place of its own."""
    window = site.table(record=OPENING).open(**device)
    window.page.evaluate(_STAGE, {"body": body, "moves": moves, "zoom": zoom})
    return window.page


def buttons(page):
    return page.locator("#choices button").all_inner_texts()


@pytest.mark.parametrize(
    ("places", "zoom", "expected"),
    [("abc", False, ["A", "B", "C", "Pass"]), ("abcd", False, ["Pass"]), ("abcd", True, ["A", "B", "C", "D", "Pass"])],
)
def test_few_moves_get_buttons_though_pieces_offer_them(site, places, zoom, expected):
    page = stage(site, pieces(*places), [*(f"go {place}" for place in places), "pass"], zoom)
    assert buttons(page) == expected
    assert ("outlined" in page.inner_text("#choices")) == (expected == ["Pass"])


def test_a_half_made_move_points_to_the_board_and_shows_its_preview(site):
    previews = '<circle id="due" r="9" data-when="go x"/><circle id="other" r="9" data-when="go y"/>'
    page = stage(site, pieces("go x", "go y", *"abcd") + previews, [f"go {a} {b}" for a in "xy" for b in "abcd"])
    page.locator('[data-pick="go x"]').click()
    expect(page.locator("#choices")).to_contain_text("Now choose something that is outlined.")
    assert [page.locator(preview).is_visible() for preview in ("#due", "#other")] == [True, False]


def test_a_word_that_is_no_choice_needs_no_click(site):
    page = stage(site, pieces("go x", "go y"), [f"go {a} by {b}" for a in "xy" for b in ("land", "sea")])
    page.locator('[data-pick="go x"]').click()
    assert buttons(page) == ["Cancel", "By, land", "By, sea"]


def test_minor_verbs_fold_and_a_grave_move_is_confirmed(site):
    page = stage(site, '<g data-minor="gift execute" data-confirm="execute"/>', ["gift a", "execute b", "end"])
    assert buttons(page) == ["End", "Other actions…"]
    for name in ("Other actions…", "Execute: b"):
        page.get_by_role("button", name=name).click()
    expect(page.locator("#choices")).to_contain_text("Are you sure?")
    assert page.evaluate("sent") == []
    page.get_by_role("button", name="Execute: b").click()
    assert page.evaluate("sent") == ["execute b"]


def test_arrow_keys_go_from_piece_to_piece(site):
    page = stage(site, pieces("b", "a", "c"), ["go a", "go b", "go c"])
    page.locator('[data-pick="b"]').focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate("sent") == ["go a"]


@pytest.mark.parametrize(("phone", "framed"), [(True, "600 600 300 300"), (False, "0 0 900 900")])
def test_a_phone_frames_what_just_happened(site, phone, framed):
    page = stage(site, '<circle cx="850" cy="850" r="20" data-focus=""/>', [], zoom=True, phone=phone)
    expect(page.locator(".zoomable > svg")).to_have_attribute("viewBox", framed)
    page.evaluate("draw('')")
    expect(page.locator(".zoomable > svg")).to_have_attribute("viewBox", "0 0 900 900")


def test_a_team_game_shows_team_colours_no_points_and_no_routine_news(site):
    match, seat = played_until("goths", lambda match, _: match.log(0)[-1].endswith("has chosen."), players=4)
    page = site.table(record=match.record()).open(seat, phone=True, lang="de").page
    colours = page.eval_on_selector_all("#seats .pawn", "(all) => all.map((pawn) => getComputedStyle(pawn).background)")
    assert [len({colours[seat] for seat in team}) for team in match.teams] == [1, 1]
    assert len(set(colours)) == 2
    expect(page.locator("#seats .score")).to_have_count(0)
    assert page.inner_text("#latest p") != page.locator("#log li").last.text_content()
    assert sum("gewählt" in line for line in page.locator("#log li:visible").all_text_contents()) < match.players


@pytest.mark.parametrize(
    ("game", "modules", "routine"), [("kingmaker", [], "is done."), ("azul", ["double-score"], "does not double")]
)
def test_the_routine_lines_of_a_game_and_of_a_module_leave_the_log(site, game, modules, routine):
    match, seat = played_until(
        game, lambda match, seat: routine in "".join(match.log(seat)[:-5]), players=2, modules=modules
    )
    log = site.table(record=match.record()).open(seat).page.locator("#log")
    assert routine in log.text_content()
    assert routine not in "".join(log.inner_text().splitlines()[:-3])


def test_a_phone_scrolls_to_what_a_question_without_pieces_is_about(site):
    match, seat = played_until("azul", may("double"), modules=["double-score"])
    page = site.table(record=match.record()).open(seat, phone=True).page
    board, dock = page.locator(".panel.mine").bounding_box(), page.locator("#dock").bounding_box()
    assert 0 <= board["y"] < board["y"] + board["height"] <= dock["y"]


def test_no_main_panel_is_shown_larger_than_the_first(site):
    page = site.table("goths", players=8, modules=["oh-my-goth"]).open(1, size=(1280, 800)).page
    field, hand = (panel.bounding_box()["width"] for panel in page.locator(".panel.main").all())
    assert field >= hand
