"""The Witch (R-28). What she shows a seat follows the token wherever it goes."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from houserule.engine import N_, NO_MOVE, NUMBER, SEAT, Decision, Line, Moves, Phrase, Rng, Verb, first, plain, second
from houserule.games.rattus.rules.cards import NO_SUCH_RAT
from houserule.games.rattus.rules.state import SET_ASIDE, RattusState, number_of, only, region_of, spot_in
from houserule.games.rattus.rules.units import Card
from houserule.games.rattus.rules.words import REGION_COUNT, REGIONS, SPOT_NUMBERS, SPOTS, SYMBOLS

if TYPE_CHECKING:
    from houserule.games.rattus.rules.game import RattusRules

_LOOKED: Final = Phrase(
    "looked", "{seat}'s Witch looks at rat {spot} in {region}.", seat=SEAT, region=REGIONS, spot=SPOT_NUMBERS
)
_SAW: Final = Phrase(
    "saw", "Only you see it: limit {limit}, showing {symbols}.", limit=NUMBER, symbols=SYMBOLS.several()
)
_SWAPPED: Final = Phrase("swapped", "{seat} swaps the two rats.", seat=SEAT)
_KEPT: Final = Phrase("kept", "{seat} leaves the rats where they are.", seat=SEAT)
_ASK_SWAP: Final = Phrase("", "Swap the rat in {one} with the rat in {other}?", one=REGIONS, other=REGIONS)


def spot_of(move: i64) -> i64:
    return spot_in(first(move), second(move))


@final
class Witch(Card):
    def __init__(self, rules: "RattusRules") -> None:
        verb = rules.verb(Verb("witch", REGIONS, SPOT_NUMBERS, label="Look at a rat (Witch)"))
        text = N_("Look at any two rats. You may swap them.")
        super().__init__("witch", N_("Witch"), text, rules.class_of("witch"), verb, REGION_COUNT * SPOTS)
        self.swap = rules.verb(Verb("swap", label="Swap them"))
        self.keep = rules.verb(Verb("keep", label="Leave the rats", declines=True))
        self.look_again = rules.step(LookAgain(self))
        self.ask_swap = rules.step(AskSwap(self))

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        region, spot = number // SPOTS, number % SPOTS
        return self.verb.of(region, spot) if state.has_rat(region, spot) else i64(NO_MOVE)

    def spots_in_sight(self, state: RattusState) -> list[int]:
        """Those that she is looking at."""
        one, other = state.arg, state.arg2
        spots = (
            [one] if state.step == self.look_again.code else [one, other] if state.step == self.ask_swap.code else []
        )
        return [spot for spot in spots if state.is_taken(spot)]

    def use(self, state: RattusState, seat: i64, move: i64) -> None:
        _look(state, seat, spot_of(move))
        self.look_again.plan(state, seat, spot_of(move))

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        region, number = first(move), second(move)
        return NO_SUCH_RAT.of(region, number)


def _look(state: RattusState, seat: i64, spot: i64) -> None:
    state.tell(_LOOKED, seat, region_of(spot), number_of(spot))
    show_rat(state, seat, spot)


def show_rat(state: RattusState, seat: i64, spot: i64) -> None:
    rules, rat = state.rules, state.rat_on(spot)
    rules.rats.show(state, rat, only(seat))
    if state.listener is not None:
        state.whisper(only(seat), _SAW, rules.faces.limit(rat), rules.faces.symbol_set(rat))


@final
class LookAgain(Decision[RattusState]):
    """After the first look."""

    def __init__(self, witch: Witch) -> None:
        super().__init__("witch-looks", "Look at a second rat, anywhere on the board, or stop here.")
        self.witch = witch

    def plan(self, state: RattusState, seat: i64, seen: i64) -> None:
        state.then(self, seat, seen)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        seen = state.arg
        for spot in range(self.witch.options):
            move = self.witch.option(state, seat, spot)
            if move != NO_MOVE and spot != seen:
                out.add(move)
        out.add(self.witch.keep.of())

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        """The spot that she has seen stands for stopping."""
        seen = state.arg
        move: i64 = NO_MOVE
        while move == NO_MOVE:
            spot = rng.below(self.witch.options)
            move = self.witch.keep.of() if spot == seen else self.witch.option(state, seat, spot)
        return move

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        seen = state.arg
        if self.witch.keep.matches(move):
            state.tell(_KEPT, seat)
        else:
            _look(state, seat, spot_of(move))
            self.witch.ask_swap.plan(state, seat, seen, spot_of(move))

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        seen = state.arg
        if not self.witch.verb.matches(move):
            return None
        return (
            plain("You have just looked at that rat.")
            if spot_of(move) == seen
            else self.witch.why_not(state, seat, move)
        )


@final
class AskSwap(Decision[RattusState]):
    """After the second look."""

    def __init__(self, witch: Witch) -> None:
        super().__init__("witch-swaps")
        self.witch = witch

    def plan(self, state: RattusState, seat: i64, one: i64, other: i64) -> None:
        state.then(self, seat, one, other)

    def needed(self, state: RattusState, seat: i64) -> bool:
        one, other = state.arg, state.arg2
        return state.is_taken(one) and state.is_taken(other)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        out.add(self.witch.swap.of())
        out.add(self.witch.keep.of())

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        one, other = state.arg, state.arg2
        if self.witch.keep.matches(move):
            state.tell(_KEPT, seat)
            return
        rat, other_rat = state.lift_rat(one, SET_ASIDE), state.lift_rat(other, SET_ASIDE)
        state.put_rat(rat, other)
        state.put_rat(other_rat, one)
        state.tell(_SWAPPED, seat)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        one, other = state.arg, state.arg2
        return _ASK_SWAP.of(region_of(one), region_of(other))
