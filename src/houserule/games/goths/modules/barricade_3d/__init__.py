"""The 3D Barricade of Oh My Goth!"""

from pathlib import Path

from houserule.engine import Manifest, Pen, View, read_rules, svg
from houserule.games.goths.art import emblem, inked
from houserule.games.goths.modules.barricade_3d.rules import Barricade3D

# A ring of stakes, seen from the front: those at the sides stand further back.
_RING = inked(
    "".join(
        svg.el("path", d=f"M{side * x - 3.2:g} {foot}v-12l3.2-6 3.2 6v12z", fill=fill)
        for x, foot, fill in ((23, 14, "#a8713a"), (21, 21, "#d19d58"), (16, 25, "#b98445"), (9.6, 28, "#d19d58"), (3.2, 29, "#c58f4d"))
        for side in (-1, 1)
    )
    + '<path d="M-25 13C-20 29 20 29 25 13" fill="none" stroke="#5b3a1d" stroke-width="2.2"/>'
)  # fmt: skip


def _barricade(view: View, pen: Pen) -> str:
    return _RING


MODULE = Manifest(
    id="3d-barricade",
    game="goths",
    title="The 3D Barricade",
    summary="A barricade that can also stand on an objective, and is taken down when its army leaves.",
    source="Oh My Goth! rules sheet, Sit Down!, 2016",
    make=Barricade3D,
    order=40,  # before the tokens, which may forbid what it allows
    bundles=("oh-my-goth",),
    rules=read_rules(Path(__file__).with_name("rules.toml")),
    how_to_play=("You may barricade your army on an objective too. The barricade is gone as soon as the army moves.",),
    picture=emblem(svg.at(0, -10, svg.scaled(0, 0, 0.8, _RING))),
    art={"barricade": _barricade},
)
