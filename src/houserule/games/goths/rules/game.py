"""The game's flow, and its rule points with their answers in the base game."""

from typing import Final, TypeVar, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    SEAT,
    Entry,
    Features,
    Line,
    Phrase,
    Rng,
    Rules,
    Setup,
    Steps,
    Talk,
    Verb,
    Words,
    bit,
    has,
    listed,
    lowest,
)
from houserule.games.goths.components import MOST_UNITS, army_numbers, read_components
from houserule.games.goths.rules.answers import Answers
from houserule.games.goths.rules.attacks import Attack, ChooseTarget, Fire, Hit, Sabotage
from houserule.games.goths.rules.audit import audit
from houserule.games.goths.rules.cards import Command, GiveOrder, read_king_cards, resample_cards
from houserule.games.goths.rules.field import EnterObjective, LayObjectives, March, Rout, resample_objectives
from houserule.games.goths.rules.observation import observe
from houserule.games.goths.rules.orders import (
    Advance,
    Barricade,
    ChooseObjective,
    ChooseScouting,
    Load,
    Order,
    Recruit,
    Scout,
)
from houserule.games.goths.rules.seating import Seating
from houserule.games.goths.rules.state import GothsState, make_layout
from houserule.games.goths.rules.turn import (
    CarryOut,
    EndTurn,
    FirstInitiative,
    PassInitiative,
    Resolve,
    Reveal,
    Turn,
    Turns,
)
from houserule.games.goths.rules.weapons import Engine, read_reach
from houserule.games.goths.rules.words import (
    CAMPS,
    CHARACTERS,
    COMMAND,
    FIRST_OBJECTIVE,
    HINDRANCES,
    LAY_OUT,
    MAX_ORDERS,
    MOVE,
    NONE,
    OBJECTIVE_COUNT,
    PLAINS2,
    QUEEN_SAVED,
    SCOUT,
    TURN_LIMIT,
    WIPED_OUT,
    camp_of,
    face_of,
)

T = TypeVar("T", bound=Order)

_SAVED_HER: Final = Phrase("ending", "The {camp} have reached the queen and saved her, so they win.", camp=CAMPS)
_DESTROYED_THEM: Final = Phrase("ending", "The {camp} win, since the enemy has lost its last unit.", camp=CAMPS)


@final
class GothsRules(Rules[GothsState]):
    """Goths under one rule set. A method named after a rule point gives the answer with all modules asked."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, make_layout(setup.players))
        self.seating = Seating(setup.players)
        self.clans: i64 = self.seating.clans
        self.teams = [listed(self.seating.camp_seats(0)), listed(self.seating.camp_seats(1))]
        self.roles = [self.seating.role(seat) for seat in range(setup.players)]

        data = read_components(setup)
        start, size = army_numbers(setup, data)
        self.starting_units: i64 = start
        self.army_size: i64 = size
        self.trap_units: i64 = data["trap_units"].number(0, MOST_UNITS)
        self.turn_limit: i64 = setup.number("turn-limit")
        self.king_cards: i64 = read_king_cards(data["backs"])

        self.orders: list[Order] = []
        self.order_words = Words([], capacity=MAX_ORDERS)
        self.target = Verb("target", self.seating.armies, label="Target")
        self.initiative = Verb("initiative", self.seating.king_words, label="Initiative")
        for verb in (COMMAND, self.target, MOVE, SCOUT, LAY_OUT, self.initiative):
            self.verb(verb)
        self.play_order = self.verb(Verb("play", self.order_words, label="Give the order"))
        for ending in (QUEEN_SAVED, WIPED_OUT, TURN_LIMIT):
            self.ending(ending)

        self._declare_steps()
        self._declare_orders(data["orders"], data["reach"])
        self._declare_phrases(self.order_words)
        self.ask: Final = Answers(self)
        self.order_judges = self.ask.at_order_merit
        self.base_hand: i64 = bit(len(self.orders)) - 1

    def _declare_steps(self) -> None:
        self.lay_objectives = self.step(LayObjectives("objectives", "How do the objectives lie?", secret=True))
        first_initiative = self.step(FirstInitiative("first-initiative", "Who has the initiative?"))
        self.set_up = self.step(Steps("setup", self.lay_objectives, first_initiative))
        self.turns = self.step(Turns("turns"))
        self.turn = self.step(Turn("turn"))
        self.open_turn = self.step(Steps("open-turn"))
        self.pass_initiative = self.step(PassInitiative("pass-initiative"))
        self.command = self.step(
            Command(
                "command", "Lay the character that your army needs. Your warchief sees only a pair, and must guess."
            )
        )
        self.give_order = self.step(GiveOrder("order"))
        self.reveal = self.step(Reveal("reveal"))
        self.order_matches = self.step(Steps("order-matches"))
        self.order_fails = self.step(Steps("order-fails"))
        self.carry_out = self.step(CarryOut("carry-out"))
        self.resolve = self.step(Resolve("resolve"))
        self.end_turn = self.step(EndTurn("end-turn"))

        self.choose_target = self.step(ChooseTarget("choose-target", automatic=True))
        self.hit = self.step(Hit("hit"))
        self.rout = self.step(Rout("rout"))
        self.choose_objective = self.step(
            ChooseObjective(
                "choose-objective",
                "Choose the objective that your army enters. One holds the queen, and one a trap.",
                automatic=True,
            )
        )
        self.march = self.step(March("march"))
        self.enter_objective = self.step(EnterObjective("enter-objective"))
        self.choose_scouting = self.step(
            ChooseScouting("choose-scouting", "Choose the objective to look at.", automatic=True)
        )

    def _declare_orders(self, cards: Entry, reach: Entry) -> None:
        self.catapult = Engine(
            "catapult", N_("Catapult"), N_("Shoot at the open plains"),
            N_("A loaded catapult hits an unbarricaded army on the plains, and hits hard. Every shot unloads it."),
            read_reach(reach["catapult"]), False,
        )  # fmt: skip
        self.sabotage = Sabotage(
            "sabotage", N_("Sabotage"), N_("Unload their engine"), N_("Unloads an enemy's siege engine.")
        )
        self.barricade = Barricade(
            "barricade", N_("Barricade"), N_("Take cover where you are"),
            N_("Covers your army against axes and catapults, but draws rats."),
        )  # fmt: skip
        self.rats = Attack(
            "rats", N_("Rats"), N_("Bite a foe in a barricade"),
            N_("Removes a unit from a barricaded enemy army, wherever it is."), read_reach(reach["rats"]),
        )  # fmt: skip
        self.axe = Attack(
            "axe", N_("Axe"), N_("Hit a foe in the open"),
            N_("Removes a unit from an unbarricaded enemy army, if neither army is in its forest."),
            read_reach(reach["axe"]),
        )  # fmt: skip
        self.fire = Fire("fire", N_("Fire"), self.catapult.summary, self.catapult.help, self.catapult.reach)
        self.load = Load("load", N_("Load"), N_("Ready your engine"), N_("Loads your siege engine."))
        self.advance = Advance(
            "advance", N_("Advance"), N_("Move one card on"),
            N_("Moves your army one card on; from the second plains, to an objective of your choice."),
        )  # fmt: skip
        self.recruit = Recruit("recruit", N_("Recruit"), N_("Gain a unit"), N_("Adds a unit from your reserve."))
        self.scout = Scout(
            "scout", N_("Scout"), N_("Peek at an objective"), N_("Shows your clan a face-down objective.")
        )
        orders: list[Order] = [self.sabotage, self.barricade, self.rats, self.axe, self.fire]
        for order in orders + [self.load, self.advance, self.recruit, self.scout]:
            card = cards[order.name]
            self.add_order(order, card["character"].word(CHARACTERS), card["rank"].number(0, 99))

    def _declare_phrases(self, orders: Words) -> None:
        """The log lines that name an order, since modules add to those words."""
        self.ordered = Phrase("revealed", "{seat} reveals the order {order}.", pause=True, seat=SEAT, order=orders)
        self.success = Phrase(
            "revealed", "{seat} orders {order}, and the king's card is {face}: a match!",
            pause=True, seat=SEAT, order=orders, face=CHARACTERS,
        )  # fmt: skip
        self.failure = Phrase(
            "revealed", "{seat} orders {order}, but the king's card is {face}: it fails.",
            pause=True, seat=SEAT, order=orders, face=CHARACTERS,
        )  # fmt: skip
        self.aim = Phrase("", "{order}: choose the army to strike.", order=orders)
        self.no_effect = Phrase(
            "no-effect", "The order {order} does nothing for {seat}: {hindrance}.",
            pause=True, seat=SEAT, order=orders, hindrance=HINDRANCES,
        )  # fmt: skip
        self.attacks = Phrase(
            "attacks", "{seat} attacks the army of {target}: {order}!", pause=True, seat=SEAT, order=orders, target=SEAT
        )
        self.backfires = Phrase(
            "attacks",
            "The army of {seat} is struck by its own attack: {order}!",
            pause=True,
            seat=SEAT,
            order=orders,
            target=SEAT,
        )

    def add_order(self, order: T, character: i64, rank: i64) -> T:
        """Declare a warchief's card. A module hands its own out with `state.give_order`."""
        order.index = self.order_words.add(order.name, order.label)
        order.character = character
        order.rank = rank
        self.orders.append(order)
        return self.step(order)

    def new_state(self) -> GothsState:
        return GothsState(self)

    def prepare(self, state: GothsState) -> None:
        for clan in range(self.clans):
            state.add_units(clan, self.starting_units)
            for index in listed(self.base_hand):
                state.give_order(clan, self.orders[index])
            if not self.seating.is_solo(clan):
                state.set_king_hand(self.seating.king_of(clan), self.king_cards)
        for objective in range(i64(OBJECTIVE_COUNT)):
            state.hide(objective, objective)

    def begin(self, state: GothsState) -> None:
        state.then(self.set_up)
        state.then(self.turns)

    def resample(self, state: GothsState, seat: i64, rng: Rng) -> None:
        resample_objectives(state, seat, rng)
        resample_cards(state, seat, rng)

    def observe(self, state: GothsState, seat: i64, out: Features) -> bool:
        observe(state, seat, out)
        return True

    def talk(self, state: GothsState, talk: Talk) -> Talk:
        """G-41: where there are partners, nobody talks until the game is over."""
        return talk if self.players == 2 or state.over else Talk(False, False, talk.channels)

    # The rule points, each with the base game's answer.

    def next_initiative(self, state: GothsState) -> i64:
        return self.ask.next_initiative(state, (state.initiative + 1) % self.seating.kings)

    def playable_orders(self, state: GothsState, clan: i64) -> i64:
        """The set of orders that a warchief may lay."""
        orders = state.hand(clan)
        if self.seating.is_solo(clan) and state.order(clan) != NONE:
            orders &= ~bit(state.order(clan))
        if len(self.ask.at_may_order) == 0:
            return orders
        allowed: i64 = 0
        for order in self.orders:
            if state.holds(clan, order) and self.ask.may_order(state, clan, order, has(orders, order.index)):
                allowed |= bit(order.index)
        return orders if allowed == 0 else allowed

    def sees_command(self, state: GothsState, seat: i64, king: i64) -> bool:
        return self.ask.sees_command(state, seat, king, seat == self.seating.king_seat(king))

    def order_succeeds(self, state: GothsState, clan: i64) -> bool:
        order = self.orders[state.order(clan)]
        succeeds = self.seating.is_solo(clan) or order.character == face_of(state.command(self.seating.king_of(clan)))
        return self.ask.order_succeeds(state, clan, order, succeeds)

    def executor(self, state: GothsState, clan: i64) -> i64:
        return self.ask.executor(state, clan, clan)

    def may_target(self, state: GothsState, clan: i64, order: Order, target: i64) -> bool:
        is_enemy = camp_of(clan) != camp_of(target)
        return state.in_play(target) and self.ask.may_target(state, clan, order, target, is_enemy)

    def casualties(self, state: GothsState, clan: i64, attack: Attack, target: i64) -> i64:
        return max(self.ask.casualties(state, clan, attack, target, attack.casualties(state, clan, target)), 0)

    def losses(self, state: GothsState, clan: i64, attack: Attack, victim: i64) -> i64:
        units = min(self.casualties(state, clan, attack, state.aim), min(state.units(state.aim), state.units(victim)))
        return max(self.ask.losses(state, clan, attack, victim, units), 0)

    def engine(self, state: GothsState, clan: i64) -> Engine | None:
        return self.ask.engine(state, clan, self.catapult)

    def may_build(self, state: GothsState, clan: i64, place: i64) -> bool:
        return self.ask.may_build(state, clan, place, place < FIRST_OBJECTIVE)

    def may_advance(self, state: GothsState, clan: i64) -> bool:
        return self.ask.may_advance(state, clan, True)

    def recruits(self, state: GothsState, clan: i64) -> i64:
        return max(self.ask.recruits(state, clan, 1), 0)

    def trap_casualties(self, state: GothsState, clan: i64) -> i64:
        return max(self.ask.trap_casualties(state, clan, self.trap_units), 0)

    def saves_queen(self, state: GothsState, clan: i64) -> bool:
        return self.ask.saves_queen(state, clan, True)

    def limit_winner(self, state: GothsState) -> i64:
        return self.ask.limit_winner(state, NONE)

    def fog_place(self, state: GothsState) -> i64:
        return self.ask.fog_place(state, PLAINS2)

    def metrics(self, state: GothsState) -> dict[str, float]:
        figures = {"turns": float(state.turn), "units_left": float(state.camp_units(0) + state.camp_units(1))}
        if state.guesses > 0:
            figures["failed_orders_rate"] = float(state.misreadings) / float(state.guesses)
        return figures

    def verdict(self, state: GothsState) -> Line | None:
        if state.winners == 0:
            return None
        camp = camp_of(self.seating.clan_of(lowest(state.winners)))
        if state.ending == QUEEN_SAVED.code:
            return _SAVED_HER.of(camp)
        return _DESTROYED_THEM.of(camp) if state.ending == WIPED_OUT.code else None

    def audit(self, state: GothsState) -> list[str]:
        return audit(state)
