import copy
import json
import os
import pickle
import random
import subprocess
import sys
import tracemalloc

import pytest

import houserule as hr
from tests.engine.toys import toy


def played(match, moves=10**6, seed=0):
    choose = random.Random(seed).choice
    while moves and not match.over:
        match.play(match.to_act[0], choose(match.legal(match.to_act[0])))
        moves -= 1
    return match


@pytest.fixture
def cards(registered):
    """The toy, after the deal of ace and king."""
    registered(toy())
    match = hr.new("toy", 2, chance="manual")
    match.play(hr.CHANCE, "deal ace")
    match.play(hr.CHANCE, "deal king")
    return match


def test_games_lists_what_each_offers():
    azul = hr.games()["azul"]
    assert (azul.title, azul.players) == ("Azul", (2, 3, 4))
    assert azul.bundles["special-factories"].modules == ("walled-display", "splitting-display", "double-score")
    assert {"row-bonus", "double-score.first"} <= set(azul.settings)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "azull"}, "nearest is azul"),
        ({"game": None}, "no game None"),
        ({"players": 5}, "nearest to 5 is 4"),
        ({"players": True}, "is for 2, 3, 4 players"),
        ({"modules": ["special-factory"]}, "nearest is special-factories"),
        ({"modules": 3}, "list of ids"),
        ({"settings": {"row-bonus": 51}}, "nearest to 51 is 50"),
        ({"settings": {"row-bonus": 10**5000}}, "from 0 to 50"),
        ({"settings": {"row-bonus": 2.5}}, "whole numbers"),
        ({"settings": {"row-bonus": True}}, "whole numbers"),
        ({"settings": {"rowbonus": 1}}, "nearest is row-bonus"),
        ({"settings": {"floor-penalties": [1, 2]}}, "takes 7 numbers"),
        ({"settings": {"double-score.first": "opener"}}, "switched off"),
        ({"modules": ["double-score"], "settings": {"double-score.first": "open"}}, "is opener"),
        ({"seed": "seven"}, "whole number"),
        ({"chance": "dice"}, "auto, manual or system"),
    ],
)
def test_a_bad_setup_names_the_reason_and_the_nearest_choice(arguments, message):
    with pytest.raises(hr.SetupError, match=message):
        hr.new(**{"game": "azul", "players": 2} | arguments)


@pytest.mark.parametrize("seed", [0, -1, 2**64, -(10**5000)], ids=["0", "-1", "2**64", "huge"])
def test_any_integer_is_a_seed(seed):
    assert (
        hr.new("azul", seed=seed).record()
        == hr.new("azul", seed=seed).record()
        != hr.new("azul", seed=seed + 1).record()
    )


def test_the_order_of_modules_changes_nothing():
    one = hr.new("azul", 3, ["grey-wall", "special-factories"], seed=1)
    other = hr.new("azul", 3, ["double-score", "splitting-display", "grey-wall", "walled-display"], seed=1)
    assert played(one).record() == played(other).record()


def test_a_module_with_its_own_chance_leaves_the_deal_alone():
    assert (
        hr.new("azul", 2, ["walled-display"], seed=4).view()["displays"] == hr.new("azul", 2, seed=4).view()["displays"]
    )


def test_system_chance_ignores_the_seed():
    assert hr.new("azul", seed=1, chance="system").record() != hr.new("azul", seed=1, chance="system").record()


@pytest.mark.parametrize(
    ("seat", "move", "message"),
    [
        (1, "take f1 blue 2", "not p2's turn"),
        (hr.CHANCE, "draw blue", "waits for p1"),
        (2, "take f1 blue 2", "no seat 2"),
        ("0", "take f1 blue 2", "no seat"),
        (0, "take centre blue 2", "no blue tile on the centre"),
        (0, "take f9 blue 2", "no blue tile on display 9"),
        (0, "dance", "not a move.*For example: 'take"),
        (0, "draw blue", "not allowed now"),
        (0, None, "line of text"),
        (0, "take " * 1000, "short line"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_illegal_move_says_why_and_changes_nothing(seat, move, message):
    match = hr.new("azul", seed=1)
    before = match.record(), match.view(0), match.log(0)
    with pytest.raises(hr.IllegalMove, match=message):
        match.play(seat, move)
    assert (match.record(), match.view(0), match.log(0)) == before


def test_nobody_moves_after_the_end():
    match = played(hr.new("azul", seed=1))
    assert (match.to_act, match.legal(0), match.chances()) == ((), [], [])
    with pytest.raises(hr.IllegalMove, match="over"):
        match.play(0, "take f1 blue 2")


@pytest.mark.parametrize(
    "duplicate", [hr.Match.copy, copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))]
)
def test_a_copy_is_independent_and_continues_the_same_chance(duplicate):
    match = played(hr.new("azul", 2, ["special-factories"], seed=1), 20)
    before, other = match.record(), duplicate(match)
    played(other)
    assert match.record() == before
    assert (played(match).record(), match.log(0)) == (other.record(), other.log(0))


def test_a_match_takes_under_10_kb_without_its_record():
    match = played(hr.new("azul", 4, ["special-factories"], seed=1), 60)
    tracemalloc.start()
    copies = [match.copy() for _ in range(100)]
    size = tracemalloc.get_traced_memory()[0] / len(copies)
    tracemalloc.stop()
    assert size < 10_000
    assert len(pickle.dumps(match)) < 10_000


def test_undo_takes_back_a_run_of_own_moves_and_their_log():
    match = hr.new("azul", 2, ["splitting-display"], seed=1)
    display = match.view()["splitting-display"]["display"] + 1
    before = match.record(), match.view(0), match.log(0)
    match.play(0, next(move for move in match.legal(0) if f"f{display}" in move))
    match.play(0, match.legal(0)[0])
    match.undo(0)
    match.undo(0)
    assert (match.record(), match.view(0), match.log(0)) == before
    with pytest.raises(hr.IllegalMove, match="no move"):
        match.undo(0)


def test_undo_never_crosses_another_players_move():
    match = played(hr.new("azul", seed=1), 2)
    with pytest.raises(hr.IllegalMove, match="another player"):
        match.undo(0)
    match.undo(1)
    match.undo(0)
    assert match.record() == hr.new("azul", seed=1).record()


def test_undo_never_crosses_chance():
    match = hr.new("azul", seed=1)
    while match.view()["round"] == 1:
        seat = match.to_act[0]
        played(match, 1)
    with pytest.raises(hr.IllegalMove, match="chance"):
        match.undo(seat)


def test_undo_never_crosses_a_reveal(cards):
    cards.play(0, "wait")
    cards.undo(0)
    cards.play(0, "peek")
    with pytest.raises(hr.IllegalMove, match="revealed"):
        cards.undo(0)


def test_what_a_seat_saw_stays_with_it_alone(cards):
    cards.play(0, "peek")
    assert [cards.view(seat)["hands"] for seat in (0, 1, None)] == [[["ace"], ["king"]], [[], ["king"]], [[], []]]
    assert cards.log(0) == ["p1 looks at a card.", "You see the king."]
    assert cards.log(1) == cards.log(None) == ["p1 looks at a card."]
    assert cards.log(0, since=1) == ["You see the king."]


def test_a_resample_redraws_only_what_the_seat_does_not_know(cards):
    samples = [cards.resample(1, seed) for seed in range(60)]
    assert {sample.view(0)["hands"][0][0] for sample in samples} == {"ace", "queen", "jack", "ten", "nine"}
    assert all(sample.view(1) == cards.view(1) for sample in samples)


def test_a_resample_has_fresh_chance_one_log_and_no_record():
    match = played(hr.new("azul", seed=1), 3)
    one, other = match.resample(0, seed=1), match.resample(0, seed=2)
    assert (one.log(0), one.log(1)) == (match.log(0), [])
    with pytest.raises(hr.RecordError):
        one.record()
    assert played(pickle.loads(pickle.dumps(one))).view() == played(one).view() != played(other).view()


def test_simultaneous_moves_stay_sealed_until_all_are_in(cards):
    cards.play(0, "wait")
    cards.play(1, "wait")
    assert cards.to_act == (0, 1)
    cards.play(1, "bid 2")
    assert (cards.to_act, cards.legal(1)) == ((0,), [])
    assert (cards.view(0)["bids"], cards.view(0)["sealed"], cards.log(0)[-1]) == (
        [0, 0],
        {"seats": [1], "mine": None},
        "p2 has chosen.",
    )
    assert {played(cards.resample(0, seed)).view()["bids"][1] for seed in range(30)} == {0, 1, 2}
    assert cards.can_undo(1)
    cards.play(0, "bid 1")
    assert (cards.view()["bids"], cards.winners, cards.scores) == ([1, 2], (1,), (0, 1))


def test_a_team_wins_together(registered):
    registered(toy())
    match = played(hr.new("toy", 4, seed=1))
    assert match.teams == ((0, 2), (1, 3))
    assert match.winners in match.teams
    assert sum(hr.playouts("toy", 4, games=10, seed=1).wins) == pytest.approx(10)


def test_a_window_tells_how_to_decline(cards):
    assert (cards.windows(), cards.asked(0).decline, cards.asked(1)) == ({"Peeking": "Peeking"}, "wait", None)


def test_pauses_show_the_table_as_each_tile_is_placed():
    match = hr.new("azul", seed=1)
    match.keep_pauses()
    while match.view()["round"] == 1:
        match.play(match.to_act[0], hr.bot("greedy", seed=1).choose(match, match.to_act[0]))
    walls = [
        sum(bool(tile) for board in moment.view()["boards"] for row in board["wall"] for tile in row)
        for moment in match.pauses()
    ]
    assert walls == sorted(walls)
    assert set(walls) == set(range(walls[-1] + 1))
    assert walls[-1] > 2


DIGEST = """
import hashlib, houserule as hr
digest = hashlib.sha256()
for name, info in hr.games().items():
    modules = list(info.bundles) or list(info.modules)[:1]
    digest.update(repr(hr.playouts(name, info.players[0], modules, games=2, seed=5)).encode())
    match, bot = hr.new(name, info.players[0], modules, seed=-7), hr.bot("random", seed=3)
    while not match.over and match.length < 400:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    digest.update(match.record().encode())
print(hr.COMPILED, digest.hexdigest())
"""


def run_python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True, check=True
    ).stdout


def test_a_seed_gives_the_same_games_compiled_and_interpreted():
    as_built, interpreted = (run_python(DIGEST, HOUSERULE_PURE=pure, PYTHONHASHSEED=pure).split() for pure in "01")
    assert interpreted == ["False", as_built[1]]


def test_importing_loads_no_server_or_lab():
    loaded = json.loads(
        run_python("import houserule, json, sys; houserule.new('azul'); print(json.dumps(list(sys.modules)))")
    )
    assert not {"fastapi", "sqlalchemy", "numpy", "scipy", "typer", "houserule.server", "houserule.lab"} & set(loaded)
