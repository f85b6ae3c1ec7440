"""Each kind of decision, in every game and module, can be read and made on one screen."""

import pytest

import houserule
from tests.browser.look import DESKTOP, PHONE, decisions, stops
from tests.browser.positions import OPENING, played_until, rule_sets, whole_game

expect = pytest.importorskip("playwright.sync_api").expect

GAMES = houserule.games()
FAULTS = ("small", "overlapping", "hidden")


def faults(window):
    measured = window.measure()
    return {fault: measured[fault][:5] for fault in FAULTS if measured[fault]}


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_decision_fits_a_phone(site, game):
    window = site.window("about:blank", **PHONE)
    found = {kind: faults(window) for kind in decisions(site, window, game)}
    assert found
    assert {kind: fault for kind, fault in found.items() if fault} == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_table_fills_a_desktop(site, game):
    players, modules = rule_sets(game)[0]
    match, seat = played_until(game, lambda match, _: match.log_length() > 30, players=players, modules=modules)
    measured = site.table(record=match.record()).open(seat, **DESKTOP).measure()
    assert measured["filled"] > 0.6
    assert measured["small"] == []


def test_a_desktop_shows_every_rivals_duchy(site):
    match, seat = played_until(
        "kings-will", lambda match, _: match.view()["round"] == 3, players=4, modules=["magyars"]
    )
    assert site.table(record=match.record()).open(seat, **DESKTOP).measure()["beyond"] == []


def test_each_stop_of_a_tour_shows_what_happened(site):
    window = site.window("about:blank", **PHONE)
    boards = 0
    for stop in stops(window, "azul", houserule.tours("azul")[0].id):
        assert window.measure()["hidden"] == [], stop
        boards += window.page.locator("[data-panel^=board] [data-focus]").count() > 0
    assert boards


def test_a_tour_shows_the_tally_of_the_vote_that_it_speaks_of(site):
    window = site.window("/tours/kingmaker/optional-rules#4", **PHONE).idle()
    expect(window.page.get_by_role("row", name="Aye 86 33")).to_be_in_viewport()
    assert faults(window) == {}


def test_the_measures_can_fail(site):
    window = site.table(record=OPENING).open(0, **PHONE)
    assert faults(window) == {}
    window.page.evaluate(
        """() => {
            const words = '<text x="9" y="20" font-size="8">one</text><text x="9" y="21" font-size="12">two</text>';
            document.querySelector(".panel > svg").insertAdjacentHTML("beforeend", words);
            document.getElementById("dock").style.minHeight = "600px";
        }"""
    )
    assert list(faults(window)) == list(FAULTS)


def test_a_private_channel_is_written_to_in_the_dock(site):
    def confers(match, seat):
        return match.asked(seat).step == "confer"

    match, seat = played_until("goths", confers, players=6, modules=["carrier-pigeon"])
    me = site.table(record=match.record()).open(seat, **PHONE)
    me.page.locator("#dock #chat-text").fill("Load!")
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#dock #messages")).to_contain_text("Load!")
    assert me.measure()["hidden"] == []
    me.play(match.legal(seat)[0])
    expect(me.page.locator("#chat-pane #chat-text")).to_be_attached()


def test_a_replays_ranking_is_not_under_its_controls(site):
    replay = site.api("/api/replays", content=whole_game().record().encode())["id"]
    page = site.window(f"/replay/azul/{replay}#999", **PHONE).idle().page
    ranking, controls = (page.locator(part).bounding_box() for part in (".ranking", ".transport"))
    assert 0 <= ranking["y"] < ranking["y"] + ranking["height"] <= controls["y"] < 720


def test_a_link_opens_a_replay_at_an_entry_and_offers_to_play_on(site):
    match = whole_game()
    replay = site.api("/api/replays", content=match.record().encode())["id"]
    page = site.window(f"/replay/azul/{replay}?at=23&seat=1&play=1").idle().page
    expect(page.locator("#playing-on")).to_be_visible()
    expect(page.locator(".panel.mine")).to_have_attribute("data-panel", "board-1")
    assert page.locator("#log li").count() == houserule.load(match.record(), upto=23).log_length(1)


@pytest.mark.parametrize("players", [2, 4])
def test_azuls_displays_and_my_board_are_in_sight_together(site, players):
    me = site.table("azul", seats=["human"] * players, modules=["special-factories"]).open(0, **PHONE)
    for _ in ("before a tile is chosen", "and after"):
        assert faults(me) == {}
        displays, board, dock = (me.page.locator(part).bounding_box() for part in (".main", ".mine", "#dock"))
        assert 0 <= displays["y"] < board["y"] + board["height"] <= dock["y"]
        me.click_piece(".lit")
