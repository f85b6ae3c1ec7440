"""Rules that are written in the game's vocabulary, and edits of a position."""

import random
from pathlib import Path

import pytest

import houserule as hr
from houserule import kit
from houserule.games.kings_will import NewBuilding
from houserule.rules import HouseRule, Scene, changes
from tests.games.kings_will.positions import (
    finish_journey,
    give,
    has,
    legal,
    pass_turn,
    pick,
    play,
    settle,
    step,
    table,
    to_journey,
    to_last_pledge,
)

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"


def example(name):
    return [(hr.games()["kings-will"].game.folder / "house_rules" / f"{name}.toml").read_text(encoding="utf-8")]


def test_the_fewest_points_get_2_coins_as_a_round_begins():
    match = table(rules=example("alms"))
    assert (has(match, 0, coins=6), has(match, 1, coins=6)) == (True, True)
    finish_journey(to_journey(match))  # the first player takes the crown's point
    assert (has(match, 0, coins=6), has(match, 1, coins=8)) == (True, True)


def test_once_a_round_two_of_a_resource_buy_one_of_another():
    match = give(table(rules=example("barter")), 1, wood=4)
    swaps = legal(pass_turn(pick(match, "movement")))
    assert [move.split()[1:] for move in swaps if "wood" in move] == [
        ["wood", to] for to in ("leather", "stone", "food")
    ]
    assert has(play(match, next(move for move in swaps if "stone" in move)), 1, wood=2, stone=2)
    assert step(pass_turn(pick(pass_turn(pick(match, "movement")), "movement"))) == "pick"


def test_the_first_raid_is_skipped():
    match = to_journey(table(modules=["magyars"], rules=example("quiet-first-year")))
    assert step(match) == "gift"
    assert step(to_journey(finish_journey(match))) == "reveal-raid"
    assert "every forest" in "".join(play(match, "raid ransom").log())  # the second round's tile


def test_the_most_peasants_score_3_at_the_end():
    match = finish_journey(to_last_pledge(settle(table(rules=example("most-peasants")), 1, "forest 3")))
    assert [dict(match.breakdown(seat)).get("House rules") for seat in range(2)] == [None, 3]


def test_a_rule_made_building_is_bought_used_once_a_turn_and_lost_to_a_raid():
    match = table(modules=["magyars"], display="sawmill mint fair market", rules=example("brewery"))
    play(pick(give(match, food=3), "construction"), "build brewery 2", "building church")
    pass_turn(pick(pass_turn(match), "movement"))
    assert "Brewery" in match.svg(0)
    (ability,) = [move for move in legal(match) if not move.startswith("pick")]
    assert has(play(match, ability), food=1, coins=5)
    assert ability not in legal(match)
    assert "p1 loses the Brewery" in "".join(play(to_journey(match), "raid destroy").log())
    assert "brewery" in match.view()["buildings"]


class Bank(HouseRule, game="kings-will"):
    """A new building doubles its owner's taxes, and makes everything a coin cheaper."""

    bank = NewBuilding("Doubles your taxes.", cost={"stone": 1}, points=3)

    @changes
    def tax_coins(self, player, coins):
        return 2 * coins if player in self.bank.holders else coins

    @changes
    def cost(self, player, price):
        return {**price, "coins": price.get("coins", 0) - 1} if player in self.bank.holders else price


def test_a_python_rule_adds_a_building():
    scene = Scene(Bank, 2).until("pick")
    scene.match.edit("add-building p1 bank 1")
    scene.until("pick")
    assert scene.match.view()["duchies"][0]["costs"]["expand"] == {"coins": 1}
    assert scene.play("pick enrichment", "tax").table.coins(scene.p1) == 4 + 8
    assert scene.table.holdings(scene.p1) == 2 + 3


def test_the_kit_passes_with_a_rule_made_building():
    setup = hr.new("kings-will", 2, ["magyars"], {"turn-limit": 3}, house_rules=example("brewery")).setup
    assert kit.check(setup, games=1, probes=1, seed=1) is None


def test_the_royal_feast_trades_food_for_mood():
    scene = Scene(EXAMPLES / "royal_feast.py", 2).until("pick")
    scene.table.gain_resources(scene.p1, "food", 1)
    scene.run("gifts").play("feast")
    assert (scene.table.stock(scene.p1, "food"), scene.table.mood(scene.p1)) == (0, 6)


@pytest.mark.parametrize("seed", range(2))
def test_a_game_goes_on_to_its_end_through_any_edits(seed):
    match, dice = hr.new("kings-will", 2, ["magyars"], {"turn-limit": 2}, seed=seed), random.Random(seed)
    while not match.over:
        if dice.random() < 0.25 and (edits := match.edits()):
            match.edit(dice.choice(edits))
        else:
            match.play(seat := match.to_act[0], dice.choice(match.resample(seat, seed).legal(seat)))
    assert hr.load(match.record()).view() == match.view()
    assert sum(points for _, points in match.breakdown(0)) == match.scores[0]
