"""Which devices are in the room."""

from msgspec.structs import replace

from parlour.engine import Refused
from parlour.room.limits import MOST_DEVICES
from parlour.room.outside_facts import Moment
from parlour.room.state import Device, DeviceId, Room
from parlour.room.views.types import ShownOut


def knock(room: Room, device: DeviceId, moment: Moment) -> Room:
    """Let in a device that nobody has vouched for."""
    if room.options.locked and not room.admits(device) and not room.bans(device):
        raise Refused("room_locked")
    return let_in(room, device, moment)


def let_in(room: Room, device: DeviceId, moment: Moment) -> Room:
    if room.admits(device):
        return room
    if room.bans(device):
        raise Refused("banned")
    devices = _worth_keeping(room, moment) if len(room.devices) >= MOST_DEVICES else room.devices
    if sum(other.inside for other in devices.values()) >= MOST_DEVICES:
        raise Refused("room_full", limit=MOST_DEVICES)
    entered = replace(room.devices.get(device, Device()), inside=True, shown_out=None)
    return replace(room, devices=devices | {device: entered})


def show_out(room: Room, device: DeviceId | None, why: ShownOut | None) -> Room:
    """Send a device back to the door once it has nobody left in the room."""
    if device not in room.devices or device == room.host or room.seats_of(device):
        return room
    devices = room.devices | {device: replace(room.devices[device], inside=False, shown_out=why)}
    stand_in = None if device == room.stand_in else room.stand_in
    return replace(room, devices=devices, stand_in=stand_in)


def _worth_keeping(room: Room, moment: Moment) -> dict[DeviceId, Device]:
    # A TV that was switched off never says goodbye.
    needed = {room.host, *moment.online, *(player.device for player in room.players)}
    return {key: device for key, device in room.devices.items() if key in needed}
