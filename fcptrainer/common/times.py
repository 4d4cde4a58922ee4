"""Dates and durations. Times are stored in UTC, and shown as local."""

from datetime import date, datetime


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> date:
    return now().date()


def local_time(when: str | datetime, month_first: bool = False) -> str:
    """Text is ISO 8601, as it is stored."""
    moment = datetime.fromisoformat(when) if isinstance(when, str) else when
    at = moment.astimezone()
    return f"{at.month}/{at.day}/{at:%Y %H:%M}" if month_first else f"{at:%Y-%m-%d %H:%M}"


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    return f"{round(seconds / 60)} min" if seconds < 5400 else f"{seconds / 3600:,.1f} h"
