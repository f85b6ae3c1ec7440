from houserule.games.kingmaker import Piece
from houserule.rules import Ask, Ending, HouseRule, Player, Setting, Vote, VoteResult, after

_HOUSES = {"commons": "Commons", "lords": "Lords"}


class ParliamentVictory(HouseRule, game="kingmaker"):
    commons = Setting(
        79, "The ayes in the Commons that a claim needs, of 156.", low=1, high=156, label="Commons to win"
    )
    acclaimed = Ending("Parliament has acclaimed one King, so the war is over.")

    claiming = Ask(
        "You may ask Parliament to acclaim your King. With {commons} ayes in the Commons and a majority in the Lords, you win."
    )
    acclamation = Vote(
        "Shall {king} be the only King? With {commons} ayes in the Commons and a majority in the Lords, the claimant wins.",
        houses=_HOUSES,
        king=Piece,
    )

    @after("voting-parliament.business")
    def hear_claims(self, player: Player) -> None:
        """L-14."""
        for each in player.clockwise:
            self.then(self.claiming, each)

    @claiming.when
    def kings(self, player: Player) -> list[Piece]:
        return [king for king in self.table.kings if self.table.owner(king) == player]

    @claiming.move("Claim the throne for", king=kings)
    def claim(self, player: Player, king: Piece) -> None:
        self.say("{player} claims the throne for {king}.", player=player, king=king)
        self.then(self.acclamation, player, king=king)

    @claiming.move("Pass", verb="pass", declines=True)
    def wait(self, player: Player) -> None:
        self.say("{player} makes no claim.", player=player)

    @acclamation.votes
    def house_votes(self, player: Player, house: str) -> int:
        return int(self.rule("voting-parliament").house_votes(player, house))

    @acclamation.decides
    def decide(self, player: Player, result: VoteResult) -> None:
        """L-12, L-13."""
        if result.votes["aye"]["commons"] >= self.commons and result.carried_in("lords"):
            self.end(self.acclaimed, player)
        else:
            self.say("The claim fails.")
