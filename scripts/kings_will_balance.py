"""Prints the balance figures of docs/games/kings-will.md: `greedy` bots, with the Magyars. Run it compiled."""

import argparse
from collections import Counter, defaultdict
from statistics import fmean, stdev

import houserule as hr
from houserule import bots
from houserule.engine import Rng, Runner


class Survey:
    """What happened in a number of games."""

    def __init__(self):
        self.series = defaultdict(lambda: defaultdict(list))
        self.picks, self.actions = Counter(), Counter()

    def note(self, figure, key, value):
        self.series[figure][key].append(float(value))

    def play(self, players, seed):
        match, bot = hr.new("kings-will", players, ["magyars"], seed=seed), hr.bot("greedy", seed)
        offered, builders, turns = set(), {}, 0
        while not match.over:
            seat, state = match.to_act[0], match.state
            step, move = match.asked(seat).step, bot.choose(match, seat)
            verb, *words = move.split()
            if step == "pick":
                self.picks[words[0]] += 1
                offered |= set(match.view()["buildings"])
                turns += 1
            elif step == "act":
                self.actions[move if verb == "gather" else verb] += 1
                if verb == "build":
                    builders[words[0]] = seat
            elif step == "liudolf":
                self.note("Liudolf bought, by round", state.round, words == ["pay"])
                self.note_liudolf(match, seat, seed)
            match.play(seat, move)
        self.note("Turns", "all", turns)
        self.note_result(match, offered, builders)

    def note_liudolf(self, match, seat, seed):
        """Plays the game out twice from an offer, with and without paying, in the same luck."""
        if seed % 4:
            return
        runner, leads = Runner(match.setup.rules), []
        for move in ("liudolf pay", "liudolf decline"):
            trial = match.copy()
            trial.play(seat, move)
            state = runner.copy(trial.state)
            bots.play_out(runner, state, [hr.bot("greedy", seed + each) for each in range(match.players)], Rng(seed))
            scores = [state.score(each) for each in range(match.players)]
            leads.append(scores.pop(seat) - fmean(scores))
        self.note("Lead gained by paying Liudolf, by round", match.state.round, leads[0] - leads[1])
        self.note("Paying Liudolf ended", "better", leads[0] > leads[1])
        self.note("Paying Liudolf ended", "worse", leads[0] < leads[1])

    def note_result(self, match, offered, builders):
        wins = [(seat in match.winners) / len(match.winners) for seat in range(match.players)]
        for seat, score in enumerate(match.scores):
            self.note("Score", "all", score)
            self.note("Wins, by seat", f"p{seat + 1}", wins[seat])
        for building in offered:
            self.note("Bought when offered", building, building in builders)
        for building, seat in builders.items():
            self.note("Wins of its builder", building, wins[seat])
        for slot in match.view()["will"]:
            for seat in slot["pledged"]:
                self.note("Points of a pledged card", slot["card"], slot["points"][seat])

    def report(self):
        for title, counts in (("Share of picks", self.picks), ("Share of actions", self.actions)):
            print(
                f"{title}: " + ", ".join(f"{key} {count / counts.total():.1%}" for key, count in counts.most_common())
            )
        for figure, series in self.series.items():
            parts = [
                f"{key} {fmean(values):.2f} ±{1.96 * stdev(values) / len(values) ** 0.5:.2f}"
                for key, values in sorted(series.items())
                if len(values) > 1
            ]
            print(f"{figure}: {', '.join(parts)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=600)
    options = parser.parse_args()
    survey = Survey()
    for seed in range(options.games):
        survey.play(options.players, seed)
    survey.report()


if __name__ == "__main__":
    main()
