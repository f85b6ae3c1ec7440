"""Rattus: a player who has fallen behind sees refugees arrive, in a region that chance picks."""

from houserule.engine import SEAT, Chance, Manifest, Phrase, Rule, Verb, first
from houserule.games.rattus import REGIONS, SUPPLY, RattusModule

ARRIVED = Phrase("refugees", "Refugees bring {seat} a cube in {region}.", seat=SEAT, region=REGIONS)


class Arrive(Chance):
    def __init__(self, rules, module):
        super().__init__("refugees", "Where do the refugees arrive?")
        self.verb = rules.verb(Verb("refugees", REGIONS))
        self.module = module

    def needed(self, state, seat):
        fewest_of_others = min(state.on_board(each) for each in range(state.players) if each != seat)
        return state.on_board(seat) < fewest_of_others and state.cubes(SUPPLY, seat) > 0

    def moves(self, state, seat, out):
        """They shun rats: a region with none is four times as likely as one with three."""
        for region in range(len(REGIONS)):
            if state.rules.board.in_use(region):
                out.add(self.verb.of(region), 4 - state.rats(region))

    def play(self, state, seat, move):
        state.add_cubes(seat, first(move), 1)
        state.tell(ARRIVED, seat, first(move))
        self.module.count_use(state, seat)


class Refugees(RattusModule):
    def __init__(self, rules):
        super().__init__(rules)
        rules.before("turn", Arrive(rules, self))


MODULE = Manifest(
    id="refugees",
    game="rattus",
    title="Refugees",
    summary="If you start your turn with the fewest cubes on the board, one more arrives in a random region.",
    make=Refugees,
    rules=(
        Rule(
            "RF-1",
            "house",
            "If you alone have the fewest cubes on the board as your turn begins, one cube of your supply goes to a random region. The fewer rats a region has, the likelier it is.",
        ),
    ),
)
