"""How a user asks for a run. Everything is checked before any game is played."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path
from time import monotonic

from houserule.engine import N_, SetupError
from houserule.engine._errors import shown
from houserule.engine._match import seed_key
from houserule.lab._links import DEFAULT_VIEWER
from houserule.lab._plan import MAX_GAMES, NO_BOT, spelled
from houserule.lab._progress import Progress
from houserule.lab._report import Report, check_language
from houserule.lab._seats import entrant
from houserule.lab._study import Study

MAX_MINUTES = 60 * 24 * 30
MAX_WORKERS = 512


@dataclass(frozen=True, kw_only=True)
class Request:
    """The arguments of `run`, and when it was called."""

    bot: str | None
    second_bot: str | None
    games: int | None
    minutes: float
    seed: int | None
    workers: int | None
    cluster: str | None
    out: Path | None
    fresh: bool
    rule_files: tuple[Path, ...]
    viewer: str
    lang: str
    train: float | None
    weights: Path | None
    base_weights: Path | None
    records: Path | None
    quick: bool
    began: float

    def __post_init__(self) -> None:
        _check_count(
            self.games, 2, MAX_GAMES, N_("The pairs of games are a whole number from {low} to {high}, not {value}.")
        )
        _check_count(
            self.workers, 1, MAX_WORKERS, N_("The workers are a whole number from {low} to {high}, not {value}.")
        )
        if not (isinstance(self.minutes, Real) and 0 < self.minutes <= MAX_MINUTES):
            raise SetupError(
                "The minutes are a number above 0 and up to {most}, not {value}.",
                most=MAX_MINUTES, value=shown(self.minutes),
            )  # fmt: skip
        if self.train is not None and not (isinstance(self.train, Real) and 0 <= self.train <= MAX_MINUTES):
            raise SetupError("The training takes a number of minutes, or 0, not {value}.", value=shown(self.train))
        if self.cluster is not None and self.workers is not None:
            raise SetupError("A cluster brings its own workers, so give either the cluster or their number.")
        if self.viewer and not self.viewer.startswith(("http://", "https://", "/")):
            raise SetupError("The viewer is a server's address, such as {example}.", example=DEFAULT_VIEWER)
        check_language(self.lang)
        seed_key(self.seed)

    def check_bots(self, game: str) -> None:
        for spec in (self.bot, self.second_bot):
            if spec is not None and not (spec is self.second_bot and spelled(spec) == NO_BOT):
                entrant(spelled(spec)).check(game)


def _check_count(value: object, low: int, high: int, refusal: str) -> None:
    if value is not None and not (isinstance(value, Integral) and low <= int(value) <= high):
        raise SetupError(refusal, low=low, high=high, value=shown(value))


def run(
    study: Study,
    *,
    bot: str | None = None,
    second_bot: str | None = None,
    games: int | None = None,
    minutes: float = 1.0,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    out: os.PathLike[str] | str | None = None,
    fresh: bool = False,
    rule_files: Iterable[os.PathLike[str] | str] = (),
    viewer: str = DEFAULT_VIEWER,
    lang: str = "en",
    train: float | None = None,
    weights: os.PathLike[str] | str | None = None,
    base_weights: os.PathLike[str] | str | None = None,
    records: os.PathLike[str] | str | None = None,
    quick: bool = False,
    progress: Callable[[Progress], None] | None = None,
) -> Report:
    """Play a study's games: `games` of each rule set, or as many as fit in `minutes`.

    With `workers=1` all happens in this process. With `out`, the results are written to that
    folder, and an interrupted run goes on from there. `rule_files` are those that the study's
    house rules were loaded from, for the workers. `lang` is the language of the findings and
    the page. An exception from `progress` stops the run.

    `train` is the minutes for refitting the bots: by default a part of `minutes`, and none with `games`.
    They start from the file `weights`, or without the change from `base_weights`. `records` is a folder
    for every game. A `quick` run weighs no decision and no option.
    """
    request = Request(
        bot=bot,
        second_bot=second_bot,
        games=games,
        minutes=minutes,
        seed=seed,
        workers=workers,
        cluster=cluster,
        out=None if out is None else Path(out),
        fresh=fresh,
        rule_files=tuple(map(Path, rule_files)),
        viewer=viewer,
        lang=lang,
        train=train,
        weights=None if weights is None else Path(weights),
        base_weights=None if base_weights is None else Path(base_weights),
        records=None if records is None else Path(records),
        quick=quick,
        began=monotonic(),
    )
    request.check_bots(study.info.id)
    # NumPy and SciPy take half a second to load, which a server that only checks studies is spared.
    from houserule.lab._run import run_study

    return run_study(study, request, progress or (lambda _: None))
