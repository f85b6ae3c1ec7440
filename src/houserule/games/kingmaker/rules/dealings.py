"""What seats may trade, and how it changes hands (K-68, K-69, K-77)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, NOBODY, SEAT, Decision, Line, Market, Moves, Phrase, Verb, first, listed, second
from houserule.games.kingmaker.names import GOODS, NOBLES, SPOILS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import bestow, may_add
from houserule.games.kingmaker.rules.heirs import escort_of, set_escort
from houserule.games.kingmaker.rules.numbers import (
    ALL_NOBLES,
    CARD_COUNT,
    EVENT_GOODS,
    FIRST_AWARD,
    FIRST_KEPT,
    FIRST_PLANTAGENET,
    HAND,
    HAND_WORDS,
    HEIR_GOODS,
    KIND_COUNT,
    KIND_GOODS,
    NOBLE,
    NONE,
    PLANTAGENETS,
    among,
    award,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.prices import worth_of
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import ASSIGN

RECEIVES: Final = Phrase("receives", "{noble} receives: {item}.", noble=NOBLES, item=SPOILS)
WHO_TAKES: Final = Phrase("", "Choose the noble who gets this: {item}.", item=SPOILS)
_HANDS_OVER: Final = Phrase("hands-over", "{seat} hands {other}: {item}.", seat=SEAT, other=SEAT, item=GOODS)
_HANDS_CARD: Final = Phrase("hands-card", "{seat} hands {other} a card.", seat=SEAT, other=SEAT)
_RANSOM: Final = Phrase("ransom", "{seat} wants a ransom for {noble}.", seat=SEAT, noble=NOBLES)
_RELEASED: Final = Phrase("released", "{seat} sets {noble} free.", seat=SEAT, noble=NOBLES)


def has_an_offer_left(state: KingmakerState, seat: i64) -> bool:
    return state[cells.OFFERS_MADE + seat] < state.rules.offers_a_turn


def carrier(state: KingmakerState, item: i64) -> i64:
    """The noble with an award or an heir, as a good."""
    return state.bearer(item) if item < CARD_COUNT else escort_of(state, item - HEIR_GOODS)


def within_reach(state: KingmakerState, noble: i64) -> i64:
    """The other nobles in his square (K-68)."""
    return state.in_square(state.square(noble)) & ALL_NOBLES & ~only(noble)


def receivers(state: KingmakerState, item: i64, nobles: i64) -> i64:
    """Those of these nobles to whom an award or an heir may pass. No heir crosses a siege line."""
    giver = carrier(state, item)
    found = rest = nobles & within_reach(state, giver)
    while rest != 0:
        noble = lowest(rest)
        if item < CARD_COUNT:
            fits = may_add(state, item, noble)
        else:
            fits = state.position(noble) == state.position(giver) or not (
                state.is_besieged(noble) or state.is_besieged(giver)
            )
        if not fits:
            found &= ~only(noble)
        rest &= rest - 1
    return found if item < CARD_COUNT else state.rules.escorts(state, found)


def loose_awards(state: KingmakerState, noble: i64) -> i64:
    """His transferables that have not yet changed noble this turn (K-81)."""
    return state[cells.AWARDS + noble] & state[cells.TRANSFERABLE] & ~state[cells.TRANSFERRED]


def loose_heirs(state: KingmakerState, noble: i64) -> i64:
    return state[cells.WARDS + noble] & ~state[cells.REASSIGNED]


def pass_on(state: KingmakerState, item: i64, noble: i64) -> None:
    """An award or an heir changes noble by choice."""
    if item >= CARD_COUNT:
        state[cells.REASSIGNED] |= only(item - HEIR_GOODS)
        set_escort(state, item - HEIR_GOODS, noble)
    else:
        state[cells.TRANSFERRED] |= award(item)
        if not state.rules.usable_at_once(state, state.seat_with(item), state.owner(noble)):
            state[cells.DORMANT] |= award(item)
            state[cells.UNREADY] |= award(item)
        bestow(state, item, noble)
    state.tell(RECEIVES, noble, item)


def release(state: KingmakerState, seat: i64, noble: i64) -> None:
    state[cells.PRISONERS] &= ~only(noble)
    state.tell(_RELEASED, seat, noble)


def _at_liberty(state: KingmakerState, seat: i64) -> i64:
    return state.nobles(seat) & ~state[cells.PRISONERS]


def _list_goods_on_board(state: KingmakerState, seat: i64, other: i64, verb: Verb, out: Moves) -> None:
    """The seat's awards and heirs that a noble of the other stands ready to take, ashore."""
    givers, takers = state.nobles(seat), _at_liberty(state, other)
    while givers != 0:
        giver = lowest(givers)
        givers &= givers - 1
        if state.in_square(state.square(giver)) & takers != 0 and not state.is_at_sea(giver):
            _list_received(state, loose_awards(state, giver), FIRST_AWARD, takers, verb, out)
            _list_received(state, loose_heirs(state, giver), HEIR_GOODS, takers, verb, out)


def _list_received(state: KingmakerState, items: i64, offset: i64, takers: i64, verb: Verb, out: Moves) -> None:
    while items != 0:
        if receivers(state, lowest(items) + offset, takers) != 0:
            out.add(verb.of(lowest(items) + offset))
        items &= items - 1


def _list_plantagenets(state: KingmakerState, seat: i64, verb: Verb, out: Moves) -> None:
    """Those in the seat's hand, where everyone sees them (E-7)."""
    for house in range(i64(2)):
        if (
            state[cells.PLANTAGENET_HAND + house] == seat
            and not state.rules.is_revision_1
            and state.rules.may_trade(state, NOBLE)
        ):
            out.add(verb.of(FIRST_PLANTAGENET + house))


def _why_withheld(state: KingmakerState, good: i64, other: i64) -> str:
    if good >= EVENT_GOODS or carrier(state, good) == NONE:
        return N_("In this game, cards of this kind are not traded.")
    if good < CARD_COUNT and state[cells.TRANSFERABLE] & award(good) == 0:
        return N_("Once in play, this stays with its noble.")
    noble = carrier(state, good)
    loose = (
        loose_awards(state, noble) & award(good)
        if good < CARD_COUNT
        else loose_heirs(state, noble) & only(good - HEIR_GOODS)
    )
    if loose == 0:
        return N_("It has already changed noble this turn.")
    if within_reach(state, noble) & _at_liberty(state, other) == 0:
        return N_("They need a noble in the same square to take it.")
    return N_("None of their nobles there can take it: a siege, the sea or a rule on escorts is in the way.")


@final
class Bazaar(Market[KingmakerState]):
    def __init__(self) -> None:
        super().__init__(GOODS)

    def list_givable(self, state: KingmakerState, seat: i64, other: i64, verb: Verb, out: Moves) -> None:
        for word in range(i64(HAND_WORDS)):
            cards = state.hand_word(seat, word)
            while cards != 0:
                if state.rules.may_trade(state, state.board.kind[32 * word + lowest(cards)]):
                    out.add(verb.of(32 * word + lowest(cards)))
                cards &= cards - 1
        _list_plantagenets(state, seat, verb, out)
        cards = state.kept_events(seat)
        while cards != 0:
            if state.rules.may_trade(state, state.board.event_kind[lowest(cards) + FIRST_KEPT]):
                out.add(verb.of(lowest(cards) + FIRST_KEPT + EVENT_GOODS))
            cards &= cards - 1
        _list_goods_on_board(state, seat, other, verb, out)

    def list_askable(self, state: KingmakerState, seat: i64, other: i64, verb: Verb, out: Moves) -> None:
        kinds = state.rules.tradable_kinds(state)
        for kind in range(i64(KIND_COUNT)):
            if among(kinds, kind):
                out.add(verb.of(kind + KIND_GOODS))
        _list_plantagenets(state, other, verb, out)
        _list_goods_on_board(state, other, seat, verb, out)

    def givable(self, state: KingmakerState, seat: i64, other: i64) -> list[int]:
        moves = Moves()
        self.list_givable(state, seat, other, state.rules.offers.give, moves)
        return [first(moves.at(index)) for index in range(moves.count)]

    def askable(self, state: KingmakerState, seat: i64, other: i64) -> list[int]:
        moves = Moves()
        self.list_askable(state, seat, other, state.rules.offers.ask, moves)
        return [first(moves.at(index)) for index in range(moves.count)]

    def withheld(self, state: KingmakerState, seat: i64, other: i64) -> list[tuple[int, str]]:
        givable, nobles = self.givable(state, seat, other), state.nobles(seat)
        goods = self.hand(state, seat, other) + [number + FIRST_AWARD for number in listed(state.awards(nobles))]
        goods += [FIRST_PLANTAGENET + house for house in range(2) if state[cells.PLANTAGENET_HAND + house] == seat]
        goods += [heir + HEIR_GOODS for heir in listed(state.heirs(seat))]
        return [(good, _why_withheld(state, good, other)) for good in goods if good not in givable]

    def worth(self, state: KingmakerState, good: i64) -> Line | None:
        return worth_of(state, good)

    def may_counter(self, state: KingmakerState, seat: i64) -> bool:
        return has_an_offer_left(state, seat)

    def note_sent(self, state: KingmakerState, seat: i64, other: i64) -> None:
        captive = state.rules.offers.pledge.get(state)
        if captive == NONE or among(state[cells.RANSOMED], captive):
            state[cells.OFFERS_MADE + seat] += 1
        else:
            state[cells.RANSOMED] |= only(captive)
            state.tell(_RANSOM, seat, captive)

    def hand(self, state: KingmakerState, seat: i64, other: i64) -> list[int]:
        return state.crown_hand(seat) + [card + EVENT_GOODS for card in state.event_hand(seat)]

    def is_kind(self, good: i64) -> bool:
        return good >= KIND_GOODS

    def kind_of(self, state: KingmakerState, item: i64) -> i64:
        if item >= EVENT_GOODS:
            return state.board.event_kind[item - EVENT_GOODS] + KIND_GOODS
        return state.board.kind[item] + KIND_GOODS if carrier(state, item) == NONE else NONE

    def reveal(self, state: KingmakerState, item: i64, seats: i64) -> None:
        if item >= EVENT_GOODS:
            state.rules.kept.show(state, item - EVENT_GOODS - FIRST_KEPT, seats)
        elif carrier(state, item) == NONE:
            state.rules.crown.show(state, item, seats)

    def conceal(self, state: KingmakerState, item: i64, seats: i64) -> None:
        if item >= EVENT_GOODS:
            state.rules.kept.hide(state, item - EVENT_GOODS - FIRST_KEPT, seats)
        elif item < CARD_COUNT:
            state.rules.crown.hide(state, item, seats)

    def hand_over(self, state: KingmakerState, giver: i64, taker: i64, item: i64) -> None:
        spurned = state.rules.alliances.spurned  # after a trade, either may propose an alliance again
        spurned.set(state, spurned.get(state, giver) & ~only(taker), giver)
        spurned.set(state, spurned.get(state, taker) & ~only(giver), taker)
        if item < FIRST_AWARD and among(PLANTAGENETS, item) and carrier(state, item) == NONE:
            _hand_over_plantagenet(state, giver, taker, item)
        elif item >= EVENT_GOODS or carrier(state, item) == NONE:
            _hand_over_card(state, giver, taker, item)
        elif item < FIRST_AWARD:
            release(state, giver, item)
        else:
            state.tell(_HANDS_OVER, giver, taker, item)
            state.rules.receive.plan(state, taker, item)


def _hand_over_plantagenet(state: KingmakerState, giver: i64, taker: i64, noble: i64) -> None:
    house = noble - FIRST_PLANTAGENET
    state[cells.PLANTAGENET_HAND + house] = taker
    state[cells.PATRON + house] = NOBODY if state.senior(house) == NONE else state.owner(state.senior(house))
    state.tell(_HANDS_OVER, giver, taker, noble)
    state.then(state.rules.card_traded, taker, giver)


def _hand_over_card(state: KingmakerState, giver: i64, taker: i64, item: i64) -> None:
    rules, parties = state.rules, only(giver) | only(taker)
    pieces, card, pile = rules.crown, item, HAND + taker
    if item >= EVENT_GOODS:
        pieces, card = rules.kept, item - EVENT_GOODS - FIRST_KEPT
    elif not rules.usable_at_once(state, giver, taker):
        pile = state.traded_pile(taker)
    # Whoever knew a card in this hand cannot tell whether that is the one that leaves.
    pieces.shuffle(state, pieces.place_of(state, card), only(giver))
    pieces.move(state, card, pile)
    pieces.show(state, card, only(taker))
    pieces.hide(state, card, only(giver))
    state.whisper(parties, _HANDS_OVER, giver, taker, item)
    state.whisper(~parties, _HANDS_CARD, giver, taker)
    state.then(rules.card_traded, taker, giver)


@final
class Receive(Decision[KingmakerState]):
    """The seat places the award or heir `item`, which it got in a trade."""

    def plan(self, state: KingmakerState, seat: i64, item: i64) -> None:
        state.then(self, seat, item)

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        item = state.arg
        for noble in listed(receivers(state, item, _at_liberty(state, seat))):
            out.add(ASSIGN.of(item, noble))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        item, noble = state.arg, second(move)
        pass_on(state, item, noble)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        item = state.arg
        return WHO_TAKES.of(item)
