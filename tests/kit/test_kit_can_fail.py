"""Each small broken game must be caught, by the check that is meant for it."""

import re
from dataclasses import replace

import pytest

import houserule as hr
from houserule import kit
from houserule.engine import HIDDEN, Manifest, Module, Panel, Verb, positions, svg
from houserule.kit._rule_sets import cover
from tests.engine.toys import CARDS, DECK, HAND, SAW, Deal, Peek, Showdown, ToyRules, toy, toy_view, with_step


class Endless(Peek):
    def play(self, state, seat, move):
        state.again(seat)


class Stuck(Peek):
    def moves(self, state, seat, out):
        pass


class Crashes(Peek):
    def play(self, state, seat, move):
        raise KeyError("oops")


class AllowsAnything(Peek):
    def allows(self, state, seat, move):
        return True


class MovesTellASecret(Peek):
    def moves(self, state, seat, out):
        out.add(state.rules.wait.of())
        if state.rules.cards.first(state, DECK) % 2 == state.rules.cards.first(state, HAND + 1 - seat) % 2:
            out.add(state.rules.peek.of())


class BiasedShortCut(Peek):
    def random_move(self, state, seat, rng):
        return state.rules.wait.of()


class UnlistedShortCut(Peek):
    def random_move(self, state, seat, rng):
        return state.rules.bid.of(1)


class WrongPlayout(Showdown):
    def run_at_random(self, state, seat, rng):
        state.finish(state.rules.shown, 0)
        return 0


class OwnMemory(Showdown):
    """Keeps something outside the state, so a record does not replay."""

    runs = 0

    def run(self, state, seat):
        self.runs += 1
        state.rules.bids.set(state, self.runs)
        super().run(state, seat)


class AllToOneHand(ToyRules):
    def give(self, state, seat, card):
        super().give(state, 0, card)


class LogsTheCard(ToyRules):
    def give(self, state, seat, card):
        super().give(state, seat, card)
        state.tell(SAW, card)


class ResampleIsACopy(ToyRules):
    def __init__(self, setup):
        super().__init__(setup)
        self.hands = self.field("hands", setup.players, seen=HIDDEN)

    def give(self, state, seat, card):
        self.hands.set(state, card, seat)

    def flow(self):
        return [Deal("deal", secret=True), Waits("peek"), *super().flow()[2:]]


class ResampleIgnoresTheSeed(ResampleIsACopy):
    def resample(self, state, seat, rng):
        for each in range(self.players):
            self.hands.set(state, 0, each)


class Waits(Peek):
    def play(self, state, seat, move):
        pass


class CrownsASeatsNumber(Showdown):
    def run(self, state, seat):
        state.finish(state.rules.shown, int(state.rules.bids.get(state, 1) > state.rules.bids.get(state, 0)))


class LooksAtAPosition(ToyRules):
    def __init__(self, setup):
        super().__init__(setup)
        self.peek = self.verb(Verb("look", positions(3)))


class Pairs(ToyRules):
    """The six cards are three pairs, and nobody can tell a pair's cards apart."""

    def flow(self):
        return [Deal("deal", secret=True), Waits("peek"), *super().flow()[2:]]


def pairs_view(state, seat):
    cards = state.rules.cards
    hands = [[card // 2 for card in cards.known(state, HAND + each, seat)] for each in range(state.players)]
    return toy_view(state, seat) | {"hands": hands}


def blind_view(state, seat):
    return toy_view(state, seat) | {"hands": []}


def with_piece(pick):
    return replace(
        toy(LooksAtAPosition), draw=lambda view, pen: [Panel("toy", "Toy", 9, 9, svg.el("g", data_pick=pick))]
    )


def nosy_view(state, seat):
    return toy_view(state, seat) | {"deck": [CARDS.ids[card] for card in state.rules.cards.listed(state, DECK)]}


BROKEN = {
    "endless": (toy(with_step(lambda: Endless("peek"))), "ending", "has not ended"),
    "stuck": (toy(with_step(lambda: Stuck("peek"))), "moves", "lists none"),
    "crashes": (toy(with_step(lambda: Crashes("peek"))), "moves", "does not play"),
    "lax": (toy(with_step(lambda: AllowsAnything("peek"))), "moves", "is not listed, and yet it plays"),
    "biased": (toy(with_step(lambda: BiasedShortCut("peek"))), "short cuts", "favours"),
    "unlisted": (toy(with_step(lambda: UnlistedShortCut("peek"))), "short cuts", "not listed"),
    "playout": (toy(with_step(lambda: WrongPlayout("showdown"))), "short cuts", "a playout differs"),
    "memory": (toy(with_step(lambda: OwnMemory("showdown"))), "records", "reloads to another"),
    "pieces": (toy(AllToOneHand), "conservation", "too many cards"),
    "view": (toy(view=nosy_view), "secrets", "the view of"),
    "not json": (toy(view=lambda state, seat: toy_view(state, seat) | {"pair": (1, 2)}), "views", "JSON"),
    "legal": (toy(with_step(lambda: MovesTellASecret("peek"))), "secrets", "the legal moves of"),
    "log": (toy(LogsTheCard), "secrets", "marked secret"),
    "copy": (toy(ResampleIsACopy), "secrets", "resample differently"),
    "unshown": (toy(Pairs, blind_view), "secrets", "resample differently"),
    "winner": (toy(with_step(lambda: CrownsASeatsNumber("showdown"))), "ending", "such as bit(seat)"),
    "piece": (with_piece("1"), "pieces", "both 'look 1' and 'bid 1'"),
    "seed": (toy(ResampleIgnoresTheSeed), "secrets", "the same under every seed"),
}


def test_the_sound_toy_passes(registered):
    registered(toy())
    assert [kit.check(setup, games=4) for setup in kit.rule_sets("toy")] == [None, None]


@pytest.mark.parametrize(("game", "check", "message"), BROKEN.values(), ids=BROKEN)
def test_a_broken_game_is_caught_with_a_record(registered, game, check, message):
    registered(game)
    failure = kit.check(hr.new("toy", 2).setup, games=6, most_moves=60)
    assert (failure.check, message in failure.message) == (check, True), str(failure)
    assert hr.load(failure.record, chance="manual").setup.game.id == "toy"


@pytest.mark.parametrize("game", [toy(Pairs, pairs_view), with_piece("bid 1")], ids=["identical cards", "named verb"])
def test_what_only_resembles_a_fault_passes(registered, game):
    registered(game)
    assert kit.check(hr.new("toy", 2).setup, games=4) is None


def test_a_leak_comes_with_both_matches_and_what_differs(registered):
    registered(toy(view=nosy_view))
    failure = kit.check(hr.new("toy", 2).setup)
    seat, seed = re.search(r"its resample\((\w+), seed=(\d+)\)", failure.message).groups()
    seat, one = None if seat == "None" else int(seat), hr.load(failure.record, chance="manual")
    other = one.resample(seat, seed=int(seed))
    at, *cards = re.search(r"view\['deck'\]\[(\d)\]: '(\w+)' in the first, '(\w+)' in", failure.message).groups()
    assert [each.view(seat)["deck"][int(at)] for each in (one, other)] == cards
    assert "state['cards.place']" in failure.message


def test_a_hurried_game_still_reaches_its_end_and_is_audited(registered):
    registered(toy(AllToOneHand))
    assert kit.check(hr.new("toy", 2).setup, seconds=0).check == "conservation"


def test_rule_sets_cover_singles_pairs_and_all_and_respect_needs_and_conflicts(registered):
    registered(toy())
    for name, more in {
        "a": {},
        "b": {"needs": {"a": ""}},
        "c": {"conflicts": {"b": ""}},
        "d": {"players": (4,)},
    }.items():
        registered(Manifest(id=name, game="toy", title="", summary="", make=Module, **more))
    found = {
        players: {"".join(setup.modules) for setup in kit.rule_sets("toy") if setup.players == players}
        for players in (2, 4)
    }
    assert found[2] == {"", "a", "ab", "c", "ac"}
    assert found[4] == found[2] | {"d", "ad", "cd", "abd", "acd"}
    assert [(setup.players, "".join(setup.modules)) for setup in cover("toy")] == [(2, ""), (4, "abd"), (2, "ac")]
