from statistics import median

import pytest

from parlour.games import GAMES
from parlour.room.protocol import commands as c
from parlour.room.saved.encoding import decode_room
from parlour.room.saved.snapshots import Snapshots, whole
from tests.support.evening import NAMES, Evening
from tests.support.wander import wander


def test_each_snapshot_of_an_evening_holds_the_whole_room():
    evening, snapshots, shelf, rows = Evening(*NAMES), Snapshots(), {}, []

    def saved_and_loaded(room):
        row, parts = snapshots.take(room)
        shelf.update(parts)
        rows.append(len(row))
        return decode_room(whole(row, shelf))

    for game in (*GAMES, *GAMES):
        assert saved_and_loaded(evening.start(game).room) == evening.room
        for _ in wander(evening):
            assert saved_and_loaded(evening.room) == evening.room
    assert saved_and_loaded(evening.finish().host(c.ToLobby()).room) == evening.room
    assert median(rows) < 4000, "The usual row fits one of SQLite's pages."


@pytest.mark.parametrize("game", GAMES)
def test_what_an_undo_would_go_back_to_does_not_double_the_cards(game):
    evening = Evening.playing(game)
    next(_ for _ in wander(evening) if evening.sitting.earlier)
    *_, card = evening.sitting.rules.dealt(evening.sitting.state)
    assert Snapshots().take(evening.room)[0].count(card.text.encode()) == 1
