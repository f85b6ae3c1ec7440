"""How a bot ranks marches, voyages and attacks."""

from mypy_extensions import i64

from houserule.engine import Moves, first, lowest, size
from houserule.games.kingmaker.bot.dials import Dials
from houserule.games.kingmaker.bot.plans import Course, Plan, Threats, place_worth, sea_distance
from houserule.games.kingmaker.bot.worth import prize, stake, win_chance
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.attacks import force_in_open, kind_of, ready_in
from houserule.games.kingmaker.rules.numbers import (
    ALL_SHIPS,
    AMBUSH,
    BATTLE,
    CHANCERY,
    FIRST_SHIP,
    FREE_MOVE,
    INSIDE,
    NONE,
    SIEGE,
    WRIT,
    among,
)
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import STEER, TO, WITH, WITH_ALL


def _should_go(state: KingmakerState, plan: Plan, position: i64) -> bool:
    if plan.goal == NONE or plan.goal == position:
        return False
    if state.board.square[plan.goal] != plan.square:
        return True
    nobles = state.nobles_at(position) & plan.stack
    if plan.goal < INSIDE:
        return state.nobles_at(plan.goal) & ~plan.stack == 0
    return state.may_enter(plan.seat, nobles, plan.goal - INSIDE)


def rank_move(state: KingmakerState, seat: i64, noble: i64, dials: Dials) -> float:
    """The strongest of a group leads it, and the strongest group goes first."""
    position = state.position(noble)
    group = state.nobles_at(position) & state.led_by(seat) & ~state[cells.MOVED]
    if noble != state.strongest(group):
        return -40.0
    plan = Plan(state, seat, state.square(noble), dials)
    if _should_go(state, plan, position):
        return 6.0 + 0.004 * float(state.strength(group))
    if plan.goal != NONE and plan.merit > dials.staying:
        return -6.0
    danger = Threats(state, seat, state.strength(plan.stack)).risk(position) * stake(state, group)
    if position < INSIDE:
        return 3.0 if danger > dials.refuge else -1.0
    plague = state.board.place_votes[position - INSIDE] > 0 and stake(state, group) > 25.0
    return 3.0 if plague or danger > 20.0 else -1.0


def rank_free_move(state: KingmakerState, seat: i64, piece: i64, dials: Dials) -> float:
    """Worth it if the whole group can have one, and so arrives."""
    if piece >= FIRST_SHIP:
        return -8.0
    position = state.position(piece)
    group = state.nobles_at(position) & state.led_by(seat)
    tired = (group | state.wards(group)) & state[cells.MOVED]
    if size(tired) > state.held(seat, FREE_MOVE) or tired & state[cells.HASTENED] != 0:
        return -15.0
    plan = Plan(state, seat, state.square(piece), dials)
    if not _should_go(state, plan, position):
        return -15.0
    return 4.0 if state.board.distance[plan.square][state.board.square[plan.goal]] <= state.board.steps else -2.0


def rank_march(state: KingmakerState, seat: i64, moves: Moves, dials: Dials) -> list[float]:
    board, party = state.board, state[cells.PARTY]
    plan = Plan(state, seat, state.square(lowest(party)), dials)
    troops, at_stake = state.strength(party), stake(state, party)
    threats = Threats(state, seat, troops)
    goal = plan.square if plan.goal == NONE else board.square[plan.goal]
    urge = dials.roaming if plan.goal == NONE else dials.haste
    king = state.sole_king()
    convenes = king != NONE and among(party | state.wards(party), king) and state.held(seat, WRIT) > 0
    convenes = convenes and state.rules.crown.count(state, CHANCERY) > 0
    ranks: list[float] = []
    for index in range(moves.count):
        move = moves.at(index)
        if not TO.matches(move):
            ranks.append(100.0 if WITH_ALL.matches(move) else 60.0)
            continue
        position = first(move)
        square = board.square[position]
        points = -urge * float(board.distance[square][goal])
        if square == goal and plan.goal != NONE:
            points += dials.arrival * plan.merit * (1.0 if position == plan.goal or position < INSIDE else 0.5)
            points += 4.0 if position == plan.goal else 0.0
        if state.in_square(square) & state.led_by(seat) & ~party == 0:
            points -= dials.caution * at_stake * threats.risk(position)
        if position >= INSIDE:
            points += -dials.plague * at_stake if board.place_votes[position - INSIDE] > 0 else 0.3
        if convenes and len(board.venues[position]) > 0:
            points += 5.0
        ranks.append(points)
    return ranks


def rank_sail(state: KingmakerState, seat: i64, ship: i64) -> float:
    position = state.position(ship)
    if ship != lowest(state.at(position) & state.ships(seat) & ~state[cells.MOVED]):
        return -40.0
    return -10.0 if Course(state, seat, position).goal == NONE else 12.0


def rank_voyage(state: KingmakerState, seat: i64, moves: Moves) -> list[float]:
    party = state[cells.PARTY]
    course = Course(state, seat, state.position(lowest(party & ALL_SHIPS)))
    ranks: list[float] = []
    for index in range(moves.count):
        move = moves.at(index)
        if not STEER.matches(move):
            ranks.append(100.0 if first(move) >= FIRST_SHIP else 60.0 if among(course.crew, first(move)) else -60.0)
        elif course.goal == NONE:
            ranks.append(1.0 if first(move) >= INSIDE else 0.0)
        elif first(move) == course.goal:
            ranks.append(10.0)
        else:
            ranks.append(
                -float(sea_distance(state, first(move), course.goal)) - (3.0 if first(move) >= INSIDE else 0.0)
            )
    return ranks


def combat_gain(state: KingmakerState, seat: i64, nobles: i64, kind: i64, target: i64, dials: Dials) -> float:
    """What an attack promises, less the risk of losing it and of dying in it."""
    square = state.square(lowest(nobles))
    own, at_stake = state.might(nobles, square), stake(state, nobles)
    if kind == SIEGE:
        if own < state.defence(target):
            return -30.0
        inside = state.at(INSIDE + target) & ~ALL_SHIPS
        return (
            0.83 * (prize(state, seat, inside) + dials.towns * place_worth(state, seat, target))
            - dials.siege_risk * at_stake
            - 0.5
        )
    force = force_in_open(state, target, square)
    if kind == AMBUSH or force == 0:
        return -at_stake
    other, spoils = state.might(force, square), prize(state, seat, force | state.wards(force))
    hope, risk = win_chance(own, other) + 0.05, win_chance(other, own) + 0.04
    return dials.battle_spoils * hope * spoils - dials.battle_risk * risk * at_stake


def rank_attack(state: KingmakerState, seat: i64, noble: i64, dials: Dials) -> float:
    square = state.square(noble)
    ready = ready_in(state, seat, square)
    best = -30.0
    for place in state.board.forts[square]:
        if not state.is_friendly(seat, place) and state[cells.ASSAULTED + place] != state[cells.TURNS]:
            best = max(best, combat_gain(state, seat, ready, SIEGE, place, dials))
    for rival in range(state.players):
        if not among(state.at_peace_with(seat), rival):
            best = max(best, combat_gain(state, seat, ready, BATTLE, rival, dials))
    return best if noble == state.strongest(ready) else best - 20.0


def rank_declaration(state: KingmakerState, seat: i64, move: i64, dials: Dials) -> float:
    if WITH.matches(move) or WITH_ALL.matches(move):
        return 300.0 if WITH_ALL.matches(move) else 250.0
    return combat_gain(state, seat, state[cells.PARTY], kind_of(move), first(move), dials)


def rank_fight(state: KingmakerState, seat: i64) -> float:
    attack, defence = state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH]
    return -20.0 if state[cells.COMBAT_KIND] == BATTLE and win_chance(defence, attack) > 0.0 else 10.0
