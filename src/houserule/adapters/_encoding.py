"""A rule set's observations and action ids, which every adapter shares."""

from collections.abc import Sequence
from functools import lru_cache
from numbers import Integral
from operator import index
from typing import SupportsIndex

from houserule.adapters._core.payoff import Payoff
from houserule.bots._core.observer import Observer
from houserule.engine import Features, IllegalMove, Moves, RuleError, Runner, Setup, SetupError
from houserule.engine._core.notation import text_of
from houserule.engine._errors import shown
from houserule.engine._match import Match

VERSION = 2  # of the layout and its bounds, the action ids and the rewards
REWARDS = ("win", "lead")


class Encoding:
    """Made by `encoding`. An observation has `size` numbers in named `sections`; actions run up to `actions`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._rules = setup.rules
        self._runner = Runner(self._rules)
        self._observer = Observer(self._rules)
        self.actions: int = self._rules.first_actions[len(self._rules.verbs)]
        self.sections: dict[str, slice] = self._observer.sections()
        self.size: int = max(section.stop for section in self.sections.values())

    def observe(self, match: Match, seat: int) -> list[int]:
        """What the seat knows now."""
        if not (isinstance(seat, Integral) and 0 <= seat < match.players):
            raise IllegalMove(
                "There is no seat {seat}; they run from 0 to {last}.", seat=shown(seat), last=match.players - 1
            )
        features = Features()
        self._observer.write(self._own(match).state, int(seat), features)
        self._check_size(features.count, 1)
        return list(features.values[: features.count])

    def moves(self, match: Match, seat: int) -> dict[int, str]:
        """The seat's legal moves by action id; empty if it may not move."""
        if seat not in self._own(match).to_act:
            return {}
        moves = Moves()
        self._runner.moves(match.state, int(seat), moves)
        found: dict[int, str] = {}
        for move in moves.listed():
            text = text_of(self._rules, move, [])
            if (other := found.setdefault(self._runner.action(move), text)) != text:
                raise RuleError(f"The moves {other!r} and {text!r} share an action id; mend their verb's `action`.")
        return found

    def move(self, match: Match, seat: int, action: SupportsIndex) -> str:
        """The text of a legal action, or IllegalMove."""
        moves = self.moves(match, seat)
        try:
            return moves[index(action)]
        except (KeyError, TypeError):
            raise IllegalMove(f"The action {shown(action)} is not legal now; the action mask says which are.") from None

    def translate(self, observation: Sequence[int], source: "Encoding") -> list[int]:
        """Another rule set's observation in this layout: section by section, cut or filled up with zeros."""
        translated = [0] * self.size
        for name, section in self.sections.items():
            if name in source.sections:
                values = observation[source.sections[name]][: section.stop - section.start]
                translated[section.start : section.start + len(values)] = values
        return translated

    def _own(self, match: Match) -> Match:
        if match.setup is not self.setup and match.setup != self.setup:
            raise SetupError("This match has other rules; use encoding(match.setup) for it.")
        return match

    def _check_size(self, features: int, observations: int) -> None:
        if features != self.size * observations:
            raise RuleError("An `observe` method of these rules does not always add as many features.")

    def __reduce__(self) -> tuple[object, ...]:
        return encoding, (self.setup,)


@lru_cache(maxsize=64)
def encoding(setup: Setup) -> Encoding:
    """The encoding of a rule set, such as `match.setup`."""
    return Encoding(setup)


@lru_cache(maxsize=64)
def payoff(setup: Setup, reward: str) -> Payoff:
    if reward not in REWARDS:
        raise SetupError("The reward is win or lead, not {value}.", value=shown(reward))
    return Payoff(setup.rules, reward == "lead")


def payoffs(match: Match, reward: str) -> list[float]:
    """What the match has earned each seat so far."""
    earned = payoff(match.setup, reward)
    return [earned.of(match.state, seat) for seat in range(match.players)]
