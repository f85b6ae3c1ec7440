"""What lies in the map's empty seas: their names, the calendar and the key."""

from functools import lru_cache

from houserule.engine import N_, Pen, Setup, View, svg
from houserule.games.kingmaker import art
from houserule.games.kingmaker.art import FADED, INK, symbol
from houserule.games.kingmaker.drawing import counters, overview

_LEFT, _WIDTH = 796, 260
_SEAS = (
    (N_("Irish Sea"), 150, 500),
    (N_("North Sea"), 950, 548),
    (N_("English Channel"), 560, 1175),
    (N_("Scotland"), 400, 70),
)
_PLACES = (
    ("city", N_("City: garrison 300")),
    ("town", N_("Town: 200")),
    ("open_town", N_("Open town: walk right in")),
    ("royal_castle", N_("Royal castle: 200")),
    ("castle", N_("Castle: 100")),
    ("cathedral", N_("Cathedral")),
    ("port", N_("Port")),
    ("tree", N_("Forest: ends a move")),
    ("road", N_("Road: any distance")),
)
_STOCKS = (
    (N_("Crown deck"), N_("Nobles, titles, offices and troops. You draw one each turn."), ("crown", "under")),
    (N_("Chancery"), N_("Spare titles and offices, which Parliament hands out."), ("chancery",)),
    (N_("Event deck"), N_("One card opens each turn, and one decides each combat."), ("events",)),
)


@lru_cache(maxsize=16)
def keys(setup: Setup, lang: str) -> str:
    pen = Pen(setup, lang)
    seas = [svg.text(x, y, pen.say(name), 19, "middle") for name, x, y in _SEAS]
    rows = [
        symbol(name, 26, 22 + 27 * row) + svg.fitted(50, 28 + 27 * row, pen.say(text), 18, _WIDTH - 60, fill=INK)
        for row, (name, text) in enumerate(_PLACES)
    ]
    places = svg.at(_LEFT, 156, art.ground(_WIDTH, 18 + 27 * len(rows)), *rows)
    waters = svg.el("g", *seas, class_="kingmaker-waters", fill="#41666f")
    return overview.only("middle near", waters, places) + _counter_keys(pen)


def _counter_keys(pen: Pen) -> str:
    rose = art.rose("york", False)
    army, width = counters.banner(None, art.shield("percy", None), 80, [])
    heir, heir_width = counters.prize(rose, 200)
    near = [army, counters.wall(width) + army, counters.wall(heir_width) + heir]
    large = [overview.army(0, 80, [], False), overview.army(0, 80, [], True), overview.heir(rose, True)]
    middle = [svg.el("g", body, class_="kingmaker-shrinks") for body, _ in large]
    return overview.only("near", _counter_key(pen, near, pen.say("An heir, and the garrison"))) + overview.only(
        "middle", _counter_key(pen, middle, pen.say("An heir behind walls"))
    )


def _counter_key(pen: Pen, samples: list[str], heir: str) -> str:
    texts = (pen.say("Nobles, and their troops"), pen.say("Inside the walls"), heir)
    rows = [
        svg.at(46, 27 + 39 * row, sample) + svg.fitted(86, 33 + 39 * row, text, 18, 204, fill=INK)
        for row, (sample, text) in enumerate(zip(samples, texts, strict=True))
    ]
    return svg.at(24, 8, art.ground(300, 132), *rows)


def calendar(view: View, pen: Pen) -> str:
    limit = pen.setup.number("max-rounds")
    title = pen.say("Round {round} of {limit}", round=view["round"], limit=limit) if view["round"] else pen.say("Setup")
    rows = [
        svg.el(
            "g",
            svg.fitted(18, 72 + 26 * row, pen.say(name), 18, _WIDTH - 70, fill=FADED),
            svg.text(_WIDTH - 18, 72 + 26 * row, sum(view["piles"][pile] for pile in piles), 18, "end", fill=INK),
            data_tip=pen.say(tip),
        )
        for row, (name, tip, piles) in enumerate(_STOCKS)
    ]
    heading = svg.text(_WIDTH / 2, 40, title, 23, "middle", fill=INK, class_="kingmaker-heading")
    large = svg.fitted(_WIDTH / 2, 38, title, overview.FAR_TEXT, _WIDTH - 20, "middle", fill=INK)
    whole = overview.only("middle near", art.ground(_WIDTH, 140), heading, *rows)
    return svg.at(_LEFT, 8, whole, overview.only("far", art.ground(_WIDTH, 56), large))
