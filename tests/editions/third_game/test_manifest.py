"""Each part of a manifest reaches its user. The suites that run over every game do the rest."""

import json

import pypdfium2

from tests.support.client import Phone
from tests.support.server import WITH_THIRD_GAME, parlour


def run(*arguments):
    done = parlour(*arguments, module=WITH_THIRD_GAME)
    assert done.returncode == 0, done.stderr
    return done.stdout


async def test_its_route_and_picture_are_served(venue):
    phone = Phone(venue)
    assert await (await phone.http("POST", "api/middle", json={"numbers": [9, 1, 4]})).json() == 4
    assert await (await phone.http("GET", "pictures/ruler.svg")).text() == "<svg/>"


async def test_its_deck_is_previewed_saved_and_edited(venue):
    phone = Phone(venue)
    preview = await phone.http("POST", "api/decks/preview", data=b"riddle\nHow many cats?")
    deck = (await preview.json())["deck"]
    new = {"name": "Ours", "game": deck["game"], "cards": deck["rows"]}
    path = "api/decks/" + (await (await phone.http("POST", "api/decks", json=new)).json())["id"]
    await phone.http("POST", f"{path}/cards", json={"new": {"riddle": "How many dogs?"}})
    opened = await (await phone.http("GET", path)).json()
    assert opened["summary"]["game"] == "middle"
    assert [card["riddle"] for card in opened["cards"]] == ["How many dogs?", "How many cats?"]


def test_its_command_is_parlours():
    assert run("middle", 9, 1, 4) == "4\n"


def test_bots_play_it_from_the_command_line():
    outcome = json.loads(run("simulate", "middle", "--players", 3, "--seed", 1, "--json"))
    assert len(outcome["scores"]) == 3
    assert sum(outcome["scores"].values()) >= 10


def test_a_bare_list_is_printed_as_its_cards(tmp_path):
    (cards := tmp_path / "ours.txt").write_text("How many cats?")
    run("deck", "print", cards, tmp_path / "ours.pdf", "--game", "middle")
    [page] = pypdfium2.PdfDocument(tmp_path / "ours.pdf")
    assert page.get_textpage().get_text_bounded().strip() == "How many cats?"
