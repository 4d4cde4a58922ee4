"""Faults that a whole column shares. Each is said once, with its cure."""

import re
from collections.abc import Collection, Iterator

from fcpengine.errors import InputError
from fcptrainer.files.grids import Grid
from fcptrainer.files.rundown import looks as looks
from fcptrainer.files.rundown.columns import LABELS, Columns
from fcptrainer.files.rundown.guess import CARD_FIELDS
from fcptrainer.storage.cases import Entry
from fcptrainer.text.grammar import listed, sentence, shortened
from fcptrainer.text.lists import first_few

_LOST_SUIT = re.compile(r"(?i)(?:10|[2-9tjqka])\?")
_SUIT = re.compile(r"(?i)(?:10|[2-9tjqka]) ?[cdhs♣♦♥♠]")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_SAMPLE = 500  # hands


def check_formulas(grid: Grid, columns: Columns) -> list[str]:
    """Without the cards or the action there is nothing to weigh, so that is refused."""
    fields = [
        field for place, field in enumerate(columns.fields) if field and place in grid.unsaved
    ]
    vital = [field for field in fields if field in (*CARD_FIELDS, "action")]
    if not (fields := [field for field in dict.fromkeys(vital or fields) if field in LABELS]):
        return []
    what = [LABELS[f].lower() + ("" if f.endswith("cards") else "s") for f in fields]
    fault = (
        f"the {listed(what)} are formulas with no saved value. Open the file in Excel or "
        "LibreOffice, enable editing, and save it again"
    )
    if vital:
        raise InputError(f"in {grid.source}, {fault}")
    return [sentence(fault)]


def column_faults(grid: Grid, columns: Columns, entries: Collection[Entry]) -> Iterator[str]:
    some = list(entries)[:_SAMPLE]
    cards = {field: [getattr(entry, field)[:60] for entry in some] for field in CARD_FIELDS}
    text = "\n".join(cell for cells in cards.values() for cell in cells if looks.card_count(cell))
    if not grid.is_unicode and len(_LOST_SUIT.findall(text)) >= 5 and not _SUIT.search(text):
        yield (
            "Saving as plain CSV lost the suit symbols, so the cards are weighed by rank alone. To "
            "keep the suits, open the workbook itself, or save it as CSV UTF-8."
        )
    for field, cells in cards.items():
        if dates := [cell for cell in cells if _DATE.fullmatch(cell)]:
            yield (
                f"The spreadsheet turned some {LABELS[field].lower()} into dates, such as "
                f"{dates[0]}. Format that column as text, and type them again."
            )
    if len(some) > 1 and not any(cell.strip("?") for cell in cards["hole_cards"]):
        yield "The column for the dealer’s cards is empty. Chart them, or choose another column."
    others = [n for n, f in zip(columns.names, columns.fields, strict=True) if f == "other_bet"]
    if others and "net" in columns.fields:
        yield (
            f"{first_few([shortened(name, 30) for name in dict.fromkeys(others)], 3)} cannot be "
            "checked. Leave that bet out of the net, or those hands will show as wrongly paid."
        )
