from itertools import combinations

import numpy as np
import pytest

from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.strategy import card_examples, strategy_card


@pytest.mark.parametrize("known", THREE_CARD.playbook.card_exposures)
def test_each_row_has_the_hands_on_either_side_of_its_line(known):
    card = strategy_card(THREE_CARD, known)
    examples = card_examples(card)
    assert len(examples) == len(card.rows)
    for row, (seen, played, folded) in enumerate(examples):
        assert not set(seen) & {*played, *folded}
        hands = np.array(list(combinations(set(range(52)) - set(seen), 3)))
        shown = np.tile(np.array(seen, int), (len(hands), 1))
        strengths = THREE_CARD.counter().strengths(hands)
        plays = card.play(hands, strengths, shown) > 0
        assert set(card.row_for(hands, shown)) == {row}
        assert THREE_CARD.hands.best(played).strength == strengths[plays].min()
        assert bool(folded) != plays.all()
        assert not folded or THREE_CARD.hands.best(folded).strength == strengths[~plays].max()


def test_a_card_with_two_lines_to_a_row_has_none():
    assert card_examples(strategy_card(FOUR_CARD, 1)) == []
