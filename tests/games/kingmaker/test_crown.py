import pytest

from tests.games.kingmaker.positions import (
    FIVE_TO_FOUR,
    PARLIAMENT,
    WRIT,
    Table,
)


@pytest.mark.rule("K-52")
def test_the_strongest_of_a_lone_seat_captures_a_free_heir():
    table = (
        Table().put(0, "scrope", "f14").put(0, "percy", "f14").start().do("move scrope", "with percy", "to cardigan")
    )
    assert table.piece("clarence")["escort"] == "percy"
    shared = Table().place("march", "k7").put(0, "scrope", "k7").put(1, "percy", "k7").start()
    assert shared.seat_of("march") is None
    assert shared.do("move scrope", "to k8").seat_of("march") == 1


def neville_called(*modules, company="plantagenet-lancaster"):
    table = Table(*modules).put(0, "neville", "n13", "henry")
    return (table.put(0, company, "n13") if company else table).start("ev22")


@pytest.mark.rule("K-54", "I-3", "I-4")
def test_example_10_an_heir_is_not_left_with_a_plantagenet():
    assert neville_called().do("leave henry").piece("henry")["escort"] == "plantagenet-lancaster"
    table = neville_called("ish-heirs")
    assert (table.at("henry"), table.step) == ("raby", "movement")
    assert neville_called("ish-heirs", company="roos").do("leave henry").piece("henry")["escort"] == "roos"


@pytest.mark.rule("K-54", "I-2")
def test_an_heir_is_left_alone_only_in_the_base_game():
    left = neville_called(company=None).do("leave henry")
    assert (left.at("henry"), left.seat_of("henry")) == ("n13", None)
    assert neville_called("ish-heirs", company=None).at("henry") == "raby"
    assert Table().put(0, "percy", "k7", "henry").start("ev48").do("leave henry").seat_of("henry") is None
    assert Table("ish-heirs").put(0, "percy", "k7", "henry").start("ev48").at("percy") == "p18"


@pytest.mark.rule("K-54", "I-4")
@pytest.mark.parametrize(("modules", "escort"), [((), "plantagenet-lancaster"), (("ish-heirs",), None)])
def test_when_the_escort_dies_beside_a_plantagenet(modules, escort):
    table = (
        Table(*modules)
        .put(0, "hastings", "n13", "henry")
        .put(0, "plantagenet-lancaster", "n13")
        .put(1, "grey", "n13", "scots-1")
    )
    table.start().fight("battle p2", FIVE_TO_FOUR, "hastings", "plantagenet-lancaster")
    assert table.next_turn(1).do("move grey", "to n14").piece("henry")["escort"] == escort


@pytest.mark.rule("K-56")
def test_both_houses_may_be_held_for_two_rounds():
    table = Table().put(0, "percy", "f14", "henry", "edward").start().do("move percy", "to cardigan").until("forsake")
    assert (table.view["round"], table.legal()) == (3, ["forsake lancaster", "forsake york"])
    table.do("forsake lancaster")
    assert [table.at(heir) for heir in ("henry", "edward", "clarence")] == [None, None, "cardigan"]


@pytest.mark.rule("K-57", "E-12")
@pytest.mark.parametrize(
    ("heir", "position", "own", "allied", "crowned"),
    [
        ("richard", "j18", ["archbishop-york"], [], True),
        ("richard", "j18", ["bishop-durham", "bishop-lincoln"], [], True),
        ("richard", "j18", ["bishop-durham"], ["bishop-lincoln"], True),
        ("richard", "j18", ["bishop-durham"], [], False),
        ("richard", "l8", ["archbishop-york"], [], False),
        ("march", "j18", ["archbishop-york"], [], False),
        ("margaret", "j18", ["archbishop-york"], [], False),
    ],
)
def test_coronation(heir, position, own, allied, crowned):
    table = (
        Table().put(0, "percy", position, heir, *own).put(1, "roos", position, *allied).ally(0, 1).start().do("done")
    )
    if table.step == "combats":
        table.do("done")
    assert (table.step == "coronation" and table.do(f"crown {heir}").piece(heir)["crowned"]) == crowned


@pytest.mark.rule("K-58", "E-8", "K-72")
def test_beaufort_as_king():
    def beaufort(*heirs):
        return Table().only("clarence", *heirs).put(0, "beaufort", "c15", "archbishop-york").start()

    assert beaufort("edward").do("done").step == "crown-draw"
    table = beaufort().until("coronation").do("crown beaufort")
    assert table.match.scores[0] == 5 + 5 + 4 + 20 + 20
    table.next_turn(0).do("move beaufort", "to cardigan")
    assert (table.at("clarence"), table.match.ending.id, table.match.winners) == (None, "beaufort", (0,))


@pytest.mark.rule("K-59", "E-7")
def test_a_plantagenet_follows_the_senior_heir():
    table = Table("ish-trades").put(0, "roos", "n13", "richard").put(1, "percy", "n13").hand(0, "scots-1").start()
    assert "plantagenet-york" in table.cards(0)
    table.do("play plantagenet-york usk", "play scots-1 plantagenet-york").next_turn(1).fight(
        "battle p1", FIVE_TO_FOUR, "percy"
    )
    turncoat = table.do("release roos").piece("plantagenet-york")
    assert (turncoat["seat"], turncoat["at"], turncoat["awards"]) == (1, "usk", ["scots-1"])


@pytest.mark.rule("K-60", "E-7")
def test_a_plantagenet_returns_until_his_house_dies_out():
    def york(*living):
        return Table().only("henry", *living).put(0, "plantagenet-york", "bristol", "town-bristol")

    dead = york("richard").put(1, "roos", "k7", "richard").start("ev03")
    assert (dead.cards(1), dead.pile("town-bristol")) == (["plantagenet-york"], "under")
    assert york("richard").start().seat_of("plantagenet-york") == 0
    assert york("richard").start("ev03").cards(0) == []
    assert york().start().at("plantagenet-york") is None


def king_in_town(*modules):
    table = Table(*modules).put(0, "neville", "j18", "marshal", "henry").put(0, "pole", "k7", "steward")
    return table.put(1, "percy", "j3").chancery("earl-kent", "admiral").hand(0, WRIT)


@pytest.mark.rule("K-62", "K-65", "K-66", "I-8", "K-23")
@pytest.mark.parametrize(("modules", "pile"), [((), "under"), (("ish-parliament",), "chancery")])
def test_example_7_parliament(modules, pile):
    table = king_in_town(*modules).start().until("parliament").do("parliament salisbury")
    assert table.legal() == ["writ percy"]
    table.do("writ percy", "done", "attend pole", "draw chancery earl-kent", "draw chancery admiral")
    assert "earl-kent" not in str(table.match.view(1)) + str(table.match.log(1))
    assert table.legal() == ["award admiral percy"]
    table.do("award admiral percy", "done")
    assert (table.pile("earl-kent"), table.at("percy"), table.at("pole"), table.cards(0)) == (
        pile,
        "j18",
        "j18",
        ["plantagenet-lancaster"],
    )
    assert table.next_turn(1).can("move percy")


@pytest.mark.rule("K-61")
def test_who_may_summon_parliament():
    def summons(position, *cards, kings=("richard",)):
        table = (
            Table()
            .put(0, "pole", position, "chancellor")
            .conquer(0, "calais")
            .conquer(0, "bristol")
            .put(1, "percy", "j3")
        )
        for king in kings:
            table.crown(king)
        table.hand(0, *cards).start().do("done")
        return table.legal("parliament") if table.step == "parliament" else []

    assert summons("bristol", WRIT, PARLIAMENT) == ["parliament bristol"]
    assert (
        summons("bristol", WRIT)
        == summons("bristol", PARLIAMENT)
        == summons("bristol", WRIT, PARLIAMENT, kings=())
        == []
    )
    assert (
        summons("calais", WRIT, PARLIAMENT)
        == summons("wingfield", WRIT, PARLIAMENT)
        == summons("i3", WRIT, PARLIAMENT)
        == []
    )


@pytest.mark.rule("K-63", "K-64")
def test_who_can_come_to_parliament():
    def writs(*ships):
        table = (
            king_in_town().put(1, "stanley", "douglas", *ships).put(1, "roos", "n5", "le-lucas").place("le-lucas", "n5")
        )
        return table.start().until("parliament").do("parliament salisbury")

    assert writs().legal() == ["writ percy"]
    table = writs("le-rose", "earl-kent", "warden-ports").do("writ stanley", "done", "done", "done")
    assert [table.at(each) for each in ("stanley", "le-george", "le-trinity", "le-rose")] == [
        "j18",
        "weymouth",
        "rye",
        "plymouth",
    ]


@pytest.mark.rule("K-67")
def test_nobody_fights_where_parliament_sat_until_the_summoners_next_turn():
    table = king_in_town().start().until("parliament").do("parliament salisbury", "writ percy", "done", "done")
    table.do("draw chancery earl-kent", "draw chancery admiral", "award admiral percy")
    assert table.next_turn(1).do("done").step == "crown-draw"
    assert table.next_turn(0).until("combats").can("attack neville")


@pytest.mark.rule("E-11")
def test_titles_come_first_even_for_a_noble_at_sea():
    table = (
        Table()
        .put(0, "neville", "j18", "marshal", "henry")
        .put(1, "percy", "j3", "steward")
        .put(1, "roos", "n5", "le-lucas")
    )
    table.place("le-lucas", "n5").chancery("earl-kent", "admiral").hand(0, WRIT).start().until("parliament")
    table.do("parliament salisbury", "writ percy", "done", "draw chancery admiral", "draw chancery earl-kent")
    assert table.legal() == ["award earl-kent roos"]
    assert table.do("award earl-kent roos").legal() == ["award admiral roos"]
