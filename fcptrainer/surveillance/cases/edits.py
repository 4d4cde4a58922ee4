"""What a case's log comes to: which cells are no longer as they were first entered."""

from typing import NamedTuple

from fcptrainer.storage.case_log import Act, Log, RowChange
from fcptrainer.storage.cases import Entry

WHO = {"player", "player_id", "dealer", "dealer_id"}


class Edits(NamedTuple):
    """A change that was taken back stays in the log, but leaves nothing here."""

    originals: dict[int, dict[str, str | bool]]  # by row and field, what each edited cell first was
    deleted: int  # rows
    typed: int  # rows that came from no file

    @property
    def renamed(self) -> int:
        """Rows in which only who was there was edited."""
        return sum(fields.keys() <= WHO for fields in self.originals.values())


class _Row(NamedTuple):
    first: Entry
    now: Entry
    is_typed: bool = False


def begins_with_case(log: Log) -> bool:
    """False for a case that is older than its log."""
    return bool(log) and log[0].act is Act.BEGIN


def changed_fields(before: Entry, after: Entry) -> list[str]:
    return [name for name, a, b in zip(Entry._fields, before, after, strict=True) if a != b]


def edits_in(log: Log) -> Edits:
    rows: dict[int, _Row] = {}
    # A deleted row's number may be used again, so an undo finds its past by its cells too.
    gone: dict[tuple[int, Entry], list[_Row]] = {}
    for line in log:
        for change in line.rows:
            _follow(change, line.act, rows, gone)
    originals = {
        number: {name: getattr(row.first, name) for name in changed_fields(row.first, row.now)}
        for number, row in rows.items()
        if row.first != row.now
    }
    typed = sum(row.is_typed for row in rows.values())
    return Edits(originals, sum(map(len, gone.values())), typed)


def _follow(
    change: RowChange, act: Act, rows: dict[int, _Row], gone: dict[tuple[int, Entry], list[_Row]]
) -> None:
    number, before, after = change
    row = rows.pop(number, None) or _Row(before, before)
    if after.is_blank:
        if not before.is_blank:
            gone.setdefault((number, before), []).append(row)
    elif not before.is_blank and act is not Act.ADD:
        rows[number] = row._replace(now=after)
    elif act in (Act.UNDO, Act.REDO) and gone.get((number, after)):
        rows[number] = gone[number, after].pop()
    else:
        rows[number] = _Row(after, after, is_typed=True)
