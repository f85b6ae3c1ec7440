"""`houserule dataset`: records as arrays to learn from."""

from pathlib import Path
from typing import Annotated

import typer

from houserule.cli._options import RuleFiles, load_rule_files
from houserule.engine import SetupError


def dataset(
    records: Annotated[
        list[Path], typer.Argument(metavar="RECORD...", help="Records of one rule set, or folders of them.")
    ],
    out: Annotated[Path, typer.Option(help="The NumPy file to write.")] = Path("dataset.npz"),
    iterations: Annotated[
        int, typer.Option(min=0, max=10**9, help="Of the search whose shares are kept; 0 keeps only the moves played.")
    ] = 100,
    weights: Annotated[Path | None, typer.Option(help="For that search, from houserule train.")] = None,
    seed: Annotated[int, typer.Option(help="Of that search.")] = 0,
    rule_files: RuleFiles = None,
) -> None:
    """Turn records into arrays of observations, masks, moves, search shares and outcomes."""
    import numpy as np
    from rich.console import Console
    from rich.progress import track

    from houserule import adapters

    load_rule_files(rule_files)
    if out.is_dir() or not out.parent.is_dir():
        raise SetupError(f"Cannot write {out}: {'it is a folder' if out.is_dir() else 'its folder does not exist'}.")
    paths = [path for each in records for path in (sorted(each.glob("*.txt")) if each.is_dir() else [each])]
    console = Console(stderr=True)
    shown = track(paths, "", console=console, transient=True, disable=not console.is_terminal)
    arrays = adapters.dataset(shown, iterations, seed, weights)
    with out.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    games = len(set(arrays["games"].tolist()))
    print(f"Wrote {out}: {len(arrays['moves']):,} decisions from {games:,} finished games, of {len(paths):,} records.")
