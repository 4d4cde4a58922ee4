"""A case's visits. Each is one table at one sitting, with its own round numbers and seats."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import groupby
from typing import NamedTuple

from fcptrainer.surveillance.rundown.checking.row_cells import label_of

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_DATES = [
    re.compile(rf"(?<!\d){form}(?!\d)")
    for form in (
        r"(?P<year>\d{4})[-/._](?P<month>\d\d?)[-/._](?P<day>\d\d?)",
        r"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/](?P<year>\d{4}|\d\d)",
        rf"{_MONTH} (?P<day>\d\d?),? (?P<year>\d{{4}})",
        rf"(?P<day>\d\d?)[ -]{_MONTH}[ -](?P<year>\d{{4}})",
    )
]
_MOST_STRETCHES = 3  # of rows to a sitting, in a record that nobody has sorted

Where = tuple[str, str]  # a table and a sitting, as they are written


class Visit(NamedTuple):
    table: str
    sitting: str
    name: str  # as much of those two as tells it from the case's other visits


def visits_in(stretches: list[Where]) -> tuple[list[Visit], dict[Where, int]]:
    """In order of play: sitting by sitting, and then by table. And the place of each among them.

    `stretches` go down the case, with at least one for each change of table or sitting.
    """
    tables = _first_spellings([table for table, _ in stretches])
    sittings = _first_spellings([sitting for _, sitting in stretches])
    spelled = dict(zip(stretches, zip(tables, sittings, strict=True), strict=True))
    pairs = dict.fromkeys(spelled.values())
    turns = {sitting: turn for turn, sitting in enumerate(_in_order(sittings))}
    at_table = Counter(table for table, _ in pairs)
    visits, places = list[Visit](), {}
    for table, sitting in sorted(pairs, key=lambda key: (turns[key[1]], _by_name(key[0]))):
        shown = (table if len(at_table) > 1 else "", sitting if at_table[table] > 1 else "")
        places[table, sitting] = len(visits)
        visits.append(Visit(table, sitting, ", ".join(filter(None, shown))))
    return visits, {where: places[pair] for where, pair in spelled.items()}


def date_in(text: str) -> date | None:
    """The day that a sitting's name or a time gives. `3/4/2026` is in March."""
    for form in _DATES:
        if found := form.search(text.lower()):
            year, month = int(found["year"]), found["month"]
            with suppress(ValueError):
                return date(
                    year if year > 99 else 2000 + year,
                    int(month) if month.isdecimal() else _MONTHS.index(month) + 1,
                    int(found["day"]),
                )
    return None


def _first_spellings(column: list[str]) -> list[str]:
    firsts: dict[str, str] = {}
    labels = {text: label_of(text) for text in dict.fromkeys(column)}
    spelled = {text: firsts.setdefault(label.casefold(), label) for text, label in labels.items()}
    return [spelled[text] for text in column]


def _in_order(column: Sequence[str]) -> list[str]:
    """By date, or else as listed. If the rows were sorted, that order would follow the cards."""
    sittings = list(dict.fromkeys(column))
    if sum(1 for _ in groupby(column)) > _MOST_STRETCHES * len(sittings):
        sittings.sort(key=_by_name)
    days = {sitting: day for sitting in sittings if (day := date_in(sitting))}
    by_date = iter(sorted(days, key=days.__getitem__))
    return [next(by_date) if sitting in days else sitting for sitting in sittings]


def _by_name(text: str) -> str:
    """So that 9 comes before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), text.casefold())
