"""Phones that reload, sleep and lose their server."""

import time

from playwright.sync_api import expect

from tests.browser.support.moments import (
    finish_list,
    first_row,
    seconds_left,
    to_running_sand,
    to_writing,
)
from tests.browser.support.party import button, headline

WAKE = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"
FALL_BEHIND = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() - 235_000;
}"""


class Line:
    """Stands between a page and its sockets. Once cut, those open look open and carry nothing."""

    def __init__(self, page):
        self.sockets = 0
        self._cut_up_to = 0
        self._deaf_up_to = 0
        page.route_web_socket("**/ws", self._connect)

    def cut(self):
        self._cut_up_to = self._deaf_up_to = self.sockets

    def lose_answers(self):
        self._deaf_up_to = self.sockets

    def _connect(self, page_side):
        self.sockets = number = self.sockets + 1
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda data: number > self._cut_up_to and server_side.send(data))
        server_side.on_message(lambda data: number > self._deaf_up_to and page_side.send(data))


def assert_same_clock(page, reference):
    before, shown, after = seconds_left(reference), seconds_left(page), seconds_left(reference)
    assert after - 1 <= shown <= before + 1


def test_a_reload_keeps_the_seat_and_the_draft(party):
    party.open_room("Ana")
    ben = party.device()
    with ben.expect_websocket() as socket:
        party.join("Ben", ben)
    to_writing(party)
    with socket.value.expect_event("framereceived", lambda frame: "half a thou" in frame):
        first_row(ben).fill("half a thou")
    ben.reload()
    expect(first_row(ben)).to_have_value("half a thou")


def test_a_second_tab_follows_the_draft_and_does_not_undo_it(party):
    ana, _ = party.gather("Ana", "Ben")
    to_writing(party)
    second = party.knock(ana.context.new_page())
    expect(first_row(second)).to_have_value("")
    first_row(ana).fill("sun ")
    expect(first_row(second)).to_have_value("sun")
    first_row(ana).press_sequentially("cream")
    expect(first_row(second)).to_have_value("sun cream")
    finish_list(second)
    expect(headline(ana)).to_have_text("Your list is in")
    ana.reload()
    expect(first_row(ana)).to_have_value("sun cream")


def test_a_phone_that_wakes_with_a_dead_socket_catches_up(party):
    party.open_room("Ana")
    ben = party.device()
    ben.clock.install()
    line = Line(ben)
    party.join("Ben", ben)
    ben.clock.pause_at(time.time() + 1)
    line.cut()
    party.add_bots(1)

    # Five seconds pass on the phone's own clock, however slow this machine is.
    ben.evaluate(WAKE)
    ben.clock.run_for(5000)
    expect(ben.locator(".wall .name")).to_have_count(3)


def test_an_action_whose_answer_was_lost_counts_once(party):
    ana = party.device()
    line = Line(ana)
    party.open_room("Ana", ana)
    line.lose_answers()
    add_bot = button(ana, "Add a bot")
    add_bot.click()
    expect(ana.locator(".wall .name")).not_to_have_count(1)
    expect(add_bot).to_have_attribute("aria-busy", "false")
    expect(ana.locator(".wall .name")).to_have_count(2)
    assert line.sockets > 1


def test_a_wrong_clock_and_a_frozen_tab_still_show_the_servers_time(party):
    ana = party.open_room("Ana")
    ben = party.device()
    ben.add_init_script("{ const now = Date.now; Date.now = () => now() - 600_000; }")
    party.join("Ben", ben)
    to_running_sand(party)
    assert_same_clock(ben, ana)

    # A sleeping phone's stopwatch stands still, so it wakes up behind.
    ben.evaluate(FALL_BEHIND)
    ben.evaluate("new Promise((ticked) => setTimeout(ticked, 200))")
    ben.evaluate(WAKE)
    expect(ben.get_by_role("timer")).to_contain_text("0:")
    assert_same_clock(ben, ana)


def test_phones_return_by_themselves_to_a_killed_server_and_its_stopped_clock(party):
    ana, ben = party.gather("Ana", "Ben")
    to_running_sand(party)
    party.server.kill()
    expect(ben.get_by_text("Reconnecting…")).to_be_visible()
    first_row(ben).fill("typed in the dark")

    party.server.start()
    expect(ben.get_by_text("Reconnecting…")).to_have_count(0)
    expect(ana.get_by_role("timer")).to_contain_text("stopped")
    expect(headline(ana)).to_have_text("Your list is in")
    button(ben, "Resume the clock").click()
    expect(ana.get_by_role("timer")).not_to_contain_text("stopped")
    expect(first_row(ben)).to_have_value("typed in the dark")


def test_the_page_says_what_to_fix_when_the_upgrade_is_dropped(party):
    party.open_room("Ana")
    page = party.device()
    blocked = True
    page.route_web_socket("**/ws", lambda ws: ws.close() if blocked else ws.connect_to_server())
    party.knock(page)
    expect(page.get_by_text("pass on the Upgrade and Connection headers")).to_be_visible()
    blocked = False
    expect(page.get_by_label("Your name")).to_be_visible()
