"""Cards that change the play by being kept from the dealer: the player's, and other seats'."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from math import comb
from typing import NamedTuple

import numpy as np

from fcpengine import Action, Decision
from fcpengine.cards import DECK, RANKS, Card, Cards, rank_of, suit_of
from fcpengine.decision import decide_spot
from fcpengine.reads import ReadKind, read_of
from fcpengine.spot import Spot

# Other seats' cards are named in the first of these ways that takes no more items than this.
_MOST_TO_NAME = {ReadKind.CARD: 4, ReadKind.SUIT: 1, ReadKind.RANK: 13}


class Cause(NamedTuple):
    """Why a hand is an exception to its row."""

    told_by: ReadKind  # rank or suit
    cards: Cards  # those that the player holds; or else one that he might have held
    is_held: bool


class SeatChange(NamedTuple):
    cards: Cards  # of other seats: enough by themselves to change the play
    told_by: ReadKind  # by rank or by suit, they are all that the seats hold of those
    without: Action  # the best play if they had not been seen


def cause_of(spot: Spot, decision: Decision, ruled: Action) -> Cause | None:
    """Only what would, if it were otherwise, make the rule's play the best."""
    if spot.partial or not 0 < spot.known < spot.game.dealer_cards:
        return None
    gone = (*spot.player, *spot.dead)
    is_bolder = decision.best[0].stake > ruled.stake
    for told_by, needed in _needs(spot, with_straights=is_bolder):
        held = tuple(card for card in sorted(spot.player, reverse=True) if card in needed)
        if is_bolder and held:
            but_for = _decide_without(spot, decision, [x for x in gone if x not in held])
            if ruled in but_for.best:
                return Cause(told_by, held, is_held=True)
        elif not is_bolder and not held:
            live = (card for card in needed if card not in (*gone, *spot.dealer))
            for card in {rank_of(card): card for card in live}.values():
                if ruled in _decide_without(spot, decision, [*gone, card]).best:
                    return Cause(told_by, (card,), is_held=False)
    return None


def _needs(spot: Spot, with_straights: bool) -> list[tuple[ReadKind, Cards]]:
    """What would match his cards, fill his flush, or fill his straight too."""
    ranks, size = set(map(rank_of, spot.dealer)), spot.game.hands.size
    ((suit, suited),) = Counter(map(suit_of, spot.dealer)).most_common(1)
    needs = [(ReadKind.RANK, tuple(card for card in DECK if rank_of(card) in ranks))]
    if suited > 1:
        needs.append((ReadKind.SUIT, tuple(card for card in DECK if suit_of(card) == suit)))
    starts = range(-1, len(RANKS) - size + 1)
    runs = ({rank % len(RANKS) for rank in range(low, low + size)} for low in starts)
    filling = ranks.union(*(run for run in runs if len(run - ranks) == 1))
    if with_straights and filling != ranks:
        needs.append((ReadKind.RANK, tuple(card for card in DECK if rank_of(card) in filling)))
    return needs


def _decide_without(spot: Spot, decision: Decision, gone: list[int]) -> Decision:
    """For a hand as strong as the player's, with just these cards kept from the dealer."""
    game, counter = spot.game, spot.game.counter()
    known, blocked = np.array([spot.dealer], np.int64), np.array([gone], np.int64)
    total = comb(len(DECK) - spot.known - len(gone), game.dealer_cards - spot.known)

    def at_most(limit: int) -> int:
        return int(counter.count_rows_at_most(known, blocked, np.array([limit], np.int64))[0])

    _, wins, ties, unqualified = game.count(counter.strength(spot.player), at_most, total)
    return Decision(wins, total, decision.bonus, ties, unqualified, game)


def seat_change(spot: Spot, decision: Decision) -> SeatChange | None:
    """If the other seats' cards change the play: the most telling, as many as it takes."""

    def seeing(dead: Iterable[Card]) -> Decision:
        return decide_spot(replace(spot, dead=tuple(dead)))

    if not spot.dead or set(without := seeing(()).best) & set(decision.best):
        return None

    def margin(cards: list[Card]) -> float:
        ev = seeing(cards).ev
        return ev[decision.best[0]] - ev[without[0]]

    def enough(kind: ReadKind) -> list[list[Card]]:
        alike = defaultdict(list)
        for card in spot.dead:
            alike[read_of(card, kind)].append(card)
        ranked = sorted(alike.values(), key=margin, reverse=True)
        firsts = (ranked[: count + 1] for count in range(len(ranked)))
        return next(groups for groups in firsts if seeing(chain(*groups)).best == decision.best)

    for kind, most in _MOST_TO_NAME.items():
        if len(groups := enough(kind)) <= most:
            break
    return SeatChange(tuple(sorted(chain(*groups), reverse=True)), kind, without[0])
