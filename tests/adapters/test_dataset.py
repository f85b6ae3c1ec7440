"""Records as arrays."""

import numpy as np
import pytest
from typer.testing import CliRunner

import houserule as hr
from houserule import adapters
from houserule.cli import app


def played(seed, players=2, moves=1000):
    match, bot = hr.new("azul", players, settings={"round-limit": 1}, seed=seed), hr.bot("greedy", seed)
    for _ in range(moves):
        if not match.over:
            match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    return match


def test_the_arrays_replay_the_finished_games(tmp_path):
    matches = [played(1, moves=3), played(2)]
    for number, match in enumerate(matches):
        (tmp_path / f"{number}.txt").write_text(match.record())
    done = CliRunner().invoke(app, ["dataset", str(tmp_path), f"--out={tmp_path / 'a.npz'}", "--iterations=200"])
    assert "from 1 finished games, of 2 records" in done.output
    arrays = dict(np.load(tmp_path / "a.npz"))
    match = hr.new("azul", 2, settings={"round-limit": 1}, seed=2)
    layout = adapters.encoding(match.setup)
    for row, seat in enumerate(arrays["seats"].tolist()):
        assert arrays["observations"][row].tolist() == layout.observe(match, seat)
        assert np.flatnonzero(arrays["masks"][row]).tolist() == sorted(layout.moves(match, seat))
        assert arrays["outcomes"][row] == (1 if (seat,) == matches[1].winners else -1)
        match.play(seat, layout.move(match, seat, arrays["moves"][row]))
    assert match.record() == matches[1].record()
    assert (arrays["shares"] * arrays["masks"]).sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert arrays["shares"][0].max() < 1


def test_without_a_search_the_played_move_has_the_whole_share():
    arrays = adapters.dataset([played(1).record()], iterations=0)
    assert np.array_equal(arrays["shares"].argmax(axis=1), arrays["moves"])


def test_records_that_do_not_go_together_are_refused():
    with pytest.raises(hr.RecordError, match="Record 2: It has other rules"):
        adapters.dataset([played(1).record(), played(1, players=3).record()], iterations=0)
    with pytest.raises(hr.RecordError, match="finished game"):
        adapters.dataset([])
