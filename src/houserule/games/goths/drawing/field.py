"""The shared field: lanes, armies and objectives, with what has just happened there."""

from functools import cache

from houserule.engine import Panel, Pen, View, svg
from houserule.games.goths.art import CAMP_COLOURS, GOLD, INK, PAPER, caption, sized, stock_icon
from houserule.games.goths.drawing import layout
from houserule.games.goths.drawing.clans import clan_cards, name_plate
from houserule.games.goths.drawing.layout import CARD_HEIGHT, CARD_WIDTH, GOAL_HEIGHT, OBJECTIVE_SIZE, WIDTH
from houserule.games.goths.drawing.pieces import arrow, box, icon, latest, medal
from houserule.games.goths.rules.words import CAMPS, FIRST_OBJECTIVE, OBJECTIVES, PLACES, PLAINS2
from houserule.games.goths.wording import army_line, find_help, label, objective_line

_FORMATIONS = {1: [(0, 0)], 2: [(-10, -3), (9, 3)], 3: [(0, -11), (-12, 5), (11, 6)]}
_RANKS = [(-14, -10), (0, -11), (14, -10), (-14, 8), (0, 9), (14, 8)]
_LOSSES = ("hit", "trapped", "ambushed")
_UNKNOWN = svg.text(0, 9, "?", 26, "middle", fill=GOLD, font_weight="bold")


def field(view: View, pen: Pen) -> Panel:
    clans = range(len(view["clans"]))
    height = layout.height(view)
    goal = _goal(view, pen) if len(clans) == 2 else ""  # four armies leave a phone no room for it
    whole = height + GOAL_HEIGHT * bool(goal)
    parts = [_ground(height, whole), _roads(view), _heading(view, pen), goal]
    parts += [_objective(view, pen, number) for number in range(len(OBJECTIVES))]
    for clan in clans:
        parts += [name_plate(view, pen, clan), _lane(view, pen, clan), clan_cards(view, pen, clan)]
    parts += [_army(view, pen, clan) for clan in clans if view["clans"][clan]["units"]]
    parts += [_marks(view, pen, clan, place) for clan in clans for place in PLACES.ids[:FIRST_OBJECTIVE]]
    parts += [_marks(view, pen, None, place) for place in OBJECTIVES.ids]
    parts += [_news(view, pen), pen.layer("field", view)]
    return Panel("field", pen.say("The battlefield"), WIDTH, whole, "".join(parts), "main")


@cache
def _ground(height: int, whole: int) -> str:
    return svg.el("rect", width=WIDTH, height=whole, rx=12, fill="#27402b") + svg.el(
        "rect", x=WIDTH / 2 - 31, y=22, width=62, height=height - 22, rx=8, fill="#1c3020"
    )


def _roads(view: View) -> str:
    starts = [layout.terrain(view, clan, "plains2") for clan, facts in enumerate(view["clans"]) if facts["units"]]
    ends = [layout.terrain(view, 0, place) for place in OBJECTIVES.ids]
    path = "".join(f"M{x1:g} {y1:g}L{x2:g} {y2:g}" for x1, y1 in starts for x2, y2 in ends)
    return svg.el("path", d=path, stroke="#c9b27c", stroke_width=2, stroke_dasharray="2 3", opacity=0.5)


def _heading(view: View, pen: Pen) -> str:
    turn = pen.say("Turn {turn}", turn=view["turn"]) if view["turn"] else pen.say("Setup")
    tip = pen.say("Turn {turn} of {limit}.", turn=view["turn"], limit=view["turn_limit"])
    parts = [svg.text(WIDTH / 2, 17, turn, 13, "middle", fill=PAPER, data_tip=tip if view["turn"] else None)]
    for camp, (x, anchor) in enumerate(((10, "start"), (WIDTH - 10, "end"))):
        won = view["clans"][camp]["chief"] in view["winners"]
        name = f"★ {pen.label(CAMPS, camp)} ★" if won else pen.label(CAMPS, camp)
        parts.append(svg.text(x, 18, name, 14, anchor, fill=GOLD if won else PAPER, font_weight="bold"))
    return "".join(parts)


def _goal(view: View, pen: Pen) -> str:
    text = pen.say("To win, reach the hidden queen or destroy every enemy unit.")
    return caption(WIDTH / 2, layout.height(view) + 11, text, 11.5, WIDTH - 16, fill=PAPER)


@cache
def _terrain(place: str) -> str:
    if place == "forest":
        spots = ((-14, -13, 23, "#2c6a3a"), (13, -14, 23, "#357a43"), (0, -3, 27, "#3f8c4b"), (-14, 12, 24, "#357a43"), (14, 13, 23, "#2c6a3a"))  # fmt: skip
        trees = [sized(stock_icon("tree"), x, y, size, color=colour) for x, y, size, colour in spots]
        return box(CARD_WIDTH, CARD_HEIGHT, "#5c9150", "#16281a") + "".join(trees)
    hill = "M-25.5-8q14-12 28-3t23-3" if place == "plains1" else "M-25.5-13q12 6 25-1t26 5"
    return (
        box(CARD_WIDTH, CARD_HEIGHT, "#cfe6e8", "#16281a")
        + svg.el("path", d=f"{hill}V20q0 5.5-5.5 5.5h-40q-5.5 0-5.5-5.5z", fill="#aecb6b")
        + svg.el("path", d="M-17 6l2 4 2-4M10 0l2 4 2-4M2 15l2 4 2-4M-14 18l2 3 2-3", fill="none", stroke="#6f9440")
    )


def _barricade(view: View, pen: Pen) -> str:
    usual = "".join(sized(stock_icon("barricade"), x, 16, 24) for x in (-12, 12))
    return svg.at(0, -4, own) if (own := pen.layer("barricade", view)) else usual


def _lane(view: View, pen: Pen, number: int) -> str:
    clan = view["clans"][number]
    cards = []
    for place in PLACES.ids[:FIRST_OBJECTIVE]:
        name = label(PLACES, place, pen)
        if place in clan["barricades"]:
            tip = pen.say("In the lane of {seat}: {place}, with a barricade.", seat=pen.name(clan["chief"]), place=name)
        else:
            tip = pen.say("In the lane of {seat}: {place}.", seat=pen.name(clan["chief"]), place=name)
        is_left = place in clan["barricades"] and not (place == clan["place"] and clan["units"])
        body = _terrain(place) + (_barricade(view, pen) if is_left else "")
        pick = f"army{number + 1} {place}"
        cards.append(svg.at(*layout.terrain(view, number, place), body, data_pick=pick, data_tip=tip))
    signs = [svg.at(*layout.terrain(view, number, place), _signpost(clan["camp"])) for place in PLACES.ids[:PLAINS2]]
    return svg.el("g", *cards, *signs, opacity=None if clan["units"] else 0.45)


@cache
def _signpost(camp: int) -> str:
    """On a card's edge, pointing the way that the army marches."""
    return svg.el(
        "path", d="M23-7l9 7-9 7z", transform="scale(-1 1)" if camp else None,
        fill=PAPER, stroke=INK, stroke_linejoin="round", pointer_events="none",
    )  # fmt: skip


def _objective(view: View, pen: Pen, number: int) -> str:
    objective, place = view["objectives"][number], OBJECTIVES.ids[number]
    occupied = any(clan["place"] == place and clan["units"] for clan in view["clans"])
    if objective["face_up"]:
        fill = GOLD if objective["find"] == "queen" else PAPER
        picture = sized(stock_icon(objective["find"]), 0, -10 if occupied else 0, 26 if occupied else 38)
        body = box(OBJECTIVE_SIZE, OBJECTIVE_SIZE, fill) + picture
    else:
        body = _objective_back() + (
            medal(stock_icon(objective["find"]), 0, -1, 16, GOLD) if objective["find"] else _UNKNOWN
        )
        for clan in objective["scouts"]:
            x, y = (17 if clan % 2 else -17), 17 - 14 * (clan // 2)
            body += medal(stock_icon("scout"), x, y, 7.5, CAMP_COLOURS[clan % 2])
    body += svg.text(-21, -13, number + 1, 12, fill=INK if objective["face_up"] else PAPER, font_weight="bold")
    tip = f"{objective_line(view, number, pen)} {find_help(objective['find'], pen)}"
    return svg.at(*layout.terrain(view, 0, place), body, data_pick=place, data_tip=tip)


@cache
def _objective_back() -> str:
    return box(OBJECTIVE_SIZE, OBJECTIVE_SIZE, "#5a2d5e", "#d9b45a", 1.5) + svg.el(
        "path", d="M0-21 21 0 0 21-21 0z", fill="#6f3a74"
    )


@cache
def _warriors(units: int, clan: int) -> str:
    colour, size = CAMP_COLOURS[clan % 2], {1: 40, 2: 34, 3: 30}.get(units, 24)
    figures = "".join(sized(stock_icon("warrior"), x, y, size) for x, y in _FORMATIONS.get(units, _RANKS[:units]))
    body = svg.el("g", figures, color=colour, transform="scale(-1 1)" if clan % 2 else None)
    return svg.el("ellipse", cy=4, rx=24, ry=22, fill="#fff", opacity=0.3) + body


def _army(view: View, pen: Pen, number: int) -> str:
    clan = view["clans"][number]
    x, y, scale = layout.army(view, number)
    body = _warriors(clan["units"], number)
    if clan["place"] in clan["barricades"]:
        body += _barricade(view, pen)
    # Under the army lies a card that a move may also name.
    word = f"army{number + 1}"
    pick = f"{word}|{clan['place']}" if clan["place"] in OBJECTIVES.ids else f"{word} {clan['place']}|{word}"
    banner = _banner(svg.shorten(pen.name(clan["chief"]), 9), clan["camp"], scale) if len(view["clans"]) > 2 else ""
    return svg.at(
        x, y, sized(body, 0, 0, 40 * scale), banner, data_id=word, data_pick=pick, data_tip=army_line(view, number, pen)
    )


def _banner(name: str, camp: int, scale: float) -> str:
    """Over an army, where a camp has two."""
    width = CARD_WIDTH - 2 if scale > 0.6 else 30
    flag = box(width, 13, CAMP_COLOURS[camp], "#fff")
    words = caption(0, 4, name if scale > 0.6 else svg.shorten(name, 4), 11, width - 3, fill="#fff")
    return svg.at(0, -24 * scale, flag, words)


def _marks(view: View, pen: Pen, clan: int | None, place: str) -> str:
    marks = pen.layer("card", view, clan, place)
    x, y = layout.terrain(view, clan or 0, place)
    return marks and svg.at(x + 15, y - 15, marks)


def _news(view: View, pen: Pen) -> str:
    """The attack that is under way, and the units lost and gained since the last move."""
    parts = []
    if attack := latest(view, "attacks", "sabotaged"):
        attacker, target = layout.clan_at(view, attack["seat"]), layout.clan_at(view, attack["target"])
        end = layout.army(view, target)[:2] if "order" in attack else layout.engine(target)
        start = layout.engine(attacker) if attack.get("order") == "fire" else layout.army(view, attacker)[:2]
        parts.append(arrow(start, (end[0], end[1] - 14), icon(attack.get("order", "sabotage"), view, pen)))
    changes = dict.fromkeys(range(len(view["clans"])), 0)
    for event in view["recent"]:
        if event["event"] in _LOSSES:
            changes[layout.clan_at(view, event["target"])] -= event["count"]
        elif event["event"] == "recruited":
            changes[layout.clan_at(view, event["seat"])] += event["count"]
    return "".join(parts + [_change(view, clan, units) for clan, units in changes.items() if units])


def _change(view: View, clan: int, units: int) -> str:
    x, y, _ = layout.army(view, clan)
    burst = "M0-15 4-9 11-11 9-4 15 0 9 4 11 11 4 9 0 15-4 9-11 11-9 4-15 0-9-4-11-11-4-9z"
    shape = svg.el("path", d=burst, fill="#1c7a43" if units > 0 else "#c0271d", stroke="#fff", stroke_width=1.3)
    number = caption(0, 4, f"{units:+}".replace("-", "−"), 12, 20, fill="#fff", font_weight="bold")
    return svg.at(x + 14, y + 14, svg.el("g", shape, number, class_="pops"), pointer_events="none")
