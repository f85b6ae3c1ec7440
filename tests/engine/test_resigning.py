"""Resignations, names in records, and undo across other seats' replies."""

import pickle
import random

import pytest

import houserule as hr
from houserule.engine._record_text import read_names


def play_on(match, moves=10**6, seed=0):
    rng = random.Random(seed)
    while not match.over and (moves := moves - 1) >= 0:
        match.play(match.to_act[0], rng.choice(match.legal(match.to_act[0])))
    return match


@pytest.mark.parametrize("game", ["azul", "rattus", "goths", "kings-will", "kingmaker"])
def test_the_last_side_left_wins_in_the_match_and_in_its_record(game):
    match = play_on(hr.new(game, seed=1), 12)
    assert match.record().startswith("houserule 1\n")
    for team in match.teams[:-1]:
        for seat in team:
            assert not match.over
            match.resign(seat)
    assert match.record().startswith("houserule 2\n")
    for each in (match, hr.load(match.record()), pickle.loads(pickle.dumps(match))):
        assert (each.over, each.to_act, each.winners, each.ending.id) == (True, (), match.teams[-1], "resignation")
        assert each.log()[-2] == "The game ended by resignation."
        assert each.view(0)["winners"] == list(match.teams[-1])
        assert each.svg(0)
        assert each.describe()
    with pytest.raises(hr.IllegalMove, match="over"):
        match.resign(match.teams[-1][0])


def test_a_seat_that_resigned_plays_on_and_cannot_win():
    played_out = play_on(hr.new("rattus", 3, seed=2))
    (best,) = played_out.winners
    match = hr.new("rattus", 3, seed=2)
    match.resign(best)
    with pytest.raises(hr.IllegalMove, match="has resigned"):
        match.resign(best)
    assert match.resample(0).resigned == (best,)
    play_on(match)
    assert match.scores == played_out.scores
    assert match.scores[match.winners[0]] == sorted(match.scores)[1]
    assert best not in match.winners
    assert hr.load(match.record()).winners == match.winners
    assert match.pen().name(match.winners[0]) in match.log()[-1]


def test_a_seat_that_rejoins_can_win():
    played_out = play_on(hr.new("rattus", 3, seed=2))
    match = hr.new("rattus", 3, seed=2)
    with pytest.raises(hr.IllegalMove, match="not resigned"):
        match.rejoin(0)
    match.resign(*played_out.winners)
    match.rejoin(*played_out.winners)
    assert hr.load(play_on(match).record()).winners == played_out.winners


def test_resigning_is_no_move_and_is_not_taken_back():
    match = hr.new("azul", 3, seed=1)
    with pytest.raises(hr.IllegalMove):
        match.play(0, "resign")
    match.resign(0)
    assert not match.can_undo(0)


def test_names_are_kept_as_comments():
    match = play_on(hr.new("azul", 3, seed=1), 3)
    record = match.record(names=["Ann #1", "", "Bo\np1 resign\u2028"])
    assert read_names(record) == read_names(record.encode("utf-16")) == {0: "Ann #1", 2: "Bo p1 resign"}
    assert record.startswith("houserule 1\n")
    assert hr.load(record).record() == match.record()


def test_undo_goes_back_across_the_named_seats_replies():
    match = hr.new("azul", 3, seed=1)
    me, records = match.to_act[0], []
    others = {0, 1, 2} - {me}
    for _ in range(2):
        records.append((match.record(), match.log(me)))
        play_on(match, 3)
    assert not match.can_undo(me)
    assert not match.can_undo(me, across=[min(others)])
    for before in reversed(records):
        match.undo(me, across=others)
        assert (match.record(), match.log(me)) == before
    assert not match.can_undo(me, across=others)


def test_undo_never_goes_back_across_chance():
    match = hr.new("azul", 2, seed=1)
    while play_on(match, 1).history()[-1][0] != hr.CHANCE:
        pass
    with pytest.raises(hr.IllegalMove, match="chance"):
        match.undo(0, across=[1, hr.CHANCE])
