"""Azul's expansions and variants: one folder each."""

from houserule.engine import Bundle, Rule
from houserule.games.azul.modules._displays.drawing import picture

BUNDLES = (
    Bundle(
        id="special-factories",
        game="azul",
        title="Special Factories",
        summary="The 2018 promo: a walled display, a splitting display, and markers that double one tile's points.",
        source="Special Factories promo sheet, Plan B Games, 2018",
        picture=picture("walled"),
        rules=(
            Rule(
                "P-1",
                "sheet",
                "A special display stands in for an ordinary one, so the number of displays stays the same. It gets its tiles like any other.",
            ),
            Rule(
                "P-2",
                "reconstructed",
                "Chance decides at setup where in the ring each special display stands, the walled one first. They stay there all game.",
            ),
        ),
    ),
    Bundle(
        id="five-displays",
        game="azul",
        title="Five special displays",
        summary="One display of each kind, all game. With two players, no ordinary display is left.",
        picture=picture("rescue"),
        ready=True,
    ),
)
