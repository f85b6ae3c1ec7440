"""Setting up: the six cards, the rats, the plague piece and the first cubes (R-1 to R-5, X-11 to X-14)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    NO_MOVE,
    NUMBER,
    Chance,
    Decision,
    Line,
    Moves,
    Phrase,
    Rng,
    SetupError,
    Step,
    Verb,
    Words,
    first,
    listed,
    lowest,
    nth,
    plain,
    second,
    size,
)
from houserule.games.rattus.rules.state import (
    OUT_OF_THE_GAME,
    RAT_SUPPLY,
    STARTING_RATS,
    SUPPLY,
    RattusState,
    only,
)
from houserule.games.rattus.rules.units import Card
from houserule.games.rattus.rules.words import (
    CARDS_IN_A_GAME,
    DEAL,
    ORIGIN,
    PLACED,
    REGION_COUNT,
    REGIONS,
    REMOVE,
    SPOTS,
    START,
)

NOT_IN_USE: Final = Phrase("", "{region} is not in use with this many players.", region=REGIONS)
_WHICH_STARTER: Final = Phrase("", "Which starting rat lies face down in {region}?", region=REGIONS)
_ORIGIN: Final = Phrase("origin", "The plague starts in {region}.", region=REGIONS)
_SETTLE: Final = Phrase(
    "",
    "Choose a region for {count} of your cubes. Rats are most dangerous where many cubes crowd together.",
    count=NUMBER,
)


def chosen_cards(cards: list[Card], names: tuple[str, ...]) -> i64:
    """The set of cards that the setting `cards` asks for; empty if chance is to choose."""
    numbers = {card.id: card.number for card in cards}
    if names == ("random",):
        return 0
    chosen = _default_cards(cards) if names == ("default",) else list(names)
    if len(set(chosen)) != CARDS_IN_A_GAME or not set(chosen).issubset(numbers):
        raise SetupError(
            "The setting cards takes default, random, or six different cards of {choices}. A module's card needs its module switched on.",
            choices=", ".join(numbers),
        )
    members: i64 = 0
    for name in chosen:
        members |= only(numbers[name])
    return members


def _default_cards(cards: list[Card]) -> list[str]:
    base = [card.id for card in cards[:CARDS_IN_A_GAME]]
    for card in cards[CARDS_IN_A_GAME:]:
        if not base:
            raise SetupError("The modules bring more than six cards. Choose six with the setting cards.")
        base.remove(([name for name in card.replaces if name in base] + base)[0])
    return base + [card.id for card in cards[CARDS_IN_A_GAME:]]


def _cards_of(move: i64) -> i64:
    """The set that a `CardSet` move holds above its verb."""
    return move >> 8


@final
class CardSet(Verb):
    """`cards king jester ...`, in any order. The move holds the set in place of slots."""

    def __init__(self, cards: Words) -> None:
        super().__init__("cards", label="Cards")
        self.cards = cards

    def words(self, move: i64, details: list[int]) -> list[str]:
        return [self.cards.ids[card] for card in listed(_cards_of(move))]

    def parse(self, words: list[str], details: list[int]) -> i64:
        cards: i64 = 0
        for word in words:
            if word not in self.cards.index:
                return NO_MOVE
            cards |= only(self.cards.index[word])
        return self.of(cards) if size(cards) == len(words) else NO_MOVE


@final
class DrawCards(Chance[RattusState]):
    def __init__(self, verb: CardSet) -> None:
        super().__init__("draw-cards", sampled=True)
        self.verb = verb

    def needed(self, state: RattusState, seat: i64) -> bool:
        return state.cards_in_play == 0

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        every = only(len(state.rules.cards)) - 1
        left = every
        for _card in range(i64(CARDS_IN_A_GAME)):
            left &= ~only(nth(left, rng.below(size(left))))
        return self.verb.of(every & ~left)

    def allows(self, state: RattusState, seat: i64, move: i64) -> bool:
        return self.verb.matches(move) and size(_cards_of(move)) == CARDS_IN_A_GAME

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        state.lay_out_cards(_cards_of(move))
        state.tell(
            Phrase("cards", "The cards in this game: {cards}.", cards=self.verb.cards.several()), _cards_of(move)
        )

    def prompt(self, state: RattusState, seat: i64) -> Line:
        return plain(
            "Which six different cards are drawn? Type them like this: cards peasant merchant monk knight witch king"
        )


@final
class LayOutRats(Step[RattusState]):
    """Each region gets a starting rat (R-2)."""

    def run(self, state: RattusState, seat: i64) -> None:
        rules = state.rules
        for region in range(i64(REGION_COUNT)):
            if rules.board.in_use(region):
                rules.deal.plan(state, 0, region)
        for _rat in range(rules.rats_removed):
            state.then(rules.remove)


@final
class Deal(Chance[RattusState]):
    """A starting rat goes to a region."""

    def plan(self, state: RattusState, seat: i64, region: i64) -> None:
        state.then(self, seat, region)

    def needed(self, state: RattusState, seat: i64) -> bool:
        region = state.arg
        return state.rats(region) < SPOTS

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        region = state.arg
        for starter in state.rules.rats.listed(state, STARTING_RATS):
            out.add(DEAL.of(region, starter))

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        region = state.arg
        return DEAL.of(region, state.rules.rats.random(state, STARTING_RATS, rng))

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        region, rat = state.arg, second(move)
        state.put_rat(rat, state.free_spot(region))

    def prompt(self, state: RattusState, seat: i64) -> Line:
        region = state.arg
        return _WHICH_STARTER.of(region)


@final
class Remove(Chance[RattusState]):
    def needed(self, state: RattusState, seat: i64) -> bool:
        return state.rats_left > 0

    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        for rat in state.rules.rats.listed(state, RAT_SUPPLY):
            out.add(REMOVE.of(rat))

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        return REMOVE.of(state.rules.rats.random(state, RAT_SUPPLY, rng))

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        rat = first(move)
        state.rules.rats.move(state, rat, OUT_OF_THE_GAME)
        state.count_rats_left()


@final
class FormRatSupply(Step[RattusState]):
    """The rats that stay in the game become the rat supply (R-3)."""

    def run(self, state: RattusState, seat: i64) -> None:
        state.shuffle_in(STARTING_RATS)


@final
class Origin(Chance[RattusState]):
    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        list_each(ORIGIN, state.rules.board.regions, out)

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        region = first(move)
        state.move_plague(region)
        state.tell(_ORIGIN, region)


@final
class Settle(Step[RattusState]):
    """Each seat places its first cubes in seat order, and then again in reverse."""

    def run(self, state: RattusState, seat: i64) -> None:
        for each in range(state.players):
            state.then(state.rules.start, each)
        for each in range(state.players):
            state.then(state.rules.start, state.players - 1 - each)


@final
class Start(Decision[RattusState]):
    def moves(self, state: RattusState, seat: i64, out: Moves) -> None:
        list_each(START, state.rules.board.regions, out)

    def random_move(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        return START.of(any_member(state.rules.board.regions, rng))

    def play(self, state: RattusState, seat: i64, move: i64) -> None:
        region = first(move)
        count = min(state.rules.starting_cubes, state.cubes(SUPPLY, seat))
        state.add_cubes(seat, region, count)
        state.tell(PLACED, seat, count, region)

    def prompt(self, state: RattusState, seat: i64) -> Line:
        return _SETTLE.of(state.rules.starting_cubes)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        region = first(move)
        return NOT_IN_USE.of(region) if START.matches(move) else None


def list_each(verb: Verb, members: i64, out: Moves) -> None:
    """List a move for each member of a set."""
    while members != 0:
        out.add(verb.of(lowest(members)))
        members &= members - 1


def any_member(members: i64, rng: Rng) -> i64:
    return nth(members, rng.below(size(members)))
