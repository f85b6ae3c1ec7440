"""What a ravage did and what the Witch saw, shown on the board: in place, and enlarged on a plate."""

from collections import Counter

from houserule.engine import Pen, View, svg
from houserule.games.rattus.art import (
    BLOOD,
    FADED_INK,
    INK,
    PARCHMENT,
    SERIF,
    badge,
    cross,
    rat_face,
    use,
)
from houserule.games.rattus.drawing.pieces import region_of
from houserule.games.rattus.view import face, paused_at
from houserule.games.rattus.wording import area_name, face_text, rules_of, symbol_name

_REVEALS = ("harmless", "outbreak")
_PLATE_WIDTH = 250
_MARGIN = 12
_ROW = 22
_PLATE_SCALE = 1.16  # so that its smallest text can be read on a phone


def aftermath(view: View, pen: Pen) -> str:
    """The rats that were just turned over, on their spots, and a cross for each cube that they took."""
    parts = []
    for event in view["recent"]:
        if event["event"] in _REVEALS:
            shown = face(rules_of(pen), event["rat"])
            tip = f"{pen.say('This rat has left the game.')} {face_text(shown, pen)}"
            spot = region_of(event["region"], pen).rat_spots[event["spot"]]
            parts.append(svg.at(*spot, rat_face(shown), opacity=0.5, data_tip=tip))
        elif event["event"] == "lost":
            ghost = use(f"cube-{event['seat']}", opacity=0.45)
            parts.append(
                svg.at(
                    event["x"], event["y"], ghost, cross(3), data_tip=f"{pen.name(event['seat'])}: {_cause(event, pen)}"
                )
            )
    return "".join(parts)


def plate(view: View, pen: Pen) -> str:
    if paused_at(view) in (*_REVEALS, "toll"):
        reveals = [index for index, event in enumerate(view["recent"]) if event["event"] in _REVEALS]
        return _ravage_plate(view["recent"][reveals[-1] :], pen)
    faces = [view["regions"][region]["rats"][spot]["face"] for region, spot in view["looking"]]
    if faces and all(faces) and view["seat"] == view["active"]:
        return _witch_plate(view, pen)
    return ""


def _ravage_plate(events: list[View], pen: Pen) -> str:
    reveal, region = events[0], region_of(events[0]["region"], pen)
    breaks_out = reveal["event"] == "outbreak"
    losses = Counter(
        (event["seat"], event["symbol"], _cause(event, pen), event["event"])
        for event in events
        if event["event"] in ("lost", "shielded")
    )
    shown = rat_face(face(rules_of(pen), reveal["rat"]))
    parts = [
        svg.at(46, 46, svg.scaled(0, 0, 2.9, shown)),
        svg.text(92, 27, area_name(region.id, pen), 14, fill=FADED_INK, font_family=SERIF),
        svg.text(
            92,
            51,
            pen.say("Outbreak!") if breaks_out else pen.say("Harmless"),
            20,
            fill=BLOOD if breaks_out else "#2c6a34",
            font_family=SERIF,
            font_weight="bold",
        ),
        svg.text(
            92,
            73,
            pen.count(
                "{count} cube, limit {limit}", "{count} cubes, limit {limit}", reveal["count"], limit=reveal["limit"]
            ),
            13.5,
            fill=INK,
        ),
        *(
            svg.at(0, 102 + _ROW * row, _loss_row(*loss, count, pen))
            for row, (loss, count) in enumerate(losses.items())
        ),
    ]
    height = 92 + (_ROW * len(losses) + 2 if losses else 0)
    spot = svg.at(*region.rat_spots[reveal["spot"]], svg.el("circle", r=15, fill=BLOOD), shown)
    return spot + _on_plate(
        parts, height, region.anchor[0], pen, "rattus-plate rattus-losses" if losses else "rattus-plate"
    )


def _loss_row(seat: int, symbol: str, cause: str, kind: str, count: int, pen: Pen) -> str:
    return "".join(
        [
            svg.at(20, 0, svg.scaled(0, 0, 1.7, use(f"cube-{seat}"))),
            svg.text(
                33, 5, f"−{count if kind == 'lost' else 0}".replace("−0", "±0"), 14, fill=BLOOD, font_weight="bold"
            ),
            svg.text(58, 5, svg.shorten(pen.name(seat), 9), 13, fill=INK),
            svg.at(142, 0, badge(symbol, 8.5)),
            svg.text(155, 5, cause, 13, fill=INK),
        ]
    )


def _cause(event: View, pen: Pen) -> str:
    """The token that was given up, the card that drew the blow, or else the symbol."""
    rules = rules_of(pen)
    if "token" in event:
        return pen.label(rules.token_words, rules.token_words.index[event["token"]])
    if "card" in event:
        return pen.label(rules.card_words, rules.card_words.index[event["card"]])
    return symbol_name(event["symbol"], pen)


def _witch_plate(view: View, pen: Pen) -> str:
    if len(view["looking"]) < 2:
        # The board must stay free for the second look, so the first rat is only enlarged where it lies.
        ((region, spot),) = view["looking"]
        shown = rat_face(view["regions"][region]["rats"][spot]["face"])
        return svg.at(*region_of(region, pen).rat_spots[spot], svg.scaled(0, 0, 1.5, shown), pointer_events="none")
    parts = [
        svg.at(
            65 + 120 * index,
            48,
            svg.scaled(0, 0, 2.9, rat_face(view["regions"][region]["rats"][spot]["face"])),
            svg.text(0, 56, area_name(region, pen), 14, "middle", fill=INK, font_family=SERIF),
        )
        for index, (region, spot) in enumerate(view["looking"])
    ]
    middle = sum(region_of(region, pen).anchor[0] for region, _ in view["looking"]) / 2
    return _on_plate([*parts, svg.text(125, 55, "⇄", 24, "middle", fill=FADED_INK)], 116, middle, pen)


def _on_plate(parts: list[str], height: int, away_from: float, pen: Pen, classes: str | None = None) -> str:
    """A plate at the top of the board, on the side that the action leaves free."""
    width = rules_of(pen).board.map.width
    left = _MARGIN if away_from > width * 0.54 else width - _PLATE_SCALE * _PLATE_WIDTH - _MARGIN
    shadow = svg.el("rect", x=2, y=3, width=_PLATE_WIDTH, height=height, rx=10, opacity=0.35)
    sheet = svg.el("rect", width=_PLATE_WIDTH, height=height, rx=10, fill=PARCHMENT, stroke="#4a3720", stroke_width=1.5)
    return svg.scaled(left, _MARGIN, _PLATE_SCALE, shadow, sheet, *parts, class_=classes, pointer_events="none")
