"""How revision 1 differs from today's rules, for its records and tables.

It rationed offers, gave the floor once a turn and only between the acting seat's steps, never traded
a Plantagenet, and gave no call window to a seat without Event cards. Its drafts list no `cancel`.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine import Amendment, Draft, Line, Moves, Rules, Step, Steps, listed, plain
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.floor import ASKS_FLOOR, Floor
from houserule.games.kingmaker.rules.free_actions import Interval
from houserule.games.kingmaker.rules.numbers import among, only
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.turn import Phase

_OFFERS_A_TURN: Final = 2


def restore(rules: Rules[Any]) -> None:
    """Change the steps of today's rules."""
    for name, step in list(rules.steps.items()):
        if isinstance(step, Draft):
            step.lists_cancel = False
        elif isinstance(step, Interval):
            rules.amend(name, _Ration(isinstance(step, Phase)))
    given = "offers-a-turn" in dict(rules.setup.given)
    rules.after("begin-turn", _NewTurn(rules.setup.number("offers-a-turn") if given else _OFFERS_A_TURN))
    rules.after("open-combat", _OneOfferEach("ration-combat"))
    rules.before("call-window", _OneOfferEach("ration-call"))
    rules.before("floor-window", _OneOfferEach("ration-floor"))
    rules.after("answer-alliance", _Forgive("forgive"))
    rules.replace("give-floor", _FloorForOthers("floor-for-others"))
    rules.replace("yield-floor", Steps("keep-floor"))


@final
class OnceATurn(Floor):
    def may_ask(self, state: KingmakerState, seat: i64) -> bool:
        used = among(state[cells.FLOOR_ASKED] | only(state[cells.ACTOR]), seat) or state[cells.FLOORS_TAKEN + seat] > 0
        return state.mover >= 0 and not used

    def ask(self, state: KingmakerState, seat: i64) -> None:
        state[cells.FLOOR_ASKED] |= only(seat)
        state.tell(ASKS_FLOOR, seat)


@final
class _FloorForOthers(Step[KingmakerState]):
    def run(self, state: KingmakerState, seat: i64) -> None:
        for other in listed(state[cells.FLOOR_ASKED]):
            state[cells.FLOORS_TAKEN + other] = 1
            if other != seat:
                state.then(state.rules.floor_window, other)
        state[cells.FLOOR_ASKED] = 0


@final
class _Ration(Amendment[KingmakerState]):
    def __init__(self, in_turn: bool) -> None:
        self.in_turn = in_turn

    def _cell(self, seat: i64) -> i64:
        return cells.TURN_OFFERS if self.in_turn else cells.WINDOW_OFFERS + seat

    def _is_offer(self, state: KingmakerState, move: i64) -> bool:
        return state.rules.offers.offer.matches(move) or state.rules.alliances.ally.matches(move)

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        if state[self._cell(seat)] == 0:
            for other in range(state.players):
                out.remove(state.rules.offers.offer.of(other))
                out.remove(state.rules.alliances.ally.of(other))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> bool:
        if self._is_offer(state, move):
            state[self._cell(seat)] -= 1
        return False

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        spent = self._is_offer(state, move) and state[self._cell(seat)] == 0
        return plain("You have no offer left for now.") if spent else None


@final
class _NewTurn(Step[KingmakerState]):
    def __init__(self, offers: i64) -> None:
        super().__init__("ration-turn")
        self.offers = offers

    def run(self, state: KingmakerState, seat: i64) -> None:
        state[cells.TURN_OFFERS] = self.offers


@final
class _OneOfferEach(Step[KingmakerState]):
    def run(self, state: KingmakerState, seat: i64) -> None:
        for each in range(state.players):
            state[cells.WINDOW_OFFERS + each] = 1


@final
class _Forgive(Step[KingmakerState]):
    def run(self, state: KingmakerState, seat: i64) -> None:
        state.rules.alliances.spurned.clear(state)
