"""Who is ahead in the course of a game."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.bots._core.judge import Judge
from houserule.engine import NOBODY, Rules, State, has

_STRETCHES: Final = 8


@final
class Lead:
    """Follows which side is ahead: by the score, or by the bots' evaluation in a game without points.

    Seats score one after the other, so who is ahead flickers from move to move. The side that leads
    a stretch of the game is the one that is ahead at most of its whole decisions.
    """

    def __init__(self, rules: Rules[Any], by_score: bool) -> None:
        self._rules = rules
        self._judge = None if by_score else Judge(rules)
        self._ahead = vec[i64]()  # at each decision and at the end: a side's first seat, or NOBODY in a tie

    def look(self, state: State) -> None:
        found: i64 = NOBODY
        best, judge = -1e300, self._judge
        for team in self._rules.teams:
            seat: i64 = team[0]
            points = float(self._rules.score(state, seat)) if judge is None else judge.lead(state, seat, 0.0)
            if points >= best:
                found = seat if points > best else NOBODY
                best = points
        self._ahead = append(self._ahead, found)

    def changes(self) -> i64:
        """How often the leader differs from one stretch to the next, and at the end."""
        changes: i64 = 0
        last: i64 = NOBODY
        for stretch in range(i64(_STRETCHES + 1)):
            leader = self._leader(stretch, stretch + 1) if stretch < _STRETCHES else self._ahead[len(self._ahead) - 1]
            if leader != NOBODY:
                if last != NOBODY and leader != last:
                    changes += 1
                last = leader
        return changes

    def came_back(self, winners: i64) -> bool:
        """Whether the game was won against the side that led its middle."""
        leader = self._leader(_STRETCHES // 2 - 1, _STRETCHES // 2 + 1)
        return leader != NOBODY and winners != 0 and not has(winners, leader)

    def _leader(self, first: i64, stop: i64) -> i64:
        decisions: i64 = len(self._ahead) - 1
        leader: i64 = NOBODY
        most: i64 = 0
        for seat in range(self._rules.players):
            times: i64 = 0
            for at in range(decisions * first // _STRETCHES, decisions * stop // _STRETCHES):
                if self._ahead[at] == seat:
                    times += 1
            if times >= most:
                leader = seat if times > most else NOBODY
                most = times
        return leader
