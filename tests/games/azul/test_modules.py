import pytest

import houserule as hr
from tests.games.azul.positions import BLUE, RED, YELLOW, board, build_wall, fill_line, play, table

SPECIAL = {"modules": ["walled-display", "splitting-display"], "setup": ["walled f2", "splitting f1"]}


@pytest.mark.rule("P-1", "P-2")
def test_special_displays_replace_ordinary_ones_at_places_drawn_at_setup():
    match = hr.new("azul", 2, ["special-factories"], chance="manual")
    assert match.chances() == [(f"walled f{display}", 0.2) for display in range(1, 6)]
    match.play(hr.CHANCE, "walled f3")
    assert match.chances() == [(f"splitting f{display}", 0.25) for display in (1, 2, 4, 5)]
    match.play(hr.CHANCE, "splitting f1")
    match = hr.load(match.record(), seed=1)
    assert [len(tiles) for tiles in match.view()["displays"]] == [4] * 5
    while not match.over:
        play(match, match.legal(match.to_act[0])[0])
    assert (match.view()["walled-display"]["display"], match.view()["splitting-display"]["display"]) == (2, 0)


@pytest.mark.rule("P-3")
def test_tiles_stay_on_the_walled_display_and_the_round_waits_for_them():
    match = play(table("", "blue blue red white", **SPECIAL), "take f2 blue 2")
    assert (match.view()["displays"][1], match.view()["centre"]) == (["red", "white"], [])
    play(match, "take f2 white 1")
    assert (match.view()["round"], match.to_act) == (1, (0,))
    assert play(match, "take f2 red 1").view()["round"] == 2


@pytest.mark.rule("P-4", "P-5", "P-6")
def test_the_taker_sends_each_colour_to_a_neighbour():
    match = play(table("blue red red white", "black black black black", **SPECIAL), "take f1 blue 1")
    assert match.legal(0) == ["send red f2", "send red f5"]
    with pytest.raises(hr.IllegalMove, match="only go to display 2 or display 5"):
        match.play(0, "send red f3")
    assert play(match, "send red f2").legal(0) == ["send white f2", "send white f5"]
    view = play(match, "send white f5").view()
    assert view["displays"] == [[], ["red"] * 2 + ["black"] * 4, [], [], ["white"]]
    assert (view["centre"], match.to_act) == ([], (1,))


@pytest.mark.rule("P-6")
def test_the_last_display_is_next_to_the_first():
    match = table(*[""] * 8, "blue red", players=4, modules=["splitting-display"], setup=["splitting f9"])
    assert play(match, "take f9 blue 1").legal(0) == ["send red f1", "send red f8"]


@pytest.mark.rule("P-4")
def test_a_splitting_display_of_one_colour_asks_nothing():
    assert play(table("blue blue", "red", **SPECIAL), "take f1 blue 2").to_act == (1,)


def both_tile_blue(**settings):
    """p1 opened the round, and p2 holds the marker."""
    match = table("blue", centre="blue", modules=["double-score"], settings=settings)
    match.state.add_points(1, 5)
    fill_line(match, 0, 2, RED)
    fill_line(match, 1, 3, YELLOW)
    return play(match, "take f1 blue 1", "take centre blue 1")


@pytest.mark.rule("P-7", "P-8", "P-9", "P-10")
def test_the_marker_holder_is_asked_first_and_a_marker_is_used_once():
    match = both_tile_blue()
    assert list(match.view()["double-score"].values()) == [None] * 5
    assert (match.to_act, match.legal(1)) == ((1,), ["double", "single"])
    play(match, "double")
    assert match.view()["double-score"]["blue"] == 1
    assert match.scores == (1, 5 + 2 + 1 - 1)
    assert match.to_act == (0,)
    assert "red" in match.asked(0).text


@pytest.mark.rule("P-9")
def test_a_setting_lets_the_opener_tile_first():
    assert both_tile_blue(**{"double-score.first": "opener"}).to_act == (0,)


@pytest.mark.rule("P-11")
def test_declining_keeps_the_choice_and_an_unused_marker_is_worth_nothing():
    match = play(both_tile_blue(**{"round-limit": 1}), "single")
    assert match.to_act == (1,)
    assert play(match, "single", "single", "single").scores == (2, 6)


@pytest.mark.rule("P-10", "P-11")
def test_only_the_placement_is_doubled():
    match = table("black", modules=["double-score"], settings={"round-limit": 1})
    build_wall(match, 0, "x", "x.x", "xx.x", "x.x", "x")
    fill_line(match, 0, 3, BLUE)
    assert play(match, "take f1 black floor", "double").scores[0] == 14 - 1 + 7


def grey(*displays, modules=(), **more):
    return table(*displays, modules=["grey-wall", *modules], **more)


@pytest.mark.rule("V-1")
def test_a_tile_may_go_to_any_free_space_whose_column_lacks_its_colour():
    match = grey("blue")
    match.state.put_on_wall(0, 0, 1, RED)
    match.state.put_on_wall(0, 3, 3, BLUE)
    assert play(match, "take f1 blue 1").legal(0) == ["column 1", "column 3", "column 5"]
    assert board(play(match, "column 3"), 0)["wall"][0] == [None, "red", "blue", None, None]
    assert match.scores[0] == 2


@pytest.mark.rule("V-1")
def test_the_only_free_space_is_still_asked_for():
    match = grey("white")
    build_wall(match, 0, "xxxx.")
    assert play(match, "take f1 white 1").legal(0) == ["column 5"]


@pytest.mark.rule("V-2")
def test_a_line_with_no_space_falls_to_the_floor():
    match = grey("red red red")
    match.state.add_points(0, 10)
    build_wall(match, 0, "", "", "xxxx.")
    match.state.put_on_wall(0, 0, 4, RED)
    assert (play(match, "take f1 red 3").scores[0], match.view()["lid"]["red"]) == (6, 3)


@pytest.mark.rule("V-3", "P-11")
def test_grey_walls_are_tiled_from_the_marker_holder_and_doubling_follows_the_column():
    match = play(grey("blue", centre="red", modules=["double-score"]), "take f1 blue 1", "take centre red 1")
    assert match.to_act == (1,)
    assert play(match, "column 4").legal(1) == ["double", "single"]
    assert play(match, "single").legal(0)[0] == "column 1"
