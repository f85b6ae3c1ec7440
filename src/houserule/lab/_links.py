"""Packs a record into a link, so that a report needs no other file to open a game."""

import base64
import zlib

from houserule.engine import RecordError
from houserule.engine._record_text import MAX_SIZE
from houserule.engine._user_files import decode

DEFAULT_VIEWER = "http://127.0.0.1:8000"


def pack_record(record: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(record.encode(), 9)).decode().rstrip("=")


def unpack_record(code: str) -> str:
    """The record in the `z` parameter of a report's link."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(code + "=="), MAX_SIZE + 1)
    except (ValueError, zlib.error):
        content = b""
    if len(content) > MAX_SIZE:
        raise RecordError("A record may be at most {limit} characters long.", limit=MAX_SIZE)
    if not inflater.eof:
        raise RecordError("The link holds no whole record. It may have been cut short when it was copied.")
    return decode(content)
