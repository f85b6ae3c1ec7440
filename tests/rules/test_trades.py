"""Offers and votes in a game that is written as a class."""

import pytest

import houserule as hr
from houserule import kit
from houserule.rules import Ask, Deck, Ending, Game, PerPlayer, Player, Scene, Trade, Vote


class Bazaar(Game, players=(3, 4)):
    """Trade spices and coins, until most of you vote to close the market."""

    coins = PerPlayer(3)
    deck = Deck({"Pepper": 6, "Saffron": 6})
    market = Trade(coins, deck, most=3)
    turn = Ask("Make an offer, or call a vote.")
    closing = Vote("Shall the market close?")
    closed = Ending("The market has closed.")

    def begin(self):
        self.then(self.turn, self.players[0])

    @turn.move(other=lambda self, player: player.rivals)
    def haggle(self, player, other: Player):
        self.then(self.market, player, other=other)
        self.again()

    @turn.move(declines=True)
    def rest(self, player):
        self.deck.deal(player)
        self.then(self.closing, player)

    @closing.decides
    def close(self, player, result):
        if result.carried:
            self.end(self.closed)
        self.then(self.turn, player.left)

    def score(self, player):
        return self.coins[player] + 2 * len(self.deck.hand(player))


def with_cards():
    """Each has rested once and holds a card, and it is p1's turn again."""
    scene = Scene(Bazaar).play(*["rest", "nay", "nay", "abstain"] * 3)
    return scene, [scene.table.deck.hand(player).top.id for player in scene.players]


def test_coins_and_a_card_change_hands_and_only_the_parties_see_the_card():
    scene, cards = with_cards()
    scene.play("haggle p2", f"give {cards[0]}", "ask 2-coins")
    assert ("ask 1-coins" in scene.moves, "offer" in scene.match.view(1)) == (False, False)
    assert [item["id"] for item in scene.play("send").match.view(1)["offer"]["give"]] == [cards[0]]
    scene.play("counter", "remove 2-coins", "give 1-coins", "send", "accept")
    assert (list(scene.table.coins.values()), scene.match.scores) == ([4, 2, 3], (4, 6, 5))
    assert "p1 hands p2 a card." in scene.log


def test_nobody_pays_more_than_they_have():
    scene = Scene(Bazaar).play("haggle p2", "give 2-coins", "send", "accept", "haggle p2")
    assert [move for move in scene.moves if move.startswith("give")] == ["give 1-coins"]
    assert scene.play("cancel", "rest", "nay", "nay", "nay", "haggle p1", "ask 2-coins", "send").moves == [
        "counter",
        "decline",
    ]


@pytest.mark.parametrize(("ballots", "over"), [("aye nay abstain", False), ("aye nay aye", True)])
def test_a_vote_needs_more_ayes_than_nays(ballots, over):
    assert Scene(Bazaar).play("rest", *ballots.split()).match.over == over


def test_the_game_passes_the_kit(registered):
    registered(Bazaar._offered())
    assert kit.check(hr.new("bazaar").setup, games=2, seed=2, probes=1) is None
