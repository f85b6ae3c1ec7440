"""`houserule review`: what decided a game, and what would have been better?"""

import json
from pathlib import Path
from typing import Annotated

import typer

import houserule
from houserule.cli._options import Language, RuleFiles, load_rule_files
from houserule.engine import RecordError
from houserule.engine._record_text import MAX_SIZE, read_names
from houserule.engine._user_files import read_bytes


def review(
    file: Annotated[Path, typer.Argument(help="A game's record.", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    seconds: Annotated[float, typer.Option(help="About the most that it may take.")] = 60.0,
    seed: Annotated[int, typer.Option(help="Any integer; the same seed gives the same review.")] = 0,
    weights: Annotated[Path | None, typer.Option(metavar="FILE", help="Judge by weights from `train`.")] = None,
    rule_files: RuleFiles = None,
    lang: Language = "en",
) -> None:
    """Review a game: each side's chances over time, the turning points, and each player's costliest moves."""
    from rich.console import Console
    from rich.progress import Progress

    from houserule import lab
    from houserule.lab._review_words import in_lines, told

    load_rule_files(rule_files)
    record = read_bytes(file, MAX_SIZE, RecordError)
    match, named, console = houserule.load(record, chance="manual"), read_names(record), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=1)
        found = lab.review(
            match, seconds=seconds, seed=seed, weights=weights, progress=lambda done: bar.update(task, completed=done)
        )
    if as_json:
        print(json.dumps(found.as_data(), indent=2))
    else:
        names = [named.get(seat, "") for seat in range(match.players)]
        print(in_lines(told(found, match.setup, lang, names), lang))
