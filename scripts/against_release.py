"""Plays this clone's `search` against that of an earlier release, with the sheet on and the same time for a move.

Both must be compiled. Each runs its own engine in its own process, at revision 1 of the rules, and they exchange moves.
This clone has one side and the release all others; each deal is played from every side.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from statistics import fmean, stdev

import houserule as hr

TABLES = {
    "azul": (2, "special-factories"),
    "goths": (4, "oh-my-goth"),
    "kingmaker": (4, "ishkibibble"),
    "kings-will": (4, "magyars"),
    "rattus": (4, "jester"),
}


class Player:
    """Chooses moves in one game, and counts the processor time that it takes."""

    def __init__(self, game, deal, seed, seconds, revision="", **options):
        players, sheet = TABLES[game]
        self.match = hr.new(game + revision, players, [sheet + revision], seed=deal)
        self.bot = hr.bot("search", seed, seconds=seconds, clock=time.process_time, **options)
        self.used = 0.0

    def choose(self, seat):
        began = time.process_time()
        move = self.bot.choose(self.match, seat)
        self.used += time.process_time() - began
        return move


def follow():
    """The release's part."""
    for line in sys.stdin:
        start, moves, seat = json.loads(line)
        if start:
            player = Player(*start)
        for mover, move in moves:
            player.match.play(mover, move)
        print(json.dumps([player.choose(seat), player.used]), flush=True)


def play(release, game, deal, side, seconds, options):
    """This clone's share of the win, and the time that one seat of each took."""
    own = Player(game, deal, 2 * deal, seconds, "@1", **options)
    match, teams = own.match, own.match.setup.rules.teams
    start, unsent, used = [game, deal, 2 * deal + 1, seconds], [], 0.0
    while not match.over:
        seat = match.to_act[0]
        if seat in teams[side]:
            move = own.choose(seat)
        else:
            print(json.dumps([start, unsent, seat]), file=release.stdin, flush=True)
            (move, used), start, unsent = json.loads(release.stdout.readline()), None, []
        match.play(seat, move)
        unsent.append((seat, move))
    won = [not match.state.winners or match.state.winners >> team[0] & 1 for team in teams]
    return won[side] / sum(won), own.used, used / (len(teams) - 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", help="the release's src folder")
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--ms", type=float, default=5, help="for a move")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first-deal", type=int, default=0)
    parser.add_argument("--weights", help="in place of the shipped ones")
    asked = parser.parse_args()
    sides = len(hr.new(asked.game, TABLES[asked.game][0]).setup.rules.teams)
    command, variables = [sys.executable, __file__, "--follow"], os.environ | {"PYTHONPATH": asked.source}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=variables) as release:
        deals = [
            [
                play(release, asked.game, deal, side, asked.ms / 1000, {"weights": asked.weights})
                for side in range(sides)
            ]
            for deal in range(asked.first_deal, asked.first_deal + asked.deals)
        ]
    shares = [fmean(share for share, _, _ in games) for games in deals]
    wins, reach = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
    own, other = (fmean(game[part] for games in deals for game in games) for part in (1, 2))
    print(f"{asked.game}: {wins:.1%} ±{100 * reach:.1f} of {sides * len(deals)} games, {sides * wins:.2f}× fair")
    print(f"A side thought for {own:.3f} s a game here, and for {other:.3f} s in the release.")


if __name__ == "__main__":
    follow() if sys.argv[1:] == ["--follow"] else main()
