"""The table: cubes, rats, cards and the plague piece. Regions, spots, cubes and cards count from 0."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from houserule.engine import NOBODY, Layout, State, lowest, size
from houserule.games.rattus.rules.board import are_near
from houserule.games.rattus.rules.words import MAX_CUBES, MAX_PLAYERS, PALACE, REGION_COUNT, SPOTS

if TYPE_CHECKING:
    from houserule.games.rattus.rules.game import RattusRules

NOWHERE: Final = -1
# Where a cube can be, after the areas:
SUPPLY: Final = 13
ON_A_BORDER: Final = 14  # it has come to rest, and a player is about to choose its area
ON_A_CARD: Final = 15
# Where a rat can be. The spots of the board follow.
RAT_SUPPLY: Final = 0
STARTING_RATS: Final = 1
OUT_OF_THE_GAME: Final = 2
SET_ASIDE: Final = 3
FIRST_SPOT: Final = 4

_NO_SLOT: Final = -1

# Literal offsets, which the compiler folds; `make_layout` checks them.
_PLAGUE: Final = 0
_ENDING: Final = 1
_LAST_SEAT: Final = 2
_ACTIVE: Final = 3
_TURN: Final = 4
_TOOK_CARD: Final = 5
_PLACED_CUBES: Final = 6
_USED_CARDS: Final = 7
_CARDS_IN_PLAY: Final = 8
_NEUTRAL_CUBES: Final = 9
_RATS_LEFT: Final = 10
_HANDS: Final = 11
_BONUSES: Final = 15
_RAT_SPOTS: Final = 19  # for each region, the set of its spots that hold a rat
_TOTALS: Final = 31
_COUNTS: Final = 47  # for each place and seat
_MEMBERS: Final = 111  # for each place and seat, the set of its cubes
_FILLED_SLOTS: Final = 175
_ASTRAY: Final = 188  # for each seat, the set of its cubes that lie on the board, but on no slot
_PLACES: Final = 192
_SLOTS: Final = 272
_X: Final = 352
_Y: Final = 432
_FULL_REGIONS: Final = 512
_DISCARDS: Final = 513  # the set of rats that ravages have turned over
_KILLS: Final = 514
_PLAGUE_HELD: Final = 515
_LAST_RAVAGE: Final = 516


def make_layout() -> Layout:
    layout = Layout()
    for name in ("plague", "ending", "last-seat", "active"):
        layout.add(name, 1, NOWHERE)
    for name in ("turn", "took-card", "placed-cubes", "used-cards", "cards-in-play", "neutral-cubes", "rats-left"):
        layout.add(name)
    places, cubes = ON_A_CARD + 1, MAX_PLAYERS * MAX_CUBES
    for start, name, length, initial in (
        (_HANDS, "hands", MAX_PLAYERS, 0),
        (_BONUSES, "bonuses", MAX_PLAYERS, 0),
        (_RAT_SPOTS, "rat-spots", REGION_COUNT, 0),
        (_TOTALS, "cube-totals", places, 0),
        (_COUNTS, "cube-counts", places * MAX_PLAYERS, 0),
        (_MEMBERS, "cube-sets", places * MAX_PLAYERS, 0),
        (_FILLED_SLOTS, "filled-slots", PALACE + 1, 0),
        (_ASTRAY, "cubes-astray", MAX_PLAYERS, 0),
        (_PLACES, "cube-places", cubes, SUPPLY),
        (_SLOTS, "cube-slots", cubes, _NO_SLOT),
        (_X, "cube-x", cubes, 0),
        (_Y, "cube-y", cubes, 0),
        (_FULL_REGIONS, "full-regions", 1, 0),
        (_DISCARDS, "discards", 1, 0),
        (_KILLS, "kills", 1, 0),
        (_PLAGUE_HELD, "plague-held", 1, 0),
        (_LAST_RAVAGE, "last-ravage", 1, 0),
    ):
        assert layout.length == start
        layout.add(name, length, initial)
    return layout


def owner(cube: i64) -> i64:
    return cube // MAX_CUBES


def only(member: i64) -> i64:
    """The engine's `bit`, here so that it is inlined."""
    one: i64 = 1
    return one << member


def among(members: i64, member: i64) -> bool:
    """The engine's `has`, here so that it is inlined."""
    return members & only(member) != 0


def spot_in(region: i64, number: i64) -> i64:
    """A spot of the board, from its region and its number there."""
    return region * SPOTS + number


def region_of(spot: i64) -> i64:
    return spot // SPOTS


def number_of(spot: i64) -> i64:
    return spot % SPOTS


def highest_cube(seat: i64, cubes: i64) -> i64:
    """The cube that goes first of a set of a seat's cubes (D-1)."""
    cubes |= cubes >> 1
    cubes |= cubes >> 2
    cubes |= cubes >> 4
    cubes |= cubes >> 8
    cubes |= cubes >> 16
    return seat * MAX_CUBES + size(cubes) - 1


@final
class RattusState(State):
    """The cubes, the rats, the cards and the plague piece. Regions, spots, cubes and cards count from 0."""

    def __init__(self, rules: "RattusRules") -> None:
        super().__init__(rules.players)
        self.rules: Final = rules

    # The turn

    @property
    def active(self) -> i64:
        """The seat whose turn it is, or NOWHERE before the first."""
        return self.cells[_ACTIVE]

    @property
    def turn(self) -> i64:
        """How many regular turns have begun."""
        return self.cells[_TURN]

    @property
    def took_card(self) -> bool:
        """Whether the chance to take a card is spent for this turn."""
        return self.cells[_TOOK_CARD] != 0

    @property
    def placed_cubes(self) -> bool:
        """Whether the chance to place cubes is spent for this turn."""
        return self.cells[_PLACED_CUBES] != 0

    @property
    def final_round(self) -> bool:
        """Whether regular play is over."""
        return self.cells[_ENDING] >= 0

    @property
    def coming_ending(self) -> i64:
        """The code of the ending that set off the final round, or NOWHERE."""
        return self.cells[_ENDING]

    @property
    def last_seat(self) -> i64:
        """The seat that had the last regular turn, once that is known."""
        return self.cells[_LAST_SEAT]

    def open_turn(self, seat: i64) -> None:
        """The final round has neither cards to take nor cubes to place (R-32)."""
        spent: i64 = 1 if self.final_round else 0
        self.cells[_ACTIVE] = seat
        self.cells[_TURN] += 1 - spent
        self.cells[_TOOK_CARD] = spent
        self.cells[_PLACED_CUBES] = spent
        self.cells[_USED_CARDS] = 0
        self.cells[_KILLS] = 0
        self.cells[_PLAGUE_HELD] = 0

    def note_placement(self) -> None:
        """Spend this turn's chance to place cubes."""
        self.cells[_PLACED_CUBES] = 1

    def end_regular_play(self, seat: i64, ending: i64) -> None:
        """Set off the final round, after this seat's turn."""
        self.cells[_LAST_SEAT] = seat
        self.cells[_ENDING] = ending

    @property
    def in_last_ravage(self) -> bool:
        """Whether the ravage of all regions, at the end, has begun."""
        return self.cells[_LAST_RAVAGE] != 0

    def begin_last_ravage(self) -> None:
        """Note that the ravage of all regions begins."""
        self.cells[_LAST_RAVAGE] = 1

    @property
    def kills(self) -> i64:
        """How many cubes of the other seats outbreaks have taken in this turn."""
        return self.cells[_KILLS]

    def note_kill(self) -> None:
        """Count one more of this turn's `kills`."""
        self.cells[_KILLS] += 1

    def bonus(self, seat: i64) -> i64:
        """The points that count beside a seat's cubes."""
        return self.cells[_BONUSES + seat]

    def add_bonus(self, seat: i64, points: i64) -> None:
        """Points that count beside a seat's cubes."""
        self.cells[_BONUSES + seat] += points

    # The plague piece

    @property
    def plague(self) -> i64:
        """The region in which the plague piece stands."""
        return self.cells[_PLAGUE]

    def move_plague(self, region: i64) -> None:
        """Put the plague piece in a region, without what a move sets off."""
        self.cells[_PLAGUE] = region

    @property
    def plague_is_held(self) -> bool:
        """Whether the piece must stay for the rest of this turn of the final round."""
        return self.cells[_PLAGUE_HELD] != 0

    def hold_plague(self) -> None:
        """Keep the piece where it is for the rest of this turn of the final round."""
        self.cells[_PLAGUE_HELD] = 1

    def neutral_cubes(self, region: i64) -> i64:
        """How many cubes the plague piece counts as in a region (R-27)."""
        return self.cells[_NEUTRAL_CUBES] if region == self.cells[_PLAGUE] else i64(0)

    def set_neutral_cubes(self, count: i64) -> None:
        """Let the plague piece count as this many cubes."""
        self.cells[_NEUTRAL_CUBES] = count

    # Cards

    @property
    def cards_in_play(self) -> i64:
        """The set of class cards in this game, held or not."""
        return self.cells[_CARDS_IN_PLAY]

    def lay_out_cards(self, cards: i64) -> None:
        """Play with just this set of class cards."""
        self.cells[_CARDS_IN_PLAY] = cards

    def hand(self, seat: i64) -> i64:
        """The set of cards that a seat holds."""
        cell = _HANDS + seat
        return self.cells[cell]

    def holds(self, seat: i64, card: i64) -> bool:
        """Whether a seat holds a card."""
        return self.cells[_HANDS + seat] & only(card) != 0

    def holder(self, card: i64) -> i64:
        """A seat, or NOBODY."""
        for seat in range(self.players):
            if self.holds(seat, card):
                return seat
        return NOBODY

    def ready_cards(self, seat: i64) -> i64:
        """The cards that the active seat may still use this turn."""
        return self.cells[_HANDS + seat] & ~self.cells[_USED_CARDS]

    def is_used(self, card: i64) -> bool:
        """Whether a card has been used in this turn."""
        return self.cells[_USED_CARDS] & only(card) != 0

    def note_use(self, card: i64) -> None:
        """Spend a card for this turn."""
        self.cells[_USED_CARDS] |= only(card)

    def forget_use(self, card: i64) -> None:
        """Let a card be used again in this turn."""
        self.cells[_USED_CARDS] &= ~only(card)

    def return_card(self, card: i64) -> None:
        """Take a card from whoever holds it."""
        for seat in range(self.players):
            self.cells[_HANDS + seat] &= ~only(card)

    def give_card(self, seat: i64, card: i64) -> None:
        """Move a card to a seat, from whoever holds it."""
        self.return_card(card)
        self.cells[_HANDS + seat] |= only(card)

    def note_card_taken(self) -> None:
        """Spend this turn's chance to take a card."""
        self.cells[_TOOK_CARD] = 1

    # Rats

    @property
    def rats_left(self) -> i64:
        """The size of the rat supply."""
        return self.cells[_RATS_LEFT]

    def count_rats_left(self) -> None:
        """Bring `rats_left` up to date, after tokens were moved through `rules.rats`."""
        self.cells[_RATS_LEFT] = self.rules.rats.count(self, RAT_SUPPLY)

    def rats(self, region: i64) -> i64:
        """How many rats lie in a region."""
        spots = self.cells[_RAT_SPOTS + region]
        return (spots & 1) + ((spots >> 1) & 1) + (spots >> 2)

    @property
    def full_regions(self) -> i64:
        """The set of regions with a rat on every spot."""
        return self.cells[_FULL_REGIONS]

    def has_rat(self, region: i64, number: i64) -> bool:
        """Whether a rat lies on a region's spot 0, 1 or 2."""
        return (self.cells[_RAT_SPOTS + region] >> number) & 1 != 0

    def is_taken(self, spot: i64) -> bool:
        """Whether a rat lies on a spot of the board."""
        return self.has_rat(region_of(spot), number_of(spot))

    def rat_spots(self, region: i64) -> i64:
        """The set of a region's spots, numbered 0 to 2, that hold a rat."""
        cell = _RAT_SPOTS + region
        return self.cells[cell]

    def free_spot(self, region: i64) -> i64:
        """The lowest free spot of a region that has one (D-2)."""
        spots = self.cells[_RAT_SPOTS + region]
        return region * SPOTS + (0 if spots & 1 == 0 else 1 if spots & 2 == 0 else 2)

    def rat_on(self, spot: i64) -> i64:
        """The token on a spot. It is a secret: for the rules, never for a view."""
        return self.rules.rats.first(self, FIRST_SPOT + spot)

    def put_rat(self, rat: i64, spot: i64) -> None:
        """Put a token that is not on the board on a free spot."""
        rats = self.rules.rats
        if rats.place_of(self, rat) == RAT_SUPPLY:
            self.cells[_RATS_LEFT] -= 1
        rats.move(self, rat, FIRST_SPOT + spot)
        self.cells[_RAT_SPOTS + spot // SPOTS] |= only(spot % SPOTS)
        if self.rats(spot // SPOTS) == SPOTS:
            self.cells[_FULL_REGIONS] |= only(spot // SPOTS)

    def lift_rat(self, spot: i64, place: i64) -> i64:
        """Take the token off a spot, to SET_ASIDE or OUT_OF_THE_GAME, and return it."""
        rat = self.rat_on(spot)
        self.rules.rats.move(self, rat, place)
        self.cells[_RAT_SPOTS + spot // SPOTS] &= ~only(spot % SPOTS)
        self.cells[_FULL_REGIONS] &= ~only(spot // SPOTS)
        return rat

    @property
    def discards(self) -> i64:
        """The set of rats that ravages have turned over."""
        return self.cells[_DISCARDS]

    def discard_rat(self, spot: i64) -> i64:
        """Turn over the token on a spot, take it out of the game, and return it."""
        rat = self.lift_rat(spot, OUT_OF_THE_GAME)
        self.rules.rats.show(self, rat)
        self.cells[_DISCARDS] |= only(rat)
        return rat

    def shuffle_in(self, place: i64) -> None:
        """Mix the tokens of a place into the rat supply."""
        rats = self.rules.rats
        if rats.count(self, place) > 0:
            for rat in rats.listed(self, place):
                rats.move(self, rat, RAT_SUPPLY)
            rats.shuffle(self, RAT_SUPPLY)
        self.count_rats_left()

    # Cubes

    def cubes(self, place: i64, seat: i64) -> i64:
        """How many cubes a seat has in a region, the PALACE or its SUPPLY."""
        cell = _COUNTS + place * MAX_PLAYERS + seat
        return self.cells[cell]

    def all_cubes(self, place: i64) -> i64:
        """How many cubes all seats together have in a place."""
        cell = _TOTALS + place
        return self.cells[cell]

    def on_board(self, seat: i64) -> i64:
        """How many of a seat's cubes are neither in its supply nor on a card."""
        return self.rules.cubes_per_seat - self.cubes(SUPPLY, seat) - self.cubes(ON_A_CARD, seat)

    def most_cubes(self, region: i64) -> i64:
        """The most cubes that any one seat has in a region."""
        most: i64 = 0
        for seat in range(self.players):
            if self.cubes(region, seat) > most:
                most = self.cubes(region, seat)
        return most

    def cube_set(self, place: i64, seat: i64) -> i64:
        """The set of a seat's cubes in a place, by their numbers within its colour."""
        cell = _MEMBERS + place * MAX_PLAYERS + seat
        return self.cells[cell]

    def plain_cubes(self, place: i64, seat: i64) -> i64:
        """The set of those that carry no token."""
        cubes = self.cube_set(place, seat)
        for token in self.rules.tokens:
            cubes &= ~token.carriers(self, seat)
        return cubes

    def loaded_cubes(self, place: i64, seat: i64, load: i64) -> i64:
        """The set of those that carry one of `rules.loads`, of which the first is nothing."""
        if load == 0:
            return self.plain_cubes(place, seat)
        return self.cube_set(place, seat) & self.rules.tokens[load - 1].carriers(self, seat)

    def first_to_go(self, area: i64, seat: i64) -> i64:
        """Of a seat's cubes in an area, of which there must be one: a plain one before one with a token (X-10)."""
        plain = self.plain_cubes(area, seat)
        return highest_cube(seat, plain if plain != 0 else self.cube_set(area, seat))

    def next_from_supply(self, seat: i64) -> i64:
        """The cube that leaves a seat's supply next; there must be one."""
        return seat * MAX_CUBES + lowest(self.cube_set(SUPPLY, seat))

    def place_of(self, cube: i64) -> i64:
        """Where a cube is: a region, the PALACE, its SUPPLY, a border or a card."""
        return self.cells[_PLACES + cube]

    def x(self, cube: i64) -> i64:
        """How far from the board's left edge a cube lies."""
        cell = _X + cube
        return self.cells[cell]

    def y(self, cube: i64) -> i64:
        """How far from the board's top edge a cube lies."""
        cell = _Y + cube
        return self.cells[cell]

    def fill_supply(self, seat: i64, count: i64) -> None:
        """Give a seat its cubes, in a new state."""
        self.cells[_MEMBERS + SUPPLY * MAX_PLAYERS + seat] = only(count) - 1
        self.cells[_COUNTS + SUPPLY * MAX_PLAYERS + seat] = count
        self.cells[_TOTALS + SUPPLY] += count

    def add_cubes(self, seat: i64, area: i64, count: i64) -> None:
        """Put cubes from a seat's supply, which must have them, into an area."""
        for _cube in range(count):
            self.move_cube(self.next_from_supply(seat), area)

    def move_cube(self, cube: i64, area: i64) -> None:
        """Put a cube, with its token, on the first free slot of an area (D-2)."""
        self._transfer(cube, area)
        slots = self.rules.board.cube_slots[area]
        filled = self.cells[_FILLED_SLOTS + area]
        for slot in range(slots.count):
            if filled & only(slot) == 0 and not self._is_covered(slots.x[slot], slots.y[slot]):
                self.cells[_FILLED_SLOTS + area] = filled | only(slot)
                self.cells[_SLOTS + cube] = slot
                self.cells[_X + cube] = slots.x[slot]
                self.cells[_Y + cube] = slots.y[slot]
                return
        anchors = self.rules.board.anchors
        self.lay_cube(cube, area, anchors.x[area], anchors.y[area])

    def lay_cube(self, cube: i64, place: i64, x: i64, y: i64) -> None:
        """Put a cube, with its token, at a point of an area or ON_A_BORDER."""
        self._transfer(cube, place)
        self.cells[_ASTRAY + owner(cube)] |= only(cube % MAX_CUBES)
        self.cells[_X + cube] = x
        self.cells[_Y + cube] = y

    def return_cube(self, cube: i64, place: i64 = SUPPLY) -> None:
        """A cube goes back to its owner's supply, or ON_A_CARD, and its token to the stock."""
        self._transfer(cube, place)
        self.cells[_X + cube] = 0
        self.cells[_Y + cube] = 0
        for token in self.rules.tokens:
            token.take_from(self, cube)

    def _transfer(self, cube: i64, place: i64) -> None:
        cells = self.cells
        seat = owner(cube)
        member = only(cube - seat * MAX_CUBES)
        old, slot = cells[_PLACES + cube], cells[_SLOTS + cube]
        if slot == _NO_SLOT:
            cells[_ASTRAY + seat] &= ~member
        else:
            cells[_FILLED_SLOTS + old] &= ~only(slot)
            cells[_SLOTS + cube] = _NO_SLOT
        cells[_MEMBERS + old * MAX_PLAYERS + seat] &= ~member
        cells[_COUNTS + old * MAX_PLAYERS + seat] -= 1
        cells[_TOTALS + old] -= 1
        cells[_MEMBERS + place * MAX_PLAYERS + seat] |= member
        cells[_COUNTS + place * MAX_PLAYERS + seat] += 1
        cells[_TOTALS + place] += 1
        cells[_PLACES + cube] = place

    def _is_covered(self, x: i64, y: i64) -> bool:
        """Whether a cube that is astray lies over a slot. Slots never overlap one another."""
        near = self.rules.board.cube_size
        for seat in range(self.players):
            astray = self.cells[_ASTRAY + seat]
            while astray != 0:
                cube = seat * MAX_CUBES + lowest(astray)
                if are_near(self.x(cube) - x, self.y(cube) - y, near):
                    return True
                astray &= astray - 1
        return False
