"""Invitations, hand-overs, resigning, rematches, chat, the referee and companion mode."""

from concurrent.futures import ThreadPoolExecutor

import houserule as hr
from tests.server.harness import Table, eventually, ok, refused


def invited(table):
    return table.holder(table.made["invite"]["token"])


def test_friends_claim_seats_with_one_invitation(server):
    table = server.table(seats=["human", "open", "open"], names=["Ann"])
    assert table.made["seats"][1] == {"token": None, "url": table.made["invite"]["url"]}
    assert invited(table).get("claim").status_code == 405
    refused(table.spectator.post("claim", name="Eve"), 401)
    refused(table.host.post("claim", name="Eve"), 401)
    refused(invited(table).post("claim", name="Eve", seat=0), 409, "taken")
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: invited(table).post("claim", name="Bo"), range(3)))
    claims = [reply.json() for reply in replies if reply.status_code == 200]
    assert sorted(claim["seat"] for claim in claims) == [1, 2]
    assert sorted(reply.status_code for reply in replies) == [200, 200, 409]
    assert table.holder(claims[0]["token"]).state()["seat"] == claims[0]["seat"]
    assert claims[0]["url"] == f"{table.made['watch_url']}#{claims[0]['token']}"
    assert [seat["name"] for seat in table.spectator.page()["seats"]] == ["Ann", "Bo", "Bo (2)"]


def test_a_new_invitation_voids_the_old(server):
    table = server.table(seats=["human", "open"])
    refused(table.seats[0].post("invite"), 403)
    fresh = table.holder(ok(table.host.post("invite"))["token"])
    refused(invited(table).post("claim"), 401)
    assert ok(fresh.post("claim"))["seat"] == 1


def test_handing_a_seat_over_is_announced_and_voids_its_token_and_sockets(server):
    table = server.table(seats=["human", "open"])
    old = table.holder(ok(invited(table).post("claim", name="Bo"))["token"])
    refused(table.seats[0].post("seats/1", to="open"), 403)
    refused(table.host.post("seats/2", to="open"), 422)
    with old.socket() as socket:
        socket.next()
        invitation = ok(table.host.post("seats/1", to="open"))["invite"]
        assert socket.next()["error"] == "token"
    refused(old.get(), 401)
    refused(invited(table).post("claim"), 401)
    ok(table.holder(invitation["token"]).post("claim", name="Cy"))
    assert table.notes()[1:] == ["The seat of Bo was opened for a new player.", "Cy joined the table."]


def test_a_bot_plays_an_abandoned_seat_at_once(server):
    table = server.table()
    ok(table.host.post("seats/0", to="random"))
    eventually(lambda: table.seats[1].state()["legal"])


def test_resigning_ends_a_game_of_two(server):
    table = server.table(names=["Ann", "Bo"], modules=["parlour"])
    state = ok(table.seats[0].post("resign"))
    assert (state["over"], state["winners"], state["to_act"], table.notes()) == (True, [1], [], ["Ann resigned."])
    assert table.seats[1].state()["legal"] == []
    refused(table.seats[1].post("resign"), 422, "over")
    assert "chance word" in ok(table.spectator.get("record"))


def test_a_bot_plays_out_a_resigned_seat_which_cannot_win(server):
    table = server.table(seats=["human", "random", "random"], settings={"round-limit": 2})
    assert not ok(table.seats[0].post("resign"))["over"]
    state = eventually(lambda: (seen := table.seats[0].state())["over"] and seen)
    assert state["winners"]
    assert 0 not in state["winners"]


def test_a_rematch_keeps_the_rules_and_the_tokens(server):
    table = server.table(modules=["grey-wall"], clock=1000)
    refused(table.seats[0].post("rematch"), 409)
    ok(table.seats[0].post("resign"))
    with ThreadPoolExecutor(2) as pool:
        (again,) = set(pool.map(lambda seat: ok(seat.post("rematch"))["id"], table.seats))
    assert table.spectator.page()["table"]["rematch"] == again
    page = Table(server, {**table.made, "id": again}).seats[0].page()
    assert (page["table"]["modules"], page["table"]["clock"], page["over"]) == (["grey-wall"], 1000, False)
    assert page["legal"]


def test_my_tables_say_where_it_is_my_turn(server):
    table = server.table()
    tokens = [table.seats[0].token, table.seats[1].token, "void"]
    held = [*({"id": table.id, "token": token} for token in tokens), {"id": "gone\0", "token": "x"}]
    found = ok(server.http.post("/api/my-tables", json={"tables": held}))["tables"]
    assert [(each["seat"], each["your_turn"], each["title"]) for each in found] == [
        (0, True, "Azul"),
        (1, False, "Azul"),
    ]


def heard(client):
    return [message["text"] for message in client.page()["chat"] if message["kind"] != "note"]


def test_private_messages_reach_only_their_readers(server):
    table = server.table(seats=["human"] * 3, referee=True)
    with table.seats[2].socket(page=True) as socket:
        socket.next()
        ok(table.seats[0].post("chat", text="psst", to=1))
        ok(table.seats[0].post("chat", text="hello"))
        assert [message["text"] for message in socket.next()["messages"]] == ["hello"]
    assert [heard(each) for each in (*table.seats[:2], table.referee)] == [["psst", "hello"]] * 3
    assert [heard(each) for each in (table.seats[2], table.host, table.spectator)] == [["hello"]] * 3
    refused(table.spectator.post("chat", text="boo"), 401)
    refused(table.seats[0].post("chat", text="x" * 1001), 422, "1000")
    refused(table.seats[0].post("chat", text="hm", to=99), 422)


def test_talk_is_open_only_as_far_as_the_rules_allow(server):
    table = server.table(seats=["human"] * 3, modules=["parlour"])
    refused(table.seats[0].post("chat", text="a"), 403)
    refused(table.seats[0].post("chat", text="b", to=1), 403)
    refused(table.seats[1].post("chat", text="c", channel="corner"), 403)
    refused(table.seats[2].post("chat", text="d", channel="corner"), 403)
    ok(table.seats[0].post("chat", text="e", channel="corner"))
    assert [len(seat.page()["talk"]["channels"]) for seat in table.seats] == [1, 1, 0]
    table.play(3)
    refused(table.seats[0].post("chat", text="f", channel="corner"), 403)
    ok(table.seats[0].post("chat", text="g"))
    assert [heard(seat) for seat in table.seats] == [["e", "g"], ["e", "g"], ["g"]]


def test_the_referee_is_announced_sees_all_and_moves_for_any_seat(server):
    table = server.table(modules=["parlour"], referee=True, names=["Ann", "Bo"])
    assert "referee" in table.notes()[0]
    state = table.referee.state(seat=1)
    assert state == table.seats[1].state()
    assert state["view"]["parlour"]["word"] in ok(table.referee.get("record"))
    ok(table.referee.post("moves", move="raise", prompt=state["prompt"], seat=1))
    assert table.spectator.state()["to_act"] == [0]
    report = ok(table.referee.get("report", seat=0))
    assert report == ok(table.seats[0].get("report"))
    assert all(part in report for part in ("turn report for Ann", "Bo has chosen.", "Raise or fold?", "  fold"))


def test_the_referee_rolls_back_in_the_open_and_past_chance(server):
    table = server.table(modules=["parlour"], referee=True)
    record, before = ok(table.referee.get("record")), table.seats[0].state()
    table.play(3)
    refused(table.host.post("rollback", moves=1), 403)
    refused(table.referee.post("rollback", moves=4), 422, "there are 3")
    ok(table.referee.post("rollback", moves=3))
    assert ok(table.referee.get("record")) == record
    assert "rolled the game back" in table.notes()[-1]
    refused(table.seats[0].post("moves", move="raise", prompt=before["prompt"]), 409)
    table.play(3)


def enter(client, move):
    return client.post("moves", seat=-1, move=move, prompt=client.page()["chance"]["prompt"])


def test_in_companion_mode_the_group_enters_what_all_can_see_and_the_server_deals_the_rest(server):
    table = server.table(modules=["parlour"], chance="manual")
    # The turned-up word is open, but the list of the words that are left would tell who holds what.
    assert table.spectator.state()["to_act"] == [0, 1]
    table.play(2)
    assert (table.spectator.page()["chance"], table.spectator.state()["to_act"]) == (None, [-1])
    assert "draw blue" in [option["move"] for option in table.seats[1].page()["chance"]["options"]]
    refused(enter(table.seats[0], "draw purple"), 422)
    ok(enter(table.seats[0], "draw red"))
    ok(table.host.post("rollback", moves=1))
    for number in range(20):
        state = ok(enter(table.seats[number % 2], "draw blue" if number < 4 else None))
    assert (state["view"]["displays"][0], state["to_act"]) == (["blue"] * 4, [0])


def test_with_a_referee_only_the_referee_enters_dice(server):
    table = server.table(chance="manual", referee=True)
    prompt = table.referee.page()["chance"]["prompt"]
    refused(table.seats[0].post("moves", seat=-1, move="draw red", prompt=prompt), 403)
    for _ in range(2):
        ok(table.referee.post("moves", seat=-1, move="draw red", prompt=prompt))
    assert hr.load(ok(table.spectator.get("record")), chance="manual").history() == [(hr.CHANCE, "draw red")]
