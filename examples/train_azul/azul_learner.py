"""A network that values Azul positions, and a bot that searches with it. Both need only NumPy."""

import os
from pathlib import Path

import numpy as np
from platformdirs import user_data_path

import houserule as hr
from houserule.adapters import encoding

WEIGHTS = Path(os.environ.get("AZUL_LEARNER") or user_data_path("houserule") / "azul-learner.npz")
KNOWN = encoding(hr.new("azul", players=2).setup)
POINTS = 10  # in one unit of the network's output


class Network:
    """From an observation, how much the observer's lead will still grow. It has one hidden layer."""

    def __init__(self, spread, hidden, biases, output):
        self.spread, self.hidden, self.biases, self.output = spread, hidden, biases, output

    def units(self, observations):
        return np.maximum(observations / self.spread @ self.hidden + self.biases, 0)

    def value(self, observations):
        return POINTS * self.units(observations) @ self.output

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            np.savez(file, **vars(self))


class Learner:
    """It tries every move. It knows plain Azul for two, and plays other tables by what they share with that."""

    games = ("azul",)

    def __init__(self, seed=None, weights=WEIGHTS):
        with np.load(weights) as file:
            self.network = Network(**file)

    def choose(self, match, seat):
        return max(match.legal(seat), key=lambda move: self.merit(match.copy(), seat, move))

    def merit(self, match, seat, move):
        match.play(seat, move)
        lead = match.scores[seat] - max(score for other, score in enumerate(match.scores) if other != seat)
        if match.over:
            return lead
        actual, mover = encoding(match.setup), match.to_act[0]
        to_come = self.network.value(np.array(KNOWN.translate(actual.observe(match, mover), actual)))
        return lead + (to_come if mover == seat else -to_come)
