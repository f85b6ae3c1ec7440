"""The line of succession, and the news: this turn's Event, or its combat."""

from textwrap import wrap

from houserule.engine import N_, Panel, Pen, View, svg
from houserule.games.kingmaker import art, wording
from houserule.games.kingmaker.art import FADED, INK
from houserule.games.kingmaker.drawing.factions import WIDTH
from houserule.games.kingmaker.wording import label

_NEWS_HEIGHT = 124
_ROW = 26
_HOUSES = (("lancaster", N_("Lancaster")), ("york", N_("York")))


def succession(view: View, pen: Pen) -> Panel:
    parts = []
    for column, (house, name) in enumerate(_HOUSES):
        x = 12 + column * 184
        parts.append(art.heading(x, 25, pen.say(name)))
        heirs = [each for each, heir in view["heirs"].items() if heir["house"] == house]
        parts += [svg.at(x, 34 + 35 * row, _heir(view, pen, each)) for row, each in enumerate(heirs)]
        if house == "lancaster":
            parts.append(svg.at(x, 34 + 35 * len(heirs), _beaufort(view, pen)))
    return Panel("succession", pen.say("The line of succession"), WIDTH, 182, art.ground(WIDTH, 182) + "".join(parts))


def _fitted(x: float, y: float, text: str, size: float, room: int, **attributes: object) -> str:
    """A line that is squeezed if it would not fit."""
    if len(text) * size * 0.56 > room:
        attributes |= {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    return svg.text(x, y, text, size, "start", fill=INK, **attributes)


def _claimant(emblem: str, name: str, note: str, seat: int | None, **attributes: object) -> str:
    parts = [
        svg.el("rect", width=174, height=32, rx=6, fill="#ece0c0"),
        svg.at(14, 18, emblem),
        _fitted(29, 14, name, 11.5, 142, font_weight="bold"),
        svg.text(29 if seat is None else 45, 28, svg.shorten(note, 21), 11.5, fill="#57472f"),
        "" if seat is None else svg.at(35, 24, art.badge(seat, 6.5)),
    ]
    return svg.el("g", *parts, **attributes)


def _heir(view: View, pen: Pen, name: str) -> str:
    heir = view["heirs"][name]
    emblem, title, tip = art.rose(heir["house"], heir["crowned"]), label(name, pen), wording.heir_tip(name, heir, pen)
    if heir["at"] is None:
        return _claimant(
            svg.text(0, 5, "†", 20, "middle", fill=INK), title, pen.say("dead"), None, data_tip=tip, opacity=0.55
        )
    note = label(heir["escort"], pen) if heir["escort"] else wording.whereabouts(heir["at"], pen)
    return _claimant(emblem, title, note, heir["seat"], data_tip=tip, data_pick=art.heir_picks(name))


def _beaufort(view: View, pen: Pen) -> str:
    tip = pen.say(
        "Beaufort can be crowned once the three Lancastrians are dead. While he is on the board, no Yorkist wins."
    )
    noble = view["nobles"].get("beaufort", {"seat": None, "crowned": False})
    note = pen.say("not on the board") if noble["seat"] is None else wording.whereabouts(noble["at"], pen)
    emblem = svg.el("g", art.shield("beaufort", noble["seat"], True, noble["crowned"]), transform="scale(.8)")
    return _claimant(emblem, label("beaufort", pen), note, noble["seat"], data_tip=tip)


def news(view: View, pen: Pen) -> Panel:
    body, height = _combat(view, pen) if view["combat"] else (_event(view, pen), _NEWS_HEIGHT)
    edge = "#b8352b" if view["combat"] else art.EDGE
    return Panel("news", pen.say("This turn"), WIDTH, height, art.ground(WIDTH, height, edge) + body, "mine")


def _event(view: View, pen: Pen) -> str:
    if view["parliament"]:
        title = pen.say("Parliament at {place}", place=wording.place_name(view["parliament"]))
        lines = [pen.say("The summoner draws one Chancery card for each noble in its square.")]
    elif view["event"]:
        title, lines = label(view["event"], pen), wording.event_effects(wording.event_named(view["event"], pen), pen)
    else:
        title, lines = pen.say("Your aim"), [pen.say("Hold the last living heir, and crown him.")]
    lines = wrap(lines[0], 48) if len(lines) == 1 else lines
    return art.heading(14, 27, title) + "".join(
        _fitted(14, 51 + 19 * row, line, 13, WIDTH - 28) for row, line in enumerate(lines[:4])
    )


def _combat(view: View, pen: Pen) -> tuple[str, int]:
    combat = view["combat"]
    share = (WIDTH - 28) * combat["attack"] / max(combat["attack"] + combat["defence"], 1)
    defender = next((view["nobles"][name]["seat"] for name in combat["defenders"] if name in view["nobles"]), None)
    parts = [
        art.heading(14, 27, wording.combat_title(combat, pen)),
        svg.el("rect", x=14, y=36, width=WIDTH - 28, height=22, rx=4, fill=art.colour(defender)),
        svg.el("rect", x=14, y=36, width=share, height=22, rx=4, fill=art.colour(view["actor"]), stroke="#fff"),
        svg.text(21, 52.5, combat["attack"], 15, fill="#fff", font_weight="bold"),
        svg.text(WIDTH - 21, 52.5, combat["defence"], 15, "end", fill="#fff", font_weight="bold"),
        svg.text(
            WIDTH / 2,
            77,
            wording.combat_result(combat, pen),
            13 if combat["card"] else 12,
            "middle",
            fill=INK,
            font_weight="bold",
        ),
    ]
    if combat["card"] and combat["outcome"] != "weather" and combat["kind"] == "battle":
        odds = wording.event_named(combat["card"], pen)["combat"].replace("-", " : ")
        parts.append(
            svg.text(
                WIDTH - 14,
                27,
                odds,
                15,
                "end",
                fill=FADED,
                font_weight="bold",
                data_tip=pen.say("The odds on the card"),
            )
        )
    for column, side in enumerate((combat["attackers"], combat["defenders"])):
        parts += [
            svg.at(14 + 182 * column, 100 + _ROW * row, _fighter(view, pen, name)) for row, name in enumerate(side)
        ]
    rows = max(len(combat["attackers"]), len(combat["defenders"]))
    return "".join(parts), max(_NEWS_HEIGHT, 96 + _ROW * rows)


def _fighter(view: View, pen: Pen, name: str) -> str:
    noble, heir = view["nobles"].get(name), view["heirs"].get(name)
    if noble:
        emblem = art.shield(name, noble["seat"], noble["titled"])
    elif heir and heir["at"]:
        emblem = art.rose(heir["house"], heir["crowned"])
    else:
        emblem = svg.text(0, 7, "†", 22, "middle", fill=INK)
    caption = svg.text(24, 4, name.title() if heir else svg.shorten(label(name, pen), 15), 12.5, fill=INK)
    return (
        svg.el("g", emblem, transform="translate(10 0) scale(.8)")
        + caption
        + svg.at(128, 0, pen.layer("fighter", view, name))
    )
