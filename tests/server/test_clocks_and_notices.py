"""What a table does while nobody is looking."""

import re
import time

import pytest

from tests.browser.positions import played_until
from tests.server.harness import eventually, ok, refused

NASTY_NAME = "<!channel> @everyone\r\nBcc: e@x [a](b)"


def test_whoever_runs_out_of_time_declines_and_otherwise_a_bot_moves(server):
    table = server.table(modules=["parlour"], clock=1, referee=True, names=["Ann", "Bo"])
    eventually(lambda: "p1 take" in ok(table.referee.get("record")))
    ok(table.seats[0].post("resign"))
    record = ok(table.referee.get("record"))
    assert "p1 fold" in record
    assert "p2 fold" in record
    assert table.notes().count("Ann ran out of time, and the table moved on.") >= 2


def test_a_window_has_its_own_time_only_at_a_live_table(server):
    by_post, live = (server.table(modules=["parlour"], live=live) for live in (False, True))
    page = eventually(lambda: (seen := live.seats[0].page())["view"]["step"] == "turn" and seen)
    assert (page["seats"][0]["seconds_left"], page["chat"]) == (None, [])
    assert by_post.spectator.state()["to_act"] == [0, 1]


def test_clocks_start_when_every_seat_is_filled(server):
    table = server.table(seats=["human", "open"], clock=86_400)
    assert table.spectator.page()["seats"][0]["seconds_left"] is None
    ok(table.holder(table.made["invite"]["token"]).post("claim"))
    first, second = (seat["seconds_left"] for seat in table.spectator.page()["seats"])
    assert 86_000 < first <= 86_400
    assert second is None


def test_an_open_but_idle_tab_gets_one_notice_in_which_the_name_stays_text(server, mailbox, webhook):
    table = server.table(names=["Ann", NASTY_NAME])
    ok(table.seats[1].post("me", email="bo@example.org", webhook=f"http://{webhook.address}/{table.id}?wait=1"))
    assert "bo@example.org" not in table.seats[0].get(page=1).text
    with table.seats[1].socket(page=True):
        table.seats[0].move()
        (hook,) = eventually(lambda: [body for path, body in webhook.received if path == f"/{table.id}?wait=1"])
    (mail,) = [each for each in mailbox.received if table.id in each.get_content()]
    assert (mail["To"], mail["Bcc"], mail.get_content_type()) == ("bo@example.org", None, "text/plain")
    assert mail["Subject"] == "<!channel> @everyone Bcc: e@x [a](b), it is your turn in Azul."
    assert (
        hook["text"]
        == f"&lt;!channel&gt; @everyone Bcc: e@x [a](b), it is your turn in Azul. {table.made['watch_url']}"
    )
    assert hook["content"].startswith(r"\<!channel\> \@everyone Bcc\: e\@x \[a\]\(b\), it is your turn")
    assert hook["allowed_mentions"] == {"parse": []}


def test_a_webhook_is_not_followed_elsewhere(server, webhook):
    table = server.table()
    ok(table.seats[1].post("me", webhook=f"http://{webhook.address}/moved"))
    table.seats[0].move()
    eventually(lambda: f"table {table.id} was not delivered: the webhook answered 307" in server.log)
    assert "/followed" not in [path for path, _ in webhook.received]


@pytest.mark.parametrize(
    "url", ["http://localhost:{port}/", "http://user@{address}/", "ftp://{address}/", "http://{address}/a b"]
)
def test_a_webhook_must_be_at_an_allowed_host(server, webhook, url):
    url = url.format(address=webhook.address, port=webhook.server_address[1])
    refused(server.table().seats[0].post("me", webhook=url), 422, webhook.address)


@pytest.mark.parametrize("address", ["bo", "bo@example.org\nBcc: e@example.org", "a@example.org, b@example.org"])
def test_a_mail_address_is_one_plain_address(server, address):
    refused(server.table().seats[0].post("me", email=address), 422, "not an e-mail address")


def mail_link(table, mailbox, address):
    mail = eventually(
        lambda: [each for each in mailbox.received if each["To"] == address and table.id in each.get_content()]
    )
    return table.holder(re.search(rf"{table.id}#(\S+)", mail[0].get_content())[1])


def test_a_mail_comes_for_the_open_turn_with_a_link_of_its_own_that_can_be_voided(server, mailbox):
    table = server.table()
    ok(table.seats[0].post("me", email="ann@example.org"))
    link = mail_link(table, mailbox, "ann@example.org")
    assert link.token != table.seats[0].token
    assert link.state() == table.seats[0].state()
    spare = table.holder(ok(link.post("me", void_mail_links=True))["token"])
    refused(link.get(), 401)
    assert spare.state() == table.seats[0].state()
    ok(table.seats[0].post("me", email="new@example.org"))
    refused(spare.get(), 401)
    link = mail_link(table, mailbox, "new@example.org")
    ok(table.host.post("seats/0", to="open"))
    refused(link.get(), 401)


def test_a_webhook_that_asks_for_time_gets_it_and_discord_mentions_its_player(server, webhook):
    table, began = server.table(names=["Ann"]), time.monotonic()
    refused(table.seats[0].post("me", discord="@everyone"), 422, "long number")
    ok(table.seats[0].post("me", webhook=f"http://{webhook.address}/busy/{table.id}", discord="<@123456789012>"))
    hooks = eventually(lambda: [body for path, body in webhook.received if table.id in path][1:])
    assert time.monotonic() - began >= 2
    assert hooks[0]["content"] == f"<@123456789012>, it is your turn in Azul. {table.made['watch_url']}"
    assert hooks[0]["allowed_mentions"] == {"parse": [], "users": ["123456789012"]}
    assert hooks[0]["text"] == f"Ann, it is your turn in Azul. {table.made['watch_url']}"
    assert table.seats[0].page()["you"]["undelivered"] == []


def test_a_player_alone_is_told_which_address_fails(server, webhook):
    table = server.table()
    ok(table.seats[0].post("me", email="ann@example.org", webhook=f"http://{webhook.address}/moved"))
    page = eventually(lambda: (seen := table.seats[0].page())["you"]["undelivered"] and seen)
    assert page["you"]["undelivered"] == ["webhook"]
    assert [(each["unread"], "webhook" in each["text"]) for each in page["chat"]] == [(True, True)]
    assert table.seats[1].page()["chat"] == []
    ok(table.seats[0].post("me", webhook=""))
    assert table.seats[0].page()["you"]["undelivered"] == []


def test_a_timeout_cancels_a_half_made_move_and_declines_the_question_under_it(server):
    def may_offer(match, seat):
        return match.asked(seat).decline and any(move.startswith("offer") for move in match.legal(seat))

    match, seat = played_until("kingmaker", may_offer, players=3, modules=["ishkibibble"])
    table = server.table(None, ["human"] * 3, replay=server.upload(match.record()), clock=3, referee=True)
    table.seats[seat].move(next(move for move in match.legal(seat) if move.startswith("offer")))

    def since():
        lines = ok(table.referee.get("record")).partition("\n\n")[2].splitlines()[match.length :]
        return [line.split()[1] for line in lines if line.startswith(f"p{seat + 1} ")]

    assert eventually(lambda: len(since()) >= 3 and since())[:3] == [
        "offer",
        "cancel",
        match.asked(seat).decline.split()[0],
    ]
    ok(table.host.post(f"seats/{seat}", to="open"))  # which stops the clocks
