"""All that is reported of a case, on paper or in a terminal."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, SupportsFloat

from fcpengine.auditing import (
    Audit,
    Ledger,
    Round,
)
from fcptrainer.common.numbers import NO_VALUE
from fcptrainer.common.sheet import Cell
from fcptrainer.surveillance.findings import guarantee
from fcptrainer.surveillance.money import ledger as money_words
from fcptrainer.surveillance.money import pay_outs

DETAIL_NAMES = {  # by the stored case's names for them
    "table_name": "Table",
    "date": "Date",
    "operator": "Operator",
    "number": "Case number",
}
LONGEST_CELL = 40


class CaseReport(NamedTuple):
    title: str
    details: Mapping[str, str]  # any of DETAIL_NAMES, and "narrative"
    rounds: Sequence[Round]
    audit: Audit
    ledger: Ledger
    warnings: list[str]  # about the file and its rows
    notes: Mapping[int, str] = MappingProxyType({})  # the operator's, by row

    @property
    def all_warnings(self) -> list[str]:
        mismatches = pay_outs.mismatch_notes(self.ledger)
        return [*guarantee.fault_warnings(self.audit), *mismatches, *self.warnings]


def amount_or_dash(amount: SupportsFloat | None, sign: bool = True) -> Cell:
    if amount is None:
        return NO_VALUE
    return money_words.amount_cell(float(amount), sign)
