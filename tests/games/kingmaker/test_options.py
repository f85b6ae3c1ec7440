"""The optional rules of 1976."""

import pytest

import houserule as hr
from houserule.games.kingmaker import CARDS
from tests.games.kingmaker.positions import FIVE_TO_FOUR, STORMS, THREE_TO_TWO, WEATHER, WRIT, Table

DECK = [card for card in CARDS.ids if "plantagenet" not in card]


def dealt(cards, *modules, players=5):
    return Table("short-game", *modules, players=players).do(*(f"draw crown {card}" for card in cards))


@pytest.mark.rule("S-1", "S-2")
def test_example_1_the_whole_deck_is_dealt_and_one_noble_is_enough():
    table = dealt([card for seat in range(5) for card in DECK[seat::5]])
    assert [len(table.cards(seat)) for seat in range(5)] == [15, 15, 14, 14, 14]
    assert not table.can("done")
    table.do(table.legal("play")[0], "done")
    assert (len(table.cards(0)), table.mover, table.view["piles"]["chancery"]) == (14, 1, 0)


@pytest.mark.rule("S-1")
def test_a_hand_without_a_noble_means_a_new_deal():
    table = dealt(DECK, players=2)
    assert (table.step, table.view["piles"]["crown"], table.cards(0)) == ("deal", 72, [])


@pytest.mark.rule("S-3")
def test_two_heirs_start_nearer_and_each_short_cut_is_a_switch():
    assert [Table("short-game").at(heir) for heir in ("edward", "gloucester")] == ["fotheringhay", "plymouth"]
    usual = hr.new("kingmaker", 4, ["short-game"], {"short-game.heirs": False, "short-game.deal": False}, seed=1).view()
    assert (usual["heirs"]["gloucester"]["at"], usual["factions"][3]["crown_cards"]) == ("calais", 9)


def leicester_turns_neutral(*modules):
    table = Table("town-fighting", *modules).put(0, "percy", "leicester", "marshal").put(0, "neville", "leicester")
    return table.put(0, "grey", "london", "town-leicester").conquer(0, "london").put(1, "roos", "k5").start("ev01")


@pytest.mark.rule("T-1", "T-2", "T-5", "T-6")
def test_intruders_in_a_neutral_place_cannot_leave_and_must_fight():
    table = leicester_turns_neutral()
    assert (table.at("percy"), table.legal("move")) == ("leicester", [])
    assert (table.do("done").can("done"), table.legal("attack")) == (False, [])
    assert table.do("townfight leicester").legal("withdraw") == []


@pytest.mark.rule("T-3", "T-7")
@pytest.mark.parametrize(
    ("card", "lord", "at"), [("ev55", 0, "leicester"), (THREE_TO_TWO, None, "l12"), (WEATHER, None, "leicester")]
)
def test_example_2_a_town_turns_neutral(card, lord, at):
    table = leicester_turns_neutral().do("done", "townfight leicester", "fight", f"draw event {card}")
    assert (table.lord("leicester"), table.at("percy"), table.view["places"].get("leicester", {}).get("besieger")) == (
        lord,
        at,
        None,
    )
    assert table.next_turn(0).do("done").can("townfight leicester") == (card == WEATHER)


def driven_into_ipswich(*modules, owned=False):
    table = Table("town-fighting", *modules).put(0, "talbot", "s14", "le-lucas", "henry").place("le-lucas", "s14")
    return table.put(1, "roos", "k5", *["town-ipswich"] * owned)


@pytest.mark.rule("T-1", "T-3", "T-7", "N-8")
def test_example_3_a_storm_drives_a_weak_noble_to_his_death():
    table = driven_into_ipswich("ish-loyalty", "ish-heirs").start(STORMS)
    table.do(*[move for move in table.legal("harbour") if move.endswith("ipswich")])
    table.do("done", "townfight ipswich", "fight", f"draw event {THREE_TO_TWO}", "roll 3 3")
    assert (table.pile("talbot"), table.pile("le-lucas")) == (0, "under")
    assert (table.at("henry"), table.seat_of("henry")) == ("ipswich", None)


@pytest.mark.rule("T-4", "T-7")
def test_the_owner_attacks_with_the_garrison_alone_and_judges_the_captive():
    table = driven_into_ipswich(owned=True).start(STORMS, seat=1)
    table.do(*[move for move in table.legal("harbour") if move.endswith("ipswich")])
    assert table.do("done", "townfight ipswich", "pass").view["combat"]["attack"] == 200
    table.do("fight", f"draw event {THREE_TO_TWO}")
    assert (table.mover, table.do("release talbot").at("talbot"), table.at("henry")) == (1, "q14", "ipswich")


@pytest.mark.rule("T-5", "N-8")
def test_a_former_allys_guest_may_leave_or_fight():
    table = Table("town-fighting", "ish-alliances").put(0, "percy", "leicester", "marshal")
    table.put(1, "roos", "leicester", "town-leicester", "scots-1").ally(0, 1).start().do("break p2")
    assert table.can("move percy")
    assert (table.do("done").can("done"), table.can("townfight leicester")) == (True, True)


def parliament(*modules, come=(), chancery=("admiral",), two_kings=False, **settings):
    table = Table("voting-parliament", *modules, players=3, **settings).hand(0, WRIT).chancery(*chancery)
    table.put(0, "neville", "canterbury", "archbishop-canterbury", "henry").put(2, "mowbray", "k9", "archbishop-york")
    table.put(1, "percy", "k7", "constable-tower", "richard")
    if two_kings:
        table.crown("richard").put(0, "pole", "canterbury", "chancellor").hand(0, "ev87")
    table.start().until("parliament").do("parliament canterbury", "writ mowbray", "done")
    while table.step == "attend":
        table.do(*(f"attend {noble}" for noble in come if table.can(f"attend {noble}")))
        table.do(*["done"] * (table.step == "attend"))
    return table.do(*(f"draw chancery {card}" for card in chancery))


def tallies(table):
    return [line for line in table.match.log() if line.startswith(("Commons", "Lords"))]


@pytest.mark.rule("L-1", "L-5", "L-11")
def test_example_4_a_motion_passes_while_a_rivals_lords_stay_away():
    table = parliament().do("propose admiral neville", "aye")
    assert [(each["votes"], each.get("id")) for each in table.view["offer"]["ballots"]] == [
        ([36, 21], "aye"),
        ([19, 0], None),
        ([6, 9], None),
    ]
    assert table.match.asked(1).decline == "abstain"
    assert tallies(table.do("nay", "nay")) == ["Commons: 36 for, 25 against.", "Lords: 21 for, 9 against."]
    assert table.piece("neville")["awards"][0] == "admiral"


@pytest.mark.rule("L-7", "L-9", "L-10", "N-7")
@pytest.mark.parametrize(("modules", "pile"), [((), "under"), (("ish-parliament",), "chancery")])
def test_example_4_a_rejected_card_goes_round(modules, pile):
    table = parliament(*modules, come=["percy"]).do("propose admiral neville", "aye", "nay", "nay")
    assert (tallies(table)[1], table.legal()) == ("Lords: 21 for, 22 against.", ["done"])
    holders = []
    while table.do("done").step == "voting-parliament.proposal":
        holders.append((table.mover, [seat for seat in range(3) if table.match.view(seat)["hand"]["drawn"]]))
    assert (holders, table.pile("admiral")) == ([(0, [0]), (1, [1]), (1, [1])], pile)


@pytest.mark.rule("L-6", "L-10")
def test_a_noble_may_refuse_and_another_is_then_named():
    table = parliament().do("propose admiral mowbray")
    assert (table.mover, table.do("decline").legal("propose")) == (2, ["propose admiral neville"])


@pytest.mark.rule("L-8")
def test_an_office_brings_no_votes_in_the_parliament_that_awards_it():
    table = parliament(chancery=("warden-ports", "admiral")).do("propose warden-ports neville", "aye", "aye", "aye")
    assert table.do("propose admiral mowbray", "accept").view["offer"]["ballots"][0]["votes"] == [36, 21]


@pytest.mark.rule("L-2")
def test_two_senior_heirs_count_as_one():
    table = Table("voting-parliament").hand(0, WRIT).chancery("admiral").put(1, "roos", "k7")
    table.put(0, "neville", "canterbury", "archbishop-canterbury", "henry", "richard").start().until("parliament")
    table.do("parliament canterbury", "writ roos", "done").until("draw-chancery").do("draw chancery admiral")
    assert table.do("propose admiral neville").view["offer"]["ballots"][0]["votes"] == [36, 21]


@pytest.mark.rule("L-3", "L-4")
@pytest.mark.parametrize(("votes", "gain"), [(("back richard",) * 3, 20), (("abstain",) * 3, 0)])
def test_parliament_chooses_between_two_kings(votes, gain):
    table = parliament(two_kings=True)
    before = table.match.scores[1]
    assert table.do(*votes).match.scores[1] == before
    assert table.until("crown-draw").match.scores[1] == before + gain


@pytest.mark.rule("L-12", "L-13", "L-14")
@pytest.mark.parametrize(
    ("needed", "votes", "winners"),
    [(55, "aye aye nay", (0,)), (55, "aye abstain nay", ()), (56, "aye aye nay", ()), (6, "nay nay aye", ())],
)
def test_a_claim_needs_enough_commons_and_most_lords(needed, votes, winners):
    table = parliament("parliament-victory", **{"parliament-victory.commons": needed})
    assert table.do("claim henry", *votes.split()).match.winners == winners


def roos_captured():
    table = Table("bishops-to-chancery").put(0, "percy", "n13").put(1, "roos", "n13", "bishop-lincoln", "scots-1")
    return table.start().fight("battle p2", FIVE_TO_FOUR, "percy")


@pytest.mark.rule("N-1", "N-3")
def test_example_6_a_bishopric_is_no_spoil():
    assert roos_captured().do("release roos").piece("roos")["awards"] == ["bishop-lincoln"]
    table = roos_captured().do("execute roos")
    assert (table.pile("bishop-lincoln"), table.piece("percy")["awards"]) == ("chancery", ["scots-1"])


@pytest.mark.rule("N-3")
def test_without_a_vote_a_bishopric_is_awarded_after_the_offices():
    table = Table("bishops-to-chancery").hand(0, WRIT).chancery("bishop-lincoln", "admiral").put(1, "roos", "k7")
    table.put(0, "neville", "canterbury", "archbishop-canterbury", "henry").start().until("parliament")
    table.do("parliament canterbury", "writ roos", "done").until("draw-chancery")
    assert table.do("draw chancery bishop-lincoln", "draw chancery admiral").legal() == ["award admiral neville"]
    assert table.do("award admiral neville").can("award bishop-lincoln roos")


@pytest.mark.rule("N-2", "N-3")
def test_a_bishopric_needs_only_the_lords_and_only_the_summoner_proposes_it():
    def refused():
        table = parliament("bishops-to-chancery", chancery=("bishop-lincoln",))
        return table.do("propose bishop-lincoln neville", "nay", "abstain", "aye")

    assert refused().legal("propose") == ["propose bishop-lincoln mowbray", "propose bishop-lincoln percy"]
    assert refused().do("done", "done").legal() == ["done"]
    assert refused().until("crown-draw").pile("bishop-lincoln") == "chancery"
    table = refused().do("propose bishop-lincoln mowbray", "accept", "abstain", "nay", "aye")
    assert table.pile("bishop-lincoln") == "in play"


@pytest.mark.rule("N-4", "N-5")
def test_nobles_go_home_in_secret_and_together():
    def chosen(castle):
        table = parliament("return-from-parliament", chancery=()).until("return-from-parliament.going-home")
        return table.do(f"home neville {castle}", "done")

    one, other = chosen("raby"), chosen("warwick")
    assert (one.match.view(1), one.match.log(1)) == (other.match.view(1), other.match.log(1))
    assert list(one.match.resample(1, 3).state.cells) == list(other.match.resample(1, 3).state.cells)
    one.do("home percy alnwick", "done", "done")
    assert [one.at(piece) for piece in ("neville", "henry", "percy", "richard")] == ["raby"] * 2 + ["alnwick"] * 2


@pytest.mark.rule("N-6")
def test_starting_castles_stay_secret_until_all_have_set_up():
    def placed(castle):
        table = Table("secret-placement", cards_dealt=14)
        spare = [card for card in DECK if card.startswith(("town-", "scots"))]
        table.do(*(f"draw crown {card}" for card in ["percy", *spare[:6], "roos", *spare[6:12]]))
        return table.do(f"play percy {castle}")

    one, other = placed("alnwick"), placed("cockermouth")
    assert [one.match.view(1), one.match.log(1), one.match.svg(1)] == [
        other.match.view(1),
        other.match.log(1),
        other.match.svg(1),
    ]
    assert (other.at("percy"), other.match.view(0)["nobles"]["percy"]["at"]) == (None, "cockermouth")
    while other.step == "muster":
        other.do(other.legal()[0])
    assert other.at("percy") == "cockermouth"
