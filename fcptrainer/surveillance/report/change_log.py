"""A case's log in words, for the window and the report alike."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from fcpengine.games import GAMES, Game
from fcptrainer.common.grammar import counted, first_few, listed, mid_sentence, shortened
from fcptrainer.common.names import plain
from fcptrainer.common.sheet import Sheet
from fcptrainer.common.times import local_time
from fcptrainer.storage.case_log import Act, Log, LogLine, RowChange, SettingChange
from fcptrainer.storage.cases import FIELDS, Answer, Entry, Signoff
from fcptrainer.surveillance.cases.answers import ANSWER_NAMES, NOT_REACHED, QUESTION_NAMES
from fcptrainer.surveillance.cases.edits import Edits, begins_with_case, changed_fields
from fcptrainer.surveillance.report.contents import DETAIL_NAMES
from fcptrainer.surveillance.rundown.checking.summaries import heading

TITLE = "Log of changes"
_UPGRADED = "This case is from an earlier version, so its log begins at the upgrade."
_SETTING_NAMES = {
    **DETAIL_NAMES,
    **{field: f"Answer: {name}" for field, name in QUESTION_NAMES.items()},
    "called_after": "Answer: Rounds before the call",
    "title": "Name of the case",
    "game": "Game",
    "hands_per_hour": "Rounds per hour",
    "narrative": "Narrative",
}
_PREFIXES = {Act.UNDO: "Undo: ", Act.REDO: "Redo: "}
_SUPERVISED = Act.SIGN, Act.REOPEN
_MOST_SPANS, _MOST_DELETED, _LONGEST_TEXT, _LEAD_IN = 12, 20, 200, 30

_Said = tuple[str, str, str]  # what, from, and to


def signoff_words(signoff: Signoff | None, month_first: bool = False) -> str:
    if signoff is None:
        return "Not signed off."
    return f"Signed off by {signoff.by} on {local_time(signoff.at, month_first)}."


def edits_summary(log: Log, edits: Edits, has_files: bool) -> str:
    """Typed hands are worth a word only beside a file's, whose SHA-256 does not cover them."""
    edited = len(edits.originals)
    parts = [f"{counted(edited, 'hand was', 'hands were') if edited else 'No hand was'} edited"]
    if edits.renamed:
        which = "" if edits.renamed == edited else f"{edits.renamed:,} of them "
        parts[0] += f" ({which}only in a name or an ID)"
    if edits.deleted:
        parts.append(f"{counted(edits.deleted, 'was', 'were')} deleted")
    if edits.typed and has_files:
        parts.append(f"{counted(edits.typed, 'was', 'were')} added by hand")
    if not edited and len(parts) > 1:
        parts = [f"{parts[0]}, but {listed(parts[1:])}"]
    said = f"{listed(parts)}."
    if any(line.act is Act.DAMAGED for line in log):
        return f"Part of the log is damaged. By the rest, {mid_sentence(said)}"
    return said if begins_with_case(log) else f"{_UPGRADED} Since then, {mid_sentence(said)}"


def log_sheet(log: Log, game: Game, month_first: bool = False) -> Sheet:
    """Oldest first. One person's additions in a row read as one line, timed by the last."""
    rows = []
    for _, group in groupby(log, lambda x: (x.who,) if x.act is Act.ADD else x.uid):
        *earlier, line = group
        if earlier:
            added = {each.number: each for one in (*earlier, line) for each in one.rows}
            line = line._replace(rows=tuple(added.values()))
        when, prefix = line.at and local_time(line.at, month_first), _PREFIXES.get(line.act, "")
        who = f"{line.subject}, under {line.who}" if line.act in _SUPERVISED else line.who
        for what, before, after in _describe(line, game):
            rows.append([plain(cell) for cell in (when, who, prefix + what, before, after)])
    return Sheet(TITLE, ("When", "Who", "What", "From", "To"), rows)


def cell_words(cell: str | bool) -> str:
    if isinstance(cell, bool):
        return "Skipped" if cell else "Used"
    return shortened(cell, _LONGEST_TEXT) or "(blank)"


def _describe(line: LogLine, game: Game) -> Iterator[_Said]:
    if what := _event(line):
        yield what, "", ""
    if line.act is not Act.ADD:
        yield from _row_changes(line.rows, game)
    yield from map(_setting_change, line.settings)


def _event(line: LogLine) -> str:
    match line.act:
        case Act.BEGIN:
            return "Began the case"
        case Act.FILE:
            return f"Added the file {line.subject}"
        case Act.ADD:
            return f"Added {_which(line.rows)}"
        case Act.SIGN:
            return "Signed off"
        case Act.REOPEN:
            return f"Reopened: {line.note}"
        case Act.COPY:
            return f"Kept as a copy of “{line.subject}”, which had changed in another window"
        case Act.DAMAGED:
            return "This line of the log is damaged"
        case _:
            return ""


def _row_changes(changes: Sequence[RowChange], game: Game) -> Iterator[_Said]:
    alike: dict[tuple[str, str | bool, str | bool], list[RowChange]] = {}
    added, deleted = list[RowChange](), list[RowChange]()
    for change in changes:
        _, before, after = change
        if before.is_blank != after.is_blank:
            (added if before.is_blank else deleted).append(change)
        elif not before.is_blank:
            for field in changed_fields(before, after):
                key = field, getattr(before, field), getattr(after, field)
                alike.setdefault(key, []).append(change)
    for (field, old, new), rows in alike.items():
        column = heading(field, game) if field in FIELDS else "Use"
        yield f"{column} of {_which(rows)}", cell_words(old), cell_words(new)
    if len(deleted) > _MOST_DELETED:
        yield f"Deleted {_which(deleted)}", "", ""
    else:
        yield from ((f"Deleted {_which([each])}", _cells(each.before), "") for each in deleted)
    if added:
        yield f"Added {_which(added)}", "", ""


def _which(rows: Sequence[RowChange]) -> str:
    """One row is also named as the report lists hands: by round, player and sitting."""
    if len(rows) == 1:
        number, before, after = rows[0]
        entry = before if after.is_blank else after
        known = filter(None, (entry.hand and f"round {entry.hand}", entry.player, entry.sitting))
        about = shortened(", ".join(known), 80)
        return f"row {number} ({about})" if about else f"row {number}"
    spans = []
    for _, run in groupby(enumerate(sorted(x.number for x in rows)), lambda at: at[1] - at[0]):
        first, *rest = (number for _, number in run)
        spans.append(f"{first} to {rest[-1]}" if rest else str(first))
    return f"{len(rows):,} rows ({first_few(spans, _MOST_SPANS)})"


def _cells(entry: Entry) -> str:
    return shortened(" · ".join(filter(None, entry[2:-1])), _LONGEST_TEXT)


def _setting_change(change: SettingChange) -> _Said:
    name, *values = change
    before, after = (_setting_words(name, value) for value in values)
    if max(len(before), len(after)) > _LONGEST_TEXT:  # show the part that differs
        same = next((n for n, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), -1)
        start = (same if same >= 0 else min(len(before), len(after))) - _LEAD_IN
        if start > 0:
            before, after = f"…{before[start:]}", f"…{after[start:]}"
    return _SETTING_NAMES.get(name, name), cell_words(before), cell_words(after)


def _setting_words(name: str, value: str | float) -> str:
    if isinstance(value, str):
        return GAMES[value].title if name == "game" and value in GAMES else value
    if name in QUESTION_NAMES and value in set(Answer):
        return ANSWER_NAMES.get(Answer(int(value)), "")
    if name == "called_after" and value in (0, NOT_REACHED):
        return "Not reached yet" if value else ""
    return f"{value:g}"
