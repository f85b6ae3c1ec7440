from collections import Counter

import pytest

import houserule as hr
from houserule.engine import Rng, Runner, first
from tests.games.azul.positions import (
    BLUE,
    RED,
    WHITE,
    YELLOW,
    board,
    build_wall,
    deal,
    empty_bag,
    fill_line,
    play,
    table,
)


@pytest.mark.rule("A-1", "A-3")
@pytest.mark.parametrize(("players", "displays"), [(2, 5), (3, 7), (4, 9)])
def test_a_round_opens_with_four_tiles_on_each_display(players, displays):
    view = hr.new("azul", players, seed=1).view(0)
    assert [len(tiles) for tiles in view["displays"]] == [4] * displays
    assert Counter(view["bag"]) + Counter(tile for tiles in view["displays"] for tile in tiles) == dict.fromkeys(
        view["bag"], 20
    )
    assert (view["round"], view["centre"], view["to_act"]) == (1, [], [0])


@pytest.mark.rule("A-2")
@pytest.mark.parametrize(
    ("line", "colour", "column"), [(1, BLUE, 0), (1, WHITE, 4), (2, BLUE, 1), (2, WHITE, 0), (5, RED, 1)]
)
def test_each_wall_row_is_shifted_one_space(line, colour, column):
    match = table("black")
    fill_line(match, 1, line, colour)
    play(match, "take f1 black floor")
    assert [at for at, tile in enumerate(board(match, 1)["wall"][line - 1]) if tile] == [column]


@pytest.mark.rule("A-3")
def test_the_lid_goes_in_only_when_the_bag_is_empty_even_within_a_display():
    match = table("red")
    empty_bag(match, keep=("blue", "blue"))
    play(match, "take f1 red 2")
    assert match.chances() == [("draw blue", 1.0)]
    deal(match, "blue")
    assert match.chances() == [("draw blue", 1.0)]
    deal(match, "blue")
    assert dict(match.chances())["draw blue"] == 18 / 97
    assert match.view()["displays"][0] == ["blue", "blue"]


@pytest.mark.rule("A-3")
def test_a_bag_emptied_by_the_last_tile_waits_for_the_next_round():
    match = table("red")
    empty_bag(match, keep=("blue",) * 20)
    deal(play(match, "take f1 red 2"), "blue " * 20)
    assert sum(match.view()["bag"].values()) == 0
    assert sum(match.view()["lid"].values()) == 79


@pytest.mark.rule("A-3")
def test_the_round_starts_short_when_tiles_run_out():
    match = table("red")
    empty_bag(match, into_lid=False, keep=("blue",) * 5)
    deal(play(match, "take f1 red 2"), "blue " * 5)
    assert [len(tiles) for tiles in match.view()["displays"]] == [4, 1, 0, 0, 0]
    assert match.to_act == (0,)


@pytest.mark.rule("A-3")
def test_a_tile_is_drawn_uniformly_not_a_colour():
    drawn = Counter()
    match = table("red")
    empty_bag(match, keep=("blue",) * 18 + ("yellow",) * 2)
    play(match, "take f1 red 2")
    for seed in range(1000):
        drawn[first(Runner(match.setup.rules).random_move(match.state, hr.CHANCE, Rng(seed)))] += 1
    assert set(drawn) == {BLUE, YELLOW}
    assert 860 < drawn[BLUE] < 940  # 900 give or take four standard deviations; by colour it would be 500


@pytest.mark.rule("A-3")
def test_automatic_deals_draw_tiles_without_replacement():
    deals = [hr.new("azul", 4, seed=seed).view()["bag"]["blue"] for seed in range(400)]
    mean = sum(deals) / len(deals)
    variance = sum((left - mean) ** 2 for left in deals) / len(deals)
    assert mean == pytest.approx(12.8, abs=0.4)
    assert variance == pytest.approx(3.72, abs=1.0)  # drawing colours uniformly gives 5.76


@pytest.mark.rule("A-4")
def test_the_other_tiles_go_to_the_centre_and_can_be_taken_there():
    match = play(table("blue blue red white", "red black"), "take f1 blue 2", "take f2 black 1")
    assert (match.view()["displays"][0], match.view()["centre"]) == ([], ["red", "red", "white"])
    play(match, "take centre red 3")
    assert (board(match, 0)["lines"][2], match.view()["centre"]) == (["red", "red"], ["white"])


@pytest.mark.rule("A-5")
def test_only_the_first_to_take_from_the_centre_gets_the_marker_ahead_of_the_tiles():
    match = play(table(centre="red red white black"), "take centre red floor", "take centre white floor")
    assert board(match, 0)["floor"] == ["marker", "red", "red"]
    assert board(match, 1)["floor"] == ["white"]


@pytest.mark.rule("A-5", "A-10")
def test_the_marker_costs_points_wherever_it_lies_on_the_floor():
    match = table("red red", "blue", centre="white")
    match.state.add_points(0, 10)
    play(match, "take f1 red floor", "take f2 blue 5", "take centre white 5")
    assert match.scores[0] == 10 - (1 + 1 + 2)


@pytest.mark.rule("A-6")
def test_a_line_is_closed_if_full_or_of_another_colour_or_its_row_has_the_colour():
    match = table("blue")
    fill_line(match, 0, 2, BLUE)
    fill_line(match, 0, 3, RED, 1)
    fill_line(match, 0, 4, BLUE, 1)
    build_wall(match, 0, "x")
    assert match.legal(0) == ["take f1 blue 4", "take f1 blue 5", "take f1 blue floor"]
    for line, reason in [(1, "already has blue"), (2, "is full"), (3, "already holds red")]:
        with pytest.raises(hr.IllegalMove, match=reason):
            match.play(0, f"take f1 blue {line}")


@pytest.mark.rule("A-7", "A-10")
def test_tiles_past_the_seventh_floor_space_go_to_the_lid_and_cost_nothing():
    match = table("red " * 10, "blue")
    match.state.add_points(0, 20)
    play(match, "take f1 red 1")
    assert (board(match, 0)["floor"], match.view()["lid"]["red"]) == (["red"] * 7, 2)
    play(match, "take f2 blue 5")
    assert (match.scores[0], match.view()["lid"]["red"]) == (20 + 1 - 14, 9)


@pytest.mark.rule("A-8")
def test_lines_are_tiled_from_the_top_and_unfinished_ones_stay():
    match = table("black")
    fill_line(match, 1, 1, YELLOW)
    fill_line(match, 1, 2, BLUE)
    fill_line(match, 1, 3, WHITE)
    fill_line(match, 1, 4, RED, 3)
    play(match, "take f1 black 5")
    assert match.scores[1] == 1 + 2 + 3
    assert board(match, 1)["lines"] == [[], [], [], ["red"] * 3, []]
    assert match.view()["lid"] == {"blue": 1, "yellow": 0, "red": 0, "black": 0, "white": 2}


@pytest.mark.rule("A-9")
@pytest.mark.parametrize(
    ("wall", "points"),
    [
        ((), 1),
        (("", "", "x...x"), 1),
        (("", ".x.x.", "", ".x.x."), 1),
        (("", "", ".x..."), 2),
        (("..x..", "..x..", "", "", "..x.."), 3),
        (("", "..x..", ".x..."), 4),
        (("", "..x..", "xx.x.", "..x.."), 7),
    ],
)
def test_a_tile_scores_its_runs(wall, points):
    match = table("black")
    build_wall(match, 1, *wall)
    fill_line(match, 1, 3, BLUE)
    assert play(match, "take f1 black 5").scores[1] == points


@pytest.mark.rule("A-10")
@pytest.mark.parametrize(("tiles", "cost"), list(enumerate([1, 2, 4, 6, 8, 11, 14], 1)))
def test_every_floor_space_in_use_is_charged(tiles, cost):
    match = table("red " * tiles)
    match.state.add_points(0, 20)
    assert play(match, "take f1 red floor").scores[0] == 20 - cost


@pytest.mark.rule("A-10")
def test_a_score_stops_at_zero():
    match = table(centre="red red red red")
    match.state.add_points(0, 3)
    build_wall(match, 0, "x")
    fill_line(match, 0, 1, YELLOW)
    assert play(match, "take centre red floor").scores[0] == 0


@pytest.mark.rule("A-10")
def test_a_score_passes_127():
    match = table("blue")
    match.state.add_points(0, 127)
    assert play(match, "take f1 blue 1").scores[0] == 128


@pytest.mark.rule("A-10")
def test_the_holder_of_the_marker_opens_the_next_round():
    match = play(
        table("red", "red", "red", centre="blue", players=3),
        "take f1 red 5",
        "take f2 red 5",
        "take centre blue 5",
        "take f3 red 5",
    )
    deal(match, "white " * 14 + "black " * 14)
    assert match.to_act == (2,)


@pytest.mark.rule("A-11")
def test_a_full_row_ends_the_game_with_its_bonuses():
    match = table("white", settings={"row-bonus": 3})
    build_wall(match, 0, "xxxx.", "xx...", "x.x..", "x..x.", "x...x")
    play(match, "take f1 white 1")
    assert (match.over, match.ending.id, match.to_act) == (True, "row", ())
    assert match.scores[0] == 5 + 3 + 7 + 10
    assert [points for _, points in match.breakdown(0)] == [5, 3, 7, 10]


@pytest.mark.rule("A-12")
@pytest.mark.parametrize(
    ("scores", "rows", "winners"),
    [
        ((30, 31, 20), (2, 1, 1), (1,)),
        ((30, 30, 20), (1, 2, 1), (1,)),
        ((30, 30, 20), (1, 0, 2), (0,)),
        ((20, 30, 30), (2, 1, 1), (1, 2)),
    ],
)
def test_only_tied_players_are_compared_by_rows(scores, rows, winners):
    match = table("red", players=3, settings={"row-bonus": 0})
    for seat in range(3):
        match.state.add_points(seat, scores[seat])
        build_wall(match, seat, *["xxxxx"] * rows[seat])
    assert play(match, "take f1 red 5").winners == winners


@pytest.mark.rule("A-13")
def test_a_full_floor_still_takes_the_marker_at_no_further_cost():
    match = table("red", "blue", "black " * 7, centre="white")
    match.state.add_points(1, 20)
    play(match, "take f1 red 5", "take f3 black floor", "take f2 blue 4", "take centre white 5")
    deal(match, "yellow " * 20)
    assert (match.scores[1], match.to_act) == (6, (1,))


@pytest.mark.rule("A-14")
def test_if_nobody_takes_the_marker_the_same_player_opens_again():
    match = play(table("red", centre="blue"), "take f1 red 5", "take centre blue 5")
    deal(match, "yellow " * 20)
    match.state.add_points(1, 50)
    play(
        match,
        *(f"take f{display} yellow 4" if display < 3 else f"take f{display} yellow floor" for display in range(1, 6)),
    )
    deal(match, "black " * 20)
    assert (match.view()["round"], match.to_act, match.scores[1]) == (3, (1,), 50 + 1 - 14)


@pytest.mark.rule("A-15")
def test_the_game_ends_when_no_tile_can_be_dealt():
    match = table("red")
    build_wall(match, 1, *["x"] * 5)
    empty_bag(match, into_lid=False)
    assert (play(match, "take f1 red 2").ending.id, match.scores, match.winners) == ("no-tiles", (0, 7), (1,))


@pytest.mark.rule("A-15")
def test_the_game_ends_after_round_100():
    match = hr.new("azul", 2, seed=1)
    while not match.over:
        play(match, match.legal(match.to_act[0])[-1])
    assert (match.view()["round"], match.ending.cut_short, match.winners) == (100, True, (0, 1))


def test_the_floor_penalties_are_a_setting():
    match = table("red red red", settings={"floor-penalties": [5, 0, 1, 9, 9, 9, 9]})
    match.state.add_points(0, 10)
    assert play(match, "take f1 red floor").scores[0] == 4


def test_random_two_player_games_average_70_3_moves():
    games, margin = (40_000, 0.3) if hr.COMPILED else (600, 2.5)
    result = hr.playouts("azul", players=2, games=games, seed=1)
    assert result.moves / games == pytest.approx(70.3, abs=margin)
    assert sum(result.wins) == pytest.approx(games)
