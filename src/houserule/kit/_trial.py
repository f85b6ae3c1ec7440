"""Plays games under one rule set, and checks them as they go."""

import pickle
import random
from collections import Counter
from dataclasses import dataclass

from houserule.bots import bot
from houserule.engine import CHANCE, Rng, Setup
from houserule.engine._match import Match
from houserule.engine._record_text import write_record
from houserule.engine._replay import load, positions_of
from houserule.kit import _moves, _secrets
from houserule.kit._expect import BrokenError, expect, expect_conserved, fingerprint, runner_for, viewers

_SHORTER_TRIES = 6


@dataclass(frozen=True)
class Failure:
    """Which check failed and why, with a record that leads to the position."""

    check: str
    message: str
    record: str

    def __str__(self) -> str:
        return f"{self.check}: {self.message}\n\n{self.record}"


def check(
    setup: Setup, *, games: int = 2, probes: int = 3, seed: int = 0, most_moves: int = 50_000, shorten: bool = True
) -> Failure | None:
    """Play games by `random` and by `greedy` in turn, and return a failure if one is found.

    The cheap checks run at every move. The costly ones run at the first time that each step asks
    something, and at about `probes` later times. With `shorten`, a failure is sought in a few more games,
    and the shortest is returned.
    """
    for number in range(games):
        if failure := _Trial(setup, seed + number, probes, most_moves).run():
            tries = range(_SHORTER_TRIES if shorten else 0)
            others = (_Trial(setup, seed + games + more, probes, most_moves).run() for more in tries)
            alike = [failure, *(other for other in others if other and other.check == failure.check)]
            return min(alike, key=lambda each: len(each.record))
    return None


class _Trial:
    def __init__(self, setup: Setup, seed: int, probes: int, most_moves: int) -> None:
        self.setup = setup
        self.seed = seed
        self.probes = probes
        self.most_moves = most_moves
        self.random = random.Random(seed)
        self.bot = bot("greedy" if seed % 2 else "random", seed=seed)
        self.asked: Counter[str] = Counter()
        self.seen_moves: dict[str, None] = {}
        self.kept_secret: dict[str, bool] = {}

    def run(self) -> Failure | None:
        match = None
        try:
            match = Match.start(self.setup, self.seed, "manual")
            self._play(match)
            return None
        except BrokenError as broken:
            name, message, match = broken.check, str(broken), broken.match or match
        except Exception as error:
            name, message = "crash", f"{type(error).__name__}: {error}"
        return Failure(name, message, match.record() if match else write_record(self.setup, []))

    def _play(self, match: Match) -> None:
        match.keep_pauses()
        fingerprints = [fingerprint(match)]
        while not match.over:
            expect(match.length < self.most_moves, "ending", f"the game has not ended after {self.most_moves} moves")
            self._move(match)
            expect_conserved(match)
            fingerprints.append(fingerprint(match))
        for expected, reloaded in zip(fingerprints, positions_of(match.record()), strict=True):
            expect(fingerprint(reloaded) == expected, "records", "the record reloads to another match", reloaded)
        self._check_end(match)
        _moves.check_playout(self.setup, self.seed)

    def _move(self, match: Match) -> None:
        mover = self.random.choice(match.to_act)
        question = runner_for(match).question(match.state)
        legal = match.legal(mover)
        expect(legal, "moves", f"the step {question.name!r} asks for a move, and lists none")
        self.asked[question.name] += 1
        if self.random.random() < self.probes / (self.asked[question.name] * 4) or self.asked[question.name] == 1:
            self._probe(match, mover)
        if mover == CHANCE:
            outcomes, weights = zip(*match.chances(), strict=True)
            move = self.random.choices(outcomes, weights)[0]
        else:
            mover, move = self._interjection(match) or (mover, self.bot.choose(match, mover))
        self.seen_moves[self.random.choice(legal)] = None
        lines = 0 if mover == CHANCE else match.log_length(mover)
        match.play(mover, move)
        expect(mover == CHANCE or match.log_length(mover) > lines, "logs", "a move added nothing to its mover's log")

    def _interjection(self, match: Match) -> tuple[int, str] | None:
        seat = self.random.randrange(match.players)
        moves = match.interjections(seat) if self.random.random() < 0.02 else []
        return (seat, self.random.choice(moves)) if moves else None

    def _probe(self, match: Match, mover: int) -> None:
        seed = self.random.getrandbits(32)
        question = runner_for(match).question(match.state)
        outcomes = _moves.outcomes_of(match, mover)
        _moves.check_refusals(match, mover, self.random.sample(list(self.seen_moves), min(len(self.seen_moves), 20)))
        _moves.check_listing(match, mover, Rng(seed))
        watched = list(dict.fromkeys([None if mover == CHANCE else mover, self.random.randrange(match.players), None]))
        for seat in watched:
            _secrets.check_resample(match, seat, seed)
        _secrets.check_pauses(match)
        if match.has_secrets or len(outcomes) <= 10:
            kept = _secrets.check_twins(match, outcomes, seed, watched)
            if mover == CHANCE and question.secret and len(outcomes) > 2:
                self.kept_secret[question.name] = self.kept_secret.get(question.name, False) or kept
        if match.length < 300:
            self._check_reloads(match)

    def _check_reloads(self, match: Match) -> None:
        for name, other in (
            ("record", load(match.record(), chance="manual")),
            ("pickle", pickle.loads(pickle.dumps(match))),
        ):
            same = all(
                (other.view(seat), other.log(seat)) == (match.view(seat), match.log(seat)) for seat in viewers(match)
            )
            expect(same and fingerprint(other) == fingerprint(match), "records", f"the {name} reloads to another match")

    def _check_end(self, match: Match) -> None:
        self._check_reloads(match)
        for seat in viewers(match):
            _secrets.check_resample(match, seat, self.seed)
        _secrets.check_pauses(match)
        for step, kept in self.kept_secret.items():
            expect(
                kept, "secrets", f"the step {step!r} is marked secret, but spectators can tell all its outcomes apart"
            )
        for team in match.teams:
            expect(len({seat in match.winners for seat in team}) == 1, "ending", "a team does not win or lose together")
        for seat, score in enumerate(match.scores):
            rows = match.breakdown(seat)
            expect(
                not rows or sum(points for _, points in rows) == score,
                "ending",
                f"the breakdown of p{seat + 1} does not add up to its score",
            )
        for part in self.setup.rules.parts:
            figures = part.metrics(match.state).values()
            expect(all(isinstance(figure, int | float) for figure in figures), "ending", "a metric is not a number")
