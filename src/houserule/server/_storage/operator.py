"""What an operator's command changes in a table. A running server notices by the table's version."""

from sqlalchemy import select

from houserule.server._storage.database import Database, DatabaseError
from houserule.server._storage.migrating import require_ours
from houserule.server._storage.schema import tables
from houserule.server._storage.store import save_draft
from houserule.server._tables import links
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Position, Table
from houserule.server._tokens import new_token


def renew_host_link(database: Database, table_id: str) -> str:
    """Returns the new token."""
    require_ours(database)
    token = new_token()
    with database.explained(), database.writing() as connection:
        facts = connection.scalar(select(tables.c.facts).where(tables.c.id == table_id).with_for_update())
        if facts is None:
            raise DatabaseError(f"There is no such table in {database}. Give its address, which has /t/ in it.")
        draft = Draft(Position(Table.model_validate_json(facts), None), 0, 0)
        links.renew_host(draft, token)
        draft.table.version += 1
        save_draft(draft, connection)
    return token
