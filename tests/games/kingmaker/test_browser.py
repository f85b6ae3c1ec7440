import pytest

from tests.games.kingmaker.positions import Table

HANDS = (
    "percy neville marshal treasurer archbishop-canterbury scots-1 town-ipswich",
    "roos stanley audley scots-2 saxons-1 saxons-2 le-rose",
)
MARCH_ON_YORK = ("move percy", "to l8", "move neville", "to l8", "done", "attack percy", "with neville", "siege york")


def opening():
    """Percy and Neville are a move from York, and their faction has just drawn a Writ."""
    table = Table("ishkibibble", cards_dealt=14).do(*(f"draw crown {card}" for hand in HANDS for card in hand.split()))
    table.do("play percy alnwick", "play neville richmond", "play marshal percy", "play treasurer neville")
    while table.step == "muster":
        table.do(table.legal()[0])
    return table.do("draw event ev59")


SCROLLERS = """() => [...document.querySelectorAll("#dock, #dock *")]
  .filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY) && each.scrollHeight > each.clientHeight).length"""


def test_a_haggle_and_an_alliance(site):
    table = site.table(record=opening().match.record())
    me, rival = table.open(0, phone=True), table.open(1)
    me.play("offer p2")
    me.page.click("text=Add something to ask for")
    for move in ("give ev59", "ask ship", "ask town", "remove town"):
        me.play(move)
    assert (me.page.evaluate(SCROLLERS) <= 1, rival.state()["offer"]) == (True, None)
    me.play("send")
    assert rival.my_turn()
    assert "you cannot accept" in rival.page.inner_text(".offer")
    for move in ("counter", "send"):
        rival.play(move)
    assert me.my_turn()
    me.play("accept")
    me.play("ally p2")
    assert rival.my_turn()
    rival.play("accept")
    view = rival.state()["view"]
    assert (view["hand"]["events"], view["factions"][1]["allies"]) == (["ev59"], [0])


@pytest.mark.parametrize("phone", [False, True])
def test_a_march_lights_its_squares_and_a_siege_shows_its_odds(site, phone):
    me = site.table(record=opening().match.record()).open(0, phone=phone)
    me.play(MARCH_ON_YORK[0])
    lit = me.page.locator(".kingmaker-square.lit").evaluate_all("squares => squares.map(each => each.dataset.pick)")
    assert ("to l8" in lit, "to l9" in lit) == (True, False)
    for move in MARCH_ON_YORK[1:]:
        me.play(move)
    assert "The attackers win 83% of the time" in me.page.text_content("#table")
    me.play("fight")
    assert me.state()["view"]["combat"]["outcome"] in ("attackers", "weather")


def test_the_dice_of_a_siege_and_a_coronation(site):
    stormed = opening().do(*MARCH_ON_YORK, "fight", "draw event ev05", "roll 1 2", "roll 3 4", "roll 5 6")
    me = site.table(record=stormed.match.record()).open(0)
    assert me.page.locator('[data-tip^="5 + 6."]').count() == 1
    for move in ("assign richard neville", "enter neville", "enter percy", "crown richard"):
        me.play(move)
    assert me.state()["view"]["heirs"]["richard"]["crowned"]
    assert me.violations() == []
