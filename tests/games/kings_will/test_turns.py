"""The setup, the row, the limits and the actions."""

import pytest

import houserule as hr
from tests.games.kings_will.positions import (
    duchy,
    finish_journey,
    give,
    has,
    legal,
    pass_turn,
    pick,
    play,
    roll,
    settle,
    step,
    table,
    to_journey,
)

START = ["king", "movement", "growth", "intrigue", "government", "construction", "enrichment", "extraction", "harvest"]


@pytest.mark.rule("W-1", "W-2")
def test_what_each_seat_starts_with():
    match = table(4)
    for seat, coins in enumerate([4, 4, 5, 5]):
        assert has(
            match,
            seat,
            wood=1,
            leather=1,
            stone=1,
            food=1,
            coins=coins,
            mood=4,
            education=0,
            development=0,
            warehouse=5,
        )
        assert [land["landscape"] for land in duchy(match, seat)["lands"]] == [
            "forest",
            "meadow",
            "cornfield",
            "mountain",
        ]
        assert sum(land["peasants"] for land in duchy(match, seat)["lands"]) == 2


@pytest.mark.rule("W-1", "W-2")
def test_each_seat_orders_its_lands_and_starts_with_a_hamlet_and_5_points():
    match = hr.new("kings-will", 2, seed=1)
    while step(match) == "keep":
        play(match, legal(match)[0])
    assert legal(match) == ["lay forest", "lay meadow", "lay cornfield", "lay mountain", "lay rest"]
    play(match, "lay mountain", "lay meadow")
    assert legal(match) == ["lay forest", "lay cornfield", "lay rest"]
    assert legal(play(match, "lay cornfield")) == [f"found hamlet {position}" for position in (1, 2, 3, 4)]
    play(match, "found hamlet 2", "place 2", "place 4")
    lands = [(land["landscape"], land["settlement"], land["peasants"]) for land in duchy(match)["lands"]]
    assert lands == [("mountain", None, 0), ("meadow", "hamlet", 1), ("cornfield", None, 0), ("forest", None, 1)]
    assert has(match, wood=1, leather=1, coins=4)
    assert (match.scores, match.view()["standing"], match.view()["settlements"]["hamlet"]) == ((5, 5), [7, 5], 11)


def test_revision_1_starts_with_peasants_alone():
    match = hr.new("kings-will@1", 2, seed=1)
    while step(match) == "keep":
        play(match, legal(match)[0])
    assert (step(match), match.scores) == ("place", (0, 0))


@pytest.mark.rule("W-29")
def test_a_bribe_is_nobodys_business_until_its_action_is_chosen():
    match = pick(table(), "intrigue")
    before = [(match.view(seat) | {"recent": []}, match.log(seat)) for seat in range(2)]
    play(match, "bribe")
    assert (match.view(1) | {"recent": []}, match.log(1)) == before[1]
    assert (duchy_seen_by(match, 0)["coins"], match.asked(0).decline) == (2, "cancel")
    play(match, "cancel")
    assert (match.view(0) | {"recent": []}, match.log(0)) == before[0]
    assert "take 2 actions" in match.asked(0).text


def duchy_seen_by(match, seat):
    return match.view(seat)["duchies"][seat]


@pytest.mark.rule("W-3", "W-4")
def test_a_kept_card_lies_in_its_seats_slot_and_a_rejected_one_is_out():
    match = hr.new("kings-will", 2, chance="manual")
    play(match, "deal p1 mood", "deal p1 coins", "deal p2 sets", "deal p2 wilds")
    assert legal(match) == ["keep coins", "keep mood"]
    play(match, "keep mood", "keep wilds")
    assert len(match.chances()) == 12
    assert not {"will 3 coins", "will 3 sets"} & set(legal(match))
    roll(match)
    assert [slot["card"] for slot in match.view(1)["will"]] == [None, "wilds", *[None] * 6]
    assert all(slot["filled"] for slot in match.view()["will"])
    assert match.view(0)["hand"] == ["coins"]
    assert not any(title in line for line in match.log(1) + match.log() for title in ("Mood", "Treasury"))


@pytest.mark.rule("W-5", "W-7")
def test_the_setup_runs_in_its_order():
    match = hr.new("kings-will", 3, seed=1)
    while step(match) != "pick":
        play(match, legal(match)[0])
    verbs = [move.split()[0] for _, move in match.history()]
    assert (
        verbs
        == ["deal"] * 6
        + ["keep"] * 3
        + ["will"] * 5
        + ["travel"] * 4
        + ["land"] * 3
        + ["building"] * 5
        + ["lay", "lay", "lay", "found", "place", "place"] * 3
    )
    assert [seat for seat, _ in match.history()[-18:]] == [0] * 6 + [1] * 6 + [2] * 6
    assert match.to_act == (0,)
    pairs = [("aachen", "ingelheim"), ("frankfurt", "werla"), ("tilleda", "quedlinburg"), ("magdeburg", "memleben")]
    assert all(town in pair for town, pair in zip(match.view()["towns"], pairs, strict=True))


@pytest.mark.rule("W-6", "W-8")
def test_only_the_five_right_spaces_are_open():
    match = table()
    assert match.view()["row"] == START
    assert legal(match) == [f"pick {tile}" for tile in START[4:]]
    with pytest.raises(hr.IllegalMove, match="locked"):
        play(match, "pick growth")


@pytest.mark.rule("W-9", "W-11")
def test_example_1_the_crown_pays_and_the_row_slides():
    match = pass_turn(play(table(), "pick harvest"))
    assert match.scores == (1, 0)
    assert match.view()["row"] == ["harvest", *START[:-1]]
    pass_turn(play(match, "pick government"))
    assert match.scores == (1, 0)
    assert match.view()["row"] == ["government", "harvest", *START[:4], *START[5:-1]]


@pytest.mark.rule("W-13", "W-14")
def test_example_1_eight_picks_from_the_crown_bring_the_king():
    match = table(3)
    for _ in range(8):
        assert not match.view()["travelling"]
        pass_turn(play(match, f"pick {match.view()['row'][-1]}"))
    assert match.view()["travelling"]
    finish_journey(match)
    assert (match.view()["round"], match.view()["row"], match.to_act) == (2, START, (2,))


@pytest.mark.rule("W-13")
def test_the_king_cannot_be_picked_and_travels_after_twelve_turns_at_the_latest():
    match = table()
    for _ in range(12):
        assert not match.view()["travelling"]
        assert "pick king" not in legal(match)
        pass_turn(play(match, legal(match)[0]))
    assert match.view()["travelling"]
    assert match.view()["row"][-1] != "king"
    assert finish_journey(match).view()["row"][0] == "king"


@pytest.mark.rule("W-10", "W-12")
def test_the_active_seat_acts_twice_and_the_others_follow_once():
    match = play(table(3), "pick harvest", "gather leather", "gather leather")
    assert has(match, 0, leather=3)
    assert match.to_act == (1,)
    assert play(match, "gather leather").to_act == (2,)
    assert (step(play(match, "pass")), match.to_act) == ("pick", (1,))
    play(match, "pick extraction", "pass")
    assert match.to_act == (2,)


@pytest.mark.rule("W-12")
def test_a_tile_of_no_use_may_be_picked_and_is_passed_unasked():
    match = pick(give(give(table(), 0, wood=0, leather=0, stone=0), 1, wood=0, leather=0, stone=0), "construction")
    assert (step(match), match.to_act) == ("pick", (1,))
    assert match.log()[-2:] == ["p1 passes.", "p2 passes."]


@pytest.mark.rule("W-15", "E-11")
def test_gains_beyond_a_limit_are_lost_and_costs_are_paid_in_full():
    match = pick(give(table(), coins=13), "enrichment")
    assert has(play(match, "tax", "tax"), coins=15, mood=2)
    match = pick(give(table(), mood=7, leather=2, coins=1), "government")
    assert has(play(match, "educate"), mood=8, education=1)
    with pytest.raises(hr.IllegalMove, match="cannot pay"):
        play(match, "educate")


@pytest.mark.rule("E-11")
def test_level_four_is_the_top():
    match = pick(give(table(), education=4, development=3, wood=5, leather=5, stone=5, food=5, coins=15), "government")
    assert legal(match) == ["develop", "pass"]
    assert play(match, "develop").to_act == (1,)


@pytest.mark.rule("W-17")
def test_lands_and_duchies_fill_up():
    match = pick(settle(table(), 0, "forest 3", "meadow 2", "cornfield", "mountain", "hill 1"), "growth")
    assert legal(match, "recruit") == ["recruit 2", "recruit 3", "recruit 4"]
    full = ["forest 3", "meadow 3", "cornfield 3", "mountain", "meadow", "meadow", "lake", "lake", "hill"]
    assert pick(settle(table(), 0, *full), "growth").to_act == (1,)


@pytest.mark.rule("W-18")
@pytest.mark.parametrize(
    ("tile", "actions"),
    [
        ("harvest", {"gather leather", "gather food"}),
        ("extraction", {"gather wood", "gather stone"}),
        ("enrichment", {"scout", "tax"}),
        ("construction", {"found", "build"}),
        ("government", {"educate", "develop"}),
        ("movement", {"move", "trade"}),
        ("growth", {"expand", "recruit"}),
        ("intrigue", {"bribe", "incite"}),
    ],
)
def test_each_tile_has_its_two_actions(tile, actions):
    match = pick(give(settle(table(), 0, "forest 1", "meadow 1", "cornfield 1", "mountain 1"), mood=3), tile)
    assert {move if move.startswith("gather") else move.split()[0] for move in legal(match)} == {*actions, "pass"}


@pytest.mark.rule("W-19")
def test_example_2_gathering():
    match = settle(table(), 0, "forest 2 hamlet", "meadow sawmill", "cornfield", "mountain hamlet", "hill 1")
    give(match, development=1, wood=0)
    assert duchy(match)["yields"] == {"wood": 7, "leather": 0, "stone": 2, "food": 0}
    assert has(play(pick(match, "extraction"), "gather wood"), wood=5)


@pytest.mark.rule("W-19")
def test_gathering_needs_a_working_land():
    match = pick(settle(table(), 0, "forest 1", "meadow 1", "cornfield hamlet mill"), "harvest")
    with pytest.raises(hr.IllegalMove, match="need a peasant"):
        play(match, "gather food")


@pytest.mark.rule("W-20", "E-10")
def test_a_scouted_card_stays_in_the_scouts_view_alone():
    match = pick(table(3), "enrichment")
    assert legal(match, "scout") == [f"scout {slot}" for slot in range(2, 9)]
    play(match, "scout 5")
    assert "scout 5" not in legal(match)
    assert not match.can_undo(0)
    finish_journey(to_journey(pass_turn(match)))
    assert [match.view(seat)["will"][4]["card"] for seat in (0, 1, None)] == ["worked", None, None]
    assert match.view(1)["will"][4]["seen_by"] == [0]
    assert "p1 scouts slot 5." in match.log(1)
    assert {match.resample(0, seed).view(0)["will"][4]["card"] for seed in range(5)} == {"worked"}


@pytest.mark.rule("W-21", "W-22", "W-24")
def test_example_3_a_castle_and_its_tax():
    match = pick(give(table(), education=2, wood=0, food=0, stone=3, leather=1, coins=1), "construction")
    assert legal(match, "found") == ["found castle 2", "found castle 4"]
    pass_turn(play(match, "found castle 4"))
    assert has(match, stone=0, leather=0, coins=0)
    play(pick(match, "enrichment"), "pass", "tax")
    assert has(match, coins=5, mood=3)


@pytest.mark.rule("W-21")
def test_no_tax_at_mood_zero():
    assert "tax" not in legal(pick(give(table(), mood=0), "enrichment"))


@pytest.mark.rule("W-17", "W-22")
def test_a_settlement_needs_a_free_site_and_a_piece_in_stock():
    match = give(settle(table(), 0, "forest", "meadow castle"), wood=5, leather=5, stone=5, food=5, coins=15)
    match.state.stock_settlements(3, -5)
    hamlets = ["found hamlet 1", "found hamlet 3", "found hamlet 4"]
    assert legal(pick(match, "construction"), "found") == [*hamlets, "found castle 4", "found monastery 1"]
    assert has(play(match, "found monastery 1"), mood=5, wood=3, stone=4, food=4, coins=12)
    assert match.view()["settlements"]["monastery"] == 7


@pytest.mark.rule("W-23", "W-31")
def test_building_refills_the_display_at_once():
    match = play(pick(give(table(), stone=3), "construction"), "build sawmill 3")
    assert has(match, stone=2, leather=0, coins=3)
    assert len(match.chances()) == 16
    play(match, "building quarry")
    assert match.view()["buildings"] == ["quarry", "mint", "fair", "market", "church"]
    assert legal(match, "build mint") == ["build mint 1", "build mint 2", "build mint 4"]


@pytest.mark.rule("W-24")
def test_education_lifts_the_mood_and_never_makes_a_cost_negative():
    match = play(pick(give(table(), leather=2), "government"), "educate", "educate")
    assert has(match, education=2, mood=8, leather=0, coins=2)
    assert duchy(match)["costs"]["hamlet"] == {"wood": 1, "leather": 1}
    assert duchy(match)["costs"]["expand"] == {"coins": 2}


@pytest.mark.rule("W-25")
def test_the_second_level_of_development_extends_the_warehouse():
    match = pick(table(), "government")
    assert has(play(match, "develop"), development=1, stone=0, coins=3, warehouse=5)
    assert has(play(match, "develop"), development=2, wood=0, coins=1, warehouse=9)


@pytest.mark.rule("W-26", "E-10")
def test_a_peasant_moves_two_steps_and_crosses_full_lands():
    match = pick(settle(table(), 0, "forest 1", "meadow 3"), "movement")
    assert legal(match, "move") == ["move 1 3", "move 2 1", "move 2 3", "move 2 4"]
    assert [land["peasants"] for land in duchy(play(match, "move 1 3"))["lands"]] == [0, 3, 1, 0]


@pytest.mark.rule("W-27")
def test_trading_is_one_for_one_up_to_three():
    match = pick(table(), "movement")
    assert legal(match, "trade coins wood") == ["trade coins wood 1", "trade coins wood 2", "trade coins wood 3"]
    assert legal(match, "trade wood") == [f"trade wood {good} 1" for good in ("leather", "stone", "food", "coins")]
    assert has(play(match, "trade coins stone 3"), coins=1, stone=4)


@pytest.mark.rule("W-28", "W-31")
def test_expanding_and_recruiting():
    match = play(pick(table(), "growth"), "expand lake")
    assert dict(match.chances())["land hill"] == pytest.approx(3 / 17)
    play(match, "land meadow", "recruit 5")
    assert has(match, coins=2, food=0)
    assert duchy(match)["lands"][4] == {"landscape": "lake", "peasants": 1, "settlement": None, "building": None}
    assert match.view()["lands"] == ["forest", "meadow", "hill"]


@pytest.mark.rule("W-31")
def test_an_empty_stack_refills_nothing():
    match = table()
    for landscape in range(6):
        match.state.stack_lands(landscape, -match.state.lands_in_stack(landscape))
    assert play(pick(match, "growth"), "expand lake").to_act == (0,)
    assert match.view()["lands"] == ["forest", "hill"]


@pytest.mark.rule("W-29")
def test_a_bribe_opens_every_other_tile_for_one_action_that_nobody_follows():
    match = play(pick(give(table(), 1, mood=6), "intrigue"), "bribe")
    verbs = {move.split()[0] for move in legal(match)}
    assert verbs == {
        "cancel",
        "gather",
        "scout",
        "tax",
        "found",
        "build",
        "educate",
        "develop",
        "move",
        "trade",
        "expand",
        "recruit",
        "pass",
    }
    assert has(play(match, "recruit 3"), coins=2, food=0)
    assert legal(match) == ["bribe", "incite p2", "pass"]
    assert legal(play(match, "pass")) == ["bribe", "pass"]


@pytest.mark.rule("W-12", "W-29")
def test_passing_after_a_bribe_gives_up_the_turn():
    assert play(pick(table(), "intrigue"), "bribe", "pass").to_act == (1,)


@pytest.mark.rule("W-29")
def test_inciting_takes_mood_from_a_happier_rival():
    match = pick(give(table(3), 2, mood=5), "intrigue")
    assert legal(match, "incite") == ["incite p3"]
    play(match, "incite p3")
    assert has(match, 0, mood=5)
    assert has(match, 2, mood=4)


def owner_of(building, **assets):
    return give(settle(table(), 0, f"forest 1 {building}"), **assets)


@pytest.mark.rule("W-30")
@pytest.mark.parametrize(
    ("building", "start", "tile", "moves", "end"),
    [
        ("tannery", {}, "harvest", ["gather leather"], {"leather": 4}),
        ("tannery", {}, "extraction", ["gather wood"], {"wood": 2}),
        ("tollhouse", {}, "enrichment", ["tax"], {"coins": 10, "mood": 3}),
        ("courthouse", {"mood": 0}, "enrichment", ["tax"], {"coins": 8, "mood": 0}),
        ("market", {}, "movement", ["trade wood food 1"], {"wood": 0, "food": 4}),
        ("chancery", {"coins": 2}, "intrigue", ["bribe", "expand hill"], {"coins": 0}),
        ("bathhouse", {"food": 0}, "growth", ["recruit 3"], {"food": 0}),
        ("stables", {}, "growth", ["expand hill"], {"coins": 4}),
    ],
)
def test_a_building_changes_an_action(building, start, tile, moves, end):
    match = play(pick(owner_of(building, **start), tile), *moves)
    assert has(match, **end)
    assert match.scores == (0, 0)


@pytest.mark.rule("W-30")
@pytest.mark.parametrize(
    ("building", "end"),
    [("fair", {"mood": 7}), ("school", {"education": 1, "mood": 4}), ("smithy", {"development": 1})],
)
def test_a_building_raises_a_track_once(building, end):
    assert has(play(pick(table(display="fair school smithy mint mill"), "construction"), f"build {building} 1"), **end)


@pytest.mark.parametrize(
    ("tile", "move", "reason"),
    [
        ("harvest", "tax", "not among the actions"),
        ("enrichment", "scout 1", "already know"),
        ("construction", "found hamlet 7", "no land 7"),
        ("construction", "found village 3", "cannot pay"),
        ("construction", "build quarry 1", "not on display"),
        ("movement", "move 1 4", "within reach"),
        ("movement", "move 3 4", "no peasant"),
        ("movement", "trade wood wood 1", "another good"),
        ("movement", "trade wood food 2", "enough wood"),
        ("movement", "trade coins food 4", "that many"),
        ("growth", "expand meadow", "not on display"),
        ("intrigue", "incite p8", "mood is higher"),
    ],
)
def test_a_refusal_says_why(tile, move, reason):
    with pytest.raises(hr.IllegalMove, match=reason):
        play(pick(table(), tile), move)
