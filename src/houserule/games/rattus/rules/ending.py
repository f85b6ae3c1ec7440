"""The end of a turn, the final round, the last ravage and the winner (R-30 to R-38)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NUMBER, SEAT, Phrase, Rng, Step
from houserule.games.rattus.rules.plague import is_ravaged
from houserule.games.rattus.rules.state import RattusState, only
from houserule.games.rattus.rules.words import REGION_COUNT

_FINAL_ROUND: Final = Phrase(
    "final-round", "{seat} has had the last turn. The others may now use their cards once more.", pause=True, seat=SEAT
)
_LAST_RAVAGE: Final = Phrase("last-ravage", "The last ravage: the rats of every region are turned over.", pause=True)
_BONUS: Final = Phrase(
    "bonus", "{seat} earns {count} extra point.", "{seat} earns {count} extra points.", seat=SEAT, count=NUMBER
)
_TIE: Final = Phrase("tie", "The tie goes to {seat}, who would have had the next turn first.", seat=SEAT)


@final
class EndTurn(Step[RattusState]):
    """Starts the next seat's turn, or ends regular play (R-30)."""

    def run(self, state: RattusState, seat: i64) -> None:
        rules = state.rules
        state.set_neutral_cubes(0)
        ending = rules.game_ends(state, seat)
        if ending is None:
            state.then(rules.turn, state.next_seat(seat))
        else:
            state.end_regular_play(seat, ending.code)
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
        state.tell(_LAST_RAVAGE)
        for region in range(i64(REGION_COUNT)):
            if is_ravaged(state, region):
                state.then(state.rules.reveal, seat, region)

    def run_at_random(self, state: RattusState, seat: i64, rng: Rng) -> i64:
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
        winner = state.next_seat(state.last_seat)
        rival, tied = winner, False
        for _rival in range(state.players - 1):
            rival = state.next_seat(rival)
            lead = rules.score(state, rival) - rules.score(state, winner)
            if lead > 0:
                winner, tied = rival, False
            elif lead == 0:
                tied = True
        if tied:
            state.tell(_TIE, winner)
        state.finish(rules.endings[state.coming_ending], only(winner))
