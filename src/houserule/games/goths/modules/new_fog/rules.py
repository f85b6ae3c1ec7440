"""The helpful fog of war tokens: puts the nine into their windows and their rule points (O-19 to O-38)."""

from mypy_extensions import i64

from houserule.engine import N_, NO_PIECE
from houserule.games.goths import (
    FIRST_OBJECTIVE,
    NONE,
    PLACES,
    Engine,
    GothsModule,
    GothsRules,
    GothsState,
    Order,
)
from houserule.games.goths.modules._fog import BOX
from houserule.games.goths.modules.new_fog.rule_reactions import Double, Poison, Shield
from houserule.games.goths.modules.new_fog.rule_token import TOKENS, Token
from houserule.games.goths.modules.new_fog.rule_tricks import (
    ENGINE,
    Boomerang,
    Lunch,
    Mastermind,
    NewDeal,
    Spyglass,
    Tnt,
)
from houserule.games.goths.modules.new_fog.rule_windows import Hands, ReactionWindow, Window


class NewFog(GothsModule):
    def __init__(self, rules: GothsRules) -> None:
        super().__init__(rules)
        hands = rules.after("march", Hands(rules))
        self.hands = hands
        self.mastermind = Mastermind(rules)
        self.spyglass = Spyglass(rules)
        self.tnt = Tnt(rules)
        self.boomerang = Boomerang(rules)
        self.double = Double(rules)
        self.poison = Poison(rules)
        self.shield = Shield(rules)
        self.lunch = Lunch(rules)
        self.new_deal = NewDeal(rules)
        tricks: list[Token] = [self.tnt, self.lunch, self.new_deal, self.boomerang]
        self.tokens = tricks + [self.mastermind, self.spyglass, self.double, self.poison, self.shield]

        rules.before("pass-initiative", Window(rules, "w1", N_("Token: as a turn begins"), hands, [self.mastermind]))
        rules.before("order", Window(rules, "w2", N_("Token: before the orders"), hands, [self.spyglass]))
        rules.before("reveal", Window(rules, "w3", N_("Token: before the reveal"), hands, tricks))
        rules.before("recruit", ReactionWindow("w4", N_("Token: as you recruit"), hands, self.double))
        rules.before("hit", ReactionWindow("w5", N_("Token: against rats"), hands, self.poison))
        rules.before("hit", ReactionWindow("w6", N_("Token: against an attack"), hands, self.shield))

    def prepare(self, state: GothsState) -> None:
        if state.players == 2:  # O-20: there is no king to spy on
            self.hands.fog.turn_up(state, self.spyglass.piece)
        self.hands.fog.tokens.shuffle(state, BOX)

    def next_initiative(self, state: GothsState, king: i64) -> i64:
        return self.mastermind.next_initiative(state, king)

    def sees_command(self, state: GothsState, seat: i64, king: i64, sees: bool) -> bool:
        return sees or self.spyglass.shows(state, seat, king)

    def casualties(self, state: GothsState, clan: i64, order: Order, target: i64, units: i64) -> i64:
        return self.poison.casualties(state, order, target, units)

    def victim(self, state: GothsState, clan: i64, order: Order, victim: i64) -> i64:
        return self.boomerang.victim(state, clan, victim)

    def losses(self, state: GothsState, clan: i64, order: Order, victim: i64, units: i64) -> i64:
        return self.shield.softened(state, clan, victim, units)

    def engine(self, state: GothsState, clan: i64, engine: Engine | None) -> Engine | None:
        return None if self.tnt.has_wrecked(state, clan) else engine

    def may_build(self, state: GothsState, clan: i64, place: i64, allowed: bool) -> bool:
        return allowed and not self.tnt.marks(state, clan, place)

    def recruits(self, state: GothsState, clan: i64, units: i64) -> i64:
        return self.double.recruits(state, clan, units)

    def view(self, state: GothsState, seat: i64) -> object:
        clans: list[int] = list(range(state.rules.clans))
        holders = [clan for clan in clans if self.hands.holds_any(state, clan)]
        is_holder = seat in [state.chief(clan) for clan in holders]
        return self.hands.fog.view(state) | {
            "holders": holders,
            "mine": TOKENS.ids[self.hands.held(state, seat)] if is_holder else None,
            "played": [_played(state, token) for token in self.tokens if token.is_spent(state)],
            "marks": [_mark(state, token) for token in self._markers(state)],
            "boomerang": self.boomerang.aim(state) if self.boomerang.is_fresh(state) else None,
        }

    def _markers(self, state: GothsState) -> list[Token]:
        markers: list[Token] = [self.tnt, self.poison]
        return [token for token in markers if token.spot(state) not in (NONE, ENGINE)]

    def metrics(self, state: GothsState) -> dict[str, float]:
        return {"tokens_played": float(len([token for token in self.tokens if token.is_spent(state)]))}

    def audit(self, state: GothsState) -> list[str]:
        return [
            f"chief{clan + 1} is wrongly listed as a holder, or wrongly not"
            for clan in range(state.rules.clans)
            if state.in_play(clan)
            and self.hands.holds_any(state, clan) != (self.hands.held(state, state.chief(clan)) != NO_PIECE)
        ]


def _played(state: GothsState, token: Token) -> dict[str, object]:
    return {"token": TOKENS.ids[token.piece], "clan": token.user(state)}


def _mark(state: GothsState, token: Token) -> dict[str, object]:
    place = token.spot(state)
    lane = token.aim(state) if place < FIRST_OBJECTIVE else None
    return {"token": TOKENS.ids[token.piece], "clan": lane, "place": PLACES.ids[place]}
