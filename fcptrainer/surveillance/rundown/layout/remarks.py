"""Telling a remark from a hand, whichever column it is written in."""

import re
from collections.abc import Collection, Iterable

from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.vocabulary import is_action, is_ditto, is_nobody, is_unseen

Cells = dict[str, str]  # by field

_WHEN = ("hand", "time", "date")
_WHO = ("player", "seat")
_LABELS = {*_WHEN, *_WHO, "dealer", "note"}
_WORD = re.compile(r"[^\W\d]{3,}")
_SEAT = re.compile(r"(?i)(?:seat|spot|box)\W*\d+")
_SUITED = re.compile(r"(?<!\w)(?:10|[2-9TJQKA])[cdhs♣♦♥♠](?!\w)|(?i:\b(?:10|[2-9])[cdhs]\b)")
_SHORT_WORD = re.compile(r"[^\W\d]{2,}")
_OF_A_HAND = re.compile(
    r"(?i)^\W*\d+(?![\d:.])|\b(?:hand|round|rd|game|deal)\W*(?:no|number)?\W*\d"
    r"|\b(?:fold|muck|rais|ante|bets?\b|play(?:s|ed)?\b)"
)
_OF_A_DATE = re.compile(
    r"(?i)[ap]m|at|of|on|st|nd|rd|th|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?"
)


def players_in(rows: Iterable[Cells]) -> set[str]:
    """The names and seats that have a hand somewhere."""
    played = (cells for cells in rows if _has_play(cells))
    return {cells[field].casefold() for cells in played for field in _WHO if field in cells}


def is_only_words(parts: list[Cells], players: Collection[str]) -> bool:
    """No cards, action or bet. A player's bare row stays, since it may be a fold left blank."""
    if any(map(_has_play, parts)):
        return False
    said = [(f, text) for cells in parts for f, text in cells.items() if f not in _WHEN]
    others = [text for f, text in said if f not in _WHO or text.casefold() not in players]
    if len(others) < len(said) and parts[0].keys() & {"hand", "dealer", "action"}:
        return False
    if any(is_nobody(text) for field, text in said if field != "note"):
        return False
    return any(_WORD.search(x) and not (is_ditto(x) or _SEAT.fullmatch(x)) for x in others)


def is_lone_sentence(cells: Cells) -> bool:
    """`Fill 5000 at 12:05` where a number or a time belongs. It names no round, card or play."""
    if len(cells) != 1 or not cells.keys() <= {*_WHEN}:
        return False
    text = next(iter(cells.values()))[:200]
    if _SUITED.search(text) or _OF_A_HAND.search(text):
        return False
    words = _SHORT_WORD.findall(text)
    return len(words) > 1 and not all(map(_OF_A_DATE.fullmatch, words))


def _has_play(cells: Cells) -> bool:
    return any(field not in _LABELS and not _is_prose(text) for field, text in cells.items())


def _is_prose(text: str) -> bool:
    """One word may be a slip for an action or a hand, and so is left to make a bad row."""
    text = text[:200]
    if len(_WORD.findall(text)) < 2 or _SUITED.search(text):
        return False
    tests = (looks.is_hand, is_action, looks.is_amount, is_nobody, is_unseen, is_ditto)
    return not any(test(text) for test in tests)
