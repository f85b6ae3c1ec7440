import pytest

from tests.games.kingmaker.positions import (
    FOUR_TO_ONE,
    WRIT,
    Table,
)


def dealt(*hands):
    table = Table(cards_dealt=14)
    return table.do(*(f"draw crown {card}" for hand in hands for card in hand.split()))


TOWNS = "town-bristol town-coventry town-ipswich town-lancaster town-leicester"
TROOPS = "scots-1 scots-2 saxons-1 saxons-2 flemings-1"


def mustered(table):
    while table.step == "muster":
        table.do(table.legal()[0])
    return table


@pytest.mark.rule("K-1")
def test_the_heirs_start_free_and_henry_is_crowned():
    heirs = Table().view["heirs"]
    assert [heir["at"] for heir in heirs.values()] == [
        "london",
        "fotheringhay",
        "coventry",
        "york",
        "harlech",
        "cardigan",
        "calais",
    ]
    assert [name for name, heir in heirs.items() if heir["crowned"] or heir["seat"] is not None] == ["henry"]


@pytest.mark.rule("K-2")
@pytest.mark.parametrize(("players", "cards"), [(2, 18), (3, 12), (4, 9), (5, 7), (6, 6), (7, 5)])
def test_the_deal(players, cards):
    table = Table(players=players)
    while table.step == "deal":
        table.do(table.legal()[0])
    assert [faction["crown_cards"] for faction in table.view["factions"]] == [cards] * players


@pytest.mark.rule("K-3")
def test_a_seat_without_a_noble_draws_until_it_finds_one():
    table = dealt(f"percy marshal {TOWNS}", f"le-rose le-swan {TROOPS}").do("draw crown admiral", "draw crown roos")
    assert (table.pile("roos"), table.pile("admiral"), table.step) == (1, "deck", "muster")
    assert ["Admiral" in str(table.match.log(seat)) for seat in (0, 1)] == [False, True]


@pytest.mark.rule("K-4", "K-5", "K-6")
def test_nobles_then_titles_then_offices_then_the_rest():
    table = dealt("percy scrope earl-kent earl-essex marshal le-swan scots-1", f"roos admiral {TOWNS}")
    assert table.legal() == ["play percy alnwick", "play percy cockermouth", "play scrope masham"]
    table.do("play percy alnwick", "play scrope masham")
    assert table.legal() == ["play earl-essex scrope", "play earl-kent scrope"]
    table.do("play earl-kent scrope")
    assert table.legal() == ["play marshal percy", "play marshal scrope"]
    mustered(table)
    assert [table.pile(card) for card in ("earl-essex", "admiral")] == ["chancery", "chancery"]
    assert (table.at("percy"), table.at("le-swan"), table.piece("percy")["strength"]) == ("alnwick", "berwick", 220)


@pytest.mark.rule("K-7")
@pytest.mark.parametrize(
    ("first", "second", "starter"),
    [
        ("percy archbishop-canterbury", "talbot chancellor", 1),
        ("percy bishop-durham", "talbot archbishop-york", 1),
        ("percy marshal", "talbot le-swan", 0),
        ("percy le-rose", "scrope le-swan", 0),
        ("roos le-rose", "scrope le-swan", 1),
        ("percy le-rose", "grey le-swan", 0),
    ],
)
def test_who_starts(first, second, starter):
    assert mustered(dealt(f"{first} {TOWNS}", f"{second} {TROOPS}")).view["actor"] == starter


@pytest.mark.rule("K-8", "K-9")
def test_the_phases_of_a_turn():
    table = Table().put(0, "percy", "canterbury", "archbishop-canterbury", "henry", "richard").put(1, "roos", "p17")
    table.hand(0, WRIT).start()
    steps = []
    while table.step != "event":
        steps.append(table.step)
        table.do("draw crown scots-1" if table.step == "crown-draw" else "done")
    assert steps == ["movement", "combats", "parliament", "coronation", "crown-draw", "end-turn"]
    assert (table.view["actor"], table.pile("scots-1")) == (1, 0)
    assert "scots-1" not in str(table.match.view(1)) + str(table.match.log(1))


@pytest.mark.rule("K-11")
def test_a_seat_without_nobles_goes_on_and_can_come_back():
    table = Table().put(1, "roos", "k7").start().do("done", "draw crown scrope", "play scrope masham")
    assert table.seat_of("scrope") == 0


@pytest.mark.rule("K-10")
def test_no_troops_reach_a_noble_at_sea_or_under_siege():
    table = Table().put(0, "roos", "n5", "le-lucas").place("le-lucas", "n5").put(0, "scrope", "masham")
    table.put(1, "percy", "k7", "marshal").besiege(1, "masham").hand(0, "scots-1", "town-bristol").start()
    assert table.legal("play") == ["play town-bristol roos", "play town-bristol scrope"]


@pytest.mark.rule("K-12", "K-13")
def test_a_siege_outweighs_the_card_and_open_towns_have_no_owner():
    table = Table().put(0, "percy", "k13", "marshal").put(1, "roos", "hereford", "town-coventry").start()
    assert (table.lord("coventry"), table.lord("alnwick"), table.lord("london")) == (1, 0, None)
    table.do("move percy")
    assert [table.can(f"to {place}") for place in ("harlech", "coventry", "hereford", "warwick")] == [
        True,
        False,
        False,
        False,
    ]
    table.match.undo(0)
    assert table.fight("siege coventry", FOUR_TO_ONE, "percy").lord("coventry") == 0
    assert Table().put(0, "percy", "h13").start().do("move percy", "to hereford").lord("hereford") is None


@pytest.mark.rule("K-14", "K-15")
def test_capacity_counts_troops_but_no_bonus():
    table = Table().put(0, "percy", "j3", "warden-marches", "bishop-durham").put(0, "neville", "j3", "marshal")
    table.put(0, "scrope", "j3").put(1, "roos", "j3").start().do("move percy", "with neville")
    assert table.can("to alnwick")
    assert not table.do("with scrope").can("to alnwick")
    assert table.do("to j2").attack("siege chillingham", "percy").view["combat"]["attack"] == 150 + 100 + 30


@pytest.mark.rule("E-2")
def test_nobles_step_out_of_a_place_that_turns_unfriendly():
    table = Table().put(0, "percy", "masham", "henry").put(1, "scrope", "k5").ally(0, 1).start().do("break p2")
    assert (table.at("percy"), table.at("henry")) == ("k7", "k7")


@pytest.mark.rule("E-3")
def test_where_a_noble_enters_when_his_castle_is_lost_or_full():
    lost = Table().conquer(1, "masham").put(0, "roos", "q12").hand(0, "scrope").start()
    assert lost.legal("play") == ["play scrope helmsley"]
    nowhere = (
        Table().conquer(1, "masham").put(1, "roos", "hereford").put(1, "grey", "cardigan").put(1, "pole", "kingston")
    )
    assert nowhere.hand(0, "scrope").start().legal("play") == ["play scrope k7"]
    full = Table().conquer(0, "masham").put(0, "percy", "masham", "marshal").put(0, "neville", "masham", "steward")
    assert full.hand(0, "scrope").start().legal("play") == ["play scrope masham"]


def last_heir(heir, *others):
    return Table().only(heir, *others).crown(heir).put(0, "percy", "k7", heir, *others)


@pytest.mark.rule("K-72", "K-55", "E-1")
def test_the_last_crowned_heir_wins_at_once():
    table = last_heir("henry", "richard").start()
    assert not table.match.over
    assert (table.do("execute richard").match.winners, table.match.ending.id) == ((0,), "last-heir")
    assert not Table().only("march").put(0, "percy", "k7", "march").start().match.over


@pytest.mark.rule("K-72", "E-1")
@pytest.mark.parametrize("modules", [(), ("ish-loyalty",)])
def test_example_11_a_yorkist_wins_once_beaufort_is_off_the_board(modules):
    table = Table(*modules).only("march").crown("march").put(0, "percy", "k7", "march")
    table.put(1, "beaufort", "bristol", "town-bristol").start()
    assert not table.match.over
    table.next_turn(1, "ev03").do(*["roll 1 1"] * len(modules))
    assert (table.match.winners, table.pile("beaufort")) == ((0,), 1 if modules else "under")
    assert last_heir("march").put(0, "beaufort", "k7").start().match.winners == (0,)


@pytest.mark.rule("K-82", "K-83")
def test_example_12_votes_decide_at_the_round_limit():
    table = Table(max_rounds=1).put(0, "neville", "k7", "archbishop-canterbury", "henry")
    match = table.put(1, "percy", "k5", "constable-tower", "richard").start().until(None).match
    assert (match.ending.id, match.scores, match.winners) == ("round-limit", (57, 32), (0,))
    assert [votes for _, votes in match.breakdown(0)] == [14, 3, 20, 20]


@pytest.mark.rule("K-82", "K-83")
def test_without_any_claimant_the_chancellor_has_the_kings_votes():
    match = (
        Table()
        .only("march")
        .put(0, "percy", "k7", "march")
        .put(1, "pole", "k5", "chancellor")
        .start()
        .do("execute march")
        .match
    )
    assert (match.ending.id, match.scores, match.winners) == ("no-heirs", (5, 23), (1,))


@pytest.mark.rule("K-84")
@pytest.mark.parametrize(
    ("extra", "starter", "winner"), [("edward", 0, 0), ("scots-1", 0, 0), ("le-swan", 0, 1), ("le-swan", 1, 0)]
)
def test_ties_go_to_heirs_then_troops_then_the_later_seat(extra, starter, winner):
    table = Table(max_rounds=1).put(0, "scrope", "k7", extra).put(1, "audley", "k5", *["scots-2"] * (extra == "edward"))
    assert table.start(seat=starter).until(None).match.winners == (winner,)
