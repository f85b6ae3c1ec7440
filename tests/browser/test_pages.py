"""The pages around the table."""

import base64
import re
import tomllib
import zlib

import pytest

import houserule
from tests.browser.positions import OPENING, whole_game

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_rule_set_travels_as_a_link_and_as_a_file(site, tmp_path):
    page = site.window("/new/azul").page
    page.get_by_role("radio", name="3").check()
    page.get_by_role("switch", name="Special Factories").check()
    page.get_by_role("switch", name=re.compile("^Walled display")).uncheck()
    expect(page.get_by_role("switch", name="Special Factories")).not_to_be_checked()
    page.get_by_text("Change the numbers").click()
    page.get_by_label("Row bonus").fill("12")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save file").click()
    assert tomllib.loads(saved.value.path().read_text()) == {
        "game": "azul",
        "players": 3,
        "modules": ["splitting-display", "double-score"],
        "settings": {"row-bonus": 12},
    }
    chosen = page.locator("#chosen li").all_inner_texts()
    assert "Row bonus: 12" in chosen

    other = site.window(page.url).page
    expect(other.locator("#chosen li")).to_have_text(chosen)
    other.goto("/new/goths")
    expect(other.locator("#start")).to_be_enabled()
    other.locator("#open-rules").set_input_files(saved.value.path())
    expect(other.locator("#chosen li")).to_have_text(chosen)


def test_a_bad_setup_is_explained_on_the_spot(site):
    page = site.window("/new/azul?modules=no-such-rule&set.row-bonus=999").page
    expect(page.locator("#toast")).to_contain_text("does not have no-such-rule")
    expect(page.locator("#clash")).to_contain_text("runs from 0 to 50")
    page.get_by_label("Row bonus").fill("5")
    page.keyboard.press("Tab")
    expect(page.locator("#clash")).to_be_hidden()
    page.locator("#open-rules").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": b"players = 2"})
    expect(page.locator("#toast")).to_contain_text("names its game")


def test_try_this_rule_shows_progress_and_then_the_report(site):
    """The job is a stand-in; the server's tests run a real one."""
    page = site.window("/new/azul").page
    page.get_by_role("button", name="Try this rule").click()
    expect(page.locator("#lab-status")).to_contain_text("First switch on a rule")
    page.goto("/new/azul?set.row-bonus=12")
    job = {"status": "running", "progress": 0.4, "report_url": "/api/lab/7/report"}
    page.route("**/api/lab?*", lambda route: route.fulfill(json={"id": "7"}))
    page.route("**/api/lab/7?*", lambda route: route.fulfill(json=job))
    page.get_by_role("switch", name="Special Factories").check()
    page.get_by_label("What to try").select_option("walled-display")
    with page.expect_request("**/api/lab?*") as asked:
        page.get_by_role("button", name="Try this rule").click()
    study = asked.value.post_data_json
    assert (study["modules"], study["base"]) == (["walled-display"], ["splitting-display", "double-score"])
    assert (study["settings"], study["base_settings"]) == ({}, {"row-bonus": "12"})
    expect(page.locator("#lab-progress")).to_have_attribute("value", "0.4")
    job["status"] = "done"
    expect(page.get_by_role("link", name="Read the report")).to_have_attribute("href", job["report_url"])


def test_a_tour_shows_each_stop_and_can_be_played_on(site):
    tour = houserule.tours("azul")[0]
    visitor = site.window("/")
    page = visitor.page
    page.locator("[data-game=azul]").get_by_role("link", name="Tour").click()
    page.get_by_role("link", name=tour.title).click()
    for number, stop in enumerate(tour.stops[:3]):
        if number:
            page.get_by_role("button", name="Next").click()
        visitor.idle()
        expect(page.locator("#dock").get_by_text(re.sub(r"\bp(\d)", r"Player \1", stop.caption))).to_be_visible()
        position = houserule.load(tour.record, chance="manual", upto=stop.upto)
        assert page.locator("#log li").count() == position.log_length(stop.seat)
    assert visitor.violations() == []
    page.get_by_role("button", name="Play from here").click()
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url(re.compile(r"/t/\w+$"))
    assert visitor.my_turn()
    played = houserule.load(site.http.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}/record").text)
    assert played.history()[: stop.upto] == position.history()


def test_an_uploaded_record_can_be_stepped_through_and_saved(site):
    match = whole_game()
    visitor = site.window("/replay")
    page = visitor.page
    page.locator("#text").fill(OPENING + "p1 take f9 blue 1")
    page.get_by_role("button", name="Show the game").click()
    expect(page.locator("#problem")).to_contain_text("Record line 24")
    page.locator("#file").set_input_files(
        {"name": "game.txt", "mimeType": "text/plain", "buffer": match.record().encode("utf-16")}
    )
    expect(page.locator("#position")).to_contain_text("0 of")
    expect(page.locator("#chart polyline")).to_have_count(2)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#log")).to_contain_text("takes")
    page.get_by_role("button", name="Play by itself").click()
    expect(page.locator("#log li").nth(6)).to_be_attached()
    page.get_by_role("button", name="To the end").click()
    expect(page.locator("#seats .score")).to_have_text([str(score) for score in match.scores])
    page.get_by_label("View as").select_option("1")
    expect(page.locator(".panel.mine")).to_have_attribute("data-panel", "board-1")
    assert visitor.idle().violations() == []
    page.get_by_role("button", name="Menu").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the record").click()
    assert houserule.load(saved.value.path()).history() == match.history()


def test_a_record_opens_from_a_link(site):
    code = base64.urlsafe_b64encode(zlib.compress(OPENING.encode())).decode().rstrip("=")
    page = site.window(f"/replay?z={code}").page
    expect(page.locator("#log")).to_contain_text("Round 1 begins")
    page.goto(f"/replay?z={code[:-9]}")
    expect(page.locator("#problem")).to_contain_text("copied whole")


def test_language_and_theme_switches_hold_from_page_to_page(site):
    page = site.window("/", lang="fr").page
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    light = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    page.locator("#theme").select_option("dark")
    page.locator("#language").select_option("nl")
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    page.goto("/new/azul")
    expect(page.locator("#chosen")).to_contain_text("2 spelers")
    assert page.evaluate("getComputedStyle(document.documentElement).backgroundColor") != light


@pytest.mark.parametrize("device", [{}, {"phone": True, "dark": True, "lang": "de"}], ids=["desktop", "phone"])
def test_pages_are_accessible_and_fit_the_screen(site, device):
    window = site.window("/", **device)
    tools = [f"/tools/{game}/{tool}" for game, info in houserule.games().items() for tool in info.tools]
    for path in ["/", "/new/azul?modules=special-factories", "/games/azul", "/tours", "/replay", "/t/none", *tools]:
        window.page.goto(path, wait_until="networkidle")
        window.page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        # A control that is scrolling by under the start button is not too small.
        window.page.evaluate("document.querySelector('.start')?.style.setProperty('position', 'static')")
        assert window.violations() == [], path
        assert window.page.evaluate("document.documentElement.scrollWidth") <= window.page.viewport_size["width"], path


def test_the_accessibility_check_can_fail(site):
    window = site.window("/replay")
    window.page.evaluate("document.querySelector('img').removeAttribute('alt')")
    assert [each.split(":")[0] for each in window.violations()] == ["image-alt"]


def test_names_are_ticked_and_read_in_the_players_language(site):
    page = site.window("/new/rattus?set.cards=random", lang="de").page
    cards = page.locator("[data-ticks]")
    for word in ("king", "monk"):
        cards.locator(f"[value={word}]").check()
    expect(page).to_have_url(re.compile("set.cards=monk,king$"))
    expect(page.locator("#chosen")).to_contain_text("Mönch, König")
    cards.locator("[value=default]").check()
    expect(cards.locator(":checked")).to_have_count(1)
    assert "cards" not in page.url


def test_the_help_names_a_settings_value_in_words(site):
    info = houserule.games()["azul"]
    module, setting = next(
        (m, s) for m in info.modules.values() for s in m.settings if "opener" in getattr(s, "choices", ())
    )
    word = next(word for word in setting.choices if word != setting.default)
    page = site.table("azul", modules=[module.id], settings={setting.id: word}).open(0, lang="de").page
    expect(page.locator(f'#help [data-setting="{setting.id}"] span')).to_have_text(
        info.voice("de").say(setting.choices[word])
    )
