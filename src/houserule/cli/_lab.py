"""`houserule lab`: what is this game like, and what does this rule do to it?"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import typer

import houserule
from houserule.cli._options import (
    GameArgument,
    Language,
    Players,
    RuleFiles,
    RuleSet,
    Seed,
    Set,
    With,
    game_of,
    load_rule_files,
    module_ids,
    rule_set,
    rules_among,
    setting_values,
)
from houserule.engine import HouseruleError, Voice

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
        str | None,
        _option(_QUESTION, "NAME[=VALUES]", "Plot a setting, or players, over values: 0..20, 0..20:5 or 2,7,12."),
    ] = None,
    ablate: Annotated[
        bool, _option(_QUESTION, None, "Also try each module of --with alone, and each pair.", "--ablate")
    ] = False,
    tune: Annotated[
        list[str] | None, _option(_QUESTION, "NAME=LOW..HIGH", "Search this setting for the --target. At most twice.")
    ] = None,
    target: Annotated[
        str | None, _option(_QUESTION, "MEASURE=VALUE", "What --tune aims at, such as turns=40, or even-seats.")
    ] = None,
    start: Annotated[
        Path | None, _option(_QUESTION, "RECORD", "Play every game on from the end of this record.", "--from")
    ] = None,
    bot: Annotated[
        str | None,
        _option(
            _GAMES, "BOT", "Any that the arena takes, such as search:200. Fitted to the time; with --games, greedy."
        ),
    ] = None,
    second_bot: Annotated[
        str | None,
        _option(_GAMES, "BOT", "A bot of another strength, to measure skill and check the findings, or none."),
    ] = None,
    games: Annotated[
        int | None, _option(_GAMES, "N", "How many pairs of games to play, however long it takes.")
    ] = None,
    minutes: Annotated[float, _option(_GAMES, "M", "How long to take without --games; 1 by default.")] = 1.0,
    train: Annotated[
        float | None, _option(_GAMES, "M", "Minutes for refitting the bots: a quarter of --minutes, or 0 with --games.")
    ] = None,
    weights: Annotated[Path | None, _option(_GAMES, "FILE", "The weights that the bots start from.")] = None,
    base_weights: Annotated[
        Path | None, _option(_GAMES, "FILE", "Other weights for the side without the change, or shipped.")
    ] = None,
    quick: Annotated[bool, _option(_GAMES, None, "Weigh no decision and no option.", "--quick")] = False,
    seed: Seed = None,
    lang: Language = "en",
    out: Annotated[Path | None, _option(_WORK, "DIR", "The folder for the results; named after the question.")] = None,
    records: Annotated[Path | None, _option(_WORK, "DIR", "Keep every game as a record in this folder.")] = None,
    workers: Annotated[
        int | None, _option(_WORK, "N", "How many processes play; one for each core by default.")
    ] = None,
    cluster: Annotated[str | None, _option(_WORK, "ADDRESS", "Play on the workers of a Dask scheduler.")] = None,
    fresh: Annotated[bool, _option(_WORK, None, "Discard an interrupted run in the folder.", "--fresh")] = False,
    viewer: Annotated[
        str | None, _option(_WORK, "URL", "The houserule server that the report's games open on.")
    ] = None,
) -> None:
    """Let bots find out what a game is like, or what a module or a setting does to it."""
    from houserule import lab as playtests
    from houserule.lab._links import DEFAULT_VIEWER
    from houserule.lab._question import ask
    from houserule.lab._wording import Wording

    words = Wording(lang)
    with _refusing_in(lang):
        loaded = load_rule_files(rule_files)
        position = houserule.load(start, chance="manual") if start else None
        game = position.setup.game.id if position else game or (None if rules else game_of(loaded))
        change = rule_set(game, players, modules, settings, rules)
        texts, dropped = change.pop("house_rules", ()), module_ids(instead_of)
        shared: dict[str, Any] = {"base": module_ids(base), "base_settings": setting_values(base_set)}
        # A file that was given and is named nowhere is the rule in question.
        named = *shared["base"], *dropped, *(position.setup.modules if position else ())
        change["modules"] = change["modules"] or [
            each for each in rules_among(loaded, change["game"]) if each not in named
        ]
        study = ask(
            change | shared, swept=sweep, ablate=ablate, instead_of=dropped, tune=tune or (), target=target,
            position=position, house_rules=texts,
        )  # fmt: skip
        folder = out or _default_folder(study)
        with _progress(study, words) as show:
            report = playtests.run(
                study, bot=bot, second_bot=second_bot, games=games, minutes=minutes, seed=seed, workers=workers,
                cluster=cluster, out=folder, fresh=fresh, rule_files=rule_files or (), viewer=viewer or DEFAULT_VIEWER,
                lang=lang, train=train, weights=weights, base_weights=base_weights, records=records, quick=quick,
                progress=show,
            )  # fmt: skip
    _print(report, folder, words)


@contextmanager
def _refusing_in(lang: str) -> Iterator[None]:
    try:
        yield
    except HouseruleError as error:
        error.args = (Voice(lang).error(error),)
        raise


def _default_folder(study: "Study") -> Path:
    words = re.findall("[a-z0-9]+", f"lab {study.info.id} {study.title}".lower())
    return Path("-".join(words)[:80].rstrip("-"))


def _status(progress: "Progress", words: "Wording") -> str:
    from houserule.lab._titles import bot_title

    played = {"training": words.say("The bots are training."), "searching": words.say("Trying values.")}.get(
        progress.stage
    ) or words.count(
        "{count} pair by {bot} bots.",
        "{count} pairs by {bot} bots.",
        progress.games,
        bot=bot_title(words, progress.bot),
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

    findings = [_writable(each, sys.stdout) for each in report.findings[1:]]
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, 110)
    wording = "".join(f"\n{rule['title']}: {rule['wording']}\n" for rule in report.summary["rules"])
    for text, style in ((wording, "italic"), ("\n".join([*report.summary["headline"], ""]), "bold")):
        console.print(_writable(text, sys.stdout), style=style, soft_wrap=not console.is_terminal)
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
