"""Cards that the guests write for tonight."""

from msgspec.structs import replace

from parlour.engine import Card, Refused
from parlour.games import GAMES
from parlour.room.limits import MOST_CARDS_A_DEVICE, MOST_GUEST_CARDS
from parlour.room.state import DeviceId, GuestCard, Room


def write(room: Room, author: DeviceId, text: str, kind: str) -> Room:
    if not room.options.guest_cards:
        raise Refused("guest_cards_off")
    if len(room.guest_cards) >= MOST_GUEST_CARDS:
        raise Refused("too_many_guest_cards", limit=MOST_GUEST_CARDS)
    if sum(card.author == author for card in room.guest_cards) >= MOST_CARDS_A_DEVICE:
        raise Refused("too_many_guest_cards", limit=MOST_CARDS_A_DEVICE)
    text = GAMES[room.chosen].write_card(text, kind).text
    # The host's word counts as approval only when given for family play.
    approved = room.obeys(author) and not room.options.adult
    card = GuestCard(
        id=room.next_id, game=room.chosen, kind=kind, text=text, author=author, approved=approved
    )
    return replace(room, guest_cards=(*room.guest_cards, card), next_id=room.next_id + 1)


def drop(room: Room, device: DeviceId, card_id: int) -> Room:
    card = _find(room, card_id)
    if card.author != device and not room.obeys(device):
        raise Refused("host_only")
    return replace(room, guest_cards=tuple(other for other in room.guest_cards if other != card))


def approve(room: Room, card_id: int) -> Room:
    card = _find(room, card_id)
    cards = (replace(c, approved=True) if c == card else c for c in room.guest_cards)
    return replace(room, guest_cards=tuple(cards))


def cleared(room: Room, card: GuestCard) -> bool:
    return card.approved or room.options.adult


def playable(room: Room, game: str) -> list[Card]:
    """The guests' cards that this game may deal."""
    if not room.options.guest_cards:
        return []
    cards = (card for card in room.guest_cards if card.game == game and cleared(room, card))
    return [GAMES[game].write_card(card.text, card.kind) for card in cards]


def _find(room: Room, card_id: int) -> GuestCard:
    for card in room.guest_cards:
        if card.id == card_id:
            return card
    raise Refused("no_such_guest_card")
