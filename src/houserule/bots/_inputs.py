"""The names that weights go by, and how they are laid out for one rule set.

An input is `one`, `lead`, `lead.best`, `facts[N]`, or a cell of the observation: `pot[0]` is its number, and `pot[0]=3`
is 1 if it holds 3. `=me` looks for the observer's seat, and `=only-me` for the set of just that seat. `=mine` is the number
while the open step is the observer's. An index such as `scores[+1]`, or a prefix such as `p+1.`, counts seats on from the observer.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from houserule.bots._core.fit import AS_NUMBER, IN_MY_TURN, LEADS, Fit, Probes
from houserule.bots._core.habits import NO_WORDS, OF_A_VERB, SLOTS, Habits
from houserule.bots._core.observer import Observer
from houserule.bots._weights import Weights
from houserule.engine import PUBLIC, Heuristic, Rng, Rules, Runner, SetupError, TakeBack, Verb

PLAIN = ("one", "lead", "lead.best")
_BY_SEAT = ("scores", "waiting")
_NOT_BY_SEAT = ("seat", "step", "step-arguments", "sealed-move")
_MOST_WORDS = 24  # in a slot whose words each have a habit

_read_shipped = cache(Weights.read)


def shipped_weights(rules: Rules[Any]) -> Weights | None:
    path = rules.heuristic.weights
    return _read_shipped(rules.setup.game.folder / path) if path else None


@lru_cache(maxsize=64)
def cell_names(rules: Rules[Any], seat: int) -> dict[str, int]:
    """Each name's place in the seat's observation. A section that only may go by seats is named in both ways."""
    names: dict[str, int] = {}
    players = rules.players
    for name, section in Observer(rules).sections().items():
        cells = range(section.start, section.stop)
        if owned := re.match(r"p(\d)\.", name):
            name = f"p+{(int(owned[1]) - 1 - seat) % players}.{name[owned.end() :]}"
        elif len(cells) == players and name not in _NOT_BY_SEAT:
            names |= {f"{name}[+{offset}]": cells[(seat + offset) % players] for offset in range(players)}
        if name not in _BY_SEAT:
            names |= {f"{name}[{index}]": cell for index, cell in enumerate(cells)}
    return names


def _looked_for(test: str, seat: int) -> int:
    """The value that stands behind an input's `=`."""
    known = {"": AS_NUMBER, "mine": IN_MY_TURN, "me": seat, "only-me": 1 << seat}
    return known[test] if test in known else int(test)


def count_facts(rules: Rules[Any]) -> int:
    runner = Runner(rules)
    state = runner.start()
    runner.roll(state, Rng(0))
    return len(rules.heuristic.facts(state, 0))


@lru_cache(maxsize=64)
def habit_names(rules: Rules[Any]) -> tuple[list[str], list[int], list[int]]:
    """Such as `card: rank` and `card: 1=king`, in the order of `Habits`; and where the verbs' and the words' rows start."""
    names = [f"step {question.name}" for question in rules.questions]
    names += [f"facts[{at}]" for at in range(count_facts(rules))]
    inputs = [*OF_A_VERB, *(f"traits[{at}]" for at in range(rules.heuristic.most_traits))]
    verbs, words, namesakes = [], [], Counter[str]()
    for verb, owner in zip(rules.verbs, rules.verb_owners, strict=True):
        name = f"{owner}.{verb.head}".removeprefix(".")
        name, namesakes[name] = name + "'" * namesakes[name], namesakes[name] + 1
        verbs.append(len(names))
        names += [f"{name}: {each}" for each in inputs]
        for slot in range(SLOTS):
            ids = verb.slots[slot].ids if slot < len(verb.slots) and type(verb).words is Verb.words else []
            words.append(len(names) if 1 < len(ids) <= _MOST_WORDS else NO_WORDS)
            names += [f"{name}: {slot + 1}={word}" for word in ids] if words[-1] != NO_WORDS else []
    return names, verbs, words


@lru_cache(maxsize=32)
def fit_for(rules: Rules[Any], weights: Weights | None) -> Fit:
    """None stands for the game's shipped weights. Names that these rules do not have count as their means."""
    shipped, heuristic = shipped_weights(rules), rules.heuristic
    weights = weights or shipped
    if weights is not None and weights.game != rules.setup.game.id:
        raise SetupError(f"These weights are for {weights.game}, not for {rules.setup.game.id}.")
    fit = Fit(rules, heuristic.scale if weights is None else weights.scale)
    fit.has_advice = type(heuristic) is not Heuristic or heuristic.network is not None
    fit.has_secrets = any(each.secret for each in rules.questions) or any(f.seen != PUBLIC for f in rules.layout.fields)
    advised = {"", *(shipped.advised if shipped else ()), *(each.id for each in rules.rankers + rules.valuers)}
    fit.unadvised = _flags(not fit.has_advice or owner not in advised for owner in rules.verb_owners)
    fit.take_backs = _flags(isinstance(verb, TakeBack) for verb in rules.verbs)
    if weights is not None:
        fit.is_trained = True
        fit.heuristic = heuristic.tuned([weights.dials.get(name, 1.0) for name in heuristic.dials])
        fit.habits = _habits(rules, weights) if weights.habits else None
        _lay_out(fit, weights)
    return fit


def with_new_words(habits: Mapping[str, tuple[float, ...]], names: Iterable[str]) -> dict[str, tuple[float, ...]]:
    """A word that training never saw, such as a new card, counts as the best of its slot, so that it is tried."""
    by_liking = sorted((name for name in habits if "=" in name), key=lambda name: habits[name][0])
    best = {name.partition("=")[0]: habits[name] for name in by_liking}
    return {name: best[slot] for name in names if (slot := name.partition("=")[0]) in best} | dict(habits)


def _habits(rules: Rules[Any], weights: Weights) -> Habits:
    names, verbs, words = habit_names(rules)
    habits, blank = with_new_words(weights.habits, names), (0.0,) * len(next(iter(weights.habits.values())))
    rows = [weight for name in names for weight in habits.get(name, blank)]
    return Habits(weights.grain, len(blank), rows, verbs, words)


def _flags(flags: Iterable[bool]) -> vec[i64]:
    numbers = [int(flag) for flag in flags]
    return vec[i64](numbers if any(numbers) else [])


def _lay_out(fit: Fit, weights: Weights) -> None:
    rules, numbers = fit.rules, {name: number for number, name in enumerate(weights.inputs)}
    plain = [numbers.pop(name, -1) for name in (*PLAIN, *(f"facts[{at}]" for at in range(count_facts(rules))))]
    fit.plain = vec[i64](plain if max(plain[LEADS:], default=-1) >= 0 else plain[:LEADS])
    fit.output = vec[float](list(weights.output))
    fit.patterns = vec[float](list(weights.patterns))
    probes = [_probes(rules, seat, numbers) for seat in range(rules.players)] if numbers else []
    fit.probes = [Probes(each) for each in probes] if any(probes) else []
    rows, present = dict(weights.inputs), set(probes[0][2::3] if probes else ())
    for name in (name for name, number in numbers.items() if number not in present and "one" in rows):
        mean = weights.means.get(name, 0.0)
        rows["one"] = tuple(bias + mean * weight for bias, weight in zip(rows["one"], rows[name], strict=True))
    fit.rows = vec[float]([weight for row in rows.values() for weight in row])


def _probes(rules: Rules[Any], seat: int, numbers: dict[str, int]) -> list[int]:
    cells, found = cell_names(rules, seat), []
    for name, number in numbers.items():
        parts = re.fullmatch(r"(.*\])(?:=(mine|me|only-me|-?\d{1,9}))?", name)
        if parts and parts[1] in cells:
            found += [cells[parts[1]], _looked_for(parts[2] or "", seat), number]
    return found
