"""`analyse`, on positions whose chances are known."""

import pytest

import houserule as hr
from houserule.engine import Runner
from tests.bots import toys


def test_the_chances_are_the_true_odds(registered):
    registered(toys.game(toys.Odds))
    found = hr.analyse(hr.new("toy"), 0, iterations=3000, seed=1)
    assert found[0].move == "pick 2"
    truth = {"pick 0": 0.45, "pick 1": 0.3, "pick 2": 0.6, "pick 3": 0.5}
    assert {each.move: each.chance for each in found} == pytest.approx(truth, abs=0.1)
    assert found[0].chance == pytest.approx(0.6, abs=0.06)


def test_a_sure_win_and_a_sure_loss_read_as_such(registered):
    registered(toys.game(toys.Split))
    match = hr.new("toy")
    match.play(0, "pick 1")
    best, *others = hr.analyse(match, 0, iterations=200, seed=1)
    assert (best.move, best.chance) == ("pick 2", 1)
    assert max(each.chance for each in others) < 0.01


@pytest.mark.parametrize("game", hr.games())
def test_it_lists_every_move_best_first_from_what_the_seat_knows(game):
    match, filler = hr.new(game, hr.games()[game].players[-1], seed=2), hr.bot("greedy", 2)
    for _ in range(12):
        match.play(match.to_act[0], filler.choose(match, match.to_act[0]))
    seat, budget = match.to_act[0], {"iterations": 20 if hr.COMPILED else 2, "seed": 1}
    found = hr.analyse(match, seat, **budget)
    assert {each.move for each in found} == set(match.legal(seat)) - {"cancel"}
    chances = [each.chance for each in found]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= chances[0] <= 1
    assert sum(each.share for each in found) == pytest.approx(1)
    assert found == hr.analyse(match.resample(seat, seed=3), seat, **budget)
    worst = found[-1].move
    assert [(each.move, each.share) for each in hr.analyse(match, seat, **budget, among=[worst])] == [(worst, 1)]
    glance = hr.bots.chances(Runner(match.setup.rules), match.state)
    assert sum(glance[team[0]] for team in match.teams) == pytest.approx(1)


def test_it_refuses_a_seat_that_is_not_asked_and_a_move_that_is_not_legal():
    with pytest.raises(hr.IllegalMove, match="no move to choose"):
        hr.analyse(hr.new("azul", seed=1), 1)
    with pytest.raises(hr.IllegalMove):
        hr.analyse(hr.new("azul", seed=1), 0, among=["fly"])
