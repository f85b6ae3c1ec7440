"""Uploaded records and lab jobs."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "uploads",
        Column("id", Text, primary_key=True),
        Column("updated", Double, nullable=False, index=True),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "lab_jobs",
        Column("id", Text, primary_key=True),
        Column("updated", Double, nullable=False, index=True),
        Column("status", Text, nullable=False),
        Column("progress", Double, nullable=False),
        Column("outcome", Text, nullable=False),
    )
