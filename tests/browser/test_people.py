"""A table never loses a person: their seat, offices, messages and notices follow them."""

import json
import re

import pytest

from tests.browser.positions import OPENING, played_until
from tests.browser.site import Site
from tests.browser.test_together import from_menu, join, make_table
from tests.server import mocks
from tests.server.harness import Server, eventually

expect = pytest.importorskip("playwright.sync_api").expect

HEBREW = "שלום לכולם!"


def post(table, who, route, **body):
    return table.site.api(f"/api/tables/{table.id}/{route}", table.token(who), json=body)


def link_in(window, name):
    return window.page.get_by_role("textbox", name=name).input_value()


def test_the_maker_is_player_host_and_referee_on_any_device(site):
    maker = make_table(site, "goths", {"Anna": "human", "": "open"}, "Referee", "real table")
    friend = join(site, link_in(maker, "Invite your friends"), "Anna")
    expect(friend.page.locator("#remarks")).to_contain_text("The referee also plays, as Anna,")
    expect(friend.page.locator("#seats")).to_contain_text("Anna (2)")
    friend.page.get_by_role("button", name="Show it").click()
    assert re.search("#[^=]+$", link_in(friend, "Personal link of Anna (2)"))
    expect(friend.page.locator("#keep-link")).to_be_hidden()

    from_menu(maker, "Invitation and links")
    phone = site.window(link_in(maker, "Personal link of Anna"), phone=True)
    expect(phone.page.locator("#headline")).to_have_text("What happened on the table?")
    expect(phone.page.get_by_label("View as")).to_be_hidden()
    from_menu(phone, "Manage the table")
    phone.page.get_by_role("button", name="Hand on").first.click()
    expect(phone.page.locator("#handing-on")).to_contain_text("your own seat")
    phone.page.get_by_role("button", name="Hand the seat on").click()
    assert "#join=" in link_in(phone, "Invite your friends")


def test_opening_the_hosts_link_keeps_the_seat_but_a_friends_link_gains_nothing(site):
    table = site.table(record=OPENING, names=["Anna", "Ben"])
    anna = table.open(0)
    anna.page.goto(table.made["host"]["url"])
    eventually(lambda: anna.page.wait_for_timeout(30) or table.state(0)["you"]["host"])
    expect(anna.page.locator("#headline")).to_have_text("Your turn")
    anna.page.goto(table.made["seats"][1]["url"])
    expect(anna.page.locator("#headline")).to_have_text("Waiting for Anna")
    assert not table.state(1)["you"]["host"]


def test_a_shared_device_is_asked_where_the_referee_plays(site):
    device = make_table(site, "azul", {"Anna": "human", "Ben": "human"}, "Referee", "real table")
    device.page.get_by_role("button", name="Yes, as Ben").click()
    expect(device.page.locator("#headline")).to_have_text("What happened on the table?")
    expect(device.page.locator("#remarks")).to_contain_text("as Ben")


def test_a_rematch_rotates_and_finds_who_had_left_also_on_another_device(site):
    table = site.table("azul", seats=["human", "human"], names=["Anna", "Ben"], modules=["grey-wall"])
    ben = table.open(1)
    ben.page.goto("/")
    post(table, 0, "resign")
    anna = table.open(0)
    anna.page.get_by_role("button", name="Rematch").click()
    expect(anna.page.locator("#headline")).to_have_text("Waiting for Ben")
    ben.page.goto(f"/t/{table.state()['table']['rematch']}")
    assert ben.my_turn()

    ben.page.goto("/")
    ben.page.get_by_role("button", name="On another device").click()
    phone = site.window(link_in(ben, "The link to all my tables"), phone=True)
    expect(phone.page.locator("#table-list li")).to_have_text([re.compile("Your turn"), re.compile("Ben wins")])
    assert "#" not in phone.page.url
    phone.page.get_by_text("My results").click()
    expect(phone.page.locator("#result-rows :is(small, td)")).to_have_text([re.compile("wall", re.I), "1", "1", "–"])
    assert phone.violations() == []


def test_a_friends_invite_button_works_after_a_renewal(site):
    table = site.table("azul", seats=["human", "open", "open"])
    friend = join(site, table.made["invite"]["url"], "Ben")
    post(table, "host", "invite")
    friend.page.get_by_role("button", name="Invite", exact=True).click()
    token = link_in(friend, "Invite your friends").partition("#join=")[2]
    assert site.api(f"/api/tables/{table.id}/claim", token, json={})["seat"] == 2


def test_a_returning_player_finds_what_was_said_and_played_and_loses_no_typing(site):
    table = site.table(record=OPENING, names=["Anna", "Ben"])
    table.move(0, "take f1 blue 2")
    table.move(1, "take f2 yellow 3")
    post(table, 1, "chat", text=HEBREW)
    anna = table.open(0, phone=True)
    page, now = anna.page, anna.page.locator("#board").inner_text()
    page.get_by_role("button", name="What happened since").click()
    expect(page.locator("#log")).not_to_contain_text("Ben takes")
    expect(page.locator(".lit")).to_have_count(0)
    expect(page.locator("#headline")).to_be_hidden()
    page.get_by_role("button", name="Next step").click()
    expect(page.locator("#recap-lines")).to_contain_text("Ben takes")
    expect(page.locator("#board [data-focus]").first).to_be_in_viewport()
    page.get_by_role("button", name="Next step").click()
    expect(page.locator("#headline")).to_be_visible()
    assert page.locator("#board").inner_text() == now

    expect(page.locator("#chat-tab .badge")).to_have_text("1")
    page.get_by_role("tab", name="Chat").click()
    expect(page.locator("#messages .unread")).to_be_visible()
    expect(page.get_by_text(HEBREW)).to_have_css("direction", "rtl")
    eventually(lambda: not table.state(0)["chat"][0]["unread"])

    held = []
    page.route("**/chat?*", lambda route: held.append(route))
    page.locator("#chat-text").press_sequentially("one\ntwo")
    eventually(lambda: page.wait_for_timeout(30) or held)[0].continue_()
    expect(page.locator("#messages .own")).to_contain_text("one")
    expect(page.locator("#chat-text")).to_have_value("two")


def test_standing_orders_are_in_sight_and_end_with_a_tap(site):
    match, seat = played_until(
        "kingmaker", lambda match, seat: match.asked(seat).window, players=3, modules=["ishkibibble"]
    )
    table = site.table(record=match.record())
    post(table, seat, "me", standing=[match.asked(seat).window])
    page = table.open(seat, phone=True).page
    page.get_by_role("button", name="ask me again").tap()
    expect(page.locator("#orders")).to_be_hidden()
    assert table.state(seat)["you"]["standing"] == []


def test_sound_is_off_until_it_is_switched_on(site):
    table = site.table(record=OPENING)
    ben = table.open(1)
    ben.page.evaluate(
        "() => { window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++ }"
    )
    table.move(0, "take f1 blue 2")
    assert (ben.my_turn(), ben.page.evaluate("notes")) == (True, 0)
    ben.page.get_by_role("button", name="Menu").click()
    ben.page.get_by_role("switch", name="Sound").check()
    ben.page.evaluate("notes = 0")
    table.move(1, "take f2 yellow 3")
    expect(ben.page.locator("#headline")).to_contain_text("Waiting")
    assert ben.page.evaluate("notes") > 0


SUBSCRIBED = """(subscription) => {
    window.Notification = { permission: "granted", requestPermission: async () => "granted" };
    PushManager.prototype.subscribe = async () => subscription;
}"""
TAP = """async (message) => {
    let shown, opened;
    registration.showNotification = async (title, { data }) => { shown = { title, data, close() {} } };
    Object.assign(clients, { matchAll: async () => [], openWindow: async (link) => { opened = link.href } });
    const waits = [], waitUntil = (work) => waits.push(work);
    dispatchEvent(Object.assign(new Event("push"), { data: { json: () => message }, waitUntil }));
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification: shown, waitUntil }));
    await Promise.all(waits);
    return [shown.title, opened];
}"""


def test_a_push_reaches_the_worker_and_its_tap_opens_the_seat(chromium, tmp_path):
    """The browser's own push service is replaced by one on loopback."""
    with mocks.serving(mocks.PushService) as service:
        options = [f"--push-host={service.address}", "--notice-after=0"]
        with Server(tmp_path / "tables.db", *options) as server, Site(chromium, server.url) as site:
            device, table = mocks.Device(service), site.table(record=OPENING, names=["Anna"])
            anna = table.open(0)
            anna.page.evaluate(SUBSCRIBED, device.subscription)
            from_menu(anna, "My name")
            anna.page.get_by_role("switch", name="Notify me").check()
            ((_, message),) = eventually(lambda: anna.page.wait_for_timeout(30) or device.received())
            title, link = anna.page.context.service_workers[0].evaluate(TAP, message)
            assert (title, site.window(link).my_turn()) == ("Anna, it is your turn in Azul.", True)
            manifest = json.loads(site.http.get(anna.page.locator("[rel=manifest]").get_attribute("href")).text)
            assert {site.http.get(icon["src"]).headers["content-type"] for icon in manifest["icons"]} == {"image/png"}


def test_a_tables_own_rule_is_read_before_sitting_down(site):
    rule = 'game = "azul"\ntitle = "<b>Ours"\n[[clause]]\nwhen = "before deal"\nthen = {do = "gain-points"}'
    table = site.table("azul", seats=["human", "open"], house_rules=[rule])
    (wording,) = table.state()["table"]["wordings"][0]["wording"]
    page = site.window(table.made["invite"]["url"], phone=True).page
    expect(page.locator("#joining")).to_contain_text(f"<b>Ours {wording}")
