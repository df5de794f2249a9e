"""A room in memory. Every change is committed, then acknowledged, then shown."""

import asyncio
from collections.abc import Callable

from parlour.editions import built_in_cards, edition_of
from parlour.engine import Refused, Value
from parlour.room.dispatch import give_the_role_back, handle
from parlour.room.outside_facts import Moment
from parlour.room.people import host_role, powers
from parlour.room.play import waking
from parlour.room.protocol.commands import Start
from parlour.room.protocol.messages import Action, Ask
from parlour.room.saved.snapshots import Snapshots
from parlour.room.state import DeviceId, Room
from parlour.room.views.build import Presence
from parlour.service import saving
from parlour.service.context import Context
from parlour.service.decks.dealing import decks_for
from parlour.service.scene import Scene
from parlour.service.viewer import Viewer
from parlour.store import Conflict, News

Rule = Callable[[Room, Moment], Room]

MOST_SOCKETS_A_DEVICE = 6
MOST_AT_THE_DOOR = 100


class LiveRoom:
    scene: Scene

    def __init__(self, code: str, context: Context) -> None:
        self.code = code
        self.viewers: list[Viewer] = []
        self._context = context
        self._rng = context.rng()
        self._snapshots = Snapshots()
        self._turn = asyncio.Lock()
        self._presence = self._elsewhere = Presence()
        self._version = 0
        self._unsaved = False
        self._alarm: asyncio.TimerHandle | None = None
        self._job: asyncio.Task[None] | None = None
        self._stalled_since: float | None = None

    @property
    def room(self) -> Room:
        return self.scene.room

    @property
    def loaded(self) -> bool:
        return self._version > 0

    async def catch_up(self, version: int = 1) -> None:
        """Load the room, unless this version or a later one is already here."""
        if self._version < version:
            async with self._turn:
                if self._version < version:
                    await self._load()
                    self._publish()

    def hear(self, news: News) -> bool:
        """Note who is on the other servers, and say whether they have a later version."""
        if (elsewhere := Presence(news.online, news.displays)) != self._elsewhere:
            self._elsewhere = elsewhere
            self._count_heads()
        return self._version < news.version

    def enter(self, viewer: Viewer) -> None:
        at_the_door = sum(not self.room.admits(other.device) for other in self.viewers)
        if at_the_door >= MOST_AT_THE_DOOR and not self.room.admits(viewer.device):
            raise Refused("room_full", limit=MOST_AT_THE_DOOR)
        own = [other for other in self.viewers if other.device == viewer.device]
        if len(own) >= MOST_SOCKETS_A_DEVICE:
            self.viewers.remove(own[0])
            self._context.background.start(own[0].wire.hang_up(Refused("too_many_tabs")))
        self.viewers.append(viewer)
        self._count_heads(report=True)
        self.tend()

    def leave(self, viewer: Viewer) -> None:
        viewer.stop()
        if viewer in self.viewers:
            self.viewers.remove(viewer)
            self._count_heads(report=True)

    def hang_up(self, reason: Refused | None = None) -> None:
        for viewer in self.viewers:
            self._context.background.start(viewer.wire.hang_up(reason))

    async def act(self, viewer: Viewer, action: Action) -> None:
        async with self._turn:
            starter = viewer.device if _starts_a_game(action) else None
            await self._commit(lambda room, at: handle(room, viewer.device, action, at), starter)
            viewer.acknowledge(action.id)
            self._publish()

    async def change(self, rule: Rule) -> None:
        async with self._turn:
            await self._commit(rule)
            self._publish()

    def tend(self) -> None:
        """Lend or return the host role, and try again a job that could not be saved."""
        room, online, now = self.room, self._presence.online, self._context.now()
        self._start_job()
        if host_role.is_owed_back(room, online):
            self._context.background.start(self.change(give_the_role_back))
        if host_role.stand_in_needed(room, online) is None:
            self._stalled_since = None
        elif self._stalled_since is None:
            self._stalled_since = now
        elif now - self._stalled_since >= host_role.PATIENCE / self._context.speed:
            self._stalled_since = None
            self._context.background.start(self.change(host_role.lend))

    async def settled(self) -> None:
        if self._job:
            await asyncio.wait([self._job])

    def close(self) -> None:
        for pending in (self._alarm, self._job):
            if pending:
                pending.cancel()

    async def _commit(self, rule: Rule, starter: DeviceId | None = None) -> None:
        context = self._context
        while True:
            before = self.room
            try:
                dealing = starter is not None and powers.may(before, starter, Start)
                decks = await decks_for(before, context.store) if dealing else ()
                moment = Moment(
                    now=context.now(),
                    rng=self._rng,
                    speed=context.speed,
                    online=self._presence.online,
                    decks=decks,
                    built_in=built_in_cards,
                )
                room = rule(before, moment)
            except Refused:
                if await self._was_behind():
                    continue
                raise
            if room is before and not self._unsaved:
                return
            # Drawn first, so that a room which cannot be shown is never saved.
            scene = self._draw(room)
            stored = saving.to_store(room, self._version + 1, moment.now, self._snapshots)
            try:
                await saving.save(context.store, before, room, stored)
            except Conflict:
                await self._load()
                self._publish()
            else:
                self.scene = scene if scene.presence is self._presence else self._draw(room)
                self._version, self._unsaved = self._version + 1, False
                return

    async def _was_behind(self) -> bool:
        """Load what another server has saved, so that a stale copy refuses nothing."""
        if self._context.store.peers is None:
            return False
        version = self._version
        await self._load()
        self._publish()
        return self._version != version

    async def _load(self) -> None:
        room, stored = await saving.load(self._context.store, self.code)
        self.scene = self._draw(room)
        self._version, self._unsaved = stored.version, stored.stopped_at is not None

    def _draw(self, room: Room) -> Scene:
        return Scene(room, self._presence, self._context.link(self.code))

    def _count_heads(self, *, report: bool = False) -> None:
        online = frozenset(viewer.device for viewer in self.viewers)
        displays = frozenset(viewer.device for viewer in self.viewers if viewer.display)
        if report and (peers := self._context.store.peers):
            peers.report(self.code, online, displays)
        elsewhere = self._elsewhere
        self._presence = Presence(online | elsewhere.online, displays | elsewhere.displays)
        if self.loaded:
            self.scene = self._draw(self.room)
            self._publish()

    def _publish(self) -> None:
        for viewer in self.viewers:
            viewer.show(self.scene)
        self._set_alarm()
        self._start_job()

    def _set_alarm(self) -> None:
        """The pulse would wake the room too, but up to a second late, which a reveal shows."""
        if self._alarm:
            self._alarm.cancel()
        # With nobody here, the pulse is prompt enough.
        if self.viewers and (wake_at := self.room.wake_at) is not None:
            delay = max(0, wake_at - self._context.now()) + 0.001
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        if self._context.pulse.steady:
            self._context.background.start(self.change(waking.wake))

    def _start_job(self) -> None:
        step, sitting = self.scene.step, self.room.sitting
        if self._job is None and sitting and step and step.job:
            self._job = self._context.background.start(self._do(sitting.game, step.job))

    async def _do(self, game: str, job: Value) -> None:
        try:
            outcome = await self._context.job_runner.run(edition_of(game).slow_job, job)
            await self.change(lambda room, at: waking.finish_job(room, job, outcome, at))
        finally:
            self._job = None
        self._start_job()


def _starts_a_game(action: Action) -> bool:
    return isinstance(action, Ask) and isinstance(action.command, Start)
