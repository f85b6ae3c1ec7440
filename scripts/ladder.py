"""Prints the strength figures of docs/bots.md. Run it compiled; it takes over an hour of one core.

The arena also seats the stronger bot on all sides but one, which costs more than this needs.
"""

import argparse
import random
import time
from collections import defaultdict
from statistics import fmean, pstdev

from scipy.stats import binomtest

import houserule as hr
from houserule.bots import parse, play_out
from houserule.engine import Rng, Runner

# A game's players, its sheet, and the number of games for a rung.
TABLES = {
    "azul": (2, "special-factories", 200),
    "goths": (4, "oh-my-goth", 240),
    "kingmaker": (4, "ishkibibble", 100),
    "kings-will": (4, "magyars", 120),
    "rattus": (4, "jester", 600),
}
RUNGS = (
    ("greedy", "random"),
    ("search:20ms", "greedy"),
    ("search:20ms", "search:2ms"),
    ("easy", "random"),
    ("normal", "easy"),
)


def make_bot(spec, seed):
    name, options = parse(spec)
    return hr.bot(name, seed, clock=time.process_time, **options)


def rung(game, stronger, weaker):
    """One side's share of wins against the weaker bot on all others. Each deal is played from every side."""
    players, sheet, games = TABLES[game]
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
WATCHERS = {"azul": (doubling, 100), "rattus": (dropping, 100), "kings-will": (buying, 300)}


def habits(game, spec):
    (players, sheet, _), (watch, games), seen = TABLES[game], WATCHERS[game], defaultdict(list)
    for seed in range(games):
        match, bot = hr.new(game, players, [sheet], seed=seed), make_bot(spec, seed)
        while not match.over:
            for name, value in watch(match, match.to_act[0], bot.choose(match, match.to_act[0])):
                seen[name] += [] if value is None else [float(value)]
    return "; ".join(
        f"{name} {fmean(values):.2f} ±{1.96 * pstdev(values) / len(values) ** 0.5:.2f} of {len(values)}"
        for name, values in seen.items()
    )


def calibration(game, games, iterations=30, positions=8):
    """How often the best move's chance came true, in games of `greedy`, by fifths of the chance."""
    (players, sheet, _), found = TABLES[game], defaultdict(list)
    runner = Runner(hr.new(game, players, [sheet]).setup.rules)
    for seed in range(games):
        state, rng, greedy, states = runner.start(), Rng(seed), hr.bot("greedy", seed), []
        runner.roll(state, rng)
        while not state.over:
            states.append(runner.copy(state))
            runner.play(state, state.mover, greedy.move(runner, state, state.mover))
            runner.roll(state, rng)
        search, teams = hr.bot("search", seed, iterations=iterations), runner.rules.teams
        winners = [team for team in teams if state.winners >> team[0] & 1] or teams
        for each in random.Random(seed).choices(states, k=positions):
            chance = search.analyse(runner, each, each.mover)[0][1]
            won = sum(each.mover in team for team in winners) / len(winners)
            found[min(int(5 * chance), 4)].append((chance, won))
    return "; ".join(
        f"said {fmean(said for said, _ in rows):.0%}, won {fmean(won for _, won in rows):.0%} of {len(rows)}"
        for _, rows in sorted(found.items())
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=TABLES)
    for game in parser.parse_args().games:
        for stronger, weaker in RUNGS:
            print(f"{game}, {stronger} against {weaker}: {rung(game, stronger, weaker)}", flush=True)
        for spec in ("random", "greedy", "search:2ms") if game in WATCHERS else ():
            print(f"{game}, {spec}: {habits(game, spec)}", flush=True)
        print(f"{game}, analysis: {calibration(game, 400)}", flush=True)
