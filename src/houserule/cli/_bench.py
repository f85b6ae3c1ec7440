"""`houserule bench`."""

import json
from typing import Annotated

import typer

import houserule
from houserule._installing import CLONE, how_it_runs, install_command
from houserule.cli._options import RuleFiles, With, load_rule_files, module_ids
from houserule.engine import SetupError

# In a clone, this example stands for rules that are written with houserule.rules and rarely fire.
_BROOM = "examples/house_rules/sweep_the_floor.py"


def bench(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Only these games.", show_default=False)
    ] = None,
    seconds: Annotated[float, typer.Option(min=0.01, max=600, help="CPU time for each figure.")] = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    modules: With = None,
    rule_file: RuleFiles = None,
) -> None:
    """Measure speed and memory, beside OpenSpiel's hearts where the extra rl is installed.

    Each module and rule file that is named gets a row of its own.
    """
    from dataclasses import asdict

    from rich.console import Console
    from rich.table import Table

    from houserule.kit._bench import cases, has_yardstick, measure

    files = dict.fromkeys([*([CLONE / _BROOM] if CLONE else []), *(path.resolve() for path in rule_file or ())])
    loaded = [each.id for each in load_rule_files(files)]
    chosen = [case for name in games or houserule.games() for case in cases(name, [*loaded, *module_ids(modules)])]
    for module in module_ids(modules):
        if all(module not in case[2] for case in chosen):
            raise SetupError(f"None of these games has a module {module!r}.")
    console = Console()
    with Console(stderr=True).status("Measuring"):
        rows = [measure(*case, seconds) for case in chosen]
    if as_json:
        print(json.dumps({"compiled": houserule.COMPILED, "rows": [asdict(row) for row in rows]}, indent=2))
        return
    table = Table("rule set", box=None, title=f"houserule, {how_it_runs()}")
    for heading in (
        "playouts,\nmoves/s",
        "of the\nbase",
        "hearts,\nsteps/s",
        "ratio",
        "from Python,\nmoves/s",
        "copy,\nin moves",
        "match,\nkB",
    ):
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(
            " ".join([f"{row.game} ({row.players})", *(f"+{module}" for module in row.modules)]),
            f"{row.playout_rate:,.0f}",
            f"{row.share_of_base:.0%}" if row.share_of_base else "-",
            f"{row.yardstick_rate:,.0f}" if row.yardstick_rate else "-",
            f"{row.ratio:.2f}×" if row.ratio else "-",
            f"{row.python_rate:,.0f}",
            f"{row.copy_in_moves:.1f}",
            f"{row.match_bytes / 1000:.1f}",
        )
    console.print(table)
    if not has_yardstick():
        console.print(f"For the ratio to OpenSpiel's hearts, run: {install_command('rl')}", markup=False)
