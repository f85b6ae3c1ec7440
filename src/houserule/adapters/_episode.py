"""One match after another as arrays, for the PettingZoo and Gymnasium environments."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from houserule.adapters._bounds import bounds
from houserule.adapters._encoding import VERSION, Encoding, encoding, payoff, payoffs
from houserule.engine import Setup, SetupError
from houserule.engine._errors import shown
from houserule.engine._match import Match

RENDER_MODES = ["ansi", "human", "svg"]
_LARGEST_CELL = 2.0**63


class Episode:
    def __init__(self, setup: Setup, reward: str, render_mode: str | None, version: int) -> None:
        if version not in range(1, VERSION + 1):
            raise SetupError(f"The version is from 1 to {VERSION}, not {shown(version)}.")
        if render_mode not in (None, *RENDER_MODES):
            raise SetupError("The render mode is ansi, human or svg, not {value}.", value=shown(render_mode))
        payoff(setup, reward)
        self.encoding: Encoding = encoding(setup)
        self._bounds: tuple[Any, Any] = bounds(self.encoding) if version > 1 else (-_LARGEST_CELL, _LARGEST_CELL)
        self._reward = reward
        self._render_mode = render_mode
        self.restart(0)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(*self._bounds, (self.encoding.size,), np.float32)

    def restart(self, seed: int) -> None:
        self.match = Match.start(self.encoding.setup, seed)
        self._paid = payoffs(self.match, self._reward)

    def observation(self, seat: int) -> NDArray[np.float32]:
        return np.array(self.encoding.observe(self.match, seat), np.float32).clip(*self._bounds)

    def mask(self, seat: int) -> NDArray[np.int8]:
        """Seats that choose at once are asked one after the other, so only one seat has moves."""
        mask = np.zeros(self.encoding.actions, np.int8)
        if seat == self.mover:
            mask[list(self.encoding.moves(self.match, seat))] = 1
        return mask

    @property
    def mover(self) -> int | None:
        return min(self.match.to_act, default=None)

    def collect(self) -> list[float]:
        """Each seat's reward since the last time."""
        before, self._paid = self._paid, payoffs(self.match, self._reward)
        return [now - then for now, then in zip(self._paid, before, strict=True)]

    @property
    def truncated(self) -> bool:
        return self.match.ending is not None and self.match.ending.cut_short

    @property
    def terminated(self) -> bool:
        return self.match.over and not self.truncated

    def result(self) -> dict[str, Any]:
        ending = self.match.ending
        return {"ending": ending.id, "scores": self.match.scores, "winners": self.match.winners} if ending else {}

    def render(self, seat: int | None) -> str | None:
        if self._render_mode == "svg":
            return self.match.svg(seat)
        if self._render_mode == "human":
            print(*self.match.describe(seat), sep="\n")
        return "\n".join(self.match.describe(seat)) if self._render_mode == "ansi" else None
