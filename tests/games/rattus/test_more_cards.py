"""The Queen, the Baker, the Serf, the Soldier and Boccaccio."""

import pytest

import houserule as hr
from tests.games.rattus.positions import (
    add_figure,
    cube,
    cubes_in,
    finish,
    give_token,
    legal,
    play,
    rats_in,
    refusal,
    spread,
    step,
    supply_of,
    table,
)

FIVE = ["queen", "baker", "serf", "soldier", "boccaccio"]
BASE = ["peasant", "merchant", "monk", "knight", "witch", "king"]
REALMS = {"scandia": [1], "polonia": [1], "hungaria": [1], "gallia": [0, 1], "italia": [0, 1], "turcia": [0, 1]}


def holding(hands, *, also="", settings=None, **position):
    """A table with the modules of these cards, and of the cards in `also`."""
    held = " ".join([*hands.values(), also]).split()
    cards = list(dict.fromkeys([*held, *BASE]))[:6]
    modules = [card for card in held if card not in BASE]
    return table(hands=hands, modules=modules, settings={"cards": ",".join(cards), **(settings or {})}, **position)


def final_round(hands, *, plague="gallia", **position):
    """p1 ends regular play by bringing the plague to a region without rats, and p4 is asked."""
    start = "anglia" if plague == "gallia" else "gallia"
    return play(holding(hands, plague=start, settings={"turn-limit": 1}, **position), f"plague {plague}")


def cards_of(*modules):
    return {card["id"] for card in hr.new("rattus", 2, modules).view()["cards"]}


@pytest.mark.rule("Q-1", "Q-2", "Q-3")
def test_example_1_the_largest_realm_places_two_more():
    match = holding({0: "queen peasant"}, cubes=REALMS, rats={"germania": "r13 r14"})
    assert cubes_in(play(match.copy(), "place germania peasant queen"), "germania")[0] == 5
    assert cubes_in(play(match.copy(), "place anglia queen"), "anglia")[0] == 2
    assert legal(play(match, "place germania queen"), "place") == []
    tied = holding({0: "queen peasant"}, cubes=REALMS | {"hispania": [0, 1]}, rats={"germania": "r13 r14"})
    assert [move for move in legal(tied, "place") if "queen" in move] == []
    assert "realm" in refusal(tied, "place germania queen")


@pytest.mark.rule("Q-3")
@pytest.mark.parametrize(
    ("supply", "moves"), [(2, [""]), (3, ["", "peasant", "queen"]), (4, ["", "peasant", "peasant queen", "queen"])]
)
def test_each_card_must_bring_a_cube_and_the_palace_is_in_no_realm(supply, moves):
    cubes = {"gallia": [1], "palace": [19 - supply, 5]}
    match = holding({0: "queen peasant"}, cubes=cubes, rats={"germania": "r13 r14"})
    words = [move.removeprefix("germania").strip() for move in legal(match, "place") if "germania" in move]
    assert sorted(words) == moves
    assert supply_of(play(match, f"place germania {moves[-1]}"), 0) == 0


@pytest.mark.rule("Q-4")
def test_in_the_final_round_the_queen_adds_two_anywhere():
    match = final_round({3: "queen"}, cubes={"anglia": [0, 0, 0, 1]})
    assert (legal(match, "place"), len(legal(match, "queen"))) == ([], 12)
    assert (cubes_in(play(match, "queen turcia"), "turcia")[3], match.legal(3)) == (2, ["done"])


@pytest.mark.rule("Q-5", "Q-6", "Q-7", "Q-9")
def test_example_2_whoever_takes_the_baker_delivers_his_cubes():
    match = holding({0: "baker"}, settings={"turn-limit": 10})
    for _ in range(3):
        assert "already used" in refusal(play(match, "baker"), "baker")
        play(match, "plague gallia")
        if match.view()["turn"] < 10:
            play(match, "plague italia", "plague gallia", "plague italia")
    assert (supply_of(match, 0), match.scores[0]) == (17, 0)
    play(match, "card baker")
    assert match.legal(1) == [f"deliver {region}" for region in match.view()["regions"]]
    assert cubes_in(play(match, "deliver italia"), "italia") == [3, 0, 0, 0]
    play(match, "baker", "plague italia", "done", "done", "done")
    assert match.to_act == (2,)
    assert play(match, "deliver anglia").scores == (3, 1, 0, 0)


@pytest.mark.rule("Q-5", "Q-8", "Q-9", "Q-27")
def test_a_cube_on_the_baker_is_neither_in_the_supply_nor_on_the_board():
    match = play(holding({0: "baker", 1: "jester"}, cubes={"palace": [19]}), "baker", "plague gallia")
    assert (match.view()["final_round"], match.scores[0], supply_of(match, 0)) == (False, 19, 0)
    play(match, "jester 100 100 30")
    assert "not on the board" in refusal(match, "land cube p2-1 lost cube p2-2 lost cube p1-20 in gallia")
    assert final_round({3: "baker"}).legal(3) == ["baker", "done"]
    assert play(final_round({3: "baker"}), "done", "done", "done").over


@pytest.mark.rule("Q-10", "Q-11")
@pytest.mark.parametrize(("answers", "left"), [(["yes", "yes"], [1, 0]), (["no"], [0, 1])])
def test_example_3_the_serf_follows_each_kill(answers, left):
    match = holding({0: "serf", 1: "merchant"}, cubes={"gallia": [0, 2]}, rats={"gallia": "r14 r20"})
    spread(play(match, "plague gallia"), "hispania", "hispania")
    play(match, "reveal gallia 1", f"serf {answers[0]}", "reveal gallia 2", *(f"serf {each}" for each in answers[1:]))
    assert (cubes_in(match, "gallia")[:2], match.to_act) == (left, (1,))


@pytest.mark.rule("Q-11", "Q-30")
def test_the_serf_keeps_a_ravage_going_in_an_emptied_region():
    match = holding({0: "serf", 1: "merchant"}, also="nun", cubes={"gallia": [0, 1]}, rats={"gallia": "r14 r18"})
    spread(play(match, "plague gallia"), "hispania", "hispania")
    play(match, "reveal gallia 1")
    assert step(play(match.copy(), "serf no")) == "act"
    assert cubes_in(play(match.copy(), "serf yes", "reveal gallia 2"), "gallia")[0] == 0
    add_figure(match, "nun", "gallia")
    assert cubes_in(play(match, "serf yes", "reveal gallia 2"), "gallia")[0] == 1


@pytest.mark.rule("Q-13", "Q-14", "Q-15", "Q-31")
@pytest.mark.parametrize(("in_gallia", "moves"), [("r14", ["soldier gallia", "soldier no"]), ("r14 r15", [])])
def test_example_4_the_soldier_and_a_bishop(in_gallia, moves):
    match = holding({0: "soldier"}, also="bishop", plague="germania", rats={"hispania": "r13", "gallia": in_gallia})
    add_figure(match, "bishop", "italia")
    assert "germania" not in legal(match, "plague")
    assert spread(play(match, "plague hispania"), "gallia").legal(0) == moves


@pytest.mark.rule("Q-13", "Q-15")
def test_the_soldier_needs_no_rat_and_adds_no_step_to_the_knight():
    both, knight = (holding({0: hand}, also="soldier", plague="hispania") for hand in ("soldier knight", "knight"))
    assert legal(both, "plague") == legal(knight, "plague")
    assert rats_in(play(both, "plague gallia", "soldier anglia", "draw anglia r31"), "anglia")[0] == "r31"
    alone = holding({0: "soldier"}, cubes={"gallia": [0, 1]}, rats={"gallia": "r49"})
    assert step(play(spread(play(alone, "plague gallia"), "anglia"), "soldier no")) == "reveal"


@pytest.mark.rule("Q-18", "Q-20", "Q-28")
@pytest.mark.parametrize("potion", [False, True])
def test_example_5_boccaccio_saves_a_cube_after_a_kill(potion):
    position = {"cubes": {"gallia": [2], "hispania": [0, 3]}, "rats": {"gallia": "r13 r14 r15", "hispania": "r49"}}
    match = holding({0: "boccaccio"}, also="wizard", **position)
    if potion:
        give_token(match, "potion", "p2-1")
    play(spread(play(match, "plague hispania"), "italia"), "reveal hispania 1")
    assert match.legal(0) == ([] if potion else ["boccaccio gallia", "boccaccio no"])
    if not potion:
        play(match, "boccaccio gallia")
        assert (cubes_in(match, "gallia")[0], cubes_in(match, "palace")[0], match.to_act) == (1, 1, (1,))
    assert {card["id"]: card["class"] for card in match.view()["cards"]}["boccaccio"] == "bourgeoisie"


@pytest.mark.rule("Q-29")
def test_a_dead_diplomat_is_a_kill_and_a_saved_one_goes_along():
    match = holding(
        {0: "boccaccio"}, also="sultan", cubes={"gallia": [2], "hispania": [2, 1]}, rats={"hispania": "r49"}
    )
    give_token(match, "diplomat", "p1-1")
    give_token(match, "diplomat", "p2-1")
    play(spread(play(match, "plague hispania"), "italia"), "reveal hispania 1")
    assert legal(match, "boccaccio") == ["gallia", "gallia diplomat", "no"]
    saved = cube(play(match, "boccaccio gallia diplomat"), "p1-1")
    assert (saved["area"], saved["token"]) == ("palace", "diplomat")


@pytest.mark.rule("Q-10", "Q-18", "Q-27")
def test_neither_ones_own_loss_nor_a_knocked_cube_is_a_kill():
    position = {"cubes": {"gallia": [1, 1], "hispania": [3]}, "rats": {"hispania": "r49"}}
    match = play(holding({0: "boccaccio serf jester"}, **position), "jester 150 250 30")
    play(match, "land cube p1-5 lost cube p1-6 lost cube p2-1 lost", "plague hispania")
    assert play(spread(match, "italia"), "reveal hispania 1").to_act == (1,)


@pytest.mark.rule("Q-12", "Q-16", "Q-17", "Q-21", "Q-22", "Q-23")
def test_example_6_the_serf_and_the_soldier_in_the_final_round():
    match = play(
        final_round({2: "serf soldier"}, cubes={"italia": [0, 0, 0, 3]}, rats={"italia": "r49"}, supply=""), "done"
    )
    assert (legal(match, "plague"), legal(match, "soldier")) == (["anglia", "germania", "hispania", "italia"], [])
    play(match, "plague italia", "reveal italia 1", "serf yes")
    assert (cubes_in(match, "italia"), legal(match, "plague")) == ([0, 0, 1, 2], [])
    assert play(match, "soldier hispania").legal(hr.CHANCE) == ["draw hispania r49"]
    assert play(match, "draw hispania r49").view(2)["regions"]["hispania"]["rats"][0]["face"] is None
    assert match.legal(2) == ["done"]


@pytest.mark.rule("Q-16", "Q-22")
def test_after_the_soldier_the_plague_stays():
    match = play(final_round({3: "serf soldier knight"}), "soldier hispania", "draw hispania r13")
    assert match.legal(3) == ["done"]
    assert "cannot be moved any more" in refusal(match, "plague italia")
    assert legal(final_round({3: "soldier"}), "plague") == []


@pytest.mark.rule("Q-17")
def test_nobody_learns_which_discard_came_back():
    match = final_round({3: "serf soldier"}, cubes={"italia": [1]}, rats={"italia": "r48 r49"}, supply="")
    play(match, "plague italia", "reveal italia 1", "reveal italia 2", "soldier hispania")
    one, other = (play(match.copy(), outcome) for outcome in match.legal(hr.CHANCE))
    assert (one.view(3), one.view(3)["revealed"]) == (other.view(3), ["r48", "r49"])
    assert {rats_in(one.resample(3, seed), "hispania")[0] for seed in range(12)} == {"r48", "r49"}


@pytest.mark.rule("Q-19", "Q-23", "Q-24", "Q-25")
def test_the_knights_cubes_count_for_his_own_ravage_and_the_last():
    position = {"cubes": {"italia": [2], "hispania": [2], "gallia": [0, 0, 0, 1]}}
    position["rats"] = {"italia": "r49", "hispania": "r31 r36"}
    match = play(final_round({3: "knight boccaccio", 2: "serf"}, **position), "plague italia", "knight yes")
    assert step(play(match.copy(), "ravage no")) == "act"
    play(match, "ravage yes", "reveal italia 1", "boccaccio gallia", "done")
    assert (cubes_in(match, "italia")[0], cubes_in(match, "palace")[3]) == (1, 1)
    spared = play(match.copy(), "plague hispania", "reveal hispania 1", "reveal hispania 2")
    assert (cubes_in(spared, "hispania")[0], step(spared)) == (2, "act")
    match = final_round({3: "knight", 2: "serf"}, cubes={"hispania": [2]}, rats={"hispania": "r31"})
    play(match, "plague hispania", "knight yes", "done", "done", "done", "reveal hispania 1")
    assert (match.over, match.scores) == (True, (1, 0, 0, 0))


@pytest.mark.rule("Q-25")
def test_the_last_seat_gets_nothing_from_the_last_ravage():
    match = final_round({0: "serf boccaccio"}, cubes={"italia": [0, 3], "hispania": [1]}, rats={"italia": "r49"})
    assert finish(match).scores == (1, 2, 0, 0)


@pytest.mark.rule("Q-26")
def test_the_new_cards_take_their_places_in_the_default_set():
    assert cards_of(*FIVE) == {*FIVE, "witch"}
    assert cards_of("jester", "queen") == {"jester", "queen", "merchant", "monk", "knight", "witch"}
    assert cards_of("jester", "nun", "sultan", "baker", "boccaccio") == {
        *("jester", "nun", "sultan", "baker", "boccaccio", "knight")
    }
    with pytest.raises(hr.SetupError, match="more than six cards"):
        cards_of(*FIVE, "jester", "nun")
    assert len(hr.new("rattus", 2, list(hr.games()["rattus"].modules), {"cards": "random"}).view()["cards"]) == 6


@pytest.mark.parametrize("lang", ["en", "de", "fr", "nl"])
def test_no_card_has_its_text_cut_short(lang):
    for modules in ([], FIVE, ["jester", "wizard", "sultan", "nun", "bishop"]):
        cards = next(panel for panel in hr.new("rattus", 2, modules).panels(lang=lang) if panel.id == "cards")
        assert "…" not in cards.body
