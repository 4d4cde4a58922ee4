"""A line between the hands that says that another dealer has taken over."""

import re
from collections.abc import Iterable, Sequence

_DEALER = r"(?:d(?:ea)?le?r\b\.?|croupier)"
_CHANGE = (
    rf"{_DEALER} ?(?:change(?:[sd]|over)?|ch(?:n?g|ng?e)d?|swap|switch|rotation|push|relief)"
    rf"|(?:new|relief|next|change of|changed?) {_DEALER}"
)
_CLOCK = re.compile(r"(?i)(?:\bat |@ ?)?\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?")
_LEADING = re.compile(rf"(?i)^(?:[^\w#]|#(?!\d)|\d)+|({_CHANGE})\W+(?:at )?\d{{3,4}}\b(?=.)")
_NOT_A_NAME = (
    r"(?i:in|on|out|off|to|is|now|at|for|by|no|not|dealer|dlr|change|break|here|requested|back"
    r"|new|relief|goes|went|unk|unknown|name|due|refused|taps|tapped)\b"
)
_WORD = rf"(?!{_NOT_A_NAME})[^\W\d][\w.'’]*(?:-\w+)?"
_NAME = rf"(?:{_WORD}(?: {_WORD}){{0,2}}(?: #?\d+)?|#\d+)"
_NEW = rf"(?P<name>{_NAME})"
_LEAVES = r"(?:is |goes |went )?(?:out|off|(?:on|to) (?:break|lunch)|leaves|left)"
_RETURNS = r"(?:is )?(?:in|on|back(?: in| on| from (?:break|lunch))?|returns)"
_TAKES_OVER = (
    rf"(?:{_NAME} {_LEAVES}\W+)?{_NEW} "
    r"(?:relieve[sd](?= )|tap(?:s|ped) in|(?:takes|took) over|(?:is )?now dealing)"
    rf"(?: (?:for |from )?{_NAME}|\W+{_NAME} {_LEAVES})?",
    rf"{_NAME} (?:is )?(?:relieved|tapped out) by {_NEW}",
)
_COMES_IN = (  # which a player may do too
    rf"(?:{_NAME} {_LEAVES}\W+)?{_NEW} {_RETURNS}(?: for {_NAME}|\W+{_NAME} {_LEAVES})?",
    rf"(?:from )?{_NAME} ?(?: to |-*>|→) ?{_NEW}",
    rf"{_NEW} replaces {_NAME}",
    rf"{_NAME} replaced by {_NEW}",
)
_NAMING = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        *(rf"(?:(?:{_CHANGE}|{_DEALER})\W+)?{words}" for words in _TAKES_OVER),
        *(rf"(?:{_CHANGE}|{_DEALER})\W+{words}" for words in _COMES_IN),
        rf"(?:{_CHANGE})(?: ?[-–—:=(,]+ ?| (?:to|is|now) ){_NEW}",
        rf"(?:new|relief|next) {_DEALER} (?-i:(?=[A-Z])){_NEW}",
    )
]
_UNNAMED = re.compile(
    rf"(?i)(?<!no )\b(?:{_CHANGE})\b(?! (?:requested|due|refused))"
    rf"|\b{_DEALER}\W+(?:{_NAME} )?(?:{_LEAVES}|{_RETURNS}|break|replaced|tap\w+ out)(?! ?\w)"
    r"|\b(?:tap(?:s|ped)?[ -]in|relieve[sd]|now dealing|(?:takes|took) over)\b"
)
_MOVING = re.compile(rf"(?i)({_NAME}) (?:{_LEAVES}|{_RETURNS})(?: for\b|(?! ?\w))")


def new_dealer(cells: Sequence[str], dealers: Iterable[str] = ()) -> str | None:
    """His name, or "" if that is not plain. None if the line is about something else.

    "Tom on break" is about the dealer only if Tom is among the `dealers`.
    """
    text = _CLOCK.sub("", " - ".join(cell[:120] for cell in cells if cell)[:120])
    text = re.sub(r"[^\w.]+$", "", _LEADING.sub(r"\1", " ".join(text.split())))
    moving = {_first_name(name) for name in _MOVING.findall(text)}
    is_known = bool(moving) and not moving.isdisjoint(map(_first_name, dealers))
    for wording in (text, f"Dealer {text}") if is_known else (text,):
        if found := next(filter(None, (each.fullmatch(wording) for each in _NAMING)), None):
            return re.sub(r"(?<=\w\w)\.$", "", found["name"])
    return "" if is_known or _UNNAMED.search(text) else None


def is_name(text: str) -> bool:
    """As "Lee #2231" is, and "Shuffler jammed" is not."""
    is_capital = not any(word[0].islower() for word in text.split()[1:])
    return is_capital and bool(re.fullmatch(_NAME, text[:120]))


def _first_name(name: str) -> str:
    return name.partition(" ")[0].strip(".,").casefold()
