"""Draws the Goth Goth, and words what is shown."""

from houserule.engine import Pen, View
from houserule.games.goths.art import emblem, inked
from houserule.games.goths.drawing import layout
from houserule.games.goths.drawing.pieces import arrow, icon, latest

_PORTRAIT = inked(
    '<path d="M-13 18C-18 0-14-18 0-18S18 0 13 18z" fill="#211d2b"/><ellipse cy="1" rx="9" ry="12" fill="#f3f0f6"/>'
    '<path d="M-11-4C-9-17 10-18 11-5 5-9 3-9 0 4-2-3-6-4-11 6z" fill="#211d2b"/>'
    '<path d="M-8-12q-3 5-3 11" fill="none" stroke="#a865d9" stroke-width="2"/>'
    '<ellipse cx="4.5" cy="0" rx="2.6" ry="2" fill="#211d2b"/><path d="M4.5 2v3M-3 9q3-2 6 0" fill="none" stroke-width="1.8"/>'
    '<path d="M-8 15h16v4H-8z" fill="#4b4458"/><path d="M-5 17h.1M0 17h.1M5 17h.1" stroke="#fff" stroke-width="2"/>'
)
PICTURE = emblem(_PORTRAIT)


def portrait(view: View, pen: Pen, name: str) -> str:
    return _PORTRAIT if name == "gothgoth" else ""


def theft(view: View, pen: Pen) -> str:
    """The stolen order flies from its owner's card to the thief's."""
    theft = latest(view, "stolen")
    if theft is None:
        return ""
    (x1, y1), (x2, y2) = (layout.order(layout.clan_at(view, theft[who])) for who in ("target", "seat"))
    return arrow((x1, y1 - 20), (x2, y2 - 20), icon(theft["order"], view, pen))
