"""Negotiation, in a toy game: each seat has secret fruit, and may deal until it says stop."""

from pathlib import Path

import pytest

import houserule as hr
from houserule import kit
from houserule.engine import (
    Alliances,
    Chance,
    Decision,
    Division,
    Ending,
    Game,
    Market,
    Module,
    Offers,
    Phrase,
    Rules,
    State,
    Step,
    Verb,
    Words,
    bit,
    first,
    has,
    listed,
)

FRUIT = ["apple-1", "apple-2", "apple-3", "pear-1", "pear-2", "pear-3"]
GOODS = Words([*FRUIT, "apple", "pear"])
PRIZES = Words(["cup", "ring"])
BASKET = 3  # the place after the three hands
HANDED = Phrase("handed", "{item} changes hands.", item=GOODS)


class Stall(Market):
    def __init__(self, fruit):
        super().__init__(GOODS)
        self.fruit = fruit

    def givable(self, state, seat, other):
        return self.fruit.listed(state, seat)

    def askable(self, state, seat, other):
        return [6, 7]

    def is_kind(self, good):
        return good >= 6

    def kind_of(self, state, item):
        return 6 + item // 3

    def reveal(self, state, item, seats):
        self.fruit.show(state, item, seats)

    def conceal(self, state, item, seats):
        self.fruit.hide(state, item, seats)

    def hand_over(self, state, giver, taker, item):
        self.fruit.move(state, item, taker)
        self.fruit.hide(state, item, bit(giver))
        self.fruit.show(state, item, bit(taker))
        state.whisper(bit(giver) | bit(taker), HANDED, item)
        state.tell(Phrase("fruit", "A fruit changes hands."))


class Deal(Chance):
    def moves(self, state, seat, out):
        for item in state.rules.fruit.listed(state, BASKET):
            out.add(state.rules.draw.of(item))

    def play(self, state, seat, move):
        state.rules.fruit.move(state, first(move), seat)
        state.rules.fruit.show(state, first(move), bit(seat))


class Turn(Decision):
    """`arg` counts the deals so far."""

    def moves(self, state, seat, out):
        rules = state.rules
        out.add(rules.stop.of())
        for other in range(state.players):
            if other != seat and state.arg < 3:
                out.add(rules.offers.offer.of(other))
                allied = has(rules.alliances.of(state, seat), other)
                out.add((rules.alliances.part if allied else rules.alliances.ally).of(other))

    def play(self, state, seat, move):
        rules = state.rules
        for verb, deal in (
            (rules.offers.offer, rules.offers.open),
            (rules.alliances.ally, rules.alliances.open),
            (rules.alliances.part, rules.alliances.end),
        ):
            if verb.matches(move):
                deal(state, seat, first(move))
                state.again(seat, state.arg + 1)


class Share(Step):
    def run(self, state, seat):
        state.rules.division.open(state, [2, 0, 1], [0, 1])


class Finish(Step):
    def run(self, state, seat):
        division = state.rules.division
        winners = bit(division.taker(state, 0)) | bit(division.taker(state, 1)) if division.agreed(state) else 0
        division.close(state)
        state.finish(state.rules.end, winners)


class FairState(State):
    def __init__(self, rules):
        super().__init__(rules.players)
        self.rules = rules


class Fair(Rules):
    def __init__(self, setup):
        super().__init__(setup)
        self.fruit = self.pieces("fruit", len(FRUIT), BASKET + 1)
        self.draw, self.stop = self.verb(Verb("draw", Words(FRUIT))), self.verb(Verb("stop"))
        self.end = self.ending(Ending("end", "The fair is over."))
        self.offers = Offers(self, Stall(self.fruit), most_given=1)
        self.alliances = Alliances(self)
        self.division = Division(self, PRIZES)
        self.deal, self.turn = self.step(Deal("deal", secret=True)), self.step(Turn("turn"))
        self.share, self.finish = self.step(Share("share")), self.step(Finish("finish"))

    def new_state(self):
        return FairState(self)

    def prepare(self, state):
        for item in range(len(FRUIT)):
            self.fruit.move(state, item, BASKET)
        self.fruit.shuffle(state, BASKET)

    def begin(self, state):
        for step, seats in (
            (self.deal, [0, 0, 1, 1, 2, 2]),
            (self.turn, [0, 1, 2]),
            (self.share, [0]),
            (self.finish, [0]),
        ):
            for seat in seats:
                state.then(step, seat)

    def resample(self, state, seat, rng):
        self.offers.resample(state, seat, rng)


def view(state, seat):
    rules = state.rules
    open_deals = (each.view(state, seat) for each in (rules.offers, rules.alliances, rules.division))
    return {
        "hand": [FRUIT[item] for item in rules.fruit.listed(state, seat)] if seat < state.players else None,
        "sizes": [rules.fruit.count(state, each) for each in range(state.players)],
        "allies": [listed(rules.alliances.of(state, each)) for each in range(state.players)],
        "offer": next(filter(None, open_deals), None),
    }


@pytest.fixture
def fair(registered):
    registered(
        Game(
            id="fair",
            title="Fair",
            summary="",
            players=(3,),
            folder=Path(__file__).parent,
            make=Fair,
            module_class=Module,
            view=view,
        )
    )

    def play(*moves):
        match = hr.new("fair", chance="manual")
        for move in [*(f"draw {item}" for item in FRUIT), *moves]:
            match.play(match.to_act[0], move)
        return match

    return play


def hands(match):
    return [match.view(seat)["hand"] for seat in range(3)]


def test_a_trade_is_simultaneous_and_the_recipient_picks_what_it_pays(fair):
    match = fair("offer p3", "give apple-1", "ask pear", "send", "accept")
    assert (match.legal(2), match.view(2)["offer"]["stage"]) == (["pay pear-2", "pay pear-3"], "pay")
    assert hands(match)[0] == ["apple-1", "apple-2"]
    match.play(2, "pay pear-3")
    assert hands(match) == [["apple-2", "pear-3"], ["apple-3", "pear-1"], ["apple-1", "pear-2"]]
    assert match.view(0)["offer"] is None


def test_a_gift_asks_for_nothing_and_may_be_declined(fair):
    assert hands(fair("offer p2", "give apple-2", "send", "accept"))[1] == ["apple-2", "apple-3", "pear-1"]
    assert hands(fair("offer p2", "give apple-2", "send", "decline")) == hands(fair())


def test_an_offer_that_cannot_be_paid_is_still_put_and_can_only_be_declined(fair):
    match = fair("offer p2", "ask pear", "ask pear", "send")
    assert (match.legal(1), match.asked(1).decline) == (["decline"], "decline")
    with pytest.raises(hr.IllegalMove, match="You do not have what p1 asks for"):
        match.play(1, "accept")


def test_a_draft_has_limits_is_never_empty_and_is_taken_back_by_undo(fair):
    match = fair("offer p2")
    assert "send" not in match.legal(0)
    match.play(0, "give apple-1")
    with pytest.raises(hr.IllegalMove, match="limit on that side of an offer is 1"):
        match.play(0, "give apple-2")
    match.undo(0)
    match.undo(0)
    assert match.legal(0) == fair().legal(0)
    assert not fair("offer p2", "ask pear", "send").can_undo(0)


def test_the_dialog_shows_the_terms_to_the_two_parties_only(fair):
    draft, sent = fair("offer p2", "give apple-1"), fair("offer p2", "give apple-1", "ask pear", "send")
    assert [draft.view(seat)["offer"] is not None for seat in (0, 1, 2, None)] == [True, False, False, False]
    assert sent.view(1)["offer"] == {
        "kind": "trade", "stage": "answer", "from": 0, "to": [1], "paid": [], "shares": [], "accepted": [],
        "give": [{"id": "apple-1", "label": "apple 1"}], "ask": [{"id": "pear", "label": "pear"}],
    }  # fmt: skip
    assert (sent.view(2)["offer"], "apple" in str(sent.log(None))) == (None, False)


@pytest.mark.parametrize("sent", [[], ["send"], ["send", "accept"]])
def test_an_onlookers_resample_does_not_depend_on_the_terms(fair, sent):
    one, other = fair("offer p2", "give apple-1", "ask pear", *sent), fair("offer p2", "ask apple", *sent)
    for seed in range(5):
        guesses = [match.resample(2, seed) for match in (one, other)]
        assert guesses[0].view(0)["offer"] == guesses[1].view(0)["offer"]
        assert guesses[0].legal(guesses[0].to_act[0])


def test_an_alliance_takes_two_to_make_and_one_to_end(fair):
    assert fair("ally p2").view(2)["offer"]["kind"] == "alliance"
    assert fair("ally p2", "decline").view(0)["allies"] == [[], [], []]
    assert fair("ally p2", "accept", "ally p3", "accept").view(0)["allies"] == [[1, 2], [0], [0]]
    assert fair("ally p2", "accept", "stop", "break p1").view(0)["allies"] == [[], [], []]


def test_the_first_unanimous_division_stands(fair):
    refused = ["stop"] * 3 + ["share cup p3", "share ring p3", "accept", "decline"]
    assert fair(*refused[:-1]).view(None)["offer"]["accepted"] == [0, 2]
    assert fair(*refused).to_act == (0,)
    assert fair(*refused, "share ring p2", "share cup p1", "accept", "accept").winners == (0, 1)
    failed = fair(*refused, "share cup p1", "pass", "pass")
    assert (failed.over, failed.winners) == (True, ())


def test_the_toy_game_passes_the_kit(fair):
    assert kit.check(fair().setup, games=4, seed=1) is None
