"""Draws the Ballista, and words what is shown."""

from houserule.engine import Components, Pen, View
from houserule.games.goths.art import emblem, inked
from houserule.games.goths.contents import reach_table
from houserule.games.goths.modules.ballista.rules import Ballista

_BALLISTA = inked(
    '<path d="M-11 18-3 0h5l8 18H5L0 7l-6 11z" fill="#8d5c2c"/><g transform="rotate(-18)">'
    '<path d="M1-17-13-2 1 13" fill="none" stroke-width="1"/><rect x="-18" y="-4.5" width="28" height="5" rx="2" fill="#b98445"/>'
    '<path d="M0-18C13-11 13 7 0 14 7 5 7-9 0-18z" fill="#d19d58"/><path d="M-13-2h27" stroke-width="2"/>'
    '<path d="M13-6l7 4-7 4z" fill="#dfe6ea"/></g>'
)
PICTURE = emblem(_BALLISTA)


def portrait(view: View, pen: Pen, name: str) -> str:
    return _BALLISTA if name == "ballista" else ""


def contents(pen: Pen) -> list[Components]:
    engine = next(module.ballista for module in pen.setup.rules.modules if isinstance(module, Ballista))
    return [reach_table(pen, {engine.label: engine.reach}, "sheet", pen.say(engine.help))]
