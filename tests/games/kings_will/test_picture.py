"""What the picture, the buttons and the refusals tell a player who does not know the game."""

from xml.etree import ElementTree

import pytest

import houserule as hr
from houserule.games.kings_will.drawing.parts import label
from tests.games.kings_will.positions import give, pick, table, to_journey


def stage(match, seat=0):
    body = next(each.body for each in match.panels(seat) if each.id == "stage")
    return ElementTree.fromstring(body)


def words(element):
    return " ".join(element.itertext())


def offer(match, action):
    return words(stage(match).find(f".//*[@data-pick='{action}']"))


def test_an_action_that_cannot_be_taken_says_why():
    match = pick(table(), "extraction")
    assert "Your peasants bring it in" in offer(match, "gather wood")
    assert "You have no peasant on a land that gives this." in offer(match, "gather stone")


def test_a_gain_that_would_not_fit_is_warned_of():
    match = pick(give(table(), wood=99), "extraction")
    assert "You have no room for more." in offer(match, "gather wood")


def test_a_refusal_names_the_goods_that_are_lacking():
    match = pick(give(table(), wood=0, leather=1, coins=4), "construction")
    with pytest.raises(hr.IllegalMove, match=r"Not enough: wood\."):
        match.play(0, "found hamlet 1")


def test_the_dues_are_in_sight_until_the_king_has_taken_them():
    match = table()
    assert "Dues" in stage(match).itertext()
    assert "The king has taken his dues." in words(stage(to_journey(match)))
    assert "Dues" not in stage(match).itertext()


def test_a_text_of_narrow_letters_is_not_stretched_to_its_room():
    assert "textLength" not in label(0, 0, "Choose a settlement, then a", 11.5, 172)
    assert "textLength" in label(0, 0, "Wähle eine Siedlung, dann eine Landschaft", 11.5, 172)


@pytest.mark.parametrize("tour", hr.tours("kings-will"), ids=lambda tour: tour.id)
def test_each_piece_at_each_stop_of_a_tour_explains_itself(tour):
    for stop in tour.stops:
        match = hr.load(tour.record, chance="manual", upto=stop.upto)
        picture = ElementTree.fromstring(match.svg(stop.seat, lang="fr"))
        assert all(each.get("data-tip") for each in picture.iterfind(".//*[@data-pick]"))
        assert match.describe(stop.seat)[0].startswith("Round ")
