"""The flow of Rattus, and its rule points with their answers in the base game."""

from typing import Final, TypeVar, final

from librt.vecs import append, vec
from mypy_extensions import i64

from houserule.engine import (
    N_,
    NOBODY,
    Ending,
    Features,
    Line,
    Rules,
    Setup,
    SetupError,
    Steps,
    Words,
    listed,
    plain,
)
from houserule.games.rattus.components import read_base_class, read_faces, read_map
from houserule.games.rattus.rules.answers import Answers
from houserule.games.rattus.rules.audit import audit
from houserule.games.rattus.rules.board import Board
from houserule.games.rattus.rules.cards import King, Knight, Monk, Peasant
from houserule.games.rattus.rules.ending import EndTurn, FinalRound, FinalScoring, LastRavage
from houserule.games.rattus.rules.faces import Faces, Odds
from houserule.games.rattus.rules.merchant import Merchant
from houserule.games.rattus.rules.observation import observe
from houserule.games.rattus.rules.plague import Draw, DrawDiscard, NewRat, RatsSpread, Ravage, Reveal, SendRat
from houserule.games.rattus.rules.setting_up import (
    CardSet,
    Deal,
    DrawCards,
    FormRatSupply,
    LayOutRats,
    Origin,
    Remove,
    Settle,
    Start,
    chosen_cards,
)
from houserule.games.rattus.rules.state import (
    FIRST_SPOT,
    RAT_SUPPLY,
    STARTING_RATS,
    SUPPLY,
    RattusState,
    among,
    make_layout,
    only,
)
from houserule.games.rattus.rules.turn import Act, Actions, MayRavage
from houserule.games.rattus.rules.units import LISTED, MAX_FIGURE_KINDS, MAX_TOKEN_KINDS, Card, Figure, Token
from houserule.games.rattus.rules.witch import Witch
from houserule.games.rattus.rules.words import (
    ALL_CUBES,
    MAX_CARDS,
    NO_RATS_LEFT,
    PALACE,
    RATS,
    REGION_COUNT,
    SPOTS,
    SYMBOLS,
    TURN_LIMIT,
    VERBS,
)

C = TypeVar("C", bound=Card)
_MOST_SPREAD: Final = 2


@final
class RattusRules(Rules[RattusState]):
    """Rattus under one rule set. A method named after a rule point gives the answer with all modules asked."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, make_layout())
        self.board: Final = Board(read_map(setup, SPOTS), setup.players)
        self.faces: Final = Faces(read_faces(setup))
        self.odds: Final = Odds(self.faces)
        self.rats: Final = self.pieces("rats", len(RATS), FIRST_SPOT + REGION_COUNT * SPOTS)
        self.cubes_per_seat: i64 = setup.number("cubes")
        self.starting_cubes: i64 = setup.number("starting-cubes")
        self.rats_removed: i64 = setup.numbers("rats-removed")[setup.players - 2]
        self.turn_limit: i64 = setup.number("turn-limit")

        self.cards = vec[Card]()
        self.tokens: list[Token] = []
        self.figures: list[Figure] = []
        self.card_words = Words([], capacity=MAX_CARDS)
        self.token_words = Words([], capacity=MAX_TOKEN_KINDS)
        self.figure_words = Words([], capacity=MAX_FIGURE_KINDS)
        self.loads = Words([""], [N_("no token")], capacity=MAX_TOKEN_KINDS + 1)  # what a cube can carry
        self.listing_cards: i64 = 0  # the set of cards that list their moves, and do not number them
        self.cards_of_class = vec[i64]([0] * len(SYMBOLS))
        self.chosen_cards: i64 = 0

        for verb in VERBS:
            self.verb(verb)
        for ending in (NO_RATS_LEFT, ALL_CUBES, TURN_LIMIT):
            self.ending(ending)

        self.act: Final = self.step(Act(self.card_words))
        self.verb(self.act.take)
        self.deal = self.step(Deal("deal", secret=True))
        self.remove = self.step(Remove("remove", "Which rat leaves the game unseen?", secret=True))
        self.start = self.step(Start("start"))
        self.send_rat: Final = self.step(SendRat("send-rat"))
        self.draw: Final = self.step(Draw("draw", secret=True))
        self.reveal: Final = self.step(Reveal(self.card_words, self.token_words))
        self.draw_discard = self.step(DrawDiscard("draw-discard", secret=True))
        self.round: Final = self.step(Steps("round"))
        self.card_taken: Final = self.step(Steps("card-taken"))
        self.new_rat = self.step(NewRat("new-rat"))
        self.rat_turned: Final = self.step(Steps("rat-turned"))
        self.may_ravage = self.step(MayRavage())
        self.ravage: Final = self.step(Ravage("ravage"))
        self.actions: Final = self.step(Actions("actions"))
        self.spread: Final = self.step(RatsSpread("spread"))
        self.end_turn: Final = self.step(EndTurn("end-turn"))
        self.regular_turn: Final = self.step(Steps("regular-turn", self.actions, self.spread, self.ravage))
        self.turn: Final = self.step(Steps("turn", self.regular_turn, self.end_turn))
        self.final_turn = self.step(Steps("final-turn", self.actions))
        self.finale = self.step(
            Steps(
                "finale",
                self.step(FinalRound("final-round")),
                self.step(LastRavage("last-ravage")),
                self.step(FinalScoring("final-scoring")),
            )
        )
        self.set_up = self.step(
            Steps(
                "setup",
                self.step(DrawCards(self.verb(CardSet(self.card_words)))),
                self.step(LayOutRats("lay-out-rats")),
                self.step(FormRatSupply("form-rat-supply")),
                self.step(Origin("origin", "In which region does the plague start?")),
                self.step(Settle("settle")),
            )
        )

        self.card(Peasant(self))
        self.merchant = self.card(Merchant(self))
        self.card(Monk(self))
        self.knight: Final = self.card(Knight(self))
        self.witch: Final = self.card(Witch(self))
        self.king = self.card(King(self))

        self.ask: Final = Answers(self)

    def class_of(self, base_card: str) -> i64:
        """The class symbol of a base card, as an owner's corrections may have changed it."""
        return read_base_class(self.setup, base_card)

    def card(self, card: C) -> C:
        """Declare a class card."""
        if card.id in self.card_words.index:
            raise ValueError(f"there are two cards named {card.id!r}")
        self.card_words.capacity = max(self.card_words.capacity, len(self.cards) + 1)
        card.number = self.card_words.add(card.id, card.title)
        card.module = self.owner
        if card.options == LISTED:
            self.listing_cards |= only(card.number)
        self.cards = append(self.cards, card)
        self.cards_of_class[card.social_class] |= only(card.number)
        return card

    def token(self, token: Token) -> Token:
        """Declare a kind of token."""
        token.number = self.token_words.add(token.id, token.label)
        self.loads.add(token.id, token.loads[0])
        token.start = self.field(token.id, self.players).start
        self.tokens.append(token)
        return token

    def figure(self, id: str, label: str, text: str, total: i64, alone: bool = False) -> Figure:
        """Declare a kind of figure."""
        self.figure_words.add(id, label)
        self.figures.append(Figure(self, id, label, text, total, alone))
        return self.figures[-1]

    def close(self, module_class: type) -> None:
        if 2 * self.starting_cubes > self.cubes_per_seat:
            raise SetupError("The setting starting-cubes may be at most half of the setting cubes.")
        self.chosen_cards = chosen_cards(list(self.cards), self.setup.names("cards"))
        self.merchant.learn_tokens(self)
        self.king.options = REGION_COUNT * len(self.loads)
        if self._overriding(module_class, "ravages_in_final_round"):  # or the base game would have idle action ids
            self.verb(self.may_ravage.yes)
            self.verb(self.may_ravage.no)
        super().close(module_class)

    def new_state(self) -> RattusState:
        return RattusState(self)

    def prepare(self, state: RattusState) -> None:
        state.lay_out_cards(self.chosen_cards)
        for seat in range(self.players):
            state.fill_supply(seat, self.cubes_per_seat)
        for rat, face in enumerate(self.faces.listed):
            if face.starts:
                self.rats.move(state, rat, STARTING_RATS)
        self.rats.shuffle(state, STARTING_RATS)
        self.rats.shuffle(state, RAT_SUPPLY)
        state.count_rats_left()

    def begin(self, state: RattusState) -> None:
        state.then(self.set_up)
        self.plan_turn(state, 0)

    def plan_turn(self, state: RattusState, seat: i64) -> None:
        """The steps that only group others are left out, unless a module acts around one."""
        if self.round.amended or self.turn.amended or self.regular_turn.amended:
            if seat == 0:
                state.then(self.round)
            state.then(self.turn, seat)
        else:
            state.then(self.actions, seat)
            state.then(self.spread, seat)
            state.then(self.ravage, seat)
            state.then(self.end_turn, seat)

    def score(self, state: RattusState, seat: i64) -> i64:
        return state.on_board(seat) + state.bonus(seat)

    def leaders(self, state: RattusState, seats: i64) -> i64:
        """A tie goes to the seat that would have had the next turn first (R-38)."""
        seat = state.last_seat if state.final_round else state.active
        winner: i64 = NOBODY
        for _seat in range(self.players):
            seat = state.next_seat(seat)
            if seats & only(seat) != 0 and (winner == NOBODY or self.score(state, seat) > self.score(state, winner)):
                winner = seat
        return only(winner)

    def cards_to_take(self, state: RattusState, seat: i64) -> i64:
        """The set of cards that a seat may take now."""
        if state.took_card:
            return 0
        cards = state.cards_in_play & ~state.hand(seat)
        if len(self.ask.at_may_take_card) > 0:
            for card in listed(cards):
                if not self.ask.may_take_card(state, seat, card, True):
                    cards &= ~only(card)
        return cards

    def cubes_to_place(self, state: RattusState, seat: i64, region: i64) -> i64:
        if not self.board.in_use(region):
            return 0
        cubes = self.ask.cubes_to_place(state, seat, region, state.rats(region))
        supply = state.cubes(SUPPLY, seat)
        return i64(0) if cubes < 0 else cubes if cubes < supply else supply

    def plague_steps(self, state: RattusState, seat: i64) -> i64:
        steps = self.ask.plague_steps(state, seat, i64(2) if state.holds(seat, self.knight.number) else i64(1))
        return steps if steps < REGION_COUNT else i64(REGION_COUNT)

    def ravages_in_final_round(self, state: RattusState, seat: i64) -> bool:
        return self.ask.ravages_in_final_round(state, seat, False)

    def plague_destinations(self, state: RattusState, seat: i64) -> i64:
        """The set of regions to which a seat may move the plague piece."""
        regions = self.board.neighbours(state.plague)
        for _step in range(self.plague_steps(state, seat) - 1):
            regions |= self.board.around(regions) & ~only(state.plague)
        if len(self.ask.at_plague_may_enter) > 0:
            for region in listed(self.board.regions):
                allowed = self.ask.plague_may_enter(state, seat, region, among(regions, region))
                regions = regions | only(region) if allowed else regions & ~only(region)
        return regions if regions != 0 else only(state.plague)

    def rats_to_spread(self, state: RattusState, region: i64) -> i64:
        rats = state.rats(region)
        if rats > _MOST_SPREAD:
            rats = _MOST_SPREAD
        return self.ask.rats_to_spread(state, region, rats)

    def rat_may_enter(self, state: RattusState, region: i64) -> bool:
        return self.open_to_rats(state, only(region) & self.board.regions) != 0

    def open_to_rats(self, state: RattusState, regions: i64) -> i64:
        """Those of a set of regions that a rat may enter."""
        regions &= ~state.full_regions
        if len(self.ask.at_rat_may_enter) > 0:
            for region in listed(regions):
                if not self.ask.rat_may_enter(state, region, True):
                    regions &= ~only(region)
        return regions

    def outbreak_limit(self, state: RattusState, region: i64, limit: i64) -> i64:
        return self.ask.outbreak_limit(state, region, limit)

    def cubes_lost(self, state: RattusState, seat: i64, region: i64, symbol: i64) -> i64:
        return self.ask.cubes_lost(state, seat, region, symbol, 1)

    def game_ends(self, state: RattusState, seat: i64) -> Ending | None:
        ending: Ending | None = None
        if state.rats_left == 0:
            ending = NO_RATS_LEFT
        elif state.on_board(seat) == self.cubes_per_seat:
            ending = ALL_CUBES
        ending = self.ask.game_ends(state, seat, ending)
        return TURN_LIMIT if ending is None and state.turn >= self.turn_limit else ending

    def end_bonus(self, state: RattusState, seat: i64) -> i64:
        return self.ask.end_bonus(state, seat, 0)

    def breakdown(self, state: RattusState, seat: i64) -> list[tuple[Line, int]]:
        rows: list[tuple[Line, int]] = [
            (plain("Cubes in the regions"), state.on_board(seat) - state.cubes(PALACE, seat)),
            (plain("Cubes in the palace"), state.cubes(PALACE, seat)),
        ]
        explained = sum([points for module in self.modules for _, points in module.breakdown(state, seat)])
        rest = int(state.bonus(seat)) - explained
        return rows + [(plain("House rules"), rest)] if rest != 0 else rows

    def metrics(self, state: RattusState) -> dict[str, float]:
        return {"turns": float(state.turn), "palace_cubes": float(state.all_cubes(PALACE))}

    def observe(self, state: RattusState, seat: i64, out: Features) -> bool:
        observe(state, seat, out)
        return True

    def audit(self, state: RattusState) -> list[str]:
        return audit(state)
