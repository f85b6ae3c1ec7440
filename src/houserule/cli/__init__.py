"""The `houserule` command. Each subcommand has a file, and imports what is heavy only when it runs."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

import houserule
from houserule._installing import how_it_runs

_COMMANDS = (
    "serve",
    "demo",
    "play",
    "replay",
    "review",
    "rules",
    "check",
    "new-rule",
    "new-game",
    "lab",
    "arena",
    "train",
    "dataset",
    "bench",
    "tool",
    "backup",
    "restore",
    "host-link",
    "build",
)

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"houserule {houserule.__version__} ({how_it_runs()})")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Tabletop games in which every expansion and house rule is a switch."""


for _name in _COMMANDS:
    _module = _name.replace("-", "_")
    app.command(_name)(getattr(import_module(f"{__name__}._{_module}"), _module))


def main() -> None:
    """Run the `houserule` command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a file gets UTF-8 like all that we write, whatever the locale
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        app(prog_name="houserule")
    except houserule.HouseruleError as error:
        sys.exit(f"houserule: {error}")
    except OSError as error:
        sys.exit(f"houserule: {error.filename}: {error.strerror}" if error.filename else f"houserule: {error}")
