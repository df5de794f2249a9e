"""The host can always move on."""

import re

from playwright.sync_api import expect

from tests.browser.support.moments import (
    finish_list,
    first_row,
    seconds_left,
    to_running_sand,
    to_writing,
)
from tests.browser.support.party import button, close_sheet, headline, host_menu, sheet, unfold


def manage(host, name, action):
    button(host, re.compile(f"^Manage {name}")).last.click()
    button(sheet(host), action).click()


def test_the_host_pauses_adds_time_and_calls_it(party):
    ana, ben = party.gather("Ana", "Ben")
    to_running_sand(party)
    button(host_menu(ana), "Add 30 seconds").click()
    expect(ben.get_by_role("timer")).to_contain_text(re.compile(r"1:[012]"))

    first_row(ben).fill("half-typed")
    button(host_menu(ana), "Pause").click()
    expect(headline(ben)).to_have_text("Paused")
    button(ana, "Resume").click()
    expect(first_row(ben)).to_have_value("half-typed")
    assert seconds_left(ben) > 0

    host_menu(ana).get_by_role("switch", name="Clocks").uncheck()
    close_sheet(ana)
    expect(ben.get_by_role("timer")).to_contain_text("No clock")
    button(ana, "Call time").click()
    expect(first_row(ben)).to_have_count(0)


def test_the_host_is_offered_to_go_on_without_someone_who_is_away(party):
    ana, ben = party.gather("Ana", "Ben")
    to_writing(party)
    ben.close()
    finish_list(ana)
    expect(ana.locator(".notice")).to_contain_text("Ben seems to be away")
    button(ana, "Go on without Ben").click()
    expect(first_row(ana)).to_have_count(0)


def test_the_host_undoes_the_last_step(party):
    ana = party.open_room("Ana")
    party.join("Ben")
    party.start("friends")
    forming = headline(ana).inner_text()
    button(ana, "Deal the cards").click()
    expect(headline(ana)).not_to_have_text(forming)
    button(host_menu(ana), "Undo the last step").click()
    expect(button(ana, "Deal the cards")).to_be_visible()


def test_the_host_renames_reorders_bans_relents_and_hands_over(party):
    ana, ben = party.gather("Ana", "Ben")
    unfold(host_menu(ana), "Players and seats")
    button(ana, "Move Ben up").click()
    button(sheet(ana), "Manage Ben").click()
    sheet(ana).get_by_label("Name").fill("Benji")
    button(ana, "Save name").click()
    expect(ben.locator(".wall .name")).to_have_text(["Benji", "Ana"])

    manage(ana, "Benji", "Ban")
    expect(headline(ben)).to_have_text("The host has shut you out")
    manage(ana, "Benji banned", "Bring back")
    expect(headline(ben)).to_have_text("You’re in!")

    manage(ana, "Benji", "Make host")
    button(sheet(ana), "Make host").click()
    expect(button(ben, "Host menu")).to_be_visible()
    expect(button(ana, "Host menu")).to_have_count(0)
    expect(ana.get_by_role("dialog")).to_have_count(0)


def test_the_controls_are_lent_while_the_host_is_away(throw_party):
    party = throw_party("--clock-speed", "60")
    ana, ben = party.gather("Ana", "Ben")
    ana.goto("about:blank")
    expect(ben.locator(".notice")).to_contain_text("you can start the game")
    party.knock(ana)
    expect(button(ben, "Host menu")).to_have_count(0)


def test_a_hidden_code_is_on_no_screen_and_in_no_address_bar(party):
    ana, *_ = party.gather("Ana", tv=True)
    host_menu(ana).get_by_role("switch", name="Hide the code").check()
    for page in (ana, party.tv):
        expect(page).not_to_have_url(re.compile(party.code))
        page.reload()
        expect(page.get_by_text("Code hidden")).to_be_visible()
        assert party.code not in page.locator("body").text_content()
        expect(page.get_by_alt_text("QR code")).to_have_count(0)


def test_a_guests_card_is_approved_by_the_host_and_hidden_from_the_rest(party):
    ana, ben = party.gather("Ana", "Ben", tv=True)
    party.choose("topfive")
    card = "Reasons to miss a train"
    expect(ben.locator(".box-chosen")).to_contain_text("Top 5")
    unfold(ben, "Write your own cards").get_by_label("Your card").fill(card)
    button(ben, "Add to the game").click()
    expect(ben.get_by_text("with the host")).to_be_visible()
    button(ana, f"Approve: {card}").click()
    expect(ben.get_by_text("with the host")).to_have_count(0)
    expect(party.tv.get_by_text("1 card of your own")).to_be_visible()
    expect(party.tv.get_by_text(card)).to_have_count(0)

    party.settings().get_by_role("switch", name="Guests can write cards").uncheck()
    expect(ben.get_by_text("Write your own cards")).to_have_count(0)
