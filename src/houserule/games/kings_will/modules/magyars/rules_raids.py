"""The six raid tiles (M-8 to M-15), and the record of what each seat lost to the last one."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Entry, Moves, Phrase, Verb, first, lowest, second
from houserule.games.kings_will import COINS, HAMLET, MOOD, NONE, KingsWillRules, KingsWillState
from houserule.games.kings_will.components import read_loss
from houserule.games.kings_will.modules.magyars.names import PIECES
from houserule.games.kings_will.names import NAMED_POSITIONS, POSITIONS, RESOURCES
from houserule.games.kings_will.vocabulary import actions, facts

# What a seat lost. The first three are PIECES.
LOST_HAMLET: Final = 0
LOST_BUILDING: Final = 1
LOST_PEASANT: Final = 2
LOST_YIELD: Final = 3
LOST_GOODS: Final = 4
LOST_NOTHING: Final = 5
PROTECTED: Final = 6

_HAMLET: Final = Phrase(
    "raided", "{seat} loses the hamlet on land {position}.", pause=True, seat=SEAT, position=POSITIONS
)
_PEASANT: Final = Phrase(
    "raided", "{seat} loses a peasant from land {position}.", pause=True, seat=SEAT, position=POSITIONS
)
_YIELD: Final = Phrase(
    "raided", "Land {position} of {seat} is devastated, and gives nothing until the next journey.",
    pause=True, seat=SEAT, position=POSITIONS,
)  # fmt: skip
_RANSOM: Final = Phrase(
    "robbed", "{seat} pays a ransom of {count} coin.", "{seat} pays a ransom of {count} coins.",
    pause=True, seat=SEAT, count=NUMBER,
)  # fmt: skip
_ROBBED: Final = Phrase(
    "robbed", "{seat} is robbed of {count} {asset}.", pause=True, seat=SEAT, count=NUMBER, asset=RESOURCES
)
_TERRIFIED: Final = Phrase("robbed", "The people of {seat} are terrified.", pause=True, seat=SEAT)
_SPARED: Final = Phrase("spared", "{seat} has nothing there for the raiders to take.", pause=True, seat=SEAT)


@final
class Damage:
    """What raids do to a duchy, and how that is chosen and noted."""

    def __init__(self, rules: KingsWillRules) -> None:
        self.lose = rules.verb(Verb("lose", PIECES, NAMED_POSITIONS, label="Give up"))
        self.devastate = rules.verb(Verb("devastate", NAMED_POSITIONS))
        self.building = Phrase("", "{building}", building=rules.box.building_words)
        self.razed = Phrase(
            "raided", "{seat} loses the {building} below land {position}.",
            pause=True, seat=SEAT, position=POSITIONS, building=rules.box.building_words,
        )  # fmt: skip
        self.devastated = rules.field("devastated", rules.players, NONE)
        # For the last raid: the kind of loss, which building or good, how many, and the steps of mood.
        self.kind = rules.field("loss", rules.players, NONE)
        self.item = rules.field("loss-item", rules.players)
        self.count = rules.field("loss-count", rules.players)
        self.mood = rules.field("loss-mood", rules.players)
        self.hits = rules.field("hits", rules.players)

    def note(self, state: KingsWillState, seat: i64, kind: i64, item: i64 = 0, count: i64 = 0, mood: i64 = 0) -> None:
        self.kind.set(state, kind, seat)
        self.item.set(state, item, seat)
        self.count.set(state, count, seat)
        self.mood.set(state, mood, seat)
        if kind != NONE and kind < LOST_NOTHING:
            self.hits.add(state, 1, seat)

    def spare(self, state: KingsWillState, seat: i64) -> None:
        self.note(state, seat, LOST_NOTHING)
        state.tell(_SPARED, seat)

    def play(self, state: KingsWillState, seat: i64, move: i64) -> None:
        if self.devastate.matches(move):
            self.devastated.set(state, first(move), seat)
            self.note(state, seat, LOST_YIELD)
            state.tell(_YIELD, seat, first(move))
            return
        piece, position = first(move), second(move)
        building = facts.building_below(state, seat, position)
        self.note(state, seat, piece, building if piece == LOST_BUILDING else i64(0))
        if piece == LOST_HAMLET:
            actions.remove_settlement(state, seat, position)
            state.tell(_HAMLET, seat, position)
        elif piece == LOST_BUILDING:
            actions.remove_building(state, seat, position)
            state.tell(self.razed, seat, position, building)
        else:
            actions.remove_peasants(state, seat, position, 1)
            state.tell(_PEASANT, seat, position)


class Raid:
    """One that leaves its victims a choice lists it in `choices`; any other does its harm in `strike`."""

    def __init__(self, entry: Entry, damage: Damage) -> None:
        self.shows_liudolf = entry["liudolf"].flag()
        self.damage = damage

    def choices(self, state: KingsWillState, seat: i64, position: i64, out: Moves) -> None:
        """What the seat may give up on one affected land."""

    def strike(self, state: KingsWillState, seat: i64, landscape: i64) -> None:
        """For a seat that has nothing to choose."""
        self.damage.spare(state, seat)


@final
class Destroy(Raid):
    """The German sheet takes a hamlet or a building, and the English one a peasant or a building."""

    def __init__(self, entry: Entry, damage: Damage, takes_peasant: bool) -> None:
        super().__init__(entry, damage)
        self.takes_peasant = takes_peasant

    def choices(self, state: KingsWillState, seat: i64, position: i64, out: Moves) -> None:
        if self.takes_peasant:
            if state.peasants_on(seat, position) > 0:
                out.add(self.damage.lose.of(LOST_PEASANT, position))
        elif state.settlement_on(seat, position) == HAMLET:
            out.add(self.damage.lose.of(LOST_HAMLET, position))
        if state.building_below(seat, position) != NONE:
            out.add(self.damage.lose.of(LOST_BUILDING, position))


@final
class Ransom(Raid):
    def __init__(self, entry: Entry, damage: Damage) -> None:
        super().__init__(entry, damage)
        self.coins: i64 = entry["coins_per_tile"].number()

    def owed(self, state: KingsWillState, seat: i64, landscape: i64) -> i64:
        return self.coins * facts.lands_of_kind(state, seat, landscape)

    def strike(self, state: KingsWillState, seat: i64, landscape: i64) -> None:
        paid = state.lose(seat, COINS, self.owed(state, seat, landscape))
        if paid == 0:
            self.damage.spare(state, seat)
        else:
            self.damage.note(state, seat, LOST_GOODS, COINS, paid)
            state.tell(_RANSOM, seat, paid)


@final
class Abduct(Raid):
    def choices(self, state: KingsWillState, seat: i64, position: i64, out: Moves) -> None:
        if state.peasants_on(seat, position) > 0:
            out.add(self.damage.lose.of(LOST_PEASANT, position))


@final
class Devastate(Raid):
    def choices(self, state: KingsWillState, seat: i64, position: i64, out: Moves) -> None:
        out.add(self.damage.devastate.of(position))


@final
class Plunder(Raid):
    """Takes the landscape's resource. Terror is a plunder that also costs mood."""

    def __init__(self, entry: Entry, damage: Damage, mood: i64) -> None:
        super().__init__(entry, damage)
        self.resources: i64 = entry["resources"].number()
        self.mood = mood

    def strike(self, state: KingsWillState, seat: i64, landscape: i64) -> None:
        resource = lowest(state.rules.box.yields[landscape])
        lost = state.lose(seat, resource, self.resources)
        if lost == 0 and self.mood == 0:
            self.damage.spare(state, seat)
            return
        self.damage.note(state, seat, LOST_GOODS, resource, lost, self.mood)
        state.shift_track(seat, MOOD, -self.mood)
        state.tell(_ROBBED if lost > 0 else _TERRIFIED, seat, lost, resource)


def make_raids(tiles: Entry, damage: Damage, destroys_peasant: bool) -> list[Raid]:
    """In the order of RAIDS."""
    return [
        Destroy(tiles["destroy"], damage, destroys_peasant),
        Ransom(tiles["ransom"], damage),
        Abduct(tiles["abduct"], damage),
        Devastate(tiles["devastate"], damage),
        Plunder(tiles["plunder"], damage, 0),
        Plunder(tiles["terror"], damage, read_loss(tiles["terror"]["mood"])),
    ]
