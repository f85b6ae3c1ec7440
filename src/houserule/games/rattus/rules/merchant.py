"""The Merchant (R-23), whose cubes keep their tokens (X-10)."""

from itertools import product
from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import (
    N_,
    NO_MOVE,
    NUMBER,
    SEAT,
    Line,
    Phrase,
    Verb,
    Words,
    fifth,
    first,
    fourth,
    second,
    size,
    third,
)
from houserule.games.rattus.rules.board import Board
from houserule.games.rattus.rules.cards import NO_SUCH_CUBES
from houserule.games.rattus.rules.plague import NOT_ADJACENT
from houserule.games.rattus.rules.state import RattusState, highest_cube
from houserule.games.rattus.rules.units import MAX_TOKEN_KINDS, Card, Token
from houserule.games.rattus.rules.words import REGIONS

if TYPE_CHECKING:
    from houserule.games.rattus.rules.game import RattusRules

_MOST: Final = 3
_MOVED: Final = Phrase(
    "merchant",
    "{seat}'s Merchant moves {count} cube from {source} to {region}.",
    "{seat}'s Merchant moves {count} cubes from {source} to {region}.",
    seat=SEAT, count=NUMBER, source=REGIONS, region=REGIONS,
)  # fmt: skip


def _kind(cargo: i64) -> i64:
    """A cargo word such as `potion 2` names a kind of token and a count. Word 0 is no cargo."""
    return (cargo - 1) // _MOST


def _count(cargo: i64) -> i64:
    return i64(0) if cargo == 0 else (cargo - 1) % _MOST + 1


def _loads(kinds: int) -> list[tuple[int, int, int]]:
    """All that the last three slots of a move can hold: the cubes less one, and up to two cargoes."""
    cargoes = range(kinds * _MOST + 1)
    return [
        (cubes, one, other)
        for one, other, cubes in product(cargoes, cargoes, range(_MOST))
        if _count(one) + _count(other) <= cubes + 1 and (other == 0 or (one != 0 and _kind(one) < _kind(other)))
    ]


@final
class Trade(Verb):
    """`merchant gallia italia 3 potion 1`. Only neighbours and possible loads take action ids."""

    def __init__(self, board: Board, cargo: Words) -> None:
        cubes = Words(["1", "2", "3"], ["1 cube", "2 cubes", "3 cubes"])
        super().__init__("merchant", REGIONS, REGIONS, cubes, cargo, cargo, label="Move cubes (Merchant)")
        self.ways = board.ways
        self.loads = _loads(MAX_TOKEN_KINDS)

    def actions(self) -> i64:
        return len(self.ways) * len(self.loads)

    def action(self, move: i64) -> i64:
        way, load = (int(first(move)), int(second(move))), (int(third(move)), int(fourth(move)), int(fifth(move)))
        return self.ways.index(way) * len(self.loads) + self.loads.index(load)


@final
class Merchant(Card):
    def __init__(self, rules: "RattusRules") -> None:
        self.cargo = Words([""], capacity=MAX_TOKEN_KINDS * _MOST + 1)
        self.loads = vec[i64]()
        verb = rules.verb(Trade(rules.board, self.cargo))
        text = N_("Move up to three of your cubes to a neighbouring region.")
        super().__init__("merchant", N_("Merchant"), text, rules.class_of("merchant"), verb, 0)

    def learn_tokens(self, rules: "RattusRules") -> None:
        for token in rules.tokens:
            for count, label in enumerate(list(token.loads), 1):
                self.cargo.add(f"{token.id} {count}", label)
        self.loads = vec[i64](
            [self.verb.of(0, 0, cubes, one, other) for cubes, one, other in _loads(len(rules.tokens))]
        )
        self.options = len(rules.board.ways) * len(self.loads)

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        board = state.rules.board
        way = number // len(self.loads)
        source, target = board.way_from[way], board.way_to[way]
        if state.cubes(source, seat) == 0 or not board.in_use(target):
            return NO_MOVE
        move = self.loads[number - way * len(self.loads)] | self.verb.of(source, target)
        count, one, other = _load_of(move)
        if size(state.plain_cubes(source, seat)) < count - _count(one) - _count(other):
            return NO_MOVE
        return move if _has(state, seat, source, one) and _has(state, seat, source, other) else i64(NO_MOVE)

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        source, target = first(move), second(move)
        count, one, other = _load_of(move)
        for _cube in range(count - _count(one) - _count(other)):
            state.move_cube(highest_cube(seat, state.plain_cubes(source, seat)), target)
        _carry(state, seat, source, target, one)
        _carry(state, seat, source, target, other)
        state.tell(_MOVED, seat, count, source, target)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        source, target = first(move), second(move)
        if not state.rules.board.adjacent(source, target):
            return NOT_ADJACENT.of(target, source)
        return NO_SUCH_CUBES.of(source)


def _load_of(move: i64) -> tuple[i64, i64, i64]:
    """How many cubes move, and their two cargoes."""
    return third(move) + 1, fourth(move), fifth(move)


def _token(state: RattusState, cargo: i64) -> Token:
    return state.rules.tokens[_kind(cargo)]


def _has(state: RattusState, seat: i64, region: i64, cargo: i64) -> bool:
    return cargo == 0 or _token(state, cargo).count(state, region, seat) >= _count(cargo)


def _carry(state: RattusState, seat: i64, source: i64, target: i64, cargo: i64) -> None:
    for _cube in range(_count(cargo)):
        state.move_cube(_token(state, cargo).carrier(state, source, seat), target)
