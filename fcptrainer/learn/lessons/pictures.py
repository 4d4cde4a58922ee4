"""What a page of a lesson shows."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

import numpy as np

from fcpengine import Decision
from fcpengine.cards import DECK, Card, Cards
from fcpengine.reads import Read, parse_reads, read_of
from fcpengine.simulation import Sight
from fcptrainer.common.deal import Deal, lay_out
from fcptrainer.common.game_words import BOARD_NAMES
from fcptrainer.common.grammar import sentence_case
from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.lessons.facts import Facts
from fcptrainer.practice.why import Reason, explain
from fcptrainer.strategy.figures import Face, dealer_faces

_FLASH_SECONDS = 1.5


class Group(NamedTuple):
    """A few cards side by side."""

    faces: tuple[Read, ...]
    caption: str = ""
    ringed: frozenset[Read] = frozenset()
    tags: tuple[str, ...] = ()  # written under the cards, in their order

    @classmethod
    def of(cls, cards: Cards, caption: str = "", ringed: Cards = ()) -> Self:
        return cls(tuple(map(read_of, cards)), caption, frozenset(map(read_of, ringed)))

    @classmethod
    def parse(cls, line: str, facts: Facts) -> Self:
        """Its caption takes these for the player's cards, unless the page has given him some."""
        written, _, caption = line.partition(" | ")
        faces = parse_reads(written.replace("*", ""))
        ringed = (face for face, word in zip(faces, written.split(), strict=True) if "*" in word)
        group = cls(faces, "", frozenset(ringed))
        player, dealer = (
            (facts.player, group.cards) if facts.player else (group.cards, facts.dealer)
        )
        return group._replace(caption=replace(facts, player=player, dealer=dealer).fill(caption))

    @classmethod
    def seen(cls, card: CardId, seen: Cards, caption: str, row: CardRow | None = None) -> Self:
        """The dealer's cards. With their row, those that decide it are marked."""
        marked = dealer_faces(card.strategy, seen, row.place if row else None)
        faces = tuple(face.read for face in marked if face.read)
        ringed = frozenset(face.read for face in marked if face.read and face.is_ringed)
        return cls(faces, caption, ringed, tuple(face.tag for face in marked))

    @classmethod
    def flashed(cls, sight: Sight, card: Card) -> list[Self]:
        """As the card of the board that shows under that sight, if any does."""
        if sight.flashed is None:
            return []
        return [cls.of((card,), sentence_case(BOARD_NAMES[sight.flashed]))]

    @property
    def marked(self) -> list[Face]:
        tags = self.tags or ("",) * len(self.faces)
        return [Face(x, x in self.ringed, tag) for x, tag in zip(self.faces, tags, strict=True)]

    @property
    def cards(self) -> Cards:
        return tuple(face.value for face in self.faces if not face.is_partial)


class Show(StrEnum):
    DEALT = "dealt"
    EXPOSED = "exposed"
    FLASH = "flash"
    FIGURES = "figures"  # the win chance and the EVs, under the table
    TURNED_UP = "turned-up"
    SHOWDOWN = "showdown"
    REASON = "reason"  # the showdown, with the rings of an explanation
    CARD = "card"  # the strategy card, in the table's place


@dataclass(frozen=True)
class Table:
    deal: Deal
    show: Show
    stake: int | None = None
    decision: Decision | None = None
    reason: Reason | None = None

    @classmethod
    def of(cls, facts: Facts, show: Show, stake: int | None, street: int = 0) -> Self:
        game, given = facts.game, facts.player + facts.dealer + facts.board
        known = (
            facts.card.known if show in (Show.EXPOSED, Show.FLASH, Show.FIGURES) else game.up_cards
        )
        flash = _FLASH_SECONDS if show is Show.FLASH else 0.0
        viewing = replace(Viewing.clear(game, known), flash=flash)
        deal = lay_out([*given, *(card for card in DECK if card not in given)], viewing, game.bonus)
        deal = replace(deal, street=street)
        decision = facts.decision if show is Show.FIGURES else None
        return cls(deal, show, stake, decision, explain(deal) if show is Show.REASON else None)


class OnTheCard(NamedTuple):
    """The row of the strategy card for these dealer cards."""

    row: CardRow

    @classmethod
    def of(cls, facts: Facts) -> Self:
        card = facts.card
        row = card.rows[
            card.strategy.row_for(np.array([facts.player]), np.array([facts.dealer]))[0]
        ]
        return cls(row)


Picture = list[Group] | Table | OnTheCard
