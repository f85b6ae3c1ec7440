"""What revision 1 did otherwise, and still does."""

import pytest

import houserule as hr
from tests.games.goths.table import Table


def test_the_first_base_game():
    match = hr.new("goths@1", 4)
    assert [clan["units"] for clan in match.view()["clans"]] == [2, 2]
    assert "play barbarian recruiter" in match.legal(0)
    table = Table(game="goths@1").put(1, loaded=True).put(2, "plains2", units=3).turn("fire", "load")
    assert (table.army(2)["units"], table.army(2)["place"]) == (1, "plains2")
    assert table.put(2, units=3).turn("load", "advance").play("chief2", "move obj1").army(2)["units"] == 2


@pytest.mark.parametrize(("module", "units"), [("new-fog@1", 0), ("new-fog", 1)])
def test_the_shield_and_the_last_unit(module, units):
    table = Table(module, tokens=["shield"]).take_tokens(1).put(1, units=1).put(2, loaded=True).turn("load", "fire")
    assert table.play("chief1", "token shield").army(1)["units"] == units


@pytest.mark.parametrize(("module", "units"), [("new-fog@1", 3), ("new-fog", 1)])
def test_a_shot_that_comes_back_into_the_forest(module, units):
    table = Table(module, tokens=["boomerang"]).take_tokens(1).put(2, units=3, loaded=True)
    assert table.turn("load", "fire", chief1="boomerang army2").each("units") == [2, units]


@pytest.mark.rule("O-7")
@pytest.mark.parametrize(("module", "loaded"), [("goth-goth@1", False), ("goth-goth", True)])
def test_a_stolen_fire_with_no_target(module, loaded):
    table = Table(module).put(1, loaded=True).put(2, loaded=True).turn("gothgoth", "fire")
    assert table.each("loaded") == [loaded, True]
