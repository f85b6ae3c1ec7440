"""The tokens that are played before the reveal (O-26 to O-34, O-37)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import SEAT, Moves, Phrase, Step, Words, bit
from houserule.games.goths import (
    CHARACTERS,
    FIRST_OBJECTIVE,
    PLACES,
    Attack,
    GothsRules,
    GothsState,
)
from houserule.games.goths.modules.new_fog.rule_token import Token
from houserule.games.goths.vocabulary import actions, facts

ENGINE: Final = 6  # the spot after the six places
_SPOTS: Final = Words(PLACES.ids + ["engine"], PLACES.labels + ["the siege engine"])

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
        state.whisper(bit(seat), _SAW, seat, king_seat, facts.face_laid(state, self.aim(state)))
        state.whisper(~bit(seat), _PEEKED, seat, king_seat)

    def shows(self, state: GothsState, seat: i64, king: i64) -> bool:
        return self.is_fresh(state) and self.aim(state) == king and state.chief(self.user(state)) == seat


class Hostile(Token):
    """A token that names an enemy army (O-24)."""

    def moves(self, state: GothsState, clan: i64, out: Moves) -> None:
        for enemy in range(state.rules.clans):
            if state.is_enemy(clan, enemy):
                self.moves_against(state, enemy, out)

    def moves_against(self, state: GothsState, enemy: i64, out: Moves) -> None:
        out.add(self.verb.of(enemy))


@final
class Boomerang(Hostile):
    """Makes an army suffer its own attack in this turn (O-26, O-27)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "boomerang", [rules.seating.armies])
        announcement = AnnounceReturn(self)
        for order in rules.orders:
            if isinstance(order, Attack):
                rules.before(order.name, announcement)

    def run(self, state: GothsState, seat: i64) -> None:
        state.tell(_AIMED, state.chief(self.aim(state)))

    def turns_back(self, state: GothsState, clan: i64) -> bool:
        return self.is_fresh(state) and self.aim(state) == clan

    def victim(self, state: GothsState, clan: i64, victim: i64) -> i64:
        return clan if self.turns_back(state, clan) else victim


@final
class AnnounceReturn(Step[GothsState]):
    """Before a clan attacks."""

    def __init__(self, boomerang: Boomerang) -> None:
        super().__init__("announce-return")
        self.boomerang = boomerang

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        if self.boomerang.turns_back(state, clan):
            state.tell(_RETURNS, state.chief(clan))


@final
class Lunch(Hostile):
    """Sends an army back one card (O-28)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "lunch", [rules.seating.armies])

    def run(self, state: GothsState, seat: i64) -> None:
        enemy = self.aim(state)
        if facts.progress(state, enemy) == 0:
            state.tell(_STAYS, state.chief(enemy))
        actions.drive_back(state, enemy, 1)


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
            actions.unload_engine(state, enemy)
            state.tell(_WRECKED, state.chief(enemy))
            return
        for clan in range(state.rules.clans):
            if self.marks(state, clan, spot):
                state.set_barricade(clan, spot, False)
        state.tell(_BLASTED, state.chief(enemy), spot)

    def has_wrecked(self, state: GothsState, clan: i64) -> bool:
        return self.spot(state) == ENGINE and self.aim(state) == clan


@final
class NewDeal(Token):
    """Shuffles the free objectives (O-37)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules, "newdeal", [])

    def run(self, state: GothsState, seat: i64) -> None:
        state.tell(_RESHUFFLED)
        actions.shuffle_objectives(state)
