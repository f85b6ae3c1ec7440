"""The arena, the line protocol, and bots by entry point."""

import json
import os
import shlex
import subprocess
import sys
from collections import Counter
from contextlib import closing
from math import log10

import pytest

import houserule as hr
from houserule.bots._arena.contest import Contest, read_entrants
from houserule.bots._arena.ratings import duels, ratings
from houserule.bots._arena.referee import Result

GUESTS = """
import os, time
import houserule

class Polite:
    def __init__(self, seed): pass
    def choose(self, match, seat):
        print("thinking aloud")
        try:
            match.record()
        except houserule.RecordError:  # only a resampled match has none
            return match.legal(seat)[0]

class OnlyAzul(Polite):
    games = ["azul"]

class Raises(Polite):
    def choose(self, match, seat): return 1 / 0

class Dies(Polite):
    def choose(self, match, seat): os._exit(3)

class Stalls(Polite):
    def choose(self, match, seat): time.sleep(600)

class Cheats(Polite):
    def choose(self, match, seat): return "take f9 blue 1"
"""


@pytest.fixture
def python(tmp_path):
    """Runs Python with a package of guest bots installed."""
    (tmp_path / "guests.py").write_text(GUESTS)
    info = tmp_path / "guests-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: guests\nVersion: 1\nSummary: Some guests.\n")
    names = ["Polite", "OnlyAzul", "Raises", "Dies", "Stalls", "Cheats", "Missing"]
    (info / "entry_points.txt").write_text("[houserule.bots]\n" + "".join(f"{n.lower()} = guests:{n}\n" for n in names))
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]), "COLUMNS": "200"}
    return lambda *args: subprocess.run([sys.executable, *args], capture_output=True, text=True, env=env, timeout=600)


@pytest.fixture
def arena(python):
    def run(*args, workers=1):
        done = python("-m", "houserule", "arena", *args, "--seed=1", f"--workers={workers}", "--json")
        assert done.returncode == 0, done.stderr
        report = json.loads(done.stdout)
        return report | {"ratings": {each["bot"]: each for each in report["ratings"]}}

    return run


def program(name, source):
    return f"{name}={shlex.join([sys.executable, '-c', source])}"


def contest(bots, players=2, games=1):
    return Contest({"game": "azul", "players": players}, read_entrants(bots), games, seed=1)


def test_each_deal_is_played_from_every_seat():
    three = contest(["random", "greedy"], players=3, games=10)
    pairings = [three.pairing(number) for number in range(three.games)]
    assert len({(each.deal, each.lone, each.side) for each in pairings}) == three.games == 12
    assert list(Counter(each.deal for each in pairings).values()) == [6, 6]


def test_ratings_are_on_the_elo_scale_and_narrow_with_more_games():
    def rate(games):
        two = contest(["greedy", "greedy"], games=games)
        results = [Result(two.pairing(number), float(number % 4 > 0)) for number in range(games)]
        return ratings(two, results), duels(two, results)[0]

    (best, worst), duel = rate(4000)
    assert (best.bot, worst.bot) == ("greedy #1", "greedy #2")
    assert best.rating == pytest.approx(-worst.rating) == pytest.approx(200 * log10(3), abs=0.1)
    assert best.high - best.rating == pytest.approx(6.2, abs=0.1)
    assert (duel.low, duel.share, duel.high) == pytest.approx((0.7363, 0.75, 0.7632), abs=1e-4)
    assert rate(40)[0][0].high > best.high + 40


def test_a_fair_share_among_four_is_an_equal_rating():
    four = contest(["easy", "greedy"], players=4, games=80)
    results = [Result(four.pairing(number), float(number % 4 == 0)) for number in range(four.games)]
    assert [each.rating for each in ratings(four, results)] == pytest.approx([0, 0], abs=1e-6)


def test_the_results_do_not_depend_on_the_workers(arena, tmp_path):
    rule = tmp_path / "fewer.toml"
    rule.write_text('game = "azul"\n[components]\ntiles_per_colour = 18\n')
    args = "azul", "random", "greedy", "easy", "--games=12", f"--rule-file={rule}", "--with=fewer"
    report = arena(*args, workers=2)
    assert report == arena(*args)
    assert list(report["ratings"])[-1] == "random"


def test_a_program_plays_by_the_line_protocol(arena, tmp_path):
    heard = tmp_path / "heard"
    source = (
        "import json, sys\nfor line in sys.stdin:\n"
        f"    with open({str(heard)!r}, 'a') as file: file.write(line)\n"
        "    print(json.loads(line)['legal'][0].upper(), end='\\r\\n', flush=True)"
    )
    report = arena("azul", "greedy", program("first", source), "--games=2", "--with=double-score", "--timeout=100")
    assert report["ratings"]["first"]["forfeits"] == 0
    questions = [json.loads(line) for line in heard.read_text().splitlines()]
    assert {(each["match"], each["seat"], each["view"]["seat"]) for each in questions} == {(0, 1, 1), (1, 0, 0)}
    assert (questions[0]["game"], questions[0]["modules"]) == ("azul", ["double-score"])
    assert sum(line.startswith("Round 1 ") for each in questions for line in each["log"]) == 2


@pytest.mark.parametrize(
    ("entrant", "timeout", "fault"),
    [
        (program("bad", "raise SystemExit"), 100, "ended without an answer"),
        (program("bad", "import time; time.sleep(600)"), 0.1, "gave no answer within"),
        (program("bad", "input(); print('resign')"), 100, "played 'resign'"),
        (program("bad", "import os\nwhile True: os.write(1, b'\\xff' * 999)"), 100, "played "),
        ("raises", 100, "raised ZeroDivisionError"),
        ("dies", 100, "ended without an answer"),
        ("stalls", 0.1, "gave no answer within"),
        ("cheats", 100, "raised IllegalMove"),
        ("missing", 100, "raised SetupError"),
    ],
)
def test_a_faulty_bot_forfeits_and_the_run_goes_on(arena, entrant, timeout, fault):
    report = arena("azul", entrant, "random", "--games=2", f"--timeout={timeout}")
    winner, loser = report["ratings"].values()
    assert (winner["bot"], winner["forfeits"], loser["forfeits"]) == ("random", 0, 2)
    assert loser["first_forfeit"].startswith(fault)


def test_a_guest_joins_by_entry_point_and_sees_only_resamples(arena, python):
    assert arena("azul", "polite", "random", "--games=2", "--timeout=100")["ratings"]["polite"]["forfeits"] == 0
    done = python(
        "-c",
        "import houserule as hr; from houserule.engine import Runner\n"
        "match, bot = hr.new('azul', seed=1), hr.bot('polite')\n"
        "assert bot.choose(match, 0) == match.legal(0)[0]\n"
        "runner = Runner(match.setup.rules)\n"
        "assert runner.allows(match.state, 0, bot.move(runner, match.state, 0))\n"
        "assert hr.bots.available()['polite'].summary == 'Some guests.'\n"
        "assert hr.bots.available()['polite'].lobby",
    )
    assert done.returncode == 0, done.stderr


MINE = """
from beside import LAST

class Bot:
    games = "azul"
    def __init__(self, seed, end=0, weights=""):
        assert isinstance(end, int) and weights in ("", "Run 1/A,b.npz")
        self.end = end
    def choose(self, match, seat):
        return match.legal(seat)[LAST if self.end else 0]
"""
BY_NUMBERS = """
import json, sys
input(), print(json.dumps({"games": ["azul"], "observation": True}), flush=True)
for line in sys.stdin:
    question = json.loads(line)
    assert len(question["observation"]) == 210 and question["observation"][question["seat"]] == 1
    print(question["actions"][-1], flush=True)
"""


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "beside.py").write_text("LAST = -1")
    (tmp_path / "mine.py").write_text(MINE)
    return f"{tmp_path / 'mine.py'}:Bot"


def test_two_versions_of_a_file_meet_and_every_game_is_kept(arena, mine, tmp_path):
    bots = f"first={mine},weights=Run 1/A,b.npz", f"last={mine}, end=1"
    report = arena("azul", *bots, "--games=2", "--timeout=100", "--set=round-limit=2", f"--records={tmp_path / 'kept'}")
    assert [(each["bot"], each["forfeits"]) for each in report["ratings"].values()] == [("first", 0), ("last", 0)]
    records = [path.read_text() for path in sorted((tmp_path / "kept").iterdir())]
    assert [hr.load(record).over for record in records] == [True, True]
    assert [record.endswith("# p2 is last\n") for record in records] == [True, False]


def test_a_program_can_ask_for_observations_and_answer_with_action_ids():
    match, entrant = hr.new("azul", seed=1), hr.bots.entrant(program("numbers", BY_NUMBERS))
    with closing(entrant.player(100)) as player:
        assert [player.choose(match, 0) for _ in range(2)] == [match.legal(0)[-1]] * 2
    with closing(entrant.player(100)) as player, pytest.raises(hr.SetupError, match="plays only azul, not rattus"):
        player.choose(hr.new("rattus", seed=1), hr.new("rattus", seed=1).to_act[0])


def test_a_bot_is_offered_only_once_registered_and_only_for_its_games(python, mine):
    done = python(
        "-c",
        "import sys, pytest, houserule as hr\n"
        "for spec in sys.argv[1:]:\n"
        "    pytest.raises(hr.SetupError, hr.bot, spec)\n"
        "    info, match = hr.bots.register(spec), hr.new('azul', seed=1)\n"
        "    match.check(0, hr.bot(info.id).choose(match, 0))\n"
        "assert {'mine', 'numbers', 'onlyazul', 'hard'} <= set(hr.bots.available('azul'))\n"
        "assert not {'mine', 'numbers', 'onlyazul', 'missing'} & set(hr.bots.available('rattus'))\n"
        "pytest.raises(hr.SetupError, hr.bots.register, 'hard=' + sys.argv[1])",
        mine,
        program("numbers", BY_NUMBERS),
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("{mine}s", "has no class Bots"),
        ("nowhere.py:Bot", "There is no file"),
        ("mine.py", "as in mine.py:Bot"),
        ("search,depth=3", "no option 'depth'"),
        ("search,weights=nowhere.json", "Cannot read nowhere.json"),
        ("{mine}", "plays only azul, not rattus"),
    ],
)
def test_a_bad_entrant_is_refused(mine, spec, message):
    with pytest.raises(hr.SetupError, match=message):
        hr.bots.entrant(spec.format(mine=mine)).check("rattus")


def test_the_tables_name_the_bots_and_their_intervals(python):
    done = python("-m", "houserule", "arena", "azul", "random", "greedy", "--games=4", "--seed=1", "--workers=1")
    assert "Azul for 2: 4 games, seed 1" in done.stdout
    assert "greedy random 100.0% 51.0% to 100.0% 2.00x 4" in " ".join(done.stdout.split())


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["azul", "greedy"], "Name from 2"),
        (["azul", "greedy", "serch"], "the nearest is search"),
        (["azul", "greedy", "search:0"], "from 1 up"),
        (["azul", "greedy", "mine=no-such-program"], "no program 'no-such-program'"),
        (["azul", "greedy", "mine="], "A program is given as"),
        (["azul", "--timeout=nan"], "The timeout is"),
        (["azl"], "the nearest is azul"),
    ],
)
def test_a_mistake_gets_one_clear_message(python, args, message):
    done = python("-m", "houserule", "arena", *args)
    assert done.returncode != 0
    assert message in done.stderr
    assert "Traceback" not in done.stderr
