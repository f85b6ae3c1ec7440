"""Ids and tokens. A token is told once; only its key, a hash, is kept."""

import os
import re
from hashlib import sha256
from secrets import token_urlsafe

_ID = re.compile("[0-9a-f]{16}")


def new_id() -> str:
    return os.urandom(8).hex()


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return token_urlsafe(24)


def key_of(token: str) -> str:
    # A token has 192 random bits, so it needs neither salt nor a slow hash.
    return sha256(token.encode()).hexdigest()
