"""`houserule lab`: what does this rule do to the game?"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import typer

from houserule.cli._options import (
    GameArgument,
    Language,
    Players,
    RuleFiles,
    RuleSet,
    Seed,
    Set,
    With,
    load_rule_files,
    module_ids,
    rule_set,
    setting_values,
)
from houserule.engine import HouseruleError, SetupError, Voice
from houserule.engine._errors import shown

if TYPE_CHECKING:
    from houserule.lab import Progress, Report, Study
    from houserule.lab._wording import Wording

_QUESTION, _GAMES, _WORK = "The question", "The games", "The work"
_LOG_EVERY = 0.1  # of the run, where there is no terminal to draw a bar on
_PLAIN_MINUS = str.maketrans("−", "-")
_PLAIN_MARKS = str.maketrans("−“”„\u202f\u00a0", '-"""  ')


def _option(panel: str, metavar: str | None, help: str, *names: str) -> object:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


def lab(
    game: GameArgument = None,
    players: Players = None,
    modules: With = None,
    settings: Set = None,
    rules: RuleSet = None,
    rule_files: RuleFiles = None,
    base: Annotated[list[str] | None, _option(_QUESTION, "MODULE", "A module that both sides have.")] = None,
    base_set: Annotated[list[str] | None, _option(_QUESTION, "NAME=VALUE", "A setting that both sides have.")] = None,
    instead_of: Annotated[list[str] | None, _option(_QUESTION, "MODULE", "A module that the change removes.")] = None,
    sweep: Annotated[
        str | None, _option(_QUESTION, "NAME[=VALUES]", "Plot a setting over values: 0..20, 0..20:5 or 2,7,12.")
    ] = None,
    ablate: Annotated[
        bool, _option(_QUESTION, None, "Also try each module of --with alone, and each pair.", "--ablate")
    ] = False,
    bot: Annotated[
        str | None,
        _option(_GAMES, "BOT", "Such as random, greedy or search:200. Fitted to the time; with --games, greedy."),
    ] = None,
    second_bot: Annotated[
        str | None,
        _option(_GAMES, "BOT", "A bot of another strength, to measure skill and check the findings, or none."),
    ] = None,
    games: Annotated[
        int | None, _option(_GAMES, "N", "How many pairs of games to play, however long it takes.")
    ] = None,
    minutes: Annotated[float, _option(_GAMES, "M", "How long to take without --games; 1 by default.")] = 1.0,
    seed: Seed = None,
    lang: Language = "en",
    out: Annotated[Path | None, _option(_WORK, "DIR", "The folder for the results; named after the question.")] = None,
    workers: Annotated[
        int | None, _option(_WORK, "N", "How many processes play; one for each core by default.")
    ] = None,
    cluster: Annotated[str | None, _option(_WORK, "ADDRESS", "Play on the workers of a Dask scheduler.")] = None,
    fresh: Annotated[bool, _option(_WORK, None, "Discard an interrupted run in the folder.", "--fresh")] = False,
    viewer: Annotated[
        str | None, _option(_WORK, "URL", "The houserule server that the report's games open on.")
    ] = None,
) -> None:
    """Find out what a module or a setting does to a game: bots play it with and without."""
    from houserule import lab as playtests
    from houserule.lab._links import DEFAULT_VIEWER
    from houserule.lab._wording import Wording

    words = Wording(lang)
    with _refusing_in(lang):
        loaded = load_rule_files(rule_files)
        game = game or (loaded[0].game if loaded and not rules else None)
        change = rule_set(game, players, modules, settings, rules)
        shared: dict[str, Any] = {"base": module_ids(base), "base_settings": setting_values(base_set)}
        dropped = module_ids(instead_of)
        # A file that was given and is named nowhere is the rule in question.
        if not change["modules"]:
            change["modules"] = [each.id for each in loaded if each.id not in (*shared["base"], *dropped)]
        study = _study(change | shared, sweep, ablate, dropped)
        folder = out or _default_folder(study)
        with _progress(study, words) as show:
            report = playtests.run(
                study, bot=bot, second_bot=second_bot, games=games, minutes=minutes, seed=seed, workers=workers,
                cluster=cluster, out=folder, fresh=fresh, rule_files=rule_files or (), viewer=viewer or DEFAULT_VIEWER,
                lang=lang, progress=show,
            )  # fmt: skip
    _print(report, folder, words)


@contextmanager
def _refusing_in(lang: str) -> Iterator[None]:
    try:
        yield
    except HouseruleError as error:
        error.args = (Voice(lang).error(error),)
        raise


def _study(question: dict[str, Any], sweep: str | None, ablate: bool, dropped: list[str]) -> "Study":
    from houserule import lab as playtests

    if sum(map(bool, (sweep, ablate, dropped))) > 1:
        raise SetupError("Give only one of --sweep, --ablate and --instead-of.")
    if sweep:
        setting, _, values = sweep.partition("=")
        return playtests.sweep(**question, setting=setting, values=_sweep_values(values))
    return playtests.ablation(**question) if ablate else playtests.compare(**question, instead_of=dropped)


def _sweep_values(text: str) -> range | list[str] | None:
    """Slashes part the values where these are lists themselves."""
    if ".." not in text:
        return (text.split("/") if "/" in text else text.split(",")) if text.strip() else None
    found = re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})(?::([1-9]\d{0,8}))?", text.replace(" ", ""))
    if not found:
        raise SetupError("A range is written like 0..20, or 0..20:5 with a step, not {value}.", value=shown(text))
    low, high = sorted((int(found[1]), int(found[2])))
    return range(low, high + 1, int(found[3] or 1))


def _default_folder(study: "Study") -> Path:
    words = re.findall("[a-z0-9]+", f"lab {study.info.id} {study.title}".lower())
    return Path("-".join(words)[:80].rstrip("-"))


def _status(progress: "Progress", words: "Wording") -> str:
    played = words.count(
        "{count} pair by {bot} bots.", "{count} pairs by {bot} bots.", progress.games, bot=progress.bot
    )
    if progress.seconds_left is None or progress.fraction == 1:
        return played
    minutes, seconds = divmod(round(progress.seconds_left), 60)
    return f"{played} {words.say('{time} left.', time=f'{minutes}:{seconds:02}')}"


def _writable(text: str, stream: TextIO) -> str:
    """Not every console can write the report's typography."""
    encoding = stream.encoding or "ascii"
    plain = text.translate(_PLAIN_MARKS if not encoding.lower().startswith("utf") else _PLAIN_MINUS)
    return plain.encode(encoding, "replace").decode(encoding)


@contextmanager
def _progress(study: "Study", words: "Wording") -> Iterator[Callable[["Progress"], None]]:
    from rich import progress as rich
    from rich.console import Console

    from houserule.lab._titles import Titles

    console = Console(stderr=True)
    columns = rich.BarColumn(), rich.TaskProgressColumn(), rich.TextColumn("{task.description}", markup=False)
    # No thread for refreshing, since workers are forked only from a process without one.
    bar = rich.Progress(*columns, console=console, auto_refresh=False, transient=True, disable=not console.is_terminal)
    task = bar.add_task("", total=1)
    logged: float | None = None

    def show(progress: "Progress") -> None:
        nonlocal logged
        if logged is None:
            print(_writable(Titles(study, words).heading(), sys.stderr), file=sys.stderr)
            logged = 0.0
            bar.start()
        bar.update(task, completed=progress.fraction, description=_status(progress, words), refresh=True)
        if not console.is_terminal and (progress.fraction >= logged + _LOG_EVERY or logged < progress.fraction == 1):
            logged = progress.fraction
            print(f"{progress.fraction:4.0%}  {_status(progress, words)}", file=sys.stderr)

    try:
        yield show
    except KeyboardInterrupt:
        print(
            "",
            words.say("Stopped. Finished games are kept: run the same command again to go on."),
            sep="\n",
            file=sys.stderr,
        )
        raise typer.Exit(130) from None
    finally:
        if console.is_terminal:
            bar.stop()


def _print(report: "Report", folder: Path, words: "Wording") -> None:
    from rich.console import Console
    from rich.table import Table

    verdict, *findings = (_writable(each, sys.stdout) for each in report.findings)
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, 110)
    console.print(f"\n{verdict}\n", style="bold", soft_wrap=not console.is_terminal)
    if console.is_terminal:
        table = Table.grid(padding=(0, 1))
        for finding in findings:
            opening, *items = finding.split("\n- ")
            table.add_row("-", opening)
            for item in items:
                row = Table.grid(padding=(0, 1))
                row.add_row("-", item)
                table.add_row("", row)
        console.print(table)
    else:
        print("\n".join("- " + finding.replace("\n", "\n  ") for finding in findings))
    closing = words.say("The report is {path}, with games.csv and summary.json beside it.", path=folder / "report.html")
    print(f"\n{_writable(closing, sys.stdout)}")
