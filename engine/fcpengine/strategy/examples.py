"""Real cards for each row of a strategy card: the hands on either side of its line."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, Cards, rank_of
from fcpengine.strategy.card import StrategyCard

_DEALERS, _PLAYERS = 500, 20_000  # enough to meet every row, and every hand near a line


class Example(NamedTuple):
    seen: Cards
    weakest_played: Cards
    best_folded: Cards  # empty where nothing is folded


@lru_cache(maxsize=16)
def card_examples(card: StrategyCard) -> list[Example]:
    if not card.game.has_one_line:
        return []
    size, rng = card.game.player_cards, np.random.default_rng(0)

    def deal(count: int, cards: int, gone: Cards = ()) -> Ints:
        decks = np.tile(np.setdiff1d(DECK, gone), (count, 1))
        return np.asarray(rng.permuted(decks, axis=1)[:, :cards], np.int64)

    def example(fitting: Ints) -> Example:
        seen = sorted(map(_as_read, fitting))[len(fitting) // 2]
        players = deal(_PLAYERS, size, seen)
        strengths = card.game.counter().strengths(players)
        plays = card.play(players, strengths, np.tile(np.array(seen, np.int64), (_PLAYERS, 1)))
        order = np.argsort(strengths, kind="stable")
        played, folded = (players[order[plays[order] == play]] for play in (1, 0))
        return Example(seen, _as_read(played[0]), _as_read(folded[-1:]))

    mine, theirs = np.hsplit(deal(_DEALERS, size + card.known), [size])
    rows = card.row_for(mine, theirs)
    return [example(theirs[rows == row]) for row in range(len(card.rows))]


def _as_read(cards: Ints) -> Cards:
    """A pair first, and otherwise from the highest down."""
    hand = cards.ravel().tolist()
    ranks = list(map(rank_of, hand))
    return tuple(sorted(hand, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True))
