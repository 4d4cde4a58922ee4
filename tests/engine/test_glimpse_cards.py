"""Cards for dealer cards that are seen only in part, and the limits that every brief card keeps."""

import numpy as np
import pytest

from fcpengine import decide
from fcpengine.cycle import exact_edge
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.reads import ReadKind, reads_of
from fcpengine.simulation import Sight, deal_rounds, known_worth, measured_worth
from fcpengine.steps import finish
from fcpengine.strategy import MOST_ROWS, StrategyCard, strategy_card
from fcpengine.strategy.derivation import derive
from tests.engine.test_card_examples import SHIPPED, each_card

GLIMPSED = [card for card in SHIPPED if card.partial]
RANK, SUIT, COLOR, PAINT, PIP = list(ReadKind)[1:]


def share_kept(card, best):
    normal = exact_edge(card.game, card.game.up_cards)
    return (card.edge - normal) / (best - normal)


def plays_alike_whatever_is_behind_a_read(card):
    rng, game = np.random.default_rng(1), card.game
    players, _, dealers, *_ = deal_rounds(game, rng, 300)
    seen = dealers[:, : card.known]
    swapped = [[rng.choice(x.cards) for x in reads_of(tuple(row), card.partial)] for row in seen]
    assert (swapped != seen).any()
    return (card.lines(players, seen) == card.lines(players, np.array(swapped))).all()


@each_card(GLIMPSED)
def test_a_card_knows_no_more_than_was_seen(card):
    assert plays_alike_whatever_is_behind_a_read(card)


@each_card([card for card in SHIPPED if card.short or card.partial or card.known > 4])
def test_ten_rows_keep_three_quarters_of_what_the_view_gains(card):
    """Bar one: a lone paint read gains so little that its gain is spread over thirty rows."""
    best = known_worth(card.game, {Sight(card.known, card.partial): 1}).edge
    least = 0.6 if (card.game, card.name) == (FOUR_CARD, "2-paint") else 0.75
    assert len(card.rows) <= MOST_ROWS
    assert least <= share_kept(card, best) <= 1.001


def test_what_a_card_gives_up_is_what_its_answers_cost_on_the_reads_themselves():
    """The card was measured on the true cards behind each read; this weighs each read anew."""
    card = strategy_card(THREE_CARD, 2, partial=(PIP, PIP))
    players, _, dealers, *_ = deal_rounds(THREE_CARD, np.random.default_rng(3), 400)
    plays = card.play(players, THREE_CARD.counter().strengths(players), dealers[:, :2])
    costs = []
    for player, dealer, play in zip(players, dealers.tolist(), plays, strict=True):
        reads = [read.text for read in reads_of(dealer[:2], card.partial)]
        costs.append(decide(player, reads, game=THREE_CARD).cost(THREE_CARD.actions[play]))
    best = known_worth(THREE_CARD, {Sight(2, (PIP, PIP)): 1}).edge
    assert np.mean(costs) == pytest.approx(best - card.edge, abs=0.001)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "known", "partial"),
    [
        (FOUR_CARD, 3, (SUIT,)),
        (FOUR_CARD, 4, (RANK, COLOR)),
        (FOUR_CARD, 4, (PIP, PIP, PIP)),
        (THREE_CARD, 2, (COLOR, PAINT)),
    ],
)
def test_a_card_is_derived_for_a_view_that_is_not_shipped(game, known, partial):
    card = finish(derive(StrategyCard.blank(game, known, partial=partial)))
    best = finish(measured_worth(game, {Sight(known, partial): 1})).edge
    assert len(card.rows) <= MOST_ROWS
    assert share_kept(card, best) >= 0.75
    assert plays_alike_whatever_is_behind_a_read(card)
