"""`houserule host-link`."""

import re
from contextlib import closing
from typing import Annotated

import typer

from houserule.cli._serve import Db
from houserule.server._config import default_database


def host_link(
    table: Annotated[str, typer.Argument(help="The table's address, or its id.")],
    db: Db = None,
    public_url: Annotated[str, typer.Option(metavar="URL", help="The server's address, if only an id is given.")] = "",
) -> None:
    """Issue a new link for a table's host, and void the old one. The server may be running."""
    from houserule.server._storage.database import Database
    from houserule.server._storage.operator import renew_host_link

    found = re.fullmatch(r"(?:(.*)/t/)?([0-9a-f]{16})\b.*", table.strip())
    site, table_id = found.groups() if found else ("", "")
    with closing(Database(db or default_database())) as database:
        token = renew_host_link(database, table_id)
    print(f"{(site or public_url or 'http://127.0.0.1:8000').rstrip('/')}/t/{table_id}#{token}")
