"""The King's Will, by Hans-Peter Stoll. Its kinds of thing, for house rules, and the fast path's names."""

from pathlib import Path

from houserule.engine import Game, Metric, Number, read_rules
from houserule.games.kings_will import art, contents, description, drawing, view
from houserule.games.kings_will.bot.heuristic import KingsWillHeuristic
from houserule.games.kings_will.names import ACTIONS, ASSETS, BUILDINGS, CARDS, LANDSCAPES, SETTLEMENTS, TILES
from houserule.games.kings_will.rules.game import KingsWillRules
from houserule.games.kings_will.rules.goods import (
    COINS,
    DEVELOPMENT,
    EDUCATION,
    FOOD,
    FREE,
    LEATHER,
    MOOD,
    STONE,
    WOOD,
    count_in,
    goods,
    reduced,
)
from houserule.games.kings_will.rules.points import KingsWillModule
from houserule.games.kings_will.rules.prices import goods_text, price_view, read_price
from houserule.games.kings_will.rules.state import HAMLET, NONE, ROUND_COUNT, SPACE_COUNT, KingsWillState
from houserule.games.kings_will.vocabulary import VOCABULARY
from houserule.games.kings_will.vocabulary.kinds import (
    Action,
    Asset,
    Building,
    Card,
    Gift,
    Good,
    Land,
    Landscape,
    Price,
    Resource,
    Settlement,
    Slot,
    Space,
    Tile,
)
from houserule.games.kings_will.vocabulary.new_building import NewBuilding

__all__ = [
    "ACTIONS",
    "ASSETS",
    "BUILDINGS",
    "CARDS",
    "COINS",
    "DEVELOPMENT",
    "EDUCATION",
    "FOOD",
    "FREE",
    "GAME",
    "HAMLET",
    "LANDSCAPES",
    "LEATHER",
    "MOOD",
    "NONE",
    "ROUND_COUNT",
    "SETTLEMENTS",
    "SPACE_COUNT",
    "STONE",
    "TILES",
    "WOOD",
    "Action",
    "Asset",
    "Building",
    "Card",
    "Gift",
    "Good",
    "KingsWillModule",
    "KingsWillRules",
    "KingsWillState",
    "Land",
    "Landscape",
    "NewBuilding",
    "Price",
    "Resource",
    "Settlement",
    "Slot",
    "Space",
    "Tile",
    "count_in",
    "goods",
    "goods_text",
    "price_view",
    "read_price",
    "reduced",
]

_FOLDER = Path(__file__).parent

GAME = Game(
    id="kings-will",
    title="The King's Will",
    summary="Build up your duchy over four visits of King Otto, and find out what he will reward before your rivals do.",
    credit="Designed by Hans-Peter Stoll; published by ADC Blackfire.",
    trust="The base game is a reconstruction. We did not have its rulebook: the frame comes from the publisher's page and from reviews, and nearly all the numbers are our own. The Magyar expansion follows its sheet. An owner of the box can correct the values with a data file.",
    players=(2, 3, 4),
    minutes=60,
    revision=2,
    folder=_FOLDER,
    make=KingsWillRules,
    vocabulary=VOCABULARY,
    heuristic=lambda rules: KingsWillHeuristic(rules.box, rules.actions[ACTIONS.index["scout"]]),
    metrics=(
        Metric("turns", "Turns played", "A game lasts {value} turns."),
        Metric("lands", "A player's lands at the end", "A player ends with {value} lands."),
        Metric("peasants", "A player's peasants at the end", "A player ends with {value} peasants."),
        Metric("settlement_points", "A player's points for settlements", "Settlements earn a player {value} points."),
        Metric("building_points", "A player's points for buildings", "Buildings earn a player {value} points."),
        Metric("gift_points", "A player's points for gifts", "Gifts earn a player {value} points."),
        Metric("points_lost_to_dues", "Points a player loses over dues", "Dues cost a player {value} points."),
        Metric("will_rewards", "A player's rewards from Will cards", "Will cards earn a player {value} points."),
        Metric(
            "points_lost_to_wrath",
            "Points a player loses to the king's wrath",
            "The king's wrath costs a player {value} points.",
        ),
    ),
    module_class=KingsWillModule,
    view=view.view,
    components=contents.contents,
    describe=description.describe,
    draw=drawing.draw,
    defs=art.DEFS,
    rules=read_rules(_FOLDER / "texts" / "rules.toml"),
    settings=(
        Number(
            "turn-limit",
            "Turns in a round",
            "The king travels after this many turns at the latest. Fewer make a shorter game.",
            12,
            2,
            30,
        ),
        Number(
            "starting-coins",
            "Starting coins",
            "What the first two seats start with. The others get one more.",
            4,
            0,
            14,
        ),
        Number("crown-points", "Crown points", "Points for picking the tile on the rightmost space.", 1, 0, 10),
        Number("dues-penalty", "Unpaid dues", "Points lost for each good that is missing from the dues.", 2, 0, 10),
        Number("wrath", "The king's wrath", "Points lost for each will card whose basic demand you miss.", 2, 0, 10),
    ),
    how_to_play=(
        "On your turn, pick an open tile from the row and take two of its actions. Everyone else may then take one, and the tile slides to the locked end.",
        "Peasants gather wood, leather, stone and food from your lands, and taxes bring coins. Spend them on settlements and buildings, which help you on the way and score at the end. Each duchy shows those points beside its score so far.",
        "Three tracks help you: mood allows more gifts, education makes settlements and buildings cheaper, and development raises what you gather.",
        "When the king reaches the crown, or the round's turns run out, he visits. Have his dues ready, give him gifts for points, and pledge to one will card.",
        "After four visits the eight will cards are read. Those that you pledged to reward you, and each whose basic demand you miss costs you points. Scout them early! The highest score wins.",
    ),
)
