"""A database that the first release wrote. `tables.json` holds its tokens, and what that release answered."""

import gzip
import json
from pathlib import Path

import pytest

import houserule as hr
from tests.server.harness import Server, Table, ok

FOLDER = Path(__file__).parent / "first_release"
THEN = json.loads((FOLDER / "tables.json").read_text())


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    path = tmp_path_factory.mktemp("first") / "tables.db"
    path.write_bytes(gzip.decompress((FOLDER / "tables.db.gz").read_bytes()))
    with Server(path) as server:
        yield {name: Table(server, then["made"]) for name, then in THEN.items()}


@pytest.mark.parametrize("name", THEN)
def test_every_table_opens_whole_and_its_record_has_its_result(tables, name):
    state, then = tables[name].spectator.state(), THEN[name]
    assert (state["paused"], state["over"], state["winners"]) == (None, then["over"], then["winners"])
    assert state["to_act"] == then["to_act"]
    match = hr.load(ok(tables[name].spectator.get("record")), chance="manual")
    assert (match.over, list(match.winners)) == (then["over"], then["winners"])
    assert [entry for entry in match.history() if entry[1] != "resign"] == hr.load(
        then["record"], chance="manual"
    ).history()
    assert match.resigned == (() if name in ("running", "handed-on") else (0,))


def test_its_invitation_and_its_seats_still_work(tables):
    table = tables["running"]
    guest = table.holder(ok(table.holder(table.made["invite"]["token"]).post("claim", name="Cy"))["token"])
    guest.move()
    assert [seat["name"] for seat in table.seats[0].page()["seats"]] == ["Sam", "Sam (2)", "Cy"]


def test_a_seat_that_was_handed_on_loses_the_earlier_players_messages(tables):
    said = [each["text"] for each in tables["handed-on"].seats[1].page()["chat"] if each["kind"] == "private"]
    assert said == ["for Cy"]
