from houserule.rules import Ask, HouseRule, Secret, after

PLAINS = ["plains1", "plains2"]


class SecretPit(HouseRule, game="goths", title="The secret pit"):
    """Each warchief hides a pit on one of the enemy's plains. It costs the army that walks into it a unit."""

    pit = Secret(PLAINS)
    digging = Ask("Choose in secret where the enemy's lane gets your pit.", after="setup", everyone=True)

    @digging.when
    def has_a_lane_opposite(self, player):
        return self.table.is_warchief(player)

    @digging.move("Dig a pit in", place=PLAINS)
    def dig(self, player, place):
        self.pit[player].hide(place)

    @after("march")
    def fall(self, player, clan, place):
        pit = self.pit[self.table.warchief_of(self.table.opposite(clan))]
        if pit and place in PLAINS and pit.is_(place):
            self.say("The army of {player} falls into a pit, and loses a unit.", player=player, pause=True)
            self.table.lose_units(clan, 1)
            pit.clear()
