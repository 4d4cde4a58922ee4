"""Is it worth it? The answers in plain words, the same in the window and in `fcp`."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from fcpengine.intervals import Rate
from fcpengine.simulation import Outlook, Prospects, Stakes
from fcptrainer.common.numbers import chance, edge, percent, signed
from fcptrainer.common.sheet import Number, Sheet
from fcptrainer.lab.words import ruin_range

TITLE = "Is it worth it?"
HOURLY, SWING, RUIN = "Hourly win", "Hourly swing", "Risk of going broke"
BANKROLL, KELLY, LONG_RUN = "Bankroll needed", "Most to ante", "Time to get ahead"
MEANINGS = {
    HOURLY: "What an hour of play wins or loses, on average.",
    SWING: "How far one hour usually strays from that: the standard deviation.",
    LONG_RUN: "How long until five players in six are winning. The books call it N0.",
    RUIN: "The chance of losing your whole bankroll, at your ante.",
    BANKROLL: "The money that keeps your risk of going broke to what you allow.",
    KELLY: "The ante at which your bankroll grows fastest: the Kelly bet.",
}
MONEY = "All sums are in the same money as your ante."
_NO_EDGE = "There is no edge."
_NARROWEST = 0.0002  # of the ante
USUAL_STAKES = Stakes(ante=10, hands_per_hour=40, bankroll=2000, hours=100)


class Answer(NamedTuple):
    value: float  # NaN where there is none
    figure: str
    detail: str = ""  # what it is for, and its range


def headline(found: Prospects) -> str:
    _, low, high = found.edge
    if low > 0:
        return "This play beats the game"
    return "This play loses money" if high <= 0 else "The edge is in doubt"


def edge_sentence(found: Prospects) -> str:
    value, low, high = found.edge
    if low == high:
        return f"The edge is {edge(value)} of each ante. That is exact."
    if _is_pinned(found):
        return f"The edge is {edge(value)} of each ante."
    text = f"The edge is {edge(value)} of each ante, and most likely {edge(low)} to {edge(high)}."
    if low <= 0 < high:
        return f"{text} So there may be no edge at all."
    return f"{text} The ranges in brackets allow for that."


def answers(found: Prospects, outlook: Outlook | None = None) -> dict[str, Answer]:
    """By the names in `MEANINGS`. `RUIN` needs an outlook."""
    stakes, swing = found.stakes, found.hourly_deviation
    answer = partial(_answer, ranged=not _is_pinned(found))
    pace = (
        f"On average, at an ante of {stakes.ante:,.15g} and {stakes.hands_per_hour:g} hands an hour"
    )
    risk = f"For a {100 * found.risk:.6g}% risk of ever going broke"
    growth = f"Grows a bankroll of {stakes.bankroll:,.15g} fastest"
    return {
        HOURLY: answer(found.hourly_win, _won, pace),
        SWING: Answer(
            swing,
            f"± {_rounded(swing)}",
            "In two hours out of three, you end within this of the hourly win.",
        ),
        LONG_RUN: _long_run(found),
        **({RUIN: _ruin(outlook, stakes.hours)} if outlook else {}),
        BANKROLL: answer(found.bankroll_needed, _rounded, risk, "No sum will last"),
        KELLY: answer(found.kelly_ante, _rounded, growth, "Do not bet", " Half as much is safer."),
    }


def prospects_sheet(found: Prospects, outlook: Outlook | None = None) -> Sheet:
    value, low, high = found.edge
    known = f"{edge(low)} to {edge(high)}"
    if _is_pinned(found):
        known = "exact" if low == high else ""
    figures = {"Player’s edge": Answer(value, edge(value), known), **answers(found, outlook)}
    rows = [(name, Number(*each[:2]), each.detail) for name, each in figures.items()]
    return Sheet(TITLE, ("Figure", "Value", "Detail"), rows)


def prospects_lines(found: Prospects) -> list[str]:
    meanings = [f"{name}: {MEANINGS[name]}" for name in answers(found)]
    verdict = f"{headline(found)}. {edge_sentence(found)} {MONEY}"
    return [verdict, "", *prospects_sheet(found).lines(), "", *meanings]


def why_the_middle_falls(outlook: Outlook) -> str:
    """Empty unless the average bankroll rises while the middle one falls."""
    if outlook.hourly_win > 0 and outlook.median[-1] < outlook.median[0]:
        return "Big winners lift the average above the middle player."
    return ""


def _is_pinned(found: Prospects) -> bool:
    """Whether the edge's range is too narrow to be worth printing."""
    _, low, high = found.edge
    return high - low < _NARROWEST and not low <= 0 < high


def _answer(
    rate: Rate | None,
    write: Callable[[float], str],
    terms: str,
    none: str = "",
    advice: str = "",
    *,
    ranged: bool,
) -> Answer:
    if rate is None:
        return Answer(math.nan, none, _NO_EDGE)
    return Answer(rate.value, write(rate.value), f"{terms}{_range(rate, write) * ranged}.{advice}")


def _long_run(found: Prospects) -> Answer:
    if found.n0 is None:
        return Answer(math.nan, "Never", _NO_EDGE)
    hours = Rate(*(hands / found.stakes.hands_per_hour for hands in found.n0))
    hands = _whole(found.n0.value) + " hands" + _range(found.n0, _whole) * (not _is_pinned(found))
    detail = f"Five players in six are ahead after {hands}, if their money lasts."
    return Answer(hours.value, f"{_whole(hours.value)} hours", detail)


def _ruin(outlook: Outlook, hours: float) -> Answer:
    ever = "certain" if outlook.ruin_ever == 1 else chance(outlook.ruin_ever, 0)
    detail = f"In {hours:,g} hours ({ruin_range(outlook)}); {ever} if you never stop."
    figure = "Under 1%" if outlook.ruin < 0.005 else percent(outlook.ruin, 0)
    return Answer(outlook.ruin, figure, detail)


def _range(rate: Rate, write: Callable[[float], str]) -> str:
    if math.isinf(rate.high):
        return f" (at least {write(rate.low)}, and perhaps far more)"
    low, high = write(rate.low), write(rate.high)
    return "" if low == high else f" ({low} to {high})"


def _rounded(amount: float) -> str:
    """To the cent, or from 100 up to three figures."""
    return _won(amount).lstrip("+")


def _won(amount: float) -> str:
    return signed(amount) if 0 < abs(amount) < 100 else signed(float(f"{amount:.3g}"), 0)


def _whole(count: float) -> str:
    return f"{float(f'{count:.3g}'):,.{int(count < 10)}f}"
