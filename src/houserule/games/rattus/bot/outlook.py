"""What each change to the board would bring one seat."""

from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from houserule.games.rattus.bot.risk import CARD_KEPT, Threat, known_strikes
from houserule.games.rattus.rules.state import RattusState
from houserule.games.rattus.rules.words import REGION_COUNT

_RIVALRY: Final = 0.08  # how much more a rival counts for each cube that it has
_UNKNOWN: Final = -1000.0
# The answers kept for a region: for each number of cubes from -4 to 4, then for a rat less and a rat more.
_MOST_CUBES: Final = 4
_RAT_LESS: Final = 9
_RAT_MORE: Final = 10
_AS_IT_IS: Final = 11  # what the threat there comes to, unchanged
_ROW: Final = 12
_NO_ANSWERS: Final = vec[float]([_UNKNOWN] * (REGION_COUNT * _ROW))


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """Gains in cubes: those that the seat wins or saves, plus a mean of those that its rivals lose.

    It keeps its answers, since the moves of one decision ask the same questions many times.
    """

    def __init__(self, state: RattusState, seat: i64) -> None:
        self._stakes = _stakes(state, seat)
        self.state = state
        self.seat = seat
        self._answers = _NO_ANSWERS[:]
        self._threats: list[Threat | None] = [None] * REGION_COUNT

    def cubes(self, region: i64, count: i64) -> float:
        """Of adding its own cubes to a region, or of taking some away."""
        if not -_MOST_CUBES <= count <= _MOST_CUBES:
            return self._cubes(region, count)
        cell = region * _ROW + _MOST_CUBES + count
        if self._answers[cell] == _UNKNOWN:
            self._answers[cell] = self._cubes(region, count)
        return self._answers[cell]

    def _cubes(self, region: i64, count: i64) -> float:
        threat = self._threat(region)
        threat.add_cubes(self.seat, count)
        gain = self._change(threat)
        threat.add_cubes(self.seat, -count)
        return float(count) + gain

    def _threat(self, region: i64) -> Threat:
        """Whoever changes it puts it back."""
        threat = self._threats[region]
        if threat is None:
            threat = Threat(self.state, region, False)
            self._threats[region] = threat
            self._answers[region * _ROW + _AS_IT_IS] = threat.gain(self._stakes)
        return threat

    def _change(self, threat: Threat) -> float:
        return threat.gain(self._stakes) - self._answers[threat.region * _ROW + _AS_IT_IS]

    def rat_more(self, region: i64) -> float:
        """The gain from one more rat in a region."""
        return self._rats(region, region * _ROW + _RAT_MORE, 1.0)

    def rat_less(self, region: i64) -> float:
        """The gain from one rat fewer in a region."""
        return self._rats(region, region * _ROW + _RAT_LESS, -1.0)

    def _rats(self, region: i64, cell: i64, count: float) -> float:
        if self._answers[cell] == _UNKNOWN:
            threat = self._threat(region)
            rats = threat.rats
            threat.rats = max(0.0, rats + count)
            self._answers[cell] = self._change(threat)
            threat.rats = rats
        return self._answers[cell]

    def crowd(self, region: i64, count: i64) -> float:
        """Of making a region count as holding more cubes, or fewer."""
        threat = self._threat(region)
        threat.crowd += count
        gain = self._change(threat)
        threat.crowd -= count
        return gain

    def ravage(self, region: i64, neutral_cubes: i64) -> float:
        """Of a ravage now."""
        threat = Threat(self.state, region, True)
        threat.crowd += neutral_cubes
        return threat.gain(self._stakes)

    def danger(self, region: i64) -> float:
        """How many cubes the seat stands to lose in a region."""
        return self._threat(region).loss(self.seat, self.state.hand(self.seat))

    def look(self, region: i64, own: bool) -> float:
        """Of the Witch's look: first at a rat that threatens the seat's `own` cubes, then at one among its rivals."""
        gain = self.ravage(region, 0) / float(self.state.rats(region))
        return 0.15 + 0.4 * (-gain if own else gain)

    def known_rat(self, region: i64, rat: i64) -> float:
        """Of this token lying in a region."""
        state = self.state
        crowd = state.all_cubes(region) - state.rules.outbreak_limit(state, region, 0)
        gain = 0.0
        for each in range(state.players):
            cubes = state.cubes(region, each)
            strikes = known_strikes(state, rat, crowd, state.hand(each), cubes == state.most_cubes(region), CARD_KEPT)
            loss = min(float(cubes), strikes)
            gain += self._stakes[each] * loss
        return gain


def _stakes(state: RattusState, seat: i64) -> vec[float]:
    """What a cube that each seat loses is worth to this one: more, the better a rival stands."""
    stakes, total = vec[float]([0.0] * int(state.players)), 0.0
    for rival in range(state.players):
        if rival != seat:
            stakes[rival] = exp(_RIVALRY * float(state.on_board(rival) - state.on_board(seat)))
            total += stakes[rival]
    for rival in range(state.players):
        stakes[rival] /= total
    stakes[seat] = -1.0
    return stakes
