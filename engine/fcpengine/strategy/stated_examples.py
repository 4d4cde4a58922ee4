"""Choosing the examples for stated rows: two hands at one table, on either side of the line."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import ACE, Cards
from fcpengine.spot import Spot
from fcpengine.strategy.beside import Beside, every_hand, sides_of, tables_for
from fcpengine.strategy.card import StrategyCard
from fcpengine.strategy.examples import Example, LineExample, Played

_TABLES, _SOLVED = 60, 12
_CLEAR = 0.02  # antes that the other play must cost
# Faults, against 1 for each card that is of the same suit as another.
_RUNG_SKIPPED, _LINE_MOVED, _REPEAT, _CHANGED, _FROM_MIDDLE = 10, 20, 3, 2, 0.3


def stated_examples(card: StrategyCard) -> Iterator[Example]:
    """For each row in turn: the plainest on which the card's plays are clearly the best."""
    for row in range(len(card.rows)):
        sides = [side for side in sides_of(card) if side.row == row]
        tables = islice(zip(*tables_for(card, sides[-1]), strict=True), _TABLES)
        tried = sorted(filter(None, (_at_table(card, sides, *table) for table in tables)))
        examples = [example for _, example in tried[:_SOLVED]]
        yield next((each for each in examples if _is_clear(card, row, each)), examples[0])


def _at_table(
    card: StrategyCard, sides: list[Beside], seen: Ints, board: Ints
) -> tuple[float, Example] | None:
    shown = board[card.known_places(card.rows[sides[0].row].street)]
    fault = _FROM_MIDDLE * float(np.abs((seen >> 2) - ACE / 2).sum())
    played: list[Played] = []
    line = 0
    for side in reversed(sides):
        hands, places = every_hand(card, side, seen, board)
        if not len(hands):
            return None
        away, lines = np.abs(places.rungs - places.lines[:, 0] + 0.5), places.lines[:, 0]
        faults = _clutter(hands, np.append(seen, shown)) + _RUNG_SKIPPED * away * (len(sides) > 1)
        if played:
            kept = np.isin(hands >> 2, np.array(played[0].cards) >> 2).sum(axis=1)
            faults += _LINE_MOVED * (lines != line) - _CHANGED * kept
        pick = faults.argmin()
        fault, line = fault + faults[pick], lines[pick]
        played.append(Played(_high_first(hands[pick]), side.play, int(places.rungs[pick])))
    pair = LineExample(played[0], played[1] if len(played) > 1 else None)
    return fault, Example(_high_first(seen), (pair,), tuple(shown.tolist()))


def _clutter(hands: Ints, others: Ints) -> Floats:
    cards = np.hstack([hands, np.tile(others, (len(hands), 1))])
    suited = np.max([(cards & 3 == suit).sum(axis=1) for suit in range(4)], axis=0)
    ranks = np.bitwise_count(np.bitwise_or.reduce(1 << (cards >> 2), axis=1))
    own_suit = hands[:, 0] & 3 == hands[:, -1] & 3
    return np.asarray(suited + own_suit + _REPEAT * (cards.shape[1] - ranks), float)


def _is_clear(card: StrategyCard, row: int, example: Example) -> bool:
    game, street, actions = card.game, card.rows[row].street, card.actions(card.rows[row])
    known = dict(zip(card.known_places(street), example.board, strict=True))
    board = tuple(known.get(place, 0) for place in range(game.board_cards))
    ahead = game.flashed(board, card.flashed, street)
    turned = example.board[: len(example.board) - bool(ahead)]
    return all(
        Spot.at(game, hand.cards, example.seen, turned, ahead).solve().cost(actions[1 - hand.play])
        > _CLEAR
        for hand in example.lines[0]
        if hand
    )


def _high_first(cards: Ints) -> Cards:
    return tuple(sorted(cards.tolist(), reverse=True))
