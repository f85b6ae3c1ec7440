"""`houserule check`."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated

import typer

import houserule
from houserule.cli._options import RuleFiles, load_rule_files
from houserule.engine import Game, Setup, SetupError

if TYPE_CHECKING:
    from houserule.kit import Failure

# The seconds of a file's check: for one rule set before it is hurried, until the last may begin, and until the end.
_EACH, _LAST_START, _LIMIT = 3.0, 12.0, 25.0


def check(
    file: Annotated[
        Path | None,
        typer.Argument(help="A game's or a house rule's file, to check within 30 seconds, alone and beside modules."),
    ] = None,
    game: Annotated[list[str] | None, typer.Option(help="Check only this game. Repeatable.")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Leave out the pairs of modules, and play one game of each set.")
    ] = False,
    full: Annotated[
        bool,
        typer.Option("--full", help="Check FILE at every player count beside every module, however long it takes."),
    ] = False,
    games: Annotated[int, typer.Option(min=1, help="Games for each rule set.")] = 2,
    seed: Annotated[int, typer.Option(help="Any integer; the same seed plays the same games.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes. [default: all cores]")] = None,
    rule_file: RuleFiles = None,
) -> None:
    """Run the conformance kit over a file, or over every game, player count and set of modules."""
    start, timed = monotonic(), file is not None and not full
    from houserule import kit

    files = [*(rule_file or ()), *([file] if file else ())]
    loaded = load_rule_files(files)
    setups: Iterable[Setup]
    if file:
        name, always = (loaded[-1].id, []) if isinstance(loaded[-1], Game) else (loaded[-1].game, [loaded[-1].id])
        _read_for_slips(file, name)
        setups = (
            _sampled(name, always, start + _LAST_START) if timed else kit.rule_sets(name, always=always, pairs=False)
        )
    else:
        setups = (setup for name in game or houserule.games() for setup in kit.rule_sets(name, pairs=not quick))
    trial = partial(kit.check, games=1 if quick else games, seed=seed, shorten=False, seconds=_EACH if timed else inf)
    results = _results(trial, setups, files, workers or os.cpu_count() or 1, start + _LIMIT if timed else None)
    _report(results, timed)


def _read_for_slips(file: Path, game: str) -> None:
    from houserule.engine._rule_files import is_data
    from houserule.kit._source import slips

    found = [] if is_data(file) else slips(file, houserule.games()[game].game.module_class)
    for slip in found:
        print(f"{'FAILED' if slip.certain else 'Warning:'} {file}, line {slip.line}: {slip.message}", flush=True)
    if any(slip.certain for slip in found):
        raise typer.Exit(1)


def _sampled(game: str, always: list[str], until: float) -> Iterator[Setup]:
    from houserule.kit._rule_sets import sample

    seen: set[Setup] = set()
    for setup in sample(game, always=always):
        if seen and monotonic() > until:
            return
        if setup not in seen:
            seen.add(setup)
            yield setup


def _results(
    trial: Callable[[Setup], "Failure | None"],
    setups: Iterable[Setup],
    files: list[Path],
    workers: int,
    deadline: float | None,
) -> Iterator[tuple[Setup, "Failure | TimeoutError | None"]]:
    """Each rule set's result as soon as it is in. Leaving the pool ends its processes, even one whose rule loops."""
    from multiprocessing import Pool
    from queue import Empty, SimpleQueue

    done: SimpleQueue[tuple[Setup, Failure | BaseException | None]] = SimpleQueue()
    waiting, running = iter(setups), list[Setup]()
    with Pool(workers, load_rule_files, (files,)) as pool:
        while True:
            while len(running) < workers and (setup := next(waiting, None)):
                running.append(setup)
                note = partial(_put, done.put, setup)
                pool.apply_async(trial, (setup,), callback=note, error_callback=note)
            if not running:
                return
            try:
                setup, result = done.get(timeout=None if deadline is None else max(0.0, deadline - monotonic()))
            except Empty:
                yield from ((each, TimeoutError()) for each in running)
                return
            if isinstance(result, BaseException):
                raise result
            running.remove(setup)
            yield setup, result


def _put(put: Callable[..., None], setup: Setup, result: object) -> None:
    put((setup, result))


def _report(results: Iterator[tuple[Setup, "Failure | TimeoutError | None"]], timed: bool) -> None:
    """One failure of each kind is shown, and a file's timed check stops at its first."""
    from rich.console import Console

    passed, failed, unfinished = 0, list[str](), 0
    with Console(stderr=True).status("Checking") as status:
        for setup, result in results:
            if isinstance(result, TimeoutError):
                unfinished += 1
                print(f"Not finished in time: {_name(setup)}. The machine is busy, or a rule loops.")
            elif result is None:
                passed += 1
                status.update(f"Checking; {passed} rule sets pass so far")
            else:
                if result.check not in failed:
                    found = f"{result.check}: {result.message}\nThis record leads to it:\n\n{result.record}"
                    print(f"FAILED {_name(setup)}\n{found}", flush=True)
                failed.append(result.check)
                if timed:
                    break
    if not (passed or failed or unfinished):
        raise SetupError("No rule set can be played with this module: see its players, needs and conflicts.")
    print(f"{passed} of {passed + len(failed) + unfinished} rule sets pass.")
    if failed or not passed:
        raise typer.Exit(1)
    if timed:
        print("That was a sample, with long games hurried to their end. --full checks everything.")


def _name(setup: Setup) -> str:
    return f"{setup.game.id}, {setup.players} players, {' + '.join(setup.modules) or 'no modules'}"
