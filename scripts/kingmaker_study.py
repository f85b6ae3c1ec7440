"""Plays Kingmaker with the addendum among bots: how games end, and how often each clause comes into play.

python scripts/kingmaker_study.py [GAMES]
"""

import sys
from collections import Counter
from statistics import median

import houserule as hr

# For each clause, the modules' metrics and the log's events that show it at work.
CLAUSES = {
    "I-2 an heir may not be left alone": ["heirs_not_left_alone"],
    "I-3 nor with only a Plantagenet": ["heirs_not_left_with_a_plantagenet"],
    "I-5 a titled noble may not ambush": ["ambushes_forbidden"],
    "I-6 a blockade is too weak": ["blockades_too_weak"],
    "I-8 cards return to Chancery": ["parliaments_with_cards_returned"],
    "I-9, I-10 a card in hand is traded": ["cards_traded"],
    "I-11, I-12, I-15 a noble is commissioned": ["own_nobles_sent", "rivals_sent"],
    "I-11 the substitute is another seat's": ["rivals_sent"],
    "I-13 he stands in for a bishop": ["bishops_replaced"],
    "I-14 he comes from overseas": ["substitutes_from_overseas"],
    "I-17 an alliance begins or ends": ["allied", "broken"],
    "I-19, I-23 a noble joins an ally's combat": ["nobles_who_joined_an_ally"],
    "I-21 spoils are divided": ["spoils_divided"],
    "I-22 spoils are forfeited": ["spoils_forfeited"],
    "I-24 a roll in the larger force": ["rolls_in_the_larger_force"],
    "I-25 a roll in the smaller force": ["rolls_in_the_smaller_force"],
    "I-26 a roll for an ambush's aim": ["rolls_of_an_ambush_target"],
    "I-27 a roll for another of the ambushed": ["rolls_of_others_ambushed"],
    "I-28 a roll at a Raid or a Revolt": ["rolls_of_responders"],
    "I-29 the plague kills": ["plague_deaths"],
    "I-31, I-32 a loyalty roll": ["nobles_returned", "nobles_lost"],
    "I-33 a crowned Beaufort rolls": ["king_beaufort_rolls"],
    "I-34 an heir dies": ["heir_deaths"],
}


def play(bots: list[str], seed: int, seen: Counter[str] | None = None) -> hr.Match:
    match = hr.new("kingmaker", len(bots), ["ishkibibble"], seed=seed)
    players = [hr.bot(name, seed=seed * 10 + seat) for seat, name in enumerate(bots)]
    beaufort_reigned = False
    while not match.over:
        seat, lines = match.to_act[0], match.log_length()
        match.play(seat, players[seat].choose(match, seat))
        if seen is not None and match.log_length() > lines:
            view = match.view()
            count_events(view["recent"], beaufort_reigned, seen)
            beaufort_reigned = view["nobles"].get("beaufort", {}).get("crowned", False)
    return match


def count_events(events: list[dict[str, str]], beaufort_reigned: bool, seen: Counter[str]) -> None:
    cause = ""
    for event in events:
        seen[event["event"]] += 1
        seen["plague_deaths"] += event["event"] == "dies" and cause == "plague"
        seen["king_beaufort_rolls"] += (
            event["event"] in ("loyal", "disloyal") and event["noble"] == "beaufort" and beaufort_reigned
        )
        cause = cause if event["event"] == "dies" else event["event"]


def main(games: int) -> None:
    endings, rounds, tallies = Counter[str](), [], []
    for seed in range(games):
        seen = Counter[str]()
        match = play(["greedy"] * 4, seed, seen)
        for module in match.setup.rules.modules:
            seen.update({name: int(count) for name, count in module.metrics(match.state).items()})
        view = match.view()
        seen["heir_deaths"] = sum(heir["at"] is None for heir in view["heirs"].values())
        assert match.ending
        endings[match.ending.id] += 1
        rounds.append(view["round"])
        tallies.append(seen)
    print(f"Four greedy seats, {games} games: {dict(endings)}; the median is {median(rounds):g} rounds.\n")
    print("| Clause | Times a game | Share of games |\n|---|--:|--:|")
    for clause, names in CLAUSES.items():
        counts = [sum(seen[name] for name in names) for seen in tallies]
        print(f"| {clause} | {sum(counts) / games:.2f} | {sum(map(bool, counts)) / games:.0%} |")
    lineups = [["random"] * seat + ["greedy"] + ["random"] * (3 - seat) for seat in range(4)]
    wins = sum(play(lineups[seed % 4], seed).winners == (seed % 4,) for seed in range(games))
    print(f"\nOne greedy seat against three random ones wins {wins} of {games} games.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
