"""Trades and gifts, for any game."""

from typing import Any, Final, Generic, final

from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.bits import NOBODY, bit
from houserule.engine._core.dealing import ACCEPTED, DECLINED, Dealing, dialog_of, named
from houserule.engine._core.layout import HIDDEN, Features, Field
from houserule.engine._core.moves import Moves, Verb, first
from houserule.engine._core.rng import Rng
from houserule.engine._core.rules import Rules
from houserule.engine._core.state import State
from houserule.engine._core.steps import Decision, S
from houserule.engine._core.words import NUMBER, SEAT, Line, Phrase, Words

_NONE: Final = -1
_DRAFT: Final = Phrase("", "Put together your offer to {other}, then send it.", other=SEAT)
_ANSWER: Final = Phrase("", "{other} makes you an offer. Do you accept?", other=SEAT)
_PAY: Final = Phrase("", "Choose what you hand over to {other}.", other=SEAT)
_CANNOT_PAY: Final = Phrase("", "You do not have what {other} asks for.", other=SEAT)
_TOO_MANY: Final = Phrase("", "The limit on that side of an offer is {most}.", most=NUMBER)
_DRAFTS: Final = Phrase("drafts", "{seat} prepares an offer to {other}.", seat=SEAT, other=SEAT)
_OFFERED: Final = Phrase("offered", "{seat} makes {other} an offer.", seat=SEAT, other=SEAT)


@mypyc_attr(allow_interpreted_subclasses=True)
class Market(Generic[S]):
    """What a game's seats can trade. `goods` names single items and kinds, such as "any mercenary"."""

    def __init__(self, goods: Words) -> None:
        self.goods = goods

    def givable(self, state: S, seat: i64, other: i64) -> list[int]:
        """The items that the seat could hand to the other now."""
        raise NotImplementedError

    def askable(self, state: S, seat: i64, other: i64) -> list[int]:
        """The kinds, and the other's public items, that the seat may ask for: by public facts, and never none."""
        raise NotImplementedError

    def hand(self, state: S, seat: i64, other: i64) -> list[int]:
        """Every secret item that the seat holds. Override it if some of them are not `givable`."""
        return self.givable(state, seat, other)

    def is_kind(self, good: i64) -> bool:
        return False

    def kind_of(self, state: S, item: i64) -> i64:
        """The kind that an item would pay for, or -1."""
        return _NONE

    def reveal(self, state: S, item: i64, seats: i64) -> None:
        """Show an offered item, if it is a secret, to a set of seats."""

    def conceal(self, state: S, item: i64, seats: i64) -> None:
        """Undo `reveal`, so that no trace of an offer is left for an onlooker's resample."""

    def hand_over(self, state: S, giver: i64, taker: i64, item: i64) -> None:
        """Move an item, and tell those who may know."""
        raise NotImplementedError


def _filled(state: State, field: Field) -> i64:
    return field.length - field.count(state, _NONE)


def _items(state: State, field: Field) -> list[int]:
    return [state.cells[field.start + index] for index in range(_filled(state, field))]


def _append(state: State, field: Field, item: i64) -> None:
    field.set(state, item, _filled(state, field))


@final
class Offers(Dealing):
    """Trades and gifts between two seats, whose terms only they see. The game calls `resample`."""

    def __init__(self, rules: Rules[Any], market: Market[Any], most_given: i64 = 3, most_asked: i64 = 2) -> None:
        super().__init__(rules)
        self.market = market
        self.offer = rules.verb(Verb("offer", SEAT, label="Make an offer to"))
        self.give = rules.verb(Verb("give", market.goods, label="Give"))
        self.ask = rules.verb(Verb("ask", market.goods, label="Ask for"))
        self.send = rules.verb(Verb("send", label="Send the offer"))
        self.pay = rules.verb(Verb("pay", market.goods, label="Hand over"))
        self.proposer = rules.field("offer.from", 1, NOBODY)
        self.recipient = rules.field("offer.to", 1, NOBODY)
        self.pledge = rules.field("offer.pledge", 1, _NONE)
        self.sent = rules.field("offer.sent")
        self.given = rules.field("offer.given", most_given, _NONE, HIDDEN)
        self.asked = rules.field("offer.asked", most_asked, _NONE, HIDDEN)
        self.paid = rules.field("offer.paid", most_asked, _NONE, HIDDEN)
        self.accepted = rules.field("offer.accepted", 1, 0, HIDDEN)
        self.drafting = rules.step(_Draft(self))
        self.answering = rules.step(_Answer(self))

    def open(self, state: State, seat: i64, other: i64, pledge: i64 = _NONE) -> None:
        """Let the seat draft an offer. With a public `pledge`, such as a captive's freedom, it gives just that."""
        self.proposer.set(state, seat)
        self.recipient.set(state, other)
        self.pledge.set(state, pledge)
        state.tell(_DRAFTS, seat, other)
        if pledge != _NONE:
            _append(state, self.given, pledge)
        state.then(self.drafting, seat)

    def gifts(self, state: State) -> list[int]:
        """What the open offer gives; `wishes` is what it asks for."""
        return _items(state, self.given)

    def wishes(self, state: State) -> list[int]:
        return _items(state, self.asked)

    def can_pay(self, state: State) -> bool:
        market = self.market
        if _filled(state, self.asked) == 0:
            return True
        items = market.givable(state, self.recipient.get(state), self.proposer.get(state))
        for wish in self.wishes(state):
            held = len([item for item in items if item == wish or market.kind_of(state, item) == wish])
            if held < self.asked.count(state, wish):
                return False
        return True

    def owed(self, state: State) -> i64:
        """The next kind for which the recipient must pick an item, or -1."""
        while _filled(state, self.paid) < _filled(state, self.asked):
            wish = self.asked.get(state, _filled(state, self.paid))
            if self.market.is_kind(wish):
                return wish
            _append(state, self.paid, wish)
        return _NONE

    def exchange(self, state: State) -> None:
        proposer, recipient = self.proposer.get(state), self.recipient.get(state)
        gifts, payments = self.gifts(state), _items(state, self.paid)
        self.close(state)
        state.tell(ACCEPTED, recipient, proposer)
        for item in gifts:
            self.market.hand_over(state, proposer, recipient, item)
        for item in payments:
            self.market.hand_over(state, recipient, proposer, item)

    def close(self, state: State) -> None:
        for field in (self.proposer, self.recipient, self.pledge, self.sent):
            field.clear(state)
        for field in (self.given, self.asked, self.paid, self.accepted):
            field.clear(state)

    def resample(self, state: State, seat: i64, rng: Rng) -> None:
        """Make up the terms that the seat has not seen, and an answer that is not yet complete."""
        proposer, recipient, sent = self.proposer.get(state), self.recipient.get(state), self.sent.get(state) != 0
        if proposer == NOBODY or (seat == recipient and sent):
            return
        if seat != proposer:
            self._make_up_terms(state, proposer, recipient, rng)
        self.paid.clear(state)
        wishes = self.wishes(state)
        paying = sent and len(wishes) > 0 and self.market.is_kind(wishes[0]) and self.can_pay(state)
        self.accepted.set(state, rng.below(2) if paying else i64(0))

    def _make_up_terms(self, state: State, proposer: i64, recipient: i64, rng: Rng) -> None:
        wishes = self.market.askable(state, proposer, recipient)
        self.asked.clear(state)
        _append(state, self.asked, wishes[rng.below(len(wishes))])
        if self.pledge.get(state) != _NONE:
            return
        items = self.market.givable(state, proposer, recipient)
        self.given.clear(state)
        # The resample has dealt the hand anew, so the marks of what was shown may now lie on any item in it.
        for item in self.market.hand(state, proposer, recipient):
            self.market.conceal(state, item, bit(recipient))
        if items:
            gift = items[rng.below(len(items))]
            _append(state, self.given, gift)
            if self.sent.get(state) != 0:
                self.market.reveal(state, gift, bit(recipient))

    def _is_party(self, state: State, seat: i64) -> bool:
        return seat == self.proposer.get(state) or (seat == self.recipient.get(state) and self.sent.get(state) != 0)

    def observe(self, state: State, seat: i64, out: Features) -> None:
        """The open offer as far as the seat knows it, for a game's own `observe`."""
        for field in (self.proposer, self.recipient, self.given, self.asked):
            for value in field.listed(state):
                out.add(value if self._is_party(state, seat) else _NONE)

    def view(self, state: State, seat: i64) -> dict[str, object] | None:
        if not self._is_party(state, seat):
            return None
        proposer, recipient, sent = self.proposer.get(state), self.recipient.get(state), self.sent.get(state) != 0
        paying = seat == recipient and self.accepted.get(state) != 0
        dialog = dialog_of("trade", "pay" if paying else "answer" if sent else "draft", proposer, bit(recipient))
        goods = self.market.goods
        dialog["give"] = [named(goods, item) for item in self.gifts(state)]
        dialog["ask"] = [named(goods, item) for item in self.wishes(state)]
        if paying:
            dialog["paid"] = [named(goods, item) for item in _items(state, self.paid)]
        return dialog


@final
class _Draft(Decision[State]):
    def __init__(self, offers: Offers) -> None:
        super().__init__("draft-offer", secret=True)
        self.offers = offers
        self.gives = Phrase("gives", "{seat} would give: {item}.", seat=SEAT, item=offers.market.goods)
        self.asks = Phrase("asks", "{seat} asks for: {item}.", seat=SEAT, item=offers.market.goods)

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        offers, market = self.offers, self.offers.market
        other, given, asked = offers.recipient.get(state), _filled(state, offers.given), _filled(state, offers.asked)
        if given < offers.given.length and offers.pledge.get(state) == _NONE:
            for item in market.givable(state, seat, other):
                if offers.given.count(state, item) == 0:
                    out.add(offers.give.of(item))
        if asked < offers.asked.length:
            for wish in market.askable(state, seat, other):
                if market.is_kind(wish) or offers.asked.count(state, wish) == 0:
                    out.add(offers.ask.of(wish))
        if given + asked > 0:
            out.add(offers.send.of())

    def play(self, state: State, seat: i64, move: i64) -> None:
        offers = self.offers
        if not offers.send.matches(move):
            _append(state, offers.given if offers.give.matches(move) else offers.asked, first(move))
            state.again(seat)
            return
        other = offers.recipient.get(state)
        offers.sent.set(state, 1)
        state.revealed = True  # the recipient has read the terms
        state.tell(_OFFERED, seat, other)
        for item in offers.gifts(state):
            offers.market.reveal(state, item, bit(other))
            state.whisper(bit(seat) | bit(other), self.gives, seat, item)
        for wish in offers.wishes(state):
            state.whisper(bit(seat) | bit(other), self.asks, seat, wish)
        state.then(offers.answering, other)

    def prompt(self, state: State, seat: i64) -> Line:
        return _DRAFT.of(self.offers.recipient.get(state))

    def why_not(self, state: State, seat: i64, move: i64) -> Line | None:
        offers = self.offers
        for verb, field in ((offers.give, offers.given), (offers.ask, offers.asked)):
            if verb.matches(move) and _filled(state, field) == field.length:
                return _TOO_MANY.of(field.length)
        return None


@final
class _Answer(Decision[State]):
    """Accepting and picking what to pay are one secret step, so that only the outcome shows."""

    def __init__(self, offers: Offers) -> None:
        super().__init__("answer-offer", secret=True, window="Offers")
        self.offers = offers

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        offers = self.offers
        if offers.accepted.get(state) == 0:
            if offers.can_pay(state):
                out.add(offers.accept.of())
            out.add(offers.decline.of())
            return
        kind = offers.asked.get(state, _filled(state, offers.paid))
        for item in offers.market.givable(state, seat, offers.proposer.get(state)):
            if offers.market.kind_of(state, item) == kind and offers.paid.count(state, item) == 0:
                out.add(offers.pay.of(item))

    def play(self, state: State, seat: i64, move: i64) -> None:
        offers = self.offers
        if offers.decline.matches(move):
            proposer = offers.proposer.get(state)
            for item in offers.gifts(state):
                offers.market.conceal(state, item, bit(seat))
            offers.close(state)
            state.tell(DECLINED, seat, proposer)
            return
        offers.accepted.set(state, 1)
        if offers.pay.matches(move):
            _append(state, offers.paid, first(move))
        if offers.owed(state) == _NONE:
            offers.exchange(state)
        else:
            state.again(seat)

    def prompt(self, state: State, seat: i64) -> Line:
        return (_PAY if self.offers.accepted.get(state) != 0 else _ANSWER).of(self.offers.proposer.get(state))

    def why_not(self, state: State, seat: i64, move: i64) -> Line | None:
        if self.offers.accept.matches(move) and not self.offers.can_pay(state):
            return _CANNOT_PAY.of(self.offers.proposer.get(state))
        return None
