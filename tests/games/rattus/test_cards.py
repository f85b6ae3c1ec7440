"""The base game's six class cards, and which six are in a game."""

import pytest

import houserule as hr
from tests.games.rattus.positions import (
    EVERY_MODULE,
    cubes_in,
    finish,
    legal,
    play,
    rats_in,
    ravage,
    refusal,
    spread,
    table,
)

BASE = ["peasant", "merchant", "monk", "knight", "witch", "king"]


def final_round(**position):
    """The last seat is to act, and the plague is in Gallia."""
    return play(table(settings={"turn-limit": 1}, **position), "plague gallia")


def faces(match, seat, region):
    return [rat and rat["face"] and rat["face"]["id"] for rat in match.view(seat)["regions"][region]["rats"]]


@pytest.mark.rule("R-22")
def test_the_peasant_places_one_more():
    match = table(rats={"gallia": "r13 r14"}, hands={0: "peasant"})
    assert cubes_in(play(match.copy(), "place gallia"), "gallia")[0] == 2
    assert cubes_in(play(match.copy(), "place gallia peasant"), "gallia")[0] == 3
    assert cubes_in(play(match, "place anglia peasant"), "anglia")[0] == 1
    assert legal(match, "place") == []


@pytest.mark.rule("R-22")
def test_the_peasant_adds_nothing_afterwards_or_from_an_empty_supply():
    assert legal(play(table(rats={"gallia": "r13"}), "place gallia", "card peasant"), "place") == []
    short = table(rats={"gallia": "r13 r14"}, cubes={"palace": [18]}, hands={0: "peasant"})
    assert "no cube to spare" in refusal(short, "place gallia peasant")


@pytest.mark.rule("R-23")
def test_the_merchant_moves_up_to_three_cubes_to_a_neighbour():
    match = table(cubes={"hispania": [4, 1], "turcia": [1]}, hands={0: "merchant"}, players=3)
    moves = [f"hispania {region} {count}" for region in ("gallia", "italia") for count in (1, 2, 3)]
    assert legal(match, "merchant") == [*moves, "turcia bulgaria 1"]
    assert "not next to" in refusal(match, "merchant hispania anglia 1")
    play(match, "merchant hispania italia 3")
    assert (cubes_in(match, "hispania"), cubes_in(match, "italia")) == ([1, 1, 0], [3, 0, 0])


@pytest.mark.rule("R-24", "D-2")
def test_the_monk_moves_an_unseen_rat_to_the_lowest_free_spot():
    match = table(rats={"hispania": "r13 r14", "gallia": "r15 r16 r17", "italia": "r18"}, hands={0: "monk"})
    assert "no more rats" in refusal(match, "monk hispania 1 gallia")
    assert "No rat lies on spot 3" in refusal(match, "monk hispania 3 italia")
    play(match, "monk hispania 1 italia")
    assert (rats_in(match, "hispania"), rats_in(match, "italia")) == ([None, "r14", None], ["r18", "r13", None])
    assert faces(match, 0, "italia") == [None] * 3


@pytest.mark.rule("R-25", "R-26")
def test_the_knight_moves_the_plague_one_or_two_steps_but_not_back():
    match = table(plague="hispania", rats={"gallia": "r49"}, cubes={"gallia": [3]}, hands={0: "knight"})
    assert legal(match, "plague") == ["anglia", "gallia", "germania", "hungaria", "italia", "bulgaria"]
    assert (cubes_in(play(match, "plague anglia"), "gallia")[0], match.to_act) == (3, (1,))
    assert legal(match, "plague") == ["gallia", "germania", "scandia"]


@pytest.mark.rule("R-27")
@pytest.mark.parametrize(("answer", "left"), [("yes", 1), ("no", 2)])
def test_example_2_the_knight_may_count_as_two_cubes(answer, left):
    match = table(cubes={"scandia": [0, 2]}, rats={"scandia": "r31"}, hands={0: "knight"})
    spread(play(match, "plague scandia"), "anglia")
    assert match.legal(0) == ["knight yes", "knight no"]
    play(match, f"knight {answer}", "reveal scandia 1")
    assert (cubes_in(match, "scandia")[1], rats_in(match, "scandia")[0], match.view()["neutral_cubes"]) == (
        left,
        None,
        0,
    )


@pytest.mark.rule("R-27")
def test_neutral_cubes_hold_no_majority_and_keep_no_ravage_going():
    match = table(cubes={"scandia": [0, 1]}, rats={"scandia": "r25 r20"}, hands={0: "knight"})
    play(spread(play(match, "plague scandia"), "anglia", "anglia"), "knight yes", "reveal scandia 1")
    assert (cubes_in(match, "scandia")[1], rats_in(match, "scandia")[1], match.to_act) == (0, "r20", (1,))


@pytest.mark.rule("R-28")
def test_the_witch_looks_at_two_rats_and_may_swap_them():
    match = play(table(rats={"gallia": "r13", "russia": "r14 r15"}, hands={0: "witch"}), "witch gallia 1")
    assert match.legal(0) == ["witch russia 1", "witch russia 2", "keep"]
    assert not match.can_undo(0)
    assert legal(play(match.copy(), "keep"), "witch") == []
    assert play(match, "witch russia 2").legal(0) == ["swap", "keep"]
    assert rats_in(play(match.copy(), "keep"), "gallia")[0] == "r13"
    play(match, "swap")
    assert (faces(match, 0, "gallia"), faces(match, 0, "russia")) == (["r15", None, None], [None, "r13", None])


@pytest.mark.rule("R-28")
def test_what_the_witch_saw_follows_the_rat_and_stays_private():
    match = table(rats={"gallia": "r13"}, hands={0: "witch monk"})
    play(match, "witch gallia 1", "keep", "monk gallia 1 anglia")
    assert faces(match, 0, "anglia")[0] == "r13"
    for other in (1, None):
        assert match.view(other)["regions"]["anglia"]["rats"][0] == {"face": None, "seen_by": [0]}
        assert "limit" not in " ".join(match.log(other))
    assert {rats_in(match.resample(0, seed), "anglia")[0] for seed in range(8)} == {"r13"}
    assert len({rats_in(match.resample(1, seed), "anglia")[0] for seed in range(8)}) > 3


@pytest.mark.rule("R-29")
def test_the_king_saves_a_cube_from_a_region_without_rats():
    match = table(cubes={"anglia": [1], "gallia": [2], "italia": [0, 1]}, rats={"gallia": "r13"}, hands={0: "king"})
    assert legal(match, "king") == ["anglia"]
    assert "without rats" in refusal(match, "king gallia")
    assert (cubes_in(play(match, "king anglia"), "palace")[0], match.scores[0]) == (1, 3)


@pytest.mark.rule("R-33")
def test_in_the_final_round_the_peasant_adds_one_cube_anywhere():
    match = final_round(rats={"anglia": "r43 r44"}, hands={3: "peasant"})
    assert (len(legal(match, "peasant")), legal(match, "place")) == (12, [])
    assert (cubes_in(play(match, "peasant anglia"), "anglia")[3], match.legal(3)) == (1, ["done"])


@pytest.mark.rule("R-34", "R-35")
@pytest.mark.parametrize(
    ("moves", "left"), [(["plague scandia", "knight yes"], 1), (["plague scandia", "knight no"], 2), ([], 2)]
)
def test_in_the_final_round_the_knight_counts_in_the_last_ravage(moves, left):
    match = final_round(cubes={"scandia": [0, 2]}, rats={"scandia": "r31"}, hands={3: "knight"})
    assert "gallia" in legal(match, "plague")
    assert "turcia" not in legal(match, "plague")
    play(match, *moves)
    assert (match.to_act, rats_in(match, "scandia")[0], match.view()["rats_left"]) == ((3,), "r31", 48)
    assert finish(match).scores[1] == left


def cards_of(match):
    return {card["id"] for card in match.view()["cards"]}


@pytest.mark.rule("X-13")
@pytest.mark.parametrize(
    ("modules", "gone"),
    [
        ((), ()),
        (("jester",), ("king",)),
        (("wizard",), ("witch",)),
        (("sultan",), ("merchant",)),
        (("nun",), ("monk",)),
        (("bishop",), ("monk",)),
        (("bishop", "nun"), ("monk", "merchant")),
        (("bishop", "nun", "sultan"), ("monk", "merchant", "peasant")),
        (EVERY_MODULE, ("king", "witch", "merchant", "monk", "peasant")),
    ],
)
def test_the_default_cards(modules, gone):
    assert cards_of(hr.new("rattus", 2, modules)) == set(BASE) - set(gone) | set(modules)


@pytest.mark.rule("X-11", "X-14")
def test_six_cards_may_be_named_or_drawn():
    named = "king,jester,monk,knight,witch,peasant"
    match = table(modules=["jester"], settings={"cards": named})
    assert cards_of(match) == set(named.split(","))
    assert "not in this game" in refusal(match, "card merchant")
    drawn = [hr.new("rattus", 2, ["jester"], {"cards": "random"}, seed=seed) for seed in range(12)]
    assert {len(cards_of(each)) for each in drawn} == {6}
    assert set().union(*map(cards_of, drawn)) == {*BASE, "jester"}
    typed = hr.new("rattus", 2, ["jester"], {"cards": "random"}, chance="manual")
    assert "six different" in refusal(typed, "cards king jester")
    assert cards_of(play(typed, "cards " + named.replace(",", " "))) == set(named.split(","))


@pytest.mark.rule("X-14")
@pytest.mark.parametrize(
    "cards", ["king,monk", "king,king,monk,knight,witch,peasant", "jester,king,monk,knight,witch,peasant"]
)
def test_a_bad_list_of_cards_is_refused(cards):
    with pytest.raises(hr.SetupError, match="six different cards of peasant"):
        hr.new("rattus", 2, settings={"cards": cards})


@pytest.mark.rule("X-12")
def test_a_class_symbol_strikes_once_for_each_card_of_the_class():
    match = table(cubes={"gallia": [3]}, rats={"gallia": "r14"}, hands={0: "nun bishop"}, modules=["nun", "bishop"])
    assert cubes_in(ravage(match, "gallia"), "gallia")[0] == 1
