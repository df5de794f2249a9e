"""The one way in for a device's actions: who may do what, and which rule does it."""

from typing import assert_never

from msgspec.structs import replace

from parlour.engine import Refused, Reseated, SeatId
from parlour.room.lobby import guest_cards, next_game
from parlour.room.outside_facts import Moment
from parlour.room.people import door, host_role, seat_claims, seating
from parlour.room.play import game_events, host_controls, moves
from parlour.room.protocol import commands as c
from parlour.room.protocol.messages import Action, Play
from parlour.room.state import Device, DeviceId, Player, Room

_AT_THE_DOOR = (c.Join, c.Watch, c.Claim, c.TakeControls, c.Sit)
_NOT_FOR_A_STAND_IN = (c.MakeHost, c.OfferControls)


def handle(room: Room, device: DeviceId, action: Action, moment: Moment) -> Room:
    """The room after an action, or `Refused`. A repeat returns the same room."""
    if device in room.devices and action.id <= room.devices[device].last_id:
        return room
    if isinstance(action, Play):
        room = moves.play(room, device, action, moment)
    else:
        room = _tell_the_game(room, _command(room, device, action.command, moment), moment)
    if device not in room.devices:
        return room
    return replace(room, devices=room.devices | {device: Device(room.admits(device), action.id)})


def _tell_the_game(before: Room, room: Room, moment: Moment) -> Room:
    if room.sitting is None:
        return room
    if room.players is not before.players and room.table != before.table:
        return game_events.advance(room, Reseated(room.table), moment)
    return game_events.resume_with(room, room.sitting, moment)


def _command(room: Room, device: DeviceId, command: c.Command, moment: Moment) -> Room:
    if not room.admits(device) and not isinstance(command, _AT_THE_DOOR):
        raise Refused("not_in_room")
    if isinstance(command, c.GuestCommand):
        return _guest_command(room, device, command, moment)
    if not room.obeys(device) or (device != room.host and isinstance(command, _NOT_FOR_A_STAND_IN)):
        raise Refused("host_only")
    return _host_command(room, command, moment)


def _guest_command(room: Room, device: DeviceId, command: c.GuestCommand, moment: Moment) -> Room:
    match command:
        case c.Join(name, audience):
            return seating.join(room, device, name, audience, moment)
        case c.Watch():
            return door.knock(room, device, moment)
        case c.Claim(seat):
            return seat_claims.claim(room, device, seat)
        case c.TakeControls(key):
            return host_role.take_controls(room, device, key, moment)
        case c.Rename(seat, name):
            return seating.rename(room, _mine(room, device, seat), name)
        case c.Dress(seat, avatar, colour):
            dressed = replace(_mine(room, device, seat), avatar=avatar, colour=colour)
            return seating.with_player(room, dressed)
        case c.Sit(seat, audience):
            player = _mine(room, device, seat)
            return seating.sit(door.knock(room, device, moment), player, audience, moment)
        case c.Leave(seat):
            return seating.leave(room, _mine(room, device, seat))
        case c.WriteCard(text, kind):
            return guest_cards.write(room, device, text, kind)
        case c.DropCard(card):
            return guest_cards.drop(room, device, card)
        case c.ResumeClock():
            return host_controls.resume_clock(room, moment)
    assert_never(command)


def _host_command(room: Room, command: c.HostCommand, moment: Moment) -> Room:
    match command:
        case c.ChooseGame(game):
            return next_game.choose(room, game)
        case c.Configure(game, settings):
            return next_game.configure(room, game, settings)
        case c.SetOptions():
            return next_game.set_options(room, command)
        case c.UseDecks(decks):
            return replace(room, decks=decks)
        case c.ApproveCard(card):
            return guest_cards.approve(room, card)
        case c.Start():
            return next_game.start(room, moment)
        case c.ToLobby():
            return next_game.put_away(room)
        case c.AddBot(seat):
            return seating.add_bot(room, seat)
        case c.Ban(seat):
            return seating.ban(room, room.player(seat))
        case c.Arrange(seats):
            return seating.arrange(room, seats)
        case c.AnswerClaim(claim, allow):
            return seat_claims.answer(room, claim, allow, moment)
        case c.MakeHost(seat):
            return host_role.make_host(room, seat)
        case c.OfferControls(key):
            return host_role.offer_controls(room, key, moment)
        case c.Pause(paused):
            return host_controls.pause(room, paused, moment)
        case c.AddTime():
            return host_controls.add_time(room, moment)
        case c.Hurry(step):
            return host_controls.hurry(room, step, moment)
        case c.Skip(step, seats):
            return host_controls.skip(room, step, seats, moment)
        case c.Undo(step):
            return host_controls.undo(room, step, moment)
        case c.EndGame():
            return host_controls.end_game(room, moment)
    assert_never(command)


def _mine(room: Room, device: DeviceId, seat: SeatId) -> Player:
    """A player on this device or, for the host, anyone."""
    player = room.player(seat)
    if player.device != device and not room.obeys(device):
        raise Refused("not_your_seat")
    return player
