"""When a new day of study begins: the date has changed, and he has had a rest.

Midnight alone spaces nothing out, and many who practice do so at night.
"""

from collections.abc import Sequence
from contextlib import closing
from datetime import date, datetime, timedelta
from itertools import pairwise

from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import times_played
from fcptrainer.storage.trainees import Trainee

REST = timedelta(hours=6)


def span_two_days(times: Sequence[datetime]) -> bool:
    """Whether the last is on another date than the first, with a rest somewhere between."""
    has_rested = any(later - earlier >= REST for earlier, later in pairwise(times))
    return has_rested and _date(times[0]) != _date(times[-1])


def study_day(db: Database, trainee: Trainee | None, now: datetime) -> date:
    """Today; or yesterday, if he played then and has not rested since."""
    today, later = _date(now), now
    with closing(times_played(db, trainee)) as times:
        for earlier in times:
            if abs(later - earlier) >= REST:
                break
            if _date(earlier) < today:
                return _date(earlier)
            later = earlier
    return today


def _date(moment: datetime) -> date:
    return moment.astimezone().date()
