"""H-1, H-3, H-4 and H-10."""

from houserule.games.azul import Display
from houserule.games.azul.modules._displays.effects import add_fifth_tile
from houserule.rules import Counter, HouseRule, Luck, after


class FifthTileDisplay(HouseRule, game="azul"):
    place = Counter(holds=Display)
    placing = Luck("Which display gets a fifth tile?", after="setup")

    @placing.outcome("Fifth-tile display", when=lambda self, display: not self.table.is_special(display))
    def fifth_tile(self, display: Display) -> None:
        self.place = display
        self.table.make_special(display)
        self.say("The fifth-tile display is {display}.", display=display)

    @after("display-dealt")
    def top_up(self, display: Display) -> None:
        if display == self.place:
            add_fifth_tile(self, display)
