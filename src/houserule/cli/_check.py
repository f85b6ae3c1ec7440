"""`houserule check`."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import houserule
from houserule.cli._options import RuleFiles, load_rule_files
from houserule.engine import Setup, SetupError


def check(
    file: Annotated[
        Path | None, typer.Argument(help="A house rule's file, to check alone and beside its game's other modules.")
    ] = None,
    game: Annotated[list[str] | None, typer.Option(help="Check only this game. Repeatable.")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Leave out the pairs of modules, and play one game of each set.")
    ] = False,
    games: Annotated[int, typer.Option(min=1, help="Games for each rule set.")] = 2,
    seed: int = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes. [default: all cores]")] = None,
    rule_file: RuleFiles = None,
) -> None:
    """Run the conformance kit over every game, player count and set of modules."""
    from rich.console import Console
    from rich.progress import track

    from houserule import kit

    files = [*(rule_file or ()), *([file] if file else ())]
    manifests = load_rule_files(files)
    if file:
        setups = kit.rule_sets(manifests[-1].game, always=[manifests[-1].id], pairs=False)
    else:
        setups = [setup for name in game or houserule.games() for setup in kit.rule_sets(name, pairs=not quick)]
    if not setups:
        raise SetupError("No rule set can be played with this module: see its players, needs and conflicts.")
    console = Console(stderr=True)
    trial = partial(kit.check, games=1 if quick else games, seed=seed)
    with ProcessPoolExecutor(workers or os.cpu_count(), initializer=load_rule_files, initargs=(files,)) as pool:
        results = pool.map(partial(trial, shorten=False), setups)
        shown = track(
            results, "Checking", len(setups), console=console, transient=True, disable=not console.is_terminal
        )
        failures = [(setup, failure) for setup, failure in zip(setups, shown, strict=True) if failure]
    shortest = sorted(failures, key=lambda found: (len(found[0].modules), len(found[1].record)))
    for setup, found in {failure.check: (setup, failure) for setup, failure in shortest[::-1]}.values():
        failure = trial(setup) or found  # only one that is shown is worth shortening
        print(
            f"FAILED {_name(setup)}\n{failure.check}: {failure.message}\nThis record leads to it:\n\n{failure.record}"
        )
    print(f"{len(setups) - len(failures)} of {len(setups)} rule sets pass.")
    if failures:
        raise typer.Exit(1)


def _name(setup: Setup) -> str:
    return f"{setup.game.id}, {setup.players} players, {' + '.join(setup.modules) or 'no modules'}"
