"""What a sheet keeps and is given: counters, secrets, settings and endings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from houserule import engine
from houserule.engine import Features, Player, Rng, State, Thing, bit, has, listed
from houserule.engine._kinds import Codec, Kind
from houserule.rules._scope import Declared, Made, Scope
from houserule.rules._sheet import Sheet

_MOST_SECRET_VALUES = 62


class Counter(Declared):
    """A number that everyone can see, or a yes or no. With `holds=Region` it is a region or None instead.

    With `per=Region` there is one for each region, as `self.name[region]`. The table shows it under its `label`,
    unless its name begins with `_`.
    """

    def __init__(self, initial: Any = 0, *, per: Kind = None, holds: Kind = None, label: str = "") -> None:
        self.initial = initial or None if holds else initial
        self.per = per
        self.holds = holds or (bool if isinstance(initial, bool) else int)
        self.label = label

    def declare(self, scope: Scope) -> Made:
        return Count(self, scope)

    if TYPE_CHECKING:  # `Sheet.__setattr__` assigns, so that a row can be kept on the window

        def __set__(self, sheet: Sheet, value: Any) -> None: ...


class PerPlayer(Counter):
    """A counter for each player, as `self.name[player]`."""

    def __init__(self, initial: Any = 0, *, holds: Kind = None, label: str = "") -> None:
        super().__init__(initial, per=Player, holds=holds, label=label)


def plain(value: Any) -> Any:
    return value.id if isinstance(value, Thing) else value


class Count(Made):
    def __init__(self, counter: Counter, scope: Scope) -> None:
        self.counter = counter
        self.label = counter.label or counter.title
        self.shown = not counter.attribute.startswith("_")
        self.codec = scope.codec(scope.kind(counter.attribute, counter.holds))
        self.keys = scope.codec(scope.kind(counter.attribute, counter.per)) if counter.per else None
        length = len(scope.players) if counter.per is Player else self.keys.high + 1 if self.keys else 1
        self.field = scope.rules.field(counter.id, length, self.codec.encode(counter.initial))
        scope.texts += [self.label] * self.shown

    def read(self, sheet: Sheet) -> Any:
        if self.keys is None:
            return self.codec.decode(self.field.get(sheet._state))
        row = sheet.__dict__[self.counter.attribute] = Row(self, self.keys, sheet)
        return row

    def assign(self, sheet: Sheet, value: Any) -> None:
        if self.keys is not None:
            name = self.counter.attribute
            raise TypeError(f"there is one {name} for each {self.keys.name}: write self.{name}[{self.keys.name}] = …")
        self.field.set(sheet._changing(), self.codec.encode(value))

    def view(self, state: State, seat: int) -> object:
        if not self.shown:
            return None
        values = [plain(self.codec.decode(cell)) for cell in self.field.listed(state)]
        if self.keys is None or self.counter.per is Player:
            return values if self.keys else values[0]
        return {str(key): values[self.keys.encode(key)] for key in self.keys.members}

    def observe(self, state: State, seat: int, out: Features) -> None:
        for cell in self.field.listed(state):
            out.add(cell)


class Row(Mapping[Any, Any]):
    """A counter's value for each player, or for each thing."""

    def __init__(self, count: Count, keys: Codec, sheet: Sheet) -> None:
        self._field, self._codec, self._keys, self._sheet = count.field, count.codec, keys, sheet
        self.by_player = count.counter.per is Player
        self._plain = self.by_player and count.counter.holds is int
        self._state = sheet._state

    def __getitem__(self, key: Any) -> Any:
        if self._plain and type(key) is Player:
            return self._field.get(self._state, key._number)
        return self._codec.decode(self._field.get(self._state, self._keys.encode(key)))

    def __setitem__(self, key: Any, value: Any) -> None:
        self._field.set(self._sheet._changing(), self._codec.encode(value), self._keys.encode(key))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._keys.members)

    def __len__(self) -> int:
        return len(self._keys.members)

    def __bool__(self) -> bool:
        raise TypeError(f"this counter has a value for each {self._keys.name}: add [{self._keys.name}]")

    def reset(self) -> None:
        """Put every value back to what it was at the start."""
        self._field.clear(self._sheet._changing())


class Secret(Declared):
    """One hidden choice for each player, among some words or the things of a kind, as `self.name[player]`."""

    def __init__(self, among: Kind | Sequence[str], *, label: str = "") -> None:
        self.among = among
        self.label = label

    def declare(self, scope: Scope) -> Made:
        return Secrets(self, scope)


class Secrets(Made):
    secret = True

    def __init__(self, secret: Secret, scope: Scope) -> None:
        rules, players = scope.rules, len(scope.players)
        self.label = secret.label or secret.title
        self.players = scope.codec(Player)
        self.codec = scope.codec(scope.kind(secret.attribute, secret.among))
        if self.codec.high >= _MOST_SECRET_VALUES:
            raise ValueError(f"a Secret is one of at most {_MOST_SECRET_VALUES} values")
        self.values = rules.field(secret.id, players, -1, engine.OWN)
        self.possible = rules.field(f"{secret.id}.possible", players)  # what onlookers cannot rule out
        self.seen_by = rules.field(f"{secret.id}.seen-by", players)
        scope.texts.append(self.label)

    def read(self, sheet: Sheet) -> Any:
        return {player: Hidden(self, sheet, player._number) for player in self.players.members}

    def known(self, state: State, owner: int, seat: int) -> bool:
        return has(self.seen_by.get(state, owner), seat) or engine.size(self.possible.get(state, owner)) < 2

    def view(self, state: State, seat: int) -> object:
        return [
            {
                "value": plain(self.codec.decode(value)) if value >= 0 and self.known(state, owner, seat) else None,
                "possible": [plain(self.codec.decode(each)) for each in listed(self.possible.get(state, owner))],
            }
            for owner, value in enumerate(self.values.listed(state))
        ]

    def resample(self, state: State, seat: int, rng: Rng) -> None:
        for owner in range(state.players):
            if not self.known(state, owner, seat):
                possible = listed(self.possible.get(state, owner))
                self.values.set(state, possible[rng.below(len(possible))], owner)

    def observe(self, state: State, seat: int, out: Features) -> None:
        for owner, value in enumerate(self.values.listed(state)):
            out.add(value if self.known(state, owner, seat) else -1)
            out.add(engine.size(self.possible.get(state, owner)))


class Hidden:
    """One player's secret. It is true while there is one, which everyone knows."""

    def __init__(self, secrets: Secrets, sheet: Sheet, owner: int) -> None:
        self._secrets, self._sheet, self._owner = secrets, sheet, owner

    def __bool__(self) -> bool:
        return self._secrets.possible.get(self._sheet._state, self._owner) != 0

    def hide(self, value: Any, among: Iterable[Any] | None = None) -> None:
        """Keep a value that only its owner knows. The others know that it is one of `among`."""
        codec = self._secrets.codec
        possible = {bit(codec.encode(each)) for each in (*(among or codec.members), value)}
        self._set(codec.encode(value), sum(possible), bit(self._owner))

    def is_(self, value: Any) -> bool:
        """Test it in the open: everyone learns whether it is this value."""
        secrets, state, owner = self._secrets, self._sheet._changing(), self._owner
        number = secrets.codec.encode(value)
        found = secrets.values.get(state, owner) == number
        secrets.possible.set(state, bit(number) if found else secrets.possible.get(state, owner) & ~bit(number), owner)
        state.revealed = True
        return found  # type: ignore[no-any-return]

    def reveal(self, to: Player | Iterable[Player] | None = None) -> Any:
        """Show it to everyone, or `to` some, and return it."""
        secrets, state, owner = self._secrets, self._sheet._changing(), self._owner
        number = secrets.values.get(state, owner)
        if number < 0:
            return None
        possible = bit(number) if to is None else secrets.possible.get(state, owner)
        self._set(number, possible, secrets.seen_by.get(state, owner) | self._sheet._seats(to))
        state.revealed = True
        return secrets.codec.decode(number)

    def clear(self) -> None:
        """Take it away unseen."""
        self._set(-1, 0, 0)

    def _set(self, number: int, possible: int, seen_by: int) -> None:
        secrets, state = self._secrets, self._sheet._changing()
        for field, value in ((secrets.values, number), (secrets.possible, possible), (secrets.seen_by, seen_by)):
            field.set(state, value, self._owner)


class _Fixed(Made):
    def __init__(self, value: Any) -> None:
        self.value = value

    def read(self, sheet: Sheet) -> Any:
        return self.value


class Setting(Declared):
    """A value that a table chooses before the game: a number, several, a yes or no, or one of some `choices`."""

    def __init__(
        self,
        default: int | bool | str | tuple[int, ...],
        help: str,
        *,
        low: int = 0,
        high: int = 999,
        choices: Sequence[str] | Mapping[str, str] = (),
        label: str = "",
    ) -> None:
        self.default, self.help, self.low, self.high, self.label = default, help, low, high, label
        self.choices = dict(choices) if isinstance(choices, Mapping) else {choice: choice for choice in choices}

    def setting(self, prefix: str) -> engine.Setting:
        """The engine's setting for it, with `prefix` before its id."""
        named = prefix + self.id, self.label or self.title, self.help
        if isinstance(self.default, bool):
            return engine.Flag(*named, self.default)
        if isinstance(self.default, str):
            return engine.Choice(*named, self.default, self.choices)
        if isinstance(self.default, tuple):
            return engine.Numbers(*named, self.default, self.low, self.high)
        return engine.Number(*named, self.default, self.low, self.high)

    def declare(self, scope: Scope) -> Made:
        return _Fixed(scope.rules.setup.settings[scope.prefix + self.id])


class Ending(Declared):
    """A way for the game to end, for `self.end`. One that is `cut_short` is a mere limit."""

    def __init__(self, text: str, *, cut_short: bool = False) -> None:
        self.text, self.cut_short = text, cut_short

    def declare(self, scope: Scope) -> Made:
        return _Fixed(scope.rules.ending(engine.Ending(scope.prefix + self.id, self.text, cut_short=self.cut_short)))
