"""Alpha-beta to the end of the round, within which Azul has neither chance nor secrets.

It plays by the match's own rules, so it sees what any module does. With more than two players it
takes the others to be in league. One position counts as one iteration.
"""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from houserule.engine import CHANCE, NO_MOVE, Moves, Rng, Runner, first, has, second, third, verb_code
from houserule.engine._core.heuristic import Learned
from houserule.engine._core.state import copy_into
from houserule.games.azul.bot.evaluation import Evaluation
from houserule.games.azul.rules.state import CENTRE, FLOOR, AzulState
from houserule.games.azul.rules.words import TAKE

_POSITIONS_PER_LOOK_AT_THE_CLOCK: Final = 160
_MAX_KNOWN: Final = 250_000  # about 35 MB
_MAX_DEPTH: Final = 60
_TO_THE_END: Final = 1000  # the depth of a value that rests on no guess about this round
_INFINITY: Final = 1e9
_HAIR: Final = 1e-4
_HASH_MASK: Final = 0x3FFFFFFFFFFFFFFF
_TAKEN: Final = -1e18
_FILLINGS: Final = 5

# The nearer the horizon, the fewer moves are tried, and all but the most promising get less depth.
_MOVES_A_PLY: Final = 3
_MOVES_IN_FULL: Final = 2
_DEEP: Final = 5  # plies, beyond which it pays to order moves by playing them


@final
@mypyc_attr(acyclic=True)
class _Known:
    """What an earlier visit found out about a position."""

    def __init__(self, depth: i64, low: float, high: float, move: i64) -> None:
        self.depth = depth
        self.low = low
        self.high = high
        self.move = move

    def settles(self, depth: i64, alpha: float, beta: float) -> bool:
        return self.depth >= depth and (self.low >= beta or self.high <= alpha or self.low == self.high)


@final
class _Ply:
    """The moves of one position, handed out from the most promising down."""

    def __init__(self, child: AzulState) -> None:
        self.child = child  # each move is tried on it in turn
        self.moves = Moves()
        self.promise = vec[float]()

    def take_best(self) -> i64:
        promise = self.promise
        best: i64 = 0
        highest = _TAKEN
        for index in range(self.moves.count):
            if promise[index] > highest:
                best, highest = index, promise[index]
        promise[best] = _TAKEN
        return self.moves.at(best)


@final
class RoundSearch:
    """One decision's search. Values are the seat's lead in points, and a win counts `prize` more."""

    def __init__(self, root: AzulState, learned: Learned, prize: float) -> None:
        self._root = root
        self._seat = root.mover
        self._learned = learned
        self._evaluation = Evaluation(root, learned.patterns)
        self._prize = prize
        self._runner = Runner(root.rules)
        self._plies: list[_Ply] = []
        self._known: dict[int, _Known] = {}
        # How often each kind of take has been best, by seat, colour, destination and number of tiles.
        self._history = vec[float]([0.0] * int(root.players * 512))
        # And what it adds to its seat's standing, by those and by how full its line was.
        self._gains = vec[float]([_TAKEN] * int(root.players * 512 * _FILLINGS))
        self._spent: Callable[[int], float] | None = None
        self._positions: i64 = 0
        self._next_look: i64 = 0
        self._guesses: i64 = 0  # how often the depth, and not the round, has ended a line of play
        self._stopped = False
        self._met_chance = False

    def leads(self, moves: Moves, rng: Rng, spent: Callable[[int], float], window: float) -> list[tuple[float, int]]:
        """As `Heuristic.leads`; empty if a house rule turns out to bring chance into the round."""
        children = [self._after(self._root, moves.at(index), self._copy()) for index in range(moves.count)]
        leads = [self._leaf(child) + _HAIR * rng.fraction() for child in children]
        work = [1] * len(children)
        self._spent = spent  # the first ply is searched whatever the budget
        depth: i64 = 1
        while self._guesses > 0 and depth < _MAX_DEPTH and not self._stopped:
            self._guesses = 0
            depth += 1
            self._deepen(children, leads, work, depth, window)
        return [] if self._met_chance else list(zip(leads, work, strict=True))

    def _deepen(
        self, children: list[AzulState], leads: list[float], work: list[int], depth: i64, window: float
    ) -> None:
        """Moves that the budget does not reach stay as far below the first as they were."""
        order = [index for _, index in sorted([(-lead, index) for index, lead in enumerate(leads)])]
        best = -_INFINITY
        for tried, index in enumerate(order):
            positions = self._positions
            if window == 0.0 and depth > 2 and 2 * tried >= 3 * _MOVES_A_PLY * depth:
                self._guesses += 1
                leads[index] = min(leads[index], best - _HAIR * float(tried))
                continue
            lead = self._try(children[index], 0, depth, tried if window == 0.0 else 0, 1.0, best - window, _INFINITY)
            work[index] += self._positions - positions
            if self._stopped:
                return
            if tried == 0:
                for other in order[1:]:
                    leads[other] += lead - leads[index] - _HAIR
            leads[index] = lead if lead > best else min(lead, best - _HAIR * float(tried))
            best = max(best, lead)

    def _search(self, state: AzulState, ply: i64, depth: i64, alpha: float, beta: float) -> float:
        if state.mover < 0 or depth <= 0:
            return self._leaf(state)
        key = _hash(state)
        known = self._known.get(key)
        if known is not None and known.settles(depth, alpha, beta):
            if known.depth != _TO_THE_END:
                self._guesses += 1
            return known.low if known.low >= beta else known.high
        guesses = self._guesses
        moves = self._order(state, ply, depth, NO_MOVE if known is None else known.move)
        # From here on, values are the mover's.
        sign = 1.0 if state.mover == self._seat else -1.0
        floor, ceiling = (alpha, beta) if sign > 0.0 else (-beta, -alpha)
        best = -_INFINITY
        best_move: i64 = NO_MOVE
        for tried in range(moves.moves.count):
            if tried >= _MOVES_A_PLY * depth:
                self._guesses += 1
                break
            move = moves.take_best()
            value = self._try(self._after(state, move, moves.child), ply, depth, tried, sign, max(floor, best), ceiling)
            if self._stopped:
                return 0.0
            if value > best:
                best, best_move = value, move
                if best >= ceiling:
                    break
        if best > floor and is_take(state, best_move):
            self._history[_kind(state, best_move)] += float(depth * depth)
        if known is not None or len(self._known) < _MAX_KNOWN:
            low, high = best if best > floor else -_INFINITY, best if best < ceiling else _INFINITY
            reach = depth if self._guesses != guesses else _TO_THE_END
            self._known[key] = _Known(reach, low if sign > 0.0 else -high, high if sign > 0.0 else -low, best_move)
        return sign * best

    def _try(
        self, child: AzulState, ply: i64, depth: i64, tried: i64, sign: float, best: float, ceiling: float
    ) -> float:
        """A move's value to its mover. Cheaper searches first ask only whether it beats the best so far."""
        if tried > 0 and depth > 1 and child.mover >= 0:
            if tried >= _MOVES_IN_FULL and depth > 2:
                less: i64 = 2 if tried >= 3 * _MOVES_IN_FULL and depth > 3 else 1
                value = self._for_mover(child, ply + 1, depth - 1 - less, sign, best, best + _HAIR)
                if value <= best:
                    return value
            value = self._for_mover(child, ply + 1, depth - 1, sign, best, best + _HAIR)
            if value <= best or value >= ceiling:
                return value
        return self._for_mover(child, ply + 1, depth - 1, sign, best, ceiling)

    def _for_mover(self, child: AzulState, ply: i64, depth: i64, sign: float, floor: float, ceiling: float) -> float:
        if sign > 0.0:
            return self._search(child, ply, depth, floor, ceiling)
        return -self._search(child, ply, depth, -ceiling, -floor)

    def _order(self, state: AzulState, ply: i64, depth: i64, favourite: i64) -> _Ply:
        while ply >= len(self._plies):
            self._plies.append(_Ply(self._copy()))
        here = self._plies[ply]
        self._runner.moves(state, state.mover, here.moves)
        if len(here.promise) < here.moves.count:
            here.promise = vec[float]([0.0] * int(2 * here.moves.count))
        for index in range(here.moves.count):
            move = here.moves.at(index)
            if move == favourite:
                here.promise[index] = _INFINITY
            elif depth > _DEEP:
                lead = self._lead(self._after(state, move, here.child))
                here.promise[index] = lead if state.mover == self._seat else -lead
            elif is_take(state, move):
                successes = self._history[_kind(state, move)]
                here.promise[index] = self._gain(state, move, here.child) + 3.0 * successes / (
                    successes + 30.0 + 0.002 * float(self._positions)
                )
            else:
                here.promise[index] = _INFINITY / 2.0  # a module's move, of which we know nothing
        return here

    def _gain(self, state: AzulState, move: i64, scratch: AzulState) -> float:
        """A board changes little within a search, so each kind of take is judged once."""
        seat, line, evaluation = state.mover, third(move), self._evaluation
        kind = _kind(state, move) * _FILLINGS + (0 if line == FLOOR else state.line_count(seat, line) % _FILLINGS)
        if self._gains[kind] == _TAKEN:
            child = self._after(state, move, scratch)
            if child.round != state.round or not child.tiles_remain():
                return fit(state, move)
            evaluation.look_at(state)
            moment, before = evaluation.moment, evaluation.standing(state, seat)
            evaluation.look_at(child)
            evaluation.moment = moment
            self._gains[kind] = evaluation.standing(child, seat) - before
        return self._gains[kind]

    def _copy(self) -> AzulState:
        copy = self._runner.copy(self._root)
        assert isinstance(copy, AzulState)
        return copy

    def _after(self, state: AzulState, move: i64, child: AzulState) -> AzulState:
        self._positions += 1
        spent = self._spent
        if self._positions >= self._next_look and spent is not None:
            self._next_look = self._positions + _POSITIONS_PER_LOOK_AT_THE_CLOCK
            self._stopped = self._stopped or spent(self._positions) >= 1.0
        copy_into(child, state)
        self._runner.play(child, state.mover, move)
        return child

    def _leaf(self, state: AzulState) -> float:
        if state.mover >= 0:
            self._guesses += 1
        elif state.mover == CHANCE and state.round == self._root.round and state.tiles_remain():
            self._met_chance = self._stopped = True
        return self._lead(state)

    def _lead(self, state: AzulState) -> float:
        if state.ending < 0:
            self._evaluation.look_at(state)
        own, others = 0.0, 0.0
        for seat in range(state.players):
            if seat == self._seat:
                own = self._standing(state, seat)
            else:
                others += self._standing(state, seat)
        lead = own - others / float(state.players - 1)
        return lead + self._beyond_patterns(state, lead) if self._learned.observes and state.ending < 0 else lead

    def _beyond_patterns(self, state: AzulState, lead: float) -> float:
        rivals, points = float(state.players - 1), 0.0
        for seat in range(state.players):
            share = 1.0 if seat == self._seat else -1.0 / rivals
            points += share * self._learned.beyond_patterns(state, seat, share * lead)
        return points

    def _standing(self, state: AzulState, seat: i64) -> float:
        if state.ending >= 0:
            return float(state.score(seat)) + (self._prize if has(state.winners, seat) else 0.0)
        points = self._evaluation.standing(state, seat)
        for module in state.rules.valuers:
            points += module.value(state, seat)
        return points


def is_take(state: AzulState, move: i64) -> bool:
    """A module's way to take tiles has the same first three slots."""
    if TAKE.matches(move):
        return True
    verb = state.rules.verbs[verb_code(move)]
    return verb.head == TAKE.head and len(verb.slots) >= 3 and verb.slots[2] is TAKE.slots[2]


def fit(state: AzulState, move: i64) -> float:
    """A quick guess at a take's merit, from how well its tiles fit their line."""
    tiles, line = state.count_on(first(move), second(move)), third(move)
    room: i64 = 0 if line == FLOOR else line + 1 - state.line_count(state.mover, line)
    if tiles < room:
        return float(tiles) - 0.4 * float(room - tiles)
    return float(room) + (0.0 if line == FLOOR else 1.5) - 1.2 * float(tiles - room)


def _kind(state: AzulState, move: i64) -> i64:
    tiles = (
        min(max(state.count_on(first(move), second(move)), i64(1)), i64(4)) - 1 + (4 if first(move) == CENTRE else 0)
    )
    return state.mover << 9 | second(move) << 6 | third(move) << 3 | tiles


def _hash(state: AzulState) -> i64:
    key = state.step << 4 | state.mover
    for index in range(state.depth):
        key = _stir(key, state.agenda[index])
    for cell in state.cells:
        key = _stir(key, cell)
    return key


def _stir(key: i64, number: i64) -> i64:
    key = ((key ^ number) * 0x2545F4914F6CDD1D) & _HASH_MASK
    return key ^ (key >> 29)
