"""The Peasant, the Monk, the Knight and the King."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    NO_MOVE,
    NUMBER,
    SEAT,
    Decision,
    Line,
    Moves,
    Phrase,
    Verb,
    Words,
    first,
    plain,
    second,
    third,
)
from houserule.games.rattus.rules.plague import NO_ROOM, NOT_ADJACENT, is_ravaged
from houserule.games.rattus.rules.state import (
    SET_ASIDE,
    SUPPLY,
    RattusState,
    among,
    highest_cube,
    number_of,
    only,
    spot_in,
)
from houserule.games.rattus.rules.turn import AFTER_FINAL_MOVE, move_plague_in_final_round, place_cubes, why_not_place
from houserule.games.rattus.rules.units import Card
from houserule.games.rattus.rules.words import CUBES, PALACE, PLAGUE, REGION_COUNT, REGIONS, SPOT_NUMBERS, SPOTS

if TYPE_CHECKING:
    from houserule.games.rattus.rules.game import RattusRules

NO_SUCH_RAT: Final = Phrase("", "No rat lies on spot {spot} of {region}.", region=REGIONS, spot=SPOT_NUMBERS)
NO_SUCH_CUBES: Final = Phrase("", "You do not have those cubes in {region}.", region=REGIONS)
_RAT_MOVED: Final = Phrase(
    "monk",
    "{seat}'s Monk drives a rat from {source} to {region}.",
    seat=SEAT,
    source=REGIONS,
    region=REGIONS,
    spot=SPOT_NUMBERS,
)
_TO_PALACE: Final = Phrase(
    "king", "{seat}'s King takes a cube from {region} into the palace.", seat=SEAT, region=REGIONS
)
_HAS_RATS: Final = Phrase(
    "", "The King takes cubes only from a region without rats, and {region} has some.", region=REGIONS
)
_ASK_KNIGHT: Final = Phrase(
    "",
    "Shall the plague piece count as {count} more cubes in {region}? The rats there would break out more easily.",
    count=NUMBER, region=REGIONS,
)  # fmt: skip
_KNIGHT_YES: Final = Phrase(
    "knight", "{seat}'s Knight makes the plague piece count as {count} cubes.", seat=SEAT, count=NUMBER
)
_KNIGHT_NO: Final = Phrase("knight-no", "{seat} does not count the plague piece as cubes.", seat=SEAT)
NEUTRAL_CUBES: Final = 2


def peasant_cubes(state: RattusState, seat: i64, region: i64) -> i64:
    return i64(1) if state.final_round else state.rules.cubes_to_place(state, seat, region) + 1


@final
class Peasant(Card):
    """R-22, R-33"""

    def __init__(self, rules: "RattusRules") -> None:
        verb = rules.verb(
            Verb("place", REGIONS, Words(["peasant"], ["one more, with the Peasant"]), label="Place cubes")
        )
        text = N_("When you place cubes, place one more.")
        super().__init__("peasant", N_("Peasant"), text, rules.class_of("peasant"), verb, REGION_COUNT)
        self.final_verb = rules.verb(Verb("peasant", REGIONS, label="Add a cube (Peasant)"))
        self.heads.append(self.final_verb.head)

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        if not state.rules.board.in_use(number) or peasant_cubes(state, seat, number) > state.cubes(SUPPLY, seat):
            return NO_MOVE
        if state.final_round:
            return self.final_verb.of(number)
        return i64(NO_MOVE) if state.placed_cubes else self.verb.of(number)

    def owns(self, state: RattusState, move: i64) -> bool:
        return (self.final_verb if state.final_round else self.verb).matches(move)

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        region = first(move)
        place_cubes(state, seat, region, peasant_cubes(state, seat, region))

    def hint(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        region = first(move)
        return CUBES.of(peasant_cubes(state, seat, region))

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        reason = None if state.final_round else why_not_place(state, seat)
        return reason or plain("Your supply has no cube to spare for the Peasant.")


@final
class Monk(Card):
    """R-24"""

    def __init__(self, rules: "RattusRules") -> None:
        verb = rules.verb(Verb("monk", REGIONS, SPOT_NUMBERS, REGIONS, label="Move a rat (Monk)"))
        text = N_("Move a rat to a neighbouring region.")
        super().__init__("monk", N_("Monk"), text, rules.class_of("monk"), verb, len(rules.board.ways) * SPOTS)

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        way, spot = number // SPOTS, number % SPOTS
        source, target = state.rules.board.way_from[way], state.rules.board.way_to[way]
        if state.has_rat(source, spot) and state.rules.rat_may_enter(state, target):
            return self.verb.of(source, spot, target)
        return NO_MOVE

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        source, number, target = first(move), second(move), third(move)
        rat = state.lift_rat(spot_in(source, number), SET_ASIDE)
        spot = state.free_spot(target)
        state.put_rat(rat, spot)
        state.tell(_RAT_MOVED, seat, source, target, number_of(spot))

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        source, number, target = first(move), second(move), third(move)
        if not state.has_rat(source, number):
            return NO_SUCH_RAT.of(source, number)
        return NO_ROOM.of(target) if state.rules.board.adjacent(source, target) else NOT_ADJACENT.of(target, source)


@final
class CountPlaguePiece(Decision[RattusState]):
    """R-27, R-34"""

    def __init__(self, knight: "Knight") -> None:
        super().__init__("knight")
        self.knight = knight
        self.yes = Verb("knight yes", label="Yes, count it")
        self.no = Verb("knight no", label="No", declines=True)

    def needed(self, state: RattusState, seat: i64) -> bool:
        occasion = state.arg
        if state.final_round:
            return occasion == AFTER_FINAL_MOVE
        return state.holds(seat, self.knight.number) and is_ravaged(state, state.plague)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        out.add(self.yes.of())
        out.add(self.no.of())

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        if self.yes.matches(move):
            state.set_neutral_cubes(NEUTRAL_CUBES)
            state.tell(_KNIGHT_YES, seat, NEUTRAL_CUBES)
        else:
            state.tell(_KNIGHT_NO, seat)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        return _ASK_KNIGHT.of(NEUTRAL_CUBES, state.plague)


@final
class Knight(Card):
    """R-25 to R-27, R-34, R-35. In a regular turn it lengthens the plague's move; in the final round it makes one."""

    def __init__(self, rules: "RattusRules") -> None:
        text = N_("Move the plague up to two steps. It may count as two more cubes there.")
        super().__init__("knight", N_("Knight"), text, rules.class_of("knight"), PLAGUE, REGION_COUNT)
        self.ask = rules.before("ravage", CountPlaguePiece(self))
        rules.verb(self.ask.yes)
        rules.verb(self.ask.no)

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        if (
            state.final_round
            and not state.plague_is_held
            and among(state.rules.plague_destinations(state, seat) | only(state.plague), number)
        ):
            return PLAGUE.of(number)
        return NO_MOVE

    def owns(self, state: RattusState, move: i64) -> bool:
        return state.final_round and PLAGUE.matches(move)

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        region = first(move)
        move_plague_in_final_round(state, seat, region)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        return plain("The Knight moves the plague at most two steps.")


@final
class King(Card):
    """R-29"""

    def __init__(self, rules: "RattusRules") -> None:
        verb = rules.verb(Verb("king", REGIONS, rules.loads, label="To the palace (King)"))
        text = N_("Move one of your cubes from a region without rats to the safety of the palace.")
        super().__init__("king", N_("King"), text, rules.class_of("king"), verb, REGION_COUNT)

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        region, load = number % REGION_COUNT, number // REGION_COUNT
        if state.rats(region) == 0 and state.loaded_cubes(region, seat, load) != 0:
            return self.verb.of(region, load)
        return NO_MOVE

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        region, load = first(move), second(move)
        state.move_cube(highest_cube(seat, state.loaded_cubes(region, seat, load)), PALACE)
        state.tell(_TO_PALACE, seat, region)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        region = first(move)
        return (_HAS_RATS if state.rats(region) > 0 else NO_SUCH_CUBES).of(region)
