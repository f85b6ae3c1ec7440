"""Goths Save the Queen in its rulebook's words."""

from houserule.engine import Argument, Moment, MoveMoment, Vocabulary, kinds_in
from houserule.games.goths.components import MOST_UNITS
from houserule.games.goths.rules.points import GothsModule
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.vocabulary import actions, facts, kinds
from houserule.games.goths.vocabulary.kinds import Character, Clan
from houserule.games.goths.vocabulary.new_order import NewOrder

_UNITS, _FLAG = (0, MOST_UNITS), (0, 1)


def _own_clan(state: GothsState) -> int:
    return state.rules.seating.clan_of(state.seat)


VOCABULARY = Vocabulary(
    functions=(facts, actions),
    points=GothsModule,
    kinds=kinds_in(kinds),
    arguments={
        "attacker": Argument(Clan, "the attacker"),
        "target": Argument(Clan, "the target"),
        "victim": Argument(Clan, "the victim"),
        "executor": Argument(Clan, "the executor"),
        "decoy": Argument(Character, "the decoy"),
        **dict.fromkeys(("allowed", "succeeds", "saves"), Argument(bool, "the answer so far")),
    },
    moments=(
        Moment("setup", "the game is set up"),
        Moment("open-turn", "a turn begins"),
        Moment("pass-initiative", "the initiative passes on", skippable=True),
        Moment("command", "the kings lay their cards"),
        MoveMoment("lay-card", "a king lays a card", verb="play", steps=["command"], slots="character decoy"),
        Moment("order", "the warchiefs lay their orders"),
        MoveMoment("give-order", "a warchief lays an order", verb="play", steps=["order"], slots="order"),
        Moment("reveal", "the cards are revealed"),
        Moment("order-matches", "an order succeeds", "player clan order"),
        Moment("order-fails", "an order fails", "player clan order"),
        Moment("resolve", "the turn's orders are carried out"),
        Moment("carry-out", "an army carries out an order", "player clan order", skippable=True),
        Moment("hit", "an attack hits an army", "player attacker order", skippable=True, clan=_own_clan),
        Moment("march", "an army moves", "player clan place", skippable=True),
        Moment("enter-objective", "an army finds out what its objective is", "player clan objective"),
        MoveMoment("scout", "a warchief scouts", verb="scout", steps=["choose-scouting"], slots="objective"),
        Moment("rout", "an army is put out of the game", "player clan"),
        Moment("end-turn", "a turn ends"),
    ),
    periods={"round": "open-turn", "turn": "open-turn"},
    changeable={
        **dict.fromkeys(("casualties", "losses", "recruits", "trap_casualties"), _UNITS),
        **dict.fromkeys(("order_succeeds", "may_target", "may_build", "may_advance", "saves_queen"), _FLAG),
    },
    layers={
        "icon": "(name): the picture of an order or an engine, around the origin in a square of 40",
        "barricade": "(): a barricade in place of the usual one, around the middle of its card",
        "card": "(clan, place): around the top right corner of a terrain card; the clan is None for an objective",
        "chief": "(clan): around a free spot beside a warchief's name",
        "field": "(): over the whole field, whose geometry `drawing.layout` gives",
    },
    components=(NewOrder,),
)
