"""How the bots judge a position and a move."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Heuristic, Moves, Rng, first, has, lowest, second, size
from houserule.games.goths.bot.convention import (
    DOUBT,
    EVERY_FACE,
    NEARLY,
    PLAINLY,
    SURE,
    beliefs,
    clarity,
    command_merit,
    expected_merit,
    face_merits,
    likely_order,
)
from houserule.games.goths.bot.facts import facts_of
from houserule.games.goths.bot.merits import answer_merit, blow, entry_merit
from houserule.games.goths.bot.shortlist import plausible_orders, sensible_commands
from houserule.games.goths.rules.attacks import Attack
from houserule.games.goths.rules.cards import cards_seen
from houserule.games.goths.rules.game import GothsRules
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    COMMAND,
    FIRST_OBJECTIVE,
    MOVE,
    NONE,
    SCOUT,
    card_of,
    decoy_of,
    face_of,
)

_TURNS_AHEAD: Final = 2


@final
class GothsHeuristic(Heuristic[GothsState]):
    def __init__(self, rules: GothsRules) -> None:
        super().__init__(
            scale=2.0, horizon=60, trust=0.1, weights="bot/weights.json", is_convention=True, most_traits=5
        )

    def looks_ahead(self, state: GothsState, seat: i64) -> bool:
        """One move on, nearly everything still hangs on what is hidden."""
        return False

    def shortlist(self, state: GothsState, seat: i64, moves: Moves, merits: list[float]) -> list[int]:
        """Only what keeps to the convention, or a king and his warchief would plan on signals of their own."""
        every = list(range(len(merits)))
        if state.step == state.rules.command.code:
            return sensible_commands(state, state.rules.seating.clan_of(seat), moves, merits) or every
        if state.step == state.rules.give_order.code:
            return plausible_orders(state, seat, moves) or every
        return every

    def plays_on(self, start: GothsState, state: GothsState, seat: i64) -> bool:
        return state.turn <= start.turn + _TURNS_AHEAD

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

    def facts(self, state: GothsState, seat: i64) -> list[float]:
        return facts_of(state, seat)

    def traits(self, state: GothsState, seat: i64, move: i64) -> list[float]:
        """What a card would do, and how clear it is; or what an order would do, and what the enemy's back shows."""
        rules = state.rules
        clan = rules.seating.clan_of(seat)
        if COMMAND.matches(move):
            merits = face_merits(state, clan, 1 << first(move) | 1 << second(move))
            face, decoy = merits[first(move)], merits[second(move)]
            return [face, decoy, 2.0 * clarity(state, clan, move, merits) - 1.0]
        if not rules.play_order.matches(move):
            return []
        back = state.back(rules.seating.king_of(clan ^ 1))
        return [answer_merit(state, clan, rules.orders[first(move)]), *[float(has(back, face)) for face in range(4)]]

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
        if rules.target.matches(move):
            order = rules.choose_target.order(state)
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
    """The king lays what his army needs, with its most useless decoy. Of equal plans he prefers one that is clear."""
    merits = face_merits(state, king, EVERY_FACE)
    found = [0.0] * moves.count
    card_for = [-1] * len(merits)
    need = 0.0
    for index in range(moves.count):
        move = moves.at(index)
        if COMMAND.matches(move):
            face = first(move)
            found[index] = command_merit(state, king, move, merits)
            need = max(need, merits[face])
            if card_for[face] < 0 or found[index] > found[card_for[face]]:
                card_for[face] = index
    needed = [index for index in card_for if index >= 0 and merits[first(moves.at(index))] >= NEARLY * need]
    clear = [index for index in needed if clarity(state, king, moves.at(index), merits) >= SURE]
    best = max(found) + 0.01
    for choice in clear or needed:
        found[choice] = best
    return found


def _order_ranks(state: GothsState, seat: i64, moves: Moves) -> list[float]:
    """A warchief in doubt cannot tell his king's two plans apart, so their best orders tie."""
    rules = state.rules
    clan = rules.seating.clan_of(seat)
    chances = beliefs(state, seat, rules.seating.king_of(clan))
    found = [0.0] * moves.count
    best_of = [-1.0] * len(chances)
    for index in range(moves.count):
        if rules.play_order.matches(moves.at(index)):
            order = rules.orders[first(moves.at(index))]
            found[index] = expected_merit(state, clan, order.index, chances)
            best_of[order.character] = max(best_of[order.character], found[index])
    best = max(best_of)
    for index in range(moves.count):
        if rules.play_order.matches(moves.at(index)):
            character, merit = rules.orders[first(moves.at(index))].character, found[index]
            may_be_meant = chances[character] == DOUBT and merit == best_of[character] and PLAINLY * merit >= best
            if may_be_meant or merit >= NEARLY * best:
                found[index] = best
    return found
