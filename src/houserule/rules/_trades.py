"""Offers of counters and cards between two players, on the engine's steps for them."""

from __future__ import annotations

from houserule.engine import (
    NOBODY,
    SEAT,
    Features,
    Field,
    Market,
    Moves,
    Offers,
    Phrase,
    Player,
    Rng,
    State,
    Verb,
    Words,
    bit,
)
from houserule.rules._cards import _FACE, _SEEN, Cards, Deck, Pile
from houserule.rules._counters import Counter
from houserule.rules._places import Run
from houserule.rules._scope import Declared, Made, Scope, Site

_HANDS_CARD = Phrase("hands-card", "{seat} hands {other} a card.", seat=SEAT, other=SEAT)


class Trade(Declared):
    """Trades and gifts of `PerPlayer` counters, in amounts up to `most`, and of the cards in a `Deck`'s hands.

    `self.then(self.market, player, other=rival)` lets the player draft an offer, which the other accepts, declines or
    counters. Only the two see its cards. Refused terms cannot be sent again until another player has made an offer.
    """

    def __init__(self, *goods: Counter | Deck, most: int = 10) -> None:
        self.goods, self.most = goods, most

    def declare(self, scope: Scope) -> Made:
        numbers = [
            each for each in self.goods if isinstance(each, Counter) and each.per is Player and each.holds is int
        ]
        decks = [each for each in self.goods if isinstance(each, Deck)]
        if not self.goods or len(numbers) + len(decks) < len(self.goods):
            raise ValueError("a Trade names what can be traded: PerPlayer numbers and Decks, as in Trade(coins, deck)")
        market = _Stall(scope, numbers, decks, self.most)
        site = _Trading.packed(scope, {"player": Player, "other": Player})
        assert isinstance(site, _Trading)
        site.offers = market.offers = Offers(scope.rules, market, haggling=True)
        market.last = scope.rules.field(f"{self.id}.last", 1, NOBODY)
        site.task = scope.rules.step(Run(scope.prefix + self.id, site.open))
        return scope.offer(site.task.name, f"“{self.title}”", site)


class _Trading(Site):
    secret = True
    offers: Offers

    def open(self, state: State, seat: int) -> None:
        other = self.values(state, seat)["other"]
        if other is None or other._number == seat:
            raise ValueError("an offer goes to another player")
        self.offers.open(state, seat, other._number)

    def resample(self, state: State, seat: int, rng: Rng) -> None:
        self.offers.resample(state, seat, rng)

    def observe(self, state: State, seat: int, out: Features) -> None:
        self.offers.observe(state, seat, out)


class _Stall(Market[State]):
    """A good is an amount of a counter, or a face of a deck."""

    offers: Offers
    last: Field

    def __init__(self, scope: Scope, counters: list[Counter], decks: list[Deck], most: int) -> None:
        self.scope = scope
        self.amounts = [(scope.make(counter), amount) for counter in counters for amount in range(1, most + 1)]
        cards: list[Cards] = [scope.make(deck) for deck in decks]
        self.faces = dict(enumerate([(deck, face) for deck in cards for face in deck.codec.members], len(self.amounts)))
        ids = [f"{amount}-{count.counter.id}" for count, amount in self.amounts]
        labels = [f"{count.label} ×{amount}" for count, amount in self.amounts]
        faces = [face for _, face in self.faces.values()]
        super().__init__(Words(ids + [face.id for face in faces], labels + [face.name for face in faces]))
        self.handed = Phrase("hands-over", "{seat} hands {other}: {item}.", seat=SEAT, other=SEAT, item=self.goods)

    def _hand(self, state: State, deck: Cards, seat: int) -> Pile:
        return Pile(deck, self.scope.window(state, True), "hand", seat)

    def _affordable(self, state: State, seat: int) -> list[int]:
        return [good for good, (count, amount) in enumerate(self.amounts) if amount <= count.field.get(state, seat)]

    def hand(self, state: State, seat: int, other: int) -> list[int]:
        return [good for good, (deck, face) in self.faces.items() if face in self._hand(state, deck, seat)]

    def givable(self, state: State, seat: int, other: int) -> list[int]:
        return self._affordable(state, seat) + self.hand(state, seat, other)

    def askable(self, state: State, seat: int, other: int) -> list[int]:
        return [*range(len(self.amounts)), *self.faces]

    def list_givable(self, state: State, seat: int, other: int, verb: Verb, out: Moves) -> None:
        self._list(self.givable(state, seat, other), self.offers.gifts(state), verb, out)

    def list_askable(self, state: State, seat: int, other: int, verb: Verb, out: Moves) -> None:
        self._list(self.askable(state, seat, other), self.offers.wishes(state), verb, out)

    def _list(self, goods: list[int], chosen: list[int], verb: Verb, out: Moves) -> None:
        """Each side of an offer names a counter once."""
        named = [self.amounts[good][0] for good in chosen if good not in self.faces]
        for good in goods:
            if good in self.faces or self.amounts[good][0] not in named:
                out.add(verb.of(good))

    def reveal(self, state: State, item: int, seats: int) -> None:
        if item in self.faces:
            deck, place, cells, copies = self._offered(state, item)
            cells[copies[0]] |= seats << _SEEN
            deck.put(state, place, cells)

    def conceal(self, state: State, item: int, seats: int) -> None:
        if item in self.faces:
            deck, place, cells, copies = self._offered(state, item)
            deck.put(
                state, place, [cell & ~(seats << _SEEN) if at in copies else cell for at, cell in enumerate(cells)]
            )

    def _offered(self, state: State, item: int) -> tuple[Cards, int, list[int], list[int]]:
        """The proposer's hand of that deck: its place, its cells, and which of them are copies of the item."""
        deck, face = self.faces[item]
        place = deck.places.index(("hand", self.offers.proposer.get(state)))
        cells = deck.at(state, place)
        return deck, place, cells, [at for at, cell in enumerate(cells) if cell & _FACE == face._number]

    def note_sent(self, state: State, seat: int, other: int) -> None:
        if self.last.get(state) != seat and state.arg == 0:
            self.last.set(state, seat)
            self.offers.forget_refusals(state)

    def hand_over(self, state: State, giver: int, taker: int, item: int) -> None:
        if item in self.faces:
            deck, face = self.faces[item]
            self._hand(state, deck, giver).move(face, self._hand(state, deck, taker))
            state.whisper(bit(giver) | bit(taker), self.handed, giver, taker, item)
            state.whisper(~(bit(giver) | bit(taker)), _HANDS_CARD, giver, taker)
        else:
            count, amount = self.amounts[item]
            count.field.add(state, -amount, giver)
            count.field.add(state, amount, taker)
            state.tell(self.handed, giver, taker, item)
