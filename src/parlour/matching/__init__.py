"""Which responses mean the same. The lexicon and the model load on first use, not on import."""

from collections.abc import Iterable, Sequence

from parlour.engine import Matches, Matching, Position
from parlour.matching.model.download import (
    ModelStatus,
    ModelUnavailable,
    choose_model,
    fetch_model,
    loaded_model,
    model_status,
)
from parlour.matching.plain_text import match_plainly

__all__ = [
    "ModelStatus",
    "ModelUnavailable",
    "choose_model",
    "fetch_model",
    "match",
    "match_plainly",
    "model_status",
    "propose_groups",
    "warm_up",
]


def match(job: Matching, *, use_model: bool = True) -> Matches:
    """Do a game's matching job, with the model if it has been fetched. Safe on any thread."""
    from parlour.matching.matcher import match_with

    model = loaded_model() if use_model else None
    return match_with(job, model.similarities if model else None)


def propose_groups(
    theme: str,
    lists: Sequence[Sequence[str]],
    *,
    wordings: Iterable[Sequence[str]] = (),
    same: Iterable[tuple[str, str]] = (),
    different: Iterable[tuple[str, str]] = (),
) -> list[list[Position]]:
    """Groups of `(player, row)` that are the same response. An entry on its own is in none."""
    job = Matching(
        theme=theme,
        lists=tuple(map(tuple, lists)),
        wordings=tuple(map(tuple, wordings)),
        same=tuple(same),
        different=tuple(different),
    )
    return [list(group) for group in match(job).groups]


def warm_up() -> None:
    """Load now what the first match would have to."""
    match(Matching("Pets", (("cat",), ("dog",))), use_model=False)
    loaded_model()
