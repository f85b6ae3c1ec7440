"""The Magyar expansion (M-1 to M-21)."""

from pathlib import Path

from houserule.engine import Choice, Flag, Manifest, Metric, Moment, MoveMoment, Number, Vocabulary, read_rules
from houserule.games.kings_will import Land, Landscape
from houserule.games.kings_will.modules.magyars import drawing, vocabulary, wording
from houserule.games.kings_will.modules.magyars.advice import AdvisedMagyars

MODULE = Manifest(
    id="magyars",
    game="kings-will",
    title="The Magyars",
    summary="Before each of the king's visits, the Magyars raid one kind of land. The traitor Liudolf shields whoever paid him last.",
    source="Magyar expansion sheet, Brettspiel-Adventskalender 2017",
    make=AdvisedMagyars,
    metrics=(
        Metric("raids_suffered", "Raids that a player suffers", "A player is raided {value} times a game."),
        Metric(
            "times_liudolf_changed_hands", "Times Liudolf changes hands", "Liudolf changes hands {value} times a game."
        ),
        Metric(
            "last_holder_won",
            "Wins of Liudolf's last holder",
            "Whoever holds Liudolf at the end wins {value} of the time.",
        ),
        Metric(
            "last_holder_exposed_rate",
            "Games in which Liudolf's last holder is exposed",
            "Liudolf's last holder is exposed {value} of the time.",
        ),
    ),
    settings=(
        Choice(
            "magyars.destroy",
            "What destruction takes",
            "The sheet's two languages differ on what this raid takes in place of a building.",
            "hamlet",
            {"hamlet": "A hamlet, as in German", "peasant": "A peasant, as in English"},
        ),
        Flag(
            "magyars.needs-payment",
            "Liudolf must be paid",
            "Switched off, he joins whoever picks from his space, and the coin only buys the look. The sheet allows both readings.",
            True,
        ),
        Number("magyars.price", "Liudolf's price", "The coins that he asks for.", 1, 0, 10),
        Number(
            "magyars.penalty",
            "Penalty for treason",
            "Points that his holder loses if the last raid tile shows him.",
            2,
            0,
            20,
        ),
    ),
    rules=read_rules(Path(__file__).parent / "rules.toml"),
    how_to_play=(
        "Each visit of the king opens with a raid on one kind of land. You may lose goods, a peasant, a hamlet or a building there, just before the dues are paid.",
        "Pick the tile next to the crown and you may pay Liudolf a coin. You see where the next two raids will strike, and are safe until a rival takes him from you. Holding him at the end may cost 2 points.",
    ),
    vocabulary=Vocabulary(
        functions=(vocabulary,),
        kinds=(Land, Landscape, vocabulary.Raid),
        moments=(
            Moment("raid", "the Magyars raid", skippable=True),
            Moment("suffer", "the raid strikes a player", "player", skippable=True),
            MoveMoment("pay-liudolf", "a player pays Liudolf", verb="liudolf pay", steps=["liudolf"]),
        ),
    ),
    art={
        "space": drawing.above_space,
        "stage": drawing.over_stage,
        "duchy": drawing.beside_name,
        "land": drawing.over_land,
    },
    panels=drawing.panels,
    describe=wording.describe,
    components=wording.contents,
    picture=drawing.PICTURE,
)
