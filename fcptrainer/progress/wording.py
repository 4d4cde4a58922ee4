"""A report's figures, in words and tables."""

import math

from fcptrainer.practice.totals import Totals
from fcptrainer.progress.report import Report, Strand
from fcptrainer.text.grammar import counted, listed
from fcptrainer.text.numbers import NO_VALUE, edge, edge_range, percent
from fcptrainer.text.sheet import Cell, Number, Sheet

EDGES = "Your edge, by conditions"


def share_text(share: float) -> str:
    return NO_VALUE if math.isnan(share) else percent(share)


def counts_text(totals: Totals) -> str:
    """What the accuracy is made of, and what it leaves out."""
    close = f" ({counted(totals.toss_ups, 'toss-up')})" if totals.toss_ups else ""
    said = f"{totals.right:,} right{close} and {counted(totals.mistakes, 'mistake')}."
    others = (totals.helped, "helped hand"), (totals.misreads, "misread")
    apart = [counted(*each) for each in others if each[0]]
    return f"{said} Counted apart: {listed(apart)}." if apart else said


def edges_sheet(report: Report) -> Sheet:
    headers = "Natural deals with", "Hands", "Your edge", "95% interval", "Best play"
    return Sheet(EDGES, headers, list(map(_edge_cells, report.with_edges)))


def _edge_cells(strand: Strand) -> tuple[Cell, ...]:
    totals, rate = strand.totals, strand.edge
    return (
        strand.label,
        totals.hands,
        Number(rate.value, edge(rate.value, 1)) if rate else NO_VALUE,
        edge_range(rate) if rate else f"Needs {totals.still_needed}",
        Number(totals.best_edge, edge(totals.best_edge, 1)) if totals.solved else NO_VALUE,
    )
