from itertools import combinations

import numpy as np
import pytest

from fcpengine import decide
from fcpengine.derive import shipped_blanks
from fcpengine.games import THREE_CARD
from fcpengine.playbook import one_deal
from fcpengine.reads import reads_of
from fcpengine.strategy import rungs_from, shipped_card
from fcpengine.strategy.example_search import choose_examples
from fcptrainer.common.terms.card_rows import CardId, cards_of
from tests.support import ONE_STREET

CARDS = [card.strategy for game in ONE_STREET for card in cards_of(game)]
SHIPPED = [shipped_card(blank) for game in ONE_STREET for blank in shipped_blanks(game)]


def each_card(cards=CARDS):
    return pytest.mark.parametrize("card", cards, ids=lambda card: f"{card.game.key} {card.name}")


def hands_of(example):
    return [hand for line in example.lines for hand in line if hand]


@each_card(SHIPPED)
def test_every_example_is_in_its_row_and_played_as_it_says(card):
    examples = card.examples
    assert len(examples) == len(card.rows)
    for row, example in enumerate(examples):
        assert example.lines
        for cards, play, _ in hands_of(example):
            assert len({*cards, *example.seen}) == card.game.player_cards + card.known
            mine, seen = one_deal(cards, example.seen)
            strength = np.array([card.game.hands.best(cards).strength])
            assert (card.row_for(mine, seen), card.play(mine, strength, seen)) == (row, play)


@each_card([card for card in CARDS if card.game != THREE_CARD and card.known <= 4])
def test_the_hands_are_on_the_rungs_next_to_their_line(card):
    """Bar the dealer's own rank, where the row or the deck leaves the player no such hand."""
    hands = card.game.hands
    for row, (seen, lines, _) in zip(card.rows, card.examples, strict=True):
        for weakest, miss in lines:
            line = card.lines(*one_deal(weakest.cards, seen))[0, weakest.play]
            rungs = rungs_from(hands, line)
            over, under = (rungs[hands.best(each.cards).strength] for each in (weakest, miss))
            assert (under < 0 <= over, miss.play < weakest.play) == (True, True)
            between = [hands.values[at] for at in np.flatnonzero((under < rungs) & (rungs < over))]
            for category, (rank, *_) in between:
                copies = [each >> 2 for each in seen].count(rank)
                assert copies
                assert row.pattern.matches == (0, 0) or (category.name, copies) == ("TRIPS", 3)


@each_card([card for card in CARDS if card.game == THREE_CARD])
def test_with_three_cards_no_hand_lies_between_them(card):
    for seen, ((played, folded),), _ in card.examples:
        hands = np.array(list(combinations(set(range(52)) - set(seen), 3)))
        strengths = THREE_CARD.counter().strengths(hands)
        plays = card.play(hands, strengths, np.tile(np.array(seen, int), (len(hands), 1))) > 0
        assert THREE_CARD.hands.best(played.cards).strength == strengths[plays].min()
        assert bool(folded) != plays.all()
        assert not folded or THREE_CARD.hands.best(folded.cards).strength == strengths[~plays].max()


def test_the_examples_are_nearly_always_the_best_play_too():
    is_best = []
    for card in CARDS:
        for example in card.examples:
            seen = [read.text for read in reads_of(example.seen, card.partial)]
            for cards, play, _ in hands_of(example):
                is_best.append(card.game.actions[play] in decide(cards, seen, game=card.game).best)
    assert (sum(is_best), len(is_best)) == (353, 372)  # as docs/method.md says


@pytest.mark.slow
def test_the_shipped_examples_are_what_the_search_finds():
    card = CardId("four-card", 3, short=True).strategy
    assert tuple(choose_examples(card)) == card.examples
