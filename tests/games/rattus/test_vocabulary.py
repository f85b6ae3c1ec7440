"""Rattus' facts, actions and moments, and the examples that are written with them."""

import random
from pathlib import Path

import pytest

import houserule as hr
from houserule.engine._lexicon import Lexicon
from houserule.games.rattus import NewCard
from houserule.rules import Counter, HouseRule, Scene, after, before
from tests.games.rattus.positions import play, table

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"


def test_the_rat_catcher_peeks_in_secret_and_may_remove_the_rat():
    scene = Scene(EXAMPLES / "rat_catcher.py").until("act").play("card rat-catcher", "peek gallia 1")
    faces = [scene.match.view(seat)["regions"]["gallia"]["rats"][0]["face"] for seat in (0, 1)]
    assert (faces[0]["limit"], faces[1]) == (scene.table.rat_limit("gallia", 1), None)
    assert scene.moves == ["catch", "release"]
    assert scene.play("catch").table.rats("gallia") == 0
    assert (scene.match.view(1)["revealed"], [move for move in scene.moves if "peek" in move]) == ([], [])


def test_a_click_on_a_rat_can_name_it_for_any_card():
    scene = Scene(EXAMPLES / "rat_catcher.py").until("act").play("card rat-catcher")
    assert "peek gallia 1" in scene.match.svg(0)


def test_refugees_come_to_the_player_who_is_behind_and_shun_rats():
    scene = Scene(EXAMPLES / "refugees.py").until("act")
    scene.table.add_cubes(scene.p1, "gallia", 1)
    scene.table.remove_rat("anglia")
    odds = dict(scene.run("turn", scene.p2).match.chances())
    assert odds["refugees anglia"] / odds["refugees gallia"] == pytest.approx(4 / 3)
    assert scene.play("refugees anglia").table.cubes_on_board(scene.p2) == 5


def test_rounds_and_turns_have_a_before_and_an_after():
    class Tally(HouseRule, game="rattus"):
        rounds, turns = Counter(), Counter()

        @before("round")
        def count_round(self):
            self.rounds += 1

        @after("turn")
        def count_turn(self):
            self.turns += 1

    scene = Scene(Tally, 3)
    scene.until(lambda: scene.table.turn == 5)
    assert (scene.rule.rounds, scene.table.round_number, scene.rule.turns) == (2, 2, 4)


def test_a_card_of_no_class_is_refused_at_its_line():
    class Odd(HouseRule, game="rattus"):
        card = NewCard("Odd", "It does nothing.", "clergy")

    with pytest.raises(hr.RuleError, match=r"test_vocabulary.py, line \d+: a card's class is one of peasantry"):
        Scene(Odd)


def test_an_eleventh_card_finds_room(registered):
    modules = [*hr.games()["rattus"].modules, registered(EXAMPLES / "rat_catcher.py").id]
    cards = "rat-catcher,queen,baker,serf,soldier,king"
    match = table(modules=modules, settings={"cards": cards}, rats={"gallia": "r49"})
    assert play(match, "card rat-catcher", "peek gallia 1").legal(0) == ["catch", "release"]


def test_facts_about_who_holds_what():
    scene = Scene("rattus", 3).until("act")
    for player in scene.players:
        for region in scene.match.view()["regions"]:
            scene.table.remove_cubes(player, region, 20)
    p1, p2, p3, facts = *scene.players, scene.table
    for player, region, count in ((p1, "gallia", 2), (p2, "gallia", 2), (p1, "anglia", 1), (p2, "italia", 99)):
        facts.add_cubes(player, region, count)
    assert (facts.regions_held_alone(p1), facts.majorities(p1), facts.regions_settled(p1)) == (1, 2, 2)
    assert (facts.cubes(p2, "italia"), facts.has_most_cubes(p2), facts.has_fewest_cubes(p3)) == (18, True, True)
    facts.give_card(p2, "king")
    assert (facts.holder("king"), facts.cards_of_holder("king"), facts.cards_of_holder("monk")) == (p2, 1, 0)


@pytest.mark.parametrize("seed", range(2))
def test_any_action_at_any_question_leaves_a_game_that_ends_with_all_its_pieces(seed):
    modules = ["jester", "wizard", "bishop", "baker", "soldier"]
    scene, rng = Scene("rattus", 2 + seed, modules=modules, settings={"turn-limit": 25}), random.Random(seed)
    match, lexicon = scene.match, Lexicon.of(scene.match.setup.rules)
    actions = [term for term in lexicon.actions.values() if term.safe]
    while not match.over:
        play(match, rng.choice(match.legal(match.to_act[0])))
        if not match.over:
            action = rng.choice(actions)
            values = [
                rng.choice(lexicon.codec(each.kind).members or [0, 1, 3, 99]) for each in action.arguments.values()
            ]
            getattr(scene.table, action.name)(*values)
            scene.run("round")
        assert match.setup.rules.audit(match.state) == []
        assert match.resample(0, seed).view(0) == match.view(0)


def workshop_rule(name, players=2):
    return Scene(hr.games()["rattus"].game.folder / "house_rules" / f"{name}.toml", players).until("act")


def test_the_underdog_adds_a_cube_where_they_like():
    scene = workshop_rule("underdog")
    assert scene.table.cubes_on_board(scene.p1) == 4
    scene.table.add_to_palace(scene.p1, 1)
    scene.run("turn", scene.p2)
    assert (scene.player, len(scene.moves)) == (scene.p2, 8)
    before = scene.table.cubes(scene.p2, "scandia")
    assert scene.play(scene.moves[-1]).table.cubes(scene.p2, "scandia") == before + 1


@pytest.mark.parametrize(("face", "step"), [(5, "reveal"), (6, "act")])
def test_a_six_skips_the_ravage(face, step):
    scene = workshop_rule("lucky-escape")
    scene.table.add_cubes(scene.p1, scene.table.plague, 1)
    assert scene.run("ravage", scene.p1).play(scene.moves[face - 1]).step == step


def test_nobodys_only_card_may_be_taken():
    scene = workshop_rule("last-card")
    scene.table.give_card(scene.p2, "king")
    assert ("card king" in scene.moves, "card monk" in scene.moves) == (False, True)
    scene.table.give_card(scene.p2, "witch")
    assert "card king" in scene.moves


def test_each_region_held_alone_scores_two():
    scene = workshop_rule("lone-lords").until()
    bonuses = [scene.table.score(player) - scene.table.cubes_on_board(player) for player in scene.players]
    assert bonuses == [2 * scene.table.regions_held_alone(player) for player in scene.players]
    assert any(bonuses)


def test_a_rule_made_card_is_taken_used_and_drawn():
    scene = workshop_rule("pilgrim").play("card pilgrim")
    empty = [name for name, region in scene.match.view()["regions"].items() if not region["cubes"][0]]
    uses = [move for move in scene.moves if move.startswith("pilgrim")]
    assert [move.split()[-1] for move in uses] == empty
    assert scene.play(uses[0]).table.cubes(scene.p1, empty[0]) == 1
    assert "Pilgrim" in scene.match.svg(0)
