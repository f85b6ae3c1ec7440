"""Measures the bots for docs/results.md, in each game with its sheet. Run it compiled.

ladder STRONGER WEAKER   one side against the weaker bot on all others
sheet BOT                how the bot uses the sheet
calibration N BOT        whether the chances from an analysis of N iterations come true in the bot's games
blunders BOT             whether the review finds a blunder that was planted in the bot's game
"""

import argparse
import random
import time
from collections import defaultdict
from itertools import count, islice
from statistics import fmean, pstdev

from against_release import TABLES
from scipy.stats import binomtest

import houserule as hr
from houserule import lab
from houserule.bots import parse, play_out
from houserule.engine import Rng, Runner

_BLUNDER = 0.2  # of the chance to win


def make_bot(spec, seed):
    name, options = parse(spec)
    return hr.bot(name, seed, clock=time.process_time, **options)


def rung(game, games, stronger, weaker):
    """One side's share of wins against the weaker bot on all others. Each deal is played from every side."""
    players, sheet = TABLES[game]
    rules, wins = hr.new(game, players, [sheet]).setup.rules, 0.0
    runner = Runner(rules)
    for number in range(games):
        deal, side = divmod(number, len(rules.teams))
        specs = [stronger if seat in rules.teams[side] else weaker for seat in range(players)]
        state = runner.start()
        play_out(runner, state, [make_bot(spec, number * players + seat) for seat, spec in enumerate(specs)], Rng(deal))
        won = [state.winners == 0 or state.winners >> team[0] & 1 for team in rules.teams]
        wins += won[side] / sum(won)
    low, high = binomtest(round(wins), games).proportion_ci(method="wilson")
    return f"{wins / games:.0%} ({100 * low:.0f}-{high:.0%}) of {games}, {len(rules.teams) * wins / games:.1f}×"


def metric(match, name):
    return next(
        (figures[name] for each in match.setup.rules.modules if name in (figures := each.metrics(match.state))), None
    )


def doubling(match, seat, move):
    if move == "double":
        yield "round of the doubling", match.view(seat)["round"]
    match.play(seat, move)
    if match.over:
        yield "points that it adds", metric(match, "points_from_doubling")


def dropping(match, seat, move):
    match.play(seat, move)
    if match.over:
        yield "dropped cubes that stay", metric(match, "stayed_on_board_share")


def buying(match, seat, move):
    view = match.view(seat) if move.startswith("liudolf") else None
    match.play(seat, move)
    if view and view["magyars"]["holder"] != seat:
        raided = view["magyars"]["rounds"][view["round"] - 1]["landscape"]
        lands = [land for land in view["duchies"][seat]["lands"] if land["landscape"] == raided]
        built = any(land["building"] or land["settlement"] == "hamlet" for land in lands)
        if raided:
            when = (
                "before the last round" if view["round"] < 4 else f"in it, with {'a' if built else 'no'} building there"
            )
            yield f"buys, knowing the raid's landscape, {when}", move == "liudolf pay"


# Each plays a move, and yields what it shows about the use of the sheet.
WATCHERS = {"azul": doubling, "rattus": dropping, "kings-will": buying}


def use_of_the_sheet(game, games, spec):
    (players, sheet), watch, seen = TABLES[game], WATCHERS[game], defaultdict(list)
    for seed in range(games):
        match, bot = hr.new(game, players, [sheet], seed=seed), make_bot(spec, seed)
        while not match.over:
            for name, value in watch(match, match.to_act[0], bot.choose(match, match.to_act[0])):
                seen[name] += [] if value is None else [float(value)]
    return "; ".join(
        f"{name} {fmean(values):.2f} ±{1.96 * pstdev(values) / len(values) ** 0.5:.2f} of {len(values)}"
        for name, values in seen.items()
    )


def calibration(game, games, iterations, spec, positions=8):
    """How often the best move's chance came true, in games of a bot, by fifths of the chance."""
    (players, sheet), found = TABLES[game], defaultdict(list)
    runner = Runner(hr.new(game, players, [sheet]).setup.rules)
    for seed in range(games):
        state, rng, bot, states = runner.start(), Rng(seed), make_bot(spec, seed), []
        runner.roll(state, rng)
        while not state.over:
            states.append(runner.copy(state))
            runner.play(state, state.mover, bot.move(runner, state, state.mover))
            runner.roll(state, rng)
        search, teams = hr.bot("search", seed, iterations=int(iterations)), runner.rules.teams
        winners = [team for team in teams if state.winners >> team[0] & 1] or teams
        for each in random.Random(seed).choices(states, k=positions):
            chance = search.analyse(runner, each, each.mover)[0][1]
            won = sum(each.mover in team for team in winners) / len(winners)
            found[min(int(5 * chance), 4)].append((chance, won))
    return "; ".join(
        f"said {fmean(said for said, _ in rows):.0%}, won {fmean(won for _, won in rows):.0%} of {len(rows)}"
        for _, rows in sorted(found.items())
    )


def planted(game, spec, seed):
    """A game in which, from a random decision on, the first move that the analysis finds a blunder is played."""
    match, bot = hr.new(game, TABLES[game][0], [TABLES[game][1]], seed=seed), make_bot(spec, seed)
    start, blunder = random.Random(seed).randrange(10, 60), None
    while not match.over:
        seat = match.to_act[0]
        move = bot.choose(match, seat)
        if blunder is None and len(match.history()) >= start:
            worst = hr.analyse(match, seat, iterations=20, seed=seed)[-1].move
            pair = {each.move: each.chance for each in hr.analyse(match, seat, 60, seed=seed, among=[move, worst])}
            if pair[move] - pair[worst] > _BLUNDER:
                move, blunder = worst, len(match.history())
        match.play(seat, move)
    return match, blunder


def blunders(game, games, spec):
    found = (planted(game, spec, seed) for seed in count())
    reviews = [
        ([each.at for each in lab.review(match, seconds=10).mistakes], at)
        for match, at in islice(((match, at) for match, at in found if at is not None), games)
    ]
    first, listed = sum(places[:1] == [at] for places, at in reviews), sum(at in places for places, at in reviews)
    return f"first in {first} and listed in {listed} of {games}"


if __name__ == "__main__":
    studies = {"ladder": rung, "sheet": use_of_the_sheet, "calibration": calibration, "blunders": blunders}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("study", choices=studies)
    parser.add_argument("details", nargs="+")
    parser.add_argument("--games", type=int, default=200)
    asked = parser.parse_args()
    print(asked.game, *asked.details, studies[asked.study](asked.game, asked.games, *asked.details))
