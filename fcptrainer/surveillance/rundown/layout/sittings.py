"""Which visit to the table each hand belongs to. A night that runs past midnight is one."""

import re
from functools import lru_cache
from itertools import pairwise

from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.body import Cells
from fcptrainer.surveillance.rundown.layout.titles import DATE

_CLOCK = re.compile(r"(?i)(?<![\d:])(\d\d?):\d\d(?::\d\d)?(?: ?([ap])\.?m)?")
_LATE, _EARLY, _MORNING = 22, 2, 8  # hours


def sittings_of(rows: list[Cells]) -> list[str]:
    """The date on which each row's sitting began; empty before any date is written."""
    moments, date, hour = [], "", None
    for cells in rows:
        if not looks.is_carried(given := cells.get("date", "")):
            date = _without_clock(given[:60])
        if not looks.is_carried(time := cells.get("time") or given):
            own, hour = _date_and_hour(time[:60])
            date = own or date
        moments.append((date, hour))
    hours: dict[str, set[int]] = {}
    for date, hour in dict.fromkeys(moments):
        hours.setdefault(date, set()).update([] if hour is None else [hour])
    eves = {
        day: eve
        for eve, day in pairwise(hours)
        if max(hours[eve], default=0) >= _LATE and min(hours[day], default=_EARLY) < _EARLY
    }
    return [eves.get(x, x) if hour is not None and hour < _MORNING else x for x, hour in moments]


@lru_cache(maxsize=4096)
def _without_clock(text: str) -> str:
    return _CLOCK.sub("", text).strip()


@lru_cache(maxsize=4096)
def _date_and_hour(text: str) -> tuple[str, int | None]:
    date, clock = DATE.search(text), _CLOCK.search(text)
    hour = int(clock[1]) if clock else None
    if clock and clock[2]:
        hour = int(clock[1]) % 12 + (12 if clock[2] in "pP" else 0)
    return date[0] if date and not re.fullmatch(r"\d\d?\.[0-5]\d\.[0-5]\d", text) else "", hour
