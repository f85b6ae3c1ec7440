"""The Goth Goth, the Carrier Pigeon, the Ballista and the 3D Barricade."""

import pytest

import houserule as hr
from tests.games.goths.table import FAIL, Table

CHIEFS_A, KINGS_A, CHIEFS_B = ["chief1", "chief3"], ["king1", "king3"], ["chief2", "chief4"]


def test_the_bundle_has_what_fits_the_player_count():
    modules = {players: set(hr.new("goths", players, ["oh-my-goth"]).setup.modules) for players in (4, 6)}
    assert modules[4] == {"goth-goth", "ballista", "3d-barricade", "new-fog"}
    assert modules[6] == modules[4] | {"carrier-pigeon"}


@pytest.mark.rule("O-11", "O-19")
@pytest.mark.parametrize(
    ("modules", "reason"),
    [
        (["carrier-pigeon"], "6, 7, 8 players"),
        (["base-fog", "new-fog"], "never mixed"),
        (["base-fog", "oh-my-goth"], "never mixed"),
        (["fog-near-forest"], "one of the two sets"),
    ],
)
def test_a_forbidden_combination_is_refused_with_its_reason(modules, reason):
    with pytest.raises(hr.SetupError, match=reason):
        hr.new("goths", 4, modules)


@pytest.mark.rule("O-2", "O-4", "O-15")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_lone_warchief_takes_the_new_cards(players):
    for clan in Table("goth-goth", "ballista", players=players).view()["clans"]:
        assert ("gothgoth" in clan["hand"], clan["engine"]["id"], clan["loaded"]) == (True, "ballista", False)


@pytest.mark.rule("O-2", "O-3")
def test_the_kings_assign_each_card_and_chance_settles_a_split_vote():
    match = hr.new("goths", 7, ["goth-goth", "carrier-pigeon", "ballista"], chance="manual")
    match.play(hr.CHANCE, "objectives trap queen plain")
    match.play(hr.CHANCE, "initiative king1")
    for card, votes in [("gothgoth", (3, 3, 2)), ("pigeon", (1, 1, 4)), ("ballista", (1, 3, 4))]:
        assert [(channel.members, channel.writers) for channel in match.talk.channels] == [((0, 2), (0, 2))]
        assert match.legal(4) == [f"assign {card} chief2", f"assign {card} chief4"]
        for seat, vote in zip((0, 2, 4), votes, strict=True):
            match.play(seat, f"assign {card} chief{vote}")
    assert match.chances() == [("tiebreak ballista chief1", 0.5), ("tiebreak ballista chief3", 0.5)]
    match.play(hr.CHANCE, "tiebreak ballista chief3")
    assert [(clan["hand"][9:], clan["engine"]["id"]) for clan in match.view()["clans"]] == [
        (["pigeon"], "catapult"),
        (["gothgoth"], "catapult"),
        (["gothgoth"], "ballista"),
        (["pigeon"], "ballista"),
    ]
    assert [(channel.members, channel.writers) for channel in match.talk.channels] == [((0, 2), ())]


@pytest.mark.rule("O-1", "O-4")
def test_the_goth_goth_needs_the_barbarian():
    table = Table("goth-goth").command("load", "advance").order("gothgoth", "advance")
    assert (table.each("place"), table.king_cards()) == (["forest", "plains1"], [7, 8])


@pytest.mark.rule("O-5", "O-8")
def test_example_5_a_stolen_advance_must_be_made():
    table = Table("goth-goth").put(1, "plains2", units=1).turn("gothgoth", "advance")
    assert table.legal("chief1") == ["move obj1", "move obj2", "move obj3"]
    table.play("chief1", "move obj1")
    assert (table.winners, table.army(2)["place"]) == (["king2", "chief2"], "forest")


@pytest.mark.rule("O-5", "O-6", "O-18")
@pytest.mark.parametrize(("order", "units"), [("fire", [2, 1]), ("gothgoth", [2, 2])])
def test_example_6_a_stolen_shot(order, units):
    table = Table("goth-goth", "ballista").turn(FAIL, FAIL).put(1, loaded=True).put(2, loaded=True)
    table.turn("gothgoth", order)
    assert (table.each("units"), table.each("loaded"), table.king_cards()) == (units, [True, True], [8, 8])


@pytest.mark.rule("O-5", "O-9")
@pytest.mark.parametrize(
    ("order", "first", "second", "fact", "expected"),
    [
        ("advance", {}, {}, "place", ["plains2", "plains1"]),
        ("barricade", {}, {}, "barricades", [["plains1"], []]),
        ("axe", {}, {}, "units", [2, 1]),
        ("rats", {"barricades": ["plains1"]}, {"barricades": ["plains1"]}, "units", [2, 1]),
        ("fire", {"loaded": True}, {"loaded": True, "units": 3}, "units", [2, 1]),
        ("fire", {"loaded": True}, {"loaded": True, "barricades": ["plains1"]}, "loaded", [True, True]),
        ("load", {}, {}, "loaded", [True, False]),
        ("recruit", {}, {}, "units", [3, 2]),
        ("sabotage", {"loaded": True}, {"loaded": True}, "loaded", [True, False]),
    ],
)
def test_the_thief_carries_out_the_order_as_his_own(order, first, second, fact, expected):
    table = Table("goth-goth").put(1, "plains1", **first).put(2, "plains1", **second)
    assert table.turn("gothgoth", order).each(fact) == expected


@pytest.mark.rule("O-5")
def test_a_stolen_scout_and_a_stolen_advance_into_the_fog():
    table = Table("goth-goth", "base-fog", tokens=["ambush"]).put(1, "plains1")
    table.turn("gothgoth", "scout").play("chief1", "scout obj2")
    assert [table.view(name)["objectives"][1]["find"] for name in table.seats] == ["queen", "queen", None, None]
    assert table.turn("gothgoth", "advance").each("units") == [1, 2]


@pytest.mark.rule("O-7")
@pytest.mark.parametrize("order", [FAIL, "fire", "barricade"])
def test_neither_clan_acts_if_the_order_failed_or_does_not_fit_the_thief(order):
    table = Table("goth-goth").put(1, "obj3").put(2, "plains1", loaded=True).turn("gothgoth", order)
    assert (table.each("units"), table.each("loaded"), table.each("barricades")) == ([2, 2], [False, True], [[], []])
    assert table.king_cards() == [8, 7 if order == FAIL else 8]


@pytest.mark.rule("O-9")
def test_a_stolen_order_keeps_its_rank_and_takes_the_thiefs_place_in_a_tie():
    table = Table("goth-goth", players=8, initiative=2).turn("gothgoth", "load", "load", "barricade")
    table.play("chief1", "steal army2")
    acts = [line.split()[0] for line in table.log() if "loads" in line or "puts up" in line]
    assert acts == ["chief4", "chief3", "chief1"]


@pytest.mark.rule("O-10")
def test_the_thief_picks_among_two_orders_and_two_goth_goths_rob_the_other_clans():
    table = Table("goth-goth", players=8).turn("gothgoth", "load", "load", "advance")
    assert table.legal("chief1") == ["steal army2", "steal army4"]
    table.play("chief1", "steal army4").turn("gothgoth", "gothgoth", "advance", "recruit")
    assert table.each("place") == ["plains1", "plains1", "forest", "forest"]
    assert table.each("units") == [3, 2, 2, 2]


@pytest.mark.rule("G-35")
def test_a_solo_player_may_repeat_an_order_that_he_only_stole():
    table = Table("goth-goth", players=2).turn("gothgoth", "advance")
    assert ("play advance" in table.legal("chief1"), "play gothgoth" in table.legal("chief1")) == (True, False)
    assert "play advance" not in table.legal("chief2")


@pytest.mark.rule("O-11", "O-12", "G-37")
def test_example_10_the_pigeon_in_a_camp_of_three():
    table = Table("carrier-pigeon", players=6)
    table.play("king1", "play barbarian catapult").play("king2", "play recruiter vulture")
    table.order("advance", "pigeon", "recruit", "recruit")
    assert (table.army(1)["place"], table.each("units")) == ("plains1", [2, 2, 2, 3])
    assert table.channels() == {"pigeon-chiefs-b": (CHIEFS_B, CHIEFS_B)}
    asked = table.match.asked(table.seats["chief2"])
    assert (asked.seconds, asked.decline) == (60, "pigeon silent")
    assert table.play("chief2", "pigeon silent").channels() == {"pigeon-chiefs-b": (CHIEFS_B, ["chief4"])}
    assert table.play("chief4", "pigeon share axe").channels() == {"pigeon-chiefs-b": (CHIEFS_B, [])}
    assert (table.step, table.king_cards()) == ("command", [8, 8])


@pytest.mark.rule("O-13", "O-14")
def test_in_a_camp_of_four_kings_and_warchiefs_confer_apart():
    table = Table("carrier-pigeon", players=8).turn("pigeon", "load", "load", "load")
    assert {tuple(writers) for _, writers in table.channels().values()} == {tuple(CHIEFS_A), tuple(KINGS_A), ()}
    assert all(len({name[:-1] for name in members}) == 1 for members, _ in table.channels().values())
    assert not table.match.talk.table
    assert table.legal("king1")[:2] == ["pigeon silent", "pigeon share barbarian"]
    with pytest.raises(hr.IllegalMove, match="plan is a character"):
        table.play("king1", "pigeon share axe")


@pytest.mark.rule("O-12")
def test_sharing_shows_the_partner_a_plan_and_what_was_scouted():
    table = Table("carrier-pigeon", players=6)
    table.command("scout", "load").order("sabotage", "load", "scout", "load").play("chief3", "scout obj2")
    table.turn("pigeon", "load", "recruit", "load").play("chief1", "pigeon silent").play("chief3", "pigeon share axe")
    assert table.view("chief1")["objectives"][1]["find"] == "queen"
    assert [name for name in table.seats if "carrier-pigeon" in table.view(name)] == ["chief1"]
    assert table.view("chief1")["carrier-pigeon"] == {"partner": table.seats["chief3"], "plan": "axe"}


@pytest.mark.rule("O-5", "O-12", "G-40")
def test_a_stolen_pigeon_flies_for_the_thiefs_camp_with_its_fallen_warchief():
    table = Table("goth-goth", "carrier-pigeon", players=6).put(3, units=0).turn("gothgoth", "pigeon", None, "load")
    assert table.channels() == {"pigeon-chiefs-a": (CHIEFS_A, CHIEFS_A)}


@pytest.mark.rule("O-13")
def test_a_camp_with_two_pigeons_confers_once():
    match = hr.load(
        "houserule 1\ngame: goths\nplayers: 8\nmodules: goth-goth, carrier-pigeon\n"
        "chance objectives trap queen plain\nchance initiative king1\n"
        "p1 assign gothgoth chief1\np3 assign gothgoth chief1\np5 assign gothgoth chief2\np7 assign gothgoth chief2\n"
        "p1 assign pigeon chief3\np3 assign pigeon chief3\np5 assign pigeon chief2\np7 assign pigeon chief2\n"
        "p1 play barbarian vulture\np3 play recruiter vulture\np5 play recruiter vulture\np7 play vulture catapult\n"
        "p2 play gothgoth\np4 play pigeon\np6 play pigeon\np8 play load\n"
        "p1 pigeon silent\np2 pigeon silent\np3 pigeon silent\np4 pigeon silent\n"
    )
    assert (match.view()["step"], match.view()["turn"]) == ("command", 2)


@pytest.mark.rule("O-16", "O-17", "O-18")
@pytest.mark.parametrize(
    ("place", "barricades"), [("forest", []), ("plains1", []), ("plains2", ["plains2"]), ("obj3", [])]
)
def test_the_ballista_removes_one_unit_anywhere_until_it_is_sabotaged(place, barricades):
    table = Table("ballista").put(2, place, units=3, barricades=barricades)
    assert table.turn("fire", "recruit").turn("load", "recruit").army(2)["units"] == 3
    assert [table.turn("fire", "load").army(2)["units"] for _ in range(2)] == [2, 1]
    table.turn("fire", "sabotage")
    assert (table.army(2)["units"], table.army(1)["loaded"]) == (1, False)


@pytest.mark.rule("O-39", "O-40", "O-41", "O-42")
def test_the_3d_barricade_goes_with_its_army_even_to_an_objective():
    table = Table("3d-barricade").put(1, "plains2", units=3).put(2, "obj3")
    assert table.turn("barricade", "axe").turn("load", "rats").army(1)["units"] == 2
    assert table.turn("advance", "load").play("chief1", "move obj3").army(1)["barricades"] == []
    table.turn("barricade", "axe").turn("axe", "axe")
    assert (table.each("barricades"), table.each("units")) == ([["obj3"], []], [2, 1])
