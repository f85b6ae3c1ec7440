"""Reads the text files that users write, however their editor or mail program saved them."""

import codecs
import os
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from houserule.engine._errors import HouseruleError, SetupError

MAX_TOML = 200_000
_MAX_KEY_PARTS = 16  # tomllib needs memory by the square of a dotted key's length
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?' r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*+", re.DOTALL
)

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Word processors and mail programs add invisible marks, and change spaces, hyphens and quotes.
TYPOGRAPHY = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a")),
    **dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f"), " "),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
}


def decode(content: bytes) -> str:
    for bom, encoding in _BOMS:
        if content.startswith(bom):
            return content.decode(encoding, errors="replace")
    start = content[:200]
    if start.count(0) > len(start) // 4:
        return content.decode("utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def plainly(text: str) -> str:
    """A move's words as a record is read: in lower case, and with one spelling for each letter and sign."""
    return unicodedata.normalize("NFKC", text.translate(TYPOGRAPHY)).lower()


def unwrapped(text: str) -> str:
    """Without the code fence that a chat puts around a file, or the marks with which a mail quotes it."""
    if text.lstrip().startswith(">"):
        text = re.sub(r"(?m)^(?:> ?)+", "", text)
    return re.sub(r"(?m)^```\w*", "", text) if text.lstrip().startswith("```") else text


def read_bytes(path: os.PathLike[str] | str, limit: int, error: type[HouseruleError]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            content = file.read(limit + 1)
    except OSError as cause:
        raise error("Cannot read {path}: {cause}.", path=os.fspath(path), cause=cause.strerror) from None
    if len(content) > limit:
        raise error("{path} is larger than the limit of {limit} bytes.", path=os.fspath(path), limit=limit)
    return content


def _loads(text: str) -> dict[str, Any]:
    if any(key.count(".") >= _MAX_KEY_PARTS for key in re.split(r"[\n,=]", _STRING_OR_COMMENT.sub("", text))):
        raise RecursionError
    return tomllib.loads(text)


def parse_toml(content: str | bytes, name: str) -> dict[str, Any]:
    if len(content) > MAX_TOML:
        raise SetupError("{path} is larger than the limit of {limit} bytes.", path=name, limit=MAX_TOML)
    text = content if isinstance(content, str) else decode(content)
    text = unwrapped(text.replace("\r\n", "\n").replace("\r", "\n"))
    try:
        try:
            return _loads(text)
        except tomllib.TOMLDecodeError:
            return _loads(text.translate(TYPOGRAPHY))
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        raise SetupError("{path} is not valid TOML: {cause}.", path=name, cause=cause) from None
