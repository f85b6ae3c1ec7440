"""Measures Goths Save the Queen among four bots, without and with Oh My Goth!, for docs/games/goths.md."""

import argparse
from collections import Counter
from statistics import fmean, stdev
from typing import cast

import houserule as hr
from houserule.games.goths import CHARACTERS, GothsRules, Order
from houserule.games.goths.modules.new_fog.rule_token import TOKENS


def _orders(match: hr.Match) -> list[Order]:
    return cast(GothsRules, match.setup.rules).orders


def play(match: hr.Match, bots: list[hr.bots.Bot], counts: Counter[str]) -> None:
    """Count each order with its fate, by whether the king's decoy had an order that would have done anything."""
    needs = {order.name: CHARACTERS.ids[order.character] for order in _orders(match)}
    doubtful = {}
    while not match.over:
        seat = match.to_act[0]
        move = bots[seat].choose(match, seat)
        verb, *words = move.split()
        if verb == "token":
            counts[f"token {words[0]}"] += 1
        elif verb == "play" and len(words) == 2:
            clan = match.view(seat)["clans"][seat // 2]
            useful = {needs[order] for order in clan["hand"] if order not in clan["idle"]}
            doubtful[seat + 1] = words[0], "useful" if words[1] in useful else "idle"
        elif verb == "play":
            face, decoy = doubtful[seat]
            fails = needs[words[0]] != face
            counts.update([f"orders {decoy}", f"failures {decoy}" if fails else f"order {words[0]}"])
        match.play(seat, move)


def report(modules: list[str], bot: str, games: int, iterations: int | None) -> None:
    counts: Counter[str] = Counter()
    turns = []
    for seed in range(games):
        match = hr.new("goths", 4, modules, seed=seed)
        play(match, [hr.bot(bot, 4 * seed + seat, iterations=iterations) for seat in range(4)], counts)
        turns.append(match.view()["turn"])
        counts[match.ending.id if match.ending else ""] += 1
    orders, failures = (counts[f"{kind} useful"] + counts[f"{kind} idle"] for kind in ("orders", "failures"))
    print(", ".join(modules) or "no modules")
    print(f"  turns {fmean(turns):.1f} ± {1.96 * stdev(turns) / games**0.5:.1f}, from {min(turns)} to {max(turns)}")
    print("  endings", *(f"{ending} {counts[ending] / games:.1%}" for ending in ("queen", "wiped-out", "turn-limit")))
    print(f"  failed orders {failures / orders:.1%} of {orders}")
    for decoy in ("useful", "idle"):
        print(f"    with a decoy that is {decoy}: {counts[f'failures {decoy}']} of {counts[f'orders {decoy}']}")
    print("  successful orders", *(f"{order.name} {counts[f'order {order.name}']}" for order in _orders(match)))
    if modules:
        print("  tokens played", *(f"{token} {counts[f'token {token}']}" for token in TOKENS.ids))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--iterations", type=int)
    arguments = parser.parse_args()
    for each in ([], ["oh-my-goth"]):
        report(each, arguments.bot, arguments.games, arguments.iterations)
