"""Sets up positions as the worked examples describe them, and plays turns by the seats' own names."""

import houserule as hr
from houserule.games.goths.rules.words import CHARACTERS, PLACES

SEATS = {
    2: "chief1 chief2",
    3: "king1 chief1 chief2",
    4: "king1 chief1 king2 chief2",
    6: "king1 chief1 chief3 king2 chief2 chief4",
    7: "king1 chief1 king3 chief3 king2 chief2 chief4",
    8: "king1 chief1 king3 chief3 king2 chief2 king4 chief4",
}
FAIL = "fail"  # as an order: the king plays the Vulture, and the warchief Load


class Table:
    """Objectives `trap queen plain`, armies of 2, the initiative with king1, the new cards with chief1 and chief2."""

    def __init__(
        self, *modules, players=4, tokens=(), initiative=1, objectives="trap queen plain", settings=None, game="goths",
        rules=(),
    ):  # fmt: skip
        settings = {name: value for name, value in {"starting-units": 2, **(settings or {})}.items() if value}
        self.match = hr.new(game, players, modules, settings, chance="manual", house_rules=list(rules))
        self.seats = {name: seat for seat, name in enumerate(SEATS[players].split())}
        self.chance(f"objectives {objectives}")
        tokens = list(tokens)
        while self.step == "fog":
            outcomes = self.match.legal(hr.CHANCE)
            spare = next(each for each in reversed(outcomes) if each.split()[2] not in tokens)
            self.chance(f"fog {spare.split()[1]} {tokens.pop(0)}" if tokens else spare)
        self.chance(f"initiative king{initiative}")
        while self.step.startswith("vote"):
            self.match.play(seat := self.match.to_act[0], self.match.legal(seat)[0])

    @property
    def step(self):
        return self.match.view()["step"]

    @property
    def asked(self):
        return [name for name, seat in self.seats.items() if seat in self.match.to_act]

    @property
    def winners(self):
        return [name for name, seat in self.seats.items() if seat in self.match.winners]

    def view(self, name=None):
        return self.match.view(self.seats.get(name))

    def log(self, name=None):
        return self.match.log(self.seats.get(name), names=list(self.seats))

    def legal(self, name):
        return self.match.legal(self.seats[name])

    def army(self, number):
        return self.view()["clans"][number - 1]

    def each(self, fact):
        return [clan[fact] for clan in self.view()["clans"]]

    def king_cards(self):
        return [len(king["hand"]) for king in self.view()["kings"]]

    def channels(self):
        """Each private chat's members and writers."""
        names = list(self.seats)
        return {
            channel.id: ([names[seat] for seat in channel.members], [names[seat] for seat in channel.writers])
            for channel in self.match.talk.channels
        }

    def put(self, number, place=None, *, units=None, loaded=None, barricades=()):
        state, clan = self.match.state, number - 1
        if place is not None:
            state.put_army(clan, PLACES.index[place])
            if place.startswith("obj"):
                state.turn_up(int(place[3]) - 1)
        if units is not None:
            state.add_units(clan, units - state.units(clan))
        if loaded is not None:
            state.set_loaded(clan, loaded)
        for each in barricades:
            state.set_barricade(clan, PLACES.index[each], True)
        return self

    def take_tokens(self, *numbers):
        """Play a turn in which these armies walk onto their tokens."""
        for number in numbers:
            self.put(number, "plains1")
        self.turn(*("advance" if number in numbers else "scout" for number in range(1, len(self.each("units")) + 1)))
        while self.step == "choose-scouting":
            self.play(self.asked[0], "scout obj3")
        return self

    def play(self, name, move):
        self.match.play(self.seats[name], move)
        return self

    def chance(self, outcome):
        self.match.play(hr.CHANCE, outcome)
        return self

    def pass_while(self, *steps):
        while self.step in steps:
            self.play(self.asked[0], "pass")
        return self

    def command(self, *orders):
        """Each king plays the character that the order of his first clan needs."""
        self.pass_while("w1")
        rules = self.match.setup.rules
        for king in self.asked if self.step == "command" else []:
            order = orders[int(king[-1]) - 1] or orders[int(king[-1]) + 1]
            face = "vulture" if order == FAIL else CHARACTERS.ids[rules.steps[order].character]
            self.play(king, next(move for move in self.legal(king) if move.split()[1] == face))
        return self

    def order(self, *orders):
        self.pass_while("w2")
        for chief in self.asked:
            order = orders[int(chief[-1]) - 1]
            self.play(chief, f"play {'load' if order == FAIL else order}")
        return self

    def turn(self, *orders, **tokens):
        """One order for each clan, and by a warchief's name a token for the window before the reveal."""
        self.command(*orders).order(*orders)
        for chief in self.asked if self.step == "w3" else []:
            self.play(chief, f"token {tokens.pop(chief)}" if chief in tokens else "pass")
        assert not tokens
        return self
