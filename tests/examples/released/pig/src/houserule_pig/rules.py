"""The rules of Pig."""

from houserule.engine import (
    NUMBER,
    SEAT,
    Chance,
    Decision,
    Ending,
    Heuristic,
    Module,
    Phrase,
    Rules,
    State,
    Verb,
    bit,
    first,
    numbers,
)

ROLL = Verb("roll", label="Roll")
HOLD = Verb("hold", label="Hold")
DIE = Verb("die", numbers(6))

ROLLED = Phrase("rolled", "{seat} rolls a {face}.", seat=SEAT, face=NUMBER)
BUST = Phrase("bust", "{seat} rolls a 1 and loses {pot}.", seat=SEAT, pot=NUMBER)
HELD = Phrase("held", "{seat} holds and banks {pot}.", seat=SEAT, pot=NUMBER)
GOAL_REACHED = Ending("goal", "The goal is reached.")


class PigState(State):
    def __init__(self, rules):
        super().__init__(rules.players)
        self.rules = rules


class PigModule(Module):
    def roll_points(self, state, seat: int, face: int, points: int) -> int:
        """What a roll other than 1 adds to the pot."""
        return points


class Turn(Decision):
    """The seat rolls, or banks the pot."""

    def moves(self, state, seat, out):
        out.add(ROLL.of())
        if state.rules.pot.get(state) > 0:
            out.add(HOLD.of())

    def play(self, state, seat, move):
        rules = state.rules
        if ROLL.matches(move):
            state.then(rules.throw, seat)
            return
        state.tell(HELD, seat, rules.pot.get(state))
        rules.banked.add(state, rules.pot.get(state), seat)
        rules.pot.set(state, 0)
        if rules.banked.get(state, seat) >= rules.goal:
            state.finish(GOAL_REACHED, bit(seat))
        else:
            state.then(rules.turn, state.next_seat(seat))


class Throw(Chance):
    """The die falls."""

    def moves(self, state, seat, out):
        for face in range(1, 7):
            out.add(DIE.of(face))

    def play(self, state, seat, move):
        rules, face = state.rules, first(move)
        if face == 1:
            state.tell(BUST, seat, rules.pot.get(state))
            rules.pot.set(state, 0)
            state.then(rules.turn, state.next_seat(seat))
        else:
            state.tell(ROLLED, seat, face)
            rules.pot.add(state, rules.roll_points(state, seat, face))
            state.then(rules.turn, seat)


class HoldAtTwenty(Heuristic):
    def rank(self, state, seat, move):
        pot = state.rules.pot.get(state)
        enough = pot >= 20 or pot + state.rules.score(state, seat) >= state.rules.goal
        return float(HOLD.matches(move) == enough)

    def looks_ahead(self, state, seat):
        return False


class PigRules(Rules):
    def __init__(self, setup):
        super().__init__(setup)
        self.goal = setup.number("goal")
        self.banked = self.field("banked", setup.players)
        self.pot = self.field("pot")
        for verb in (ROLL, HOLD, DIE):
            self.verb(verb)
        self.ending(GOAL_REACHED)
        self.turn = self.step(Turn("turn", "Roll again, or hold and bank the pot."))
        self.throw = self.step(Throw("throw", "What does the die show?"))
        self.answering_roll_points = self.point("roll_points")
        self.heuristic = HoldAtTwenty(scale=25.0, horizon=8)

    def new_state(self):
        return PigState(self)

    def begin(self, state):
        state.then(self.turn, 0)

    def score(self, state, seat):
        return self.banked.get(state, seat)

    def roll_points(self, state, seat, face):
        points = face
        for module in self.answering_roll_points:
            points = module.roll_points(state, seat, face, points)
        return points
