"""Who the host is."""

from collections.abc import Set

from msgspec.structs import replace

from parlour.engine import Refused, SeatId
from parlour.room.codes_and_fingerprints import fingerprint
from parlour.room.outside_facts import Moment
from parlour.room.people import door
from parlour.room.state import ControlsOffer, DeviceId, Room

PATIENCE = 60
"""Seconds that a room waits on an absent host before it lends the role."""
_OFFER_SECONDS = 300


def make_host(room: Room, seat: SeatId) -> Room:
    player = room.player(seat)
    if player.device is None or player.bot or not player.present:
        raise Refused("cannot_host", name=player.name)
    return replace(room, host=player.device, stand_in=None, controls_offer=None)


def offer_controls(room: Room, key: str, moment: Moment) -> Room:
    offer = ControlsOffer(fingerprint(key), moment.now + _OFFER_SECONDS)
    return replace(room, controls_offer=offer)


def take_controls(room: Room, device: DeviceId, key: str, moment: Moment) -> Room:
    """The old host's device is becoming the TV, so its seats move too."""
    offer = room.controls_offer
    if offer is None or offer.key != fingerprint(key) or moment.now > offer.until:
        raise Refused("key_expired")
    players = tuple(replace(p, device=device) if p.device == room.host else p for p in room.players)
    room = door.let_in(room, device, moment)
    return replace(room, host=device, stand_in=None, controls_offer=None, players=players)


def stand_in_needed(room: Room, online: Set[DeviceId]) -> DeviceId | None:
    """Who could move the room on, if it is waiting on a host who is away."""
    if room.host in online or room.stand_in in online or not _waits_on_host(room, online):
        return None
    seated = (p for p in room.players if p.status == "playing" and not p.bot)
    return next((player.device for player in seated if player.device in online), None)


def lend(room: Room, moment: Moment) -> Room:
    stand_in = stand_in_needed(room, moment.online)
    return replace(room, stand_in=stand_in) if stand_in else room


def give_back(room: Room, moment: Moment) -> Room:
    return replace(room, stand_in=None) if room.stand_in and room.host in moment.online else room


def _waits_on_host(room: Room, online: Set[DeviceId]) -> bool:
    sitting = room.under_way
    if sitting is None or sitting.paused or room.claims:
        return True
    step = sitting.step
    ended_by_hand = not room.options.clocks and step.timer and step.timer.kind == "clock"
    # Only a host can go on without someone who is away, the host's own seat included.
    away = {p.id for p in room.players if not p.bot and p.device not in online}
    return step.waiting_on_host or bool(ended_by_hand) or not away.isdisjoint(step.waiting_on)
