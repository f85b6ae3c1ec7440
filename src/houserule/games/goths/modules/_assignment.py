"""Who gets a camp's one copy of a new card (O-2, O-3)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    SEAT,
    Chance,
    Channel,
    Line,
    Moves,
    Phrase,
    Simultaneous,
    Step,
    Talk,
    Verb,
    Words,
    bit,
    first,
    plain,
)
from houserule.games.goths import CAMPS, MAX_CLANS, NONE, GothsRules, GothsState, Order, camp_of

_COUNCIL: Final = N_("Council of the kings")
_SPLIT: Final = Phrase("split", "The kings of the {camp} disagree, so chance decides.", camp=CAMPS)


@final
class Assignment(Step[GothsState]):
    """Gives the card, after the setup, to one warchief of each camp. An `order` goes into his hand.

    The kings are asked the `question`, which says what the card does, since they have not seen it yet.
    """

    def __init__(self, rules: GothsRules, card: Words, question: str, order: Order | None = None) -> None:
        name = card.ids[0]
        super().__init__(f"assign-{name}")
        self.order = order
        self.owners = rules.field("owners", 2, NONE)
        self.votes = rules.field("votes", MAX_CLANS, NONE)
        self.given = Phrase("assigned", "{seat} gets {card}.", seat=SEAT, card=card)
        self.vote = rules.step(Vote(rules, self, name, question))
        self.tiebreak = rules.step(Tiebreak(rules, self, name))
        rules.after("setup", self)

    def owns(self, state: GothsState, clan: i64) -> bool:
        return self.owners.get(state, camp_of(clan)) == clan

    def run(self, state: GothsState, seat: i64) -> None:
        if state.rules.clans == 2:
            self.give(state, 0)
            self.give(state, 1)
        else:
            state.then(self.vote)
            state.then(self.tiebreak, 0, 0)
            state.then(self.tiebreak, 0, 1)

    def give(self, state: GothsState, clan: i64) -> None:
        self.owners.set(state, clan, camp_of(clan))
        if self.order is not None:
            state.give_order(clan, self.order)
        state.tell(self.given, state.chief(clan))

    def talk(self, state: GothsState, talk: Talk) -> Talk:
        """Two kings share one channel for all the cards, and may write while any vote is open."""
        seating = state.rules.seating
        channels = {channel.id: channel for channel in talk.channels}
        voting = state.step == self.vote.code
        for camp in range(seating.kings - 2):
            name = f"council-{CAMPS.ids[camp]}"
            kings: tuple[int, ...] = (seating.king_seat(camp), seating.king_seat(camp + 2))
            if voting or name not in channels:
                channels[name] = Channel(name, _COUNCIL, kings, kings if voting else ())
        return Talk(talk.table, talk.private, tuple(channels.values()))


@final
class Vote(Simultaneous[GothsState]):
    """Each king names a warchief of his camp."""

    def __init__(self, rules: GothsRules, assignment: Assignment, name: str, question: str) -> None:
        super().__init__(f"vote-{name}", question)
        self.assignment = assignment
        self.assign = rules.verb(Verb(f"assign {name}", rules.seating.chief_words, label="Give it to"))

    def movers(self, state: GothsState, seat: i64) -> i64:
        seats: i64 = 0
        for king in range(state.rules.seating.kings):
            seats |= bit(state.rules.seating.king_seat(king))
        return seats

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        camp = camp_of(state.rules.seating.clan_of(seat))
        out.add(self.assign.of(camp))
        out.add(self.assign.of(camp + 2))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        king, clan = state.rules.seating.clan_of(seat), first(move)
        self.assignment.votes.set(state, clan, king)
        if king + 2 >= state.rules.seating.kings:  # his camp's last vote
            if self.assignment.votes.get(state, camp_of(king)) == clan:
                self.assignment.give(state, clan)
            else:
                state.tell(_SPLIT, camp_of(king))

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return plain("Choose a warchief of your own camp.") if self.assign.matches(move) else None


@final
class Tiebreak(Chance[GothsState]):
    """For the camp `arg`, if its kings disagree."""

    def __init__(self, rules: GothsRules, assignment: Assignment, name: str) -> None:
        super().__init__(f"tiebreak-{name}", "The kings disagree. Which warchief gets the card?")
        self.assignment = assignment
        self.draw = rules.verb(Verb(f"tiebreak {name}", rules.seating.chief_words, label="Give it to"))

    def needed(self, state: GothsState, seat: i64) -> bool:
        return self.assignment.owners.get(state, state.arg) == NONE

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        out.add(self.draw.of(state.arg))
        out.add(self.draw.of(state.arg + 2))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        self.assignment.give(state, first(move))
