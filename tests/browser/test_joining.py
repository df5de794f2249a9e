"""From the home page to a seat."""

import json
import re

from playwright.sync_api import expect

from tests.browser.support.inspection import bytes_loaded
from tests.browser.support.party import TV, button, headline, host_menu, own_portrait, sheet, unfold

ODD_NAMES = ("O'Brien", '"Al"', "<b>x</b>", "=1+1", "Jo", "李", "Zoë", "ليلى", "👨‍👩‍👧‍👦")


def test_a_guest_types_the_code_in_any_case_and_appears_on_the_tv(party):
    party.gather("Ana", tv=True)
    ben = party.device()
    ben.goto(party.url)
    assert not ben.evaluate("isSecureContext")
    button(ben, "Join").click()
    ben.keyboard.type(f" {party.code.lower()}")
    ben.keyboard.press("Enter")
    expect(ben.get_by_label("Your name")).to_be_focused()
    ben.keyboard.type("Ben\n")
    expect(headline(ben)).to_have_text("You’re in!")
    expect(party.tv.locator(".wall .name")).to_have_text(["Ana", "Ben"])
    expect(party.tv.get_by_alt_text("QR code")).to_be_visible()


def test_start_is_disabled_and_says_what_is_missing(party):
    ana = party.open_room("Ana")
    start = button(ana, re.compile("^Start "))
    expect(start).to_be_disabled()
    expect(ana.get_by_text("1 more player needed")).to_be_visible()
    party.add_bots(1)
    expect(start).to_be_enabled()


def test_hosting_asks_for_the_servers_password(throw_party):
    party = throw_party("--password", "open sesame")
    page = party.device()
    page.goto(party.url)
    button(page, "Host a game").click()
    password = sheet(page).get_by_label("Password")
    password.fill("open barley")
    password.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("That isn’t the password.")
    password.fill("open sesame")
    password.press("Enter")
    expect(button(page, "Host menu")).to_be_visible()


def test_a_name_that_looks_taken_is_refused_beside_the_field(party):
    party.open_room("Sam")
    page = party.knock()
    page.get_by_label("Your name").fill("s\u200bam ")
    button(page, "Join the game").click()
    expect(page.get_by_role("alert")).to_contain_text("There’s already a Sam here")
    expect(button(page, "I’m Sam")).to_be_visible()


def test_odd_names_show_literally_on_every_screen(party):
    ana, *_ = party.gather("Ana", tv=True)
    party.share(ana, *ODD_NAMES)
    for page in (ana, party.tv):
        expect(page.locator(".wall .name")).to_have_text(["Ana", *ODD_NAMES])
    party.start("topfive")
    party.end_game()
    for page in (ana, party.tv):
        winners = page.locator(".podium .name")
        expect(winners).to_have_count(1 + len(ODD_NAMES))
        assert set(winners.all_text_contents()) == {"Ana", *ODD_NAMES}


def test_a_corrupt_token_gets_a_working_form(party):
    party.open_room("Ana")
    page = party.knock()
    page.evaluate("localStorage['parlour.token'] = '{broken'")
    party.join("Ben", page)
    expect(party.host.locator(".wall .name")).to_have_text(["Ana", "Ben"])


def test_a_token_that_the_room_never_knew_gets_a_form_and_harms_nobody(party):
    ana = party.open_room("Ana")
    page = party.knock()
    page.evaluate(f"localStorage['parlour.token'] = {json.dumps('ab' * 16)}")
    party.join("Ben", page)
    ana.reload()
    expect(own_portrait(ana, "Ana")).to_be_visible()


def test_a_link_to_a_room_that_is_gone_offers_the_code_form(party):
    party.open_room("Ana")
    page = party.device()
    page.goto(party.url + "IIII")
    expect(page.get_by_role("alert")).to_contain_text("There’s no room with that code")
    page.get_by_label("Room code").fill(party.code)
    button(page, "Find the room").click()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_the_host_hands_a_seat_to_a_borrowed_phone(party):
    ana, ben = party.gather("Ana", "Ben")
    ben.close()
    borrowed = party.knock()
    unfold(borrowed, "Lost your seat?")

    button(borrowed, "I’m Ben").click()
    button(ana, "No").click()
    expect(borrowed.get_by_role("alert")).to_contain_text("didn’t hand over that seat")

    unfold(borrowed, "Lost your seat?")
    button(borrowed, "I’m Ben").click()
    button(ana, "Give them the seat").click()
    expect(own_portrait(borrowed, "Ben")).to_be_visible()


def test_a_locked_room_lets_a_waiting_guest_in_once_it_is_unlocked(party):
    lock = host_menu(party.open_room("Ana")).get_by_role("switch", name="Lock the room")
    page = party.knock()
    lock.check()
    expect(headline(page)).to_have_text("This room is locked")
    lock.uncheck()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_the_audience_can_take_a_seat(party):
    ana = party.open_room("Ana")
    ben = party.join("Ben", audience=True)
    expect(ana.get_by_text("1 in the audience")).to_be_visible()
    button(ben, "Take a seat").click()
    expect(ana.locator(".wall .name")).to_have_text(["Ana", "Ben"])


def test_a_laptop_becomes_the_tv_when_a_phone_takes_its_controls(party):
    laptop = party.open_room("Ana", party.device(TV))
    with laptop.expect_request(lambda request: request.method == "POST") as asked:
        button(laptop, "Make this the TV").click()
    link = f"{party.url}{party.code}#key={asked.value.post_data_json['key']}"
    expect(sheet(laptop).get_by_alt_text("hands over the host’s controls")).to_be_visible()

    phone = party.device()
    phone.goto(link)
    expect(button(phone, "Host menu")).to_be_visible()
    expect(own_portrait(phone, "Ana")).to_be_visible()
    expect(phone).to_have_url(party.url + party.code)
    expect(headline(laptop)).to_have_text("Grab your phone and join in!")

    latecomer = party.device()
    latecomer.goto(link)
    expect(latecomer.get_by_role("alert")).to_contain_text("has been used")


def test_the_join_page_weighs_at_most_150_kb_and_is_cached_after_that(party):
    party.open_room("Ana")
    page = party.knock()
    expect(page.get_by_label("Your name")).to_be_visible()
    loaded = bytes_loaded(page)
    assert sum(name.endswith(".woff2") for name in loaded) == 2
    assert sum(loaded.values()) <= 150_000

    page.goto("about:blank")
    expect(party.knock(page).get_by_label("Your name")).to_be_visible()
    assert {size for name, size in bytes_loaded(page).items() if "/assets/" in name} == {0}


def test_a_laptop_can_be_the_tv_and_keep_the_controls(party):
    laptop = party.open_room(None, party.device(TV))
    party.add_bots(2)
    button(laptop, "Make this the TV").click()
    button(laptop, "Make it the TV and keep the controls here").click()
    expect(headline(laptop)).to_have_text("Grab your phone and join in!")
    party.checkpoint("lobby-hosting-tv", laptop)
    button(laptop, "Start Friends").click()
    expect(button(laptop, "Deal the cards")).to_be_visible()


def test_the_host_is_offered_firewall_help_until_someone_arrives(party):
    ana, tv = party.device(), party.device(TV)
    for page in (ana, tv):
        page.clock.install()
    party.open_room("Ana", ana)
    expect(party.switch_on_tv(tv).get_by_alt_text("QR code")).to_be_visible()
    for page in (ana, tv):
        page.clock.fast_forward(30_000)
    expect(unfold(ana, "Nobody getting in?")).to_contain_text("firewall")
    expect(tv.get_by_text("firewall")).to_be_visible()
    party.checkpoint("lobby-firewall")
    party.join("Ben")
    expect(ana.get_by_text("Nobody getting in?")).to_have_count(0)
