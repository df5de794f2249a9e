"""Moving a seat to a new device. Only the host can: typing a name never takes a seat."""

from msgspec.structs import replace

from parlour.engine import Refused, SeatId
from parlour.room.limits import MOST_IDLE_CLAIMS, MOST_SEAT_REQUESTS
from parlour.room.lobby import guest_cards
from parlour.room.outside_facts import Moment
from parlour.room.people import door, host_role, powers, seating
from parlour.room.people.powers import Deed
from parlour.room.state import DeviceId, Room, SeatClaim


def claim(room: Room, device: DeviceId, seat: SeatId | None, moment: Moment) -> Room:
    """A device has one claim. It can be pushed out only once the device has gone."""
    others = [claim for claim in room.claims if claim.device != device]
    if seat is None:
        return replace(room, claims=tuple(others))
    if room.bans(device) or room.player(seat).status == "banned":
        raise Refused("banned")
    idle = [claim for claim in others if claim.device not in moment.online]
    if len(others) - len(idle) >= MOST_SEAT_REQUESTS:
        raise Refused("too_many_seat_requests", limit=MOST_SEAT_REQUESTS)
    kept = (claim for claim in others if claim not in idle[: 1 - MOST_IDLE_CLAIMS])
    claims = (*kept, SeatClaim(room.next_id, seat, device))
    return replace(room, claims=claims, next_id=room.next_id + 1)


def answer(room: Room, device: DeviceId, claim_id: int, allow: bool, moment: Moment) -> Room:
    claim = _find(room, claim_id)
    if not allow:
        return replace(room, claims=tuple(other for other in room.claims if other != claim))
    if claim.device == device:
        powers.require(room, device, Deed.LET_HERSELF_IN)
    if is_for_hosts_seat(room, claim):
        powers.require(room, device, Deed.GIVE_THE_HOSTS_SEAT)
    if room.seats_of(room.host) == (claim.seat,):
        room = host_role.move_controls(room, claim.device)
    return _grant(room, claim, moment)


def lend_hosts_seat(room: Room, claim_id: int, moment: Moment) -> Room:
    """For a host whose phone has died. Nobody can prove to be her, so she only stands in."""
    claim = _find(room, claim_id)
    if room.host in moment.online or room.seats_of(claim.device):
        raise Refused("host_only")
    if not is_for_hosts_seat(room, claim):
        raise Refused("claim_withdrawn")
    if room.sitting and room.sitting.step.secret:
        raise Refused("seat_holds_a_secret")
    lent_seats = tuple(dict.fromkeys((*room.lent_seats, claim.seat)))
    return replace(_grant(room, claim, moment), stand_in=claim.device, lent_seats=lent_seats)


def is_for_hosts_seat(room: Room, claim: SeatClaim) -> bool:
    own = (player.id for player in room.players if player.device == room.host)
    return claim.seat in (*own, *room.lent_seats)


def _grant(room: Room, claim: SeatClaim, moment: Moment) -> Room:
    room = replace(room, claims=tuple(c for c in room.claims if c.seat != claim.seat))
    player = room.player(claim.seat)
    moved = replace(player, device=claim.device)
    room = seating.sit(room, moved, player.status == "audience", moment)
    if player.device and player.device != room.host and not room.seats_of(player.device):
        room = guest_cards.follow_author(room, player.device, claim.device)
    return door.show_out(room, player.device, "seat_moved")


def _find(room: Room, claim_id: int) -> SeatClaim:
    for claim in room.claims:
        if claim.id == claim_id:
            return claim
    raise Refused("claim_withdrawn")
