"""The shipped tables that spare a count: what the code derives, and what counting finds."""

import numpy as np
import pytest

from fcpengine import decide_many
from fcpengine.auditing import Holding
from fcpengine.auditing.evidence import order_test
from fcpengine.auditing.evidence.models import models_of
from fcpengine.auditing.evidence.unseen_hands import lines_text
from fcpengine.counting.card_sets import all_sets, cards_in, suit_classes
from fcpengine.games import FOUR_CARD, THREE_CARD
from fcpengine.games.four_card.side_bets import WAYS, ways_text
from fcpengine.games.four_card.sure_plays import BANDS, band_ends, bands_text
from fcpengine.shipped import LINES, shipped, table_file
from fcpresources import text

GAMES = pytest.mark.parametrize("game", [FOUR_CARD, THREE_CARD], ids=str)


@GAMES
def test_the_shipped_lines_are_what_the_code_derives(game):
    game.warm_up()
    assert lines_text(game) == text(table_file(game.key, LINES))


def test_the_shipped_ways_of_the_side_bets_are_what_the_code_counts():
    assert ways_text(FOUR_CARD) == text(table_file(FOUR_CARD.key, WAYS))


@GAMES
@pytest.mark.parametrize("is_named", [False, True])
def test_an_unseen_hand_is_played_much_as_real_hands_would_be(game, is_named):
    models, rng, errors = models_of(game), np.random.default_rng(1), []
    pairs = range(*game.hands.starts[1:3])
    mine = Holding.unseen(game.player_cards)._replace(named=pairs if is_named else None)
    for _ in range(10):
        theirs = Holding.of(rng.permutation(52)[: game.dealer_cards].tolist()).reads
        up, holes = theirs[: game.up_cards], theirs[game.up_cards :]
        ways = order_test._chances(models, mine, up, holes, ())
        dealt = order_test._of_drawn_hands(models, mine, theirs)
        errors.append(abs(ways / ways.sum(axis=(0, 1)) - dealt / dealt.sum(axis=(0, 1))).mean())
    assert np.mean(errors) < 0.02


@pytest.mark.parametrize("known", [2, pytest.param(3, marks=pytest.mark.slow)])
def test_a_band_is_where_deciding_every_hand_finds_both_plays(known):
    place = 100
    mask = suit_classes(known).masks[place]
    ends = shipped(FOUR_CARD.key, BANDS)[str(known)][4 * place :][:4]
    assert band_ends(FOUR_CARD, int(mask)) == ends
    players = cards_in(all_sets(5)[all_sets(5) & mask == 0][::7].copy())
    seen = cards_in(np.full(len(players), mask))
    plays, strengths = decide_many(players, seen).play, FOUR_CARD.strengths(players)
    for play, (first, all_from) in enumerate((ends[:2], ends[2:]), 1):
        assert first <= strengths[plays >= play].min() < first + 40
        assert all_from - 40 < strengths[plays < play].max() < all_from


@pytest.mark.slow
def test_the_shipped_bands_are_what_the_code_derives():
    assert bands_text(FOUR_CARD) == text(table_file(FOUR_CARD.key, BANDS))
