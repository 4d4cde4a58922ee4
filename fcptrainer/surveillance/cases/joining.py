"""Several run-downs as one."""

from collections.abc import Sequence

from fcptrainer.common.grammar import counted, first_few
from fcptrainer.storage.cases import Entries, Entry
from fcptrainer.surveillance.cases.adding import new_entries
from fcptrainer.surveillance.rundown.reading import Origins, Rundown
from fcptrainer.surveillance.rundown.sheets.grids import MAX_ROWS, too_many_rows


def joined(rundowns: Sequence[Rundown]) -> Rundown:
    """Each hand once, numbered afresh. It keeps the details on which they all agree."""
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
            notes.append(f"{each.name}: {counted(known, 'hand')} had been read already.")
    name = first_few([each.name for each in rundowns], 3)
    if len(entries) > MAX_ROWS:
        raise too_many_rows(name)
    first, *others = (each.details for each in rundowns)
    details = {key: x for key, x in first.items() if all(each.get(key) == x for each in others)}
    return rundowns[0]._replace(
        name=name, entries=entries, origins=origins, details=details, notes=tuple(notes)
    )


def _anywhere(entry: Entry) -> Entry:
    """Adding a row may rename its table and its sitting."""
    return entry._replace(table_name="", sitting="")
