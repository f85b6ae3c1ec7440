"""Every installed game as an OpenSpiel game, such as `houserule_kings_will`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from houserule.adapters._encoding import Encoding, encoding, payoffs
from houserule.adapters._extra import needs_rl
from houserule.adapters._recall import Recall
from houserule.engine import CHANCE, GameInfo, IllegalMove, Rng, Runner, Setup, SetupError
from houserule.engine._core.journal import MANUAL
from houserule.engine._core.notation import text_of
from houserule.engine._core.rng import mix
from houserule.engine._match import Match
from houserule.engine._record_text import read_settings
from houserule.engine._refusals import mover_name
from houserule.engine._registry import games
from houserule.engine._settings import setting_text
from houserule.engine._setup import make_setup

with needs_rl():
    import numpy as np
    import pyspiel  # type: ignore[import-not-found]

__all__ = ["register"]

_SAMPLES = 1024  # equally likely outcomes stand for a chance event that has too many to list
_MAX_GAME_LENGTH = 100_000


def register() -> list[str]:
    """Make every game loadable by `pyspiel.load_game`, and return their names. Calling it again is harmless."""
    names = []
    for info in games().values():
        game_type = _game_type(make_setup(info.id))
        pyspiel.register_game(game_type, type(game_type.short_name, (_Game,), {"game_id": info.id}))
        names.append(game_type.short_name)
    return names


def _defaults(info: GameInfo) -> dict[str, int | str]:
    return {"players": info.players[0], "modules": "", "settings": ""}


def _is_zero_sum(setup: Setup) -> bool:
    teams = setup.rules.teams
    return len(teams) > 1 and len({len(team) for team in teams}) == 1


def _game_type(setup: Setup) -> Any:
    kinds, secrets = pyspiel.GameType, Match.start(setup, 0, MANUAL).has_secrets
    return kinds(
        short_name=f"houserule_{setup.game.id.replace('-', '_')}",
        long_name=f"houserule: {setup.game.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION if secrets else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if _is_zero_sum(setup) else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(setup.info.players),
        min_num_players=min(setup.info.players),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(setup.info),
    )


def _read_parameters(game: str, given: Mapping[str, Any]) -> Setup:
    """A game string cannot hold `=` or `,`, so settings may also be written `row-bonus:3+list:1/2/3`."""
    settings = re.sub(r"\+(?=[A-Za-z])", " ", str(given.get("settings", ""))).replace(":", "=").replace("/", ",")
    return make_setup(
        game, given.get("players"), re.findall(r"[^+,\s]+", str(given.get("modules", ""))), read_settings(settings)
    )


def _write_parameters(setup: Setup) -> dict[str, int | str]:
    settings = "+".join(f"{name}:{setting_text(value).replace(',', '/')}" for name, value in setup.given)
    return {"players": setup.players, "modules": "+".join(setup.modules), "settings": settings}


class _Game(pyspiel.Game):  # type: ignore[misc]
    game_id: str

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        self.setup = setup = _read_parameters(self.game_id, params or {})
        self.encoding = encoding(setup)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.actions,
            max_chance_outcomes=self.encoding.actions + _SAMPLES,
            num_players=setup.players,
            min_utility=-1.0 / max(len(setup.rules.teams) - 1, 1),
            max_utility=1.0,
            utility_sum=0.0 if _is_zero_sum(setup) else None,
            max_game_length=_MAX_GAME_LENGTH,
        )
        super().__init__(_game_type(setup), info, _write_parameters(setup))
        self._opening = Recall.begin(Match.start(setup, 0, MANUAL))

    def new_initial_state(self) -> _State:
        return _State(self, self._opening)

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None) -> _Observer:
        if params:
            raise SetupError("A houserule observer takes no parameters.")
        if iig_obs_type and not (
            iig_obs_type.public_info and iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            raise SetupError("A houserule observer shows what one player knows, public and private.")
        return _Observer(self.encoding, recalls=bool(iig_obs_type and iig_obs_type.perfect_recall))

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (str(self),)


def _load(name: str) -> Any:
    if name.partition("(")[0] not in pyspiel.registered_names():
        register()
    return pyspiel.load_game(name)


class _State(pyspiel.State):  # type: ignore[misc]
    """`match` is the position. OpenSpiel copies and pickles the attributes, so they are few and plain."""

    def __init__(self, game: _Game, recall: Recall) -> None:
        super().__init__(game)
        self.match = recall.match.copy()
        self._recall = recall
        self._written = (0, "")  # how much of the history `__str__` has put into text, and that text

    def current_player(self) -> int:
        # Seats that choose at once are asked one after the other, and their moves stay sealed.
        mover = min(self.match.to_act, default=pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE if mover == CHANCE else mover)

    def is_terminal(self) -> bool:
        return self.match.over

    def returns(self) -> list[float]:
        return payoffs(self.match, "win")

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._encoding.moves(self.match, player))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._is_sampled():
            return [(self._encoding.actions + sample, 1 / _SAMPLES) for sample in range(_SAMPLES)]
        odds = Counter(dict(self.match.chances()))
        return sorted(
            (action, odds[text]) for action, text in self._encoding.moves(self.match, CHANCE).items() if odds[text]
        )

    def _apply_action(self, action: int) -> None:
        mover = min(self.match.to_act, default=0)
        self.match.play(mover, self._move(mover, action))

    def _action_to_string(self, player: int, action: int) -> str:
        try:
            text = self._move(player, action) if player in self.match.to_act else ""
        except IllegalMove:
            text = ""
        # Two samples may come out alike, and OpenSpiel wants every action's name to differ.
        sample = action - self._encoding.actions
        return f"sample {sample}: {text}" if sample >= 0 else text or f"action {action}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> _State:
        """A state that the player cannot tell from this one, for IS-MCTS."""
        guess = self.match.resample(player, int(sampler() * 2**53), log=False)
        return _State(self.get_game(), Recall.begin(guess, {player: self.recalled(player)}))

    def recalled(self, player: int) -> str:
        self._recall = self._recall.up_to(self.match)
        return self._recall.digests[player]

    def __str__(self) -> str:
        length, text = self._written
        text += "".join(f"{mover_name(mover)} {move}\n" for mover, move in self.match.history(length))
        self._written = (self.match.length, text)
        return text.rstrip()

    @property
    def _encoding(self) -> Encoding:
        return encoding(self.match.setup)

    def _is_sampled(self) -> bool:
        return self.match.to_act == (CHANCE,) and Runner(self.match.setup.rules).question(self.match.state).sampled

    def _move(self, mover: int, action: int) -> str:
        if not (self._is_sampled() and 0 <= action - self._encoding.actions < _SAMPLES):
            return self._encoding.move(self.match, mover, action)
        runner = Runner(self.match.setup.rules)
        scratch = runner.copy(self.match.state)
        scratch.details = []
        move = runner.random_move(scratch, CHANCE, Rng(mix(mix(self.match.length) ^ action)))
        return text_of(runner.rules, move, scratch.details)


class _Observer:
    """The observation; as a string with perfect recall, also the digest of all that came before."""

    def __init__(self, layout: Encoding, recalls: bool) -> None:
        self._encoding = layout
        self._recalls = recalls
        self.tensor = None if recalls else np.zeros(layout.size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observe(state.match, player)

    def string_from(self, state: _State, player: int) -> str:
        values = self._encoding.observe(state.match, player)
        lines = [f"{name}: {' '.join(map(str, values[section]))}" for name, section in self._encoding.sections.items()]
        return "\n".join([f"history: {state.recalled(player)}", *lines] if self._recalls else lines)
