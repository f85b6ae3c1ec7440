"""The helpful fog of war tokens, their windows, and how they combine."""

import pytest

import houserule as hr
from tests.games.goths.table import FAIL, Table


def holding(first, second=None, *modules, **options):
    """A table at the second turn, with the initiative at king1 and each holder on his second plains."""
    tokens = [first, second] if second else [first]
    table = Table("new-fog", *modules, tokens=tokens, initiative=2, **options)
    return table.take_tokens(*range(1, len(tokens) + 1))


@pytest.mark.rule("O-20")
@pytest.mark.parametrize(("players", "count"), [(2, 8), (3, 9), (8, 9)])
def test_all_nine_are_dealt_but_the_spyglass_for_two(players, count):
    match = hr.new("goths", players, ["new-fog"], chance="manual")
    match.play(hr.CHANCE, "objectives trap queen plain")
    assert (len(match.chances()), "fog army1 spyglass" in match.legal(hr.CHANCE)) == (count, count == 9)
    match.play(hr.CHANCE, "fog army1 tnt")
    assert "fog army2 tnt" not in match.legal(hr.CHANCE)


@pytest.mark.rule("O-21", "O-22")
@pytest.mark.parametrize(("modules", "steps"), [((), 2), (("fog-near-forest",), 1)])
def test_a_warchief_alone_sees_the_token_that_he_reaches(modules, steps):
    table = Table("new-fog", *modules, tokens=["shield"])
    for _ in range(steps):
        assert table.view("chief1")["new-fog"]["lying"] == [0, 1]
        table.turn("advance", "load")
    assert [table.view(name)["new-fog"]["mine"] for name in table.seats] == [None, "shield", None, None]
    assert (table.view()["new-fog"]["holders"], table.view()["new-fog"]["lying"]) == ([0], [1])


@pytest.mark.rule("O-21")
def test_the_harmful_tokens_can_lie_near_the_forest_too():
    table = Table("base-fog", "fog-near-forest", tokens=["lost", "rocks"]).turn("advance", "advance")
    assert table.turn("barricade", "barricade").each("barricades") == [["forest"], []]


@pytest.mark.rule("O-23")
def test_every_holder_is_asked_in_every_window_until_its_tokens_are_gone():
    table = holding("mastermind", "lunch")
    assert (table.asked, table.legal("chief2")) == (["chief1", "chief2"], ["pass"])
    table.play("chief1", "token mastermind king1").play("chief2", "pass").command("load", "load")
    assert (table.step, table.asked) == ("w2", ["chief2"])
    table.order("load", "load").play("chief2", "pass")
    assert table.step == "command"
    assert table.turn("load", "load", chief2="lunch army1").command("load", "load").step == "order"


@pytest.mark.rule("O-20")
def test_two_players_have_no_window_for_the_spyglass():
    assert holding("shield", players=2).pass_while("w1").step == "order"


@pytest.mark.rule("O-24")
def test_a_token_names_one_enemy_army_in_play():
    table = holding("lunch", players=8).put(2, "plains1").put(4, "plains1")
    table.command(*["load"] * 4).order(*["load"] * 4)
    assert table.legal("chief1") == ["pass", "token lunch army2", "token lunch army4"]
    assert table.play("chief1", "token lunch army4").each("place")[1::2] == ["plains1", "forest"]


@pytest.mark.rule("O-25")
@pytest.mark.parametrize(("units", "move", "after"), [(1, "token double", 3), (2, "token double", 3), (1, "pass", 2)])
def test_double_recruitment(units, move, after):
    table = holding("double").put(1, units=units).turn("recruit", "recruit")
    assert table.play("chief1", move).each("units") == [after, 3]


@pytest.mark.rule("O-25")
def test_double_recruitment_is_not_asked_of_a_full_army_but_is_of_a_thief():
    table = holding("double", None, "goth-goth").put(1, units=3).turn("recruit", "load")
    assert table.step == "w1"
    table.put(1, units=1).turn("gothgoth", "recruit")
    assert table.play("chief1", "token double").each("units") == [3, 2]


@pytest.mark.rule("O-26", "O-27")
@pytest.mark.parametrize(
    ("modules", "order", "place", "barricaded", "lost", "loaded"),
    [
        ((), "axe", "plains1", False, 1, True),
        ((), "axe", "forest", False, 0, True),
        ((), "axe", "plains1", True, 1, True),
        ((), "rats", "plains1", True, 1, True),
        ((), "rats", "plains1", False, 1, True),
        ((), "fire", "plains1", False, 2, False),
        ((), "fire", "forest", False, 2, False),
        (("ballista",), "fire", "forest", True, 1, True),
        ((), FAIL, "plains1", False, 0, True),
    ],
)
def test_the_boomerang_costs_the_attacker_what_his_target_would_have_lost(
    modules, order, place, barricaded, lost, loaded
):
    table = holding("boomerang", None, *modules).put(1, barricades=["plains2"] * (order == "rats"))
    table.put(2, place, units=3, loaded=True, barricades=[place] * barricaded)
    table.turn("load", order, chief1="boomerang army2")
    assert (table.each("units"), table.army(2)["loaded"], table.step) == ([2, 3 - lost], loaded, "command")
    assert table.army(1)["place"] == "plains2"


@pytest.mark.rule("O-27")
@pytest.mark.parametrize(
    ("target", "units", "place"), [({"barricades": ["plains2"]}, 3, "plains1"), ({"units": 1}, 2, "forest")]
)
def test_the_boomerang_asks_what_the_shot_would_have_done_to_its_target(target, units, place):
    table = holding("boomerang").put(1, **target).put(2, "plains1", units=3, loaded=True)
    army = table.turn("load", "fire", chief1="boomerang army2").army(2)
    assert (army["units"], army["place"], army["loaded"]) == (units, place, False)


@pytest.mark.rule("O-26")
def test_the_boomerang_lasts_one_turn_spares_sabotage_and_can_win():
    table = holding("boomerang").put(1, loaded=True).put(2, "plains1", loaded=True)
    assert table.turn("recruit", "sabotage", chief1="boomerang army2").each("loaded") == [False, True]
    assert table.turn("load", "axe").each("units") == [2, 2]
    table = holding("boomerang").put(2, "plains1", units=1).turn("load", "axe", chief1="boomerang army2")
    assert table.winners == ["king1", "chief1"]


@pytest.mark.rule("O-26", "O-38")
@pytest.mark.parametrize(("move", "units"), [("token shield", [2, 2]), ("pass", [2, 1])])
def test_example_7_a_shield_against_the_boomerang(move, units):
    table = holding("boomerang", "shield", "ballista").put(2, loaded=True)
    table.turn("load", "fire", chief1="boomerang army2")
    assert table.step == "w6"
    assert (table.play("chief2", move).each("units"), table.each("loaded")) == (units, [True, True])


@pytest.mark.rule("O-27", "O-35")
def test_returning_rats_cannot_be_poisoned():
    table = holding("boomerang", "poison").put(1, barricades=["plains2"]).put(2, barricades=["plains2"])
    table.turn("load", "rats", chief1="boomerang army2")
    assert (table.step, table.play("chief2", "pass").each("units")) == ("w6", [2, 1])


@pytest.mark.rule("O-26", "O-9")
def test_a_named_clan_that_steals_an_attack_suffers_it():
    table = holding("boomerang", "shield", "goth-goth").turn("axe", "gothgoth", chief1="boomerang army2")
    assert (table.step, table.play("chief2", "pass").each("units")) == ("w6", [2, 1])


@pytest.mark.rule("O-26", "O-9")
def test_a_named_clans_stolen_attack_is_the_thiefs():
    table = holding("boomerang", "shield", "goth-goth").turn("gothgoth", "axe", chief1="boomerang army2")
    assert "Boomerang turns" not in "".join(table.log())
    assert (table.step, table.play("chief2", "pass").each("units")) == ("w6", [2, 1])


@pytest.mark.rule("O-28")
@pytest.mark.parametrize(("place", "after"), [("forest", "forest"), ("plains1", "forest"), ("obj3", "plains2")])
def test_out_to_lunch_sends_an_army_back(place, after):
    table = holding("lunch").put(2, place).turn("load", "load", chief1="lunch army2")
    assert (table.army(2)["place"], table.army(2)["loaded"]) == (after, True)


@pytest.mark.rule("O-28")
def test_after_lunch_an_army_may_walk_into_the_trap_again():
    table = holding("lunch", "shield").put(2, "obj1").turn("load", "advance", chief1="lunch army2")
    assert table.play("chief2", "move obj1").winners == ["king1", "chief1"]  # no Shield against the trap


@pytest.mark.rule("O-29", "O-35", "O-43", "O-44")
@pytest.mark.parametrize(("modules", "after_axe"), [((), 3), (("3d-barricade",), 2)])
def test_example_9_back_onto_a_poisoned_card(modules, after_axe):
    table = holding("lunch", "poison", *modules).put(1, "plains1").put(2, "plains1", units=3)
    table.turn("rats", "barricade").play("chief2", "token poison").turn("load", "advance")
    assert table.turn("load", "load", chief1="lunch army2").army(2)["place"] == "plains1"
    assert table.turn("axe", "load").army(2)["units"] == after_axe
    army = table.turn("rats", "barricade").army(2)
    assert (army["units"], army["barricades"]) == (after_axe, ["plains1"])


@pytest.mark.rule("O-35", "O-36")
def test_poisoned_rats_succeed_and_the_mark_stays_behind():
    table = holding("shield", "poison").put(2, "plains1").turn(FAIL, "barricade")
    table.turn("rats", "load").play("chief2", "token poison")
    assert (table.army(2)["units"], table.king_cards()) == (2, [8, 8])
    assert table.view()["new-fog"]["marks"] == [{"token": "poison", "clan": 1, "place": "plains1"}]
    assert table.turn("load", "advance").turn("rats", "barricade").army(2)["units"] == 1


@pytest.mark.rule("O-30", "O-31")
def test_tnt_destroys_an_engine_whose_orders_still_succeed():
    table = holding("tnt", None, "ballista").put(2, loaded=True).turn("load", "fire", chief1="tnt army2 engine")
    table.turn("load", "load")
    assert (table.each("units"), table.king_cards()) == ([2, 2], [8, 8])
    assert (table.army(2)["engine"], table.army(2)["loaded"]) == (None, False)


@pytest.mark.rule("O-30", "O-32")
@pytest.mark.parametrize("barricades", [[], ["forest"]])
def test_tnt_clears_a_card_of_barricades_for_good(barricades):
    table = holding("tnt").put(1, "forest").put(2, barricades=barricades)
    table.turn("barricade", "barricade", chief1="tnt army2 forest")
    assert (table.each("barricades"), table.each("units")) == ([["forest"], []], [2, 2])
    assert table.turn("load", "advance").turn("load", "barricade").army(2)["barricades"] == ["plains1"]


@pytest.mark.rule("O-32", "O-42")
def test_example_8_tnt_on_an_objective():
    table = holding("tnt", None, "3d-barricade").put(2, "obj3", barricades=["obj3"])
    table.turn("axe", "barricade", chief1="tnt army2 obj3")
    assert (table.army(2)["units"], table.army(2)["barricades"]) == (1, [])
    assert table.view()["new-fog"]["marks"] == [{"token": "tnt", "clan": None, "place": "obj3"}]


@pytest.mark.rule("O-30", "O-32")
def test_tnt_hits_an_objective_only_for_a_barricade_and_then_fells_all_there():
    table = holding("tnt", None, "3d-barricade").put(1, "obj3", barricades=["obj3"]).put(2, "obj3")
    table.command("load", "barricade").order("load", "barricade")
    assert [move.split()[-1] for move in table.legal("chief1")] == ["pass", "engine", "forest", "plains1", "plains2"]
    table.play("chief1", "pass").turn("barricade", "load", chief1="tnt army2 obj3")
    assert table.each("barricades") == [[], []]
    assert table.put(2, "obj1").turn("load", "barricade").army(2)["barricades"] == ["obj1"]


@pytest.mark.rule("O-33")
@pytest.mark.parametrize("king", [1, 2, 3, 4])
def test_mastermind_gives_the_initiative_to_any_king(king):
    table = holding("mastermind", players=8).play("chief1", f"token mastermind king{king}")
    assert table.view()["initiative"] == king - 1
    assert table.turn(*["load"] * 4).view()["initiative"] == king % 4


@pytest.mark.rule("O-34")
@pytest.mark.parametrize(("king", "face"), [(1, "catapult"), (2, "vulture")])
def test_the_spyglass_shows_one_face_to_its_user(king, face):
    table = holding("spyglass").command("load", "scout").play("chief1", f"token spyglass king{king}")
    sure = [name for name in [*table.seats, None] if table.view(name)["kings"][king - 1]["faces"] == [face]]
    assert (sorted(sure), table.step) == (["chief1", f"king{king}"], "order")
    seen = {table.match.resample(1, seed).view(2 * king - 2)["kings"][king - 1]["faces"][0] for seed in range(9)}
    assert seen == {face}


@pytest.mark.rule("O-34")
def test_the_spyglass_needs_a_king_who_laid_a_card():
    assert holding("spyglass", players=3).command("load").legal("chief1") == ["pass", "token spyglass king1"]


@pytest.mark.rule("O-37")
def test_the_new_deal_shuffles_the_free_objectives_and_erases_their_scouting():
    table = holding("newdeal").put(1, "obj1").put(1, "plains2").put(2, "obj3")
    table.turn("scout", "load").turn("load", "load", chief1="newdeal")
    assert table.match.legal(hr.CHANCE) == ["objectives queen trap plain", "objectives trap queen plain"]
    objectives = table.chance("objectives queen trap plain").view("chief1")["objectives"]
    assert [(each["find"], each["scouts"]) for each in objectives[:2]] == [(None, []), (None, [])]
    assert objectives[2]["face_up"]
    assert table.turn("advance", "load").play("chief1", "move obj1").winners == ["king1", "chief1"]


@pytest.mark.rule("O-28", "O-37")
def test_lunch_comes_before_the_new_deal_whoever_plays_them():
    table = holding("newdeal", "lunch").put(1, "obj3").turn("load", "load", chief1="newdeal", chief2="lunch army1")
    assert len(table.match.chances()) == 6


@pytest.mark.rule("O-38")
@pytest.mark.parametrize(("order", "units", "after"), [("axe", 1, 1), ("fire", 2, 1), ("fire", 1, 1)])
def test_the_shield_saves_a_unit_that_would_have_been_lost(order, units, after):
    table = holding("shield").put(1, units=units).put(2, "plains1", loaded=True).turn("load", order)
    assert table.play("chief1", "token shield").army(1)["units"] == after


@pytest.mark.rule("O-38")
def test_the_shield_stops_one_of_two_attacks():
    table = holding("shield", players=6).put(2, "plains1").put(4, "plains1").turn("load", "axe", "load", "axe")
    assert (table.play("chief1", "token shield").army(1)["units"], table.step) == (1, "command")


@pytest.mark.rule("O-22", "O-23")
def test_a_token_found_in_this_turn_serves_a_later_window():
    table = Table("new-fog", tokens=["lunch", "shield"]).take_tokens(1).put(2, "obj3")
    table.turn("axe", "load", chief1="lunch army2")
    assert table.play("chief2", "token shield").army(2)["units"] == 2


@pytest.mark.rule("G-40")
def test_a_lost_army_takes_its_token_with_it():
    table = holding("lunch", players=6).put(1, units=1).put(2, "plains1").turn("load", "axe", "load", "barricade")
    table.pass_while("w6")
    assert (table.step, table.view("chief1")["new-fog"]["holders"]) == ("command", [])


def test_the_step_that_announces_a_return_keeps_its_name():
    assert "announce-return" in hr.new("goths", 4, ["oh-my-goth"]).setup.rules.steps
