"""Who sits where (G-4, G-36). Clan N is army N, warchief N and that warchief's king."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import N_, NOBODY, Line, Phrase, Words, bit
from houserule.games.goths.rules.words import CAMPS, MAX_CLANS, camp_of

_TABLES: Final = {
    2: "chief1 chief2",
    3: "king1 chief1 chief2",
    4: "king1 chief1 king2 chief2",
    6: "king1 chief1 chief3 king2 chief2 chief4",
    7: "king1 chief1 king3 chief3 king2 chief2 chief4",
    8: "king1 chief1 king3 chief3 king2 chief2 king4 chief4",
}
_NAME: Final = "{seat}"
_KING: Final = Phrase("", "King · {camp}", camp=CAMPS)
_CHIEF: Final = Phrase("", "Warchief · {camp}", camp=CAMPS)


@final
class Seating:
    """A solo warchief counts as a king for the initiative, but that king has no seat."""

    def __init__(self, players: int) -> None:
        names = _TABLES[players].split()
        self.clans: i64 = len([name for name in names if name.startswith("chief")])
        self.kings: i64 = max(len(names) - int(self.clans), 2)
        self._numbers = vec[i64]([int(name[-1]) - 1 for name in names])
        self._chiefs = _seats_of("chief", names)
        self._kings = _seats_of("king", names)
        chiefs = [max(seat, 0) for seat in self._chiefs]
        crowned = [max(self.crowned_seat(king), 0) for king in range(MAX_CLANS)]
        # The words of moves, labelled with the players' names.
        self.armies = Words(_numbered("army"), [N_("the army of {seat}")] * MAX_CLANS, seats=chiefs)
        self.chief_words = Words(_numbered("chief"), [_NAME] * MAX_CLANS, seats=chiefs)
        self.king_words = Words(_numbered("king"), [_NAME] * MAX_CLANS, seats=crowned)

    def chief_seat(self, clan: i64) -> i64:
        return self._chiefs[clan]

    def king_seat(self, king: i64) -> i64:
        """NOBODY where the warchief plays solo."""
        return self._kings[king]

    def crowned_seat(self, king: i64) -> i64:
        """The seat that holds the initiative for a king: his own, or a solo warchief's."""
        return self._chiefs[king] if self._kings[king] == NOBODY else self._kings[king]

    def king_of(self, clan: i64) -> i64:
        return clan if clan < self.kings else clan - 2

    def clan_of(self, seat: i64) -> i64:
        """A warchief's clan, or a king's own number, which is also his first clan."""
        return self._numbers[seat]

    def is_king(self, seat: i64) -> bool:
        return self._kings[self._numbers[seat]] == seat

    def is_solo(self, clan: i64) -> bool:
        return self._kings[self.king_of(clan)] == NOBODY

    def camp_seats(self, camp: i64) -> i64:
        seats: i64 = 0
        for seat in range(i64(len(self._numbers))):
            if camp_of(self._numbers[seat]) == camp:
                seats |= bit(seat)
        return seats

    def role(self, seat: i64) -> Line:
        return (_KING if self.is_king(seat) else _CHIEF).of(camp_of(self._numbers[seat]))


def _numbered(title: str) -> list[str]:
    return [f"{title}{number + 1}" for number in range(MAX_CLANS)]


def _seats_of(title: str, names: list[str]) -> vec[i64]:
    return vec[i64]([names.index(name) if name in names else NOBODY for name in _numbered(title)])
