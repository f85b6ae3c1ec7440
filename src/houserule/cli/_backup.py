"""`houserule backup`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from houserule.cli._serve import Db
from houserule.server._config import default_database


def backup(file: Annotated[Path, typer.Argument(help="A new file to write.")], db: Db = None) -> None:
    """Copy all tables into one file. The server may be running."""
    from houserule.server._storage.database import Database
    from houserule.server._storage.migrating import back_up

    with closing(Database(db or default_database())) as database:
        print(f"Backed up {database} to {file}. Tables: {back_up(database, file)}.")
