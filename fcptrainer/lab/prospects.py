"""Is it worth it? The answers in plain words, the same in the window and in `fcp`."""

import math
from collections.abc import Callable
from typing import NamedTuple

from fcpengine.intervals import Rate
from fcpengine.simulation import Outlook, Prospects, Stakes
from fcptrainer.common.grammar import counted
from fcptrainer.common.numbers import MINUS, NO_VALUE, chance, edge, money, percent
from fcptrainer.common.sheet import Number, Sheet

TITLE = "Is it worth it?"
TOTAL, SWING, LONG_RUN = "Expected total", "Hourly swing", "Time to get ahead"
RUIN, BANKROLL, KELLY = "Risk of going broke", "Bankroll needed", "Most to ante"
ANSWERS = TOTAL, KELLY, LONG_RUN, RUIN, BANKROLL, SWING
USUAL_STAKES = Stakes(ante=10, hands_per_hour=40, bankroll=2000, hours=100)
_VAGUE_RISK = 0.3  # with a wider range, one figure would mislead
_WIDE = 0.1  # of a figure: a narrower range is not worth reading


class Answer(NamedTuple):
    value: float  # NaN where there is none
    figure: str
    detail: str = ""  # what it is for, and its range


def headline(found: Prospects) -> str:
    value, low, high = found.take_home
    lead = f"Edge {edge(found.edge.value)}"
    if low <= 0 < high:
        return f"{lead}: too close to call"
    amount = f"about {_dollars(abs(value))}" if _is_wide(found.take_home) else _dollars(abs(value))
    return f"{lead}: you {'take home' if low > 0 else 'lose'} {amount} per hour"


def edge_sentence(found: Prospects) -> str:
    _, low, high = found.edge
    if low == high:
        return "Exact edge, per ante."
    places = 3 if edge(low) == edge(high) else 2
    ends = f"{edge(low, places)} to {edge(high, places)}"
    return f"Estimated edge, per ante: likely {ends}."


def costs_sentence(found: Prospects) -> str:
    """Empty with no tips or expenses. It names no ante above the table's maximum."""
    stakes, least = found.stakes, found.least_ante
    if not (costs := stakes.hourly_costs):
        return ""
    won = found.edge.value * stakes.hourly_antes
    play = f"you {'win' if won > 0 else 'lose'} {_dollars(abs(won))} per hour"
    text = f"Before ${money(costs)} in tips and expenses, {play}."
    if least is None or least < stakes.ante:
        return text
    if least >= stakes.table_max:
        return f"{text} No ante at this table covers them."
    enough = min(math.ceil(least), stakes.table_max)
    return f"{text} An ante of ${money(enough)} would cover them."


def answers(found: Prospects, outlook: Outlook | None) -> dict[str, Answer]:
    """By the names in `ANSWERS`. The risk of going broke waits for the outlook."""
    swing = found.hourly_deviation
    return {
        TOTAL: _total(found),
        KELLY: _kelly(found),
        LONG_RUN: _long_run(found),
        RUIN: _ruin(outlook, found.stakes.hours) if outlook else Answer(math.nan, NO_VALUE),
        BANKROLL: _bankroll(found),
        SWING: Answer(swing, f"± {_dollars(swing)}", "One standard deviation."),
    }


def prospects_sheet(found: Prospects, outlook: Outlook | None) -> Sheet:
    (value, low, high), kept = found.edge, found.take_home
    known = "Exact." if low == high else f"Likely {edge(low, 3)} to {edge(high, 3)}."
    figures = {
        "Player’s edge": Answer(value, edge(value), known),
        "Take-home": Answer(kept.value, _signed(kept.value), f"Per hour{_range(kept, _signed)}."),
    }
    return _sheet(figures | answers(found, outlook))


def _sheet(figures: dict[str, Answer]) -> Sheet:
    rows = [(name, Number(*each[:2]), each.detail) for name, each in figures.items()]
    return Sheet(TITLE, ("Figure", "Value", "Detail"), rows)


def prospects_lines(found: Prospects, outlook: Outlook) -> list[str]:
    said = f"{headline(found)}. {edge_sentence(found)}", costs_sentence(found)
    return [*filter(None, said), "", *_sheet(answers(found, outlook)).lines()]


def _total(found: Prospects) -> Answer:
    stakes = found.stakes
    total = Rate(*(each * stakes.hours for each in found.take_home))
    detail = f"In {counted(stakes.hands, 'hand')}{_range(total, _signed)}, if your money lasts."
    return Answer(total.value, _signed(total.value), detail)


def _kelly(found: Prospects) -> Answer:
    ante, most = found.kelly_ante, found.stakes.table_max
    if ante is None and found.edge.value <= 0:
        return Answer(math.nan, "Do not bet")
    if ante is None:
        return Answer(math.nan, "Do not bet", "Costs are too high for this bankroll or table.")

    def write(amount: float) -> str:
        """Rounded down, so that it never passes the maximum."""
        step = 1 if 10 <= amount < most else 100
        return f"${money(math.floor(round(amount * step, 6)) / step)}"

    detail = f"The {'table maximum' if ante.value == most else 'Kelly bet'}{_range(ante, write)}."
    if not found.stakes.hourly_costs:  # with any, a smaller ante may not cover them
        detail += " Less is safer."
    return Answer(ante.value, write(ante.value), detail)


def _bankroll(found: Prospects) -> Answer:
    if (needed := found.bankroll_needed) is None:
        return Answer(math.nan, "Unlimited", "Any bankroll runs out in the end.")
    detail = f"For a {100 * found.risk:.6g}% risk of ever going broke{_range(needed, _dollars)}."
    return Answer(needed.value, _dollars(needed.value), detail)


def _long_run(found: Prospects) -> Answer:
    if found.n0 is None:
        return Answer(math.nan, "Never")
    hours = Rate(*(hands / found.stakes.hands_per_hour for hands in found.n0))
    detail = f"By then{_range(hours, _hours)}, 5 players in 6 are ahead (N0)."
    return Answer(hours.value, _hours(hours.value), detail)


def _ruin(outlook: Outlook, hours: float) -> Answer:
    most = max(outlook.ruin_ever, outlook.ruin)  # the second is sampled, and may be over by luck
    ever = "certain" if most == 1 else chance(most if most < 0.005 else max(most, 0.01), 0)
    low, high = percent(outlook.ruin_low, 0), percent(outlook.ruin_high, 0)
    ends = "" if low == high or outlook.ruin_high < 0.01 else f" ({low} to {high})"
    span = "an hour" if hours == 1 else f"{hours:,g} hours"
    figure = "Under 1%" if outlook.ruin < 0.005 else percent(outlook.ruin, 0)
    if outlook.ruin_high - outlook.ruin_low > _VAGUE_RISK:
        return Answer(outlook.ruin, f"{low} to {high}", f"In {span}. Your edge is too uncertain.")
    return Answer(outlook.ruin, figure, f"In {span}{ends}; {ever} if you never stop.")


def _is_wide(rate: Rate) -> bool:
    return rate.high - rate.low > _WIDE * abs(rate.value)


def _range(rate: Rate, write: Callable[[float], str]) -> str:
    if math.isinf(rate.high):
        return f" (at least {write(rate.low)}, and perhaps far more)"
    return f" ({write(rate.low)} to {write(rate.high)})" if _is_wide(rate) else ""


def _dollars(amount: float) -> str:
    return f"${amount:,.{2 if amount < 100 else 0}f}"


def _signed(amount: float) -> str:
    return ("+" if amount > 0 else MINUS) + _dollars(abs(amount))


def _hours(hours: float) -> str:
    return f"{float(f'{hours:.3g}'):,.{1 if hours < 10 else 0}f} hours"
