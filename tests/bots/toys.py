"""Tiny games whose right moves are known, each made to catch one way for a search to go wrong."""

from pathlib import Path

from houserule.engine import (
    HIDDEN,
    Chance,
    Decision,
    Ending,
    Game,
    Heuristic,
    Module,
    Rules,
    Simultaneous,
    State,
    Verb,
    Words,
    first,
)

PICKS = Words([str(number) for number in range(500)])


class Toy(Rules):
    """Every move is `pick N`. A step is its number of options and a function that plays one."""

    picks = PICKS

    def __init__(self, setup):
        super().__init__(setup)
        self.pick = self.verb(Verb("pick", self.picks))
        self.end = self.ending(Ending("end", "The game is over."))
        self.note = self.field("note", 2, seen=HIDDEN)
        self.luck = self.ask(Chance("luck"), 100, lambda state, seat, roll: self.win(state, int(roll >= state.arg)))

    def ask(self, question, options, play):
        rules = self

        class Asked(type(question)):
            def movers(self, state, seat):
                return 0b11

            def moves(self, state, seat, out):
                for number in range(options):
                    out.add(rules.pick.of(number))

            def play(self, state, seat, move):
                play(state, seat, first(move))

        asked = Asked(question.name)
        asked.secret = question.secret
        return self.step(asked)

    def new_state(self):
        return State(self.players)

    def begin(self, state):
        state.then(self.opening)

    def win(self, state, seat):
        (team,) = (team for team in self.teams if seat in team)
        state.finish(self.end, sum(1 << member for member in team))

    def gamble(self, state, percent):
        """The first seat wins so often, and otherwise the second."""
        state.then(self.luck, 0, percent)


class Race(Toy):
    """Add one, two or three in turn; whoever reaches ten wins. With four players, alternate seats are a team."""

    def __init__(self, setup):
        super().__init__(setup)
        self.teams = [list(range(side, setup.players, 2)) for side in (0, 1)]
        self.opening = self.ask(Decision("add"), 3, self.add)

    def add(self, state, seat, pick):
        if state.arg + pick + 1 >= 10:
            self.win(state, seat)
        else:
            state.again(state.next_seat(seat), state.arg + pick + 1)


class Odds(Toy):
    """Pick 2 has the best odds."""

    def __init__(self, setup):
        super().__init__(setup)
        self.opening = self.ask(Decision("bet"), 4, lambda state, _, pick: self.gamble(state, [45, 30, 60, 50][pick]))


class Shell(Toy):
    """Pick 1 wins 70%. Pick 0 goes on to guess a hidden coin, which only a cheat does better than half the time."""

    def __init__(self, setup):
        super().__init__(setup)
        self.opening = self.ask(Decision("dare"), 2, self.dare)
        self.hide = self.hiding()
        self.guess = self.ask(
            Decision("guess"), 2, lambda state, _, pick: self.win(state, int(pick != self.note.get(state)))
        )

    def hiding(self):
        return self.ask(Chance("hide", secret=True), 2, lambda state, _, pick: self.note.set(state, pick))

    def dare(self, state, seat, pick):
        if pick == 1:
            self.gamble(state, 70)
        else:
            state.then(self.hide, 1)
            state.then(self.guess, 0)


class ChosenShell(Shell):
    """The second seat chooses the hidden side."""

    def hiding(self):
        return self.ask(Decision("hide", secret=True), 2, lambda state, _, pick: self.note.set(state, pick))


class Dilemma(Toy):
    """Both choose at once. The second seat's pick 1 is always its better one, and pick 1 is the answer to that."""

    def __init__(self, setup):
        super().__init__(setup)
        self.opening = self.ask(Simultaneous("both"), 2, self.reveal)

    def reveal(self, state, seat, pick):
        self.note.set(state, pick, seat)
        if seat == 1:
            self.gamble(state, [[100, 20], [50, 40]][self.note.get(state, 0)][pick])
            self.note.set(state, 0, 0)
            self.note.set(state, 0, 1)


class Haystack(Toy):
    """Of 500 picks, `rank` likes those from 300 to 309, the lower the better. Only 305 wins."""

    def __init__(self, setup):
        super().__init__(setup)
        self.opening = self.ask(Decision("search"), 500, lambda state, _, pick: self.win(state, int(pick != 305)))
        self.heuristic = Hunch()


class Hunch(Heuristic):
    def rank(self, state, seat, move):
        return 5 - (first(move) - 300) / 10 if 300 <= first(move) < 310 else 0.0

    def looks_ahead(self, state, seat):
        return False


class OddsWithoutTheBest(Odds):
    def __init__(self, setup):
        super().__init__(setup)
        self.heuristic = Picky()


class Picky(Heuristic):
    def shortlist(self, state, seat, moves, merits):
        return [0, 1, 3]


class LongRoad(Toy):
    """Pick 1 wins, but that shows only after many more moves; pick 0 ranks a little higher."""

    LENGTH = 30

    def __init__(self, setup, stop):
        super().__init__(setup)
        self.opening = self.ask(Decision("fork"), 2, lambda state, _, pick: state.then(self.walk, 0, 0, pick))
        self.walk = self.ask(Decision("walk"), 2, self.step_on)
        self.heuristic = Walker(stop)

    def step_on(self, state, seat, pick):
        if state.arg + 1 == self.LENGTH:
            self.win(state, 1 - state.arg2)
        else:
            state.again(seat, state.arg + 1, state.arg2)


class Walker(Heuristic):
    def __init__(self, stop):
        super().__init__(horizon=100)
        self.stop = stop

    def rank(self, state, seat, move):
        return -0.5 * first(move)

    def plays_on(self, start, state, seat):
        return state.arg < self.stop


class Split(Toy):
    """A card and then its target. Every target of card 0 loses the game, and one of card 1 wins it."""

    def __init__(self, setup):
        super().__init__(setup)
        self.opening = self.ask(Decision("card"), 2, lambda state, _, pick: state.then(self.target, 0, pick))
        self.target = self.ask(
            Decision("target"), 3, lambda state, _, pick: self.win(state, int(state.arg * pick != 2))
        )


class SplitOnASecret(Toy):
    """Card 1 wins seven times in eight. Card 0 goes on to guess one of eight hidden sides, as only a cheat can."""

    def __init__(self, setup):
        super().__init__(setup)
        self.opening = self.ask(Chance("hide", secret=True), 8, self.hide)
        self.card = self.ask(Decision("card"), 2, self.play_card)
        self.guess = self.ask(
            Decision("guess"), 8, lambda state, _, pick: self.win(state, int(pick != self.note.get(state)))
        )

    def hide(self, state, seat, pick):
        self.note.set(state, pick)
        state.then(self.card, 0)

    def play_card(self, state, seat, pick):
        if pick == 1:
            self.win(state, int(self.note.get(state) == 0))
        else:
            state.then(self.guess, 0)

    def resample(self, state, seat, rng):
        self.note.set(state, rng.below(8))


def game(rules):
    return Game(
        id="toy", title="Toy", summary="", players=(2, 4), folder=Path(__file__).parent, make=rules,
        module_class=Module, view=lambda state, seat: {},
    )  # fmt: skip
