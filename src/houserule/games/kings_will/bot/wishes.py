"""What the will cards promise a seat, by what that seat knows of them."""

from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import size
from houserule.games.kings_will.bot.clock import GAME_TURNS
from houserule.games.kings_will.bot.weights import Weights
from houserule.games.kings_will.names import CARDS
from houserule.games.kings_will.rules.box import Box
from houserule.games.kings_will.rules.state import BOARD, SLOT_COUNT, KingsWillState
from houserule.games.kings_will.rules.will import WillCard

_STAGES: Final = 12  # of four turns each, counted back from the end
_LEVELS: Final = 16
_EVEN: Final = 8  # the level at which a seat is even with its best rival
_UNKNOWN_ON_BOARD: Final = 0.45

# How much each measure grows in a game, and how much of it is spent again on the way.
_TRENDS: Final = {
    "buildings": (4.0, 0.0), "settlements": (4.0, 0.0), "coins": (5.0, 1.0), "peasants": (4.5, 0.0),
    "mood": (3.0, 0.5), "education": (3.0, 0.0), "development": (3.0, 0.0), "landscapes": (2.5, 0.0),
    "sets": (1.3, 1.0), "variety": (2.5, 0.0), "worked": (3.0, 0.0), "estates": (3.0, 0.0),
    "hamlet": (1.6, 0.0), "castle": (1.2, 0.0), "monastery": (1.0, 0.0), "wilds": (1.2, 0.0),
}  # fmt: skip


@final
class Wish:
    """A card's expected wrath and reward, for each stage of the game and level of its measure."""

    def __init__(self, card: WillCard, name: str, wrath: int, weights: Weights) -> None:
        self.card = card
        self.contested = card.kind == "most"
        growth, spent = _TRENDS[name]
        losses: list[float] = []
        gains: list[float] = []
        for stage in range(_STAGES):
            left = (4.0 * stage + (1.0 if stage else 0.0)) / GAME_TURNS
            certainty = max(1.0 - 2.0 * left, 0.0)  # near the end, a point promised is a point won
            forgotten = spent * min(4.0 * left, 1.0)
            for level in range(_LEVELS):
                ends = _outlook(level * (1.0 - forgotten), growth * weights.growth * max(left, forgotten))
                losses.append(-weights.wrath * wrath * sum([odds for end, odds in ends if end < card.base]))
                if self.contested:
                    gain = _contest(card, (level - _EVEN) * (1.0 - forgotten), 0.15 + 1.5 * left)
                else:
                    gain = sum([odds * _printed_reward(card, end) for end, odds in ends])
                gains.append((weights.reward + (1.0 - weights.reward) * certainty) * gain)
        self._losses = vec[float](losses)
        self._gains = vec[float](gains)

    def loss(self, stage: i64, measure: i64) -> float:
        return self._losses[stage * _LEVELS + min(measure, i64(_LEVELS - 1))]

    def gain(self, state: KingsWillState, seat: i64, stage: i64, measure: i64) -> float:
        level = measure
        if self.contested:
            best = self.card.base
            for rival in range(state.players):
                if rival != seat:
                    best = max(best, self.card.measure.of(state, rival))
            level = max(measure - best + _EVEN, i64(0))
        return self._gains[stage * _LEVELS + min(level, i64(_LEVELS - 1))]


def _outlook(level: float, growth: float) -> list[tuple[int, float]]:
    """Where a measure may end, with the odds: Poisson growth from between two whole levels."""
    whole, part = int(level), level % 1.0
    ends: list[tuple[int, float]] = []
    odds = exp(-growth)
    for gained in range(12):
        ends += [(whole + gained, odds * (1.0 - part)), (whole + gained + 1, odds * part)]
        odds *= growth / (gained + 1)
    return ends


def _printed_reward(card: WillCard, measure: int) -> float:
    if measure < card.base:
        return 0.0
    if card.kind == "each":
        return float(card.points[0] * measure)
    reached = [card.points[tier] for tier in range(len(card.levels)) if measure >= card.levels[tier]]
    return float(reached[-1]) if reached else 0.0


def _contest(card: WillCard, lead: float, spread: float) -> float:
    first, second = 1.0 / (1.0 + exp(-(lead + 0.4) / spread)), 1.0 / (1.0 + exp(-(lead + 1.2) / spread))
    return first * float(card.points[0]) + (second - first) * float(card.points[1])


def stage_of(turns_left: float) -> i64:
    return min(i64((turns_left + 2.0) / 4.0), i64(_STAGES - 1))


@final
class Wishes:
    def __init__(self, box: Box, weights: Weights) -> None:
        self._open_card = weights.open_card
        self._wishes = [Wish(card, CARDS.ids[at], box.wrath, weights) for at, card in enumerate(box.cards)]

    def value(self, state: KingsWillState, seat: i64, stage: i64) -> float:
        """Known cards count in full, and each unknown slot as the mean of the cards that it could hold."""
        will = state.rules.will
        known, unknown_loss, unknown_gain = 0.0, 0.0, 0.0
        unknown_cards: i64 = 0
        unknown_slots: i64 = SLOT_COUNT
        blind_pledges = size(state.pledges(seat))
        for card in range(will.total):
            wish = self._wishes[card]
            if not will.knows(state, seat, card):
                measure = wish.card.measure.of(state, seat)
                unknown_cards += 1
                unknown_loss += wish.loss(stage, measure)
                if state.pledges(seat) != 0:
                    unknown_gain += wish.gain(state, seat, stage, measure)
            elif will.place_of(state, card) >= BOARD:
                slot = will.place_of(state, card) - BOARD
                known += self._known(state, seat, stage, wish, slot, wish.card.measure.of(state, seat))
                unknown_slots -= 1
                if state.has_pledged(seat, slot):
                    blind_pledges -= 1
        if unknown_cards == 0:
            return known
        return known + (unknown_loss * float(unknown_slots) + unknown_gain * float(blind_pledges)) / float(
            unknown_cards
        )

    def _known(self, state: KingsWillState, seat: i64, stage: i64, wish: Wish, slot: i64, measure: i64) -> float:
        loss = wish.loss(stage, measure)
        if state.has_pledged(seat, slot):
            return loss + wish.gain(state, seat, stage, measure)
        if size(state.pledges(seat)) < state.rules.box.pledges:
            return loss + self._open_card * wish.gain(state, seat, stage, measure)
        return loss

    def pull(self, state: KingsWillState, seat: i64, stage: i64, card: i64, change: i64) -> float:
        """What a change in one card's measure is worth."""
        will, wish = state.rules.will, self._wishes[card]
        before = wish.card.measure.of(state, seat)
        after = max(before + change, i64(0))
        if not will.knows(state, seat, card):
            return _UNKNOWN_ON_BOARD * (wish.loss(stage, after) - wish.loss(stage, before))
        slot = will.place_of(state, card) - BOARD
        if slot < 0:
            return 0.0
        return self._known(state, seat, stage, wish, slot, after) - self._known(state, seat, stage, wish, slot, before)

    def reward(self, state: KingsWillState, seat: i64, stage: i64, card: i64) -> float:
        wish = self._wishes[card]
        return wish.gain(state, seat, stage, wish.card.measure.of(state, seat))

    def pledge(self, state: KingsWillState, seat: i64, stage: i64, slot: i64) -> float:
        if state.knows_slot(seat, slot):
            return self.reward(state, seat, stage, state.card_in(slot))
        total, cards = 0.0, 0.0
        for card in range(state.rules.will.total):
            if not state.rules.will.knows(state, seat, card):
                total += self.reward(state, seat, stage, card)
                cards += 1.0
        # A seat cannot work towards a card that it does not know.
        return (1.0 - 0.04 * float(stage)) * total / cards
