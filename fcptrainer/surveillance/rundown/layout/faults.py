"""Faults that a whole column shares. Each is said once, with its cure."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from fcpengine.errors import InputError, quoted
from fcptrainer.common.grammar import first_few, listed, sentence, shortened
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.columns import LABELS, Columns
from fcptrainer.surveillance.rundown.layout.guess import CARD_FIELDS
from fcptrainer.surveillance.rundown.layout.headers import read_header
from fcptrainer.surveillance.rundown.layout.money import amount
from fcptrainer.surveillance.rundown.sheets.grids import Grid, cell_at
from fcptrainer.surveillance.rundown.vocabulary import is_unseen

_LOST_SUIT = re.compile(r"(?i)(?:10|[2-9tjqka])\?")
_SUIT = re.compile(r"(?i)(?:10|[2-9tjqka]) ?[cdhs♣♦♥♠]")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_NUMBERING = re.compile(r"(?i)\b(?:cam(?:era)?|table|pit|badge|id|frame|shift|row|line|no)\b|#")
_SAMPLE = 500  # hands


def check_formulas(grid: Grid, columns: Columns, hands: Collection[int]) -> list[str]:
    """Without the cards or the action there is nothing to weigh, so that is refused.

    `hands` are the rows that hold them. A formula in any other, like a total, does not matter.
    """
    unsaved = {place for row, place in grid.unsaved if row in hands or not hands}
    fields = [field for place, field in enumerate(columns.fields) if field and place in unsaved]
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


def unread_columns(grid: Grid, columns: Columns) -> Iterator[str]:
    body = [cells for _, cells in grid.rows[columns.headers.stop :][:_SAMPLE]]
    unread: dict[str, list[str]] = {}
    for place, (name, field) in enumerate(zip(columns.names, columns.fields, strict=True)):
        if not field and (kind := _kind(name, [cell_at(cells, place) for cells in body])):
            unread.setdefault(kind, []).append(quoted(name) if name else f"number {place + 1}")
    for kind, names in unread.items():
        which = first_few(names, 5)
        said = f"The columns {which} seem" if names[1:] else f"The column {which} seems"
        yield (
            f"{said} to hold {kind}, and {'were' if names[1:] else 'was'} not read. If that "
            "matters, open the file with New > Choose a file’s columns."
        )


def _kind(name: str, cells: list[str]) -> str:
    """Cards, money, or "" for anything else."""
    cells = [cell for cell in cells if cell != name and not is_unseen(cell)]
    if looks.share(cells, lambda x: looks.is_hand(x) or bool(_SUIT.fullmatch(x))) > 0.6:
        return "cards"
    is_label = read_header(name).field in ("hand", "time", "date", "seat", "player", "dealer")
    sums = [value for value in map(amount, cells) if value is not None]
    counts_up = len(sums) > 2 and all(0 <= b - a <= 1 for a, b in pairwise(sums))
    if is_label or _NUMBERING.search(name[:60]) or (counts_up and sums[0] != sums[-1]):
        return ""
    return "money" if any(sums) and len(sums) > 0.6 * len(cells) else ""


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
