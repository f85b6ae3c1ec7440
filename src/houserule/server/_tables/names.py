"""What people are called. A name is visible, and like no other at its table."""

import unicodedata
from itertools import count

from houserule.engine import Voice
from houserule.server._errors import RefusalError
from houserule.server._tables.model import Former, Seat, Table

LONGEST_NAME = 40
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")
# In every language, and spelt out so that naming a seat need not read the catalogues.
_UNNAMED = ("Bot", "Player", "Spieler", "Joueur", "Speler")
_REFEREE = ("Referee", "Schiedsrichter", "Arbitre", "Scheidsrechter")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0\U0001d159")
_LOOKALIKES = str.maketrans("АВЕКМНОРСТХаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXaeopcyxijsABEZHIKMNOPTYXo")


def one_line(text: str) -> str:
    """Text without what could break a line, a mail header or XML, or turn its neighbours around."""
    kept = (
        " " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text if each not in _DIRECTION_MARKS
    )
    return " ".join("".join(kept).split())


def read_name(text: str) -> str:
    name = one_line(text)
    if len(name) > LONGEST_NAME:
        raise RefusalError("A name may be at most {limit} characters long.", limit=LONGEST_NAME)
    if name and not _look(name):
        raise RefusalError("A name needs a letter or a sign that can be seen.")
    return name


def give_name(table: Table, number: int, name: str) -> None:
    """The second Sam becomes "Sam (2)". So does a name that could be taken for the referee or an unnamed seat."""
    if not _look(name):
        table.seats[number].name = ""
        return
    others = [other for other in range(len(table.seats)) if other != number]
    taken = {_look(table.seats[other].name) for other in others}
    taken.update(map(_look, (*_REFEREE, *(f"{word} {other + 1}" for word in _UNNAMED for other in others))))
    variants = (name if times == 1 else f"{name[: LONGEST_NAME - 5]} ({times})" for times in count(1))
    table.seats[number].name = next(each for each in variants if _look(each) not in taken)


def tell_apart(table: Table) -> None:
    """The earlier seat keeps its name."""
    wishes = [seat.name for seat in table.seats]
    for seat in table.seats:
        seat.name = ""
    for number, name in enumerate(wishes):
        give_name(table, number, name)


def _look(name: str) -> str:
    """What is left for the eye to tell a name by."""
    plain = unicodedata.normalize("NFKC", name).translate(_LOOKALIKES).casefold()
    seen = "".join(each for each in plain if not _is_blank(each))
    return seen if any(unicodedata.category(each)[0] != "M" for each in seen) else ""


def _is_blank(letter: str) -> bool:
    selects_a_variant = "\ufe00" <= letter <= "\ufe0f" or letter == "\u034f"
    return letter.isspace() or letter in _BLANK_LETTERS or selects_a_variant or unicodedata.category(letter) == "Cf"


def default_name(number: int, voice: Voice) -> str:
    return voice.say("Player {number}", number=number + 1)


def name_of(seat: Seat | Former, number: int, voice: Voice) -> str:
    return seat.name or (voice.say("Bot {number}", number=number + 1) if seat.bot else default_name(number, voice))


def names_of(table: Table, voice: Voice) -> list[str]:
    """What each seat is called."""
    return [name_of(seat, number, voice) for number, seat in enumerate(table.seats)]
