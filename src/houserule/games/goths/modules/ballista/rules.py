"""The Ballista, which takes the place of one catapult in each camp (O-15 to O-18)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, Entry, Step, Talk, Words
from houserule.games.goths import Engine, GothsModule, GothsRules, GothsState, read_reach
from houserule.games.goths.modules._assignment import Assignment
from houserule.games.goths.vocabulary import facts

_CARD: Final = Words(["ballista"], ["the Ballista"])
_WHO_GETS_IT: Final = N_(
    "The Ballista hits anywhere and stays loaded. Which of your warchiefs gets it instead of a catapult?"
)


@final
class CountShot(Step[GothsState]):
    """For the lab, before the clan `arg` fires."""

    def __init__(self, rules: GothsRules, module: "Ballista") -> None:
        super().__init__("count-shot")
        self.module = module
        self.shots = rules.field("shots")

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        if self.module.is_ready(state, clan):
            self.shots.add(state, 1)
            self.module.count_use(state, seat)


class Ballista(GothsModule):
    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules)
        self.ballista = Engine(
            "ballista", N_("Ballista"), N_("Hit a foe anywhere"),
            N_("A loaded ballista removes one enemy unit wherever it stands, and stays loaded until it is sabotaged."),
            read_reach(Entry.read(rules.setup, "ballista.toml")["reach"]), True,
        )  # fmt: skip
        self.assignment = Assignment(rules, _CARD, _WHO_GETS_IT)
        self.counter = rules.before("fire", CountShot(rules, self))

    def engine(self, state: GothsState, clan: i64, engine: Engine | None) -> Engine | None:
        return self.ballista if self.assignment.owns(state, clan) else engine

    def is_ready(self, state: GothsState, clan: i64) -> bool:
        return facts.is_loaded(state, clan) and self.assignment.owns(state, clan)

    def talk(self, state: GothsState, talk: Talk) -> Talk:
        return self.assignment.talk(state, talk)

    def metrics(self, state: GothsState) -> dict[str, float]:
        return {"shots": float(self.counter.shots.get(state))}
