"""The table and the duchies. Spaces, positions and slots count from 0, and rounds from 1."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from houserule.engine import Layout, State, bit, has
from houserule.games.kings_will.rules.goods import ASSET_COUNT, GOOD_COUNT, MOOD, MOST_IN_PRICE, count_in, covers, goods
from houserule.games.kings_will.rules.words import TRACK_MOVED, UNREST

if TYPE_CHECKING:
    from houserule.games.kings_will.rules.game import KingsWillRules

NONE: Final = -1
KING: Final = 8  # the tile after the eight that have actions
SPACE_COUNT: Final = 9
LAST_SPACE: Final = 8
SLOT_COUNT: Final = 8
ROUND_COUNT: Final = 4
LANDSCAPE_COUNT: Final = 6
SETTLEMENT_COUNT: Final = 4
MAX_LANDS: Final = 9
HAMLET: Final = 0
CASTLE: Final = 1
MONASTERY: Final = 2
HILL: Final = 4
LAKE: Final = 5

# Where will cards lie. A rejected card stays in its hand, out of the game.
DECK: Final = 0
HANDS: Final = 1
BOARD: Final = 5

# What points were won or lost for, before the tally.
FOR_OTHER: Final = 0
FOR_CROWN: Final = 1
FOR_GIFTS: Final = 2
FOR_DUES: Final = 3
FOR_UNREST: Final = 4
FOR_START: Final = 5

# Literal offsets, which the compiler folds; `make_layout` checks them.
_ROW: Final = 0
_ROUND: Final = 9
_TURNS: Final = 10
_ACTIVE: Final = 11
_TRAVELLING: Final = 12
_TALLIED: Final = 13
_COUNTED: Final = 14
_ALL_TURNS: Final = 15
_PICKED: Final = 16
_TOWNS: Final = 17
_LAND_STACK: Final = 21
_LAND_DISPLAY: Final = 27
_SETTLEMENT_STOCK: Final = 33
_BUILDING_STACK: Final = 37
_BUILDING_DISPLAY: Final = 38
_DUCHIES: Final = 39
# Within a duchy, after its assets:
_SCORE: Final = 8
_LEDGER: Final = 9
_PLEDGES: Final = 15
_LANDS: Final = 16
_PEASANTS: Final = 17
_BUILDINGS: Final = 18
_SETTLEMENTS: Final = 19
_LANDSCAPE_AT: Final = 23
_PEASANTS_AT: Final = 32
_SETTLEMENT_AT: Final = 41
_BUILDING_AT: Final = 50
_DUCHY_SIZE: Final = 59


def make_layout(players: i64) -> Layout:
    layout = Layout()
    layout.add("row", SPACE_COUNT)
    layout.add("progress", _PICKED - _ROUND)
    layout.add("picked", 1, NONE)
    layout.add("towns", ROUND_COUNT, NONE)
    layout.add("supply", _DUCHIES - _LAND_STACK)
    for seat in range(players):
        start = layout.add(f"p{seat + 1}.assets", ASSET_COUNT)
        assert start == _duchy(seat)
        layout.add(f"p{seat + 1}.totals", _LANDSCAPE_AT - _SCORE)
        layout.add(f"p{seat + 1}.landscapes", MAX_LANDS, NONE)
        layout.add(f"p{seat + 1}.peasants", MAX_LANDS)
        layout.add(f"p{seat + 1}.settlements", MAX_LANDS, NONE)
        layout.add(f"p{seat + 1}.buildings", MAX_LANDS, NONE)
    return layout


def _duchy(seat: i64) -> i64:
    return _DUCHIES + seat * _DUCHY_SIZE


@final
class KingsWillState(State):
    """The row, the supply, the will and the duchies. Rounds count from 1; spaces, slots and positions from 0."""

    def __init__(self, rules: "KingsWillRules") -> None:
        super().__init__(rules.players)
        self.rules: Final = rules

    # Compiled code reaches a cell fastest when its index is already worked out.

    def _get(self, cell: i64) -> i64:
        return self.cells[cell]

    def _set(self, cell: i64, value: i64) -> None:
        self.cells[cell] = value

    def _add(self, cell: i64, amount: i64) -> None:
        self._set(cell, self._get(cell) + amount)

    # The course of the game

    @property
    def round(self) -> i64:
        """How many rounds have begun."""
        return self._get(_ROUND)

    @property
    def turns(self) -> i64:
        """How many turns of this round are finished."""
        return self._get(_TURNS)

    @property
    def active(self) -> i64:
        """Whose turn it is; during a journey, whose turn comes next."""
        return self._get(_ACTIVE)

    @property
    def picked(self) -> i64:
        """The tile in use, or NONE."""
        return self._get(_PICKED)

    @property
    def travelling(self) -> bool:
        """Whether this round's turns are over."""
        return self._get(_TRAVELLING) != 0

    @property
    def tallied(self) -> i64:
        """How many will cards have been scored."""
        return self._get(_TALLIED)

    @property
    def counted(self) -> bool:
        """Whether settlements and buildings have been added to the scores."""
        return self._get(_COUNTED) != 0

    @property
    def all_turns(self) -> i64:
        """How many turns of the whole game are finished."""
        return self._get(_ALL_TURNS)

    def count_holdings(self) -> None:
        """Note that settlements and buildings have been added to the scores."""
        self._set(_COUNTED, 1)

    def open_round(self) -> None:
        """Begin a round, in which no turn is finished yet."""
        self._add(_ROUND, 1)
        self._set(_TURNS, 0)
        self._set(_TRAVELLING, 0)

    def pick(self, tile: i64) -> None:
        """Note the tile in use."""
        self._set(_PICKED, tile)

    def end_turn(self) -> None:
        """Count the turn, and make the next seat active."""
        self._set(_PICKED, NONE)
        self._add(_TURNS, 1)
        self._add(_ALL_TURNS, 1)
        self._set(_ACTIVE, self.next_seat(self.active))

    def begin_journey(self) -> None:
        """Note that this round's turns are over."""
        self._set(_TRAVELLING, 1)

    def count_tallied(self) -> None:
        """Note that one more will card has been scored."""
        self._add(_TALLIED, 1)

    def town(self, round: i64) -> i64:
        """A round's travel tile."""
        return self._get(_TOWNS + round - 1)

    def set_town(self, round: i64, town: i64) -> None:
        """Lay a round's travel tile."""
        self._set(_TOWNS + round - 1, town)

    # The action row

    def tile_on(self, space: i64) -> i64:
        """The tile on a space of the row."""
        return self._get(_ROW + space)

    def lay_tile(self, space: i64, tile: i64) -> None:
        """Put a tile on a space of the row, and move no other."""
        self._set(_ROW + space, tile)

    def space_of(self, tile: i64) -> i64:
        """The space of the row on which a tile lies."""
        space: i64 = LAST_SPACE
        while self.tile_on(space) != tile:
            space -= 1
        return space

    def send_to_front(self, tile: i64) -> None:
        """W-11: the tile goes to the first space, and those that were left of it slide right."""
        space = self.space_of(tile)
        while space > 0:
            self.lay_tile(space, self.tile_on(space - 1))
            space -= 1
        self.lay_tile(0, tile)

    # The supply

    def lands_in_stack(self, landscape: i64) -> i64:
        """How many lands of a landscape are in the stack."""
        return self._get(_LAND_STACK + landscape)

    def lands_on_display(self, landscape: i64) -> i64:
        """How many lands of a landscape can be bought."""
        return self._get(_LAND_DISPLAY + landscape)

    def stack_lands(self, landscape: i64, count: i64) -> None:
        """Add lands to the stack; a negative count takes them away."""
        self._add(_LAND_STACK + landscape, count)

    def display_lands(self, landscape: i64, count: i64) -> None:
        """Add lands to the display; a negative count takes them away."""
        self._add(_LAND_DISPLAY + landscape, count)

    def in_stock(self, kind: i64) -> i64:
        """How many settlements of a kind are left to found."""
        return self._get(_SETTLEMENT_STOCK + kind)

    def stock_settlements(self, kind: i64, count: i64) -> None:
        """Add settlements to the stock; a negative count takes them away."""
        self._add(_SETTLEMENT_STOCK + kind, count)

    @property
    def building_stack(self) -> i64:
        """A set of buildings, as is the display."""
        return self._get(_BUILDING_STACK)

    @property
    def building_display(self) -> i64:
        """The set of buildings on display."""
        return self._get(_BUILDING_DISPLAY)

    def stack_building(self, building: i64) -> None:
        """Put a building in the stack."""
        self._set(_BUILDING_STACK, self._get(_BUILDING_STACK) | bit(building))

    def display_building(self, building: i64) -> None:
        """Move a building from the stack to the display."""
        self._set(_BUILDING_STACK, self._get(_BUILDING_STACK) & ~bit(building))
        self._set(_BUILDING_DISPLAY, self._get(_BUILDING_DISPLAY) | bit(building))

    # The will board

    def card_in(self, slot: i64) -> i64:
        """The true card, known or not; NONE until it is laid."""
        return self.rules.will.first(self, BOARD + slot)

    def knows_slot(self, seat: i64, slot: i64) -> bool:
        """Whether a seat has seen the will card in a slot."""
        card = self.card_in(slot)
        return card != NONE and self.rules.will.knows(self, seat, card)

    def pledges(self, seat: i64) -> i64:
        """The set of slots that hold a disc of the seat."""
        return self._get(_duchy(seat) + _PLEDGES)

    def has_pledged(self, seat: i64, slot: i64) -> bool:
        """Whether a seat has pledged to a slot."""
        return has(self.pledges(seat), slot)

    def pledge(self, seat: i64, slot: i64) -> None:
        """Note a seat's pledge to a slot."""
        self._set(_duchy(seat) + _PLEDGES, self._get(_duchy(seat) + _PLEDGES) | bit(slot))

    # Goods, tracks and points

    def amount(self, seat: i64, asset: i64) -> i64:
        """How much of a good the seat has, or where it stands on a track."""
        return self._get(_duchy(seat) + asset)

    def gain(self, seat: i64, asset: i64, count: i64) -> i64:
        """W-15: returns how much of it there was room for."""
        kept = max(min(count, self.rules.limit(self, seat, asset) - self.amount(seat, asset)), 0)
        self._add(_duchy(seat) + asset, kept)
        return kept

    def lose(self, seat: i64, asset: i64, count: i64) -> i64:
        """Returns how much of it there was to lose."""
        lost = min(count, self.amount(seat, asset))
        self._add(_duchy(seat) + asset, -lost)
        return lost

    def shift_track(self, seat: i64, track: i64, steps: i64) -> None:
        """Move up or down a track and say so. Mood that cannot be lost costs points (W-16)."""
        moved = self.gain(seat, track, steps) if steps > 0 else -self.lose(seat, track, -steps)
        if moved != 0:
            self.tell(TRACK_MOVED, seat, track, self.amount(seat, track))
        if track == MOOD and steps < moved:
            points = (moved - steps) * self.rules.box.unrest_penalty
            self.add_points(seat, -points, FOR_UNREST)
            self.tell(UNREST, seat, points)

    def purse(self, seat: i64) -> i64:
        """All of the seat's goods, as a price."""
        purse: i64 = 0
        for good in range(i64(GOOD_COUNT)):
            purse += goods(good, min(self.amount(seat, good), i64(MOST_IN_PRICE)))
        return purse

    def can_pay(self, seat: i64, price: i64) -> bool:
        """Whether a seat has all the goods of a price."""
        return price == 0 or covers(self.purse(seat), price)

    def pay(self, seat: i64, price: i64) -> i64:
        """Pay as far as possible; returns how many goods were missing."""
        missing: i64 = 0
        if price != 0:
            for good in range(i64(GOOD_COUNT)):
                missing += count_in(price, good) - self.lose(seat, good, count_in(price, good))
        return missing

    def refund(self, seat: i64, price: i64) -> None:
        """Undo a payment, whatever the limits are."""
        for good in range(i64(GOOD_COUNT)):
            self._add(_duchy(seat) + good, count_in(price, good))

    def score(self, seat: i64) -> i64:
        """A seat's points so far."""
        return self._get(_duchy(seat) + _SCORE)

    def add_points(self, seat: i64, points: i64, reason: i64 = FOR_OTHER) -> None:
        """Add to a seat's score, and to its account of what the points were for."""
        self._add(_duchy(seat) + _SCORE, points)
        self._add(_duchy(seat) + _LEDGER + reason, points)

    def points_for(self, seat: i64, reason: i64) -> i64:
        """The points that a seat has won or lost for one reason."""
        return self._get(_duchy(seat) + _LEDGER + reason)

    # The duchy

    def lands(self, seat: i64) -> i64:
        """How many lands a duchy has."""
        return self._get(_duchy(seat) + _LANDS)

    def landscape(self, seat: i64, position: i64) -> i64:
        """The landscape of a duchy's land."""
        return self._get(_duchy(seat) + _LANDSCAPE_AT + position)

    def add_land(self, seat: i64, landscape: i64) -> None:
        """Add a land to a duchy, at its next position."""
        self._set(_duchy(seat) + _LANDSCAPE_AT + self.lands(seat), landscape)
        self._add(_duchy(seat) + _LANDS, 1)

    def move_land(self, seat: i64, origin: i64, position: i64) -> None:
        """A land goes further left with all that it has, and those that it passes slide right."""
        for start in range(_duchy(seat) + _LANDSCAPE_AT, _duchy(seat) + _DUCHY_SIZE, MAX_LANDS):
            moved, at = self._get(start + origin), origin
            while at > position:
                self._set(start + at, self._get(start + at - 1))
                at -= 1
            self._set(start + position, moved)

    def peasants(self, seat: i64) -> i64:
        """How many peasants a duchy has."""
        return self._get(_duchy(seat) + _PEASANTS)

    def peasants_on(self, seat: i64, position: i64) -> i64:
        """How many peasants work on a land."""
        return self._get(_duchy(seat) + _PEASANTS_AT + position)

    def has_room(self, seat: i64, position: i64) -> bool:
        """Whether a land can take another peasant (W-17)."""
        landscape = self.landscape(seat, position)
        return self.peasants_on(seat, position) < self.rules.box.spaces[landscape]

    def add_peasants(self, seat: i64, position: i64, count: i64) -> None:
        """Put peasants on a land; a negative count takes them away."""
        self._add(_duchy(seat) + _PEASANTS_AT + position, count)
        self._add(_duchy(seat) + _PEASANTS, count)

    def settlements(self, seat: i64, kind: i64) -> i64:
        """How many settlements of a kind a duchy has."""
        return self._get(_duchy(seat) + _SETTLEMENTS + kind)

    def settlement_on(self, seat: i64, position: i64) -> i64:
        """A kind of settlement, or NONE."""
        return self._get(_duchy(seat) + _SETTLEMENT_AT + position)

    def is_site(self, seat: i64, position: i64, kind: i64) -> bool:
        """Whether a land is free for a kind of settlement, and suits it (W-22)."""
        sites = self.rules.box.sites[self.landscape(seat, position)]
        return has(sites, kind) and self.settlement_on(seat, position) == NONE

    def add_settlement(self, seat: i64, position: i64, kind: i64) -> None:
        """Move a settlement from the stock to a land."""
        self._set(_duchy(seat) + _SETTLEMENT_AT + position, kind)
        self._add(_duchy(seat) + _SETTLEMENTS + kind, 1)
        self.stock_settlements(kind, -1)

    def remove_settlement(self, seat: i64, position: i64) -> None:
        """It goes back to the stock."""
        kind = self.settlement_on(seat, position)
        self._set(_duchy(seat) + _SETTLEMENT_AT + position, NONE)
        self._add(_duchy(seat) + _SETTLEMENTS + kind, -1)
        self.stock_settlements(kind, 1)

    def buildings(self, seat: i64) -> i64:
        """The set of buildings that the seat owns."""
        return self._get(_duchy(seat) + _BUILDINGS)

    def building_below(self, seat: i64, position: i64) -> i64:
        """A building, or NONE."""
        return self._get(_duchy(seat) + _BUILDING_AT + position)

    def add_building(self, seat: i64, position: i64, building: i64) -> None:
        """Move a building from the stack or the display to a land."""
        self._set(_duchy(seat) + _BUILDING_AT + position, building)
        self._set(_duchy(seat) + _BUILDINGS, self._get(_duchy(seat) + _BUILDINGS) | bit(building))
        self._set(_BUILDING_STACK, self._get(_BUILDING_STACK) & ~bit(building))
        self._set(_BUILDING_DISPLAY, self._get(_BUILDING_DISPLAY) & ~bit(building))

    def remove_building(self, seat: i64, position: i64) -> None:
        """It joins the display, even above its size."""
        building = self.building_below(seat, position)
        self._set(_duchy(seat) + _BUILDING_AT + position, NONE)
        self._set(_duchy(seat) + _BUILDINGS, self._get(_duchy(seat) + _BUILDINGS) & ~bit(building))
        self.display_building(building)
