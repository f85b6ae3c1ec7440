"""The examples and the starters. The tests of each game check what its examples do."""

import pytest

import houserule as hr
from houserule import kit, workshop
from houserule.cli._new_rule import Starter, new_rule
from houserule.rules import HouseRule, Scene, changes
from tests.examples.running import ROOT, houserule, short_setup

HOUSE_RULES = sorted((ROOT / "examples" / "house_rules").glob("*.py"))
PIG, MASQUERADE = (ROOT / "examples" / "games" / name for name in ("pig.py", "masquerade.py"))


def test_each_game_has_an_example(registered):
    assert {registered(path).game for path in HOUSE_RULES} == set(hr.games())


@pytest.mark.parametrize("path", [*HOUSE_RULES, PIG, MASQUERADE], ids=lambda path: path.stem)
def test_an_example_passes_the_kit_with_public_names_only(registered, path):
    assert "houserule.engine" not in path.read_text(encoding="utf-8")
    failure = kit.check(short_setup(registered(path)), games=1, probes=1)
    assert failure is None, str(failure)


def test_the_broom_saves_the_floor_once():
    scene = Scene(ROOT / "examples" / "house_rules" / "sweep_the_floor.py").until("broom")
    player, score = scene.player, scene.table.score(scene.player)
    scene.play("sweep")
    assert (scene.table.score(player), scene.table.floor_pieces(player)) == (score, 0)
    assert scene.until().match.record().count(f"{player} sweep") == 1


def test_pig_banks_the_pot_unless_a_one_falls():
    scene = Scene(PIG, settings={"goal": 10}).play("roll", "die 6", "roll", "die 1")
    assert (scene.player, scene.rule.pot) == (scene.p2, 0)
    scene.play("roll", "die 6", "roll", "die 4", "hold")
    assert (scene.match.scores, scene.match.winners) == ((0, 10), (1,))
    assert len(PIG.read_text(encoding="utf-8").splitlines()) <= 60


def test_a_game_in_one_file_takes_house_rules_in_python_and_as_data(registered):
    class LuckySix(HouseRule, game="pig"):
        @changes
        def roll_points(self, face, value):
            return value + self.table.pot if face == 6 else value

    registered(PIG)
    assert Scene(LuckySix).play("roll", "die 2", "roll", "die 6").table.pot == 10
    text = (
        'game = "pig"\ntitle = "Interest"\n[[clause]]\nwhen = "after hold"\nthen = { do = "add-to-score", amount = 3 }'
    )
    match = hr.new("pig", chance="manual", house_rules=[text])
    for mover, move in ((0, "roll"), (hr.CHANCE, "die 2"), (0, "hold")):
        match.play(mover, move)
    assert match.scores == (5, 0)


def test_a_right_guess_unmasks_a_rival():
    scene = next(s for seed in range(99) if "play gossip" in (s := Scene(MASQUERADE, 3, seed=seed)).moves and "gossip" not in s.rule.deck.hand(s.p2))  # fmt: skip
    scene.play("play gossip", "visit p2", f"guess {scene.rule.deck.hand(scene.p2).top}")
    assert (scene.rule.out[scene.p2], scene.player) == (True, scene.p3)


def test_a_new_game_is_short_and_passes_its_check(tmp_path):
    houserule("new-game", "my-game", cwd=tmp_path)
    assert len((tmp_path / "my_game.py").read_text(encoding="utf-8").splitlines()) <= 70
    houserule("check", "my_game.py", "--quick", cwd=tmp_path)
    assert "win" in houserule("play", "--rule-file", "my_game.py", "--seats", "random", cwd=tmp_path)


@pytest.mark.parametrize("starter", Starter)
@pytest.mark.parametrize("game", hr.games())
def test_every_starter_comes_into_play(tmp_path, monkeypatch, registered, game, starter):
    monkeypatch.chdir(tmp_path)
    new_rule(game, "deck", starter)  # a name that the card starter also imports
    assert workshop.show(hr.new(game, modules=[registered(tmp_path / "deck.py").id]).setup, "deck", 20)
