"""Who may attack what, and the declaration of an attack (K-38, K-39, K-44, K-45, K-47, K-67)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, NUMBER, SEAT, Line, Moves, Phrase, first, listed, plain
from houserule.games.kingmaker.names import NOBLES, PLACES, POSITIONS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.movement import SIEGE_TAKES, TOGETHER, Party
from houserule.games.kingmaker.rules.numbers import (
    AMBUSH,
    BATTLE,
    DECLARED,
    EVENT_COUNT,
    FORT_COUNT,
    INSIDE,
    NONE,
    OPEN_TOWN,
    SIEGE,
    TOWN_FIGHT,
    among,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import ATTACK, GIVE_BATTLE, LAY_AMBUSH, LAY_SIEGE, WITH, WITH_ALL

_HOPELESS: Final = 4  # to one
_NAMES: Final = NOBLES.several()
_BATTLE: Final = Phrase(
    "battle",
    "{seat} attacks {other} at {position} with {nobles}.",
    seat=SEAT,
    other=SEAT,
    position=POSITIONS,
    nobles=_NAMES,
)
_AMBUSH: Final = Phrase(
    "ambush", "{seat} lays an ambush for {other} at {position} with {nobles}.",
    seat=SEAT, other=SEAT, position=POSITIONS, nobles=_NAMES,
)  # fmt: skip
_SIEGE: Final = Phrase("siege", "{seat} besieges {place} with {nobles}.", seat=SEAT, place=PLACES, nobles=_NAMES)
_TOWN_FIGHT: Final = Phrase("town-fight", "{seat} gives battle inside {place}.", seat=SEAT, place=PLACES)
_CHOOSE: Final = Phrase("", "Choose a target for your {count} troops.", count=NUMBER)
_GATHER: Final = Phrase("", "Who else attacks? So far you have {count} troops.", count=NUMBER)
_ODDS: Final = Phrase(
    "",
    "{own} against {other}: {wins}% victory, {losses}% defeat, otherwise no decision",
    own=NUMBER,
    other=NUMBER,
    wins=NUMBER,
    losses=NUMBER,
)


def outnumbered(attack: i64, defence: i64) -> bool:
    return attack * _HOPELESS <= defence


def beats(state: KingmakerState, card: i64, own: i64, other: i64) -> bool:
    """K-42: whether a side wins a battle on this card."""
    odds = state.board.odds[card]
    return odds[0] != 0 and own > other and own * odds[1] >= other * odds[0]


def is_pitched(kind: i64) -> bool:
    """Whether the card's odds decide this kind of combat."""
    return kind == BATTLE or kind == TOWN_FIGHT


def chances(state: KingmakerState, kind: i64, attack: i64, defence: i64) -> tuple[i64, i64]:
    """In per cent of a full deck, how often the attackers win and how often they lose."""
    wins: i64 = 0
    losses: i64 = 0
    pitched = is_pitched(kind)
    for card in range(i64(EVENT_COUNT)):
        fair = state.board.odds[card][0] != 0
        if (kind == SIEGE and fair) or (pitched and beats(state, card, attack, defence)):
            wins += 1
        elif (kind == AMBUSH and fair) or (pitched and beats(state, card, defence, attack)):
            losses += 1
    return (200 * wins + EVENT_COUNT) // (2 * EVENT_COUNT), (200 * losses + EVENT_COUNT) // (2 * EVENT_COUNT)


def force_in_open(state: KingmakerState, seat: i64, square: i64) -> i64:
    return state.nobles_at(square) & state.led_by(seat)


def free_to_fight(state: KingmakerState, nobles: i64, enemies: i64) -> i64:
    """Those of the nobles whose own seats are at peace with none of the enemy seats (K-70)."""
    for seat in range(state.players):
        if state.at_peace_with(seat) & enemies != 0:
            nobles &= ~state.nobles(seat)
    return nobles


def garrison_seats(state: KingmakerState, place: i64) -> i64:
    seats = state.owners(state.nobles_at(INSIDE + place))
    return seats if state.lord(place) == NOBODY else seats | only(state.lord(place))


def _against_seat(state: KingmakerState, seat: i64, square: i64, ready: i64, target: i64) -> i64:
    """Those of the ready nobles who may attack a seat's force in the open."""
    force = force_in_open(state, target, square)
    if force == 0 or force & state[cells.ASSAILED] != 0:
        return 0
    enemies = state.owners(force) | only(target)
    if state.at_peace_with(seat) & enemies != 0:
        return 0
    for noble in listed(ready & state[cells.SHELTERED]):
        besieger = state[cells.BESIEGER + state.position(noble) - INSIDE]
        if besieger != NOBODY and not among(state.friends(besieger), target):
            ready &= ~only(noble)
    return free_to_fight(state, ready, enemies)


def _against_place(state: KingmakerState, seat: i64, ready: i64, place: i64) -> i64:
    if state.is_friendly(seat, place) or state[cells.ASSAULTED + place] == state[cells.TURNS]:
        return 0
    enemies = garrison_seats(state, place)
    if state.at_peace_with(seat) & enemies != 0:
        return 0
    inside = ready & state[cells.SHELTERED]
    while inside != 0:
        if state.is_besieged(lowest(inside)):
            ready ^= inside & -inside
        inside &= inside - 1
    return free_to_fight(state, ready, enemies)


def is_under_truce(state: KingmakerState, square: i64) -> bool:
    """K-67."""
    for summoner in range(state.players):
        if state[cells.TRUCE + summoner] == square:
            return True
    return False


def ready_in(state: KingmakerState, seat: i64, square: i64) -> i64:
    """The seat's nobles in a square who still have their attack; none at sea or where Parliament sat."""
    if is_under_truce(state, square) or state.board.sea[square] != 0:
        return 0
    return state.rules.untrapped(state, state.in_square(square) & state.led_by(seat) & ~state[cells.ATTACKED])


def recruits(state: KingmakerState, seat: i64, square: i64, party: i64) -> i64:
    """The nobles who can join the party and still lead to a legal attack (K-81)."""
    ready = ready_in(state, seat, square)
    found: i64 = 0
    for place in state.board.forts[square]:
        if state.might(ready, square) >= state.board.garrison[place]:
            able = _against_place(state, seat, ready, place)
            if party & ~able == 0 and state.might(able, square) >= state.defence(place):
                found |= able
    if state.nobles_at(square) & ~state.led_by(seat) != 0:
        for target in range(state.players):
            able = _against_seat(state, seat, square, ready, target)
            if able != 0 and party & ~able == 0:
                defence = state.might(force_in_open(state, target, square), square)
                if not outnumbered(state.might(able, square), defence):
                    found |= able
                elif state.rules.ambushers(state, party) == party:
                    found |= state.rules.ambushers(state, able)
    return found & ~party


def attackers(state: KingmakerState, seat: i64) -> i64:
    """The nobles with whom the seat can begin an attack."""
    found: i64 = 0
    nobles = state.led_by(seat) & ~state[cells.ATTACKED]
    while nobles != 0:
        square = state.square(lowest(nobles))
        found |= recruits(state, seat, square, 0)
        nobles &= ~state.in_square(square)
    return found


def faces_hopeless_odds(state: KingmakerState, seat: i64, noble: i64) -> bool:
    """Whether he alone could attack a force in his square, but only by ambush (K-47)."""
    square = state.square(noble)
    if not among(ready_in(state, seat, square), noble):
        return False
    for rival in range(state.players):
        defence = state.might(force_in_open(state, rival, square), square)
        if not among(state.at_peace_with(seat), rival) and outnumbered(state.might(only(noble), square), defence):
            return True
    return False


def faces_a_target(state: KingmakerState, seat: i64) -> bool:
    """Whether more troops could give the seat something to attack."""
    nobles = state.led_by(seat) & ~state[cells.ATTACKED]
    while nobles != 0:
        square = state.square(lowest(nobles))
        ready = ready_in(state, seat, square)
        for place in state.board.forts[square]:
            if _against_place(state, seat, ready, place) != 0:
                return True
        if state.nobles_at(square) & ~state.forces_of(state.at_peace_with(seat)) != 0 and ready != 0:
            return True
        nobles &= ~state.in_square(square)
    return False


def list_attacks(state: KingmakerState, seat: i64, out: Moves) -> None:
    nobles = attackers(state, seat)
    while nobles != 0:
        out.add(ATTACK.of(lowest(nobles)))
        nobles &= nobles - 1


def step_out(state: KingmakerState, nobles: i64) -> None:
    """Nobles enter the fight, noting the besieged place to which they may return (E-10)."""
    for noble in listed(nobles):
        if state.is_besieged(noble):
            state[cells.REFUGE + noble] = state.position(noble)
        state.march(only(noble), state.square(noble))


def all_may_join(state: KingmakerState, seat: i64, square: i64, party: i64) -> bool:
    others = recruits(state, seat, square, party)
    last = others & -others
    return others != last and recruits(state, seat, square, party | others & ~last) & last != 0


@final
class Declare(Party):
    """The party takes on more nobles, and then names its target."""

    def parts(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        party = state[cells.PARTY]
        square = state.square(lowest(party))
        might = state.might(party, square)
        for place in state.board.forts[square]:
            if _against_place(state, seat, party, place) == party and might >= state.defence(place):
                out.add(LAY_SIEGE.of(place))
        for target in range(state.players):
            if _against_seat(state, seat, square, party, target) == party:
                if not outnumbered(might, state.might(force_in_open(state, target, square), square)):
                    out.add(GIVE_BATTLE.of(target))
                elif state.rules.ambushers(state, party) == party:
                    out.add(LAY_AMBUSH.of(target))
        if all_may_join(state, seat, square, party):
            out.add(WITH_ALL.of())
        for noble in listed(recruits(state, seat, square, party)):
            out.add(WITH.of(noble))

    def add(self, state: KingmakerState, seat: i64, move: i64) -> None:
        party, target = state[cells.PARTY], first(move)
        square = state.square(lowest(party))
        if WITH.matches(move) or WITH_ALL.matches(move):
            joining = only(target) if WITH.matches(move) else recruits(state, seat, square, party)
            state[cells.PARTY] |= joining
            state.again(seat)
            return
        _declare(state, party, square, kind_of(move), target)
        if LAY_SIEGE.matches(move):
            state[cells.ASSAULTED + target] = state[cells.TURNS]
            state.tell(_SIEGE, seat, target, party)
        else:
            state[cells.ASSAILED] |= force_in_open(state, target, square)
            state.tell(_BATTLE if GIVE_BATTLE.matches(move) else _AMBUSH, seat, target, square, party)
        state.then(state.rules.combat, seat)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        party = state[cells.PARTY]
        square = state.square(lowest(party))
        return (_CHOOSE if recruits(state, seat, square, party) == 0 else _GATHER).of(state.might(party, square))

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        recruit = first(move)
        if self.cancel.matches(move):
            return None
        party = state[cells.PARTY]
        square = state.square(lowest(party))
        if WITH.matches(move) or WITH_ALL.matches(move):
            joining = only(recruit) if WITH.matches(move) else recruits(state, seat, square, party)
            return TOGETHER.of(state.might(party | joining, square))
        return odds_line(state, kind_of(move), state.might(party, square), opposition(state, square, move))

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        place = first(move)
        square = state.square(lowest(state[cells.PARTY]))
        if LAY_SIEGE.matches(move) and place in list(state.board.forts[square]):
            weak = state.might(state[cells.PARTY], square) < state.defence(place)
            return SIEGE_TAKES.of(place, state.defence(place)) if weak else None
        if GIVE_BATTLE.matches(move) or LAY_AMBUSH.matches(move):
            return plain(
                "The target must stand in the open here. At 1 to 4 or worse you may only ambush; otherwise only give battle."
            )
        return None


def kind_of(move: i64) -> i64:
    return SIEGE if LAY_SIEGE.matches(move) else BATTLE if GIVE_BATTLE.matches(move) else AMBUSH


def opposition(state: KingmakerState, square: i64, move: i64) -> i64:
    """The strength of the target that a move names."""
    target = first(move)
    if LAY_SIEGE.matches(move):
        return state.defence(target)
    return state.might(force_in_open(state, target, square), square)


def odds_line(state: KingmakerState, kind: i64, attack: i64, defence: i64) -> Line:
    wins, losses = chances(state, kind, attack, defence)
    return _ODDS.of(attack, defence, wins, losses)


def _declare(state: KingmakerState, party: i64, square: i64, kind: i64, target: i64) -> None:
    state[cells.PARTY] = 0
    state[cells.OUTCOME] = DECLARED
    state[cells.COMBAT_KIND] = kind
    state[cells.FIELD] = square
    state[cells.TARGET] = target
    state[cells.ATTACKERS] = party
    state[cells.RELIEF] = 0
    state[cells.SALLY] = 0
    state[cells.FIGHTING] = 1
    state[cells.COMBAT_CARD] = NONE
    state[cells.ATTACKED] |= party
    if kind != TOWN_FIGHT:
        step_out(state, party)


def foes_inside(state: KingmakerState, seat: i64, place: i64) -> i64:
    return state.nobles_at(INSIDE + place) & ~state.forces_of(state.friends(seat))


def may_fight_inside(state: KingmakerState, seat: i64, place: i64) -> bool:
    """Whether there is someone in the place whom the seat may attack now (K-39, K-67, K-70)."""
    if place >= FORT_COUNT or state.board.place_kind[place] == OPEN_TOWN:
        return False
    if state[cells.ASSAULTED + place] == state[cells.TURNS]:
        return False
    enemies = state.owners(foes_inside(state, seat, place))
    if is_garrisoned_for(state, seat, place):
        opposed = enemies != 0 and state.lord(place) == seat
    else:
        opposed = state.nobles_at(INSIDE + place) & state.led_by(seat) != 0
        enemies |= i64(0) if state.lord(place) == NOBODY else only(state.lord(place))
    return (
        opposed
        and enemies & state.at_peace_with(seat) == 0
        and not is_under_truce(state, state.board.square[INSIDE + place])
    )


def is_garrisoned_for(state: KingmakerState, seat: i64, place: i64) -> bool:
    return state.lord(place) != NOBODY and among(state.friends(seat), state.lord(place))


def fight_inside(state: KingmakerState, seat: i64, place: i64) -> None:
    """The seat's nobles inside a place give battle to all who are hostile there."""
    party = state.nobles_at(INSIDE + place) & state.led_by(seat)
    if is_garrisoned_for(state, seat, place):
        party &= ~state[cells.ATTACKED]
    _declare(state, party, state.board.square[INSIDE + place], TOWN_FIGHT, place)
    state[cells.ASSAULTED + place] = state[cells.TURNS]
    state.tell(_TOWN_FIGHT, seat, place)
    state.then(state.rules.combat, seat)
