"""A game's heuristic together with what its modules and the weights add."""

from math import exp, log
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from houserule.bots._core.fit import Fit, Reading, sharpened
from houserule.bots._core.habits import Opinion
from houserule.bots._inputs import fit_for
from houserule.engine import Heuristic, Moves, Rng, Rules, Runner, State, has, size, verb_code

THREE_TO_ONE: Final = 1.1  # the log odds of a lead of one `scale`
_WIN: Final = 1000.0
_WHIM: Final = 0.03  # in units of `scale`
# A little of the reward is for the margin, so that a bot far ahead or far behind still plays well.
_FOR_MARGIN: Final = 0.15
_FOR_MARGIN_UNADVISED: Final = 0.02  # nobody has said that points bring the win closer


@final
class Judge:
    """Without a `fit`, it goes by the game's shipped weights. It has scratch space, so each thread needs its own."""

    def __init__(self, rules: Rules[Any], fit: Fit | None = None) -> None:
        self._rules = rules
        self.fit: Fit = fit_for(rules, None) if fit is None else fit
        self.runner = Runner(rules)
        self.heuristic: Heuristic[Any] = self.fit.heuristic
        self.scale = self.fit.scale
        self.reading = Reading(self.fit)
        self.opinion = None if self.fit.habits is None else Opinion(self.fit.habits, self.fit.unadvised)
        self.for_margin = _FOR_MARGIN if self.fit.has_advice else _FOR_MARGIN_UNADVISED
        self._teams: i64 = len(rules.teams)
        self._team_of = vec[i64]([0] * int(rules.players))
        self._members = vec[i64]([0] * len(rules.teams))
        for team, seats in enumerate(rules.teams):
            for seat in seats:
                self._team_of[seat] = team
                self._members[team] |= 1 << seat
        self._given = vec[float]([0.0] * len(rules.teams))
        self._standings = vec[float]([0.0] * len(rules.teams))
        self._rewards = vec[float]([0.0] * len(rules.teams))
        self._sharpness = 1.0

    def moves(self, state: State, seat: i64, out: Moves) -> None:
        """The legal moves but for those that only undo, with which a bot would go round in circles."""
        self.runner.moves(state, seat, out)
        take_backs = self.fit.take_backs
        if len(take_backs) > 0:
            index: i64 = 0
            while index < out.count and out.count > 1:  # `cancel` comes last, so it stays if nothing else does
                if take_backs[verb_code(out.at(index))] != 0:
                    out.remove(out.at(index))
                else:
                    index += 1

    def is_unadvised(self, move: i64) -> bool:
        """Whether only trying the move can tell what it is worth."""
        return len(self.fit.unadvised) > 0 and self.fit.unadvised[verb_code(move)] != 0

    def count_unadvised(self, moves: Moves) -> i64:
        found: i64 = 0
        if len(self.fit.unadvised) > 0:
            for index in range(moves.count):
                found += self.fit.unadvised[verb_code(moves.at(index))]
        return found

    def ranks(self, state: State, seat: i64, moves: Moves) -> vec[float]:
        found = self.heuristic.ranks(state, seat, moves)
        if len(self._rules.rankers) > 0:
            found = list(found)  # the heuristic may keep the list that it returned
        for module in self._rules.rankers:
            for index in range(moves.count):
                more = module.rank(state, seat, moves.at(index))
                if more != 0.0:
                    found[index] += more
        if self.opinion is None:
            return vec[float](found)
        return self.opinion.correct(self.heuristic, state, seat, moves, found)

    def likely_move(self, state: State, seat: i64, moves: Moves, rng: Rng) -> i64:
        """The move with the best rank, give or take a little."""
        if moves.count == 1:
            return moves.at(0)
        return self.about_the_best(state, moves, self.ranks(state, seat, moves), rng)

    def mixing(self, state: State) -> float:
        """Where seats choose at once, a sure choice can be outguessed. So habits choose by their odds, in this grain."""
        return self.opinion.grain if self.opinion is not None and size(state.asked) > 1 else 0.0

    def about_the_best(self, state: State, moves: Moves, merits: vec[float], rng: Rng) -> i64:
        best_move, best, noise, grain = moves.at(0), -1e18, _WHIM * self.scale, self.mixing(state)
        for index in range(moves.count):
            if grain > 0.0 or merits[index] + noise > best:
                points = merits[index] + (grain * gumbel(rng) if grain > 0.0 else noise * rng.fraction())
                if points > best:
                    best_move, best = moves.at(index), points
        return best_move

    def lead(self, state: State, seat: i64, envy: float) -> float:
        """How far the seat's team stands above the others' mean, which counts `envy` times."""
        self._stand(state)
        own = others = 0.0
        for team in range(self._teams):
            if team == self._team_of[seat]:
                own = self._standings[team] + self._prize(state, team)
            else:
                others += self._standings[team] + self._prize(state, team)
        return own - envy * others / self._rivals()

    def appraise(self, state: State) -> None:
        """Work out each seat's `reward` for a state."""
        self._stand(state)
        self._share_out(state)

    def reward(self, seat: i64) -> float:
        """From 0 to 1: the seat's chance to win in the state last appraised, but for a share `for_margin`."""
        return self._rewards[self._team_of[seat]]

    def reward_with(self, state: State, seat: i64, lead: float) -> float:
        """The seat's reward if its lead in this state were really so large."""
        shift = lead - self.lead(state, seat, 1.0)
        self._standings[self._team_of[seat]] += shift
        self._share_out(state)
        return self.reward(seat)

    def are_partners(self, seat: i64, other: i64) -> bool:
        return self._team_of[seat] == self._team_of[other]

    def take_in(self, state: State) -> None:
        """Work out each team's `given` points: the mean of its members' scores plus what the heuristic expects."""
        for team in range(self._teams):
            self._given[team] = 0.0
        for seat in range(state.players):
            points = float(self._rules.score(state, seat))
            if state.ending < 0:
                points += self.heuristic.value(state, seat)
                for module in self._rules.valuers:
                    points += module.value(state, seat)
            self._given[self._team_of[seat]] += points / float(size(self._members[self._team_of[seat]]))

    def given(self, seat: i64) -> float:
        return self._given[self._team_of[seat]]

    def read(self, state: State, seat: i64) -> None:
        """Fill `reading` with the seat's inputs, in the state last taken in."""
        own, total, best = self.given(seat), 0.0, -1e18
        for team in range(self._teams):
            if team != self._team_of[seat]:
                total += self._given[team]
                best = max(best, self._given[team])
        self.reading.read(state, seat, own - total / self._rivals(), own - best if self._teams > 1 else own)

    def _stand(self, state: State) -> None:
        self.take_in(state)
        for team in range(self._teams):
            self._standings[team] = self._given[team]
        sharpening = 0.0
        if self.fit.is_trained and state.ending < 0:
            for seat in range(state.players):
                self.read(state, seat)
                points = self.reading.weigh() + self._patterns(state, seat)
                self._standings[self._team_of[seat]] += points / float(size(self._members[self._team_of[seat]]))
                sharpening += self.reading.sharpening
        self._sharpness = sharpened(sharpening / float(state.players))

    def _patterns(self, state: State, seat: i64) -> float:
        points, worth = 0.0, self.fit.patterns
        if len(worth) > 0:
            for pattern in self.heuristic.patterns(state, seat):
                if pattern < len(worth):
                    points += worth[pattern]
        return points

    def _share_out(self, state: State) -> None:
        best, total, odds = -1e18, 0.0, 0.0
        for team in range(self._teams):
            best = max(best, self._standings[team])
            total += self._standings[team]
        for team in range(self._teams):
            if state.ending >= 0:
                self._rewards[team] = 1.0 if state.winners == 0 or state.winners & self._members[team] != 0 else 0.0
            else:
                self._rewards[team] = exp(THREE_TO_ONE * self._sharpness * (self._standings[team] - best) / self.scale)
                if state.resigned != 0 and self._members[team] & self._rules.contenders(state) == 0:
                    self._rewards[team] *= 1e-100
            odds += self._rewards[team]
        for team in range(self._teams):
            lead = (self._standings[team] - (total - self._standings[team]) / self._rivals()) / self.scale
            margin = 0.5 + 0.5 * lead / (3.0 + abs(lead))
            chance = self._rewards[team] / odds if self._teams > 1 else _alone(state, margin)
            self._rewards[team] = (1.0 - self.for_margin) * chance + self.for_margin * margin

    def _rivals(self) -> float:
        return float(self._teams - 1) if self._teams > 1 else 1.0

    def _prize(self, state: State, team: i64) -> float:
        return _WIN / float(size(state.winners)) if state.winners & self._members[team] != 0 else 0.0


def gumbel(rng: Rng) -> float:
    """Added to log odds, this noise makes each come out highest as often as its odds say."""
    return -log(1e-12 - log(1.0 - rng.fraction()))


def _alone(state: State, margin: float) -> float:
    """The chance of a side that plays against the game itself."""
    return margin if state.ending < 0 else 1.0 if has(state.winners, 0) else 0.0
