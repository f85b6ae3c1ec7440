"""The Goth Goth of Oh My Goth!"""

from functools import partial
from pathlib import Path

from houserule.engine import Manifest, Metric, Pen, View, read_rules
from houserule.games.goths.art import emblem, inked
from houserule.games.goths.contents import new_order
from houserule.games.goths.drawing import layout
from houserule.games.goths.drawing.pieces import arrow, icon, latest
from houserule.games.goths.modules.goth_goth.rule_revision_1 import GothGoth1
from houserule.games.goths.modules.goth_goth.rules import GothGoth

_PORTRAIT = inked(
    '<path d="M-13 18C-18 0-14-18 0-18S18 0 13 18z" fill="#211d2b"/><ellipse cy="1" rx="9" ry="12" fill="#f3f0f6"/>'
    '<path d="M-11-4C-9-17 10-18 11-5 5-9 3-9 0 4-2-3-6-4-11 6z" fill="#211d2b"/>'
    '<path d="M-8-12q-3 5-3 11" fill="none" stroke="#a865d9" stroke-width="2"/>'
    '<ellipse cx="4.5" cy="0" rx="2.6" ry="2" fill="#211d2b"/><path d="M4.5 2v3M-3 9q3-2 6 0" fill="none" stroke-width="1.8"/>'
    '<path d="M-8 15h16v4H-8z" fill="#4b4458"/><path d="M-5 17h.1M0 17h.1M5 17h.1" stroke="#fff" stroke-width="2"/>'
)


def _icon(view: View, pen: Pen, name: str) -> str:
    return _PORTRAIT if name == "gothgoth" else ""


def _theft(view: View, pen: Pen) -> str:
    """The stolen order flies from its owner's card to the thief's."""
    theft = latest(view, "stolen")
    if theft is None:
        return ""
    (x1, y1), (x2, y2) = (layout.order(layout.clan_at(view, theft[who])) for who in ("target", "seat"))
    return arrow((x1, y1 - 20), (x2, y2 - 20), icon(theft["order"], view, pen))


MODULE = Manifest(
    id="goth-goth",
    game="goths",
    title="The Goth Goth",
    summary="A spy for one warchief of each camp: he steals the enemy's successful order.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=lambda rules: (GothGoth1 if rules.setup.revision("goth-goth") == 1 else GothGoth)(rules),
    revision=2,
    metrics=(Metric("thefts", "Thefts", "An order is stolen {value} times a game."),),
    order=10,  # the cards are given out in the sheet's order
    bundles=("oh-my-goth",),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "The Goth Goth needs the Barbarian. If the enemy's order succeeds too, you carry it out and they do not. You must do so even when it marches you into the trap.",
    ),
    picture=emblem(_PORTRAIT),
    components=partial(new_order, "gothgoth"),
    art={"icon": _icon, "field": _theft},
)
