import pytest

from houserule.games.kingmaker import cells, numbers
from tests.games.kingmaker.positions import (
    FREE_MOVE,
    PARLIAMENT,
    SECOND_WRIT,
    STORMS,
    WRIT,
    Table,
)


@pytest.mark.rule("K-16")
def test_an_empty_event_deck_is_made_anew_from_the_discards():
    table = Table().put(0, "percy", "k7").put(1, "roos", "k5").hand(1, WRIT)
    table.state[cells.EVENT_DECK] = 1 << 16
    for card in table.state.rules.kept.listed(table.state, numbers.DECK):
        table.state.rules.kept.move(table.state, card, numbers.DISCARDS)
    assert table.start("ev17").view["piles"] | {"crown": 0} == {
        "crown": 0,
        "under": 0,
        "chancery": 0,
        "drawn": 0,
        "events": 89,
        "discards": 0,
    }


@pytest.mark.rule("K-17", "I-29", "K-51")
@pytest.mark.parametrize("modules", [(), ("ish-nobles-killed",)])
def test_the_plague_kills_all_inside_without_a_roll(modules):
    table = (
        Table(*modules)
        .put(0, "scrope", "london", "earl-kent", "constable-tower", "scots-1")
        .put(1, "roos", "n16")
        .start("ev01")
    )
    assert (table.at("scrope"), table.at("henry"), table.at("roos"), table.step) == (None, None, "n16", "movement")
    assert [table.pile(card) for card in ("earl-kent", "constable-tower", "scots-1", "scrope")] == ["chancery"] * 2 + [
        "under"
    ] * 2


@pytest.mark.rule("K-18")
def test_storms_drive_fleets_to_the_nearest_port():
    table = (
        Table()
        .put(0, "roos", "n5", "le-lucas")
        .place("le-lucas", "n5")
        .put(1, "grey", "k7", "le-rose")
        .place("le-rose", "q18")
    )
    table.start(STORMS)
    assert (table.at("le-lucas"), table.at("roos")) == ("whitby", "m6")
    assert (table.mover, table.legal()) == (1, [f"harbour le-rose {port}" for port in ("calais", "dover", "rye")])
    assert table.do("harbour le-rose rye").at("le-rose") == "rye"


@pytest.mark.rule("K-19", "K-23", "E-9")
def test_calls_send_nobles_inside_if_they_may_and_cost_no_move():
    table = (
        Table()
        .put(0, "pole", "k7", "warden-marches")
        .put(0, "percy", "k7")
        .put(1, "grey", "k7")
        .conquer(0, "chillingham")
    )
    table.start("ev19")
    assert [table.at(noble) for noble in ("pole", "percy", "grey")] == ["berwick", "alnwick", "j2"]
    assert table.can("move percy")


@pytest.mark.rule("K-19")
def test_a_noble_called_twice_chooses():
    table = Table().put(0, "percy", "k7", "warden-marches").start("ev19")
    assert table.legal() == ["answer berwick", "answer alnwick"]
    assert (table.do("answer alnwick").at("percy"), table.step) == ("alnwick", "movement")


@pytest.mark.rule("K-20")
def test_who_ignores_a_call():
    table = Table().put(0, "pole", "e7", "warden-marches").put(0, "percy", "n5", "le-lucas").place("le-lucas", "n5")
    table.put(0, "grey", "rockingham").put(1, "neville", "l13", "marshal").besiege(1, "rockingham").start("ev19")
    assert [table.at(noble) for noble in ("pole", "percy", "grey")] == ["e7", "n5", "rockingham"]


@pytest.mark.rule("K-20", "E-4")
def test_a_called_ship_takes_its_loaded_fleet_along_and_nobody_rolls():
    table = Table("ish-nobles-killed").put(0, "percy", "n5", "admiral", "le-lucas")
    table.place("le-lucas", "n5").place("le-margaret", "n5").start("ev31")
    assert [table.at(each) for each in ("percy", "le-lucas", "le-margaret", "le-christopher")] == ["b21"] + [
        "penzance"
    ] * 3
    assert table.step == "movement"


@pytest.mark.rule("K-21", "E-9")
def test_an_embassy_sends_a_sole_king():
    assert Table().start("ev48").at("henry") == "p18"
    assert Table().crown("richard").start("ev48").at("henry") == "london"
    table = (
        Table()
        .put(1, "percy", "k7", "henry")
        .put(1, "roos", "k7")
        .put(1, "grey", "k7")
        .start("ev48")
        .do("with roos", "done")
    )
    assert [table.at(each) for each in ("henry", "percy", "roos", "grey")] == ["p18", "p18", "p18", "k7"]


@pytest.mark.rule("K-21", "K-54")
def test_the_kings_escort_may_stay_at_home():
    table = Table().put(1, "percy", "k7", "henry").put(1, "roos", "k7").start("ev48").do("with roos", "leave henry")
    assert (table.at("percy"), table.at("henry"), table.piece("henry")["escort"]) == ("k7", "p18", "roos")


@pytest.mark.rule("K-22")
def test_which_cards_are_kept():
    assert Table().start(WRIT).cards(0) == [WRIT]
    assert Table().start(FREE_MOVE).cards(0) == [FREE_MOVE]
    assert Table().put(1, "pole", "k7", "chancellor").start(PARLIAMENT).cards(0) == []
    table = Table().put(0, "pole", "bristol", "chancellor", "town-bristol").hand(0, WRIT).start(PARLIAMENT)
    assert table.cards(0) == [WRIT, PARLIAMENT]
    assert WRIT in table.next_turn(1, "ev03").cards(0)
    assert PARLIAMENT not in table.cards(0)


def marshal_called(*modules):
    table = Table(*modules).put(0, "pole", "k7", "marshal").put(0, "neville", "k7").put(0, "mowbray", "k5")
    return table.put(1, "percy", "j3").hand(0, WRIT).hand(1, SECOND_WRIT).start("ev36")


@pytest.mark.rule("K-24", "K-25", "K-26", "K-74")
def test_example_5_one_writ_sends_two_nobles_and_another_replaces_them():
    table = marshal_called()
    assert table.legal("commission") == ["commission mowbray", "commission neville"]
    assert table.do("commission neville").legal() == ["with mowbray"]
    table.do("with mowbray", "done")
    passed = table.match.copy()
    passed.play(1, "pass")
    assert [passed.view()["nobles"][noble]["at"] for noble in ("pole", "neville", "mowbray")] == ["k7", "n16", "n16"]
    table.do("commission percy", "done")
    assert [table.at(noble) for noble in ("pole", "neville", "percy")] == ["k7", "k7", "n16"]
    assert table.cards(0) == table.cards(1) == []


@pytest.mark.rule("I-1", "I-11", "I-12", "I-15", "I-16")
def test_example_5_with_the_module_only_one_noble_goes_and_he_may_be_a_rivals():
    table = marshal_called("ish-commission")
    assert table.legal("commission") == ["commission percy"]
    table.do("commission percy")
    assert (table.at("percy"), table.at("pole"), table.step, table.cards(1)) == ("n16", "k7", "movement", [SECOND_WRIT])


@pytest.mark.rule("K-25", "I-13", "I-16")
def test_example_5_a_bishops_substitute():
    def called(*modules):
        table = Table(*modules).put(0, "talbot", "k7", "archbishop-canterbury").put(0, "pole", "k7")
        return table.put(0, "audley", "k7", "bishop-lincoln").hand(0, WRIT).start("ev36")

    assert called().do("commission pole").can("done")
    assert not called().do("commission audley").can("done")
    assert called("ish-commission").legal("commission") == ["commission audley"]


@pytest.mark.rule("K-26", "I-14", "I-16")
def test_who_can_be_commissioned():
    def called(*modules, ship=()):
        table = Table(*modules).put(0, "grey", "k7").put(0, "percy", "k7").put(0, "stanley", "douglas", *ship)
        return table.put(0, "roos", "n5", "le-lucas").place("le-lucas", "n5").hand(0, WRIT).start("ev19").do("pass")

    assert called().legal("commission") == called("ish-commission").legal("commission") == []
    assert called(ship=["le-rose"]).legal("commission") == []
    table = called("ish-commission", ship=["le-rose"]).do("commission stanley")
    assert (table.at("stanley"), table.at("le-rose")) == ("chillingham", "whitby")


@pytest.mark.rule("K-74", "K-76")
def test_a_window_opens_for_any_event_card_and_a_standing_order_can_pass_it():
    def asked(card):
        table = (
            Table().put(1, "grey", "k7").put(1, "percy", "n5", "le-lucas").place("le-lucas", "n5").put(1, "roos", "k7")
        )
        return table.hand(1, card).start("ev19")

    writ, bluff = asked(WRIT), asked(FREE_MOVE)
    assert writ.match.view(0) == bluff.match.view(0)
    assert (writ.mover, writ.legal("commission"), bluff.mover, bluff.legal("commission")) == (
        1,
        ["commission roos"],
        1,
        [],
    )
    assert (bluff.match.asked(1).decline, bluff.match.asked(1).window in bluff.match.windows()) == ("pass", True)


@pytest.mark.rule("K-73")
def test_the_floor_does_not_betray_a_rivals_half_made_commission():
    table = marshal_called().do("commission neville", "with mowbray", "done")
    before = table.match.interjections(0)
    assert table.do("commission percy").match.interjections(0) == before == ["floor"]
