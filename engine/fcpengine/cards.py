"""Cards as small integers, and as people write them.

A card is `4 * rank + suit`: ranks run from 0 (two) to 12 (ace), and suits are clubs, diamonds,
hearts, spades. A set of cards is a 52-bit mask.
"""

import operator
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from fcpengine.arrays import Ints
from fcpengine.errors import InputError, quoted

Card = int
Cards = tuple[Card, ...]
CardsLike = str | Iterable[str | int]

DECK = range(52)
RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_LABELS = (*"23456789", "10", *"JQKA")
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
TEN, JACK, QUEEN, KING, ACE = range(8, 13)
MAX_TEXT = 1000

_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\u200b\ufeff")
_GAP_BEFORE_SYMBOL = re.compile(r"\s+(?=[♣♦♥♠♧♢♡♤])")
_SEPARATORS = re.compile(r"[\s,;/\-\u2010-\u2015\u2212]+")
WORD = re.compile(r"(?:\d+|.)[^\d]?[\ufe0e\ufe0f]?")
_BY_NAME = {
    rank + suit: 4 * r + s
    for r, spellings in enumerate(zip(RANKS.lower(), RANK_LABELS, strict=True))
    for rank in map(str.lower, spellings)
    for s, suit in enumerate(SUITS)
}


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def is_red(card: Card) -> bool:
    return SUITS[suit_of(card)] in "dh"


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def masks_of(cards: Ints) -> Ints:
    """One mask for each row of cards."""
    masks = np.zeros(len(cards), np.int64)
    for column in cards.T:
        masks |= np.int64(1) << column
    return masks


def unsuited(ranks: Iterable[int]) -> Cards:
    """Cards of these ranks, lowest first, that make no flush."""
    return tuple(4 * rank + place % 4 for place, rank in enumerate(sorted(ranks)))


def plural(rank: int) -> str:
    name = RANK_NAMES[rank]
    return name + ("es" if name.endswith("x") else "s")


def card_label(card: Card) -> str:
    """The card as it reads in a sentence: `10♣`."""
    return RANK_LABELS[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]


def card_name(card: Card) -> str:
    """The card as it is spoken: `ten of clubs`."""
    return f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[suit_of(card)]}"


def format_cards(cards: Iterable[Card]) -> str:
    """Cards as plain text that `parse_cards` reads back: `2d 6s Tc`."""
    return " ".join(RANKS[rank_of(card)] + SUITS[suit_of(card)] for card in cards)


def parse_cards(cards: CardsLike) -> Cards:
    """Read `TC`, `Tc`, `10c` or `10♣`, with spaces, commas, dashes or nothing between.

    A list of such texts or of card numbers is read too. A wrong or repeated card raises a
    ValueError that names it.
    """
    parsed: list[Card] = []
    for item in [cards] if isinstance(cards, str) else cards:
        if isinstance(item, str):
            parsed.extend(parse_word(word) for word in split_words(item))
        elif operator.index(item) in DECK:
            parsed.append(int(item))
        else:
            raise InputError(f"{item} is not a card: card numbers run from 0 to 51")
    check_distinct({"": parsed})
    return tuple(parsed)


def split_words(text: str, word: re.Pattern[str] = WORD) -> Iterator[str]:
    """Cut text into pieces that should each be one card, still spelled as they were typed."""
    if len(text) > MAX_TEXT:
        raise InputError(f"a list of cards may be at most {MAX_TEXT:,} characters long")
    if text.isascii() and all(map(_BY_NAME.__contains__, text.lower().split())):  # the usual case
        yield from text.split()
        return
    text = _GAP_BEFORE_SYMBOL.sub("", unicodedata.normalize("NFKC", text))
    for run in _SEPARATORS.split(text.replace("\u200b", "").replace("\ufeff", "")):
        words = word.findall(run)
        # "joker" is one wrong word, but in "2d6s1c" only the last card is wrong.
        is_prose = run.isalpha() and all(len(w) < 3 and plain(w) not in _BY_NAME for w in words)
        yield from [run] if is_prose else words


def plain(word: str) -> str:
    """Lower case, with suit symbols as letters."""
    return (word if word.isascii() else word.translate(_PLAIN)).lower()


def parse_word(word: str) -> Card:
    name = plain(word)
    if name in _BY_NAME:
        return _BY_NAME[name]
    if name + "c" in _BY_NAME:
        raise InputError(f"{quoted(word)} has no suit: add c, d, h or s")
    raise InputError(f"{quoted(word)} is not a card: write a rank and a suit, like Kd or 10c")


def check_distinct(groups: Mapping[str, Sequence[Card]]) -> None:
    """Refuse a card that is used twice. The keys say whose cards they are."""
    owners: dict[Card, str] = {}
    for owner, cards in groups.items():
        for card in cards:
            if card in owners:
                where = "" if owners[card] == owner else f": in {owners[card]} and in {owner}"
                raise InputError(f"{format_cards([card])} appears twice{where}")
            owners[card] = owner
