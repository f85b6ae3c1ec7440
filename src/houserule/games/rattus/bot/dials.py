"""The constants of the bots' ranking that training tunes."""

from typing import Final, final

CARDS: Final = ["peasant", "merchant", "monk", "knight", "witch", "king"]
DIALS: Final = [
    "caution",
    "envy",
    "rivalry",
    "risk-of-placing",
    "worth-doing",
    "spreading",
    "uses",
    "card-risk",
    "denial",
]


@final
class Dials:
    """The factors are those of `DIALS`, and then of the `CARDS`' worths."""

    def __init__(self, factors: list[float]) -> None:
        self.caution = factors[0]  # what a seat's own losses count
        self.envy = factors[1]  # and its rivals'
        self.rivalry = 0.08 * factors[2]  # how much more a rival counts for each cube that it has
        self.risk_of_placing = factors[3]
        self.worth_doing = 0.05 * factors[4]
        self.spreading = 0.3 * factors[5]  # how much of where its rats could go counts in moving the plague
        self.uses = 1.5 * factors[6]  # of a card, before a rival takes it away
        self.card_risk = factors[7]
        self.denial = 0.5 * factors[8]  # of a card's worth to the rival that loses it
        self.cards = factors[len(DIALS) :]


USUAL: Final = Dials([1.0] * (len(DIALS) + len(CARDS)))
