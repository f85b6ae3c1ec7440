"""The dice beside each fighter."""

from functools import cache

from houserule.engine import Pen, View, svg
from houserule.games.kingmaker.art import FADED, INK
from houserule.games.kingmaker.modules import _dice
from houserule.games.kingmaker.wording import label

_PAIRS = ((-5, -5), (5, -5), (-5, 0))  # each with its opposite pip


@cache
def die(face: int) -> str:
    pips = [(x * side, y * side) for x, y in _PAIRS[: face // 2] for side in (1, -1)] + [(0, 0)] * (face % 2)
    cube = svg.el("rect", x=-9.5, y=-9.5, width=19, height=19, rx=4, fill="#fff", stroke=INK)
    return cube + "".join(svg.el("circle", cx=x, cy=y, r=1.9, fill=INK) for x, y in pips)


def roll_beside(view: View, pen: Pen, piece: str) -> str:
    """A piece's risk of death before a fight, and its dice after."""
    combat, faces = view["combat"], view["ish-nobles-killed"].get(piece, [])
    dice = [svg.at(10 + 22 * index, 0, die(face)) for index, face in enumerate(faces)]
    thrown = " + ".join(map(str, faces))
    if combat["kind"] == "ambush":
        return svg.el("g", *dice, data_tip=thrown) if faces else ""
    own, other = ("attack", "defence") if piece in combat["attackers"] else ("defence", "attack")
    totals = _dice.FATAL_TOTALS[_dice.row_in_fight(combat[own], combat[other])]
    rule = pen.say("Rolls that kill: {totals}.", totals=pen.join([str(total) for total in totals]))
    if faces:
        return svg.el("g", *dice, data_tip=f"{thrown}. {rule}")
    return _risk(totals, rule, pen) if combat["outcome"] == "declared" else ""


def rolls_in_words(view: View, pen: Pen) -> list[str]:
    return [
        pen.say("{piece} rolled {first} and {second}.", piece=label(piece, pen), first=first, second=second)
        for piece, (first, second) in view["ish-nobles-killed"].items()
    ]


def _risk(totals: list[int], rule: str, pen: Pen) -> str:
    percent = round(100 * sum(6 - abs(total - 7) for total in totals) / 36)
    tip = f"{pen.say('Risk of death: {percent}%.', percent=percent)} {rule}"
    return svg.text(42, 4, f"† {percent}%", 12, "end", fill=FADED, data_tip=tip)
