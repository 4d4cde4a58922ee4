"""The questions about the names in a file. Each function applies its own answer."""

import re
from operator import attrgetter
from typing import Any

from fcpengine.errors import quoted
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.rundown.layout.body import SheetLine
from fcptrainer.surveillance.rundown.layout.columns import Columns
from fcptrainer.surveillance.rundown.questions import Asker, Question, keyed, rows_named
from fcptrainer.surveillance.rundown.sheets.grids import Grid
from fcptrainer.surveillance.rundown.vocabulary import is_dash, seat_named

_ROLES = ("dealer", "player")
_ASIDE = re.compile(r"\s+[-–—#/]|\s*[(\[*?]")
_OUR_OWN = re.compile(r".* \(Seat \d+\)")  # one name in two seats at once


def settle_unsaved_names(
    grid: Grid, columns: Columns, lines: list[SheetLine], sheet: str, asker: Asker
) -> None:
    """A formula with no saved value looks like a blank, which would mean the name above."""
    unsaved = grid.unsaved | grid.maybe_unsaved
    for field in _ROLES if unsaved else ():
        places = columns.places("").get(field, [])
        own = [line for line in lines if any((line.row, place) in unsaved for place in places)]
        if not own:
            continue
        rows = tuple(dict.fromkeys(line.row for line in own))
        text = f"{rows_named(rows, sheet)}: the {field}’s name is a formula with no saved value."
        options = {"another": f"Another {field}", "blank": "Leave it blank"}
        usual = "another" if field == "dealer" else None  # so that two dealers are never merged
        key = keyed(f"unsaved-{field}", sheet)
        question = Question(key, f"{text} Who is it?", options, usual, sheet=sheet, rows=rows)
        if asker.ask(question) == "another":
            for line in own:
                line.cells[field] = f"{field.capitalize()} from row {rows[0]}"


def settle_dashes(lines: list[SheetLine], asker: Asker) -> None:
    """Among dealers' names, a dash may be a ditto."""
    names = {line.cells.get("dealer", "") for line in lines} - {""}
    if (dashes := set(filter(is_dash, names))) and dashes != names:
        text = "What does a dash mean in the Dealer column?"
        options = {"unknown": "Not known", "same": "Same as above"}
        if asker.ask(Question("dealer-dash", text, options, is_of_layout=True)) == "same":
            for line in (each for each in lines if each.cells.get("dealer") in dashes):
                del line.cells["dealer"]


def settle_longer_names(entries: Entries, asker: Asker) -> Entries:
    """`Maria (back)` may be Maria. Where a row has an ID, that decides."""
    for role in _ROLES:
        cells = set(map(attrgetter(role, f"{role}_id"), entries.values()))
        names = sorted({name for name, _ in cells if not seat_named(name)})
        known, same = {name.casefold(): name for name in names}, {}
        for name in (x for x in names if (x, "") in cells and not _OUR_OWN.fullmatch(x)):
            start = _ASIDE.split(name[:200])[0].casefold()
            if start and start != name.casefold() and (shorter := known.get(start)):
                text = f"Is the {role} {quoted(name, 60)} the same person as {quoted(shorter, 60)}?"
                if asker.ask(Question(name, text, {"no": "No", "yes": "Yes"})) == "yes":
                    same[name] = shorter
        if not same:
            continue
        changes: dict[str, dict[str, Any]] = {name: {role: x} for name, x in same.items()}
        entries = entries | {
            number: entry._replace(**changes[name])
            for number, entry in entries.items()
            if (name := getattr(entry, role)) in same
        }
    return entries
