"""Two games that differ only in a secret look the same to every seat that may not know it."""

import pytest

from tests.games.goths.table import Table


def everything(table, name):
    match, seat = table.match, table.seats.get(name)
    own = [] if seat is None else [match.options(seat), match.asked(seat)]
    guess = match.resample(seat, 5)
    return [match.view(seat), match.log(seat), match.svg(seat), match.talk, *own, list(guess.state.cells)]


def who_can_tell(one, other):
    return [name for name in [*one.seats, None] if everything(one, name) != everything(other, name)]


@pytest.mark.rule("G-6", "G-11")
def test_only_a_king_knows_his_face():
    one, other = (
        Table().play("king1", card).play("king2", "play vulture catapult")
        for card in ("play barbarian vulture", "play vulture barbarian")
    )
    assert who_can_tell(one, other) == ["king1"]


def test_a_face_is_known_to_all_once_its_twin_lies_on_the_table():
    table = Table().play("king1", "play vulture barbarian").play("king2", "play vulture catapult").order("load", "load")
    table.play("king1", "play barbarian vulture").play("king2", "play barbarian vulture")
    assert [king["faces"] for king in table.view()["kings"]] == [["barbarian"], ["barbarian", "vulture"]]
    assert "for certain" in table.match.asked(1).text


def test_only_a_warchief_knows_his_order_while_tokens_are_played():
    one, other = (
        Table("new-fog", tokens=["tnt"]).take_tokens(1).command("axe", "axe").order("axe", order)
        for order in ("rats", "load")
    )
    assert (one.step, who_can_tell(one, other)) == ("w3", ["chief2"])


def test_only_the_scouts_know_an_objective():
    one, other = (
        Table(objectives=objectives).turn("scout", "load").play("chief1", "scout obj1")
        for objectives in ("queen trap plain", "plain queen trap")
    )
    assert who_can_tell(one, other) == ["king1", "chief1"]


@pytest.mark.rule("O-22")
@pytest.mark.parametrize("token", ["double", "boomerang", "mastermind", "spyglass", "poison", "shield"])
def test_a_forced_pass_looks_like_a_chosen_one(token):
    tables = [Table("new-fog", tokens=[each, "lunch"]).take_tokens(1) for each in (token, "tnt")]
    windows = []
    for table in tables:
        table.put(1, barricades=["plains2"])
    while tables[0].view()["turn"] == 2:
        assert who_can_tell(*tables) == ["chief1"]
        step = tables[0].step
        windows.append(step)
        for table in tables:
            if step == "command":
                table.command("recruit", "rats")
            elif step == "order":
                table.order("recruit", "rats")
            else:
                table.play("chief1", "pass")
    assert windows == ["w1", "command", "w2", "order", "w3", "w5", "w6", "w4"]


@pytest.mark.rule("O-12", "O-14")
def test_only_the_two_warchiefs_know_what_the_pigeon_carried():
    def confer(move):
        table = Table("carrier-pigeon", players=6).command("scout", "load").order("scout", "load", "sabotage", "load")
        table.play("chief1", "scout obj2").turn("pigeon", "load", "recruit", "load")
        return table.play("chief1", move).play("chief3", "pigeon silent")

    assert who_can_tell(confer("pigeon silent"), confer("pigeon share axe")) == ["chief1", "chief3"]
