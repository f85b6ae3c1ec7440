import pytest

import houserule as hr
from tests.games.kingmaker.positions import (
    FIVE_TO_FOUR,
    FOUR_TO_ONE,
    THREE_TO_TWO,
    WEATHER,
    WRIT,
    Table,
)


def armies(attacker):
    """410 troops of the first seat face 280 of the second."""
    table = (
        Table()
        .put(0, "percy", "n13", "marshal")
        .put(0, "neville", "n13", "steward")
        .put(0, "mowbray", "n13", "treasurer", "saxons-1")
    )
    table.put(1, "stanley", "n13", "earl-richmond", "admiral").put(
        1, "pole", "n13", "constable-dover", "burgundians-1", "burgundians-2"
    )
    nobles = [("percy", "neville", "mowbray"), ("stanley", "pole")][attacker]
    return table.start(seat=attacker).attack(f"battle p{2 - attacker}", *nobles)


@pytest.mark.rule("K-42", "K-40", "K-38")
def test_example_1_odds():
    table = armies(0)
    assert [table.view["combat"][key] for key in ("attack", "defence", "wins", "losses")] == [410, 280, 17, 0]
    assert "17% victory, 0% defeat" in next(option.hint for option in table.match.options(0) if option.move == "fight")
    assert table.do("fight", f"draw event {FIVE_TO_FOUR}").view["combat"]["outcome"] == "attackers"
    assert armies(0).do("fight", f"draw event {THREE_TO_TWO}").view["combat"]["outcome"] == "indecisive"
    table = armies(1).do("fight", f"draw event {FIVE_TO_FOUR}")
    assert (table.view["combat"]["outcome"], table.piece("pole")["captive"], table.mover) == ("defenders", True, 0)


def coventry(*modules):
    table = (
        Table(*modules).conquer(1, "coventry").put(1, "scrope", "coventry", "earl-wiltshire", "treasurer", "saxons-1")
    )
    return table.put(0, "percy", "k13", "marshal").put(0, "neville", "k13", "chancellor").start()


@pytest.mark.rule("K-44", "K-43", "K-49", "K-51", "K-52")
def test_example_2_siege():
    table = coventry().until("combats").do("attack percy")
    with pytest.raises(hr.IllegalMove, match="takes 300 troops"):
        table.do("siege coventry")
    table.do("with neville", "siege coventry", "pass", "fight", "draw event ev50")
    assert (table.lord("coventry"), table.at("neville"), table.pile("chancellor")) == (0, None, "chancery")
    assert table.piece("percy")["awards"] == ["marshal", "saxons-1"]
    assert (table.piece("scrope")["captive"], table.piece("edward")["escort"]) == (True, "percy")


@pytest.mark.rule("K-50", "K-79")
def test_a_captive_is_executed_freed_or_ransomed():
    def captive():
        return coventry().hand(1, WRIT).fight("siege coventry", "ev50", "percy", "neville")

    assert captive().do("execute scrope").pile("treasurer") == "chancery"
    freed = captive().do("release scrope").piece("scrope")
    assert (freed["at"], freed["awards"], freed["captive"]) == ("k13", ["earl-wiltshire", "treasurer"], False)
    paid = captive().do("ransom scrope", "ask writ", "send", "accept", f"pay {WRIT}")
    assert (WRIT in paid.cards(0), paid.at("scrope"), paid.step) == (True, "k13", "enter")
    assert captive().do("ransom scrope", "ask writ", "send", "decline").legal() == ["execute scrope", "release scrope"]


@pytest.mark.rule("K-38", "K-39", "K-40")
def test_attackers_step_out_and_a_withdrawal_spends_the_attack():
    table = Table().put(0, "percy", "alnwick").put(0, "neville", "j3").put(1, "roos", "j3").put(1, "grey", "j3").start()
    assert table.attack("battle p2", "percy").view["combat"]["defenders"] == ["grey", "roos"]
    assert (table.do("withdraw").at("percy"), table.legal("attack")) == ("j3", [])


def masham_besieged():
    table = (
        Table().put(0, "percy", "k7", "marshal").put(1, "scrope", "masham", "earl-kent", "scots-1").put(1, "roos", "k6")
    )
    return table.start().fight("siege masham", WEATHER, "percy")


@pytest.mark.rule("K-41", "K-45", "K-46")
def test_bad_weather_leaves_a_place_under_siege_until_the_besiegers_go():
    table = masham_besieged()
    assert {"event": "weather", "card": WEATHER} in table.view["recent"]
    assert (table.view["places"]["masham"], table.at("scrope")) == ({"seat": 1, "besieger": 0}, "masham")
    assert table.next_turn(1).legal("move") == ["move roos"]
    assert not table.do("move roos").can("to masham")
    table.do("to k5").next_turn(0).do("move percy", "to k8")
    assert table.view["places"]["masham"]["besieger"] is None


@pytest.mark.rule("K-45", "E-10")
def test_a_sally_that_is_not_beaten_goes_back_inside():
    assert masham_besieged().next_turn(1).fight("battle p1", FOUR_TO_ONE, "scrope").at("scrope") == "masham"
    assert (
        masham_besieged().next_turn(1).fight("battle p1", FIVE_TO_FOUR, "scrope").do("release scrope").at("scrope")
        == "k7"
    )


def ambush(*modules, title=(), more=()):
    table = Table(*modules).put(0, "scrope", "n13", *title).put(1, "percy", "n13", *more)
    return table.put(1, "neville", "n13").start()


@pytest.mark.rule("K-47", "K-48")
def test_example_4_ambush():
    assert ambush().until("combats").do("attack scrope").legal() == ["ambush p2"]
    for card, percy in (("ev39", None), ("ev58", "n13")):
        table = ambush().fight("ambush p2", card, "scrope")
        assert (table.at("percy"), table.piece("scrope")["captive"]) == (percy, True)
    assert ambush(title=["earl-kent"]).until("combats").do("attack scrope").legal() == ["battle p2"]


@pytest.mark.rule("K-47", "I-5")
def test_example_4_a_titled_noble_ambushes_only_in_the_base_game():
    assert ambush(title=["earl-kent"], more=["saxons-1"]).until("combats").do("attack scrope").legal() == ["ambush p2"]
    assert ambush("ish-ambush", title=["earl-kent"], more=["saxons-1"]).do("done").step == "crown-draw"
    assert ambush("ish-ambush").until("combats").can("attack scrope")


@pytest.mark.rule("E-5", "K-44")
def test_a_place_falls_even_if_every_besieger_dies():
    table = (
        Table()
        .put(0, "percy", "k7", "marshal")
        .put(1, "scrope", "masham", "scots-1")
        .start()
        .fight("siege masham", "ev58", "percy")
    )
    assert (table.lord("masham"), table.at("scrope"), table.piece("scrope")["awards"]) == (0, "k7", ["scots-1"])


@pytest.mark.rule("E-6")
def test_the_heirs_of_a_dead_loser_are_spoils():
    table = Table().put(0, "percy", "n13").put(1, "hastings", "n13", "henry").put(1, "roos", "k7").start()
    assert table.fight("battle p2", FIVE_TO_FOUR, "percy").piece("henry")["escort"] == "percy"


@pytest.mark.rule("K-75", "E-10")
def test_windows_repeat_while_strength_is_added_and_an_illegal_attack_must_withdraw():
    table = (
        Table()
        .put(0, "percy", "k7", "saxons-1")
        .put(1, "scrope", "masham")
        .hand(0, "scots-1")
        .hand(1, "scots-2", "flemings-1")
    )
    table.start().until("combats").do("attack percy", "siege masham", "play scots-2 scrope", "pass")
    assert (table.can("fight"), table.can("withdraw")) == (False, True)
    assert table.do("play scots-1 percy", "fight").mover == 1
    assert table.do("offer p1", "ask town", "send", "decline").step == "combat-window"
    assert table.do("pass").step == "combat-card"


DICE = ("ish-nobles-killed", "ish-loyalty")


def talbot_attacked(*modules):
    table = Table(*modules).put(0, "percy", "n13", "marshal").put(1, "talbot", "n13", "henry", "steward").start()
    return table.fight("battle p2", FIVE_TO_FOUR, "percy")


@pytest.mark.rule("I-24", "I-25", "I-31", "I-32", "I-35")
@pytest.mark.parametrize(("loyalty", "pile"), [("roll 3 4", 1), ("roll 4 4", "under")])
def test_example_8_dice(loyalty, pile):
    table = Table(*DICE).put(0, "percy", "n13", "marshal").put(1, "talbot", "n13", "henry").start()
    table.fight("battle p2", "ev05", "percy").do("roll 1 2", "roll 2 1", "roll 3 4", loyalty)
    assert (table.at("percy"), table.at("talbot"), table.seat_of("henry"), table.pile("talbot")) == (
        "n13",
        None,
        0,
        pile,
    )
    assert table.view["ish-nobles-killed"] == {"percy": [1, 2], "talbot": [2, 1], "henry": [3, 4]}


def totals_that_kill(piece, before, after, position):
    found = []
    for total in range(2, 13):
        roll = f"roll {total // 2} {total - total // 2}"
        if position().do(*["roll 3 4"] * before, roll, *["roll 3 4"] * after).at(piece) is None:
            found.append(total)
    return found


@pytest.mark.rule("I-24", "I-25", "I-26", "I-27", "I-28")
def test_each_row_of_the_nobles_killed_table():
    def battle():
        return talbot_attacked("ish-nobles-killed")

    def ambushed():
        return (
            ambush("ish-nobles-killed", more=["henry"])
            .attack("ambush p2", "scrope")
            .do("fight", "select henry", "draw event ev39")
        )

    def raid():
        return Table("ish-nobles-killed").put(0, "grey", "k7", "henry").start("ev19").do("done")

    assert totals_that_kill("percy", 0, 2, battle) == [2]
    assert totals_that_kill("talbot", 1, 1, battle) == totals_that_kill("henry", 2, 0, battle) == [2, 3, 12]
    assert totals_that_kill("henry", 2, 0, ambushed) == [2, 3, 4]
    assert totals_that_kill("percy", 1, 1, ambushed) == [2, 12]
    assert totals_that_kill("grey", 0, 1, raid) == totals_that_kill("henry", 1, 0, raid) == [2]


@pytest.mark.rule("I-30")
def test_the_rulings_on_the_dice():
    def siege(*modules):
        return Table(*modules).put(0, "percy", "k13", "marshal").start()

    assert siege().fight("siege coventry", "ev58", "percy").at("percy") is None
    equal = siege("ish-nobles-killed").fight("siege coventry", "ev58", "percy").do("roll 1 2", "roll 6 6")
    assert (equal.at("percy"), equal.seat_of("edward")) == ("k13", 0)
    assert siege("ish-nobles-killed").fight("siege coventry", WEATHER, "percy").step == "crown-draw"
    table = Table("ish-nobles-killed").put(0, "grey", "k7").put(0, "roos", "k7").hand(0, WRIT).start("ev19")
    table.do("commission roos", "done", "roll 1 1")
    assert (table.at("roos"), table.at("grey")) == (None, "k7")


@pytest.mark.rule("I-31", "I-32")
def test_an_executed_lord_may_return_bare_and_be_played_at_any_time():
    assert talbot_attacked().do("execute talbot").pile("talbot") == "under"
    table = talbot_attacked("ish-loyalty")
    table.match.play(1, "floor")
    table.do("execute talbot", "roll 1 1", "play talbot ludlow")
    assert (table.piece("talbot")["strength"], table.pile("steward"), table.view["actor"]) == (30, "chancery", 0)


@pytest.mark.rule("I-33", "I-34", "I-35", "E-8")
def test_who_rolls_for_loyalty():
    def plague(noble, *extras):
        return Table("ish-loyalty").put(0, noble, "bristol", "town-bristol", *extras)

    king = plague("beaufort").only("march").crown("beaufort").start("ev03").do("roll 1 1", "play beaufort corfe")
    assert not king.piece("beaufort")["crowned"]
    untitled = plague("roos", "henry").start("ev03")
    assert (untitled.step, untitled.pile("roos"), untitled.at("henry")) == ("movement", "under", None)
    titled = plague("roos", "earl-kent").start("ev03").do("roll 2 5")
    assert (titled.pile("roos"), titled.pile("earl-kent")) == (0, "chancery")
    assert plague("plantagenet-york").put(0, "roos", "k7", "richard").start("ev03").cards(0) == ["plantagenet-york"]
