"""The card kit: what each player knows, and decks as spreadsheets save them."""

import pytest

import houserule as hr
from houserule import kit
from houserule.rules import Ask, Card, Deck, Ending, Game, Player, Scene, step


class Spies(Game, players=(2, 3)):
    """Identical cards, peeking, passing in secret, swapping and reshuffling."""

    deck = Deck({"Spy": 5, "Thief": 3, "Courier": 3, "Seer": 2})
    turn, passing = Ask("Play."), Ask("Pass a card.", secret=True, target=Player)
    out = Ending("Enough.")

    def begin(self):
        for player in self.players:
            self.deck.deal(player, 2)
        self.then(self.draw, self.players[0], left=20)

    @step
    def draw(self, player, left: int):
        if not left:
            return self.end(self.out, draw=True)
        if not self.deck.pile:
            self.deck.reshuffle()
            return self.then(self.draw, player, left=left - 1)
        self.deck.deal(player, 3 - len(self.deck.hand(player)) if len(self.deck.hand(player)) < 3 else 0)
        self.then(self.turn, player)
        return self.then(self.draw, player.left, left=left - 1)

    @turn.move(card=deck.hand, target=lambda self, player: player.rivals)
    def play(self, player, card: Card, target: Player):
        self.deck.discard(player, card)
        if card == "spy":
            self.deck.hand(target).show(player)
        elif card == "seer":
            self.deck.pile.show(player, 2)
        elif card == "thief":
            self.deck.hand(player).swap(self.deck.hand(target))
        elif self.deck.hand(player):
            self.then(self.passing, player, target=target)

    @passing.move(card=deck.hand)
    def give(self, player, card: Card, target):
        self.deck.hand(player).move(card, self.deck.hand(target))


def seen(scene, seat):
    return scene.match.view(seat)["table"]["deck"]


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_with_identical_cards_passes_the_kit(registered, players):
    registered(Spies)
    assert kit.check(hr.new("spies", players).setup, games=1, probes=10, seed=2) is None


def test_hands_are_hidden_until_shown_and_only_to_whom_they_are_shown():
    scene = Scene(Spies, 3)
    hand = scene.rule.deck.hand(scene.p2)
    assert seen(scene, 0)["hand"][1] == seen(scene, None)["hand"][1] == [None, None]
    hand.show(scene.p1)
    assert seen(scene, 0)["hand"][1] == seen(scene, 1)["hand"][1] == [card.id for card in hand]
    assert seen(scene, 2)["hand"][1] == [None, None]
    assert all(seen(scene, 0) == scene.match.resample(0, seed).view(0)["table"]["deck"] for seed in range(5))


def test_a_peeked_card_stays_on_top_in_every_guess_of_the_peeker_alone():
    scene = Scene(Spies, 2, seed=3)
    (top,) = scene.rule.deck.pile.show(scene.p1, 1)

    def tops(seat):
        guesses = (scene.match.resample(seat, seed) for seed in range(30))
        return {guess.state.rules.scope.window(guess.state).deck.pile.top.id for guess in guesses}

    assert tops(0) == {top.id} < tops(1)


def test_an_onlooker_no_longer_knows_a_hand_from_which_a_card_went_unseen():
    scene = Scene(Spies, 3)
    deck = scene.rule.deck
    deck.hand(scene.p2).show(scene.p3)
    deck.hand(scene.p2).move(deck.hand(scene.p2).top, deck.hand(scene.p1))
    assert seen(scene, 2)["hand"][:2] == [[None] * 4, [None]]


def test_drawing_before_the_shuffle_has_happened_is_a_slip():
    deck = Scene(Spies).rule.deck
    deck.reshuffle(everything=True)
    with pytest.raises(TypeError, match="draw in a step after it"):
        deck.deal("p1")


def test_the_table_lets_the_own_cards_and_the_names_be_clicked():
    scene = Scene(Spies, 2)
    picture = scene.match.svg(0)
    assert all(f'data-pick="play {card}|give {card}"' in picture for card in seen(scene, 0)["hand"][0])
    assert 'data-pick="play * p2"' in picture
    assert 'data-pick="play spy' not in scene.match.svg()


CLEAN = 'name,value,copies,text\nGuard,1,5,"Guess, and be right."\nPrêtre,2,,Look.\n'
SAVED = {
    "clean": CLEAN.encode(),
    "excel": ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(),
    "semicolons": "Name;Value;Count;Text\r\nGuard;1;5;Guess, and be right.\r\nPrêtre;2,0;1;Look.\r\n;;;\r\n".encode(
        "cp1252"
    ),
    "total row": (CLEAN.replace("Guard,1,", "Guard,1E+00,") + "Total,3,6,\n").encode(),
    "title rows": ("My cards,,,\n,,,\n" + CLEAN).encode(),
    "tabs": "Card\tValue\tCopies\tText\n Guard \t1\t5\tGuess, and be right.\n\nPrêtre\t2\t1\tLook.".encode("utf-16"),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_deck_reads_alike_however_it_was_saved(tmp_path, content):
    (tmp_path / "cards.csv").write_bytes(content)
    assert [(face.name, face.copies, face.values) for face in Deck(tmp_path / "cards.csv").faces] == [
        ("Guard", 5, {"value": 1, "text": "Guess, and be right."}),
        ("Prêtre", 1, {"value": 2, "text": "Look."}),
    ]


@pytest.mark.parametrize("name", ["King’s Guard", "Ko\u0308nigin", "№ 1", "Half–elf"])
def test_a_record_reloads_whatever_typography_a_cards_name_has(registered, name):
    class OneCard(Game, players=(2,)):
        """Play the card."""

        deck = Deck([name])
        turn = Ask("Play.")
        done = Ending("It is played.")

        def begin(self):
            self.deck.deal(self.players[0])
            self.then(self.turn, self.players[0])

        @turn.move(card=deck.hand)
        def play(self, player, card: Card):
            self.say("{card} is played.", card=card)
            self.end(self.done)

    registered(OneCard)
    match = hr.new("one-card")
    match.play(0, *match.legal(0))
    assert f"{name} is played." in hr.load(match.record()).log()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("value\n1\n", "no column called name"),
        ("name,text\nGuard,Guess, and be right.\n", "row 2 has more cells"),
        ("name,copies\nGuard,many\n", "row 2: the copies must be a whole number"),
        ("name,value\nGuard,1\nKing,#DIV/0!\n", "row 3: the value must be a whole number"),
        ("name,value\nGuard,1\nguard,2\n", "both named guard"),
        ("name,copies\nGuard,501\n", "at most 500 cards"),
    ],
)
def test_a_bad_deck_names_its_cause(tmp_path, content, cause):
    (tmp_path / "cards.csv").write_text(content)
    with pytest.raises(ValueError, match=cause):
        Deck(tmp_path / "cards.csv")
