"""Kingmaker's flow, and its rule points with their answers in the base game."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Alliances, Dealing, Features, Line, Moves, Offers, Rng, Rules, Setup, Steps, listed, plain
from houserule.games.kingmaker.rules import (
    aftermath,
    attacks,
    calls,
    cells,
    combat,
    dealings,
    deaths,
    decks,
    ending,
    events,
    floor,
    movement,
    observation,
    opening,
    parliament,
    revision_1,
    ships,
    turn,
    upkeep,
    verbs,
)
from houserule.games.kingmaker.rules.answers import Answers
from houserule.games.kingmaker.rules.audit import audit
from houserule.games.kingmaker.rules.numbers import (
    ALL_HEIRS,
    BISHOP,
    CARD_COUNT,
    CHANCERY,
    EVENT_COUNT,
    FIRST_KEPT,
    HAND,
    KIND_COUNT,
    UNDER_DECK,
    WRIT,
    among,
    lowest,
    only,
)
from houserule.games.kingmaker.rules.reading import values
from houserule.games.kingmaker.rules.state import KingmakerState

_TRADABLE: Final = (1 << (WRIT + 1)) - (1 << BISHOP)  # bishops, mercenaries, ships, towns and Writs
_WINDOW_SECONDS: Final = 45
_NO_RATION: Final = 9999


@final
class KingmakerRules(Rules[KingmakerState]):
    """Kingmaker under one rule set. A method named after a rule point gives the answer with all modules asked."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, cells.make_layout())
        self.ask: Final = Answers(self)
        self.components = values.load(setup)
        self.board: Final = self.components.board
        self.max_rounds: i64 = setup.number("max-rounds")
        self.cards_dealt: i64 = setup.number("cards-dealt") // setup.players
        self.is_revision_1 = setup.revision("kingmaker") == 1
        self.offers_a_turn: i64 = _NO_RATION if self.is_revision_1 else setup.number("offers-a-turn")
        self.floor_rule: floor.Floor = revision_1.OnceATurn() if self.is_revision_1 else floor.Floor()
        self.crown: Final = self.pieces("crown", CARD_COUNT, HAND + 2 * self.players)
        self.kept: Final = self.pieces("kept-events", EVENT_COUNT - FIRST_KEPT, HAND + self.players)

        for verb in verbs.VERBS:
            self.verb(verb)
        for each in (verbs.LAST_HEIR, verbs.KING_BEAUFORT, verbs.NO_HEIRS, verbs.ROUND_LIMIT):
            self.ending(each)
        self.offers: Final = Offers(self, dealings.Bazaar(), haggling=not self.is_revision_1)
        self.alliances: Final = Alliances(self)
        self.allies_cell = self.alliances.allies.start
        self.dealings: list[Dealing] = [self.offers, self.alliances]

        # Setup (K-1 to K-7).
        self.set_up = self.step(opening.SetUp("setup"))
        self.deal = self.step(opening.Deal("deal", "Which Crown card is dealt?"))
        self.find_noble = self.step(opening.FindNoble("find-noble", "Which Crown card is drawn?"))
        self.muster = self.step(opening.Muster("muster"))
        self.choose_starter = self.step(opening.ChooseStarter("choose-starter"))

        # The turn (K-8).
        self.round = self.step(turn.Round("round"))
        self.begin_round = self.step(Steps("begin-round"))
        self.upkeep = self.step(upkeep.Upkeep("upkeep"))
        self.count_votes = self.step(ending.CountVotes("count-votes"))
        self.give_floor = self.step(floor.GiveFloor("give-floor"))  # between the acting seat's steps
        self.yield_floor = self.step(floor.GiveFloor("yield-floor"))  # anywhere else
        self.refill_crown_deck = self.step(turn.RefillCrownDeck("refill-crown-deck"))
        self.extra_draw = self.step(decks.CrownDraw("extra-draw", "Which Crown card is drawn?"))
        self.turn = self.step(
            Steps(
                "turn",
                self.step(turn.BeginTurn("begin-turn")),
                self.step(events.DrawEvent("event", "Which Event card is drawn?", secret=True)),
                self.give_floor,
                self.step(turn.Movement("movement")),
                self.step(turn.Combats("combats")),
                self.step(turn.Summoning("parliament")),
                self.step(turn.Coronation("coronation")),
                self.refill_crown_deck,
                self.step(decks.CrownDraw("crown-draw", "Which Crown card is drawn?")),
                self.yield_floor,
                self.step(turn.EndTurn("end-turn")),
                self.step(turn.Forsake("forsake", "You may hold heirs of both houses no longer. Give up one house.")),
            )
        )
        self.floor_window = self.step(
            floor.FloorWindow(
                "floor-window", "You have the floor. Act, then pass.", window="Floor", seconds=2 * _WINDOW_SECONDS
            )
        )
        self.receive = self.step(dealings.Receive("receive", automatic=True))
        self.card_traded = self.step(Steps("card-traded"))  # a hook: the seat has got a card from the seat `arg`

        # Events (K-16 to K-26).
        self.plague = self.step(events.Plague("plague"))
        self.infection = self.step(events.Infection("infection"))
        self.storms = self.step(ships.Storms("storms"))
        self.embassy = self.step(events.Embassy("embassy"))
        self.retinue = self.step(events.Retinue("retinue", automatic=True))
        self.followers = self.step(events.Followers(self))
        self.calls = self.step(calls.Calls("calls"))
        self.call_ship = self.step(ships.CallShip("call-ship"))
        self.answer = self.step(calls.Answer("answer", automatic=True))
        self.call = self.step(
            Steps("call", self.step(calls.CallWindows("call-windows")), self.step(calls.Departure("departure")))
        )
        self.call_window = self.step(
            calls.CallWindow("call-window", window="Raids and Revolts", seconds=_WINDOW_SECONDS)
        )
        self.commission = self.step(calls.Commission(self, "commission"))
        self.parting = self.step(
            calls.Parting("parting", "Your noble is called away. His heirs go with him, unless you leave them here.")
        )
        self.respond = self.step(calls.Respond("respond"))

        # Movement (K-27 to K-37).
        self.march = self.step(movement.March(self, "march"))
        self.voyage = self.step(ships.Voyage(self, "voyage"))
        self.harbour = self.step(ships.Harbour("harbour", "Choose the port that your fleet runs for.", automatic=True))
        self.driven_ashore = self.step(Steps("driven-ashore"))
        self.go_inside = self.step(ships.GoInside("go-inside"))
        self.enter = self.step(ships.Enter("enter"))

        # Combat (K-38 to K-51).
        self.declare = self.step(attacks.Declare(self, "declare"))
        self.combat = self.step(
            Steps(
                "combat",
                self.step(combat.OpenCombat("open-combat")),
                self.step(combat.CombatWindows("combat-windows")),
                self.step(combat.CombatCard("combat-card", "Which Event card decides the combat?")),
                self.step(aftermath.Aftermath("aftermath")),
            )
        )
        self.combat_window = self.step(combat.CombatWindow("combat-window", window="Combats", seconds=_WINDOW_SECONDS))
        self.commit = self.step(combat.CombatWindow("commit"))
        self.recount = self.step(combat.Recount("recount"))
        self.casualties = self.step(combat.Casualties("casualties"))
        self.deaths = self.step(deaths.Deaths("deaths"))
        self.burial = self.step(deaths.Burial("burial"))
        self.spoils = self.step(aftermath.Spoils("spoils"))
        self.place_spoil = self.step(aftermath.PlaceSpoil("place-spoil", automatic=True))
        self.judge = self.step(aftermath.Judge("judge"))
        self.regroup = self.step(aftermath.Regroup("regroup"))

        # Parliament (K-61 to K-67).
        self.writs = self.step(
            parliament.Writs(
                self, "writs", "Each Writ forces one noble to come to Parliament. The first must be a rival's."
            )
        )
        self.attend = self.step(parliament.Attend("attend", window="Parliaments", seconds=_WINDOW_SECONDS))
        self.sitting = self.step(parliament.Sitting("sitting"))
        self.draw_chancery = self.step(
            parliament.DrawChancery("draw-chancery", "Which Chancery card is drawn?", verbs.DRAW_CHANCERY, CHANCERY)
        )
        self.award = self.step(
            parliament.Award(
                "award",
                "Pick a card, then the noble who gets it. Every card that anyone can take must go, even to a rival.",
            )
        )
        self.dissolve = self.step(parliament.Dissolve("dissolve"))

        if self.is_revision_1:
            revision_1.restore(self)

    def new_state(self) -> KingmakerState:
        return KingmakerState(self)

    def prepare(self, state: KingmakerState) -> None:
        opening.lay_out(state)

    def begin(self, state: KingmakerState) -> None:
        state.then(self.set_up)
        opening.deal(state)
        for seat in range(self.players):
            state.then(self.muster, seat)
        state.then(self.choose_starter)
        state.then(self.round)

    def resample(self, state: KingmakerState, seat: i64, rng: Rng) -> None:
        self.offers.resample(state, seat, rng)
        opening.guess_castles(state, seat, rng)

    def observe(self, state: KingmakerState, seat: i64, out: Features) -> bool:
        observation.observe(state, seat, out)
        return True

    def interjections(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        if state[cells.ROUND] > 0 and seat < self.players and self.floor_rule.may_ask(state, seat):
            out.add(verbs.FLOOR.of())

    def interject(self, state: KingmakerState, seat: i64, move: i64) -> None:
        self.floor_rule.ask(state, seat)

    def score(self, state: KingmakerState, seat: i64) -> i64:
        return self.ask.votes(state, seat, ending.votes(state, seat))

    def leaders(self, state: KingmakerState, seats: i64) -> i64:
        return only(ending.best_by_votes(state, seats))

    # The rule points that several steps ask, with the base game's answers.

    def escorts(self, state: KingmakerState, nobles: i64) -> i64:
        """Those of the nobles who may escort an heir."""
        rest = nobles if len(self.ask.at_may_escort) > 0 else i64(0)
        while rest != 0:
            if not self.ask.may_escort(state, lowest(rest), True):
                nobles ^= rest & -rest
            rest &= rest - 1
        return nobles

    def ambushers(self, state: KingmakerState, nobles: i64) -> i64:
        """Those of the nobles who may ambush."""
        rest = nobles if len(self.ask.at_may_ambush) > 0 else i64(0)
        while rest != 0:
            if not self.ask.may_ambush(state, lowest(rest), True):
                nobles ^= rest & -rest
            rest &= rest - 1
        return nobles

    def untrapped(self, state: KingmakerState, nobles: i64) -> i64:
        """Those of the nobles whom no module holds inside a place."""
        rest = nobles & state[cells.SHELTERED] if len(self.ask.at_is_trapped) > 0 else i64(0)
        while rest != 0:
            if state.is_trapped(lowest(rest)):
                nobles ^= rest & -rest
            rest &= rest - 1
        return nobles

    def may_trade(self, state: KingmakerState, kind: i64) -> bool:
        """Whether a kind of card in hand may be traded."""
        return self.ask.may_trade(state, kind, among(_TRADABLE, kind))

    def tradable_kinds(self, state: KingmakerState) -> i64:
        """The set of kinds of card in hand that may be traded."""
        if len(self.ask.at_may_trade) == 0:
            return _TRADABLE
        kinds: i64 = 0
        for kind in range(i64(KIND_COUNT)):
            if self.may_trade(state, kind):
                kinds |= only(kind)
        return kinds

    def may_abandon(self, state: KingmakerState, heir: i64) -> bool:
        return self.ask.may_abandon(state, heir, True)

    def blockade_holds(self, state: KingmakerState, blockaders: i64, ships: i64) -> bool:
        return self.ask.blockade_holds(state, state.berths(blockaders), state.berths(ships), True)

    def pile_for_unawarded(self, state: KingmakerState) -> i64:
        return self.ask.pile_for_unawarded(state, UNDER_DECK)

    def usable_at_once(self, state: KingmakerState, giver: i64, taker: i64) -> bool:
        return self.ask.usable_at_once(state, giver, taker, False)

    def may_commission(self, state: KingmakerState, seat: i64, noble: i64) -> bool:
        return self.ask.may_commission(state, seat, noble, True)

    def may_substitute(self, state: KingmakerState, seat: i64, noble: i64) -> bool:
        return self.ask.may_substitute(state, seat, noble, state.owner(noble) == seat and not state.is_excused(noble))

    def troops_to_commission(self, state: KingmakerState) -> i64:
        return self.ask.troops_to_commission(state, calls.troops_called(state))

    def may_lend(self, state: KingmakerState, seat: i64) -> bool:
        return self.ask.may_lend(state, seat, True)

    def peace_follows(self, state: KingmakerState, seat: i64, other: i64) -> bool:
        return self.ask.peace_follows(state, seat, other, True)

    def has_a_say(self, state: KingmakerState, seat: i64) -> bool:
        return self.ask.has_a_say(state, seat, False)

    def outcome(self, state: KingmakerState, outcome: i64) -> i64:
        return self.ask.outcome(state, outcome)

    def spoils_taker(self, state: KingmakerState, item: i64, seat: i64) -> i64:
        return self.ask.spoils_taker(state, item, seat)

    def victor(self, state: KingmakerState, seat: i64) -> i64:
        return self.ask.victor(state, seat)

    def breakdown(self, state: KingmakerState, seat: i64) -> list[tuple[Line, int]]:
        rows: list[tuple[Line, int]] = [
            (plain("Votes of nobles and their cards"), ending.card_votes(state, seat)),
            (plain("Votes of towns and cities"), ending.place_votes(state, seat)),
            (plain("Votes for a senior heir"), ending.heir_votes(state, seat)),
            (plain("Votes for the sole King or the Chancellor"), ending.throne_votes(state, seat)),
        ]
        explained = [votes for _, votes in rows]
        for module in self.modules:
            explained += [votes for _, votes in module.breakdown(state, seat)]
        rest = int(self.score(state, seat)) - sum(explained)
        return rows + [(plain("House rules"), rest)] if rest else rows

    def metrics(self, state: KingmakerState) -> dict[str, float]:
        return {
            "rounds": float(state[cells.ROUND]),
            "turns": float(state[cells.TURNS]),
            "heirs_alive": float(len(listed(state[cells.ON_BOARD] & ALL_HEIRS))),
            "crowned_winner_rate": float(state.ending in (verbs.LAST_HEIR.code, verbs.KING_BEAUFORT.code)),
        }

    def audit(self, state: KingmakerState) -> list[str]:
        return audit(state)
