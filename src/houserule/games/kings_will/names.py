"""The ids and labels of the components. Their values are read for each rule set, into a `Box`."""

from pathlib import Path

from houserule.engine import Words, positions, read_data

DATA = Path(__file__).parent / "data"
_BASE = read_data(DATA / "base.toml")

RESOURCES = Words(["wood", "leather", "stone", "food"])
GOODS = Words([*RESOURCES.ids, "coins"])
ASSETS = Words([*GOODS.ids, "mood", "education", "development"])
LANDSCAPES = Words(["forest", "meadow", "cornfield", "mountain", "hill", "lake"])
SETTLEMENTS = Words(["hamlet", "castle", "monastery", "village"])
BUILDINGS = Words(list(read_data(DATA / "buildings.toml")["buildings"]))

_TILES = [*_BASE["tiles"], "king"]
TILES = Words(_TILES, [tile.capitalize() for tile in _TILES])
_ACTIONS = [
    *(f"gather {resource}" for resource in RESOURCES.ids),
    *("scout", "tax", "found", "build", "educate", "develop", "move", "trade", "expand", "recruit", "bribe", "incite"),
]
ACTIONS = Words(_ACTIONS, ["Settle" if action == "found" else action.capitalize() for action in _ACTIONS])

_TOWNS = list(read_data(DATA / "travel.toml")["tiles"])
TOWNS = Words(_TOWNS, [town.capitalize() for town in _TOWNS])

_CARDS = {
    "buildings": "Buildings",
    "settlements": "Settlements",
    "coins": "Treasury",
    "peasants": "Peasants",
    "mood": "Mood",
    "education": "Education",
    "development": "Development",
    "landscapes": "Lands",
    "sets": "Stores",
    "variety": "Variety",
    "worked": "Worked land",
    "estates": "Estates",
    "hamlet": "Hamlets",
    "castle": "Castles",
    "monastery": "Monasteries",
    "wilds": "Wilds",
}
CARDS = Words(list(_CARDS), list(_CARDS.values()))

POSITIONS = positions(9)
SLOTS = positions(8)
ROUNDS = positions(4)
GIFTS = positions(3)
# The same, for the buttons of moves, where a bare number would be a riddle.
NAMED_POSITIONS = Words(POSITIONS.ids, [f"land {number}" for number in POSITIONS.ids])
NAMED_SLOTS = Words(SLOTS.ids, [f"card {number}" for number in SLOTS.ids])
QUANTITIES = positions(5)
