"""No secret reaches the wrong seat by any road. These tests look at the bytes that are sent."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from websockets.exceptions import InvalidStatus

import houserule as hr
from tests.server.harness import ok, refused

GAMES = list(hr.games())


def roads(client):
    """All that a client can get out of a table without changing it."""
    replays = client.path.replace("tables", "replays")
    prompt = client.state()["prompt"]
    replies = [
        *(client.get(route, seat=seat, page=1) for route in ("", "record", "report") for seat in (0, 1)),
        *(client.server.http.get(replays + route) for route in ("", "/record", "/frames/3?seat=0")),
        client.server.http.get(client.path.replace("/api/tables", "/t")),
        client.post("moves", move="nonsense", prompt=prompt),
        client.post("check", move="word aardvark", seat=-1),
        client.post("rollback"),
    ]
    with client.socket(page=True, seat=0) as socket:
        return [*(f"{reply.status_code} {reply.text}" for reply in replies), json.dumps(socket.next())]


def test_a_secret_word_reaches_only_its_seat(server):
    table = server.table(modules=["parlour"])
    word = table.seats[0].state()["view"]["parlour"]["word"]
    assert sum(word in sent for sent in roads(table.seats[0])) >= 4
    for client in (table.seats[1], table.host, table.spectator):
        with client.socket(page=True) as socket:
            table.play(2)
            ok(table.seats[0].post("me", name=f"mark {id(client)}"))
            pushed = socket.until(lambda message: message["type"] == "chat")
        assert word not in json.dumps(pushed) + "".join(roads(client))
    refused(table.seats[0].get("record"), 403)
    refused(server.http.post("/api/tables", json={"replay": table.id}), 403)


def test_not_even_a_push_tells_that_another_seat_did_something_in_secret(server):
    table = server.table(modules=["parlour"], seats=["human"] * 3)
    table.play(3)
    table.seats[1].move("wink")
    with table.seats[0].socket(page=True) as socket:
        socket.next()
        ok(table.seats[1].post("chat", text="psst", to=2))
        ok(table.seats[1].post("me", standing=["Wager"], lang="nl"))
        table.seats[2].move("wink")
        ok(table.seats[1].post("chat", text="aloud"))
        assert socket.next()["messages"][0]["text"] == "aloud"


def twins(game):
    """Two records that differ in one secret, a seat that cannot tell them apart, and a next move for both."""
    info, rng = hr.games()[game], random.Random(1)
    match = hr.new(game, 4, list(info.bundles)[:1], chance="manual")
    other, seats = None, []
    while not match.over:
        mover = match.to_act[0]
        legal = match.legal(mover)
        move = rng.choice(legal)
        if other and mover != hr.CHANCE:
            records = [match.record(), other.record()]
        if other and move in other.legal(mover):
            other.play(mover, move)
        elif match.asked(mover).secret and len(legal) > 1:
            other, records = match.copy(), None
            other.play(mover, rng.choice([each for each in legal if each != move]))
        else:
            other = None
        match.play(mover, move)
        seats = [seat for seat in range(4) if other and knows(match, seat) == knows(other, seat)]
        if seats and records and match.to_act != (hr.CHANCE,):
            return records, seats[0], mover, move
        other = other if seats else None
    pytest.fail(f"no secret of {game} stayed one")


def knows(match, seat):
    return match.view(seat), match.log(seat), match.legal(seat)


@pytest.mark.parametrize("game", [game for game in GAMES if hr.new(game, 4).has_secrets])
def test_two_tables_that_differ_in_a_secret_send_the_same_bytes(server, game):
    records, seat, mover, move = twins(game)
    assert records[0] != records[1]
    sent = []
    for record in records:
        table = server.table(None, ["human"] * 4, replay=server.upload(record))
        clients = (table.seats[seat], table.spectator)
        with clients[0].socket(page=True) as socket:
            socket.next()
            table.seats[mover].move(move)
            ok(table.seats[0].post("me", name="Ann"))
            pushed = json.dumps(socket.until(lambda message: message["type"] == "chat"))
        everything = [pushed, *(each for client in clients for each in roads(client))]
        sent.append([re.sub(r'\b[0-9a-f]{16}\b|"at": ?[\d.]+', "", each) for each in everything])
    assert sent[0] == sent[1]


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_text_in_every_picture_and_are_only_comments_in_the_record(server, game):
    table = server.table(game, ["human"] * 4, names=['"><b id="x">{0}&\0\u202e'] * 4, referee=True)
    table.play(4)
    page = table.seats[0].page()
    assert page["seats"][0]["name"] == '"><b id="x">{0}&'
    for panel in page["panels"]:
        assert not ElementTree.fromstring(f"<svg>{panel['body']}</svg>").findall(".//b")
    assert "<b" not in hr.load(ok(table.referee.get("record")), chance="manual").record()


def test_tokens_travel_in_fragments_and_are_neither_stored_nor_logged(server):
    table = server.table(seats=["human", "open"], referee=True)
    table.seats[0].move()
    links = [table.made["seats"][0], *(table.made[role] for role in ("host", "invite", "referee"))]
    stored = b"".join(path.read_bytes() for path in Path(server.db).parent.glob("tables.db*"))
    assert table.id.encode() in stored
    for link in links:
        assert len(link["token"]) >= 32
        assert link["url"].partition("#")[0] == table.made["watch_url"]
        assert link["token"].encode() not in stored
        assert link["token"] not in server.log
    assert Path(server.db).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("path", ["/", "/api/server", "/api/tables/nothing", "/t/nothing"])
def test_every_reply_has_the_safety_headers(server, path):
    headers = server.http.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["Referrer-Policy"], headers["X-Content-Type-Options"]) == ("no-referrer", "nosniff")


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", "http://["])
def test_another_sites_page_may_neither_listen_nor_act(server, origin):
    table = server.table()
    with table.spectator.socket(origin=server.url) as socket:
        assert socket.next()["type"] == "state"
    with pytest.raises(InvalidStatus, match="403"), table.spectator.socket(origin=origin):
        pass
    refused(server.http.post("/api/tables", json={"game": "azul"}, headers={"Origin": origin}), 403)
