"""The main paths in Firefox and WebKit."""

import pytest

import houserule
from tests.browser.other_browsers import firefox, webkit
from tests.browser.positions import may, played_until
from tests.server.harness import NO_RATE_LIMITS, Server

_AT_REST = "#table[aria-busy=false]"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "tables.db", *NO_RATE_LIMITS) as running:
        yield running


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, server, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as running:
        running.goto(server.url)
        running.value("""localStorage["houserule.pace"] = '"instant"'""")
        yield running


def test_from_the_front_page_to_the_end_of_a_game_and_its_replay(browser, server):
    browser.goto(server.url)
    browser.click("[data-game=azul] .primary")
    browser.until("#start:enabled")
    browser.goto(f"{server.url}/new/azul?set.round-limit=1")
    browser.until("#start:enabled")
    browser.click("#bundle-special-factories")
    browser.click("#start")
    while True:
        browser.until(f"{_AT_REST}:is([data-turn=mine], [data-turn=over])")
        table = browser.value("document.getElementById('table').dataset.table")
        match = houserule.load(server.http.get(f"/api/tables/{table}/record").text)
        if match.over:
            break
        browser.play(match.legal(0)[0])
    assert "double-score" in match.setup.modules
    browser.click("#extra a[href$=replay]")
    browser.until(f"{_AT_REST}[data-replay]")
    browser.click("#last")
    browser.until(".ranking")
    assert browser.value("document.querySelector('#seats .score').textContent") == str(match.scores[0])


def test_a_move_on_a_map_with_secrets(browser, server):
    match, seat = played_until("rattus", may("place"))
    table = server.table(None, ["human"] * match.players, replay=server.upload(match.record()))
    browser.goto(f"{server.url}/t/{table.id}#{table.seats[seat].token}")
    browser.until(f"{_AT_REST} .zoomable .lit")
    move = next(move for move in match.legal(seat) if move.startswith("place"))
    browser.play(move)
    browser.until(_AT_REST)
    match.play(seat, move)
    assert table.seats[seat].state()["view"] == match.view(seat)


def test_from_the_workshop_to_a_table(browser, server):
    browser.goto(f"{server.url}/workshop/azul")
    browser.click("#shelf:not([hidden]) .primary")
    browser.until("#bench[aria-busy=false]:not([hidden]) #play:enabled")
    sentence = browser.value("document.querySelector('.sentence').textContent")
    browser.click("#play")
    browser.click("#start:enabled")
    browser.until(_AT_REST)
    assert sentence in browser.value("document.getElementById('help').textContent")
