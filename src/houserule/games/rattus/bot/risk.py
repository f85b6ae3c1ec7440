"""How many cubes the rats are likely to take: what every judgement of the bots rests on."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from houserule.engine import size
from houserule.games.rattus.rules.faces import CROWD
from houserule.games.rattus.rules.state import RattusState, only
from houserule.games.rattus.rules.words import ALL, MAJORITY, REGION_COUNT, SPOTS

_FADING: Final = 0.14  # each outbreak thins the crowd for the next rat
_RATS_TO_COME: Final = 0.035  # in a region, for each rat in the supply
_MOST_TO_COME: Final = 0.7
CARD_KEPT: Final = 0.7  # how likely a card is still held when a rat strikes
_STAYING: Final = 0.85  # how likely things are as they are now when a rat strikes


def _known_spots(state: RattusState, region: i64) -> i64:
    """Bots see only resampled states, where a rat that a rival has seen is a fair guess."""
    spots: i64 = 0
    for number in range(i64(SPOTS)):
        if (
            state.has_rat(region, number)
            and state.rules.rats.seen_by(state, state.rat_on(region * SPOTS + number)) != 0
        ):
            spots |= only(number)
    return spots


def known_strikes(state: RattusState, rat: i64, crowd: i64, hand: i64, leads: bool, kept: float) -> float:
    rules = state.rules
    strikes = 0.0
    if rules.faces.limit(rat) <= crowd:
        for index in range(rules.faces.symbol_count(rat)):
            symbol = rules.faces.symbol(rat, index)
            if symbol == ALL or (symbol == MAJORITY and leads):
                strikes += 1.0
            elif hand & rules.cards_of_class[symbol] != 0:
                strikes += kept
    return strikes


@final
@mypyc_attr(acyclic=True)
class Threat:
    """A region's rats as they would be after a change. Make one, change it, and ask."""

    def __init__(self, state: RattusState, region: i64, now: bool) -> None:
        """`now` is a ravage this turn; otherwise it is all that the rest of the game will bring."""
        self.state = state
        self.region = region
        self.known = _known_spots(state, region)
        self.rats = float(state.rats(region) - size(self.known))
        self.crowd = state.all_cubes(region) - state.rules.outbreak_limit(state, region, 0)
        self.kept = 1.0
        self.weight = 1.0
        self.changed: i64 = -1
        self.added: i64 = 0
        if state.final_round:
            self.crowd += state.neutral_cubes(region)
        elif not now:
            self.kept = CARD_KEPT
            self.weight = _STAYING
            if state.rules.rat_may_enter(state, region):
                self.rats += min(_MOST_TO_COME, _RATS_TO_COME * float(state.rats_left))

    def add_cubes(self, seat: i64, count: i64) -> None:
        self.changed = seat
        self.added += count
        self.crowd += count

    def _cubes(self, seat: i64) -> i64:
        return self.state.cubes(self.region, seat) + (self.added if seat == self.changed else i64(0))

    def loss(self, seat: i64, hand: i64) -> float:
        """How many cubes a seat with these cards is likely to lose here."""
        cubes = self._cubes(seat)
        return self._loss(seat, hand, cubes, cubes == self._most()) if cubes > 0 and self.crowd > 0 else 0.0

    def _most(self) -> i64:
        most: i64 = 0
        for seat in range(self.state.players):
            most = max(most, self._cubes(seat))
        return most

    def _loss(self, seat: i64, hand: i64, cubes: i64, leads: bool) -> float:
        state, odds = self.state, self.state.rules.odds
        crowd = self.crowd if self.crowd < CROWD else i64(CROWD)
        each = odds.everyone[crowd] + self.kept * float(size(hand)) * odds.one_class[crowd]
        strikes = self.rats * (each + odds.majority[crowd] if leads else each)
        for number in range(i64(SPOTS) if self.known != 0 else i64(0)):
            if self.known & only(number) != 0:
                strikes += known_strikes(
                    state, state.rat_on(self.region * SPOTS + number), crowd, hand, leads, self.kept
                )
        strikes /= 1.0 + _FADING * max(0.0, self.rats + float(size(self.known)) - 1.0)
        for token in state.rules.tokens:
            if token.shields:
                strikes = max(0.25 * strikes, strikes - 0.8 * float(token.count(state, self.region, seat)))
        # Strikes come in lumps, so a few cubes cap the loss well before its mean reaches them.
        share = strikes / float(cubes)
        return self.weight * strikes / sqrt(1.0 + share * share)

    def gain(self, stakes: vec[float]) -> float:
        """What the seats are likely to lose here, each loss times what it is worth to the one who asks."""
        gain = 0.0
        if self.crowd > 0:
            most = self._most()
            for each in range(self.state.players):
                cubes = self._cubes(each)
                if cubes > 0:
                    gain += stakes[each] * self._loss(each, self.state.hand(each), cubes, cubes == most)
        return gain


def likely_loss(state: RattusState, seat: i64, hand: i64) -> float:
    """What a seat with these cards stands to lose on the whole board."""
    loss = 0.0
    for region in range(i64(REGION_COUNT)):
        if state.cubes(region, seat) > 0:
            loss += Threat(state, region, False).loss(seat, hand)
    return loss
