"""The server's own keys."""

from alembic import op
from sqlalchemy import Column, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table("server_keys", Column("name", Text, primary_key=True), Column("secret", Text, nullable=False))
