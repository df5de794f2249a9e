"""What players and the host can do. Each sets a value, so sending one twice does no harm."""

from typing import Annotated, Literal

from msgspec import Meta

from parlour.engine import SeatId, Value
from parlour.games.topfive.rules.lists import ROWS, Entry
from parlour.games.topfive.rules.supply import THEMES_A_CARD
from parlour.games.topfive.state import Group


class ChooseTheme(Value, frozen=True, tag="choose_theme"):
    """Choose one of the six themes and, if it needs one, Person x."""

    theme: Annotated[int, Meta(ge=0, lt=THEMES_A_CARD)]
    about: SeatId | None = None


class TakePicture(Value, frozen=True, tag="take_picture"):
    """Put the theme card away, and take a picture card."""


class InventTheme(Value, frozen=True, tag="invent_theme"):
    """Announce a theme of my own."""

    text: str
    about: SeatId | None = None


class GiveUp(Value, frozen=True, tag="give_up"):
    """Inspiration did not strike: use a theme from the card that I put away."""


class TurnSand(Value, frozen=True, tag="turn_sand"):
    """Set the sand timer on a starting player who is taking long."""


class Write(Value, frozen=True, tag="write"):
    """Save my list as it stands, and say whether it is finished."""

    rows: Annotated[tuple[str, ...], Meta(max_length=ROWS)]
    done: bool = False


class HandIn(Value, frozen=True, tag="hand_in"):
    """My list as I had typed it when writing ended, for the host to admit."""

    round: int
    rows: Annotated[tuple[str, ...], Meta(max_length=ROWS)]


class Admit(Value, frozen=True, tag="admit"):
    """As the host, count a player's late rows, or turn them down."""

    seat: SeatId
    allow: bool = True


class Next(Value, frozen=True, tag="next"):
    """Announce the response after this entry."""

    after: Entry


class Match(Value, frozen=True, tag="match"):
    """This entry is the same as an announced one, a kind of it, or the other way round."""

    entry: Entry
    other: Entry
    relation: Literal["same", "narrower", "broader"] = "same"
    whole: bool | None = None
    """Whether all that is the same as the entry goes with it. Left out, a player's does."""


class Split(Value, frozen=True, tag="split"):
    """Take an entry out of its response. Someone else's goes to a vote."""

    entry: Entry


class Decline(Value, frozen=True, tag="decline"):
    """Say no to a near miss."""

    entry: Entry
    other: Entry


class Contest(Value, frozen=True, tag="contest"):
    """Put a correction to the vote."""

    correction: int


class Vote(Value, frozen=True, tag="vote"):
    """Say whether the two entries match."""

    match: bool


class Prefer(Value, frozen=True, tag="prefer"):
    """Of my double responses, score this one."""

    entry: Entry


class CrossOut(Value, frozen=True, tag="cross_out"):
    """Of my rows that tie for the most complex points, cross out this one."""

    row: Annotated[int, Meta(ge=0, lt=ROWS)]


class Confirm(Value, frozen=True, tag="confirm"):
    """As the host, end the round."""


class Reopen(Value, frozen=True, tag="reopen"):
    """As the host, go back to the last round's matches."""


class JoinGroup(Value, frozen=True, tag="join_group"):
    """Put myself in one of the two groups that the recap compares, or in neither."""

    group: Group | None


Move = (
    ChooseTheme
    | TakePicture
    | InventTheme
    | GiveUp
    | TurnSand
    | Write
    | HandIn
    | Admit
    | Next
    | Match
    | Split
    | Decline
    | Contest
    | Vote
    | Prefer
    | CrossOut
    | Confirm
    | Reopen
    | JoinGroup
)
