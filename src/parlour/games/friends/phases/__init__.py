"""The rulebook, a phase at a time."""

from typing import Any

from parlour.games.friends import phase_state
from parlour.games.friends.phases.all_or_nothing import ConsideringRules, OfferingRules, OverRules
from parlour.games.friends.phases.answering import AnsweringRules
from parlour.games.friends.phases.base import PhaseRules
from parlour.games.friends.phases.bonus import AskingBonusRules, NominatingRules
from parlour.games.friends.phases.challenge import ArguingRules, RuledRules, VotingRules
from parlour.games.friends.phases.forming_teams import FormingRules
from parlour.games.friends.phases.lightning import LightningRules
from parlour.games.friends.phases.lightning_start_and_tally import ReadyRules, TallyRules
from parlour.games.friends.phases.picking import PickingRules
from parlour.games.friends.phases.revealing import RevealingRules, ScoredRules
from parlour.games.friends.state import State

_RULES: dict[type[phase_state.Phase], type[PhaseRules[Any]]] = {
    phase_state.Forming: FormingRules,
    phase_state.Picking: PickingRules,
    phase_state.Answering: AnsweringRules,
    phase_state.Revealing: RevealingRules,
    phase_state.Scored: ScoredRules,
    phase_state.Nominating: NominatingRules,
    phase_state.AskingBonus: AskingBonusRules,
    phase_state.Arguing: ArguingRules,
    phase_state.Voting: VotingRules,
    phase_state.Ruled: RuledRules,
    phase_state.Ready: ReadyRules,
    phase_state.Lightning: LightningRules,
    phase_state.Tally: TallyRules,
    phase_state.Offering: OfferingRules,
    phase_state.Considering: ConsideringRules,
    phase_state.Over: OverRules,
}


def rules_for(state: State) -> PhaseRules[Any]:
    """The rules of the phase that a game is in."""
    return _RULES[type(state.phase)](state, state.phase)
