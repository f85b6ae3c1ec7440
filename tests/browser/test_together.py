"""Several people at one table."""

import re

import pytest

from tests.browser.positions import OPENING

expect = pytest.importorskip("playwright.sync_api").expect

MARKUP = "<img src=x>&amp;"


def make_table(site, game, seats, *switches, **device):
    """Through the new-table page, where `seats` maps a name to who plays it."""
    host = site.window(f"/new/{game}?players={len(seats)}", **device)
    for number, (name, kind) in enumerate(seats.items(), 1):
        host.page.get_by_label(f"Who plays seat {number}").select_option(kind)
        if kind == "human":
            host.page.get_by_label(f"Name for seat {number}").fill(name)
    host.page.get_by_text("Clock, referee and real table").click()
    for switch in switches:
        host.page.get_by_role("switch", name=switch).check()
    host.page.get_by_role("button", name="Start the game").click()
    host.page.wait_for_url(re.compile(r"/t/\w+$"))
    return host


def play_anything(window):
    """Click whatever leads on until a move is sent."""
    window.my_turn()
    while not window.page.locator("[data-sends]").count():
        window.step_towards(window.page.locator("[data-next]").first.get_attribute("data-next").split("|")[0])
    window.play(window.page.locator("[data-sends]").first.get_attribute("data-next"))


def from_menu(window, item):
    window.page.get_by_role("button", name="Menu").click()
    window.page.get_by_role("button", name=item).click()


def join(site, link, name, **device):
    friend = site.window(link, **device)
    friend.page.locator("#join-name").fill(name)
    friend.page.keyboard.press("Enter")
    friend.page.wait_for_url(re.compile(r"/t/\w+$"))
    return friend.idle()


def test_a_friend_joins_by_invitation_and_each_keeps_their_language(site):
    host = make_table(site, "azul", {"Anna": "human", "": "open"})
    invitation = host.page.get_by_role("textbox", name="Invite your friends").input_value()
    expect(host.page.get_by_role("img", name="QR code")).to_have_attribute("src", re.compile("^data:image/svg"))
    assert host.violations() == []
    friend = join(site, invitation, MARKUP, phone=True, lang="de")
    expect(host.page.locator("#links")).to_be_hidden()
    expect(host.page.locator("#seats")).to_contain_text(MARKUP)
    expect(host.page.locator('[data-panel="board-1"]')).to_contain_text(MARKUP[:12])
    expect(host.page).to_have_title(re.compile("Your turn"))

    play_anything(host)
    expect(friend.page.locator("#headline")).to_have_text("Du bist dran")
    expect(host.page.locator("#headline")).to_have_text(f"Waiting for {MARKUP}")
    expect(host.page).not_to_have_title(re.compile("Your turn"))
    friend.page.goto("/")
    expect(friend.page.locator("#table-list .my-turn")).to_contain_text("Anna")
    assert friend.violations() == []
    friend.page.locator("#table-list a").click()
    assert friend.my_turn()

    late = site.window(invitation).idle()
    expect(late.page.locator("#toast")).to_contain_text("All seats are taken")
    expect(late.page.locator("#remarks")).to_have_text("You are watching.")
    expect(late.page.locator(".lit")).to_have_count(0)


def test_two_links_in_one_browser_stay_two_players(site):
    table = site.table(record=OPENING, names=["Anna", "Ben"])
    anna = table.open(0).page
    ben = anna.context.new_page()
    ben.goto(table.made["seats"][1]["url"])
    expect(ben.locator("#headline")).to_have_text("Waiting for Anna")
    assert table.token(1) not in ben.url
    for page, headline in ((anna, "Your turn"), (ben, "Waiting for Anna")):
        page.reload()
        expect(page.locator("#headline")).to_have_text(headline)


def test_chat_is_text_and_private_messages_stay_private(site):
    table = site.table("azul", seats=["human"] * 3, names=["Anna", "Ben", "Cleo"])
    anna, ben, cleo = (table.open(seat).page for seat in range(3))
    anna.get_by_role("tab", name="Chat").click()
    for recipient, text in (("Privately to Ben", "psst"), ("To everyone", MARKUP)):
        anna.get_by_label("Send to").select_option(label=recipient)
        anna.locator("#chat-text").fill(text)
        anna.keyboard.press("Enter")
        expect(anna.locator("#chat-text")).to_have_value("")
    expect(ben.locator("#chat-tab .badge")).to_have_text("2")
    ben.get_by_role("tab", name="Chat").click()
    expect(ben.locator("#messages")).to_contain_text("Anna, privately to Ben")
    expect(ben.locator("#chat-tab .badge")).to_be_hidden()
    expect(cleo.locator("#messages")).to_contain_text(MARKUP)
    assert "psst" not in cleo.content()


def test_one_device_follows_the_turn_where_nothing_is_secret(site):
    device = make_table(site, "azul", {"Anna": "human", "Ben": "human"})
    expect(device.page.locator("#headline")).to_have_text("Anna to move")
    play_anything(device)
    expect(device.page.locator("#headline")).to_have_text("Ben to move")
    device.page.get_by_role("button", name="Undo").click()
    expect(device.page.locator("#headline")).to_have_text("Anna to move")


def test_one_device_hides_secrets_behind_a_hand_over(site):
    device = make_table(site, "goths", {"Anna": "human", "Ben": "human"}, phone=True)
    page = device.page
    page.get_by_role("button", name="I am Anna").click()
    while device.idle().page.locator("[data-turn=mine]").count():
        play_anything(device)
    page.get_by_role("button", name="Pass the device to Ben").click()
    expect(page.locator("#hand-over")).to_contain_text("for Ben alone")
    expect(page.locator(".panel, #log li, #words li")).to_have_count(0)
    assert device.violations() == []
    page.get_by_role("button", name="I am Ben").click()
    expect(page.locator("#headline")).to_have_text("Ben to move")
    page.reload()
    expect(page.get_by_role("button", name="I am Ben")).to_be_visible()
    expect(page.locator(".panel")).to_have_count(0)


def test_the_host_hands_a_seat_to_a_new_person(site):
    table = site.table(record=OPENING, names=["Anna", "Ben"])
    anna, host = table.open(0), table.open("host")
    from_menu(host, "Manage the table")
    host.page.get_by_role("button", name="Hand on").first.click()
    expect(host.page.locator("#handing-on")).to_contain_text("Anna will leave the game")
    assert table.state(0)["legal"]
    host.page.get_by_role("button", name="Hand the seat on").click()
    link = host.page.get_by_role("textbox", name="Invite your friends")
    first = link.input_value()
    host.page.get_by_role("button", name="Make a new invitation").click()
    expect(link).not_to_have_value(first)
    invitation = link.input_value()
    expect(anna.page.locator("#remarks")).to_have_text("You are watching.")
    anna.page.get_by_text("Is one of these seats yours?").click()
    expect(anna.page.get_by_text("Open your personal link")).to_be_visible()
    assert join(site, invitation, "Dora").my_turn()
    expect(anna.page.locator("#headline")).to_have_text("Waiting for Dora")


def test_the_referee_moves_for_a_seat_and_rolls_back(site):
    table = site.table(record=OPENING, names=["Anna", "Ben"], referee=True)
    ben, referee = table.open(1), table.open("referee")
    expect(ben.page.locator("#remarks")).to_contain_text("has a referee")
    referee.page.get_by_label("View as").select_option(label="Anna")
    referee.play("take f1 blue 2")
    assert ben.my_turn()
    with referee.page.expect_download() as saved:
        from_menu(referee, "Save the turn report")
    assert "turn report for Anna" in saved.value.path().read_text(encoding="utf-8")
    referee.page.keyboard.press("Escape")
    from_menu(referee, "Manage the table")
    assert referee.violations() == []
    referee.page.get_by_role("button", name="Roll back").click()
    expect(ben.page.locator("#headline")).to_have_text("Waiting for Anna")
    expect(ben.page.locator("#log")).not_to_contain_text("takes")


def test_a_clock_shows_and_a_name_can_change(site):
    me = site.table(record=OPENING, clock=3 * 86400).open(0)
    expect(me.page.locator("#seats .acting .clock")).to_have_text("3 days")
    from_menu(me, "My name")
    me.page.locator("#my-name").fill("Zoë")
    assert me.violations() == []
    me.page.get_by_role("button", name="Save", exact=True).click()
    expect(me.page.locator("#seats .acting")).to_contain_text("Zoë")


def test_a_page_in_the_background_gives_notice_of_its_turn(site):
    table = site.table(record=OPENING)
    ben = table.open(1)
    ben.page.evaluate("""() => {
        window.Notification = class {
            static permission = "granted";
            static requestPermission = async () => "granted";
            constructor(title) { document.body.dataset.notice = title; }
        };
        document.hasFocus = () => false;
        PushManager.prototype.subscribe = () => Promise.reject();
    }""")
    from_menu(ben, "My name")
    ben.page.get_by_role("switch", name="Notify me").check()
    table.move(0, "take f1 blue 2")
    expect(ben.page.locator("body")).to_have_attribute("data-notice", "Your turn in Azul")


def test_a_page_that_loses_the_server_says_so_and_ends_up_right(site, site_server):
    table = site.table(record=OPENING)
    ben = table.open(1)
    site_server.kill()
    expect(ben.page.locator("#connection")).to_contain_text("connection is lost")
    site_server.start()
    table.move(0, "take f1 blue 2")
    ben.play("take f2 yellow 3")
    expect(ben.page.locator("#connection")).to_be_hidden()
    assert ben.page.locator("#log li").all_text_contents() == table.state(1)["log"]
    site.errors[:] = [error for error in site.errors if "WebSocket connection" not in error]
