"""The plague: rats spread, and then they ravage (R-13 to R-21)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    NUMBER,
    SEAT,
    Chance,
    Decision,
    Line,
    Moves,
    Phrase,
    Rng,
    Step,
    Words,
    first,
    listed,
    lowest,
    second,
)
from houserule.games.rattus.rules.setting_up import any_member, list_each
from houserule.games.rattus.rules.state import (
    OUT_OF_THE_GAME,
    RAT_SUPPLY,
    SET_ASIDE,
    RattusState,
    among,
    number_of,
    only,
    region_of,
    spot_in,
)
from houserule.games.rattus.rules.words import (
    ALL,
    DRAW,
    MAJORITY,
    RATS,
    REGIONS,
    REVEAL,
    SPOT_NUMBERS,
    SPOTS,
    SPREAD,
    SYMBOLS,
)

NO_ROOM: Final = Phrase("", "{region} can take no more rats.", region=REGIONS)
NOT_ADJACENT: Final = Phrase("", "{region} is not next to {other}.", region=REGIONS, other=REGIONS)
_SPREAD: Final = Phrase("spread", "{seat} sends a new rat to {region}.", seat=SEAT, region=REGIONS, spot=SPOT_NUMBERS)
_WHERE_TO: Final = Phrase(
    "",
    "The rats spread. Send {count} new rat to a region next to {region}.",
    "The rats spread. Send {count} new rats, one at a time, to regions next to {region}.",
    count=NUMBER, region=REGIONS,
)  # fmt: skip
_WHICH_RAT: Final = Phrase("", "Which rat is drawn, face down, for {region}?", region=REGIONS)
_WHICH_SPOT: Final = Phrase("", "Which rat in {region} is turned over next?", region=REGIONS)
_HARMLESS: Final = Phrase(
    "harmless",
    "A rat is turned over in {region}. It is harmless: {count} cube is below its limit of {limit}.",
    "A rat is turned over in {region}. It is harmless: {count} cubes are below its limit of {limit}.",
    pause=True, region=REGIONS, spot=SPOT_NUMBERS, rat=RATS, count=NUMBER, limit=NUMBER,
)  # fmt: skip
_OUTBREAK: Final = Phrase(
    "outbreak",
    "A rat is turned over in {region}. It breaks out: {count} cube reaches its limit of {limit}. It shows {symbols}.",
    "A rat is turned over in {region}. It breaks out: {count} cubes reach its limit of {limit}. It shows {symbols}.",
    pause=True, region=REGIONS, spot=SPOT_NUMBERS, rat=RATS, count=NUMBER, limit=NUMBER, symbols=SYMBOLS.several(),
)  # fmt: skip
_TOLL: Final = Phrase(
    "toll", "The outbreak has taken {count} cube.", "The outbreak has taken {count} cubes.", pause=True, count=NUMBER
)
_NO_TOLL: Final = Phrase("toll", "The outbreak takes no cube.", pause=True, count=NUMBER)


@final
class RatsSpread(Step[RattusState]):
    """The rats of the plague region spread to its neighbours (R-13)."""

    def run(self, state: RattusState, seat: i64) -> None:
        rats = state.rules.rats_to_spread(state, state.plague)
        if rats > 0:
            state.rules.send_rat.plan(state, seat, rats)

    def run_at_random(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        rules = state.rules
        if not (rules.send_rat.untouched and rules.draw.untouched):
            self.run(state, seat)
            return 0
        rats = rules.rats_to_spread(state, state.plague)
        sent: i64 = 0
        while sent < rats and rules.send_rat.needed(state, seat):
            spot = state.free_spot(any_member(_open_neighbours(state), rng))
            state.put_rat(rules.rats.random(state, RAT_SUPPLY, rng), spot)
            sent += 1
        return sent


@final
class SendRat(Decision[RattusState]):
    """One of the rats that are still to spread."""

    def plan(self, state: RattusState, seat: i64, rats: i64) -> None:
        state.then(self, seat, rats)

    def needed(self, state: RattusState, seat: i64) -> bool:
        return state.rats_left > 0 and _open_neighbours(state) != 0

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        list_each(SPREAD, _open_neighbours(state), out)

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        return SPREAD.of(any_member(_open_neighbours(state), rng))

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        rats, region = state.arg, first(move)
        spot = state.free_spot(region)
        state.tell(_SPREAD, seat, region, number_of(spot))
        state.rules.draw.plan(state, seat, spot)
        if rats > 1:
            state.again(seat, rats - 1)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        rats = state.arg
        return _WHERE_TO.of(min(rats, state.rats_left), state.plague)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        region = first(move)
        if not SPREAD.matches(move):
            return None
        adjacent = state.rules.board.adjacent(state.plague, region)
        return NO_ROOM.of(region) if adjacent else NOT_ADJACENT.of(region, state.plague)


def _open_neighbours(state: RattusState) -> i64:
    return state.rules.open_to_rats(state, state.rules.board.neighbours(state.plague))


@final
class Draw(Chance[RattusState]):
    """A rat goes from the rat supply to a spot, unseen."""

    def plan(self, state: RattusState, seat: i64, spot: i64) -> None:
        state.then(self, seat, spot)

    def needed(self, state: RattusState, seat: i64) -> bool:
        spot = state.arg
        return state.rats_left > 0 and not state.is_taken(spot)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        spot = state.arg
        for rat in state.rules.rats.listed(state, RAT_SUPPLY):
            out.add(DRAW.of(region_of(spot), rat))

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        spot = state.arg
        return DRAW.of(region_of(spot), state.rules.rats.random(state, RAT_SUPPLY, rng))

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        spot, rat = state.arg, second(move)
        state.put_rat(rat, spot)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        spot = state.arg
        return _WHICH_RAT.of(region_of(spot))


@final
class DrawDiscard(Chance[RattusState]):
    """One of the rats that ravages have turned over goes to a spot, unseen."""

    def needed(self, state: RattusState, seat: i64) -> bool:
        spot = state.arg
        return len(discarded(state)) > 0 and not state.is_taken(spot)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        spot = state.arg
        for discard in discarded(state):
            out.add(DRAW.of(region_of(spot), discard))

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        spot, rat = state.arg, second(move)
        rats, pile = state.rules.rats, discarded(state)
        for each in pile:
            rats.move(state, each, SET_ASIDE)
        rats.shuffle(state, SET_ASIDE)
        for each in pile:
            rats.move(state, each, OUT_OF_THE_GAME)
        state.put_rat(rat, spot)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        spot = state.arg
        return _WHICH_RAT.of(region_of(spot))


@final
class NewRat(Step[RattusState]):
    """A rat for a region, if one may enter it by then."""

    def plan(self, state: RattusState, seat: i64, region: i64, from_discards: bool) -> None:
        state.then(self, seat, region, i64(from_discards))

    def run(self, state: RattusState, seat: i64) -> None:
        region, from_discards = state.arg, state.arg2
        rules = state.rules
        if rules.rat_may_enter(state, region):
            state.then(rules.draw_discard if from_discards else rules.draw, seat, state.free_spot(region))


def discarded(state: RattusState) -> list[int]:
    """The discards that have not come back. Only their number is public."""
    return [rat for rat in listed(state.discards) if state.rules.rats.place_of(state, rat) == OUT_OF_THE_GAME]


def is_ravaged(state: RattusState, region: i64) -> bool:
    """Whether a ravage would turn over a rat (R-15)."""
    return state.rat_spots(region) != 0 and state.all_cubes(region) > 0


def _neutral_cubes(state: RattusState, region: i64) -> i64:
    """In the final round, the Knight's count only in his holder's own ravage and in the last one."""
    if state.final_round and not state.in_last_ravage and not state.holds(state.active, state.rules.knight.number):
        return 0
    return state.neutral_cubes(region)


@final
class Ravage(Step[RattusState]):
    """The plague region is ravaged."""

    def run(self, state: RattusState, seat: i64) -> None:
        if is_ravaged(state, state.plague):
            state.rules.reveal.plan(state, seat, state.plague)

    def run_at_random(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        state.rules.reveal.ravage_at_random(state, state.plague, rng)
        self.run(state, seat)
        return 0


@final
class Reveal(Chance[RattusState]):
    """The rats of a region are turned over one by one, as long as it has cubes."""

    def __init__(self, cards: Words, tokens: Words) -> None:
        super().__init__("reveal")
        self.by_majority = Phrase(
            "lost", "{seat} loses a cube for having the most there.", seat=SEAT, symbol=SYMBOLS, x=NUMBER, y=NUMBER
        )
        self.by_all = Phrase(
            "lost", "{seat} loses a cube, as everyone there does.", seat=SEAT, symbol=SYMBOLS, x=NUMBER, y=NUMBER
        )
        self.by_card = Phrase(
            "lost", "{seat} loses a cube for holding the {card} card.",
            seat=SEAT, symbol=SYMBOLS, x=NUMBER, y=NUMBER, card=cards,
        )  # fmt: skip
        self.shielded = Phrase(
            "shielded", "{seat} loses a token in place of a cube: {token}.", seat=SEAT, symbol=SYMBOLS, token=tokens
        )

    def plan(self, state: RattusState, seat: i64, region: i64) -> None:
        state.then(self, seat, region)

    def needed(self, state: RattusState, seat: i64) -> bool:
        region = state.arg
        return is_ravaged(state, region)

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        region = state.arg
        for number in range(i64(SPOTS)):
            if state.has_rat(region, number):
                out.add(REVEAL.of(region, number))

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        region = state.arg
        return REVEAL.of(region, any_member(state.rat_spots(region), rng))

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        region, number = state.arg, second(move)
        kills, turned = state.kills, state.rules.rat_turned
        self._turn_over(state, region, number)
        if turned.amended:
            state.then(turned, seat, region, state.kills - kills)
        if turned.amended or is_ravaged(state, region):
            state.again(seat, region)

    def ravage_at_random(self, state: RattusState, region: i64, rng: Rng) -> None:
        """The short cut for playouts. It does nothing once a module has changed this step."""
        while is_ravaged(state, region) and self.untouched and not state.rules.rat_turned.amended:
            self._turn_over(state, region, any_member(state.rat_spots(region), rng))

    def _turn_over(self, state: RattusState, region: i64, number: i64) -> None:
        rules = state.rules
        rat = state.discard_rat(spot_in(region, number))
        before = state.all_cubes(region)
        counted = before + _neutral_cubes(state, region)
        limit = rules.outbreak_limit(state, region, rules.faces.limit(rat))
        if counted < limit:
            state.tell(_HARMLESS, region, number, rat, counted, limit)
        else:
            state.tell(_OUTBREAK, region, number, rat, counted, limit, rules.faces.symbol_set(rat))
            self._break_out(state, region, rat)
            state.tell(_TOLL if state.all_cubes(region) < before else _NO_TOLL, before - state.all_cubes(region))

    def _break_out(self, state: RattusState, region: i64, rat: i64) -> None:
        rules = state.rules
        most = state.most_cubes(region)
        leaders: i64 = 0
        for seat in range(state.players):
            if state.cubes(region, seat) == most:
                leaders |= only(seat)
        for index in range(rules.faces.symbol_count(rat)):
            symbol = rules.faces.symbol(rat, index)
            for seat in range(state.players):
                if state.cubes(region, seat) == 0:
                    continue
                if symbol == ALL or (symbol == MAJORITY and among(leaders, seat)):
                    self._strike(state, seat, region, symbol, 0)
                cards = state.hand(seat) & rules.cards_of_class[symbol]
                while cards != 0:
                    self._strike(state, seat, region, symbol, lowest(cards))
                    cards &= cards - 1

    def _strike(self, state: RattusState, seat: i64, region: i64, symbol: i64, card: i64) -> None:
        for _cube in range(state.rules.cubes_lost(state, seat, region, symbol)):
            if state.cubes(region, seat) > 0 and not self._is_shielded(state, seat, region, symbol):
                cube = state.first_to_go(region, seat)
                x, y = state.x(cube), state.y(cube)
                state.return_cube(cube)
                if seat != state.active:
                    state.note_kill()
                phrase = self.by_majority if symbol == MAJORITY else self.by_all if symbol == ALL else self.by_card
                state.tell(phrase, seat, symbol, x, y, card)

    def _is_shielded(self, state: RattusState, seat: i64, region: i64, symbol: i64) -> bool:
        """Give up a token that shields, if the seat has one there."""
        for token in state.rules.tokens:
            if token.shields and token.count(state, region, seat) > 0:
                token.take_from(state, token.carrier(state, region, seat))
                state.tell(self.shielded, seat, symbol, token.number)
                return True
        return False

    def prompt(self, state: RattusState, seat: i64) -> Line:
        region = state.arg
        return _WHICH_SPOT.of(region)
