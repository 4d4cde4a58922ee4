"""Choosing the examples that go with a strategy card.

Many sets of dealer cards are tried for each row, and each is given its plainest hands. The set with
the fewest faults wins.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import ACE, Cards, masks_of, rank_of
from fcpengine.decision import decide_many
from fcpengine.game import Game
from fcpengine.simulation.dealing import deal_rounds
from fcpengine.strategy.card import StrategyCard
from fcpengine.strategy.examples import Example, LineExample, Played
from fcpengine.strategy.rungs import rungs_from

_POOL, _DEALERS, _HANDS, _SHORTLIST = 300_000, 60, 3000, 40
_FARTHEST = 14  # rungs from a line: past every kicker of the dealer's own trips
# Faults, against 1 for each card that adds to a draw.
_LINE_MISSING, _RUNG_SKIPPED, _NOT_BEST, _LINES_TOUCH, _MATCH = 100, 12, 8, 6, 3
_DEALERS_DRAW, _DEALERS_ACE, _RANK_FROM_USUAL, _RANK_CHANGED, _RARE_SHAPE = 10, 10, 0.5, 0.4, 30


def choose_examples(card: StrategyCard) -> Iterator[Example]:
    """For each row in turn."""
    players, dealers, _ = _pool(card.game)
    seen = dealers[:, : card.known]
    rows = card.row_for(players, seen)
    for row in range(len(card.rows)):
        yield _for_row(card, row, players[rows == row], seen[rows == row])


def _for_row(card: StrategyCard, row: int, players: Ints, seen: Ints) -> Example:
    ranks = np.sort(seen >> 2)
    faults = _RANK_FROM_USUAL * np.abs(ranks - np.median(ranks, axis=0)).sum(axis=1)
    if card.known:  # an ace is high and low, which is one thing more to explain
        faults += _DEALERS_DRAW * _draws(card.game, seen) + _DEALERS_ACE * (ranks[:, -1] == ACE)
    shapes = np.bitwise_count(_ranks_held(seen))
    faults += _RARE_SHAPE * (np.bincount(shapes)[shapes] < 0.1 * len(seen))
    lines = card.lines(players, seen)
    missing = (np.diff(lines)[:, 1:] == 0).sum(axis=1)  # plays that these cards leave no hand for
    order = np.lexsort((faults, missing))
    unlike = np.unique((1 << 3 * ranks[order]).sum(axis=1), return_index=True)[1]
    tried = []
    for deal in order[np.sort(unlike)[:_DEALERS]]:
        fault, example = _against(card, row, seen[deal], lines[deal].tolist())
        tried.append((fault + faults[deal], example))
    return min(tried, key=lambda each: each[0])[1]


def _against(card: StrategyCard, row: int, seen: Ints, lines: list[int]) -> tuple[float, Example]:
    game, fault, found = card.game, 0.0, []
    for play in range(1, len(game.actions)):
        line, end = lines[play : play + 2]
        rungs = _rungs(game, line)
        over = _plainest(card, row, seen, rungs, range(_FARTHEST), ()) if line < end else None
        if over is None or over[1].play != play:
            fault += _LINE_MISSING
            continue
        under = _plainest(card, row, seen, rungs, range(-1, -_FARTHEST, -1), over[1].cards)
        fault += over[0] + (under[0] if under else _LINE_MISSING * (line > 0))
        fault += _LINES_TOUCH * (rungs[end - 1] == 0)
        found.append(LineExample(over[1], under[1] if under else None))
    whole = card.known - len(card.partial)
    return fault, Example(_as_read(seen[:whole]) + tuple(seen[whole:].tolist()), tuple(found))


def _rungs(game: Game, line: int) -> Ints:
    """Where every card plays, every strength is a rung."""
    if game.player_cards == game.hands.size:
        return np.arange(len(game.hands.values)) - line
    return rungs_from(game.hands, line)


def _plainest(
    card: StrategyCard, row: int, seen: Ints, rungs: Ints, outward: range, like: Cards
) -> tuple[float, Played] | None:
    """From the first rung on which a hand can be dealt in this row."""
    game, (players, _, strengths) = card.game, _pool(card.game)
    for skipped, rung in enumerate(outward):
        hands = players[(rungs == rung)[strengths]][:_HANDS]
        hands = hands[masks_of(hands) & masks_of(seen[None]) == 0]
        theirs = np.tile(seen, (len(hands), 1))
        if len(hands) and len(hands := hands[card.row_for(hands, theirs) == row]):
            faults = _clutter(game, hands, seen, like)
            few = np.argsort(faults, kind="stable")[:_SHORTLIST]
            hands, theirs = hands[few], theirs[: len(few)]
            plays = card.play(hands, game.counter().strengths(hands), theirs)
            is_best = decide_many(hands, theirs, game=game).best[np.arange(len(few)), plays]
            faults = faults[few] + _NOT_BEST * ~is_best + _RUNG_SKIPPED * skipped
            pick = faults.argmin()
            return faults[pick], Played(_as_read(hands[pick]), int(plays[pick]))
    return None


def _clutter(game: Game, hands: Ints, seen: Ints, like: Cards) -> Floats:
    """A near miss is plainest when it differs little from the hand beside it."""
    held = _ranks_held(hands)
    matches = np.bitwise_count(held & _ranks_held(seen[None]))
    changed = np.bitwise_count(held & ~_ranks_held(np.array([like], np.int64))) * bool(like)
    repeats = game.player_cards - np.bitwise_count(held)
    return np.asarray(_draws(game, hands) + _MATCH * (matches + repeats) + _RANK_CHANGED * changed)


def _draws(game: Game, cards: Ints) -> Ints:
    """The most cards in one suit, and the most in one straight."""
    held, window = _ranks_held(cards), (1 << game.hands.size) - 1
    line = held << 1 | held >> ACE
    straight = np.max([np.bitwise_count(line >> low & window) for low in range(ACE)], axis=0)
    suited = np.max([(cards & 3 == suit).sum(axis=1) for suit in range(4)], axis=0)
    return np.asarray(np.maximum(straight, 2) + suited)


def _ranks_held(cards: Ints) -> Ints:
    return np.asarray(np.bitwise_or.reduce(1 << (cards >> 2), axis=1))


@cache
def _pool(game: Game) -> tuple[Ints, Ints, Ints]:
    rounds = deal_rounds(game, np.random.default_rng(0), _POOL)
    return rounds.players, rounds.dealers, game.counter().strengths(rounds.players)


def _as_read(cards: Ints) -> Cards:
    """A pair first, and otherwise from the highest down."""
    hand = cards.tolist()
    ranks = list(map(rank_of, hand))
    return tuple(sorted(hand, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True))
