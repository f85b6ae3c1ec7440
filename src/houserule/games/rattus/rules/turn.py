"""A turn up to the move of the plague piece (R-6 to R-12), and a turn of the final round (R-32)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    NO_MOVE,
    NOBODY,
    NUMBER,
    SEAT,
    Decision,
    Line,
    Moves,
    Phrase,
    Rng,
    Step,
    Verb,
    Words,
    first,
    lowest,
    nth,
    plain,
    size,
    verb_code,
)
from houserule.games.rattus.rules.plague import is_ravaged
from houserule.games.rattus.rules.setting_up import NOT_IN_USE, list_each
from houserule.games.rattus.rules.state import SUPPLY, RattusState, among, only
from houserule.games.rattus.rules.units import Card
from houserule.games.rattus.rules.words import CUBES, DONE, PLACE, PLACED, PLAGUE, REGION_COUNT, REGIONS

PLAGUE_MOVED: Final = Phrase("plague", "{seat} moves the plague to {region}.", seat=SEAT, region=REGIONS)
AFTER_FINAL_MOVE: Final = 1
_PLAGUE_STAYS: Final = Phrase("plague", "{seat} leaves the plague in {region}.", seat=SEAT, region=REGIONS)
_RAVAGES: Final = Phrase("ravages", "{seat} has the rats in {region} turned over.", seat=SEAT, region=REGIONS)
_SPARES: Final = Phrase("spares", "{seat} leaves the rats in {region} face down.", seat=SEAT, region=REGIONS)
_IS_DONE: Final = Phrase("done", "{seat} is done.", seat=SEAT)
_NO_RATS: Final = Phrase("", "{region} has no rats, so no cubes can be placed there.", region=REGIONS)
_TOO_FAR: Final = Phrase("", "The plague cannot go from {here} to {region}.", here=REGIONS, region=REGIONS)
_AT_STAKE: Final = Phrase("", "ends your turn; rats: {rats}, cubes: {cubes}", rats=NUMBER, cubes=NUMBER)


@final
class Actions(Step[RattusState]):
    """Opens a seat's turn, and has it act."""

    def run(self, state: RattusState, seat: i64) -> None:
        state.open_turn(seat)
        state.then(state.rules.act, seat)

    def run_at_random(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        """Answers for the seat until its turn ends, or a card puts a step of its own on the agenda."""
        act, depth = state.rules.act, state.depth
        state.open_turn(seat)
        moves: i64 = 0
        while act.untouched and state.depth == depth and not state.over:
            moves += 1
            if not act.carry_out(state, seat, act.random_move(state, seat, rng)):
                return moves
        state.then(act, seat)
        return moves


@final
class Act(Decision[RattusState]):
    """The seat is asked again and again, until it moves the plague piece or, in the final round, is done."""

    def __init__(self, cards: Words) -> None:
        super().__init__("act")
        self.take = Verb("card", cards, label="Take a card")
        self.took = Phrase("took", "{seat} takes the {card} card.", seat=SEAT, card=cards)
        self.took_from = Phrase("took", "{seat} takes the {card} card from {other}.", seat=SEAT, card=cards, other=SEAT)
        self.not_held = Phrase("", "You do not hold the {card} card.", card=cards)
        self.used = Phrase("", "You have already used the {card} card this turn.", card=cards)
        self.absent = Phrase("", "The {card} card is not in this game.", card=cards)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        rules = state.rules
        list_each(self.take, rules.cards_to_take(state, seat), out)
        if not state.placed_cubes:
            for region in range(i64(REGION_COUNT)):
                if rules.cubes_to_place(state, seat, region) > 0:
                    out.add(PLACE.of(region))
        for card in rules.cards:
            if among(state.ready_cards(seat), card.number):
                card.moves(state, seat, out)
        list_each(PLAGUE, _destinations(state, seat), out)
        if state.final_round:
            out.add(DONE.of())

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        """Draws among all that could be a move until it is one, instead of listing them."""
        rules, ready = state.rules, state.ready_cards(seat)
        if ready & rules.listing_cards != 0:
            listing = Moves()
            self.moves(state, seat, listing)
            return listing.draw(rng)
        cards = rules.cards_to_take(state, seat)
        destinations = _destinations(state, seat)
        takes = size(cards)
        moves_plague = takes + size(destinations)
        ends = moves_plague + i64(state.final_round)
        places = ends if state.placed_cubes else ends + REGION_COUNT
        total = places
        for card in rules.cards:
            total += card.options * i64(among(ready, card.number))
        move: i64 = NO_MOVE
        while move == NO_MOVE:
            ticket = rng.below(total)
            if ticket >= places:
                move = _card_option(state, seat, ready, ticket - places)
            elif ticket < takes:
                move = self.take.of(nth(cards, ticket))
            elif ticket < ends:
                move = PLAGUE.of(nth(destinations, ticket - takes)) if ticket < moves_plague else DONE.of()
            elif rules.cubes_to_place(state, seat, ticket - ends) > 0:
                move = PLACE.of(ticket - ends)
        return move

    def allows(self, state: RattusState, seat: i64, move: i64) -> bool:
        card = card_for(state, state.ready_cards(seat), move)
        return card is not None and card.allows(state, seat, move)

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        if self.carry_out(state, seat, move):
            state.again(seat)

    def carry_out(self, state: RattusState, seat: i64, move: i64) -> bool:
        """Says whether the seat goes on acting."""
        chosen = first(move)  # a region, or the card to take
        if PLAGUE.matches(move) and not state.final_round:
            state.move_plague(chosen)
            state.tell(PLAGUE_MOVED, seat, chosen)
            return False
        if self.take.matches(move):
            self._take(state, seat, chosen)
        elif PLACE.matches(move):
            place_cubes(state, seat, chosen, state.rules.cubes_to_place(state, seat, chosen))
        else:
            card = card_for(state, state.ready_cards(seat), move)
            if card is not None:
                use_card(state, seat, card)
                card.use(state, seat, move)
            elif PLAGUE.matches(move):
                move_plague_in_final_round(state, seat, chosen)
            else:
                state.tell(_IS_DONE, seat)
                return False
        return True

    def _take(self, state: RattusState, seat: i64, card: i64) -> None:
        holder = state.holder(card)
        state.give_card(seat, card)
        state.note_card_taken()
        state.tell(self.took if holder == NOBODY else self.took_from, seat, card, holder)
        if state.rules.card_taken.amended:
            state.then(state.rules.card_taken, seat, card, holder)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        if state.final_round:
            return plain("Final round: use each of your cards once more, if you wish. Then every region is ravaged.")
        if state.took_card and state.placed_cubes:
            return plain("Use your cards if you wish, then move the plague to end your turn.")
        if state.took_card:
            return plain("Place cubes in a region with rats and use your cards, then move the plague to end your turn.")
        if state.placed_cubes:
            return plain("Take a card and use your cards if you wish, then move the plague to end your turn.")
        return plain("Take a card, place cubes and use your cards, in any order. Moving the plague ends your turn.")

    def hint(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        chosen = first(move)  # a region, or the card to take
        card = card_for(state, state.ready_cards(seat), move)
        if card is not None:
            return card.hint(state, seat, move)
        if PLACE.matches(move):
            return CUBES.of(state.rules.cubes_to_place(state, seat, chosen))
        if PLAGUE.matches(move) and not state.final_round:
            return _AT_STAKE.of(state.rats(chosen), state.all_cubes(chosen))
        return None

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        chosen = first(move)  # a region, or the card to take
        if REGIONS in state.rules.verbs[verb_code(move)].slots[:1] and not state.rules.board.in_use(chosen):
            return NOT_IN_USE.of(chosen)
        if state.final_round and PLAGUE.matches(move) and state.plague_is_held:
            return plain("The plague cannot be moved any more in this turn.")
        if PLAGUE.matches(move) and _destinations(state, seat) != 0:
            return _TOO_FAR.of(state.plague, chosen)
        card = card_for(state, only(len(state.rules.cards)) - 1, move)
        if card is not None:
            if not state.holds(seat, card.number):
                return self.not_held.of(card.number)
            return self.used.of(card.number) if state.is_used(card.number) else card.why_not(state, seat, move)
        if state.final_round:
            return plain("In the final round you may only use your cards, and then say that you are done.")
        if self.take.matches(move):
            return self._why_not_take(state, seat, chosen)
        if PLACE.matches(move):
            return why_not_place(state, seat) or (_NO_RATS.of(chosen) if state.rats(chosen) == 0 else None)
        return plain("A turn ends when you move the plague.") if DONE.matches(move) else None

    def _why_not_take(self, state: RattusState, seat: i64, card: i64) -> Line | None:
        if not among(state.cards_in_play, card):
            return self.absent.of(card)
        if state.took_card:
            return plain("You have already taken a card this turn.")
        return plain("You already hold that card.") if state.holds(seat, card) else None


@final
class MayRavage(Decision[RattusState]):
    """In the final round, the Knight's holder may move the plague and forgo the ravage that would follow."""

    def __init__(self) -> None:
        super().__init__("may-ravage", "Shall the rats in the plague region be turned over now?")
        self.yes = Verb("ravage yes", label="Turn them over")
        self.no = Verb("ravage no", label="No", declines=True)

    def needed(self, state: RattusState, seat: i64) -> bool:
        return is_ravaged(state, state.plague)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        out.add(self.yes.of())
        out.add(self.no.of())

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        state.tell(_RAVAGES if self.yes.matches(move) else _SPARES, seat, state.plague)
        if self.yes.matches(move):
            state.then(state.rules.ravage, seat)


def _destinations(state: RattusState, seat: i64) -> i64:
    """Where the seat may move the plague. The Knight lists his own moves in the final round."""
    rules = state.rules
    if state.final_round and (
        state.plague_is_held or state.holds(seat, rules.knight.number) or not rules.ravages_in_final_round(state, seat)
    ):
        return 0
    return rules.plague_destinations(state, seat)


def move_plague_in_final_round(state: RattusState, seat: i64, region: i64) -> None:
    """A seat does so once at most, and no rats spread (R-35)."""
    rules, phrase = state.rules, _PLAGUE_STAYS if region == state.plague else PLAGUE_MOVED
    state.move_plague(region)
    state.hold_plague()
    state.tell(phrase, seat, region)
    knight = state.holds(seat, rules.knight.number)
    if knight:
        state.then(rules.knight.ask, seat, AFTER_FINAL_MOVE)
    if rules.ravages_in_final_round(state, seat):
        state.then(rules.may_ravage if knight else rules.ravage, seat)


def use_card(state: RattusState, seat: i64, card: Card) -> None:
    state.note_use(card.number)
    if state.listener is not None and card.module:
        state.listener.count_use(card.module, seat)


def card_for(state: RattusState, cards: i64, move: i64) -> Card | None:
    """The card of a set that a move would use."""
    while cards != 0:
        card = state.rules.cards[lowest(cards)]
        if card.owns(state, move):
            return card
        cards &= cards - 1
    return None


def _card_option(state: RattusState, seat: i64, cards: i64, number: i64) -> i64:
    """Counts on through the options of a set of cards."""
    for card in state.rules.cards:
        options = card.options * i64(among(cards, card.number))
        if number < options:
            return card.option(state, seat, number)
        number -= options
    return NO_MOVE


def place_cubes(state: RattusState, seat: i64, region: i64, count: i64) -> None:
    state.add_cubes(seat, region, count)
    state.note_placement()
    state.tell(PLACED, seat, count, region)


def why_not_place(state: RattusState, seat: i64) -> Line | None:
    if state.placed_cubes:
        return plain("You have already placed cubes this turn.")
    return plain("Your supply is empty.") if state.cubes(SUPPLY, seat) == 0 else None
