"""The stronger bots' search: it plays each plan out many times, with everyone keeping to the convention.

A search tree would let a king and his warchief agree on signals of their own, which the real
partner does not share. So a king here weighs only cards that the convention reads rightly, each
with the orders that his warchief might then find.
"""

from collections.abc import Callable
from math import exp
from typing import TYPE_CHECKING, Final, cast, final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, Moves, Rng, Runner, first, has
from houserule.games.goths.bot.convention import CLEAR, EVERY_FACE, beliefs, clarity, face_merits
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import CHARACTERS, COMMAND, camp_of

if TYPE_CHECKING:
    from houserule.games.goths.rules.game import GothsRules

_WHIM: Final = 0.15  # how far the players in a trial stray from their best rank
_TURNS_AHEAD: Final = 6
_FIRST_OPINION: Final = 0.5  # the wins that a unit of rank is credited with before any trial


@final
class Plan:
    """A move; for a king, with the `order` that he hopes for, or NO_MOVE to leave that to his warchiefs."""

    def __init__(self, move: i64, order: i64, rank: float) -> None:
        self.move = move
        self.order = order
        self.wins = _FIRST_OPINION * min(rank, 2.0)


@final
class Planner:
    def __init__(self, rules: "GothsRules") -> None:
        self._rules = rules
        self._runner = Runner(rules)
        self._moves = Moves()

    def choose(self, state: GothsState, seat: i64, rng: Rng, spent: Callable[[int], float]) -> i64:
        """All plans meet the same secrets and the same luck. The worst is dropped at even intervals."""
        plans = self._plans(state, seat)
        count, trials = len(plans), 0
        while any(plan.move != plans[0].move for plan in plans) and spent(trials) < 1.0:
            world, luck = self._imagine(state, seat, rng), rng.next()
            for plan in plans:
                plan.wins += self._trial(world, seat, plan, Rng(luck))
            trials += len(plans)
            plans.sort(key=_wins, reverse=True)
            plans = plans[: max(2, count - int(spent(trials) * count))]
        return max(plans, key=_wins).move

    def _plans(self, state: GothsState, seat: i64) -> list[Plan]:
        ranks = self._ranks(state, seat)
        plans = [Plan(move, NO_MOVE, rank) for move, rank in zip(self._moves.listed(), ranks, strict=True)]
        if state.step == self._rules.command.code:
            return self._commands(state, self._rules.seating.clan_of(seat), plans) or plans
        if state.step == self._rules.give_order.code:
            return self._orders(state, seat, plans) or plans
        return plans

    def _orders(self, state: GothsState, seat: i64, cards: list[Plan]) -> list[Plan]:
        """A warchief trusts a back that is clear."""
        rules = self._rules
        chances = beliefs(state, seat, rules.seating.king_of(rules.seating.clan_of(seat)))
        return [
            card
            for card in cards
            if not rules.play_order.matches(card.move)
            or chances[rules.orders[first(card.move)].character] > 1.0 - CLEAR
        ]

    def _commands(self, state: GothsState, king: i64, cards: list[Plan]) -> list[Plan]:
        """Each character's clearest card, with each order that needs it; and any move that a module adds."""
        merits = face_merits(state, king, EVERY_FACE)
        plans = [card for card in cards if not COMMAND.matches(card.move)]
        readable = [card for card in cards if card not in plans and clarity(state, king, card.move, merits) >= CLEAR]
        for face in range(len(CHARACTERS)):
            alike = [card for card in readable if first(card.move) == face]
            if alike:
                card = max(alike, key=_wins)
                plans.append(card)
                for order in self._rules.orders:
                    if order.character == face and state.holds(king, order):
                        plans.append(Plan(card.move, self._rules.play_order.of(order.index), 0.0))
        return plans

    def _imagine(self, state: GothsState, seat: i64, rng: Rng) -> GothsState:
        world = cast(GothsState, self._runner.resample(state, seat, rng))
        world.waiting = world.asked  # those who have sealed a move choose again, by rank
        self._rules.heuristic.imagine(world, seat, rng)
        return world

    def _trial(self, world: GothsState, seat: i64, plan: Plan, rng: Rng) -> float:
        runner, seating = self._runner, self._rules.seating
        state = cast(GothsState, runner.copy(world))
        runner.play(state, seat, plan.move)
        runner.roll(state, rng)
        while not state.over and state.turn <= world.turn + _TURNS_AHEAD:
            mover = state.mover
            move = self._likely_move(state, mover, rng)
            obeys = state.turn == world.turn and seating.king_of(seating.clan_of(mover)) == seating.clan_of(seat)
            runner.play(state, mover, plan.order if obeys and self._moves.has(plan.order) else move)
            runner.roll(state, rng)
        return self._outlook(state, seat)

    def _ranks(self, state: GothsState, seat: i64) -> list[float]:
        """Lists the seat's moves, and ranks them."""
        self._runner.moves(state, seat, self._moves)
        ranks = self._rules.heuristic.ranks(state, seat, self._moves)
        for module in self._rules.modules:
            for index in range(self._moves.count):
                ranks[index] += module.rank(state, seat, self._moves.at(index))
        return ranks

    def _likely_move(self, state: GothsState, seat: i64, rng: Rng) -> i64:
        ranks = self._ranks(state, seat)
        likeliest: i64 = 0
        best = -1e9
        for index in range(self._moves.count):
            felt = ranks[index] + _WHIM * rng.fraction()
            if felt > best:
                likeliest, best = index, felt
        return self._moves.at(likeliest)

    def _outlook(self, state: GothsState, seat: i64) -> float:
        """The chance that the seat's camp wins."""
        if state.over:
            return 0.5 if state.winners == 0 else 1.0 if has(state.winners, seat) else 0.0
        heuristic = self._rules.heuristic
        enemy = state.chief(1 - camp_of(self._rules.seating.clan_of(seat)))
        lead = heuristic.value(state, seat) - heuristic.value(state, enemy)
        for module in self._rules.modules:
            lead += module.value(state, seat) - module.value(state, enemy)
        return 1.0 / (1.0 + exp(-1.1 * max(lead, -50.0) / heuristic.scale))


def _wins(plan: Plan) -> float:
    return plan.wins
