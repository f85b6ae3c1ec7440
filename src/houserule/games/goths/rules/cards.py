"""Laying the cards: first the kings, then the warchiefs (G-11, G-35, G-40)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    NOBODY,
    SEAT,
    Entry,
    Line,
    Moves,
    Phrase,
    Rng,
    SetupError,
    Simultaneous,
    bit,
    first,
    has,
    listed,
    lowest,
    nth,
    plain,
    second,
    size,
)
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import CHARACTERS, COMMAND, card_of, decoy_of, face_of

_COMMANDED: Final = Phrase(
    "commanded", "{seat} lays a card whose back shows {one} and {other}.", seat=SEAT, one=CHARACTERS, other=CHARACTERS
)
_EITHER: Final = Phrase(
    "", "Your king has played {one} or {other}. Choose an order that needs the one you expect.",
    one=CHARACTERS, other=CHARACTERS,
)  # fmt: skip
_CERTAIN: Final = Phrase("", "Your king has played {one} for certain. Choose an order that needs it.", one=CHARACTERS)
_NEEDS: Final = Phrase("", "needs {one}", one=CHARACTERS)
_ON_TABLE: Final = Phrase("", "That card lies on the table until an order of your clan succeeds.")
_NO_SUCH_CARD: Final = Phrase("", "No card has {one} and {other} on its back.", one=CHARACTERS, other=CHARACTERS)


@final
class Command(Simultaneous[GothsState]):
    """Each king who still has an army lays a card."""

    def movers(self, state: GothsState, seat: i64) -> i64:
        seating = state.rules.seating
        seats: i64 = 0
        for clan in range(seating.clans):
            king_seat = seating.king_seat(seating.king_of(clan))
            if king_seat != NOBODY and state.in_play(clan):
                seats |= bit(king_seat)
        return seats

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        cards = state.king_hand(state.rules.seating.clan_of(seat))
        while cards != 0:
            out.add(COMMAND.of(face_of(lowest(cards)), decoy_of(lowest(cards))))
            cards &= cards - 1

    def random_move(self, state: GothsState, seat: i64, rng: Rng) -> i64:
        card = any_of(state.king_hand(state.rules.seating.clan_of(seat)), rng)
        return COMMAND.of(face_of(card), decoy_of(card))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        face, decoy = first(move), second(move)
        state.lay_command(state.rules.seating.clan_of(seat), card_of(face, decoy))
        state.tell(_COMMANDED, seat, min(face, decoy), max(face, decoy))

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        if not COMMAND.matches(move):
            return None
        face, decoy = first(move), second(move)
        return _ON_TABLE.of() if has(state.rules.king_cards, card_of(face, decoy)) else _NO_SUCH_CARD.of(face, decoy)


@final
class GiveOrder(Simultaneous[GothsState]):
    """Each warchief who still has an army lays an order."""

    def movers(self, state: GothsState, seat: i64) -> i64:
        seats: i64 = 0
        for clan in range(state.rules.clans):
            if state.in_play(clan):
                seats |= bit(state.chief(clan))
        return seats

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        orders = state.rules.playable_orders(state, state.rules.seating.clan_of(seat))
        while orders != 0:
            out.add(state.rules.play_order.of(lowest(orders)))
            orders &= orders - 1

    def random_move(self, state: GothsState, seat: i64, rng: Rng) -> i64:
        rules = state.rules
        return rules.play_order.of(any_of(rules.playable_orders(state, rules.seating.clan_of(seat)), rng))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        order = first(move)
        state.lay_order(state.rules.seating.clan_of(seat), order)

    def prompt(self, state: GothsState, seat: i64) -> Line:
        seating = state.rules.seating
        faces = [face_of(card) for card in listed(cards_seen(state, seat, seating.king_of(seating.clan_of(seat))))]
        if not faces:
            return plain("Choose an order. It always succeeds, but you may not repeat your last one.")
        return _CERTAIN.of(faces[0]) if len(faces) == 1 else _EITHER.of(faces[0], faces[1])

    def hint(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        rules, order = state.rules, first(move)
        if not rules.play_order.matches(move) or rules.seating.is_solo(rules.seating.clan_of(seat)):
            return None
        return _NEEDS.of(rules.orders[order].character)

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        rules, order = state.rules, first(move)
        clan = rules.seating.clan_of(seat)
        if not rules.play_order.matches(move):
            return None
        if not has(state.hand(clan), order):
            return plain("You do not hold that card.")
        if rules.seating.is_solo(clan) and state.order(clan) == order:
            return plain("A solo player may not give the same order on two turns running.")
        return plain("A house rule forbids that.")


def read_king_cards(backs: Entry) -> int:
    """The set of cards that a list of backs gives."""
    cards = 0
    for back in backs.items(1, 6):
        one, other = [item.word(CHARACTERS) for item in back.items(2, 2)]
        if one == other or cards & bit(card_of(one, other)):
            raise SetupError("The entry {entry} must list different pairs of two characters.", entry=backs.place)
        cards |= bit(card_of(one, other)) | bit(card_of(other, one))
    return cards


def any_of(members: i64, rng: Rng) -> i64:
    return nth(members, rng.below(size(members)))


def cards_seen(state: GothsState, seat: i64, king: i64) -> i64:
    """The set of cards that a king's face-down one could be, for all that a seat knows."""
    if state.back(king) != 0 and state.rules.sees_command(state, seat, king):
        return bit(state.laid(state.rules.seating.king_seat(king)))
    return state.possible_cards(king)


def resample_cards(state: GothsState, seat: i64, rng: Rng) -> None:
    rules = state.rules
    for king in range(rules.seating.kings):
        if state.back(king) != 0:
            state.lay_command(king, any_of(cards_seen(state, seat, king), rng))
    for clan in range(rules.clans):
        if state.is_face_down(clan) and state.chief(clan) != seat:
            state.lay_order(clan, any_of(rules.playable_orders(state, clan), rng))
