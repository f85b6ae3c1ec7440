"""The bots by name: ours, those of the entry point group `houserule.bots`, and those that were registered."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from inspect import signature
from typing import Any

from houserule.bots._bots import Beginner, Bot, Casual, Greedy, Random, Search
from houserule.bots._guests import declared_games, make_guest
from houserule.engine import N_, SetupError
from houserule.engine._errors import nearest, shown


@dataclass(frozen=True)
class BotInfo:
    """`title` and `summary` can be translated. The `lobby` bots are those that players are offered.

    `games` are those that it plays, or none if it plays all. `available(game)` finds them out for an installed bot.
    """

    id: str
    title: str
    summary: str
    lobby: bool = False
    games: tuple[str, ...] = ()


_NORMAL = partial(Casual, iterations=60, seconds=1.0)
_HARD = partial(Search, seconds=1.0)

_BUILT_IN: dict[BotInfo, Callable[..., Bot]] = {
    BotInfo("easy", N_("Easy"), N_("Minds only its own position, and overlooks things."), lobby=True): Beginner,
    BotInfo("normal", N_("Normal"), N_("Thinks a little way ahead."), lobby=True): _NORMAL,
    BotInfo("hard", N_("Hard"), N_("Thinks for a second, and plays as well as it can."), lobby=True): _HARD,
    BotInfo("random", N_("Random"), N_("Plays any legal move.")): Random,
    BotInfo("greedy", N_("Greedy"), N_("Plays the move that looks best right now.")): Greedy,
    BotInfo("search", N_("Search"), N_("Searches for as long as it is told to.")): Search,
}


def is_built_in(name: str) -> bool:
    return any(info.id == name for info in _BUILT_IN)


def available(game: str | None = None) -> dict[str, BotInfo]:
    """Every bot by id, ours first; or only those that play a game."""
    if game is None:
        return {name: info for name, (info, _) in _roster().items()}
    declared = ((name, info, games_of(name)) for name, (info, _) in _roster().items())
    return {n: replace(info, games=games or ()) for n, info, games in declared if games == () or game in (games or ())}


def games_of(name: str) -> tuple[str, ...] | None:
    """None for an installed bot that cannot be loaded."""
    if name not in _entry_points():
        return _roster()[name][0].games if name in _roster() else ()
    try:
        return declared_games(_entry_points()[name].load())
    except Exception:
        return None


def add(info: BotInfo, make: Callable[..., Bot]) -> None:
    if is_built_in(info.id) or info.id in (*_entry_points(), "human", "open"):
        raise SetupError(f"The name {info.id} is taken; give the bot another, as in mine=...")
    _roster()[info.id] = info, make


def bot(name: str, seed: int | None = None, **options: Any) -> Bot:
    """Make a bot. Ours take the limits `iterations` and `seconds`, a `clock` to count seconds by, and `weights`."""
    roster = _roster()
    key = name.strip().lower() if isinstance(name, str) else ""
    if key not in roster:
        raise SetupError(
            "There is no bot {name}; the nearest is {nearest}. The bots are {choices}.",
            name=shown(name), nearest=nearest(key, roster), choices=", ".join(roster),
        )  # fmt: skip
    make = roster[key][1]
    _check_options(key, make, options)
    return make(seed, **options)


def parse(spec: str) -> tuple[str, dict[str, Any]]:
    """The name and options for `bot` in a text such as `greedy`, `search:200` (iterations) or `search:20ms`."""
    name, colon, budget = spec.strip().lower().partition(":")
    if not colon:
        return name, {}
    found = re.fullmatch(r"(\d{1,12})|(\d{1,9}(?:\.\d{1,9})?)(ms|s)", budget)
    if not found:
        raise SetupError("A bot's budget is written like 200, 20ms or 1.5s, not {value}.", value=shown(budget))
    if found[1]:
        return name, {"iterations": int(found[1])}
    return name, {"seconds": float(found[2]) / (1000 if found[3] == "ms" else 1)}


def _check_options(name: str, make: Callable[..., object], options: dict[str, Any]) -> None:
    for option, value in options.items():
        try:
            signature(make).bind_partial(**{option: value})
        except TypeError:
            raise SetupError("The bot {name} has no option {option}.", name=name, option=shown(option)) from None


@cache
def _entry_points() -> dict[str, EntryPoint]:
    points = sorted(entry_points(group="houserule.bots"), key=lambda point: point.name)
    return {point.name.lower(): point for point in points if not is_built_in(point.name.lower())}


@cache
def _roster() -> dict[str, tuple[BotInfo, Callable[..., Bot]]]:
    found = {info.id: (info, make) for info, make in _BUILT_IN.items()}
    for name, point in _entry_points().items():
        summary = " ".join(point.dist.metadata.get_all("Summary", [])) if point.dist else ""
        found[name] = BotInfo(name, point.name, summary, lobby=True), partial(_guest, point)
    return found


def _guest(point: EntryPoint, seed: int | None, /, **options: Any) -> Bot:
    return make_guest(point.name, lambda **given: point.load()(**given), seed, options)
