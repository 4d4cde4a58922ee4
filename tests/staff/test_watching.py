import random

import pytest

from fcpengine import format_cards
from fcpengine.steps import finish
from fcptrainer.staff import watching
from tests import plain


@pytest.fixture(autouse=True)
def short_cases(monkeypatch):
    """With fewer hands, many draws must be thrown back."""
    monkeypatch.setattr(watching, "HANDS", 40)


def draw(key, seed):
    return finish(watching.draw_case(random.Random(seed), key))


@pytest.mark.parametrize("seed", range(2))
def test_the_lucky_gambler_is_well_ahead(seed):
    won = sum(
        plain.payout(*(format_cards(cards).split() for cards in hand.cards), hand.stake)
        for hand in draw("gambler", seed).hands
    )
    assert won >= 10


@pytest.mark.parametrize("seed", range(2))
def test_a_case_is_drawn_again_until_its_evidence_is_clear(seed):
    assert draw("signalled", seed).audit.players[0].log10_evidence >= 4
    assert draw("expert", seed).audit.players[0].log10_evidence < 0
