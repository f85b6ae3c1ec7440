"""The table that a sheet gets with no drawing code, and the same in words. Both are made from the view alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import Any

from houserule.engine import N_, Panel, Pen, Player, View, svg
from houserule.engine._kinds import Codec
from houserule.rules import _art
from houserule.rules._art import INK
from houserule.rules._cards import OWNED, SHARED, Cards
from houserule.rules._counters import Count, Secrets
from houserule.rules._scope import Declared, Scope

_WIDTH, _MARGIN = 380, 12
_ROOM = _WIDTH - 2 * _MARGIN
_PILE_CARD, _SMALL_CARD, _HAND_CARD = 54, 44, 96
_CARD_ROW = _SMALL_CARD * 1.4 + 4
_PLACES = {
    "pile": N_("Pile"), "aside": N_("Set aside"), "discards": N_("Discards"), "middle": N_("In the middle"),
    "hand": N_("Hand"), "front": N_("Played"), "won": N_("Won"),
}  # fmt: skip


class _Painter:
    """One sheet's part of a view, with all that is needed to show it."""

    def __init__(self, owner: str, view: View, pen: Pen) -> None:
        scope = Scope.of(pen.setup.rules, owner)
        assert scope is not None
        self.scope, self.view, self.pen = scope, view, pen
        shown = view.get(owner or "table") or {}
        self.parts: list[tuple[Declared, Any, Any]] = [
            (declared, made, shown[declared.id]) for declared, made in scope.made.items() if declared.id in shown
        ]
        self.decks = [(made, seen) for _, made, seen in self.parts if isinstance(made, Cards)]

    def pick(self, clicked: object, word: str = "") -> str | None:
        return "|".join(start + word for start in self.scope.picks.get(clicked, ())) or None

    def word(self, codec: Codec, value: Any) -> str:
        return "–" if value is None else self.pen.label(codec.words, int(codec.encode(value)))

    def shared_values(self) -> Iterator[tuple[Declared, str, str]]:
        for declared, made, seen in self.parts:
            if isinstance(made, Count) and made.keys is None:
                yield declared, self.pen.say(made.label), self.word(made.codec, seen)
            elif isinstance(made, Count) and made.keys and made.counter.per is not Player:
                for key in made.keys.members:
                    if seen[str(key)]:
                        label = f"{self.pen.say(made.label)}: {self.word(made.keys, key)}"
                        yield declared, label, self.word(made.codec, seen[str(key)])

    def own_values(self, seat: int) -> list[str]:
        found = []
        for _, made, seen in self.parts:
            if isinstance(made, Count) and made.counter.per is Player and seen[seat] is not None:
                label = self.pen.say(made.label)
                flag = isinstance(seen[seat], bool)
                found += [label] * seen[seat] if flag else [f"{label}: {self.word(made.codec, seen[seat])}"]
            elif isinstance(made, Secrets) and seen[seat]["possible"]:
                value = seen[seat]["value"]
                found.append(f"{self.pen.say(made.label)}: {'?' if value is None else self.word(made.codec, value)}")
        return found

    def card(self, deck: Cards, id: str | None, width: float, place: str = "") -> str:
        if id is None:
            return _art.back(width, data_tip=self.pen.say("A face-down card"))
        face = deck.deck.faces[deck.codec.words.index[id]]
        return _art.card(face, width, self.pen, data_pick=self.pick((deck.deck, place), id))

    def shared(self, top: float, ink: str) -> tuple[list[str], float]:
        """The piles, the dice and the common counters, in rows."""
        items: list[tuple[str, str, float]] = []
        for deck, seen in self.decks:
            for place in SHARED[:3]:
                cards, label = seen[place], f"{self.pen.say(_PLACES[place])}: {len(seen[place])}"
                if cards or place == "pile":
                    picture = self.card(deck, cards[0], _PILE_CARD, place) if cards else _art.gap(_PILE_CARD)
                    if place == "pile" and cards and self.pick(deck.deck):
                        picture = svg.el("g", picture, data_pick=self.pick(deck.deck), data_tip=label)
                    items.append((picture, label, _PILE_CARD * 1.4))
        for declared, made, seen in self.parts:
            if getattr(made, "die", None) is not None:
                tip = f"{self.pen.say(declared.title)}: {seen or '–'}"
                items.append((_art.die(seen, _PILE_CARD, data_pick=self.pick(declared), data_tip=tip), "", _PILE_CARD))
        for declared, label, value in self.shared_values():
            picture = _art.counter(value, _PILE_CARD, data_pick=self.pick(declared), data_tip=f"{label}: {value}")
            items.append((picture, label, _PILE_CARD))
        parts = []
        for row in (items[start : start + 4] for start in range(0, len(items), 4)):
            tall, pitch = max(height for _, _, height in row), min(_ROOM / len(row), 120)
            for at, (picture, label, height) in enumerate(row):
                x = _WIDTH / 2 + (at - (len(row) - 1) / 2) * pitch
                parts.append(svg.at(x - _PILE_CARD / 2, top + (tall - height) / 2, picture))
                parts.append(svg.fitted(x, top + tall + 16, label, 13, pitch - 4, "middle", fill=ink) if label else "")
            top += tall + 26
        for deck, seen in self.decks:
            if seen["middle"]:
                middle, height = _spread(
                    [self.card(deck, id, _PILE_CARD, "middle") for id in seen["middle"]], _PILE_CARD
                )
                parts.append(svg.at(_MARGIN, top, middle))
                top += height + 10
        return parts, top

    def plate(self, seat: int, top: float) -> tuple[str, float]:
        """A player's name, with the player's things under it."""
        pen, mine = self.pen, seat == self.view["seat"]
        name = svg.el(
            "g",
            svg.el("rect", x=4, y=4, width=132, height=28, rx=14, fill=svg.SEAT_COLOURS[seat]),
            svg.fitted(70, 23, svg.shorten(pen.name(seat), 16), 15, 116, "middle", fill="#fff", font_weight="bold"),
            data_pick=self.pick(Player, f"p{seat + 1}"),
            data_tip=pen.name(seat),
        )
        won = [f"{pen.say(_PLACES['won'])}: {len(seen['won'][seat])}" for _, seen in self.decks if seen["won"][seat]]
        told = " · ".join(self.own_values(seat) + won)
        # With cards, the values stand under the name and the cards beside it.
        left, first, room = (10, 48, 128) if self.decks else (146, 23, _ROOM - 154)
        lines = svg.wrapped(told, 13, room)
        parts = [
            name,
            *(svg.fitted(left, first + 15 * row, line, 13, room, fill=INK) for row, line in enumerate(lines)),
        ]
        for row, (deck, seen) in enumerate(self.decks):
            hand = [] if mine else [self.card(deck, id, _SMALL_CARD) for id in seen["hand"][seat]]
            front = [self.card(deck, id, _SMALL_CARD, "front" if mine else "") for id in seen["front"][seat][::-1]]
            held = min(_SMALL_CARD + 9 * (len(hand) - 1), 86) if hand else 0
            for x, cards, space in ((144, hand, held), (150 + held, front, _ROOM - 156 - held)):
                pitch = min(_SMALL_CARD + 3, (space - _SMALL_CARD) / max(len(cards) - 1, 1))
                parts += [svg.at(x + at * pitch, 4 + row * _CARD_ROW, card) for at, card in enumerate(cards)]
        height = max(36.0, first + 15 * len(lines) - 8, _CARD_ROW * len(self.decks) + 4)
        acting = seat in self.view["to_act"]
        edge = {"stroke": svg.SEAT_COLOURS[seat] if acting else "#d9cdb4", "stroke_width": 3 if acting else 1}
        ground = svg.el("rect", width=_ROOM, height=height, rx=10, fill="#f6efe0", **edge)
        return svg.at(_MARGIN, top, ground, *parts), top + height + 6

    def hand(self, owner: str) -> list[Panel]:
        seat = self.view["seat"]
        if seat is None or not self.decks:
            return []
        held = [(deck, id) for deck, seen in self.decks for id in seen["hand"][seat]]
        wordy = any("text" in face.values for deck, _ in self.decks for face in deck.deck.faces)
        width = _HAND_CARD if wordy and len(held) <= 6 else _PILE_CARD
        row, height = _spread([self.card(deck, id, width, "hand") for deck, id in held], width)
        body = svg.ground(_WIDTH, height + 24, "#f6efe0", svg.SEAT_COLOURS[seat]) + svg.at(_MARGIN, _MARGIN, row)
        return [Panel(f"{owner}hand", self.pen.say("Your hand"), _WIDTH, height + 24, body, "mine")]

    def sentences(self) -> Iterator[str]:
        pen = self.pen
        yield from (f"{label}: {value}" for _, label, value in self.shared_values())
        for declared, made, seen in self.parts:
            if getattr(made, "die", None) is not None and seen:
                yield f"{pen.say(declared.title)}: {seen}"
        for deck, seen in self.decks:
            yield from (self._listed(deck, place, seen[place]) for place in SHARED if seen[place])
        for seat in range(self.view["players"]):
            cards = [
                self._listed(deck, at, seen[at][seat]) for deck, seen in self.decks for at in OWNED if seen[at][seat]
            ]
            if things := self.own_values(seat) + cards:
                yield f"{pen.name(seat)} – {'; '.join(things)}"

    def _listed(self, deck: Cards, place: str, ids: list[str | None]) -> str:
        hidden = [self.pen.count("{count} face-down card", "{count} face-down cards", ids.count(None))] * (None in ids)
        return (
            f"{self.pen.say(_PLACES[place])}: {self.pen.join([self.word(deck.codec, id) for id in ids if id] + hidden)}"
        )


def _spread(cards: list[str], width: float) -> tuple[str, float]:
    """Cards side by side, centred, in as many rows as they need."""
    across, parts = int((_ROOM + 6) // (width + 6)), []
    for at, (card, column) in enumerate(zip(cards, cycle(range(across)))):
        in_row = min(across, len(cards) - at + column)
        x = (_ROOM - in_row * (width + 6) + 6) / 2 + column * (width + 6)
        parts.append(svg.at(x, at // across * (width * 1.4 + 6), card))
    return "".join(parts), max(-(-len(cards) // across), 1) * (width * 1.4 + 6) - 6


def game_panels(view: View, pen: Pen) -> list[Panel]:
    painter = _Painter("", view, pen)
    parts, top = painter.shared(_MARGIN + 2, "#fff")
    for seat in range(view["players"]):
        plate, top = painter.plate(seat, top)
        parts.append(plate)
    body = svg.ground(_WIDTH, top + 4, _art.FELT, _art.FELT_EDGE) + "".join(parts) + pen.layer("table", view)
    return [Panel("table", pen.say(pen.setup.game.title), _WIDTH, top + 4, body, "main"), *painter.hand("")]


def side_panels(owner: str) -> Callable[[View, Pen], list[Panel]]:
    def panels(view: View, pen: Pen) -> list[Panel]:
        painter = _Painter(owner, view, pen)
        title = pen.say(pen.setup.info.modules[owner].title)
        parts, top = painter.shared(40, INK)
        for seat in range(view["players"]):
            if painter.own_values(seat) or painter.decks:
                plate, top = painter.plate(seat, top)
                parts.append(plate)
        heading = svg.fitted(14, 26, title, 16, _ROOM, fill=INK, font_weight="bold")
        body = svg.ground(_WIDTH, top + 4, "#efe5cf", "#d9cdb4") + heading + "".join(parts)
        return [Panel(owner, title, _WIDTH, top + 4, body), *painter.hand(f"{owner}-")] if parts else []

    return panels


def description(owner: str) -> Callable[[View, Pen], list[str]]:
    return lambda view, pen: list(_Painter(owner, view, pen).sentences())
