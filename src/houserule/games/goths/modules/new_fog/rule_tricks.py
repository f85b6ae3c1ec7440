"""The tokens that are played before the reveal (O-26 to O-34, O-37)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import SEAT, Moves, Phrase, Words, bit, first, lowest, second, size
from houserule.games.goths.bot.convention import beliefs, likely_order
from houserule.games.goths.bot.merits import best_odds, order_merit, threat
from houserule.games.goths.modules.new_fog.rule_token import Token
from houserule.games.goths.rules.attacks import Attack
from houserule.games.goths.rules.game import GothsRules
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import (
    CHARACTERS,
    FIRST_OBJECTIVE,
    FOREST,
    NONE,
    OBJECTIVE_COUNT,
    PLACES,
    PLAINS2,
    camp_of,
    face_of,
)

ENGINE: Final = 6  # the spot after the six places
_SPOTS: Final = Words(PLACES.ids + ["engine"], PLACES.labels + ["the siege engine"])
_KEEP: Final = 0.6  # what a bot thinks an unplayed token is worth

_PEEKED: Final = Phrase("peeked", "{seat} looks at the card of {target}.", pause=True, seat=SEAT, target=SEAT)
_SAW: Final = Phrase(
    "peeked", "Only you see the card of {target}: {face}.", pause=True, seat=SEAT, target=SEAT, face=CHARACTERS
)
_AIMED: Final = Phrase("aimed", "Any attack by {target} in this turn will come back.", pause=True, target=SEAT)
_RETURNS: Final = Phrase("returns", "The Boomerang turns the attack of {seat} back.", pause=True, seat=SEAT)
_STAYS: Final = Phrase("no-lunch", "The army of {target} is in its forest, and stays there.", pause=True, target=SEAT)
_WRECKED: Final = Phrase("blast", "The siege engine of {target} is blown up for good.", pause=True, target=SEAT)
_BLASTED: Final = Phrase(
    "blast", "The TNT hits {target} on {place}. No barricade can ever stand there again.",
    pause=True, target=SEAT, place=PLACES,
)  # fmt: skip
_RESHUFFLED: Final = Phrase("reshuffled", "The objectives on which no army stands are shuffled and laid face down.")


@final
class Mastermind(Token):
    """Names the king who gets the initiative (O-33)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "mastermind", [rules.seating.king_words])

    def moves(self, state: GothsState, clan: i64, out: Moves) -> None:
        for king in range(state.rules.seating.kings):
            out.add(self.verb.of(king))

    def run(self, state: GothsState, seat: i64) -> None:
        """Phase I follows, and asks `next_initiative`."""

    def next_initiative(self, state: GothsState, king: i64) -> i64:
        return self.aim(state) if self.is_fresh(state) else king

    def merit(self, state: GothsState, clan: i64, move: i64) -> float:
        rules = state.rules
        if first(move) != rules.seating.king_of(clan) or camp_of(rules.next_initiative(state)) == camp_of(clan):
            return -1.0
        return max(threat(state, clan), order_merit(state, clan, rules.advance)) - 2.0 * _KEEP


@final
class Spyglass(Token):
    """Shows its user the face of one king's card (O-34)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "spyglass", [rules.seating.king_words])

    def moves(self, state: GothsState, clan: i64, out: Moves) -> None:
        for king in range(state.rules.seating.kings):
            if state.back(king) != 0:
                out.add(self.verb.of(king))

    def run(self, state: GothsState, seat: i64) -> None:
        king_seat = state.rules.seating.king_seat(self.aim(state))
        state.whisper(bit(seat), _SAW, seat, king_seat, face_of(state.laid(king_seat)))
        state.whisper(~bit(seat), _PEEKED, seat, king_seat)

    def shows(self, state: GothsState, seat: i64, king: i64) -> bool:
        return self.is_fresh(state) and self.aim(state) == king and state.chief(self.user(state)) == seat

    def merit(self, state: GothsState, clan: i64, move: i64) -> float:
        """A bot looks at its own king's card when that is hard to read."""
        rules, king = state.rules, first(move)
        if king != rules.seating.king_of(clan) or size(state.possible_cards(king)) == 1:
            return -1.0
        chance = beliefs(state, state.chief(clan), king)[lowest(state.back(king))]
        return min(chance, 1.0 - chance) - 0.05


class Hostile(Token):
    """A token that names an enemy army (O-24)."""

    def moves(self, state: GothsState, clan: i64, out: Moves) -> None:
        for enemy in range(state.rules.clans):
            if state.is_enemy(clan, enemy):
                self.moves_against(state, enemy, out)

    def moves_against(self, state: GothsState, enemy: i64, out: Moves) -> None:
        out.add(self.verb.of(enemy))


def _likely_order(state: GothsState, clan: i64, enemy: i64) -> Order:
    return state.rules.orders[likely_order(state, state.chief(clan), enemy)]


@final
class Boomerang(Hostile):
    """Makes an army suffer its own attack in this turn (O-26, O-27)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "boomerang", [rules.seating.armies])

    def run(self, state: GothsState, seat: i64) -> None:
        state.tell(_AIMED, state.chief(self.aim(state)))

    def turns_back(self, state: GothsState, clan: i64) -> bool:
        return self.is_fresh(state) and self.aim(state) == clan

    def victim(self, state: GothsState, clan: i64, victim: i64) -> i64:
        if not self.turns_back(state, clan):
            return victim
        state.tell(_RETURNS, state.chief(clan))
        return clan

    def merit(self, state: GothsState, clan: i64, move: i64) -> float:
        enemy = first(move)
        order = _likely_order(state, clan, enemy)
        if not isinstance(order, Attack) or not order.has_effect(state, enemy):
            return -1.0
        return 2.0 * order_merit(state, enemy, order) - _KEEP


@final
class Lunch(Hostile):
    """Sends an army back one card (O-28)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "lunch", [rules.seating.armies])

    def run(self, state: GothsState, seat: i64) -> None:
        enemy = self.aim(state)
        if state.place(enemy) == FOREST:
            state.tell(_STAYS, state.chief(enemy))
        state.fall_back(enemy, 1)

    def merit(self, state: GothsState, clan: i64, move: i64) -> float:
        """Best against an army on the second plains, which then cannot reach the queen in this turn."""
        enemy = first(move)
        if state.place(enemy) != PLAINS2:
            return -1.0
        return (2.0 if _likely_order(state, clan, enemy) is state.rules.advance else 0.5) - _KEEP


@final
class Tnt(Hostile):
    """Destroys an engine, or bars barricades from a card (O-30 to O-32)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "tnt", [rules.seating.armies, _SPOTS])

    def moves_against(self, state: GothsState, enemy: i64, out: Moves) -> None:
        if state.rules.engine(state, enemy) is not None:
            out.add(self.verb.of(enemy, ENGINE))
        for place in range(i64(FIRST_OBJECTIVE)):
            out.add(self.verb.of(enemy, place))
        if state.place(enemy) >= FIRST_OBJECTIVE and state.is_barricaded(enemy):
            out.add(self.verb.of(enemy, state.place(enemy)))

    def run(self, state: GothsState, seat: i64) -> None:
        enemy, spot = self.aim(state), self.spot(state)
        if spot == ENGINE:
            state.set_loaded(enemy, False)
            state.tell(_WRECKED, state.chief(enemy))
            return
        for clan in range(state.rules.clans):
            if self.marks(state, clan, spot):
                state.set_barricade(clan, spot, False)
        state.tell(_BLASTED, state.chief(enemy), spot)

    def has_wrecked(self, state: GothsState, clan: i64) -> bool:
        return self.spot(state) == ENGINE and self.aim(state) == clan

    def merit(self, state: GothsState, clan: i64, move: i64) -> float:
        enemy, spot = first(move), second(move)
        if spot == ENGINE:
            return (1.5 if state.is_loaded(enemy) else order_merit(state, enemy, state.rules.load)) - _KEEP
        throws_axe = state.laid(state.chief(clan)) == state.rules.axe.index
        return (1.0 if throws_axe and spot == state.place(enemy) else 0.0) - _KEEP


@final
class NewDeal(Token):
    """Shuffles the free objectives (O-37)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "newdeal", [])

    def run(self, state: GothsState, seat: i64) -> None:
        state.tell(_RESHUFFLED)
        state.then(state.rules.lay_objectives)

    def merit(self, state: GothsState, clan: i64, move: i64) -> float:
        """Worth it when the enemy has scouted, and the bot's own clan has nothing to lose."""
        for objective in range(i64(OBJECTIVE_COUNT)):
            scouted = state.has_scouted(clan ^ 1, objective) or state.has_scouted(clan ^ 3, objective)
            if scouted and state.face_up(objective) == NONE:
                return _KEEP - best_odds(state, state.chief(clan))
        return -1.0
