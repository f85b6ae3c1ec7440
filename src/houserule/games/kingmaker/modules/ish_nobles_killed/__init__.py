"""Dice decide who dies (I-24 to I-30)."""

from houserule.engine import Manifest, Metric, Rule
from houserule.games.kingmaker.modules._addendum import SOURCE
from houserule.games.kingmaker.modules.ish_nobles_killed import drawing
from houserule.games.kingmaker.modules.ish_nobles_killed.advice import AdvisedDice

MODULE = Manifest(
    id="ish-nobles-killed",
    game="kingmaker",
    title="Nobles Killed table",
    summary="Every noble and heir in a fight, a Raid or a Revolt rolls two dice for his life.",
    source=SOURCE,
    make=AdvisedDice,
    metrics=(
        Metric("deaths_by_dice", "Deaths by the dice", "The dice kill {value} times a game."),
        Metric(
            "rolls_in_the_larger_force",
            "Rolls in the larger force",
            "Someone in the larger force rolls {value} times a game.",
        ),
        Metric(
            "rolls_in_the_smaller_force",
            "Rolls in the smaller force",
            "Someone in the smaller force rolls {value} times a game.",
        ),
        Metric(
            "rolls_of_an_ambush_target",
            "Rolls for the target of an ambush",
            "The target of an ambush rolls {value} times a game.",
        ),
        Metric(
            "rolls_of_others_ambushed",
            "Rolls for others in an ambush",
            "Others in an ambush roll {value} times a game.",
        ),
        Metric(
            "rolls_of_responders",
            "Rolls for nobles called away by an event",
            "Nobles called away by an event roll {value} times a game.",
        ),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule(
            "I-24",
            "sheet",
            "In a battle or a siege everyone rolls two dice, and the names on the card are ignored. A noble or heir of the larger force dies on a 2.",
        ),
        Rule("I-25", "sheet", "A noble or heir of the smaller force dies on a 2, 3 or 12."),
        Rule("I-26", "sheet", "An ambush is aimed at one noble or heir, who dies on a 2, 3 or 4."),
        Rule("I-27", "sheet", "Everyone else in the ambushed force dies on a 2 or 12."),
        Rule("I-28", "sheet", "A noble or heir who answers a Raid or a Revolt dies on a 2."),
        Rule("I-29", "sheet", "The plague kills every noble and heir in its town or city, with no roll."),
        Rule(
            "I-30",
            "reconstructed",
            "Equal forces both count as the larger, and a garrison counts towards size. Free heirs inside roll as defenders. Ambushers take aim before the card and never roll. In bad weather nobody rolls. A substitute rolls in place of the noble who was called.",
        ),
    ),
    how_to_play=(
        "Everyone in a fight rolls two dice. The larger side dies on a 2, the smaller on a 2, 3 or 12. Even answering a Raid kills on a 2.",
    ),
    art={"fighter": drawing.roll_beside},
    describe=drawing.rolls_in_words,
)
