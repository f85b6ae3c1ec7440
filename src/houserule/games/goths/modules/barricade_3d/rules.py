"""The 3D Barricade, which stands round an army and not on a card (O-39 to O-44)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import SEAT, Phrase, Step
from houserule.games.goths import GothsModule, GothsRules, GothsState
from houserule.games.goths.vocabulary import actions, facts

_SET_ASIDE: Final = Phrase("set-aside", "{seat} sets the barricade aside.", seat=SEAT)


@final
class SetAside(Step[GothsState]):
    """Before the army `arg` leaves its card."""

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        if facts.is_barricaded(state, clan):
            actions.remove_barricade(state, clan)
            state.tell(_SET_ASIDE, seat)


@final
class CountBuilding(Step[GothsState]):
    """For the lab, before the army `arg` builds."""

    def __init__(self, module: GothsModule) -> None:
        super().__init__("count-barricade")
        self.module = module

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        if state.rules.barricade.has_effect(state, clan):
            self.module.count_use(state, seat)


@final
class Barricade3D(GothsModule):
    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules)
        rules.before("march", SetAside("set-barricade-aside"))
        rules.before("barricade", CountBuilding(self))

    def may_build(self, state: GothsState, clan: i64, place: i64, allowed: bool) -> bool:
        return True
