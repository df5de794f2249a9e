"""The manual keeps up with the game."""

import re
from pathlib import Path
from typing import get_args

from parlour.games.friends.moves import Move
from parlour.games.friends.settings import Settings
from parlour.games.friends.state import Phase

MANUAL = Path(__file__).parents[3] / "docs/friends.md"


def test_the_manual_names_every_phase_move_field_and_setting():
    names = {*Settings.__struct_fields__}
    names |= {struct.__struct_config__.tag for struct in (*get_args(Phase), *get_args(Move))}
    names |= {field for move in get_args(Move) for field in move.__struct_fields__}
    assert names - {*re.findall(r"`(\w+)`", MANUAL.read_text(encoding="utf-8"))} == set()
