"""What the words between the hands may say. A few set forms are read, and none is picked apart."""

import re
from collections.abc import Sequence

_WORD = r"[^\W\da-z][\w.'’]*(?:-\w+)?"
_NAME = re.compile(rf"{_WORD},?(?: (?:{_WORD}|de|la|van|von)){{0,2}}(?: #?\d+)?|#\d+")
_NOT_NAMES = re.compile(
    r"(?i)\b(?:in|out|no|not|on|off|to|break|left|requested|unknown|new|hand|round|[a-z]{5,}(?:ing|ed))\b"
)
_CHANGE = r"(?i:(?:dealer|dlr)\.? (?:change|chg))"
_NEW_DEALER = [
    re.compile(form.format(f"(?P<name>{_NAME.pattern})"))
    for form in (
        _CHANGE + r"(?: \d\d\d\d)? ?[-–—:] ?{}(?: in)?",
        r"{} taps in",
        r"(?i:new dealer): {}",
    )
]
_DRESSING = re.compile(r"(?i)^[\W_]+|[^\w.]+$|(?:\bat |@ ?)?\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?")
_SEATED = re.compile(
    rf"(?i:seat|spot|box) ?(\d\d?) ?(?:[-–=:(]|is) ?({_WORD}(?: {_WORD})?)(?<!\.)\)?"
)

UNNAMED_DEALER = re.compile(rf"{_CHANGE}|(?i:(?:dealer|dlr)\.? on break)")
OF_A_DEALER = re.compile(r"(?i)\b(?:deal|dlr|croupier|relie|tap|push|break)")
OF_THE_ANTE = re.compile(r"(?i)\b(?:ante|bet|wager|press)")
OF_A_HAND = re.compile(
    r"(?i)\b(?:fold|muck|rais|(?:hand|round) ?#?\d)|^\d+[ .)]|\b(?:10|[2-9tjqka])[♣♦♥♠]"
    r"|\b(?:10|[2-9])[cdhs]\b"
)
ROUTINE = re.compile(
    r"(?i)[\W\d]*(?:table |new )?(?:fill|credit|deck|cards\b|card change|shuffle|camera)"
)
OF_A_CHANGE = re.compile(  # in a hand's own note, where most words change nothing
    rf"(?i){_CHANGE}|\b(?:new (?:dealer|player|patron|guest)|taps in|relie[fv]|swap|sits|sat down)"
    r"|\bbuys in|\b(?:mov\w+ to|takes|chang\w+|switch\w*) seat"
)
OF_A_PERSON = re.compile(  # the same, where that hand does not say whose it is
    r"(?i:\b(?:seat|spot|player|playing|patron|guest)\b)|\b[A-Z][a-z]+ [A-Z][a-z]+\b(?<!Up)"
)


def is_name(text: str) -> bool:
    """As "Lee #2231" is, and "Shuffler jammed" and "ON BREAK" are not."""
    return bool(_NAME.fullmatch(text[:120])) and not _NOT_NAMES.search(text[:120])


def phrase_in(cells: Sequence[str]) -> str:
    """Without a round's number, a time, or stars around it."""
    words = " | ".join(cell[:120] for cell in cells if re.search(r"[^\W\dapm]", cell[:120].lower()))
    return " ".join(_DRESSING.sub("", _DRESSING.sub("", words).strip()).split())


def new_dealer(phrase: str) -> str:
    """His name, if it is in one of the set forms."""
    found = next(filter(None, (form.fullmatch(phrase) for form in _NEW_DEALER)), None)
    return found["name"] if found and is_name(found["name"]) else ""


def seated_in(text: str, is_whole: bool = False) -> dict[str, str]:
    """Names by seat, from `Seat 3: Ann` or `Seat 3 (Ann)`. If `is_whole`, it says no more."""
    found = list(_SEATED.finditer(text[:300]))
    if is_whole and _SEATED.sub("", text[:301]).strip(" ,;|"):
        return {}
    return {f"Seat {int(each[1])}": each[2] for each in found if is_name(each[2])}
