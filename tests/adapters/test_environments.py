"""The PettingZoo, Gymnasium and batched environments."""

import copy
import pickle
import re
import runpy
import warnings
from pathlib import Path

import numpy as np
import pytest

import houserule as hr
from tests.adapters.rule_sets import every_rule_set

pytest.importorskip("pettingzoo")

import gymnasium
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from houserule.adapters import gymnasium as single
from houserule.adapters import pettingzoo
from houserule.adapters.batched import BatchedEnv

ROOT = Path(__file__).parents[2]
CYCLES = 100 if hr.COMPILED else 15


def finish(env, seed):
    """Plays at random, and returns each agent's rewards in all and how it was let go."""
    rng, totals, ends = np.random.default_rng(seed), dict.fromkeys(env.possible_agents, 0), set()
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        if terminated or truncated:
            ends.add((terminated, truncated))
        env.step(None if terminated or truncated else rng.choice(np.flatnonzero(observation["action_mask"])))
    return list(totals.values()), ends


@every_rule_set
def test_pettingzoos_own_tests_pass(game, players, modules):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # advice against the dict that holds the mask
        api_test(pettingzoo.env(game, players=players, modules=modules), num_cycles=CYCLES)
        seed_test(lambda: pettingzoo.env(game, players=players, modules=modules), num_cycles=CYCLES)


def test_the_winner_gets_one_and_the_rewards_add_up_to_nothing():
    env = pettingzoo.env("azul", players=3)
    rewards, ends = finish(env, 3)
    (winner,) = env.unwrapped.match.winners
    assert rewards == [1 if seat == winner else -0.5 for seat in range(3)]
    assert ends == {(True, False)}


def test_lead_rewards_add_up_to_the_final_lead():
    env = pettingzoo.env("azul", players=2, reward="lead")
    rewards, _ = finish(env, 4)
    first, second = env.unwrapped.match.scores
    assert rewards == [first - second, second - first] != [0, 0]


def test_a_round_limit_is_a_truncation():
    assert finish(pettingzoo.env("azul", settings={"round-limit": 1}), 1)[1] == {(False, True)}


def test_a_seed_gives_houserules_own_game_and_an_illegal_action_changes_nothing():
    env = pettingzoo.env("azul", render_mode="svg")
    env.reset(seed=7)
    for action in (np.flatnonzero(env.last()[0]["action_mask"] == 0)[0], -1, None, 1.0):
        with pytest.raises(hr.IllegalMove, match="not legal now"):
            env.step(action)
    assert env.unwrapped.match.record() == hr.new("azul", seed=7).record()
    assert env.render() == hr.new("azul", seed=7).svg()
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert np.array_equal(twin.last()[0]["observation"], env.last()[0]["observation"])
    env.reset()
    assert env.unwrapped.match.record() != hr.new("azul", seed=7).record()


@every_rule_set
def test_gymnasiums_own_check_passes(game, players, modules):
    check_env(gymnasium.make(single.ID, game=game, players=players, modules=modules).unwrapped, skip_render_check=True)


def test_a_random_agent_loses_to_the_greedy_bot_from_every_seat():
    env, rng, seats = single.env("azul", opponents="greedy"), np.random.default_rng(0), set()
    for seed in range(4):
        _, info = env.reset(seed=seed)
        seats.add(info["seat"])
        done = False
        while not done:
            assert np.array_equal(info["action_mask"], env.action_masks())
            _, reward, done, _, info = env.step(rng.choice(np.flatnonzero(info["action_mask"])))
        assert (reward, info["winners"]) == (-1, (1 - info["seat"],))
    assert seats == {0, 1}


def test_an_illegal_action_forfeits_a_gymnasium_episode():
    env = single.env("azul", seat=1)
    _, info = env.reset(seed=1)
    _, reward, terminated, _, info = env.step(np.flatnonzero(info["action_mask"] == 0)[0])
    assert (reward, terminated, info["illegal"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(("version", "ends"), [(1, True), (2, False)])
def test_under_lead_an_illegal_action_is_no_way_out_of_a_lost_game(version, ends):
    with warnings.catch_warnings(action="ignore"):  # that version 1 is old
        env = gymnasium.make(f"houserule/Game-v{version}", game="azul", reward="lead", seat=0)
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(env.action_masks().argmin())
    assert (reward, terminated, info["illegal"]) == (-1, ends, True)


@pytest.mark.parametrize("game", hr.games() if hr.COMPILED else ["azul"])
def test_the_bounds_hold_for_good_play_and_are_tight_enough_to_rescale(game):
    info = hr.games()[game]
    env = single.env(game, info.players[-1], list(info.bundles)[:1], opponents="greedy")
    scaled, greedy, seen = (
        gymnasium.wrappers.RescaleObservation(env, np.float32(0), np.float32(1)),
        hr.bot("greedy", 1),
        [],
    )
    scaled.reset(seed=1)
    while not env.match.over:
        actions = {text: action for action, text in env.encoding.moves(env.match, env.seat).items()}
        seen.append(scaled.step(actions[greedy.choose(env.match, env.seat)])[0])
        assert np.array(env.encoding.observe(env.match, env.seat), np.float32) in env.observation_space
    moved = np.ptp(seen, axis=0)
    assert np.median(moved[moved > 0]) > 0.005  # with bounds of ±2⁶³, nothing moves


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_environments_and_their_bots_copy_and_pickle(twin_of):
    env, batch = single.env("azul", opponents="normal"), BatchedEnv("azul", games=2, opponents={1: "easy"})
    env.reset(seed=1), batch.reset(seed=1)
    twin, twin_batch = twin_of(env), twin_of(batch)
    for _ in range(8):
        action = env.action_masks().argmax()
        assert np.array_equal(env.step(action)[0], twin.step(action)[0])
        steps = [each.step(each.random_actions()) for each in (batch, twin_batch)]
        assert np.array_equal(*(step.observations for step in steps))
    assert batch.record(1) == twin_batch.record(1)


def test_a_batch_restores_games_and_seats_opponents():
    env = BatchedEnv("azul", settings={"round-limit": 2}, games=2, reward="lead", opponents={0: "greedy"})
    first, saved, clone = env.reset(seed=1), env.positions(), env.clone()

    def play(batch, step):
        lead = 0
        while not step.truncated[0]:
            assert step.seats.tolist() == [1, 1]
            step = batch.step(step.masks.argmax(axis=1))
            lead += step.rewards[0, 0]
        return lead, batch.record(0, finished=True)

    lead, record = play(env, first)
    assert (lead, record) == play(env, env.restore(saved)) == play(clone, first)
    assert lead == np.subtract(*hr.load(record).scores) > 0
    assert np.array_equal(env.restore(saved[:1], [1]).observations[1], first.observations[0])


def test_a_batch_steps_from_given_positions_and_leaves_its_games_alone():
    env = BatchedEnv("azul", settings={"round-limit": 1}, games=1)
    first = env.reset(seed=1)
    actions = np.flatnonzero(first.masks[0])
    positions, step = env.step_from(env.positions() * len(actions), actions)
    assert len({row.tobytes() for row in step.observations}) > 20
    assert np.array_equal(env.step(actions[:1]).observations[0], step.observations[0])
    while not step.truncated[0]:
        positions, step = env.step_from(positions[:1], step.masks[:1].argmax(axis=1))
    assert (step.seats[0], step.masks.sum(), step.winners.any()) == (-1, 0, True)
    with pytest.raises(hr.IllegalMove, match="is over"):
        env.step_from(positions, [0])


def test_a_resampled_position_looks_the_same_and_has_no_record():
    env = BatchedEnv("rattus", games=1)
    first, true = env.reset(seed=1), env.positions()
    guess = env.resample(true)
    assert list(guess[0]._state.cells) != list(true[0]._state.cells)
    assert np.array_equal(env.restore(guess).observations, first.observations)
    with pytest.raises(hr.RecordError, match="no record"):
        env.record(0)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: pettingzoo.env("azul", reward="points"), "win or lead"),
        (lambda: pettingzoo.env("azul", render_mode="rgb_array"), "render mode"),
        (lambda: single.env("azul", opponents="gredy"), "the nearest is greedy"),
        (lambda: single.env("azul", players=3, opponents=["random"]), "2 other seats"),
        (lambda: single.env("azul", seat=2), "no seat 2"),
        (lambda: single.env("azul", version=3), "from 1 to 2"),
        (lambda: BatchedEnv("azul", games=10**9), "from 1 to"),
        (lambda: BatchedEnv("azul", opponents={2: "greedy"}), "no seat 2"),
        (lambda: BatchedEnv("azul", opponents={0: "easy", 1: "greedy"}), "at least one seat"),
        (lambda: BatchedEnv("azul", games=1).restore([None]), "same rules"),
    ],
)
def test_bad_arguments_are_refused(make, message):
    with pytest.raises(hr.SetupError, match=message):
        make()


@every_rule_set
def test_a_batch_shows_what_a_match_would(game, players, modules):
    env = BatchedEnv(game, players, modules, games=3)
    step = env.reset(seed=1)
    for _ in range(5):
        match = hr.load(env.record(2))
        assert step.observations[2].tolist() == env.encoding.observe(match, step.seats[2])
        assert np.flatnonzero(step.masks[2]).tolist() == sorted(env.encoding.moves(match, step.seats[2]))
        for _ in range(CYCLES // 4):
            step = env.step(env.random_actions())


def test_a_batch_pays_the_winners_starts_again_and_follows_its_seed():
    def play(seed):
        env = BatchedEnv("azul", games=4)
        return [env.reset(seed), *(env.step(env.random_actions()) for _ in range(200))]

    steps = play(1)
    ends = [(step, game) for step in steps for game in np.flatnonzero(step.terminated)]
    assert len(ends) >= 4
    for step, game in ends:
        assert (
            step.rewards[game].tolist() == {(1, 0): [1, -1], (0, 1): [-1, 1], (1, 1): [0, 0]}[tuple(step.winners[game])]
        )
        assert step.masks[game].sum() > 30  # a full table and an empty board
    assert not any(step.rewards[~step.terminated].any() for step in steps)
    assert len({row.tobytes() for row in steps[0].observations}) == 4
    assert np.array_equal(steps[-1].observations, play(1)[-1].observations)
    assert not np.array_equal(steps[-1].observations, play(2)[-1].observations)


def test_a_batch_truncates_and_plays_nothing_if_one_action_is_illegal():
    env, twin = (BatchedEnv("azul", settings={"round-limit": 1}, games=2) for _ in range(2))
    step, _ = env.reset(1), twin.reset(1)
    legal = step.masks.argmax(axis=1)
    for actions in ([legal[0], step.masks[1].argmin()], [legal[0], -1], [legal[0]], legal.astype(float)):
        with pytest.raises(hr.IllegalMove):
            env.step(actions)
    assert np.array_equal(env.step(legal).observations, twin.step(legal).observations)
    steps = [env.step(env.random_actions()) for _ in range(20)]
    assert any(step.truncated.any() for step in steps)
    assert not any(step.terminated.any() for step in steps)


def test_the_example_trains_and_its_bot_plays_at_other_tables(tmp_path, monkeypatch):
    folder, weights = ROOT / "examples" / "train_azul", tmp_path / "a.npz"
    monkeypatch.syspath_prepend(folder)
    runpy.run_path(str(folder / "train.py"))["train"](steps=3, games=4, seed=1).save(weights)
    learner = hr.bots.entrant(f"{folder / 'azul_learner.py'}:Learner,weights={weights}").bot(seed=1)
    match = hr.new("azul", 3, ["special-factories"], {"round-limit": 1}, seed=1)
    while not match.over:
        match.play(match.to_act[0], learner.choose(match, match.to_act[0]))
    with pytest.raises(hr.SetupError, match="plays only azul"):
        learner.choose(hr.new("goths", seed=1), hr.new("goths", seed=1).to_act[0])


@pytest.mark.parametrize("page", ["research.md", "lab.md"])
def test_the_python_in_the_docs_runs(page):
    blocks = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert blocks
    for block in blocks:
        exec(block, {})
