"""After the fight: stormed places, spoils and captives (K-49, K-50, K-79, E-5, E-6, E-10)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, SEAT, Decision, Line, Moves, Phrase, Step, first, listed, plain, second
from houserule.games.kingmaker.names import NOBLES, PLACES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.cards import bestow, forget_deeds
from houserule.games.kingmaker.rules.dealings import RECEIVES, WHO_TAKES, release
from houserule.games.kingmaker.rules.deaths import execute
from houserule.games.kingmaker.rules.heirs import entrust
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    ALL_NOBLES,
    ATTACKERS_WIN,
    CARD_COUNT,
    DEFENDERS_WIN,
    FIRST_AWARD,
    HEIR_GOODS,
    INDECISIVE,
    INSIDE,
    NONE,
    OPEN_TOWN,
    SIEGE,
    among,
    award,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.upkeep import set_besieger
from houserule.games.kingmaker.rules.verbs import ASSIGN, EXECUTE, RANSOM, RELEASE

_UNDECIDED: Final = Phrase("indecisive", "The battle is indecisive.", pause=True)
_FALLS: Final = Phrase("falls", "{place} falls to {seat}.", pause=True, place=PLACES, seat=SEAT)
_VICTORY: Final = Phrase("victory", "The field belongs to {seat}.", pause=True, seat=SEAT)
_CAPTIVE: Final = Phrase("captive", "{noble} is taken captive.", noble=NOBLES)
_JUDGE: Final = Phrase("", "{noble} is your captive. Decide his fate.", noble=NOBLES)


@final
class Aftermath(Step[KingmakerState]):
    """Applies the outcome of the seat's attack: a stormed place changes hands, and losers are captured."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        outcome, alive = state[cells.OUTCOME], state[cells.ON_BOARD]
        attackers, defenders = state[cells.ATTACKERS], state[cells.DEFENDERS]
        victors, losers = (attackers, defenders) if outcome == ATTACKERS_WIN else (defenders, attackers)
        victors &= alive & ALL_NOBLES
        if outcome == INDECISIVE:
            state.tell(_UNDECIDED)
        if outcome == ATTACKERS_WIN and state[cells.COMBAT_KIND] == SIEGE:
            state.march(state.nobles_at(INSIDE + state[cells.TARGET]), state[cells.FIELD])
            conquer(state, seat, state[cells.TARGET])
        if (outcome == ATTACKERS_WIN or outcome == DEFENDERS_WIN) and victors != 0:
            _capture(state, victors, losers & alive)
            state.then(state.rules.spoils, seat)
        state.then(state.rules.regroup, seat)


def conquer(state: KingmakerState, seat: i64, place: i64) -> None:
    if state.board.place_kind[place] != OPEN_TOWN:
        state[cells.CONQUEROR + place] = seat
    set_besieger(state, place, NOBODY)
    state.tell(_FALLS, place, seat)


def _capture(state: KingmakerState, victors: i64, losers: i64) -> None:
    state[cells.VICTORS] = victors
    state[cells.PRISONERS] = losers
    state[cells.SPOILS] = state.awards(losers & ALL_NOBLES) & state[cells.TRANSFERABLE]
    if state[cells.COMBAT_KIND] != SIEGE:
        state.tell(_VICTORY, chief_victor(state))
    for noble in listed(losers & ALL_NOBLES):
        take_captive(state, noble)


def take_captive(state: KingmakerState, noble: i64) -> None:
    state[cells.PRISONERS] |= only(noble)
    state[cells.RANSOMED] &= ~only(noble)
    state[cells.REFUGE + noble] = NONE
    state.march(only(noble), state.square(noble))
    state.tell(_CAPTIVE, noble)


def chief_victor(state: KingmakerState) -> i64:
    return state.leader(state.strongest(state[cells.VICTORS]))


def booty(state: KingmakerState) -> list[int]:
    """The awards and heirs that were won, and then the captives, as goods."""
    goods = [number + FIRST_AWARD for number in listed(state[cells.SPOILS])]
    goods += [heir + HEIR_GOODS for heir in listed(state[cells.PRISONERS] & ALL_HEIRS)]
    return goods + listed(state[cells.PRISONERS] & ALL_NOBLES)


@final
class Spoils(Step[KingmakerState]):
    """Hands each spoil and captive to the seat that decides on it."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        rules = state.rules
        for item in booty(state):
            step = rules.judge if item < FIRST_AWARD else rules.place_spoil
            state.then(step, rules.spoils_taker(state, item, chief_victor(state)), item)


@final
class PlaceSpoil(Decision[KingmakerState]):
    """The seat puts the award or heir `item` on one of its victors."""

    def plan(self, state: KingmakerState, seat: i64, item: i64) -> None:
        state.then(self, seat, item)

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        item = state.arg
        victors = state[cells.VICTORS] & state.led_by(seat)
        escorts = state.rules.escorts(state, victors)
        # An heir whom no victor may escort still changes hands, only to be left free.
        for noble in listed(victors if item < CARD_COUNT else escorts or only(state.strongest(victors))):
            out.add(ASSIGN.of(item, noble))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        item, noble = state.arg, second(move)
        if item < CARD_COUNT:
            state[cells.SPOILS] &= ~award(item)
            bestow(state, item, noble)
            forget_deeds(state, state.board.card_ships[item])
            state.tell(RECEIVES, noble, item)
            return
        heir = item - HEIR_GOODS
        state[cells.PRISONERS] &= ~only(heir)
        forget_deeds(state, only(heir))
        state.put(heir, state[cells.FIELD])
        entrust(state, heir, only(noble))

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        item = state.arg
        return WHO_TAKES.of(item)


@final
class Judge(Decision[KingmakerState]):
    """The fate of the `captive`."""

    def plan(self, state: KingmakerState, seat: i64, captive: i64) -> None:
        state.then(self, seat, captive)

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        captive = state.arg
        return among(state[cells.PRISONERS], captive)

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        captive = state.arg
        out.add(EXECUTE.of(captive))
        out.add(RELEASE.of(captive))
        if not among(state[cells.RANSOMED], captive):
            out.add(RANSOM.of(captive))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        noble = first(move)
        if RANSOM.matches(move):
            state.rules.offers.open(state, seat, state.owner(noble), noble)
            state.again(seat, noble)
        elif RELEASE.matches(move):
            release(state, seat, noble)
        else:
            state[cells.PRISONERS] &= ~only(noble)
            execute(state, seat, only(noble))

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        captive = state.arg
        return _JUDGE.of(captive)

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        if RANSOM.matches(move):
            return plain("Name a price. If it is refused, you choose again.")
        if RELEASE.matches(move):
            return plain("He stays with his faction, and keeps his title and office.")
        return plain("He leaves the board. His title and office go to Chancery.")


@final
class Regroup(Step[KingmakerState]):
    """Unbeaten nobles who sallied go back inside, and those who stormed a place may enter it."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        attackers = state[cells.ATTACKERS] & state[cells.ON_BOARD] & ALL_NOBLES
        for noble in listed(attackers):
            if state[cells.REFUGE + noble] != NONE:
                state.march(only(noble), state[cells.REFUGE + noble])
                state[cells.REFUGE + noble] = NONE
        state[cells.VICTORS] = 0
        state[cells.FIGHTING] = 0
        if state[cells.OUTCOME] == ATTACKERS_WIN and state[cells.COMBAT_KIND] == SIEGE:
            state[cells.PARTY] = attackers
            state.rules.go_inside.plan(state, seat, state[cells.TARGET])
