"""Plays games under one rule set, and checks them as they go."""

import pickle
import random
from collections import Counter
from dataclasses import dataclass
from math import inf
from time import monotonic

from houserule.bots import bot
from houserule.engine import CHANCE, Rng, Setup, verb_code
from houserule.engine._core.notation import readings, text_of
from houserule.engine._match import Match
from houserule.engine._record_text import write_record
from houserule.engine._replay import load, positions_of
from houserule.kit import _moves, _pieces, _secrets, _winners
from houserule.kit._expect import BrokenError, expect, expect_conserved, fingerprint, runner_for, viewers

_SHORTER_TRIES = 6
_HURRIED_AUDITS = 25  # moves from one audit to the next, once time is short


@dataclass(frozen=True)
class Failure:
    """Which check failed and why, with a record that leads to the position."""

    check: str
    message: str
    record: str

    def __str__(self) -> str:
        return f"{self.check}: {self.message}\n\n{self.record}"


def check(
    setup: Setup,
    *,
    games: int = 2,
    probes: int = 3,
    seed: int = 0,
    most_moves: int = 50_000,
    shorten: bool = True,
    seconds: float = inf,
) -> Failure | None:
    """Play games by `random` and by `greedy` in turn, and return a failure if one is found.

    The cheap checks run at every move. The costly ones run at the first time that each step asks
    something or a module's verb is played, and at about `probes` later times. With `shorten`, a failure is sought in a
    few more games, and the shortest is returned. A game that has used up its share of `seconds` is hurried to
    its end by random moves, with few checks on the way.
    """
    for number in range(games):
        if failure := _Trial(setup, seed + number, probes, most_moves, seconds / games).run(number == 0):
            tries = range(_SHORTER_TRIES if shorten else 0)
            share = seconds / _SHORTER_TRIES
            others = (_Trial(setup, seed + games + more, probes, most_moves, share).run(False) for more in tries)
            alike = [failure, *(other for other in others if other and other.check == failure.check)]
            return min(alike, key=lambda each: len(each.record))
    return None


class _Trial:
    def __init__(self, setup: Setup, seed: int, probes: int, most_moves: int, seconds: float) -> None:
        self.setup = setup
        self.seed = seed
        self.probes = probes
        self.most_moves = most_moves
        self.hurry_at = monotonic() + seconds
        self.random = random.Random(seed)
        self.bot = bot("greedy" if seed % 2 else "random", seed=seed)
        self.asked: Counter[str] = Counter()
        self.seen_moves: dict[str, None] = {}
        self.kept_secret: dict[str, bool] = {}
        self.meanings: _pieces.Meanings = {}
        self.new_verbs = {code for code, owner in enumerate(setup.rules.verb_owners) if owner}

    def run(self, weigh_winners: bool) -> Failure | None:
        match = None
        try:
            match = Match.start(self.setup, self.seed, "manual")
            self._play(match)
            if weigh_winners:
                _winners.check_winners(self.setup, self.seed)
            return None
        except BrokenError as broken:
            name, message, match = broken.check, str(broken), broken.match or match
        except Exception as error:
            name, message = "crash", f"{type(error).__name__}: {error}"
        return Failure(name, message, match.record() if match else write_record(self.setup, []))

    def _play(self, match: Match) -> None:
        match.keep_pauses()
        fingerprints = [fingerprint(match)]
        while not match.over and monotonic() < self.hurry_at:
            self._expect_short(match)
            self._move(match)
            expect_conserved(match)
            fingerprints.append(fingerprint(match))
        for expected, reloaded in zip(fingerprints, positions_of(match.record()), strict=True):
            expect(fingerprint(reloaded) == expected, "records", "the record reloads to another match", reloaded)
        if match.over:
            self._check_reloads(match)
        else:
            self._hurry(match)
        self._check_end(match, viewers(match) if monotonic() < self.hurry_at else [0, None])
        _moves.check_playout(self.setup, self.seed)

    def _expect_short(self, match: Match) -> None:
        expect(match.length < self.most_moves, "ending", f"the game has not ended after {self.most_moves} moves")

    def _hurry(self, match: Match) -> None:
        """Only a house rule still has its new verbs probed."""
        rules, runner, rng = self.setup.rules, runner_for(match), Rng(self.seed)
        self.new_verbs = {code for code in self.new_verbs if not self._is_shipped(rules.verb_owners[code])}
        while not match.over:
            self._expect_short(match)
            mover, scratch = match.to_act[0], runner.copy(match.state)
            move = runner.random_move(scratch, mover, rng)
            if self._is_new(move):
                self._probe(match, mover)
            match.play(mover, text_of(rules, move, scratch.details))
            if match.over or match.length % _HURRIED_AUDITS == 0:
                expect_conserved(match)

    def _is_shipped(self, module: str) -> bool:
        return any(path.stem == module.replace("-", "_") for path in self.setup.game.folder.glob("modules/*"))

    def _is_new(self, move: int) -> bool:
        new = verb_code(move) in self.new_verbs
        self.new_verbs.discard(verb_code(move))
        return new

    def _move(self, match: Match) -> None:
        mover = self.random.choice(match.to_act)
        question = runner_for(match).question(match.state)
        legal = match.legal(mover)
        expect(legal, "moves", f"the step {question.name!r} asks for a move, and lists none")
        self.asked[question.name] += 1
        due = self.random.random() < self.probes / (self.asked[question.name] * 4) or self.asked[question.name] == 1
        if due:
            self._probe(match, mover)
        player, move = self._choose(match, mover)
        if any(self._is_new(each) for each in readings(self.setup.rules, move, [])) and not due:
            self._probe(match, mover)
        self.seen_moves[self.random.choice(legal)] = None
        lines = 0 if player == CHANCE else match.log_length(player)
        match.play(player, move)
        silent = player == CHANCE or move == "cancel" or runner_for(match).draft(match.state) is not None
        expect(silent or match.log_length(player) > lines, "logs", "a move added nothing to its mover's log")

    def _choose(self, match: Match, mover: int) -> tuple[int, str]:
        if mover == CHANCE:
            outcomes, weights = zip(*match.chances(), strict=True)
            return mover, self.random.choices(outcomes, weights)[0]
        seat = self.random.randrange(match.players)
        moves = match.interjections(seat) if self.random.random() < 0.02 else []
        return (seat, self.random.choice(moves)) if moves else (mover, self.bot.choose(match, mover))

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
        if mover != CHANCE:
            _pieces.check_picks(match, mover, self.meanings)
        if match.has_secrets or len(outcomes) <= 10:
            kept = _secrets.check_twins(match, outcomes, seed, watched)
            if mover == CHANCE and question.secret and len(outcomes) > 2:
                self.kept_secret[question.name] = self.kept_secret.get(question.name, False) or kept
        if match.length < 300:
            self._check_reloads(match, watched[:1])

    def _check_reloads(self, match: Match, seats: list[int | None] | None = None) -> None:
        def looks(each: Match) -> object:
            return fingerprint(each), [(each.view(seat), each.log(seat)) for seat in seats or viewers(match)]

        real = looks(match)
        expect(looks(load(match.record(), chance="manual")) == real, "records", "the record reloads to another match")
        expect(looks(pickle.loads(pickle.dumps(match))) == real, "records", "the pickle reloads to another match")

    def _check_end(self, match: Match, watched: list[int | None]) -> None:
        for seat in watched:
            _secrets.check_resample(match, seat, self.seed)
        _secrets.check_pauses(match)
        for step, kept in self.kept_secret.items():
            expect(
                kept, "secrets", f"the step {step!r} is marked secret, but spectators can tell all its outcomes apart"
            )
        expect(0 <= match.state.winners < 1 << match.players, "ending", "a winner has no seat in this game")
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
