"""The Serf (Q-10 to Q-12)."""

from houserule.games.rattus import NewCard, Region
from houserule.rules import Ask, HouseRule, Player, changes


class Serf(HouseRule, game="rattus"):
    card = NewCard(
        "Serf",
        "Each time a rat kills a rival's cube in your ravage, you may add a cube there.",
        "peasantry",
        replaces="peasant",
    )
    settling = Ask(
        "The rat has killed. Shall your Serf add a cube to {region}? Rats still there may take it.", after="rat-turned"
    )

    @settling.when
    def has_killed(self, player: Player, kills: int) -> bool:
        own_ravage = player == self.card.holder and not self.table.is_last_ravage
        return kills > 0 and own_ravage and self.table.cubes_in_supply(player) > 0

    @settling.move("Add a cube", verb="serf yes")
    def settle(self, player: Player, region: Region) -> None:
        self.table.add_cubes(player, region, 1)
        self.say("{player}'s Serf adds a cube to {region}.", player=player, region=region)

    @settling.move("No", verb="serf no", declines=True)
    def stay_home(self, player: Player) -> None:
        self.say("{player}'s Serf stays at home.", player=player)

    @changes
    def ravages_in_final_round(self, player: Player, allowed: bool) -> bool:
        return allowed or player == self.card.holder
