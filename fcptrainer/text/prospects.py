"""Is it worth it? The answers in plain words, the same in the window and in `fcp`."""

import math
from collections.abc import Callable
from typing import NamedTuple

from fcpengine.intervals import Rate
from fcpengine.simulation import Outlook, Prospects
from fcptrainer.text.lab import ruin_range
from fcptrainer.text.numbers import chance, edge, percent, signed
from fcptrainer.text.sheet import Number, Sheet

TITLE = "Is it worth it?"
HOURLY, DEVIATION, BANKROLL = "Hourly win", "Hourly deviation", "Bankroll needed"
KELLY, N0 = "Kelly ante", "N0, the long run"
MEANINGS = {
    HOURLY: "What an hour of play wins or loses, on average.",
    DEVIATION: "The usual swing: about two hours in three end this close to the average.",
    BANKROLL: "The money that holds your chance of ever going broke to the risk that you chose.",
    KELLY: "The ante at which a bankroll grows fastest. Many bet half of it, for a calmer ride.",
    N0: "Play until the expected win equals one deviation. By then, five players in six are ahead.",
}
RUIN = "Risk with your bankroll"
RUIN_MEANING = "The chance of losing all of the bankroll that you gave, at this ante."
_NO_EDGE = "without an edge"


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
    text = f"The edge is {edge(value)} of each ante, and most likely {edge(low)} to {edge(high)}."
    if low <= 0 < high:
        return f"{text} That is within its error of zero: there may be no edge at all."
    return f"{text} Each range in brackets follows from that."


def answers(found: Prospects, outlook: Outlook | None = None) -> dict[str, Answer]:
    """By the names in `MEANINGS`; and with an outlook, `RUIN`."""
    stakes, hourly, swing = found.stakes, found.hourly_win, found.hourly_deviation
    ante, risk = f"an ante of {stakes.ante:,.15g}", f"a {100 * found.risk:.6g}% risk"
    return {
        HOURLY: _answer(hourly, _won, f"at {ante}"),
        DEVIATION: Answer(
            swing, f"± {_rounded(swing)}", f"at {stakes.hands_per_hour:g} hands an hour"
        ),
        BANKROLL: _answer(found.bankroll_needed, _rounded, f"for {risk}", "No sum will last"),
        KELLY: _answer(
            found.kelly_ante, _rounded, f"for a bankroll of {stakes.bankroll:,.15g}", "Do not bet"
        ),
        N0: _long_run(found),
        **({RUIN: _ruin(outlook, stakes.hours)} if outlook else {}),
    }


def prospects_sheet(found: Prospects, outlook: Outlook | None = None) -> Sheet:
    value, low, high = found.edge
    known = "exact" if low == high else f"{edge(low)} to {edge(high)}"
    figures = {"Player’s edge": Answer(value, edge(value), known), **answers(found, outlook)}
    rows = [(name, Number(*each[:2]), each.detail) for name, each in figures.items()]
    return Sheet(TITLE, ("Figure", "Value", "Detail"), rows)


def prospects_lines(found: Prospects) -> list[str]:
    meanings = [f"{name}: {meaning}" for name, meaning in MEANINGS.items()]
    verdict = f"{headline(found)}. {edge_sentence(found)}"
    return [verdict, "", *prospects_sheet(found).lines(), "", *meanings]


def _answer(rate: Rate | None, write: Callable[[float], str], terms: str, none: str = "") -> Answer:
    if rate is None:
        return Answer(math.nan, none, _NO_EDGE)
    return Answer(rate.value, write(rate.value), terms + _range(rate, write))


def _long_run(found: Prospects) -> Answer:
    if found.n0 is None:
        return Answer(math.nan, "Never", _NO_EDGE)
    hours = Rate(*(hands / found.stakes.hands_per_hour for hands in found.n0))
    detail = f"or {_whole(hours.value)} hours{_range(hours, _whole)}"
    return Answer(found.n0.value, f"{_whole(found.n0.value)} hands", detail)


def _ruin(outlook: Outlook, hours: float) -> Answer:
    ever = "certain" if outlook.ruin_ever == 1 else chance(outlook.ruin_ever, 0)
    detail = f"in {hours:,g} hours ({ruin_range(outlook)}); {ever} if you never stop"
    return Answer(outlook.ruin, percent(outlook.ruin, 0), detail)


def _range(rate: Rate, write: Callable[[float], str]) -> str:
    if math.isinf(rate.high):
        return f" ({write(rate.low)} to no limit)"
    low, high = write(rate.low), write(rate.high)
    return "" if low == high else f" ({low} to {high})"


def _rounded(amount: float) -> str:
    """To the cent, or from 100 up to three figures."""
    return _won(amount).lstrip("+")


def _won(amount: float) -> str:
    return signed(amount) if 0 < abs(amount) < 100 else signed(float(f"{amount:.3g}"), 0)


def _whole(count: float) -> str:
    return f"{float(f'{count:.3g}'):,.{int(count < 10)}f}"
