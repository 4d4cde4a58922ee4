"""A trainee's hands as a spreadsheet."""

from collections.abc import Iterable
from datetime import datetime
from operator import attrgetter
from pathlib import Path

from fcpengine.steps import Steps
from fcptrainer.common.csv_out import write_rows
from fcptrainer.storage.hands import HandRecord

_FIELDS = [name for name in HandRecord._fields[1:] if name != "asks"]
_cells_of = attrgetter(*_FIELDS)


def write_history(path: Path, hands: Iterable[tuple[str, HandRecord]], count: int) -> Steps[int]:
    """Times are local, in the form that spreadsheets read as dates."""
    rows = (
        (
            name,
            f"{datetime.fromisoformat(hand.played_at).astimezone():%Y-%m-%d %H:%M:%S}",
            *("" if cell is None else cell for cell in _cells_of(hand)),
            hand.verdict.code,
        )
        for name, hand in hands
    )
    return write_rows(path, ("trainee", "played_at", *_FIELDS, "verdict"), rows, count)
