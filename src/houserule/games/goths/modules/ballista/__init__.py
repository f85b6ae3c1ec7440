"""The Ballista of Oh My Goth!"""

from pathlib import Path

from houserule.engine import Components, Manifest, Metric, Pen, View, read_rules
from houserule.games.goths.art import emblem, inked
from houserule.games.goths.contents import reach_table
from houserule.games.goths.modules.ballista.rules import Ballista

_BALLISTA = inked(
    '<path d="M-11 18-3 0h5l8 18H5L0 7l-6 11z" fill="#8d5c2c"/><g transform="rotate(-18)">'
    '<path d="M1-17-13-2 1 13" fill="none" stroke-width="1"/><rect x="-18" y="-4.5" width="28" height="5" rx="2" fill="#b98445"/>'
    '<path d="M0-18C13-11 13 7 0 14 7 5 7-9 0-18z" fill="#d19d58"/><path d="M-13-2h27" stroke-width="2"/>'
    '<path d="M13-6l7 4-7 4z" fill="#dfe6ea"/></g>'
)


def _icon(view: View, pen: Pen, name: str) -> str:
    return _BALLISTA if name == "ballista" else ""


def _contents(pen: Pen) -> list[Components]:
    engine = next(module.ballista for module in pen.setup.rules.modules if isinstance(module, Ballista))
    return [reach_table(pen, {engine.label: engine.reach}, "sheet", pen.say(engine.help))]


MODULE = Manifest(
    id="ballista",
    game="goths",
    title="The Ballista",
    summary="It replaces one catapult in each camp, hits one unit anywhere, and stays loaded.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=Ballista,
    metrics=(Metric("shots", "Shots fired", "A Ballista fires {value} times a game."),),
    order=30,
    bundles=("oh-my-goth",),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "Load the Ballista once, and it can fire every turn at any army, even in a forest or a barricade. Sabotage the enemy's in good time.",
    ),
    picture=emblem(_BALLISTA),
    components=_contents,
    art={"icon": _icon},
)
