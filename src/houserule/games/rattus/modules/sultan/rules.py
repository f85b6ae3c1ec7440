"""The Sultan and his diplomats (X-7 to X-9)."""

from typing import final

from mypy_extensions import i64

from houserule.engine import NO_MOVE, Entry, Line, Verb, first, plain
from houserule.games.rattus import REGIONS, RattusModule, RattusRules, RattusState, Token, read_class
from houserule.games.rattus.modules._placing import TokenCard
from houserule.games.rattus.modules.sultan import texts


@final
class Sultan(TokenCard):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "sultan.toml")
        self.bonus: i64 = data["bonus"].number(0, 50)
        diplomat = Token("diplomat", texts.DIPLOMAT, texts.EFFECT, data["diplomats"].number(0, 80), texts.LOADS)
        verb = rules.verb(Verb("sultan", REGIONS, label=texts.BUTTON))
        super().__init__(
            "sultan", texts.TITLE, texts.CARD, read_class(data), verb, "merchant", rules.token(diplomat), texts.SENT
        )

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        if self.token.count(state, number, seat) > 0:
            return NO_MOVE
        return super().option(state, seat, number)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        region = first(move)
        if self.token.count(state, region, seat) > 0:
            return texts.ALREADY.of(region)
        return super().why_not(state, seat, move)

    def lead(self, state: RattusState, seat: i64) -> i64:
        """How many more diplomats a seat has than its best rival."""
        best: i64 = 0
        for rival in range(state.players):
            if rival != seat and self.token.held(state, rival) > best:
                best = self.token.held(state, rival)
        return self.token.held(state, seat) - best


class SultanModule(RattusModule):
    def __init__(self, rules: RattusRules) -> None:
        super().__init__(rules)
        self.sultan = rules.card(Sultan(rules))

    def _bonus(self, state: RattusState, seat: i64) -> i64:
        if self.sultan.token.held(state, seat) > 0 and self.sultan.lead(state, seat) >= 0:
            return self.sultan.bonus
        return 0

    def end_bonus(self, state: RattusState, seat: i64, points: i64) -> i64:
        return points + self._bonus(state, seat)

    def breakdown(self, state: RattusState, seat: i64) -> list[tuple[Line, int]]:
        return [(plain(texts.MOST), self._bonus(state, seat))]

    def metrics(self, state: RattusState) -> dict[str, float]:
        return {"diplomats_left_on_board": float(self.sultan.token.total - self.sultan.token.stock(state))}
