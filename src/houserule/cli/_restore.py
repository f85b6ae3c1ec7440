"""`houserule restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from houserule.cli._serve import Db
from houserule.server._config import default_database


def restore(
    file: Annotated[Path, typer.Argument(help="A file that 'houserule backup' wrote.")],
    db: Db = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace the tables there, after backing them up.")
    ] = False,
) -> None:
    """Fill a database from a backup. Stop its servers first."""
    from houserule.server._storage import migrating
    from houserule.server._storage.database import Database

    with closing(Database(str(file))) as backup, closing(Database(db or default_database())) as database:
        count, saved = migrating.restore(backup, database, replace=replace)
    print(f"Restored {file} into {database}. Tables: {count}.")
    if saved:
        print(f"What it held before is in {saved}.")
