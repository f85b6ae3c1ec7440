"""What a table does while nobody is looking."""

import pytest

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
