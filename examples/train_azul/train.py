"""Trains an agent against the random bot with sb3-contrib's masked PPO, then counts its wins."""

import argparse

import numpy as np
import torch
from azul_learner import WEIGHTS, Learner
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

import houserule as hr
from houserule.adapters import gymnasium


def train(steps, seed):
    torch.set_num_threads(1)  # the network is too small to gain from more
    games = DummyVecEnv([lambda: gymnasium.env("azul", players=2, opponents="random", reward="lead")] * 32)
    games = VecNormalize(games)
    model = MaskablePPO(
        "MlpPolicy",
        games,
        n_steps=64,
        batch_size=512,
        n_epochs=3,
        learning_rate=2e-3,
        gae_lambda=0.8,
        policy_kwargs={"net_arch": [128]},
        seed=seed,
        device="cpu",
    )
    model.learn(steps)
    layers = [*model.policy.mlp_extractor.policy_net.parameters(), *model.policy.action_net.parameters()]
    WEIGHTS.parent.mkdir(parents=True, exist_ok=True)
    with WEIGHTS.open("wb") as file:
        np.savez(file, games.obs_rms.mean, np.sqrt(games.obs_rms.var + 1e-8), *(each.detach() for each in layers))


def share_of_wins(games):
    learner, rival, wins = Learner(), hr.bot("random", seed=1), 0
    for game in range(games):
        match, own = hr.new("azul", players=2, seed=game), game % 2
        while not match.over:
            seat = match.to_act[0]
            match.play(seat, (learner if seat == own else rival).choose(match, seat))
        wins += (own in match.winners) / len(match.winners)
    return wins / games


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=80_000)
    parser.add_argument("--games", type=int, default=200, help="for counting the wins")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    train(options.steps, options.seed)
    print(f"Saved {WEIGHTS}. It wins {share_of_wins(options.games):.0%} of {options.games} games against random.")
