"""What a report says about the record itself."""

from collections.abc import Iterable

from fcptrainer.surveillance.findings.guarantee import skipped_note
from fcptrainer.surveillance.rundown.checking.status import Checked


def record_notes(reader_notes: Iterable[str], checked: Checked) -> list[str]:
    """What was said on reading the file, and then what checking its rows found."""
    faults = checked.column_faults.values()
    return [*reader_notes, *faults, *checked.warnings, *skipped_note(checked.bad_or_skipped)]
