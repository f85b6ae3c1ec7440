"""Tables with their moves and messages, and the game clock's pulse."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("wake_at", Double, index=True),
        Column("facts", Text, nullable=False),
        Column("keepsake", LargeBinary),
    )
    op.create_table(
        "moves",
        Column("table_id", Text, primary_key=True),
        Column("start", Integer, primary_key=True),
        Column("lines", Text, nullable=False),
        Column("mover", Integer, nullable=False),
        Column("prompt", Text, index=True),
        Column("sent", Text, nullable=False),
    )
    op.create_table(
        "messages",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("readers", Integer, nullable=False),
        Column("facts", Text, nullable=False),
    )
    op.create_table(
        "pulse",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("beat", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )
