"""The taps and typing that Top 5 takes."""

import re

from playwright.sync_api import expect

from tests.browser.support.party import button, headline, sheet

DONE = re.compile("^I’m done")


def set_up(party, *, rounds, starter, quick=False):
    party.choose("topfive")
    settings = party.settings()
    for fewer in range(7, rounds - 1, -1):
        button(settings, "Less: Rounds").click()
        expect(settings.locator("output").first).to_have_text(str(fewer))
    settings.get_by_role("radio", name=starter, exact=True).check()
    settings.get_by_role("switch", name="Quick reveal").set_checked(quick)


def row(within, number):
    return within.get_by_role("textbox", name=re.compile(f"^Row {number},"))


def pick_theme(page):
    theme = page.locator(".five-card-1 button").first
    needs_person = "Person x" in theme.inner_text()
    theme.click()
    button(page, "Play this theme").click()
    if needs_person:
        sheet(page).locator(".five-people button").first.click()


def invent_theme(page, theme):
    page.get_by_label("Your theme").fill(theme)
    button(page, "Play this theme").click()


def type_list(within, *texts):
    """Enter moves down."""
    row(within, 1).click()
    keyboard = row(within, 1).page.keyboard
    for text in texts:
        keyboard.insert_text(text)
        keyboard.press("Enter")


def write(page, *texts):
    type_list(page, *texts)
    button(page, DONE).click()


def on_stage(page):
    return page.locator(".five-response h2")


def announce(page, *texts):
    for text in texts:
        expect(on_stage(page)).to_have_text(text)
        button(page, "Next").click()


def take_the_device(page, name):
    expect(headline(page)).to_have_text(f"Pass to {name}")
    button(page, f"I’m {name}").click()


def expect_winner(page, name):
    expect(page.locator(".results h1")).to_contain_text(name)
