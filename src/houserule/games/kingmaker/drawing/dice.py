"""Dice, for modules that roll them."""

from collections.abc import Callable
from functools import cache

from houserule.engine import Pen, View, svg
from houserule.games.kingmaker.art import FADED, INK
from houserule.games.kingmaker.wording import label

_PAIRS = ((-5, -5), (5, -5), (-5, 0))  # each with its opposite pip


@cache
def die(face: int) -> str:
    pips = [(x * side, y * side) for x, y in _PAIRS[: face // 2] for side in (1, -1)] + [(0, 0)] * (face % 2)
    cube = svg.el("rect", x=-9.5, y=-9.5, width=19, height=19, rx=4, fill="#fff", stroke=INK)
    return cube + "".join(svg.el("circle", cx=x, cy=y, r=1.9, fill=INK) for x, y in pips)


def roll_beside(module: str, fatal_totals: Callable[[int, int], list[int]]) -> Callable[[View, Pen, str], str]:
    """Art for the `fighter` layer: a piece's risk of death before a fight, and its dice after.

    The module's view maps pieces to their two dice. `fatal_totals` takes the troops of a piece's side and of the other.
    """

    def draw(view: View, pen: Pen, piece: str) -> str:
        combat, faces = view["combat"], view[module].get(piece, [])
        dice = [svg.at(10 + 22 * index, 0, die(face)) for index, face in enumerate(faces)]
        thrown = " + ".join(map(str, faces))
        if combat["kind"] == "ambush":
            return svg.el("g", *dice, data_tip=thrown) if faces else ""
        own, other = ("attack", "defence") if piece in combat["attackers"] else ("defence", "attack")
        totals = fatal_totals(combat[own], combat[other])
        rule = pen.say("Rolls that kill: {totals}.", totals=pen.join([str(total) for total in totals]))
        if faces:
            return svg.el("g", *dice, data_tip=f"{thrown}. {rule}")
        return _risk(totals, rule, pen) if combat["outcome"] == "declared" else ""

    return draw


def rolls_in_words(module: str) -> Callable[[View, Pen], list[str]]:
    return lambda view, pen: [
        pen.say("{piece} rolled {first} and {second}.", piece=label(piece, pen), first=first, second=second)
        for piece, (first, second) in view[module].items()
    ]


def _risk(totals: list[int], rule: str, pen: Pen) -> str:
    percent = round(100 * sum(6 - abs(total - 7) for total in totals) / 36)
    tip = f"{pen.say('Risk of death: {percent}%.', percent=percent)} {rule}"
    return svg.text(42, 4, f"† {percent}%", 12, "end", fill=FADED, data_tip=tip)
