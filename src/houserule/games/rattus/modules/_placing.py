"""What the cards share that put a token under a cube, or a figure in a region."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, Line, Phrase, Verb, Words, first, plain, second
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.rules.state import NOWHERE, RattusState, highest_cube
from houserule.games.rattus.rules.units import Card, Figure, Token
from houserule.games.rattus.rules.words import REGION_COUNT, REGIONS

ONWARDS: Final = Words(["", *REGIONS.ids], ["", *REGIONS.labels], proper=True)
_NO_PLAIN_CUBE: Final = Phrase("", "You have no cube without a token in {region}.", region=REGIONS)
_NONE_THERE: Final = Phrase("", "No such figure stands in {region}.", region=REGIONS)


class TokenCard(Card):
    """Puts a token from the stock under one of the holder's cubes in a region. `told` takes the seat and the region."""

    def __init__(
        self,
        id: str,
        title: str,
        text: str,
        social_class: i64,
        verb: Verb,
        replaces: tuple[str, ...],
        token: Token,
        told: Phrase,
    ) -> None:
        super().__init__(id, title, text, social_class, verb, REGION_COUNT, replaces)
        self.token = token
        self.told = told

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        if state.plain_cubes(number, seat) == 0 or self.token.stock(state) == 0:
            return NO_MOVE
        return self.verb.of(number)

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        self.token.put_under(state, highest_cube(seat, state.plain_cubes(first(move), seat)))
        state.tell(self.told, seat, first(move))

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        return plain("The stock is empty.") if self.token.stock(state) == 0 else _NO_PLAIN_CUBE.of(first(move))


class FigureCard(Card):
    """Puts a figure in a region: `nun gallia` from the stock, `nun italia gallia` from the board.

    `placed` and `moved` take the seat, the region and the region that the figure left.
    """

    def __init__(
        self, id: str, title: str, text: str, social_class: i64, verb: Verb, replaces: tuple[str, ...],
        figure: Figure, placed: Phrase, moved: Phrase,
    ) -> None:  # fmt: skip
        super().__init__(id, title, text, social_class, verb, REGION_COUNT * (REGION_COUNT + 1), replaces)
        self.figure = figure
        self.placed = placed
        self.moved = moved

    def has_room(self, state: RattusState, region: i64) -> bool:
        return True

    def standing_gain(self, outlook: Outlook, region: i64) -> float:
        """For the bots: what one such figure in a region is worth to a seat."""
        raise NotImplementedError

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        source, target = number // REGION_COUNT - 1, number % REGION_COUNT
        if source == NOWHERE:
            at_hand, move = self.figure.stock(state), self.verb.of(target)
        else:
            at_hand, move = self.figure.count(state, source), self.verb.of(source, target + 1)
        if at_hand == 0 or source == target or not state.rules.board.in_use(target) or not self.has_room(state, target):
            return NO_MOVE
        return move

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        source, target = source_of(move), target_of(move)
        self.figure.add(state, target, 1)
        if source != NOWHERE:
            self.figure.add(state, source, -1)
        state.tell(self.placed if source == NOWHERE else self.moved, seat, target, source)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        source = source_of(move)
        if source == NOWHERE and self.figure.stock(state) == 0:
            return plain("The stock is empty. Move a figure from one region to another instead.")
        if source != NOWHERE and self.figure.count(state, source) == 0:
            return _NONE_THERE.of(source)
        if source == target_of(move):
            return plain("The figure must go to another region.")
        return None if self.has_room(state, target_of(move)) else plain("Such a figure already stands there.")

    def gain(self, outlook: Outlook, move: i64) -> float:
        gain = self.standing_gain(outlook, target_of(move))
        return gain if source_of(move) == NOWHERE else gain - self.standing_gain(outlook, source_of(move))


def source_of(move: i64) -> i64:
    return i64(NOWHERE) if second(move) == 0 else first(move)


def target_of(move: i64) -> i64:
    return first(move) if second(move) == 0 else second(move) - 1
