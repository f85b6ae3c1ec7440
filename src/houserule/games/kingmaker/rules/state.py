"""A Kingmaker state, with the questions that every part of the rules asks of it."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, State, listed
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    ALL_NOBLES,
    ALL_SHIPS,
    DECLARED,
    FIRST_AWARD,
    FIRST_HEIR,
    FIRST_KEPT,
    FIRST_SHIP,
    FORT_COUNT,
    HAND,
    HAND_WORDS,
    INSIDE,
    NONE,
    OPEN_TOWN,
    among,
    award,
    lowest,
    only,
)

if TYPE_CHECKING:
    from houserule.games.kingmaker.rules.game import KingmakerRules


@final
class KingmakerState(State):
    """The pieces, the places and the cards. `state[cell]` reads and writes the cells that `cells` names."""

    def __init__(self, rules: "KingmakerRules") -> None:
        super().__init__(rules.players)
        self.rules: Final = rules
        self.board: Final = rules.board

    def __getitem__(self, cell: i64) -> i64:
        return self.cells[cell]

    def __setitem__(self, cell: i64, value: i64) -> None:
        self.cells[cell] = value

    # Whose pieces are.

    def owner(self, piece: i64) -> i64:
        """The seat of a noble, an heir or a ship, or NOBODY."""
        return self[cells.OWNER + piece]

    def set_owner(self, piece: i64, seat: i64) -> None:
        """Give a piece to a seat, or to NOBODY."""
        if self.owner(piece) != NOBODY:
            self[cells.FORCES + self.owner(piece)] &= ~only(piece)
        if seat != NOBODY:
            self[cells.FORCES + seat] |= only(piece)
        self[cells.OWNER + piece] = seat

    def nobles(self, seat: i64) -> i64:
        """The set of the seat's nobles on the board; `heirs` and `ships` are alike."""
        return self[cells.FORCES + seat] & ALL_NOBLES

    def heirs(self, seat: i64) -> i64:
        """The set of heirs that a seat holds."""
        return self[cells.FORCES + seat] & ALL_HEIRS

    def ships(self, seat: i64) -> i64:
        """The set of ships that a seat holds."""
        return self[cells.FORCES + seat] & ALL_SHIPS

    def led_by(self, seat: i64) -> i64:
        """The nobles that the seat moves and fights with: its own, give or take loans (K-71)."""
        return self.nobles(seat) & ~self[cells.LENT] | self[cells.BORROWED + seat]

    def leader(self, noble: i64) -> i64:
        """The seat that moves a noble."""
        for seat in range(self.players):
            if among(self.led_by(seat), noble):
                return seat
        return NOBODY

    def owners(self, pieces: i64) -> i64:
        """The set of seats to which these pieces belong."""
        seats: i64 = 0
        for seat in range(self.players):
            if self[cells.FORCES + seat] & pieces != 0:
                seats |= only(seat)
        return seats

    def forces_of(self, seats: i64) -> i64:
        """The set of pieces of a set of seats."""
        pieces: i64 = 0
        for seat in range(self.players):
            if among(seats, seat):
                pieces |= self[cells.FORCES + seat]
        return pieces

    def friends(self, seat: i64) -> i64:
        """The seat and its allies."""
        return self[self.rules.allies_cell + seat] | only(seat)

    def at_peace_with(self, seat: i64) -> i64:
        """The seats that it may not attack (K-70)."""
        return self.friends(seat) | self[cells.PEACE + seat]

    def bearer(self, card: i64) -> i64:
        """The noble who is or holds a card, or NONE."""
        return self[cells.BEARER + card]

    def seat_with(self, card: i64) -> i64:
        """The seat that has a card in play, or NOBODY."""
        noble = self.bearer(card)
        return NOBODY if noble == NONE else self.owner(noble)

    def awards(self, nobles: i64) -> i64:
        """The set of awards on these nobles; add FIRST_AWARD to a member to get its card."""
        found: i64 = 0
        while nobles != 0:
            found |= self[cells.AWARDS + lowest(nobles)]
            nobles &= nobles - 1
        return found

    def wards(self, nobles: i64) -> i64:
        """The heirs that these nobles escort."""
        found: i64 = 0
        while nobles != 0:
            found |= self[cells.WARDS + lowest(nobles)]
            nobles &= nobles - 1
        return found

    def is_titled(self, noble: i64) -> bool:
        """Whether a noble was born with a title, or holds one."""
        return among(self[cells.TITLED], noble)

    def senior(self, house: i64) -> i64:
        """A house's first living heir, or NONE."""
        for heir in self.board.succession[house]:
            if among(self[cells.ON_BOARD], heir):
                return heir
        return NONE

    def sole_king(self) -> i64:
        """The one crowned heir or Beaufort; NONE with no King, and as a rule with two."""
        kings = self[cells.CROWNED]
        if kings & (kings - 1) != 0:
            return self.rules.ask.acting_king(self, NONE)
        return NONE if kings == 0 else lowest(kings)

    # Where they are.

    def position(self, piece: i64) -> i64:
        """A square, INSIDE plus a place, or NONE off the board."""
        return self[cells.POSITION + piece]

    def square(self, piece: i64) -> i64:
        """The square in which a piece is, inside a place or not."""
        position = self.cells[cells.POSITION + piece]
        return self.board.square[position]

    def put(self, piece: i64, position: i64) -> None:
        """Set one piece down, or with NONE take it off the board."""
        gone = ~only(piece)
        if self.position(piece) != NONE:
            self[cells.PRESENT + self.square(piece)] &= gone
        self[cells.POSITION + piece] = position
        self[cells.ON_BOARD] &= gone
        self[cells.SHELTERED] &= gone
        if position != NONE:
            self[cells.ON_BOARD] |= only(piece)
            self[cells.PRESENT + self.board.square[position]] |= only(piece)
            if position >= INSIDE:
                self[cells.SHELTERED] |= only(piece)

    def march(self, nobles: i64, position: i64) -> None:
        """Move nobles with their heirs (K-53)."""
        pieces = nobles | self.wards(nobles)
        while pieces != 0:
            self.put(lowest(pieces), position)
            pieces &= pieces - 1

    def in_square(self, square: i64) -> i64:
        """The pieces in a square, whether in the open or inside."""
        return self[cells.PRESENT + square]

    def at(self, position: i64) -> i64:
        """The pieces at a position. Ships in port count as being at the place."""
        if position < INSIDE:
            return self.in_square(position) & ~self[cells.SHELTERED]
        found = rest = self.in_square(self.board.square[position]) & self[cells.SHELTERED]
        while rest != 0:
            if self.position(lowest(rest)) != position:
                found ^= rest & -rest
            rest &= rest - 1
        return found

    def nobles_at(self, position: i64) -> i64:
        """The set of nobles in a position."""
        return self.at(position) & ALL_NOBLES

    def is_at_sea(self, piece: i64) -> bool:
        """Whether a piece is in a sea square."""
        return self.board.sea[self.square(piece)] != 0

    def is_besieged(self, piece: i64) -> bool:
        """Whether a piece is inside a place that is under siege."""
        return self.position(piece) >= INSIDE and self.under_siege(self.position(piece) - INSIDE)

    def is_cut_off(self, piece: i64) -> bool:
        """At sea or under siege (K-10, K-64)."""
        return self.is_besieged(piece) or self.is_at_sea(piece)

    def is_excused(self, piece: i64) -> bool:
        """K-20."""
        return self.board.mainland[self.square(piece)] == 0 or self.is_confined(piece)

    def is_confined(self, piece: i64) -> bool:
        """Inside a place that he cannot leave, such as one under siege (K-45)."""
        return self.position(piece) >= INSIDE and (self.is_besieged(piece) or self.is_trapped(piece))

    def is_trapped(self, piece: i64) -> bool:
        """Of a piece inside a place: whether a module holds it there among foes."""
        ask, seat = self.rules.ask, self.owner(piece)
        if len(ask.at_is_trapped) == 0 or seat == NOBODY or self.is_friendly(seat, self.position(piece) - INSIDE):
            return False
        return piece < FIRST_SHIP and ask.is_trapped(
            self, piece if piece < FIRST_HEIR else self[cells.TIE + piece], False
        )

    # How strong they are.

    def strength(self, nobles: i64) -> i64:
        """The troops of a set of nobles with their awards."""
        troops: i64 = 0
        while nobles != 0:
            troops += self[cells.STRENGTH + lowest(nobles)]
            nobles &= nobles - 1
        return troops

    def might(self, nobles: i64, square: i64) -> i64:
        """Strength in a combat there: with bonuses (K-15), and without cards that do not count yet (K-69)."""
        troops = self.strength(nobles)
        unready = self[cells.UNREADY]
        special = unready | self.board.bonus_awards[square]
        if special != 0:
            special &= self.awards(nobles)
        while special != 0:
            card = lowest(special) + FIRST_AWARD
            troops += -self.board.troops[card] if unready & award(card) != 0 else self.board.bonus[card]
            special &= special - 1
        return troops

    def strongest(self, nobles: i64) -> i64:
        """Of a set of nobles, or NONE if it is empty."""
        best: i64 = NONE
        while nobles != 0:
            noble = lowest(nobles)
            if best == NONE or self[cells.STRENGTH + noble] > self[cells.STRENGTH + best]:
                best = noble
            nobles &= nobles - 1
        return best

    def berths(self, ships: i64) -> i64:
        """How many troops the ships carry together."""
        troops: i64 = 0
        while ships != 0:
            troops += self.board.berths[lowest(ships)]
            ships &= ships - 1
        return troops

    # Places.

    def lord(self, place: i64) -> i64:
        """The seat to which a fortified place belongs, or NOBODY (K-12)."""
        conqueror, card = self[cells.CONQUEROR + place], self.board.place_card[place]
        return conqueror if conqueror != NOBODY or card == NONE else self.seat_with(card)

    def is_friendly(self, seat: i64, place: i64) -> bool:
        """K-13."""
        if self.board.place_kind[place] == OPEN_TOWN:
            return self.owners(self.nobles_at(INSIDE + place)) & ~self.friends(seat) == 0
        lord = self.lord(place)
        return lord != NOBODY and among(self.friends(seat), lord)

    def welcomes(self, seat: i64, place: i64) -> bool:
        """Friendly, and not merely by a card that has no effect yet (K-69)."""
        if not self.is_friendly(seat, place):
            return False
        card = self.board.place_card[place]
        return card < FIRST_AWARD or self[cells.DORMANT] & award(card) == 0 or self[cells.CONQUEROR + place] != NOBODY

    def under_siege(self, place: i64) -> bool:
        """Whether somebody is besieging a place."""
        return place < FORT_COUNT and self[cells.BESIEGER + place] != NOBODY

    def may_enter(self, seat: i64, nobles: i64, place: i64) -> bool:
        """Whether nobles whom the seat moves may all go inside (K-13, K-14, K-45)."""
        if place >= FORT_COUNT or not self.welcomes(seat, place) or self.under_siege(place):
            return False
        guests = nobles & self[cells.BORROWED + seat]
        while guests != 0:
            if not self.welcomes(self.owner(lowest(guests)), place):
                return False
            guests &= guests - 1
        return self.strength(nobles | self.nobles_at(INSIDE + place)) <= self.board.capacity[place]

    def defence(self, place: i64) -> i64:
        """K-44."""
        position = INSIDE + place
        return self.board.garrison[place] + self.might(self.nobles_at(position), self.board.square[position])

    def in_combat(self) -> bool:
        """Whether an attack is declared and not yet decided."""
        return self[cells.OUTCOME] == DECLARED

    # Hands.

    def crown_hand(self, seat: i64) -> list[int]:
        """The seat's secret Crown cards; a Plantagenet in hand is public, and not among them."""
        return [32 * word + number for word in range(HAND_WORDS) for number in listed(self.hand_word(seat, word))]

    def hand_word(self, seat: i64, word: i64) -> i64:
        """As a set, those of them from the card 32 * `word` on."""
        crown = self.rules.crown
        return crown.members(self, HAND + seat, word) | crown.members(self, self.traded_pile(seat), word)

    def kept_events(self, seat: i64) -> i64:
        """The set of the seat's Event cards; add FIRST_KEPT to a member to get its card."""
        return self.rules.kept.members(self, HAND + seat)

    def traded_pile(self, seat: i64) -> i64:
        """The part of a hand that came by trade this turn, and adds nothing to a combat yet (K-69)."""
        return HAND + self.players + seat

    def crown_count(self, seat: i64) -> i64:
        """How many Crown cards a seat has in hand."""
        return self.rules.crown.count(self, HAND + seat) + self.rules.crown.count(self, self.traded_pile(seat))

    def event_hand(self, seat: i64) -> list[int]:
        """The Event cards in a seat's hand. They are a secret: for the rules, and for that seat's view."""
        return [card + FIRST_KEPT for card in self.rules.kept.listed(self, HAND + seat)]

    def event_count(self, seat: i64) -> i64:
        """How many Event cards a seat has in hand."""
        return self.rules.kept.count(self, HAND + seat)

    def held(self, seat: i64, kind: i64) -> i64:
        """How many Event cards of a kind the seat holds."""
        found: i64 = 0
        cards = self.kept_events(seat)
        while cards != 0:
            if self.board.event_kind[lowest(cards) + FIRST_KEPT] == kind:
                found += 1
            cards &= cards - 1
        return found
