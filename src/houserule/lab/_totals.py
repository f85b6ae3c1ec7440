"""Adds up batches into totals of a fixed size."""

from collections import Counter, defaultdict

import numpy as np

from houserule.lab._batch import EXTREMES, FIRST_TRIALS, MAIN, PANELS, Batch, Crash
from houserule.lab._plan import Plan
from houserule.lab._probes import Position
from houserule.lab._sheet import Sheet, blank_out, column_of, joined, length, measured
from houserule.lab._stats import Moments
from houserule.lab._study import Study
from houserule.lab._tuning import is_share

SPREADS = ("turns", "score", "margin")
_SHARE_LIKE = ("~worth.", "~beats_random", "~same_play")
_KEPT_POSITIONS = 12  # of each kind
_CHUNK_GAMES = 16_384
_MAX_DISTINCT = 5000  # values in a distribution


class Panel:
    """The sums of one kind of game.

    Batches vary in size with the machine, and rounding depends on the order of adding. So trials
    are added in chunks of a fixed size, and a seed gives the same figures to the last digit.
    """

    def __init__(self, study: Study) -> None:
        self.moments: dict[str, Moments] = {}
        self.trials = 0  # without a crash
        self.alike = 0  # trials that the change left with the same length, winners and scores
        self.spreads: dict[tuple[int, str], Counter[int]] = defaultdict(Counter)
        self._study = study
        self._endings = list(dict.fromkeys(each.id for arm in study.arms for each in arm.setup.rules.endings))
        self._waiting: list[list[Sheet]] = []

    def add(self, sheets: list[Sheet]) -> None:
        self._waiting.append(sheets)
        size = max(_CHUNK_GAMES // len(sheets), 1)
        waiting = sum(length(each[0]) for each in self._waiting)
        if waiting >= size:
            arms = self._take_waiting()
            for start in range(0, waiting, size):
                part = [{name: column[start : start + size] for name, column in sheet.items()} for sheet in arms]
                (self._add_chunk if start + size <= waiting else self._waiting.append)(part)

    def close(self) -> None:
        if self._waiting:
            self._add_chunk(self._take_waiting())

    def _take_waiting(self) -> list[Sheet]:
        arms = [joined(sheets) for sheets in zip(*self._waiting, strict=True)]
        self._waiting = []
        return arms

    def _add_chunk(self, sheets: list[Sheet]) -> None:
        # A crash takes its whole trial out, so that the arms stay paired.
        crashed = np.isnan([sheet["winners"] for sheet in sheets]).any(axis=0)
        for sheet in sheets:
            blank_out(sheet, np.flatnonzero(crashed).tolist())
        self.trials += int((~crashed).sum())
        before, after = sheets[0], sheets[self._study.headline.after]
        results = [name for name in before if name in ("turns", "winners") or name.startswith("score.")]
        # A game that was not watched has no turns.
        apart = [np.abs(before[name] - column_of(after, name)) > 0 for name in results]
        self.alike += int((~np.any(apart, axis=0) & ~crashed).sum())
        for arm in {0, self._study.headline.after}:
            self._add_spreads(arm, sheets[arm])
        arms = [measured(arm.setup, sheet, self._endings) for arm, sheet in zip(self._study.arms, sheets, strict=True)]
        missing = np.full(length(before), np.nan)
        for name in dict.fromkeys(name for arm in arms for name in arm):
            if name not in self.moments:
                self.moments[name] = Moments(len(arms), is_share(name) or name.startswith(_SHARE_LIKE))
            self.moments[name].add(np.stack([arm.get(name, missing) for arm in arms]))

    def _add_spreads(self, arm: int, sheet: Sheet) -> None:
        for name, column in sheet.items():
            kind = name.partition(".")[0]
            if kind in SPREADS and len(self.spreads[arm, kind]) < _MAX_DISTINCT:
                values, counts = np.unique(column[~np.isnan(column)], return_counts=True)
                self.spreads[arm, kind].update(dict(zip(map(int, values), counts.tolist(), strict=True)))


class Totals:
    """Takes the batches in the order of their trials."""

    def __init__(self, study: Study, plan: Plan) -> None:
        self.study = study
        self.plan = plan
        self.panels = {name: Panel(study) for name in PANELS}
        self.columns: dict[str, set[str]] = {name: set() for name in PANELS}
        self.played = 0  # main trials, with those that crashed
        self.crashes: list[Crash] = []
        self.positions: dict[str, list[Position]] = defaultdict(list)  # by kind, the weightiest first
        self.mishaps: Counter[str] = Counter()
        self.gave_up = False  # after too many crashes
        # Notable trials: their figures with the change, and their two records.
        self.notable: dict[int, tuple[dict[str, float], tuple[str, str]]] = {}

    def add(self, batch: Batch) -> None:
        self.played = batch.stop
        self.crashes += batch.crashes
        self.mishaps.update(batch.mishaps)
        for position in batch.positions:
            kind = [*self.positions[position.kind], position]
            self.positions[position.kind] = sorted(kind, key=lambda each: (-each.weight, each.trial))[:_KEPT_POSITIONS]
        sheet = batch.sheets[MAIN][self.study.headline.after]
        for trial, records in batch.records.items():
            self.notable[trial] = (
                {name: float(column[trial - batch.start]) for name, column in sheet.items() if "~" not in name},
                records,
            )
        kept = set(self.extremes().values())
        self.notable = {trial: each for trial, each in self.notable.items() if trial < FIRST_TRIALS or trial in kept}
        for name, sheets in batch.sheets.items():
            self.panels[name].add(sheets)
            self.columns[name] |= batch.columns(name)

    def extremes(self) -> dict[tuple[str, int], int]:
        """For each kind of extreme, the first trial that reached it."""
        found = {}
        for name, sign in EXTREMES:
            ranked = [(-sign * figures[name], trial) for trial, (figures, _) in self.notable.items() if name in figures]
            if ranked:
                found[name, sign] = min(ranked)[1]
        return found

    def close(self) -> None:
        self.crashes.sort(key=lambda crash: (PANELS.index(crash.panel), crash.trial, crash.arm))
        for panel in self.panels.values():
            panel.close()
