"""Refits the bots to the rules in question, before the games that are measured."""

from collections.abc import Callable
from dataclasses import replace

from houserule import bots
from houserule.engine import Setup
from houserule.lab._plan import Plan, Refit
from houserule.lab._probes import plays_alike
from houserule.lab._request import Request
from houserule.lab._study import Study
from houserule.lab._workers import local_workers


def refitted(study: Study, plan: Plan, seconds: float, request: Request, progress: Callable[[], None]) -> Plan:
    """A refit is kept only if it wins by more than chance.

    The side without the change then gets as much training, lest better bots pass for an effect of the rule.
    Where there are many rule sets, or the change seems to be none, one refit serves all.
    """

    def train(side: str, setup: Setup | list[Setup], seconds: float) -> tuple[Refit, bots.Weights | None]:
        done = bots.train(
            setup,
            seconds=seconds,
            seed=plan.seed,
            workers=local_workers(request.workers),
            start=plan.weights,
            rule_files=request.rule_files,
            progress=lambda *_: progress(),
        )
        refit = Refit(side, done.kept, done.games, done.duel_games, done.wins, done.fair_share)
        return refit, done.weights if done.kept else plan.weights

    if study.kind != "comparison" or plays_alike(study.base, study.changed):
        setups = [arm.setup for arm in study.arms] if study.swept else list(dict.fromkeys([study.base, study.changed]))
        refit, weights = train("all", setups, seconds)
        return replace(plan, weights=weights, refits=(refit,))
    refit, weights = train("with", study.changed, seconds / 2)
    if not refit.kept:
        return replace(plan, refits=(refit,))
    other, base_weights = train("without", study.base, seconds / 2)
    return replace(plan, weights=weights, base_weights=base_weights, apart=True, refits=(refit, other))
