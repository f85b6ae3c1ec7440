"""Four kinds of chart, as small SVG pictures that fit a phone and follow the reader's light or dark theme.

A plotting library took longer to load and draw than all else that only one core can do.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor, log10
from textwrap import wrap

from houserule.engine.svg import el, shorten, text

Write = Callable[[float, int], str]  # a number with so many decimals

_WIDTH, _HEIGHT = 340, 210
_SIZE, _LINE = 12, 15  # of the type, and of a line of it
_LETTER = 6.8  # a generous width, since the reader's font is not known
_RIGHT = _WIDTH - 22
_STYLE = (
    "svg{color:#39424d;fill:currentColor;font-family:system-ui,sans-serif}"
    "@media(prefers-color-scheme:dark){svg{color:#c9d1da}}"
    "path{fill:none;stroke:currentColor}.grid{opacity:.15}.dotted{stroke-dasharray:2 3}"
    ".without{fill:#8b95a1;fill-opacity:.45;stroke:none}.with{fill:#d9622b}.band{fill:#d9622b;opacity:.2;stroke:none}"
    ".trace{stroke:#d9622b;stroke-width:2;stroke-linejoin:round}.unsure{fill:none;stroke:#8b95a1;stroke-width:2}"
)


@dataclass(frozen=True)
class Interval:
    low: float
    value: float
    high: float


@dataclass(frozen=True)
class Axis:
    """Puts the values from `low` to `high` between two coordinates."""

    low: float
    high: float
    start: float
    end: float

    def at(self, value: float) -> float:
        return self.start + (self.end - self.start) * (value - self.low) / (self.high - self.low)


def ticks(low: float, high: float, most: int, finest: float = 0) -> tuple[list[float], int]:
    """Round values that enclose a range in about `most` steps, and the decimals that they need."""
    span = high - low if high - low > 1e-9 * abs(high) else abs(high) / 10 or 1
    wanted = max(span / most, finest)
    power = 10.0 ** floor(log10(wanted))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= wanted * (1 - 1e-9))
    first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
    if first >= last:
        first, last = first - 1, first + 1
    return [step * number for number in range(first, last + 1)], max(-floor(log10(step) + 1e-9), 0)


def histograms(
    edges: Sequence[float], without: Sequence[float], with_it: Sequence[float], legend: Sequence[str], unit: str,
    write_x: Write, write_y: Write,
) -> str:  # fmt: skip
    """Two distributions over the same bars: one filled, and one as an outline."""
    y, left, grid = _vertical(0, max(*without, *with_it), write_y, top=30)
    x = Axis(edges[0], edges[-1], left, _RIGHT)
    marks = [(tick, write_x(tick, 0)) for tick in ticks(x.low, x.high, 6, finest=1)[0] if x.low <= tick <= x.high]

    def steps(heights: Sequence[float], look: str) -> str:
        tops = [(edge, height) for bar, height in zip(pairwise(edges), heights, strict=True) for edge in bar]
        return _path([(x.at(edge), y.at(height)) for edge, height in [(x.low, 0), *tops, (x.high, 0)]], look)

    return _picture(
        _HEIGHT, _legend(legend, outlined=True), grid, steps(without, "without"), steps(with_it, "trace"),
        _horizontal(x, y.start, marks, unit),
    )  # fmt: skip


def line(
    points: Sequence[tuple[int, Interval]], dotted: float | None, name: str, write_x: Write, write_y: Write
) -> str:
    """A value with its band, over the numbers of a setting."""
    ends = [end for _, each in points for end in (each.low, each.high)] + ([] if dotted is None else [dotted])
    y, left, grid = _vertical(min(ends), max(ends), write_y, top=10)
    x = Axis(points[0][0], points[-1][0], left + 8, _RIGHT)
    middle = [(x.at(place), y.at(each.value)) for place, each in points]
    band = [(x.at(place), y.at(each.low)) for place, each in points]
    band += [(x.at(place), y.at(each.high)) for place, each in reversed(points)]
    return _picture(
        _HEIGHT, grid, _path(band, "band"), _path(middle, "trace"),
        "" if dotted is None else _path([(left, y.at(dotted)), (_RIGHT, y.at(dotted))], "dotted"),
        *(el("circle", cx=cx, cy=cy, r=3.5, class_="with") for cx, cy in middle),
        _horizontal(x, y.start, [(place, write_x(place, 0)) for place, _ in points], name),
    )  # fmt: skip


def bars(
    rows: Sequence[tuple[str, *tuple[Interval, ...]]], dotted: float | None, legend: Sequence[str], write: Write
) -> str:
    """Two bars with whiskers under each label: without the change above, and with it below. With no legend, one."""
    ends = [each.high for _, *pair in rows for each in pair]
    values, digits = ticks(0, max(*ends, dotted or 0), 5)
    x, top, parts = Axis(0, values[-1], 14, _WIDTH - 44), 22.0 * bool(legend), [_legend(legend, outlined=False)]
    for label, *pair in rows:
        top = _label(parts, label, top)
        for each, look in zip(pair, ("without", "with")[2 - len(pair) :], strict=True):
            parts += [
                el("rect", x=x.start, y=top, width=x.at(each.value) - x.start, height=13, class_=look),
                _path([(x.at(each.low), top + 6.5), (x.at(each.high), top + 6.5)]),
                text(_WIDTH - 2, top + 11, write(each.value, digits), _SIZE, "end"),
            ]
            top += 15
        if dotted is not None:
            parts.append(_path([(x.at(dotted), top - 3 - 15 * len(pair)), (x.at(dotted), top + 1)], "dotted"))
    marks = [(value, write(value, digits)) for value in values]
    return _picture(top + 30, *parts, _horizontal(x, top + 6, marks, ""))


def dots(rows: Sequence[tuple[str, Interval, bool]], dotted: float | None, unit: str, write: Write) -> str:
    """An interval under each label. Its dot is filled if the row says so."""
    ends = [end for _, each, _ in rows for end in (each.low, each.high)] + ([] if dotted is None else [dotted])
    values, digits = ticks(min(ends), max(ends), 5)
    x, top = Axis(values[0], values[-1], 22, _RIGHT), 0.0
    parts: list[str] = []
    for label, each, filled in rows:
        top = _label(parts, label, top) + 14
        middle = top - 7
        parts += [
            _path([(x.start, middle), (x.end, middle)], "grid"),
            "" if dotted is None else _path([(x.at(dotted), middle - 9), (x.at(dotted), middle + 9)], "dotted"),
            _path([(x.at(each.low), middle), (x.at(each.high), middle)], "trace" if filled else "unsure"),
            el("circle", cx=x.at(each.value), cy=middle, r=4, class_="with" if filled else "unsure"),
        ]
    marks = [(value, write(value, digits)) for value in values]
    return _picture(top + (48 if unit else 32), *parts, _horizontal(x, top + 8, marks, unit))


def _picture(height: float, *parts: str) -> str:
    size = {"viewBox": f"0 0 {_WIDTH} {height:g}", "width": _WIDTH, "height": height}
    return el("svg", el("style", _STYLE), *parts, xmlns="http://www.w3.org/2000/svg", **size)


def _path(points: Sequence[tuple[float, float]], look: str | None = None) -> str:
    return el("path", d="M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points), class_=look)


def _label(parts: list[str], label: str, top: float) -> float:
    """Write a row's label on as many lines as it needs, and say where the row goes on."""
    lines = wrap(label, int(_WIDTH / _LETTER), max_lines=3, placeholder="…")
    parts += [text(2, top + _LINE * number, each, _SIZE) for number, each in enumerate(lines, 1)]
    return top + _LINE * len(lines) + 5


def _legend(labels: Sequence[str], outlined: bool) -> str:
    if not labels:
        return ""
    second = _WIDTH / 2
    swatch = _path([(second, 9), (second + 14, 9)], "trace")
    return "".join(
        [
            el("rect", x=2, y=4, width=14, height=10, class_="without"),
            text(21, 13, labels[0], _SIZE),
            swatch if outlined else el("rect", x=second, y=4, width=14, height=10, class_="with"),
            text(second + 19, 13, labels[1], _SIZE),
        ]
    )


def _vertical(low: float, high: float, write: Write, top: float) -> tuple[Axis, float, str]:
    """The axis, where the plot begins beside its numbers, and those numbers with their lines."""
    values, digits = ticks(low, high, 5)
    axis, labels = Axis(values[0], values[-1], _HEIGHT - 40, top), [write(value, digits) for value in values]
    left = 14 + _LETTER * max(map(len, labels))
    parts = [
        _path([(left, axis.at(value)), (_RIGHT, axis.at(value))], "grid")
        + text(left - 5, axis.at(value) + 4, label, _SIZE, "end")
        for value, label in zip(values, labels, strict=True)
    ]
    return axis, left, "".join(parts)


def _horizontal(axis: Axis, y: float, marks: Sequence[tuple[float, str]], name: str) -> str:
    """An axis along the bottom. A number that would run into the one before it is left out."""
    parts, taken = [_path([(axis.start, y), (axis.end, y)])], float("-inf")
    for value, label in marks:
        x, half = axis.at(value), _LETTER * len(label) / 2 + 3
        parts.append(_path([(x, y), (x, y + 4)]))
        if x - half >= taken:
            parts.append(text(x, y + 17, label, _SIZE, "middle"))
            taken = x + half
    if name:
        parts.append(text((axis.start + axis.end) / 2, y + 35, shorten(name, 46), _SIZE, "middle"))
    return "".join(parts)
