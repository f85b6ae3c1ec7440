"""Web Push, against a push service on loopback; and what a returning player is shown."""

import pytest
from py_vapid import Vapid

from houserule.server._errors import RefusalError
from houserule.server._push import Push, new_secret
from tests.server.harness import eventually, ok, refused
from tests.server.mocks import Device


def test_a_push_is_signed_and_encrypted_and_its_link_opens_the_seat(server, push_service):
    table, phone = server.table(names=["Ann", "Bo"]), Device(push_service)
    ok(table.seats[1].post("me", push=phone.subscription, lang="de"))
    assert phone.subscription["endpoint"] not in table.seats[0].get(page=1).text
    table.seats[0].move()
    ((headers, message),) = eventually(phone.received)
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith("k=" + ok(server.http.get("/api/server"))["push_key"])
    assert message["title"].startswith("Bo, du bist")
    path, _, token = message["url"].partition("#")
    assert (path, table.holder(token).state()["seat"]) == (f"/t/{table.id}", 1)


def test_a_dead_subscription_is_dropped_and_a_redirect_is_not_followed(server, push_service):
    table, devices = server.table(), [Device(push_service, status) for status in (410, 307, 201)]
    for device in devices:
        ok(table.seats[1].post("me", push=device.subscription))
    table.seats[0].move()
    kept = [device.subscription["endpoint"] for device in devices[1:]]
    eventually(lambda: table.seats[1].page()["you"]["push"] == kept)
    assert "/followed/201" not in [path for path, _, _ in push_service.received]
    refused(table.seats[1].post("me", push={"endpoint": kept[0], "keys": {"auth": "x"}}), 422, "keys")


@pytest.mark.parametrize(
    ("site", "known"),
    [
        ("https://fcm.googleapis.com", True),
        ("https://updates.push.services.mozilla.com", True),
        ("https://web.push.apple.com", True),
        ("https://wns2-par02p.notify.windows.com", True),
        ("http://fcm.googleapis.com", False),
        ("https://fcm.googleapis.com.example", False),
        ("https://fcm.googleapis.com@push.example", False),
        ("https://localhost", False),
    ],
)
def test_only_the_browsers_own_push_services_are_accepted(push_service, site, known):
    """Nothing is sent here: it is the check of a text alone."""
    read, keys = Push(new_secret(), "https://games.example", ()).read, Device(push_service).subscription["keys"]
    if known:
        assert read(f"{site}/a", keys).endpoint == f"{site}/a"
    else:
        with pytest.raises(RefusalError, match="push service"):
            read(f"{site}/a", keys)


def test_the_recap_has_a_frame_for_each_move_since_my_last(server):
    table, pages = server.table(seats=["human"] * 3), []
    table.play(3)
    for _ in range(3):
        table.play(1)
        pages.append(table.seats[0].page())
    frames, bodies = ok(table.seats[0].get("recap"))["frames"], {}
    assert pages[-1]["you"]["log_at_move"] == len(pages[0]["log"])
    for frame, page in zip(frames, pages, strict=True):
        bodies |= {panel["id"]: panel["body"] for panel in frame["panels"] if panel["body"]}
        assert (frame["log_length"], bodies) == (
            len(page["log"]),
            {each["id"]: each["body"] for each in page["panels"]},
        )
    refused(table.spectator.get("recap"), 401)
