"""The Magyar expansion."""

import pytest

import houserule as hr
from tests.games.kings_will.positions import (
    card_points,
    duchy,
    finish_journey,
    give,
    has,
    legal,
    pass_turn,
    pick,
    play,
    settle,
    slide_to,
    step,
    table,
    to_journey,
    to_last_pledge,
    to_round,
)

LANDS = ["forest", "meadow", "cornfield", "mountain"]
RAIDS = ["destroy", "ransom", "abduct", "devastate", "plunder", "terror"]


def magyars(first="meadow", players=2, **settings):
    """A table whose first raid strikes this landscape."""
    stack = " ".join(sorted(["meadow", "forest", "mountain", "cornfield"], key=lambda land: land != first))
    return table(
        players,
        ["magyars"],
        {f"magyars.{name}".replace("_", "-"): value for name, value in settings.items()},
        stack=stack,
    )


def raid(match, name):
    return play(to_journey(match), f"raid {name}")


def facts(match, seat=None):
    return match.view(seat)["magyars"]


def known(match, seat):
    return [each["landscape"] for each in facts(match, seat)["rounds"]]


def buy_liudolf(match):
    give(match, match.to_act[0], coins=4)
    return pass_turn(play(pick(match, "movement", 8), "liudolf pay"))


def peasants(match, seat):
    return [land["peasants"] for land in duchy(match, seat)["lands"]]


@pytest.mark.rule("M-1", "M-2", "M-4", "M-7")
def test_the_setup_stacks_four_unseen_magyar_tiles():
    match = hr.new("kings-will", 2, ["magyars"], chance="manual")
    while step(match) != "stack-magyars":
        play(match, legal(match)[0])
    assert match.history()[-1][1].startswith("building")
    assert match.chances() == [(f"magyar 1 {land}", 0.25) for land in LANDS]
    play(match, "magyar 1 mountain", "magyar 2 forest", "magyar 3 cornfield")
    assert step(play(match, "magyar 4 meadow")) == "arrange"
    assert known(match, 0) == known(match, None) == [None] * 4
    assert (facts(match)["holder"], facts(match)["devastated"], facts(match)["raids_left"]) == (
        None,
        [None, None],
        RAIDS,
    )


@pytest.mark.rule("M-5", "M-6", "M-7")
def test_each_journey_opens_with_a_new_raid():
    match = to_journey(magyars())
    assert match.chances() == [(f"raid {name}", pytest.approx(1 / 6)) for name in RAIDS]
    assert has(match, food=1), "the dues come later"
    finish_journey(play(match, "raid plunder"))
    assert known(match, None) == ["meadow", None, None, None]
    assert [line for line in match.log() if "robbed" in line] == [
        "p2 is robbed of 1 leather.",
        "p1 is robbed of 1 leather.",
    ]
    assert legal(to_journey(match)) == [f"raid {name}" for name in RAIDS if name != "plunder"]


@pytest.mark.rule("M-8", "E-6")
def test_example_6_destruction_takes_a_hamlet_or_a_building():
    match = settle(settle(magyars("forest"), 0, "forest 2 hamlet mint"), 1, "forest 2 monastery")
    raid(match, "destroy")
    assert (match.to_act, legal(match)) == ((0,), ["lose hamlet 1", "lose building 1"])
    assert facts(match)["losses"][1]["kind"] == "nothing"
    assert duchy(match, 1)["lands"][0] == {
        "landscape": "forest",
        "peasants": 2,
        "settlement": "monastery",
        "building": None,
    }
    play(match, "lose hamlet 1")
    assert duchy(match)["lands"][0] == {"landscape": "forest", "peasants": 2, "settlement": None, "building": "mint"}
    assert match.view()["settlements"]["hamlet"] == 12


@pytest.mark.rule("M-8", "E-6")
def test_a_lost_building_joins_the_display_and_its_gain_stays():
    match = play(pick(magyars(), "construction"), "build fair 2", "building mill")
    finish_journey(raid(pass_turn(match), "destroy"))
    assert has(match, mood=7, holdings=0)
    assert match.view()["buildings"] == ["sawmill", "mill", "mint", "fair", "market", "church"]
    play(pick(give(match, food=1, leather=1, coins=2), "construction"), "build fair 1")
    assert match.to_act != (hr.CHANCE,), "the display is back at its size"


@pytest.mark.rule("M-8")
def test_the_english_sheet_takes_a_peasant_instead_of_a_hamlet():
    match = settle(magyars("forest", destroy="peasant"), 0, "forest 2 hamlet mint")
    assert legal(raid(match, "destroy")) == ["lose peasant 1", "lose building 1"]
    assert peasants(match, 1) == [0, 1, 0, 0]


@pytest.mark.rule("M-9", "E-2")
@pytest.mark.parametrize(("before", "after"), [(7, 3), (3, 0)])
def test_example_7_ransom_for_two_meadows(before, after):
    match = give(settle(magyars(), 1, *LANDS, "meadow"), 1, coins=before)
    assert has(raid(match, "ransom"), 1, coins=after)
    assert match.scores[1] == 0


@pytest.mark.rule("E-2")
def test_income_comes_too_late_for_the_ransom():
    assert has(raid(give(settle(magyars(), 1, "forest mint"), 1, coins=0), "ransom"), 1, coins=3)


@pytest.mark.rule("M-10", "E-7")
def test_abduction_takes_one_peasant_even_the_last():
    match = magyars(players=3)
    settle(match, 0, "forest", "meadow 1")
    settle(match, 1, "forest 1", "meadow 2", "cornfield", "mountain", "meadow 1")
    settle(match, 2, "forest 2", "meadow")
    assert legal(raid(match, "abduct")) == ["lose peasant 2", "lose peasant 5"]
    play(match, "lose peasant 2")
    assert [peasants(match, seat) for seat in range(3)] == [[0, 0, 0, 0], [1, 1, 0, 0, 1], [2, 0, 0, 0]]


@pytest.mark.rule("M-11", "M-12", "E-8")
def test_example_2_a_devastated_forest_gives_nothing_until_the_next_journey():
    match = give(
        settle(magyars("forest"), 0, "forest 2 hamlet sawmill", "meadow", "cornfield", "mountain", "hill 1"),
        development=1,
    )
    finish_journey(raid(match, "devastate"))
    assert duchy(match)["yields"]["wood"] == 4
    assert "gather wood" not in match.legal(1) + pick(match.copy(), "extraction").legal(1)
    to_journey(match)
    assert (step(match), facts(match)["devastated"]) == ("reveal-raid", [None, None])
    assert duchy(match)["yields"]["wood"] == 7


@pytest.mark.rule("E-8")
def test_an_empty_land_may_be_devastated_and_liudolf_does_not_restore_it():
    match = settle(magyars(), 1, "forest", "meadow 2", "cornfield", "mountain", "meadow")
    assert legal(raid(match, "devastate")) == ["devastate 2", "devastate 5"]
    buy_liudolf(finish_journey(play(match, "devastate 5")))
    assert (facts(match)["holder"], facts(match)["devastated"]) == (1, [2, 5])
    assert {"found hamlet 2", "build sawmill 2"} <= set(legal(pick(match, "construction")))


@pytest.mark.rule("M-13")
def test_devastation_does_not_touch_the_tally():
    match = to_last_pledge(magyars(), ["ransom", "plunder", "terror", "devastate"])
    settle(match, 0, "forest 1", "meadow 1", "cornfield 1 hamlet", "mountain 1")
    play(match, "pledge 4")
    assert facts(match)["devastated"][0] == 3
    assert card_points(match, "worked") == [0, -2]
    assert dict(match.breakdown(0))["Settlements"] == 2


@pytest.mark.rule("M-14")
@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0), (0, 0)])
def test_example_8_plunder(before, after):
    match = raid(give(magyars("mountain"), 1, stone=before), "plunder")
    assert has(match, 1, stone=after, wood=1, mood=4)
    assert match.scores[1] == 0


@pytest.mark.rule("M-15", "E-3")
@pytest.mark.parametrize(
    ("before", "after", "points"), [((2, 4), (1, 3), 0), ((0, 4), (0, 3), 0), ((0, 0), (0, 0), -1)]
)
def test_example_8_terror(before, after, points):
    match = raid(give(magyars("mountain"), 1, stone=before[0], mood=before[1]), "terror")
    assert has(match, 1, stone=after[0], mood=after[1])
    assert match.scores[1] == points


@pytest.mark.rule("E-1")
@pytest.mark.parametrize(
    ("name", "end"),
    [("plunder", {"stone": 0}), ("terror", {"stone": 0, "mood": 3}), ("ransom", {"coins": 4}), ("devastate", {})],
)
def test_a_duchy_without_the_raided_land(corrected, name, end):
    module = corrected("base", 'start.duchy = ["forest", "meadow", "cornfield"]')
    match = raid(table(modules=["magyars", module], stack="mountain forest meadow cornfield"), name)
    assert has(match, **end)
    assert facts(match)["devastated"] == [None, None]


@pytest.mark.rule("M-3", "M-18")
def test_the_offer_stays_on_space_8_and_is_for_the_picker_alone():
    match = play(magyars(), "pick extraction")
    assert (match.to_act, legal(match)) == ((0,), ["liudolf pay", "liudolf decline"])
    play(match, "liudolf decline", "pass")
    assert (step(match), facts(match)["holder"], known(match, 0)) == ("act", None, [None] * 4)
    play(match, "pass")
    assert step(play(match.copy(), "pick harvest")) == "act"
    assert step(play(give(match.copy(), 1, coins=0), "pick enrichment")) == "act"
    assert step(play(match, "pick enrichment")) == "liudolf"


@pytest.mark.rule("M-18")
def test_by_the_other_reading_liudolf_comes_unpaid():
    match = play(magyars(needs_payment=False), "pick extraction", "liudolf decline")
    assert (facts(match)["holder"], known(match, 0)) == (0, [None] * 4)
    assert facts(play(give(pass_turn(match), 1, coins=0), "pick enrichment"))["holder"] == 1


@pytest.mark.rule("M-16", "M-17", "M-19", "E-4")
def test_example_9_liudolf_changes_hands():
    match = to_round(magyars(players=3), 2, ["plunder"])
    pass_turn(pick(pass_turn(pick(match, "harvest")), "harvest"))
    buy_liudolf(match)
    assert has(match, coins=3)
    assert (facts(match)["holder"], known(match, 1)) == (0, ["meadow", None, None, None])
    buy_liudolf(match)
    assert facts(match)["holder"] == 1
    assert known(match, 0) == known(match, 1) == ["meadow", "forest", "mountain", None]
    assert facts(match, 2)["rounds"][2] == {"landscape": None, "raid": None, "seen_by": [0, 1]}
    assert not any("will strike" in line for line in match.log(2) + match.log())
    raid(match, "abduct")
    assert [peasants(match, seat)[0] for seat in range(3)] == [0, 1, 0]


@pytest.mark.rule("M-19")
@pytest.mark.parametrize("name", RAIDS)
def test_liudolf_shields_from_every_raid(name):
    match = buy_liudolf(settle(magyars(), 0, "forest", "meadow 1 sawmill"))
    before = duchy(match)
    raid(match, name)
    assert {**duchy(match), "food": 1} == before, "only the dues are paid"
    assert facts(match)["losses"][0]["kind"] == "protected"


@pytest.mark.rule("E-4")
def test_in_round_four_one_tile_is_left_to_see():
    match = to_round(magyars(), 4, ["ransom", "plunder", "terror"])
    seat = match.to_act[0]
    assert has(buy_liudolf(match), seat, coins=3)
    assert [line for line in match.log(seat) if "will strike" in line] == [
        "In round 4 the Magyars will strike every cornfield."
    ]


@pytest.mark.rule("E-5")
def test_liudolf_stays_and_shows_nothing_more_unless_paid_again():
    match = finish_journey(raid(buy_liudolf(magyars()), "ransom"))
    assert (facts(match)["holder"], known(match, 0)) == (0, ["meadow", "forest", None, None])
    assert known(buy_liudolf(match), 0) == ["meadow", "forest", "mountain", None]
    slide_to(match, "king", 8)
    assert all(step(play(match.copy(), move)) != "liudolf" for move in legal(match))


@pytest.mark.rule("M-20", "M-21", "E-9")
@pytest.mark.parametrize("last", RAIDS)
def test_example_10_only_the_last_raid_can_expose_the_holder(last):
    match = buy_liudolf(pass_turn(pick(magyars(), "harvest")))
    earlier = [name for name in ["plunder", "terror", "abduct", "destroy"] if name != last][:3]
    play(to_last_pledge(match, [*earlier, last]), "pledge 4")
    penalty = -2 if last in ("destroy", "abduct", "devastate") else 0
    assert [dict(match.breakdown(seat)).get("Siding with Liudolf", 0) for seat in (0, 1)] == [0, penalty]
    assert all("House rules" not in dict(match.breakdown(seat)) for seat in (0, 1))
    assert facts(match)["losses"][1]["kind"] == "protected"


@pytest.mark.rule("E-9")
def test_with_no_holder_nobody_is_exposed():
    match = play(to_last_pledge(magyars(), ["ransom", "plunder", "terror", "abduct"]), "pledge 4")
    assert [dict(match.breakdown(seat)).get("Siding with Liudolf") for seat in (0, 1)] == [None, None]


def test_everyone_sees_a_raid_unfold_loss_by_loss():
    match = to_journey(buy_liudolf(magyars(players=3)))
    match.keep_pauses()
    frames = play(match, "raid terror").pauses()
    assert [sum(loss is not None for loss in facts(frame)["losses"]) for frame in frames] == [0, 1, 2, 3]
    assert all(
        text in frames[-1].svg() for text in ("Liudolf shielded p1.", "p2 lost 1 leather and 1 mood.", "data-raid")
    )


def test_buttons_and_log_lines_name_the_thing():
    match = play(to_journey(settle(table(2, ["magyars"]), 0, "forest 1", "meadow 1 hamlet smokehouse")), "raid destroy")
    assert [option.labels[1:] for option in match.options(0)] == [("hamlet", "land 2"), ("Smokehouse", "land 2")]
    play(match, "lose building 2")
    assert (("3 coins",), "2 points") in [(option.labels[1:], option.hint) for option in match.options(1)]
    assert play(match, "gift 3").log()[-2:][0] == "p2 gives the king 3 coins, for 2 points."


@pytest.mark.rule("M-11")
def test_a_devastated_land_gives_devastation_as_its_reason():
    match = settle(table(2, ["magyars"]), 1, "forest", "meadow 1", "cornfield 1")
    finish_journey(play(to_journey(match), "raid devastate"))
    pick(match, "harvest")
    with pytest.raises(hr.IllegalMove, match="devastated"):
        play(match, "gather leather")
    assert "for this is devastated" in match.svg(match.to_act[0])
