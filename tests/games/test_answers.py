import pytest

from scripts.answers import GAMES, answers


@pytest.mark.parametrize("path", sorted(GAMES.glob("*/rules/answers.py")), ids=lambda path: path.parents[1].name)
def test_the_answers_follow_the_rule_points(path):
    assert path.read_text(encoding="utf-8") == answers(path.parents[1].name), "run python scripts/answers.py"
