"""The root of the search: the greedy move defends its place against the others.

In each round it and its most dangerous challengers are simulated in the same guess at the secrets
and with the same luck, so that they are compared and not their fortunes. A challenger starts from
the heuristic's opinion of it, which the simulations outweigh as soon as they are clear enough. So a
small budget plays like `greedy`, and not like noise. Some rounds go on to the end of the game, to
find what the evaluation cannot see.
"""

from collections.abc import Callable
from math import exp, log, sqrt
from typing import Final, final

from mypy_extensions import i64

from houserule.bots._core.beliefs import Challenger
from houserule.bots._core.greedy import PER_SCALE, imagined, mean_merits
from houserule.bots._core.judge import Judge, gumbel
from houserule.bots._core.tree import Tree, best_first
from houserule.engine import Moves, Rng, State

_MAX_CHALLENGERS: Final = 64
_IN_A_ROUND: Final = 4
_ROUNDS_TO_BE_SURE: Final = 300
_ROUNDS_WHEN_FORCED: Final = 60
# One round in so many goes to the end: from the start among unadvised moves, and otherwise in a long search.
_TO_THE_END_UNADVISED: Final = 2
_TO_THE_END: Final = 8
_LONG_SEARCH: Final = 400  # iterations

# In units of reward:
_DOUBT: Final = 0.03  # how far the heuristic is off between two moves that it finds equal
_DOUBT_UNTAUGHT: Final = 0.2  # with neither a heuristic nor weights
_WIDEST_GAP: Final = 1.0
_TRIFLE: Final = 0.003
_EXACT: Final = 1e6  # a window in which every lead lies


@final
class Search:
    """One decision. `spent(iterations)` is the share of the budget that is gone."""

    def __init__(self, judge: Judge, state: State, seat: i64, rng: Rng, spent: Callable[[int], float]) -> None:
        self._judge = judge
        self._state = state
        self._seat = seat
        self._rng = rng
        self._spent = spent
        self._moves = Moves()
        judge.moves(state, seat, self._moves)
        self._has_unadvised = judge.fit.has_advice and judge.count_unadvised(self._moves) > 0
        self._iterations = self._rounds = 0
        self._all: list[Challenger] = []  # the greedy move first
        self._challengers: list[Challenger] = []
        self._is_solved = False  # whether the game's own search has settled what shows within the horizon
        self._is_pricing = False  # whether a few given moves are to be measured, whatever the heuristic thinks
        self._reward = 0.0  # the greedy move's

    def best_move(self) -> i64:
        if self._moves.count == 1:
            return self._moves.at(0)
        self._line_up(False)
        self._simulate(0)
        best = self._all[0]
        for challenger in self._challengers:
            if challenger.gain > best.gain:
                best = challenger
        return best.move

    def analysis(self, among: list[int]) -> list[tuple[int, float, float, float]]:
        """Each move, or those `among`, with its chance to win, its share of the iterations and its error; best first."""
        if among:
            self._moves.clear()
            for move in among:
                self._moves.add(move)
        self._judge.for_margin = 0.0
        self._is_pricing = len(among) > 0
        self._line_up(True)
        self._simulate(0 if self._is_solved else _ROUNDS_WHEN_FORCED)
        total = float(max(sum([each.iterations for each in self._all]), 1))
        chances = [self._chance(each) for each in self._all]
        order = sorted([(-chances[at], -each.gain, at) for at, each in enumerate(self._all)])
        errors = [0.0] + [each.error for each in self._all[1:]]
        errors[0], errors[order[0][2]] = errors[order[0][2]], 0.0  # they are of the gap to the best
        return [(self._all[at].move, chances[at], self._all[at].iterations / total, errors[at]) for _, _, at in order]

    def _chance(self, move: Challenger) -> float:
        """The gain of a move that was never tried is an opinion in points, which counts most in an even game."""
        if move.iterations > 0:
            return max(0.0, min(self._reward + move.gain, 1.0))
        odds = self._reward * exp(move.gain / PER_SCALE)
        return min(odds / (odds + 1.0 - self._reward), self._reward)

    def _line_up(self, all_moves: bool) -> None:
        judge, state, seat, moves = self._judge, self._state, self._seat, self._moves
        window = _EXACT if all_moves or self._has_unadvised else 0.0
        leads = judge.heuristic.leads(state, moves, self._rng, self._spent_on_leads, judge.reading, window)
        if leads:
            self._line_up_by_leads(leads)
            return
        merits = mean_merits(judge, state, seat, moves, self._rng, 1.0)
        if not all_moves and judge.mixing(state) > 0.0:
            merits = [merit + judge.mixing(state) * gumbel(self._rng) for merit in merits]
        every, is_taught = list(range(len(merits))), judge.fit.has_advice or judge.fit.is_trained
        shortlist = judge.heuristic.shortlist(state, seat, moves, merits) if judge.fit.has_advice else every
        if all_moves and len(every) <= _IN_A_ROUND:
            shortlist = every
        if self._has_unadvised:
            shortlist = [at for at in every if at in shortlist or judge.is_unadvised(moves.at(at))]
        tried = best_first(merits, 1 + _MAX_CHALLENGERS, shortlist)
        per_point = PER_SCALE * judge.heuristic.trust / judge.scale
        for at in tried + sorted(set(every) - set(tried)) if all_moves else tried:
            gap = max(_TRIFLE * (len(self._all) >= len(tried)), per_point * (merits[tried[0]] - merits[at]))
            self._enter(
                at, tried[0], min(gap, _WIDEST_GAP), _DOUBT if is_taught and not self._is_pricing else _DOUBT_UNTAUGHT
            )
        self._challengers = self._all[1 : len(tried)]

    def _line_up_by_leads(self, leads: list[tuple[float, int]]) -> None:
        """Only the late effects of unadvised moves are left to find."""
        order = best_first([lead for lead, _ in leads], len(leads), list(range(len(leads))))
        self._is_solved = True
        self._reward = self._judge.reward_with(self._state, self._seat, leads[order[0]][0])
        for at in order:
            gap = self._reward - self._judge.reward_with(self._state, self._seat, leads[at][0])
            self._enter(at, order[0], gap, _DOUBT)
            self._all[-1].iterations = leads[at][1]
            self._iterations += leads[at][1]
        self._challengers = [each for each in self._all[1:] if each.is_unadvised][:_MAX_CHALLENGERS]

    def _spent_on_leads(self, iterations: int) -> float:
        return self._spent(iterations) * (2.0 if self._has_unadvised else 1.0)

    def _enter(self, at: i64, best: i64, gap: float, doubt: float) -> None:
        judge, move = self._judge, self._moves.at(at)
        is_unadvised = self._has_unadvised and (judge.is_unadvised(move) or judge.is_unadvised(self._moves.at(best)))
        self._all.append(Challenger(move, gap, doubt, is_unadvised))

    def _simulate(self, rounds_alone: int) -> None:
        """With `rounds_alone`, even a move without challengers is simulated, and at least once whatever the budget."""
        if not self._challengers and rounds_alone == 0:
            return
        tree = Tree(self._judge)
        while (self._rounds == 0 and rounds_alone > 0) or self._spent(self._iterations) < 1.0:
            if self._rounds >= (_ROUNDS_TO_BE_SURE if self._challengers else rounds_alone) and self._is_clear():
                return
            self._rounds += 1
            self._play_round(tree, self._goes_to_the_end(tree))

    def _goes_to_the_end(self, tree: Tree) -> bool:
        if self._is_solved or tree.always_ends:
            return self._is_solved
        if self._has_unadvised:
            return self._rounds % _TO_THE_END_UNADVISED == 0
        return self._iterations >= _LONG_SEARCH and self._rounds % _TO_THE_END == 0

    def _play_round(self, tree: Tree, to_the_end: bool) -> None:
        world, luck = imagined(self._judge, self._state, self._seat, self._rng), self._rng.next()
        near_to_beat, to_beat = self._trial(tree, world, self._all[0], luck, to_the_end)
        if not self._is_solved:
            self._reward = min(self._reward + (near_to_beat - self._reward) / self._rounds, 1.0)
        for challenger in self._most_dangerous(to_the_end):
            if self._spent(self._iterations) < 1.0:
                near, final = self._trial(tree, world, challenger, luck, to_the_end)
                if not self._is_solved:
                    challenger.learn(near - near_to_beat)
                if to_the_end:
                    seen = challenger.near if self._is_solved else near - near_to_beat
                    challenger.learn_late(final - to_beat - seen)

    def _trial(self, tree: Tree, world: State, move: Challenger, luck: i64, to_the_end: bool) -> tuple[float, float]:
        self._iterations += 1
        move.iterations += 1
        near = tree.simulate(world, self._seat, move.move, luck)
        return near, tree.finish(self._seat) if to_the_end else near

    def _most_dangerous(self, to_the_end: bool) -> list[Challenger]:
        """Those whose best case is best. It grows with time, since a deeper tree may overturn an early verdict."""
        challengers, optimism = self._challengers, sqrt(2.0 + log(float(self._rounds)))
        hopes = [each.gain + optimism * (each.error + (each.late_error if to_the_end else 0.0)) for each in challengers]
        to_beat = max([0.0] + [each.gain for each in challengers])
        places = best_first(hopes, _IN_A_ROUND, list(range(len(hopes))))
        return [challengers[at] for at in places if hopes[at] > to_beat or at == places[self._rounds % len(places)]]

    def _is_clear(self) -> bool:
        """Whether more simulations could hardly change the choice, or it hardly matters."""
        beliefs = [(0.0, 0.0)]
        for each in self._challengers:
            near_error = 0.0 if self._is_solved else each.error
            beliefs.append((each.gain, near_error + (each.late_error if each.is_unadvised else 0.0)))
        beliefs.sort()
        best, doubt = beliefs.pop()
        return all(gain + 3.0 * (error + doubt) < best + _TRIFLE for gain, error in beliefs)
