"""What every bot promises."""

import pytest

import houserule as hr
from houserule import bots
from houserule.engine import Manifest, Rng, Runner
from houserule.engine._core.state import snapshot
from houserule.games.azul import AzulModule

OURS = ["easy", "normal", "hard", "random", "greedy", "search"]


def test_the_bots_are_listed_with_the_lobbys_levels_first():
    listed = bots.available()
    assert list(listed)[:6] == OURS
    assert [name for name, info in listed.items() if info.lobby][:3] == ["easy", "normal", "hard"]
    assert not any(listed[name].lobby for name in OURS[3:])


@pytest.mark.parametrize("name", OURS)
@pytest.mark.parametrize("game", hr.games())
def test_a_bot_plays_legally_and_the_same_without_the_secrets(game, name):
    info = hr.games()[game]
    match = hr.new(game, info.players[-1], list(info.bundles)[:1], seed=5)
    filler = hr.bot("random", seed=5)
    for turn in range(120 if hr.COMPILED else 30):
        if match.over:
            break
        seat = match.to_act[-1]
        if turn % 10 == 9:
            before = snapshot(match.state)
            first, second = (hr.bot(name, seed=turn, iterations=8, seconds=1e6) for _ in range(2))
            move = first.choose(match, seat)
            assert move == second.choose(match.resample(seat, seed=turn), seat)
            assert snapshot(match.state) == before
            match.check(seat, move)
        match.play(seat, filler.choose(match, seat))


def test_bots_finish_a_bare_state():
    runner = Runner(hr.new("azul", 3).setup.rules)
    state = runner.start()
    moves = bots.play_out(runner, state, [hr.bot(name, seed=1) for name in ("random", "greedy", "random")], Rng(1))
    assert (state.over, state.winners) == (True, 0b010)
    assert moves > 50


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("gredy", {}, "the nearest is greedy"),
        (None, {}, "There is no bot None"),
        ("search", {"iterations": 0}, "whole number from 1"),
        ("search", {"iterations": 2.5}, "whole number from 1"),
        ("search", {"seconds": -1}, "above 0"),
        ("search", {"seconds": float("nan")}, "above 0"),
        ("hard", {"seconds": float("inf")}, "above 0"),
        ("search", {"seconds": "1"}, "above 0"),
        ("search", {"depth": 3}, "no option 'depth'"),
        ("random", {"seed": "x"}, "A seed is a whole number"),
    ],
)
def test_a_bad_bot_is_refused(name, options, message):
    with pytest.raises(hr.SetupError, match=message):
        hr.bot(name, **options)


@pytest.mark.parametrize("seat", [1, 7, hr.CHANCE, None, "0"])
def test_only_a_seat_that_is_asked_has_a_choice(seat):
    with pytest.raises(hr.IllegalMove, match="no move to choose"):
        hr.bot("greedy").choose(hr.new("azul", seed=1), seat)


def test_a_budget_is_read_from_a_name():
    assert bots.parse(" Greedy") == ("greedy", {})
    assert bots.parse("search:200") == ("search", {"iterations": 200})
    assert bots.parse("search:20ms") == ("search", {"seconds": 0.02})
    assert bots.parse("hard:1.5s") == ("hard", {"seconds": 1.5})
    with pytest.raises(hr.SetupError, match="200, 20ms or"):
        bots.parse("search:long")


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_a_fault_in_a_house_rule_names_it(registered, name):
    class Broken(AzulModule):
        def value(self, state, seat):
            raise KeyError("oops")

    registered(Manifest(id="broken", game="azul", title="Broken", summary="", make=Broken))
    with pytest.raises(hr.RuleError, match=r"broken.*oops"):
        hr.bot(name).choose(hr.new("azul", modules=["broken"], seed=1), 0)
