"""The armies, the cards and the objectives."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from houserule.engine import HIDDEN, OWN, Layout, State, bit, has, lowest
from houserule.games.goths.rules.words import (
    FIRST_OBJECTIVE,
    FOREST,
    MAX_CLANS,
    NONE,
    OBJECTIVE_COUNT,
    back_of,
    camp_of,
    card_of,
    face_of,
)

if TYPE_CHECKING:
    from houserule.games.goths.rules.game import GothsRules
    from houserule.games.goths.rules.orders import Order

# Literal offsets, which the compiler folds; `make_layout` checks them.
_TURN: Final = 0
_INITIATIVE: Final = 1
# Sets of clans:
_FACE_DOWN: Final = 2
_REVEALED: Final = 3
_SUCCEEDED: Final = 4
_PENDING: Final = 5
# One cell for each clan or king:
_UNITS: Final = 6
_PLACE: Final = 10
_LOADED: Final = 14
_BARRICADES: Final = 18
_HAND: Final = 22
_ORDER: Final = 26
_KING_HAND: Final = 30
_BACK: Final = 34
_COMMAND: Final = 38
# One cell for each objective:
_FACE_UP: Final = 42
_SCOUTS: Final = 45
_FINDS: Final = 48
_AIM: Final = 51
_GUESSES: Final = 52
_MISREADINGS: Final = 53
_STREAKS: Final = 54  # one cell for each clan
# For each seat: the card that it has laid, then what it knows of each objective.
_SECRETS: Final = 58
_SECRETS_SIZE: Final = 4


def make_layout(players: i64) -> Layout:
    layout = Layout()
    for name in ("turn", "initiative", "face-down", "revealed", "succeeded", "pending"):
        layout.add(name)
    for name in ("units", "place", "loaded", "barricades", "hand", "order", "king-hand", "back", "command"):
        layout.add(name, MAX_CLANS, NONE if name in ("order", "command") else 0)
    layout.add("face-up", OBJECTIVE_COUNT, NONE)
    layout.add("scouts", OBJECTIVE_COUNT)
    layout.add("objectives", OBJECTIVE_COUNT, 0, HIDDEN)
    for name in ("aim", "guesses", "misreadings"):
        layout.add(name)
    layout.add("streaks", MAX_CLANS)
    start = layout.add("secrets", players * _SECRETS_SIZE, NONE, OWN)
    assert start == _SECRETS
    return layout


@final
class GothsState(State):
    """The armies, the cards and the objectives. Clans, kings and objectives count from 0."""

    def __init__(self, rules: "GothsRules") -> None:
        super().__init__(rules.players)
        self.rules: Final = rules

    @property
    def turn(self) -> i64:
        """How many turns have begun."""
        return self.cells[_TURN]

    def open_turn(self) -> None:
        """Begin a turn, in which no card is revealed yet."""
        self.cells[_TURN] += 1
        self.cells[_REVEALED] = 0

    def skip_turns(self, turns: i64) -> None:
        """Bring the turn limit nearer, as if these turns had been played."""
        self.cells[_TURN] += turns

    @property
    def initiative(self) -> i64:
        """The king who holds it."""
        return self.cells[_INITIATIVE]

    def give_initiative(self, king: i64) -> None:
        """Hand the initiative to a king."""
        self.cells[_INITIATIVE] = king

    def chief(self, clan: i64) -> i64:
        """The seat of a clan's warchief."""
        return self.rules.seating.chief_seat(clan)

    # The armies

    def units(self, clan: i64) -> i64:
        """How many units a clan's army has."""
        return self.cells[_UNITS + clan]

    def in_play(self, clan: i64) -> bool:
        """Whether the army still has a unit."""
        return self.units(clan) > 0

    def camp_units(self, camp: i64) -> i64:
        """The units of both armies of the camp 0 or 1."""
        return self.units(camp) + self.units(camp + 2)

    def is_enemy(self, clan: i64, other: i64) -> bool:
        """Whether `other` is an army of the other camp that is still in play."""
        return camp_of(clan) != camp_of(other) and self.in_play(other)

    def add_units(self, clan: i64, units: i64) -> i64:
        """As many as the reserve has; returns that number."""
        added = min(units, self.rules.army_size - self.units(clan))
        self.cells[_UNITS + clan] += added
        return added

    def remove_units(self, clan: i64, units: i64) -> i64:
        """As many as the army has; returns that number. Losing the last one sets off the step `rout`."""
        removed = min(units, self.units(clan))
        self.cells[_UNITS + clan] -= removed
        if removed > 0 and not self.in_play(clan):
            self.then(self.rules.rout, self.chief(clan), clan)
        return removed

    def place(self, clan: i64) -> i64:
        """FOREST, PLAINS1, PLAINS2, or FIRST_OBJECTIVE plus the objective."""
        return self.cells[_PLACE + clan]

    def put_army(self, clan: i64, place: i64) -> None:
        """Without what a move sets off; for that, use `march`."""
        self.cells[_PLACE + clan] = place

    def march(self, clan: i64, place: i64) -> None:
        """Move an army, either way, once the present step ends."""
        self.then(self.rules.march, self.chief(clan), clan, place)

    def fall_back(self, clan: i64, cards: i64) -> None:
        """Send an army towards its forest, once the present step ends. Behind the objectives lie the second plains."""
        if cards > 0 and self.in_play(clan) and self.place(clan) != FOREST:
            self.march(clan, max(min(self.place(clan), i64(FIRST_OBJECTIVE)) - cards, i64(FOREST)))

    def is_loaded(self, clan: i64) -> bool:
        """Whether a clan's siege engine is ready to fire."""
        return self.cells[_LOADED + clan] != 0

    def set_loaded(self, clan: i64, loaded: bool) -> None:
        """Load or unload a clan's siege engine."""
        self.cells[_LOADED + clan] = 1 if loaded else 0

    def has_barricade(self, clan: i64, place: i64) -> bool:
        """Whether a barricade stands on a place of a clan's lane."""
        return has(self.cells[_BARRICADES + clan], place)

    def is_barricaded(self, clan: i64) -> bool:
        """Whether the army stands in a barricade."""
        return self.has_barricade(clan, self.place(clan))

    def set_barricade(self, clan: i64, place: i64, stands: bool) -> None:
        """Put up or take down a barricade on a place of a clan's lane."""
        others = self.cells[_BARRICADES + clan] & ~bit(place)
        self.cells[_BARRICADES + clan] = others | bit(place) if stands else others

    @property
    def aim(self) -> i64:
        """The army at which the latest attack was aimed."""
        return self.cells[_AIM]

    def take_aim(self, target: i64) -> None:
        """Note the army at which an attack is aimed."""
        self.cells[_AIM] = target

    # The cards. A hand keeps its laid card until the turn ends, so that it gives nothing away.

    def hand(self, clan: i64) -> i64:
        """The set of a warchief's orders, by their `index`."""
        return self.cells[_HAND + clan]

    def holds(self, clan: i64, order: "Order") -> bool:
        """Whether an order is in a warchief's hand."""
        return has(self.hand(clan), order.index)

    def give_order(self, clan: i64, order: "Order") -> None:
        """Add a card to a warchief's hand for good."""
        self.cells[_HAND + clan] |= bit(order.index)

    def king_hand(self, king: i64) -> i64:
        """The set of a king's cards; see `card_of`."""
        return self.cells[_KING_HAND + king]

    def set_king_hand(self, king: i64, cards: i64) -> None:
        """Give a king just this set of cards."""
        self.cells[_KING_HAND + king] = cards

    def laid(self, seat: i64) -> i64:
        """The secret card or order that a seat has laid face down, or NONE."""
        return self.cells[_SECRETS + seat * _SECRETS_SIZE]

    def _lay(self, seat: i64, card: i64) -> None:
        self.cells[_SECRETS + seat * _SECRETS_SIZE] = card

    def lay_command(self, king: i64, card: i64) -> None:
        """Lay a king's card face down, so that its back shows."""
        self._lay(self.rules.seating.king_seat(king), card)
        self.cells[_BACK + king] = back_of(card)

    def withdraw_command(self, king: i64) -> None:
        """The king has no face-down card any more."""
        self.cells[_BACK + king] = 0
        self._lay(self.rules.seating.king_seat(king), NONE)

    def lay_order(self, clan: i64, order: i64) -> None:
        """Lay a warchief's order face down, by its `index`."""
        self._lay(self.chief(clan), order)
        self.cells[_FACE_DOWN] |= bit(clan)

    def back(self, king: i64) -> i64:
        """The set of two characters on a king's face-down card; empty if he has none."""
        return self.cells[_BACK + king]

    def possible_cards(self, king: i64) -> i64:
        """The set of cards that a king's face-down one could be, for all that is public."""
        back = self.back(king)
        if back == 0:
            return 0
        one, other = lowest(back), lowest(back & (back - 1))
        return self.king_hand(king) & (bit(card_of(one, other)) | bit(card_of(other, one)))

    def is_face_down(self, clan: i64) -> bool:
        """Whether the warchief has laid an order that is not yet revealed."""
        return has(self.cells[_FACE_DOWN], clan)

    def reveal(self, clan: i64) -> None:
        """Turn up a warchief's card, and his king's if that is still face down."""
        king = self.rules.seating.king_of(clan)
        if self.back(king) != 0:
            self.cells[_COMMAND + king] = self.laid(self.rules.seating.king_seat(king))
            self.withdraw_command(king)
        self.cells[_ORDER + clan] = self.laid(self.chief(clan))
        self._lay(self.chief(clan), NONE)
        self.cells[_FACE_DOWN] &= ~bit(clan)
        self.cells[_SUCCEEDED] &= ~bit(clan)
        self.cells[_REVEALED] |= bit(clan)
        self.revealed = True

    def is_revealed(self, clan: i64) -> bool:
        """Whether the clan's cards were turned up in this turn."""
        return has(self.cells[_REVEALED], clan)

    def face_laid(self, king: i64) -> i64:
        """The secret character on a king's face-down card."""
        return face_of(self.laid(self.rules.seating.king_seat(king)))

    def command(self, king: i64) -> i64:
        """The card that a king last revealed, or NONE."""
        return self.cells[_COMMAND + king]

    def order(self, clan: i64) -> i64:
        """The index of the order that a warchief last revealed, or NONE."""
        return self.cells[_ORDER + clan]

    def succeeded(self, clan: i64) -> bool:
        """Whether the clan's last revealed order succeeded."""
        return has(self.cells[_SUCCEEDED], clan)

    def succeed(self, clan: i64) -> None:
        """Note that a clan's order has succeeded, and is to be carried out."""
        self.cells[_SUCCEEDED] |= bit(clan)
        self.cells[_PENDING] |= bit(clan)

    def count_order(self, clan: i64) -> None:
        """Count the order just revealed."""
        failed: i64 = 0 if self.succeeded(clan) else 1
        self.cells[_STREAKS + clan] = (self.cells[_STREAKS + clan] + 1) * failed
        if not self.rules.seating.is_solo(clan):
            self.cells[_GUESSES] += 1
            self.cells[_MISREADINGS] += failed

    def failures_in_a_row(self, clan: i64) -> i64:
        """How many of a clan's orders have failed since its last success."""
        return self.cells[_STREAKS + clan]

    @property
    def guesses(self) -> i64:
        """How many orders have been given under a king."""
        return self.cells[_GUESSES]

    @property
    def misreadings(self) -> i64:
        """How many of those have failed."""
        return self.cells[_MISREADINGS]

    @property
    def any_pending(self) -> bool:
        """Whether any successful order is still to be carried out."""
        return self.cells[_PENDING] != 0

    def is_pending(self, clan: i64) -> bool:
        """Whether the clan's order has succeeded, and is still to be carried out."""
        return has(self.cells[_PENDING], clan)

    def take_pending(self, clan: i64) -> None:
        """Note that a clan's order waits no longer."""
        self.cells[_PENDING] &= ~bit(clan)

    # The objectives

    def find(self, objective: i64) -> i64:
        """The secret: QUEEN, TRAP or PLAIN."""
        return self.cells[_FINDS + objective]

    def set_find(self, objective: i64, find: i64) -> None:
        """Change what lies under an objective, and not what anyone has seen of it."""
        self.cells[_FINDS + objective] = find

    def face_up(self, objective: i64) -> i64:
        """What everyone sees on an objective, or NONE."""
        return self.cells[_FACE_UP + objective]

    def turn_up(self, objective: i64) -> None:
        """Show an objective to everyone, for good."""
        self.cells[_FACE_UP + objective] = self.find(objective)
        self.revealed = True

    def known(self, seat: i64, objective: i64) -> i64:
        """What a seat has seen of an objective, or NONE."""
        shown = self.face_up(objective)
        return shown if shown != NONE or seat >= self.players else self.cells[_knowledge(seat, objective)]

    def show_objective(self, seat: i64, objective: i64) -> None:
        """Show an objective to one seat."""
        self.cells[_knowledge(seat, objective)] = self.find(objective)
        self.revealed = True

    def forget_objective(self, seat: i64, objective: i64) -> None:
        """Let a seat no longer know an objective."""
        self.cells[_knowledge(seat, objective)] = NONE

    def has_scouted(self, clan: i64, objective: i64) -> bool:
        """Whether a clan has looked at an objective."""
        return has(self.cells[_SCOUTS + objective], clan)

    def scout(self, clan: i64, objective: i64) -> None:
        """Show an objective to a warchief and his king."""
        self.cells[_SCOUTS + objective] |= bit(clan)
        self.show_objective(self.chief(clan), objective)
        self.show_objective(self.rules.seating.crowned_seat(self.rules.seating.king_of(clan)), objective)

    def is_occupied(self, objective: i64) -> bool:
        """Whether an army stands on an objective."""
        for clan in range(self.rules.clans):
            if self.in_play(clan) and self.place(clan) == FIRST_OBJECTIVE + objective:
                return True
        return False

    def hide(self, objective: i64, find: i64) -> None:
        """Lay a card face down on an objective's place, unseen by anyone."""
        self.set_find(objective, find)
        self.cells[_FACE_UP + objective] = NONE
        self.cells[_SCOUTS + objective] = 0
        for seat in range(self.players):
            self.forget_objective(seat, objective)


def _knowledge(seat: i64, objective: i64) -> i64:
    return _SECRETS + seat * _SECRETS_SIZE + 1 + objective
