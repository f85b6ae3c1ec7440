"""The pages as they arrive, with no browser."""

import re

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from markupsafe import escape

import houserule
from houserule.engine import LANGUAGES, Components, Manifest, Voice
from houserule.engine._registry import register, unregister
from houserule.web import mount
from houserule.web._render import FOLDER

GAMES = houserule.games()


@pytest.fixture
def client():
    async def find_game(table):
        return table if table in GAMES else None

    app = FastAPI()
    mount(app, find_game)
    return TestClient(app)


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("de-CH, en;q=0.8", "de"),
        ("es, en;q=0.5, NL;q=0.9", "nl"),
        ("fr;q=0, de;q=oops, nl;q=0.1", "nl"),
        ("ja", "en"),
        ("", "en"),
    ],
)
def test_the_language_follows_the_browser(client, header, expected):
    assert f'<html lang="{expected}"' in client.get("/", headers={"Accept-Language": header}).text


def test_the_client_gets_its_own_catalogue(client):
    catalogue = client.get("/texts/de.json").json()
    assert catalogue["Your turn"] == "Du bist dran"
    assert "The game is over." in catalogue  # the engine's, which the client also says


def test_a_language_in_a_link_beats_the_browser_and_is_remembered(client):
    for path in ("/?lang=fr", "/tours"):
        assert '<html lang="fr"' in client.get(path, headers={"Accept-Language": "de"}).text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_page_arrives_whole_with_no_inline_script_or_style(client, game, lang):
    tools = (f"/tools/{game}/{tool}" for tool in GAMES[game].tools)
    for path in (f"/new/{game}", f"/games/{game}", f"/tours/{game}", f"/t/{game}", f"/t/{game}/replay", *tools):
        reply = client.get(path, params={"lang": lang})
        assert reply.status_code == 200, path
        assert f'<html lang="{lang}"' in reply.text
        assert not re.search(
            r"<style|<script(?![^>]* src=)|<[^>]* (style|on[a-z]+)=|(src|href)=\"(https?:)?//", reply.text
        )


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_shown_with_its_source_and_every_module_has_a_switch(client, game):
    info = GAMES[game]
    rules, new = client.get(f"/games/{game}").text, client.get(f"/new/{game}").text
    for rule in info.rules:
        assert f'{escape(rule.text)} <span class="tag {rule.tag}"' in rules
    for module in info.modules.values():
        assert new.count(f'id="module-{module.id}"') == 1
    for setting in info.settings:
        assert new.count(f'id="setting-{setting}"') == 1
    assert escape(info.game.trust) in client.get("/").text


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/new/azool", "the nearest is azul"),
        ("/nowhere", "no page at this address"),
        ("/t/gone", "no table at this address"),
        ("/tours/azul/none", "no such tour"),
        ("/tools/azul/none", "no such tool"),
    ],
)
def test_a_wrong_address_says_what_is_wrong(client, path, reason):
    reply = client.get(path)
    assert reply.status_code == 404
    assert reason in reply.text


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"game = 'azul'\nplayers = 9", "is for 2, 3, 4 players"), (b"\xff\x00[", "rule set"), (b"#" * 300_000, "limit")],
    ids=["players", "binary", "huge"],
)
def test_a_bad_rule_set_file_is_refused(client, content, reason):
    reply = client.post("/rule-sets/read", content=content)
    assert reply.status_code == 422
    assert reason in reply.json()["detail"]


def test_the_client_names_no_game():
    files = [path for path in FOLDER.rglob("*.*") if path.suffix in (".py", ".js", ".css", ".html")]
    names = re.compile("|".join(GAMES), re.IGNORECASE)
    assert [path.name for path in files if names.search(path.read_text(encoding="utf-8"))] == []


@pytest.fixture
def boxed():
    """Azul with a module that lists a setting's value as a component, and that has a box."""

    def listed(pen):
        return [Components("Tokens", ["Token", "Worth"], [["<row>", pen.setup.number("row-bonus")]], "house")]

    make = GAMES["azul"].game.module_class
    module = Manifest(id="tokens", game="azul", title="T", summary="S", make=make, box="Tin", components=listed)
    register(module)
    yield
    unregister(module)


@pytest.mark.usefixtures("boxed")
def test_components_follow_the_rule_set_in_the_address(client):
    row = '<th scope="row">&lt;row&gt;</th><td>{}</td>'.format
    assert row(2) in client.get("/games/azul").text
    assert row(9) in client.get("/games/azul?modules=tokens&set.row-bonus=9").text
    refused = client.get("/games/azul?set.row-bonus=99").text
    assert row(2) in refused
    assert "Row bonus runs from 0 to 50" in refused


@pytest.mark.usefixtures("boxed")
def test_the_sheet_comes_first_and_other_modules_stand_under_their_box(client):
    page = client.get("/new/azul").text
    assert re.search(
        r'id="bundle-special-factories".*<h3>Tin</h3>\s*<div class="module" data-module="tokens"', page, re.S
    )
    assert "<h3>" not in page[: page.index('id="bundle-special-factories"')]


def test_each_tour_leads_to_another_until_all_are_seen(client):
    every = {f"/tours/{game}/{tour.id}" for game in GAMES for tour in houserule.tours(game)}
    path, seen = min(every), set()
    while path not in seen:
        seen.add(path)
        path = re.search(r'id="next-tour"[^>]* href="([^"]+)"', client.get(path).text)[1]
    assert seen == every


def test_a_refusal_names_a_setting_by_its_title_in_the_readers_language(client):
    rules = {"game": "azul", "settings": {"row-bonus": 99}}
    detail = client.post("/rule-sets/write?lang=de", json=rules).json()["detail"]
    assert Voice("de", folder=GAMES["azul"].game.folder).say("Row bonus") in detail
    assert "row-bonus" not in detail
