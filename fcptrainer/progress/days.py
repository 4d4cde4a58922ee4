"""The calendar day, week or month that each hand belongs to. Days are `date` ordinals."""

import time
from datetime import date
from enum import StrEnum

import numpy as np

from fcpengine.arrays import Ints

_DAY = 86_400
_EPOCH = date(1970, 1, 1).toordinal()


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"

    def number(self, days: Ints) -> Ints:
        if self is Period.MONTH:
            return (days - _EPOCH).astype("datetime64[D]").astype("datetime64[M]").astype(np.int64)
        return (days - 1) // 7 if self is Period.WEEK else days  # day 1 was a Monday


def local_days(unix_times: Ints) -> Ints:
    """By the offset from UTC that held at each time, not by today's."""
    dates, places = np.unique(unix_times // _DAY, return_inverse=True)
    offsets, next_day = (_offsets((dates + later) * _DAY)[places] for later in (0, 1))
    changing = offsets != next_day  # no clock changes twice in a day
    offsets[changing] = _offsets(unix_times[changing])
    return np.asarray(np.clip(_EPOCH + (unix_times + offsets) // _DAY, 1, date.max.toordinal()))


def periods(days: Ints, most: int) -> tuple[Period, list[Ints]]:
    """The shortest period of which at most so many were played, or else months; and for each that
    was played, oldest first, its places in `days`."""
    played = days.min() + np.flatnonzero(np.bincount(days - days.min()))
    fitting = (each for each in Period if len(np.unique(each.number(played))) <= most)
    period = next(fitting, Period.MONTH)
    numbers = period.number(days)
    order = np.argsort(numbers, kind="stable")
    return period, np.split(order, np.flatnonzero(np.diff(numbers[order])) + 1)


def _offsets(unix_times: Ints) -> Ints:
    return np.fromiter(map(_offset, unix_times.tolist()), np.int64)


def _offset(unix_time: int) -> int:
    try:
        return time.localtime(unix_time).tm_gmtoff
    except (OSError, OverflowError):  # Windows has no local time before 1970 or after 3001
        return 0
