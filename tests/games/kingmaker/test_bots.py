import pytest

import houserule as hr
from tests.games.kingmaker.positions import FREE_MOVE, WRIT, Table


def played(bots, seed):
    match = hr.new("kingmaker", len(bots), ["ishkibibble"], seed=seed)
    players = [hr.bot(name, seed=seed + seat) for seat, name in enumerate(bots)]
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, players[seat].choose(match, seat))
    return match


def choice(table):
    return hr.bot("greedy", seed=1).choose(table.match, table.mover)


def test_greedy_beats_three_random_seats():
    games = 12 if hr.COMPILED else 2
    wins = [
        played(["random"] * (seed % 4) + ["greedy"] + ["random"] * (3 - seed % 4), seed).winners == (seed % 4,)
        for seed in range(games)
    ]
    assert sum(wins) > games / 2


def test_greedy_seats_mostly_end_the_game_by_the_crown():
    games = 10 if hr.COMPILED else 1
    assert sum(played(["greedy"] * 4, seed).ending.id in ("last-heir", "beaufort") for seed in range(games)) > games / 2


def test_greedy_gathers_its_nobles_to_take_an_heir():
    table = (
        Table()
        .only("margaret", "richard")
        .put(0, "percy", "n11", "marshal")
        .put(0, "roos", "m15")
        .put(1, "stanley", "douglas")
        .start()
    )
    while table.mover == 0:
        table.do(choice(table))
    assert [table.view["combat"][key] for key in ("target", "attack")] == ["fotheringhay", 220]


def test_greedy_crowns_and_calls_parliament():
    table = (
        Table()
        .only("richard", "march")
        .put(0, "percy", "j18", "richard", "archbishop-york")
        .put(1, "roos", "j3")
        .start()
    )
    assert choice(table.until("coronation")) == "crown richard"
    table = Table().put(0, "percy", "j18", "henry").put(0, "neville", "j5").put(1, "roos", "j3")
    table = table.chancery("marshal", "chancellor").hand(0, WRIT).start()
    assert choice(table.do("play plantagenet-lancaster windsor").until("parliament")) == "parliament salisbury"


@pytest.mark.parametrize(
    ("terms", "answer"),
    [
        (["give marshal"], "accept"),
        (["give marshal", "ask free"], "accept"),
        (["ask free"], "decline"),
        (["give marshal", "ask henry"], "decline"),
    ],
)
def test_greedy_takes_a_good_bargain_and_no_bad_one(terms, answer):
    table = (
        Table("ish-trades")
        .put(0, "percy", "k7")
        .put(1, "roos", "k7", "henry")
        .hand(0, "marshal")
        .hand(1, FREE_MOVE)
        .start()
    )
    assert choice(table.do("offer p2", *terms, "send")) == answer


def test_search_foresees_that_a_march_wins_the_war():
    table = Table().only("henry", "clarence").put(0, "percy", "g14", "henry").put(1, "stanley", "douglas").start()
    search = hr.bot("search", seed=1, iterations=16)
    while table.match.to_act == (0,):
        table.do(search.choose(table.match, 0))
    assert table.match.winners == (0,)


def test_a_beginner_opens_no_offer_that_it_has_no_use_for():
    table = Table("ish-trades").put(0, "percy", "k7").put(1, "roos", "j3").put(2, "neville", "j5").start()
    assert any(move.startswith("offer") for move in table.match.legal(table.mover))
    choices = {hr.bot("easy", seed).choose(table.match, table.mover) for seed in range(200)}
    assert not any(move.startswith("offer") for move in choices)
