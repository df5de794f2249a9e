"""The phases of a game, as they are stored. Each has its rules in `rules/`."""

from parlour.engine import SeatId, Value
from parlour.games.friends.cards import Section
from parlour.games.friends.rules.history import Attempt, BonusPlay, Case, Play


class Forming(Value, frozen=True, tag="forming"):
    """The table splits into teams, names them and agrees on the stakes."""


class Picking(Value, frozen=True, tag="picking"):
    """The reader chooses a card from her own section."""

    section: Section
    reader: SeatId


class Answering(Value, frozen=True, tag="answering"):
    """YES and NO cards go face down. Newcomers are not among these seats."""

    play: Play
    answerers: tuple[SeatId, ...]
    opponents: tuple[SeatId, ...]
    guesses_down: bool = False
    """Until then, a GROUP card's guesses are a draft."""
    audience: dict[SeatId, bool] = {}


class Revealing(Value, frozen=True, tag="revealing"):
    """The YES and NO cards turn over, a beat at a time."""

    play: Play
    audience: dict[SeatId, bool]
    turned: int = 0


class Scored(Value, frozen=True, tag="scored"):
    """The last card's points are marked on the scoreboard."""


class Nominating(Value, frozen=True, tag="nominating"):
    """The reader chooses who may try the BONUS."""


class AskingBonus(Value, frozen=True, tag="bonus"):
    """The BONUS is answered and judged."""

    bonus: BonusPlay


class Arguing(Value, frozen=True, tag="arguing"):
    """The challenger speaks, and then the challenged player."""

    case: Case
    speaker: SeatId
    arguments: dict[SeatId, str] = {}


class Voting(Value, frozen=True, tag="voting"):
    """Everyone else decides the Challenge. True is a vote for the challenger."""

    case: Case
    arguments: dict[SeatId, str]
    voters: tuple[SeatId, ...]
    show_of_hands: bool
    votes: dict[SeatId, bool] = {}


class Ruled(Value, frozen=True, tag="ruled"):
    """The Challenge's outcome is announced."""


class Ready(Value, frozen=True, tag="ready"):
    """A team is about to face Lightning cards."""


class Lightning(Value, frozen=True, tag="lightning"):
    """A Lightning card is showing."""

    attempt: Attempt
    reply_waiting: bool = False
    disputed: bool = False
    time_up: bool = False


class Tally(Value, frozen=True, tag="tally"):
    """A team's Lightning cards are counted, with a last chance to mend a verdict."""


class Offering(Value, frozen=True, tag="offering"):
    """The losers pay up, or offer All-or-Nothing."""

    losers: Section
    refused: str | None = None


class Considering(Value, frozen=True, tag="considering"):
    """The winners accept or refuse the new stake."""

    losers: Section
    stake: str


class Over(Value, frozen=True, tag="over"):
    """The game has its result."""


Phase = (
    Forming
    | Picking
    | Answering
    | Revealing
    | Scored
    | Nominating
    | AskingBonus
    | Arguing
    | Voting
    | Ruled
    | Ready
    | Lightning
    | Tally
    | Offering
    | Considering
    | Over
)
