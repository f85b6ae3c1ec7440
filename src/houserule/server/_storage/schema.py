"""The schema as the newest migration leaves it."""

from sqlalchemy import Column, Double, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("wake_at", Double, index=True),
    Column("facts", Text, nullable=False),
    Column("keepsake", LargeBinary),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("start", Integer, primary_key=True),
    Column("lines", Text, nullable=False),
    Column("mover", Integer, nullable=False),
    Column("prompt", Text, index=True),
    Column("sent", Text, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("readers", Integer, nullable=False),
    Column("facts", Text, nullable=False),
)

# One row: when a server was last seen alive, and for how long none has been in all.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

uploads = Table(
    "uploads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("updated", Double, nullable=False, index=True),
    Column("record", Text, nullable=False),
)

lab_jobs = Table(
    "lab_jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("updated", Double, nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("progress", Double, nullable=False),
    Column("outcome", Text, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)
