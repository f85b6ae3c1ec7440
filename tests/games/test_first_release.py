"""The records in `first_release` were written by the first release. Never rewrite one: raise a revision instead."""

import random
import re
from pathlib import Path

import pytest

import houserule as hr

RECORDS = sorted((Path(__file__).parent / "first_release").glob("*.txt"))
STOPPED = [path for path in RECORDS if path.stem.endswith("-stopped")]


def result_of(path):
    return dict(re.findall(r"(\w+)=(\S*)", path.read_text(encoding="utf-8").split("# result:")[1]))


def seats(numbers):
    return ",".join(f"p{seat + 1}" for seat in numbers)


@pytest.mark.parametrize("path", [path for path in RECORDS if path not in STOPPED], ids=lambda path: path.stem)
def test_a_finished_game_replays_to_its_result(path):
    match, old = hr.load(path, chance="manual"), result_of(path)
    assert match.over
    assert (match.ending.id, ",".join(map(str, match.scores)), seats(match.winners)) == (
        old["ending"],
        old["scores"],
        old["winners"],
    )
    assert match.record().splitlines() == path.read_text(encoding="utf-8").splitlines()[:-1]


@pytest.mark.parametrize("path", STOPPED, ids=lambda path: path.stem)
def test_a_stopped_game_plays_on_under_its_own_revisions(path):
    match, choose = hr.load(path, seed=1), random.Random(1).choice
    assert seats(match.to_act) == result_of(path)["asked"]
    assert match.svg(match.to_act[0])
    stop = match.length + 300
    while not match.over and match.length < stop:
        match.play(match.to_act[0], choose(match.legal(match.to_act[0])))
    assert {revision for _, revision in match.setup.revisions} == {1}
    again = hr.load(match.record(), chance="manual")
    assert (again.view(0), again.log(0)) == (match.view(0), match.log(0))
