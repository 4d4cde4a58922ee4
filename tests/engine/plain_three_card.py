"""Three Card Poker again, from the rules alone. It shares no code with the engine."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

import numpy as np

RANKS, SUITS = "23456789TJQKA", "cdhs"
DECK = [rank + suit for rank in RANKS for suit in SUITS]
HANDS = list(combinations(DECK, 3))
NAMES = ["high card", "pair", "flush", "straight", "three of a kind", "straight flush"]
QUEEN_HIGH = (0, 12)
USUAL_BONUS = (5, 4, 1)

# What each way of seeing a card tells of it.
SIGHTS = {
    "card": lambda card: card,
    "rank": lambda card: card[0] + "?",
    "suit": lambda card: "?" + card[1],
    "colour": lambda card: "red" if card[1] in "dh" else "black",
    "paint": lambda card: "paint" if card[0] in "JQK" else "nopaint",
    "pip": lambda card: "A?" if card[0] == "A" else "paint" if card[0] in "JQK" else "pip",
}


def rank(card):
    return RANKS.index(card[0]) + 2


@cache
def value(hand):
    ranks = sorted(map(rank, hand), reverse=True)
    if ranks == [14, 3, 2]:
        ranks = [3, 2, 1]
    a, b, c = sorted(ranks, key=ranks.count, reverse=True)
    flush, straight = len({card[1] for card in hand}) == 1, (b, c) == (a - 1, a - 2)
    holds = [True, a == b, flush, straight, a == c, straight and flush]
    return max(place for place, true in enumerate(holds) if true), a, b, c


@cache
def values():
    return sorted(set(map(value, HANDS)))


def ending(mine, theirs):
    if theirs < QUEEN_HIGH:
        return "unqualified"
    return "win" if mine > theirs else "tie" if mine == theirs else "lose"


def wagers(mine, theirs):
    """What the ante and the play bet win."""
    pays = {"unqualified": (1, 0), "win": (1, 1), "tie": (0, 0), "lose": (-1, -1)}
    return pays[ending(mine, theirs)]


def bonus(mine, table=USUAL_BONUS):
    return dict(zip((5, 4, 3), table, strict=True)).get(mine[0], 0)


def pair_plus(mine, table):
    return dict(zip((5, 4, 3, 2, 1), table, strict=True)).get(mine[0], -1)


def dealer_values(player, seen=(), dead=()):
    """How many of the dealer's possible hands have each value. `seen` may hold partial reads."""
    left = [card for card in DECK if card not in (*player, *dead)]
    fitting = [[c for c in left if any(see(c) == read for see in SIGHTS.values())] for read in seen]
    return Counter(
        value(tuple(sorted((*behind, *more), key=_PLACE.get)))
        for behind in product(*fitting)
        if len(set(behind)) == len(seen)
        for more in combinations([card for card in left if card not in behind], 3 - len(seen))
    )


def gain(player, dealers, table=USUAL_BONUS, rules=wagers):
    """Of playing, summed over those values of the dealer's."""
    mine = value(tuple(player))
    return sum(n * (sum(rules(mine, theirs)) + bonus(mine, table)) for theirs, n in dealers.items())


_PLACE = {card: place for place, card in enumerate(DECK)}


@cache
def numbers():
    """HANDS, as places in the deck."""
    return np.array(list(combinations(range(52), 3)))


@cache
def places():
    """Of each of HANDS among the values."""
    place = {each: number for number, each in enumerate(values())}
    return np.array([place[value(hand)] for hand in HANDS])


@cache
def kinds_of_hand(keep_colours=False):
    """One hand for all that differ only in the names of the suits, with how many they are."""
    renamings = [dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS)]
    if keep_colours:
        renamings = [new for new in renamings if {new["d"], new["h"]} in ({"d", "h"}, {"c", "s"})]
    kinds, met = {}, set()
    for hand in HANDS:
        if frozenset(hand) not in met:
            alike = {frozenset(card[0] + new[card[1]] for card in hand) for new in renamings}
            kinds[hand] = len(alike)
            met |= alike
    return kinds


def showdowns(player, table=USUAL_BONUS, rules=wagers):
    """Which of HANDS the dealer can hold, and what playing wins against each of them."""
    mine = value(player)
    nets = np.array([sum(rules(mine, theirs)) for theirs in values()]) + bonus(mine, table)
    possible = np.array([card not in player for card in DECK])[numbers()].all(axis=1)
    return possible, nets[places()[possible]]


def cycle(known, sight="card", table=USUAL_BONUS, rules=wagers):
    """The antes won by best play, and the rounds: every deal, with each choice of cards seen.

    Deals that look the same to the player are grouped, and each group is played or folded whole.
    """
    looks = np.unique([*map(SIGHTS[sight], DECK)], return_inverse=True)[1][numbers()]
    views = [looks[:, seen] @ 52 ** np.arange(known) for seen in combinations(range(3), known)]
    won = rounds = 0
    for player, weight in kinds_of_hand(keep_colours=sight == "colour").items():
        possible, nets = showdowns(player, table, rules)
        groups = np.concatenate([view[possible] for view in views])
        playing, folding = np.bincount(groups, np.tile(nets, len(views))), -np.bincount(groups)
        won += weight * int(np.maximum(playing, folding).sum())
        rounds += weight * len(groups)
    return won, rounds
