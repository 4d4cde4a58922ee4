"""What best play earns under a viewing, in words."""

from fcpengine.simulation import Worth
from fcptrainer.common.numbers import edge, sampled_edge

MEASURING = "Measuring what best play earns here…"


def worth_figure(worth: Worth) -> str:
    """`+4.90%` where it is exact, and else `−0.91% ± 0.02`."""
    return sampled_edge(*worth) if worth.standard_error else edge(worth.edge)


def worth_warning(worth: Worth) -> str:
    """Empty where best play surely wins."""
    _, low, high = worth.interval
    return "" if low > 0 else "even best play loses" if high <= 0 else "too close to call"


def worth_sentence(worth: Worth) -> str:
    _, low, high = worth.interval
    figure = f"{worth_figure(worth)} of each ante"
    if low > 0:
        return f"Best play wins here: {figure}."
    if high <= 0:
        return f"Even best play loses here: {figure}."
    return f"Best play about breaks even here: {figure}."
