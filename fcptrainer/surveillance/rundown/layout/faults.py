"""Faults that a whole column shares. Each is said once, with its cure."""

import re
from collections.abc import Callable, Collection, Iterator

from fcpengine.errors import InputError, quoted
from fcptrainer.common.grammar import listed, sentence
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.rundown.checking.cells import read_ante, read_net
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.columns import Columns
from fcptrainer.surveillance.rundown.layout.guess import CARD_FIELDS
from fcptrainer.surveillance.rundown.layout.headers import LABELS, STREET_FIELDS
from fcptrainer.surveillance.rundown.sheets.grids import Grid
from fcptrainer.surveillance.rundown.vocabulary import is_ditto, is_unseen

_LOST_SUIT = re.compile(r"(?i)(?:10|[2-9tjqka])\?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_SAMPLE = 500  # hands


def check_formulas(grid: Grid, columns: Columns, hands: Collection[int]) -> list[str]:
    """Without the cards or the action there is nothing to weigh, so that is refused.

    `hands` are the rows that hold them. A formula in any other, like a total, does not matter.
    """
    unsaved = {place for row, place in grid.unsaved if row in hands or not hands}
    fields = [field for place, field in enumerate(columns.fields) if field and place in unsaved]
    fields = [field for field in fields if field not in ("dealer", "player")]  # which are asked
    vital = [field for field in fields if field in (*CARD_FIELDS, "action", *STREET_FIELDS)]
    if not fields:
        return []
    names = listed([LABELS[field] for field in dict.fromkeys(vital or fields)])
    fault = (
        f"the formulas under {names} have no saved value. Open the file in Excel, enable editing, "
        "and save it again"
    )
    if vital:
        raise InputError(f"in {grid.source}, {fault}")
    return [sentence(fault)]


def column_faults(grid: Grid, entries: Collection[Entry]) -> Iterator[str]:
    some = list(entries)[:_SAMPLE]
    cards = {field: [getattr(entry, field)[:60] for entry in some] for field in CARD_FIELDS}
    text = "\n".join(cell for cells in cards.values() for cell in cells if looks.card_count(cell))
    has_lost_suits = len(_LOST_SUIT.findall(text)) >= 5 and not looks.SUITED_CARD.search(text)
    if has_lost_suits and not grid.is_unicode:
        yield (
            "This CSV file lost its suit symbols, so only the ranks are used. Open the original "
            "workbook instead."
        )
    for field, cells in cards.items():
        if dates := [cell for cell in cells if _DATE.fullmatch(cell)]:
            yield (
                f"The spreadsheet turned cells under {LABELS[field]} into dates, such as "
                f"{dates[0]}. Format that column as text, and type them again."
            )
    for field, read in (("ante", read_ante), ("net", read_net)):
        texts = {getattr(entry, field) for entry in some}
        bad = [x for x in sorted(texts) if not (is_ditto(x) or is_unseen(x) or _is_read(x, read))]
        if 4 * sum(getattr(entry, field) in bad for entry in some) > len(some) > 3:
            yield (
                f"Many cells under {LABELS[field]}, such as {quoted(bad[0])}, are not numbers, so "
                "their payouts are not checked."
            )
    if len(some) > 1 and not any(cell.strip("?") for cell in cards["hole_cards"]):
        yield "The Dealer cards column is empty. Fill it in, or choose another column."


def _is_read(text: str, read: Callable[[str], object]) -> bool:
    try:
        read(text)
    except InputError:
        return False
    return True
