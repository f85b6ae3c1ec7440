import pytest

from houserule import lab
from houserule.lab import _probes, _weighing
from tests.lab import dice


@pytest.fixture(autouse=True)
def dice_game(registered):
    for item in (dice.GAME, *dice.MODULES):
        registered(item)


@pytest.fixture(autouse=True)
def weigh_little(monkeypatch):
    monkeypatch.setattr(_probes, "WEIGHED_TRIALS", 12)
    monkeypatch.setattr(_probes, "ITERATIONS", 16)
    monkeypatch.setattr(_weighing, "ITERATIONS", 16)


@pytest.fixture
def run():
    """Runs a study quickly with random bots in this process, unless told otherwise."""

    def run(study, **options):
        return lab.run(
            study, **{"bot": "random", "second_bot": "none", "seed": 1, "workers": 1, "quick": True, **options}
        )

    return run
