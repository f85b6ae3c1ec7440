"""What the table tells a newcomer: the next goal, who leads, and what a choice risks."""

from xml.etree import ElementTree

import pytest

from houserule.games.kingmaker.counsel import counsel
from houserule.games.kingmaker.wording import standing
from tests.games.kingmaker.positions import Table


def said(function, table, seat=0):
    return function(table.match.view(seat), table.match.pen())


def drawn(table, seat=0):
    return ElementTree.fromstring(table.match.svg(seat))


@pytest.mark.parametrize(
    ("cards", "advice"),
    [
        (["archbishop-york"], "Richard, Duke of York is in York, and nothing bars your way"),
        ([], "guarded by 300 troops. That includes a garrison of 300. With 100, you need more cards or an ally."),
        (["richard"], "1 other heir must die. Richard, Duke of Gloucester is in Calais, out of reach without ships."),
        (["richard", "archbishop-york"], "The nearest that is open to you is York."),
    ],
)
def test_the_aim_follows_from_what_the_seat_holds(cards, advice):
    table = Table().only("richard", "gloucester").put(0, "percy", "k7", *cards).start()
    assert advice in said(counsel, table)


def test_only_its_holder_is_reminded_of_a_noble_in_hand():
    table = Table().put(0, "percy", "k7").put(1, "roos", "m15").hand(0, "neville").start()
    assert said(counsel, table).startswith("Neville can join you")
    assert "Neville" not in said(counsel, table, 1) + said(counsel, table, None)


def test_the_standing_goes_by_kings_and_not_by_votes():
    def table(*extras):
        return Table().only("henry", "richard", "march").put(0, "percy", "k7", "marshal").put(1, "roos", "m15", *extras)

    assert said(standing, table().start()).startswith("Nobody holds a crowned heir")
    assert "holds a King, and leads. 2 heirs" in said(standing, table("henry").start())
    rivals = table("henry").put(0, "neville", "k7", "richard").crown("richard").start()
    assert "each hold a King" in said(standing, rivals)


def test_an_heirs_garrison_shows_only_to_those_who_must_overcome_it():
    table = Table().put(0, "percy", "k7", "archbishop-york").put(1, "roos", "m15").start()
    counters = [drawn(table, seat).find(".//*[@data-id='richard']") for seat in (0, 1)]
    assert [list(counter.itertext()) for counter in counters] == [["1"], ["300", "1"]]


def test_each_fighter_shows_his_risk_of_death_before_the_dice_are_rolled():
    table = Table("ish-nobles-killed").put(0, "percy", "k7").put(1, "neville", "k7").start()
    tips = [each.get("data-tip", "") for each in drawn(table.attack("battle p2", "percy")).iter()]
    assert [tip for tip in tips if tip.startswith("Risk")] == [
        "Risk of death: 3%. Rolls that kill: 2.",
        "Risk of death: 11%. Rolls that kill: 2, 3 and 12.",
    ]


def test_the_aim_passes_over_an_allys_heir_and_counts_walls_and_bonuses():
    table = Table(players=3).only("henry", "richard").put(0, "percy", "k7").put(1, "roos", "k8", "henry").ally(0, 1)
    table.put(2, "neville", "carlisle", "bishop-carlisle", "richard").start()

    assert "is in Carlisle, guarded by 280 troops. That includes a garrison of 200." in said(counsel, table)
    alone = Table().only("margaret").put(0, "percy", "k7").put(1, "roos", "k8", "margaret").ally(0, 1).start()
    assert "None is left but in your allies' hands" in said(counsel, alone)


def test_a_square_has_one_name_in_the_log_the_buttons_and_the_table():
    table = Table().put(0, "percy", "k7").put(1, "roos", "l8").start().do("move percy")
    name = next(option.labels[1] for option in table.match.options(0) if option.move == "to l8")
    match = table.do("to l8").attack("battle p2", "percy").match
    assert (name, f"p1 moves Percy to {name}." in match.log(0)) == ("l8 (York)", True)
    assert f"Battle at {name}" in match.svg(0)
    assert f"Percy (p1), at {name}," in " ".join(match.describe(0))
