"""The steps of the king's journey (W-32 to W-37)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import EVERYONE, NUMBER, Decision, Line, Moves, Phrase, Step, first, plain, size
from houserule.games.kings_will.names import CARDS
from houserule.games.kings_will.rules import words
from houserule.games.kings_will.rules.actions import why_unaffordable
from houserule.games.kings_will.rules.box import GIFT_COUNT
from houserule.games.kings_will.rules.goods import ASSET_COUNT, COINS
from houserule.games.kings_will.rules.prices import PRICE
from houserule.games.kings_will.rules.state import FOR_DUES, FOR_GIFTS, KING, SLOT_COUNT, KingsWillState
from houserule.games.kings_will.rules.words import DONE, GIFT, PLEDGE

_GIVE: Final = Phrase(
    "", "The king is here. You may choose {count} more gift, which turns goods into points.",
    "The king is here. You may choose up to {count} more gifts, which turn goods into points.", count=NUMBER,
)  # fmt: skip
_POINTS: Final = Phrase("", "{count} point", "{count} points", count=NUMBER)
_GOODS: Final = Phrase("", "{goods}", goods=PRICE)
_CARD: Final = Phrase("", "{card}", card=CARDS)


@final
class Arrival(Step[KingsWillState]):
    """The round's turns are over, and the journey begins."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        state.begin_journey()
        state.tell(words.ARRIVED, state.town(state.round))


@final
class Earn(Step[KingsWillState]):
    """The seat takes its income."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        for asset in range(i64(ASSET_COUNT)):
            count = state.rules.income(state, seat, asset)
            if count > 0:
                kept = state.gain(seat, asset, count)
                if kept > 0:
                    state.tell(words.EARNED_COINS if asset == COINS else words.EARNED, seat, kept, asset)


@final
class PayDues(Step[KingsWillState]):
    """The seat pays its dues, or loses points for what is missing."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        dues = state.rules.dues(state, seat)
        missing = state.pay(seat, dues)
        if missing == 0:
            state.tell(words.PAID_DUES, seat, dues)
        else:
            points = missing * state.rules.box.dues_penalty
            state.add_points(seat, -points, FOR_DUES)
            state.tell(words.OWED_DUES, seat, missing, points)


@final
class Give(Decision[KingsWillState]):
    """One gift. `arg` counts those that the seat has made on this journey."""

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        given = state.arg
        return given < state.rules.gifts_allowed(state, seat)

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for gift in range(i64(GIFT_COUNT)):
            if state.can_pay(seat, state.rules.town(state).gift_prices[gift]):
                out.add(GIFT.of(gift))
        out.add(DONE.of())

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        given, gift = state.arg, first(move)
        if not GIFT.matches(move):
            state.tell(words.GAVE_NO_MORE, seat)
            return
        points = state.rules.gift_points(state, seat, gift)
        price = state.rules.town(state).gift_prices[gift]
        state.pay(seat, price)
        state.add_points(seat, points, FOR_GIFTS)
        state.tell(words.GAVE, seat, gift, points, price)
        state.again(seat, given + 1)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        given = state.arg
        return _GIVE.of(state.rules.gifts_allowed(state, seat) - given)

    def slot_label(self, state: KingsWillState, seat: i64, move: i64, slot: i64) -> Line | None:
        gift = first(move)
        return _GOODS.of(state.rules.town(state).gift_prices[gift]) if GIFT.matches(move) else None

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        gift = first(move)
        return _POINTS.of(state.rules.gift_points(state, seat, gift)) if GIFT.matches(move) else None

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        gift = first(move)
        if not GIFT.matches(move):
            return None
        return why_unaffordable(state, seat, state.rules.town(state).gift_prices[gift])


@final
class Pledge(Decision[KingsWillState]):
    """The seat puts a disc on a will slot."""

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        return size(state.pledges(seat)) < state.rules.box.pledges

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for slot in range(i64(SLOT_COUNT)):
            if not state.has_pledged(seat, slot):
                out.add(PLEDGE.of(slot))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        slot = first(move)
        state.pledge(seat, slot)
        state.tell(words.PLEDGED, seat, slot)

    def hint(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        slot = first(move)
        if not PLEDGE.matches(move):
            return None
        return _CARD.of(state.card_in(slot)) if state.knows_slot(seat, slot) else plain("unknown card")

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return plain("You have already pledged to that card.") if PLEDGE.matches(move) else None


@final
class Reveal(Step[KingsWillState]):
    """After some journeys, the face-down card in the highest slot turns face up."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        if state.round not in state.rules.box.reveal_after:
            return
        for slot in range(i64(SLOT_COUNT - 1), i64(-1), -1):
            card = state.card_in(slot)
            if state.rules.will.seen_by(state, card) != EVERYONE:
                state.rules.will.show(state, card)
                state.tell(words.REVEALED, slot, card)
                return


@final
class EndRound(Step[KingsWillState]):
    """The king goes back to the first space; then comes the next round, or the tally."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        state.send_to_front(KING)
        state.then(state.rules.tally if state.rules.game_ends(state) else state.rules.round)
