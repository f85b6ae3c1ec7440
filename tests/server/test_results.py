"""One result everywhere; undo and the clock; rematches; standing orders."""

import random

import pytest

import houserule as hr
from houserule.server._tables import seating
from houserule.server._tables.draft import Draft
from houserule.server._tables.model import Position
from tests.server.harness import Table, eventually, ok, refused


def results(server, table):
    """As the table, the record, the replay and an upload of the record have it."""
    record = ok(table.spectator.get("record"))
    match, state = hr.load(record), table.spectator.state()
    found = [(state["winners"], state["to_act"], state["log"][-1])]
    found.append((list(match.winners), list(match.to_act), match.log()[-1]))
    for replay in (table.id, server.upload(record)):
        last = ok(server.http.get(f"/api/replays/{replay}/frames/{match.length}"))
        assert last["log"][-1] == table.spectator.page()["log"][-1]
        found.append((last["winners"], last["to_act"], match.log()[-1]))
    return found


def test_a_resignation_is_in_the_record_and_the_replay_with_the_names(server):
    table = server.table(names=["Ann", "Bo"])
    assert ok(table.spectator.get("record")).startswith("houserule 1\n")
    ok(table.seats[0].post("resign"))
    assert results(server, table) == [([1], [], "p2 wins.")] * 4
    record = ok(table.spectator.get("record"))
    assert record.startswith("houserule 2\n")
    assert "# p1: Ann\n# p2: Bo\n" in record


def test_with_three_every_place_names_the_same_winner(server):
    table = server.table(seats=["human", "random", "random"], settings={"round-limit": 1}, names=["Ann", "Bo", "Cy"])
    ok(table.seats[0].post("resign"))
    eventually(lambda: table.spectator.state()["over"])
    first, *others = results(server, table)
    assert others == [first] * 3
    assert 0 not in first[0]


def test_a_bot_gives_up_with_its_partner(server):
    (partner,) = set(hr.new("goths", 4).teams[0]) - {0}
    table = server.table("goths", ["random" if seat == partner else "human" for seat in range(4)])
    assert ok(table.seats[0].post("resign"))["winners"] == list(hr.new("goths", 4).teams[1])


def test_a_resignation_outlasts_a_rollback_and_ends_with_a_hand_over(server):
    table = server.table(seats=["human"] * 3, referee=True)
    table.play(1)
    ok(table.seats[2].post("resign"))
    ok(table.referee.post("rollback", moves=1))
    assert hr.load(ok(table.referee.get("record"))).resigned == (2,)
    ok(table.host.post("seats/2", to="open"))
    assert hr.load(ok(table.referee.get("record"))).resigned == ()


def test_undo_gives_no_time_back_and_is_announced(server):
    table = server.table(clock=1000, names=["Ann"])

    def left():
        return table.spectator.page()["seats"][0]["seconds_left"]

    before = eventually(lambda: (seconds := left()) < 999.7 and seconds)
    for _ in range(2):
        table.seats[0].move()
        ok(table.seats[0].post("undo"))
        assert left() <= before
    assert table.notes() == ["Ann took a move back."] * 2


def test_against_bots_alone_moves_are_taken_back_across_their_replies(server):
    alone, in_company = server.table(seats=["human", "random"]), server.table(seats=["human", "random", "human"])
    records = []
    for _ in range(2):
        records.append(ok(alone.spectator.get("record")))
        alone.play(1)
        eventually(lambda: alone.seats[0].page()["legal"])
    for record in reversed(records):
        assert alone.seats[0].page()["can_undo"]
        ok(alone.seats[0].post("undo"))
        assert ok(alone.spectator.get("record")) == record
    refused(alone.seats[0].post("undo"), 422, "no move")
    in_company.play(1)
    eventually(lambda: in_company.seats[2].state()["legal"])
    refused(in_company.seats[0].post("undo"), 422, "another player")


def test_undo_stops_at_a_secret_that_a_bots_reply_showed(server):
    table = server.table(seats=["human", "random"], modules=["parlour"])
    table.play(1)
    eventually(lambda: table.spectator.state()["view"]["step"] == "turn")
    refused(table.seats[0].post("undo"), 422, "cannot be taken back")


@pytest.mark.parametrize(("game", "players"), [("azul", 3), ("goths", 4)])
def test_a_rematch_may_rotate_the_seats_and_keeps_partners_together(server, game, players):
    table, teams = server.table(game, ["human"] * players), hr.new(game, players).teams
    for seat in (seat for team in teams[1:] for seat in team):
        ok(table.seats[seat].post("resign"))
    again = Table(server, {**table.made, "id": ok(table.seats[0].post("rematch", rotate=True))["id"]})
    now = [seat.state()["seat"] for seat in again.seats]
    assert all(new != old for old, new in enumerate(now))
    assert {frozenset(now[seat] for seat in team) for team in teams} == set(map(frozenset, teams))


def test_a_standing_order_ends_with_its_game(server):
    table = server.table(modules=["parlour"])
    ok(table.seats[1].post("me", standing=["Wager"]))
    ok(table.seats[0].post("resign"))
    again = Table(server, {**table.made, "id": ok(table.seats[0].post("rematch"))["id"]}).seats[1].page()
    assert (again["you"]["standing"], again["legal"]) == ([], ["raise", "fold"])


def test_a_standing_order_lapses_when_there_is_a_new_kind_of_move():
    """In Kingmaker a seat that could only pass over a window comes to hold a card for it."""
    match, rng = hr.new("kingmaker", 3, ["ishkibibble"], chance="manual"), random.Random(1)
    table = seating.new_table(match, [seating.new_seat("human", "", str(seat)) for seat in range(3)], "")
    draft = Draft(Position(table, match), 0, 0)
    draft.begin()
    for seat in draft.table.seats:
        seat.standing = tuple(match.windows())
    while not draft.messages:
        mover, covered = draft.match.to_act[0], [seat.covered for seat in draft.table.seats]
        assert draft.match.asked(mover).window not in draft.table.seats[mover].standing
        draft.play(mover, rng.choice(draft.match.legal(mover)), "prompt")
    told = draft.messages[0]
    window, verbs = draft.match.asked(told.seat).window, {each.words[0] for each in draft.match.options(told.seat)}
    assert (told.readers, window in draft.table.seats[told.seat].standing) == (1 << told.seat, False)
    assert verbs - set(covered[told.seat].get(window, ()))
