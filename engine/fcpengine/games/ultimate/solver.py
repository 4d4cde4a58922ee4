"""The exact worth of each action on any street, in plain numpy."""

from itertools import combinations
from math import comb, perm

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import DECK, Cards, masks_of
from fcpengine.game import Game
from fcpengine.games.ultimate.before_flop import flop_sums
from fcpengine.games.ultimate.evaluator import on_boards
from fcpengine.games.ultimate.rules import BOARD, CARDS, FLOP
from fcpengine.games.ultimate.showdowns import FOLDED, HALVES, Sums, showdowns
from fcpengine.rules import Action, Counts
from fcpengine.streets import Seen, Valuation


def solve(game: Game, seen: Seen) -> Valuation:
    """Its counts are of showdowns: the ways for the hand to end, if he does not fold."""
    to_flop = max(FLOP - len(seen.board), 0)
    early, late = (_whole(cards) for cards in (seen.flashed[:to_flop], seen.flashed[to_flop:]))
    unseen = len(DECK) - sum(map(len, (seen.player, seen.dealer, seen.dead, seen.board)))
    hands = comb(unseen - BOARD + len(seen.board), CARDS - len(seen.dealer))
    if to_flop:
        sums = flop_sums(seen.player, seen.dealer, seen.dead, early, late)
        hands *= perm(unseen - FLOP - len(late), BOARD - FLOP - len(late))
        nets = {
            Action.CHECK: np.maximum(sums.betting(Action.RAISE_2.stake), sums.waiting),
            Action.RAISE_4: sums.betting(Action.RAISE_4.stake),
        }
    elif len(seen.board) < BOARD:
        sums = _dealt_out(seen, late, hands)
        nets = {Action.CHECK: sums.waiting, Action.RAISE_2: sums.betting(Action.RAISE_2.stake)}
    else:
        sums = _dealt_out(seen, late, hands)
        nets = {Action.FOLD: np.array(FOLDED * hands), Action.RAISE_1: sums.betting(1)}
    total, wins, losses = hands * len(sums.wins), int(sums.wins.sum()), int(sums.losses.sum())
    summed = {action: int(net.sum()) for action, net in nets.items()}
    return Valuation(summed, HALVES * total, Counts(total, wins, total - wins - losses))


def _whole(cards: tuple[int | None, ...]) -> Cards:
    return tuple(card for card in cards if card is not None)


def _dealt_out(seen: Seen, late: Cards, hands: int) -> Sums:
    """For each way to finish the board."""
    gone = {*seen.player, *seen.dealer, *seen.dead, *seen.board, *late}
    free = [card for card in DECK if card not in gone]

    def filled(cards: Cards, size: int) -> Ints:
        return np.array([cards + more for more in combinations(free, size - len(cards))])

    boards, theirs = filled(seen.board + late, BOARD), filled(seen.dealer, CARDS)
    is_possible = masks_of(theirs)[:, None] & masks_of(boards) == 0
    mine = on_boards(np.array([seen.player]), boards)[:, 0]
    found = showdowns(mine, [(on_boards(theirs, boards).T, is_possible.astype(np.int16))], hands)
    return Sums(*found.astype(np.int64))
