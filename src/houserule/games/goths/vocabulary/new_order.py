"""A warchief's card that a house rule adds."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any, ClassVar

from houserule.engine import N_, Choice, Decision, Line, Moves, Number, Setting, State
from houserule.games.goths.rules.orders import Order
from houserule.games.goths.rules.state import GothsState
from houserule.games.goths.rules.words import CHARACTERS
from houserule.games.goths.vocabulary.kinds import Clan
from houserule.rules.components import HasMoves, Made, MoveList, Scope, Sheet

_HOW = N_("Choose how to carry out your order.")


class NewOrder(HasMoves):
    """A further card for every warchief. When it succeeds, he plays one of the methods marked with its `move`.

    They may ask for the `player` and his `clan`. With only one legal move, he is not asked.
    """

    label: ClassVar[str] = N_("order card")
    fields: ClassVar[tuple[Setting, ...]] = (
        Choice(
            "character", N_("Needs"), N_("The character that the king must play."), "recruiter",
            dict(zip(CHARACTERS.ids, CHARACTERS.labels, strict=True)),
        ),
        Number("rank", N_("Rank"), N_("Low ranks resolve first."), 9, 0, 99),
    )  # fmt: skip

    def __init__(self, text: str, *, character: str = "recruiter", rank: int = 9, title: str = "") -> None:
        super().__init__()
        self.text, self.character, self.rank, self.name = text, character, rank, title

    @classmethod
    def from_values(cls, title: str, text: str, **values: Any) -> NewOrder:
        """For the workshop, from its `fields`."""
        return cls(text, title=title, **values)

    def declare(self, scope: Scope) -> Made:
        if self.character not in CHARACTERS.index:
            raise ValueError(f"the character is one of {', '.join(CHARACTERS.ids)}, not {self.character!r}")
        rules: Any = scope.rules
        title = self.name or self.title
        use = rules.step(_Use(f"{scope.prefix}{self.id}", scope, MoveList(scope, self.methods, ["player", "clan"])))
        word = scope.owner if self.id == "card" else self.id
        word = f"{scope.owner}-order" if word in rules.steps else word
        order = rules.add_order(_Added(word, title, self.text, use), CHARACTERS.index[self.character], self.rank)
        scope.texts += [title, self.text]
        return _Dealt(order, scope)


class _Use(Decision[GothsState]):
    def __init__(self, name: str, scope: Scope, added: MoveList) -> None:
        super().__init__(name, _HOW, automatic=True)
        self.scope, self.added = scope, added

    def _values(self, state: GothsState, seat: int) -> dict[str, Any]:
        clan = state.arg
        return {"player": self.scope.players[seat], "clan": self.scope.codec(Clan).decode(clan)}

    def moves(self, state: GothsState, seat: int, out: Moves) -> None:
        self.added.add_to(out, state, self._values(state, seat))

    def play(self, state: GothsState, seat: int, move: int) -> None:
        self.added.play(state, move, self._values(state, seat))

    def hint(self, state: GothsState, seat: int, move: int) -> Line | None:
        return self.added.hint(state, move, self._values(state, seat))

    def why_not(self, state: GothsState, seat: int, move: int) -> Line | None:
        return self.added.why_not(state, move, self._values(state, seat))


class _Added(Order):
    def __init__(self, name: str, title: str, text: str, use: _Use) -> None:
        super().__init__(name, title, text, text)
        self.use = use

    def carry_out(self, state: GothsState, clan: int) -> None:
        state.then(self.use, state.chief(clan), clan)


class _Dealt(Made):
    def __init__(self, order: Order, scope: Scope) -> None:
        rules: Any = scope.rules
        self.order = order
        self.card = SimpleNamespace(
            holders=[scope.players[rules.seating.chief_seat(clan)] for clan in range(rules.clans)]
        )

    def read(self, sheet: Sheet) -> Any:
        return self.card

    def prepare(self, state: State) -> None:
        assert isinstance(state, GothsState)
        for clan in range(state.rules.clans):
            state.give_order(clan, self.order)
