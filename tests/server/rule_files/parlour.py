"""Azul with one of everything that a server must take care over, all before the first deal.

Each seat is dealt a secret word, one of the words that are left is turned up, and all wager at
once in a window, during which only the first two seats may talk. Anyone may wink, in secret.
"""

from houserule.engine import OWN, SEAT, Chance, Channel, Manifest, Phrase, Simultaneous, Step, Talk, Verb, Words, bit
from houserule.games.azul import AzulModule

WORDS = Words(["aardvark", "basilisk", "chinchilla", "dormouse", "echidna", "firefly"])
DEALT = Phrase("dealt", "Your word is {word}.", word=WORDS)
WAGERED = Phrase("wagered", "{seat} has wagered.", pause=True, seat=SEAT)


class DealWord(Chance):
    def __init__(self, rules):
        super().__init__("deal-word", secret=True)
        self.verb = rules.verb(Verb("word", WORDS))
        self.held = rules.field("words", rules.players, -1, seen=OWN)

    def left(self, state):
        return [word for word in range(len(WORDS)) if word not in self.held.listed(state)]

    def moves(self, state, seat, out):
        for word in self.left(state):
            out.add(self.verb.of(word))

    def play(self, state, seat, move):
        word = next(word for word in self.left(state) if move == self.verb.of(word))
        self.held.set(state, word, seat)
        state.whisper(bit(seat), DEALT, word)


class TurnUp(Chance):
    def __init__(self, deal):
        super().__init__("turn-up")
        self.deal = deal

    def moves(self, state, seat, out):
        self.deal.moves(state, seat, out)

    def play(self, state, seat, move):
        pass


class Wager(Simultaneous):
    def __init__(self, rules):
        super().__init__("wager", "Raise or fold?", window="Wager", seconds=1)
        self.verbs = [rules.verb(Verb("raise")), rules.verb(Verb("fold", declines=True))]
        self.done = rules.field("wagered")

    def movers(self, state, seat):
        return bit(state.players) - 1

    def moves(self, state, seat, out):
        for verb in self.verbs:
            out.add(verb.of())

    def play(self, state, seat, move):
        self.done.set(state, 1)
        state.tell(WAGERED, seat)


class Opening(Step):
    def __init__(self, rules):
        super().__init__("opening")
        self.deal = rules.step(DealWord(rules))
        self.turn_up = rules.step(TurnUp(self.deal))
        self.wager = rules.step(Wager(rules))

    def run(self, state, seat):
        for each in range(state.players):
            state.then(self.deal, each)
        state.then(self.turn_up)
        state.then(self.wager)


class Parlour(AzulModule):
    def __init__(self, rules):
        super().__init__(rules)
        self.opening = rules.before("setup", Opening(rules))
        self.wink = rules.verb(Verb("wink"))
        self.winked = rules.field("winked", rules.players, seen=OWN)

    def view(self, state, seat):
        word = self.opening.deal.held.get(state, seat) if seat < state.players else -1
        return {"word": WORDS.ids[word] if word >= 0 else None}

    def resample(self, state, seat, rng):
        deal = self.opening.deal
        others = [each for each in range(state.players) if each != seat and deal.held.get(state, each) >= 0]
        for each in others:
            deal.held.set(state, -1, each)
            self.winked.set(state, 0, each)
        for each in others:
            left = deal.left(state)
            deal.held.set(state, left[rng.below(len(left))], each)

    def talk(self, state, talk):
        if self.opening.wager.done.get(state):
            return talk
        return Talk(table=False, private=False, channels=(Channel("corner", "The corner", (0, 1), (0,)),))

    def interjections(self, state, seat, out):
        if self.opening.wager.done.get(state) and not self.winked.get(state, seat):
            out.add(self.wink.of())

    def interject(self, state, seat, move):
        self.winked.set(state, 1, seat)
        state.whisper(bit(seat), Phrase("winked", "You wink."))


MODULE = Manifest(id="parlour", game="azul", title="Parlour", summary="Words and wagers.", make=Parlour)
