"""Rattus in its rulebook's words."""

from houserule.engine import N_, Argument, Moment, MoveMoment, Player, Vocabulary, kinds_in
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.units import Card, Figure, Token
from houserule.games.rattus.vocabulary import actions, facts, kinds
from houserule.games.rattus.vocabulary.kinds import ClassCard, FigureKind, TokenKind
from houserule.games.rattus.vocabulary.new_card import NewCard

VOCABULARY = Vocabulary(
    functions=(facts, actions),
    points=RattusModule,
    kinds=kinds_in(kinds),
    arguments={
        "card": Argument(ClassCard, ClassCard.noun),
        "token": Argument(TokenKind, TokenKind.noun),
        "figure": Argument(FigureKind, FigureKind.noun),
        "former_player": Argument(Player, N_("its former holder")),
        "kills": Argument(int, N_("the number of rivals' cubes that it took")),
    },
    moments=(
        Moment("setup", "the game is set up"),
        MoveMoment("settle-in", "a player puts down starting cubes", verb="start", steps=["start"], slots="region"),
        Moment("round", "a round begins"),
        # The step `turn` also sets off all later turns, so nothing could come after it.
        Moment("turn", "a player takes a turn", "player", runs="regular-turn"),
        MoveMoment("take-card", "a player takes a card", verb="card", steps=["act"], slots="card"),
        Moment("card-taken", "a card changes hands", "player card former_player"),
        MoveMoment("place", "a player places cubes", verb="place", steps=["act"], slots="region"),
        MoveMoment("move-plague", "a player moves the plague", verb="plague", steps=["act"], slots="region"),
        Moment("spread", "the rats spread", "player", skippable=True, region=facts.plague),
        MoveMoment("spread-rat", "a player sends a new rat", verb="spread", steps=["send-rat"], slots="region"),
        Moment("ravage", "the plague region is ravaged", "player", skippable=True, region=facts.plague),
        Moment("rat-turned", "a rat that was turned over is discarded", "player region kills"),
        Moment("final-turn", "a player acts in the final round", "player", skippable=True),
        Moment("last-ravage", "all regions are ravaged at the end", skippable=True),
        Moment("final-scoring", "the cubes are counted"),
    ),
    periods={"round": "round", "turn": "actions"},
    changeable={
        "may_take_card": (0, 1),
        "cubes_to_place": (0, 20),
        "plague_may_enter": (0, 1),
        "plague_steps": (1, 12),
        "ravages_in_final_round": (0, 1),
        "rats_to_spread": (0, 9),
        "rat_may_enter": (0, 1),
        "outbreak_limit": (0, 99),
        "cubes_lost": (0, 20),
        "end_bonus": (-99, 999),
    },
    layers={
        "under-cubes": "on the map, below the cubes",
        "board": "on the map, above all pieces",
        "emblem": "the picture of one of the module's cards, tokens or figures; it is given its id",
        "motion": "SMIL animation for a piece; it is given a name such as p1-5, rat gallia 0, figure 0 gallia or plague",
    },
    components=(NewCard, Card, Token, Figure),
)
