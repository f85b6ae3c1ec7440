"""The three kinds of thing that an expansion adds: class cards, tokens under cubes, and figures in regions."""

from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64, mypyc_attr

from houserule.engine import NO_MOVE, Field, Line, Moves, Verb, size
from houserule.games.rattus.rules.board import Points
from houserule.games.rattus.rules.state import RattusState, highest_cube, only, owner
from houserule.games.rattus.rules.words import MAX_CUBES, REGION_COUNT

if TYPE_CHECKING:
    from houserule.games.rattus.rules.game import RattusRules

MAX_TOKEN_KINDS: Final = 3
MAX_FIGURE_KINDS: Final = 16
LISTED: Final = -1  # as a card's `options`: it overrides `moves` in place of `option`


@mypyc_attr(allow_interpreted_subclasses=True)
class Advice:
    """What the bots think of a card, kept apart from its rule; see `Card.worth` and `Card.gain`."""

    def __init__(self, usual_worth: float = 0.4) -> None:
        self.usual_worth = usual_worth

    def worth(self, state: RattusState, seat: i64) -> float:
        """What holding the card is worth to a seat, in cubes."""
        return self.usual_worth

    def gain(self, outlook: Any, move: i64) -> float:
        """What one use of the card gains, in cubes."""
        return self.worth(outlook.state, outlook.seat)


@mypyc_attr(allow_interpreted_subclasses=True)
class Card:
    """A class card; pass one to `rules.card`. Its holder may use it once a turn (R-11).

    A card numbers the ways in which it could ever be used, from 0 to `options` - 1, and `option`
    says which of them are open now. Listing the moves and picking one at random both rest on that.
    In the default set it stands in for the first card of `replaces` that is still there (X-13).
    """

    def __init__(
        self,
        id: str,
        title: str,
        text: str,
        social_class: i64,
        verb: Verb,
        options: i64,
        replaces: tuple[str, ...] = (),
    ) -> None:
        self.id = id
        self.title = title
        self.text = text
        self.social_class = social_class
        self.verb = verb
        self.options = options
        self.replaces = replaces
        self.module = ""
        self.advice = Advice()
        self.heads = [verb.head]  # the moves that a click on the card begins
        self.kept: Field | None = None  # each seat's cubes on a card that keeps some
        self.number: i64 = -1

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        """The move for one of the ways to use the card, or NO_MOVE if the seat cannot make it now."""
        raise NotImplementedError(f"the card {self.id!r} needs an option method")

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        """List the ways in which the seat can use the card now."""
        for number in range(self.options):
            move = self.option(state, seat, number)
            if move != NO_MOVE:
                out.add(move)

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        """Do what the card does, with one of its moves."""
        raise NotImplementedError(f"the card {self.id!r} needs a use method")

    def cubes_on(self, state: RattusState, seat: i64) -> i64:
        """How many of a seat's cubes lie on the card."""
        return i64(0) if self.kept is None else self.kept.get(state, seat)

    def owns(self, state: RattusState, move: i64) -> bool:
        """Whether a move is a use of this card."""
        return self.verb.matches(move)

    def allows(self, state: RattusState, seat: i64, move: i64) -> bool:
        """Whether a move with free values is legal, though it is none of the options."""
        return False

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        """The reason for which one of its moves is not open, if it has one to give."""
        return None

    def hint(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        """A line on what one of its moves would do."""
        return None

    def worth(self, state: RattusState, seat: i64) -> float:
        """For the bots: about how many cubes one use of the card brings a seat."""
        return self.advice.worth(state, seat)

    def gain(self, outlook: Any, move: i64) -> float:
        """For the bots: about how many cubes this use brings, or costs the average rival."""
        if type(self.advice) is Advice:
            return self.worth(outlook.state, outlook.seat)
        return self.advice.gain(outlook, move)


@final
class Token:
    """A kind of token that lies under a cube and goes where the cube goes; pass one to `rules.token`.

    One that `shields` is lost to an outbreak in its cube's stead. `loads` label a move of one,
    two and three cubes that carry it.
    """

    def __init__(
        self, id: str, label: str, text: str, total: i64, loads: tuple[str, str, str], shields: bool = False
    ) -> None:
        self.id = id
        self.label = label
        self.text = text
        self.total = total
        self.loads = loads
        self.shields = shields
        self.number: i64 = -1
        self.start: i64 = -1

    def carriers(self, state: RattusState, seat: i64) -> i64:
        """The set of a seat's cubes that carry one."""
        return state.cells[self.start + seat]

    def is_under(self, state: RattusState, cube: i64) -> bool:
        """Whether a cube carries one."""
        return self.carriers(state, owner(cube)) & only(cube % MAX_CUBES) != 0

    def held(self, state: RattusState, seat: i64) -> i64:
        """How many a seat's cubes carry."""
        return size(self.carriers(state, seat))

    def count(self, state: RattusState, area: i64, seat: i64) -> i64:
        """How many a seat's cubes carry in an area."""
        return size(self.carriers(state, seat) & state.cube_set(area, seat))

    def stock(self, state: RattusState) -> i64:
        """How many no cube carries."""
        left = self.total
        for seat in range(state.players):
            left -= self.held(state, seat)
        return left

    def carrier(self, state: RattusState, area: i64, seat: i64) -> i64:
        """The cube that goes first of those that carry one in an area; there must be one."""
        return highest_cube(seat, self.carriers(state, seat) & state.cube_set(area, seat))

    def put_under(self, state: RattusState, cube: i64) -> None:
        """Give a cube one to carry."""
        state.cells[self.start + owner(cube)] |= only(cube % MAX_CUBES)

    def take_from(self, state: RattusState, cube: i64) -> None:
        """Take a cube's token back to the stock."""
        state.cells[self.start + owner(cube)] &= ~only(cube % MAX_CUBES)


@final
class Figure:
    """A kind of figure that stands in regions and belongs to nobody; make one with `rules.figure`.

    Those that stand `alone` never share a region.
    """

    def __init__(self, rules: "RattusRules", id: str, label: str, text: str, total: i64, alone: bool = False) -> None:
        self.alone = alone
        self.id = id
        self.label = label
        self.text = text
        self.total = total
        self.number: i64 = len(rules.figures)
        self.start = rules.field(id, REGION_COUNT).start
        spots = [region.figure_spots for region in rules.board.map.regions]
        self.spots = Points([each[len(rules.figures) % len(each)] for each in spots])

    def count(self, state: RattusState, region: i64) -> i64:
        """How many stand in a region."""
        return state.cells[self.start + region]

    def stock(self, state: RattusState) -> i64:
        """How many are off the board."""
        left = self.total
        for region in range(i64(REGION_COUNT)):
            left -= self.count(state, region)
        return left

    def regions(self, state: RattusState) -> i64:
        """The set of regions in which one stands."""
        found: i64 = 0
        for region in range(i64(REGION_COUNT)):
            if self.count(state, region) > 0:
                found |= only(region)
        return found

    def has_room(self, state: RattusState, region: i64) -> bool:
        """Whether another may enter a region."""
        return not self.alone or self.count(state, region) == 0

    def add(self, state: RattusState, region: i64, count: i64) -> None:
        """Put figures in a region; a negative count takes them away."""
        state.cells[self.start + region] += count
