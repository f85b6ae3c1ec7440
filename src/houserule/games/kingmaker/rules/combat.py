"""A declared combat: its windows, its card and its dead (K-40 to K-48, K-75, E-10)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Line, Moves, Phrase, Step, first, listed, plain
from houserule.games.kingmaker.names import EVENTS, PLACES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.attacks import (
    beats,
    foes_inside,
    force_in_open,
    free_to_fight,
    garrison_seats,
    is_garrisoned_for,
    is_pitched,
    odds_line,
    outnumbered,
)
from houserule.games.kingmaker.rules.decks import EventChance, discard_event
from houserule.games.kingmaker.rules.floor import yield_floor
from houserule.games.kingmaker.rules.free_actions import PASSES, Interval
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    ALL_NOBLES,
    AMBUSH,
    ATTACKERS_WIN,
    BAD_WEATHER,
    BATTLE,
    DEFENDERS_WIN,
    INDECISIVE,
    INSIDE,
    SIEGE,
    TOWN_FIGHT,
    WITHDRAWN,
    among,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.upkeep import set_besieger
from houserule.games.kingmaker.rules.verbs import FIGHT, PASS, WITHDRAW

_WITHDRAWS: Final = Phrase("withdraws", "{seat} withdraws.", seat=SEAT)
_FIGHTS: Final = Phrase("fights", "{seat} gives the order to fight.", seat=SEAT)
_WEATHER: Final = Phrase("weather", "Bad weather: nobody fights.", pause=True, card=EVENTS)
_INVESTED: Final = Phrase("invested", "{place} is now under siege.", place=PLACES)
_CARD: Final = Phrase(
    "combat-card", "{attack} troops meet {defence}. To win, a side needs odds of {high} to {low}.",
    pause=True, attack=NUMBER, defence=NUMBER, high=NUMBER, low=NUMBER, card=EVENTS,
)  # fmt: skip
_CLASH: Final = Phrase(
    "clash", "{attack} troops meet {defence}.", pause=True, attack=NUMBER, defence=NUMBER, card=EVENTS
)
_WINDOW: Final = Phrase(
    "", "{seat} attacks with {attack} troops against {defence}. Add troops if you can, then pass.",
    seat=SEAT, attack=NUMBER, defence=NUMBER,
)  # fmt: skip
_EMPTY_HANDED: Final = Phrase(
    "", "{seat} attacks with {attack} troops against {defence}. You have no troops to add, so pass.",
    seat=SEAT, attack=NUMBER, defence=NUMBER,
)  # fmt: skip


def count_sides(state: KingmakerState) -> None:
    """Bring both sides and their strengths up to date, since cards and heirs change until the fight."""
    square, target = state[cells.FIELD], state[cells.TARGET]
    if state[cells.COMBAT_KIND] == TOWN_FIGHT:
        _count_inside(state, target, square)
        return
    present = state.nobles_at(square)
    attackers, defenders = state[cells.ATTACKERS] & present, state[cells.RELIEF] & present
    if state[cells.COMBAT_KIND] == SIEGE:
        state[cells.DEFENCE_STRENGTH] = state.defence(target) + state.might(defenders, square)
        defenders |= state.at(INSIDE + target) & (ALL_NOBLES | ALL_HEIRS)
    else:
        defenders |= force_in_open(state, target, square)
        state[cells.DEFENCE_STRENGTH] = state.might(defenders, square)
    state[cells.ATTACK_STRENGTH] = state.might(attackers, square)
    state[cells.ATTACKERS] = attackers | state.wards(attackers)
    state[cells.DEFENDERS] = defenders | state.wards(defenders & ALL_NOBLES)


def _count_inside(state: KingmakerState, place: i64, square: i64) -> None:
    """Free heirs are with the garrison."""
    actor, garrison = state[cells.ACTOR], state.board.garrison[place]
    defenders = foes_inside(state, actor, place) & ~state[cells.ATTACKERS]
    attackers, free = (
        state[cells.ATTACKERS] & state.nobles_at(INSIDE + place),
        state.at(INSIDE + place) & state[cells.FREE_HEIRS],
    )
    at_home = is_garrisoned_for(state, actor, place)
    state[cells.SALLY] = int(at_home)
    state[cells.ATTACK_STRENGTH] = state.might(attackers, square) + (garrison if at_home else i64(0))
    state[cells.DEFENCE_STRENGTH] = state.might(defenders, square) + (i64(0) if at_home else garrison)
    state[cells.ATTACKERS] = attackers | state.wards(attackers) | (free if at_home else i64(0))
    state[cells.DEFENDERS] = defenders | state.wards(defenders) | (i64(0) if at_home else free)


def target_seats(state: KingmakerState) -> i64:
    if state[cells.COMBAT_KIND] == TOWN_FIGHT:
        return garrison_seats(state, state[cells.TARGET]) & ~state.friends(state[cells.ACTOR])
    if state[cells.COMBAT_KIND] == SIEGE:
        return garrison_seats(state, state[cells.TARGET])
    return only(state[cells.TARGET])


def is_still_legal(state: KingmakerState) -> bool:
    attackers, actor = state[cells.ATTACKERS] & ALL_NOBLES, state[cells.ACTOR]
    attack, defence = state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH]
    enemies = target_seats(state) | state.owners(state[cells.DEFENDERS])
    if state[cells.COMBAT_KIND] == TOWN_FIGHT:
        return attack > 0 and defence > 0 and state.at_peace_with(actor) & enemies == 0
    if (
        attackers == 0
        or state.at_peace_with(actor) & enemies != 0
        or free_to_fight(state, attackers, enemies) != attackers
    ):
        return False
    if state[cells.COMBAT_KIND] == SIEGE:
        return attack >= defence and not state.is_friendly(actor, state[cells.TARGET])
    if state[cells.COMBAT_KIND] == BATTLE:
        return defence > 0 and not outnumbered(attack, defence)
    return outnumbered(attack, defence) and state.rules.ambushers(state, attackers) == attackers


@final
class OpenCombat(Step[KingmakerState]):
    """The seat has declared an attack; its windows are about to open."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        count_sides(state)
        state[cells.TO_ASK] = only(state.players) - 1


@final
class CombatWindows(Step[KingmakerState]):
    """Opens the next window: the target's seats, then those who may join, then the attacker."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        if not state.in_combat():
            return
        for group in range(i64(2)):
            for offset in range(1, state.players + 1):
                other = (seat + offset) % state.players
                if among(state[cells.TO_ASK], other) and self._is_due(state, other, group):
                    state[cells.TO_ASK] &= ~only(other)
                    # A standing order must never withdraw the attacker, so his question is not a window.
                    window = state.rules.commit if other == seat else state.rules.combat_window
                    yield_floor(state, other)
                    window.plan(state, other, state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH])
                    state.again(seat)
                    return
        if not is_still_legal(state):
            _withdraw(state, seat)

    def _is_due(self, state: KingmakerState, seat: i64, group: i64) -> bool:
        if group == 0:
            return among(target_seats(state), seat) and seat != state[cells.ACTOR]
        return seat == state[cells.ACTOR] or state.rules.has_a_say(state, seat)


def _withdraw(state: KingmakerState, seat: i64) -> None:
    state[cells.OUTCOME] = WITHDRAWN
    state.tell(_WITHDRAWS, seat)


@final
class CombatWindow(Interval):
    """`attack` and `defence` are the two sides' strengths as the window opened."""

    def plan(self, state: KingmakerState, seat: i64, attack: i64, defence: i64) -> None:
        state.then(self, seat, attack, defence)

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        if seat != state[cells.ACTOR]:
            out.add(PASS.of())
            return
        if is_still_legal(state):
            out.add(FIGHT.of())
        out.add(WITHDRAW.of())

    def act(self, state: KingmakerState, seat: i64, move: i64) -> None:
        attack, defence = state.arg, state.arg2
        if WITHDRAW.matches(move):
            _withdraw(state, seat)
            return
        if state[cells.ATTACK_STRENGTH] > attack or state[cells.DEFENCE_STRENGTH] > defence:
            state[cells.TO_ASK] = (only(state.players) - 1) & ~only(seat)
        state.whisper(only(seat), _FIGHTS if FIGHT.matches(move) else PASSES, seat)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        if seat != state[cells.ACTOR]:
            fighting = state.nobles(seat) & (state[cells.ATTACKERS] | state[cells.DEFENDERS])
            onlookers = state.nobles(seat) & state.in_square(state[cells.FIELD]) & ~fighting
            phrase = _WINDOW if onlookers != 0 or state.crown_count(seat) > 0 else _EMPTY_HANDED
            return phrase.of(state[cells.ACTOR], state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH])
        if is_still_legal(state):
            return plain("Fight or withdraw? Even the winning side may lose nobles.")
        return plain("This attack is no longer possible. Add cards, or withdraw.")

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        if not FIGHT.matches(move):
            return super().hint(state, seat, move)
        return odds_line(state, state[cells.COMBAT_KIND], state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH])


@final
class Recount(Step[KingmakerState]):
    """Brings the sides of the declared combat up to date."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        count_sides(state)


def _outcome(state: KingmakerState, card: i64) -> i64:
    kind, attack, defence = state[cells.COMBAT_KIND], state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH]
    if state.board.odds[card][0] == 0:
        return BAD_WEATHER
    if kind == SIEGE or (is_pitched(kind) and beats(state, card, attack, defence)):
        return ATTACKERS_WIN
    return DEFENDERS_WIN if kind == AMBUSH or beats(state, card, defence, attack) else INDECISIVE


@final
class CombatCard(EventChance):
    """The Event card that decides the seat's attack."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return state.in_combat()

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        card = first(move)
        state[cells.COMBAT_CARD] = card
        state[cells.OUTCOME] = state.rules.outcome(state, _outcome(state, card))
        if state[cells.OUTCOME] != BAD_WEATHER:
            odds, attack, defence = state.board.odds[card], state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH]
            if is_pitched(state[cells.COMBAT_KIND]):
                state.tell(_CARD, attack, defence, odds[0], odds[1], card)
            else:
                state.tell(_CLASH, attack, defence, card)
            state.then(state.rules.casualties, seat)
            state.then(state.rules.deaths, seat)
        else:
            state.tell(_WEATHER, card)
            if state[cells.COMBAT_KIND] == SIEGE:
                set_besieger(state, state[cells.TARGET], seat)
                state.tell(_INVESTED, state[cells.TARGET])
        discard_event(state, card)


@final
class Casualties(Step[KingmakerState]):
    """Marks who dies: those whom the card names (K-43), or in an ambush the last of them (K-48)."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        named: i64 = 0
        for noble in state.board.killed[state[cells.COMBAT_CARD]]:
            named = only(noble) if state[cells.COMBAT_KIND] == AMBUSH else named | only(noble)
        state[cells.DOOMED] |= named & (state[cells.ATTACKERS] | state[cells.DEFENDERS])


def could_join(state: KingmakerState, seat: i64) -> i64:
    """The seat's nobles on the spot who are free to join the side of its ally. An ally of both joins neither."""
    targets, attackers, defenders = target_seats(state), state[cells.ATTACKERS], state[cells.DEFENDERS]
    for_attack, for_defence = among(state.friends(seat), state[cells.ACTOR]), state.friends(seat) & targets != 0
    if for_attack == for_defence or among(targets, seat):
        return 0
    nobles = state.in_square(state[cells.FIELD]) & state.nobles(seat) & ~attackers & ~defenders
    for noble in listed(nobles):
        if state[cells.COMBAT_KIND] == TOWN_FIGHT:
            is_near = state.position(noble) == INSIDE + state[cells.TARGET]
        else:
            is_near = not state.is_confined(noble)
        if not is_near:
            nobles &= ~only(noble)
    if for_defence:
        return free_to_fight(state, nobles, state.owners(attackers))
    nobles = free_to_fight(state, nobles & ~state[cells.ATTACKED], targets | state.owners(defenders))
    return state.rules.ambushers(state, nobles) if state[cells.COMBAT_KIND] == AMBUSH else nobles
