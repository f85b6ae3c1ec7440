"""That `greedy` plays Rattus with sense."""

import pytest

import houserule as hr
from tests.games.rattus.positions import EVERY_MODULE, play, table


def choice(match):
    return hr.bot("greedy", seed=1).choose(match, match.to_act[0])


def test_it_spreads_its_cubes():
    match = play(table(cubes={"gallia": [4]}, rats={"gallia": "r01 r02", "anglia": "r03 r04"}), "card king")
    assert choice(match) == "place anglia"


def test_it_takes_a_card_when_it_has_little_to_lose_and_not_when_it_has_much():
    assert choice(table()).startswith("card")
    crowded = ("anglia", "gallia", "germania", "hispania", "polonia")
    match = table(
        cubes=dict.fromkeys(crowded, (4, 5)) | {"anglia": (4, 0, 5), "gallia": (4, 0, 5)},
        rats={region: f"r{20 + 3 * n} r{21 + 3 * n} r{22 + 3 * n}" for n, region in enumerate(crowded)},
    )
    assert not choice(match).startswith("card")


def test_it_steers_the_plague_and_the_rats_at_its_rivals():
    match = table(
        cubes={"gallia": [5], "hungaria": [0, 5], "polonia": [0, 0, 5], "palace": [15]},
        rats={"gallia": "r01", "hungaria": "r02"},
    )
    assert choice(play(match, "card king")) == "plague hungaria"
    assert choice(play(match, "plague hungaria")) == "spread polonia"


@pytest.mark.parametrize(("players", "xs"), [(2, range(180, 281)), (4, range(330, 431))])
def test_it_aims_the_jester_low_and_at_the_land_in_use(players, xs):
    verb, x, y, height = choice(play(table(players=players, modules=["jester"]), "card jester")).split()
    assert (verb, int(x) in xs, 145 <= int(y) <= 245, height) == ("jester", True, True, "30")


@pytest.mark.parametrize(("cube", "side"), [("p1-1", "gallia"), ("p2-1", "germania")])
def test_on_a_border_it_keeps_its_own_cube_from_the_rats_and_sends_a_rivals_to_them(cube, side):
    cubes = {"anglia": [1, 1], "germania": [3, 0] if cube == "p1-1" else [0, 3]}
    match = table(cubes=cubes, rats={"germania": "r01 r02 r03"}, hands={0: "jester"}, modules=["jester"])
    dropped = "cube p1-5 lost cube p1-6 lost" if cube == "p1-1" else "cube p1-2 lost cube p1-3 lost"
    play(match, "jester 190 250 30", f"land {dropped} cube {cube} in gallia germania")
    assert choice(match) == f"border {cube} {side}"


@pytest.mark.parametrize("modules", [["jester"], EVERY_MODULE])
def test_one_greedy_beats_three_random(modules):
    games, wins = 60 if hr.COMPILED else 5, 0
    for seed in range(games):
        match = hr.new("rattus", 4, modules, seed=seed)
        bots = [hr.bot("greedy" if seat == seed % 4 else "random", seed=seed) for seat in range(4)]
        while not match.over:
            play(match, bots[match.to_act[0]].choose(match, match.to_act[0]))
        wins += match.winners == (seed % 4,)
    assert wins >= 0.8 * games


def test_it_takes_and_uses_a_card_that_its_weights_have_never_seen():
    match, bot, moves = hr.new("rattus", 4, ["baker"], seed=1), hr.bot("greedy", 1), []
    while not match.over:
        moves.append(bot.choose(match, match.to_act[0]))
        match.play(match.to_act[0], moves[-1])
    assert {"card baker", "baker"} <= set(moves)
