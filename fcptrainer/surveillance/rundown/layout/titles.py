"""A form's labeled lines, such as `Table 2` and `Dealer: Ann`. Only those forms are read."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fcptrainer.common.grammar import shortened
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL

DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d\d(?:\d\d)?|\d\d? [A-Za-z]{3,9} \d{4}")

_NUMBER = r"(?:\s*(?:no\b\.?|nr\b\.?|number|id\b|ref\b\.?|#))?"
_LABELS = {  # by the names of a `Case`'s fields, or of a hand's
    "table_name": rf"(?:pit ?/ ?)?(?:table|tbl){_NUMBER}",
    "date": r"(?:gaming )?(?:date|day)",
    "operator": r"(?:surveillance )?(?:operator|observer|analyst|officer|agent)(?: name)?"
    r"|(?:charted|reviewed|prepared|observed|completed) by|(?:obs|op|opr)\.?(?=:)",
    "camera": rf"(?:camera|cam|ptz)s?{_NUMBER}",
    "number": rf"(?:case|incident|report|file|log|reference|ref\b\.?){_NUMBER}",
    "player_id": rf"(?:player|patron|guest)(?:['’]?s? (?:club|card){_NUMBER}| ?(?:id\b|#))",
    "player": r"(?:player|patron|guest|subject|customer)(?: name)?",
    "dealer_id": r"(?:dealer|employee|emp\.?) ?(?:id\b|badge)|employee ?#",
    "dealer": r"(?:dealer|croupier)(?: name)?|dlr\.?(?: name)?(?=\s*[:=#])",
    "seat": r"(?:seat|spot)(?: ?#)?",
    "game": rf"game{_NUMBER}",
    "ante": r"ante",
    "other": r"shift|supervisor|floor|pit|buy-? ?in|cash-? ?out|time|signed|signature",
}
_LABELED = re.compile(
    "(?i)(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items()) + ")"
    r"(?![a-z])\s*(?P<colon>[:=])?\s*(?P<value>.*)"
)
_BETWEEN = re.compile(
    r"(?i)\s*[;|\n]\s*|\s{2,}|\s[-–—·]\s|,?\s[/(]?\s?(?=(?:camera|cam|ptz)s?[ :#]+\d)"
)
_COMMA = re.compile(r",\s+(?!\d{4})")
_GIVEN_NAMES = re.compile(r"((?:[^\W\d][\w.'’-]* ?){1,3})(?:[#(].*)?")
_SEAT = re.compile(r"0?([0-9]{1,2})(?: ?[(:=] ?([^\d)]+)\)?)?")
_CODE = re.compile(r"(?:[A-Z\d]{1,4} )?\S*\d\S*(?:, \d+)*")  # what may follow with no colon
_TABLE_CODE = re.compile(r"(?i)\d?[a-z]{1,6}[- #]{0,2}\d{1,4}[a-z]?")
_POKER_TABLE = re.compile(r"(?i)[34tf]cp[- #]{0,2}\d{1,4}")
_ANOTHER_LABEL = re.compile(r"[^\W\d][\w .#-]{1,20}:(?!\d\d).*")


class Titles(NamedTuple):
    found: dict[str, str]
    others: list[str]  # the phrases that are no label's


def read_titles(rows: Iterable[Sequence[str]]) -> Titles:
    found: dict[str, str] = {}
    dates, others = [], []
    for cells in rows:
        parts = [part for cell in cells for part in _parts(cell) if part]
        while parts:
            part = parts.pop(0)
            dates += DATE.findall(part)
            if _POKER_TABLE.fullmatch(part):
                found.setdefault("game", part)
            elif (match := _LABELED.fullmatch(part)) and (said := _said(match, parts)):
                found = said | found
            elif not (DATE.search(part) and len(part.split()) < 5):
                others.append(part)
    if code := found.pop("game", ""):
        found.setdefault("table_name", code)
    return Titles(({"date": dates[0]} if dates else {}) | found, others)


def is_label(text: str) -> bool:
    """As `Signed:` and `Floor: K. Owens` are."""
    return bool(_ANOTHER_LABEL.fullmatch(text[:MAX_LABEL]))


def _parts(cell: str) -> list[str]:
    parts: list[str] = []
    for phrase in _BETWEEN.split(re.sub(r":\s+", ": ", cell[: 2 * MAX_LABEL])):
        first, *others = _COMMA.split(phrase)
        parts.append(first)
        for other in others:
            if _goes_on(parts[-1], other):
                parts[-1] += f", {other}"
            else:
                parts.append(other)
    return parts


def _goes_on(before: str, after: str) -> bool:
    """Across a comma, as in "WONG, David" and "Cameras 412, 413"."""
    if after.isdecimal():
        return bool((match := _LABELED.fullmatch(before)) and match["camera"])
    names = _GIVEN_NAMES.fullmatch(after)
    if not names or _LABELED.fullmatch(after):
        return False
    return before[-1:].isalpha() and all(word[0].isupper() for word in names[1].split())


def _said(match: re.Match[str], later: list[str]) -> dict[str, str]:
    """With no colon, "Table 2" gives a table, but "Table games run-down" nothing.

    A label by itself takes its value off the `later` phrases of its row.
    """
    name, value = next(name for name in _LABELS if match[name]), match["value"].strip("_ ")
    if name == "other":  # it is listed only so that it is never taken for a value
        return {}
    if not value and later and not is_label(later[0]):
        other = _LABELED.fullmatch(later[0])
        if not other or (other["value"] and not other["seat"]):
            value = later.pop(0).strip("_ ")
    elif not match["colon"]:
        is_code = name != "player" and _CODE.fullmatch(value.rstrip(")"))
        is_date = name == "date" and re.search(r"\d", value)
        if not (is_code or is_date or name in ("operator", "seat")):
            return {}
    if name == "seat":
        seat = _SEAT.fullmatch(value)
        named = {"player": seat[2]} if seat and seat[2] and seat[2][0].isupper() else {}
        return {"seat": seat[1]} | named if seat else {}
    if not value or (name == "game" and not _TABLE_CODE.fullmatch(value)):  # "Game: 3 Card Poker"
        return {}
    return {name: shortened(value if "(" in value else value.rstrip(")"), MAX_LABEL)}
