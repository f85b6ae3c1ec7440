"""The effects of buildings (W-30). Each changes one answer for its owner, and gets the answer so far."""

from typing import Final, final

from mypy_extensions import i64

from houserule.engine import Entry, Words
from houserule.games.kings_will.names import ACTIONS, ASSETS, CARDS, RESOURCES
from houserule.games.kings_will.rules.goods import FREE, MOOD
from houserule.games.kings_will.rules.prices import read_price
from houserule.games.kings_will.rules.state import KingsWillState


class Building:
    """`of` is what its effect bears on, among the words `about`, and `n` is how strong it is."""

    def __init__(self, entry: Entry, effect: str, about: Words | None, counted: bool) -> None:
        self.price: i64 = read_price(entry["cost"])
        self.points: i64 = entry["vp"].number()
        self.effect = effect
        self.about = about
        self.of: i64 = 0 if about is None else entry["of"].word(about)
        self.n: i64 = entry["n"].number() if counted else 0
        self.per: i64 = 1

    def built(self, state: KingsWillState, seat: i64) -> None:
        pass

    def cost(self, action: i64, price: i64) -> i64:
        return price

    def gather_yield(self, resource: i64, count: i64) -> i64:
        return count

    def tax_coins(self, coins: i64) -> i64:
        return coins

    def tax_mood(self, steps: i64) -> i64:
        return steps

    def trade_yield(self, count: i64) -> i64:
        return count

    def income(self, asset: i64, count: i64) -> i64:
        return count

    def gift_points(self, points: i64) -> i64:
        return points

    def final_points(self, state: KingsWillState, seat: i64) -> i64:
        return self.points


@final
class Workshop(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "gather", RESOURCES, True)

    def gather_yield(self, resource: i64, count: i64) -> i64:
        return count + self.n if resource == self.of else count


@final
class Income(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "income", ASSETS, True)

    def income(self, asset: i64, count: i64) -> i64:
        return count + self.n if asset == self.of else count


@final
class Once(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "once", ASSETS, True)
        entry["of"].choice(ASSETS.ids[MOOD:])

    def built(self, state: KingsWillState, seat: i64) -> None:
        state.shift_track(seat, self.of, self.n)


@final
class Toll(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "tax", None, True)

    def tax_coins(self, coins: i64) -> i64:
        return coins + self.n


@final
class Calm(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "calm", None, False)

    def tax_mood(self, steps: i64) -> i64:
        return 0


@final
class Market(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "trade", None, True)

    def trade_yield(self, count: i64) -> i64:
        return count + self.n


@final
class Hospitality(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "gift", None, True)

    def gift_points(self, points: i64) -> i64:
        return points + self.n


@final
class Exemption(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "free", ACTIONS, False)

    def cost(self, action: i64, price: i64) -> i64:
        return i64(FREE) if action == self.of else price


@final
class Monument(Building):
    def __init__(self, entry: Entry) -> None:
        super().__init__(entry, "tally", CARDS, True)
        self.per = entry["per"].number(1)

    def final_points(self, state: KingsWillState, seat: i64) -> i64:
        return self.points + self.n * (state.rules.box.cards[self.of].measure.of(state, seat) // self.per)


@final
class Promo(Building):
    """One that a module adds. The module gives it its effect, and `text` says what that is."""

    def __init__(self, entry: Entry, text: str) -> None:
        super().__init__(entry, "promo", None, False)
        self.text = text


_EFFECTS: Final[dict[str, type]] = {
    "gather": Workshop,
    "income": Income,
    "once": Once,
    "tax": Toll,
    "calm": Calm,
    "trade": Market,
    "gift": Hospitality,
    "free": Exemption,
    "tally": Monument,
}


def make_building(entry: Entry) -> Building:
    building: Building = _EFFECTS[entry["effect"].choice(list(_EFFECTS))](entry)
    return building


def answering(buildings: list[Building], question: str) -> i64:
    """The set of those buildings whose effect overrides the method of that name."""
    silent = getattr(Building, question)
    return sum([1 << at for at, each in enumerate(buildings) if getattr(type(each), question) is not silent])
