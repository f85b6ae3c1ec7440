"""A faction's panel: its armies with their nobles and cards, its ships and, for its own seat, the hand."""

from collections import Counter
from functools import lru_cache

from houserule.engine import Panel, Pen, Setup, View, svg
from houserule.games.kingmaker import art, forces, wording
from houserule.games.kingmaker.art import EDGE, FADED, INK, PLATE, WIDTH
from houserule.games.kingmaker.drawing import picks
from houserule.games.kingmaker.forces import Army
from houserule.games.kingmaker.wording import label

_HEIGHT_STEP = 30  # so that the page shifts less
_TALLEST_IN_SIGHT = 420  # a taller panel scrolls, or else the page would shrink the map to fit it
_SMALL, _LARGE = 20, 30  # the heights of a card in play and of one that can be picked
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


def _chip(text: str, fill: str, height: int, tip: str, pick: str | None = None, emblem: str = "") -> Chip:
    size, left = 12 if height == _SMALL else 13, 24 if emblem else 7
    room = min(svg.text_width(text, size), 250)
    plate = svg.el("rect", width=left + room + 7, height=height, rx=5, fill=fill, class_="kingmaker-card")
    caption = svg.fitted(left + room / 2, height / 2 + 4.3, text, size, room, "middle", fill=INK)
    emblem = emblem and svg.el("g", emblem, transform=f"translate(12 {height / 2 + 1:g}) scale(.75)")
    return left + room + 7, svg.el("g", plate, emblem, caption, data_pick=pick, data_tip=tip)


@lru_cache(maxsize=2048)
def _card(setup: Setup, lang: str, name: str, in_hand: bool, waiting: bool = False, bare: bool = False) -> Chip:
    pen = Pen(setup, lang)
    card = wording.card_named(name, pen)
    text, tip = label(name, pen), wording.card_tip(card, pen)
    if card["troops"]:
        text += f" ({card['troops']})" if waiting else f" +{card['troops']}"
    if in_hand:
        return _chip(
            text, _FILLS[card["kind"]], _LARGE, tip, name if bare else picks.card_in_hand(name, card.get("castles", []))
        )
    return _chip(
        text, _FILLS[card["kind"]], _SMALL, f"{tip} {pen.say('It counts from the next turn.')}" if waiting else tip
    )


def _flow(chips: list[Chip], start: float, left: float, right: float, top: float, pitch: int) -> tuple[str, float]:
    """Chips in lines, the first of which begins at `start`, and where they end. Each takes the first gap that holds it."""
    parts, ends = [], [start]
    for width, markup in chips:
        line = next((at for at, end in enumerate(ends) if end == left or end + width <= right), len(ends))
        if line == len(ends):
            ends.append(left)
        parts.append(svg.at(ends[line], top + line * pitch, markup))
        ends[line] += width + 5
    return "".join(parts), top + len(ends) * pitch if chips else top


def _shelf(chips: list[Chip], top: float) -> tuple[str, float]:
    return _flow(chips, 10, 10, WIDTH - 10, top, _LARGE + 5)


def _banner(view: View, pen: Pen, seat: int) -> str:
    troops = pen.say("{count} troops", count=view["factions"][seat]["strength"])
    totals = f"{troops} · {pen.count('{count} vote', '{count} votes', view['scores'][seat])}"
    room = WIDTH - 62 - svg.text_width(totals, 13)
    return svg.el(
        "g",
        svg.el("path", d=f"M3 34V11a8 8 0 0 1 8-8h{WIDTH - 22}a8 8 0 0 1 8 8v23z", fill=art.colour(seat)),
        svg.seat_badge(21, 19, seat, 10),
        svg.fitted(38, 24, svg.shorten(pen.name(seat), 22), 15, room, fill="#fff", font_weight="bold"),
        svg.text(WIDTH - 12, 24, totals, 13, "end", fill="#fff"),
        data_tip=pen.say("Votes decide only if nobody has won the crown by the end."),
    )


def _noble(view: View, pen: Pen, name: str, top: float) -> tuple[str, float]:
    noble, title = view["nobles"][name], label(name, pen)
    chips = [
        _chip(
            label(each, pen),
            "#fff",
            _SMALL,
            wording.heir_tip(each, heir, pen),
            None,
            art.rose(heir["house"], heir["crowned"]),
        )
        for each, heir in view["heirs"].items()
        if heir["escort"] == name
    ]
    chips += [_card(pen.setup, pen.lang, card, False, card in noble["waiting"]) for card in noble["awards"]]
    cards, bottom = _flow(chips, 48 + svg.text_width(title, 14, True), 40, WIDTH - 46, top + 5, _SMALL + 4)
    height = max(bottom + 1 - top, 30)
    fill = art.GOLD if name in view["party"] else PLATE
    row = svg.el(
        "g",
        svg.el("rect", x=9, y=top, width=WIDTH - 18, height=height, rx=6, fill=fill, class_="kingmaker-plate"),
        svg.el(
            "g",
            art.shield(name, noble["seat"], noble["titled"], noble["crowned"]),
            transform=f"translate(24 {top + 15:g}) scale(.9)",
        ),
        svg.text(40, top + 20, title, 14, fill=INK, font_weight="bold"),
        svg.text(WIDTH - 15, top + 20, noble["strength"], 15, "end", fill=INK, font_weight="bold"),
        data_pick=picks.noble(view, name),
        data_tip=wording.noble_tip(name, noble, pen),
    )
    return row + cards, top + height + 2


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _army(view: View, pen: Pen, army: Army, top: float) -> tuple[str, float]:
    where = wording.whereabouts(army.at, pen)
    parts = [svg.fitted(12, top + 13, _capitalised(where), 12, 210, fill=FADED)]
    if len(army.nobles) > 1:
        together = pen.say("{count} troops together", count=army.troops)
        parts.append(svg.fitted(WIDTH - 14, top + 13, together, 12, 140, "end", fill=FADED))
    y = top + 18
    for name in army.nobles:
        row, y = _noble(view, pen, name, y)
        parts.append(row)
    return "".join(parts), y


def _hand(view: View, pen: Pen, seat: int) -> list[Chip]:
    cards = list(view["factions"][seat]["plantagenets"])
    if seat != view["seat"]:
        return [_card(pen.setup, pen.lang, card, True) for card in cards]
    bare = picks.is_house_question(view)
    chips = [
        _card(pen.setup, pen.lang, card, True, bare=bare)
        for card in cards + view["hand"]["drawn"] + view["hand"]["crown"]
    ]
    for name, count in Counter(label(card, pen) for card in view["hand"]["events"]).items():
        card = next(each for each in view["hand"]["events"] if label(each, pen) == name)
        chips.append(_chip(f"{name} ×{count}" if count > 1 else name, "#fff", _LARGE, wording.event_text(card, pen)))
    return chips


def _notes(view: View, pen: Pen, seat: int, has_cards: bool) -> list[tuple[str, str]]:
    """Each with its colour."""
    own = view["factions"][seat]
    notes = [(line, "#7a1f1f") for line in wording.relations(own, pen)]
    if seat == view["seat"]:
        if view["hand"]["drawn"]:
            return [*notes, (pen.say("Your hand, and the cards that Parliament hands out"), FADED)]
        return [*notes, (pen.say("Your hand") if has_cards else pen.say("Your hand is empty."), FADED)]
    cards = pen.say("Crown cards: {crown}. Event cards: {events}.", crown=own["crown_cards"], events=own["event_cards"])
    return [*notes, (cards, FADED)]


def _ships(view: View, pen: Pen, seat: int) -> list[Chip]:
    return [
        _chip(
            f"{label(name, pen)} ({ship['capacity']}), {wording.whereabouts(ship['at'], pen)}",
            _FILLS["ship"], _LARGE, wording.ship_tip(name, ship, pen), picks.ship(name), art.symbol("ship", fill=art.colour(seat)),
        )
        for name, ship in view["ships"].items()
        if ship["seat"] == seat
    ]  # fmt: skip


def faction(view: View, pen: Pen, seat: int) -> Panel:
    parts, y, hand = [_banner(view, pen, seat)], 38.0, _hand(view, pen, seat)
    for note, colour in _notes(view, pen, seat, bool(hand)):
        for line in svg.wrapped(note, 12, WIDTH - 24):
            parts.append(svg.text(12, y + 12, line, 12, fill=colour))
            y += 16
    cards, y = _shelf(hand, y + (4 if hand else 0))
    parts.append(cards)
    for army in forces.armies(view):
        if army.seat == seat:
            rows, y = _army(view, pen, army, y)
            parts.append(rows)
    if unseen := [name for name, noble in view["nobles"].items() if noble["seat"] == seat and not noble["at"]]:
        parts.append(svg.fitted(12, y + 13, _capitalised(wording.whereabouts(None, pen)), 12, WIDTH - 24, fill=FADED))
        y += 18
        for name in unseen:
            row, y = _noble(view, pen, name, y)
            parts.append(row)
    fleet, y = _shelf(_ships(view, pen, seat), y + 4)
    height = _HEIGHT_STEP * -(-(y + 3) // _HEIGHT_STEP)
    body = art.ground(WIDTH, height, art.colour(seat) if seat in view["to_act"] else EDGE) + "".join(parts) + fleet
    in_sight = seat == view["seat"] and height <= _TALLEST_IN_SIGHT
    return Panel(f"faction-{seat}", pen.name(seat), WIDTH, height, body, "mine" if in_sight else "side")
