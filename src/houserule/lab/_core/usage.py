"""How often each module comes into play."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.engine import Listener, Moves, Phrase, Rules, has, verb_code
from houserule.lab._core.course import Course

USAGE: Final = ("offered", "used", "used_by_winners", "used_by_losers")
_NO_MODULE: Final = -1


@final
class _Counts:
    def __init__(self, modules: int, players: i64) -> None:
        self.offers = vec[i64]([0] * modules)
        self.uses = vec[i64]([0] * (modules * (int(players) + 1)))  # the seats, and then nobody in particular


@final
class Usage(Listener):
    """Counts one game. A module that tells of its uses is taken at its word, and any other by its verbs.

    `tellers` are known to tell, though they may have nothing to tell of in this game.
    """

    def __init__(self, rules: Rules[Any], tellers: frozenset[str], course: Course) -> None:
        self._ids = [module.id for module in rules.modules]
        self._players = rules.players
        self._course = course
        self.tellers = set(tellers)
        self._told = _Counts(len(self._ids), rules.players)
        self._by_verbs = _Counts(len(self._ids), rules.players)
        # For each verb, the module that a move of it counts for.
        self._owners = vec[i64]()
        for verb, owner in zip(rules.verbs, rules.verb_owners, strict=True):
            self._owners = append(self._owners, self._ids.index(owner) if owner and not verb.declines else _NO_MODULE)
        self._last_offered = vec[i64]([0] * len(self._ids))
        self._last_used = vec[i64]([0] * len(self._ids))

    def wants(self, phrase: Phrase) -> bool:
        return False

    def count_offer(self, module: str, seat: i64) -> None:
        self._told.offers[self._ids.index(module)] += 1

    def count_use(self, module: str, seat: i64) -> None:
        self.tellers.add(module)
        self._use(self._told, self._ids.index(module), seat, self._course.length)

    def count_choice(self, moves: Moves, seat: i64, chosen: i64, whole: i64) -> None:
        """Verbs count once in the whole decision with this number, however many moves it is made of."""
        if len(self._ids) == 0:
            return
        for index in range(moves.count):
            module = self._owners[verb_code(moves.at(index))]
            if module != _NO_MODULE and self._last_offered[module] != whole:
                self._last_offered[module] = whole
                self._by_verbs.offers[module] += 1
        module = self._owners[verb_code(chosen)]
        if module != _NO_MODULE and self._last_used[module] != whole:
            self._last_used[module] = whole
            self._use(self._by_verbs, module, seat, self._course.length + 1)

    def _use(self, counts: _Counts, module: i64, seat: i64, entry: i64) -> None:
        counts.uses[module * (self._players + 1) + (seat if 0 <= seat < self._players else self._players)] += 1
        if counts is self._told or self._ids[module] not in self.tellers:
            self._course.first_uses.setdefault(self._ids[module], entry)

    def write(self, winners: i64, row: vec[float], at: i64) -> None:
        for module in range(len(self._ids)):
            uses = self._told.uses if self._ids[module] in self.tellers else self._by_verbs.uses
            first = i64(module) * (self._players + 1)
            by_winners: i64 = 0
            by_losers: i64 = 0
            for seat in range(self._players):
                if has(winners, seat):
                    by_winners += uses[first + seat]
                else:
                    by_losers += uses[first + seat]
            row[at] = float(self._told.offers[module] or self._by_verbs.offers[module])
            row[at + 1] = float(by_winners + by_losers + uses[first + self._players])
            row[at + 2] = float(by_winners)
            row[at + 3] = float(by_losers)
            at += 4
