"""The trained agent as a houserule bot. It needs only NumPy, so a server loads no PyTorch."""

import os
from pathlib import Path

import numpy as np
from platformdirs import user_data_path

import houserule as hr
from houserule.adapters import encoding

WEIGHTS = Path(os.environ.get("AZUL_LEARNER") or user_data_path("houserule") / "azul-learner.npz")


class Learner:
    """It knows plain Azul for two, plays other Azul tables by what they share with that, and other games greedily."""

    def __init__(self, seed=None):
        if not WEIGHTS.exists():
            raise FileNotFoundError(f"{WEIGHTS} is missing; run train.py first")
        with np.load(WEIGHTS) as file:
            self.mean, self.spread, *layers = (file[f"arr_{number}"] for number in range(len(file)))
        self.layers = list(zip(layers[::2], layers[1::2], strict=True))
        self.known = encoding(hr.new("azul", players=2).setup)
        self.fallback = hr.bot("greedy", seed)

    def choose(self, match, seat):
        actual = encoding(match.setup)
        # A base move has the same id under any modules, and the modules' own moves come after those.
        moves = {action: text for action, text in actual.moves(match, seat).items() if action < self.known.actions}
        if match.setup.game.id != "azul" or not moves:
            return self.fallback.choose(match, seat)
        merits = self.merits(self.known.translate(actual.observe(match, seat), actual))
        return moves[max(moves, key=merits.__getitem__)]

    def merits(self, observation):
        values = np.clip((observation - self.mean) / self.spread, -10, 10)
        for weights, biases in self.layers[:-1]:
            values = np.tanh(weights @ values + biases)
        weights, biases = self.layers[-1]
        return weights @ values + biases
