import json

import msgspec
import pytest

from parlour.games import GAMES
from parlour.games.topfive.state import Topic
from parlour.games.topfive.views.types import SortingView, WritingView
from parlour.room.protocol.patches import changes, patched
from parlour.room.views.build import Presence
from parlour.room.views.types import Options
from parlour.service.scene import Scene
from parlour.service.viewer import Viewer
from tests.support.evening import LINK, NAMES, Evening
from tests.support.wander import wander


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def test_only_what_changed_is_sent():
    old = {"options": (Options(), Options()), "code": "BCDF"}
    new = {"options": (Options(), Options(locked=True), Options()), "code": "BCDF"}
    assert changes(old, new) == {"options": {1: {"locked": (True,)}, 2: (Options(),)}}


def test_a_large_part_is_not_sent_again_because_its_neighbour_changed_too():
    board = ("cat", "dog", "fish")
    assert changes((board, 2), ((*board, "bird"), 3)) == {0: {3: ("bird",)}, 1: (3,)}


def test_a_phase_keeps_what_it_shares_with_the_one_before():
    old, new = WritingView(Topic("Pets"), None, True), SortingView(Topic("Pets"))
    assert changes(old, new) == {"type": ("sorting",), "picture": (), "has_sand": ()}
    assert patched(as_json(old), as_json(changes(old, new))) == as_json(new)


@pytest.mark.parametrize(("old", "new"), [((1, 2), (1,)), ({"a": 1}, {}), ((1, 2), (3, 4))])
def test_what_shrank_or_changed_throughout_is_sent_whole(old, new):
    assert changes(old, new) == (new,)


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_that_applies_every_change_holds_the_whole_view(game):
    evening, shown, screen = Evening.playing(game), None, None
    for _ in wander(evening):
        view = (evening.common(), evening.own("Ben"))
        screen = patched(screen, as_json(changes(shown, view)))
        assert screen == as_json(view)
        shown = view


class Screen:
    congested, view = False, None

    def send(self, update):
        self.view = patched(self.view, as_json(update.changes))


@pytest.mark.parametrize("game", GAMES)
def test_a_view_that_reuses_parts_of_the_last_is_the_same_as_one_drawn_afresh(game):
    evening, scene = Evening.playing(game), None
    viewers = [Viewer(name, False, Screen(), lambda: evening.now) for name in NAMES]
    for _ in wander(evening):
        presence = Presence(evening.moment.online)
        scene = Scene(evening.room, presence, LINK, before=scene)
        assert scene.common == evening.common()
        for viewer in viewers:
            viewer.show(scene)
            if len(evening.room.seats_of(viewer.device)) == 1:
                assert viewer.wire.view["own"] == as_json(evening.own(viewer.device))
