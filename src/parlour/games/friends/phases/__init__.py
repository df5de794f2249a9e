"""The rulebook, a phase at a time."""

from typing import Any

from parlour.games.friends import phases
from parlour.games.friends.rules.answering import AnsweringRules
from parlour.games.friends.rules.base import PhaseRules
from parlour.games.friends.rules.bonus import AskingBonusRules, NominatingRules
from parlour.games.friends.rules.challenge import ArguingRules, RuledRules, VotingRules
from parlour.games.friends.rules.ending import ConsideringRules, OfferingRules, OverRules
from parlour.games.friends.rules.forming import FormingRules
from parlour.games.friends.rules.lightning import LightningRules
from parlour.games.friends.rules.picking import PickingRules
from parlour.games.friends.rules.revealing import RevealingRules, ScoredRules
from parlour.games.friends.rules.runs import ReadyRules, TallyRules
from parlour.games.friends.state import State

_RULES: dict[type[phases.Phase], type[PhaseRules[Any]]] = {
    phases.Forming: FormingRules,
    phases.Picking: PickingRules,
    phases.Answering: AnsweringRules,
    phases.Revealing: RevealingRules,
    phases.Scored: ScoredRules,
    phases.Nominating: NominatingRules,
    phases.AskingBonus: AskingBonusRules,
    phases.Arguing: ArguingRules,
    phases.Voting: VotingRules,
    phases.Ruled: RuledRules,
    phases.Ready: ReadyRules,
    phases.Lightning: LightningRules,
    phases.Tally: TallyRules,
    phases.Offering: OfferingRules,
    phases.Considering: ConsideringRules,
    phases.Over: OverRules,
}


def rules_for(state: State) -> PhaseRules[Any]:
    """The rules of the phase that a game is in."""
    return _RULES[type(state.phase)](state, state.phase)
