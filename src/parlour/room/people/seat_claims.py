"""Moving a seat to a new device. Only the host can: typing a name never takes a seat."""

from msgspec.structs import replace

from parlour.engine import Refused, SeatId
from parlour.room.limits import MOST_CLAIMS
from parlour.room.outside_facts import Moment
from parlour.room.people import door, seating
from parlour.room.state import DeviceId, Room, SeatClaim


def claim(room: Room, device: DeviceId, seat: SeatId | None) -> Room:
    others = tuple(claim for claim in room.claims if claim.device != device)
    if seat is None:
        return replace(room, claims=others)
    if room.bans(device) or room.player(seat).status == "banned":
        raise Refused("banned")
    # The oldest gives way, so that unanswered claims cannot shut out a real one.
    claims = (*others, SeatClaim(room.next_id, seat, device))[-MOST_CLAIMS:]
    return replace(room, claims=claims, next_id=room.next_id + 1)


def answer(room: Room, claim_id: int, allow: bool, moment: Moment) -> Room:
    claim = next((claim for claim in room.claims if claim.id == claim_id), None)
    if claim is None:
        raise Refused("claim_withdrawn")
    if not allow:
        return replace(room, claims=tuple(other for other in room.claims if other != claim))
    room = replace(room, claims=tuple(c for c in room.claims if c.seat != claim.seat))
    player = room.player(claim.seat)
    lost_device = player.device
    if lost_device == room.host and room.seats_of(room.host) == (player.id,):
        room = replace(room, host=claim.device, stand_in=None)
    moved = replace(player, device=claim.device)
    room = seating.sit(room, moved, player.status == "audience", moment)
    return door.show_out(room, lost_device)
