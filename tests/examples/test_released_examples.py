"""What was written for the first release, with the engine's classes, keeps working."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import houserule as hr
from houserule import kit
from tests.examples.running import houserule, short_setup

RELEASED = Path(__file__).parent / "released"


@pytest.mark.parametrize("path", sorted(RELEASED.glob("house_rules/*.py")), ids=lambda path: path.stem)
def test_a_rule_passes_the_kit_beside_the_sheet(registered, path):
    failure = kit.check(short_setup(registered(path)), games=1, probes=1)
    assert failure is None, str(failure)


def test_the_broom_saves_the_floor_once(registered):
    registered(RELEASED / "house_rules" / "sweep_the_floor.py")
    match = hr.new("azul", 2, ["sweep-the-floor"], {"round-limit": 2}, seed=1)
    match.state.add_points(0, 50)
    while not match.over:
        legal = match.legal(match.to_act[0])
        match.play(match.to_act[0], "sweep" if "sweep" in legal else legal[-1])
    assert match.record().count("p1 sweep") == 1
    assert match.scores[0] == 50 - 14


def test_pig_installs_as_its_own_package_and_passes_the_kit(tmp_path):
    source = shutil.copytree(RELEASED / "pig", tmp_path / "pig")
    build = "import setuptools.build_meta as backend; print(backend.build_wheel('dist'))"
    built = subprocess.run([sys.executable, "-c", build], cwd=source, capture_output=True, text=True, check=True)
    shutil.unpack_archive(source / "dist" / built.stdout.split()[-1], tmp_path / "site", "zip")
    installed = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), os.environ.get("PYTHONPATH", "")])}
    assert "6 of 6 rule sets pass" in houserule("check", "--game", "pig", "--quick", env=installed)
    assert "wins" in houserule("play", "pig", "--with", "lucky-six", "--seats", "greedy,search:20", env=installed)
