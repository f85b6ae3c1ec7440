import pytest

from houserule.engine import Network

WEIGHTS = {"direct": [1, -2], "hidden": [[1, -1], [0.5, 3]], "output": [10, 100]}


@pytest.mark.parametrize(("facts", "value"), [([0.0, 0.0], 0), ([2.0, 0.0], 22), ([1.0, 2.0], -3 + 20 + 500)])
def test_only_positive_hidden_sums_add_to_the_direct_one(facts, value):
    assert Network(WEIGHTS).value(facts) == pytest.approx(value)


def test_weights_fitted_to_other_facts_are_refused():
    with pytest.raises(ValueError, match="fitted to 2 facts, not 3"):
        Network(WEIGHTS).value([1.0, 1.0, 1.0])
