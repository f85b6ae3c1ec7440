"""The Queen (Q-1 to Q-4)."""

from houserule.engine import N_
from houserule.games.rattus import NewCard, Region
from houserule.rules import HouseRule, Player

BONUS = 2


class Queen(HouseRule, game="rattus"):
    card = NewCard(
        "Queen", "With the largest realm of connected regions, place two more cubes.", "royalty", replaces="king"
    )

    def reigns(self, player: Player) -> bool:
        realm = self.table.largest_group(player)
        return all(self.table.largest_group(rival) < realm for rival in player.rivals)

    def regions_with_room(self, player: Player, peasant: int) -> list[Region]:
        """The regions in which the Queen would bring the player at least one more cube."""
        if self.table.has_placed_cubes or not self.reigns(player):
            return []
        spare = self.table.cubes_in_supply(player) - peasant
        return [region for region in self.all(Region) if self.table.cubes_to_place(player, region) < spare]

    def with_room(self, player: Player) -> list[Region]:
        return self.regions_with_room(player, peasant=0)

    def with_room_for_both(self, player: Player) -> list[Region]:
        return self.regions_with_room(player, peasant=1) if self.table.may_use(player, "peasant") else []

    def anywhere(self, player: Player) -> list[Region]:
        may = self.table.is_final_round and self.table.cubes_in_supply(player) and self.reigns(player)
        return self.all(Region) if may else []

    def reason(self, player: Player) -> str | None:
        return None if self.reigns(player) else N_("The Queen works only while your realm is larger than every other.")

    @card.move("Place cubes", region=with_room, queen=["Queen"], hint="two more, with the Queen", why_not=reason)
    def place(self, player: Player, region: Region, queen: object) -> None:
        self.table.place_cubes(player, region, self.table.cubes_to_place(player, region) + BONUS)

    @card.move(
        "Place cubes",
        verb="place",
        region=with_room_for_both,
        peasant=["Peasant"],
        queen=["Queen"],
        hint="three more, with both cards",
        why_not=reason,
    )
    def place_with_both(self, player: Player, region: Region, peasant: object, queen: object) -> None:
        self.table.use_card("peasant")
        self.table.place_cubes(player, region, self.table.cubes_to_place(player, region) + 1 + BONUS)

    @card.move("Add two cubes (Queen)", region=anywhere, why_not=reason)
    def queen(self, player: Player, region: Region) -> None:
        self.table.place_cubes(player, region, BONUS)
