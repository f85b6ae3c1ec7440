"""The card kit: a deck, and the piles and hands in which its cards lie, hidden unless a rule shows them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import and_
from os import PathLike
from pathlib import Path
from typing import Any, overload

from houserule import engine
from houserule.engine import EVERYONE, Argument, Features, Moves, Player, Rng, State, Term, Thing, Verb, bit
from houserule.engine._core.state import CODE_MASK
from houserule.engine._errors import nearest
from houserule.engine._kinds import kind_of_words
from houserule.rules._card_lists import Face, faces_of, read_csv
from houserule.rules._scope import Declared, Made, Scope
from houserule.rules._sheet import Sheet

SHARED = ("pile", "aside", "discards", "middle")
OWNED = ("hand", "front", "won")
_FACE_DOWN = ("pile", "aside", "hand")

# A deck is a cell for each card, sorted by place: its place, the seats that know it, and its face. Copies have no
# identity, so two tables that differ only in which copy lies where are the same state.
_FACE, _SEEN, _PLACE = 0x3FF, 10, 20


class Card(Thing):
    """A card's face. Each column of the deck's list is an attribute, such as `card.value`."""

    _faces: list[Face]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        values = self._faces[self._number].values
        if name not in values:
            raise AttributeError(f"the card {self.name} has no {name}; it has {', '.join(['name', *values])}")
        return values[name]


class Deck(Declared):
    """Cards, from a list or from a CSV file beside the rule. A game's deck starts as a shuffled `pile`.

    Face down are `pile`, `aside` and each `hand(player)`; face up are `discards`, `middle`, and each player's `front`
    and `won`. As a move's options, `card=deck.hand` means the mover's hand, and `card=deck` any face.
    """

    def __init__(self, cards: Iterable[Any] | Mapping[Any, int] | str | PathLike[str]) -> None:
        from_file = isinstance(cards, str | PathLike)
        self.faces = faces_of(read_csv(Path(self.where[0]).parent / cards) if from_file else cards)  # type: ignore[arg-type, operator]
        self.kind = kind_of_words("Card", [face.name for face in self.faces], base=Card)
        self.kind._faces = self.faces  # type: ignore[attr-defined]

    def __getattr__(self, place: str) -> Any:
        if place not in (*SHARED, *OWNED):
            raise AttributeError(f"a deck has no {place}; the nearest is {nearest(place, (*SHARED, *OWNED))}")
        return _Options(self, place)

    def declare(self, scope: Scope) -> Made:
        return Cards(self, scope)


class _Options:
    def __init__(self, deck: Deck, place: str) -> None:
        self.kind, self.key = deck.kind, (deck, place)

    def cards_for(self, sheet: Sheet, player: Player) -> Pile:
        deck, place = self.key
        pile = getattr(getattr(sheet, deck.attribute), place)
        return pile(player) if place in OWNED else pile  # type: ignore[no-any-return]


class _Shuffle(engine.Chance[State]):
    """Settles the card at position `arg2` of the place `arg`, and goes on to the next."""

    def __init__(self, name: str, cards: Cards, verb: Verb) -> None:
        super().__init__(name, engine.N_("Which card comes next in the shuffled pile, from the top?"), secret=True)
        self.cards, self.verb = cards, verb

    def _unsettled(self, state: State) -> list[int]:
        return [cell & _FACE for cell in self.cards.at(state, state.arg)[state.arg2 :]]

    def needed(self, state: State, seat: int) -> bool:
        return len(set(self._unsettled(state))) > 1

    def moves(self, state: State, seat: int, out: Moves) -> None:
        faces = self._unsettled(state)
        for face in sorted(set(faces)):
            out.add(self.verb.of(face), faces.count(face))

    def play(self, state: State, seat: int, move: int) -> None:
        cells, faces = self.cards.at(state, state.arg)[: state.arg2], sorted(self._unsettled(state))
        faces.remove(engine.first(move))
        self.cards.put(state, state.arg, [*cells, engine.first(move), *faces])
        state.again(seat, state.arg, state.arg2 + 1)


class Cards(Made):
    secret = True

    def __init__(self, deck: Deck, scope: Scope) -> None:
        self.deck, self.codec, self.players = deck, scope.codec(deck.kind), scope.codec(Player)
        self.box = [number for number, face in enumerate(deck.faces) for _ in range(face.copies)]
        self.places = [*((name, -1) for name in SHARED), *((n, s) for s in range(len(scope.players)) for n in OWNED)]
        self.field = scope.rules.field(deck.id, len(self.box), 0, engine.HIDDEN)
        verb = scope.rules.verb(Verb(f"shuffle {deck.id}", self.codec.words, label=engine.N_("Shuffle")))
        self.shuffling = scope.rules.step(_Shuffle(f"{scope.prefix}shuffle-{deck.id}", self, verb))
        if scope.owner:
            scope.rules.before("setup", self.shuffling)
        scope.texts += [text for face in deck.faces if isinstance(text := face.values.get("text"), str)]

    def read(self, sheet: Sheet) -> Any:
        piles = sheet.__dict__[self.deck.attribute] = Piles(self, sheet)
        return piles

    def at(self, state: State, place: int) -> list[int]:
        """The cards in a place, from the top."""
        return [cell - (place << _PLACE) for cell in self.field.listed(state) if cell >> _PLACE == place]

    def put(self, state: State, place: int, cards: list[int]) -> None:
        self.rewrite(state, {place: cards})

    def rewrite(self, state: State, changed: dict[int, list[int]]) -> None:
        old = self.field.listed(state)
        cells = [cell for cell in old if cell >> _PLACE not in changed]
        for place, cards in changed.items():
            cells += [place << _PLACE | card for card in (sorted(cards) if self.places[place][0] == "hand" else cards)]
        cells.sort(key=lambda cell: cell >> _PLACE)
        for at, cell in enumerate(cells):
            if cell != old[at]:
                self.field.set(state, cell, at)

    def prepare(self, state: State) -> None:
        for at, face in enumerate(self.box):
            self.field.set(state, face, at)

    def begin(self, state: State) -> None:
        state.then(self.shuffling)

    def _known(self, state: State, seat: int) -> list[list[int]]:
        """For each place, its cards' faces, with -1 for one that the seat does not know."""
        found: list[list[int]] = [[] for _ in self.places]
        for cell in self.field.listed(state):
            found[cell >> _PLACE].append(cell & _FACE if cell >> _SEEN + seat & 1 else -1)
        return [sorted(faces) if name == "hand" else faces for faces, (name, _) in zip(found, self.places, strict=True)]

    def view(self, state: State, seat: int) -> object:
        view: dict[str, list[Any]] = {name: [] for name in (*SHARED, *OWNED)}
        for (name, owner), faces in zip(self.places, self._known(state, seat), strict=True):
            ids = [None if face < 0 else self.codec.words.ids[face] for face in faces]
            view[name] += ids if owner < 0 else [ids]
        return view

    def resample(self, state: State, seat: int, rng: Rng) -> None:
        cells = self.field.listed(state)
        unknown = sorted(cell & _FACE for cell in cells if not cell >> _SEEN + seat & 1)
        places: dict[int, list[int]] = {}
        for cell in cells:
            card = cell & (1 << _PLACE) - 1
            if not cell >> _SEEN + seat & 1:
                card = card & ~_FACE | unknown.pop(rng.below(len(unknown)))
            places.setdefault(cell >> _PLACE, []).append(card)
        self.rewrite(state, places)

    def observe(self, state: State, seat: int, out: Features) -> None:
        for faces in self._known(state, seat):
            start = out.add_zeros(len(self.deck.faces) + 2)
            for face in faces:
                out.values[start + face + 1] += 1
            out.values[start + len(self.deck.faces) + 1] = faces[0] + 1 if faces else 0

    def audit(self, state: State) -> list[str]:
        whole = sorted(cell & _FACE for cell in self.field.listed(state)) == self.box
        return [] if whole else [f"the deck {self.deck.id} has lost or gained a card"]

    def terms(self, scope: Scope) -> list[Term]:
        """The deck's facts and actions, for the workshop and the position editor."""
        player, name = {"player": Argument(Player, Player.noun)}, self.deck.attribute
        count = {"count": Argument(int, engine.N_("the count"))}

        def piles(state: State) -> Piles:
            return Piles(self, scope.window(state, True))

        def held(state: State, seat: int) -> int:
            return len(piles(state).hand(scope.players[seat]))

        def deal(state: State, seat: int, count: int) -> None:
            piles(state).deal(scope.players[seat], max(count, 0))

        return [
            Term(f"{name}_in_hand", engine.N_("the cards in the hand of {player}"), "", player, int, function=held),
            Term(
                f"{name}_in_pile",
                engine.N_("the cards in the pile"),
                "",
                {},
                int,
                function=lambda s: len(piles(s).pile),
            ),
            Term(f"draw_from_{name}", engine.N_("{player} draws {count} card(s)"), "", player | count, function=deal),
        ]


class Pile(Sequence[Card]):
    """The cards in one place, from the top. A rule can read them all; players see only what is shown to them."""

    def __init__(self, cards: Cards, sheet: Sheet, name: str, owner: int = -1) -> None:
        self._cards, self._sheet, self._name = cards, sheet, name
        self._place = cards.places.index((name, owner))
        self._viewers = EVERYONE if name not in _FACE_DOWN else bit(owner) if owner >= 0 else 0

    def _cells(self) -> list[int]:
        return self._cards.at(self._sheet._state, self._place)

    def _faces(self, cells: list[int]) -> list[Card]:
        return [self._cards.codec.decode(cell & _FACE) for cell in cells]

    def __len__(self) -> int:
        return len(self._cells())

    def __iter__(self) -> Any:
        return iter(self._faces(self._cells()))

    @overload
    def __getitem__(self, at: int) -> Card: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Card]: ...
    def __getitem__(self, at: Any) -> Any:
        return self._faces(self._cells())[at]

    def __repr__(self) -> str:
        return repr(list(self))

    @property
    def top(self) -> Card | None:
        """The top card, or a hand's only one; None if there is none."""
        return next(iter(self), None)

    def move(self, card: Card | str, to: Pile, *, under: bool = False) -> None:
        """Move one card of this face on top of another pile, or `under` it. It is seen there as that pile's cards are."""
        cells, face = self._cells(), self._cards.codec.encode(card)
        copies = [cell for cell in cells if cell & _FACE == face]
        if not copies:
            raise ValueError(f"there is no {card} in that {self._name}")
        moved = max(copies, key=lambda cell: (cell >> _SEEN).bit_count())
        cells.remove(moved)
        kept = (self._viewers | to._viewers) << _SEEN | _FACE
        if EVERYONE not in (self._viewers, to._viewers):  # only those who saw it go, and knew all, know what stays
            kept &= reduce(and_, cells, moved) | _FACE
        self._transfer([moved & kept], [cell & kept for cell in cells], to, under)

    def move_top(self, to: Pile, count: int = 1, *, under: bool = False) -> list[Card]:
        """Move cards from the top, as many as there are, and return them."""
        if self._name == "hand":
            raise TypeError("a hand has no top; name the card with move, or let a Luck pick one")
        cells = self._cells()
        self._transfer(cells[:count], cells[count:], to, under)
        return self._faces(cells[:count])

    def move_all(self, to: Pile, *, under: bool = False) -> list[Card]:
        """Move every card, and return them."""
        cells = self._cells()
        hand_to_pile = self._name == "hand" and to._name in ("pile", "aside")
        self._transfer([cell & _FACE for cell in cells] if hand_to_pile else cells, [], to, under)
        return self._faces(cells)

    def swap(self, other: Pile) -> None:
        """Exchange all cards with another pile or hand."""
        mine, theirs = other._shown(self._cells(), other._viewers), self._shown(other._cells(), self._viewers)
        self._cards.rewrite(self._sheet._changing(), {self._place: theirs, other._place: mine})

    def show(self, to: Player | Iterable[Player] | None = None, count: int | None = None) -> list[Card]:
        """Let everyone, or some, see the cards, or the top `count`, and return those. They remember them."""
        cells = self._cells()
        shown = self._shown(cells[:count], self._sheet._seats(to))
        self._cards.put(self._sheet._changing(), self._place, shown + cells[len(shown) :])
        return self._faces(shown)

    def shuffle(self) -> None:
        """Shuffle a face-down pile. That is chance, so it happens once this method ends: draw in a later step."""
        if self._viewers:
            raise TypeError(f"only pile and aside are shuffled, not {self._name}")
        state = self._sheet._changing()
        self._cards.put(state, self._place, sorted(cell & _FACE for cell in self._cells()))
        state.then(self._cards.shuffling, 0, self._place)

    def _shown(self, cells: list[int], seats: int) -> list[int]:
        shown = [cell | seats << _SEEN for cell in cells]
        if shown != cells:
            self._sheet._changing().revealed = True
        return shown

    def _transfer(self, moved: list[int], left: list[int], to: Pile, under: bool) -> None:
        state = self._sheet._changing()
        if not isinstance(to, Pile) or to._cards is not self._cards:
            raise TypeError("cards move to a pile or a hand of their own deck, such as self.deck.hand(player)")
        if not self._viewers and self._is_being_shuffled(state):
            raise TypeError("the shuffle happens once this method ends, so draw in a step after it: self.then(…)")
        moved, there = self._shown(moved, to._viewers), left if to._place == self._place else to._cells()
        self._cards.rewrite(state, {self._place: left, to._place: there + moved if under else moved + there})

    def _is_being_shuffled(self, state: State) -> bool:
        code = self._cards.shuffling.code
        return any(entry & CODE_MASK == code for entry in state.agenda[: state.depth])


class Piles:
    """A deck in play."""

    def __init__(self, cards: Cards, sheet: Sheet) -> None:
        self._cards, self._sheet = cards, sheet
        self.pile, self.aside, self.discards, self.middle = (Pile(cards, sheet, name) for name in SHARED)

    def _own(self, name: str, player: Player) -> Pile:
        return Pile(self._cards, self._sheet, name, self._cards.players.encode(player))

    def hand(self, player: Player) -> Pile:
        """The cards that only this player sees."""
        return self._own("hand", player)

    def front(self, player: Player) -> Pile:
        """The cards that lie face up before the player."""
        return self._own("front", player)

    def won(self, player: Player) -> Pile:
        """The player's face-up stack, such as tricks."""
        return self._own("won", player)

    def deal(self, player: Player, count: int = 1) -> list[Card]:
        """Move cards from the pile to a hand, as many as there are, and return them."""
        return self.pile.move_top(self.hand(player), count)

    def play(self, player: Player, card: Card | str) -> None:
        """Lay a card from the hand face up before its player."""
        self.hand(player).move(card, self.front(player))

    def discard(self, player: Player, card: Card | str) -> None:
        """Put a card from the hand on the discards."""
        self.hand(player).move(card, self.discards)

    def reshuffle(self, *, everything: bool = False) -> None:
        """Shuffle the discards, or `everything`, into the pile. Draw from it in a later step."""
        places = self._cards.places[1:] if everything else [("discards", -1)]
        for name, owner in places:
            Pile(self._cards, self._sheet, name, owner).move_all(self.pile)
        self.pile.shuffle()
