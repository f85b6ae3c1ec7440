"""Drafts, counters and the floor."""

import pytest

import houserule as hr
from houserule.engine._dialogs import dialog_in_words
from tests.games.kingmaker.positions import FIVE_TO_FOUR, SECOND_WRIT, WRIT, Table
from tests.games.kingmaker.test_dealings import roos_captured


def court(*modules, **settings):
    table = Table(*modules, players=3, **settings).put(0, "percy", "k7", "le-lucas").put(0, "grey", "k7")
    table.put(0, "neville", "london", "henry").put(0, "pole", "london").put(1, "roos", "k7").put(2, "talbot", "ludlow")
    return table.conquer(0, "london").hand(0, "treasurer", "scots-1", WRIT, SECOND_WRIT).hand(1, "scots-2", "ev61")


def known(table, seat):
    match = table.match
    return match.view(seat) | {"recent": []}, match.log(seat), list(match.resample(seat, 1).state.cells)


def dialog(table, seat, lang="en"):
    return dialog_in_words(table.match.view(seat)["offer"], table.match.pen(lang))


def terms(table, seat):
    return [[item["id"] for item in dialog(table, seat)[side]] for side in ("give", "ask")]


HALF_MADE = {
    "march": (lambda: court().start(), ["move percy", "with grey"]),
    "voyage": (lambda: court().start(), ["sail le-lucas"]),
    "attack": (lambda: court().start().until("combats"), ["attack percy", "with grey"]),
    "summons": (lambda: court().start().until("parliament"), ["parliament london", "writ talbot"]),
    "commission": (lambda: court().put(0, "stanley", "k8", "earl-kent", "marshal").start("ev36"), ["commission percy"]),
    "retinue": (lambda: court().start("ev47"), ["with pole"]),
    "offer": (lambda: court("ish-trades").start(), ["offer p2", "give treasurer", "ask writ"]),
    "payment": (lambda: court().start().do("offer p2", "ask writ", "ask mercenary", "send"), ["accept", "pay ev61"]),
    "ransom": (lambda: court().start().fight("battle p2", FIVE_TO_FOUR, "percy"), ["ransom roos", "ask writ"]),
    "division": (roos_captured, ["share roos p1", "share margaret p2"]),
}


@pytest.mark.rule("K-77", "K-81")
@pytest.mark.parametrize("kind", HALF_MADE)
def test_a_half_made_move_is_private_and_is_cancelled_without_a_trace(kind):
    arrange, moves = HALF_MADE[kind]
    table = arrange()
    seat, legal, others = table.mover, table.legal(), [None, *({0, 1, 2} - {table.mover})]
    before = {each: known(table, each) for each in (seat, *others)}
    table.do(*moves)
    assert [known(table, each) for each in others] == [before[each] for each in others]
    assert (table.match.log(seat), table.match.asked(seat).decline) == (before[seat][1], "cancel")
    assert table.do("cancel").legal() == legal
    assert {each: known(table, each) for each in before} == before


@pytest.mark.rule("K-73", "K-81")
def test_the_floor_waits_for_a_draft_and_does_not_force_it_out():
    table = court("ish-trades").start().do("offer p2", "give treasurer")
    table.match.play(2, "floor")
    assert (table.mover, terms(table, 0)) == (0, [["treasurer"], []])
    assert (table.do("cancel").mover, table.step, table.pile("treasurer")) == (2, "floor-window", 0)


@pytest.mark.rule("K-73", "I-17")
def test_the_floor_is_given_at_once_and_again_and_again():
    table = court("ish-alliances").start()
    assert (table.match.interjections(0), table.match.interjections(1)) == ([], ["floor"])
    for deal in [("ally p3", "accept"), ("break p3",)] * 3:
        table.match.play(1, "floor")
        assert table.mover == 1
        assert (table.do(*deal, "pass").mover, table.step) == (0, "movement")


@pytest.mark.rule("K-73")
def test_the_floor_follows_a_draw_that_is_open():
    table = court().start().until("crown-draw")
    table.match.play(1, "floor")
    assert (table.mover, table.do("draw crown audley").mover, table.do("pass").step) == (hr.CHANCE, 1, "end-turn")


@pytest.mark.rule("K-73", "K-75")
def test_troops_added_from_the_floor_reopen_a_combats_windows():
    table = court().start().attack("battle p2", "percy")
    table.match.play(1, "floor")
    assert table.do("play scots-2 roos", "pass").view["combat"]["defence"] == 40
    assert table.step == "commit"


@pytest.mark.rule("K-81", "I-17")
def test_offers_are_not_rationed_unless_the_setting_says_so():
    table = court("ish-alliances").start().do(*["ally p2", "accept", "break p2"] * 30)
    assert table.can("ally p2")
    rationed = court(offers_a_turn=1).start().do("offer p2", "cancel", "ally p2", "accept")
    assert rationed.legal("offer") == rationed.legal("ally") == []


@pytest.mark.rule("K-81")
def test_what_was_refused_is_not_offered_again_in_that_turn():
    table = court().start().do("ally p2", "decline", "offer p2", "give scots-1", "ask writ", "send", "decline")
    assert table.legal("ally") == ["ally p3"]
    assert not table.do("offer p2", "ask writ", "give scots-1").can("send")
    assert "just been refused" in dialog(table, 0)["warning"]
    assert table.do("remove writ", "send", "accept").can("ally p2")
    assert court().start().do("ally p2", "decline").next_turn(0).can("ally p2")


@pytest.mark.rule("K-77")
def test_a_counter_opens_the_same_terms_from_the_other_side():
    table = court("ish-trades").start().do("offer p2", "give treasurer", "give scots-1", "ask writ", "send", "counter")
    assert (terms(table, 1), table.match.view(0)["offer"]) == ([["ev61"], ["treasurer", "scots-1"]], None)
    table.do("remove scots-1", "ask writ", "send", "accept", f"pay {WRIT}")
    assert (table.cards(1), table.mover) == (["treasurer", "scots-2", WRIT], 0)


@pytest.mark.rule("K-77")
def test_a_card_that_is_asked_for_by_name_does_not_also_pay_for_its_kind():
    table = court().start().do("offer p2", "give scots-1", "send", "counter", "ask mercenary", "send")
    assert table.legal() == ["counter", "decline"]


@pytest.mark.rule("K-79")
def test_a_ransom_can_be_countered():
    table = court().start().fight("battle p2", FIVE_TO_FOUR, "percy").do("ransom roos", "ask writ", "send", "counter")
    assert (terms(table, 1), table.legal("ask"), table.legal("remove")) == ([["ev61"], ["roos"]], [], ["remove ev61"])
    table.do("remove ev61", "give scots-2", "send", "accept")
    assert (table.piece("roos")["captive"], table.pile("scots-2"), table.step) == (False, 0, "combats")


@pytest.mark.rule("K-80", "I-22")
def test_a_division_can_be_countered_and_warns_of_what_is_at_stake():
    def countered():
        return roos_captured().do("share roos p1", "share scots-1 p1", "share margaret p1", "counter")

    table = countered().do("share margaret p2", "send")
    assert "every captive dies" in dialog(table, 0)["warning"]
    assert table.do("accept").piece("margaret")["escort"] == "neville"
    assert countered().do("send", "decline").at("margaret") is None


def test_the_dialog_tells_what_things_are_worth_and_why_some_cannot_change_hands():
    table = court().hand(0, "town-bristol").start().do("offer p3", "give town-bristol", "ask ship")
    hints = {option.move: option.hint for option in table.match.options(0)}
    assert (hints["give scots-1"], dialog(table, 0)["give"][0]["worth"]) == ("20 troops, 0 votes", "0 troops, 4 votes")
    reasons = {item["id"]: item["reason"] for item in dialog(table, 0)["withheld"]}
    assert "not traded" in reasons["treasurer"]
    assert "same square" in reasons["henry"]
    with pytest.raises(hr.IllegalMove, match="same square"):
        table.do("give le-lucas")
    assert "cannot accept" in dialog(table.do("send"), 2)["ask"][0]["reason"]
    assert "reason" not in dialog(table, 0)["ask"][0]


@pytest.mark.rule("I-9", "E-7")
def test_a_traded_plantagenet_serves_his_new_seat_until_the_senior_heir_changes_hands():
    assert not court().start().do("offer p2").can("give plantagenet-lancaster")
    table = court("ish-trades").put(2, "stanley", "n16").start()
    table.do("offer p2", "give plantagenet-lancaster", "send", "accept").next_turn(1)
    table.do(next(move for move in table.legal("play") if "plantagenet" in move)).next_turn(0)
    assert table.seat_of("plantagenet-lancaster") == 1
    assert table.do("offer p3", "give henry", "send", "accept").seat_of("plantagenet-lancaster") == 2


@pytest.mark.rule("I-10", "K-74")
def test_a_called_seat_without_event_cards_can_be_given_a_writ_and_use_it():
    def called(*modules, **choices):
        table = Table(*modules, **choices).put(0, "neville", "k7", "marshal").put(1, "percy", "k5")
        return table.hand(1, WRIT).start("ev36")

    table = called("ish-trades", "ish-commission")
    table.do("offer p2", "ask writ", "send", "accept", f"pay {WRIT}", "commission percy")
    assert (table.at("neville"), table.at("percy") != "k5") == ("k7", True)
    assert (
        called("ish-commission").step == called("ish-trades", "ish-commission", game="kingmaker@1").step == "movement"
    )


def test_revision_1_keeps_its_rations_and_its_move_lists_but_a_clock_cancels_its_drafts():
    table = court("ish-trades", game="kingmaker@1").start().do("offer p2", "give treasurer")
    assert {move.split()[0] for move in table.match.legal(0)} == {"give", "ask", "send"}
    assert not table.can("give plantagenet-lancaster")
    table.do(table.match.asked(0).decline, "ally p2", "decline")
    table.match.play(1, "floor")
    assert (table.pile("treasurer"), table.mover, table.legal("ally")) == (0, 0, [])
