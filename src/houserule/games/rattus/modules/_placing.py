"""What the cards share that put a token under a cube, or a figure in a region."""

from typing import Final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, Line, Phrase, Verb, Words, first, plain, second
from houserule.games.rattus import REGION_COUNT, REGIONS, Card, Figure, RattusState, Token
from houserule.games.rattus.vocabulary import actions, facts

FROM_STOCK: Final = -1
ONWARDS: Final = Words(["", *REGIONS.ids], ["", *REGIONS.labels], proper=True)
_NO_PLAIN_CUBE: Final = Phrase("", "You have no cube without a token in {region}.", region=REGIONS)
_NONE_THERE: Final = Phrase("", "No such figure stands in {region}.", region=REGIONS)


class TokenCard(Card):
    """Puts a token from the stock under one of the holder's cubes in a region. `told` takes the seat and the region."""

    def __init__(
        self, id: str, title: str, text: str, social_class: i64, verb: Verb, replaces: str, token: Token, told: Phrase
    ) -> None:
        super().__init__(id, title, text, social_class, verb, REGION_COUNT, (replaces,))
        self.token = token
        self.told = told

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        if facts.plain_cubes(state, seat, number) == 0 or self.token.stock(state) == 0:
            return NO_MOVE
        return self.verb.of(number)

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        region = first(move)
        actions.give_token(state, seat, region, self.token.number)
        state.tell(self.told, seat, region)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        region = first(move)
        return plain("The stock is empty.") if self.token.stock(state) == 0 else _NO_PLAIN_CUBE.of(region)


class FigureCard(Card):
    """Puts a figure in a region: `nun gallia` from the stock, `nun italia gallia` from the board.

    `placed` and `moved` take the seat, the region and the region that the figure left.
    """

    def __init__(
        self,
        id: str,
        title: str,
        text: str,
        social_class: i64,
        verb: Verb,
        figure: Figure,
        placed: Phrase,
        moved: Phrase,
    ) -> None:
        options = REGION_COUNT * (REGION_COUNT + 1)
        super().__init__(id, title, text, social_class, verb, options, ("monk", "merchant", "peasant"))
        self.figure = figure
        self.placed = placed
        self.moved = moved

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        source, target = number // REGION_COUNT - 1, number % REGION_COUNT
        if source == FROM_STOCK:
            at_hand, move = self.figure.stock(state), self.verb.of(target)
        else:
            at_hand, move = self.figure.count(state, source), self.verb.of(source, target + 1)
        if at_hand > 0 and source != target and facts.is_in_use(state, target) and self.figure.has_room(state, target):
            return move
        return NO_MOVE

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        source, target = source_of(move), target_of(move)
        self.shift(state, source, target)
        state.tell(self.placed if source == FROM_STOCK else self.moved, seat, target, source)

    def shift(self, state: RattusState, source: i64, target: i64) -> None:
        if source != FROM_STOCK:
            actions.remove_figure(state, source, self.figure.number)
        actions.add_figure(state, target, self.figure.number)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        source, target = source_of(move), target_of(move)
        if source == FROM_STOCK and self.figure.stock(state) == 0:
            return plain("The stock is empty. Move a figure from one region to another instead.")
        if source != FROM_STOCK and self.figure.count(state, source) == 0:
            return _NONE_THERE.of(source)
        if source == target:
            return plain("The figure must go to another region.")
        return None if self.figure.has_room(state, target) else plain("Such a figure already stands there.")


def source_of(move: i64) -> i64:
    """A region, or FROM_STOCK."""
    region, onwards = first(move), second(move)
    return i64(FROM_STOCK) if onwards == 0 else region


def target_of(move: i64) -> i64:
    region, onwards = first(move), second(move)
    return region if onwards == 0 else onwards - 1
