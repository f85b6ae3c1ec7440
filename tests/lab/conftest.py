import pytest

from houserule import lab
from tests.lab import dice


@pytest.fixture(autouse=True)
def dice_game(registered):
    for item in (dice.GAME, *dice.MODULES):
        registered(item)


@pytest.fixture
def run():
    """Runs a study with random bots in this process, unless told otherwise."""

    def run(study, **options):
        return lab.run(study, **{"bot": "random", "second_bot": "none", "seed": 1, "workers": 1, **options})

    return run
