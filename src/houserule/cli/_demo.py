"""`houserule demo`."""

import threading
import webbrowser
from typing import Annotated

import typer

from houserule.cli._options import GameArgument
from houserule.cli._serve import Db, Host, Port, start
from houserule.engine._registry import game_info
from houserule.server._config import Config, default_database


def demo(
    game: GameArgument = None,
    host: Host = Config.host,
    port: Port = Config.port,
    db: Db = None,
    browser: Annotated[bool, typer.Option(help="Open the tour in your browser.")] = True,
) -> None:
    """Serve, and open a captioned tour of each sheet's rules in play."""
    path = "/tours" if game is None else f"/tours/{game_info(game).id}"

    def show(address: str) -> None:
        print(f"The tour is at {address}{path}")
        if browser:  # in a thread, as a browser may not return until it is closed
            threading.Thread(target=webbrowser.open, args=(address + path,), daemon=True).start()

    start(Config(database=db or default_database(), host=host, port=port), show)
