"""What a seat may do "at any time", and the decisions in which it may (K-70, K-71, K-73, K-78, K-81)."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import SEAT, Decision, Line, Moves, Phrase, first, listed, plain, second
from houserule.games.kingmaker.names import CARDS, NOBLES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import fit_to_hold, list_plays, may_add, play_award, play_noble
from houserule.games.kingmaker.rules.dealings import (
    has_an_offer_left,
    loose_awards,
    loose_heirs,
    pass_on,
    receivers,
    within_reach,
)
from houserule.games.kingmaker.rules.deaths import execute
from houserule.games.kingmaker.rules.numbers import (
    FIRST_AWARD,
    FIRST_PLANTAGENET,
    HAND_WORDS,
    HEIR_GOODS,
    OFFICE,
    TITLE,
    among,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.upkeep import recall
from houserule.games.kingmaker.rules.verbs import (
    ESCORT,
    EXECUTE,
    LEND,
    PLAY_AWARD,
    PLAY_NOBLE,
    RECALL,
    TRANSFER,
)

FINISHED: Final = Phrase("finished", "{seat} is done.", seat=SEAT)
PASSES: Final = Phrase("passes", "{seat} passes.", seat=SEAT)
_LENT: Final = Phrase("lent", "{noble} now serves under {commander}.", noble=NOBLES, commander=NOBLES)
_NOT_HELD: Final = Phrase("", "{card} is not in your hand.", card=CARDS)


def list_free_actions(state: KingmakerState, seat: i64, out: Moves) -> None:
    for word in range(i64(HAND_WORDS)):
        cards = state.hand_word(seat, word)
        while cards != 0:
            list_plays(state, seat, 32 * word + lowest(cards), out)
            cards &= cards - 1
    for house in range(i64(2)):
        if state[cells.PLANTAGENET_HAND + house] == seat:
            list_plays(state, seat, FIRST_PLANTAGENET + house, out)
    heirs = state.heirs(seat)
    while heirs != 0:
        out.add(EXECUTE.of(lowest(heirs)))
        heirs &= heirs - 1
    own = nobles = state.nobles(seat)
    while nobles != 0:
        if within_reach(state, lowest(nobles)) & own != 0:
            _list_handovers(state, lowest(nobles), own, out)
        nobles &= nobles - 1
    _list_diplomacy(state, seat, out)
    if state.friends(seat) != only(seat) and state.rules.may_lend(state, seat):
        _list_loans(state, seat, out)


def _list_handovers(state: KingmakerState, giver: i64, own: i64, out: Moves) -> None:
    awards, heirs = loose_awards(state, giver), loose_heirs(state, giver)
    while awards != 0:
        card = lowest(awards) + FIRST_AWARD
        takers = receivers(state, card, own)
        while takers != 0:
            out.add(TRANSFER.of(card, lowest(takers)))
            takers &= takers - 1
        awards &= awards - 1
    while heirs != 0:
        for taker in listed(receivers(state, lowest(heirs) + HEIR_GOODS, own)):
            out.add(ESCORT.of(lowest(heirs), taker))
        heirs &= heirs - 1


def _list_diplomacy(state: KingmakerState, seat: i64, out: Moves) -> None:
    rules, friends, may_offer = state.rules, state.friends(seat), has_an_offer_left(state, seat)
    for other in range(state.players):
        if other != seat and may_offer:
            out.add(rules.offers.offer.of(other))
        if not among(friends, other) and may_offer and not rules.alliances.has_refused(state, other, seat):
            out.add(rules.alliances.ally.of(other))
        if other != seat and among(friends, other) and not _on_one_side(state, only(seat) | only(other)):
            out.add(rules.alliances.part.of(other))


def _on_one_side(state: KingmakerState, seats: i64) -> bool:
    if not state.in_combat():
        return False
    attackers = state.owners(state[cells.ATTACKERS]) | only(state[cells.ACTOR])
    return attackers & seats == seats or state.owners(state[cells.DEFENDERS]) & seats == seats


def _list_loans(state: KingmakerState, seat: i64, out: Moves) -> None:
    """Loans are made ashore and away from a declared combat; a commander is never lent himself."""
    allies = state.forces_of(state.friends(seat) & ~only(seat)) & ~state[cells.LENT]
    nobles = state.nobles(seat) & ~state[cells.REASSIGNED]
    for follower in listed(state[cells.BORROWED + seat]):
        nobles &= ~only(state[cells.TIE + follower])
    while nobles != 0:
        noble = lowest(nobles)
        nobles &= nobles - 1
        commanders = within_reach(state, noble) & allies
        if (
            commanders == 0
            or state.is_at_sea(noble)
            or (state.in_combat() and state.square(noble) == state[cells.FIELD])
        ):
            continue
        if not among(state[cells.LENT], noble):
            for commander in listed(commanders):
                out.add(LEND.of(noble, commander))
        elif among(commanders, state[cells.TIE + noble]):
            out.add(RECALL.of(noble))


def _play_on_board(state: KingmakerState, seat: i64, move: i64) -> bool:
    subject, target = first(move), second(move)
    if TRANSFER.matches(move):
        pass_on(state, subject, target)
    elif PLAY_AWARD.matches(move):
        play_award(state, seat, subject, target)
    elif PLAY_NOBLE.matches(move):
        play_noble(state, seat, subject, target)
    elif EXECUTE.matches(move):
        execute(state, seat, only(subject))
    elif ESCORT.matches(move):
        pass_on(state, subject + HEIR_GOODS, target)
    elif LEND.matches(move):
        state[cells.TIE + subject] = target
        state[cells.LENT] |= only(subject)
        state[cells.BORROWED + state.owner(target)] |= only(subject)
        state[cells.REASSIGNED] |= only(subject)
        state.tell(_LENT, subject, target)
    elif RECALL.matches(move):
        state[cells.REASSIGNED] |= only(subject)
        recall(state, subject)
    else:
        return False
    return True


def _break_alliance(state: KingmakerState, seat: i64, other: i64) -> None:
    state.rules.alliances.end(state, seat, other)
    if state.rules.peace_follows(state, seat, other):
        state[cells.PEACE + seat] |= only(other)
        state[cells.PEACE + other] |= only(seat)
        state[cells.PEACE_ENDS + seat * state.players + other] = state[cells.TURNS] + state.players
        state[cells.PEACE_ENDS + other * state.players + seat] = state[cells.TURNS] + state.players


class Interval(Decision[KingmakerState]):
    """A decision that allows free actions beside its own moves, and is asked again after each."""

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        raise NotImplementedError

    def act(self, state: KingmakerState, seat: i64, move: i64) -> None:
        """Play one of its own moves."""
        raise NotImplementedError

    def resume(self, state: KingmakerState, seat: i64) -> None:
        state.then(state.rules.upkeep)
        if state.in_combat():
            state.then(state.rules.recount)
        state.then(state.rules.yield_floor, seat)
        state.again(seat, state.arg, state.arg2)

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        self.own_moves(state, seat, out)
        list_free_actions(state, seat, out)

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        other = first(move)
        rules = state.rules
        if rules.offers.offer.matches(move):
            rules.offers.open(state, seat, other)
        elif rules.alliances.ally.matches(move):
            state[cells.OFFERS_MADE + seat] += 1
            rules.alliances.open(state, seat, other)
        elif rules.alliances.part.matches(move):
            _break_alliance(state, seat, other)
        elif not _play_on_board(state, seat, move):
            self.act(state, seat, move)
            return
        self.resume(state, seat)

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        heir = first(move)
        if not EXECUTE.matches(move):
            return None
        if state.heirs(seat) == only(heir):
            return plain("This is your only heir, and you need one to win the crown.")
        return plain("A dead heir never returns. Keep the one whom you mean to crown.")

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        subject, holder = first(move), second(move)
        if PLAY_AWARD.matches(move):
            return _why_not_award(state, seat, subject, holder)
        offering = state.rules.offers.offer.matches(move) or state.rules.alliances.ally.matches(move)
        if offering and not has_an_offer_left(state, seat):
            return plain("You have no offer left for now.")
        alliances = state.rules.alliances
        if alliances.ally.matches(move) and alliances.has_refused(state, subject, seat):
            return plain("They have refused you this turn. You may ask again after a trade with them, or next turn.")
        if TRANSFER.matches(move):
            return plain("Only towns, ships, bishops and mercenaries change noble: once a turn, within one square.")
        return None


def _why_not_award(state: KingmakerState, seat: i64, card: i64, noble: i64) -> Line | None:
    if card not in state.crown_hand(seat):
        return _NOT_HELD.of(card)
    if not among(state.nobles(seat), noble):
        return plain("That noble is not one of yours.")
    if not among(fit_to_hold(state, card), noble):
        if state.board.kind[card] == TITLE:
            return plain("A title goes only to a noble who has none.")
        if state.board.kind[card] == OFFICE:
            return plain("An office goes only to a titled noble who has none.")
    return None if may_add(state, card, noble) else plain("No troops can reach a noble at sea or under siege.")
