"""The people in the open case: naming, joining and splitting them, and a change of seats."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QWidget

from fcpengine.errors import InputError
from fcptrainer.common.grammar import counted, first_few, shortened
from fcptrainer.common.names import in_order
from fcptrainer.common.sheet import Sheet
from fcptrainer.kit.services.jobs import Worker
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import SPRING, form, holder, row
from fcptrainer.kit.widgets.sheet_table import SheetTable
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.cases import people
from fcptrainer.surveillance.cases.people import Appearance, Participant
from fcptrainer.surveillance.findings.standing import LONGEST_NAME, MOST_NAMED
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL
from fcptrainer.surveillance.rundown.checking.identity import Person, Role, is_unnamed
from fcptrainer.surveillance.rundown.checking.status import Checked
from fcptrainer.surveillance.ui.open_case import OpenCase
from fcptrainer.surveillance.ui.round_field import RoundField

_SIZE = 820, 420
_HINT = "Each line gets its own finding. To choose more than one, hold Ctrl as you click."


def ask_people(parent: QWidget, case: OpenCase, worker: Worker) -> None:
    PeopleDialog(parent, case, worker).open()


class PeopleDialog(Dialog):
    def __init__(self, parent: QWidget, case: OpenCase, worker: Worker) -> None:
        super().__init__(parent, "People")
        self._case, self._worker = case, worker
        self._people: list[Participant] = []  # empty while the list is out of date
        self._changes = 0  # made here, and not undone
        self.table = SheetTable()
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.setAccessibleName("People")
        self._name = Button("Name and ID…", partial(self._ask, _NameDialog))
        self._join = Button("Join…", partial(self._ask, _NameDialog))
        self._split = Button("Split…", partial(self._ask, _SplitDialog))
        self._swap = Button("Swap seats…", partial(self._ask, _SwapDialog))
        self._undo = Button("Undo", self._take_back, "quiet")
        buttons = self._name, self._join, self._split, self._swap, self._undo
        self.fill(paragraph(_HINT), (self.table, 1), confirm="Done", extra=buttons)
        self.prefer_size(*_SIZE)
        self.table.setFocus()
        self.table.selectionModel().selectionChanged.connect(self._offer)
        self.table.doubleClicked.connect(self._name.click)
        self.finished.connect(self._worker.cancel)
        case.rows_changed.connect(self._list)
        case.rechecked.connect(self._list)
        case.closed.connect(self.reject)
        self._list()

    @property
    def _chosen(self) -> list[Participant]:
        places = {index.row() for index in self.table.selectionModel().selectedRows()}
        return [each for place, each in enumerate(self._people) if place in places]

    def _list(self) -> None:
        def listed(checked: Checked) -> tuple[list[Participant], Sheet]:
            found = people.participants(checked)
            return found, people.people_sheet(found)

        self._worker.cancel()
        self._people = []
        self._offer()
        if (checked := self._case.editor.checked) is not None:
            self._worker.run(partial(listed, checked), self._show)

    def _show(self, listed: tuple[list[Participant], Sheet]) -> None:
        if not self.is_open:
            return
        place = self.table.currentIndex().row()
        self._people, sheet = listed
        self.table.show_sheet(sheet)
        self.table.selectRow(max(0, min(place, len(self._people) - 1)))
        self._offer()

    def _offer(self) -> None:
        chosen = self._chosen
        roles = {each.role for each in chosen}
        self._name.setEnabled(len(chosen) == 1)
        self._join.setEnabled(len(chosen) > 1 and len(roles) == 1)
        self._split.setEnabled(len(chosen) == 1 and _is_divisible(chosen[0]))
        self._swap.setEnabled(
            len(chosen) == 2 and roles == {Role.PLAYER} and bool(_together(*chosen))
        )
        self._undo.setEnabled(self._changes > 0)

    def _ask(self, kind: Callable[[QWidget, list[Participant]], "_ChangeDialog"]) -> None:
        editor, entries = self._case.editor, self._case.editor.entries

        def put(rows: Entries) -> None:
            if editor.entries is entries:
                editor.put(rows)
                self._changes += editor.entries is not entries
                self._offer()

        dialog = kind(self, self._chosen)
        dialog.accepted.connect(lambda: self._worker.run(dialog.change(entries), put))
        dialog.open()

    def _take_back(self) -> None:
        self._changes -= 1
        self._case.editor.undo()


class _ChangeDialog(Dialog):
    def change(self, entries: Entries) -> Callable[[], Entries]:
        """A job for a worker, which gives the changed rows."""
        raise NotImplementedError


class _NameDialog(_ChangeDialog):
    """For one person, or for several who become one."""

    def __init__(self, parent: QWidget, chosen: list[Participant]) -> None:
        is_join = len(chosen) > 1
        super().__init__(parent, "Join" if is_join else "Name and ID")
        self._chosen = chosen
        names = sorted((each.person.name for each in chosen), key=is_unnamed)
        self.id = TextField(str.strip, next((x.person.id for x in chosen if x.person.id), ""))
        self.name = TextField(self._checked, names[0])
        for field in (self.name, self.id):
            field.edit.setMaxLength(MAX_LABEL)
        self.id.changed.connect(lambda: self.name.edit.textChanged.emit(self.name.edit.text()))
        self.name.edit.selectAll()
        if self.name.value is None:  # which is no mistake yet
            self.name.edit.clear()
            self.name.complain("")
        role = "Patron ID" if chosen[0].role is Role.PLAYER else "Employee ID"
        self.fill(
            *([paragraph(f"{_titles(chosen)} become one person.", "body")] if is_join else []),
            form({"Name": self.name, role: self.id}),
            confirm="Join" if is_join else "Save",
            cancel="Cancel",
        )
        self.needs(self.name)

    def change(self, entries: Entries) -> Callable[[], Entries]:
        person = Person(self.name.require(), self.id.require())
        return partial(people.named, entries, self._chosen, person)

    def _checked(self, text: str) -> str:
        people.check_name(self._chosen, Person(text.strip(), self.id.require()))
        return text.strip()


class _SplitDialog(_ChangeDialog):
    def __init__(self, parent: QWidget, chosen: list[Participant]) -> None:
        super().__init__(parent, "Split")
        (self._someone,) = (someone,) = chosen
        counts = {"table": len(someone.tables), "sitting": len(someone.sittings)}
        ways = {field: f"By {field}" for field, count in counts.items() if count > 1}
        self.way = Segments("Split", ways | {"": "From a round on"}, next(iter(ways), ""))
        first = someone.appearances[0].place
        self.round = _FromRound([each for each in someone.appearances if each.place > first])
        self._counts, self._outcome = counts, paragraph(role="body")
        self._from = holder(form({"From round": self.round}))
        policy = self._from.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._from.setSizePolicy(policy)
        way = [row(self.way, SPRING)] if ways else []
        self.fill(*way, self._outcome, self._from, confirm="Split", cancel="Cancel")
        self.way.chosen.connect(self._show_way)
        self.round.changed.connect(self._show_way)
        self._show_way()

    def change(self, entries: Entries) -> Callable[[], Entries]:
        if self.way.value:
            return partial(people.split_by, entries, self._someone, self.way.value)
        return partial(people.split_from, entries, self._someone, self.round.place)

    def _show_way(self) -> None:
        many = counted(self._counts.get(self.way.value, 2), "person", "people")
        self._outcome.setText(f"{_titles([self._someone])} becomes {many}.")
        self._from.setVisible(not self.way.value)
        self.confirm.setEnabled(bool(self.way.value or self.round.value))


class _SwapDialog(_ChangeDialog):
    def __init__(self, parent: QWidget, chosen: list[Participant]) -> None:
        super().__init__(parent, "Swap seats")
        self._one, self._other = chosen
        self.round = _FromRound(_together(*chosen))
        said = (
            f"{_titles(chosen)} changed seats, and the record kept the old names. "
            "Each takes the other’s hands from this round to the end of that sitting."
        )
        fields = form({"From round": self.round})
        self.fill(paragraph(said, "body"), fields, confirm="Swap", cancel="Cancel")
        self.needs(self.round)

    def change(self, entries: Entries) -> Callable[[], Entries]:
        return partial(people.swapped, entries, self._one, self._other, self.round.place)


class _FromRound(RoundField):
    """One of these rounds."""

    def __init__(self, appearances: list[Appearance]) -> None:
        names = dict(sorted({each.place: each.name for each in appearances}.items()))
        super().__init__("From round", list(names.values()), 0)
        self._places = list(names)
        self.visit.currentIndexChanged.connect(self._excuse_a_blank)
        self._excuse_a_blank()

    @property
    def place(self) -> int:
        return self._places[self.require() - 1]

    def refusal(self, number: int, offered: list[int]) -> InputError:
        return InputError(f"choose a round that they played, from {offered[0]} to {offered[-1]}")

    def _excuse_a_blank(self) -> None:
        if not self.edit.text():
            self.complain("")


def _is_divisible(someone: Participant) -> bool:
    return someone.appearances[0].place < someone.appearances[-1].place


def _together(one: Participant, other: Participant) -> list[Appearance]:
    """The rounds of either, at the tables and sittings where both played."""
    mine, theirs = ({each.round.visit for each in x.appearances} for x in (one, other))
    shared = mine & theirs
    return [each for each in one.appearances + other.appearances if each.round.visit in shared]


def _titles(chosen: list[Participant]) -> str:
    titles = [f"“{shortened(each.title or 'The dealer', LONGEST_NAME)}”" for each in chosen]
    return in_order(first_few(titles, MOST_NAMED))
