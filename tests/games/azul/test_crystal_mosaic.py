import pytest

import houserule as hr
from tests.games.azul.positions import BLUE, RED, board, deal, play, table


def mosaic(*displays, side="1", modules=(), settings=None, **more):
    settings = {"crystal-mosaic.side": side, **(settings or {})}
    return table(*displays, modules=["crystal-mosaic", *modules], settings=settings, **more)


def set_tiles(match, *tiles):
    for row, column, colour in tiles:
        match.state.put_on_wall(0, row - 1, column - 1, colour)
        match.state.add_to_bag(colour, -1)
    return match


def columns(match):
    return [int(move.split()[1]) for move in match.legal(0)]


@pytest.mark.rule("C-1", "C-3")
@pytest.mark.parametrize(("colour", "free"), [("yellow", [1, 3, 4, 5]), ("black", [1, 4, 5]), ("red", [1, 4, 5])])
def test_a_printed_space_takes_only_its_colour_and_reserves_nothing(colour, free):
    match = set_tiles(mosaic(f"{colour} " * 3), (3, 2, BLUE), (2, 3, RED))
    assert columns(play(match, f"take f1 {colour} 3")) == free


@pytest.mark.rule("C-1", "C-3")
def test_a_colour_elsewhere_in_the_column_blocks_its_printed_space():
    match = play(set_tiles(mosaic("blue " * 4), (1, 5, BLUE)), "take f1 blue 4")
    assert columns(match) == [1, 2, 3, 4]
    with pytest.raises(hr.IllegalMove, match="only for yellow"):
        play(mosaic("red " * 3), "take f1 red 3", "column 3")


@pytest.mark.rule("C-2")
@pytest.mark.parametrize(
    ("side", "spaces"),
    [("1", [(4, 5), (3, 3), (5, 2), (1, 4), (2, 1)]), ("2", [(2, 2), (4, 4), (2, 4), (4, 2), (3, 3)])],
)
def test_the_printed_spaces(side, spaces):
    rules = mosaic("red", side=side).setup.rules
    printed = {(row + 1, column + 1): rules.printed_at(row, column) for row in range(5) for column in range(5)}
    assert {space: colour for space, colour in printed.items() if colour >= 0} == dict(
        zip(spaces, range(5), strict=True)
    )


@pytest.mark.rule("C-4", "C-9")
@pytest.mark.parametrize(
    ("moves", "points"), [(["column 3", "single"], 8), (["column 3", "double"], 16), (["column 1", "single"], 2)]
)
def test_side_one_doubles_a_printed_space(moves, points):
    match = set_tiles(mosaic("yellow " * 3, modules=["double-score"]), (3, 2, BLUE), (2, 3, RED))
    assert play(match, "take f1 yellow 3", *moves).scores[0] == points


@pytest.mark.rule("C-4")
def test_side_two_doubles_nothing():
    assert play(mosaic("white " * 3, side="2"), "take f1 white 3", "column 3").scores[0] == 1


@pytest.mark.rule("C-5")
@pytest.mark.parametrize("side", "12")
def test_the_marker_and_three_tiles_cost_four(side):
    match = mosaic(centre="red red red", side=side)
    match.state.add_points(0, 10)
    assert play(match, "take centre red floor").scores[0] == 6


@pytest.mark.rule("C-6", "C-7")
@pytest.mark.parametrize(
    ("side", "settings", "bonuses", "floor"),
    [
        ("1", {}, (2, 7, 10), (1, 0, 1, 2, 1, 2, 3)),
        ("2", {}, (3, 10, 12), (1, 0, 1, 2, 1, 2, 3)),
        ("2", {"row-bonus": 5, "floor-penalties": [1, 1, 2, 2, 2, 3, 9]}, (5, 10, 12), (1, 1, 2, 2, 2, 3, 9)),
    ],
)
def test_the_board_changes_only_settings_at_their_defaults(side, settings, bonuses, floor):
    rules = mosaic("red", side=side, settings=settings).setup.rules
    assert ((rules.row_bonus, rules.column_bonus, rules.colour_bonus), rules.floor_penalties) == (bonuses, floor)


@pytest.mark.rule("C-8", "C-10")
def test_it_mixes_with_the_displays_but_not_with_the_grey_wall():
    assert hr.playouts("azul", 2, ["crystal-mosaic", "five-displays"], games=1, seed=1).moves > 20
    with pytest.raises(hr.SetupError, match="whole board"):
        hr.new("azul", 2, ["crystal-mosaic", "grey-wall"])


@pytest.mark.rule("Y-11")
def test_a_joker_on_a_printed_space_is_doubled_and_closes_its_line():
    assert columns(play(mosaic("red red joker", modules=["joker-tiles"]), "take f1 red 3 joker")) == [1, 2, 4, 5]
    match = play(mosaic("joker", modules=["joker-tiles"]), "take f1 joker 1", "column 4")
    assert (match.scores[0], board(match, 0)["wall"][0][3]) == (2, "joker")
    deal(match, "black " * 12 + "red " * 8)
    assert "take f1 black 1" not in match.legal(0)
    assert match.setup.rules.wall_space(match.state, 0, 1, 3) == 3  # the column stays open to black
