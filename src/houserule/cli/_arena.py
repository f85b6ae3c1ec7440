"""`houserule arena`: which bot is the strongest?"""

import json
import secrets
import signal
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import houserule
from houserule.cli._options import (
    GameArgument,
    Players,
    RuleFiles,
    RuleSet,
    Seed,
    Set,
    With,
    load_rule_files,
    rule_set,
    rules_among,
)
from houserule.engine import SetupError

if TYPE_CHECKING:
    from houserule.bots._arena.contest import Contest
    from houserule.bots._arena.ratings import Duel, Rating
    from houserule.bots._arena.referee import Result

_LADDER = ["random", "greedy", "search:100"]
_MAX_TIMEOUT = 86_400
_BOTS_HELP = (
    "Two or more of: a bot's name, with any budget and options, as in search:500 or search:20ms,weights=a.json; "
    "a class in a file, as in mine.py:Bot,depth=2; or NAME=COMMAND for a program that speaks the line protocol. "
    f"By default {', '.join(_LADDER)}."
)


def arena(
    game: GameArgument = None,
    bots: Annotated[list[str] | None, typer.Argument(metavar="[BOT]...", help=_BOTS_HELP, show_default=False)] = None,
    players: Players = None,
    modules: With = None,
    settings: Set = None,
    rules: RuleSet = None,
    rule_files: RuleFiles = None,
    games: Annotated[
        int, typer.Option(min=1, max=10**7, help="Rounded up, so that each deal is played from every seat.")
    ] = 200,
    seed: Seed = None,
    workers: Annotated[int | None, typer.Option(min=1, max=1024, help="One for each core by default.")] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that another's bot has for each move.")] = 10.0,
    cpu_time: Annotated[
        bool, typer.Option("--cpu-time", help="Count our bots' budgets in processor time, as on a busy machine.")
    ] = False,
    records: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Keep every game's record there.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bots against each other, with rotated seats and paired deals, and rate them."""
    from houserule.bots._arena.contest import Contest, read_entrants
    from houserule.bots._arena.ratings import duels, ratings

    if not 0 < timeout <= _MAX_TIMEOUT:
        raise SetupError(f"The timeout is a number of seconds above 0, up to {_MAX_TIMEOUT}, not {timeout:g}.")
    loaded = load_rule_files(rule_files)
    if rules and game and game.lower() not in houserule.games():  # the file names the game, so this is a bot
        bots = [game, *(bots or ())]
        game = None
    contest = Contest(
        rule_set(game, players, modules, settings, rules), read_entrants(bots or _LADDER), games,
        secrets.randbits(32) if seed is None else seed, timeout, cpu_time, tuple(rule_files or ()), records,
    )  # fmt: skip
    if contest.sides < 2:
        raise SetupError("All seats are on one side, so there is nobody to play against.")
    setup = houserule.new(**contest.rule_set).setup
    for entrant in contest.entrants:
        entrant.check(setup.game.id)
    for rule in rules_among(loaded, setup.game.id):
        if rule not in setup.modules:
            print(f"The rule {rule} is loaded but off; --with {rule} switches it on.", file=sys.stderr)
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)
        if any(records.glob("[0-9]*.txt")):
            raise SetupError(f"{records} holds records already; name another folder.")
    played = _play(contest, workers)
    if played:
        show = _print_json if as_json else _print_tables
        show(contest, len(played), ratings(contest, played), duels(contest, played))
    if len(played) < contest.games:
        print(f"Stopped after {len(played):,} of {contest.games:,} games.", file=sys.stderr)
        raise typer.Exit(130)


def _play(contest: "Contest", workers: int | None) -> "list[Result]":
    """After Ctrl-C, the games so far."""
    from rich import progress
    from rich.console import Console

    from houserule.bots._arena.referee import results

    console = Console(stderr=True)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    bar = progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    played: list[Result] = []
    on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with bar, closing(results(contest, workers)) as games:
            task = bar.add_task("", total=contest.games)
            for result in games:
                played.append(result)
                bar.advance(task)
                if not console.is_terminal and len(played) % max(contest.games // 5, 1) == 0:
                    print(f"{len(played):,} of {contest.games:,} games", file=sys.stderr)
    except KeyboardInterrupt:
        pass
    finally:
        signal.signal(signal.SIGTERM, on_terminate)
    return played


def _print_json(contest: "Contest", games: int, ratings: "list[Rating]", duels: "list[Duel]") -> None:
    found = {"ratings": [asdict(each) for each in ratings], "duels": [asdict(each) for each in duels]}
    print(json.dumps({**contest.rule_set, "games": games, "seed": contest.seed, **found}, indent=2))


def _print_tables(contest: "Contest", games: int, ratings: "list[Rating]", duels: "list[Duel]") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    def table(names: list[str], numbers: list[str]) -> Table:
        columns = [Column(name, overflow="fold") for name in names]
        return Table(*columns, *(Column(name, justify="right") for name in numbers), box=None, pad_edge=False)

    rated = table(["Bot"], ["Elo", "95% interval", "Games", "Forfeits"])
    for each in ratings:
        interval = f"{each.low:+.0f} to {each.high:+.0f}"
        rated.add_row(each.bot, f"{each.rating:+.0f}", interval, f"{each.games:,}", f"{each.forfeits:,}")
    paired = table(["Bot", "Against"], ["Wins", "95% interval", "Of fair share", "Games"])
    for duel in duels:
        interval, ratio = f"{duel.low:.1%} to {duel.high:.1%}", f"{duel.share / duel.fair_share:.2f}x"
        paired.add_row(duel.bot, duel.against, f"{duel.share:.1%}", interval, ratio, f"{duel.games:,}")
    setup = houserule.new(**contest.rule_set).setup
    rule_set = ", ".join([f"{setup.info.title} for {setup.players}", *setup.modules])
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{rule_set}: {games:,} games, seed {contest.seed}", soft_wrap=True)
    console.print("", rated, "", paired)
    for each in ratings:
        if each.forfeits:
            console.print(f"\n{each.bot} first forfeited because it {each.first_forfeit}", soft_wrap=True)
