"""A charted round as an exam keeps it: only the cells that are marked."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from fcpengine import format_cards
from fcpengine.auditing.record import exactly
from fcpengine.dealt import DealtRound
from fcpengine.errors import InputError
from fcpengine.game import Game
from fcpengine.reads import Read, parse_reads
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.charting.draft import FOLD, MUCKED, NOT_SEEN, Draft, Hand, action_text


class Row(NamedTuple):
    """One seat. The fields are those of an `Entry`, and are stored in this order."""

    player: str
    player_cards: str
    action: str
    up_card: str
    hole_cards: str
    board: str = ""

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls._make(getattr(entry, name) for name in cls._fields)

    @property
    def shown_cards(self) -> str:
        """It goes without saying that a folded hand was mucked."""
        return "" if (self.player_cards, self.action) == (MUCKED, FOLD) else self.player_cards


def true_rows(game: Game, names: Sequence[str], shown: DealtRound) -> list[Row]:
    """As an operator who misses nothing charts them."""
    parts = shown.cards[: game.up_cards], shown.cards[game.up_cards :], shown.board
    shared = list(map(format_cards, parts))
    return [
        Row(name, format_cards(x.cards) or MUCKED, action_text(game, exactly(x.stake)), *shared)
        for name, x in zip(names, shown.seats, strict=True)
    ]


def draft_of(game: Game, rows: Sequence[Row]) -> Draft:
    """The round that made these rows, of which there is at least one."""
    draft = Draft.seating(game, [Entry(player=row.player, action=row.action) for row in rows])
    _add_cards(draft.dealer, rows[0].board, game.board_cards)
    _add_cards(draft.dealer, rows[0].up_card, game.up_cards)
    _add_cards(draft.dealer, rows[0].hole_cards, game.hole_cards)
    for hand, row in zip(draft.seats, rows, strict=True):
        _add_cards(hand, row.player_cards, game.player_cards)
    return draft


def _add_cards(hand: Hand, cell: str, size: int) -> None:
    """A cell that is not so many cards is the name of a hand, unless it says that none was seen."""
    reads: list[Read | None]
    try:
        reads = [None if word == "??" else parse_reads(word)[0] for word in cell.split()]
    except (InputError, IndexError):
        reads = []
    if len(reads) != size:
        reads = [None] * size
        hand.name = "" if cell in (MUCKED, NOT_SEEN) else cell
    hand.reads += reads
