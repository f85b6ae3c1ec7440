"""The Carrier Pigeon, which lets a camp confer (O-11 to O-14)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    NOBODY,
    OWN,
    SEAT,
    Channel,
    Entry,
    Line,
    Moves,
    Phrase,
    Rng,
    Simultaneous,
    Talk,
    Verb,
    Words,
    bit,
    first,
    has,
    listed,
    plain,
)
from houserule.games.goths import (
    CAMPS,
    CHARACTERS,
    FINDS,
    NONE,
    OBJECTIVE_COUNT,
    OBJECTIVES,
    GothsModule,
    GothsRules,
    GothsState,
    Order,
    camp_of,
)
from houserule.games.goths.modules._assignment import Assignment

_CARD: Final = Words(["pigeon"], ["the Carrier Pigeon"])
_WHO_GETS_IT: Final = N_(
    "The Carrier Pigeon lets your camp confer. Which of your warchiefs gets it for the whole game?"
)
_CHIEFS_TALK: Final = N_("Carrier pigeon: the warchiefs")
_KINGS_TALK: Final = N_("Carrier pigeon: the kings")
_FLIES: Final = Phrase(
    "pigeon", "{seat} sends the carrier pigeon: the {camp} confer in secret.", pause=True, seat=SEAT, camp=CAMPS
)
_SILENT: Final = Phrase("silent", "{seat} shares nothing.", seat=SEAT)
_KING_PLAN: Final = Phrase("plan", "{seat} plans to play {plan}.", seat=SEAT, plan=CHARACTERS)
_REPORT: Final = Phrase("report", "{seat} reports on {objective}: {find}.", seat=SEAT, objective=OBJECTIVES, find=FINDS)


def partner_of(state: GothsState, seat: i64) -> i64:
    """The camp's other warchief or other king; NOBODY for a lone king."""
    seating = state.rules.seating
    other = seating.clan_of(seat) ^ 2
    return seating.king_seat(other) if seating.is_king(seat) else seating.chief_seat(other)


@final
class Confer(Simultaneous[GothsState]):
    """The members of each open channel make their closing moves."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__(
            "confer", "Talk to your partner in the private chat. Then share a plan, which binds nobody, or stay silent.",
            window="Carrier pigeon", seconds=60,
        )  # fmt: skip
        self.silent = rules.verb(Verb("pigeon silent", label="Stay silent", declines=True))
        self.share_order = rules.verb(Verb("pigeon share", rules.order_words, label="Share a plan"))
        self.share_face = rules.verb(Verb("pigeon share", CHARACTERS, label="Share a plan"))
        self.turns = rules.field("turns", 2, NONE)  # when each camp last sent the pigeon
        self.heard = rules.field("heard", rules.players, NONE, OWN)
        self.chief_plan = Phrase("plan", "{seat} plans to play {plan}.", seat=SEAT, plan=rules.order_words)

    def last_turn(self, state: GothsState, seat: i64) -> i64:
        return self.turns.get(state, camp_of(state.rules.seating.clan_of(seat)))

    def movers(self, state: GothsState, seat: i64) -> i64:
        seats: i64 = 0
        for member in range(state.players):
            if self.last_turn(state, member) == state.turn and partner_of(state, member) != NOBODY:
                seats |= bit(member)
        return seats

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        seating = state.rules.seating
        out.add(self.silent.of())
        if seating.is_king(seat):
            for face in range(i64(len(CHARACTERS))):
                out.add(self.share_face.of(face))
        else:
            for order in listed(state.hand(seating.clan_of(seat))):
                out.add(self.share_order.of(order))

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        partner = partner_of(state, seat)
        both = bit(seat) | bit(partner)
        if self.silent.matches(move):
            self.heard.set(state, NONE, partner)
            state.whisper(both, _SILENT, seat)
            return
        plan = first(move)
        self.heard.set(state, plan, partner)
        state.whisper(both, _KING_PLAN if self.share_face.matches(move) else self.chief_plan, seat, plan)
        for objective in range(i64(OBJECTIVE_COUNT)):
            if state.known(seat, objective) != NONE and state.known(partner, objective) == NONE:
                state.show_objective(partner, objective)
                state.whisper(both, _REPORT, seat, objective, state.find(objective))

    def why_not(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        if self.share_face.matches(move) or self.share_order.matches(move):
            return plain("A king's plan is a character, and a warchief's is an order that he holds.")
        return None

    def plan_heard(self, state: GothsState, seat: i64) -> i64:
        """What the seat's partner means to play in this turn, or NONE."""
        return self.heard.get(state, seat) if self.last_turn(state, seat) == state.turn - 1 else i64(NONE)


@final
class Pigeon(Order):
    """The camp of the clan `arg` will confer at the end of the turn."""

    def __init__(self, module: GothsModule, confer: Confer) -> None:
        super().__init__(
            "pigeon", N_("Pigeon"), N_("Talk in secret"),
            N_("Your camp's two warchiefs confer in secret, and so do its kings if it has two."),
        )  # fmt: skip
        self.module = module
        self.confer = confer

    def carry_out(self, state: GothsState, clan: i64) -> None:
        self.confer.turns.set(state, state.turn, camp_of(clan))
        self.module.count_use(state, state.chief(clan))
        state.tell(_FLIES, state.chief(clan), camp_of(clan))


class CarrierPigeon(GothsModule):
    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules)
        data = Entry.read(rules.setup, "carrier-pigeon.toml")
        self.confer = rules.after("resolve", Confer(rules))
        self.pigeon = Pigeon(self, self.confer)
        rules.add_order(self.pigeon, data["character"].word(CHARACTERS), data["rank"].number(0, 99))
        self.assignment = Assignment(rules, _CARD, _WHO_GETS_IT, self.pigeon)

    def talk(self, state: GothsState, talk: Talk) -> Talk:
        talk = self.assignment.talk(state, talk)
        seating = state.rules.seating
        writing = state.waiting if state.step == self.confer.code else 0
        channels = list(talk.channels)
        for seat in range(state.players):
            if self.confer.last_turn(state, seat) != NONE and seat < partner_of(state, seat):
                members: list[int] = [seat, partner_of(state, seat)]
                name = f"pigeon-{'kings' if seating.is_king(seat) else 'chiefs'}-{CAMPS.ids[seating.clan_of(seat)]}"
                title = _KINGS_TALK if seating.is_king(seat) else _CHIEFS_TALK
                writers = [member for member in members if has(writing, member)]
                channels.append(Channel(name, title, tuple(members), tuple(writers)))
        return Talk(talk.table, talk.private, tuple(channels))

    def resample(self, state: GothsState, seat: i64, rng: Rng) -> None:
        """The others are taken to have heard nothing."""
        for other in range(state.players):
            if other != seat:
                self.confer.heard.set(state, NONE, other)

    def view(self, state: GothsState, seat: i64) -> object:
        plan = self.confer.plan_heard(state, seat) if seat < state.players else NONE
        if plan == NONE:
            return None
        words = CHARACTERS if state.rules.seating.is_king(seat) else state.rules.order_words
        return {"partner": partner_of(state, seat), "plan": words.ids[plan]}
