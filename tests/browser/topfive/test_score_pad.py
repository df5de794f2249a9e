import re

from playwright.sync_api import expect

from tests.browser.support.party import button, close_sheet, headline, sheet
from tests.browser.topfive.playing import row, type_list


def sheet_of(page, name):
    return page.get_by_role("region", name=name)


def test_the_pad_scores_eight_rounds_and_survives_a_reload(party):
    page = party.device()
    page.goto(party.url)
    page.get_by_role("link", name="Score pad").click()
    for number, name in enumerate(("Ana", "Ben", "Cleo"), 1):
        page.get_by_label(f"Player {number}").fill(name)
    party.checkpoint("paper-names", page)
    button(page, "Start round 1").click()

    page.get_by_label("Theme").fill("What we take to the beach")
    ana, ben = ("towel", "novel", "kite", "", ""), ("Kite", "whodunnit", "", "", "")
    type_list(sheet_of(page, "Ana"), *ana, *ben, "towel")
    page.reload()
    expect(row(sheet_of(page, "Cleo"), 1)).to_have_value("towel")
    party.checkpoint("paper-typing", page)
    button(page, "Score this round").click()

    button(page, re.compile("^novel")).click()
    sheet(page).get_by_role("combobox").select_option(label="Ben: whodunnit")
    button(sheet(page), "Same").click()
    expect(sheet(page).locator(".five-members > li")).to_have_count(2)
    close_sheet(page)
    button(page, "Cross out “kite” (lose 6)").click()
    expect(sheet_of(page, "Ana").locator(".five-score")).to_have_text("15")
    page.reload()
    expect(sheet_of(page, "Ana").locator(".five-score")).to_have_text("15")
    party.checkpoint("paper-scored", page)

    for _ in range(7):
        button(page, "Next round").click()
        for name in ("Ben", "Cleo"):
            type_list(sheet_of(page, name), "tea")
        button(page, "Score this round").click()
    expect(headline(page)).to_have_text("Ben wins!")
    expect(page.locator(".five-standings b")).to_have_text(["113", "112", "85"])

    button(page, "New game").click()
    button(sheet(page), "New game").click()
    expect(page.get_by_label("Player 3")).to_have_value("Cleo")
