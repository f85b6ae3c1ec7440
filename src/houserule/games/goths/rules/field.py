"""What happens on the field: the objectives, an army's moves, and the ways to win (G-2, G-19, G-30, G-31)."""

from itertools import permutations
from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Chance, Line, Moves, Phrase, Rng, Step, first, plain, second, third
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    FINDS,
    FIRST_OBJECTIVE,
    LAY_OUT,
    NONE,
    OBJECTIVE_COUNT,
    PLACES,
    QUEEN,
    QUEEN_SAVED,
    TRAP,
    WIPED_OUT,
    camp_of,
)

_LAYOUTS: Final = [list(finds) for finds in permutations(range(OBJECTIVE_COUNT))]

_ADVANCED: Final = Phrase("moved", "The army of {seat} advances to {place}.", pause=True, seat=SEAT, place=PLACES)
_RETREATED: Final = Phrase("moved", "The army of {seat} falls back to {place}.", pause=True, seat=SEAT, place=PLACES)
_FOUND: Final = Phrase("found", "The card is turned up: it is {find}.", pause=True, seat=SEAT, find=FINDS)
_TRAPPED: Final = Phrase(
    "trapped", "{target} loses {count} unit to the trap.", "{target} loses {count} units to the trap.",
    pause=True, target=SEAT, count=NUMBER,
)  # fmt: skip
_ROUTED: Final = Phrase("routed", "The army of {seat} is out of the game.", seat=SEAT)


@final
class LayObjectives(Chance[GothsState]):
    """Shuffles the objectives on which no army stands, and lays them face down."""

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        for finds in _LAYOUTS:
            fits = True
            for objective in range(i64(OBJECTIVE_COUNT)):
                if state.is_occupied(objective) and state.face_up(objective) != finds[objective]:
                    fits = False
            if fits:
                out.add(LAY_OUT.of(finds[0], finds[1], finds[2]))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        left, middle, right = first(move), second(move), third(move)
        for objective in range(i64(OBJECTIVE_COUNT)):
            if not state.is_occupied(objective):
                state.hide(objective, left if objective == 0 else middle if objective == 1 else right)

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return plain("Name each objective once. One on which an army stands keeps its place.")


def resample_objectives(state: GothsState, seat: i64, rng: Rng) -> None:
    """Lay out anew what the seat has not seen. The others then know just what they scouted."""
    unseen: list[int] = list(range(OBJECTIVE_COUNT))
    for objective in range(i64(OBJECTIVE_COUNT)):
        if state.known(seat, objective) != NONE:
            unseen.remove(state.known(seat, objective))
    for objective in range(i64(OBJECTIVE_COUNT)):
        if state.known(seat, objective) == NONE:
            state.set_find(objective, unseen.pop(rng.below(len(unseen))))
        for other in range(state.players):
            if other != seat:
                state.forget_objective(other, objective)
        for clan in range(state.rules.clans):
            if state.has_scouted(clan, objective):
                state.scout(clan, objective)


@final
class March(Step[GothsState]):
    """The army `arg` goes to the place `arg2`, forwards or back."""

    def run(self, state: GothsState, seat: i64) -> None:
        clan, place = state.arg, state.arg2
        if not state.in_play(clan):
            return
        retreats = place < min(state.place(clan), FIRST_OBJECTIVE)
        state.put_army(clan, place)
        state.tell(_RETREATED if retreats else _ADVANCED, seat, place)
        if place >= FIRST_OBJECTIVE:
            state.then(state.rules.enter_objective, seat, clan, place - FIRST_OBJECTIVE)


@final
class EnterObjective(Step[GothsState]):
    """The army `arg` has come to the objective `arg2`."""

    def run(self, state: GothsState, seat: i64) -> None:
        rules, clan, objective = state.rules, state.arg, state.arg2
        find = state.find(objective)
        if state.face_up(objective) == NONE:
            state.turn_up(objective)
            state.tell(_FOUND, seat, find)
        if find == QUEEN and rules.saves_queen(state, clan):
            state.finish(QUEEN_SAVED, rules.seating.camp_seats(camp_of(clan)))
        elif find == TRAP:
            lost = state.remove_units(clan, rules.trap_casualties(state, clan))
            state.tell(_TRAPPED, seat, lost)


@final
class Rout(Step[GothsState]):
    """The army `arg` has lost its last unit (G-40)."""

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        camp = camp_of(clan)
        state.tell(_ROUTED, seat)
        if state.camp_units(camp) == 0:
            state.finish(WIPED_OUT, state.rules.seating.camp_seats(1 - camp))
