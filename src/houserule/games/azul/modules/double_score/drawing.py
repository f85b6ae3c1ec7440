"""The markers, in the supply and before their holders."""

from functools import cache, lru_cache

from houserule.engine import N_, Panel, Pen, View, svg
from houserule.games.azul.art import panel_ground, tile
from houserule.games.azul.drawing.parts import voice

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


def _marker(colour: str, holder: str | None, lang: str) -> str:
    return svg.el("g", _disc(colour), data_tip=_status(colour, holder, lang))


@lru_cache(maxsize=1024)
def _status(colour: str, holder: str | None, lang: str) -> str:
    pen = voice(lang)
    return pen.say(_IN_SUPPLY if holder is None else _HELD, colour=pen.say(colour), seat=holder)


def supply(view: View, pen: Pen) -> list[Panel]:
    return [_supply(pen.lang, *view["double-score"].items())]


@lru_cache(maxsize=1024)
def _supply(lang: str, *holders: tuple[str, int | None]) -> Panel:
    title = voice(lang).say("Double score markers")
    markers = [
        svg.at(178 + 44 * index, 27, _marker(colour, None, lang), data_id=f"double-{colour}")
        for index, (colour, holder) in enumerate(holders)
        if holder is None
    ]
    body = panel_ground(384, 54) + svg.fitted(12, 32, title, 12.5, 142, fill="#3b3226") + "".join(markers)
    return Panel("double-score", title, 384, 54, body)


def used(view: View, pen: Pen, seat: int) -> str:
    held = view["double-score"].items()
    return "".join([_used(colour, pen.name(seat), pen.lang) for colour, holder in held if holder == seat])


@lru_cache(maxsize=1024)
def _used(colour: str, holder: str, lang: str) -> str:
    return svg.at(0, 0, svg.el("g", _marker(colour, holder, lang), transform="scale(.9)"), data_id=f"double-{colour}")


def describe(view: View, pen: Pen) -> list[str]:
    holders = view["double-score"].items()
    return [_status(colour, None if seat is None else pen.name(seat), pen.lang) for colour, seat in holders]
