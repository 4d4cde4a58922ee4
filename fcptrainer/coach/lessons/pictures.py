"""What a page of a lesson shows."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

import numpy as np

from fcpengine import Decision
from fcpengine.cards import DECK, Cards
from fcpengine.cycle import exact_edge
from fcpengine.reads import Read, parse_reads, read_of
from fcptrainer.coach.lessons.facts import Facts
from fcptrainer.practice.deal import Deal, lay_out
from fcptrainer.terms.rows import CardId, CardRow
from fcptrainer.terms.viewing import Viewing
from fcptrainer.text.figures import dealer_faces
from fcptrainer.text.game import exposure_name

_FLASH_SECONDS = 1.5


class Group(NamedTuple):
    """A few cards side by side."""

    faces: tuple[Read, ...]
    caption: str = ""
    ringed: frozenset[Read] = frozenset()
    tags: tuple[str, ...] = ()  # written on the cards, in their order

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
    CARD = "card"  # the strategy card, in the table's place


@dataclass(frozen=True)
class Table:
    deal: Deal
    show: Show
    stake: int | None = None
    decision: Decision | None = None

    @classmethod
    def of(cls, facts: Facts, show: Show, stake: int | None) -> Self:
        game, given = facts.game, facts.player + facts.dealer
        known = facts.card.known if show in (Show.EXPOSED, Show.FLASH) else game.up_cards
        viewing = replace(Viewing.clear(game, known), flash=_FLASH_SECONDS * (show is Show.FLASH))
        deal = lay_out([*given, *(card for card in DECK if card not in given)], viewing, game.bonus)
        return cls(deal, show, stake, facts.decision if show is Show.FIGURES else None)


class Edges(NamedTuple):
    """Of perfect play, by what is seen."""

    bars: dict[str, float]

    @classmethod
    def of(cls, facts: Facts) -> Self:
        game = facts.game
        bars = {"The normal game": exact_edge(game, game.up_cards)}
        for known in range(game.up_cards + 1, facts.card.known + 1):
            bars[f"If you saw {exposure_name(game, known)}"] = exact_edge(game, known)
        return cls(bars)


class OnTheCard(NamedTuple):
    """The strategy card, with the row lit that these dealer cards are in."""

    row: CardRow
    example: list[Group]

    @classmethod
    def of(cls, facts: Facts) -> Self:
        card = facts.card
        row = card.rows[
            card.strategy.row_for(np.array([facts.player]), np.array([facts.dealer]))[0]
        ]
        return cls(row, [Group.seen(card, facts.dealer, f"The row “{row.label}”", row)])


Picture = list[Group] | Table | Edges | OnTheCard
