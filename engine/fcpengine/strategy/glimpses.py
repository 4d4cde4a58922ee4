"""What to play on one partly seen card, in a game whose only choice is to fold or play."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.cards import Card, Cards, rank_of
from fcpengine.cycle import exact_edge, read_tally
from fcpengine.game import Game
from fcpengine.playbook import ANY_RANK, Features, Pattern, Row, Span, Threshold
from fcpengine.reads import Read, ReadKind, parse_reads, read_of
from fcpengine.rules import Counts
from fcpengine.shipped import CYCLES, shipped
from fcpengine.strategy.card import StrategyCard

_ANY = "Any hand"
_NAMES = {"pip": "A pip card, 2 to 10", "paint": "Paint: J, Q or K", "A?": "An ace"}


@dataclass(frozen=True)
class _Glimpse(Pattern):
    seen_as = ReadKind.PIP
    top: Span = ANY_RANK

    def label(self, known: int) -> str:
        return _NAMES[read_of(self.top[0] << 2, ReadKind.PIP).text]

    def conditions(self, known: int) -> list[str]:
        return [_in_words(self.top[0] << 2)]

    def facts(self, player: Cards, seen: Cards) -> dict[str, str]:
        return {"top": f"the dealer’s card is {_in_words(seen[0])}"}


def _in_words(card: Card) -> str:
    read = read_of(card, ReadKind.PIP)
    return f"{'an' if read.kind is ReadKind.RANK else 'a'} {read.label}"


@dataclass(frozen=True)
class _Fixed(Threshold):
    strength: int = 0
    words: str = ""

    def strengths(self, shown: Features) -> Ints:
        return np.full(len(shown[0]), self.strength)

    def text(self, pattern: Any, known: int) -> str:
        return self.words


@cache
def glimpse_card(game: Game) -> StrategyCard:
    """For one hole card that is told only as an ace, paint or a pip.

    Its rows split the ranks just as that read does, so it may be handed the true card.
    """

    def row(read: Read, strength: int) -> Row:
        value, ranks = game.hands.values[strength], list(map(rank_of, read.cards))
        line = _Fixed(value.category, strength=strength, words=value.spelled if strength else _ANY)
        return Row(_Glimpse((min(ranks), max(ranks))), (line,))

    known, lines = game.up_cards + 1, glimpse_lines(game, ReadKind.PIP)
    gives_up = exact_edge(game, known) - read_tally(game, ReadKind.PIP).edge
    return StrategyCard(game, known, False, tuple(map(row, lines, lines.values())), gives_up)


@cache
def glimpse_lines(game: Game, kind: ReadKind) -> dict[Read, int]:
    """For each read in that way of seeing, the strength of the weakest hand to play."""
    lines = shipped(game.key, CYCLES)["reads"][kind]["lines"]
    return {parse_reads(text)[0]: strength for text, strength in lines.items()}


def best_line(game: Game, strengths: Ints, counts: Counts[Ints]) -> int:
    """The strength from which playing these hands earns the most."""
    bonuses = game.bonuses(strengths)
    fold, play = (game.net(action.stake, counts, bonuses) for action in game.actions)
    gains = np.bincount(strengths, play - fold)
    return int(gains[::-1].cumsum()[::-1].argmax())
