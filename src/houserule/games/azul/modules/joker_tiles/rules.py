"""Y-1 to Y-9. The game itself knows how a tile without a colour is dealt, lined up and set into the wall."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, Amendment, Line, Moves, Verb, Words, first, second, third
from houserule.games.azul import (
    COLOURLESS,
    COLOURS,
    DESTINATIONS,
    SOURCES,
    TAKE,
    AzulModule,
    AzulRules,
    AzulState,
    falling,
    refusal,
    take_colourless,
)

_AND_JOKERS: Final = Words(["joker"], [N_("with the jokers")])


@final
class WithTheJokers(Amendment[AzulState]):
    """Y-2, Y-5: wherever a colour may go, the jokers of its source may go with it."""

    def __init__(self, rules: AzulRules) -> None:
        self.verb = rules.verb(Verb("take", SOURCES, COLOURS, DESTINATIONS, _AND_JOKERS, label="Take"))

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        for index in range(out.count):
            move = out.at(index)
            source, colour, destination = first(move), second(move), third(move)
            if TAKE.matches(move) and state.count_on(source, COLOURLESS) > 0:
                out.add(self.verb.of(source, colour, destination))

    def play(self, state: AzulState, seat: i64, move: i64) -> bool:
        source, colour, destination = first(move), second(move), third(move)
        if self.verb.matches(move):
            take_colourless(state, seat, source, colour, destination)
        return self.verb.matches(move)

    def hint(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        source, colour, destination = first(move), second(move), third(move)
        if not self.verb.matches(move):
            return None
        return falling(state, seat, state.count_on(source, colour) + state.count_on(source, COLOURLESS), destination)

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        source, colour, destination = first(move), second(move), third(move)
        if not self.verb.matches(move):
            return None
        return refusal(state, seat, source, COLOURLESS, destination) or refusal(
            state, seat, source, colour, destination
        )


@final
class JokerTiles(AzulModule):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__(rules)
        replaced = min(rules.tiles_per_colour, i64(1) if rules.players == 2 else i64(2))  # Y-1
        rules.tiles_per_colour -= replaced
        rules.add_tile("joker", N_("joker"), replaced * len(COLOURS))
        rules.amend("turn", WithTheJokers(rules))
