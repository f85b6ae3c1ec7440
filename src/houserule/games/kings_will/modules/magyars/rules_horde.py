"""The two face-down stacks and Liudolf: where they lie, and who knows what."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.engine import NOBODY, Entry, SetupError, size
from houserule.games.kings_will import (
    COINS,
    NONE,
    ROUND_COUNT,
    SPACE_COUNT,
    KingsWillRules,
    KingsWillState,
    count_in,
    goods,
    read_price,
)
from houserule.games.kings_will.components import read_loss, set_or
from houserule.games.kings_will.modules.magyars.rules_raids import Damage, Raid, make_raids
from houserule.games.kings_will.names import LANDSCAPES

UNSTACKED: Final = 0  # a Magyar tile lies here until the setup, and then in the place of its round


@final
class Horde:
    def __init__(self, rules: KingsWillRules) -> None:
        setup, data = rules.setup, Entry.read(rules.setup, "magyars.toml")
        liudolf, tiles = data["liudolf"], data["magyar_tiles"]
        data["devastation_tiles"].number(setup.players)
        self.landscapes = vec[i64]([i64(each) for each in tiles.distinct_words(LANDSCAPES, ROUND_COUNT, ROUND_COUNT)])
        for landscape in self.landscapes:
            if size(rules.box.yields[landscape]) != 1:
                raise SetupError("The entry {entry} may only list landscapes with one resource.", entry=tiles.place)
        self.space: i64 = liudolf["space"].number(rules.box.locked + 1, SPACE_COUNT) - 1
        printed: i64 = read_price(liudolf["cost"])
        coins = count_in(printed, COINS)
        self.price: i64 = printed + goods(COINS, set_or(setup, "magyars.price", coins) - coins)
        self.peek: i64 = liudolf["peek"].number(1, ROUND_COUNT)
        self.penalty: i64 = set_or(setup, "magyars.penalty", read_loss(liudolf["vp"]))
        self.needs_payment = set_or(setup, "magyars.needs-payment", liudolf["needs_payment"].flag()) != 0

        self.damage = Damage(rules)
        self.raids = make_raids(data["raids"], self.damage, setup.choice("magyars.destroy") == "peasant")
        self.tiles = rules.pieces("magyars", ROUND_COUNT, ROUND_COUNT + 1)
        self.holder = rules.field("holder", 1, NOBODY)
        self.handovers = rules.field("handovers")
        self.revealed = rules.field("raids", ROUND_COUNT, NONE)
        self.raids_past = rules.field("raids-past")

    def tile_of(self, state: KingsWillState, round: i64) -> i64:
        """The true Magyar tile of a round, known or not."""
        return self.tiles.first(state, round)

    def landscape_of(self, state: KingsWillState, round: i64) -> i64:
        return self.landscapes[self.tile_of(state, round)]

    def is_spent(self, state: KingsWillState, raid: i64) -> bool:
        for past in range(self.raids_past.get(state)):
            if self.revealed.get(state, past) == raid:
                return True
        return False

    def last_raid(self, state: KingsWillState) -> Raid:
        return self.raids[self.revealed.get(state, self.raids_past.get(state) - 1)]

    def treason_points(self, state: KingsWillState, seat: i64) -> i64:
        """M-20: 0 or less."""
        return -self.penalty if seat == self.holder.get(state) and self.is_exposed(state) else i64(0)

    def is_exposed(self, state: KingsWillState) -> bool:
        """Whether the last raid tile shows Liudolf."""
        return self.raids_past.get(state) > 0 and self.last_raid(state).shows_liudolf
