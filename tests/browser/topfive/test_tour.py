"""Every phase of Top 5, inspected and photographed: at a usual table, and with the longest texts
at the fullest table of each of the TV's layouts.
"""

import re

import pytest

from parlour.editions import built_in_cards
from parlour.engine import EndedEarly, JobDone, TimeUp
from parlour.games.topfive import moves
from parlour.games.topfive.cards import LONGEST_RESPONSE, LONGEST_THEME, Picture, Theme
from parlour.matching import match_plainly
from tests.browser.support.inspection import SCREENSHOTS, layout_faults
from tests.browser.support.party import button, close_sheet, sheet, unfold
from tests.browser.support.stage import Stage, longest
from tests.games.topfive.table import Party as Game

pytestmark = [pytest.mark.full, pytest.mark.timeout(900)]

LONGEST_THAT_FIVE_SHEETS_SHOW = 26
SIDEWAYS = {"width": 568, "height": 320}
NAMES = ["Ana", "Ben", "Cleo", "Dev", *(f"M{number}" for number in range(12))]
USUAL_LISTS = {
    "Ana": "towel,sun cream,kite,novel,snacks",
    "Ben": "frisbee,towel,lotion,Frisbee,kite",
    "Cleo": "towel,hat,sunblock,,sandwiches",
    "Dev": "sun cream,parasol,towel",
    "Eve": "towel,hat",
}


class Tour(Stage):
    """Only the usual table and the fullest show their phones, and they also turn them sideways."""

    def look(self, scene, *seats):
        seats = seats if len(self.game.state.table.seats) in (4, 16) else ()
        super().look(scene, *seats)
        for seat in seats[-1:]:
            upright = self.phone.viewport_size
            self.phone.set_viewport_size(SIDEWAYS)
            name = f"{self.name}-{scene}-{seat}-sideways"
            self.party.faults += [f"{name}: {fault}" for fault in layout_faults(self.phone)]
            self.phone.screenshot(path=SCREENSHOTS / f"{name}.png")
            self.phone.set_viewport_size(upright)

    def look_in(self, scene, seat, *openers):
        self.show(self.phone, seat)
        for opener in openers:
            button(self.phone, opener).last.click()
        self.party.checkpoint(f"{self.name}-{scene}", self.phone)
        for _ in range(self.phone.get_by_role("dialog").count()):
            close_sheet(self.phone)


def set_the_table(players):
    """The game, each list, and the words that Ben will claim and be asked about."""
    cards = built_in_cards("topfive")
    if players == 4:
        return Game(" ".join(NAMES[:4]), cards=cards[::-7]), USUAL_LISTS, "lotion", "sun cream"
    pictures = [card for card in cards if isinstance(card, Picture)]
    themes = [Theme(longest(LONGEST_THEME, f"{number} Person x ")) for number in range(12)]
    seats, sides = NAMES[:players], ("The Wombat Women MMM", "The Mammoth Men WWWW")
    game = Game(" ".join(seats), bots=seats[-1], cards=themes + pictures, group_names=sides)
    length = LONGEST_THAT_FIVE_SHEETS_SHOW if players == 5 else LONGEST_RESPONSE
    rows = [longest(length, f"{number} ") for number in range(9)]
    lists = dict.fromkeys((*seats, "Eve"), ",".join(rows[:5]))
    lists["Ben"] = ",".join([rows[0], rows[5], rows[6], rows[5], "W" * length])
    return game, lists, rows[6], rows[1]


@pytest.mark.parametrize(
    ("players", "doubled"), [(4, False), (4, True), (5, False), (6, False), (8, False), (16, False)]
)
def test_every_phase(party, players, doubled):
    game, lists, nearly, announced = set_the_table(players)
    tour = Tour(party, game, f"topfive{players}{'-doubled' * doubled}", fullest=players > 4)
    if doubled:
        button(tour.phone, "Menu").click()
        tour.phone.get_by_role("switch", name="Double the text size").check()
        close_sheet(tour.phone)
    for seat, group in (("Ana", 0), ("Cleo", 0), ("Ben", 1)):
        game.play(seat, moves.JoinGroup(group))

    tour.look("choosing", "Ben", "Ana")
    if players == 16:
        tour.look_in("person", "Ana", re.compile("^0 Person x"), "Play this theme")
    game.play("Ana", moves.TakePicture())
    tour.look("picture", "Ben", "Ana")
    theme = longest(LONGEST_THEME, "Person x ") if tour.fullest else "What we take to the beach"
    game.play("Ana", moves.InventTheme(theme, about="Ana"))
    tour.look("talking")
    for seat in ("Ana", "Ben"):
        game.play(seat, moves.Write(tuple(lists[seat].split(",")), done=seat == "Ana"))
    tour.look("writing", "Ana", "Ben")
    game.write(**lists)
    tour.look("sorting")

    game.reveal(near=[(nearly, announced)])
    game.happen(JobDone(match_plainly(game.step.job)))
    tour.look("reveal", "Eve", "Ana")
    game.happen(TimeUp())
    tour.look("near-miss", "Ben")
    game.match("Ben", 3, "Ana", 2, "narrower")
    tour.look("corrected", "Cleo")
    game.play("Cleo", moves.Contest(0))
    tour.look("vote", "Dev")
    game.play("Ana", moves.Vote(True)).happen(TimeUp())
    for _ in range(3):
        game.happen(TimeUp())
    tour.look("late-reveal")
    if players in (4, 16):
        tour.look_in("answers", "Ben", "Answers so far")
        tour.look_in("answer", "Ben", "Answers so far", re.compile(f"^{announced[:12]}"))

    game.finish_reveal()
    tour.look("scoring", "Eve", "Ben", "Ana")
    game.play("host", moves.Confirm())
    tour.look("standings", "Cleo")
    game.play("Ben", moves.ChooseTheme(0, about="Ben"))
    tour.look("theme")
    game.happen(EndedEarly())
    tour.look("results", "Ben")


def test_the_settings_and_the_rules(party):
    host, _ = party.gather("W" * 20, "Ben")
    party.choose("topfive")
    for title in ("The two sides", "Points on the sheet"):
        unfold(party.settings(), title)
    party.checkpoint("topfive-settings", host)
    button(host, "Rules").click()
    sheet(host).get_by_text("An example sheet").scroll_into_view_if_needed()
    party.checkpoint("topfive-rules", host)
