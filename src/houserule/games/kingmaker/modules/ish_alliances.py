"""Allies without a commander, who must agree on the spoils (I-17 to I-23)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    N_,
    Amendment,
    Division,
    Manifest,
    Metric,
    Moves,
    Phrase,
    Rule,
    Verb,
    first,
    listed,
    second,
)
from houserule.games.kingmaker.modules._addendum import SOURCE, Heading, Hook
from houserule.games.kingmaker.names import NOBLES, SPOILS
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.aftermath import booty
from houserule.games.kingmaker.rules.attacks import free_to_fight, step_out
from houserule.games.kingmaker.rules.combat import target_seats
from houserule.games.kingmaker.rules.deaths import kill
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.numbers import AMBUSH, among, only
from houserule.games.kingmaker.rules.state import KingmakerState

_JOINS_ATTACK: Final = Phrase("joins-attack", "{noble} joins the attack.", noble=NOBLES)
_JOINS_DEFENCE: Final = Phrase("joins-defence", "{noble} joins the defence.", noble=NOBLES)
_AT_STAKE: Final = N_("Unless the victors agree, the cards won are lost and every captive dies, heirs included.")
_FORFEITED: Final = Phrase(
    "forfeited",
    "The allies cannot agree, so the cards won are discarded and all captives are put to death.",
    pause=True,
)


def _backs_the_attack(state: KingmakerState, seat: i64) -> bool:
    return among(state.friends(seat), state[cells.ACTOR])


def _may_join(state: KingmakerState, seat: i64) -> i64:
    """The seat's nobles who may still join the side of its ally (I-20, I-23)."""
    targets, attackers, defenders = target_seats(state), state[cells.ATTACKERS], state[cells.DEFENDERS]
    for_attack, for_defence = _backs_the_attack(state, seat), state.friends(seat) & targets != 0
    if for_attack == for_defence or among(targets, seat):
        return 0
    nobles = state.in_square(state[cells.FIELD]) & state.nobles(seat) & ~attackers & ~defenders
    for noble in listed(nobles):
        if state.is_besieged(noble):
            nobles &= ~only(noble)
    if for_defence:
        return free_to_fight(state, nobles, state.owners(attackers))
    nobles = free_to_fight(state, nobles & ~state[cells.ATTACKED], targets | state.owners(defenders))
    return state.rules.ambushers(state, nobles) if state[cells.COMBAT_KIND] == AMBUSH else nobles


@final
class Joining(Amendment[KingmakerState]):
    def __init__(self, rules: KingmakerRules, heading: Heading) -> None:
        self.join = rules.verb(Verb("join", NOBLES, label="Join in with"))
        self.heading = heading

    def moves(self, state: KingmakerState, seat: i64, out: Moves) -> None:
        for noble in listed(_may_join(state, seat)):
            out.add(self.join.of(noble))

    def play(self, state: KingmakerState, seat: i64, move: i64) -> bool:
        if not self.join.matches(move):
            return False
        noble = first(move)
        step_out(state, only(noble))
        if _backs_the_attack(state, seat):
            state[cells.ATTACKERS] |= only(noble)
            state[cells.ATTACKED] |= only(noble)
        else:
            state[cells.RELIEF] |= only(noble)
        state.tell(_JOINS_ATTACK if _backs_the_attack(state, seat) else _JOINS_DEFENCE, noble)
        self.heading.note(state, seat, "nobles_who_joined_an_ally")
        state.rules.combat_window.resume(state, seat)
        return True


def _victor_troops(state: KingmakerState, seat: i64) -> i64:
    return state.strength(state[cells.VICTORS] & state.nobles(seat))


@final
class EqualAllies(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "nobles_who_joined_an_ally", "spoils_divided", "spoils_forfeited")
        self.joining = Joining(rules, self)
        self.division = Division(rules, SPOILS, rules.offers.haggling, _AT_STAKE, rules.offers.market)
        rules.dealings.append(self.division)
        rules.amend("combat-window", self.joining)
        rules.before("spoils", Hook("open-division", self.open_division))
        rules.before("spoils", Hook("settle-division", self.settle_division))
        rules.after("spoils", Hook("close-division", self.close_division))

    def may_lend(self, state: KingmakerState, seat: i64, allowed: bool) -> bool:
        return False

    def peace_follows(self, state: KingmakerState, seat: i64, other: i64, follows: bool) -> bool:
        return False

    def has_a_say(self, state: KingmakerState, seat: i64, asked: bool) -> bool:
        fighting = (state[cells.ATTACKERS] | state[cells.DEFENDERS]) & state.nobles(seat) != 0
        return asked or fighting or _may_join(state, seat) != 0

    def spoils_taker(self, state: KingmakerState, item: i64, seat: i64) -> i64:
        return self.division.taker(state, item) if self.division.agreed(state) else seat

    def open_division(self, state: KingmakerState, seat: int) -> None:
        seats, items = listed(state.owners(state[cells.VICTORS])), booty(state)
        if len(seats) > 1 and items:
            strongest_first = sorted([(-int(_victor_troops(state, each)), each) for each in seats])
            self.division.open(state, [each for _, each in strongest_first], items)

    def settle_division(self, state: KingmakerState, seat: int) -> None:
        if self.division.agreed(state):
            self.note(state, seat, "spoils_divided")
        elif self.division.is_open(state):
            prisoners = state[cells.PRISONERS]
            self.note(state, seat, "spoils_forfeited")
            self.division.close(state)
            state[cells.SPOILS] = 0
            state[cells.PRISONERS] = 0
            kill(state, prisoners)
            state.tell(_FORFEITED)

    def close_division(self, state: KingmakerState, seat: int) -> None:
        if self.division.is_open(state):
            self.division.close(state)

    def rank(self, state: KingmakerState, seat: i64, move: i64) -> float:
        """A bot joins a side that is not hopeless, keeps the heirs, and deals out the rest in turn."""
        division = self.division
        if self.joining.join.matches(move):
            own, other = state[cells.ATTACK_STRENGTH], state[cells.DEFENCE_STRENGTH]
            if not _backs_the_attack(state, seat):
                own, other = other, own
            return 5.0 if own + state.strength(_may_join(state, seat)) >= other else -10.0
        if division.share.matches(move):
            shares = len([item for item in division.at_stake(state) if division.taker(state, item) == second(move)])
            return 20.0 - float(shares) + (0.5 if second(move) == seat else 0.0) + 0.001 * float(first(move))
        if division.accept.matches(move):
            takers = [division.taker(state, item) for item in division.at_stake(state)]
            return 5.0 if seat in takers or len(takers) < 2 or division.proposer.get(state) < seat else -5.0
        return 0.0


MODULE: Final = Manifest(
    id="ish-alliances",
    game="kingmaker",
    title="Allies as equals",
    summary="Allies keep their own nobles, fight side by side, and lose the spoils unless they agree how to share them.",
    source=SOURCE,
    make=EqualAllies,
    metrics=(
        Metric(
            "nobles_who_joined_an_ally",
            "Nobles who join an ally's fight",
            "A noble joins an ally's fight {value} times a game.",
        ),
        Metric("spoils_divided", "Times the spoils are divided", "Allies divide the spoils {value} times a game."),
        Metric("spoils_forfeited", "Times the spoils are forfeited", "Allies forfeit the spoils {value} times a game."),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule("I-17", "sheet", "An alliance can begin or end at any moment."),
        Rule("I-18", "reconstructed", "No round of peace follows its end."),
        Rule("I-19", "sheet", "An alliance has no commander: every seat keeps its own nobles. This replaces K-71."),
        Rule(
            "I-20",
            "reconstructed",
            "You move only your own pieces. When an ally fights in a square where you have nobles, you choose which of them join in. If both sides are your allies, you stay out.",
        ),
        Rule("I-21", "sheet", "Allies who win together must agree how to divide the spoils."),
        Rule(
            "I-22",
            "sheet",
            "If they do not, all the cards won are discarded, and every captured noble and heir is executed.",
        ),
        Rule(
            "I-23",
            "sheet",
            "An alliance gives no counter more than it could do in one turn. We read that as one move (two with a Free Move) and one attack a round, a joined attack included.",
        ),
    ),
    how_to_play=(
        "When an ally fights in your square you may join in. Winners must then agree on the spoils, or all of it is lost.",
    ),
)
