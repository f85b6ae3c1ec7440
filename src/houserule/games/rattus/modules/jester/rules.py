"""The Jester: the aim, the landing, the borders, and new rats for flipped ones, in that order."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    NO_MOVE,
    Chance,
    Decision,
    Entry,
    Line,
    Moves,
    Phrase,
    Rng,
    Step,
    Verb,
    Words,
    first,
    listed,
    lowest,
    plain,
    second,
    size,
    third,
)
from houserule.games.rattus.components import read_class
from houserule.games.rattus.modules.jester.rules_aiming import Aim
from houserule.games.rattus.modules.jester.rules_outcome import (
    AT,
    CLAUSE,
    FLIP,
    IN,
    LOST,
    NUDGE_FIGURE,
    NUDGE_PLAGUE,
    NUDGE_RAT,
    Land,
    flaw,
)
from houserule.games.rattus.modules.jester.rules_scatter import Contact, Drop, Height
from houserule.games.rattus.modules.jester.texts import (
    AT_REST,
    DROPS,
    FELL,
    FLIPPED,
    GONE,
    IS_KNOCKED,
    IS_LOST,
    JOINS,
    JOINS_PALACE,
    KNOCKED,
    NOT_REPLACED,
    NOT_TOUCHED,
    NUDGED_FIGURE,
    NUDGED_PLAGUE,
    NUDGED_RAT,
    OFF_BOARD,
    ON_BORDER,
    PUT_BACK,
    REPLACED,
    SIDE_CHOSEN,
    TURNED,
    WHICH_SIDE,
    WITHIN,
)
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.state import ON_A_BORDER, SET_ASIDE, SUPPLY, RattusState, only, owner, region_of
from houserule.games.rattus.rules.units import Card
from houserule.games.rattus.rules.words import (
    AREAS,
    CUBE_NAMES,
    MAX_CUBES,
    PALACE,
    SPOTS,
)

_ROW: Final = 1024  # an aim is one number, and each row of the board has this many points
_NO_POINT: Final = 1 << 13  # beside a set of areas: the outcome gave the cube no point


@final
class Jester(Card):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "jester.toml")
        self.heights = [Height(entry, rules.setup.number("jester.scatter")) for entry in data["height"].items()]
        self.contact = Contact(data["contact"], rules.board.map)
        self.handful: i64 = rules.setup.number("jester.cubes")
        self.aim = Aim(rules, data["aim"], self.heights)
        text = N_("Drop cubes from your supply onto the board. They stay where they come to rest.")
        super().__init__("jester", N_("Jester"), text, read_class(data), self.aim, len(self.aim.grid), ("king",))
        self.landing = rules.step(Landing(self, rules))

    def cubes(self, state: RattusState, seat: i64) -> i64:
        """How many a seat would drop (J-2, J-12)."""
        supply = state.cubes(SUPPLY, seat)
        return supply if supply < self.handful else self.handful

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        if state.cubes(SUPPLY, seat) == 0:
            return NO_MOVE
        return self.aim.grid[number]

    def allows(self, state: RattusState, seat: i64, move: i64) -> bool:
        return self.why_not(state, seat, move) is None

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        x, y = first(move), second(move)
        board = state.rules.board.map
        if x > board.width or y > board.height:
            return OFF_BOARD.of(board.width, board.height)
        return plain("Your supply is empty.") if state.cubes(SUPPLY, seat) == 0 else None

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        x, y, height = first(move), second(move), third(move)
        state.tell(DROPS, seat, self.cubes(state, seat), self.heights[height].cm, x, y)
        self.landing.plan(state, seat, x, y, height)

    def hint(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        height = third(move)
        return WITHIN.of(round(self.heights[height].reach(0.5) / 10))


@final
class Landing(Chance[RattusState]):
    """The cubes fall."""

    def __init__(self, jester: Jester, rules: RattusRules) -> None:
        super().__init__("land", sampled=True)
        self.jester = jester
        self.land = rules.verb(Land(rules.figures))
        self.border = rules.step(Border(rules))
        self.replace = rules.step(ReplaceRat("replace-rat"))
        self.shuffle = rules.step(ShuffleIn("shuffle-in"))
        self.dropped = rules.field("dropped")
        self.stayed = rules.field("stayed")
        self.knocked = rules.field("knocked")
        self.flipped = rules.field("flipped")

    def plan(self, state: RattusState, seat: i64, x: i64, y: i64, height: i64) -> None:
        state.then(self, seat, y * _ROW + x, height)

    def in_hand(self, state: RattusState, seat: i64) -> list[int]:
        return [seat * MAX_CUBES + cube for cube in listed(state.cube_set(SUPPLY, seat))[: self.jester.handful]]

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        aim, height = state.arg, state.arg2
        drop = Drop(state, self.jester.heights[height], self.jester.contact, rng)
        supply = state.cube_set(SUPPLY, seat)
        for _cube in range(self.jester.cubes(state, seat)):
            drop.let_fall(seat * MAX_CUBES + lowest(supply), aim % _ROW, aim // _ROW)
            supply &= supply - 1
        state.details = drop.clauses()
        return self.land.of()

    def allows(self, state: RattusState, seat: i64, move: i64) -> bool:
        return self.land.matches(move) and flaw(state, self.in_hand(state, seat)) is None

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        return flaw(state, self.in_hand(state, seat)) if self.land.matches(move) else None

    def prompt(self, state: RattusState, seat: i64) -> Line:
        names = [CUBE_NAMES.ids[cube] for cube in self.in_hand(state, seat)]
        cubes = Words(names, names, proper=True)
        return Phrase(
            "",
            "Mark on the map where each dropped cube stopped, or the sea if it is lost. Then mark any flipped rat, and any knocked cube and its new place. Or type it, calling the dropped cubes {cubes}: land cube {cube} in gallia germania cube p2-1 lost flip italia 1",
            cubes=cubes.several(), cube=cubes,
        ).of(only(len(names)) - 1)  # fmt: skip

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        clauses = state.details
        flips: i64 = 0
        fresh = state.cube_set(SUPPLY, seat)
        for at in range(0, len(clauses), CLAUSE):
            kind: i64 = clauses[at]
            subject: i64 = clauses[at + 1]
            if kind <= LOST:
                self._move_cube(state, seat, kind, subject, clauses[at + 2], clauses[at + 3])
            elif kind == FLIP:
                flips |= only(subject)
                self.flipped.add(state, 1)
                state.rules.rats.show(state, state.rat_on(subject))
        if state.listener is not None:
            _narrate(state, seat, fresh)
        if flips != 0:
            for spot in listed(flips):
                self.replace.plan(state, seat, spot)
            state.then(self.shuffle, seat)

    def _move_cube(self, state: RattusState, seat: i64, kind: i64, cube: i64, a: i64, b: i64) -> None:
        """J-3 to J-7, J-13 to J-16"""
        board = state.rules.board
        areas = board.touched(a, b) if kind == AT else a & board.areas
        if state.place_of(cube) == SUPPLY:
            self.dropped.add(state, 1)
            self.stayed.add(state, i64(areas != 0))
            state.tell(FELL, cube, seat)
        else:
            self.knocked.add(state, 1)
            state.tell(KNOCKED, cube, owner(cube), state.x(cube), state.y(cube))
        if areas == 0:
            state.return_cube(cube)
            if kind == AT:
                state.tell(GONE, cube, a, b)
        elif size(areas) > 1 and kind == AT:
            state.lay_cube(cube, ON_A_BORDER, a, b)
            self.border.plan(state, seat, cube, areas)
        elif size(areas) > 1:
            one, other = lowest(areas), lowest(areas & (areas - 1))
            anchors = board.anchors
            state.lay_cube(
                cube, ON_A_BORDER, (anchors.x[one] + anchors.x[other]) >> 1, (anchors.y[one] + anchors.y[other]) >> 1
            )
            self.border.plan(state, seat, cube, areas | _NO_POINT)
        elif kind == IN:
            state.move_cube(cube, lowest(areas))
        else:
            state.lay_cube(cube, lowest(areas), a, b)


def _narrate(state: RattusState, seat: i64, supply: i64) -> None:
    """First all that the drawing needs for the fall, then what came of it. `supply` is as it was before."""
    flat = state.details
    clauses = [(flat[at], flat[at + 1], flat[at + 2]) for at in range(0, len(flat), CLAUSE)]
    for kind, subject, region in clauses:
        if kind == FLIP:
            state.tell(TURNED, subject // SPOTS, subject % SPOTS, state.rat_on(subject))
        elif kind == NUDGE_RAT:
            state.tell(NUDGED_RAT, subject // SPOTS, subject % SPOTS)
        elif kind == NUDGE_PLAGUE:
            state.tell(NUDGED_PLAGUE)
        elif kind == NUDGE_FIGURE:
            state.tell(NUDGED_FIGURE, subject, region)
    state.tell(AT_REST)
    for kind, subject, _ in clauses:
        if kind <= LOST:
            if owner(subject) != seat or supply & only(subject % MAX_CUBES) == 0:
                state.tell(IS_KNOCKED, owner(subject))
            place = state.place_of(subject)
            phrase = {PALACE: JOINS_PALACE, SUPPLY: IS_LOST, ON_A_BORDER: ON_BORDER}.get(int(place), JOINS)
            state.tell(phrase, owner(subject), place)
        elif kind == FLIP:
            faces, rat = state.rules.faces, state.rat_on(subject)
            state.tell(FLIPPED, subject // SPOTS, faces.limit(rat), faces.symbol_set(rat))
    if any(clause[0] >= NUDGE_RAT for clause in clauses):
        state.tell(PUT_BACK)


@final
class Side(Verb):
    """`border p1-5 gallia`. Only one cube is asked about at a time, so the area alone is the action."""

    def __init__(self) -> None:
        super().__init__("border", CUBE_NAMES, AREAS, label="Settle the border")

    def actions(self) -> i64:
        return len(AREAS)

    def action(self, move: i64) -> i64:
        return second(move)


@final
class Border(Decision[RattusState]):
    """A cube touches a set of areas (J-10, J-13)."""

    def __init__(self, rules: RattusRules) -> None:
        super().__init__("border")
        self.side = rules.verb(Side())

    def plan(self, state: RattusState, seat: i64, cube: i64, areas: i64) -> None:
        state.then(self, seat, cube, areas)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        cube, areas = state.arg, state.arg2
        for area in listed(areas & ~_NO_POINT):
            out.add(self.side.of(cube, area))

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        cube, areas = state.arg, state.arg2
        cube, areas, area = cube, areas, second(move)
        if areas & _NO_POINT != 0:
            state.move_cube(cube, area)
        else:
            state.lay_cube(cube, area, state.x(cube), state.y(cube))
        state.tell(SIDE_CHOSEN, seat, area, cube)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        cube = state.arg
        return WHICH_SIDE.of(cube, owner(cube))

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        cube, areas = state.arg, state.arg2
        return NOT_TOUCHED.of(cube, areas & ~_NO_POINT) if self.side.matches(move) else None


@final
class ReplaceRat(Step[RattusState]):
    """A flipped rat (J-9, J-17, J-18)."""

    def plan(self, state: RattusState, seat: i64, spot: i64) -> None:
        state.then(self, seat, spot)

    def run(self, state: RattusState, seat: i64) -> None:
        spot = state.arg
        if not state.is_taken(spot):
            return
        if state.rats_left == 0:
            state.tell(NOT_REPLACED, region_of(spot))
        else:
            state.lift_rat(spot, SET_ASIDE)
            state.tell(REPLACED, region_of(spot))
            state.rules.draw.plan(state, seat, spot)


@final
class ShuffleIn(Step[RattusState]):
    def run(self, state: RattusState, seat: i64) -> None:
        state.shuffle_in(SET_ASIDE)


class JesterModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.jester = rules.card(Jester(rules))

    def view(self, state: RattusState, seat: i64) -> object:
        landing = self.jester.landing
        if not state.over and state.step == landing.code:
            return {"border": None, "falling": [CUBE_NAMES.ids[cube] for cube in landing.in_hand(state, state.active)]}
        if state.over or state.step != landing.border.code:
            return {"border": None}
        cube, areas = state.arg, state.arg2
        return {
            "border": {"cube": CUBE_NAMES.ids[cube], "areas": [AREAS.ids[area] for area in listed(areas & ~_NO_POINT)]}
        }

    def metrics(self, state: RattusState) -> dict[str, float]:
        landing = self.jester.landing
        dropped = float(landing.dropped.get(state))
        figures = {
            "cubes_dropped": dropped,
            "cubes_knocked": float(landing.knocked.get(state)),
            "rats_flipped": float(landing.flipped.get(state)),
        }
        if dropped > 0:
            figures["stayed_on_board_share"] = float(landing.stayed.get(state)) / dropped
        return figures
