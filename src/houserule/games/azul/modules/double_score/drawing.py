"""The markers, in the supply and before their holders."""

from functools import cache

from houserule.engine import N_, Panel, Pen, View, svg
from houserule.games.azul.art import panel_ground, tile

_HELD = N_("{seat} has used the {colour} double score marker.")
_IN_SUPPLY = N_("The {colour} double score marker is in the supply.")


@cache
def _disc(colour: str) -> str:
    return (
        svg.el("circle", r=19, fill="#f3d27a", stroke="#8a6a1c", stroke_width=2)
        + tile(colour, -12, -15, 24)
        + svg.el("rect", x=-12, y=5, width=24, height=15, rx=7, fill="#2b2620")
        + svg.text(0, 17, "×2", 13, "middle", fill="#fff", font_weight="bold")
    )


PICTURE = svg.el("rect", width=48, height=48, rx=8, fill="#1d4a66") + svg.at(24, 24, _disc("blue"))


def _marker(colour: str, holder: int | None, pen: Pen) -> str:
    return svg.el("g", _disc(colour), data_tip=_status(colour, holder, pen))


def _status(colour: str, holder: int | None, pen: Pen) -> str:
    return pen.say(_IN_SUPPLY if holder is None else _HELD, colour=pen.say(colour), seat=pen.name(holder or 0))


def supply(view: View, pen: Pen) -> list[Panel]:
    title = pen.say("Double score markers")
    markers = [
        svg.at(178 + 44 * index, 27, _marker(colour, None, pen), data_id=f"double-{colour}")
        for index, (colour, holder) in enumerate(view["double-score"].items())
        if holder is None
    ]
    return [
        Panel(
            "double-score",
            title,
            384,
            54,
            panel_ground(384, 54) + svg.fitted(12, 32, title, 12.5, 142, fill="#3b3226") + "".join(markers),
        )
    ]


def used(view: View, pen: Pen, seat: int) -> str:
    colours = [colour for colour, holder in view["double-score"].items() if holder == seat]
    return "".join(
        [
            svg.at(0, 0, svg.el("g", _marker(colour, seat, pen), transform="scale(.9)"), data_id=f"double-{colour}")
            for colour in colours
        ]
    )


def describe(view: View, pen: Pen) -> list[str]:
    return [_status(colour, holder, pen) for colour, holder in view["double-score"].items()]
