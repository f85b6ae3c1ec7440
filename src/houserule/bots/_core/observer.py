"""Writes what a seat knows as a row of numbers, for any game and modules."""

from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, OWN, PUBLIC, Features, Field, Pieces, Rng, Rules, Runner, State, verb_code
from houserule.engine._core.moves import slot_value

_SLOTS: Final = 5


@final
class Observer:
    """It has no scratch space, so threads may share it."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules
        self._runner = Runner(rules)
        self._owners = [""] + [module.id for module in rules.modules]
        self._fields: list[list[Field]] = [[] for _ in self._owners]
        for field in rules.layout.fields:
            owner = field.name.partition(".")[0]
            if field.seen in (PUBLIC, OWN):
                self._fields[self._owners.index(owner) if owner in self._owners else 0].append(field)

    def write(self, state: State, seat: i64, out: Features, ends: list[tuple[str, int]] | None = None) -> None:
        """Add the observation. With `ends`, also note each section's name and where it ends."""
        state = self._runner.seen_by(state, seat)
        self._write_turn(state, seat, out, ends)
        if self._rules.sealed >= 0:
            _write_move(self._runner.sealed_move(state, seat), out)
            _end("sealed-move", out, ends)
        for index in range(len(self._fields)):
            if self._rules.parts[index].observe(state, seat, out):
                _end(self._owners[index] or "game", out, ends)
            else:
                for field in self._fields[index]:
                    _write_field(field, state, seat, out)
                    _end(field.name, out, ends)
        for pieces in self._rules.piece_sets:
            _write_pieces(pieces, state, seat, out, ends)

    def sections(self) -> dict[str, slice]:
        """Where each named part lies in an observation."""
        state = self._runner.start()
        self._runner.roll(state, Rng(0))
        ends: list[tuple[str, int]] = []
        self.write(state, 0, Features(), ends)
        found: dict[str, slice] = {}
        start = 0
        for name, stop in ends:
            while name in found:  # a game's field may be named like one of ours
                name += "'"
            found[name] = slice(start, stop)
            start = stop
        return found

    def _write_turn(self, state: State, seat: i64, out: Features, ends: list[tuple[str, int]] | None) -> None:
        for each in range(state.players):
            out.add(1 if each == seat else 0)
        _end("seat", out, ends)
        for each in range(state.players):
            out.add((state.waiting >> each) & 1)
        _end("waiting", out, ends)
        for each in range(state.players):
            out.add(self._rules.score(state, each))
        _end("scores", out, ends)
        is_open = state.ending < 0
        for question in range(i64(len(self._rules.questions))):
            out.add(1 if is_open and question == state.step >> 1 else 0)
        _end("step", out, ends)
        out.add(state.seat if is_open else 0)
        out.add(state.arg if is_open else 0)
        out.add(state.arg2 if is_open else 0)
        _end("step-arguments", out, ends)


def _end(name: str, out: Features, ends: list[tuple[str, int]] | None) -> None:
    if ends is not None:
        ends.append((name, int(out.count)))


def _write_move(move: i64, out: Features) -> None:
    out.add(0 if move == NO_MOVE else verb_code(move) + 1)
    for slot in range(i64(_SLOTS)):
        out.add(0 if move == NO_MOVE else slot_value(move, slot))


def _write_field(field: Field, state: State, seat: i64, out: Features) -> None:
    start, length = field.start, field.length
    if field.seen == OWN:
        length //= state.players
        start += seat * length
    for cell in range(start, start + length):
        out.add(state.cells[cell])


def _write_pieces(pieces: Pieces, state: State, seat: i64, out: Features, ends: list[tuple[str, int]] | None) -> None:
    for piece in range(pieces.total):
        out.add(pieces.place_of(state, piece) + 1 if pieces.knows(state, seat, piece) else 0)
    if ends is not None:
        _end(f"{pieces.name}.place", out, ends)
    for piece in range(pieces.total):
        out.add(pieces.seen_by(state, piece) & ((1 << state.players) - 1) if pieces.knows(state, seat, piece) else 0)
    if ends is not None:
        _end(f"{pieces.name}.seen-by", out, ends)
    for place in range(pieces.places):
        out.add(pieces.count(state, place))
    if ends is not None:
        _end(f"{pieces.name}.count", out, ends)
