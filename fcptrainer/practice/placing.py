"""Where a hand falls on a strategy card, and what an answer to it says of the player."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fcpengine import Action, parse_cards
from fcpengine.cards import Cards
from fcpengine.strategy import rungs_from
from fcptrainer.common.terms.card_rows import CardId, CardRow, Line
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.storage.hands import HandRecord

NEAR = 3  # rungs on each side of a line, within which a right answer shows that it is known


class Placing(NamedTuple):
    row: CardRow
    strength: int  # of the player's hand
    weakest: tuple[int, ...]  # the strength for each of the row's lines, against these cards

    @property
    def play(self) -> int:
        return sum(self.strength >= line for line in self.weakest)

    @property
    def action(self) -> Action:
        """What the card says."""
        return self.row.card.game.actions[self.play]

    @property
    def starts(self) -> dict[Action, int]:
        """The weakest strength for each action that some hand takes against these cards."""
        game = self.row.card.game
        spans = pairwise([0, *self.weakest, len(game.hands.values)])
        return {x: low for x, (low, high) in zip(game.actions, spans, strict=True) if low < high}

    @property
    def near(self) -> list[Side]:
        """The lines just under and just over the hand, where they are close."""
        hands, sides = self.row.card.game.hands, []
        for place, line in enumerate(self.weakest):
            is_next = place in (self.play - 1, self.play)
            if is_next and -NEAR <= rungs_from(hands, line)[self.strength] < NEAR:
                sides.append(Side(Line(self.row, place), place < self.play))
        return sides

    def crossed(self, chosen: Action) -> Line | None:
        """The line that the hand missed or made, against what that answer took for granted."""
        play = self.row.card.game.actions.index(chosen)
        if play == self.play:
            return None
        return Line(self.row, self.play if play > self.play else self.play - 1)


class Shown(NamedTuple):
    """By one answer."""

    passed: list[Side]
    missed: Line | None


def placings(card: CardId, players: Sequence[Cards], dealers: Sequence[Cards]) -> list[Placing]:
    """Of many hands at once. It uses the engine, so it belongs on a worker."""
    if not players:
        return []
    mine = np.array(players, np.int64)
    seen = np.array([dealer[: card.known] for dealer in dealers], np.int64)
    strategy, rows = card.strategy, card.rows
    columns = zip(
        strategy.row_for(mine, seen).tolist(),
        card.game.counter().strengths(mine).tolist(),
        strategy.lines(mine, seen)[:, 1:-1].tolist(),
        strict=True,
    )
    return [Placing(rows[row], strength, tuple(lines)) for row, strength, lines in columns]


def placings_of_records(card: CardId, hands: Sequence[HandRecord]) -> list[Placing]:
    players = [parse_cards(hand.player) for hand in hands]
    return placings(card, players, [parse_cards(hand.dealer) for hand in hands])


def shown_by(hand: HandRecord, placing: Placing | None) -> Shown:
    """Only an unaided answer passes. Slow eyes and slow hands say nothing of a row."""
    if hand.verdict in (Verdict.TIME_OUT, Verdict.MISREAD):
        return Shown([], None)
    crossed = placing and placing.crossed(Action(hand.action))
    is_the_cards = placing is not None and crossed is None
    passed = placing.near if placing and is_the_cards else []
    if hand.asks:
        side = Side.parse(hand.asks, hand.game)
        if is_the_cards if isinstance(side.topic, Line) else hand.verdict.is_right:
            passed = list(dict.fromkeys([side, *passed]))
    return Shown([] if hand.helped else passed, None if hand.verdict.is_right else crossed)
