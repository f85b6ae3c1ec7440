"""What a game tells the engine about the things that change hands."""

from typing import Generic

from mypy_extensions import i64, mypyc_attr

from houserule.engine._core.moves import Moves, Verb
from houserule.engine._core.steps import S
from houserule.engine._core.words import Line, Words


@mypyc_attr(allow_interpreted_subclasses=True)
class Market(Generic[S]):
    """What a game's seats can trade. `goods` names single items and kinds, such as "any mercenary"."""

    def __init__(self, goods: Words) -> None:
        self.goods = goods

    def givable(self, state: S, seat: i64, other: i64) -> list[int]:
        """The items that the seat could hand to the other now."""
        raise NotImplementedError

    def askable(self, state: S, seat: i64, other: i64) -> list[int]:
        """The kinds, and the other's public items, that the seat may ask for: by public facts, and never none."""
        raise NotImplementedError

    def list_givable(self, state: S, seat: i64, other: i64, verb: Verb, out: Moves) -> None:
        """A move of the verb for each `givable` item. A game in a hurry overrides this, to spare the list."""
        for item in self.givable(state, seat, other):
            out.add(verb.of(item))

    def list_askable(self, state: S, seat: i64, other: i64, verb: Verb, out: Moves) -> None:
        """Likewise for each `askable` good."""
        for good in self.askable(state, seat, other):
            out.add(verb.of(good))

    def hand(self, state: S, seat: i64, other: i64) -> list[int]:
        """Every secret item that the seat holds. Override it if some of them are not `givable`."""
        return self.givable(state, seat, other)

    def withheld(self, state: S, seat: i64, other: i64) -> list[tuple[int, str]]:
        """Items of the seat's that are not `givable`, each with the reason in a sentence."""
        return []

    def worth(self, state: S, good: i64) -> Line | None:
        """A few words on what a good is worth, from public facts. Their blanks are numbers."""
        return None

    def is_kind(self, good: i64) -> bool:
        """Whether a good stands for any item of a kind."""
        return False

    def kind_of(self, state: S, item: i64) -> i64:
        """The kind that an item would pay for, or -1."""
        return -1

    def reveal(self, state: S, item: i64, seats: i64) -> None:
        """Show an offered item, if it is a secret, to a set of seats."""

    def conceal(self, state: S, item: i64, seats: i64) -> None:
        """Undo `reveal`, so that no trace of an offer is left for an onlooker's resample."""

    def may_counter(self, state: S, seat: i64) -> bool:
        """Whether the seat may answer with an offer of its own, by public facts."""
        return True

    def note_sent(self, state: S, seat: i64, other: i64) -> None:
        """The seat sends its draft. Count offers here, since a draft may still be cancelled."""

    def hand_over(self, state: S, giver: i64, taker: i64, item: i64) -> None:
        """Move an item, and tell those who may know."""
        raise NotImplementedError
