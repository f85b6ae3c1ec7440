"""One seat of any game, against built-in bots, as a Gymnasium environment."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any

from houserule import bots
from houserule.adapters._encoding import VERSION, Encoding
from houserule.adapters._extra import needs_rl
from houserule.engine import IllegalMove, SetupError
from houserule.engine._errors import shown
from houserule.engine._match import Match
from houserule.engine._setup import make_setup

with needs_rl():
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from houserule.adapters._episode import RENDER_MODES, Episode

__all__ = ["ID", "HouseruleEnv", "env"]

ID = f"houserule/Game-v{VERSION}"
_FORFEIT = -1.0
_MAX_EMPTY_GAMES = 100

Observation = NDArray[np.float32]


class HouseruleEnv(gymnasium.Env[Observation, np.int64]):
    """`opponents` is a bot for all other seats, or one for each. Without `seat`, each reset draws one.

    The legal actions are in `info["action_mask"]` and `action_masks()`. Gymnasium's tools know no
    masks, so an illegal action raises nothing: it costs 1. Under the reward `win` it ends the episode.
    Under `lead`, where that could be a bargain, a random move is played in its place.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int | None = None,
        modules: Iterable[str] | None = (),
        settings: Mapping[str, object] | None = None,
        *,
        opponents: str | Sequence[str] = "random",
        seat: int | None = None,
        reward: str = "win",
        render_mode: str | None = None,
        version: int = VERSION,
    ) -> None:
        setup = make_setup(game, players, modules, settings)
        specs = [opponents] * (setup.players - 1) if isinstance(opponents, str) else list(opponents)
        if len(specs) != setup.players - 1:
            raise SetupError(f"There are {setup.players - 1} other seats, and {len(specs)} opponents are named.")
        if seat is not None and not (isinstance(seat, Integral) and 0 <= seat < setup.players):
            raise SetupError(f"There is no seat {shown(seat)}; they run from 0 to {setup.players - 1}.")
        self._opponents = [bots.entrant(spec) for spec in specs]
        for opponent in self._opponents:
            opponent.check(setup.game.id)
        self._forfeits = reward == "win" or version == 1
        self._fixed_seat = seat
        self._episode = Episode(setup, reward, render_mode, version)
        self.seat = seat or 0
        self._bots = self._seat_bots(0)
        self._running = False
        self.render_mode = render_mode
        self.observation_space = self._episode.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self.encoding.actions)

    @property
    def match(self) -> Match:
        """The game in progress, secrets and all."""
        return self._episode.match

    @property
    def encoding(self) -> Encoding:
        """What the features and the action ids stand for."""
        return self._episode.encoding

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(_MAX_EMPTY_GAMES):
            chance, opponents, seat = self.np_random.integers(2**62, size=3).tolist()
            self.seat = seat % self.match.players if self._fixed_seat is None else self._fixed_seat
            self._bots = self._seat_bots(opponents)
            self._episode.restart(chance)
            self._let_bots_move()
            if not self.match.over:
                self._running = True
                return self._episode.observation(self.seat), self._info()
        raise SetupError("These games end before the agent's seat has a move.")

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._running:
            raise gymnasium.error.ResetNeeded("No episode is running; call reset.")
        episode, fine, fault = self._episode, 0.0, {}
        try:
            move = self.encoding.move(self.match, self.seat, action)
        except IllegalMove:
            fine, fault = _FORFEIT, {"illegal": True}
            if self._forfeits:
                self._running = False
                return episode.observation(self.seat), fine, True, False, self._info() | fault
            move = str(self.np_random.choice(self.match.legal(self.seat)))
        self.match.play(self.seat, move)
        self._let_bots_move()
        self._running = not self.match.over
        if self.render_mode == "human":
            self.render()
        reward = episode.collect()[self.seat] + fine
        return episode.observation(self.seat), reward, episode.terminated, episode.truncated, self._info() | fault

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib looks for."""
        return self._episode.mask(self.seat).astype(bool)

    def render(self) -> Any:
        """The table as the agent sees it."""
        return self._episode.render(self.seat)

    def _seat_bots(self, seed: int) -> dict[int, bots.Bot]:
        others = [seat for seat in range(self.match.players) if seat != self.seat]
        seated = zip(others, self._opponents, strict=True)
        return {seat: opponent.bot(seed + seat) for seat, opponent in seated}

    def _let_bots_move(self) -> None:
        while (seat := self._episode.mover) is not None and seat != self.seat:
            self.match.play(seat, self._bots[seat].choose(self.match, seat))

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._episode.mask(self.seat), "seat": self.seat, **self._episode.result()}


def env(game: str, *arguments: Any, **options: Any) -> HouseruleEnv:
    """A `HouseruleEnv` with these arguments, and no wrapper."""
    return HouseruleEnv(game, *arguments, **options)


for _version in range(1, VERSION + 1):
    # With no wrappers, which would hide `action_masks`. The environment keeps the order of calls by itself.
    gymnasium.register(
        f"houserule/Game-v{_version}", f"{__name__}:HouseruleEnv", order_enforce=False, disable_env_checker=True,
        kwargs={"version": _version},
    )  # fmt: skip
