"""Who the host is."""

from collections.abc import Set

from msgspec.structs import replace

from parlour.engine import Refused, SeatId
from parlour.room.codes_and_fingerprints import fingerprint
from parlour.room.lobby import guest_cards
from parlour.room.outside_facts import Moment
from parlour.room.people import door, seating
from parlour.room.state import ControlsOffer, DeviceId, Player, Room

PATIENCE = 60
"""Seconds that a room waits on an absent host before it lends the role."""
_OFFER_SECONDS = 300
_MOST_EARLIER_HOSTS = 4


def make_host(room: Room, seat: SeatId) -> Room:
    player = room.player(seat)
    if player.device is None or player.bot or not player.present:
        raise Refused("cannot_host", name=player.name)
    return replace(move_controls(room, player.device), earlier_hosts=())


def move_controls(room: Room, device: DeviceId) -> Room:
    """The same person goes on as the host, on another device."""
    earlier = tuple(each for each in room.hosts_devices if each != device)[:_MOST_EARLIER_HOSTS]
    return replace(
        room, host=device, earlier_hosts=earlier, stand_in=None, lent_seats=(), controls_offer=None
    )


def offer_controls(room: Room, key: str | None, moment: Moment) -> Room:
    offer = None if key is None else ControlsOffer(fingerprint(key), moment.now + _OFFER_SECONDS)
    return replace(room, controls_offer=offer)


def take_controls(room: Room, device: DeviceId, key: str, moment: Moment) -> Room:
    """The old host's device is becoming the TV, so its seats move too."""
    offer = room.controls_offer
    if offer is None or offer.key != fingerprint(key) or moment.now > offer.until:
        raise Refused("key_expired")
    if (
        device != room.host
        and room.seats_of(device)
        and len(seats := room.seats_of(room.host)) == 1
    ):
        # She has joined on both, and is one person.
        room = seating.leave(room, room.player(seats[0]))
    room = guest_cards.follow_author(room, room.host, device)
    players = tuple(replace(p, device=device) if p.device == room.host else p for p in room.players)
    return move_controls(replace(door.let_in(room, device, moment), players=players), device)


def pass_on_before_leaving(room: Room, player: Player, moment: Moment) -> Room:
    """A host who takes her last player out of the room leaves it to someone who is staying."""
    if room.seats_of(room.host) != (player.id,):
        return room
    heir = _first_seated(room, moment.online - {room.host})
    return make_host(room, heir.id) if heir else room


def unattended(room: Room, online: Set[DeviceId]) -> bool:
    return room.host not in online and room.stand_in not in online


def stand_in_needed(room: Room, online: Set[DeviceId]) -> DeviceId | None:
    """Who could move the room on, if it is waiting on a host who is away."""
    if not unattended(room, online) or not _waits_on_host(room, online):
        return None
    player = _first_seated(room, online)
    return player.device if player else None


def lend(room: Room, moment: Moment) -> Room:
    stand_in = stand_in_needed(room, moment.online)
    return replace(room, stand_in=stand_in) if stand_in else room


def give_back(room: Room, moment: Moment) -> Room:
    """The role returns with the host, and so does her seat."""
    if not is_owed_back(room, moment.online):
        return room
    before, room = room, replace(room, stand_in=None, lent_seats=())
    for player in (each for each in before.players if each.id in before.lent_seats):
        room = seating.with_player(room, replace(player, device=room.host))
        room = door.show_out(room, player.device, "seat_moved")
    return room


def is_owed_back(room: Room, online: Set[DeviceId]) -> bool:
    return room.host in online and bool(room.stand_in or room.lent_seats)


def _first_seated(room: Room, online: Set[DeviceId]) -> Player | None:
    seated = (player for player in room.players if player.status == "playing" and not player.bot)
    return next((player for player in seated if player.device in online), None)


def _waits_on_host(room: Room, online: Set[DeviceId]) -> bool:
    sitting = room.under_way
    if sitting is None or sitting.paused or room.claims:
        return True
    step = sitting.step
    ended_by_hand = not room.options.clocks and step.timer and step.timer.kind == "clock"
    # Only a host can go on without someone who is away, the host's own seat included.
    away = {p.id for p in room.players if not p.bot and p.device not in online}
    return step.waiting_on_host or bool(ended_by_hand) or not away.isdisjoint(step.waiting_on)
