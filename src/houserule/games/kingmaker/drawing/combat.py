"""The report of a combat: the two sides, the odds, and what became of everyone."""

from houserule.engine import Pen, View, svg
from houserule.games.kingmaker import art, wording
from houserule.games.kingmaker.art import FADED, INK, WIDTH
from houserule.games.kingmaker.wording import label

_ROW, _COLUMN, _BAR = 23, 180, WIDTH - 28
_LEAST_SHARE = 56  # of the bar, to hold a number
_LATER_STEPS = ("parliament", "writs", "attend", "award", "coronation", "forsake")


def is_on_show(view: View) -> bool:
    """A turn's last combat stays until something else of note happens."""
    overtaken = any(told["event"] in ("sits", "crowned") for told in view["recent"])
    return bool(view["combat"]) and not (overtaken or view["over"] or view["step"] in _LATER_STEPS)


def report(view: View, pen: Pen) -> tuple[str, float]:
    """Its markup and its height."""
    combat = view["combat"]
    lines = svg.wrapped(wording.combat_result(combat, pen), 13, _BAR)
    parts = [art.symbol("swords", 24, 12, scale=0.8), art.heading(40, 18, wording.combat_title(combat, pen), _BAR - 26)]
    parts.append(_balance(view))
    parts += [svg.text(WIDTH / 2, 67 + 17 * row, line, 13, "middle", fill=INK) for row, line in enumerate(lines)]
    top = 72 + 17 * len(lines)
    sides = [[_fighter(view, pen, name) for name in combat[side]] for side in ("attackers", "defenders")]
    if combat["garrison"]:
        sides[combat["garrison"] == "defenders"].insert(0, _garrison(combat["target"], pen))
    for column, side in enumerate(sides):
        parts += [svg.at(14 + _COLUMN * column, top + _ROW * row, markup) for row, markup in enumerate(side)]
    return "".join(parts), top + _ROW * max(map(len, sides)) - 6


def _balance(view: View) -> str:
    combat = view["combat"]
    share = _BAR * combat["attack"] / max(combat["attack"] + combat["defence"], 1)
    share = min(max(share, _LEAST_SHARE), _BAR - _LEAST_SHARE)
    if combat["garrison"]:
        seats = [view["nobles"][name]["seat"] for name in combat["defenders"] if name in view["nobles"]]
        seats.append(view["places"].get(combat["target"], {}).get("seat"))
        defender = None if seats[0] == view["actor"] else seats[0]
    else:
        defender = combat["target"]
    parts = [
        svg.el("rect", x=14, y=27, width=_BAR, height=23, rx=4, fill=art.colour(defender)),
        svg.el("rect", x=14, y=27, width=share, height=23, rx=4, fill=art.colour(view["actor"]), stroke="#fff"),
        svg.seat_badge(26, 38.5, view["actor"], 8),
        svg.text(38, 44, combat["attack"], 15, fill="#fff", font_weight="bold"),
        svg.text(
            WIDTH - (21 if defender is None else 38), 44, combat["defence"], 15, "end", fill="#fff", font_weight="bold"
        ),
        "" if defender is None else svg.seat_badge(WIDTH - 26, 38.5, defender, 8),
    ]
    return "".join(parts)


def _garrison(name: str, pen: Pen) -> str:
    place = wording.place_named(name, pen)
    caption = pen.say("Garrison of {count}.", count=place["garrison"]).removesuffix(".")
    return art.symbol(place["kind"], 10, 0, scale=0.8) + svg.fitted(24, 4, caption, 12.5, 140, fill=INK)


def _fighter(view: View, pen: Pen, name: str) -> str:
    noble, heir = view["nobles"].get(name), view["heirs"].get(name)
    dead = not noble and not (heir and heir["at"])
    if noble:
        emblem, tip = art.shield(name, noble["seat"], noble["titled"]), wording.noble_tip(name, noble, pen)
    elif dead:
        emblem, tip = art.GRAVE, pen.say("{heir} is dead.", heir=label(name, pen))
    else:
        emblem, tip = art.rose(heir["house"], heir["crowned"]), wording.heir_tip(name, heir, pen)
    beside = pen.layer("fighter", view, name)
    title = label(name, pen)
    caption = svg.fitted(
        24, 4, title.split(",")[0].split(" (")[0] if beside else title, 12.5, 100 if beside else 148,
        fill=FADED if dead else INK, text_decoration="line-through" if dead else None,
    )  # fmt: skip
    emblem = svg.el("g", emblem, transform="translate(10 0) scale(.86)")
    return svg.el("g", emblem, caption, data_tip=tip) + svg.at(128, 0, beside)
