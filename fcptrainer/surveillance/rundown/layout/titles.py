"""What the lines above and below a run-down's hands say about it."""

import re
from collections.abc import Iterable, Sequence

from fcptrainer.common.grammar import shortened
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL

_NUMBER = r"(?:\s*(?:no\b\.?|nr\b\.?|number|id\b|ref\b\.?|#))?"
_LABELS = {
    "table_name": rf"(?:table|tbl){_NUMBER}",
    "date": r"(?:gaming )?(?:date|day)",
    "operator": r"(?:surveillance )?(?:operator|observer|analyst|officer|agent)(?: name)?"
    r"|(?:charted|reviewed|prepared|observed|completed) by|(?:obs|op|opr)\.?(?=:)",
    "camera": rf"(?:camera|cam|ptz)s?{_NUMBER}",
    "number": rf"(?:case|incident|report|file|log|reference|ref\b\.?){_NUMBER}",
    "player": r"(?:player|patron|guest|subject)(?: name)?",
    "dealer": r"dealer(?: name)?|dlr\.?(?: name)?(?=\s*[:=#])",
    "game": rf"game{_NUMBER}",
    "ante": r"ante",
}
_LABELLED = re.compile(
    "(?i)(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items()) + ")"
    r"(?![a-z])\s*(?P<colon>[:=])?\s*(?P<value>.*)"
)
_BETWEEN = re.compile(
    r"(?i)\s*[;|\n]\s*|\s{2,}|\s[-–—·]\s|,?\s[/(]?\s?(?=(?:camera|cam|ptz)s?[ :#]+\d)"
)
_COMMA = re.compile(r",\s+(?!\d{4})")
_GIVEN_NAMES = re.compile(r"((?:[^\W\d][\w.'’-]* ?){1,3})(?:[#(].*)?")
_SEAT = re.compile(r"(?i)(?:seat|spot)[ :#]*([0-9]{1,2})(?: ?\((\D+)\))?")
_TABLE_CODE = re.compile(r"(?i)\d?[a-z]{1,6}[- #]{0,2}\d{1,4}[a-z]?")
_POKER_TABLE = re.compile(r"(?i)[34tf]cp[- #]{0,2}\d{1,4}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d\d(?:\d\d)?|\d\d? [A-Za-z]{3,9} \d{4}")


def read_titles(rows: Iterable[Sequence[str]]) -> dict[str, str]:
    """By the names of a `Case`'s fields, or of an `Entry`'s for what every hand shares."""
    found: dict[str, str] = {}
    dates = []
    for cells in rows:
        parts = [part for cell in cells for part in _parts(cell) if part]
        for part, after in zip(parts, [*parts[1:], ""], strict=False):
            dates += _DATE.findall(part)
            if seat := _SEAT.fullmatch(part):
                found.setdefault("seat", seat[1])
                if seat[2] and seat[2][0].isupper():
                    found.setdefault("player", seat[2])
            elif _POKER_TABLE.fullmatch(part):
                found.setdefault("game", part)
            elif (match := _LABELLED.fullmatch(part)) and (value := _value(match, after)):
                name = next(name for name in _LABELS if match[name])
                if name != "game" or _TABLE_CODE.fullmatch(value):  # not "Game: 3 Card Poker"
                    found.setdefault(name, shortened(value, MAX_LABEL))
    if code := found.pop("game", ""):
        found.setdefault("table_name", code)
    if re.search(r"\d", camera := found.pop("camera", "")):
        camera = camera if "(" in camera else camera.rstrip(")")
        place = filter(None, (found.get("table_name"), f"camera {camera}"))
        found["table_name"] = shortened(", ".join(place), MAX_LABEL)
    return ({"date": dates[0]} if dates else {}) | found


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
        return bool((match := _LABELLED.fullmatch(before)) and match["camera"])
    names = _GIVEN_NAMES.fullmatch(after)
    if not names or _LABELLED.fullmatch(after) or _SEAT.match(after):
        return False
    return before[-1:].isalpha() and all(word[0].isupper() for word in names[1].split())


def _value(match: re.Match[str], next_cell: str) -> str:
    """With no colon, "Table 2" gives a table, but "Table games" and "Player run-down" nothing."""
    if not (value := match["value"].strip("_ ")):
        other = _LABELLED.fullmatch(next_cell)
        is_label = ":" in next_cell[:30] or (other and not other["value"]) or _SEAT.match(next_cell)
        return "" if is_label else next_cell.strip("_ ")
    is_prose = match["player"] or re.match(r"[a-z]{3,} ", value)  # "Dealer flashed 2 cards"
    is_plain = match["operator"] or (re.search(r"\d", value) and not is_prose)
    return value if match["colon"] or is_plain else ""
