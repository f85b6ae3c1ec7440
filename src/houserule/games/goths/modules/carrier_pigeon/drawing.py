"""Draws the Carrier Pigeon, and words what is shown."""

from houserule.engine import Panel, Pen, View
from houserule.games.goths import CHARACTERS
from houserule.games.goths.art import emblem, inked
from houserule.games.goths.drawing.pieces import note
from houserule.games.goths.wording import label, order_label

_PIGEON = inked(
    '<path d="M-19 2-8 0C-2-3 3-4 6-9c3-5 10-3 10 2l4 2-4 2C15 8 4 13-7 9l-10 1z" fill="#b9c4d2"/>'
    '<path d="M3 1C2-9-5-16-15-18-14-8-10 2 3 1z" fill="#eef2f6"/><path d="M7-3q4 3 8 2" fill="none" stroke="#3a9a86" stroke-width="2.4"/>'
    '<path d="M12-7h.1" stroke-width="2.2"/><rect x="-3" y="9" width="15" height="10" rx="1" fill="#fff6dc"/>'
    '<path d="M-3 9l7.5 6L12 9" fill="none"/><circle cx="4.5" cy="15" r="1.8" fill="#c8372d" stroke="none"/>'
)
PICTURE = emblem(_PIGEON)


def portrait(view: View, pen: Pen, name: str) -> str:
    return _PIGEON if name == "pigeon" else ""


def describe(view: View, pen: Pen) -> list[str]:
    heard = view.get("carrier-pigeon")
    if heard is None:
        return []
    plan = label(CHARACTERS, heard["plan"], pen) if heard["plan"] in CHARACTERS.ids else order_label(heard["plan"], pen)
    return [pen.say("{seat} plans to play {plan}.", seat=pen.name(heard["partner"]), plan=plan)]


def letter(view: View, pen: Pen) -> list[Panel]:
    return [note("carrier-pigeon", _PIGEON, pen.say("By carrier pigeon"), text) for text in describe(view, pen)]
