"""Games played on an engine that we did not write. They are not ours to ship, so they lie beside the checkout."""

import json
from pathlib import Path

import pytest

import houserule as hr

SHARED = Path(__file__).parents[3].parent / "shared"
GAMES = SHARED / "azul-games" / "games.jsonl"
pytestmark = [] if SHARED.is_dir() else [pytest.mark.may_skip]


def replay(game):
    match = hr.new("azul", game["players"], chance="manual")
    for number, round_ in enumerate(game["rounds"], 1):
        for tile in (tile for factory in round_["factories"] for tile in factory):
            match.play(hr.CHANCE, f"draw {tile}")
        for move in round_["moves"]:
            assert (match.to_act, len(match.legal(move["seat"]))) == ((move["seat"],), move["legal"])
            match.play(move["seat"], f"take {move['from']} {move['colour']} {move['to']}")
        if number < len(game["rounds"]):
            assert list(match.scores) == round_["scores"]
    assert [match.breakdown(seat)[0][1] for seat in range(game["players"])] == round_["scores"]
    assert (match.over, list(match.scores), list(match.winners)) == (True, game["final"], game["winners"])


def test_sixty_outside_games_replay_with_the_same_moves_scores_and_winners():
    if not GAMES.exists():
        pytest.skip(f"the outside games are not at {GAMES}")
    games = [json.loads(line) for line in GAMES.read_text().splitlines()]
    assert len(games) == 60
    for game in games:
        replay(game)
