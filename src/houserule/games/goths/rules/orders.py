"""The warchief's orders that concern his own clan (G-18 to G-20, G-23, G-26, G-28)."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from houserule.engine import NUMBER, SEAT, Decision, Line, Moves, Phrase, Step, bit, first, plain
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    ARMY_FULL,
    FINDS,
    FIRST_OBJECTIVE,
    IN_COVER,
    MOVE,
    NO_ENGINE,
    NO_TARGET,
    NONE,
    NOT_HERE,
    NOT_NOW,
    OBJECTIVE_COUNT,
    OBJECTIVES,
    PLAINS2,
    SCOUT,
    STILL_LOADED,
)

_BUILT: Final = Phrase("built", "{seat} puts up a barricade.", pause=True, seat=SEAT)
_LOADED: Final = Phrase("loaded", "{seat} loads the siege engine.", pause=True, seat=SEAT)
_RECRUITED: Final = Phrase(
    "recruited", "{seat} recruits {count} unit.", "{seat} recruits {count} units.", pause=True, seat=SEAT, count=NUMBER
)
_SCOUTED: Final = Phrase("scouted", "{seat} scouts {objective}.", pause=True, seat=SEAT, objective=OBJECTIVES)
_SAW: Final = Phrase(
    "scouted", "{seat} scouts {objective}. Only your clan sees what is there: {find}.",
    pause=True, seat=SEAT, objective=OBJECTIVES, find=FINDS,
)  # fmt: skip
_KNOWN: Final = Phrase("", "{find}", find=FINDS)


@mypyc_attr(allow_interpreted_subclasses=True)
class Order(Step[GothsState]):
    """A warchief's card, for `GothsRules.add_order`, and the step that carries it out for the clan `arg`.

    `summary` is a few words for the card's face, and `help` a sentence for its tooltip.
    """

    def __init__(self, name: str, label: str, summary: str, help: str) -> None:
        super().__init__(name)
        self.label = label
        self.summary = summary
        self.help = help
        self.index: i64 = NONE
        self.character: i64 = NONE
        self.rank: i64 = 0

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        if self.has_effect(state, clan):
            self.carry_out(state, clan)
        else:
            state.tell(state.rules.no_effect, seat, self.index, self.hindrance(state, clan))

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        """Whether it would do anything as things stand. Players are shown this, so it rests on public facts."""
        return True

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        """Why it has no effect, as one of the `HINDRANCES`."""
        return NOT_NOW

    def carry_out(self, state: GothsState, clan: i64) -> None:
        """Do what the order says, for the clan that executes it."""
        raise NotImplementedError(f"the order {self.name!r} needs a carry_out method")


@final
class Advance(Order):
    """The army `arg` moves one card on (G-18)."""

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        return state.rules.may_advance(state, clan)

    def carry_out(self, state: GothsState, clan: i64) -> None:
        if state.place(clan) < PLAINS2:
            state.march(clan, state.place(clan) + 1)
        else:
            state.then(state.rules.choose_objective, state.chief(clan), clan)


@final
class ChooseObjective(Decision[GothsState]):
    """The army `arg` goes to any objective but its own."""

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        clan = state.arg
        for objective in range(i64(OBJECTIVE_COUNT)):
            if state.place(clan) != FIRST_OBJECTIVE + objective:
                out.add(MOVE.of(objective))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        clan, objective = state.arg, first(move)
        state.march(clan, FIRST_OBJECTIVE + objective)

    def hint(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return _what_is_known(state, seat, move)

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return plain("Your army is already there, and it must move.") if MOVE.matches(move) else None


@final
class Barricade(Order):
    """The army `arg` takes cover (G-20)."""

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        return not state.is_barricaded(clan) and state.rules.may_build(state, clan, state.place(clan))

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        return IN_COVER if state.is_barricaded(clan) else NOT_HERE

    def carry_out(self, state: GothsState, clan: i64) -> None:
        state.set_barricade(clan, state.place(clan), True)
        state.tell(_BUILT, state.chief(clan))


@final
class Load(Order):
    """The clan `arg` loads its engine (G-23)."""

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        return not state.is_loaded(clan) and state.rules.engine(state, clan) is not None

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        return NO_ENGINE if state.rules.engine(state, clan) is None else STILL_LOADED

    def carry_out(self, state: GothsState, clan: i64) -> None:
        state.set_loaded(clan, True)
        state.tell(_LOADED, state.chief(clan))


@final
class Recruit(Order):
    """The army `arg` gains units (G-26)."""

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        return state.units(clan) < state.rules.army_size

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        return ARMY_FULL

    def carry_out(self, state: GothsState, clan: i64) -> None:
        added = state.add_units(clan, state.rules.recruits(state, clan))
        state.tell(_RECRUITED, state.chief(clan), added)


@final
class Scout(Order):
    """The clan `arg` looks at an objective (G-28)."""

    def has_effect(self, state: GothsState, clan: i64) -> bool:
        for objective in range(i64(OBJECTIVE_COUNT)):
            if state.face_up(objective) == NONE:
                return True
        return False

    def hindrance(self, state: GothsState, clan: i64) -> i64:
        return NO_TARGET

    def carry_out(self, state: GothsState, clan: i64) -> None:
        state.then(state.rules.choose_scouting, state.chief(clan), clan)


@final
class ChooseScouting(Decision[GothsState]):
    """The warchief of the clan `arg` and his king look at a face-down objective."""

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        for objective in range(i64(OBJECTIVE_COUNT)):
            if state.face_up(objective) == NONE:
                out.add(SCOUT.of(objective))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        clan, objective, seating = state.arg, first(move), state.rules.seating
        state.scout(clan, objective)
        clan_seats = bit(seat) | bit(seating.crowned_seat(seating.king_of(clan)))
        state.whisper(clan_seats, _SAW, seat, objective, state.find(objective))
        state.whisper(~clan_seats, _SCOUTED, seat, objective)

    def hint(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return _what_is_known(state, seat, move)

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return plain("That objective is already face up.") if SCOUT.matches(move) else None


def _what_is_known(state: GothsState, seat: i64, move: i64) -> Line | None:
    objective = first(move)
    find = state.known(seat, objective)
    return None if find == NONE else _KNOWN.of(find)
