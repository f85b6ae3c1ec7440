"""How the bots judge Kingmaker: by rules of thumb for each move, and a position's worth for the search."""

from pathlib import Path
from typing import final

from mypy_extensions import i64

from houserule.engine import Heuristic, Moves, first, second, verb_code
from houserule.games.kingmaker.bot import campaign, court
from houserule.games.kingmaker.bot.dials import DIALS, USUAL, Dials
from houserule.games.kingmaker.bot.facts import facts_of
from houserule.games.kingmaker.bot.shortlist import worth_trying
from houserule.games.kingmaker.bot.traits import MOST_TRAITS, traits_of
from houserule.games.kingmaker.bot.worth import good_worth, stake
from houserule.games.kingmaker.rules import cells, verbs
from houserule.games.kingmaker.rules.numbers import FIRST_HEIR, INSIDE, NONE, only
from houserule.games.kingmaker.rules.state import KingmakerState


@final
class KingmakerHeuristic(Heuristic[KingmakerState]):
    def __init__(self, folder: Path | None = None, dials: Dials = USUAL) -> None:
        super().__init__(scale=40.0, horizon=300, weights="bot/weights.json", dials=DIALS, most_traits=MOST_TRAITS)
        self._dials = dials

    def tuned(self, factors: list[float]) -> Heuristic[KingmakerState]:
        return KingmakerHeuristic(dials=Dials(factors))

    def looks_ahead(self, state: KingmakerState, seat: i64) -> bool:
        """One move rarely changes anything: a march or an attack takes several."""
        return False

    def facts(self, state: KingmakerState, seat: i64) -> list[float]:
        return facts_of(state, seat)

    def traits(self, state: KingmakerState, seat: i64, move: i64) -> list[float]:
        return traits_of(state, seat, move)

    def shortlist(self, state: KingmakerState, seat: i64, moves: Moves, merits: list[float]) -> list[int]:
        return worth_trying(state, moves, merits)

    def plays_on(self, start: KingmakerState, state: KingmakerState, seat: i64) -> bool:
        """To the end of the seat's next turn, so that the rivals have answered."""
        wait = (seat - start[cells.ACTOR] + state.players - 1) % state.players + 1
        return state[cells.TURNS] <= start[cells.TURNS] + wait

    def ranks(self, state: KingmakerState, seat: i64, moves: Moves) -> list[float]:
        if state.step == state.rules.march.code:
            return campaign.rank_march(state, seat, moves, self._dials)
        if state.step == state.rules.voyage.code:
            return campaign.rank_voyage(state, seat, moves)
        return [self.rank(state, seat, moves.at(index)) for index in range(moves.count)]

    def rank(self, state: KingmakerState, seat: i64, move: i64) -> float:
        """Passing is worth 0. Marches and voyages are ranked together, by `ranks`."""
        if state.rules.verbs[verb_code(move)].head == "counter":
            return court.NEVER
        if state.step == state.rules.declare.code:
            return campaign.rank_declaration(state, seat, move, self._dials)
        if verbs.TRANSFER.matches(move) or verbs.ESCORT.matches(move) or verbs.LEND.matches(move):
            return -50.0
        return (
            _rank_in_the_field(state, seat, move, self._dials)
            + _rank_at_court(state, seat, move)
            + _rank_dealing(state, seat, move)
        )


def _rank_in_the_field(state: KingmakerState, seat: i64, move: i64, dials: Dials) -> float:
    subject = first(move)
    if verbs.MOVE.matches(move):
        return campaign.rank_move(state, seat, subject, dials)
    if verbs.SAIL.matches(move):
        return campaign.rank_sail(state, seat, subject)
    if verbs.FREE.matches(move):
        return campaign.rank_free_move(state, seat, subject, dials)
    if verbs.ATTACK.matches(move):
        return campaign.rank_attack(state, seat, subject, dials)
    if verbs.FIGHT.matches(move):
        return campaign.rank_fight(state, seat)
    if verbs.BLOCKADE.matches(move):
        return 1.0 if state.at(INSIDE + second(move)) & ~state.forces_of(state.friends(seat)) != 0 else -1.0
    if verbs.ENTER.matches(move):
        return (
            1.0
            if state.board.place_votes[state.arg] == 0 or state.board.cathedral[INSIDE + state.arg] != NONE
            else -1.0
        )
    if verbs.WITH.matches(move):
        return (
            5.0
            if state.step in (state.rules.retinue.code, state.rules.followers.code)
            else -stake(state, only(subject))
        )
    return -10.0 if verbs.LEAVE.matches(move) else 0.0


def _rank_at_court(state: KingmakerState, seat: i64, move: i64) -> float:
    subject = first(move)
    if verbs.PLAY_NOBLE.matches(move):
        return court.rank_entry(state, seat, second(move))
    if verbs.PLAY_AWARD.matches(move) or verbs.AWARD.matches(move) or verbs.ASSIGN.matches(move):
        return court.rank_holder(state, seat, subject, second(move))
    if verbs.EXECUTE.matches(move):
        return 5.0 if subject < FIRST_HEIR else court.rank_execution(state, seat, subject)
    if verbs.RANSOM.matches(move):
        return court.rank_ransom(state, subject)
    if verbs.CROWN.matches(move):
        return 50.0
    if verbs.FORSAKE.matches(move):
        return court.rank_forsaking(state, seat, subject)
    if verbs.COMMISSION.matches(move):
        return court.rank_substitute(state, seat, subject)
    if verbs.SUMMON.matches(move):
        return court.rank_summons(state, seat)
    if verbs.SERVE_WRIT.matches(move):
        return court.rank_writ(state, seat, subject)
    return court.rank_attendance(state, seat) if verbs.ATTEND.matches(move) else 0.0


def _rank_dealing(state: KingmakerState, seat: i64, move: i64) -> float:
    offers, alliances, subject = state.rules.offers, state.rules.alliances, first(move)
    if offers.offer.matches(move):
        return court.rank_offer(state, seat, subject)
    if alliances.ally.matches(move):
        return court.rank_courting(state, seat, subject)
    if alliances.part.matches(move):
        return court.rank_breaking(state, seat, subject)
    if alliances.accept.matches(move):
        return 5.0 if court.wants_alliance(state, seat, alliances.suitor.get(state)) else -5.0
    if offers.give.matches(move):
        return court.rank_gift(state, seat, subject)
    if offers.ask.matches(move):
        return court.rank_wish(state, subject)
    if offers.accept.matches(move):
        return court.rank_bargain(state)
    return -good_worth(state, subject) if offers.pay.matches(move) else 0.0
