"""The line of succession: each heir, where he is and who holds him, and who is nearest to the crown."""

from houserule.engine import N_, Panel, Pen, View, svg
from houserule.games.kingmaker import art, wording
from houserule.games.kingmaker.art import FADED, INK, PLATE, WIDTH
from houserule.games.kingmaker.drawing import picks
from houserule.games.kingmaker.wording import label

_HEIGHT = 212
_HOUSES = (("lancaster", N_("Heirs of Lancaster")), ("york", N_("Heirs of York")))


def succession(view: View, pen: Pen) -> Panel:
    parts = [art.ground(WIDTH, _HEIGHT)]
    for column, (house, name) in enumerate(_HOUSES):
        x = 10 + column * 182
        parts.append(art.heading(x + 2, 24, pen.say(name), 174))
        heirs = [each for each, heir in view["heirs"].items() if heir["house"] == house]
        parts += [svg.at(x, 33 + 35 * row, _heir(view, pen, each)) for row, each in enumerate(heirs)]
        if house == "lancaster":
            parts.append(svg.at(x, 33 + 35 * len(heirs), _beaufort(view, pen)))
    lines = svg.wrapped(wording.standing(view, pen), 12.5, WIDTH - 24)
    if len(lines) > 2:
        lines[1:] = [" ".join(lines[1:])]
    parts += [svg.fitted(12, 186 + 16 * row, line, 12.5, WIDTH - 24, fill=INK) for row, line in enumerate(lines)]
    return Panel("succession", pen.say("The line of succession"), WIDTH, _HEIGHT, "".join(parts))


def _claimant(emblem: str, name: str, note: str, seat: int | None, absent: bool = False, **attributes: object) -> str:
    left = 29 if seat is None else 47
    parts = [
        svg.el("rect", width=178, height=32, rx=6, fill="none" if absent else PLATE, class_="kingmaker-plate"),
        svg.at(14, 18, emblem),
        svg.fitted(29, 13, name, 12, 145, fill=FADED if absent else INK, font_weight=None if absent else "bold"),
        svg.fitted(left, 28, note, 12, 174 - left, fill=FADED),
        "" if seat is None else svg.seat_badge(36, 24, seat, 7.7),
    ]
    return svg.el("g", *parts, **attributes)


def _heir(view: View, pen: Pen, name: str) -> str:
    heir = view["heirs"][name]
    title, tip = label(name, pen), wording.heir_tip(name, heir, pen)
    if heir["at"] is None:
        return _claimant(art.GRAVE, title, pen.say("dead"), None, absent=True, data_tip=tip)
    emblem, note = art.rose(heir["house"], heir["crowned"]), wording.whereabouts(heir["at"], pen)
    return _claimant(emblem, title, note, heir["seat"], data_tip=tip, data_pick=picks.heir(name))


def _beaufort(view: View, pen: Pen) -> str:
    tip = pen.say(
        "Beaufort can be crowned once the three Lancastrians are dead. While he is on the board, no Yorkist wins."
    )
    noble = view["nobles"].get("beaufort", {"seat": None, "crowned": False})
    absent = noble["seat"] is None
    note = pen.say("not on the board") if absent else wording.whereabouts(noble["at"], pen)
    emblem = svg.el("g", art.shield("beaufort", noble["seat"], True, noble["crowned"]), transform="scale(.86)")
    return _claimant(emblem, label("beaufort", pen), note, noble["seat"], absent, data_tip=tip)
