"""A report's figures, in words and tables."""

from collections.abc import Sequence

from fcpengine.intervals import FEWEST_HANDS
from fcptrainer.common.numbers import NO_VALUE, edge, edge_range
from fcptrainer.common.sheet import Cell, Number, Sheet
from fcptrainer.common.terms.dealers import Dealer, brief_label
from fcptrainer.common.terms.viewing import worth
from fcptrainer.learn.readiness.results import Result
from fcptrainer.progress.report import Report, Summary

ALL_HANDS = "All hands"
EDGES = "Your edge, dealer by dealer"
OWN_PLAY = "Surveillance’s view"
WHAT_COUNTS = "What you win on an average hand, as a share of the ante. Drills do not count."


def summary_name(summary: Summary, own: Sequence[Dealer]) -> str:
    """Of one of a report's `summaries`."""
    return brief_label(summary.viewing, own) if summary.viewing else "Drills, reviews and tests"


def edges_sheet(report: Report, own: Sequence[Dealer] = ()) -> Sheet:
    headers = "Dealer", "Hands", "Your edge", "Likely range", "Best play"
    tests = (_test_cells(each, own) for each in report.tests)
    return Sheet(EDGES, headers, [*tests, *(_edge_cells(each, own) for each in report.with_edges)])


def _test_cells(result: Result, own: Sequence[Dealer]) -> tuple[Cell, ...]:
    viewing = result.conditions.viewing
    best = worth(viewing, result.conditions.bonus)
    return (
        f"Last test: {brief_label(viewing, own)}",
        result.hands,
        _edge_cell(result.edge.value),
        edge_range(result.edge),
        _edge_cell(best.edge) if best else NO_VALUE,
    )


def _edge_cell(value: float) -> Cell:
    return Number(value, edge(value, 1))


def _edge_cells(summary: Summary, own: Sequence[Dealer]) -> tuple[Cell, ...]:
    totals, rate = summary.totals, summary.edge
    return (
        summary_name(summary, own),
        totals.unaided,
        _edge_cell(rate.value) if rate else f"Needs {FEWEST_HANDS} hands",
        edge_range(rate) if rate else NO_VALUE,
        _edge_cell(totals.best_edge) if totals.solved and totals.unaided else NO_VALUE,
    )
