"""The Sultan and his diplomats (X-7 to X-9)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import N_, NO_MOVE, SEAT, Entry, Line, Manifest, Metric, Phrase, Rule, Verb, first, plain
from houserule.games.rattus.art import emblems
from houserule.games.rattus.bot.outlook import Outlook
from houserule.games.rattus.components import read_class
from houserule.games.rattus.inventory import card_components
from houserule.games.rattus.modules._placing import TokenCard
from houserule.games.rattus.modules._texts import TOKENS
from houserule.games.rattus.rules.game import RattusRules
from houserule.games.rattus.rules.points import RattusModule
from houserule.games.rattus.rules.state import RattusState
from houserule.games.rattus.rules.units import Token
from houserule.games.rattus.rules.words import REGIONS

_SENT: Final = Phrase("sultan", "{seat}'s Sultan sends a diplomat to {region}.", seat=SEAT, region=REGIONS)
_ALREADY: Final = Phrase("", "You already have a diplomat in {region}.", region=REGIONS)
_TURBAN: Final = '<path d="M-8 10q-7-9 0-15q8-5 16 0q7 6 0 15zM0-3q-4-7 3-11q2 6-3 11z"/><path d="M-10 1q7 1 10 7q3-6 10-7M-6-5q5 2 6 6q1-4 6-6" fill="none" stroke="#fbf4e0"/><circle cy="2" r="2.2" fill="#fbf4e0"/>'
_SCROLL: Final = '<rect x="-10" y="-10" width="20" height="20" rx="2" fill="#ffe08a" stroke="#7a5200" stroke-width="1.6" transform="rotate(45)"/><path d="M-5-4h10M-5 0h10M-5 4h6" stroke="#7a5200" stroke-width="1.6"/>'


@final
class Sultan(TokenCard):
    def __init__(self, rules: RattusRules) -> None:
        data = Entry.read(rules.setup, "sultan.toml")
        self.bonus: i64 = data["bonus"].number(0, 50)
        diplomat = Token(
            "diplomat",
            N_("Diplomat"),
            N_("The most diplomats on the board earn extra points at the end."),
            data["diplomats"].number(0, 80),
            (N_("with a diplomat"), N_("with two diplomats"), N_("with three diplomats")),
        )
        verb = rules.verb(Verb("sultan", REGIONS, label="Send a diplomat"))
        text = N_("Give one of your cubes a diplomat. The most diplomats score at the end.")
        super().__init__(
            "sultan", N_("Sultan"), text, read_class(data), verb, ("merchant",), rules.token(diplomat), _SENT
        )

    def option(self, state: RattusState, seat: i64, number: i64) -> i64:
        if self.token.count(state, number, seat) > 0:
            return NO_MOVE
        return super().option(state, seat, number)

    def why_not(self, state: RattusState, seat: i64, move: i64) -> Line | None:
        if self.token.count(state, first(move), seat) > 0:
            return _ALREADY.of(first(move))
        return super().why_not(state, seat, move)

    def lead(self, state: RattusState, seat: i64) -> i64:
        """How many more diplomats a seat has than its best rival."""
        best: i64 = 0
        for rival in range(state.players):
            if rival != seat and self.token.held(state, rival) > best:
                best = self.token.held(state, rival)
        return self.token.held(state, seat) - best

    def worth(self, state: RattusState, seat: i64) -> float:
        in_reach = -2 <= self.lead(state, seat) <= 1 and self.token.stock(state) > 0
        return float(self.bonus) * (0.25 if in_reach else 0.05)

    def gain(self, outlook: Outlook, move: i64) -> float:
        danger = outlook.danger(first(move)) / float(outlook.state.cubes(first(move), outlook.seat))
        return 0.1 + self.worth(outlook.state, outlook.seat) * (1.0 - danger)


@final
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
        return [(plain("Most diplomats"), self._bonus(state, seat))]

    def metrics(self, state: RattusState) -> dict[str, float]:
        return {"diplomats_left_on_board": float(self.sultan.token.total - self.sultan.token.stock(state))}

    def value(self, state: RattusState, seat: i64) -> float:
        if self.sultan.token.held(state, seat) == 0:
            return 0.0
        return float(self.sultan.bonus) * max(0.0, min(0.95, 0.55 + 0.22 * float(self.sultan.lead(state, seat))))


MODULE: Final = Manifest(
    id="sultan",
    game="rattus",
    title="The Sultan",
    summary="A class card that sends out diplomats. Whoever has the most scores extra. Its ability is reconstructed.",
    source="Rattus: Africanus, White Goblin Games, 2011. The card's text was not found, so its ability is reconstructed.",
    make=SultanModule,
    metrics=(
        Metric(
            "diplomats_left_on_board",
            "Diplomats on the board at the end",
            "A game ends with {value} diplomats on the board.",
        ),
    ),
    order=30,
    rules=(
        Rule(
            "X-7",
            "published",
            "The Sultan places diplomats, and having the most of them earns extra points at the end.",
        ),
        Rule(
            "X-8",
            "reconstructed",
            "Sultan: put one of the 10 diplomats under one of your cubes, in a region where you have no diplomat. No rat here shows the Sultan's own class, so he counts as bourgeoisie.",
        ),
        Rule(
            "X-9",
            "reconstructed",
            "After the last ravage, each player with the most diplomats on the board, and at least one, scores 3 extra points. Those in the palace count.",
        ),
        TOKENS,
    ),
    how_to_play=(
        "With the Sultan, give a diplomat to one of your cubes, in a region where you have none. The most diplomats on the board at the end earn 3 points.",
    ),
    components=card_components("sultan", "reconstructed", "diplomat"),
    art={"emblem": emblems(sultan=_TURBAN, diplomat=_SCROLL)},
)
