"""Ultimate Texas Hold'em by dealing it out. It shares no code with the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

BLIND = {9: 500, 8: 50, 7: 10, 6: 3, 5: Fraction(3, 2), 4: 1}
SHAPES = {(4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}


@cache
def value_of_five(ranks, is_flush):
    counts = Counter(ranks)
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if len(order) < 5:
        return SHAPES[tuple(counts[rank] for rank in order)], order
    if order == [12, 3, 2, 1, 0]:
        order = [3, 2, 1, 0, -1]
    if order[0] - order[4] != 4:
        return 5 if is_flush else 0, order
    return (9 if order[0] == 12 else 8) if is_flush else 4, order


@cache
def value(cards):
    return max(
        value_of_five(tuple(card // 4 for card in five), len({card % 4 for card in five}) == 1)
        for five in combinations(sorted(cards), 5)
    )


def net(player, dealer, board, stake):
    if not stake:
        return -2
    mine, theirs = (value(frozenset((*cards, *board))) for cards in (player, dealer))
    sign = (mine > theirs) - (mine < theirs)
    blind = BLIND.get(mine[0], 0) if sign > 0 else sign
    return sign * stake + sign * (theirs[0] > 0) + blind


def evs(deck, player, dealer, board, early=(), late=()):
    """(of not betting, of betting), from those cards. `early` will be in the flop."""
    free = [card for card in deck if card not in (*player, *dealer, *board, *early, *late)]
    stake = {0: 4, 3: 2, 5: 1}[len(board)]

    def mean(values):
        values = list(values)
        return Fraction(sum(values), len(values))

    def betting(shown):
        rest = [card for card in free if card not in shown]
        hands = combinations(rest, 2 - len(dealer))
        return mean(net(player, (*dealer, *more), shown, stake) for more in hands)

    known = (*board, *early, *late)
    bet = mean(betting((*known, *more)) for more in combinations(free, 5 - len(known)))
    if len(board) == 5:
        return -2, bet
    if board:
        rivers = combinations(free, 2 - len(late))
        return mean(max(evs(deck, player, dealer, (*known, *more))) for more in rivers), bet
    flops = combinations(free, 3 - len(early))
    return mean(max(evs(deck, player, dealer, (*early, *x), (), late)) for x in flops), bet
