"""P-4 to P-6."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, NUMBER, SEAT, Decision, Line, Moves, Phrase, Verb, first, second
from houserule.games.azul import COLOURS, DISPLAYS, AzulModule, AzulRules, AzulState
from houserule.games.azul.modules._displays.rules import PlaceSpecial
from houserule.games.azul.vocabulary.actions import move_tiles
from houserule.games.azul.vocabulary.facts import all_tiles_on, tiles_on

_PLACED: Final = Phrase("splitting", "The splitting display is {display}.", display=DISPLAYS)
_WHERE: Final = Phrase("", "Send the {colour} tiles to a neighbouring display.", colour=COLOURS)
_SENT: Final = Phrase(
    "sent", "{seat} sends {count} {colour} to {display}.", seat=SEAT, count=NUMBER, colour=COLOURS, display=DISPLAYS
)
_NOT_BESIDE: Final = Phrase("", "The tiles can only go to {left} or {right}.", left=DISPLAYS, right=DISPLAYS)


@final
class Send(Decision[AzulState]):
    """The taker sends the first kind of tile left on a display to one side, and so on until it is empty."""

    def __init__(self, rules: AzulRules) -> None:
        super().__init__("send")
        self.verb = rules.verb(Verb("send", rules.tiles, DISPLAYS, label="Send"))
        self.where, self.sent = rules.naming(_WHERE), rules.naming(_SENT)

    def plan(self, state: AzulState, seat: i64, display: i64) -> None:
        state.then(self, seat, display)

    def needed(self, state: AzulState, seat: i64) -> bool:
        display = state.arg
        return all_tiles_on(state, display) > 0

    def moves(self, state: AzulState, seat: i64, out: Moves) -> None:
        display = state.arg
        lower, higher = state.neighbours(display)
        out.add(self.verb.of(state.first_kind(display), lower))
        out.add(self.verb.of(state.first_kind(display), higher))

    def play(self, state: AzulState, seat: i64, move: i64) -> None:
        display, kind, neighbour = state.arg, first(move), second(move)
        count = tiles_on(state, display, kind)
        move_tiles(state, display, kind, count, neighbour)
        state.tell(self.sent, seat, count, kind, neighbour)
        state.again(seat, display)

    def prompt(self, state: AzulState, seat: i64) -> Line:
        display = state.arg
        return self.where.of(state.first_kind(display))

    def why_not(self, state: AzulState, seat: i64, move: i64) -> Line | None:
        display, kind = state.arg, first(move)
        if self.verb.matches(move) and kind == state.first_kind(display):
            lower, higher = state.neighbours(display)
            return _NOT_BESIDE.of(lower, higher)
        return self.prompt(state, seat)


@final
class SplittingDisplay(AzulModule):
    def __init__(self, rules: AzulRules) -> None:
        super().__init__(rules)
        verb = Verb("splitting", DISPLAYS, label="Splitting display")
        self.place = rules.after("setup", PlaceSpecial(rules, verb, N_("Which display is the splitting one?"), _PLACED))
        self.send = rules.step(Send(rules))

    def leftover_tiles(self, state: AzulState, seat: i64, display: i64, target: i64) -> i64:
        if display != self.place.display(state):
            return target
        self.send.plan(state, seat, display)
        return display

    def view(self, state: AzulState, seat: i64) -> object:
        display, sending = self.place.display(state), state.mover >= 0 and state.step == self.send.code
        return {
            "display": int(display),
            "sending": state.rules.tiles.ids[state.first_kind(display)] if sending else None,
        }
