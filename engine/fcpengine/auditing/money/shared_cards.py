"""How the seats of one round go together, where they share a board as well as the dealer's hand.

Boards and dealer's hands are dealt from a fixed seed, and sorted into equal levels: by how often
the board makes a big hand, and then by how often the dealer is beaten.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from fcpengine.arrays import Floats
from fcpengine.cards import DECK
from fcpengine.cycle.tally import outcomes_of
from fcpengine.game import Game
from fcpengine.rules import Outcome

_BOARDS, _DEALERS, _ROUNDS = 36, 6, 10  # levels of each, and rounds dealt for a level
_PASSES = 2  # through the cards that are left, each dealing as many hands as there are cards
_BALANCINGS = 200


def spread_over_levels(game: Game, kinds: Sequence[tuple[int, int]], shares: Floats) -> Floats:
    """From [kind, outcome] to [kind, outcome, level]; a kind is a category and a stake. Each share
    is the mean of its levels, so a lone seat's odds stay exact; and each level adds up to 1."""
    chances = shares[..., None] * np.array([_sampled(game)[kind] for kind in kinds])
    for _ in range(_BALANCINGS):
        chances /= chances.sum(axis=(0, 1))
        chances *= (shares / np.where(shares > 0, chances.mean(axis=-1), 1))[..., None]
    return np.asarray(chances)


@lru_cache(maxsize=4)
def _sampled(game: Game) -> Floats:
    """[category, stake, outcome, level]: the share of such hands that were dealt at each level."""
    rounds, shared = _BOARDS * _DEALERS * _ROUNDS, game.board_cards + game.dealer_cards
    decks = np.random.default_rng(0).permuted(np.tile(DECK, (rounds, 1)), axis=1)
    board, left = decks[:, : game.board_cards], decks[:, shared:]
    theirs = game.strengths(decks[:, :shared])[:, None]
    places, steps = np.arange(left.shape[1]), np.arange(game.player_cards)
    gaps = range(1, _PASSES + 1)
    hands = left[:, [(place + steps * gap) % len(places) for gap in gaps for place in places]]
    players, boards = hands.reshape(-1, len(steps)), board.repeat(hands.shape[1], axis=0)
    mine = game.strengths(np.hstack([players, boards])).reshape(rounds, -1)
    stakes = game.playbook.simplest.stakes(game, players, boards).reshape(rounds, -1)
    big = (mine >= game.side_bets[0].floors[-1]).mean(axis=1)
    by_board = big.argsort(kind="stable").reshape(_BOARDS, -1)
    by_dealer = np.sign(mine - theirs).mean(axis=1)[by_board].argsort(axis=1, kind="stable")
    levels = np.take_along_axis(by_board, by_dealer, axis=1).ravel().argsort() // _ROUNDS
    # A hand too rare to have been dealt is as likely at any level.
    shape = len(game.hands.categories), game.actions[-1].stake + 1, len(Outcome), _BOARDS * _DEALERS
    counts = np.full(shape, 0.01)
    cells = game.hands.categories_of(mine), stakes, outcomes_of(game, mine, theirs), levels[:, None]
    np.add.at(counts, cells, 1)
    return np.asarray(counts / counts.sum(axis=-1, keepdims=True))
