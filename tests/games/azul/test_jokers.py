import pytest

import houserule as hr
from houserule.games.azul import COLOURLESS
from tests.games.azul.positions import BLUE, RED, board, build_wall, deal, fill_line, play, table


def jokers(*displays, modules=(), **more):
    return table(*displays, modules=["joker-tiles", *modules], **more)


@pytest.mark.rule("Y-1")
@pytest.mark.parametrize(("players", "count", "each"), [(2, 5, 19), (3, 10, 18), (4, 10, 18)])
def test_jokers_replace_tiles_of_every_colour(players, count, each):
    match = hr.new("azul", players, ["joker-tiles"], chance="manual")
    assert match.view()["bag"] == dict.fromkeys(["blue", "yellow", "red", "black", "white"], each) | {"joker": count}
    assert dict(match.chances())["draw joker"] == pytest.approx(count / 100)
    deal(match, "joker")
    assert match.view()["displays"][0] == ["joker"]


@pytest.mark.rule("Y-2", "Y-3")
def test_jokers_are_taken_alone_or_with_a_colour_or_left():
    match = jokers("blue joker joker red", "white")
    takes = {move for move in match.legal(0) if " 5" in move}
    assert takes == {f"take f1 {words}" for words in ("blue 5", "red 5", "joker 5", "blue 5 joker", "red 5 joker")} | {
        "take f2 white 5"
    }
    assert play(match.copy(), "take f1 joker 5").view()["centre"] == ["blue", "red"]
    assert play(match, "take f1 blue 5").view()["centre"] == ["red", "joker", "joker"]


@pytest.mark.rule("Y-4", "Y-6", "Y-7")
def test_a_mixed_line_sends_its_joker_to_the_colours_space():
    match = play(jokers("blue blue joker red"), "take f1 blue 2 joker")
    assert (board(match, 0)["lines"][1], board(match, 0)["floor"]) == (["joker", "blue"], ["blue"])
    play(match, "take centre red 1")
    assert (board(match, 0)["wall"][1][1], match.scores[0], match.view()["lid"]["blue"]) == ("joker", 0, 2)
    deal(match, "blue " * 12 + "red " * 8)
    play(match, "take f4 red 5")
    assert {"take f1 blue 2", "take f1 blue 3"} & set(match.legal(0)) == {"take f1 blue 3"}


@pytest.mark.rule("Y-5")
def test_jokers_enter_first_and_give_a_line_no_colour():
    match = jokers("blue joker joker", "joker", "red", "white", "black")
    fill_line(match, 1, 3, RED, 1)
    assert board(play(match.copy(), "take f1 blue 2 joker"), 0)["lines"][1] == ["joker", "joker"]
    play(match, "take f1 joker 3")
    assert ("take f2 joker 3" in match.legal(1), "take f4 white 3" in match.legal(1)) == (True, False)
    play(match, "take f2 joker 3", "take f4 white 3")
    assert [board(match, seat)["lines"][2] for seat in (0, 1)] == [["joker", "joker", "white"], ["joker", "red"]]


@pytest.mark.rule("Y-6", "Y-7", "Y-12")
def test_a_line_of_jokers_picks_its_space_and_is_not_doubled():
    match = jokers("joker", modules=["double-score"])
    build_wall(match, 0, "x.x..", ".x...")
    play(match, "take f1 joker 1")
    assert match.legal(0) == ["column 2", "column 4", "column 5"]
    play(match, "column 2")
    assert (match.scores[0], match.to_act) == (5, (hr.CHANCE,))
    deal(match, "yellow " * 12 + "black " * 8)
    assert {"take f1 yellow 1", "take f4 black 1"} & set(match.legal(0)) == {"take f4 black 1"}


@pytest.mark.rule("Y-8", "Y-9")
def test_a_joker_completes_a_row_and_a_column_but_no_colour():
    match = jokers("joker joker")
    build_wall(match, 0, ".xxxx", "xx...", "x.x..", "x..x.", "x...x")
    play(match, "take f1 joker 1", "column 1")
    assert [points for _, points in match.breakdown(0)] == [10 - 1, 2, 7, 0]
    assert (match.view()["lid"]["joker"], match.setup.rules.audit(match.state)) == (1, [])


@pytest.mark.rule("Y-10")
def test_on_the_grey_wall_a_joker_has_no_colour():
    match = jokers("blue joker", modules=["grey-wall"])
    build_wall(match, 0, "x")
    play(match, "take f1 blue 2 joker")
    assert len(match.legal(0)) == 5
    play(match, "column 1")
    deal(match, "blue " * 12 + "red " * 8)
    assert "take f1 blue 2" in match.legal(0)


@pytest.mark.rule("Y-13")
def test_jokers_stay_behind_the_wall_and_are_sent_last():
    match = jokers(
        "blue joker joker white", "red joker", modules=["special-factories"], setup=["walled f2", "splitting f1"]
    )
    play(match, "take f1 blue 1", "send white f5")
    assert match.legal(0) == ["send joker f2", "send joker f5"]
    play(match, "send joker f2", "take f2 red 1")
    assert match.view()["displays"][1] == ["joker"] * 3


def test_a_refused_joker_says_why():
    match = jokers("blue joker", "red")
    fill_line(match, 0, 2, RED, 1)
    fill_line(match, 0, 1, BLUE)
    for move, reason in {
        "take f2 red 3 joker": "no joker tile",
        "take f1 blue 2 joker": "already holds red",
        "take f1 joker 1": "is full",
    }.items():
        with pytest.raises(hr.IllegalMove, match=reason):
            match.play(0, move)
    assert match.state.count_on(0, COLOURLESS) == 1
