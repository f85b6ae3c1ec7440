"""The King's Will in its rulebook's words."""

from houserule.engine import Argument, Moment, MoveMoment, Player, Vocabulary, kinds_in
from houserule.games.kings_will.rules.points import KingsWillModule
from houserule.games.kings_will.vocabulary import actions, facts, kinds
from houserule.games.kings_will.vocabulary.kinds import Land
from houserule.games.kings_will.vocabulary.new_building import NewBuilding


def _action(verb: str, label: str, slots: str = "") -> MoveMoment:
    """What amends `act` also holds for an action after a bribe."""
    return MoveMoment(verb, label, verb=verb, steps=["act"], slots=slots)


VOCABULARY = Vocabulary(
    functions=(facts, actions),
    points=KingsWillModule,
    kinds=kinds_in(kinds),
    arguments={
        "position": Argument(Land, "the land"),
        "rival": Argument(Player, "the rival"),
        "most": Argument(int, "the limit"),
        "pledged": Argument(bool, "the player has pledged to it"),
        **dict.fromkeys(("works", "ends"), Argument(bool, "the answer so far")),
    },
    moments=(
        Moment("setup", "the game is set up"),
        Moment("turns", "the turns of a round are played"),
        Moment("turn", "a player takes a turn", "player"),
        MoveMoment("pick-tile", "a player picks a tile", verb="pick", steps=["pick"], slots="tile"),
        Moment("act", "a player uses the picked tile", "player", skippable=True),
        _action("gather", "a player gathers", "resource"),
        _action("scout", "a player scouts", "slot"),
        _action("tax", "a player raises taxes"),
        _action("found", "a player founds a settlement", "settlement land"),
        _action("build", "a player builds", "building land"),
        _action("educate", "a player educates"),
        _action("develop", "a player develops"),
        _action("move", "a player moves a peasant", "land new_land"),
        _action("trade", "a player trades", "good new_good"),
        _action("expand", "a player buys a land", "landscape"),
        _action("recruit", "a player recruits", "land"),
        _action("incite", "a player incites a rival", "rival"),
        Moment("journey", "the king makes his journey"),
        Moment("earn", "a player takes income", "player", skippable=True),
        Moment("pay-dues", "a player pays the dues", "player", skippable=True),
        Moment("gifts", "the gifts are made", skippable=True),
        MoveMoment("give", "a player makes a gift", verb="gift", steps=["gift"], slots="gift"),
        MoveMoment("make-pledge", "a player pledges", verb="pledge", steps=["pledge"], slots="slot"),
        Moment("reveal", "the king makes a wish known", skippable=True),
        Moment("read-will", "the will cards are scored"),
        Moment("final-scoring", "settlements and buildings are scored at the end"),
    ),
    periods={"round": "open-round", "turn": "turn"},
    changeable={
        **dict.fromkeys(("space_points", "coin_cost", "gather_yield", "tax_coins", "income", "gift_points"), (0, 30)),
        **dict.fromkeys(("card_points", "end_bonus"), (-99, 999)),
        **dict.fromkeys(("land_works", "game_ends"), (0, 1)),
        "actions_allowed": (0, 5),
        "gifts_allowed": (0, 9),
        "limit": (1, 30),
    },
    layers={
        "space": "(space): around the point above a space of the row, which counts from 1",
        "stage": "(): over the panel of the row",
        "duchy": "(seat): around a free spot beside the name",
        "land": "(seat, position, width): over a land, which counts from 1, and its building",
    },
    components=(NewBuilding,),
)
