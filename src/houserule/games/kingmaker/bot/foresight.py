"""Kingmaker's own search: it tries a few really different moves, and plays each on to the end of its next turn.

The generic search would spend its time on a dozen neighbouring squares and on trivial steps, and would
stop before the rivals have answered.
"""

from collections.abc import Callable
from typing import Final, cast, final

from mypy_extensions import i64

from houserule.engine import CHANCE, Moves, Rng, Runner, first
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.numbers import ALL_SHIPS, INSIDE, among, steps_between
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import TO

_MOST_MARCHES: Final = 8
_MOST_OTHERS: Final = 3
_OBVIOUS: Final = 25.0  # a rank this high is for steps that are always right, such as playing a card
_HOPELESS: Final = 14.0  # a move that ranks this far behind is not tried, unless it is a march
_LONGEST: Final = 300  # moves in one trial
_VICTORY: Final = 250.0
_TRUST: Final = 1.5  # the ranks count as much as so many trials
_HABIT: Final = 12.0  # the head start, in votes summed over all trials, of the move that ranks best


@final
class Foresight:
    def __init__(self, state: KingmakerState, seat: i64) -> None:
        self.state = state
        self.seat = seat
        self.runner = Runner(state.rules)
        self.moves = Moves()
        self.dice = Rng(0)

    def best_move(self, rng: Rng, spent: Callable[[int], float]) -> i64:
        """All candidates meet the same luck. Those that trail are dropped as the budget runs out."""
        running = self._candidates()
        count, trials = len(running), 0
        while len(running) > 1 and spent(trials) < 1.0:
            luck = rng.next() >> 2
            results: list[tuple[float, int]] = []
            for total, move in running:
                if spent(trials) >= 1.0:
                    return running[0][1]
                results.append((total + self._trial(move, luck), move))
                trials += 1
            running = sorted(results, reverse=True)[: max(2, count - int(1.3 * count * spent(trials)))]
        return running[0][1]

    def _ranks(self, state: KingmakerState, seat: i64, with_modules: bool) -> list[float]:
        self.runner.moves(state, seat, self.moves)
        ranks = state.rules.heuristic.ranks(state, seat, self.moves)
        if with_modules:
            for module in state.rules.modules:
                for index in range(self.moves.count):
                    ranks[index] += module.rank(state, seat, self.moves.at(index))
        return ranks

    def _candidates(self) -> list[tuple[float, int]]:
        """Each with its head start, the best first."""
        ranks = self._ranks(self.state, self.seat, True)
        ranked = sorted([(rank, int(self.moves.at(index))) for index, rank in enumerate(ranks)], reverse=True)
        best, favourite = ranked[0]
        if TO.matches(favourite):
            chosen = self._varied_marches([each for each in ranked if TO.matches(each[1])])
        elif best >= _OBVIOUS or self.state.step == self.state.rules.voyage.code:
            chosen = ranked[:1]
        else:
            chosen = [each for each in ranked[:_MOST_OTHERS] if each[0] > best - _HOPELESS]
        return [
            (_TRUST * max(rank - best, -20.0) + (_HABIT if move == favourite else 0.0), move) for rank, move in chosen
        ]

    def _varied_marches(self, ranked: list[tuple[float, int]]) -> list[tuple[float, int]]:
        """The best march, those to where pieces stand, and others that lie well apart."""
        state = self.state
        chosen = ranked[:1]
        for rank, move in ranked[1:]:
            there = state.in_square(state.board.square[first(move)]) & ~ALL_SHIPS & ~state[cells.PARTY]
            if len(chosen) < _MOST_MARCHES // 2 and there != 0:
                chosen.append((rank, move))
        for rank, move in ranked[1:]:
            if len(chosen) < _MOST_MARCHES and not any(self._alike(first(move), first(other)) for _, other in chosen):
                chosen.append((rank, move))
        return chosen

    def _alike(self, position: i64, other: i64) -> bool:
        square = self.state.board.square
        return (position < INSIDE) == (other < INSIDE) and steps_between(square[position], square[other]) <= 2

    def _trial(self, move: i64, luck: i64) -> float:
        runner = self.runner
        state = cast(KingmakerState, runner.copy(self.state))
        last_turn = state[cells.TURNS] + (self.seat - state[cells.ACTOR] + state.players - 1) % state.players + 1
        runner.play(state, self.seat, move)
        for _played in range(i64(_LONGEST)):
            if state.ending >= 0 or state[cells.TURNS] > last_turn:
                break
            if state.mover == CHANCE:
                # Trials with the same luck draw alike wherever they come to the same chance event.
                self.dice.key = luck + (state[cells.TURNS] << 32) + (state.step << 16) + state.arg
                runner.play(state, CHANCE, runner.random_move(state, CHANCE, self.dice))
            else:
                runner.play(state, state.mover, self._habit(state))
        return self._lead(state)

    def _habit(self, state: KingmakerState) -> i64:
        ranks = self._ranks(state, state.mover, state.step != state.rules.march.code)
        best = 0
        for index in range(len(ranks)):
            if ranks[index] > ranks[best]:
                best = index
        return self.moves.at(best)

    def _lead(self, state: KingmakerState) -> float:
        """Over the rivals, of whom the strongest counts most."""
        if state.ending >= 0:
            return _VICTORY if among(state.winners, self.seat) else -_VICTORY
        rivals = [_standing(state, seat) for seat in range(state.players) if seat != self.seat]
        return _standing(state, self.seat) - 0.5 * max(rivals) - 0.5 * sum(rivals) / len(rivals)


def _standing(state: KingmakerState, seat: i64) -> float:
    """Votes matter little until the round limit is near."""
    rules = state.rules
    points = rules.heuristic.value(state, seat) + sum([module.value(state, seat) for module in rules.modules])
    return points + float(rules.score(state, seat)) * (1.5 if state[cells.ROUND] + 4 > rules.max_rounds else 0.3)
