"""What every installed game owes: the kit, golden records, tours, and a test for each rule."""

import re
from functools import cache
from pathlib import Path

import pytest

import houserule as hr
from houserule import kit
from houserule.kit._rule_sets import cover

HERE = Path(__file__).parent
GAMES = {name: info for name, info in hr.games().items() if info.game.make.__module__.startswith("houserule.games.")}
GOLDEN = sorted(HERE.glob("*/golden/*.txt"))


def folder_of(game):
    return HERE / game.replace("-", "_")


@cache
def sample_of(game):
    """`houserule check` runs all the rule sets."""
    return list(cover(game))


def test_the_library_has_its_five_games():
    assert list(GAMES) == ["azul", "goths", "kingmaker", "kings-will", "rattus"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_compiled_if_the_engine_is(game):
    """The build goes on if one group fails, which would leave a game slow and say nothing."""
    assert hasattr(GAMES[game].game.make, "__mypyc_attrs__") == hr.COMPILED


@pytest.mark.parametrize("game", GAMES)
def test_corrected_data_is_only_read_through_the_checking_reader(game):
    paths = GAMES[game].game.folder.rglob("*.py")
    assert [path.name for path in paths if "setup.data(" in path.read_text(encoding="utf-8")] == []


@pytest.mark.parametrize(
    "setup",
    [setup for game in GAMES for setup in sample_of(game)],
    ids=lambda setup: f"{setup.game.id}-{setup.players}-{len(setup.modules)}-modules",
)
def test_the_kit_passes(setup):
    failure = kit.check(setup, games=1, probes=1, seed=setup.players, seconds=12)
    assert failure is None, str(failure)


@pytest.mark.parametrize("game", GAMES)
def test_the_sample_leaves_out_no_module(game):
    assert {module for setup in sample_of(game) for module in setup.modules} == set(GAMES[game].modules)


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_golden_record_keeps_its_result(path):
    expected = dict(re.findall(r"(\w+)=(\S*)", path.read_text(encoding="utf-8").split("# result:")[1]))
    match = hr.load(path, chance="manual")
    assert match.over
    assert expected == {
        "ending": match.ending.id,
        "scores": ",".join(map(str, match.scores)),
        "winners": ",".join(f"p{seat + 1}" for seat in match.winners),
    }


@pytest.mark.parametrize("game", GAMES)
def test_each_ending_has_a_golden_record(game):
    records = [path.read_text(encoding="utf-8") for path in folder_of(game).glob("golden/*.txt")]
    covered = {re.search(r"# result: ending=(\S+)", record)[1] for record in records}
    assert {ending.id for setup in sample_of(game) for ending in setup.rules.endings} <= covered


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_has_a_test(game):
    sources = "".join(path.read_text(encoding="utf-8") for path in folder_of(game).rglob("*.py"))
    tested = {rule for ids in re.findall(r"mark\.rule\(([^)]*)\)", sources) for rule in re.findall(r"[A-Z]+-\d+", ids)}
    assert {rule.id for rule in GAMES[game].rules} - tested == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_tours_stop_at_each_rule_of_the_sheet(game):
    rules, shown = GAMES[game].rules, set()
    for tour in hr.tours(game):
        assert len(tour.stops) == len(re.findall(r"(?m)#>", tour.record)) - 1, "a caption is not read as a stop"
        hr.load(tour.record, chance="manual")
        shown |= {rule for stop in tour.stops for rule in stop.rules}
    assert shown <= {rule.id for rule in rules}
    assert {rule.id for rule in rules if rule.tag == "sheet" and rule.visible} - shown == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_introduces_itself(game):
    info = GAMES[game]
    assert all([info.game.credit, info.game.trust, info.game.how_to_play, info.game.settings, info.modules])
    assert (info.game.folder / "cover.svg").exists()
    assert [name for name, module in info.modules.items() if not (module.how_to_play and module.rules)] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_module_that_shows_something_also_says_it(game):
    for manifest in hr.games()[game].modules.values():
        players = max(manifest.players or hr.games()[game].players)
        match = hr.new(game, players, [*(need.split("|")[0] for need in manifest.needs), manifest.id], seed=1)
        assert manifest.describe or match.view(0).get(manifest.id) is None, manifest.id


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_text_in_the_picture(game):
    match = hr.Match.start(sample_of(game)[-1], seed=1)
    picture = match.svg(0, names=['<b>"{x}&'] * match.players)
    assert "<b>" not in picture
    assert ' style="' not in picture
