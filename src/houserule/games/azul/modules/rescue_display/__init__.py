"""The Master Chocolatier's rescue display, as one that stands all game."""

from pathlib import Path

from houserule.engine import read_rules
from houserule.games.azul.modules._displays import BOX, SOURCE, drawing
from houserule.games.azul.modules.rescue_display.rules import RescueDisplay

_LOOK = drawing.one_display("rescue-display", "rescue")

MODULE = RescueDisplay.manifest(
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    title="Rescue display",
    summary="Whoever takes from one display keeps it for the round, and it catches the next piece that falls to their floor.",
    order=50,
    bundles=("five-displays",),
    how_to_play=("Take from the lifebuoy, and your next falling tile or start marker costs nothing.",),
    source=SOURCE,
    box=BOX,
    art={"display": _LOOK.draw, "board": drawing.kept_display("rescue-display")},
    describe=_LOOK.describe,
    picture=drawing.picture("rescue"),
)
