"""Any game with any modules as a PettingZoo AEC environment."""

from collections.abc import Iterable, Mapping
from typing import Any

from houserule.adapters._encoding import VERSION, Encoding
from houserule.adapters._extra import needs_rl
from houserule.engine import Rng, Setup
from houserule.engine._match import Match, seed_key
from houserule.engine._setup import make_setup

with needs_rl():
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

    from houserule.adapters._episode import RENDER_MODES, Episode

__all__ = ["HouseruleEnv", "env"]

Observation = dict[str, NDArray[Any]]


def env(
    game: str,
    players: int | None = None,
    modules: Iterable[str] | None = (),
    settings: Mapping[str, object] | None = None,
    *,
    reward: str = "win",
    render_mode: str | None = None,
    version: int = VERSION,
) -> "AECEnv[str, Observation, int]":
    """The agents are `player_0` and so on. `env.unwrapped.match` is the match that they play."""
    setup = make_setup(game, players, modules, settings)
    return OrderEnforcingWrapper(HouseruleEnv(setup, reward, render_mode, version))


class HouseruleEnv(AECEnv[str, Observation, int]):  # type: ignore[misc]
    """An illegal action raises `IllegalMove` and changes nothing."""

    def __init__(
        self, setup: Setup, reward: str = "win", render_mode: str | None = None, version: int = VERSION
    ) -> None:
        super().__init__()
        self._episode = Episode(setup, reward, render_mode, version)
        self._seed_stream = seed_key(None)
        self.render_mode = render_mode
        name = f"houserule_{setup.game.id.replace('-', '_')}_v{version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self.encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=self._episode.observation_space(),
                action_mask=spaces.Box(0, 1, (self.encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def match(self) -> Match:
        """The game in progress, secrets and all."""
        return self._episode.match

    @property
    def encoding(self) -> Encoding:
        """What the features and the action ids stand for."""
        return self._episode.encoding

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the game is that of `houserule.new(..., seed=seed)`; later resets follow from it."""
        seeds = Rng(self._seed_stream if seed is None else seed_key(seed))
        self._seed_stream = seeds.next()
        self._episode.restart(seeds.next() if seed is None else seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._update()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        return {"observation": self._episode.observation(seat), "action_mask": self._episode.mask(seat)}

    def step(self, action: int) -> None:
        agent, seat = self.agent_selection, self._episode.mover
        if seat is None:
            self._was_dead_step(action)
            return
        self.match.play(seat, self.encoding.move(self.match, seat, action))
        self._cumulative_rewards[agent] = 0.0
        self._update()
        if self.render_mode == "human":
            self.render()

    def _update(self) -> None:
        episode = self._episode
        self.rewards = dict(zip(self.agents, episode.collect(), strict=True))
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.infos = {agent: episode.result() for agent in self.agents}
        self.agent_selection = self.agents[episode.mover or 0]
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return self._episode.render(None)

    def close(self) -> None:
        """There is nothing to release."""
