"""The Jester's sheet, and the outcomes that a record or a real table gives."""

import re

import pytest

import houserule as hr
from tests.games.rattus.positions import (
    EVERY_MODULE,
    add_figure,
    cube,
    cubes_in,
    finish,
    give_token,
    legal,
    play,
    rat_supply,
    rats_in,
    ravage,
    refusal,
    step,
    supply_of,
    table,
)

BOTH_LOST = "land cube p1-5 lost cube p1-6 lost"


def holding(cubes=None, modules=("jester",), **position):
    """p1 holds the Jester, and has p1-5 to p1-20 in supply unless `cubes` says otherwise."""
    return table(cubes={"hispania": [4], **(cubes or {})}, hands={0: "jester"}, modules=modules, **position)


def dropping(*cubes, **position):
    return play(holding(*cubes, **position), "jester 230 245 35")


@pytest.mark.rule("J-1")
def test_the_jester_is_royalty():
    assert cubes_in(ravage(holding(rats={"hispania": "r18"}), "hispania"), "hispania")[0] == 3


@pytest.mark.rule("J-2", "D-3")
def test_any_point_of_the_board_may_be_aimed_at_and_a_grid_is_listed():
    match = holding()
    assert len(set(legal(match, "jester"))) == 264
    assert {move.split()[2] for move in legal(match, "jester")} == {"30", "35", "40"}
    assert "560 by 420" in refusal(match, "jester 561 10 30")
    for move in ("jester 10 10 50", "jester -1 10 30", "jester 10.5 10 30"):
        assert "not a move" in refusal(match, move)
    play(match, "jester 560 0 40")
    assert all(
        outcome.startswith("land cube p1-5 at") and "cube p1-6 at" in outcome for outcome in match.legal(hr.CHANCE)
    )


@pytest.mark.rule("J-3", "J-10", "J-13", "D-6")
def test_example_3_a_border():
    match = play(dropping(), "land cube p1-5 at 150 250 cube p1-6 at 193 247")
    assert (cube(match, "p1-5")["area"], supply_of(match, 0)) == ("gallia", 14)
    assert match.legal(0) == ["border p1-6 gallia", "border p1-6 germania"]
    assert "Gallia and Germania" in refusal(match, "border p1-6 italia")
    placed = cube(play(match, "border p1-6 germania"), "p1-6")
    assert (placed["area"], placed["x"], placed["y"], step(match)) == ("germania", 193, 247, "act")


@pytest.mark.rule("J-4", "J-5", "J-14", "J-15", "D-6")
@pytest.mark.parametrize(
    ("point", "area"),
    [
        ("60 250", None),
        ("600 100", None),
        ("-40 -3", None),
        ("460 104", None),
        ("110 260", None),
        ("112 260", "gallia"),
        ("379 160", "polonia"),
        ("64 46", "palace"),
        ("66 46", None),
    ],
)
def test_example_4_edges(point, area):
    match = play(dropping(players=2), f"land cube p1-5 at {point} cube p1-6 lost")
    assert ((cube(match, "p1-5") or {}).get("area"), step(match)) == (area, "act")
    assert supply_of(match, 0) == (15 if area else 16)


@pytest.mark.rule("J-13")
def test_the_dropper_settles_every_border_in_the_outcomes_order():
    match = play(dropping({"gallia": [0, 1]}), "land cube p1-5 at 379 160 cube p1-6 lost cube p2-1 at 190 262")
    assert match.legal(0) == ["border p1-5 polonia", "border p1-5 russia"]
    assert legal(play(match, "border p1-5 russia"), "border") == ["p2-1 gallia", "p2-1 germania", "p2-1 italia"]
    assert match.to_act == (0,)


@pytest.mark.rule("J-6", "J-7", "J-8", "J-15", "J-16", "D-7")
def test_example_5_knocks():
    match = dropping({"gallia": [0, 1, 1], "palace": [0, 0, 0, 1]}, modules=EVERY_MODULE)
    give_token(match, "potion", "p2-1")
    give_token(match, "diplomat", "p3-1")
    add_figure(match, "nun", "gallia")
    outcome = "land cube p1-5 lost cube p1-6 in palace cube p2-1 in germania cube p3-1 lost cube p4-1 in anglia nudge nun gallia"
    play(match, outcome)
    assert (cube(match, "p2-1")["area"], cube(match, "p2-1")["token"]) == ("germania", "potion")
    assert (cube(match, "p3-1"), match.view()["stock"]["diplomat"], cube(match, "p1-5")) == (None, 10, None)
    assert (cube(match, "p4-1")["area"], cube(match, "p1-6")["area"]) == ("anglia", "palace")
    assert match.view()["regions"]["gallia"]["figures"] == {"nun": 1, "bishop": 0}
    assert match.history()[-1] == (hr.CHANCE, outcome)


@pytest.mark.rule("J-16")
def test_a_potion_does_not_keep_a_cube_out_of_the_sea():
    match = dropping(modules=["jester", "wizard"])
    give_token(match, "potion", "p1-1")
    assert (cube(play(match, f"{BOTH_LOST} cube p1-1 at 5 300"), "p1-1"), match.view()["stock"]) == (
        None,
        {"potion": 10},
    )


@pytest.mark.rule("J-8", "J-19")
def test_nudged_things_go_back_and_a_landing_sets_nothing_off():
    match = dropping(rats={"gallia": "r49 r13"}, plague="gallia")
    play(match, "land cube p1-5 at 108 222 cube p1-6 at 180 240 nudge rat gallia 1 nudge plague")
    assert (cubes_in(match, "gallia")[0], rats_in(match, "gallia"), match.view()["plague"]) == (
        2,
        ["r49", "r13", None],
        "gallia",
    )
    assert match.view()["regions"]["gallia"]["rats"][0]["face"] is None


@pytest.mark.rule("J-9", "J-17")
def test_example_6_a_flip():
    match = play(dropping({"gallia": [0, 3]}, rats={"gallia": "r49"}, supply="r13"), f"{BOTH_LOST} flip gallia 1")
    assert match.chances() == [("draw gallia r13", 1.0)]
    play(match, "draw gallia r13")
    assert (rats_in(match, "gallia")[0], rat_supply(match), cubes_in(match, "gallia")[1]) == ("r13", ["r49"], 3)
    assert "A rat in Gallia is flipped, and everyone sees it: limit 3, showing Everyone." in match.log()
    assert (match.view()["rats_left"], play(match, "plague germania").view()["final_round"]) == (1, False)


@pytest.mark.rule("J-18")
def test_example_6_with_an_empty_rat_supply():
    match = play(dropping(rats={"gallia": "r49"}, supply=""), f"{BOTH_LOST} flip gallia 1")
    assert (match.view()["regions"]["gallia"]["rats"][0]["face"]["id"], step(match)) == ("r49", "act")


@pytest.mark.rule("J-17", "J-18")
def test_flips_are_served_in_board_order_before_any_is_shuffled_in():
    match = dropping(rats={"gallia": "r47 r48", "italia": "r49"}, supply="r13 r14")
    play(
        match,
        "land cube p1-5 in gallia italia cube p1-6 lost flip italia 1 flip gallia 2 flip gallia 1",
        "border p1-5 italia",
    )
    assert match.legal(hr.CHANCE) == ["draw gallia r13", "draw gallia r14"]
    assert play(match, "draw gallia r14").legal(hr.CHANCE) == ["draw gallia r13"]
    play(match, "draw gallia r13")
    assert (rats_in(match, "gallia")[:2], rats_in(match, "italia")[0]) == (["r14", "r13"], "r49")
    assert rat_supply(match) == ["r47", "r48"]


@pytest.mark.rule("J-9", "X-6")
def test_a_rat_that_went_back_into_the_supply_is_unknown_again():
    match = dropping(rats={"gallia": "r49"}, modules=["jester", "bishop"])
    add_figure(match, "bishop", "gallia")
    play(match, f"{BOTH_LOST} flip gallia 1", "draw gallia r13", "plague gallia", "spread anglia", "draw anglia r49")
    assert match.view(0)["regions"]["anglia"]["rats"][0] == {"face": None, "seen_by": []}


@pytest.mark.rule("J-11")
def test_the_drop_comes_once_a_turn_beside_placing_and_in_the_final_round():
    match = play(dropping(rats={"gallia": "r49"}), BOTH_LOST)
    assert "already used" in refusal(match, "jester 1 2 30")
    assert legal(match, "place") == ["gallia"]
    last = play(table(hands={3: "jester"}, modules=["jester"], settings={"turn-limit": 1}), "plague gallia")
    assert "do not hold" in refusal(table(modules=["jester"]), "jester 1 2 30")
    assert finish(play(last, "jester 1 2 30", "land cube p4-1 in palace cube p4-2 lost")).scores == (0, 0, 0, 1)


@pytest.mark.rule("J-12")
def test_example_7_one_cube():
    match = play(dropping({"palace": [15]}), "land cube p1-20 in italia", "plague gallia")
    assert [match.to_act, play(match, "done").to_act, play(match, "done").to_act] == [(3,), (2,), (1,)]
    assert finish(match).ending.id == "cubes"
    empty = holding({"palace": [16]})
    assert (legal(empty, "jester"), refusal(empty, "jester 1 2 30")) == ([], "Your supply is empty.")


@pytest.mark.rule("D-1", "D-2")
def test_cubes_go_by_number_and_take_the_first_uncovered_slot():
    match = dropping(rats={"gallia": "r01 r02"}, settings={"cards": "jester,merchant,king,monk,knight,witch"})
    play(match, "land cube p1-5 at 152 258 cube p1-6 lost", "place gallia")
    assert [(cube(match, name)["x"], cube(match, name)["y"]) for name in ("p1-6", "p1-7")] == [(142, 262), (162, 262)]
    play(match, "card merchant", "merchant gallia italia 1")
    assert (cube(match, "p1-7")["area"], cube(match, "p1-6")["area"]) == ("italia", "gallia")


@pytest.mark.rule("D-2")
def test_a_full_area_takes_more_cubes_at_its_anchor():
    crowded = table(cubes={"bulgaria": [20, 10]})
    assert (cube(crowded, "p2-10")["x"], cube(crowded, "p2-10")["y"], crowded.state.rules.audit(crowded.state)) == (
        352,
        314,
        [],
    )


@pytest.mark.rule("D-8")
def test_a_real_table_may_name_regions_that_are_not_in_use():
    match = play(dropping(players=2), "LAND cube p1-6 in russia  cube p1-5 in russia polonia")
    assert (cube(match, "p1-5")["area"], cube(match, "p1-6"), step(match)) == ("polonia", None, "act")


@pytest.mark.rule("D-8")
@pytest.mark.parametrize(
    ("outcome", "reason"),
    [
        ("land", "dropped cube p1-5"),
        ("land cube p1-5 lost", "dropped cube p1-6"),
        (f"{BOTH_LOST} cube p1-5 in gallia", "p1-5 is listed twice"),
        (f"{BOTH_LOST} cube p1-7 lost", "p1-7 was not dropped"),
        (f"{BOTH_LOST} cube p4-1 lost", "p4-1 was not dropped"),
        (f"{BOTH_LOST} flip gallia 1 flip gallia 1", "listed twice"),
        (f"{BOTH_LOST} flip gallia 2", "No rat lies on spot 2 of Gallia"),
        (f"{BOTH_LOST} nudge rat russia 1", "No rat lies on spot 1 of Russia"),
        (f"{BOTH_LOST} nudge nun gallia", "No such figure stands in Gallia"),
        (f"{BOTH_LOST} nudge bishop gallia", "Word 9 should name a piece"),
        (f"{BOTH_LOST} flip gallia 4", "Word 10 should be a rat's spot"),
        (f"{BOTH_LOST} flip palace 1", "Word 9 should name a region."),
        (f"{BOTH_LOST} bounce", "Word 8 should begin a clause"),
        ("land cube p9-1 lost", "Word 3 should name a cube"),
        ("land cube p1-5 near gallia", "Word 4 should say where"),
        ("land cube p1-5 in gallia atlantis", "Word 6 should name a region, or the palace"),
        ("land cube p1-5 at 1", "Word 6 should be a whole number"),
        ("land cube p1-5 at 1 " + "9" * 40, "Word 6 should be a whole number"),
        ("gallia", "cubes p1-5 and p1-6"),
    ],
)
def test_an_impossible_outcome_is_refused_with_its_cause(outcome, reason):
    assert reason in refusal(dropping(rats={"gallia": "r49"}, modules=["jester", "nun"], players=2), outcome)


def test_players_are_told_of_a_cube_by_its_colour():
    tour = hr.tours("rattus")[0]
    match = hr.load(tour.record.split("p1 border")[0], chance="manual")
    assert match.options(0)[0].labels == ("Settle the border", "the red cube", "Gallia")
    said = [match.asked(0).text, *match.describe(0), *re.findall('data-tip="([^"]*)"', match.svg(0))]
    said += [refusal(match, "border p1-6 italia"), *play(match, "border p1-6 gallia").log(0)]
    assert [sentence for sentence in said if re.search(r"(?i)p\d-\d", sentence)] == []


@pytest.mark.rule("J-6", "J-8")
def test_the_tour_kills_a_knocked_cube_and_nudges_a_rat_and_the_plague():
    tour = hr.tours("rattus")[0]
    before, after = (hr.load(tour.record, chance="manual", upto=tour.stops[-1].upto - back) for back in (1, 0))
    assert (cube(before, "p3-6")["area"], cube(after, "p3-6")) == ("gallia", None)
    assert {"nudged-rat", "nudged-plague"} <= {event["event"] for event in after.view()["recent"]}
