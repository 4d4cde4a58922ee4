"""A report's figures, in words and tables."""

import math

from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import NO_VALUE, edge, edge_range, percent
from fcptrainer.common.sheet import Cell, Number, Sheet
from fcptrainer.common.terms.dealers import brief_label
from fcptrainer.common.terms.viewing import worth
from fcptrainer.learn.readiness.deals import HANDS
from fcptrainer.learn.readiness.results import Result
from fcptrainer.practice.totals import Totals
from fcptrainer.progress.report import Report, Summary

EDGES = "Your edge, by what you could see"
WHAT_COUNTS = (
    "Your edge is what you win on average, as a share of the ante. It is measured on unhelped "
    "natural deals in Practice, and by the test in Learn, under “Am I ready?”"
)


def share_text(share: float) -> str:
    return NO_VALUE if math.isnan(share) else percent(share)


def counts_text(totals: Totals) -> str:
    """What the accuracy is made of, and what it leaves out."""
    close = f" ({counted(totals.toss_ups, 'toss-up')})" if totals.toss_ups else ""
    counts = [f"{totals.right:,} right{close}", counted(totals.mistakes, "mistake")]
    if totals.time_outs:
        counts.append(f"{totals.time_outs:,} out of time")
    return f"{listed(counts)}. {totals.counted_apart}".rstrip()


def edges_sheet(report: Report) -> Sheet:
    headers = "What you saw", "Hands", "Your edge", "Likely range", "Best play"
    rows = [*map(_test_cells, report.tests), *map(_edge_cells, report.with_edges)]
    return Sheet(EDGES, headers, rows)


def _test_cells(result: Result) -> tuple[Cell, ...]:
    viewing, bonus, _ = result.conditions
    best, which = worth(viewing, bonus), "test" if result.pooled == 1 else f"{result.pooled} tests"
    return (
        f"Last {which}: {brief_label(viewing)}",
        result.pooled * HANDS,
        _edge_cell(result.edge.value),
        edge_range(result.edge),
        _edge_cell(best.edge) if best else NO_VALUE,
    )


def _edge_cell(value: float) -> Cell:
    return Number(value, edge(value, 1))


def _edge_cells(summary: Summary) -> tuple[Cell, ...]:
    totals, rate = summary.totals, summary.edge
    return (
        summary.label,
        totals.unaided,
        _edge_cell(rate.value) if rate else NO_VALUE,
        edge_range(rate) if rate else f"Needs {totals.still_needed}",
        _edge_cell(totals.best_edge) if totals.solved and totals.unaided else NO_VALUE,
    )
