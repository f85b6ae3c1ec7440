import pytest

import houserule as hr
from tests.games.azul.positions import BLUE, board, build_wall, deal, empty_bag, fill_line, play, table

RED_MAGNET = {"magnet-display.colour": "red"}
DEAL = (
    "blue blue blue blue  red white white white  red red black black  yellow yellow yellow yellow  blue blue blue blue"
)


def dealt(modules, *setup, settings=None, tiles=DEAL):
    match = play(hr.new("azul", 2, modules, settings, chance="manual"), *setup)
    deal(match, tiles)
    return match


def counts(match, colour=None):
    return [tiles.count(colour) if colour else len(tiles) for tiles in match.view()["displays"][:3]]


def rescue(*displays, **more):
    return table(
        *displays, modules=["rescue-display", *more.pop("modules", ())], setup=more.pop("setup", ["rescue f1"]), **more
    )


@pytest.mark.rule("H-1", "H-2", "H-3")
@pytest.mark.parametrize(("fifth", "sizes", "reds"), [("f1", [4, 6, 3], [0, 3, 1]), ("f3", [4, 5, 4], [0, 2, 2])])
def test_the_magnet_and_the_fifth_tile_act_display_by_display(fifth, sizes, reds):
    modules = ["magnet-display", "fifth-tile-display"]
    match = dealt(modules, "magnet f2", f"fifth-tile {fifth}", settings=RED_MAGNET, tiles=f"{DEAL} red")
    assert (counts(match), counts(match, "red"), match.to_act) == (sizes, reds, (0,))


@pytest.mark.rule("H-2", "Y-13")
def test_a_magnet_pulls_across_the_end_of_the_ring_and_ignores_jokers():
    match = dealt(["magnet-display", "joker-tiles"], "magnet f1", tiles=DEAL.replace("red white", "joker white"))
    assert [len(tiles) for tiles in match.view()["displays"]] == [5, 4, 4, 4, 3]


@pytest.mark.rule("H-4")
@pytest.mark.parametrize(("into_lid", "size"), [(True, 5), (False, 4)])
def test_the_lid_refills_the_bag_for_the_fifth_tile(into_lid, size):
    match = play(hr.new("azul", 2, ["fifth-tile-display"], chance="manual"), "fifth-tile f1")
    empty_bag(match, into_lid, keep=DEAL.split())
    deal(match, DEAL + " red" * into_lid)
    assert (counts(match)[0], match.to_act) == (size, (0,))


@pytest.mark.rule("H-5", "H-6", "H-8")
def test_the_rescue_display_catches_one_tile_and_the_ring_closes():
    match = rescue(
        "", "blue red", "black black black white", modules=["splitting-display"], setup=["splitting f2", "rescue f3"]
    )
    play(match, "take f3 black 1")
    mine = board(match, 0)
    assert (mine["lines"][0], mine["spared"], mine["floor"], match.view()["centre"]) == (["black"],) * 3 + (["white"],)
    assert play(match, "take f2 blue 1").legal(1) == ["send red f1", "send red f4"]


@pytest.mark.rule("H-6", "H-7")
def test_a_rescued_marker_costs_nothing_and_still_opens():
    match = rescue("red white", "blue")
    match.state.add_points(1, 5)
    play(match, "take f2 blue 2", "take f1 red 2")
    match.state.put_on(1, BLUE, 1), match.state.add_to_bag(BLUE, -1)
    play(match, "take f2 blue 2", "take centre white 3")
    assert (match.scores[1], match.view()["opener"], match.view()["away"], board(match, 1)["spared"]) == (5, 1, [], [])


@pytest.mark.rule("H-6", "H-7")
def test_it_catches_a_tile_of_a_line_with_no_space():
    match = rescue("blue blue", modules=["grey-wall"])
    build_wall(match, 0, "x", "x.xxx")
    match.state.take_off_wall(0, 0, 0), match.state.put_on_wall(0, 0, 1, BLUE)
    match.state.add_points(0, 5)
    assert (play(match, "take f1 blue 2").scores[0], match.view()["lid"]["blue"]) == (4, 2)


@pytest.mark.rule("H-9")
def test_it_catches_a_tile_that_a_full_floor_would_send_to_the_lid():
    match = rescue("red red", "white")
    fill_line(match, 0, 5, BLUE, 1)
    match.state.drop(0, BLUE, 7), match.state.add_to_bag(BLUE, -7)
    play(match, "take f1 red floor")
    assert (board(match, 0)["spared"], match.view()["lid"]["red"], match.legal(1)[0]) == (["red"], 1, "take f2 white 1")


@pytest.mark.rule("H-10", "H-15")
def test_five_special_displays_fit_and_sending_to_them_sets_off_nothing():
    match = hr.new("azul", 2, ["five-displays"], RED_MAGNET, chance="manual")
    for number, verb in enumerate(["walled", "splitting", "magnet", "fifth-tile", "rescue"], 1):
        assert match.legal(hr.CHANCE) == [f"{verb} f{free}" for free in range(number, 6)]
        play(match, f"{verb} f{number}")
    deal(match, DEAL.replace("red white white white", "yellow white black black") + " red")
    play(match, "take f2 yellow 1", "send black f3", "send white f1")
    assert (counts(match), match.view()["displays"][3].count("red"), match.to_act) == ([5, 0, 6], 1, (1,))


@pytest.mark.rule("H-11", "H-13")
def test_the_chocolatier_draws_new_displays_every_round():
    match = hr.new("azul", 2, ["master-chocolatier"], chance="manual")
    assert [chance for _, chance in match.chances()] == pytest.approx([1 / 45] * 45)
    play(match, "special f3 magnet-red")
    assert len(match.chances()) == 4 * 8
    assert not [move for move in match.legal(hr.CHANCE) if "f3" in move or "magnet-red" in move]
    play(match, "special f1 walled")
    deal(match, DEAL)
    while match.to_act != (hr.CHANCE,):
        play(match, match.legal(match.to_act[0])[0])
    assert len(match.chances()) == 45
    assert not any(match.view()["master-chocolatier"]["kinds"].values())


@pytest.mark.rule("H-12")
def test_the_chocolatiers_displays_act_like_the_modules():
    def chocolatier(*kinds, tiles=DEAL):
        return dealt(["master-chocolatier"], *(f"special {kind}" for kind in kinds), tiles=tiles)

    assert counts(chocolatier("f1 magnet-white", "f3 magnet-red")) == [5, 2, 5]
    match = play(chocolatier("f2 walled", "f1 fifth-tile", tiles=f"{DEAL} red"), "take f2 red 1")
    assert counts(match) == [5, 3, 4]
    match = play(chocolatier("f2 splitting", "f3 rescue"), "take f3 red 1", "take f2 red 1")
    assert (board(match, 0)["spared"], match.legal(1)) == (["red"], ["send white f1", "send white f4"])
    assert (play(match, "send white f4").view()["displays"][3].count("white"), match.to_act) == (3, (0,))


@pytest.mark.rule("H-14")
@pytest.mark.parametrize("other", ["special-factories", "magnet-display", "fifth-tile-display", "rescue-display"])
def test_the_chocolatier_refuses_the_single_displays(other):
    with pytest.raises(hr.SetupError, match="places the special displays itself"):
        hr.new("azul", 2, ["master-chocolatier", other])
