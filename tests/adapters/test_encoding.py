"""Observations and action ids, which need no extra."""

import subprocess
import sys

import pytest

import houserule as hr
from houserule._installing import install_command
from houserule.adapters import encoding
from tests.adapters import cards
from tests.adapters.rule_sets import every_rule_set, positions

MOVES = 400 if hr.COMPILED else 60


@every_rule_set
def test_observations_are_exact_in_float32_and_keep_every_secret(game, players, modules):
    start = hr.new(game, players, modules, seed=1)
    layout, seen = encoding(start.setup), set()
    for number, match in enumerate(positions(start, MOVES)):
        seat = number % players
        observation = layout.observe(match, seat)
        too_large = [
            name for name, section in layout.sections.items() if any(abs(x) > 2**24 for x in observation[section])
        ]
        assert not too_large, "these cells are packed, so their part needs an observe method"
        assert observation == layout.observe(match.resample(seat, number, log=False), seat)
        seen.add(tuple(layout.observe(match, match.to_act[0])))  # the others see nothing of a draft
    assert len(seen) > 0.6 * number


@every_rule_set
def test_each_legal_move_has_one_action_id_which_the_base_game_shares(game, players, modules):
    ids = {}
    for chosen in {(), tuple(modules)}:
        start = hr.new(game, players, chosen, seed=2)
        layout = encoding(start.setup)
        for match in positions(start, MOVES):
            moves = layout.moves(match, match.to_act[0])
            assert list(moves.values()) == match.legal(match.to_act[0])
            for action, text in moves.items():
                assert 0 <= action < layout.actions
                assert ids.setdefault((match.state.step, text), action) == action, text


def test_a_seat_sees_its_own_secrets_and_no_others(registered):
    registered(cards.GAME)
    match = hr.load(
        "houserule 1\ngame: cards\nplayers: 2\nchance deal 2\nchance deal 0\nchance throw 7\nchance throw 9\np2 bid 2"
    )
    layout = encoding(match.setup)
    first, second = ({name: layout.observe(match, seat)[at] for name, at in layout.sections.items()} for seat in (0, 1))
    shared = {
        "waiting": [1, 0],
        "scores": [0, 0],
        "step": [0, 0, 1],
        "step-arguments": [0, 0, 0],
        "cards.count": [2, 1, 1],
    }
    assert first == shared | {
        "seat": [1, 0], "sealed-move": [0] * 6, "numbers": [7], "cards.place": [0, 0, 2, 0], "cards.seen-by": [0, 0, 1, 0],
    }  # fmt: skip
    assert second == shared | {
        "seat": [0, 1], "sealed-move": [2, 2, 0, 0, 0, 0], "numbers": [9], "cards.place": [3, 0, 0, 0], "cards.seen-by": [2, 0, 0, 0],
    }  # fmt: skip


def test_version_1_of_azuls_encoding_stays_as_it_is():
    match = hr.new("azul", 2, seed=1)
    layout = encoding(match.setup)
    assert (layout.size, layout.actions) == (210, 305)
    assert list(layout.sections) == ["seat", "waiting", "scores", "step", "step-arguments", "game"]
    ids = {text: action for action, text in layout.moves(match, 0).items()}
    text = next(text for text in ids if text.startswith("take f2") and text.endswith("floor"))
    assert ids[text] == 30 + 6 * ["blue", "yellow", "red", "black", "white"].index(text.split()[2]) + 5


def test_an_observation_translates_to_the_rules_that_an_agent_knows():
    plain = hr.new("azul", 2, seed=1)
    promo = hr.new("azul", 2, ["walled-display"], seed=1)
    known, actual = encoding(plain.setup), encoding(promo.setup)
    assert actual.size > known.size
    assert known.translate(actual.observe(promo, 0), actual) == known.observe(plain, 0)
    with pytest.raises(hr.SetupError, match="other rules"):
        known.observe(promo, 0)


def test_the_encoding_needs_no_extra_and_an_adapter_names_the_one_it_needs():
    check = "import sys; sys.modules['numpy'] = None; import houserule.adapters; import houserule.adapters.batched"
    error = subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stderr
    assert error.endswith(f"This adapter needs numpy. Run: {install_command('rl')}\n")
