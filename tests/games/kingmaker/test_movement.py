import pytest

import houserule as hr
from tests.games.kingmaker.positions import (
    FREE_MOVE,
    SECOND_FREE_MOVE,
    Table,
)


def reach(start, *extras):
    return {move[3:] for move in Table().put(0, "scrope", start, *extras).start().do("move scrope").legal("to")}


@pytest.mark.rule("K-27")
def test_a_land_move_is_five_steps_once_a_turn_past_anyone():
    assert ("i13" in reach("n13"), "h13" in reach("n13")) == (True, False)
    table = Table().put(0, "scrope", "n13").put(1, "percy", "m13").start().do("move scrope", "to l13")
    with pytest.raises(hr.IllegalMove, match="Scrope has already moved"):
        table.do("move scrope")
    assert table.next_turn(0).can("move scrope")


@pytest.mark.rule("K-28")
def test_forests_and_water_end_a_move():
    assert ("h5" in reach("g5"), "i5" in reach("j3"), "k19" in reach("j19"), "e10" in reach("f10")) == (
        True,
        True,
        False,
        False,
    )
    assert ("g18" in reach("g16"), "f18" in reach("g16")) == (True, False)  # the way leads round the Severn
    assert ("i3" in reach("j1"), "k1" in reach("j1")) == (True, False)
    short = Table(move_steps=3).put(0, "scrope", "g14").start().do("move scrope")
    assert (short.can("to f13"), short.can("to g11"), short.can("to f12")) == (True, True, False)


@pytest.mark.rule("K-29")
def test_entering_and_leaving_cost_no_step():
    assert {"masham", "k7"} <= reach("k12")
    assert {"k12", "k7"} <= reach("masham")
    assert Table().put(0, "scrope", "k7").start().do("move scrope", "to towton").at("scrope") == "k8"


@pytest.mark.rule("K-30", "K-31")
def test_example_3_roads():
    def from_london(*conquests):
        table = Table().put(0, "scrope", "london").conquer(0, "london")
        for place in conquests:
            table.conquer(0, place)
        return {move[3:] for move in table.start().do("move scrope").legal("to")}

    assert ("l11" in from_london(), "l10" in from_london()) == (True, False)
    assert {"l10", "l8"} <= from_london("newark")  # through the forest at l10
    assert {"york", "k7", "l9"}.isdisjoint(from_london("newark"))


def at_whitby(*modules):
    table = Table(*modules).put(0, "percy", "m6", "le-lucas").put(0, "scrope", "m6", "le-swan")
    return table.place("le-swan", "whitby")


@pytest.mark.rule("K-32")
def test_a_ship_sails_five_steps_counting_its_port():
    table = at_whitby().start().do("sail le-lucas")
    assert [table.can(f"to {goal}") for goal in ("r11", "r12", "boston", "caister", "m6")] == [
        True,
        False,
        True,
        False,
        False,
    ]


@pytest.mark.rule("K-33", "K-34")
def test_passengers_must_fit_and_a_loaded_fleet_stays_together():
    table = at_whitby().start().do("sail le-lucas", "with percy")
    assert table.legal("with") == ["with le-swan"]
    table.do("with le-swan", "with scrope", "to o8")
    assert (table.at("scrope"), table.legal("move")) == ("o8", [])
    table.next_turn(0).do("sail le-swan", "to kingston")
    assert table.legal() == ["done", "enter percy", "enter scrope"]
    table.do("enter percy", "done")
    assert [table.at(each) for each in ("percy", "scrope", "le-lucas")] == ["kingston", "m8", "kingston"]


@pytest.mark.rule("K-33")
def test_a_noble_who_has_marched_cannot_embark():
    table = Table().put(0, "scrope", "l6", "le-lucas").start().do("move scrope", "to m6", "sail le-lucas")
    assert table.legal("with") == []


@pytest.mark.rule("K-35")
def test_an_unfriendly_port_takes_passengers_who_can_besiege_it():
    table = (
        Table()
        .put(0, "percy", "p18", "warden-ports")
        .put(0, "neville", "p18")
        .start()
        .do("sail le-george", "with le-trinity")
    )
    assert [table.can(f"to {port}") for port in ("pevensey", "chichester", "calais")] == [True, True, False]
    assert not table.do("with percy").can("to calais")
    assert table.do("with neville", "to calais").at("percy") == "r18"


@pytest.mark.rule("K-36", "K-53")
def test_a_free_move_serves_one_counter_and_an_heir_needs_his_own():
    table = Table().put(0, "percy", "k7", "henry").hand(0, FREE_MOVE, SECOND_FREE_MOVE, "ev73").start()
    assert table.do("move percy", "to k12", "free percy").legal("move") == []
    table.do("free henry", "move percy", "to k17")
    assert (table.at("henry"), table.legal("free"), table.cards(0)) == ("k17", [], ["ev73", "plantagenet-lancaster"])


@pytest.mark.rule("K-36")
def test_passengers_need_no_free_move():
    table = at_whitby().hand(0, FREE_MOVE).start().do("sail le-lucas", "with percy", "to p10", "free le-lucas")
    assert table.do("sail le-lucas", "to caister").at("percy") == "q12"


def lynn_blockaded(*modules, by=("le-swan",)):
    table = Table(*modules).put(0, "scrope", "k7", *by).put(1, "pole", "k5", "admiral")
    for ship in by:
        table.place(ship, "o11")
    return table.start().until("combats").do("blockade le-swan lynn").next_turn(1)


@pytest.mark.rule("K-37", "I-6", "I-7", "E-12")
def test_example_6_blockade():
    assert not lynn_blockaded().can("sail le-margaret")
    assert lynn_blockaded("ish-blockade").can("sail le-margaret")
    assert not lynn_blockaded("ish-blockade", by=("le-swan", "le-lucas")).can("sail le-margaret")


@pytest.mark.rule("K-37", "I-7")
def test_a_blockade_bars_the_way_in_until_one_of_its_ships_moves():
    def arriving(*modules):
        return lynn_blockaded(*modules, by=("le-swan", "le-lucas")).place("le-christopher", "o10")

    assert not arriving().do("sail le-christopher").can("to lynn")
    assert arriving("ish-blockade").do("sail le-christopher").can("to lynn")  # 400 with the ship inside
    assert arriving().next_turn(0).do("sail le-lucas", "to p10").next_turn(1).can("sail le-margaret")
    assert arriving().next_turn(0, "ev31").at("le-margaret") == "penzance"


@pytest.mark.rule("E-4")
def test_a_loaded_fleet_that_loses_a_ship_makes_port():
    table = (
        Table()
        .put(0, "percy", "n5")
        .put(0, "roos", "bristol", "town-bristol", "le-lucas")
        .place("le-lucas", "n5")
        .start("ev03")
    )
    assert (table.at("percy"), table.at("le-lucas")) == ("m6", None)


@pytest.mark.rule("K-81")
def test_a_noble_with_nowhere_to_go_cannot_be_picked():
    assert Table().conquer(1, "douglas").put(0, "roos", "e7").start().legal("move") == []
