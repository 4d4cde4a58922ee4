"""Several run-downs as one."""

from collections.abc import Sequence
from datetime import date
from functools import reduce
from typing import Any

from fcptrainer.common.grammar import counted, first_few, shortened
from fcptrainer.storage.cases import DETAILS, Answer, Case, Entries, Entry
from fcptrainer.surveillance.cases.adding import new_entries
from fcptrainer.surveillance.cases.answers import QUESTION_NAMES
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL
from fcptrainer.surveillance.rundown.checking.visits import date_in
from fcptrainer.surveillance.rundown.reading import Origins, Rundown
from fcptrainer.surveillance.rundown.sheets.grids import MAX_ROWS, too_many_rows


def joined(rundowns: Sequence[Rundown]) -> Rundown:
    """Each hand once, renumbered."""
    entries: Entries = {}
    origins: Origins = {}
    notes = []
    for each in rundowns:
        rows, offered = new_entries(entries, each.entries.values()), iter(each.entries.items())
        for number, entry in enumerate(rows, len(entries) + 1):
            own = next(n for n, x in offered if _anywhere(x) == _anywhere(entry))
            sheet, row = each.origins[own]
            entries[number], origins[number] = entry, (f"{each.name} {sheet}".strip(), row)
        notes += [f"{each.name}: {note}" for note in each.notes]
        if known := len(each.entries) - len(rows):
            notes.append(f"{each.name}: left out {counted(known, 'hand')} already read.")
    name = first_few([each.name for each in rundowns], 3)
    if len(entries) > MAX_ROWS:
        raise too_many_rows(name)
    details = reduce(_with_details, (each.details for each in rundowns))
    return rundowns[0]._replace(
        name=name, entries=entries, origins=origins, details=details, notes=tuple(notes)
    )


def settings_after_adding(case: Case, rundown: Rundown) -> dict[str, Any]:
    """The three questions are asked again, since their answers were of the other rows."""
    details = _with_details({name: getattr(case, name) for name in DETAILS}, rundown.details)
    return details | dict.fromkeys(QUESTION_NAMES, Answer.UNASKED) | {"called_after": 0}


def _with_details(details: dict[str, str], more: dict[str, str]) -> dict[str, str]:
    both = dict(details)
    for name, text in more.items():
        parts = dict.fromkeys(filter(None, [*details.get(name, "").split("; "), text]))
        in_order = sorted(parts, key=lambda part: date_in(part) or date.max)
        both[name] = shortened("; ".join(in_order), MAX_LABEL)
    return both


def _anywhere(entry: Entry) -> Entry:
    """Adding a row may rename its table and its sitting."""
    return entry._replace(table_name="", sitting="")
