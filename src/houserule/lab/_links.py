"""Packs a record into a link, so that a report needs no other file to open a game."""

import zlib
from base64 import urlsafe_b64encode

DEFAULT_VIEWER = "http://127.0.0.1:8000"


def replay_link(viewer: str, record: str) -> str:
    return f"{viewer}/replay?z={urlsafe_b64encode(zlib.compress(record.encode(), 9)).decode().rstrip('=')}"
