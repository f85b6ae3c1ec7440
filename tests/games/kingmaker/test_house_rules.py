"""The shipped workshop rules, the examples, and the actions of the position editor."""

import random
from pathlib import Path

import pytest

import houserule as hr
from houserule.games.kingmaker import GAME
from houserule.rules import Scene
from tests.games.kingmaker.positions import Table

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"


def under(name):
    return Table(house_rules=[(GAME.folder / "house_rules" / f"{name}.toml").read_text(encoding="utf-8")])


def roll(table, face):
    return table.do(next(move for move in table.legal() if move.endswith(str(face))))


@pytest.mark.parametrize(("face", "at"), [(3, None), (4, "london")])
def test_a_noble_survives_the_plague_on_4_or_more_but_an_heir_never(face, at):
    table = under("saving-roll").conquer(0, "london").put(0, "percy", "london").start("ev01")
    while table.mover == hr.CHANCE:
        roll(table, face)
    assert (table.at("percy"), table.at("henry")) == (at, None)


def test_nobody_attacks_in_the_first_two_rounds():
    table = under("early-peace").put(0, "percy", "k7").put(1, "roos", "k7").start()
    allowed = [table.until("combats", 0).can("attack percy")]
    allowed += [table.next_turn(0).until("combats", 0).can("attack percy") for _ in range(2)]
    assert allowed == [False, False, True]


def test_the_weakest_faction_draws_two_crown_cards():
    table = under("underdog-draws-two").put(0, "percy", "k7").put(1, "roos", "m15").start().next_turn(0)
    assert [faction["crown_cards"] for faction in table.view["factions"]] == [1, 2]


def test_the_sole_kings_holder_wins_after_three_rounds():
    table = under("three-round-reign").put(0, "percy", "k7").put(1, "roos", "m15", "henry").start().until(None)
    assert (table.match.winners, table.view["round"]) == ((1,), 3)


@pytest.mark.parametrize(("face", "alive"), [(3, False), (4, True)])
def test_the_example_of_a_saving_roll(face, alive):
    scene = Scene(EXAMPLES / "saving_roll.py").until("movement")
    noble = scene.table.nobles_of(scene.p1)[0]
    scene.run("infection", piece=noble).play(f"roll {face}").run("deaths", scene.p1)
    assert scene.table.is_on_board(noble) == alive


def test_the_example_of_a_long_reign():
    scene = Scene(EXAMPLES / "long_reign.py", settings={"long-reign.turns": 2}).until("movement")
    scene.table.capture_heir(scene.table.nobles_of(scene.p2)[0], "henry")
    scene.rule.reign[scene.p2] = 1
    assert scene.run("event", scene.p2).match.winners == (1,)


def test_a_position_is_set_up_by_edits():
    match = Table().put(0, "percy", "k7").put(1, "roos", "m15").start().match
    edits = ["bring-in p2 neville", "grant neville marshal", "move-to-square neville k7", "capture-heir percy margaret"]
    for edit in [*edits, "kill henry", "crown margaret", "take-card p1 scots-1", "take-writ p1", "take-place p1 york"]:
        match.edit(edit)
    view = match.view(0)
    assert [view["nobles"]["neville"][key] for key in ("seat", "at", "strength")] == [1, "k7", 150]
    assert (view["heirs"]["margaret"]["crowned"], view["places"]["york"]["seat"]) == (True, 0)
    assert (view["hand"]["crown"], len(view["hand"]["events"])) == (["scots-1"], 1)


def test_edits_at_any_moment_leave_a_sound_game():
    chooser = random.Random(1)
    match = hr.new("kingmaker", 3, ["ishkibibble"], {"max-rounds": 4, "offers-a-turn": 1}, seed=1)
    while not match.over:
        if chooser.random() < 0.03 and (edits := match.edits()):
            match.edit(chooser.choice(edits))
            assert match.setup.rules.audit(match.state) == []
        else:
            match.play(match.to_act[0], chooser.choice(match.legal(match.to_act[0])))
