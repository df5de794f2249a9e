import pytest

from parlour.games import GAMES
from parlour.room.protocol import commands as c
from parlour.room.saved.encoding import decode_room
from parlour.room.saved.snapshots import Snapshots
from tests.support.evening import NAMES, Evening
from tests.support.wander import wander


def test_each_snapshot_of_an_evening_holds_the_whole_room():
    evening, snapshots = Evening(*NAMES), Snapshots()
    for game in (*GAMES, *GAMES):
        assert decode_room(snapshots.take(evening.start(game).room)) == evening.room
        for _ in wander(evening):
            assert decode_room(snapshots.take(evening.room)) == evening.room
    assert decode_room(snapshots.take(evening.finish().host(c.ToLobby()).room)) == evening.room


@pytest.mark.parametrize("game", GAMES)
def test_what_an_undo_would_go_back_to_does_not_double_the_cards(game):
    evening = Evening.playing(game)
    next(_ for _ in wander(evening) if evening.sitting.earlier)
    *_, card = evening.sitting.rules.dealt(evening.sitting.state)
    assert Snapshots().take(evening.room).count(card.text.encode()) == 1
