"""The end of a turn, the final round, the last ravage and the winner (R-30 to R-38)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Ending, Line, Phrase, Rng, Step, Words, has, lowest
from houserule.games.rattus.rules.plague import is_ravaged
from houserule.games.rattus.rules.state import RattusState, only
from houserule.games.rattus.rules.words import ALL_CUBES, NO_RATS_LEFT, REGION_COUNT, TURN_LIMIT

_REASONS: Final = {
    NO_RATS_LEFT.id: Phrase("play-ends", "The rat supply is empty.", seat=SEAT),
    ALL_CUBES.id: Phrase("play-ends", "{seat} has every cube on the board.", seat=SEAT),
    TURN_LIMIT.id: Phrase("play-ends", "The turn limit is reached.", seat=SEAT),
}
_FINAL_ROUND: Final = Phrase(
    "final-round",
    "So the final round begins: everyone but {seat} may use their cards once more.",
    pause=True,
    seat=SEAT,
)
_LAST_RAVAGE: Final = Phrase("last-ravage", "The last ravage: the rats of every region are turned over.", pause=True)
_BONUS: Final = Phrase(
    "bonus", "{seat} earns {count} extra point.", "{seat} earns {count} extra points.", seat=SEAT, count=NUMBER
)
_TIE: Final = Phrase("tie", "The tie goes to {seat}, who would have had the next turn first.", seat=SEAT)


def why_play_ends(ending: Ending, seat: i64) -> Line:
    """Why the final round follows a seat's turn. A module's ending speaks for itself."""
    if ending.id in _REASONS:
        return _REASONS[ending.id].of(seat)
    return Phrase("play-ends", "{reason}", reason=Words([ending.id], [ending.text])).of()


@final
class EndTurn(Step[RattusState]):
    """Starts the next seat's turn, or ends regular play (R-30)."""

    def run(self, state: RattusState, seat: i64) -> None:
        rules = state.rules
        state.set_neutral_cubes(0)
        ending = rules.game_ends(state, seat)
        if ending is None:
            rules.plan_turn(state, state.next_seat(seat))
        else:
            state.end_regular_play(seat, ending.code)
            if state.listener is not None:
                reason = why_play_ends(ending, seat)
                state.tell(reason.phrase, reason.values()[0])
            state.tell(_FINAL_ROUND, seat)
            state.then(rules.finale, seat)


@final
class FinalRound(Step[RattusState]):
    """Anticlockwise from the seat that had the last turn, and without it."""

    def run(self, state: RattusState, seat: i64) -> None:
        for offset in range(state.players - 1):
            state.then(state.rules.final_turn, (seat + state.players - 1 - offset) % state.players)


@final
class LastRavage(Step[RattusState]):
    """Every region is ravaged, with no spread (R-36)."""

    def run(self, state: RattusState, seat: i64) -> None:
        state.begin_last_ravage()
        state.tell(_LAST_RAVAGE)
        for region in range(i64(REGION_COUNT)):
            if is_ravaged(state, region):
                state.rules.reveal.plan(state, seat, region)

    def run_at_random(self, state: RattusState, seat: i64, rng: Rng) -> i64:
        state.begin_last_ravage()
        for region in range(i64(REGION_COUNT)):
            state.rules.reveal.ravage_at_random(state, region, rng)
        self.run(state, seat)
        return 0


@final
class FinalScoring(Step[RattusState]):
    """Adds the end bonuses and names the winner (R-37, R-38)."""

    def run(self, state: RattusState, seat: i64) -> None:
        rules = state.rules
        for each in range(state.players):
            bonus = rules.end_bonus(state, each)
            if bonus != 0:
                state.add_bonus(each, bonus)
                state.tell(_BONUS, each, bonus)
        seats = rules.contenders(state)
        winner = lowest(rules.leaders(state, seats))
        for rival in range(state.players):
            if rival != winner and has(seats, rival) and rules.score(state, rival) == rules.score(state, winner):
                state.tell(_TIE, winner)
                break
        state.finish(rules.endings[state.coming_ending], only(winner))
