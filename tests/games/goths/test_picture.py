"""What the picture shows, and the moments at which a turn pauses."""

import re
from xml.etree import ElementTree

import pytest

import houserule as hr
from houserule.engine import svg
from tests.games.goths.table import Table


def pieces(table, name, panel):
    body = next(each.body for each in table.match.panels(table.seats[name]) if each.id == panel)
    return {
        each.get("data-pick"): each for each in ElementTree.fromstring(f"<g>{body}</g>").iterfind(".//*[@data-pick]")
    }


def test_a_warchief_sees_which_orders_the_back_allows():
    table = Table().play("king1", "play vulture barbarian").play("king2", "play vulture catapult")
    cards = pieces(table, "chief1", "hand")
    assert sorted(cards) == sorted(table.legal("chief1"))
    doomed = {move for move, card in cards.items() if "would fail" in card.itertext()}
    assert doomed == {"play fire", "play load", "play recruit"}


def test_a_king_has_a_card_for_each_move():
    table = Table()
    assert sorted(pieces(table, "king2", "hand")) == sorted(table.legal("king2"))


def test_a_theft_and_a_token_play_out_step_by_step():
    table = Table("goth-goth", "new-fog", tokens=["lunch"]).take_tokens(1).put(2, "plains2")
    table.command("gothgoth", "axe").order("gothgoth", "axe").match.keep_pauses()
    views = [moment.view() for moment in table.play("chief1", "token lunch army2").match.pauses()]
    assert [(view["recent"][-1]["event"], view["clans"][1]["place"], view["clans"][1]["units"]) for view in views] == [
        ("token", "plains2", 2),
        ("moved", "plains1", 2),
        ("revealed", "plains1", 2),
        ("revealed", "plains1", 2),
        ("stolen", "plains1", 2),
        ("attacks", "plains1", 2),
        ("hit", "plains1", 1),
    ]


@pytest.mark.parametrize("tour", hr.tours("goths"), ids=lambda tour: tour.id)
def test_each_stop_of_a_tour_is_drawn_and_described(tour):
    for stop in tour.stops:
        match = hr.load(tour.record, chance="manual", upto=stop.upto)
        picture = ElementTree.fromstring(match.svg(stop.seat, lang="de"))
        assert all(each.get("data-tip") for each in picture.iterfind(".//*[@data-pick]"))
        assert match.describe(stop.seat)[0].startswith("Turn ")


def test_every_path_in_the_art_has_the_numbers_that_its_commands_need():
    needs = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
    sources = "".join(path.read_text(encoding="utf-8") for path in hr.games()["goths"].game.folder.rglob("*.py"))
    paths = re.findall(r'\bd="(M[^"{]*)"', sources)
    assert len(paths) > 100
    for path in paths:
        for command, numbers in re.findall(r"([mlhvcsqta])([^a-z]*)", path.lower()):
            assert len(re.findall(r"\d*\.\d+|\d+", numbers)) % needs[command] == 0, path


def test_an_idle_order_says_why_on_its_card_and_in_the_log():
    table = Table()
    texts = {move: list(card.itertext()) for move, card in pieces(table, "chief1", "hand").items()}
    assert (texts["play fire"][-1], texts["play axe"][-1]) == ("not loaded", "no target")
    table.turn("load", "fire").turn("load", "recruit").turn("barricade", "recruit").turn("barricade", "load")
    idle = [line.split(": ")[-1] for line in table.match.log() if "does nothing" in line]
    assert idle == ["not loaded.", "still loaded.", "army is full.", "in cover."]


@pytest.mark.parametrize("players", [2, 3, 4, 6, 7, 8])
def test_each_army_has_the_colour_that_the_page_gives_its_team(players):
    match = hr.new("goths", players, seed=1)
    field = ElementTree.fromstring(f"<g>{match.panels(0)[0].body}</g>")
    for number, clan in enumerate(match.view()["clans"], 1):
        team = next(at for at, seats in enumerate(match.teams) if clan["chief"] in seats)
        assert field.find(f".//*[@data-id='army{number}']//*[@color]").get("color") == svg.SEAT_COLOURS[team]


def test_a_solo_players_last_order_says_why_it_is_barred():
    match = hr.new("goths", 2, seed=1)
    match.play(0, "play load")
    match.play(1, "play load")
    assert match.panels(0)[1].body.count(">just played<") == 1


def test_a_warchiefs_panels_stay_put_when_he_finds_his_token():
    table = Table("new-fog", tokens=["lunch"])
    before = table.match.panels(table.seats["chief1"])
    after = table.take_tokens(1).match.panels(table.seats["chief1"])
    assert "under the cloud" in before[-1].body
    assert "Out to Lunch" in after[-1].body
    assert [(each.id, each.height) for each in before] == [(each.id, each.height) for each in after]
