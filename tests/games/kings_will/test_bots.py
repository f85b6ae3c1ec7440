"""What `greedy` plans for."""

import pytest

import houserule as hr
from houserule import bots
from houserule.engine import Rng, Runner
from tests.games.kings_will.positions import give, pass_turn, pick, play, settle, slide_to, table, to_journey, to_round


def choice(match):
    return hr.bot("greedy", 1).choose(match, match.to_act[0])


def test_greedy_beats_three_random_players():
    runner, games, wins = Runner(hr.new("kings-will", 4, ["magyars"]).setup.rules), 40 if hr.COMPILED else 3, 0
    for game in range(games):
        state, seat = runner.start(), game % 4
        bots.play_out(
            runner,
            state,
            [hr.bot("greedy" if each == seat else "random", 4 * game + each) for each in range(4)],
            Rng(game),
        )
        wins += state.winners == 1 << seat
    assert wins >= 0.9 * games


@pytest.mark.parametrize(("towns", "wanted"), [("aachen", "food"), ("ingelheim", "wood")])
def test_greedy_trades_for_the_dues_before_the_king_comes(towns, wanted):
    match = give(table(towns=f"{towns} frankfurt tilleda magdeburg"), wood=0, leather=0, food=0, stone=2, coins=0)
    slide_to(match, "king", 8)
    assert choice(pick(match, "movement", 9)).startswith(f"trade stone {wanted}")


def test_greedy_gives_what_it_can_no_longer_use():
    match = to_round(table(), 4)
    seat = 1 - match.to_act[0]
    assert choice(to_journey(give(match, seat, wood=4, leather=4, stone=2, food=2, coins=2))) == "gift 1"


@pytest.mark.parametrize("card", ["education", "development"])
def test_greedy_works_towards_a_card_that_it_has_pledged_to(card):
    match = to_round(table(will=f"mood {card} sets hamlet worked coins castle wilds"), 4)
    give(match, 1, education=3, development=3, wood=9, leather=9, stone=9, food=9, coins=15)
    slide_to(match, "king", 6)
    first = choice(pick(match, "government"))
    match.play(1, first)
    assert ("develop" in (first, choice(match))) == (card == "development")


def test_greedy_pledges_to_the_card_that_it_has_scouted_and_meets():
    match = settle(table(), 0, "forest hamlet", "meadow castle", "cornfield", "mountain castle")
    pass_turn(play(pick(match, "enrichment"), "scout 7"))
    play(to_journey(match), "done", "done")
    assert choice(match) == "pledge 7"


def last_offer(seen):
    """p1, with a costly forest, is offered Liudolf just before the raid on a landscape that it has seen."""
    match = table(
        modules=["magyars"], stack=" ".join([seen, *sorted({"forest", "meadow", "cornfield", "mountain"} - {seen})])
    )
    pass_turn(play(match, "pick extraction", "liudolf pay"))
    pass_turn(play(pick(match, "harvest", 8), "liudolf pay"))
    give(settle(match, 0, "forest 3 hamlet sawmill", "meadow"), wood=3, stone=0, coins=1)
    slide_to(match, "king", 7)
    return pick(match, "movement", 8)


def test_greedy_buys_liudolf_only_if_the_raid_that_it_saw_would_hurt():
    assert choice(last_offer("forest")) == "liudolf pay"
    assert choice(last_offer("mountain")) == "liudolf decline"
