"""The base game, rule by rule. `example` in a name refers to the specification's worked examples."""

import pytest

import houserule as hr
from tests.games.goths.table import FAIL, SEATS, Table

CAMP_A, CAMP_B = ["king1", "chief1"], ["king2", "chief2"]
ORDERS = ["sabotage", "barricade", "rats", "axe", "fire", "load", "advance", "recruit", "scout"]
NEEDS = ["vulture", "barbarian", "barbarian", "barbarian", "catapult", "catapult", "barbarian", "recruiter", "vulture"]


@pytest.mark.rule("G-1", "G-5", "G-8")
def test_a_clan_at_the_start():
    table = Table()
    for clan in hr.new("goths", 4).view()["clans"]:
        assert (clan["units"], clan["place"], clan["loaded"], clan["barricades"]) == (3, "forest", False, [])
        assert (clan["engine"]["id"], clan["hand"]) == ("catapult", ORDERS)
    assert table.king_cards() == [8, 8]


@pytest.mark.rule("G-2", "G-5")
def test_chance_lays_the_objectives_and_gives_the_initiative():
    match = hr.new("goths", 8, chance="manual")
    assert [odds for _, odds in match.chances()] == [1 / 6] * 6
    match.play(hr.CHANCE, "objectives plain trap queen")
    assert match.chances() == [(f"initiative king{number}", 0.25) for number in (1, 2, 3, 4)]
    assert {each["find"] for seat in range(8) for each in match.view(seat)["objectives"]} == {None}


@pytest.mark.rule("G-4", "O-1")
@pytest.mark.parametrize("players", SEATS)
def test_odd_numbers_form_one_camp_and_even_ones_the_other(players):
    table = Table(players=players)
    camps = [tuple(seat for name, seat in table.seats.items() if int(name[-1]) % 2 == odd) for odd in (1, 0)]
    assert table.match.teams == tuple(camps)
    assert table.each("chief") == [seat for name, seat in sorted(table.seats.items()) if name.startswith("chief")]
    assert [role.split()[0] for role in table.match.roles()] == [
        "King" if name.startswith("king") else "Warchief" for name in table.seats
    ]


def test_five_players_are_refused():
    with pytest.raises(hr.SetupError, match="2, 3, 4, 6, 7, 8"):
        hr.new("goths", 5)


@pytest.mark.rule("G-6", "G-7")
def test_each_back_comes_with_both_faces():
    backs = ["recruiter vulture", "barbarian catapult", "barbarian vulture", "catapult vulture"]
    cards = {f"play {' '.join(back.split()[::way])}" for back in backs for way in (1, -1)}
    assert set(Table().legal("king1")) == cards


@pytest.mark.rule("G-11")
def test_kings_lay_at_once_and_then_warchiefs_do():
    table = Table()
    assert table.asked == ["king1", "king2"]
    table.play("king2", "play vulture catapult")
    assert table.view("chief2")["kings"][1]["back"] == []
    table.play("king1", "play catapult barbarian")
    assert table.asked == ["chief1", "chief2"]
    assert [king["back"] for king in table.view()["kings"]] == [["barbarian", "catapult"], ["catapult", "vulture"]]


@pytest.mark.rule("G-8", "G-12", "G-17")
@pytest.mark.parametrize("face", ["barbarian", "recruiter", "catapult", "vulture"])
def test_an_order_succeeds_with_its_character_alone(face):
    for order, needed in zip(ORDERS, NEEDS, strict=True):
        table = Table()
        table.play("king1", next(move for move in table.legal("king1") if move.split()[1] == face))
        table.play("king2", "play vulture catapult").order(order, FAIL)
        assert table.army(1)["revealed"]["succeeded"] == (face == needed)


@pytest.mark.rule("G-9")
def test_the_ranks():
    orders = Table("oh-my-goth", players=6).match.setup.rules.orders
    assert [order.name for order in sorted(orders, key=lambda order: order.rank)] == ["gothgoth", *ORDERS, "pigeon"]


@pytest.mark.rule("G-10", "G-38")
@pytest.mark.parametrize(
    ("players", "kings"),
    [(2, [1, 0, 1, 0]), (4, [1, 0, 1, 0]), (6, [1, 0, 1, 0]), (7, [1, 2, 0, 1]), (8, [1, 2, 3, 0])],
)
def test_the_initiative_goes_round_the_kings_from_the_second_turn(players, kings):
    table, held = Table(players=players, initiative=2), []
    for order in ["load", "recruit"] * 2:
        held.append(table.view()["initiative"])
        table.turn(*[order] * 4)
    assert held == kings


@pytest.mark.rule("G-12", "G-13", "G-14")
def test_example_1_a_failure_leaves_the_kings_card_on_the_table():
    table = Table().play("king1", "play barbarian vulture").play("king2", "play vulture catapult")
    table.order("advance", "load")
    assert (table.each("place"), table.each("loaded")) == (["plains1", "forest"], [False, False])
    assert table.king_cards() == [8, 7]
    assert table.each("hand") == [ORDERS, ORDERS]
    with pytest.raises(hr.IllegalMove, match="lies on the table"):
        table.play("king2", "play vulture catapult")


@pytest.mark.rule("G-13", "G-17")
def test_a_success_without_effect_brings_the_cards_back():
    table = Table().turn(FAIL, FAIL).turn("axe", FAIL)
    assert (table.king_cards(), table.each("units")) == ([8, 6], [2, 2])


@pytest.mark.rule("G-15")
def test_an_empty_hand_is_taken_back():
    table, hands = Table(), []
    for _ in range(8):
        card = table.legal("king1")[0]
        table.play("king1", card).play("king2", "play catapult vulture")
        table.order("recruit" if card.startswith("play barbarian") else "axe", "load")
        hands.append(table.king_cards()[0])
    assert hands == [7, 6, 5, 4, 3, 2, 1, 8]


@pytest.mark.rule("G-16", "G-31")
def test_example_2_the_initiative_breaks_a_tie():
    table = Table(initiative=2).put(1, "plains1", units=1).put(2, "plains1", units=1).turn("axe", "axe")
    assert (table.winners, table.each("units"), table.match.ending.id) == (CAMP_B, [0, 1], "wiped-out")


@pytest.mark.rule("G-16", "G-20", "G-22")
@pytest.mark.parametrize(("attack", "units"), [("axe", 2), ("rats", 1)])
def test_example_3_a_barricade_goes_up_before_the_attack(attack, units):
    table = Table().put(1, "plains1").put(2, "plains2").turn(attack, "barricade")
    assert (table.army(2)["units"], table.army(2)["barricades"]) == (units, ["plains2"])


@pytest.mark.rule("G-19", "G-24", "G-30", "G-31")
@pytest.mark.parametrize(("objective", "winners"), [("obj2", CAMP_B), ("obj1", CAMP_A)])
def test_example_4_a_shot_and_then_a_gamble(objective, winners):
    table = Table().put(1, loaded=True).put(2, "plains2", units=3).turn("fire", "advance")
    assert (table.army(2)["units"], table.army(2)["place"]) == (1, "plains2")  # driven back, and there again
    assert table.turn("load", "advance").play("chief2", f"move {objective}").winners == winners
    assert table.match.scores == tuple(int(name in winners) for name in table.seats)


@pytest.mark.rule("G-25")
def test_example_4_sabotage_comes_before_the_shot():
    table = Table().put(1, loaded=True).put(2, "plains2", units=3).turn("fire", "sabotage")
    assert (table.army(2)["units"], table.army(1)["loaded"]) == (3, False)


@pytest.mark.rule("G-3", "G-18", "G-19")
def test_an_army_walks_its_lane_and_then_between_the_objectives():
    table = Table(settings={"army-size": 6}).put(1, units=6).put(2, "obj3")
    assert [table.turn("advance", "load").army(1)["place"] for _ in range(2)] == ["plains1", "plains2"]
    assert table.turn("advance", "load").legal("chief1") == ["move obj1", "move obj2", "move obj3"]
    table.play("chief1", "move obj1").turn("advance", "load")
    assert table.view()["objectives"][0] == {"find": "trap", "face_up": True, "scouts": []}
    assert table.legal("chief1") == ["move obj2", "move obj3"]
    table.play("chief1", "move obj3")
    assert (table.each("place"), table.army(1)["units"]) == (["obj3", "obj3"], 3)
    assert table.turn("advance", "load").play("chief1", "move obj1").army(1)["units"] == 0


@pytest.mark.rule("G-20")
def test_a_barricade_stays_behind_and_never_stands_on_an_objective():
    table = Table().put(2, "obj3").turn("barricade", "barricade").turn("advance", "rats")
    assert (table.each("barricades"), table.army(1)["units"]) == ([["forest"], []], 1)
    assert table.turn("load", "rats").army(1)["units"] == 1


@pytest.mark.rule("G-21", "G-22", "G-24")
@pytest.mark.parametrize(
    ("order", "origin", "place", "barricaded", "lost"),
    [
        ("axe", "plains1", "plains2", False, 1),
        ("axe", "obj3", "obj3", False, 1),
        ("axe", "forest", "plains1", False, 0),
        ("axe", "plains1", "forest", False, 0),
        ("axe", "plains1", "plains1", True, 0),
        ("rats", "forest", "forest", True, 1),
        ("rats", "plains1", "plains1", False, 0),
        ("fire", "forest", "plains1", False, 2),
        ("fire", "obj3", "plains2", False, 2),
        ("fire", "forest", "plains1", True, 0),
        ("fire", "forest", "forest", False, 0),
        ("fire", "forest", "obj3", False, 0),
    ],
)
def test_the_reach_of_each_attack(order, origin, place, barricaded, lost):
    table = Table().put(1, origin, loaded=True).put(2, place, units=3, barricades=[place] * barricaded)
    table.turn(order, FAIL)
    assert (table.army(2)["units"], table.army(1)["loaded"]) == (3 - lost, order != "fire")
    assert (table.army(2)["place"] != place) == (order == "fire" and lost > 0)


@pytest.mark.rule("G-23", "G-24")
def test_a_catapult_must_be_loaded():
    table = Table().put(2, "plains1", units=3).turn("fire", FAIL)
    assert table.army(2)["units"] == 3
    assert table.turn("load", FAIL).turn("load", "load").turn("fire", "load").army(2)["units"] == 1


@pytest.mark.rule("G-26", "G-27")
def test_recruits_come_from_a_reserve_that_losses_refill():
    table = Table().put(1, "plains1").put(2, "plains1")
    assert [table.turn("recruit", "load").army(1)["units"] for _ in range(2)] == [3, 3]
    assert table.turn("load", "axe").army(1)["units"] == 2
    assert table.turn("recruit", "load").army(1)["units"] == 3


@pytest.mark.rule("G-28", "G-29")
def test_a_scouted_objective_is_seen_by_the_warchief_and_his_king_alone():
    table = Table(players=8).turn("load", "load", "scout", "load").play("chief3", "scout obj2")
    finds = {name: table.view(name)["objectives"][1]["find"] for name in [*table.seats, None]}
    assert {name: find for name, find in finds.items() if find} == {"king3": "queen", "chief3": "queen"}
    assert table.view()["objectives"][1]["scouts"] == [2]
    assert [name for name in finds if "queen" in "".join(table.log(name))] == ["king3", "chief3"]


@pytest.mark.rule("G-29")
def test_the_last_face_down_objective_is_scouted_unasked():
    table = Table().put(1, "obj1").put(2, "obj3").turn("scout", "load")
    assert (table.step, table.view("king1")["objectives"][1]["find"]) == ("command", "queen")


@pytest.mark.rule("G-30")
def test_the_game_stops_at_the_first_win():
    table = Table().put(1, "plains2").put(2, "plains2").turn("advance", "advance").play("chief1", "move obj2")
    assert (table.winners, table.army(2)["place"], table.match.ending.id) == (CAMP_A, "plains2", "queen")


@pytest.mark.rule("G-32")
def test_a_draw_after_turn_60():
    table = Table()
    for _ in range(60):
        table.turn("load", "load")
    assert (table.match.over, table.winners, table.match.ending.id) == (True, [], "turn-limit")


@pytest.mark.rule("G-35", "G-36")
def test_a_solo_player_always_succeeds_but_never_repeats():
    table = Table(players=3).turn("load", "advance").command("load")
    assert table.army(2)["place"] == "plains1"
    assert "play load" in table.legal("chief1")
    with pytest.raises(hr.IllegalMove, match="two turns running"):
        table.play("chief2", "play advance")
    assert "play advance" in table.order("load", "load").command("load").legal("chief2")


@pytest.mark.rule("G-37")
@pytest.mark.parametrize(("orders", "cards"), [(("load", "advance"), 8), (("load", "scout"), 7)])
def test_one_card_serves_two_warchiefs(orders, cards):
    table = Table(players=6).command("advance", "load").order(orders[0], "load", orders[1], "load")
    assert table.king_cards()[0] == cards
    assert (table.army(1)["loaded"], table.army(3)["place"] == "plains1") == (False, cards == 8)


@pytest.mark.rule("G-38")
def test_equal_ranks_resolve_round_from_the_initiative():
    table = Table(players=8, initiative=3).turn(*["load"] * 4)
    assert [line.split()[0] for line in table.log() if "loads" in line] == ["chief3", "chief4", "chief1", "chief2"]


@pytest.mark.rule("G-39")
def test_a_target_is_chosen_among_the_armies_that_it_would_affect():
    table = Table(players=8).put(1, "plains1").put(2, "plains1").put(3, "plains1")
    assert table.turn("axe", "load", "load", "load").each("units") == [2, 1, 2, 2]
    assert table.turn("sabotage", "recruit", "load", "load").legal("chief1") == ["target army2", "target army4"]
    assert table.play("chief1", "target army4").each("loaded") == [False, True, True, True]


@pytest.mark.rule("G-40")
def test_a_lost_army_is_out_with_its_order_but_shares_the_win():
    table = Table(players=8).put(1, "plains1").put(2, "plains1", units=1).put(4, "plains2")
    table.turn("axe", "recruit", "load", "load").play("chief1", "target army2")
    assert (table.army(2)["units"], table.asked, table.view()["initiative"]) == (0, ["king1", "king3", "king4"], 1)
    table.turn("load", None, "load", "advance").play("chief4", "move obj2")
    assert table.winners == ["king2", "chief2", "king4", "chief4"]


@pytest.mark.rule("G-41")
@pytest.mark.parametrize("players", SEATS)
def test_partners_may_not_talk_until_the_end(players):
    table = Table(players=players, settings={"turn-limit": 1})
    assert (table.match.talk.table, table.match.talk.private) == (players == 2, players == 2)
    assert table.turn(*["load"] * 4).match.talk.table


def test_the_settings_change_the_armies():
    table = Table(settings={"starting-units": 4, "army-size": 5}).turn("recruit", "load").turn("recruit", "load")
    assert table.each("units") == [5, 4]
    assert hr.new("goths", settings={"army-size": 2}).view()["clans"][0]["units"] == 2
    with pytest.raises(hr.SetupError, match="at most 3 units cannot start with 4"):
        hr.new("goths", settings={"starting-units": 4})


@pytest.mark.rule("G-33", "G-34")
@pytest.mark.parametrize(
    ("token", "units", "place", "barricades", "advances"),
    [
        ("ambush", 1, "plains2", ["plains2"], True),
        ("lost", 2, "plains1", ["plains1"], True),
        ("mud", 2, "plains2", ["plains2"], False),
        ("rocks", 2, "plains2", [], True),
    ],
)
def test_the_harmful_tokens(token, units, place, barricades, advances):
    table = Table("base-fog", tokens=[token]).turn("advance", "load")
    assert table.view()["base-fog"] == {"place": "plains2", "lying": [0, 1], "stuck": [], "blocked": []}
    army = table.turn("advance", "load").army(1)
    assert (army["units"], army["place"], "advance" not in army["idle"]) == (units, place, advances)
    assert table.view()["base-fog"]["lying"] == [1]
    army = table.turn("barricade", "load").army(1)
    assert (army["barricades"], "advance" not in army["idle"]) == (barricades, True)


@pytest.mark.rule("G-34")
def test_mud_stops_one_advance_and_an_ambush_can_lose_the_game():
    table = Table("base-fog", tokens=["mud", "ambush"]).put(1, "plains1").put(2, "plains1", units=1)
    assert table.turn("advance", "load").turn("advance", "load").army(1)["place"] == "plains2"
    assert table.turn("load", "advance").winners == CAMP_A
