"""What is typed outlasts a reload, a closed tab, a poor network and a change of phase."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.friends.playing import Players, challenge, start_short_game
from tests.browser.support.moments import finish_list, go_on, to_running_sand, to_writing
from tests.browser.support.party import button, headline, host_menu, sheet, unfold
from tests.browser.support.wifi import Wifi
from tests.browser.topfive.playing import announce, row, set_up, take_the_device, type_list

FIVE = ("tea", "rum", "gin", "ale", "port")


@pytest.fixture
def wifi(party):
    with closing(Wifi(party.server.port)) as relay:
        yield relay


def join_by(wifi, party, name):
    direct = party.url
    party.url = direct.replace(str(party.server.port), str(wifi.port))
    page = party.join(name)
    party.url = direct
    return page


def call_time(party):
    button(host_menu(party.host), "Call time").click()


@pytest.mark.parametrize("fault", ["drop", "half_close", "delay"])
def test_rows_typed_on_a_poor_network_outlast_a_closed_tab_and_are_scored(party, wifi, fault):
    ana = party.open_room("Ana")
    ben = join_by(wifi, party, "Ben")
    set_up(party, rounds=7, starter="Ben")
    to_writing(party)
    row(ben, 1).fill(FIVE[0])
    if fault == "delay":
        wifi.delay = 3
    else:
        getattr(wifi, fault)()
    for number, text in enumerate(FIVE[1:], 2):
        row(ben, number).fill(text)
    address, again = ben.url, ben.context.new_page()
    ben.close()
    wifi.mend()
    again.goto(address)
    for number, text in enumerate(FIVE, 1):
        expect(row(again, number)).to_have_value(text)
    finish_list(again)
    finish_list(ana)
    announce(ana, *FIVE)


def test_a_row_typed_offline_as_time_runs_out_is_shown_and_the_host_admits_it(party, wifi):
    ana = party.open_room("Ana")
    ben = join_by(wifi, party, "Ben")
    to_writing(party)
    type_list(ana, "tea")
    finish_list(ana)
    expect(ben.get_by_role("timer")).to_be_visible()
    wifi.drop()
    row(ben, 1).fill("tea")
    call_time(party)
    expect(ana.locator(".five-reveal")).to_be_visible()
    wifi.mend()
    expect(ben.locator(".notice")).to_contain_text("“tea” came after time was up")
    party.checkpoint("late-row", ben)
    announce(ana, "tea")
    expect(button(ana, "Count it")).to_be_visible()
    party.checkpoint("late-row-host", ana)
    button(ana, "Count it").click()
    expect(headline(ben)).to_have_text("You score 14")
    expect(ben.locator(".notice")).to_contain_text("the host counted it")


def test_a_reload_straight_after_the_last_key_keeps_the_whole_word(party):
    _, ben = party.gather("Ana", "Ben")
    to_running_sand(party)
    row(ben, 1).press_sequentially("television")
    ben.reload()
    expect(row(ben, 1)).to_have_value("television")


def test_a_shared_device_shows_nobody_another_s_unsaved_list(party, wifi):
    party.open_room("Ana")
    shared = join_by(wifi, party, "Eve")
    party.share(shared, "Fay")
    set_up(party, rounds=7, starter="Ana")
    to_writing(party)
    take_the_device(shared, "Eve")
    expect(row(shared, 1)).to_be_visible()
    wifi.drop()
    row(shared, 1).fill("Eve’s secret")
    shared.goto("about:blank")
    wifi.mend()
    shared.go_back()
    button(shared, "Show the table first").click()
    button(shared, "I’m Fay").click()
    expect(row(shared, 1)).to_have_value("")
    assert "secret" not in shared.locator("main").inner_text()
    button(shared, "Hide my screen").click()
    button(shared, "I’m Eve").click()
    expect(row(shared, 1)).to_have_value("Eve’s secret")


def test_a_card_and_a_theme_outlast_a_change_of_game_and_a_reload(party):
    _, ben = party.gather("Ana", "Ben")
    unfold(ben, "Write your own cards").get_by_label("Your card").fill("Things in our shed")
    set_up(party, rounds=7, starter="Ben")
    expect(ben.get_by_label("Your card")).to_have_value("Things in our shed")
    party.start()
    button(ben, re.compile("picture card$")).click()
    ben.get_by_label("Your theme").fill("Sandy snacks")
    ben.reload()
    expect(ben.get_by_label("Your theme")).to_have_value("Sandy snacks")
    go_on(party)
    expect(ben.locator(".notice")).to_contain_text("Too late to count: “Sandy snacks”")


def test_an_argument_that_was_typed_and_not_sent_goes_with_resting_the_case(party):
    ana, ben = party.gather("Ana", "Ben")
    start_short_game(party)
    button(ana, "Deal the cards").click()
    players = Players(ana, ben)
    players.until("YES")
    players.until(r", card \d$|Right|Ben$")
    button(ben, "Challenge!").click()
    expect(sheet(ben)).to_contain_text("With nobody to vote")
    ben.go_back()
    challenge(ben, "Ana’s answer")
    button(ben, "Type it instead").click()
    ben.get_by_label("Your argument").fill("I was there")
    button(ben, "Send").click()
    expect(ben.get_by_label("Your argument")).to_have_value("")
    ben.get_by_label("Your argument").fill("I have photos")
    button(ben, "I rest my case").click()
    expect(ana.locator(".speech")).to_have_text("I was there I have photos")
