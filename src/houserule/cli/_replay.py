"""`houserule replay`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

import houserule
from houserule.cli._options import Language, RuleFiles, load_rule_files
from houserule.engine._record_text import MAX_SIZE
from houserule.engine._refusals import mover_name


def replay(
    file: Annotated[Path, typer.Argument(help="A record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print over, scores and winners as JSON.")] = False,
    log: Annotated[bool, typer.Option("--log", help="Also print what happened, as a spectator saw it.")] = False,
    lang: Language = "en",
    rule_file: RuleFiles = None,
) -> None:
    """Check a record against the rules, and score it."""
    load_rule_files(rule_file)
    match = houserule.load(sys.stdin.buffer.read(MAX_SIZE + 1) if str(file) == "-" else file, chance="manual")
    if as_json:
        print(json.dumps({"over": match.over, "scores": match.scores, "winners": match.winners}))
        return
    if log:
        print(*match.log(lang=lang), "", sep="\n")
    print(f"{match.setup.game.title}: all {match.length} lines are legal.")
    print("Scores:", ", ".join(f"{mover_name(seat)} {score}" for seat, score in enumerate(match.scores)))
    if match.over:
        print(*match.log(since=match.log_length() - 2, lang=lang))
    else:
        print(f"The game is not over: it waits for {', '.join(map(mover_name, match.to_act))}.")
