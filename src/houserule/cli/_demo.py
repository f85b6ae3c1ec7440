"""`houserule demo`."""

from typing import Annotated

import typer

from houserule.cli._options import GameArgument
from houserule.cli._serve import Db, Host, Port, open_in_browser, start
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
        if browser:
            open_in_browser(address + path)

    start(Config(database=db or default_database(), host=host, port=port), show)
