"""The steps of the setup (W-1 to W-7), and the refilling of the displays (W-31)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    NO_PIECE,
    NUMBER,
    SEAT,
    Chance,
    Decision,
    Line,
    Moves,
    Phrase,
    Rng,
    bit,
    first,
    has,
    nth,
    plain,
    second,
    size,
)
from houserule.games.kings_will.names import BUILDINGS, POSITIONS, SETTLEMENTS, SLOTS
from houserule.games.kings_will.rules import words
from houserule.games.kings_will.rules.actions import why_no_peasant
from houserule.games.kings_will.rules.state import (
    BOARD,
    DECK,
    HANDS,
    LANDSCAPE_COUNT,
    NONE,
    ROUND_COUNT,
    SLOT_COUNT,
    KingsWillState,
)
from houserule.games.kings_will.rules.words import BUILDING, DEAL, FOUND, KEEP, LAND, LAY, LAY_REST, PLACE, TRAVEL, WILL

_WHOSE_CARD: Final = Phrase("", "Which will card is dealt to {seat}?", seat=SEAT)
_WHICH_CARD: Final = Phrase("", "Which will card goes face down into slot {slot}?", slot=SLOTS)
_WHICH_LAND: Final = Phrase(
    "", "Put your lands in order: which is land {position}? It only matters when a peasant moves.", position=POSITIONS
)
_WHERE_TO_SETTLE: Final = Phrase(
    "", "Choose the land for your first settlement: {kind}. It does most where a peasant works.", kind=SETTLEMENTS
)
_WHICH_TOWN: Final = Phrase("", "Which travel tile is drawn for round {round}?", round=NUMBER)


@final
class Deal(Chance[KingsWillState]):
    """One will card goes to the seat's hand, and so on until it is full."""

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        return state.rules.will.count(state, HANDS + seat) < state.rules.box.cards_dealt

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for card in range(state.rules.will.total):
            if state.rules.will.place_of(state, card) == DECK:
                out.add(DEAL.of(seat, card))

    def random_move(self, state: KingsWillState, seat: i64, rng: Rng) -> i64:
        return DEAL.of(seat, state.rules.will.random(state, DECK, rng))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        card = second(move)
        state.rules.will.move(state, card, HANDS + seat)
        state.rules.will.show(state, card, bit(seat))
        state.whisper(bit(seat), words.DEALT, seat, card)
        state.again(seat)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        return _WHOSE_CARD.of(seat)


@final
class Keep(Decision[KingsWillState]):
    """The seat lays one of its will cards in its own slot."""

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        card = state.rules.will.first(state, HANDS + seat)
        while card != NO_PIECE:
            out.add(KEEP.of(card))
            card = state.rules.will.first(state, HANDS + seat, card)

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        card = first(move)
        state.rules.will.move(state, card, BOARD + seat)
        state.whisper(bit(seat), words.KEPT, seat, seat, card)
        state.whisper(~bit(seat), words.KEPT_UNSEEN, seat, seat)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return plain("You were not dealt that card.") if KEEP.matches(move) else None


@final
class FillBoard(Chance[KingsWillState]):
    """Fills the slots after the players' own. `arg` counts the cards laid."""

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        laid = state.arg
        for card in range(state.rules.will.total):
            if state.rules.will.place_of(state, card) == DECK:
                out.add(WILL.of(state.players + laid, card))

    def random_move(self, state: KingsWillState, seat: i64, rng: Rng) -> i64:
        laid = state.arg
        return WILL.of(state.players + laid, state.rules.will.random(state, DECK, rng))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        laid, slot, card = state.arg, first(move), second(move)
        state.rules.will.move(state, card, BOARD + slot)
        if slot + 1 < SLOT_COUNT:
            state.again(seat, laid + 1)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        laid = state.arg
        return _WHICH_CARD.of(state.players + laid)


@final
class PlanTravels(Chance[KingsWillState]):
    """`arg` counts the rounds that have their travel tile."""

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        planned = state.arg
        towns = state.rules.box.towns
        for town in range(i64(len(towns))):
            if towns[town].round == planned + 1:
                out.add(TRAVEL.of(planned, town))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        planned, town = state.arg, second(move)
        state.set_town(planned + 1, town)
        if planned + 1 < ROUND_COUNT:
            state.again(seat, planned + 1)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        planned = state.arg
        return _WHICH_TOWN.of(planned + 1)


@final
class RefillLands(Chance[KingsWillState]):
    """Lands join their display until it is full."""

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        shown: i64 = 0
        stacked: i64 = 0
        for landscape in range(i64(LANDSCAPE_COUNT)):
            shown += state.lands_on_display(landscape)
            stacked += state.lands_in_stack(landscape)
        return stacked > 0 and shown < state.rules.box.land_display

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for landscape in range(i64(LANDSCAPE_COUNT)):
            if state.lands_in_stack(landscape) > 0:
                out.add(LAND.of(landscape), state.lands_in_stack(landscape))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        landscape = first(move)
        state.stack_lands(landscape, -1)
        state.display_lands(landscape, 1)
        state.again(seat)


@final
class RefillBuildings(Chance[KingsWillState]):
    """Buildings join their display until it is full."""

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        return state.building_stack != 0 and size(state.building_display) < state.rules.box.building_display

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for building in range(i64(len(state.rules.box.buildings))):
            if has(state.building_stack, building):
                out.add(_drawing(state, building))

    def random_move(self, state: KingsWillState, seat: i64, rng: Rng) -> i64:
        return _drawing(state, nth(state.building_stack, rng.below(size(state.building_stack))))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        building = first(move)
        state.display_building(building)
        state.again(seat)


def _drawing(state: KingsWillState, building: i64) -> i64:
    return (BUILDING if building < len(BUILDINGS) else state.rules.draw_promo).of(building)


@final
class Arrange(Decision[KingsWillState]):
    """The seat lays its lands from the left. `arg` counts those that are laid (W-1)."""

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        laid = state.arg
        return state.rules.box.start.own_order and laid + 1 < state.lands(seat)

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for landscape in range(i64(LANDSCAPE_COUNT)):
            if self._waiting(state, seat, landscape) != NONE:
                out.add(LAY.of(landscape))
        out.add(LAY_REST.of())

    def _waiting(self, state: KingsWillState, seat: i64, landscape: i64) -> i64:
        """Where a land of a kind lies that is still to be laid, or NONE."""
        laid = state.arg
        for position in range(laid, state.lands(seat)):
            if state.landscape(seat, position) == landscape:
                return position
        return NONE

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        laid, landscape = state.arg, first(move)
        if LAY_REST.matches(move):
            state.tell(words.LAID_REST, seat)
            return
        state.move_land(seat, self._waiting(state, seat, landscape), laid)
        state.tell(words.LAID, seat, landscape, laid)
        state.again(seat, laid + 1)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        laid = state.arg
        return _WHICH_LAND.of(laid)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        return plain("You have no such land left to lay.") if LAY.matches(move) else None


@final
class Settle(Decision[KingsWillState]):
    """The seat places its starting settlements. `arg` counts those that are placed (W-1, W-2)."""

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        placed = state.arg
        return placed < len(state.rules.box.start.settlements)

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        placed = state.arg
        kind = state.rules.box.start.settlements[placed]
        for position in range(state.lands(seat)):
            if state.in_stock(kind) > 0 and state.is_site(seat, position, kind):
                out.add(FOUND.of(kind, position))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        placed, kind, position = state.arg, first(move), second(move)
        state.add_settlement(seat, position, kind)
        state.tell(words.FOUNDED, seat, kind, position)
        state.again(seat, placed + 1)

    def prompt(self, state: KingsWillState, seat: i64) -> Line:
        placed = state.arg
        return _WHERE_TO_SETTLE.of(state.rules.box.start.settlements[placed])


@final
class PlacePeasant(Decision[KingsWillState]):
    """The seat places its starting peasants, one at a time."""

    def needed(self, state: KingsWillState, seat: i64) -> bool:
        return state.peasants(seat) < state.rules.box.start.peasants

    def moves(self, state: KingsWillState, seat: i64, out: Moves) -> None:
        for position in range(state.lands(seat)):
            if state.has_room(seat, position):
                out.add(PLACE.of(position))

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        position = first(move)
        state.add_peasants(seat, position, 1)
        state.tell(words.PLACED, seat, position)
        state.again(seat)

    def why_not(self, state: KingsWillState, seat: i64, move: i64) -> Line | None:
        position = first(move)
        return why_no_peasant(state, seat, position) if PLACE.matches(move) else None
