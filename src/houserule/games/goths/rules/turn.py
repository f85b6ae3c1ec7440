"""The automatic parts of a turn: the initiative, the reveal, the order of resolution and the end."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Chance, Moves, Phrase, Step, bit, first, has
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import MAX_CLANS, NONE, TURN_LIMIT, face_of

_TURN: Final = Phrase("turn", "Turn {turn} begins.", turn=NUMBER)
_HAS_INITIATIVE: Final = Phrase("initiative", "{seat} has the initiative.", seat=SEAT)
_ACTS: Final = Phrase("acts", "", seat=SEAT)
_STAYS: Final = Phrase("stays", "The card of {seat} stays on the table.", seat=SEAT)
_TAKES_BACK: Final = Phrase("takes-back", "{seat} takes all cards back.", seat=SEAT)


@final
class FirstInitiative(Chance[GothsState]):
    """Chance gives a king the initiative (G-5)."""

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        for king in range(state.rules.seating.kings):
            out.add(state.rules.initiative.of(king))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        king = first(move)
        _give_initiative(state, king)


@final
class Turn(Step[GothsState]):
    """Opens a turn, and puts its steps on the agenda."""

    def run(self, state: GothsState, seat: i64) -> None:
        rules = state.rules
        state.open_turn()
        state.tell(_TURN, state.turn)
        if rules.open_turn.amended:
            state.then(rules.open_turn)
        if state.turn > 1:
            state.then(rules.pass_initiative)
        state.then(rules.command)
        state.then(rules.give_order)
        state.then(rules.reveal)
        state.then(rules.resolve)
        state.then(rules.end_turn)


@final
class Turns(Step[GothsState]):
    """One turn follows another, until the last (G-32)."""

    def run(self, state: GothsState, seat: i64) -> None:
        rules = state.rules
        if state.turn < rules.turn_limit:
            state.then(rules.turn)
            state.again(seat)
        else:
            camp = rules.limit_winner(state)
            state.finish(TURN_LIMIT, 0 if camp == NONE else rules.seating.camp_seats(camp))


@final
class PassInitiative(Step[GothsState]):
    """Phase I (G-10, G-38)."""

    def run(self, state: GothsState, seat: i64) -> None:
        _give_initiative(state, state.rules.next_initiative(state))


def _give_initiative(state: GothsState, king: i64) -> None:
    state.give_initiative(king)
    state.tell(_HAS_INITIATIVE, state.rules.seating.crowned_seat(king))


@final
class Reveal(Step[GothsState]):
    """Turns the cards up, clan by clan, and finds which orders succeed (G-12)."""

    def run(self, state: GothsState, seat: i64) -> None:
        for clan in range(state.rules.clans):
            if state.is_face_down(clan):
                state.reveal(clan)
                if state.rules.order_succeeds(state, clan):
                    state.succeed(clan)
                state.count_order(clan)
                if state.listener is not None:
                    _announce(state, clan)
                outcome = state.rules.order_matches if state.succeeded(clan) else state.rules.order_fails
                if outcome.amended:
                    state.then(outcome, state.chief(clan), clan, state.order(clan))
        for king in range(state.rules.seating.kings):
            if state.back(king) != 0:  # a house rule has destroyed his army since he laid it
                state.withdraw_command(king)


def _announce(state: GothsState, clan: i64) -> None:
    rules = state.rules
    if rules.seating.is_solo(clan):
        state.tell(rules.ordered, state.chief(clan), state.order(clan))
    else:
        face = face_of(state.command(rules.seating.king_of(clan)))
        state.tell(
            rules.success if state.succeeded(clan) else rules.failure, state.chief(clan), state.order(clan), face
        )


@final
class Resolve(Step[GothsState]):
    """Carries out the successful orders, one at a time: by rank, then from the initiative on (G-16, G-38)."""

    def run(self, state: GothsState, seat: i64) -> None:
        if not state.any_pending:
            return
        rules = state.rules
        due: i64 = NONE
        for clan in range(rules.clans):
            if state.is_pending(clan) and (due == NONE or _precedence(state, clan) < _precedence(state, due)):
                due = clan
        state.take_pending(due)
        executor = rules.executor(state, due)
        if state.in_play(executor):
            state.tell(_ACTS, state.chief(executor))
            rules.carry_out.plan(state, executor, rules.orders[state.order(due)])
        if state.any_pending:
            state.again(seat)


@final
class CarryOut(Step[GothsState]):
    """A clan carries out an order, whichever it is."""

    def plan(self, state: GothsState, clan: i64, order: Order) -> None:
        if self.amended:
            state.then(self, state.chief(clan), clan, order.index)
        else:
            state.then(order, state.chief(clan), clan)

    def run(self, state: GothsState, seat: i64) -> None:
        clan, order = state.arg, state.arg2
        if state.in_play(clan):
            state.then(state.rules.orders[order], seat, clan)


def _precedence(state: GothsState, clan: i64) -> i64:
    rules = state.rules
    return (
        rules.orders[state.order(clan)].rank * MAX_CLANS + (rules.executor(state, clan) - state.initiative) % MAX_CLANS
    )


@final
class EndTurn(Step[GothsState]):
    """The kings take their cards back, or leave one on the table (G-13 to G-15, G-37)."""

    def run(self, state: GothsState, seat: i64) -> None:
        rules, seating = state.rules, state.rules.seating
        commanded: i64 = 0
        understood: i64 = 0
        for clan in range(rules.clans):
            if state.is_revealed(clan) and not seating.is_solo(clan):
                commanded |= bit(seating.king_of(clan))
                if state.succeeded(clan):
                    understood |= bit(seating.king_of(clan))
        for king in range(seating.kings):
            if has(commanded, king):
                _settle_hand(state, king, has(understood, king))


def _settle_hand(state: GothsState, king: i64, understood: bool) -> None:
    rules, before = state.rules, state.king_hand(king)
    rest = before & ~bit(state.command(king))
    if understood or rest == 0:
        state.set_king_hand(king, rules.king_cards)
        if before != rules.king_cards:
            state.tell(_TAKES_BACK, rules.seating.king_seat(king))
    else:
        state.set_king_hand(king, rest)
        state.tell(_STAYS, rules.seating.king_seat(king))
