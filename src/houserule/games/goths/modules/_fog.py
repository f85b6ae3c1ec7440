"""What both sets of fog of war tokens share: each lane gets one, unseen (G-33, O-21)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import NO_PIECE, SEAT, Chance, Line, Moves, Phrase, Rule, Verb, Words, first, second
from houserule.games.goths import MAX_CLANS, PLACES, GothsRules, GothsState

# The places of the tokens.
BOX: Final = 0
FACE_UP: Final = 1
_LANES: Final = 2
HANDS: Final = 6

TOKEN_PLACE: Final = Rule(
    "O-21",
    "sheet",
    "Each clan gets a random token, unseen, on its second plains. A variant puts the tokens of either set on the first plains.",
)

_WHICH: Final = Phrase("", "Which token lies in the lane of {seat}?", seat=SEAT)


@final
class Fog(Chance[GothsState]):
    """Deals a token to the lane of the clan `arg`, and so on."""

    def __init__(self, rules: GothsRules, words: Words) -> None:
        super().__init__("fog", secret=True)
        self.tokens = rules.pieces("fog", len(words), HANDS + MAX_CLANS)
        self.deal = rules.verb(Verb("fog", rules.seating.armies, words, label="Fog of war"))
        rules.before("first-initiative", self)

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        token = self.tokens.first(state, BOX)
        while token != NO_PIECE:
            out.add(self.deal.of(state.arg, token))
            token = self.tokens.first(state, BOX, token)

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        clan = first(move)
        self.tokens.move(state, second(move), _LANES + clan)
        if clan + 1 < state.rules.clans:
            state.again(seat, clan + 1)

    def prompt(self, state: GothsState, seat: i64) -> Line:
        return _WHICH.of(state.chief(state.arg))

    def underfoot(self, state: GothsState, clan: i64) -> i64:
        """The token on the card where an army stands, or NO_PIECE."""
        if state.place(clan) != state.rules.fog_place(state):
            return NO_PIECE
        return self.in_lane(state, clan)

    def in_lane(self, state: GothsState, clan: i64) -> i64:
        return self.tokens.first(state, _LANES + clan)

    def lies_in_lane(self, state: GothsState, clan: i64) -> bool:
        return self.tokens.count(state, _LANES + clan) > 0

    def turn_up(self, state: GothsState, token: i64) -> None:
        self.tokens.move(state, token, FACE_UP)
        self.tokens.show(state, token)

    def view(self, state: GothsState) -> dict[str, object]:
        clans: list[int] = list(range(state.rules.clans))
        return {
            "place": PLACES.ids[state.rules.fog_place(state)],
            "lying": [clan for clan in clans if state.in_play(clan) and self.lies_in_lane(state, clan)],
        }
