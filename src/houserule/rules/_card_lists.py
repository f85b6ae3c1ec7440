"""Reads a deck's cards from a list, or from a CSV file as spreadsheets save it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from houserule.engine import SetupError
from houserule.engine._errors import shown
from houserule.engine._kinds import word_for
from houserule.engine._user_files import decode, read_bytes

MOST_CARDS = 500
_MOST_BYTES = 200_000
_NO_CARD = re.compile("totals?|sum|```", re.IGNORECASE)  # rows that are typed under a table
_NAME, _COPIES = ("name", "card", "title"), ("copies", "count", "quantity", "qty")


@dataclass
class Face:
    """What identical cards have in common."""

    name: str
    copies: int
    values: dict[str, Any]


def faces_of(cards: Iterable[Any] | Mapping[Any, int]) -> list[Face]:
    """A card is a name, a number, or a dict with a `name`, and perhaps `copies`; a mapping gives each name's copies."""
    rows = [{"name": name, "copies": n} for name, n in cards.items()] if isinstance(cards, Mapping) else cards
    faces: dict[str, Face] = {}
    for row in rows:
        values = dict(row) if isinstance(row, Mapping) else {"name": row}
        name, copies = values.pop("name", ""), values.pop("copies", 1)
        if isinstance(name, int):
            values.setdefault("value", name)
        if not word_for(name) or len(str(name)) > 60:
            raise ValueError(f"a card needs a name of up to 60 letters, not {shown(name)}")
        if not isinstance(copies, int) or copies < 0:
            raise ValueError(f"the copies of {name} must be a whole number, not {shown(copies)}")
        face = faces.setdefault(word_for(name), Face(str(name), 0, values))
        if face.values != values:
            raise ValueError(f"two cards that differ are both named {name}")
        face.copies += copies
        if sum(each.copies for each in faces.values()) > MOST_CARDS or len(faces) > MOST_CARDS:
            raise ValueError(f"a deck has at most {MOST_CARDS} cards")
    if not any(face.copies for face in faces.values()):
        raise ValueError("the deck has no card")
    return list(faces.values())


def read_csv(path: Path) -> list[dict[str, Any]]:
    """The rows under the first one that has a column `name`. A column of whole numbers is read as numbers."""
    text = decode(read_bytes(path, _MOST_BYTES, SetupError))
    for delimiter in ",;\t|":
        rows = [
            [" ".join(cell.split()) for cell in row]
            for row in csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        ]
        for at, row in enumerate(rows):
            header = [re.sub(r"\W+", "_", cell.lower()).strip("_") for cell in row]
            if set(header) & set(_NAME):
                return _cards(path, _renamed(header), rows[at + 1 :], at + 2)
    raise ValueError(f"{path.name} has no column called name")


def _renamed(header: list[str]) -> list[str]:
    for names in (_NAME, _COPIES):
        if found := next((name for name in names if name in header), None):
            header[header.index(found)] = names[0]
    return header


def _cards(path: Path, header: list[str], rows: list[list[str]], first_line: int) -> list[dict[str, Any]]:
    cards: dict[int, dict[str, Any]] = {}
    for line, row in enumerate(rows, first_line):
        card: dict[str, Any] = {key: cell for key, cell in zip(header, row + [""] * len(header), strict=False) if key}
        if any(row[len(header) :]):
            raise ValueError(f"{path.name}, row {line} has more cells than the header; is a comma not in quotes?")
        if any(card.values()) and not _NO_CARD.fullmatch(card["name"]):
            if not card["name"]:
                raise ValueError(f"{path.name}, row {line} has no name")
            cards[line] = card
    for key in filter(None, header):
        numbers = {line: _whole_number(card[key]) for line, card in cards.items() if card[key]}
        odd = [line for line, number in numbers.items() if number is None]
        if odd and key in ("value", "copies"):
            cell = shown(cards[odd[0]][key])
            raise ValueError(f"{path.name}, row {odd[0]}: the {key} must be a whole number, not {cell}")
        if key == "copies" or (numbers and not odd and key != "text"):
            for line, card in cards.items():
                card[key] = numbers.get(line, int(key == "copies"))
    return list(cards.values())


def _whole_number(cell: str) -> int | None:
    """As a spreadsheet may write it. 1,000 could be one or a thousand, so it is none."""
    found = re.fullmatch(r"([-+]?\d{1,9})(?:[.,]00?)?|([-+]?\d(?:\.\d+)?E\+0\d)", cell.replace("−", "-"))
    return int(float(found[1] or found[2])) if found else None
