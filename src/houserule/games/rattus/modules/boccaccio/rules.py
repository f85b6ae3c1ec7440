"""Boccaccio (Q-18 to Q-20)."""

from houserule.games.rattus import Load, NewCard, Region
from houserule.rules import Ask, HouseRule, Player, changes


class Boccaccio(HouseRule, game="rattus"):
    card = NewCard(
        "Boccaccio",
        "If your ravage kills a rival's cube, save one of yours from next door.",
        data="boccaccio.toml",
        replaces="merchant",
    )
    flight = Ask("Boccaccio may lead one of your cubes from a region next to {region} into the palace.", after="ravage")

    def next_door(self, player: Player) -> list[Region]:
        return [region for region in self.table.neighbours(self.table.plague) if self.table.cubes(player, region)]

    @flight.when
    def has_killed(self, player: Player) -> bool:
        return player == self.card.holder and self.table.kills > 0 and bool(self.next_door(player))

    @flight.move(
        "To the palace (Boccaccio)",
        from_region=next_door,
        load=lambda self, player, from_region: self.table.loads(player, from_region),
        why_not="Boccaccio needs such a cube of yours in a region next to {region}.",
    )
    def boccaccio(self, player: Player, from_region: Region, load: Load) -> None:
        self.table.move_loaded_cube_to_palace(player, from_region, load)
        self.say("{player}'s Boccaccio leads a cube from {region} into the palace.", player=player, region=from_region)

    @flight.move("No", verb="boccaccio no", declines=True)
    def stay(self, player: Player) -> None:
        self.say("{player}'s Boccaccio saves nobody.", player=player)

    @changes
    def ravages_in_final_round(self, player: Player, allowed: bool) -> bool:
        return allowed or player == self.card.holder
