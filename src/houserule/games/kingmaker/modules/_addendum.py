"""What the addendum's modules share."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, Step
from houserule.games.kingmaker import KingmakerModule, KingmakerRules, KingmakerState

SOURCE: Final = N_("The ishkibibble addendum, after an article by George Sauer in The General")


@final
class Hook(Step[KingmakerState]):
    """A step that is a method of its module."""

    def __init__(self, name: str, method: Callable[[KingmakerState, int], None]) -> None:
        super().__init__(name)
        self.method = method

    def run(self, state: KingmakerState, seat: i64) -> None:
        self.method(state, seat)


class Heading(KingmakerModule):
    """A module that counts, for the lab, how often each of its clauses comes into play."""

    def __init__(self, rules: KingmakerRules, *clauses: str) -> None:
        super().__init__(rules)
        self.clauses = list(clauses)
        self.counts = rules.field("counts", len(clauses))

    def note(self, state: KingmakerState, seat: i64, clause: str) -> None:
        self.counts.add(state, 1, self.clauses.index(clause))
        self.count_use(state, seat)

    def metrics(self, state: KingmakerState) -> dict[str, float]:
        return {clause: float(count) for clause, count in zip(self.clauses, self.counts.listed(state), strict=True)}
