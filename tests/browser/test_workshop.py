"""The workshop's page and the position editor."""

import re
import tomllib

import pytest

import houserule
from houserule import workshop
from houserule.workshop._drafts import tidied
from tests.browser.look import PHONE
from tests.browser.positions import OPENING, may, played_until
from tests.browser.workshop import Bench

expect = pytest.importorskip("playwright.sync_api").expect

EXAMPLES = {game: workshop.examples(game) for game in houserule.games()}


def opened(site, path, **device):
    window = site.window(path, **device)
    bench = Bench(window.page)
    bench.settle()
    return window, bench


def text_of(page):
    Bench(page).settle()
    return page.locator("#as-file").text_content()


@pytest.mark.parametrize("game", [game for game, texts in EXAMPLES.items() if texts])
def test_each_example_can_be_built_from_a_blank(site, game):
    page = site.window(f"/workshop/{game}").page
    for name, text in EXAMPLES[game].items():
        page.get_by_role("link", name="New rule").click()
        bench = Bench(page)
        bench.build(tidied(text))
        assert bench.sentences() == workshop.wording(text), name
        page.get_by_role("link", name="All rules").click()
    expect(page.locator("#my-rules li")).to_have_count(len(EXAMPLES[game]))


def test_on_a_phone_from_an_idea_to_a_table_with_a_friend(site):
    me, bench = opened(site, "/workshop/azul#new", **PHONE)
    page = me.page
    page.get_by_label("Name of the rule").fill("<b>Gift</b>")
    page.get_by_role("spinbutton", name="Number").fill("7")
    [sentence] = bench.sentences()
    assert "gains 7 points" in sentence
    assert me.violations() == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#chosen")).to_contain_text("<b>Gift</b>")
    page.get_by_label("Who plays seat 2").select_option("open")
    page.get_by_role("button", name="Start the game").click()
    invitation = page.locator("#link-list input").first.input_value()
    friend = site.window(invitation[invitation.index("/t/") :], **PHONE).page
    expect(friend.locator("#joining")).to_contain_text(sentence)
    expect(page.locator("#seats .score").first).to_have_text("7")


def test_the_lists_offer_only_what_fits_the_moment(site):
    window, bench = opened(site, "/workshop/azul#example=one-clean-floor")
    card = window.page.locator(".clause")
    bench.pick(card.get_by_role("combobox", name="When"), "take")
    assert card.get_by_label("Action").locator("option").all_text_contents() == ["That is forbidden"]
    assert tomllib.loads(text_of(window.page))["clause"] == [
        {"when": "take", "if": [{"fact": "floor-pieces", "at-least": 1}], "then": [{"do": "forbid"}]}
    ]
    expect(window.page.locator("#problem")).to_be_hidden()


def test_a_rule_is_kept_copied_shared_saved_opened_and_deleted(site):
    window, bench = opened(site, "/workshop/azul#example=heart-of-the-wall")
    page = window.page
    page.get_by_label("Usually").fill("999")
    expect(page.locator("#problem")).to_contain_text("999")
    expect(page.get_by_role("button", name="Play")).to_be_disabled()
    page.get_by_label("Usually").fill("4")
    text = text_of(page)
    page.reload()
    assert text_of(page) == text
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save file").click()
    assert workshop.manifest(saved.value.path().read_text()).settings[0].default == 4
    page.evaluate("navigator.clipboard.writeText = async (link) => { window.copied = link }")
    page.get_by_role("button", name="Copy link").click()
    link = page.wait_for_function("window.copied").json_value()
    other, _ = opened(site, link[link.index("/workshop") :], lang="de")
    assert tomllib.loads(text_of(other.page)) == tomllib.loads(text)
    assert Bench(other.page).sentences() == workshop.wording(text, "de")

    page.get_by_role("button", name="Make a copy").click()
    expect(page.get_by_label("Name of the rule")).to_have_value("Copy of The heart of the wall")
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("#my-rules li")).to_have_count(1)
    page.locator("#open-rule").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": b"game = 'azul'"})
    expect(page.locator("#toast")).to_contain_text("title")
    page.locator("#open-rule").set_input_files(saved.value.path())
    expect(page.get_by_label("Usually")).to_have_value("4")
    assert bench.sentences() == workshop.wording(text)


def test_a_rule_is_written_by_keyboard_alone(site):
    window, bench = opened(site, "/workshop/azul#new")
    page, before = window.page, bench.sentences()
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.locator(":focus").text_content() == "Add a condition":
            break
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_accessible_name("Condition")
    page.keyboard.press("ArrowDown")
    assert bench.sentences() != before
    expect(page.locator(":focus")).to_have_accessible_name("Condition")


def test_show_me_opens_the_moment_at_which_the_rule_asks(site):
    window, _ = opened(site, "/workshop/azul#example=one-clean-floor", **PHONE)
    window.page.get_by_role("button", name="Show me").click()
    expect(window.page.locator("#dock")).to_contain_text("Here your rule asks", timeout=60_000)
    window.idle().page.get_by_role("button", name="Play from here").click()
    window.page.get_by_role("button", name="Start the game").click()
    expect(window.page.get_by_role("button", name="Use it")).to_be_visible()


def test_try_this_rule_sends_it_to_the_lab(site):
    window, _ = opened(site, "/workshop/azul#example=one-clean-floor")
    page = window.page
    page.route("**/api/lab?*", lambda route: route.fulfill(json={"id": "7"}))
    page.route("**/api/lab/7?*", lambda route: route.fulfill(json={"status": "done", "report_url": "/report"}))
    with page.expect_request("**/api/lab?*") as asked:
        page.get_by_role("button", name="Try this rule").click()
    assert asked.value.post_data_json["house_rules"] == [text_of(page)]
    expect(page.get_by_role("link", name="Read the report")).to_have_attribute("href", "/report")


def test_my_box_has_its_headings_in_the_readers_language(site):
    window, _ = opened(site, "/workshop/rattus#box", lang="de")
    window.page.locator("#box-files").get_by_text("Ratten", exact=True).click()
    expect(window.page.get_by_label("R02: Symbole")).to_be_visible()


def test_my_box_corrects_only_what_was_changed(site):
    window, _ = opened(site, "/workshop/rattus#box", **PHONE)
    page = window.page
    page.locator("#box-files").get_by_text("Rats", exact=True).click()
    page.get_by_label("R02: Limit").fill("1")
    page.get_by_label("R02: Symbols").fill("church, magic,")
    assert tomllib.loads(text_of(page))["rats"] == {"rat": [{"id": "r02", "limit": 1, "symbols": ["church", "magic"]}]}
    expect(page.get_by_role("button", name="Play")).to_be_enabled()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.reload()
    page.get_by_label("R02: Symbols").fill("chirch")
    expect(page.locator("#problem")).to_contain_text("chirch")
    expect(page.get_by_label("R02: Limit")).to_have_value("1")


def test_a_position_is_edited_by_tapping_and_played_on(site):
    match, _ = played_until("rattus", may("place"))
    replay = site.api("/api/replays", content=match.record().encode())["id"]
    me = site.window(f"/replay/rattus/{replay}#999", **PHONE).idle()
    page = me.page
    page.get_by_role("link", name="Edit the position").click()
    page.wait_for_url("**/edit/**")
    me.idle().click_piece('[data-pick~="anglia"], [data-pick="anglia"]')
    page.get_by_role("combobox", name="Player").select_option(label="Player 2")
    page.get_by_role("spinbutton").fill("3")
    page.get_by_role("button", name="Player 2 adds 3 cubes to Anglia").click()
    expect(page.locator("#log")).to_contain_text("edited")
    page.get_by_role("button", name=re.compile("moves 3 cubes from Anglia to …")).click()
    me.click_piece('[data-pick~="gallia"]')
    page.get_by_role("button", name="from Anglia to Gallia").click()
    expect(page).to_have_url(re.compile("move-cubes"))
    assert me.idle().violations() == []
    page.reload()
    me.idle().page.get_by_role("button", name="Undo").click()
    expect(page).not_to_have_url(re.compile("move-cubes"))
    page.get_by_role("button", name="Best move").click()
    expect(page.locator("#advice li").first).to_contain_text("%", timeout=60_000)
    page.get_by_role("button", name="Play from here").click()
    page.get_by_label("Who plays seat 2").select_option("open")
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url(re.compile(r"/t/\w+$"))
    match.edit("add-cubes p2 anglia 3")
    assert site.api(f"/api/tables/{page.url.rsplit('/', 1)[1]}")["view"] == match.view()


@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("/api/workshop/draft", {"rule": {"game": "azul", "title": "x", "clause": 3}}, "clause"),
        ("/api/workshop/draft", {"rule": {"game": ["azul"]}}, "no game"),
        ("/api/workshop/draft", {"rule": {"game": "azul", "title": None}}, "only texts"),
        ("/api/workshop/draft", {"rule": {"game": "azul", "title": "x", "clause": [{}] * 101}}, "at most 100"),
        ("/api/workshop/show", {"text": "game = 'azul'"}, "title"),
        ("/api/positions/REPLAY/scene", {"edits": ["gain-pionts p1 1"]}, "the nearest is gain-points"),
        ("/api/positions/REPLAY/scene", {"seat": 7}, "seat"),
        ("/api/positions/REPLAY/keep", {"edits": ["gain-points p1 1"] * 201}, "edits"),
    ],
)
def test_bad_input_is_refused_with_its_cause(site, path, body, reason):
    replay = site.api("/api/replays", content=OPENING.encode())["id"]
    reply = site.http.post(path.replace("REPLAY", replay), json=body)
    assert (reply.status_code, reason in reply.json()["detail"]) == (422, True), reply.text


def test_a_running_game_with_secrets_cannot_be_opened_in_the_editor(site):
    assert site.http.post(f"/api/positions/{site.table('rattus').id}/scene", json={}).status_code == 403


def test_a_referee_corrects_a_running_table_by_tapping(site):
    table = site.table(record=OPENING, referee=True)
    referee = table.open("referee")
    referee.page.get_by_role("button", name="Menu").click()
    referee.page.locator("#correct").click()
    referee.page.locator("#correcting").wait_for()
    referee.click_piece('[data-panel="board-1"] [data-tip]')
    expect(referee.page.get_by_role("combobox", name="Player")).to_have_value('"p2"')
    referee.page.get_by_label("What changes").select_option('"gain-points"')
    referee.page.get_by_role("button", name="Player 2 gains 1 point").click()
    expect(referee.page.locator("#seats .score")).to_have_text(["0", "1"])
    referee.page.locator("#correcting").get_by_role("button", name="Back to the game").click()
    expect(referee.page.locator("#headline")).to_be_visible()


def test_show_me_waits_for_a_roll_that_does_something():
    text = next(text for text in EXAMPLES["rattus"].values() if "roll = 6" in text)
    setup = houserule.new("rattus", house_rules=[text]).setup
    sighting = workshop.show(setup, setup.modules[-1], seconds=60)
    assert any("is skipped" in line for line in houserule.load(sighting.record, chance="manual").log())


def test_a_name_is_typed_without_losing_its_field_or_the_next_click(site):
    window, bench = opened(site, "/workshop/azul#new")
    page = window.page
    bench.pick(page.get_by_label("Action", exact=True), "count")
    page.get_by_label("The counter").fill("")
    page.keyboard.type("Lucky turns")
    page.get_by_role("button", name="Add a condition").click(delay=100)
    bench.pick(page.get_by_label("Condition", exact=True), "lucky turns")
    assert bench.sentences()[0].count("“lucky turns”") == 2
