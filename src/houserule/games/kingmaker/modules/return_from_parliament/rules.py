from houserule.games.kingmaker import Noble, Place
from houserule.rules import Ask, HouseRule, Plans, Player, after, step


class ReturnFromParliament(HouseRule, game="kingmaker"):
    def castles(self, noble: Noble) -> list[Place]:
        """N-5."""
        table, player = self.table, self.table.owner(noble)
        if player is None or table.is_at_sea(noble) or table.is_confined(noble):
            return []
        others = [place for place in table.castles_of(noble) if place != table.place_of(noble)]
        return [place for place in others if table.is_friendly(player, place) and not table.is_under_siege(place)]

    homes = Plans(per=Noble, holds=Place, planner=lambda self, noble: self.table.owner(noble), options=castles)
    going_home = Ask(
        "Parliament is over. Choose in secret who goes straight to a castle.", secret=True, window="Going home"
    )

    @after("sitting")
    def rise(self, player: Player) -> None:
        """N-4."""
        self.homes.open()
        for each in player.clockwise:
            self.then(self.going_home, each)
        self.then(self.travel)

    @going_home.when
    def could_go_home(self, player: Player) -> bool:
        return any(map(self.castles, self.table.nobles_of(player)))

    def undecided(self, player: Player) -> list[Noble]:
        return [noble for noble in self.table.nobles_of(player) if self.homes[noble] is None]

    @going_home.move("Send home", noble=undecided, place=castles)
    def home(self, player: Player, noble: Noble, place: Place) -> None:
        self.homes[noble] = place
        self.say("{noble} will go to {place}.", to=player, noble=noble, place=place)
        self.again()

    @going_home.move("Done", declines=True)
    def done(self, player: Player) -> None:
        self.say("{player} has chosen who goes home.", player=player)

    @step
    def travel(self) -> None:
        for noble, place in self.homes.reveal().items():
            self.table.station(noble, place)
            self.say("{noble} goes home to {place}.", noble=noble, place=place)
