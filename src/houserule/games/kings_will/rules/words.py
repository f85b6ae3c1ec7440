"""The moves, log lines and ending of The King's Will."""

from typing import Final

from houserule.engine import NUMBER, SEAT, Ending, Phrase, Verb
from houserule.games.kings_will.names import (
    ASSETS,
    BUILDINGS,
    CARDS,
    GIFTS,
    GOODS,
    LANDSCAPES,
    NAMED_POSITIONS,
    NAMED_SLOTS,
    POSITIONS,
    QUANTITIES,
    RESOURCES,
    ROUNDS,
    SETTLEMENTS,
    SLOTS,
    TILES,
    TOWNS,
)
from houserule.games.kings_will.rules.prices import PRICE

GATHER: Final = Verb("gather", RESOURCES)
SCOUT: Final = Verb("scout", NAMED_SLOTS)
TAX: Final = Verb("tax")
FOUND: Final = Verb("found", SETTLEMENTS, NAMED_POSITIONS, label="Settle")
BUILD: Final = Verb("build", BUILDINGS, NAMED_POSITIONS)
EDUCATE: Final = Verb("educate")
DEVELOP: Final = Verb("develop")
MOVE: Final = Verb("move", NAMED_POSITIONS, NAMED_POSITIONS)
TRADE: Final = Verb("trade", GOODS, GOODS, QUANTITIES)
EXPAND: Final = Verb("expand", LANDSCAPES)
RECRUIT: Final = Verb("recruit", NAMED_POSITIONS)
BRIBE: Final = Verb("bribe")
INCITE: Final = Verb("incite", SEAT)
PASS: Final = Verb("pass", declines=True)
KEEP: Final = Verb("keep", CARDS)
PLACE: Final = Verb("place", NAMED_POSITIONS, label="Place a peasant")
PICK: Final = Verb("pick", TILES)
GIFT: Final = Verb("gift", GIFTS)
DONE: Final = Verb("done", label="No more gifts", declines=True)
PLEDGE: Final = Verb("pledge", NAMED_SLOTS)
DEAL: Final = Verb("deal", SEAT, CARDS)
WILL: Final = Verb("will", SLOTS, CARDS, label="Will card")
TRAVEL: Final = Verb("travel", ROUNDS, TOWNS, label="Travel tile")
LAND: Final = Verb("land", LANDSCAPES, label="Landscape")
BUILDING: Final = Verb("building", BUILDINGS)
LAY: Final = Verb("lay", LANDSCAPES, label="Lay next")
LAY_REST: Final = Verb("lay rest", label="Keep this order", declines=True)
VERBS: Final = [
    GATHER, SCOUT, TAX, FOUND, BUILD, EDUCATE, DEVELOP, MOVE, TRADE, EXPAND, RECRUIT, BRIBE, INCITE, PASS,
    KEEP, PLACE, PICK, GIFT, DONE, PLEDGE, DEAL, WILL, TRAVEL, LAND, BUILDING, LAY, LAY_REST,
]  # fmt: skip

DEALT: Final = Phrase("dealt", "{seat} is dealt the will card “{card}”.", seat=SEAT, card=CARDS)
KEPT: Final = Phrase("kept", "{seat} lays “{card}” face down in slot {slot}.", seat=SEAT, slot=SLOTS, card=CARDS)
KEPT_UNSEEN: Final = Phrase("kept", "{seat} lays a will card face down in slot {slot}.", seat=SEAT, slot=SLOTS)
PLACED: Final = Phrase("placed", "{seat} puts a new peasant on land {position}.", seat=SEAT, position=POSITIONS)
LAID_REST: Final = Phrase("arranged", "{seat} leaves the lands as they lie.", seat=SEAT)
LAID: Final = Phrase(
    "laid", "{seat} lays the {landscape} as land {position}.", seat=SEAT, landscape=LANDSCAPES, position=POSITIONS
)
ROUND_OPENS: Final = Phrase("round", "Round {round} begins. The king sets out for {town}.", round=NUMBER, town=TOWNS)
PICKED: Final = Phrase("picked", "{seat} picks {tile}.", seat=SEAT, tile=TILES)
CROWNED: Final = Phrase(
    "crowned", "{seat} scores {count} point for that space.", "{seat} scores {count} points for that space.",
    seat=SEAT, count=NUMBER,
)  # fmt: skip
PASSED: Final = Phrase("passed", "{seat} passes.", seat=SEAT)
GATHERED: Final = Phrase(
    "gathered",
    "{seat} gathers {count} {asset}, and now has {total}.",
    seat=SEAT,
    count=NUMBER,
    asset=RESOURCES,
    total=NUMBER,
)
OVERFLOWED: Final = Phrase(
    "overflow", "{count} more does not fit, and is lost.", "{count} more do not fit, and are lost.", count=NUMBER
)
SCOUTED: Final = Phrase("scouted", "{seat} scouts slot {slot} and sees “{card}”.", seat=SEAT, slot=SLOTS, card=CARDS)
SCOUTED_UNSEEN: Final = Phrase("scouted", "{seat} scouts slot {slot}.", seat=SEAT, slot=SLOTS)
TAXED: Final = Phrase(
    "taxed",
    "{seat} collects {count} coin in tax.",
    "{seat} collects {count} coins in tax.",
    seat=SEAT,
    count=NUMBER,
    asset=GOODS,
)
TRACK_MOVED: Final = Phrase(
    "track", "{asset} in the duchy of {seat} is now {level}.", seat=SEAT, asset=ASSETS, level=NUMBER
)
UNREST: Final = Phrase(
    "unrest", "The mood can sink no lower, so {seat} loses {count} point.",
    "The mood can sink no lower, so {seat} loses {count} points.", seat=SEAT, count=NUMBER,
)  # fmt: skip
FOUNDED: Final = Phrase(
    "founded", "{seat} founds a {kind} on land {position}.", seat=SEAT, kind=SETTLEMENTS, position=POSITIONS
)
EDUCATED: Final = Phrase("educated", "{seat} raises education to level {level}.", seat=SEAT, level=NUMBER)
DEVELOPED: Final = Phrase("developed", "{seat} raises development to level {level}.", seat=SEAT, level=NUMBER)
MOVED: Final = Phrase(
    "moved", "{seat} moves a peasant from land {origin} to land {position}.",
    seat=SEAT, origin=POSITIONS, position=POSITIONS,
)  # fmt: skip
TRADED: Final = Phrase(
    "traded", "{seat} trades {good} ({given}) for {asset} ({taken}).",
    seat=SEAT, good=GOODS, asset=GOODS, given=NUMBER, taken=NUMBER,
)  # fmt: skip
EXPANDED: Final = Phrase(
    "expanded", "{seat} adds a {landscape} as land {position}.", seat=SEAT, landscape=LANDSCAPES, position=POSITIONS
)
BRIBED: Final = Phrase("bribed", "{seat} bribes the court, to use another tile.", seat=SEAT)
INCITED: Final = Phrase("incited", "{seat} stirs up the people of {rival}.", seat=SEAT, rival=SEAT)

ARRIVED: Final = Phrase("arrived", "The king arrives in {town}.", pause=True, town=TOWNS)
EARNED_COINS: Final = Phrase(
    "income", "{seat} earns {count} coin of income.", "{seat} earns {count} coins of income.", seat=SEAT, count=NUMBER
)
EARNED: Final = Phrase("income", "{seat} gains {count} {asset} from buildings.", seat=SEAT, count=NUMBER, asset=ASSETS)
PAID_DUES: Final = Phrase("dues", "{seat} pays the dues in full: {goods}.", seat=SEAT, goods=PRICE)
OWED_DUES: Final = Phrase(
    "owed", "{seat} is {missing} short of the dues and loses {count} point.",
    "{seat} is {missing} short of the dues and loses {count} points.", pause=True, seat=SEAT, missing=NUMBER, count=NUMBER,
)  # fmt: skip
GAVE: Final = Phrase(
    "gift", "{seat} gives the king {goods}, for {count} point.", "{seat} gives the king {goods}, for {count} points.",
    seat=SEAT, gift=GIFTS, count=NUMBER, goods=PRICE,
)  # fmt: skip
GAVE_NO_MORE: Final = Phrase("done", "{seat} gives nothing more.", seat=SEAT)
PLEDGED: Final = Phrase("pledged", "{seat} pledges to the will card in slot {slot}.", seat=SEAT, slot=SLOTS)
REVEALED: Final = Phrase(
    "revealed", "The king makes a wish known: slot {slot} holds “{card}”.", pause=True, slot=SLOTS, card=CARDS
)
TALLIED: Final = Phrase(
    "tallied", "The king reads his will. Card {slot} is “{card}”.", pause=True, slot=SLOTS, card=CARDS
)
REWARDED: Final = Phrase(
    "rewarded", "{seat} is rewarded with {count} point.", "{seat} is rewarded with {count} points.",
    seat=SEAT, count=NUMBER,
)  # fmt: skip
WRATH: Final = Phrase(
    "wrath", "{seat} falls short of its demand, and loses {count} point.",
    "{seat} falls short of its demand, and loses {count} points.", seat=SEAT, count=NUMBER,
)  # fmt: skip
HOLDINGS: Final = Phrase(
    "holdings", "{seat} scores {count} point for settlements and buildings.",
    "{seat} scores {count} points for settlements and buildings.", seat=SEAT, count=NUMBER,
)  # fmt: skip
TIE_BROKEN: Final = Phrase("tie", "The scores are tied, so goods decide, and then mood.")

FINAL_TALLY: Final = Ending("tally", "The king has read his will, so the game ends.")
