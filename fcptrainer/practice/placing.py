"""Where a hand falls on a strategy card, and what an answer to it says of the player."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fcpengine import Action
from fcpengine.cards import Cards
from fcpengine.spot import Spot
from fcptrainer.common.deal import Deal
from fcptrainer.common.grammar import mid_sentence
from fcptrainer.common.terms.card_rows import CardId, CardRow, Line
from fcptrainer.common.terms.topics import Side
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.storage.hand_rows import HandRecord, stored_cards
from fcptrainer.strategy.hand_words import hand_beside, weakest_text
from fcptrainer.strategy.row_words import row_rules, rule_text

NEAR = 3  # rungs on each side of a line, within which a right answer shows that it is known


class Placing(NamedTuple):
    row: CardRow
    strength: int  # of the player's hand; or his rung, where the row has a scale of its own
    weakest: tuple[int, ...]  # the strength for each of the row's lines, against these cards

    @property
    def play(self) -> int:
        return sum(self.strength >= line for line in self.weakest)

    @property
    def action(self) -> Action:
        """What the card says."""
        return self.row.actions[self.play]

    @property
    def starts(self) -> dict[Action, int]:
        """The weakest strength for each action that some hand takes against these cards."""
        row, scale = self.row, self.row.data.scale
        spans = pairwise(
            [0, *self.weakest, len(scale.rungs if scale else row.card.game.hands.values)]
        )
        return {x: low for x, (low, high) in zip(row.actions, spans, strict=True) if low < high}

    @property
    def is_scaled(self) -> bool:
        return self.row.data.scale is not None

    def rungs_past(self, line: int) -> int:
        """0 if the hand just makes that line, and -1 if it just misses."""
        card = self.row.card.strategy
        return int(card.rungs_from(card.rows[self.row.place], line)[self.strength])

    @property
    def held(self) -> str:
        """As it reads after "you have"."""
        if scale := self.row.data.scale:
            return scale.rungs[self.strength]
        game = self.row.card.game
        return hand_beside(game, game.hands.values[self.strength], list(filter(None, self.weakest)))

    def least(self, line: int) -> str:
        """What it takes to make that line."""
        scale = self.row.data.scale
        return scale.rungs[line] if scale else weakest_text(self.row.card.game, line)

    @property
    def statement(self) -> tuple[str, str]:
        """Of a row with a scale: when it applies, and what it says."""
        card = self.row.card.strategy
        (rule,) = row_rules(card, self.row.place)
        return card.label(self.row.data), mid_sentence(rule_text(card, rule))

    @property
    def lines_here(self) -> dict[Action, str]:
        """What each play takes in a row with a scale, the boldest first."""
        wait, bet = self.row.actions
        if (line := Line(self.row, 0)).threshold.is_any_hand or line.threshold.is_never:
            return {self.action: "Always"}
        return {bet: line.weakest, wait: "Anything less"}

    @property
    def near(self) -> list[Side]:
        """The lines just under and just over the hand, where they are close."""
        play, has_one_play = self.play, self.is_scaled and len(self.starts) == 1
        return [
            Side(Line(self.row, place), place < play)
            for place, line in enumerate(self.weakest)
            if place in (play - 1, play) and (has_one_play or -NEAR <= self.rungs_past(line) < NEAR)
        ]

    def crossed(self, chosen: Action) -> Line | None:
        """The line that the hand missed or made, against what that answer took for granted."""
        play, due = self.row.actions.index(chosen), self.play
        return None if play == due else Line(self.row, due if play > due else due - 1)


class Shown(NamedTuple):
    """By one answer."""

    passed: list[Side]
    missed: Line | None


def placings(
    card: CardId,
    players: Sequence[Cards],
    dealers: Sequence[Cards],
    boards: Sequence[Cards] = (),
    streets: Sequence[int] = (),
) -> list[Placing]:
    """Of many decisions at once. It uses the engine, so it belongs on a worker."""
    mine = np.array(players, np.int64)
    seen = np.array([dealer[: card.known] for dealer in dealers], np.int64)
    shared = np.array(boards or [()] * len(players), np.int64)
    when, rows = np.array(streets or [0] * len(players)), card.rows
    found: dict[int, Placing] = {}
    for street in set(when.tolist()):
        here = np.flatnonzero(when == street)
        places = card.strategy.place(mine[here], seen[here], shared[here], street)
        for at, row, rung, lines in zip(*(x.tolist() for x in (here, *places)), strict=True):
            found[at] = Placing(rows[row], rung, tuple(lines))
    return [found[at] for at in range(len(players))]


def placing_of(deal: Deal) -> Placing | None:
    """None where no card covers it."""
    dealt = [deal.player], [deal.dealer], [deal.board], [deal.street]
    return deal.card and placings(deal.card, *dealt)[0]


def placing_at(card: CardId, spot: Spot) -> Placing:
    """The card looks at no more than is seen, so any card may stand in for the rest."""
    dealer = (*spot.dealer, *(read.cards[0] for read in spot.partial))
    ahead = (*spot.flashed, *[None] * card.game.board_cards)
    board = (*spot.board, *(each or 0 for each in ahead))[: card.game.board_cards]
    return placings(card, [spot.player], [dealer], [board], [len(spot.earlier)])[0]


def placings_of_records(card: CardId, hands: Sequence[HandRecord]) -> list[Placing]:
    players = [stored_cards(hand.player) for hand in hands]
    dealers = [stored_cards(hand.dealer) for hand in hands]
    boards = [stored_cards(hand.board) for hand in hands]
    return placings(card, players, dealers, boards, [hand.street for hand in hands])


def shown_by(hand: HandRecord, placing: Placing | None) -> Shown:
    """Only an unaided answer passes. Slow eyes and slow hands say nothing of a row."""
    if (verdict := hand.verdict) in (Verdict.TIME_OUT, Verdict.MISREAD):
        return Shown([], None)
    crossed = placing and placing.crossed(Action(hand.action))
    is_the_cards = placing is not None and crossed is None
    passed = placing.near if placing and is_the_cards else []
    if hand.asks:
        side = Side.parse(hand.asks, hand.game)
        if is_the_cards if isinstance(side.topic, Line) else verdict.is_right:
            passed = list(dict.fromkeys([side, *passed]))
    return Shown([] if hand.helped else passed, None if verdict.is_right else crossed)
