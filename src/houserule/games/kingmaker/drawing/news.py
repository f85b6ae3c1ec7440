"""The panel that says what is going on: the phase of the turn, its Event or combat, and what to aim for."""

from houserule.engine import N_, Panel, Pen, View, svg
from houserule.games.kingmaker import art, wording
from houserule.games.kingmaker.art import FADED, GOLD, INK, PLATE, WIDTH
from houserule.games.kingmaker.counsel import counsel
from houserule.games.kingmaker.drawing import combat
from houserule.games.kingmaker.wording import label

_LEAST_HEIGHT, _HEIGHT_STEP = 136, 34  # it grows in steps, so that the page shifts less
_LINE, _ROOM, _TOP = 17, WIDTH - 28, 34
_PHASES = (
    (N_("Event"), ("event", "answer", "call-window", "commission", "parting", "retinue", "followers", "harbour")),
    (N_("Movement"), ("movement", "march", "voyage")),
    (N_("Combat"), ("combats", "declare", "combat-window", "commit", "select", "combat-card", "place-spoil", "judge")),
    (N_("Parliament"), ("parliament", "writs", "attend", "draw-chancery", "award")),
    (N_("Coronation"), ("coronation",)),
    (N_("Card"), ("crown-draw", "end-turn", "forsake")),
)


def news(view: View, pen: Pen) -> Panel:
    fighting = combat.is_on_show(view) and not view["offer"]
    body, height = combat.report(view, pen) if fighting else _paragraphs(_topics(view, pen))
    top = _TOP if view["actor"] is not None and not view["over"] else 10
    height = max(_LEAST_HEIGHT, _HEIGHT_STEP * -(-(top + height + 4) // _HEIGHT_STEP))
    ground = art.ground(WIDTH, height, "#b8352b" if fighting else art.EDGE)
    phases = _phases(view, pen) if top == _TOP else ""
    ground = svg.el("g", ground, data_focus="") if fighting else ground
    return Panel("news", pen.say("This turn"), WIDTH, height, ground + phases + svg.at(0, top, body), "mine")


def _phases(view: View, pen: Pen) -> str:
    names = [pen.say(name) for name, _ in _PHASES]
    widths = [svg.text_width(name, 11.5) + 8 for name in names]
    stretch = (WIDTH - 42) / sum(widths)
    parts, x = [svg.seat_badge(20, 19, view["actor"], 9)], 33.0
    for name, natural, (_, steps) in zip(names, widths, _PHASES, strict=True):
        width, now = natural * stretch, ("parliament" if view["parliament"] else view["step"]) in steps
        plate = {"fill": GOLD, "stroke": INK} if now else {"fill": PLATE}
        parts.append(svg.el("rect", x=x, y=9, width=width - 2, height=20, rx=5, **plate))
        parts.append(svg.fitted(x + width / 2 - 1, 23, name, 11.5, width - 6, "middle", fill=INK if now else FADED))
        x += width
    tip = pen.say(
        "It is the turn of {seat}. A phase in which nothing can be done is skipped.", seat=pen.name(view["actor"])
    )
    return svg.el("g", *parts, data_tip=tip)


def _topics(view: View, pen: Pen) -> list[tuple[str, str]]:
    """Each with its heading."""
    if view["over"]:
        return [(pen.say("The war is over"), wording.verdict(view, pen))]
    if view["parliament"]:
        title = pen.say("Parliament at {place}", place=wording.place_name(view["parliament"]))
        return [(title, pen.say("The summoner draws one Chancery card for each noble in its square."))]
    aim = (pen.say("Your aim"), counsel(view, pen))
    return [(label(view["event"], pen), wording.event_text(view["event"], pen)), aim] if view["event"] else [aim]


def _paragraphs(topics: list[tuple[str, str]]) -> tuple[str, float]:
    parts, y = [], 0
    for title, text in topics:
        lines = svg.wrapped(text, 13, _ROOM)
        parts.append(art.heading(14, y + 16, title, _ROOM))
        parts += [svg.text(14, y + 34 + _LINE * row, line, 13, fill=INK) for row, line in enumerate(lines)]
        y += 26 + _LINE * len(lines)
    return "".join(parts), y
