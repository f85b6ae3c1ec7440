"""Rounds, turns and the phases in which the acting seat chooses (K-8, K-11, K-56, K-82)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Decision, Line, Moves, Phrase, Step, first, listed, plain, second
from houserule.games.kingmaker.names import PIECES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.attacks import attackers, faces_a_target, list_attacks
from houserule.games.kingmaker.rules.deaths import execute
from houserule.games.kingmaker.rules.decks import refill_crown_deck
from houserule.games.kingmaker.rules.ending import finish_by_votes
from houserule.games.kingmaker.rules.free_actions import FINISHED, Interval
from houserule.games.kingmaker.rules.heirs import at_cathedrals, crown, has_clergy, list_coronations, pretenders
from houserule.games.kingmaker.rules.movement import (
    hasten,
    list_free_moves,
    list_marches,
    may_march,
    why_not_move,
)
from houserule.games.kingmaker.rules.numbers import HAND, LANCASTER, NO_COMBAT, NONE, PARLIAMENT, WRIT, YORK, only
from houserule.games.kingmaker.rules.parliament import could_summon, list_summonses
from houserule.games.kingmaker.rules.ships import blockade, idle_at_sea, list_blockades, list_sailings, travelling_with
from houserule.games.kingmaker.rules.state import KingmakerState
from houserule.games.kingmaker.rules.verbs import ATTACK, CROWN, DONE, FORSAKE, FREE, MOVE, ROUND_LIMIT, SAIL

_TURN: Final = Phrase("turn", "Round {round}: it is the turn of {seat}.", round=NUMBER, seat=SEAT)

_IDLE: Final = Phrase("", "{count} noble has not moved", "{count} nobles have not moved", count=NUMBER)
_FORSAKEN: Final = Phrase("", "Death for {heirs}", heirs=PIECES.several())


@final
class Round(Step[KingmakerState]):
    """Begins a round, or ends the game at the round limit."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        if state[cells.ROUND] == state.rules.max_rounds:
            finish_by_votes(state, ROUND_LIMIT)
            return
        state[cells.ROUND] += 1
        state[cells.MOVED] = 0
        state[cells.ATTACKED] = 0
        state.then(state.rules.begin_round)
        for offset in range(state.players):
            state.then(state.rules.turn, (state[cells.STARTER] + offset) % state.players)
        state.then(state.rules.round)


@final
class BeginTurn(Step[KingmakerState]):
    """The seat becomes the actor, and all that lasts for one turn is cleared."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        state[cells.TURNS] += 1
        state[cells.ACTOR] = seat
        state[cells.MOVED_EARLIER] = state[cells.MOVED]
        state[cells.OUTCOME] = NO_COMBAT
        state[cells.EVENT] = NONE
        state[cells.TRUCE + seat] = NONE
        for cell in (cells.HASTENED, cells.ASSAILED, cells.REASSIGNED):
            state[cell] = 0
        for cell in (cells.TRANSFERRED, cells.DORMANT, cells.UNREADY):
            state[cell] = 0
        for each in range(state.players):
            _let_time_pass(state, each)
        state.rules.offers.forget_refusals(state)
        state.rules.alliances.spurned.clear(state)
        state.tell(_TURN, state[cells.ROUND], seat)


def _let_time_pass(state: KingmakerState, seat: i64) -> None:
    """Traded cards become like any other (K-69), and the peace after an alliance runs out (K-70)."""
    state[cells.OFFERS_MADE + seat] = 0
    state[cells.FLOORS_TAKEN + seat] = 0
    crown_cards = state.rules.crown
    if crown_cards.count(state, state.traded_pile(seat)) > 0:
        for card in crown_cards.listed(state, state.traded_pile(seat)):
            crown_cards.move(state, card, HAND + seat)
    if state[cells.PEACE + seat] != 0:
        for other in listed(state[cells.PEACE + seat]):
            if state[cells.PEACE_ENDS + seat * state.players + other] <= state[cells.TURNS]:
                state[cells.PEACE + seat] &= ~only(other)


class Phase(Interval):
    """It lasts until the seat is done. One in which, by public facts, nothing could be done is skipped."""

    def step(self, state: KingmakerState, seat: i64, move: i64) -> None:
        """Play one of the phase's own moves."""
        raise NotImplementedError

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(DONE.of())

    def act(self, state: KingmakerState, seat: i64, move: i64) -> None:
        if DONE.matches(move):
            state.whisper(only(seat), FINISHED, seat)
            state.then(state.rules.give_floor, seat)
        else:
            self.step(state, seat, move)
            self.resume(state, seat)

    def resume(self, state: KingmakerState, seat: i64) -> None:
        state.then(state.rules.upkeep)
        state.then(state.rules.give_floor, seat)
        state.again(seat)


@final
class Movement(Phase):
    """The seat's Movement phase."""

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(DONE.of())
        list_marches(state, seat, out)
        list_sailings(state, seat, out)
        list_free_moves(state, seat, out)

    def step(self, state: KingmakerState, seat: i64, move: i64) -> None:
        piece = first(move)
        if FREE.matches(move):
            hasten(state, seat, piece)
            return
        state[cells.PARTY] = only(piece) if MOVE.matches(move) else travelling_with(state, piece)
        state.then(state.rules.march if MOVE.matches(move) else state.rules.voyage, seat)

    def _idle(self, state: KingmakerState, seat: i64) -> i64:
        return len([noble for noble in listed(state.led_by(seat)) if may_march(state, seat, noble)])

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        if self._idle(state, seat) > 0:
            return plain("Pick a noble or a ship to move. Attacks come after you are done moving.")
        return plain("None of your nobles can march any more this turn.")

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        if DONE.matches(move) and self._idle(state, seat) > 0:
            return _IDLE.of(self._idle(state, seat))
        return super().hint(state, seat, move)

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        piece = first(move)
        if MOVE.matches(move):
            return why_not_move(state, seat, piece)
        if SAIL.matches(move):
            return plain("A ship sails if it is yours, has its move and is not blockaded.")
        return super().why_not(state, seat, move)


@final
class Combats(Phase):
    """The seat's Combat phase, in which it attacks and blockades."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        due = attackers(state, seat) != 0 or idle_at_sea(state, seat) != 0
        return state.rules.ask.has_combat_phase(
            state, seat, due or (state.crown_count(seat) > 0 and faces_a_target(state, seat))
        )

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(DONE.of())
        list_attacks(state, seat, out)
        list_blockades(state, seat, out)

    def step(self, state: KingmakerState, seat: i64, move: i64) -> None:
        piece, port = first(move), second(move)
        if ATTACK.matches(move):
            state[cells.PARTY] = only(piece)
            state.then(state.rules.declare, seat)
        else:
            blockade(state, seat, piece, port)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        if attackers(state, seat) != 0:
            return plain("You may attack. Pick a noble to lead: you see the odds before you fight.")
        if idle_at_sea(state, seat) != 0:
            return plain("Your ships may blockade a port beside them, to keep rivals from using it.")
        if state.crown_count(seat) == 0 or not faces_a_target(state, seat):
            return plain("It is your time to fight.")
        return plain("You are too weak to attack anything, unless a card from your hand adds troops.")

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        if ATTACK.matches(move):
            return plain("He has already attacked, or his square holds nothing that he may attack.")
        return super().why_not(state, seat, move)


@final
class Summoning(Phase):
    """The seat's Parliament phase."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        return could_summon(state, seat)

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(DONE.of())
        list_summonses(state, seat, out)

    def step(self, state: KingmakerState, seat: i64, move: i64) -> None:
        place = first(move)
        state[cells.VENUE] = place
        state.then(state.rules.writs, seat)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        if state.held(seat, WRIT) == 0:
            return plain("You could summon Parliament here, but you hold no Writ.")
        if state.sole_king() == NONE and state.held(seat, PARLIAMENT) == 0:
            return plain("Your Chancellor could summon Parliament here, but you hold no Parliament card.")
        return plain("You may summon Parliament, and hand out the titles and offices in Chancery.")


@final
class Coronation(Phase):
    """The seat's Coronation phase."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        if pretenders(state, seat) == 0:
            return False
        hopeful = state.crown_count(seat) > 0
        return any(hopeful or has_clergy(state, seat, state.position(each)) for each in at_cathedrals(state, seat))

    def own_moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(DONE.of())
        list_coronations(state, seat, out)

    def step(self, state: KingmakerState, seat: i64, move: i64) -> None:
        pretender = first(move)
        crown(state, seat, pretender)

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        if any(has_clergy(state, seat, state.position(each)) for each in at_cathedrals(state, seat)):
            return plain("You may crown a King at this cathedral.")
        return plain("A coronation here needs an archbishop or two bishops.")

    def why_not(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        if CROWN.matches(move):
            return plain("Only a house's senior heir is crowned: at a cathedral, by an archbishop or two bishops.")
        return super().why_not(state, seat, move)


@final
class RefillCrownDeck(Step[KingmakerState]):
    """Before the Crown draw, an empty deck is made anew."""

    def run(self, state: KingmakerState, seat: i64) -> None:
        refill_crown_deck(state)


@final
class EndTurn(Phase):
    """A last chance for free actions, such as playing the card just drawn."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        plantagenet = seat in (state[cells.PLANTAGENET_HAND + LANCASTER], state[cells.PLANTAGENET_HAND + YORK])
        return plantagenet or state.crown_count(seat) > 0 or state.heirs(seat) != 0

    def prompt(self, state: KingmakerState, seat: i64) -> Line:
        if state.crown_count(seat) > 0:
            return plain("Pick a card to play it, or keep it secret for later. Then end your turn.")
        return plain("Is there anything else, before your turn ends?")

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        return plain("Ends your turn") if DONE.matches(move) else super().hint(state, seat, move)


@final
class Forsake(Decision[KingmakerState]):
    """The seat gives up one of two houses (K-56)."""

    def needed(self, state: KingmakerState, seat: i64) -> bool:
        since = state[cells.TWO_HOUSES + seat]
        return since != NONE and state[cells.TURNS] - since > state.players

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        out.add(FORSAKE.of(LANCASTER))
        out.add(FORSAKE.of(YORK))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> None:
        house = first(move)
        execute(state, seat, state.heirs(seat) & state.board.house[house])
        state.then(state.rules.upkeep)

    def hint(self, state: KingmakerState, seat: i64, move: i64) -> Line | None:
        house = first(move)
        return _FORSAKEN.of(state.heirs(seat) & state.board.house[house])
