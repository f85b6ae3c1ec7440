"""The king's journey and the final tally."""

import pytest

from houserule.games.kings_will import CARDS, MOOD
from tests.games.kings_will.positions import (
    card_points,
    give,
    has,
    legal,
    play,
    settle,
    step,
    table,
    to_journey,
    to_last_pledge,
    to_round,
)

RICH = {"wood": 5, "leather": 5, "stone": 5, "food": 5, "coins": 15}
BARE = {"wood": 0, "leather": 0, "stone": 0, "food": 0, "coins": 0}


@pytest.mark.rule("W-16")
def test_mood_that_cannot_be_lost_costs_points():
    match = give(table(), mood=1)
    match.state.shift_track(0, MOOD, -3)
    assert has(match, mood=0)
    assert match.scores == (-2, 0)


@pytest.mark.rule("W-32", "W-34", "W-35", "W-36")
def test_example_4_a_journey_to_tilleda():
    match = settle(to_round(table(), 3), 0, "forest hamlet", "meadow hamlet")
    give(give(match, 1, **BARE), 0, food=1, wood=2, stone=4, leather=0, coins=0, mood=3)
    before = match.scores[0] + 1  # for the crown
    to_journey(match)
    assert has(match, coins=2, food=0, wood=1)
    assert match.scores[0] == before - 2
    play(match, "gift 1", "gift 1")
    assert (step(match), match.scores[0]) == ("pledge", before + 2)
    assert has(match, wood=1, coins=2, stone=0)


@pytest.mark.rule("W-33")
def test_each_step_goes_round_from_the_seat_whose_turn_comes_next():
    match, asked = to_journey(table(3)), []
    while step(match) != "pick":
        asked.append((step(match), *match.to_act))
        play(match, legal(match)[-1])
    assert asked == [("gift", 1), ("gift", 2), ("gift", 0), ("pledge", 1), ("pledge", 2), ("pledge", 0)]


@pytest.mark.rule("W-30", "W-34")
def test_buildings_give_income_in_time_for_the_dues():
    match = settle(table(), 0, "forest smokehouse", "meadow mint", "cornfield tavern village", "mountain woodyard")
    to_journey(give(match, **BARE))
    assert has(match, food=1, coins=4, mood=5, wood=2)
    assert match.scores[0] == 1


@pytest.mark.rule("W-36")
@pytest.mark.parametrize(("mood", "gifts"), list(enumerate([0, 1, 1, 2, 2, 3, 3, 4, 4])))
def test_the_mood_limits_the_gifts(mood, gifts):
    match = to_journey(give(give(table(), 0, **BARE), 1, **RICH, mood=mood))
    while step(match) == "gift":
        play(match, "gift 3")
    assert match.scores[1] == 2 * gifts


@pytest.mark.rule("W-30")
def test_the_guesthouse_adds_to_every_gift():
    match = to_journey(give(settle(table(), 1, "forest guesthouse"), 1, **RICH))
    assert play(match, "gift 1", "gift 2").scores[1] == 6


@pytest.mark.rule("W-37")
def test_pledges_are_shared_and_the_highest_slots_turn_up():
    match, face_up = table(), []
    for number in (2, 3, 4):
        to_round(match, number)
        face_up.append([slot["card"] for slot in match.view()["will"] if slot["face_up"]])
    assert face_up == [[], ["wilds"], ["castle", "wilds"]]
    assert [slot["pledged"] for slot in match.view()["will"]] == [[0, 1]] * 3 + [[]] * 5
    assert legal(to_journey(give(give(match, 0, **BARE), 1, **BARE))) == [f"pledge {slot}" for slot in range(4, 9)]


@pytest.mark.rule("W-39")
def test_the_sixteen_measures():
    lands = [
        "forest 2 monastery mint",
        "meadow hamlet",
        "cornfield 1 hamlet mill",
        "mountain fair",
        "hill 1 castle",
        "lake",
        "lake",
    ]
    match = give(
        settle(table(), 0, *lands), wood=2, leather=3, stone=4, food=5, coins=11, mood=6, education=1, development=3
    )
    cards = match.setup.rules.box.cards
    assert {name: card.measure.of(match.state, 0) for name, card in zip(CARDS.ids, cards, strict=True)} == {
        "buildings": 3, "settlements": 4, "coins": 11, "peasants": 4, "mood": 6, "education": 1, "development": 3,
        "landscapes": 7, "sets": 2, "variety": 3, "worked": 3, "estates": 2, "hamlet": 2, "castle": 1, "monastery": 1, "wilds": 3,
    }  # fmt: skip


@pytest.mark.rule("W-41")
@pytest.mark.parametrize(("owned", "points"), [((5, 5, 4), [10, 10, 0]), ((5, 4, 2), [10, 5, -2])])
def test_example_5_the_most_buildings(owned, points):
    match = to_last_pledge(table(3))
    for seat, count in enumerate(owned):
        settle(match, seat, "forest", "meadow", "cornfield", "mountain", "lake")
        for position in range(count):
            match.state.add_building(seat, position, 5 * seat + position)
    assert card_points(play(match, "pledge 4"), "buildings") == points


@pytest.mark.rule("W-38", "W-40", "W-41")
def test_only_pledged_cards_pay_but_all_have_their_demand():
    match = to_last_pledge(table())
    give(settle(match, 0, "forest hamlet", "meadow castle", "cornfield hamlet", "mountain hamlet"), mood=7, **RICH)
    give(settle(match, 1, "forest hamlet"), 1, mood=4, wood=2, leather=2, stone=2, food=3)
    assert not match.over
    play(match, "pledge 4")
    assert match.ending.id == "tally"
    assert card_points(match, "mood") == [8, 0]
    assert card_points(match, "sets") == [10, 5]
    assert card_points(match, "hamlet") == [6, -2]
    assert card_points(match, "castle") == [0, -2]


@pytest.mark.rule("W-41")
def test_a_rival_without_a_pledge_still_takes_the_lead():
    match = to_last_pledge(table(will="buildings mood sets coins worked hamlet castle wilds"))
    last = match.to_act[0]
    give(give(match, last, coins=9), 1 - last, coins=8)
    points = card_points(play(match, "pledge 5"), "coins")
    assert (points[last], points[1 - last]) == (0, 4)


@pytest.mark.rule("W-30", "W-42")
def test_settlements_and_buildings_score_at_the_end():
    match = to_last_pledge(table())
    settle(
        match, 0, "forest 3 monastery church", "meadow 2 castle armoury", "cornfield village granary", "mountain castle"
    )
    rows = dict(play(match, "pledge 4").breakdown(0))
    assert (rows["Settlements"], rows["Buildings"]) == (4 + 5 + 6 + 5, (2 + 2) + (2 + 4) + (1 + 2))
    assert sum(rows.values()) == match.scores[0]


@pytest.mark.rule("W-42")
@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ({"wood": 1}, {"mood": 4}, (0,)),
        ({"wood": 1}, {"stone": 1, "mood": 4}, (1,)),
        ({"wood": 1}, {"coins": 1}, (0, 1)),
    ],
)
def test_a_tie_goes_to_goods_and_then_to_mood(first, second, winners):
    match = to_last_pledge(table())
    for seat, assets in enumerate([first, second]):
        give(match, seat, **{**BARE, "mood": 3, **assets})
        match.state.add_points(seat, -match.scores[seat])
    play(match, "pledge 4")
    assert match.scores[0] == match.scores[1] < 0
    assert match.winners == winners


def test_the_tally_is_shown_card_by_card():
    match = to_last_pledge(table())
    match.keep_pauses()
    frames = [frame.view()["will"] for frame in play(match, "pledge 4").pauses()]
    assert [sum(slot["points"] is not None for slot in will) for will in frames] == list(range(1, 9))
    assert [slot["card"] for slot in frames[1][:3]] == ["buildings", "mood", None]
