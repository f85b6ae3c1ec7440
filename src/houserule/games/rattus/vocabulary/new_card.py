"""A class card that a rule adds."""

from __future__ import annotations

from typing import Any

from houserule.engine import N_, Choice, Entry, Line, Moves, Player, Verb
from houserule.games.rattus.components import CLASS_IDS, read_class
from houserule.games.rattus.rules.state import RattusState
from houserule.games.rattus.rules.units import LISTED, Card
from houserule.games.rattus.rules.words import SYMBOLS
from houserule.games.rattus.vocabulary.kinds import ClassCard
from houserule.rules.components import HasMoves, Made, MoveList, Scope, Sheet

_FIRST_TO_GO = ("peasant", "merchant", "monk", "witch", "king", "knight")


class NewCard(HasMoves):
    """A class card. A method marked with its `.move` is a way for its holder to use it, once a turn.

    In the default set it `replaces` a base card, or else the first that is left. Its class may stand in a `data` file
    of the game. One that `keeps_cubes` can have cubes put on it.
    """

    label = N_("class card")
    fields = (
        Choice(
            "class",
            N_("Class"),
            N_("Rats that show this symbol take a cube from the card's holder."),
            "church",
            {each: SYMBOLS.labels[SYMBOLS.index[each]] for each in CLASS_IDS},
        ),
        Choice(
            "replaces",
            N_("Takes the place of"),
            N_("A game has six cards, so one must make room."),
            "monk",
            {each: each.capitalize() for each in _FIRST_TO_GO},
        ),
    )

    def __init__(
        self,
        name: str,
        text: str,
        social_class: str = "",
        *,
        replaces: str = "",
        data: str = "",
        keeps_cubes: bool = False,
    ) -> None:
        super().__init__()
        self.name, self.text, self.social_class, self.data = name, text, social_class, data
        self.replaces, self.keeps_cubes = replaces, keeps_cubes
        self.word = "-".join(name.lower().split())

    @classmethod
    def from_values(cls, title: str, text: str, **values: Any) -> NewCard:
        """A workshop rule's card, which moves call by the rule's id."""
        card = cls(title, text, values.get("class", "church"), replaces=values.get("replaces", "monk"))
        card.word = ""
        return card

    def declare(self, scope: Scope) -> Made:
        """Add the card to a rule set."""
        rules: Any = scope.rules
        if not self.data and self.social_class not in CLASS_IDS:
            raise ValueError(f"a card's class is one of {', '.join(CLASS_IDS)}, not {self.social_class!r}")
        if self.replaces and self.replaces not in _FIRST_TO_GO:
            raise ValueError(f"a card replaces one of {', '.join(_FIRST_TO_GO)}, not {self.replaces!r}")
        card = rules.card(_WrittenCard(self, scope))
        if self.keeps_cubes:
            card.kept = rules.field(f"{self.id}.cubes", rules.players)
        scope.texts += [self.name, self.text]
        return _InPlay(card, scope)


class _WrittenCard(Card):
    def __init__(self, new: NewCard, scope: Scope) -> None:
        self.written, self.players = MoveList(scope, new.methods, ["player"]), scope.players
        social_class = (
            read_class(Entry.read(scope.rules.setup, new.data)) if new.data else SYMBOLS.index[new.social_class]
        )
        word, verbs = new.word or scope.owner, self.written.verbs
        super().__init__(word, new.name, new.text, social_class, Verb(word), LISTED, (new.replaces, *_FIRST_TO_GO))
        self.heads = list(dict.fromkeys(verb.head for verb in verbs))

    def moves(self, state: RattusState, seat: int, out: Moves) -> None:
        self.written.add_to(out, state, {"player": self.players[seat]})

    def owns(self, state: RattusState, move: int) -> bool:
        return self.written.owns(move)

    def use(self, state: RattusState, seat: int, move: int) -> None:
        self.written.play(state, move, {"player": self.players[seat]})

    def hint(self, state: RattusState, seat: int, move: int) -> Line | None:
        return self.written.hint(state, move, {"player": self.players[seat]})

    def why_not(self, state: RattusState, seat: int, move: int) -> Line | None:
        return self.written.why_not(state, move, {"player": self.players[seat]})


class _InPlay(Made):
    def __init__(self, card: Card, scope: Scope) -> None:
        self.card, self.codec, self.players = card, scope.codec(ClassCard), scope.players

    def read(self, sheet: Sheet) -> OwnCard:
        return OwnCard(self, sheet._state)


class OwnCard(ClassCard, words=ClassCard._words):
    """What a rule's own card is as `self.card`: a `ClassCard` that knows how it lies."""

    def __init__(self, made: _InPlay, state: Any) -> None:
        super().__init__(made.codec, made.card.number)  # type: ignore[arg-type]
        self._made, self._state = made, state

    @property
    def holder(self) -> Player | None:
        """Who holds it, if anyone does."""
        return next(iter(self.holders), None)

    @property
    def holders(self) -> list[Player]:
        """The holder in a list, or an empty one."""
        return [player for seat, player in enumerate(self._made.players) if self._state.holds(seat, self._number)]

    @property
    def cubes(self) -> int:
        """How many cubes lie on it."""
        return sum(self._made.card.cubes_on(self._state, seat) for seat in range(len(self._made.players)))
