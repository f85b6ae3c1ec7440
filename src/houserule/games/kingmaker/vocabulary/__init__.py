"""Kingmaker in its rulebook's words."""

from houserule.engine import Argument, Moment, MoveMoment, Player, Vocabulary, kinds_in
from houserule.games.kingmaker.rules.points import KingmakerModule
from houserule.games.kingmaker.vocabulary import actions, actions_under_way, facts, facts_under_way, kinds
from houserule.games.kingmaker.vocabulary.kinds import CardKind, Piece, Spoil

_PHASES = ["movement", "combats", "parliament", "coronation", "end-turn"]
_FREE = [*_PHASES, "call-window", "combat-window", "commit", "floor-window"]  # where free actions are taken

VOCABULARY = Vocabulary(
    functions=(facts, facts_under_way, actions, actions_under_way),
    points=KingmakerModule,
    kinds=kinds_in(kinds),
    arguments={
        "other": Argument(Player, "the other player"),
        "giver": Argument(Player, "the giver"),
        "taker": Argument(Player, "the taker"),
        "king": Argument(Piece, "the King"),
        "item": Argument(Spoil, "the spoil"),
        "kind": Argument(CardKind, CardKind.noun),
        "blockading": Argument(int, "the capacity of the blockaders"),
        "blockaded": Argument(int, "the capacity of the ships blockaded"),
        **dict.fromkeys(("allowed", "holds", "follows", "usable"), Argument(bool, "the answer so far")),
    },
    moments=(
        Moment("setup", "the game is set up"),
        Moment("find-noble", "a player's dealt cards are checked for a noble", "player"),
        Moment("muster", "a player brings in the dealt cards", "player"),
        Moment("begin-round", "a round begins"),
        Moment("turn", "a player takes a turn", "player"),
        Moment("event", "a player draws an Event", "player", skippable=True),
        Moment("plague", "the plague breaks out", skippable=True),
        Moment(
            "infection",
            "the plague kills a noble or an heir",
            "piece",
            skippable=True,
            player=lambda state: state.owner(state.arg),
        ),
        Moment("storms", "storms drive the fleets to port", skippable=True),
        Moment("embassy", "the King meets an embassy", skippable=True),
        Moment("call", "a noble obeys a Raid or a Revolt", "player noble", skippable=True),
        Moment("driven-ashore", "an Event lands a player's nobles at a port", "player place"),
        Moment("movement", "a player moves", "player", skippable=True),
        MoveMoment("move", "a player picks a noble to march", verb="move", steps=["movement"], slots="noble"),
        MoveMoment("sail", "a player picks a ship to sail", verb="sail", steps=["movement"], slots="piece"),
        Moment("combats", "a player may attack", "player", skippable=True),
        MoveMoment("attack", "a player picks a noble to attack", verb="attack", steps=["combats"], slots="noble"),
        MoveMoment("battle", "a player gives battle", verb="battle", steps=["declare"], slots="other"),
        MoveMoment("siege", "a player lays a siege", verb="siege", steps=["declare"], slots="place"),
        MoveMoment("ambush", "a player lays an ambush", verb="ambush", steps=["declare"], slots="other"),
        MoveMoment("withdraw", "a player withdraws an attack", verb="withdraw", steps=["commit"]),
        MoveMoment("stop-fighting", "a player is done attacking", verb="done", steps=["combats"]),
        Moment("combat", "a combat is fought", "player"),
        Moment("aftermath", "a combat's outcome takes effect", "player"),
        Moment("judge", "a player judges a captive", "player noble"),
        Moment("burial", "a dead noble's card leaves the table", "player noble"),
        MoveMoment(
            "execute", "a player executes a captive or an heir", verb="execute", steps=[*_FREE, "judge"], slots="piece"
        ),
        Moment("parliament", "a player may summon Parliament", "player", skippable=True),
        Moment("sitting", "a Parliament sits", "player"),
        Moment("award", "the summoner awards the cards from Chancery", "player", skippable=True),
        Moment("coronation", "a player may crown a King", "player", skippable=True),
        MoveMoment("crown", "a player crowns a King", verb="crown", steps=["coronation"], slots="piece"),
        Moment("crown-draw", "a player draws the turn's Crown card", "player", skippable=True),
        MoveMoment("offer", "a player begins an offer", verb="offer", steps=_FREE, slots="other"),
        MoveMoment("ally", "a player offers an alliance", verb="ally", steps=_FREE, slots="other"),
        MoveMoment("break", "a player ends an alliance", verb="break", steps=_FREE, slots="other"),
        Moment("count-votes", "the votes decide the game"),
    ),
    periods={"round": "begin-round", "turn": "turn"},
    changeable={
        "votes": (0, 999),
        "may_ambush": (0, 1),
        "may_trade": (0, 1),
        "may_lend": (0, 1),
        "may_abandon": (0, 1),
        "peace_follows": (0, 1),
        "usable_at_once": (0, 1),
        "blockade_holds": (0, 1),
    },
    layers={
        "map": "above the land and below the counters",
        "fighter": "piece: beside a noble or an heir in the report of a combat",
    },
)
