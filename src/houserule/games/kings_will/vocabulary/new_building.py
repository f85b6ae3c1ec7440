"""A building that a house rule adds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from houserule.engine import N_, Amendment, Entry, Flag, Line, Moves, Number, Player, Setting, State, has
from houserule.games.kings_will.rules.game import KingsWillRules
from houserule.games.kings_will.rules.state import KingsWillState
from houserule.rules.components import HasMoves, Made, MoveList, Scope, Sheet

_MOST_OF_A_GOOD = 15
_COST = N_("How much of this good it costs.")


class NewBuilding(HasMoves):
    """A further building, as in `NewBuilding("Doubles your taxes.", cost={"stone": 2}, points=1)`.

    `self.name.holders` lists its owner, if it has one. The methods marked with its `move` are its ability, which the
    owner may use once in each own turn, before picking a tile. It starts `on_display`, or else in the stack.
    """

    label: ClassVar[str] = N_("building")
    fields: ClassVar[tuple[Setting, ...]] = (
        Number("wood", N_("Wood"), _COST, 0, 0, _MOST_OF_A_GOOD),
        Number("leather", N_("Leather"), _COST, 0, 0, _MOST_OF_A_GOOD),
        Number("stone", N_("Stone"), _COST, 0, 0, _MOST_OF_A_GOOD),
        Number("food", N_("Food"), _COST, 0, 0, _MOST_OF_A_GOOD),
        Number("coins", N_("Coins"), _COST, 2, 0, _MOST_OF_A_GOOD),
        Number("points", N_("Points"), N_("What it is worth at the end."), 2, 0, 20),
        Flag("on-display", N_("On display at the start"), N_("Switched off, it is shuffled into the stack."), True),
    )

    def __init__(
        self, text: str, *, cost: Mapping[str, int], points: int = 0, on_display: bool = True, title: str = ""
    ) -> None:
        super().__init__()
        self.text, self.cost, self.points, self.on_display, self.name = text, dict(cost), points, on_display, title

    @classmethod
    def from_values(cls, title: str, text: str, **values: Any) -> NewBuilding:
        """For the workshop, from its `fields`."""
        given = {field.id: field.default_value for field in cls.fields}
        given |= {name.replace("_", "-"): value for name, value in values.items()}
        chosen: dict[str, Any] = dict(given)
        points, on_display = chosen.pop("points"), chosen.pop("on-display")
        return cls(text, cost=chosen, points=points, on_display=on_display, title=title)

    def declare(self, scope: Scope) -> Made:
        rules, title = scope.rules, self.name or self.title
        assert isinstance(rules, KingsWillRules)
        word = scope.owner if self.id == "card" else self.id
        word = f"{scope.owner}-building" if word in rules.box.building_words.ids else word
        number = rules.add_building(word, title, Entry({"cost": self.cost, "vp": self.points}, word), self.text)
        if self.methods:
            rules.amend("pick", _Ability(scope, word, number, MoveList(scope, self.methods, ["player"])))
        scope.texts += [title, self.text]
        return _Standing(scope, number, self.on_display)


@dataclass(frozen=True)
class _Seen:
    """What an author gets: who owns the building."""

    holders: list[Player]


class _Standing(Made):
    def __init__(self, scope: Scope, number: int, on_display: bool) -> None:
        self.players, self.number, self.on_display = scope.players, number, on_display

    def read(self, sheet: Sheet) -> _Seen:
        state: Any = sheet._state
        return _Seen([player for seat, player in enumerate(self.players) if has(state.buildings(seat), self.number)])

    def prepare(self, state: State) -> None:
        assert isinstance(state, KingsWillState)
        if self.on_display:
            state.display_building(self.number)


class _Ability(Amendment[KingsWillState]):
    def __init__(self, scope: Scope, word: str, number: int, added: MoveList) -> None:
        self.players, self.number, self.added = scope.players, number, added
        self.used_in = scope.rules.field(f"{word}.used", 1, -1)  # the turn, counted through the whole game

    def moves(self, state: KingsWillState, seat: int, out: Moves) -> None:
        if has(state.buildings(seat), self.number) and self.used_in.get(state) != state.all_turns:
            self.added.add_to(out, state, {"player": self.players[seat]})

    def play(self, state: KingsWillState, seat: int, move: int) -> bool:
        if not self.added.owns(move):
            return False
        self.used_in.set(state, state.all_turns)
        self.added.play(state, move, {"player": self.players[seat]})
        state.again(seat)
        return True

    def hint(self, state: KingsWillState, seat: int, move: int) -> Line | None:
        return self.added.hint(state, move, {"player": self.players[seat]})

    def why_not(self, state: KingsWillState, seat: int, move: int) -> Line | None:
        return self.added.why_not(state, move, {"player": self.players[seat]})
