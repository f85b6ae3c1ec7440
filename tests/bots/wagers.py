"""A wager for each game: a little now against much more later, with no word to the bots."""

import houserule as hr
from houserule.engine import Decision, Ending, Manifest, Step, Verb


def _in_azul(state, seat, points):
    state.add_points(seat, points)


def _in_rattus(state, seat, points):
    state.add_bonus(seat, points // 2)


def _in_goths(state, seat, points):
    """An army of the seat's side."""
    (state.add_units if points > 0 else state.remove_units)(state.rules.seating.clan_of(seat), 1)


# The step that it comes before and at which of its runs, the same for the settlement, and how points are paid.
# Where points do not decide, the settlement hands one side the game.
WAGERS = {
    "azul": (("deal", 3), ("final-scoring", 1), _in_azul),
    "rattus": (("turn", 6), ("final-scoring", 1), _in_rattus),
    "kings-will": (("turn", 8), ("final-scoring", 1), _in_azul),
    "goths": (("turn", 1), ("turn", 5), _in_goths),
    "kingmaker": (("round", 2), ("round", 8), lambda state, seat, points: None),
}


def manifest(game, is_good):
    """The first seat may pay 2 now for 15 later, or in the trap take 2 now and lose 15."""
    (opens, opening_run), (closes, closing_run), pay = WAGERS[game]
    sign = 1 if is_good else -1

    class Wager(hr.games()[game].game.module_class):
        def __init__(self, rules):
            super().__init__(rules)
            runs, taken = rules.field("runs", 2), rules.field("taken")
            accept, refuse = rules.verb(Verb("wager")), rules.verb(Verb("no-wager"))
            settled = rules.ending(Ending("settled", "The wager is settled."))

            class Offer(Decision):
                def moves(self, state, seat, out):
                    out.add(refuse.of())
                    out.add(accept.of())

                def play(self, state, seat, move):
                    if accept.matches(move):
                        taken.set(state, 1)
                        pay(state, seat, -2 * sign)

            class Open(Step):
                def run(self, state, seat):
                    runs.add(state, 1)
                    if runs.get(state) == opening_run:
                        state.then(offer, 0)

            class Settle(Step):
                def run(self, state, seat):
                    runs.add(state, 1, 1)
                    if runs.get(state, 1) == closing_run and taken.get(state):
                        if closes == "final-scoring":
                            pay(state, 0, 15 * sign)
                        else:
                            state.finish(settled, sum(1 << each for each in rules.teams[0 if is_good else 1]))

            offer = rules.step(Offer("offer-wager"))
            rules.before(opens, Open("open-wager"))
            rules.before(closes, Settle("settle-wager"))

    return Manifest(id="wager", game=game, title="Wager", summary="", make=Wager)


def share_taken(game, games, iterations):
    """Once the manifest is registered. The games up to the offer are played by `greedy`."""
    taken = 0
    for seed in range(games):
        match, greedy = hr.new(game, 2 if game == "azul" else 4, ["wager"], seed=seed), hr.bot("greedy", seed)
        while "wager" not in match.legal(0):
            match.play(match.to_act[0], greedy.choose(match, match.to_act[0]))
        taken += hr.bot("search", seed, iterations=iterations).choose(match, 0) == "wager"
    return taken / games
