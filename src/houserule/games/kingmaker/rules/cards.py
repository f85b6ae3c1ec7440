"""Cards coming into play, changing noble and leaving play (K-5, K-6, K-10, K-51)."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import NOBODY, SEAT, Moves, Phrase, listed
from houserule.games.kingmaker.names import CARDS, NOBLES, POSITIONS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.numbers import (
    ALL_NOBLES,
    CHANCERY,
    DISCARDS,
    FIRST_AWARD,
    FIRST_KEPT,
    FIRST_PLANTAGENET,
    FIRST_SHIP,
    FORT_COUNT,
    IN_PLAY,
    INSIDE,
    NONE,
    OFFICE,
    PLANTAGENETS,
    TITLE,
    UNDER_DECK,
    among,
    award,
    lowest,
    only,
    steps_between,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import PLAY_AWARD, PLAY_NOBLE

_ENTERS: Final = Phrase("enters", "{noble} joins {seat} at {position}.", noble=NOBLES, seat=SEAT, position=POSITIONS)
_ENTERS_UNSEEN: Final = Phrase("enters-unseen", "{noble} joins {seat} at one of his castles.", noble=NOBLES, seat=SEAT)
_PLAYED: Final = Phrase("played-card", "{seat} plays {card} on {noble}.", seat=SEAT, card=CARDS, noble=NOBLES)


def fit_to_hold(state: KingmakerState, card: i64) -> i64:
    """The nobles on the board who may hold an award (K-5)."""
    nobles, kind = state[cells.ON_BOARD] & ALL_NOBLES, state.board.kind[card]
    if kind == TITLE:
        return nobles & ~state[cells.TITLED]
    if kind == OFFICE:
        return nobles & state[cells.TITLED] & ~state[cells.OFFICERS]
    return nobles


def may_add(state: KingmakerState, card: i64, noble: i64) -> bool:
    """K-10."""
    return state.board.troops[card] == 0 or not state.is_cut_off(noble)


def list_plays(state: KingmakerState, seat: i64, card: i64, out: Moves) -> None:
    if card < FIRST_AWARD:
        _list_entries(state, seat, card, out)
        return
    nobles = fit_to_hold(state, card) & state.nobles(seat)
    while nobles != 0:
        if may_add(state, card, lowest(nobles)):
            out.add(PLAY_AWARD.of(card, lowest(nobles)))
        nobles &= nobles - 1


def _list_entries(state: KingmakerState, seat: i64, noble: i64, out: Moves) -> None:
    """K-6, E-3."""
    before = out.count
    for castle in state.board.card_places[noble]:
        conqueror = state[cells.CONQUEROR + castle]
        if (conqueror == NOBODY or among(state.friends(seat), conqueror)) and not state.under_siege(castle):
            out.add(PLAY_NOBLE.of(noble, INSIDE + castle))
    if out.count == before:
        out.add(PLAY_NOBLE.of(noble, _exile(state, seat, noble)))


def _exile(state: KingmakerState, seat: i64, noble: i64) -> i64:
    board = state.board
    home = board.square[INSIDE + board.home[noble]]
    best = home
    least: i64 = INSIDE
    for place in range(i64(FORT_COUNT)):
        distance = steps_between(home, board.square[INSIDE + place])
        if distance < least and state.may_enter(seat, 0, place):
            room = board.capacity[place] - state.strength(state.nobles_at(INSIDE + place))
            if board.troops[noble] <= room:
                best, least = INSIDE + place, distance
    return best


def enter_play(state: KingmakerState, seat: i64, noble: i64, position: i64) -> None:
    if among(PLANTAGENETS, noble):
        state[cells.PLANTAGENET_HAND + noble - FIRST_PLANTAGENET] = NOBODY
    else:
        lay_open(state, noble, IN_PLAY)
    state[cells.BEARER + noble] = noble
    state[cells.STRENGTH + noble] = state.board.troops[noble]
    state[cells.TITLED] |= state.board.born_titled & only(noble)
    state.set_owner(noble, seat)
    state.put(noble, position)


def play_noble(state: KingmakerState, seat: i64, noble: i64, position: i64) -> None:
    enter_play(state, seat, noble, position)
    if (
        state[cells.ROUND] == 0
        and len(state.board.card_places[noble]) > 1
        and state.rules.ask.musters_in_secret(state, seat, False)
    ):
        state[cells.UNSEEN] |= only(noble)
        state.whisper(only(seat), _ENTERS, noble, seat, position)
        state.whisper(~only(seat), _ENTERS_UNSEEN, noble, seat)
    else:
        state.tell(_ENTERS, noble, seat, position)


def play_award(state: KingmakerState, seat: i64, card: i64, noble: i64) -> None:
    if state.rules.crown.place_of(state, card) == state.traded_pile(seat):
        state[cells.UNREADY] |= award(card)
    bestow(state, card, noble)
    state.tell(_PLAYED, seat, card, noble)


def lay_open(state: KingmakerState, card: i64, pile: i64) -> None:
    state.rules.crown.show(state, card)
    state.rules.crown.move(state, card, pile)


def bestow(state: KingmakerState, card: i64, noble: i64) -> None:
    """Put an award on a noble, from wherever it is."""
    if state.bearer(card) == NONE:
        lay_open(state, card, IN_PLAY)
    else:
        _take_off(state, card)
    state[cells.BEARER + card] = noble
    state[cells.AWARDS + noble] |= award(card)
    state[cells.STRENGTH + noble] += state.board.troops[card]
    if state.board.kind[card] == TITLE:
        state[cells.TITLED] |= only(noble)
    elif state.board.kind[card] == OFFICE:
        state[cells.OFFICERS] |= only(noble)
    if state.board.card_ships[card] != 0:
        hand_over_ships(state, state.board.card_ships[card], state.owner(noble))


def _take_off(state: KingmakerState, card: i64) -> None:
    noble = state.bearer(card)
    state[cells.BEARER + card] = NONE
    state[cells.AWARDS + noble] &= ~award(card)
    state[cells.STRENGTH + noble] -= state.board.troops[card]


def discard_awards(state: KingmakerState, awards: i64) -> None:
    """K-51."""
    state[cells.DORMANT] &= ~awards
    state[cells.UNREADY] &= ~awards
    for number in listed(awards):
        card = number + FIRST_AWARD
        _take_off(state, card)
        hand_over_ships(state, state.board.card_ships[card], NOBODY)
        pile: i64 = CHANCERY if state.board.kind[card] <= OFFICE else UNDER_DECK
        state.rules.crown.move(state, card, state.rules.ask.pile_for_card(state, card, pile))


def hand_over_ships(state: KingmakerState, ships: i64, seat: i64) -> None:
    """Ships enter at home, change seat where they lie, or with NOBODY leave the board."""
    for ship in listed(ships):
        former = state.owner(ship)
        if former == seat:
            continue
        if former == NOBODY:
            state.put(ship, INSIDE + state.board.home[ship])
        elif state.is_at_sea(ship) and state.nobles_at(state.position(ship)) & state.nobles(former) != 0:
            fleet = state.at(state.position(ship)) & state.ships(former)  # E-4
            state.rules.harbour.plan(state, former, state.position(ship), fleet >> FIRST_SHIP)
        state[cells.TIE + ship] = NONE
        state.set_owner(ship, seat)
        if seat == NOBODY:
            state.put(ship, NONE)
            forget_deeds(state, only(ship))


def forget_deeds(state: KingmakerState, pieces: i64) -> None:
    """A piece that is captured or leaves the board starts afresh."""
    state[cells.MOVED] &= ~pieces
    state[cells.MOVED_EARLIER] &= ~pieces
    state[cells.HASTENED] &= ~pieces
    state[cells.ATTACKED] &= ~pieces


def spend(state: KingmakerState, seat: i64, kind: i64, count: i64 = 1) -> None:
    """Discard Event cards of a kind from a hand."""
    for card in state.event_hand(seat):
        if count > 0 and state.board.event_kind[card] == kind:
            state.rules.kept.show(state, card - FIRST_KEPT)
            state.rules.kept.move(state, card - FIRST_KEPT, DISCARDS)
            count -= 1
