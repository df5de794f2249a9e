"""What release 1 stored, as it left it. It is never written again.

`data` is the folder of a server that was killed, so its last actions are only in the log. It holds
a lobby after two games, each game under way, and three decks. `postgres.sql` is that folder after
release 1's `parlour copy`, and `shown.json` is what release 1 showed of it.
"""

import json
import shutil
from pathlib import Path

from tests.saved.holding import holds
from tests.support.client import Phone, open_venue

FOLDER = Path(__file__).parent / "release-1"
SHOWN = json.loads((FOLDER / "shown.json").read_bytes())


def lay_out(folder, postgres=None, database=None):
    if database:
        postgres.sql(database, (FOLDER / "postgres.sql").read_text(encoding="utf-8"))
    else:
        shutil.copytree(FOLDER / "data", folder, dirs_exist_ok=True)


def reopened(folder, database):
    return open_venue(folder, SHOWN["killed_at"] + 60, database)


async def everyone_in(venue, code):
    phones = {name: Phone(venue, token) for name, token in SHOWN["tokens"].items()}
    for phone in phones.values():
        await phone.connect(code)
    return phones


async def check_that_all_is_there(venue):
    async def fetch(path):
        return await Phone(venue, SHOWN["tokens"]["Ana"]).http("GET", f"api/{path}")

    for code, shown in SHOWN["rooms"].items():
        for name, phone in (await everyone_in(venue, code)).items():
            view = await phone.look()
            if lobby := view["common"]["lobby"]:
                del lobby["games"][2:]  # Release 1 had two.
            assert holds(view, shown["views"][name]), (code, name)
        games = await (await fetch(f"rooms/{code}/games")).json()
        assert holds([game | {"format": 1} for game in games], shown["games"])
        for game, csv in zip(games, shown["csv"], strict=True):
            response = await fetch(f"rooms/{code}/games/{game['number']}.csv")
            assert await response.text("utf-8") == csv
    shelf = (await (await fetch("decks")).json())["decks"]
    assert holds([deck for deck in shelf if deck["source"] != "built_in"], SHOWN["shelf"])
    for deck, shown in SHOWN["decks"].items():
        assert holds(await (await fetch(f"decks/{deck}")).json(), shown)
