"""Whom the texts name."""

import random
import re

import pytest

import houserule as hr
from tests.games.goths.table import Table

NAMES = ["Ada", "Ben", "Cy", "Dot", "Eve", "Flo", "Gus", "Hal"]


def all_that_is_shown(players, seed):
    match, dice = hr.new("goths", players, ["oh-my-goth", "fog-near-forest"], seed=seed), random.Random(seed)
    bot, texts = hr.bot("greedy", seed), []
    while not match.over and match.view()["turn"] < 7:
        seat = match.to_act[0]
        texts += [match.asked(seat, names=NAMES).text, *match.describe(seat, names=NAMES)]
        texts += [text for option in match.options(seat, names=NAMES) for text in (*option.labels, option.hint)]
        if dice.random() < 0.2:
            texts += re.findall(r'data-tip="([^"]*)"|>([^<]+)<', match.svg(seat, names=NAMES))
        match.play(seat, bot.choose(match, seat) if dice.random() < 0.7 else dice.choice(match.legal(seat)))
    return "\n".join(map(str, [*texts, *match.log(0, names=NAMES), *match.roles()]))


def test_with_two_players_no_text_speaks_of_kings():
    shown = "\n".join([*(all_that_is_shown(2, seed) for seed in range(8)), *hr.games()["goths"].game.how_to_play_at[2]])
    assert "Mastermind" in shown
    assert re.findall(r"(?i).*\bkings?\b.*", shown) == []


@pytest.mark.parametrize("players", [6, 8])
def test_no_army_or_warchief_goes_by_a_number(players):
    assert re.findall(r"(?i).*\b(?:army|warchief|king) \d.*", all_that_is_shown(players, 1)) == []


def test_an_army_carries_its_warchiefs_name_and_the_result_names_the_camp():
    table = Table(players=8).put(1, "plains1").put(2, "plains1").put(4, "plains2")
    table.turn("axe", "load", "load", "advance")
    assert [option.labels[1] for option in table.match.options(1, names=NAMES)] == [
        "the army of Flo",
        "the army of Hal",
    ]
    assert table.match.panels(None, names=NAMES)[0].body.count(">Flo<") == 2  # on his plate, and over his army
    table.play("chief1", "target army2").play("chief4", "move obj2")
    assert "The Visigoths have reached the queen" in "".join(table.log()[-2:])
