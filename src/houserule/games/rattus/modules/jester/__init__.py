"""The Jester, a promotional class card whose holder drops cubes onto the board."""

from pathlib import Path

from houserule.engine import Manifest, Metric, Number, read_rules
from houserule.games.rattus.art import card_picture, emblems
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules.jester import drawing
from houserule.games.rattus.modules.jester.advice import AdvisedJester

MODULE = Manifest(
    id="jester",
    game="rattus",
    title="The Jester",
    summary="A class card that drops two cubes onto the board. They stay where they stop, and may knock others about.",
    source="Rattus Bonus: Jester, White Goblin Games",
    make=AdvisedJester,
    metrics=(
        Metric("cubes_dropped", "Cubes dropped", "The Jester drops {value} cubes in a game."),
        Metric(
            "cubes_knocked", "Cubes knocked from their place", "A cube is knocked from its place {value} times a game."
        ),
        Metric("rats_flipped", "Rats flipped", "A rat is flipped {value} times a game."),
        Metric(
            "stayed_on_board_share",
            "Dropped cubes that stay on the board",
            "Of the dropped cubes, {value} stay on the board.",
        ),
    ),
    order=10,
    settings=(
        Number("jester.cubes", "Cubes to drop", "How many cubes the Jester drops.", 2, 1, 5),
        Number(
            "jester.scatter",
            "Scatter",
            "How far dropped cubes roll, as a percentage of our simulation. With less, the aim counts for more.",
            100,
            0,
            200,
        ),
    ),
    rules=read_rules(Path(__file__).parent / "rules.toml"),
    how_to_play=(
        "With the Jester, click its card, aim on the map and choose a height. The cubes bounce far, so aim at the middle of the land. Those that end in the sea or off the board go back to your supply.",
    ),
    describe=drawing.describe,
    components=card_components("jester", "sheet"),
    picture=card_picture("royalty", drawing.CAP),
    art={
        "emblem": emblems(jester=drawing.CAP),
        "under-cubes": drawing.under_cubes,
        "board": drawing.board,
        "motion": drawing.motion,
    },
)
