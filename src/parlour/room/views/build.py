"""The one exit for all that devices see. Every view is built up field by field."""

from collections.abc import Set
from dataclasses import dataclass

from parlour.engine import SeatId, Step
from parlour.games import GAMES
from parlour.room.lobby import guest_cards, next_game
from parlour.room.people import host_role, powers, seat_claims
from parlour.room.people.powers import Deed, Role
from parlour.room.state import DeviceId, GuestCard, Player, Room
from parlour.room.views import types as v


@dataclass(frozen=True, slots=True)
class Presence:
    """Who is connected."""

    online: Set[DeviceId] = frozenset()
    displays: Set[DeviceId] = frozenset()


def common_view(room: Room, step: Step | None, presence: Presence, link: str) -> v.CommonView:
    sitting, standings = room.sitting, room.standings
    return v.CommonView(
        room=v.RoomView(
            invitation=None if room.options.hide_code else v.Invitation(room.code, link),
            players=tuple(_player_view(room, player, presence) for player in room.players),
            options=room.options,
            games_kept=room.games_played - room.games_forgotten + (standings is not None),
            sound_from_tv=any(map(room.admits, presence.displays)),
            host_away=host_role.unattended(room, presence.online),
        ),
        lobby=_lobby_view(room) if sitting is None or standings else None,
        step=(
            v.StepView(
                game=sitting.game,
                game_number=room.games_played + 1,
                number=room.step,
                waiting_on=step.waiting_on,
                waiting_on_host=step.waiting_on_host,
                paused=sitting.paused,
            )
            if sitting and step
            else None
        ),
        game=sitting.rules.public_view(sitting.state) if sitting else None,
        standings=standings,
    )


def clock_view(room: Room, now: float) -> v.ClockView | None:
    clock = room.sitting.clock if room.sitting else None
    if clock is None:
        return None
    return v.ClockView(
        kind=clock.kind,
        seconds=round(clock.seconds, 2),
        left=round(clock.left_at(now), 2),
        running=clock.since is not None,
        off=clock.kind == "clock" and not room.options.clocks,
        interrupted=clock.interrupted,
    )


def door_view(room: Room, device: DeviceId, presence: Presence) -> v.OwnView:
    banned = room.bans(device)
    claimable = () if banned else (p for p in room.players if p.status != "banned")
    listed = (p for p in claimable if p.device == device or not room.options.locked)
    door = v.DoorView(
        locked=room.options.locked,
        banned=banned,
        players=tuple(_player_view(room, player, presence) for player in listed),
        shown_out=room.devices[device].shown_out if device in room.devices else None,
        host_away=host_role.unattended(room, presence.online),
    )
    return v.OwnView(door=door, claim=_claimed(room, device))


def display_view(room: Room, device: DeviceId, link: str) -> v.OwnView:
    return v.OwnView(host=_host_view(room, device, link, with_cards=False))


def own_view(
    room: Room, step: Step | None, device: DeviceId, holder: SeatId | None, link: str
) -> v.OwnView:
    shown = seats = room.seats_of(device)
    pass_to = None
    down: tuple[SeatId, ...] = ()
    if step and step.secret and len(seats) > 1:
        down = tuple(seat for seat in seats if seat in step.down)
        shown = (holder,) if holder in seats and holder not in down else ()
        if not shown:
            pass_to = next((seat for seat in step.waiting_on if seat in seats), None)
    hands = {}
    if sitting := room.sitting:
        for seat in shown:
            hands[seat] = sitting.rules.private_view(sitting.state, seat)
    cards = _cards_by(room, device) if room.guest_cards else ()
    claim = _claimed(room, device) if room.claims else None
    judges_cards = powers.may(room, device, Deed.JUDGE_GUEST_CARDS)
    curtained = shown != seats and not shown
    return v.OwnView(
        seats=seats,
        hands=hands,
        curtained=curtained,
        pass_to=pass_to,
        down=down,
        claim=claim,
        cards=cards,
        host=_host_view(room, device, link, with_cards=judges_cards),
    )


def _player_view(room: Room, player: Player, presence: Presence) -> v.PlayerView:
    return v.PlayerView(
        id=player.id,
        name=player.name,
        avatar=player.avatar,
        colour=player.colour,
        status=player.status,
        bot=player.bot,
        online=player.present and (player.bot or player.device in presence.online),
        host=not player.bot and player.device == (room.stand_in or room.host),
    )


def _lobby_view(room: Room) -> v.LobbyView:
    seated = sum(player.status == "playing" for player in room.players)
    offers = []
    for game in GAMES.values():
        settings = room.settings_for(game)
        minutes = game.minutes(settings, min(max(seated, game.fewest_players), game.most_players))
        offers.append(
            v.GameOffer(
                id=game.id,
                settings=settings,
                minutes=minutes,
                fewest_players=game.fewest_players,
                most_players=game.most_players,
            )
        )
    refusal = next_game.obstacle(room)
    obstacle = v.Obstacle(refusal.code, refusal.details) if refusal else None
    return v.LobbyView(
        games=tuple(offers),
        chosen=room.chosen,
        obstacle=obstacle,
        decks=room.decks,
        cards_written=len(guest_cards.written_for(room, room.chosen)),
        cards_in_play=len(guest_cards.in_play(room, room.chosen)),
        has_guest_cards=any(guest_cards.written_for(room, game) for game in GAMES),
    )


def _host_view(room: Room, device: DeviceId, link: str, *, with_cards: bool) -> v.HostView | None:
    if (role := powers.role_of(room, device)) < Role.STAND_IN:
        return None
    cards = []
    if with_cards and room.guest_cards:
        game = sitting.game if (sitting := room.under_way) else room.chosen
        cards = [_card_view(room, card) for card in guest_cards.written_for(room, game)]
    return v.HostView(
        invitation=v.Invitation(room.code, link),
        lent=role == Role.STAND_IN,
        can_undo=role == Role.HOST and bool(room.sitting and room.sitting.earlier),
        claims=tuple(
            v.ClaimView(claim.id, claim.seat, seat_claims.is_for_hosts_seat(room, claim))
            for claim in room.claims
        ),
        cards_to_approve=tuple(card for card in cards if not card.approved),
        cards_in_play=tuple(card for card in cards if card.approved),
    )


def _cards_by(room: Room, device: DeviceId) -> tuple[v.CardView, ...]:
    own = (card for card in room.guest_cards if (card.author, card.game) == (device, room.chosen))
    return tuple(_card_view(room, card) for card in own)


def _card_view(room: Room, card: GuestCard) -> v.CardView:
    return v.CardView(card.id, card.text, guest_cards.cleared(room, card))


def _claimed(room: Room, device: DeviceId) -> SeatId | None:
    return next((claim.seat for claim in room.claims if claim.device == device), None)
