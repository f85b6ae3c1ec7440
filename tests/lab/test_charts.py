"""A chart puts a figure where its axis says."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from houserule.lab import _charts
from houserule.lab._charts import Interval


def write(value, digits):
    return f"{value:.{digits}f}"


def parts(picture, tag):
    return ElementTree.fromstring(picture).findall(f"{{*}}{tag}")


def marks(picture, coordinate):
    return {each.text: float(each.get(coordinate)) for each in parts(picture, "text")}


@given(st.floats(-1e7, 1e7).map(lambda value: round(value, 6)), st.just(0) | st.floats(1e-6, 1e7))
def test_ticks_enclose_the_range_and_are_told_apart(low, span):
    values, digits = _charts.ticks(low, low + span, 5)
    slack = 1e-6 * (values[1] - values[0])
    assert values[0] - slack <= low <= low + span <= values[-1] + slack
    assert 2 <= len({write(value, digits) for value in values}) == len(values) <= 7


def test_bars_end_at_their_values():
    picture = _charts.bars([("a", Interval(1, 2, 3), Interval(5, 6, 9))], None, ["no", "yes"], write)
    ends = [float(each.get("x")) + float(each.get("width")) for each in parts(picture, "rect")[-2:]]
    assert ends == pytest.approx([marks(picture, "x")[mark] for mark in "26"], abs=0.1)


def test_dots_stand_at_their_values():
    picture = _charts.dots([("a", Interval(-3, -2, -1), True), ("b", Interval(3, 4, 5), False)], 0, "", write)
    places = [float(each.get("cx")) for each in parts(picture, "circle")]
    assert places == pytest.approx([marks(picture, "x")[mark] for mark in ("-2", "4")], abs=0.1)


def test_a_line_rises_with_its_values():
    points = [(1, Interval(10, 20, 30)), (7, Interval(40, 50, 60))]
    picture = _charts.line(points, None, "setting", write, write)
    first, last = ({name: float(each.get(name)) for name in ("cx", "cy")} for each in parts(picture, "circle"))
    across, down = marks(picture, "x"), marks(picture, "y")
    assert (first["cx"], last["cx"]) == (across["1"], across["7"])
    assert first["cy"] - last["cy"] == pytest.approx(down["20"] - down["50"], abs=0.1)
    assert last["cy"] < first["cy"]
