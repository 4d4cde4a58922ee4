"""Whether a cell looks like cards or money: enough to tell columns and rows apart."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from fcpengine.cards import MAX_TEXT, RANK_NAMES
from fcptrainer.surveillance.rundown.vocabulary import is_ditto

_SUIT = "[cdhs♣♦♥♠♧♢♡♤?\ufffd]"
_CARD = re.compile(rf"(?i)(?:10|[2-9tjqka])(?: ?[♣♦♥♠]|{_SUIT})?|\?{_SUIT}?|xx?")
SUITED_CARD = re.compile(r"(?i)(?:10|[2-9tjqka]) ?[cdhs♣♦♥♠]")
_USUAL_CARDS = re.compile(r"[2-9TJQKA][cdhs](?: [2-9TJQKA][cdhs]){2,9}")
_BETWEEN = re.compile(r"[\s,;/|()\[\]\-\u2010-\u2015\ufe0e\ufe0f]+")
_RANK = "(10|[2-9tjqka])"
_TWO_CARDS = re.compile(rf"(?i){_RANK} ?[cdhs♣♦♥♠][ ,/-]*{_RANK} ?[cdhs♣♦♥♠]")
_TWO_RANKS = re.compile(
    rf"(?i){_RANK}-?{_RANK}[so]|{_RANK}[ -]?{_RANK} ?(?:suited|off(?:[ -]?suit)?|o)"
    rf"|pocket ({'|'.join(RANK_NAMES)}|10|[2-9tjqka])['’]?e?s"
)
_HAND_NAME = re.compile(
    r"(?i)\b(?:\d?pairs?|\d?pr|high|hi|flush|fl|straight|str8?|trips?|quads|kind|dnq|qualif\w+"
    r"|full|boat)\b"
)
_AMOUNT = re.compile(r"[^\w]{0,3}(?:[A-Za-z]{1,3}\W{0,2})?\d[\d\s.,'’]*\W{0,2}[A-Za-z]{0,3}\W{0,2}")


@lru_cache(maxsize=4096)
def card_count(text: str) -> int:
    """Ranks alone count, but a number such as 234 is not three cards."""
    if len(text) > MAX_TEXT or (text.isdecimal() and text != "10" and len(text) > 1):
        return 0
    if two_ranks(text):
        return 2
    rest, count = _CARD.subn("", text)
    return 0 if _BETWEEN.sub("", rest) or not text.strip("?xX ") else count


def two_ranks(text: str) -> list[str]:
    """Of a hand written as `AKs`, `K9 off` or `pocket nines`, in lower case; otherwise empty.

    The `s` of `AKs` says that they are suited, and not that the king is a spade.
    """
    found = _TWO_RANKS.fullmatch(text.strip()[:30])
    ranks = [rank.lower() for rank in found.groups() if rank] if found else []
    return ranks * 2 if len(ranks) == 1 else ranks


def is_card(text: str) -> bool:
    return card_count(text) == 1


def is_cards(text: str) -> bool:
    """Several, and not initials or a word that happens to be spelled with ranks."""
    if _USUAL_CARDS.fullmatch(text):
        return True
    is_several = card_count(text) >= 3 or bool(_TWO_CARDS.fullmatch(text))
    return is_several and not (text.isalpha() and len(text) < 5 and text.istitle())


def is_hand_name(text: str) -> bool:
    return bool(_HAND_NAME.search(text[:60]))


def is_hand(text: str) -> bool:
    return is_cards(text) or is_hand_name(text)


def is_amount(text: str) -> bool:
    return len(text) < 40 and bool(_AMOUNT.fullmatch(text))


@lru_cache(maxsize=4096)
def is_carried(text: str) -> bool:
    """It says nothing of its own, and so may stand for the cell above."""
    return not text or is_ditto(text)


def share(cells: Iterable[str], test: Callable[[str], bool]) -> float:
    """The part of the cells that pass the test, leaving out blanks, dashes and ditto marks."""
    own = [cell for cell in cells if not is_carried(cell) and cell.strip("-–—")]
    return sum(map(test, own)) / len(own) if own else 0
