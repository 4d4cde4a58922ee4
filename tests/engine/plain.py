"""Four Card Poker again, slowly and from the rules alone. It shares no code with the engine."""

from functools import cache
from itertools import combinations

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
NAMES = ["high", "pair", "two pair", "straight", "flush", "trips", "straight flush", "quads"]


@cache
def value_of_four(four):
    ranks = sorted((RANKS.index(card[0]) + 2 for card in four), reverse=True)
    if ranks == [14, 4, 3, 2]:
        ranks = [4, 3, 2, 1]
    ranks = sorted(ranks, key=lambda rank: (-ranks.count(rank), -rank))
    a, b, c, d = ranks
    flush = len({card[1] for card in four}) == 1
    straight = (b, c, d) == (a - 1, a - 2, a - 3)
    holds = [True, a == b, a == b and c == d, straight, flush, a == c, straight and flush, a == d]
    return max(place for place, true in enumerate(holds) if true), a, b, c, d


def value(cards):
    return max(map(value_of_four, combinations(sorted(cards), 4)))


def dealer_hands(player, known, dead=()):
    rest = [card for card in DECK if card not in (*player, *known, *dead)]
    return ((*known, *more) for more in combinations(rest, 6 - len(known)))


def count_wins(player, known, dead=()):
    mine = value(player)
    results = [mine >= value(dealer) for dealer in dealer_hands(player, known, dead)]
    return sum(results), len(results)


def payout(player, dealer, stake, bonus=(25, 20, 2)):
    if stake == 0:
        return -1
    mine = value(player)
    extra = dict(zip((7, 6, 5), bonus, strict=True)).get(mine[0], 0)
    return extra + (1 + stake if mine >= value(dealer) else -1 - stake)
