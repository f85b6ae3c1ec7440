"""A blockade needs enough ships (I-6, I-7)."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import SEAT, Manifest, Metric, Phrase, Rule, lowest
from houserule.games.kingmaker.modules._addendum import SOURCE, Heading, Hook
from houserule.games.kingmaker.names import PLACES
from houserule.games.kingmaker.rules import cells
from houserule.games.kingmaker.rules.game import KingmakerRules
from houserule.games.kingmaker.rules.numbers import INSIDE
from houserule.games.kingmaker.rules.ships import blockaders, is_blockaded
from houserule.games.kingmaker.rules.state import KingmakerState

_TOO_WEAK: Final = Phrase(
    "blockade-too-weak", "The blockade of {place} is too weak to stop the ships of {seat}.", place=PLACES, seat=SEAT
)


@final
class StrongBlockades(Heading):
    def __init__(self, rules: KingmakerRules) -> None:
        super().__init__(rules, "blockades_that_hold", "blockades_too_weak")
        rules.before("movement", Hook("explain-blockade", self.explain))

    def blockade_holds(self, state: KingmakerState, blockading: i64, blockaded: i64, holds: bool) -> bool:
        return holds and blockading >= blockaded

    def explain(self, state: KingmakerState, seat: int) -> None:
        ships = state.ships(seat) & state[cells.SHELTERED]
        while ships != 0:
            port = state.position(lowest(ships)) - INSIDE
            ships &= ~state.at(INSIDE + port)
            if is_blockaded(state, seat, port, 0):
                self.note(state, seat, "blockades_that_hold")
            elif blockaders(state, seat, port) != 0:
                self.note(state, seat, "blockades_too_weak")
                state.tell(_TOO_WEAK, port, seat)


MODULE: Final = Manifest(
    id="ish-blockade",
    game="kingmaker",
    title="Blockades need strength",
    summary="A small ship cannot bottle up a larger fleet.",
    source=SOURCE,
    make=StrongBlockades,
    metrics=(
        Metric("blockades_that_hold", "Blockades that hold", "A blockade holds {value} times a game."),
        Metric("blockades_too_weak", "Blockades that are too weak", "A blockade is too weak {value} times a game."),
    ),
    bundles=("ishkibibble",),
    rules=(
        Rule("I-6", "sheet", "A blockade stops ships only if the blockaders together are at least as strong."),
        Rule(
            "I-7",
            "reconstructed",
            "A ship's strength is its capacity. Each attempt compares the blockaders with the moving seat's ships in the port and those that are entering.",
        ),
    ),
    how_to_play=(
        "A blockade holds only while its ships carry at least as many troops as the ships that they would stop.",
    ),
)
