"""Which case is open: listing the stored ones, and opening, adding and deleting one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.cramped import narrow_when_cramped
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.storage.cases import Case, Entries, all_cases, delete_case, entries_of
from fcptrainer.surveillance.cases.case_list import CaseList
from fcptrainer.surveillance.ui.open_case import OpenCase


class CaseSwitcher(QObject):
    """`enter_typing` puts a half-typed cell into the open case, before that case is left."""

    listed = Signal(bool)  # whether there are any cases
    opening_changed = Signal()  # a case has begun to open, or is open
    picked = Signal()  # by the user, from the list

    def __init__(
        self, case: OpenCase, records: Records, enter_typing: Callable[[], object], first: str
    ) -> None:
        """`first` is the uid of the case to begin with, if it is still there."""
        super().__init__()
        self._case, self._records, self._enter_typing = case, records, enter_typing
        self._cases, self._first = CaseList(), first
        self._awaited = ""  # the uid of the case that is being opened
        self.picker: Choice[str] = Choice({}, "Case")
        narrow_when_cramped(self.picker)
        self.picker.activated.connect(self._pick)
        case.rechecked.connect(self._finish_opening)
        case.copied.connect(self.list_open_case)

    @property
    def is_opening(self) -> bool:
        """Until a case's rows are read and checked, its seats are not known: it takes no typing."""
        return bool(self._awaited)

    def reload(self) -> None:
        """A restore, or another window, may have changed the cases."""
        self._case.save_typing()
        before = self._case.editor.case

        def listed(cases: list[Case]) -> None:
            is_out_of_date = self._case.editor.case is not before or self._records.unsaved
            if not is_out_of_date:
                self._list(cases)

        self._records.use(all_cases, listed, lambda _: None)  # trouble there is shown already

    def add(self, case: Case, entries: Entries) -> None:
        """Store a new case and open it. Its title is numbered if another has it."""
        self._open(case._replace(title=self._cases.free_title(case.title)), entries, is_new=True)

    def delete(self, case: Case) -> None:
        self._enter_typing()
        self._case.save_typing()  # any later write would bring the case back as a copy
        self._records.keep(partial(delete_case, case=case))
        self._list(self._cases.without(case))

    def list_open_case(self) -> None:
        """After it has been renamed, or has become a copy."""
        self._cases.note(self._case.editor.case)
        self._show_list()

    def choose(self, case: Case) -> None:
        """Open a stored case, as it is listed if it is."""
        self._cases.update(self._case.editor.case)
        self._reopen(self._cases[case.uid] if case.uid in self._cases.titles else case)

    def _pick(self) -> None:
        self.choose(self._cases[self.picker.value])
        self.picked.emit()

    def _reopen(self, case: Case) -> None:
        def found(entries: Entries) -> None:
            if case.uid != (self._awaited or self._case.editor.case.uid):
                return  # another has been chosen since
            now_open = self._case.editor.case, self._case.editor.entries
            is_edited_since = case.uid == self._case.editor.case.uid and now_open != was_open
            if (case, entries) != now_open and not is_edited_since:
                self._open(case, entries)
            else:
                self._finish_opening()

        was_open = self._case.editor.case, self._case.editor.entries
        if case.uid != self._case.editor.case.uid or self._awaited:
            self._awaited = case.uid
            self.opening_changed.emit()
        self._records.use(partial(entries_of, case=case, known=was_open[1]), found)

    def _finish_opening(self) -> None:
        if self._awaited == self._case.editor.case.uid and self._case.editor.checked is not None:
            self._awaited = ""
            self.opening_changed.emit()

    def _open(self, case: Case, entries: Entries, is_new: bool = False) -> None:
        self._enter_typing()
        self._cases.switch(self._case.editor.case, case)
        self._awaited = case.uid if entries else ""
        self._case.load(case, entries, is_new)
        self._show_list()
        self.opening_changed.emit()

    def _list(self, cases: list[Case]) -> None:
        self._cases = CaseList(cases)
        if case := self._cases.to_open(self._awaited or self._case.editor.case.uid or self._first):
            self._reopen(case)
        self._show_list()

    def _show_list(self) -> None:
        self.picker.set_choices(self._cases.titles)
        self.picker.set_value(self._awaited or self._case.editor.case.uid)
        self.listed.emit(bool(self._cases.titles))
