"""A faction's panel: its nobles with their cards and, for its own seat, the hand."""

from functools import lru_cache

from houserule.engine import Panel, Pen, Setup, View, svg
from houserule.games.kingmaker import art, wording
from houserule.games.kingmaker.art import EDGE, FADED, INK
from houserule.games.kingmaker.names import EVENTS
from houserule.games.kingmaker.wording import label

WIDTH = 380
_CHIP_HEIGHT = 26
_FILLS = {
    "noble": "#f7d9c4",
    "title": "#f8e59b",
    "office": "#cfe0f3",
    "bishop": "#e3d0f0",
    "mercenary": "#e0d8c8",
    "ship": "#c5e6e3",
    "town": "#d5e8bd",
}
Chip = tuple[float, str]  # its width, and its markup


def _chip(text: str, fill: str, pick: str, tip: str) -> Chip:
    width = 16 + 6.5 * len(text)
    plate = svg.el("rect", width=width, height=_CHIP_HEIGHT - 4, rx=5, fill=fill, stroke="#a8956a")
    return width, svg.el(
        "g", plate, svg.text(width / 2, 15.5, text, 12, "middle", fill=INK), data_pick=pick, data_tip=tip
    )


@lru_cache(maxsize=2048)
def _card(setup: Setup, lang: str, name: str, waiting: bool = False) -> Chip:
    pen = Pen(setup, lang)
    text = svg.shorten(label(name, pen), 36)
    if name in EVENTS.index:
        return _chip(text, "#ffffff", name, " ".join(wording.event_effects(wording.event_named(name, pen), pen)))
    card = wording.card_named(name, pen)
    tip = wording.card_tip(card, pen)
    if card["troops"]:
        text += f" ({card['troops']})" if waiting else f" +{card['troops']}"
    return _chip(
        text, _FILLS[card["kind"]], name, f"{tip} {pen.say('It counts from the next turn.')}" if waiting else tip
    )


def _flow(chips: list[Chip], left: float, top: float) -> tuple[str, float]:
    """Chips in lines, and where they end."""
    parts, x, y = [], left, top
    for width, markup in chips:
        if x > left and x + width > WIDTH - 10:
            x, y = left, y + _CHIP_HEIGHT
        parts.append(svg.at(x, y, markup))
        x += width + 4
    return "".join(parts), y + _CHIP_HEIGHT if chips else top


def _banner(view: View, pen: Pen, seat: int) -> str:
    own = view["factions"][seat]
    votes = pen.count("{count} vote", "{count} votes", view["scores"][seat])
    cards = pen.say("Crown cards: {crown}. Event cards: {events}.", crown=own["crown_cards"], events=own["event_cards"])
    return "".join(
        [
            svg.el("path", d=f"M3 36V11a8 8 0 0 1 8-8h{WIDTH - 22}a8 8 0 0 1 8 8v25z", fill=art.colour(seat)),
            svg.at(22, 20, art.badge(seat, 11)),
            svg.text(41, 26, svg.shorten(pen.name(seat), 16), 16, fill="#fff", font_weight="bold"),
            svg.text(
                WIDTH - 12, 25, f"{pen.say('{count} troops', count=own['strength'])} · {votes}", 13, "end", fill="#fff"
            ),
            svg.text(12, 53, cards, 12, fill=FADED),
        ]
    )


def _noble(view: View, pen: Pen, name: str, top: float) -> tuple[str, float]:
    noble = view["nobles"][name]
    chips = [
        _chip(
            ("♔ " if heir["crowned"] else "") + label(each, pen),
            "#f9c9cb" if heir["house"] == "lancaster" else "#fff",
            art.heir_picks(each),
            wording.heir_tip(each, heir, pen),
        )
        for each, heir in view["heirs"].items()
        if heir["escort"] == name
    ]
    chips += [_card(pen.setup, pen.lang, card, card in noble["waiting"]) for card in noble["awards"]]
    cards, bottom = _flow(chips, 42, top + 30)
    title = label(name, pen)
    where = svg.shorten(wording.whereabouts(noble["at"], pen), 40 - len(title) * 5 // 4)
    row = svg.el(
        "g",
        svg.el(
            "rect",
            x=8,
            y=top + 1,
            width=WIDTH - 16,
            height=27,
            rx=6,
            fill=art.GOLD if name in view["party"] else "#ece0c0",
        ),
        svg.at(23, top + 14, art.shield(name, noble["seat"], noble["titled"], noble["crowned"])),
        svg.text(42, top + 20, title, 14, fill=INK, font_weight="bold"),
        svg.text(WIDTH - 52, top + 19, where, 12, "end", fill="#57472f"),
        svg.text(WIDTH - 14, top + 20, noble["strength"], 15, "end", fill=INK, font_weight="bold"),
        data_pick=name,
        data_tip=wording.noble_tip(name, noble, pen),
    )
    return row + cards, bottom + 2


def _in_hand(view: View, pen: Pen, seat: int) -> list[Chip]:
    cards = list(view["factions"][seat]["plantagenets"])
    if seat == view["seat"]:
        cards += view["hand"]["drawn"] + view["hand"]["crown"] + view["hand"]["events"]
    return [_card(pen.setup, pen.lang, card) for card in cards]


def faction(view: View, pen: Pen, seat: int) -> Panel:
    parts, y = [_banner(view, pen, seat)], 60.0
    for line in wording.relations(view["factions"][seat], pen):
        parts.append(svg.text(12, y + 10, svg.shorten(line, 58), 12, fill="#7a1f1f", data_tip=line))
        y += 17
    hand, y = _flow(_in_hand(view, pen, seat), 10, y)
    parts.append(hand)
    y += 4
    own = [name for name, noble in view["nobles"].items() if noble["seat"] == seat]
    for name in own:
        row, y = _noble(view, pen, name, y)
        parts.append(row)
    ships = [
        _chip(
            f"{label(name, pen)} {ship['capacity']}, {wording.whereabouts(ship['at'], pen)}",
            _FILLS["ship"],
            name,
            wording.ship_tip(name, ship, pen),
        )
        for name, ship in view["ships"].items()
        if ship["seat"] == seat
    ]
    fleet, y = _flow(ships, 10, y + 2)
    height = 60 * -(-(y + 8) // 60)  # in steps, so that the page shifts less
    ground = art.ground(WIDTH, height, art.colour(seat) if seat in view["to_act"] else EDGE)
    return Panel(
        f"faction-{seat}",
        pen.name(seat),
        WIDTH,
        height,
        ground + "".join(parts) + fleet,
        "mine" if seat == view["seat"] else "side",
    )
