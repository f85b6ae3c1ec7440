"""Sets up any Kingmaker position, and plays on from it with chosen cards and dice."""

import houserule as hr
from houserule.engine import Runner
from houserule.games.kingmaker import CARDS, PIECES, PLACES, POSITIONS, cells, numbers
from houserule.games.kingmaker.names import EVENTS, SPOILS
from houserule.games.kingmaker.rules import cards, deaths, heirs

HEIRS = PIECES.ids[numbers.FIRST_HEIR : numbers.FIRST_SHIP]
WRIT, SECOND_WRIT, FREE_MOVE, SECOND_FREE_MOVE, PARLIAMENT = "ev59", "ev60", "ev71", "ev72", "ev87"
STORMS = "ev53"
# Combat cards that name nobody but Hastings, Stafford, Howard, Bourchier and Greystoke.
FIVE_TO_FOUR, THREE_TO_TWO, FOUR_TO_ONE, WEATHER = "ev01", "ev56", "ev05", "ev54"
_EMPTY_TOWNS = ("ev17", "ev16", "ev15", "ev14", "ev13", "ev11", "ev09", "ev08", "ev04", "ev03", "ev07")
_PILES = {numbers.DECK: "deck", numbers.UNDER_DECK: "under", numbers.CHANCERY: "chancery", numbers.IN_PLAY: "in play"}


class Table:
    """Seats count from 0. Arrange the position, `start` it, and then `do` moves for whoever is asked."""

    def __init__(self, *modules, players=2, game="kingmaker", house_rules=(), **settings):
        settings = {name.replace("_", "-"): value for name, value in settings.items()}
        self.match = hr.new(game, players, modules, settings, chance="manual", house_rules=house_rules)

    @property
    def state(self):
        return self.match.state

    def put(self, seat, noble, position, *extras):
        """A noble with his awards and heirs."""
        cards.play_noble(self.state, seat, CARDS.index[noble], POSITIONS.index[position])
        for extra in extras:
            if extra in HEIRS:
                heirs.set_escort(self.state, PIECES.index[extra], CARDS.index[noble])
            else:
                cards.bestow(self.state, CARDS.index[extra], CARDS.index[noble])
        return self

    def hand(self, seat, *names):
        for name in names:
            rules = self.state.rules
            pieces, card = (
                (rules.crown, CARDS.index[name])
                if name in CARDS.index
                else (rules.kept, EVENTS.index[name] - numbers.FIRST_KEPT)
            )
            pieces.move(self.state, card, numbers.HAND + seat)
            pieces.show(self.state, card, 1 << seat)
        return self

    def chancery(self, *names):
        for name in names:
            self.state.rules.crown.move(self.state, CARDS.index[name], numbers.CHANCERY)
        return self

    def place(self, piece, position):
        """Move a ship or a free heir."""
        self.state.put(PIECES.index[piece], POSITIONS.index[position])
        return self

    def only(self, *living):
        """All other heirs are dead."""
        deaths.kill(self.state, sum(1 << PIECES.index[heir] for heir in HEIRS if heir not in living))
        return self

    def crown(self, piece):
        self.state[cells.CROWNED] |= 1 << PIECES.index[piece]
        return self

    def conquer(self, seat, place):
        self.state[cells.CONQUEROR + PLACES.index[place]] = seat
        return self

    def besiege(self, seat, place):
        self.state[cells.BESIEGER + PLACES.index[place]] = seat
        self.state[cells.SIEGES] += 1
        return self

    def ally(self, seat, other):
        self.state.rules.alliances.join(self.state, seat, other)
        return self

    def start(self, event=None, seat=0):
        """The seat's turn begins with this Event, or with one that touches nobody."""
        state, rules = self.state, self.state.rules
        state[cells.STARTER] = seat
        state.depth = 0
        state.then(rules.round)
        state.then(rules.upkeep)
        Runner(rules).settle(state)
        return self if self.match.over else self.do(f"draw event {event or self._quiet_event()}")

    def _quiet_event(self):
        events, occupied = self.state.rules.components.events, {each["at"] for each in self.view["nobles"].values()}
        occupied |= {each["at"] for each in self.view["heirs"].values()}
        quiet = [card for card in _EMPTY_TOWNS if occupied.isdisjoint(events[EVENTS.index[card]]["places"])]
        return next(card for card in quiet + EVENTS.ids[85:72:-1] if f"draw event {card}" in self.legal())

    def do(self, *moves):
        for move in moves:
            self.match.play(self.mover, move)
        return self

    def until(self, step, seat=None):
        """Pass, and let chance do nothing of note, until this step is asked."""
        while not self.match.over and (self.step != step or seat not in (None, self.state.seat)):
            if self.step == "event":
                self.do(f"draw event {self._quiet_event()}")
            else:
                self.do(self.legal()[-1] if self.mover == hr.CHANCE else self.match.asked(self.mover).decline)
        assert self.match.over == (step is None)
        return self

    def next_turn(self, seat, event=None):
        self.until("event", seat)
        return self.do(f"draw event {event or self._quiet_event()}")

    def attack(self, target, *nobles):
        """Declare an attack, and let the defenders pass."""
        self.until("combats").do(f"attack {nobles[0]}", *(f"with {noble}" for noble in nobles[1:]), target)
        return self.until("commit")

    def fight(self, target, card, *nobles):
        return self.attack(target, *nobles).do("fight", f"draw event {card}")

    @property
    def mover(self):
        return self.match.to_act[0]

    @property
    def step(self):
        return self.view["step"]

    @property
    def view(self):
        return self.match.view()

    def legal(self, verb=""):
        """Without `cancel`, which every half-made move has."""
        moves = self.match.legal(self.mover)
        return [move for move in moves if (move.split()[0] == verb if verb else move != "cancel")]

    def can(self, move):
        return move in self.legal()

    def piece(self, name):
        view = self.view
        return (view["nobles"] | view["heirs"] | view["ships"]).get(name, {"at": None, "seat": None})

    def at(self, name):
        return self.piece(name)["at"]

    def seat_of(self, name):
        return self.piece(name)["seat"]

    def lord(self, place):
        return self.view["places"].get(place, {}).get("seat")

    def pile(self, card):
        """Where a Crown card really is: a pile's name, or the seat in whose hand."""
        pile = self.state.rules.crown.place_of(self.state, SPOILS.index[card])
        return _PILES.get(pile, (pile - numbers.HAND) % self.match.players)

    def cards(self, seat):
        hand = self.match.view(seat)["hand"]
        return hand["crown"] + hand["events"] + self.view["factions"][seat]["plantagenets"]
