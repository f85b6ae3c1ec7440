"""A run's folder: its finished batches while it runs, and its results at the end."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np

from houserule.bots import Weights
from houserule.engine import N_, SetupError
from houserule.lab._batch import DUEL, MAIN, SECOND, Batch, Crash, csv_header, csv_rows
from houserule.lab._plan import Plan, Refit, Search, Tried
from houserule.lab._probes import Position
from houserule.lab._study import Study
from houserule.lab._totals import Totals

_TABLES = {"games.csv": MAIN, "second-bot.csv": SECOND, "duels.csv": DUEL}
_OUR_RECORD = re.compile(r"(crash-\w+-\d+-\d+|[a-z-]+-with(out)?)\.txt")
_WEIGHTS = ("weights", "base_weights")
_DIFFERENCES = {
    "release": N_("It was played with another release of houserule."),
    "rule sets": N_("It has other rule sets."),
    "rule files": N_("It has other rule files."),
    "bots": N_("It has other bots."),
    "number of games": N_("It has another number of games."),
    "seed": N_("It has another seed."),
}


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._unfinished = path / "unfinished"
        self._plan = self._unfinished / "plan.json"

    def plan_to_resume(self, identity: Mapping[str, Any], fresh: bool) -> Plan | None:
        """The plan of an interrupted run with this identity. Another run's games are never overwritten unasked."""
        if self.path.exists() and not self.path.is_dir():
            raise SetupError("The results need a folder, and {path} is a file.", path=self.path)
        if fresh or not self._plan.exists() or not self.saved():
            return None
        try:
            stored = json.loads(self._plan.read_bytes())
            differing = [name for name, value in identity.items() if stored["identity"][name] != value]
            plan = self._read_plan(stored["plan"])
        except (ValueError, KeyError, TypeError):
            differing = ["release"]
        if differing:
            raise SetupError(
                "{path} holds a different unfinished run. {reason} Repeat that run's command to finish it, "
                "choose another --out, or discard it with --fresh.",
                path=self.path, reason=_DIFFERENCES[differing[0]],
            )  # fmt: skip
        return plan

    def begin(self, identity: Mapping[str, Any], plan: Plan) -> None:
        self._unfinished.mkdir(parents=True, exist_ok=True)
        self._discard_batches()
        kept = [name for name in _WEIGHTS if getattr(plan, name)]
        for name in kept:
            getattr(plan, name).write(self._unfinished / f"{name}.json")
        stored = asdict(replace(plan, weights=None, base_weights=None)) | {name: name in kept for name in _WEIGHTS}
        _write(self._plan, [json.dumps({"identity": identity, "plan": stored}).encode()])

    def _read_plan(self, stored: dict[str, Any]) -> Plan:
        stored |= {name: Weights.read(self._unfinished / f"{name}.json") if stored[name] else None for name in _WEIGHTS}
        if found := stored["search"]:
            stored["search"] = Search(found["best"], found["crosses"], tuple(Tried(**each) for each in found["tried"]))
        stored["refits"] = tuple(Refit(**each) for each in stored["refits"])
        return Plan(**stored)

    def saved(self) -> dict[int, int]:
        """Where each finished batch starts and stops, in order."""
        found = (re.fullmatch(r"(\d+)-(\d+)\.zip", path.name) for path in self._unfinished.glob("*.zip"))
        return dict(sorted((int(each[1]), int(each[2])) for each in found if each))

    def drop_damaged(self) -> None:
        """Forget batches that a power cut left incomplete, so that they are played again."""
        for start, stop in self.saved().items():
            try:
                with ZipFile(self._file(start, stop)) as archive:
                    damaged = archive.testzip() is not None
            except BadZipFile:
                damaged = True
            if damaged:
                self._file(start, stop).unlink()

    def seconds_spent(self) -> float:
        return float(sum(self._notes(start, stop)["seconds"] for start, stop in self.saved().items()))

    def save(self, batch: Batch) -> None:
        notes = {
            "seconds": batch.seconds,
            "names": {panel: [list(sheet) for sheet in sheets] for panel, sheets in batch.sheets.items()},
            "crashes": [asdict(crash) for crash in batch.crashes],
            "records": batch.records,
            "mishaps": batch.mishaps,
            "positions": [asdict(position) for position in batch.positions],
        }
        partial = self._file(batch.start, batch.stop).with_suffix(".part")
        with ZipFile(partial, "w") as archive:
            archive.writestr("notes.json", json.dumps(notes))
            for panel, sheets in batch.sheets.items():
                archive.writestr(f"{panel}.csv", batch.tables[panel])
                for arm, sheet in enumerate(sheets):
                    archive.writestr(f"{panel}-{arm}", b"".join(column.tobytes() for column in sheet.values()))
        partial.replace(partial.with_suffix(".zip"))

    def load(self, start: int, stop: int, panels: Iterable[str] | None = None) -> Batch:
        notes = self._notes(start, stop)
        batch = Batch(start, stop, notes["seconds"], crashes=[Crash(**crash) for crash in notes["crashes"]])
        batch.records = {int(trial): tuple(records) for trial, records in notes["records"].items()}
        batch.mishaps = notes["mishaps"]
        batch.positions = [Position(**position) for position in notes["positions"]]
        with ZipFile(self._file(start, stop)) as archive:
            for panel in notes["names"].keys() & (notes["names"] if panels is None else panels):
                batch.sheets[panel] = [
                    dict(zip(names, np.frombuffer(archive.read(f"{panel}-{arm}")).reshape(len(names), -1), strict=True))
                    for arm, names in enumerate(notes["names"][panel])
                ]
        return batch

    def finish(self, totals: Totals, files: Mapping[str, str]) -> None:
        """Write the tables of the trials that were added up and the other files, then let the batches go."""
        batches = [(start, stop) for start, stop in self.saved().items() if stop <= totals.played]
        for path in (self.path / "records").glob("*.txt"):
            if _OUR_RECORD.fullmatch(path.name):
                path.unlink()
        for path in (self.path / "positions").glob("position-[0-9].txt"):
            path.unlink()
        for name, panel in _TABLES.items():
            if panel == MAIN or totals.plan.second_bot:
                _write(self.path / name, self._table(totals, batches, panel))
            else:
                (self.path / name).unlink(missing_ok=True)
        for name, text in files.items():
            _write(self.path / name, [text.encode()])
        self._discard_batches()
        self._plan.unlink()
        if not any(self._unfinished.iterdir()):
            self._unfinished.rmdir()

    def _table(self, totals: Totals, batches: list[tuple[int, int]], panel: str) -> Iterator[bytes]:
        """The workers wrote the rows. Only a batch in which some metric never came up is written again."""
        header = csv_header(totals.columns[panel])
        yield header
        for span in batches:
            if panel == MAIN or totals.plan.side_trials(*span):
                with ZipFile(self._file(*span)) as archive:
                    table = archive.read(f"{panel}.csv")
                if table.startswith(header):
                    yield table[len(header) :]
                else:
                    yield csv_rows(totals.study, totals.plan, self.load(*span, [panel]), panel, totals.columns[panel])

    def _notes(self, start: int, stop: int) -> Any:
        with ZipFile(self._file(start, stop)) as archive:
            return json.loads(archive.read("notes.json"))

    def _file(self, start: int, stop: int) -> Path:
        return self._unfinished / f"{start}-{stop}.zip"

    def _discard_batches(self) -> None:
        for path in self._unfinished.iterdir():
            if re.fullmatch(r"\d+-\d+\.(zip|part)|(base_)?weights\.json", path.name):
                path.unlink()


def keep_games(path: Path, study: Study, batch: Batch) -> None:
    """A file for each game, numbered as the rows of games.csv are."""
    path.mkdir(parents=True, exist_ok=True)
    for (trial, arm), record in batch.games.items():
        _write(path / f"{trial * len(study.arms) + arm + 1:06}.txt", [record.encode()])


def _write(path: Path, parts: Iterable[bytes]) -> None:
    """Replace a file whole, so that an interruption never leaves half of one."""
    path.parent.mkdir(exist_ok=True)
    partial = path.with_name(f"{path.name}.part")
    with partial.open("wb") as file:
        file.writelines(parts)
    partial.replace(path)
