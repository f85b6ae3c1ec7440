"""The Wizard, the Nun, the Bishop and the Sultan."""

import pytest

import houserule as hr
from tests.games.rattus.positions import (
    EVERY_MODULE,
    add_figure,
    cube,
    cubes_in,
    finish,
    give_token,
    legal,
    play,
    rats_in,
    ravage,
    refusal,
    step,
    table,
)

WITH_TOKENS = {"modules": ["wizard", "sultan"], "settings": {"cards": "wizard,sultan,merchant,king,monk,knight"}}


def tokens(match, area):
    return sorted(each["token"] or "plain" for each in match.view()["cubes"] if each["area"] == area)


def nuns_of(match, seat=None):
    return {
        name: region["figures"]["nun"]
        for name, region in match.view(seat)["regions"].items()
        if region["figures"]["nun"]
    }


def three_kinds_of_cube(**position):
    match = table(cubes={"gallia": [3]}, **WITH_TOKENS, **position)
    give_token(match, "potion", "p1-1")
    give_token(match, "diplomat", "p1-3")
    return match


@pytest.mark.rule("X-1")
def test_the_material_comes_with_its_card():
    assert hr.new("rattus", 2, EVERY_MODULE).view()["stock"] == {"potion": 10, "diplomat": 10, "nun": 3, "bishop": 2}
    assert hr.new("rattus", 2).view()["stock"] == {}


@pytest.mark.rule("X-2", "D-1")
def test_the_wizard_gives_a_potion_to_the_highest_plain_cube():
    match = table(cubes={"gallia": [2], "anglia": [1], "palace": [1]}, hands={0: "wizard"}, modules=["wizard"])
    give_token(match, "potion", "p1-3")
    assert legal(match, "wizard") == ["gallia"]
    assert "no cube without a token" in refusal(match, "wizard anglia")
    assert (cube(play(match, "wizard gallia"), "p1-2")["token"], match.view()["stock"]) == ("potion", {"potion": 8})


@pytest.mark.rule("X-2")
def test_the_wizard_needs_a_potion_in_stock():
    match = table(cubes={"gallia": [11]}, hands={0: "wizard"}, modules=["wizard"])
    for number in range(1, 11):
        give_token(match, "potion", f"p1-{number}")
    assert refusal(match, "wizard gallia") == "The stock is empty."


@pytest.mark.rule("X-3", "X-10")
@pytest.mark.parametrize(
    ("hand", "left"),
    [("", ["diplomat", "plain", "plain"]), ("monk", ["diplomat", "plain"]), ("monk sultan", ["diplomat"])],
)
def test_an_outbreak_takes_potions_then_plain_cubes(hand, left):
    match = ravage(three_kinds_of_cube(rats={"gallia": "r20"}, hands={0: hand, 1: "wizard"}), "gallia")
    assert (tokens(match, "gallia"), match.view()["stock"]) == (left, {"potion": 10, "diplomat": 9})


@pytest.mark.rule("X-10")
def test_a_diplomat_dies_last_and_returns_to_the_stock():
    match = ravage(three_kinds_of_cube(rats={"gallia": "r20"}, hands={0: "monk sultan merchant"}), "gallia")
    assert (tokens(match, "gallia"), match.view()["stock"]["diplomat"]) == ([], 10)


@pytest.mark.rule("X-10")
def test_the_merchant_and_the_king_carry_tokens():
    match = three_kinds_of_cube(hands={0: "merchant king"})
    loads = [move.removeprefix("gallia italia ") for move in legal(match, "merchant") if "italia" in move]
    assert sorted(loads) == [
        *("1", "1 diplomat 1", "1 potion 1"),
        *("2 diplomat 1", "2 potion 1", "2 potion 1 diplomat 1"),
        "3 potion 1 diplomat 1",
    ]
    assert legal(match, "king") == ["gallia", "gallia potion", "gallia diplomat"]
    play(match, "merchant gallia italia 2 potion 1", "king gallia diplomat")
    assert (tokens(match, "italia"), tokens(match, "palace")) == (["plain", "potion"], ["diplomat"])


@pytest.mark.rule("X-3", "X-4", "X-12")
@pytest.mark.parametrize(("rat", "nuns", "left", "potions"), [("r18", 0, [2, 1], 10), ("r36", 1, [3, 1], 9)])
def test_example_8_two_royalty_cards_a_potion_and_a_nun(rat, nuns, left, potions):
    match = table(
        cubes={"italia": [3, 1]},
        rats={"italia": rat},
        hands={0: "king jester"},
        plague="gallia",
        modules=["jester", "wizard", "nun"],
        settings={"cards": "king,jester,wizard,nun,knight,peasant"},
    )
    give_token(match, "potion", "p1-1")
    for _ in range(nuns):
        add_figure(match, "nun", "italia")
    assert (cubes_in(ravage(match, "italia"), "italia")[:2], match.view()["stock"]["potion"]) == (left, potions)


@pytest.mark.rule("X-4", "X-6")
def test_nuns_share_a_region_and_each_raises_the_limit():
    match = table(cubes={"gallia": [0, 4]}, rats={"gallia": "r49"}, hands={0: "nun"}, modules=["nun"])
    add_figure(match, "nun", "gallia")
    assert cubes_in(ravage(match.copy(), "gallia"), "gallia")[1] == 3
    assert cubes_in(ravage(play(match, "nun gallia", "nun anglia", "nuns stay"), "gallia"), "gallia")[1] == 4


@pytest.mark.rule("X-4", "X-6")
def test_with_an_empty_stock_a_figure_must_change_its_place():
    match = table(hands={0: "nun"}, modules=["nun"], players=2)
    for _ in range(3):
        add_figure(match, "nun", "italia")
    assert len(legal(match, "nun")) == 7
    assert "stock is empty" in refusal(match, "nun gallia")
    assert "another region" in refusal(match, "nun italia italia")
    regions = play(match, "nun italia scandia", "nuns stay").view()["regions"]
    assert (regions["italia"]["figures"], regions["scandia"]["figures"]) == ({"nun": 2}, {"nun": 1})


@pytest.mark.rule("X-4")
def test_one_use_of_the_nun_places_all_three_and_a_later_one_moves_each_once():
    match = play(table(hands={0: "nun"}, modules=["nun"], players=2), "nun gallia")
    assert match.legal(0) == [f"nun {region}" for region in match.view()["regions"]] + ["cancel"]
    assert "still to move" in refusal(match, "nun gallia italia")
    play(match, "nun gallia", "nun anglia")
    assert (nuns_of(match), step(match)) == ({"anglia": 1, "gallia": 2}, "act")
    assert "already used" in refusal(match, "nun gallia italia")
    play(match, "plague gallia", "card nun", "nun gallia anglia", "nun anglia scandia")
    assert {move.split()[0] for move in legal(match, "nun")} == {"gallia"}
    assert nuns_of(play(match.copy(), "nun gallia italia")) == {"anglia": 1, "italia": 1, "scandia": 1}
    assert nuns_of(play(match.copy(), match.asked(1).decline)) == {"anglia": 1, "gallia": 2}
    assert (nuns_of(match, 1), nuns_of(match, 0)) == (
        {"anglia": 1, "gallia": 1, "scandia": 1},
        {"anglia": 1, "gallia": 2},
    )
    assert nuns_of(play(match, "nuns stay")) == {"anglia": 1, "gallia": 1, "scandia": 1}
    assert match.log()[-1] == "p2 moves the nuns. They now stand in Anglia, Gallia and Scandia."


def test_the_first_revision_of_the_nun_moves_one():
    match = play(table(hands={0: "nun"}, modules=["nun@1"]), "nun gallia")
    assert (nuns_of(match), step(match), legal(match, "nun")) == ({"gallia": 1}, "act", [])


@pytest.mark.rule("X-5", "X-6")
def test_no_rat_enters_a_bishops_region():
    settings = {"cards": "bishop,monk,witch,king,knight,peasant"}
    match = table(
        rats={"hispania": "r13", "italia": "r14"}, hands={0: "bishop monk witch"}, modules=["bishop"], settings=settings
    )
    add_figure(match, "bishop", "italia")
    assert "already stands there" in refusal(match, "bishop italia")
    play(match, "bishop gallia")
    assert not [move for move in legal(match, "monk") if move.startswith("hispania")]
    assert rats_in(play(match, "witch hispania 1", "witch italia 1", "swap"), "italia")[0] == "r13"
    assert play(match, "plague hispania").to_act == (1,)
    assert "gallia" in legal(match, "plague")


@pytest.mark.rule("X-8")
def test_the_sultan_sends_one_diplomat_to_a_region():
    match = table(cubes={"gallia": [2], "anglia": [1]}, hands={0: "sultan"}, modules=["sultan"])
    give_token(match, "diplomat", "p1-1")
    assert "already have a diplomat" in refusal(match, "sultan gallia")
    assert tokens(play(match, "sultan anglia"), "anglia") == ["diplomat"]
    assert {card["id"]: card["class"] for card in match.view()["cards"]}["sultan"] == "bourgeoisie"


@pytest.mark.rule("X-7", "X-9")
@pytest.mark.parametrize(
    ("carriers", "scores"),
    [("", (2, 2, 2, 0)), ("p1-1 p2-2", (5, 5, 2, 0)), ("p1-1 p2-1 p2-2", (2, 5, 2, 0))],
)
def test_the_most_diplomats_score_three(carriers, scores):
    match = table(cubes={"anglia": [1, 1, 1], "palace": [1, 1, 1]}, modules=["sultan"], settings={"turn-limit": 1})
    for name in carriers.split():
        give_token(match, "diplomat", name)
    assert finish(play(match, "plague gallia")).scores == scores
    assert dict(match.breakdown(1))["Most diplomats"] == scores[1] - 2
