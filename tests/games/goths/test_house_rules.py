"""What a stranger's rule can do without touching the game."""

import houserule as hr
from houserule.engine import Manifest
from houserule.games.goths import NONE, RECRUITER, GothsModule, Order
from tests.games.goths.table import Table


class Feast(Order):
    def carry_out(self, state, clan):
        state.add_units(clan, 9)


class Feasting(GothsModule):
    """A new order; a queen who wants a full escort; the larger camp wins at the turn limit."""

    def __init__(self, rules):
        super().__init__(rules)
        self.feast = rules.add_order(Feast("feast", "Feast", "Fill the ranks", "Fills your army."), RECRUITER, 0)

    def prepare(self, state):
        state.give_order(0, self.feast)

    def saves_queen(self, state, clan, saves):
        return state.units(clan) == 3

    def limit_winner(self, state, camp):
        lead = state.camp_units(0) - state.camp_units(1)
        return NONE if lead == 0 else int(lead < 0)

    def order_merit(self, state, clan, order, merit):
        return 3.0 - state.units(clan) if order is self.feast else merit


FEASTING = Manifest(id="feasting", game="goths", title="Feasting", summary="A test.", make=Feasting)


def test_a_new_order_is_drawn_and_played_by_bots(registered):
    registered(FEASTING)
    table = Table("feasting", "goth-goth").put(1, units=1).put(2, units=1).command("feast", "gothgoth")
    assert 'data-pick="play feast"' in table.match.svg(1)
    assert hr.bot("greedy", 1).choose(table.match, 1) == "play feast"
    assert table.order("feast", "gothgoth").each("units") == [3, 1]  # it resolves before the Goth Goth


def test_a_rule_changes_both_ways_to_end(registered):
    registered(FEASTING)
    table = Table("feasting", settings={"turn-limit": 1}).put(1, "plains2").turn("advance", "recruit")
    assert table.play("chief1", "move obj2").winners == ["king2", "chief2"]
