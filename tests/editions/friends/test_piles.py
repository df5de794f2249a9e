from parlour.editions import built_in_cards
from parlour.editions.friends.print.piles import sort_into_piles
from parlour.games.friends.cards import Question


def test_a_small_printed_deck_is_topped_up_with_as_many_solo_as_group_cards():
    piles = sort_into_piles([Question("Have I?", "solo")] * 3, built_in_cards("friends"))
    for section in ("pink", "blue"):
        kinds = [card.kind for (its, _), pile in piles.items() if its == section for card in pile]
        assert (kinds.count("solo"), kinds.count("group")) == (8, 8)
