"""`houserule bench`."""

import json
from typing import Annotated

import typer

import houserule


def bench(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Only these games.", show_default=False)
    ] = None,
    seconds: Annotated[float, typer.Option(min=0.01, max=600, help="CPU time for each figure.")] = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure speed and memory, beside OpenSpiel's hearts where the extra rl is installed."""
    from dataclasses import asdict

    from rich.console import Console
    from rich.table import Table

    from houserule._installing import install_command
    from houserule.kit._bench import cases, has_yardstick, measure

    console = Console()
    with Console(stderr=True).status("Measuring"):
        rows = [
            measure(game, players, modules, seconds)
            for name in games or houserule.games()
            for game, players, modules in cases(name)
        ]
    if as_json:
        print(json.dumps({"compiled": houserule.COMPILED, "rows": [asdict(row) for row in rows]}, indent=2))
        return
    table = Table("rule set", box=None, title=f"houserule, {'compiled' if houserule.COMPILED else 'interpreted'}")
    for heading in (
        "playouts,\nmoves/s",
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
            f"{row.yardstick_rate:,.0f}" if row.yardstick_rate else "-",
            f"{row.ratio:.2f}×" if row.ratio else "-",
            f"{row.python_rate:,.0f}",
            f"{row.copy_in_moves:.1f}",
            f"{row.match_bytes / 1000:.1f}",
        )
    console.print(table)
    if not has_yardstick():
        console.print(f"For the ratio to OpenSpiel's hearts, run: {install_command('rl')}", markup=False)
