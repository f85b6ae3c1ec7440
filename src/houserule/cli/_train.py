"""`houserule train`: teach the bots a rule set."""

import sys
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated, Any

import typer

import houserule
from houserule.cli._options import (
    GameArgument,
    Players,
    RuleFiles,
    RuleSet,
    Set,
    With,
    game_of,
    load_rule_files,
    rule_set,
    rules_among,
)
from houserule.engine import Setup, SetupError

if TYPE_CHECKING:
    from houserule.bots import Progress, Training

_ROWS = 8
_BAR = 30


def train(
    game: GameArgument = None,
    players: Players = None,
    modules: With = None,
    settings: Set = None,
    rules: RuleSet = None,
    rule_files: RuleFiles = None,
    minutes: Annotated[float, typer.Option(help="How long it takes in all.")] = 1.0,
    games: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="Learn from so many games instead; a seed then repeats it.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The weights file to write. By default GAME-weights.json.")] = None,
    start: Annotated[
        Path | None, typer.Option("--weights", help="The weights to start from, in place of the shipped ones.")
    ] = None,
    every_table: Annotated[
        bool, typer.Option("--every-table", help="Also learn at the other player counts, and without the modules.")
    ] = False,
    observe: Annotated[
        bool, typer.Option(help="Weigh all that a seat observes, and not only what the game's heuristic points out.")
    ] = True,
    duel: Annotated[
        int | None,
        typer.Option(min=0, max=10**6, help="The search's iterations in the deciding duel; 0 for greedy."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Of the games.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, max=1024, help="One for each core by default.")] = None,
) -> None:
    """Let the bots learn a game or a house rule by playing it, and write their weights if they got better."""
    from rich import progress
    from rich.console import Console

    if not 0 < minutes <= 10**6:
        raise SetupError(f"The minutes are a number above 0, not {minutes:g}.")
    loaded = load_rule_files(rule_files)
    choice = rule_set(game or (None if rules else game_of(loaded)), players, modules, settings, rules)
    choice["modules"] += rules_among(loaded, choice["game"])
    setup = houserule.new(**choice).setup
    out = out or Path(f"{setup.game.id}-weights.json")
    if out.is_dir() or not out.parent.is_dir():
        raise SetupError(f"Cannot write {out}: {'it is a folder' if out.is_dir() else 'its folder does not exist'}.")
    print(f"Training {', '.join([f'{setup.info.title} for {setup.players}', *setup.modules])}.", flush=True)
    console = Console(stderr=True)
    columns = progress.BarColumn(), progress.TaskProgressColumn(), progress.TextColumn("{task.description}")
    with progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("looking at the game", total=1)

        def show(step: "Progress") -> None:
            if not console.is_terminal and int(5 * step.share) > int(5 * bar.tasks[0].completed):
                print(f"{step.share:.0%}: {step.games:,} games", file=sys.stderr)
            bar.update(task, completed=step.share, description=f"{step.games:,} games, loss {step.loss:.3f}")

        found = houserule.bots.train(
            _tables(setup, choice) if every_table else setup, seconds=None if games else 60 * minutes, games=games, seed=seed,
            workers=workers, start=start, progress=show, rule_files=rule_files or (), observe=observe,
            duel_iterations=duel,
        )  # fmt: skip
    _print_curve(found)
    print(
        f"\nAs {found.duel_bot}, the new weights won {found.wins:.1%} ({found.low:.1%} to {found.high:.1%}) "
        f"of {found.duel_games:,} games against the old; a fair share is {found.fair_share:.1%}."
    )
    if not found.kept:
        print("That is not clearly better, so nothing was written. More --minutes may help.")
        return
    found.weights.write(out)
    print(f"Wrote {out}. Give it to a bot, as in: search,weights={out}")


def _tables(setup: Setup, choice: dict[str, Any]) -> list[Setup]:
    """The rule set itself comes first, and as often as all the others together, up to three times."""
    fitting = [count for count in setup.info.players if all(count in (m.players or [count]) for m in setup.manifests)]
    choices: list[dict[str, Any]] = [choice | {"players": count} for count in fitting]
    others = [houserule.new(**each).setup for each in choices]
    others = [each for each in (*others, houserule.new(setup.game.id, setup.players).setup) if each != setup]
    return [setup] * max(1, min(len(others), 3)) + others


def _print_curve(found: "Training") -> None:
    print(f"\n{'Games':>9}  {'Loss':>5}  Wins against the old weights, at a glance")
    size = -(-len(found.curve) // _ROWS)
    for steps in (found.curve[at : at + size] for at in range(0, len(found.curve), size)):
        wins, loss = fmean(step.wins for step in steps), fmean(step.loss for step in steps)
        print(f"{steps[-1].games:>9,}  {loss:.3f}  {wins:>4.0%} {'#' * round(_BAR * wins)}")
