"""Trades and gifts, for any game."""

from typing import Any, Final, final

from mypy_extensions import i64

from houserule.engine._core.bits import NOBODY, bit
from houserule.engine._core.dealing import ACCEPTED, DECLINED, MOST_COUNTERS, Dealing, dialog_of, named
from houserule.engine._core.drafts import Draft, TakeBack
from houserule.engine._core.layout import HIDDEN, Features, Field
from houserule.engine._core.market import Market as Market
from houserule.engine._core.moves import Moves, Verb, first
from houserule.engine._core.rng import Rng
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import State, take_up
from houserule.engine._core.steps import IN_TURN, Decision
from houserule.engine._core.terms import NO_GOOD, append, filled, goods_in, is_between, rewrite, signature, take_out
from houserule.engine._core.words import N_, NUMBER, SEAT, Line, Phrase, plain

_REMEMBERED: Final = 16
_DRAFT: Final = Phrase("", "Put together your offer to {other}. Nobody sees it until you send it.", other=SEAT)
_ANSWER: Final = Phrase("", "{other} makes you an offer. Do you accept?", other=SEAT)
_PAY: Final = Phrase("", "Choose what you hand over to {other}.", other=SEAT)
_CANNOT_PAY: Final = Phrase("", "You do not have what {other} asks for.", other=SEAT)
_TOO_MANY: Final = Phrase("", "The limit on that side of an offer is {most}.", most=NUMBER)
_OFFERED: Final = Phrase("offered", "{seat} makes {other} an offer.", seat=SEAT, other=SEAT)
_LACKING: Final = N_("You cannot hand this over, so you cannot accept.")
_REPEATED: Final = N_("These very terms have just been refused. Change something.")


@final
class Offers(Dealing):
    """Trades and gifts between two seats, whose terms only they see. The game calls `resample`.

    With `haggling` the seats can also `remove` a term and `counter`, `cancel` is among their listed
    moves, and refused terms cannot be sent again until the game calls `forget_refusals`.
    """

    def __init__(
        self, rules: Rules[Any], market: Market[Any], most_given: i64 = 3, most_asked: i64 = 2, haggling: bool = False
    ) -> None:
        super().__init__(rules)
        self.market = market
        self.most_given = most_given
        self.most_asked = most_asked
        self.haggling = haggling
        self.offer = rules.verb(Verb("offer", SEAT, label="Make an offer to"))
        self.give = rules.verb(Verb("give", market.goods, label="Give"))
        self.ask = rules.verb(Verb("ask", market.goods, label="Ask for"))
        self.send = rules.verb(Verb("send", label="Send the offer"))
        self.pay = rules.verb(Verb("pay", market.goods, label="Hand over"))
        self.remove = rules.verb(TakeBack("remove", market.goods, label="Take out"))
        self.counter = rules.verb(Verb("counter", label="Change the terms"))
        room = max(most_given, most_asked)  # a counter turns the sides around
        self.proposer = rules.field("offer.from", 1, NOBODY)
        self.recipient = rules.field("offer.to", 1, NOBODY)
        self.pledge = rules.field("offer.pledge", 1, NO_GOOD)
        self.sent = rules.field("offer.sent")
        self.given = rules.field("offer.given", room, NO_GOOD, HIDDEN)
        self.asked = rules.field("offer.asked", room, NO_GOOD, HIDDEN)
        self.paid = rules.field("offer.paid", room, NO_GOOD, HIDDEN)
        self.accepted = rules.field("offer.accepted", 1, 0, HIDDEN)
        self._refused = rules.field("offer.refused", _REMEMBERED, NO_GOOD, HIDDEN)
        self.drafting = rules.step(_Drafting(rules, self))
        self.answering = rules.step(_Answer(self))
        self._paying = rules.step(_Paying(rules, self))

    def open(self, state: State, seat: i64, other: i64, pledge: i64 = NO_GOOD) -> None:
        """Let the seat draft an offer. With a public `pledge`, such as a captive's freedom, it gives just that."""
        self.proposer.set(state, seat)
        self.recipient.set(state, other)
        self.pledge.set(state, pledge)
        if pledge != NO_GOOD:
            append(state, self.given, pledge)
        state.then(self.drafting, seat)

    def gifts(self, state: State) -> list[int]:
        """What the open offer gives."""
        return goods_in(state, self.given)

    def wishes(self, state: State) -> list[int]:
        """What the open offer asks for."""
        return goods_in(state, self.asked)

    def can_pay(self, state: State) -> bool:
        """Whether the recipient has all that is asked for."""
        for index in range(filled(state, self.asked)):
            if self._lacks(state, self.asked.get(state, index)):
                return False
        return True

    def _lacks(self, state: State, wish: i64) -> bool:
        """An item that is asked for by name does not also pay for its kind."""
        if wish == self.pledge.get(state):
            return False
        held: i64 = 0
        for item in self.market.givable(state, self.recipient.get(state), self.proposer.get(state)):
            if item == wish or (self.market.kind_of(state, item) == wish and self.asked.count(state, item) == 0):
                held += 1
        return held < self.asked.count(state, wish)

    def owed(self, state: State) -> i64:
        """The next kind for which the recipient must pick an item, or -1."""
        while filled(state, self.paid) < filled(state, self.asked):
            wish = self.asked.get(state, filled(state, self.paid))
            if self.market.is_kind(wish):
                return wish
            append(state, self.paid, wish)
        return NO_GOOD

    def exchange(self, state: State) -> None:
        """Hand over both sides of the open offer, which has been paid."""
        proposer, recipient = self.proposer.get(state), self.recipient.get(state)
        gifts, payments = self.gifts(state), goods_in(state, self.paid)
        self.close(state)
        state.tell(ACCEPTED, recipient, proposer)
        for item in gifts:
            self.market.hand_over(state, proposer, recipient, item)
        for item in payments:
            self.market.hand_over(state, recipient, proposer, item)

    def close(self, state: State) -> None:
        """Take the open offer off the table."""
        for field in (self.proposer, self.recipient, self.pledge, self.sent):
            field.clear(state)
        for field in (self.given, self.asked, self.paid, self.accepted):
            field.clear(state)

    def forget_refusals(self, state: State) -> None:
        """Let refused terms be sent again, as when a new turn begins."""
        self._refused.clear(state)

    def _signature(self, state: State) -> i64:
        return signature(state, self.proposer.get(state), self.recipient.get(state), self.given, self.asked)

    def _was_refused(self, state: State) -> bool:
        count = filled(state, self._refused)
        terms = self._signature(state) if count > 0 else i64(0)
        for index in range(count):
            if self._refused.get(state, index) == terms:
                return True
        return False

    def _refuse(self, state: State) -> None:
        proposer, recipient = self.proposer.get(state), self.recipient.get(state)
        if self.haggling and filled(state, self._refused) < _REMEMBERED:
            append(state, self._refused, self._signature(state))
        for index in range(filled(state, self.given)):
            self.market.conceal(state, self.given.get(state, index), bit(recipient))
        self.close(state)
        state.tell(DECLINED, recipient, proposer)

    def _turn_around(self, state: State) -> None:
        """Refuse the offer, and make its terms the recipient's draft, as far as it has what was asked for."""
        other, seat, pledge = self.proposer.get(state), self.recipient.get(state), self.pledge.get(state)
        gifts, wishes = self.gifts(state), self.wishes(state)
        items = self.market.givable(state, seat, other)
        own = [wish for wish in wishes if wish in items or wish == pledge]
        for wish in wishes:
            own += [item for item in items if self.market.kind_of(state, item) == wish and item not in own][:1]
        self._refuse(state)
        self.proposer.set(state, seat)
        self.recipient.set(state, other)
        self.pledge.set(state, pledge)
        rewrite(state, self.given, own)
        rewrite(state, self.asked, gifts)

    def _is_pledged(self, state: State, given: bool) -> bool:
        """Whether that side of the offer is the pledge, to which nothing is added."""
        pledge = self.pledge.get(state)
        return pledge != NO_GOOD and (self.given if given else self.asked).get(state) == pledge

    def resample(self, state: State, seat: i64, rng: Rng) -> None:
        """Make up the terms that the seat has not seen."""
        rewrite(state, self._refused, [each for each in goods_in(state, self._refused) if is_between(each, seat)])
        if self.sent.get(state) == 0 or self._is_party(state, seat):
            return
        proposer, recipient = self.proposer.get(state), self.recipient.get(state)
        if not self._is_pledged(state, False):
            wishes = self.market.askable(state, proposer, recipient)
            rewrite(state, self.asked, [wishes[rng.below(len(wishes))]])
        if self._is_pledged(state, True):
            return
        self.given.clear(state)
        # The resample has dealt the hand anew, so the marks of what was shown may now lie on any item in it.
        for item in self.market.hand(state, proposer, recipient):
            self.market.conceal(state, item, bit(recipient))
        items = self.market.givable(state, proposer, recipient)
        if items:
            append(state, self.given, items[rng.below(len(items))])
            self.market.reveal(state, self.given.get(state), bit(recipient))

    def _is_party(self, state: State, seat: i64) -> bool:
        return seat == self.proposer.get(state) or (seat == self.recipient.get(state) and self.sent.get(state) != 0)

    def observe(self, state: State, seat: i64, out: Features) -> None:
        """The open offer as far as the seat knows it, for a game's own `observe`."""
        for field in (self.proposer, self.recipient, self.given, self.asked):
            for value in field.listed(state):
                out.add(value if self._is_party(state, seat) else NO_GOOD)

    def _named(self, state: State, item: int, reason: str = "") -> dict[str, object]:
        return named(self.market.goods, item, self.market.worth(state, item), reason)

    def view(self, state: State, seat: i64) -> dict[str, object] | None:
        if not self._is_party(state, seat):
            return None
        proposer, recipient, sent = self.proposer.get(state), self.recipient.get(state), self.sent.get(state) != 0
        paying = seat == recipient and self.accepted.get(state) != 0
        dialog = dialog_of("trade", "pay" if paying else "answer" if sent else "draft", proposer, bit(recipient))
        lacking = [wish for wish in self.wishes(state) if seat == recipient and self._lacks(state, wish)]
        dialog["give"] = [self._named(state, item) for item in self.gifts(state)]
        dialog["ask"] = [self._named(state, wish, _LACKING if wish in lacking else "") for wish in self.wishes(state)]
        if paying:
            dialog["paid"] = [self._named(state, item) for item in goods_in(state, self.paid)]
        if not sent and self._was_refused(state):
            dialog["warning"] = _REPEATED
        if (not sent or lacking) and not self._is_pledged(state, not sent):
            withheld = self.market.withheld(state, seat, proposer if sent else recipient)
            if withheld:
                dialog["withheld"] = [self._named(state, item, reason) for item, reason in withheld]
        return dialog


@final
class _Drafting(Draft[State]):
    """`arg` counts the counters that have led to this draft."""

    def __init__(self, rules: Rules[Any], offers: Offers) -> None:
        super().__init__(rules, "draft-offer", lists_cancel=offers.haggling)
        self.rules = rules
        self.offers = offers
        self.gives = Phrase("gives", "{seat} would give: {item}.", seat=SEAT, item=offers.market.goods)
        self.asks = Phrase("asks", "{seat} asks for: {item}.", seat=SEAT, item=offers.market.goods)

    def parts(self, state: State, seat: i64, out: Moves) -> None:
        offers, market = self.offers, self.offers.market
        other, given, asked = offers.recipient.get(state), filled(state, offers.given), filled(state, offers.asked)
        if given < offers.most_given and not offers._is_pledged(state, True):
            market.list_givable(state, seat, other, offers.give, out)
            for index in range(given):
                out.remove(offers.give.of(offers.given.get(state, index)))
        if asked < offers.most_asked and not offers._is_pledged(state, False):
            market.list_askable(state, seat, other, offers.ask, out)
            for index in range(asked):
                if not market.is_kind(offers.asked.get(state, index)):
                    out.remove(offers.ask.of(offers.asked.get(state, index)))
        if given + asked > 0 and not offers._was_refused(state):
            out.add(offers.send.of())
        if offers.haggling:
            self._list_removals(state, offers.given, given, out)
            self._list_removals(state, offers.asked, asked, out)

    def _list_removals(self, state: State, side: Field, count: i64, out: Moves) -> None:
        pledge = self.offers.pledge.get(state)
        for index in range(count):
            good, earlier = side.get(state, index), i64(0)
            while side.get(state, earlier) != good:
                earlier += 1
            if earlier == index and good != pledge:
                out.add(self.offers.remove.of(good))

    def add(self, state: State, seat: i64, move: i64) -> None:
        offers = self.offers
        if offers.send.matches(move):
            self._send(state, seat)
            return
        if offers.remove.matches(move):
            if not take_out(state, offers.given, first(move)):
                take_out(state, offers.asked, first(move))
        else:
            append(state, offers.given if offers.give.matches(move) else offers.asked, first(move))
        state.again(seat, state.arg)

    def _send(self, state: State, seat: i64) -> None:
        offers = self.offers
        other = offers.recipient.get(state)
        offers.sent.set(state, 1)
        state.revealed = True  # the recipient has read the terms
        offers.market.note_sent(state, seat, other)
        state.tell(_OFFERED, seat, other)
        for index in range(filled(state, offers.given)):
            item = offers.given.get(state, index)
            offers.market.reveal(state, item, bit(other))
            state.whisper(bit(seat) | bit(other), self.gives, seat, item)
        for index in range(filled(state, offers.asked)):
            state.whisper(bit(seat) | bit(other), self.asks, seat, offers.asked.get(state, index))
        state.then(offers.answering, other, state.arg)

    def drop(self, state: State, seat: i64) -> None:
        self.offers.close(state)

    def conceal(self, state: State, seat: i64) -> None:
        """A seat that has no question of its own to go back to is seen with an empty draft."""
        if state.arg == 0 and self._leads_back_to(state, seat):
            super().conceal(state, seat)
            return
        if not self.offers._is_pledged(state, True):
            self.offers.given.clear(state)
        if not self.offers._is_pledged(state, False):
            self.offers.asked.clear(state)

    def _leads_back_to(self, state: State, seat: i64) -> bool:
        depth, found = state.depth, False
        while state.depth > 1:
            state.depth -= 1
            take_up(state)
            if state.step & 1 != 0:
                found = state.seat == seat and self.rules.questions[state.step >> 1].kind == IN_TURN
                break
        state.depth = depth
        take_up(state)
        return found

    def prompt(self, state: State, seat: i64) -> Line:
        return _DRAFT.of(self.offers.recipient.get(state))

    def hint(self, state: State, seat: i64, move: i64) -> Line | None:
        offers = self.offers
        if offers.send.matches(move) and filled(state, offers.asked) == 0:
            return plain("A gift: you ask for nothing")
        names_a_good = offers.give.matches(move) or offers.ask.matches(move)
        return offers.market.worth(state, first(move)) if names_a_good else None

    def why_not(self, state: State, seat: i64, move: i64) -> Line | None:
        offers = self.offers
        if offers.give.matches(move):
            for item, reason in offers.market.withheld(state, seat, offers.recipient.get(state)):
                if item == first(move):
                    return plain(reason)
            if filled(state, offers.given) >= offers.most_given:
                return _TOO_MANY.of(offers.most_given)
        if offers.ask.matches(move) and filled(state, offers.asked) >= offers.most_asked:
            return _TOO_MANY.of(offers.most_asked)
        return plain(_REPEATED) if offers.send.matches(move) and offers._was_refused(state) else None


@final
class _Answer(Decision[State]):
    """`arg` counts the counters that have led to this offer."""

    def __init__(self, offers: Offers) -> None:
        super().__init__("answer-offer", secret=True, window="Offers")
        self.offers = offers

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        offers = self.offers
        if offers.can_pay(state):
            out.add(offers.accept.of())
        if offers.haggling and state.arg < MOST_COUNTERS and offers.market.may_counter(state, seat):
            out.add(offers.counter.of())
        out.add(offers.decline.of())

    def play(self, state: State, seat: i64, move: i64) -> None:
        offers = self.offers
        if offers.decline.matches(move):
            offers._refuse(state)
        elif offers.counter.matches(move):
            offers._turn_around(state)
            state.then(offers.drafting, seat, state.arg + 1)
        elif offers.owed(state) == NO_GOOD:
            offers.exchange(state)
        else:
            offers.accepted.set(state, 1)
            state.then(offers._paying, seat, state.arg)

    def prompt(self, state: State, seat: i64) -> Line:
        return _ANSWER.of(self.offers.proposer.get(state))

    def hint(self, state: State, seat: i64, move: i64) -> Line | None:
        return plain("Declines, and starts your own offer") if self.offers.counter.matches(move) else None

    def why_not(self, state: State, seat: i64, move: i64) -> Line | None:
        if self.offers.accept.matches(move) and not self.offers.can_pay(state):
            return _CANNOT_PAY.of(self.offers.proposer.get(state))
        return None


@final
class _Paying(Draft[State]):
    """The recipient has accepted, and picks an item for each kind that was asked for."""

    def __init__(self, rules: Rules[Any], offers: Offers) -> None:
        super().__init__(rules, "pay-offer", lists_cancel=offers.haggling)
        self.offers = offers

    def parts(self, state: State, seat: i64, out: Moves) -> None:
        offers = self.offers
        kind = offers.asked.get(state, filled(state, offers.paid))
        for item in offers.market.givable(state, seat, offers.proposer.get(state)):
            spoken_for = offers.paid.count(state, item) + offers.asked.count(state, item) > 0
            if offers.market.kind_of(state, item) == kind and not spoken_for:
                out.add(offers.pay.of(item))

    def add(self, state: State, seat: i64, move: i64) -> None:
        append(state, self.offers.paid, first(move))
        if self.offers.owed(state) == NO_GOOD:
            self.offers.exchange(state)
        else:
            state.again(seat, state.arg)

    def drop(self, state: State, seat: i64) -> None:
        self.offers.paid.clear(state)
        self.offers.accepted.clear(state)
        state.then(self.offers.answering, seat, state.arg)

    def prompt(self, state: State, seat: i64) -> Line:
        return _PAY.of(self.offers.proposer.get(state))

    def hint(self, state: State, seat: i64, move: i64) -> Line | None:
        return self.offers.market.worth(state, first(move)) if self.offers.pay.matches(move) else None
