"""Short cuts to the moments that the room's own tests need, by way of Top 5."""

import re

from playwright.sync_api import Locator, Page, expect

from tests.browser.support.party import Party, button, host_menu

BOTS_MS = 120_000


def first_row(page: Page) -> Locator:
    return page.get_by_role("textbox", name="Row 1")


def finish_list(page: Page) -> None:
    button(page, re.compile("^I’m done")).click()


def seconds_left(page: Page) -> int:
    return int(page.get_by_role("timer").get_attribute("aria-label").split()[0])


def go_on(party: Party) -> None:
    host_menu(party.host).get_by_role("button", name="Go on without").first.click()


def to_writing(party: Party) -> None:
    """Start Top 5, and have its first theme drawn by lot."""
    party.start("topfive")
    go_on(party)


def to_running_sand(party: Party) -> None:
    to_writing(party)
    finish_list(party.host)
    expect(party.host.get_by_role("timer")).to_be_visible()


def watch_bots_play(party: Party, game: str) -> None:
    """A short game. With only bots seated, the host has just the game's own buttons to press."""
    party.choose(game)
    settings = party.settings()
    if game == "friends":
        settings.get_by_role("radio", name="8 cards").check()
        presses = ["Deal the cards"]
    else:
        for _ in range(6):
            button(settings, "Less: Rounds").click()
        presses = ["Next round", "See who won"]
    party.start()
    for press in presses:
        button(party.host, press).click(timeout=BOTS_MS)
    expect(party.host.locator(".results")).to_be_visible(timeout=BOTS_MS)
