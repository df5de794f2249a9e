"""Names that a table can tell apart."""

import itertools
import unicodedata
from collections.abc import Iterable, Iterator

from parlour.engine import Refused, tidy
from parlour.room.limits import LONGEST_NAME
from parlour.room.state import Player

_BLANKS = "\u034f\u115f\u1160\u2800\ufe0e\ufe0f"
_BOT_NAMES = (
    *("Biscuit", "Pickle", "Waffle", "Noodle", "Sprocket", "Muffin", "Gadget", "Pepper"),
    *("Button", "Truffle", "Widget", "Crumpet", "Doodle", "Marble", "Pretzel", "Bobbin"),
)


def tidy_name(name: str) -> str:
    name = tidy(name, LONGEST_NAME)
    if not _look(name):
        raise Refused("name_needed")
    return name


def namesake(players: Iterable[Player], name: str) -> Player | None:
    """The player whose name would look like this one on a screen."""
    look = _look(name)
    return next((player for player in players if _look(player.name) == look), None)


def bot_name(players: Iterable[Player]) -> str:
    taken = {_look(player.name) for player in players}
    return next(name for name in bot_names() if _look(name) not in taken)


def bot_names() -> Iterator[str]:
    yield from _BOT_NAMES
    yield from (f"{name} {number}" for number in itertools.count(2) for name in _BOT_NAMES)


def _look(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    unseen = ("Cf", "Zs")
    return "".join(c for c in folded if c not in _BLANKS and unicodedata.category(c) not in unseen)
