"""The final tally (W-38 to W-42)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Line, Phrase, Step, bit, listed, lowest, plain
from houserule.games.kings_will.names import CARDS
from houserule.games.kings_will.rules import words
from houserule.games.kings_will.rules.goods import GOOD_COUNT, MOOD
from houserule.games.kings_will.rules.state import (
    FOR_CROWN,
    FOR_DUES,
    FOR_GIFTS,
    FOR_START,
    FOR_UNREST,
    SLOT_COUNT,
    KingsWillState,
)

_CARD_ROW: Final = Phrase("", "Will card “{card}”", card=CARDS)


def slot_points(state: KingsWillState, seat: i64, slot: i64) -> i64:
    return state.rules.card_points(state, seat, state.card_in(slot), state.has_pledged(seat, slot))


@final
class ReadWill(Step[KingsWillState]):
    """Turns up and scores the will cards, one at a time."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        slot = state.tallied
        state.rules.will.show(state, state.card_in(slot))
        for each in range(state.players):
            state.add_points(each, slot_points(state, each, slot))
        state.count_tallied()
        if state.listener is not None:
            _tell_card(state, slot)
        if state.tallied < SLOT_COUNT:
            state.again(seat)


def _tell_card(state: KingsWillState, slot: i64) -> None:
    state.tell(words.TALLIED, slot, state.card_in(slot))
    for seat in range(state.players):
        points = slot_points(state, seat, slot)
        if points > 0:
            state.tell(words.REWARDED, seat, points)
        elif points < 0:
            state.tell(words.WRATH, seat, -points)


@final
class FinalScoring(Step[KingsWillState]):
    """Adds what the duchies are worth, and names the winners."""

    def run(self, state: KingsWillState, seat: i64) -> None:
        rules = state.rules
        for each in range(state.players):
            holdings = rules.settlement_points(state, each) + rules.building_points(state, each)
            state.add_points(each, holdings + rules.end_bonus(state, each))
            state.tell(words.HOLDINGS, each, holdings)
        state.count_holdings()
        contenders = rules.contenders(state)
        winners = leaders(state, contenders)
        if state.listener is not None:
            best = state.score(lowest(winners))
            if len([each for each in listed(contenders) if state.score(each) == best]) > 1:
                state.tell(words.TIE_BROKEN)
        state.finish(words.FINAL_TALLY, winners)


def _standing(state: KingsWillState, seat: i64) -> i64:
    """One number that orders the seats by points, then goods, then mood."""
    goods: i64 = 0
    for good in range(i64(GOOD_COUNT)):
        goods += state.amount(seat, good)
    return (state.score(seat) * 65536 + goods) * 256 + state.amount(seat, MOOD)


def leaders(state: KingsWillState, seats: i64) -> i64:
    best = max([_standing(state, seat) for seat in listed(seats)])
    return sum([bit(seat) for seat in listed(seats) if _standing(state, seat) == best])


def breakdown(state: KingsWillState, seat: i64) -> list[tuple[Line, int]]:
    rules = state.rules
    rows: list[tuple[Line, int]] = [
        (plain("Starting points"), state.points_for(seat, FOR_START)),
        (plain("The crown"), state.points_for(seat, FOR_CROWN)),
        (plain("Gifts to the king"), state.points_for(seat, FOR_GIFTS)),
        (plain("Unpaid dues"), state.points_for(seat, FOR_DUES)),
        (plain("Unrest"), state.points_for(seat, FOR_UNREST)),
    ]
    for slot in range(state.tallied):
        rows.append((_CARD_ROW.of(state.card_in(slot)), slot_points(state, seat, slot)))
    if state.counted:  # or else the game has ended by resignation
        rows.append((plain("Settlements"), rules.settlement_points(state, seat)))
        rows.append((plain("Buildings"), rules.building_points(state, seat)))
    explained = rows + [row for module in rules.modules for row in module.breakdown(state, seat)]
    rest: int = int(state.score(seat)) - sum([points for _, points in explained])
    rows.append((plain("House rules"), rest))
    return [(line, points) for line, points in rows if points != 0]
