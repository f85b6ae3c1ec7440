from houserule.games.kingmaker import Noble, Piece, Place
from houserule.rules import HouseRule, Marks, Player, adds, after, before, changes, forbids


class TownFighting(HouseRule, game="kingmaker"):
    driven_in = Marks(Noble)

    def is_intruder(self, piece: Piece | Noble) -> bool:
        """T-1, T-5."""
        table, place = self.table, self.table.place_of(piece)
        return bool(place) and table.is_noble(piece) and not table.is_friendly(table.owner(piece), place)

    def must_fight(self, noble: Noble) -> bool:
        """T-2: the intruders of cases a and b."""
        return self.is_intruder(noble) and (
            noble in self.driven_in or self.table.lord(self.table.place_of(noble)) is None
        )

    def is_due(self, player: Player, place: Place) -> bool:
        return any(
            self.table.owner(noble) == player and self.must_fight(noble) for noble in self.table.nobles_inside(place)
        )

    @changes
    def is_turned_out(self, noble: Noble, leaves: bool) -> bool:
        """T-5."""
        return leaves and not self.table.is_walled(self.table.place_of(noble))

    @after("driven-ashore")
    def drive_in(self, player: Player, place: Place) -> None:
        """T-1, case b."""
        table, party = self.table, self.table.party
        too_weak = sum(table.might_at(noble, place) for noble in party) < table.defence(place)
        if too_weak and table.is_walled(place) and not table.is_friendly(player, place):
            for noble in party:
                table.station(noble, place)
                self.driven_in.add(noble)
                self.say("{noble} is driven into {place}, and must fight there.", noble=noble, place=place)

    @changes
    def is_trapped(self, noble: Noble, trapped: bool) -> bool:
        """T-6."""
        return trapped or self.must_fight(noble)

    @changes
    def has_combat_phase(self, player: Player, held: bool) -> bool:
        return held or bool(self.table.places_to_fight_inside(player))

    @adds("combats", "Give battle inside", place=lambda self, player: self.table.places_to_fight_inside(player))
    def townfight(self, player: Player, place: Place) -> None:
        """T-2, T-4."""
        self.table.fight_inside(player, place)

    @forbids("stop-fighting", "Your intruders must first give battle inside the walls.")
    def fight_is_due(self, player: Player) -> bool:
        """T-6."""
        return any(self.is_due(player, place) for place in self.table.places_to_fight_inside(player))

    @forbids("withdraw", "Intruders cannot withdraw.")
    def fight_is_on(self, player: Player) -> bool:
        """T-6."""
        return (
            self.table.combat_kind == "town-fight"
            and self.table.can_fight
            and self.is_due(player, self.table.combat_place)
        )

    @before("aftermath", when=lambda self: self.table.combat_kind == "town-fight")
    def settle(self) -> None:
        """T-3, T-4, T-7."""
        table, place = self.table, self.table.combat_place
        sides = {"attackers": table.attackers, "defenders": table.defenders}
        theirs, garrisons = ("defenders", "attackers") if table.garrison_attacks else ("attackers", "defenders")
        intruders = [piece for piece in sides[theirs] if self.is_intruder(piece)]
        if table.combat_outcome == theirs and (intruders or theirs == "attackers"):
            table.storm(table.owner(max(intruders, key=table.troops)) if intruders else table.acting_player, place)
        elif table.combat_outcome == garrisons and not any(
            table.is_noble(each) and table.is_on_board(each) for each in sides[garrisons]
        ):
            self.yield_to_garrison(intruders, place)
        elif table.combat_outcome == "indecisive":
            for noble in intruders:
                table.turn_out(noble)
                self.say("{noble} is driven out of {place}.", noble=noble, place=place)
        elif table.garrison_attacks and table.combat_outcome == "weather":
            for noble in intruders:
                self.driven_in.discard(noble)

    def yield_to_garrison(self, intruders: list[Noble], place: Place) -> None:
        """T-3, T-7."""
        table = self.table
        self.say("The garrison of {place} overpowers the intruders.", place=place, pause=True)
        for noble in intruders:
            table.disarm(noble)
        for noble in intruders:
            if table.lord(place):
                table.take_captive(table.lord(place), noble)
            else:
                table.put_to_death(noble)

    @before("turn", when=lambda self: bool(self.driven_in))
    def end_intrusions(self) -> None:
        """T-5."""
        for noble in self.all(Noble):
            if noble in self.driven_in and not self.is_intruder(noble):
                self.driven_in.discard(noble)
