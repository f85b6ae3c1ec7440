import random
from pathlib import Path

import pytest

import houserule as hr
from houserule.engine._lexicon import Lexicon
from houserule.games.azul import GAME, Tile
from houserule.rules import HouseRule, Scene, after

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"


def test_facts_and_actions_speak_of_the_same_table():
    scene = Scene("azul", 2, seed=1)
    table, me = scene.table, scene.p1
    table.add_to_line(me, 3, "red", 9)
    table.add_to_line(me, 3, "blue", 1)
    for row in range(1, 6):
        table.fill_space(me, row, 1)
    table.put_on_wall(me, 1, 2, "red")
    table.add_to_floor(me, "black", 2)
    assert (table.tiles_in_line(me, 3), table.line_colour(me, 3), table.full_lines(me)) == (3, "red", 1)
    assert (table.tiles_on_wall(me), table.complete_columns(me), table.all_complete_columns) == (5, 1, 1)
    assert (table.floor_cost(me), table.neighbours("f1"), table.tiles_left) == (2, ["f2", "f5"], 20)
    table.take_off_wall(me, 1, 1)
    table.add_to_line(me, 1, "blue", 1)
    assert (table.wall_tile(me, 1, 1), table.tiles_in_column(me, 1), table.line_colour(me, 1)) == (None, 4, "blue")


@pytest.mark.parametrize(
    "modules",
    [[], ["joker-tiles", "five-displays", "double-score", "crystal-mosaic"], ["master-chocolatier", "grey-wall"]],
)
def test_any_action_at_any_question_keeps_the_game_whole(modules):
    chooser = random.Random(1)
    match = hr.new("azul", 2, modules, {"round-limit": 4}, chance="manual")
    rules = match.setup.rules
    lexicon = Lexicon.of(rules)
    actions = [term for term in lexicon.actions.values() if term.safe and term.name not in ("extra_turn", "draw_tile")]
    while not match.over:
        for action in chooser.sample(actions, 2):
            codecs = [lexicon.codec(argument.kind) for argument in action.arguments.values()]
            action.function(
                match.state, *(codec.encode(chooser.choice(codec.members or [0, 1, 2, 99])) for codec in codecs)
            )
        match._journal.runner.settle(match.state)
        assert rules.audit(match.state) == []
        if not match.over:
            match.play(match.to_act[0], chooser.choice(match.legal(match.to_act[0])))


def test_a_rule_adds_a_kind_of_tile():
    class Gold(HouseRule, game="azul"):
        """A gold tile on the wall is worth 5 more."""

        gold = Tile(30)

        @after("place-tile")
        def reward(self, player, colour):
            if colour == "gold":
                self.say("{player} shines.", player=player)

    scene = Scene(Gold, modules=["splitting-display"])
    assert scene.table.tiles_in_bag("gold") + sum(scene.table.tiles_on(f"f{n}", "gold") for n in range(1, 6)) == 30
    assert 'id="azul-gold"' in scene.match.svg()
    scene.until(lambda: any("shines" in line for line in scene.log))
    assert any("puts gold on the wall" in line for line in scene.log)


def test_a_draft_decides_who_opens():
    scene = Scene(EXAMPLES / "draft_the_opening.py", 3)
    for player, points in zip(scene.players, (60, 20, 40), strict=True):
        scene.table.gain_points(player, points)
    scene.until("offer")
    assert scene.player == scene.p2
    before = scene.table.score(scene.p3)
    scene.play("wait", "open")
    assert (scene.player, scene.step, scene.table.score(scene.p3)) == (scene.p3, "turn", before - 2)


def example(name):
    return Scene(GAME.folder / "house_rules" / f"{name}.toml", 2)


def test_the_heart_of_the_wall_scores_three_more():
    scene = example("heart-of-the-wall")
    for player, colour in (scene.p1, "blue"), (scene.p2, "red"):
        scene.table.add_to_line(player, 3, colour, 3)
        scene.run("find-space", player, line=3)
    assert scene.match.scores == (4, 1)


def test_one_floor_may_be_cleared_once():
    scene = example("one-clean-floor")
    scene.table.gain_points(scene.p1, 9)
    scene.table.add_to_floor(scene.p1, "red", 3)
    scene.run("pay-floor", scene.p1)
    assert scene.play(scene.moves[0]).match.scores[0] == 9
    scene.table.add_to_floor(scene.p1, "red", 3)
    assert (scene.run("pay-floor", scene.p1).match.scores[0], scene.step) == (5, "turn")


@pytest.mark.parametrize("leader", [0, 1])
def test_the_lowest_score_opens(leader):
    scene = example("the-last-shall-open")
    scene.table.gain_points(scene.players[leader], 60)
    scene.until(lambda: scene.table.round_number == 2)
    assert scene.table.opener == scene.players[1 - leader]


def test_only_the_first_column_gains_five():
    scene = example("race-for-a-column")
    for player in scene.players:
        for row in range(2, 6):
            scene.table.fill_space(player, row, 1)
        scene.table.add_to_line(player, 1, "blue", 1)
        scene.run("find-space", player, line=1)
    assert scene.match.scores == (10, 5)


def test_the_rules_page_follows_settings_and_modules():
    pen = hr.new("azul", 3, ["joker-tiles", "crystal-mosaic"], {"crystal-mosaic.side": "2", "row-bonus": 4}).pen()
    tiles, wall, floor = ([row[1] for row in table.rows] for table in GAME.components(pen))
    assert (tiles, wall, floor) == ([18] * 5 + [10], [4, 10, 12], [-1, 0, -1, -2, -1, -2, -3])
