"""Corrected component values, settings and house rules."""

import pytest

import houserule as hr
from houserule.engine import Manifest
from houserule.games.kings_will import ACTIONS, COINS, FREE, WOOD, KingsWillModule, goods
from tests.games.kings_will.positions import (
    card_points,
    duchy,
    finish_journey,
    give,
    has,
    pass_turn,
    pick,
    play,
    step,
    table,
    to_last_pledge,
)


def test_corrected_values_are_played_and_shown(corrected):
    match = table(modules=[corrected("buildings", "buildings.sawmill.n = 3\nbuildings.sawmill.cost.coins = 4")])
    assert "You gather 3 more wood. Costs 1 leather, 1 stone and 4 coins." in match.svg(0)
    assert has(play(pick(match, "construction"), "build sawmill 1"), coins=0)
    assert duchy(match)["yields"]["wood"] == 4


def test_a_chosen_setting_goes_before_a_corrected_value(corrected):
    module = corrected("base", "start.goods.coins = 7")
    assert has(table(modules=[module]), coins=7)
    assert has(table(modules=[module], settings={"starting-coins": 4}), coins=4)


@pytest.mark.parametrize(
    ("file", "values", "message"),
    [
        ("base", "limits.landscapes = 12", r"base.toml: limits.landscapes must be a whole number from 1 to 9"),
        ("base", "settlements.castle.cost.stone = -1", r"settlements.castle.cost.stone must be a whole number"),
        ("base", "actions.bribe_cost = { gold = 1 }", r"actions.bribe_cost may only list wood"),
        ("base", "mood.gifts = [0, 1]", r"mood.gifts must be a list of 9 to 9 items"),
        ("base", 'tiles.harvest = ["tax", "gather food"]', r"base.toml: tiles names something twice"),
        ("base", 'landscapes.lake.yields = ["fish"]', r"landscapes.lake.yields\[1\] must be one of wood"),
        ("base", "start.peasants = 10", r"start.peasants must be a whole number from 0 to 9"),
        ("buildings", 'buildings.mill.effect = "magic"', r"buildings.mill.effect must be one of gather"),
        ("buildings", 'buildings.mill.of = "coins"', r"buildings.mill.of must be one of wood"),
        ("buildings", "buildings.granary.per = 0", r"buildings.granary.per must be a whole number from 1"),
        ("will", 'cards.mood.kind = "most"', r"will.toml: cards.mood.vp is missing"),
        ("travel", "tiles.aachen.round = 2\ntiles.ingelheim.round = 2", r"no tile for round 1"),
        ("magyars", 'magyar_tiles = ["forest", "meadow", "lake", "mountain"]', r"landscapes with one resource"),
        ("magyars", "liudolf.space = 3", r"liudolf.space must be a whole number from 5 to 9"),
    ],
)
def test_a_bad_value_is_refused_by_name(corrected, file, values, message):
    with pytest.raises(hr.SetupError, match=message):
        hr.new("kings-will", 2, ["magyars", corrected(file, values)])


def test_the_settings_change_the_numbers():
    match = table(settings={"turn-limit": 2, "crown-points": 3, "dues-penalty": 5, "starting-coins": 0})
    pass_turn(play(give(match, 1, food=0), "pick harvest"))
    pass_turn(play(match, "pick government"))
    assert match.view()["travelling"]
    assert match.scores == (3, -5)
    assert card_points(play(to_last_pledge(table(settings={"wrath": 7})), "pledge 4"), "castle") == [-7, -7]


def test_liudolfs_price_and_penalty_are_settings():
    match = table(modules=["magyars"], settings={"magyars.price": 3, "magyars.penalty": 9})
    assert has(pass_turn(play(match, "pick extraction", "liudolf pay")), coins=1)
    play(to_last_pledge(match, ["ransom", "plunder", "terror", "abduct"]), "pledge 4")
    assert dict(match.breakdown(0))["Siding with Liudolf"] == -9


class Upheaval(KingsWillModule):
    """Answers the rule points that the Magyars leave alone."""

    def space_points(self, state, seat, space, points):
        return space

    def actions_allowed(self, state, seat, count):
        return count - 1

    def king_travels(self, state, travels):
        return state.turns == 2

    def limit(self, state, seat, asset, most):
        return most + 20

    def cost(self, state, seat, action, item, price):
        return price + goods(COINS, 1) if action == ACTIONS.index["gather wood"] else price

    def gather_yield(self, state, seat, resource, count):
        return 10 * count

    def tax_coins(self, state, seat, coins):
        return 5 * coins

    def income(self, state, seat, asset, count):
        return 3 if asset == WOOD else count

    def dues(self, state, seat, price):
        return FREE

    def gifts_allowed(self, state, seat, count):
        return 1 - seat

    def gift_points(self, state, seat, gift, points):
        return 30

    def game_ends(self, state, ends):
        return True

    def card_points(self, state, seat, card, pledged, points):
        return 100 * pledged

    def end_bonus(self, state, seat, points):
        return 1000


def test_a_house_rule_reaches_every_rule_point():
    manifest = Manifest(id="upheaval", game="kings-will", title="Upheaval", summary="", make=Upheaval)
    hr.register(manifest)
    try:
        match = table(modules=["upheaval"])
    finally:
        hr.unregister(manifest)
    play(match, "pick extraction", "gather wood", "pick enrichment", "tax")
    assert has(match, 0, wood=14, coins=3, food=1)
    assert has(match, 1, wood=4, coins=24)
    assert step(play(match, "gift 1")) == "pledge"
    assert finish_journey(match).scores == (7 + 30 + 1100, 7 + 1100)
    assert dict(match.breakdown(0))["House rules"] == 1000


def test_the_tables_of_components_follow_a_correction(corrected):
    match = hr.new("kings-will", 2, [corrected("buildings", "buildings.mint.vp = 7"), "magyars"])
    parts = [match.setup.game, hr.games()["kings-will"].modules["magyars"]]
    rows = {row[0]: row[1:] for part in parts for table in part.components(match.pen()) for row in table.rows}
    assert rows["Mint"][:2] == ["2 stone and 2 coins", 7]
    assert rows["Ransom"] == ["Pay 2 coins for each land of the raided kind.", ""]
