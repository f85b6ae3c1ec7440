"""How the bots judge a position and a move."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Heuristic, Moves, Rng, first, lowest, size
from houserule.games.goths.bot.convention import (
    CLEAR,
    EVERY_FACE,
    beliefs,
    clarity,
    command_merit,
    expected_merit,
    face_merits,
    likely_order,
)
from houserule.games.goths.bot.merits import best_odds, blow, entry_merit
from houserule.games.goths.bot.planner import Planner
from houserule.games.goths.rules.attacks import Attack
from houserule.games.goths.rules.cards import cards_seen
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    COMMAND,
    FIRST_OBJECTIVE,
    MOVE,
    NONE,
    SCOUT,
    TARGET,
    camp_of,
    card_of,
    decoy_of,
    face_of,
)

_CLOSE_COMMANDS: Final = 0.4  # a difference in merit
_CLOSE_ORDERS: Final = 0.75  # a share of the best merit


@final
class GothsHeuristic(Heuristic[GothsState]):
    def __init__(self) -> None:
        super().__init__(scale=2.0, horizon=24)

    def looks_ahead(self, state: GothsState, seat: i64) -> bool:
        """One move on, nearly everything still hangs on what is hidden."""
        return False

    def search(self, state: GothsState, seat: i64, rng: Rng, spent: Callable[[int], float]) -> i64:
        return Planner(state.rules).choose(state, seat, rng, spent)

    def imagine(self, state: GothsState, seat: i64, rng: Rng) -> None:
        """The face-down cards, as those who laid them would have chosen."""
        rules = state.rules
        for king in range(rules.seating.kings):
            if size(cards_seen(state, seat, king)) == 2:
                card = lowest(state.possible_cards(king))
                is_meant = rng.fraction() < beliefs(state, seat, king)[face_of(card)]
                state.lay_command(king, card if is_meant else card_of(decoy_of(card), face_of(card)))
        for clan in range(rules.clans):
            if state.is_face_down(clan) and state.chief(clan) != seat:
                state.lay_order(clan, likely_order(state, state.chief(clan), clan))

    def value(self, state: GothsState, seat: i64) -> float:
        total = 0.0
        for clan in range(camp_of(state.rules.seating.clan_of(seat)), state.rules.clans, 2):
            if state.in_play(clan):
                progress = float(min(state.place(clan), FIRST_OBJECTIVE))
                total += 1.0 + float(state.units(clan)) + (0.5 if state.is_loaded(clan) else 0.0)
                total += (0.5 + 0.5 * progress) * best_odds(state, state.chief(clan)) + 0.2 * progress
        return total

    def rank(self, state: GothsState, seat: i64, move: i64) -> float:
        rules = state.rules
        clan = rules.seating.clan_of(seat)
        if COMMAND.matches(move):
            return command_merit(state, clan, move, face_merits(state, clan, EVERY_FACE))
        if rules.play_order.matches(move):
            return expected_merit(state, clan, first(move), beliefs(state, seat, rules.seating.king_of(clan)))
        if MOVE.matches(move):
            return entry_merit(state, clan, first(move))
        if SCOUT.matches(move):
            return 1.0 if state.known(seat, first(move)) == NONE else 0.0
        if TARGET.matches(move):
            order = rules.orders[state.arg2]
            harm = blow(state, clan, order, first(move)) if isinstance(order, Attack) else 0.0
            return harm + 0.1 * float(min(state.place(first(move)), FIRST_OBJECTIVE))
        return 0.0

    def ranks(self, state: GothsState, seat: i64, moves: Moves) -> list[float]:
        """As `rank`, but cards that are nearly the best tie with it, so that no bot always plays one script."""
        if state.step == state.rules.command.code:
            return _command_ranks(state, state.rules.seating.clan_of(seat), moves)
        if state.step == state.rules.give_order.code:
            return _order_ranks(state, seat, moves)
        return [self.rank(state, seat, moves.at(index)) for index in range(moves.count)]


def _command_ranks(state: GothsState, king: i64, moves: Moves) -> list[float]:
    """Faces may tie, but each only with its clearest decoy."""
    merits = face_merits(state, king, EVERY_FACE)
    found = [0.0] * moves.count
    best_of = [-1.0] * len(merits)
    for index in range(moves.count):
        move = moves.at(index)
        if COMMAND.matches(move):
            found[index] = command_merit(state, king, move, merits)
            best_of[first(move)] = max(best_of[first(move)], found[index])
    best = max(best_of)
    for index in range(moves.count):
        move = moves.at(index)
        is_close = COMMAND.matches(move) and found[index] == best_of[first(move)] > best - _CLOSE_COMMANDS
        if is_close and clarity(state, king, move, merits) >= CLEAR:
            found[index] = best
    return found


def _order_ranks(state: GothsState, seat: i64, moves: Moves) -> list[float]:
    rules = state.rules
    clan = rules.seating.clan_of(seat)
    chances = beliefs(state, seat, rules.seating.king_of(clan))
    found = [0.0] * moves.count
    best = 0.0
    for index in range(moves.count):
        if rules.play_order.matches(moves.at(index)):
            found[index] = expected_merit(state, clan, first(moves.at(index)), chances)
            best = max(best, found[index])
    return [best if merit > _CLOSE_ORDERS * best else merit for merit in found]
