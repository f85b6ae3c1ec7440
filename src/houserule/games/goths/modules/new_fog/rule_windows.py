"""The moments at which tokens are played.

Who holds a token is public, and which one is secret. So a window opens on public facts alone, and
asks every holder that it concerns, even one whose only move is to pass.
"""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import (
    NO_PIECE,
    SEAT,
    Decision,
    Line,
    Moves,
    Phrase,
    Simultaneous,
    Step,
    Verb,
    bit,
    has,
)
from houserule.games.goths import GothsRules, GothsState
from houserule.games.goths.modules._fog import FACE_UP, HANDS, Fog
from houserule.games.goths.modules.new_fog.rule_reactions import Reaction
from houserule.games.goths.modules.new_fog.rule_token import EFFECTS, TOKENS, Token
from houserule.games.goths.modules.new_fog.rule_tricks import Hostile

_TAKEN: Final = Phrase("token-taken", "{seat} finds a token, and keeps it secret.", pause=True, seat=SEAT)
_FOUND: Final = Phrase(
    "token-taken", "You find a token, which only you see: {token}.", pause=True, seat=SEAT, token=TOKENS
)
_PLAYED: Final = Phrase("token", "{seat} plays a token: {token}!", pause=True, seat=SEAT, token=TOKENS)
_MAY_PLAY: Final = Phrase(
    "", "{token}. {effect} Play this token now, or keep it and pass.", token=TOKENS, effect=EFFECTS
)
_MAY_AIM: Final = Phrase(
    "", "{token}. {effect} Pick its target on the battlefield, or keep it and pass.", token=TOKENS, effect=EFFECTS
)
_MUST_PASS: Final = Phrase(
    "", "Your token ({token}) cannot be played now, so pass. Every holder is asked, to keep the tokens secret.",
    token=TOKENS,
)  # fmt: skip


@final
class Hands(Step[GothsState]):
    """The tokens that warchiefs hold. As a step: the army `arg` has moved, and takes what it finds (O-22)."""

    def __init__(self, rules: GothsRules) -> None:
        super().__init__("take-token")
        self.fog = Fog(rules, TOKENS)
        self.holders = rules.field("holders")  # a set of clans
        self.passing = rules.verb(Verb("pass", label="Pass", declines=True))

    def run(self, state: GothsState, seat: i64) -> None:
        clan = state.arg
        piece = self.fog.underfoot(state, clan)
        if piece != NO_PIECE:
            self.fog.tokens.move(state, piece, HANDS + clan)
            self.fog.tokens.show(state, piece, bit(seat))
            self.holders.add(state, bit(clan))
            state.whisper(bit(seat), _FOUND, seat, piece)
            state.whisper(~bit(seat), _TAKEN, seat)

    def exchange(self, state: GothsState, clan: i64, piece: i64) -> None:
        """The warchief gets a token, and his own, held or still in his lane, takes its place."""
        tokens = self.fog.tokens
        own = max(tokens.first(state, HANDS + clan), self.fog.in_lane(state, clan))
        place = tokens.place_of(state, piece)
        if own != NO_PIECE and place != FACE_UP:
            tokens.move(state, own, place)
            if place >= HANDS:
                tokens.show(state, own, bit(state.chief(place - HANDS)))
            tokens.move(state, piece, HANDS + clan)
            tokens.show(state, piece, bit(state.chief(clan)))
            self.holders.set(state, self.holders.get(state) | bit(clan))

    def holds_any(self, state: GothsState, clan: i64) -> bool:
        return has(self.holders.get(state), clan) and state.in_play(clan)

    def held(self, state: GothsState, seat: i64) -> i64:
        """The secret token of a warchief, or NO_PIECE."""
        return self.fog.tokens.first(state, HANDS + state.rules.seating.clan_of(seat))

    def is_gone(self, state: GothsState, token: Token) -> bool:
        """Played, or left out of the game."""
        return self.fog.tokens.place_of(state, token.piece) == FACE_UP

    def offer(self, state: GothsState, seat: i64, token: Token, out: Moves) -> None:
        if self.held(state, seat) == token.piece:
            token.moves(state, state.rules.seating.clan_of(seat), out)

    def spend(self, state: GothsState, seat: i64, token: Token, move: i64) -> None:
        clan = state.rules.seating.clan_of(seat)
        self.fog.turn_up(state, token.piece)
        self.holders.add(state, -bit(clan))
        token.spend(state, clan, move)
        state.tell(_PLAYED, seat, token.piece)

    def prompt(self, state: GothsState, seat: i64, tokens: list[Token]) -> Line:
        held = self.held(state, seat)
        for token in tokens:
            if token.piece == held:
                return (_MAY_AIM if isinstance(token, Hostile) else _MAY_PLAY).of(held, held)
        return _MUST_PASS.of(held)

    def hint(self, state: GothsState, seat: i64, move: i64, tokens: list[Token]) -> Line | None:
        for token in tokens:
            if token.verb.matches(move):
                return token.hint(state, state.rules.seating.clan_of(seat), move)
        return None


@final
class Window(Simultaneous[GothsState]):
    """All holders choose at once."""

    def __init__(self, rules: GothsRules, name: str, window: str, hands: Hands, tokens: list[Token]) -> None:
        super().__init__(name, window=window)
        self.hands = hands
        self.tokens = tokens
        self.apply = rules.step(Apply(rules, f"{name}-applied", tokens))

    def needed(self, state: GothsState, seat: i64) -> bool:
        if self.hands.holders.get(state) != 0:
            for token in self.tokens:
                if not self.hands.is_gone(state, token):
                    return True
        return False

    def movers(self, state: GothsState, seat: i64) -> i64:
        seats: i64 = 0
        for clan in range(state.rules.clans):
            if self.hands.holds_any(state, clan):
                seats |= bit(state.chief(clan))
        return seats

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        out.add(self.hands.passing.of())
        for token in self.tokens:
            self.hands.offer(state, seat, token, out)

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        if not self.hands.passing.matches(move):
            for token in self.tokens:
                if token.verb.matches(move):
                    self.hands.spend(state, seat, token, move)
                    self.apply.schedule(state, token)

    def prompt(self, state: GothsState, seat: i64) -> Line:
        return self.hands.prompt(state, seat, self.tokens)

    def hint(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return self.hands.hint(state, seat, move, self.tokens)


@final
class Apply(Step[GothsState]):
    """Applies the tokens of one window in their fixed order, whoever played them."""

    def __init__(self, rules: GothsRules, name: str, tokens: list[Token]) -> None:
        super().__init__(name)
        self.tokens = tokens
        self.due = rules.field(name)

    def schedule(self, state: GothsState, token: Token) -> None:
        if self.due.get(state) == 0:
            state.then(self)
        self.due.add(state, bit(token.piece))

    def run(self, state: GothsState, seat: i64) -> None:
        for token in self.tokens:
            if has(self.due.get(state), token.piece):
                state.then(token, state.chief(token.user(state)))
        self.due.set(state, 0)


@final
class ReactionWindow(Decision[GothsState]):
    """The one warchief whom an order is about to affect chooses."""

    def __init__(self, name: str, window: str, hands: Hands, token: Reaction) -> None:
        super().__init__(name, window=window)
        self.hands = hands
        self.token = token

    def needed(self, state: GothsState, seat: i64) -> bool:
        return (
            self.hands.holds_any(state, state.rules.seating.clan_of(seat))
            and not self.hands.is_gone(state, self.token)
            and self.token.is_called_for(state, seat)
        )

    def moves(self, state: GothsState, seat: i64, out: Moves) -> None:
        out.add(self.hands.passing.of())
        self.hands.offer(state, seat, self.token, out)

    def play(self, state: GothsState, seat: i64, move: i64) -> None:
        if self.token.verb.matches(move):
            self.hands.spend(state, seat, self.token, move)
            state.then(self.token, seat, state.arg, state.arg2)

    def prompt(self, state: GothsState, seat: i64) -> Line:
        return self.hands.prompt(state, seat, [self.token])

    def hint(self, state: GothsState, seat: i64, move: i64) -> Line | None:
        return self.hands.hint(state, seat, move, [self.token])
