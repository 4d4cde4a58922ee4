"""Choosing the examples for stated rows: two hands at one table, on either side of the line."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from fcpengine.arrays import Floats, Ints
from fcpengine.cards import ACE, Cards
from fcpengine.game import Game
from fcpengine.spot import Spot
from fcpengine.strategy.beside import Beside, every_hand, sides_of, tables_for
from fcpengine.strategy.card import StrategyCard, strengths_so_far
from fcpengine.strategy.examples import Example, LineExample, Played

_TABLES, _SOLVED = 40, 12
_CLEAR = 0.02  # antes that the other play must cost
# Faults, against 1 for each card that is of the same suit as another.
_RUNG_SKIPPED, _LINE_MOVED, _BIG_HAND, _REPEAT, _CHANGED, _FROM_MIDDLE = 10, 20, 6, 3, 2, 0.1


def stated_examples(card: StrategyCard) -> Iterator[Example]:
    """For each row in turn: the plainest on which the card's plays are clearly the best."""
    for row in range(len(card.rows)):
        sides = [side for side in sides_of(card) if side.row == row]
        tables = (
            table
            for side in sides
            for table in islice(zip(*tables_for(card, side), strict=True), _TABLES)
        )
        tried = sorted(filter(None, (_at_table(card, sides, *table) for table in tables)))
        examples = [example for _, example in tried[:_SOLVED]]
        yield next((each for each in examples if _is_clear(card, row, each)), examples[0])


def _at_table(
    card: StrategyCard, sides: list[Beside], seen: Ints, board: Ints
) -> tuple[float, Example] | None:
    shown = board[card.known_places(card.rows[sides[0].row].street)]
    fault = 0.0
    played: list[Played] = []
    line = 0
    for side in reversed(sides):
        hands, places = every_hand(card, side, seen, board)
        if not len(hands):
            return None
        away, lines = np.abs(places.rungs - places.lines[:, 0] + 0.5), places.lines[:, 0]
        faults = _clutter(card.game, hands, seen, shown)
        if len(sides) > 1:
            faults += _RUNG_SKIPPED * away + _LINE_MOVED * (lines == 0)
        if played:
            changed = (np.sort(hands >> 2) != np.sort(played[0].cards) >> 2).sum(axis=1)
            faults += _LINE_MOVED * (lines != line) + _CHANGED * changed
        pick = faults.argmin()
        fault, line = fault + faults[pick], lines[pick]
        played.append(Played(_high_first(hands[pick]), side.play, int(places.rungs[pick])))
    pair = LineExample(played[0], played[1] if len(played) > 1 else None)
    return fault, Example(_high_first(seen), (pair,), tuple(shown.tolist()))


def _clutter(game: Game, hands: Ints, seen: Ints, board: Ints) -> Floats:
    theirs, boards = (np.tile(each, (len(hands), 1)) for each in (seen, board))
    cards = np.hstack([hands, theirs, boards])
    kinds = game.hands.categories_of(strengths_so_far(game, hands, boards))
    extremes = np.abs((np.hstack([hands, theirs]) >> 2) - ACE / 2).sum(axis=1)
    suited = np.max([(cards & 3 == suit).sum(axis=1) for suit in range(4)], axis=0)
    ranks = np.bitwise_count(np.bitwise_or.reduce(1 << (cards >> 2), axis=1))
    own_suit = hands[:, 0] & 3 == hands[:, -1] & 3
    made = _REPEAT * (cards.shape[1] - ranks) + _BIG_HAND * np.maximum(kinds - 1, 0)
    suited += 2 * np.bincount(board & 3, minlength=1).max()  # a board of one suit is hard to read
    return np.asarray(suited + own_suit + made + _FROM_MIDDLE * extremes)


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
