"""The simulated drop, the geometry that judges it, and its picture."""

import re
from fractions import Fraction
from itertools import pairwise
from math import dist, hypot
from statistics import mean, pstdev
from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import houserule as hr
from houserule.engine import Rng, Runner, listed
from houserule.games.rattus.drawing.coast import STRAY, coast
from tests.games.rattus.positions import add_figure, cube, play, table

BOARD = hr.new("rattus", 4).setup.rules.board


def outcomes(match, count):
    runner, rng = Runner(match.setup.rules), Rng(1)
    for _ in range(count):
        move = runner.random_move(match.state, hr.CHANCE, rng)
        yield " ".join(runner.rules.verbs[move].words(move, match.state.details))


def aimed(aim, modules=("jester",), **position):
    return play(table(hands={0: "jester"}, modules=modules, **position), f"jester {aim}")


@pytest.mark.rule("D-4")
@pytest.mark.parametrize(("cm", "fall", "roll"), [(30, 13, 105), (40, 14, 137)])
def test_cubes_scatter_around_the_aim_as_the_data_says(cm, fall, roll):
    ends = [re.findall(r"at (\S+) (\S+)", outcome)[1] for outcome in outcomes(aimed(f"280 200 {cm}"), 1500)]
    deviation = (2 * fall * (fall + 1) / 3 + roll * (roll + 1)) ** 0.5
    for axis, aim in enumerate((280, 200)):
        lengths = [int(end[axis]) for end in ends]
        assert mean(lengths) == pytest.approx(aim, abs=deviation / 10)
        assert pstdev(lengths) == pytest.approx(deviation, rel=0.06)


@pytest.mark.rule("D-5")
def test_cubes_under_the_aim_are_knocked_once_and_a_little_way():
    match = aimed("152 262 30", cubes={"gallia": [0, 1], "turcia": [0, 1]}, settings={"jester.scatter": 0})
    lines = list(outcomes(match, 300))
    knocks = [re.findall(r"cube p2-1 at (\S+) (\S+)", line) for line in lines]
    assert {len(found) for found in knocks} == {0, 1}
    assert 0.3 < mean(map(len, knocks)) < 0.55
    assert all(abs(int(x) - 152) <= 10 and abs(int(y) - 262) <= 10 for found in knocks for x, y in found)
    assert not any("p2-2" in line for line in lines)


@pytest.mark.rule("D-5")
def test_a_rat_that_is_hit_is_flipped_or_nudged_once():
    lines = list(outcomes(aimed("108 222 40", rats={"gallia": "r13"}, settings={"jester.scatter": 0}), 800))
    hits = [line for line in lines if "gallia 1" in line]
    assert {line.count("gallia 1") for line in hits} == {1}
    assert mean("flip" in line for line in hits) == pytest.approx(0.2, abs=0.05)


@pytest.mark.rule("D-5", "D-7")
def test_every_kind_of_clause_comes_up_and_reads_back():
    match = aimed(
        "160 240 30",
        ["jester", "nun"],
        cubes={"gallia": [0, 9]},
        rats={"gallia": "r13 r14 r15"},
        plague="gallia",
        settings={"jester.scatter": 20},
    )
    add_figure(match, "nun", "gallia")
    lines = list(outcomes(match, 120))
    for clause in ("cube p2-", "flip gallia", "nudge rat gallia", "nudge plague", "nudge nun gallia"):
        outcome = "land " + next(line for line in lines if clause in line)
        assert play(match.copy(), outcome).history()[-1] == (hr.CHANCE, outcome)


def test_a_setting_drops_more_cubes():
    assert {line.count("cube") for line in outcomes(aimed("280 200 30", settings={"jester.cubes": 4}), 20)} == {4}


def clipped_area(polygon, x, y):
    """How much of a polygon lies under a cube, in exact fractions (Sutherland-Hodgman)."""
    for axis, sign, centre in ((0, 1, x), (0, -1, x), (1, 1, y), (1, -1, y)):
        kept = []
        for start, end in pairwise([*polygon, *polygon[:1]]):
            a, b = (4 - sign * (point[axis] - centre) for point in (start, end))
            kept += [start] if a >= 0 else []
            if a * b < 0:
                kept.append(tuple(s + Fraction(a, a - b) * (e - s) for s, e in zip(start, end, strict=True)))
        polygon = kept
    return sum(p[0] * q[1] - q[0] * p[1] for p, q in pairwise([*polygon, *polygon[:1]]))


@pytest.mark.rule("D-6")
@given(
    st.sampled_from([edge for area in BOARD.map.areas for edge in pairwise(area.polygon)]),
    st.sampled_from([0, 0.3, 0.5]),
    st.integers(-6, 6),
    st.integers(-6, 6),
)
@example(((6, 8), (62, 8)), 0, -4, -4)
def test_a_cube_touches_the_areas_that_it_shares_surface_with(edge, along, dx, dy):
    x, y = (round(a + along * (b - a)) + offset for a, b, offset in zip(*edge, (dx, dy), strict=True))
    assert listed(BOARD.touched(x, y)) == [
        n for n, area in enumerate(BOARD.map.areas) if clipped_area(area.polygon, x, y)
    ]


def test_every_slot_lies_in_its_own_area_alone():
    for number, area in enumerate(BOARD.map.areas):
        assert {BOARD.touched(*slot) for slot in area.cube_slots} == {1 << number}


def distance_to_edge(point, start, end):
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = min(1, max(0, ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / hypot(dx, dy) ** 2))
    return dist(point, (start[0] + along * dx, start[1] + along * dy))


def test_the_drawn_coasts_agree_with_the_polygons():
    for region in BOARD.map.regions:
        edges = list(pairwise([*region.polygon, region.polygon[0]]))
        strays = [min(distance_to_edge(point, *edge) for edge in edges) for point in coast(region.polygon)]
        assert 1 < max(strays) <= STRAY + 1e-9


def test_every_seat_sees_a_fall_that_ends_on_the_recorded_outcome():
    match = aimed("150 250 35", cubes={"gallia": [0, 1]}, rats={"gallia": "r13"})
    match.keep_pauses()
    play(match, "land cube p1-1 at 230 200 cube p1-2 at 60 250 cube p2-1 at 160 270 flip gallia 1")
    for seat in (0, 1, None):
        (fall,) = match.pauses(seat)
        picture = ElementTree.fromstring(f"<g>{fall.panels(seat)[0].body}</g>")
        slides = {
            piece.get("transform"): slide.get("values").split(";")
            for piece in picture.iter("g")
            for slide in piece.findall("g/animateTransform[@type='translate']")
            + piece.findall("g/g/animateTransform[@type='translate']")
        }
        for end, start in (("230 200", "-80.0 50.0"), ("60 250", "90.0 0.0"), ("160 270", "-8.0 -8.0")):
            offsets = slides[f"translate({end})"]
            assert (offsets[0], [float(length) for length in offsets[-1].split()]) == (start, [0, 0])
    play(match, "draw gallia r14")
    assert "animateTransform" not in match.svg(0)
    assert (cube(match, "p1-1")["x"], cube(match, "p1-1")["y"]) == (230, 200)


def test_a_ravage_pauses_for_each_rat_and_shows_who_lost_what():
    match = table(cubes={"gallia": [0, 2]}, rats={"gallia": "r14"}, hands={1: "merchant"})
    match.keep_pauses()
    play(match, "plague gallia", "spread anglia", "draw anglia r13", "reveal gallia 1")
    revealed, toll = (
        pause.panels(0, names=["Ann", "Bob"])[0].body.partition("rattus-plate")[2] for pause in match.pauses(0)
    )
    assert "2 cubes, limit 1" in revealed
    assert "Bob" not in revealed
    assert re.search(r"−1.*Bob.*Merchant", toll)
    assert "rattus-plate" not in match.panels(0)[0].body
