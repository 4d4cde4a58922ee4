"""All that is reported of a case, on paper or in a terminal."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, SupportsFloat

from fcpengine.auditing import (
    Audit,
    Ledger,
    Round,
    Seat,
)
from fcptrainer.common.numbers import NO_VALUE, currency_symbol
from fcptrainer.common.sheet import Cell
from fcptrainer.storage.case_log import Log
from fcptrainer.storage.cases import Entry, Signoff, Source
from fcptrainer.surveillance.cases.edits import Edits, edits_in
from fcptrainer.surveillance.findings import guarantee
from fcptrainer.surveillance.money import ledger as money_words
from fcptrainer.surveillance.money import pay_outs

DETAIL_NAMES = {  # by the stored case's names for them
    "casino": "Casino",
    "table_name": "Table",
    "date": "Date",
    "operator": "Operator",
    "number": "Case number",
    "video": "Video",
    "currency": "Currency",
}
LONGEST_CELL = 40
EDITED = "Edited"
_SLASHED_DATE = re.compile(r"\b(\d{1,4})/\d\d?/\d\d")
_ROUNDS_OWN = {"hand", "up_card", "hole_cards", "board", "dealer"}  # every seat rests on these


class CaseReport(NamedTuple):
    title: str
    details: Mapping[str, str]  # any of DETAIL_NAMES, and "narrative"
    rounds: Sequence[Round]
    audit: Audit
    ledger: Ledger
    warnings: list[str]  # about the file and its rows
    notes: Mapping[int, str] = MappingProxyType({})  # the operator's, by row
    sources: Sequence[Source] = ()
    entries: Mapping[int, Entry] = MappingProxyType({})  # for the patrons' and employees' IDs
    log: Log | None = None  # None if the files were read directly, with no case to edit
    edits: Edits = edits_in(())
    signoff: Signoff | None = None
    may_be_prompted: bool = False  # by a win, even if the audit's terms name no round

    @property
    def symbol(self) -> str:
        return currency_symbol(self.details.get("currency", ""))

    @property
    def month_first(self) -> bool:
        """The record's dates are printed as written, so the report's own follow their style."""
        written = {self.details.get("date", ""), *(x.time for x in self.rounds)}
        months = [int(found[1]) for found in map(_SLASHED_DATE.search, written) if found]
        return bool(months) and max(months) <= 12

    @property
    def gives_chance(self) -> bool:
        """The chance of a win by luck means nothing if that win is why anyone looked."""
        return not (self.may_be_prompted or self.audit.terms.called_after)

    def edited_fields(self, dealt: Round, seat: Seat) -> set[str]:
        """Of its own row, and of the dealer's part of the other rows of its round."""
        edited = self.edits.originals
        shared = (_ROUNDS_OWN.intersection(edited.get(x.row, ())) for x in dealt.seats)
        return set(edited.get(seat.row, ())).union(*shared)

    def rests_on_edit(self, dealt: Round, seat: Seat) -> bool:
        return bool(self.edited_fields(dealt, seat))

    @property
    def all_warnings(self) -> list[str]:
        mismatches = pay_outs.mismatch_notes(self.ledger)
        return [*guarantee.fault_warnings(self.audit), *mismatches, *self.warnings]


def amount_or_dash(amount: SupportsFloat | None, sign: bool = True, symbol: str = "") -> Cell:
    if amount is None:
        return NO_VALUE
    return money_words.amount_cell(float(amount), sign, symbol=symbol)
