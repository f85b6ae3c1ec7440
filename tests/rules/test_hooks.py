"""Each way in which a house rule can cut into a game."""

import pytest

import houserule as hr
from houserule import kit
from houserule.games.azul.vocabulary.kinds import Colour, Row
from houserule.rules import (
    Ask,
    Counter,
    Ending,
    HouseRule,
    Luck,
    PerPlayer,
    Player,
    Scene,
    Secret,
    Setting,
    adds,
    after,
    before,
    changes,
    forbids,
    instead,
    step,
)


class Everything(
    HouseRule, game="azul", translations={"de": {"{player} tips {count} points.": "{player} gibt {count}."}}
):
    """A rule with every kind of declaration."""

    bonus = Setting(3, "For the first row.")
    last_colour = Counter(holds=Colour)
    placed = Counter(per=Row)
    tips = PerPlayer(1)
    bet = Secret(Colour)
    betting = Ask("Back a colour, {player}.", after="setup", everyone=True)
    rain = Luck("Does it rain?", before="pay-floor")
    bought = Ending("The win is bought.")

    @betting.move
    def back(self, player, colour):
        self.bet[player].hide(colour)

    @rain.outcome(weight=lambda self: 3)
    def dry(self):
        pass

    @rain.outcome
    def wet(self, player):
        self.table.clear_floor(player)
        self.skip("pay-floor")

    @changes
    def placement_points(self, row, points):
        return points + self.bonus if row == 1 else points

    @forbids("take", "No {colour} on the floor.")
    def no_red_floor(self, colour, destination):
        return colour == "red" and destination == "floor"

    @after("take")
    def note(self, colour):
        self.last_colour = colour

    @after("place-tile")
    def tally(self, row):
        self.placed[row] += 1

    @adds("turn", when=lambda self, player, target: self.tips[player] and target != player, hint="to {target}")
    def tip(self, player, target: Player):
        self.tips[player] -= 1
        self.then(self.pay, player, target=target, count=2)

    @step
    def pay(self, player, target: Player, count: int):
        self.say("{player} tips {count} point(s).", player=player, count=count)
        self.table.gain_points(target, count)

    @before("final-scoring")
    def settle(self, player):
        if self.bet[player].is_(self.last_colour):
            self.table.gain_points(player, 5)


def started():
    return Scene(Everything, 2).play("back red", "back blue").until("turn")


def test_the_rule_passes_the_kit(registered):
    registered(Everything)
    assert kit.check(hr.new("azul", 3, ["everything"], {"round-limit": 2}).setup, games=1) is None


def test_the_class_introduces_the_module():
    manifest = Everything.manifest()
    assert (manifest.id, manifest.title, manifest.summary) == ("everything", "Everything", Everything.__doc__)
    assert [setting.id for setting in manifest.settings] == ["everything.bonus"]


def test_an_added_move_runs_a_step_with_named_arguments_and_asks_again():
    scene = started()
    assert [(each.move, each.hint) for each in scene.match.options(0) if "tip" in each.move] == [("tip p2", "to p2")]
    scene.play("tip p2")
    assert (scene.match.scores, scene.player, scene.log[-1]) == ((0, 2), scene.p1, "p1 tips 2 points.")
    assert scene.match.log(lang="de")[-1] == "p1 gibt 2."
    assert "tip p2" not in scene.moves


def test_a_forbidden_move_is_refused_with_its_reason():
    scene = started()
    red = next(move for move in scene.moves if move.endswith("red 1"))
    with pytest.raises(hr.IllegalMove, match="No red on the floor"):
        scene.play(red.replace("red 1", "red floor"))
    assert scene.play(red).rule.last_colour == "red"


def test_a_rule_that_forbids_every_move_forbids_none():
    class Nothing(HouseRule, game="azul"):
        @forbids("take")
        def always(self):
            return True

    assert Scene(Nothing).moves == Scene("azul").moves


def test_rows_count_from_one_and_a_rule_point_takes_the_setting():
    scene = Scene(Everything, 2, settings={"everything.bonus": 10}).until("turn")
    scene.play(next(move for move in scene.moves if move.endswith(" 1")))
    scene.until(lambda: scene.rule.placed[1])
    assert "row 1" in (line := next(line for line in scene.log if "on the wall" in line))
    assert line.endswith("for 11 points.")


def test_weights_and_a_skipped_step():
    scene = started()
    scene.table.gain_points(scene.p1, 20)
    scene.play(next(move for move in scene.moves if move.endswith("floor"))).run("pay-floor", scene.p1)
    assert scene.match.chances() == [("dry", 0.75), ("wet", 0.25)]
    paying = scene.match.copy()
    paying.play(hr.CHANCE, "dry")
    assert paying.scores[0] < 20 == scene.play("wet").match.scores[0]


def test_a_scene_stops_before_a_die_and_says_whose_it_is():
    scene = started().until("rain")
    assert scene.player in scene.players
    assert scene.moves == ["dry", "wet"]


def test_instead_replaces_just_one_run_of_a_step_however_many_rules_ask_for_it(registered):
    class Free(HouseRule):
        @instead("pay-floor", when=lambda self, player: player == "p1")
        def free(self, player):
            self.table.clear_floor(player)

    for name in ("FreeOnce", "FreeTwice"):
        registered(type(name, (Free,), {}, game="azul"))
    log = Scene("azul", modules=["free-once", "free-twice"]).until().log
    assert {line[:2] for line in log if "for the floor" in line} == {"p2"}


def test_a_secret_is_resampled_among_what_is_not_ruled_out():
    scene = started()
    assert not scene.rule.bet[scene.p1].is_("white")
    assert [each["value"] for each in scene.match.view(1)["everything"]["bet"]] == [None, "blue"]
    guesses = {scene.match.resample(1, seed).view(0)["everything"]["bet"][0]["value"] for seed in range(40)}
    assert guesses == {"blue", "yellow", "red", "black"}


def test_an_ending_crowns_the_player_that_it_names():
    scene = started()
    scene.rule.end(scene.rule.bought, scene.p2)
    assert scene.match.winners == (1,)


def test_two_rules_written_for_the_engine_may_name_a_step_alike(registered):
    class Bonus(hr.engine.Step):
        def run(self, state, seat):
            state.add_points(0, 1)

    class Adding(hr.games()["azul"].game.module_class):
        def __init__(self, rules):
            super().__init__(rules)
            rules.after("setup", Bonus("bonus"))

    for id in ("one", "two"):
        registered(hr.engine.Manifest(id=id, game="azul", title=id, summary="", make=Adding))
    assert hr.new("azul", 2, ["one", "two"]).scores == (2, 0)
