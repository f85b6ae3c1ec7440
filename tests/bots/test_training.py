"""Training, and its weights files."""

import json

import numpy as np
import pytest
from typer.testing import CliRunner

import houserule as hr
from houserule.bots import Weights, train
from houserule.bots._inputs import shipped_weights, with_new_words
from houserule.bots._training.games import Stint, practise
from houserule.bots._training.habits import HabitLearner
from houserule.cli import app
from houserule.engine import Decision, Heuristic, Manifest, Runner, Words
from houserule.games.azul import AzulModule
from tests.bots import toys

GARDEN = '''
from houserule.rules import Ask, Ending, Game, PerPlayer

class Garden(Game, players=(2, 3)):
    """Picking pays at once, and sowing at the end."""

    score, sown = PerPlayer(), PerPlayer()
    turn, harvest = Ask("Pick or sow?"), Ending("It is harvest time.")

    def begin(self):
        self.then(self.turn, self.players[0])

    @turn.move
    def pick(self, player):
        self.score[player] += 1
        self.go_on(player)

    @turn.move
    def sow(self, player):
        self.sown[player] += 1
        self.go_on(player)

    def go_on(self, player):
        if sum(self.score[each] + self.sown[each] for each in self.players) < 3 * len(self.players):
            self.then(self.turn, player.left)
        else:
            self.end(self.harvest, max(self.players, key=lambda each: self.score[each] + 3 * self.sown[each]))
'''


class Seeds(toys.Toy):
    """Each seat in turn sows one of four seeds, twice. Only seed 2 grows, and the larger crop wins."""

    picks = Words([str(number) for number in range(4)])

    def __init__(self, setup):
        super().__init__(setup)
        self.sown = [self.field(f"seed-{seed}", 2) for seed in range(4)]
        self.opening = self.ask(Decision("sow"), 4, self.sow)

    def sow(self, state, seat, pick):
        self.sown[pick].add(state, 1, seat)
        if state.arg < 3:
            state.again(1 - seat, state.arg + 1)
        else:
            self.win(state, int(self.sown[2].get(state, 0) <= self.sown[2].get(state, 1)))


class Prejudiced(Heuristic):
    def rank(self, state, seat, move):
        return float(toys.first(move) == 0)

    def looks_ahead(self, state, seat):
        return False


class MisjudgedSeeds(Seeds):
    def __init__(self, setup):
        super().__init__(setup)
        self.heuristic = Prejudiced(horizon=4)


@pytest.mark.parametrize(("rules", "games"), [(Seeds, 200), (MisjudgedSeeds, 2400)])
def test_it_finds_what_a_move_is_worth(registered, rules, games):
    registered(toys.game(rules))
    found = train(hr.new("toy").setup, games=games, workers=1)
    assert found.kept
    assert found.low > found.fair_share == 0.5
    assert {hr.bot("greedy", seed, weights=found.weights).choose(hr.new("toy"), 0) for seed in range(5)} == {"pick 2"}
    assert [step.games for step in found.curve] == sorted({step.games for step in found.curve})


class Dialled(Prejudiced):
    """It takes seed 2 only once its dial has been turned up by a tenth."""

    def __init__(self, factor=1.0):
        super().__init__(horizon=4, scale=0.1, dials=["second"])
        self.factor = factor

    def tuned(self, factors):
        return Dialled(*factors)

    def rank(self, state, seat, move):
        return [1.1, 0, self.factor, 0][toys.first(move)]


def test_it_turns_a_dial_the_way_that_wins(registered):
    def rules(setup):
        made = Seeds(setup)
        made.heuristic = Dialled()
        return made

    registered(toys.game(rules))
    found = train(hr.new("toy").setup, games=200, workers=1)
    assert found.kept
    assert found.weights.dials["second"] > 1.1


def test_where_there_is_nothing_to_learn_nothing_is_kept_and_a_seed_repeats_it(registered):
    class Coin(toys.Toy):
        def __init__(self, setup):
            super().__init__(setup)
            self.opening = self.ask(Decision("call"), 2, lambda state, _, pick: self.gamble(state, 50))

    registered(toys.game(Coin))
    first, again = (train(hr.new("toy").setup, games=100, seed=3, workers=1) for _ in range(2))
    assert not first.kept
    assert (first.weights.inputs, first.curve) == (again.weights.inputs, again.curve)


@pytest.mark.parametrize("modules", [["jester"], ["baker"]])
def test_the_learner_gives_each_choice_the_chance_with_which_it_was_drawn(modules):
    setup = hr.new("rattus", 3, modules).setup
    weights = shipped_weights(setup.rules)
    decisions = practise(Stint(setup, weights, "seed", 2, 60, 100), has_points=True).decisions
    learner = HabitLearner(
        with_new_words(weights.habits, decisions.names), decisions.names, 0, np.random.default_rng(0)
    )
    options = learner.joined([decisions])
    assert options.chances.min() < 0.5
    assert learner.estimate(options)[0][options.firsts] == pytest.approx(options.chances, abs=1e-3)


def test_the_command_trains_a_rule_file_in_other_processes_and_any_bot_takes_the_weights(tmp_path):
    out = tmp_path / "garden.json"
    (tmp_path / "garden.py").write_text(GARDEN)
    options = [f"--rule-file={tmp_path / 'garden.py'}", "--games=300", "--workers=2", f"--out={out}"]
    done = CliRunner().invoke(app, ["train", "garden", *options], catch_exceptions=False)
    try:
        assert f"Wrote {out}" in done.output
        match = hr.new("garden", 3, seed=1)
        match.check(0, hr.bots.entrant(f"search:5,weights={out}").bot().choose(match, 0))
        with pytest.raises(hr.SetupError, match="are for garden, not for azul"):
            hr.bot("greedy", weights=out).choose(hr.new("azul", seed=1), 0)
    finally:
        hr.unregister(hr.games()["garden"].game)


def test_weights_go_by_name_so_they_survive_new_fields(registered, tmp_path):
    class Charm(AzulModule):
        def __init__(self, rules):
            super().__init__(rules)
            self.held = rules.field("held", rules.players)

        def prepare(self, state):
            self.held.set(state, 1, 1)

    registered(Manifest(id="charm", game="azul", title="Charm", summary="", make=Charm))
    inputs = {"one": (0, 0), "charm.held[+0]": (40, 0), "gone[3]=2": (99, 0)}
    Weights("azul", 8, inputs=inputs).write(tmp_path / "charm.json")
    for players, modules in ((2, ["charm"]), (3, ["charm", "special-factories"])):
        match = hr.new("azul", players, modules, seed=1)
        assert hr.bots.chances(Runner(match.setup.rules), match.state, tmp_path / "charm.json")[1] > 0.98


def test_an_input_that_the_rules_lack_counts_as_its_mean():
    def chance(inputs, means):
        match = hr.new("azul", seed=1)
        weights = Weights("azul", 8, inputs=inputs | {"waiting[+0]": (8, 0)}, means=means)
        return hr.bots.chances(Runner(match.setup.rules), match.state, weights)[0]

    lacking = {"one": (0, -2), "gone[0]": (0, 1)}
    assert chance(lacking, {"gone[0]": 2}) == pytest.approx(chance({"one": (0, 0)}, {}))
    assert chance(lacking, {}) < chance({"one": (0, 0)}, {}) - 0.1


GOOD = {
    "format": 1,
    "game": "azul",
    "scale": 8,
    "advised": [],
    "habits": {},
    "output": [],
    "inputs": {},
    "patterns": [],
}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "Expecting value"),
        ("[1]", "indices"),
        (json.dumps(GOOD | {"format": 2}), "format 1 only"),
        (json.dumps({"format": 1}), "it has no 'habits'"),
        (json.dumps(GOOD | {"inputs": {"one": [1]}}), "do not fit together"),
        (json.dumps(GOOD | {"habits": {"a": [1], "b": [1, 2]}}), "do not fit together"),
        (json.dumps(GOOD | {"patterns": [float("nan")]}), "not a finite number"),
    ],
)
def test_a_bad_weights_file_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "bad.json").write_text(content)
    with pytest.raises(hr.SetupError, match=f"bad.json is not a weights file.*{cause}"):
        Weights.read(tmp_path / "bad.json")


@pytest.mark.parametrize("budget", [{}, {"seconds": 1, "games": 1}, {"seconds": -1}, {"games": 0.5}])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(hr.SetupError, match=r"either seconds or games|above 0"):
        train(hr.new("azul").setup, **budget)
