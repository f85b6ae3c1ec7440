"""The Carrier Pigeon of Oh My Goth!"""

from functools import partial
from pathlib import Path

from houserule.engine import Manifest, Panel, Pen, View, read_rules
from houserule.games.goths.art import emblem, inked
from houserule.games.goths.contents import new_order
from houserule.games.goths.drawing.pieces import note
from houserule.games.goths.modules.carrier_pigeon.rules import CarrierPigeon
from houserule.games.goths.rules.words import CHARACTERS
from houserule.games.goths.wording import label, order_label

_PIGEON = inked(
    '<path d="M-19 2-8 0C-2-3 3-4 6-9c3-5 10-3 10 2l4 2-4 2C15 8 4 13-7 9l-10 1z" fill="#b9c4d2"/>'
    '<path d="M3 1C2-9-5-16-15-18-14-8-10 2 3 1z" fill="#eef2f6"/><path d="M7-3q4 3 8 2" fill="none" stroke="#3a9a86" stroke-width="2.4"/>'
    '<path d="M12-7h.1" stroke-width="2.2"/><rect x="-3" y="9" width="15" height="10" rx="1" fill="#fff6dc"/>'
    '<path d="M-3 9l7.5 6L12 9" fill="none"/><circle cx="4.5" cy="15" r="1.8" fill="#c8372d" stroke="none"/>'
)


def _icon(view: View, pen: Pen, name: str) -> str:
    return _PIGEON if name == "pigeon" else ""


def _describe(view: View, pen: Pen) -> list[str]:
    heard = view.get("carrier-pigeon")
    if heard is None:
        return []
    plan = label(CHARACTERS, heard["plan"], pen) if heard["plan"] in CHARACTERS.ids else order_label(heard["plan"], pen)
    return [pen.say("{seat} plans to play {plan}.", seat=pen.name(heard["partner"]), plan=plan)]


def _letter(view: View, pen: Pen) -> list[Panel]:
    return [note("carrier-pigeon", _PIGEON, pen.say("By carrier pigeon"), text) for text in _describe(view, pen)]


MODULE = Manifest(
    id="carrier-pigeon",
    game="goths",
    title="The Carrier Pigeon",
    summary="A card for one warchief of each camp that opens a private chat: warchief to warchief, and king to king.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=CarrierPigeon,
    order=20,
    players=(6, 7, 8),
    bundles=("oh-my-goth",),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=(
        "The Carrier Pigeon needs the Recruiter. At the end of that turn your camp's warchiefs get a private chat for a minute, and so do its kings if it has two. Sharing a plan also shows your partner the objectives that you know.",
    ),
    picture=emblem(_PIGEON),
    components=partial(new_order, "pigeon"),
    art={"icon": _icon},
    panels=_letter,
    describe=_describe,
)
