"""What was seen of one dealer card: all of it, or only a part, such as "a king" or "red"."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from fcpengine.cards import (
    ACE,
    DECK,
    JACK,
    KING,
    RANK_LABELS,
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUITS,
    WORD,
    Card,
    Cards,
    CardsLike,
    card_label,
    format_cards,
    parse_cards,
    plain,
    rank_of,
    split_words,
    suit_of,
)
from fcpengine.errors import InputError, quoted

MAX_PARTIAL_READS = 3


class ReadKind(StrEnum):
    CARD = "card"
    RANK = "rank"
    SUIT = "suit"
    COLOR = "colour"  # as it is stored
    PAINT = "paint"
    PIP = "pip"  # tells an ace, paint and a 2 to 10 apart


Kinds = tuple[ReadKind, ...]


def in_order(kinds: Iterable[ReadKind]) -> Kinds:
    """The clearest first, as the dealer's cards are laid out, with any whole cards left out."""
    partial = (kind for kind in kinds if kind is not ReadKind.CARD)
    return tuple(sorted(partial, key=list(ReadKind).index))


class Read(NamedTuple):
    kind: ReadKind
    value: int  # the card, rank or suit; or 1 for red and for paint, 0 for black and for no paint

    @property
    def is_partial(self) -> bool:
        return self.kind is not ReadKind.CARD

    @property
    def cards(self) -> Cards:
        """Every card that would look like this."""
        return _cards_behind(self)

    @property
    def text(self) -> str:
        """As `parse_reads` reads it."""
        match self.kind:
            case ReadKind.CARD:
                return format_cards([self.value])
            case ReadKind.RANK:
                return RANKS[self.value] + "?"
            case ReadKind.SUIT:
                return "?" + SUITS[self.value]
            case ReadKind.COLOR:
                return ("black", "red")[self.value]
            case ReadKind.PAINT:
                return ("nopaint", "paint")[self.value]
            case ReadKind.PIP:
                return "pip"

    @property
    def label(self) -> str:
        """As it reads after "the" in a sentence."""
        match self.kind:
            case ReadKind.CARD:
                return card_label(self.value)
            case ReadKind.RANK:
                return RANK_NAMES[self.value]
            case ReadKind.SUIT:
                return SUIT_NAMES[self.value].removesuffix("s")
            case ReadKind.COLOR:
                return f"{self.text} card"
            case ReadKind.PAINT:
                return ("non-paint card", "paint card")[self.value]
            case ReadKind.PIP:
                return "pip card"


def reads_of(cards: Cards, partial: Kinds) -> tuple[Read, ...]:
    """Of cards that are seen whole, apart from the last few."""
    return tuple(map(read_of, cards, (ReadKind.CARD,) * (len(cards) - len(partial)) + partial))


def read_of(card: Card, kind: ReadKind = ReadKind.CARD) -> Read:
    """What that way of seeing tells of the card."""
    if kind is ReadKind.PIP and rank_of(card) >= JACK:
        return read_of(card, ReadKind.RANK if rank_of(card) == ACE else ReadKind.PAINT)
    values = {
        ReadKind.CARD: card,
        ReadKind.RANK: rank_of(card),
        ReadKind.SUIT: suit_of(card),
        ReadKind.COLOR: int(SUITS[suit_of(card)] in "dh"),
        ReadKind.PAINT: int(JACK <= rank_of(card) <= KING),
        ReadKind.PIP: 0,
    }
    return Read(kind, values[kind])


@cache
def _cards_behind(read: Read) -> Cards:
    return tuple(card for card in DECK if read_of(card, read.kind) == read)


@cache
def _by_text() -> dict[str, Read]:
    reads = {read_of(card, kind) for card in DECK for kind in ReadKind}
    by_text = {read.text.lower(): read for read in reads}
    return by_text | {
        f"{label}?".lower(): Read(ReadKind.RANK, rank) for rank, label in enumerate(RANK_LABELS)
    }


_READ_WORD = re.compile(rf"nopaint|paint|pip|red|black|{WORD.pattern}", re.IGNORECASE)


def parse_reads(dealer: CardsLike) -> tuple[Read, ...]:
    """Cards, and the partial reads `K?`, `?h`, `red`, `black`, `paint`, `nopaint` and `pip`."""
    reads: list[Read] = []
    for item in [dealer] if isinstance(dealer, str) else dealer:
        if not isinstance(item, str):
            reads.extend(map(read_of, parse_cards([item])))
            continue
        for word in split_words(re.sub(r"(?i)no[ -]paint", "nopaint", item), _READ_WORD):
            if read := _by_text().get(plain(word)):
                reads.append(read)
            elif "?" in word:
                raise InputError(f"{quoted(word)} is not a read: write K? or ?h, or leave it out")
            elif plain(word) + "?" in _by_text():
                raise InputError(f"{quoted(word)} has no suit: add c, d, h or s, or ? if not seen")
            else:
                reads.extend(map(read_of, parse_cards(word)))
    return tuple(reads)


def format_reads(reads: tuple[Read, ...]) -> str:
    return " ".join(read.text for read in reads)
