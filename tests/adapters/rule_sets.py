"""The rule sets that the adapters are tried on: each game plain, and with each bundle or else five of its modules."""

import random

import pytest

import houserule as hr


def _rule_sets():
    for game, info in hr.games().items():
        yield pytest.param(game, info.players[0], [], id=game)
        for modules in [[bundle] for bundle in info.bundles] or [list(info.modules)[:5]]:
            yield pytest.param(game, info.players[-1], modules, id="+".join([game, *modules]))


every_rule_set = pytest.mark.parametrize(("game", "players", "modules"), list(_rule_sets()))


def positions(match, most, seed=0):
    """The match at each decision of random play."""
    rng = random.Random(seed)
    for _ in range(most):
        if match.over:
            return
        yield match
        seat = rng.choice(match.to_act)
        match.play(seat, rng.choice(match.legal(seat)))
