"""A line between the hands that says that another dealer has taken over."""

import re
from collections.abc import Sequence

_CHANGE = r"d(?:ea)?le?r (?:change[sd]?|swap|switch|rotation)|(?:new|relief|change of) dealer"
_CLOCK = re.compile(r"(?i)(?:\bat |@ ?)?\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?")
_NOT_A_NAME = r"(?i:in|on|out|off|to|is|now|at|for|by|no|not|dealer|change|break|here|requested)\b"
_WORD = rf"(?!{_NOT_A_NAME})[^\W\d][\w.'’]*(?:-\w+)?"
_NAME = rf"(?:{_WORD}(?: {_WORD}){{0,2}}(?: #?\d+)?|#\d+)"
_NEW = rf"(?P<name>{_NAME})"
_TAKES_OVER = (
    rf"{_NEW} (?:relieves|taps in|takes over|(?:is )?now dealing)(?: (?:for |from )?{_NAME})?",
    rf"{_NAME} (?:is )?(?:relieved|tapped out) by {_NEW}",
)
_COMES_IN = (  # which a player may do too
    rf"(?:{_NAME} (?:out|off)\W+)?{_NEW} (?:in|on)(?: for {_NAME}|\W+{_NAME} (?:out|off))?",
    rf"(?:from )?{_NAME} ?(?: to |-*>|→) ?{_NEW}",
    rf"{_NEW} replaces {_NAME}",
    rf"{_NAME} replaced by {_NEW}",
)
_NAMING = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        *(rf"(?:(?:{_CHANGE}|dealer)\W+)?{words}" for words in _TAKES_OVER),
        *(rf"(?:{_CHANGE}|dealer|dlr)\W+{words}" for words in _COMES_IN),
        rf"(?:{_CHANGE})(?: ?[-–—:=(,]+ ?| (?:to|is|now) ){_NEW}",
        rf"(?:new|relief) dealer (?-i:(?=[A-Z])){_NEW}",
    )
]
_UNNAMED = re.compile(rf"(?i)(?<!no )\b(?:{_CHANGE})\b(?! (?:requested|due|refused))")


def new_dealer(cells: Sequence[str]) -> str | None:
    """His name, or "" if that is not plain. None if the line is about something else."""
    text = " - ".join(cell[:120] for cell in cells if cell)[:120]
    text = re.sub(r"^\W+|[^\w.]+$", "", " ".join(_CLOCK.sub("", text).split()))
    if found := next(filter(None, (each.fullmatch(text) for each in _NAMING)), None):
        return re.sub(r"(?<=\w\w)\.$", "", found["name"])
    return "" if _UNNAMED.search(text) else None
