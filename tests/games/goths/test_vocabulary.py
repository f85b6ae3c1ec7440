"""Rules that are written in the game's vocabulary, and edits of a position."""

import random
from pathlib import Path

import pytest

import houserule as hr
from houserule import kit
from houserule.games.goths import NewOrder
from houserule.rules import HouseRule, Scene
from tests.games.goths.table import FAIL, Table

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"


def table_with(name, *modules):
    text = (hr.games()["goths"].game.folder / "house_rules" / f"{name}.toml").read_text(encoding="utf-8")
    return Table(*modules, rules=[text])


def test_an_army_still_in_its_forest_after_turn_5_loses_a_unit():
    table = table_with("no-hiding").put(2, "plains1")
    assert [table.turn("load", "load").each("units") for _ in range(6)][3:] == [[2, 2], [1, 2], [1, 2]]


def test_no_firing_in_the_first_three_turns():
    table, allowed = table_with("cease-fire"), []
    for _ in range(4):
        allowed.append("play fire" in table.command("load", "load").legal("chief1"))
        table.order("load", "load")
    assert allowed == [False, False, False, True]


def test_two_failed_orders_in_a_row_recruit_a_unit():
    table = table_with("consolation").put(1, units=1)
    units = [table.turn(order, "load").army(1)["units"] for order in (FAIL, "load", FAIL, FAIL, FAIL)]
    assert units == [1, 1, 1, 2, 2]


def test_rats_also_destroy_the_barricade():
    table = table_with("gnawing-rats", "ballista").put(1, loaded=True).put(2, units=3, barricades=["forest"])
    assert table.turn("fire", "load").army(2)["barricades"] == ["forest"]
    assert (table.turn("rats", "load").army(2)["barricades"], table.army(2)["units"]) == ([], 1)


def test_a_workshop_rule_adds_an_order():
    text = """game = "goths"
    title = "Feast"
    card = { character = "vulture", rank = 1 }
    clause = [{ when = "use", then = [{ do = "gain-units", clan = { fact = "clan-of" }, count = 2 }] }]"""
    table = Table(rules=[text]).put(1, units=1).turn("feast", "load")
    assert table.each("units") == [3, 2]


class Sappers(HouseRule, game="goths"):
    """A new order tears down the barricade opposite."""

    sap = NewOrder("Tear down their cover", character="vulture", rank=1)

    @sap.move
    def dig(self, clan):
        self.table.remove_barricade(self.table.opposite(clan))


def test_a_python_rule_adds_an_order():
    scene = Scene(Sappers, 2)
    scene.table.build_barricade("army2")
    assert scene.play("play load", "play load").table.is_barricaded("army2")
    assert not scene.play("play sap", "play recruit").table.is_barricaded("army2")


@pytest.mark.parametrize(("pit", "units"), [("plains1", [2, 2]), ("plains2", [3, 2])])
def test_the_secret_pit_costs_a_unit_once(pit, units):
    scene, left = Scene(EXAMPLES / "secret_pit.py", 2), []
    scene.play("dig plains1", f"dig {pit}")
    for _ in range(2):
        left.append(scene.play("play advance", "play load").table.units("army1"))
        scene.play("play load", "play recruit")
    assert left == units


def test_the_secret_pit_keeps_its_secret(registered):
    registered(EXAMPLES / "secret_pit.py")
    assert kit.check(hr.new("goths", 3, ["secret-pit"]).setup, games=1, probes=1, seed=1) is None


def test_edits_set_up_the_very_case_of_a_rule():
    table = Table("new-fog", tokens=["lunch"])
    for edit in ("hand-token p2 shield", "move-army army1 plains1", "lose-units army1 1", "load-engine army2"):
        table.match.edit(edit)
    assert "shield" not in "".join(table.log("chief2")).lower()
    assert table.turn("load", "fire").play("chief1", "token shield").army(1)["units"] == 1


@pytest.mark.parametrize(("players", "modules"), [(3, ["base-fog"]), (7, ["oh-my-goth"])])
def test_a_game_goes_on_to_its_end_through_any_edits(players, modules):
    for seed in range(2):
        match, dice = hr.new("goths", players, modules, {"turn-limit": 6}, seed=seed), random.Random(seed)
        while not match.over:
            if dice.random() < 0.1:
                match.edit(dice.choice(match.edits()))
            else:
                match.play(seat := match.to_act[0], dice.choice(match.resample(seat, seed).legal(seat)))
        assert hr.load(match.record()).view() == match.view()
