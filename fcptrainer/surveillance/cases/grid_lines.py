"""What the grid shows of each line of a case, and where its cursor goes."""

from fcptrainer.storage.cases import FIELDS
from fcptrainer.surveillance.cases.editor import CaseEditor, Cell
from fcptrainer.surveillance.rundown.checking.problems import Problem
from fcptrainer.surveillance.rundown.checking.status import Status

# The columns that change with every hand.
FIRST_TYPED, LAST_TYPED = FIELDS.index("player_cards"), FIELDS.index("action")


def next_hand(editor: CaseEditor) -> Cell:
    """Where the next hand begins. The first has no player to carry down."""
    return Cell(len(editor.numbers), FIRST_TYPED if editor.numbers else 0)


def cell_after(editor: CaseEditor, cell: Cell) -> Cell:
    for column in range(cell.column + 1, LAST_TYPED + 1):
        if FIELDS[column] in editor.fields:
            return Cell(cell.line, column)
    return Cell(min(cell.line + 1, len(editor.numbers)), FIRST_TYPED)


def status_at(editor: CaseEditor, line: int) -> Status:
    """As last checked, but skipping a row, or using it again, shows at once."""
    if editor.entry_at(line).skipped:
        return Status.SKIPPED
    if editor.number_at(line) in editor.last_check.problems:
        return Status.BAD
    return Status.WARNED if problem_at(editor, line) else Status.USABLE


def problem_at(editor: CaseEditor, line: int) -> Problem | None:
    """Of a bad row, or of one with a warning."""
    number, checked = editor.number_at(line), editor.last_check
    return checked.problems.get(number) or checked.cautions.get(number)


def round_at(editor: CaseEditor, line: int) -> int | None:
    """As last checked: its place among the rounds."""
    return editor.last_check.place_of(editor.number_at(line))


def lacks_its_action(editor: CaseEditor, line: int) -> bool:
    found = problem_at(editor, line)
    return found is not None and found.field == "action" and not editor.entry_at(line).action


def next_problem(editor: CaseEditor, line: int) -> Cell | None:
    """The next row that cannot be read; or, with none, the next with a warning."""
    if (checked := editor.checked) is None or not (found := checked.problems or checked.cautions):
        return None
    here = editor.number_at(line)
    number = next((each for each in found if each > here), next(iter(found)))
    return Cell(editor.numbers.index(number), FIELDS.index(found[number].field))
