"""The sliding row of action tiles, and below it the two actions that are on offer."""

from houserule.engine import N_, Panel, Pen, View, svg
from houserule.games.kings_will import wording
from houserule.games.kings_will.art import BAD, CARD, FAINT, GOLD, INK, ROYAL
from houserule.games.kings_will.drawing import journey
from houserule.games.kings_will.drawing.parts import (
    WIDTH,
    box,
    fitting_size,
    glow,
    ground,
    heading,
    icon,
    label,
    make_panel,
    paragraph,
    piece,
    price_block,
    priced,
    run,
    shield,
)
from houserule.games.kings_will.names import ACTIONS, TILES
from houserule.games.kings_will.rules.state import ROUND_COUNT, SPACE_COUNT

HEIGHT, TILES_END = 228, 153
_TOP, _TILE_HEIGHT, _BELOW = 49, 100, 155
_OFFER_WIDTH, _OFFER_HEIGHT = 180, 67
_LOCKED_SHARE = 0.52  # a locked tile's width, beside an open one's
_LIGHT = "#f6e9c8"
_TRAVELLING = N_("The king is on his journey: income, dues, gifts and pledges.")
_VISIT = {
    "gift": N_("The king has taken his dues. Now spare goods can become gifts, for points."),
    "pledge": N_("Before the king leaves, everyone pledges to one will card. You may also gamble on a face-down one."),
}


def panel(view: View, pen: Pen) -> Panel:
    title = pen.say("Round {round} of {rounds}", round=max(view["round"], 1), rounds=ROUND_COUNT)
    spaces = _spaces(int(wording.box_of(pen).locked))
    parts = [
        ground(HEIGHT, "#4a3222", "#2e1e13"),
        heading(title, _LIGHT, 150),
        _turns(view, pen),
        _markers(view, pen, spaces),
    ]
    for space, tile in enumerate(view["row"]):
        parts.append(_tile(view, pen, tile, *spaces[space], space < wording.box_of(pen).locked))
    below = _offer if view["picked"] else _gifts if view["step"] == "gift" else _approach
    parts.append(below(view, pen))
    return make_panel("stage", pen.say("The action row"), HEIGHT, [*parts, pen.layer("stage", view)], "main")


def _spaces(locked: int) -> list[tuple[float, float]]:
    """Each space's left edge and width."""
    unit = (WIDTH - 13) / (locked * _LOCKED_SHARE + SPACE_COUNT - locked)
    widths = [unit * _LOCKED_SHARE] * locked + [unit] * (SPACE_COUNT - locked)
    return [(round(8 + sum(widths[:space]), 1), round(width - 3, 1)) for space, width in enumerate(widths)]


def _turns(view: View, pen: Pen) -> str:
    limit, turn = int(wording.box_of(pen).turn_limit), wording.turn_number(view) if view["round"] else 0
    pitch = min(12, 150 / limit)
    pips = [
        svg.el("path", d="".join(f"M{-46 - pitch * (limit - at):.1f} 0h.1" for at in turns), stroke=colour, stroke_width=pitch * 0.7, stroke_linecap="round")
        for turns, colour in ((range(turn), GOLD), (range(turn, limit), "#7d634b"))
    ]  # fmt: skip
    tip = pen.say("Round {round}, turn {turn} of at most {limit}.", round=max(view["round"], 1), turn=turn, limit=limit)
    return piece(WIDTH - 12, 14, *pips, label(0, 4.5, f"{turn}/{limit}", 13, 44, _LIGHT, "end"), tip=tip)


def _markers(view: View, pen: Pen, spaces: list[tuple[float, float]]) -> str:
    rules = wording.box_of(pen)
    middles = [left + width / 2 for left, width in spaces]
    locked = pen.say("That tile is locked until it slides further right.")
    crown = pen.say(
        "The crown: picking the tile below it earns {points}.", points=wording.points_text(rules.crown_points, pen)
    )
    return "".join(
        [
            *(piece(middle, 39, icon("lock", 0, 0, 15), tip=locked) for middle in middles[: rules.locked]),
            piece(middles[-1], 35, icon("crown", -10, 0, 24), shield(14, 1, f"+{rules.crown_points}", 20), tip=crown),
            *(
                svg.at(middle, 35, art)
                for space, middle in enumerate(middles, 1)
                if (art := pen.layer("space", view, space))
            ),
        ]
    )


def _tile(view: View, pen: Pen, tile: str, left: float, width: float, locked: bool) -> str:
    name, middle = wording.title(TILES, tile, pen), width / 2
    if tile == "king":
        parts = [box(0, 0, width, _TILE_HEIGHT, ROYAL, "#a5535c"), icon("king", middle, 42, min(width - 2, 42))]
        parts.append(label(middle, 84, "»", 22, fill=GOLD, bold=True))
        return piece(left, _TOP, *parts, tip=_approach_text(view, pen), id="tile-king")
    duchy, actions = wording.viewed_duchy(view), wording.actions_of(tile, pen)
    parts = [box(0, 0, width, _TILE_HEIGHT, "#b5a488" if locked else CARD)]
    for side, action in enumerate(actions):
        face = _small_action(action, duchy, pen, width, locked)
        if not locked and wording.obstacle_text(action, view, pen):
            face = svg.el("g", face, opacity=0.45)
        if action in view["offered"] and tile != view["picked"]:
            tip = wording.action_tip(action, view, pen)
            parts.append(piece(0, 43 * side, box(1, 1, width - 2, 42), face, tip=tip, pick=action))
        else:
            parts.append(svg.at(0, 43 * side, face))
    if not locked:
        parts.append(label(middle, 96, name, 9, width - 4, FAINT))
    if tile == view["picked"]:
        parts.append(glow(width, _TILE_HEIGHT))
    pick = f"pick {tile}" if view["step"] == "pick" else None
    return piece(left, _TOP, *parts, tip=wording.tile_text(tile, view, pen), pick=pick, id=f"tile-{tile}")


def _small_action(action: str, duchy: View, pen: Pen, width: float, locked: bool) -> str:
    if locked:
        return icon(action, width / 2, 27, min(21, width - 3))
    name = pen.say(action.split()[1]) if action.startswith("gather") else wording.title(ACTIONS, action, pen)
    gain = duchy["yields"].get(action.split()[-1])
    caption = name[:1].upper() + name[1:]
    count = "" if not gain else label(width - 2, 12, f"+{gain}", 11, fill=FAINT, anchor="end", bold=True)
    return (
        icon(action, width / 2 - 4 * bool(gain), 17, 25)
        + count
        + label(width / 2, 39.5, caption, 10, width - 4, bold=True)
    )


def _offer(view: View, pen: Pen) -> str:
    duchy, cards = wording.viewed_duchy(view), []
    for side, action in enumerate(wording.actions_of(view["picked"], pen)):
        cost = priced(duchy["costs"].get(action, {}), duchy)
        if action == "tax" and duchy["tax"]["mood"]:
            cost += [str(duchy["tax"]["mood"]), ":mood"]
        items = (
            ["—"] if wording.is_maxed(action, duchy) else [*cost, *[":arrow"] * bool(cost), *_gains(action, duchy, pen)]
        )
        obstacle = wording.obstacle_text(action, view, pen)
        warning = obstacle or wording.overflow_text(action, duchy, pen)
        advice = warning or wording.advice_text(action, pen)
        parts = [
            box(0, 0, _OFFER_WIDTH, _OFFER_HEIGHT, "#e2d6bc" if obstacle else CARD),
            icon(action, 21, 20, 28),
            label(108, 15, wording.title(ACTIONS, action, pen), 13, 134, bold=True),
            run(108, 29, items, fitting_size(items, 16, 138)),
            paragraph(_OFFER_WIDTH / 2, 51, advice, 11, _OFFER_WIDTH - 8, 2, BAD if warning else INK),
        ]
        tip, pick = wording.action_tip(action, view, pen), action if action in view["offered"] else None
        cards.append(piece(8 + (_OFFER_WIDTH + 8) * side, _BELOW, *parts, tip=tip, pick=pick))
    return "".join(cards)


def _gains(action: str, duchy: View, pen: Pen) -> list[str]:
    """What an action brings, as items for `run`."""
    rules, word = wording.box_of(pen), action.split()[-1]
    if word in duchy["yields"]:
        return [f"+{duchy['yields'][word]}", f":{word}"]
    return {
        "scout": [":scout", ":crown"],
        "tax": [f"+{duchy['tax']['coins']}", ":coins"],
        "found": [":hamlet", ":castle", ":monastery", ":village"],
        "build": [":sets", ":coins", ":arrow", ":building"],
        "educate": ["+1", ":education", f"+{rules.education_mood}", ":mood"],
        "develop": ["+1", ":development"],
        "move": [":peasant", ":arrow", f"1–{rules.move_steps}", ":land"],
        "trade": [f"1–{rules.trade_max}", ":sets", "/", ":coins"],
        "expand": ["+1", ":land"],
        "recruit": ["+1", ":peasant"],
        "bribe": [":tax", ":build", "…"],
        "incite": ["−1", ":mood", ":arrow", "+1", ":mood"],
    }[action]


def _approach_text(view: View, pen: Pen) -> str:
    if view["travelling"]:
        return pen.say(_VISIT.get(view["step"], _TRAVELLING))
    spaces, turns = SPACE_COUNT - 1 - view["row"].index("king"), wording.box_of(pen).turn_limit - view["turns"]
    return " ".join(
        [
            pen.count("The king is {count} space from the crown. When he gets there, he visits and takes his dues.", "The king is {count} spaces from the crown. When he gets there, he visits and takes his dues.", spaces),
            pen.count("He waits {count} more turn at most.", "He waits {count} more turns at most.", turns),
        ]
    )  # fmt: skip


def _approach(view: View, pen: Pen) -> str:
    middle, is_due = _BELOW + _OFFER_HEIGHT / 2, view["towns"][0] and not view["travelling"]
    text = paragraph(62, middle, _approach_text(view, pen), 12, 238 if is_due else 306, 4, _LIGHT, "start")
    back = box(8, _BELOW, WIDTH - 16, _OFFER_HEIGHT, "#3a2618", "none")
    return back + icon("king", 35, middle, 38) + text + (_dues(view, pen, middle) if is_due else "")


def _gifts(view: View, pen: Pen) -> str:
    """The offers, right above the goods that pay for them."""
    text = paragraph(WIDTH / 2, _BELOW + 15, _approach_text(view, pen), 11.5, WIDTH - 24, 2, _LIGHT)
    return text + svg.at(32, _BELOW + 33, journey.gifts(view, pen, True))


def _dues(view: View, pen: Pen, y: float) -> str:
    """What the king will take from the viewer, in sight while tiles are picked."""
    duchy = wording.viewed_duchy(view)
    dues = duchy["journey"]["dues"]
    parts = [
        box(-33, -30, 66, 60),
        label(0, -17, pen.say("Dues"), 11, 60, bold=True),
        price_block(0, 9, dues, duchy, 2),
    ]
    tip = f"{wording.dues_text(dues, pen)} {wording.lacking_text(dues, duchy, pen)}".strip()
    return piece(WIDTH - 47, y, *parts, tip=tip)
