"""The three ways in which a will card rewards a pledge (W-41)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import Entry
from houserule.games.kings_will.names import CARDS
from houserule.games.kings_will.rules.measures import MEASURES
from houserule.games.kings_will.rules.state import KingsWillState


class WillCard:
    """`base` is its basic demand. It pays one of `points`; a tier pays from the matching one of `levels`."""

    def __init__(self, card: i64, entry: Entry, kind: str, points: list[int], levels: list[int]) -> None:
        self.measure = MEASURES[CARDS.ids[card]]
        self.base: i64 = entry["base"].number()
        self.kind = kind
        self.points = vec[i64]([i64(each) for each in points])
        self.levels = vec[i64]([i64(each) for each in levels])

    def reward(self, state: KingsWillState, seat: i64, measure: i64) -> i64:
        """What a pledge earns a seat that has this measure and meets the basic demand."""
        raise NotImplementedError


@final
class Tiers(WillCard):
    def __init__(self, card: i64, entry: Entry) -> None:
        tiers = sorted([tier.numbers(2) for tier in entry["tiers"].items(1, 3)])
        super().__init__(card, entry, "tiers", [tier[1] for tier in tiers], [tier[0] for tier in tiers])

    def reward(self, state: KingsWillState, seat: i64, measure: i64) -> i64:
        points: i64 = 0
        for tier in range(i64(len(self.levels))):
            if measure >= self.levels[tier]:
                points = self.points[tier]
        return points


@final
class Each(WillCard):
    def __init__(self, card: i64, entry: Entry) -> None:
        super().__init__(card, entry, "each", [entry["vp"].number()], [])

    def reward(self, state: KingsWillState, seat: i64, measure: i64) -> i64:
        return self.points[0] * measure


@final
class Most(WillCard):
    def __init__(self, card: i64, entry: Entry) -> None:
        super().__init__(card, entry, "most", entry["vp"].numbers(2), [])

    def reward(self, state: KingsWillState, seat: i64, measure: i64) -> i64:
        ahead: i64 = 0
        for rival in range(state.players):
            if rival != seat and self.measure.of(state, rival) > measure:
                ahead += 1
        return self.points[ahead] if ahead < len(self.points) else 0


_KINDS: Final[dict[str, type]] = {"tiers": Tiers, "each": Each, "most": Most}


def make_card(card: int, entry: Entry) -> WillCard:
    made: WillCard = _KINDS[entry["kind"].choice(list(_KINDS))](card, entry)
    return made
