import pytest

from tests.games.kingmaker.positions import (
    FIVE_TO_FOUR,
    FREE_MOVE,
    PARLIAMENT,
    WEATHER,
    WRIT,
    Table,
)


@pytest.mark.rule("K-68", "I-9")
def test_which_cards_in_hand_can_be_traded():
    def givable(*modules):
        table = Table(*modules).hand(
            0, "roos", "earl-kent", "marshal", "bishop-durham", "scots-1", "le-rose", "town-bristol"
        )
        return [move[5:] for move in table.hand(0, WRIT, FREE_MOVE, PARLIAMENT).start().do("offer p2").legal("give")]

    assert givable() == ["bishop-durham", "scots-1", "le-rose", "town-bristol", WRIT]
    assert set(givable("ish-trades")) - set(givable()) == {"roos", "earl-kent", "marshal", FREE_MOVE, PARLIAMENT}


@pytest.mark.rule("K-68", "K-77")
def test_awards_and_heirs_pass_between_seats_in_one_square():
    table = Table().put(0, "percy", "alnwick", "edward", "marshal").put(0, "grey", "k7", "scots-2")
    table.put(1, "roos", "j3", "scots-1").put(1, "pole", "j3").start().do("offer p2")
    assert table.legal("give") == ["give edward"]
    table.do("give edward", "ask scots-1", "send", "accept", "assign edward pole")
    assert (table.at("edward"), table.seat_of("edward"), table.piece("percy")["awards"]) == (
        "j3",
        1,
        ["marshal", "scots-1"],
    )


@pytest.mark.rule("K-69", "I-10")
@pytest.mark.parametrize(("modules", "attack"), [((), 100), (("ish-trades",), 140)])
def test_what_a_trade_brings_counts_at_once_only_with_the_module(modules, attack):
    table = Table(*modules).put(0, "percy", "n13").put(1, "roos", "n13", "scots-2").hand(1, "scots-1").start()
    table.do("offer p2", "ask mercenary", "ask scots-2", "send", "accept", "pay scots-1", "play scots-1 percy")
    assert table.attack("battle p2", "percy").view["combat"]["attack"] == attack
    assert table.do("withdraw").next_turn(0).attack("battle p2", "percy").view["combat"]["attack"] == 140


@pytest.mark.rule("K-69", "I-10", "K-81")
@pytest.mark.parametrize("modules", [(), ("ish-trades",)])
def test_an_award_moved_within_a_seat_waits_a_turn_and_moves_once(modules):
    table = (
        Table(*modules)
        .put(0, "percy", "m6")
        .put(0, "roos", "m6", "scots-1", "le-lucas", "archbishop-york")
        .put(1, "grey", "m6")
        .start()
    )
    table.do("transfer scots-1 percy", "transfer le-lucas percy", "transfer archbishop-york percy")
    assert (table.legal("transfer"), table.legal("sail"), table.do("move percy").can("to york")) == ([], [], False)
    table.match.undo(0)
    assert table.attack("battle p2", "percy").view["combat"]["attack"] == 100


@pytest.mark.rule("K-77")
def test_only_the_two_parties_see_a_trade():
    table = Table(players=3).hand(0, "scots-1").hand(1, WRIT).start().do("offer p2", "give scots-1", "ask writ")
    assert table.match.view(1)["offer"] is None
    assert [item["id"] for item in table.do("send").match.view(1)["offer"]["give"]] == ["scots-1"]
    table.do("accept", f"pay {WRIT}")
    assert (table.cards(0), table.cards(1)) == ([WRIT], ["scots-1"])
    assert not any(
        secret in str(table.match.view(2)) + str(table.match.log(2)) for secret in ("scots", "Scots", "Writ", WRIT)
    )


def allies(*modules):
    return Table(*modules, players=3).put(0, "percy", "n13").put(1, "neville", "n13").ally(0, 1)


@pytest.mark.rule("K-70", "K-78", "I-17", "I-18")
def test_a_round_of_peace_follows_an_alliance_only_in_the_base_game():
    table = Table().put(0, "percy", "n13").put(1, "neville", "n13").start().do("ally p2", "accept")
    assert table.view["factions"][1]["allies"] == [0]
    assert table.do("break p2", "done").step == "crown-draw"
    assert table.next_turn(1).do("done").step == "crown-draw"
    assert table.next_turn(0).until("combats").view["round"] == 2
    assert allies("ish-alliances").start().do("break p2", "done").can("attack percy")


@pytest.mark.rule("K-71", "I-19")
def test_a_lent_noble_moves_and_fights_with_his_commander_and_not_twice():
    assert allies("ish-alliances").start().legal("lend") == []
    table = allies().put(2, "roos", "n14", "scots-1").start().do("lend percy neville")
    assert table.legal("move") == table.legal("recall") == []
    table.next_turn(1).do("move neville", "with percy", "to n14").fight("battle p3", FIVE_TO_FOUR, "neville", "percy")
    assert (table.mover, table.legal()) == (1, ["assign scots-1 neville", "assign scots-1 percy"])
    assert table.do("assign scots-1 neville", "release roos").next_turn(0).do("recall percy").can("move percy")
    moved = allies().start().do("move percy", "to n14").next_turn(1).do("move neville", "to n14")
    moved.match.play(0, "floor")
    moved.do("lend percy neville", "pass")
    assert moved.legal("move") == []
    assert moved.do("break p1").piece("percy")["commander"] is None


def roos_attacked(*modules):
    table = allies("ish-alliances", *modules).put(2, "roos", "n13", "scots-1", "margaret").start().until("combats")
    return table.do("attack percy", "battle p3", "pass")


def roos_captured(*modules):
    return roos_attacked(*modules).do("join neville", "pass", "pass", "fight", f"draw event {FIVE_TO_FOUR}")


@pytest.mark.rule("I-20", "K-78")
def test_allies_choose_who_joins():
    table = roos_attacked()
    assert (table.mover, table.can("break p1")) == (1, True)
    assert (table.do("join neville").view["combat"]["attack"], table.can("break p1")) == (150, False)
    base = allies().put(2, "roos", "n13").start().until("combats").do("attack percy", "battle p3", "pass")
    assert base.step == "commit"
    torn = (
        allies("ish-alliances")
        .ally(1, 2)
        .put(2, "roos", "n13")
        .start()
        .until("combats")
        .do("attack percy", "battle p3", "pass")
    )
    assert torn.step == "commit"
    relief = (
        allies("ish-alliances")
        .put(2, "roos", "n13")
        .start(seat=2)
        .until("combats")
        .do("attack roos", "battle p2", "pass")
    )
    assert relief.do("join percy").view["combat"]["defence"] == 150


@pytest.mark.rule("I-21", "K-80")
def test_the_first_unanimous_division_stands():
    table = roos_captured().do("share roos p1", "share scots-1 p1", "share margaret p1", "decline")
    assert table.mover == 1
    table.do("share roos p2", "share scots-1 p1", "share margaret p2", "accept")
    assert (table.piece("margaret")["escort"], table.piece("percy")["awards"]) == ("neville", ["scots-1"])
    assert (table.mover, table.can("execute roos")) == (1, True)


@pytest.mark.rule("I-22")
def test_example_9_spoils_that_are_not_agreed_on_are_lost():
    table = roos_captured()
    for seat in ("p1", "p2"):
        table.do(*(f"share {item} {seat}" for item in ("roos", "scots-1", "margaret")), "decline")
    assert (table.pile("roos"), table.pile("scots-1"), table.at("margaret"), table.step) == (
        "under",
        "under",
        None,
        "crown-draw",
    )


@pytest.mark.rule("I-23")
def test_a_joined_attack_is_the_nobles_one_attack_of_the_round():
    table = roos_attacked().do("join neville", "pass", "pass", "fight", f"draw event {WEATHER}")
    assert table.next_turn(1).do("done").step == "crown-draw"
    assert table.next_turn(1).until("combats").can("attack neville")


@pytest.mark.rule("I-23")
def test_a_ship_given_to_an_ally_does_not_sail_twice_in_a_round():
    table = Table("ishkibibble").put(0, "percy", "n13", "le-lucas").put(1, "neville", "n13").ally(0, 1).start()
    table.do("sail le-lucas", "to n5", "offer p2", "give le-lucas", "send", "accept").next_turn(1)
    assert (table.seat_of("le-lucas"), table.legal("sail")) == (1, [])


def test_an_onlookers_resample_does_not_tell_whether_a_card_is_on_offer():
    def sent(*terms):
        return Table(players=3).hand(0, WRIT, "scots-1").start().do("offer p2", *terms, "send").match

    with_cards, without = sent(f"give {WRIT}", "give scots-1"), sent("ask writ")
    for seed in range(20):
        assert list(with_cards.resample(2, seed).state.cells) == list(without.resample(2, seed).state.cells)
