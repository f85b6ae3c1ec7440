"""Setting up, the turn, the plague and the end."""

import pytest

import houserule as hr
from houserule.games.rattus.rules.state import OUT_OF_THE_GAME
from tests.games.rattus.positions import (
    cubes_in,
    finish,
    legal,
    play,
    rat_supply,
    rats_in,
    ravage,
    refusal,
    spread,
    step,
    supply_of,
    table,
)

STARTERS = {f"r{number:02}" for number in range(1, 13)}
TWO_PLAYERS = ["anglia", "gallia", "germania", "hispania", "hungaria", "italia", "polonia", "scandia"]


@pytest.mark.rule("R-1", "R-2", "R-3")
@pytest.mark.parametrize(
    ("players", "more", "removed", "supply"),
    [(2, [], 12, 29), (3, ["bulgaria", "turcia"], 6, 33), (4, ["bulgaria", "turcia", "russia", "tartaria"], 0, 37)],
)
def test_the_table_for_each_player_count(players, more, removed, supply):
    match = hr.new("rattus", players, seed=players)
    view = match.view(0)
    assert list(view["regions"]) == TWO_PLAYERS + more
    assert [card["holder"] for card in view["cards"]] == [None] * 6
    assert view["supply"] == [20] * players
    for region in view["regions"]:
        assert rats_in(match, region)[0] in STARTERS
        assert view["regions"][region]["rats"] == [{"face": None, "seen_by": []}, None, None]
    out = match.state.rules.rats.listed(match.state, OUT_OF_THE_GAME)
    assert (len(out), view["rats_left"], view["revealed"]) == (removed, supply, [])
    assert all(rat >= 12 for rat in out)
    assert len(STARTERS.intersection(rat_supply(match))) == 12 - len(view["regions"])


@pytest.mark.rule("R-4")
def test_the_plague_starts_in_any_region_in_use():
    match = hr.new("rattus", 2, chance="manual")
    while step(match) != "origin":
        play(match, match.legal(hr.CHANCE)[0])
    assert match.chances() == [(f"origin {region}", 1 / 8) for region in TWO_PLAYERS]
    assert play(match, "origin polonia").view()["plague"] == "polonia"


@pytest.mark.rule("R-5")
def test_the_first_cubes_go_round_and_back():
    match, order = hr.new("rattus", 3, seed=1), []
    assert "not in use" in refusal(match, "start russia")
    while step(match) == "start":
        order += match.to_act
        play(match, "start gallia")
    assert (order, cubes_in(match, "gallia"), match.to_act) == ([0, 1, 2, 2, 1, 0], [4, 4, 4], (0,))


@pytest.mark.rule("R-6", "R-9")
@pytest.mark.parametrize("moves", [("card monk", "place gallia"), ("place gallia", "card monk")])
def test_a_card_and_cubes_come_once_each_in_either_order(moves):
    match = play(table(rats={"gallia": "r13 r14"}), *moves)
    assert cubes_in(match, "gallia") == [2, 0, 0, 0]
    assert "already placed" in refusal(match, "place gallia")
    assert "already taken" in refusal(match, "card king")
    assert "move the plague" in refusal(match, "done")
    assert play(match, "plague germania").to_act == (1,)


@pytest.mark.rule("R-7", "R-8")
def test_a_card_is_kept_until_it_is_taken():
    match = table(hands={0: "monk king", 1: "witch"})
    assert legal(match, "card") == ["peasant", "merchant", "knight", "witch"]
    play(match, "card witch", "plague gallia", "card monk")
    holders = {card["id"]: card["holder"] for card in match.view()["cards"]}
    assert holders == {"peasant": None, "merchant": None, "monk": 1, "knight": None, "witch": 0, "king": 0}


@pytest.mark.rule("R-10")
def test_a_short_supply_places_all_that_it_has():
    match = table(rats={"gallia": "r13 r14 r15"}, cubes={"palace": [18]})
    assert legal(match, "place") == ["gallia"]
    assert "no rats" in refusal(match, "place anglia")
    assert cubes_in(play(match, "place gallia"), "gallia")[0] == 2


@pytest.mark.rule("R-11")
def test_a_card_works_at_once_and_once_a_turn_for_its_holder():
    match = table(cubes={"anglia": [3, 1]}, players=2)
    assert "do not hold" in refusal(match, "king anglia")
    play(match, "card king", "king anglia")
    assert "already used" in refusal(match, "king anglia")
    play(match, "plague gallia")
    assert legal(match, "king") == []
    assert legal(play(match, "plague italia"), "king") == ["anglia"]


@pytest.mark.rule("R-12")
def test_the_plague_must_move_to_a_neighbour_in_use():
    assert legal(table(), "plague") == ["gallia", "germania", "hispania", "hungaria", "bulgaria"]
    assert legal(table(players=2), "plague") == ["gallia", "germania", "hispania", "hungaria"]
    assert refusal(table(), "plague italia") == "The plague cannot go from Italia to Italia."


@pytest.mark.rule("R-13")
@pytest.mark.parametrize(("rats", "new"), [("", 0), ("r13", 1), ("r13 r14", 2), ("r13 r14 r15", 2)])
def test_rats_spread_even_from_a_region_without_cubes(rats, new):
    match = play(table(rats={"gallia": rats}), "plague gallia")
    assert legal(match, "spread") == (["anglia", "germania", "hispania", "italia"] if new else [])
    spread(match, *["anglia"] * new)
    assert (match.to_act, step(match)) == ((1,), "act")
    assert 3 - rats_in(match, "anglia").count(None) == new
    assert [rat for rat in rats_in(match, "gallia") if rat] == rats.split()


@pytest.mark.rule("R-14")
def test_the_spread_stops_when_every_neighbour_is_full():
    match = table(rats={"hispania": "r13 r14", "gallia": "r15 r16 r17", "italia": "r18 r19"})
    play(match, "plague hispania")
    assert "no more rats" in refusal(match, "spread gallia")
    assert "not next to" in refusal(match, "spread anglia")
    assert (spread(match, "italia").to_act, match.view()["rats_left"]) == ((1,), 41)


@pytest.mark.rule("R-15", "R-17", "R-18", "R-19", "R-21")
def test_example_1_a_ravage():
    match = table(
        cubes={"gallia": [0, 2, 1]}, rats={"gallia": "r14 r25 r20", "hispania": "r01"}, hands={1: "merchant", 3: "monk"}
    )
    spread(play(match, "plague gallia"), "hispania", "hispania")
    assert None not in rats_in(match, "hispania")
    assert cubes_in(play(match, "reveal gallia 1"), "gallia") == [0, 1, 1, 0]
    assert cubes_in(play(match, "reveal gallia 2"), "gallia") == [0, 1, 1, 0]
    assert cubes_in(play(match, "reveal gallia 3"), "gallia") == [0, 0, 0, 0]
    assert rats_in(match, "gallia") == [None] * 3
    assert match.view()["supply"] == [20] * 4
    assert match.view()["revealed"] == ["r14", "r20", "r25"]
    assert "p2 loses a cube for holding the Merchant card." in match.log()


@pytest.mark.rule("R-15", "R-16")
def test_a_random_rat_is_turned_over_and_the_rest_stay_once_the_cubes_are_gone():
    match = table(cubes={"gallia": [1]}, rats={"gallia": "r20 r13"}, hands={0: "peasant"})
    spread(play(match, "plague gallia"), "anglia", "anglia")
    assert match.chances() == [("reveal gallia 1", 0.5), ("reveal gallia 2", 0.5)]
    assert (rats_in(play(match, "reveal gallia 2"), "gallia"), match.to_act) == (["r20", None, None], (1,))


@pytest.mark.rule("R-18", "R-20", "R-21")
@pytest.mark.parametrize(
    ("rat", "before", "after"),
    [
        ("r25", [2, 2, 1, 0], [1, 1, 0, 0]),  # both leaders, and the Peasant's holder
        ("r49", [2, 1, 0, 1], [1, 0, 0, 0]),
        ("r43", [3, 1, 2, 0], [1, 0, 0, 0]),  # the Peasant twice, though only one cube is left to lose
        ("r43", [1, 0, 5, 0], [0, 0, 1, 0]),
    ],
)
def test_symbols_take_their_toll(rat, before, after):
    match = ravage(table(cubes={"gallia": before}, rats={"gallia": rat}, hands={2: "peasant"}), "gallia")
    assert cubes_in(match, "gallia") == after


@pytest.mark.rule("R-30", "R-32")
def test_the_last_rat_ends_regular_play_after_the_ravage():
    match = table(cubes={"gallia": [2]}, rats={"gallia": "r20 r21"}, supply="r49", hands={3: "monk"})
    play(spread(play(match, "plague gallia"), "anglia"), "reveal gallia 1", "reveal gallia 2")
    assert (match.to_act, cubes_in(match, "gallia")[0]) == ((3,), 1)
    assert {move.split()[0] for move in match.legal(3)} == {"monk", "done"}
    assert "final round" in refusal(match, "card king")
    assert [play(match, "done").to_act for _ in range(3)] == [(2,), (1,), ()]
    assert match.ending.id == "rats"


@pytest.mark.rule("R-30")
@pytest.mark.parametrize(("rat", "ends"), [("r48", True), ("r20", False)])
def test_an_empty_supply_ends_the_game_only_if_it_is_still_empty_after_the_plague(rat, ends):
    match = table(cubes={"palace": [18], "gallia": [1]}, rats={"gallia": rat})
    ravage(play(match, "place gallia"), "gallia")
    assert (match.view()["final_round"], supply_of(match, 0)) == (ends, 0 if ends else 1)


@pytest.mark.rule("R-31")
def test_a_game_that_dodges_the_rats_ends_after_200_turns():
    match = play(table(players=2), *["plague gallia", "plague italia"] * 100)
    assert (match.view()["turn"], match.legal(0)) == (200, ["done"])
    assert (finish(match).ending.id, match.ending.cut_short) == ("turn-limit", True)


@pytest.mark.rule("R-36", "R-37")
def test_the_last_ravage_reaches_every_region_and_the_palace_scores():
    cubes = {"anglia": [3], "turcia": [0, 3], "palace": [0, 1]}
    match = table(cubes=cubes, rats={"anglia": "r49", "turcia": "r25", "russia": "r13"}, settings={"turn-limit": 1})
    finish(play(match, "plague gallia"))
    assert (match.scores, match.winners) == ((2, 3, 0, 0), (1,))
    assert (rats_in(match, "russia")[0], match.view()["rats_left"]) == ("r13", 46)
    assert match.breakdown(1) == [("Cubes in the regions", 2), ("Cubes in the palace", 1)]


@pytest.mark.rule("R-38")
@pytest.mark.parametrize(
    ("counts", "winner"), [([9, 9, 7, 9], 3), ([9, 9, 7, 8], 0), ([9, 9, 9, 9], 2), ([8, 9, 7, 8], 1)]
)
def test_example_9_a_tie_goes_to_the_seat_that_would_play_next(counts, winner):
    match = table(cubes={"anglia": counts}, settings={"turn-limit": 2})
    assert finish(play(match, "plague gallia", "plague italia")).winners == (winner,)


def test_settings_change_the_numbers():
    match = hr.new("rattus", 2, settings={"cubes": 8, "starting-cubes": 3, "rats-removed": (30, 6, 0)}, seed=1)
    assert (supply_of(play(match, "start gallia"), 0), match.view()["rats_left"]) == (5, 11)
    with pytest.raises(hr.SetupError, match="at most half"):
        hr.new("rattus", 2, settings={"cubes": 3})


@pytest.mark.rule("R-30", "R-31")
@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"supply": ""}, "The rat supply is empty."),
        ({"cubes": {"palace": [20]}}, "p1 has every cube on the board."),
        ({"settings": {"turn-limit": 1}}, "The turn limit is reached."),
    ],
)
def test_the_table_says_why_the_final_round_begins(position, reason):
    match = play(table(**position), "plague gallia")
    assert match.log()[-2:] == [reason, "So the final round begins: everyone but p1 may use their cards once more."]
    assert f"Final round. {reason}" in match.describe()
    assert reason in match.svg()
