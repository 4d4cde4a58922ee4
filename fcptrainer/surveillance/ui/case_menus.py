"""The two menus above a case: New, and This case. Their dialogs belong to the `page`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from fcpengine.games import GAMES, Game
from fcpengine.steps import one_step
from fcptrainer.common.grammar import counted
from fcptrainer.common.times import local_time, now
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.widgets.buttons import MenuButton
from fcptrainer.kit.widgets.dialogs import NameDialog, ask
from fcptrainer.kit.widgets.files import CSV_FILES, choose_file, save_file
from fcptrainer.storage.cases import Case, Entries, Entry
from fcptrainer.surveillance.cases.adding import new_entries
from fcptrainer.surveillance.cases.case_list import new_case
from fcptrainer.surveillance.cases.joining import settings_after_adding
from fcptrainer.surveillance.cases.sample import sample_case, sample_entries
from fcptrainer.surveillance.rundown.reading import Rundown
from fcptrainer.surveillance.rundown.writing import write_rundown
from fcptrainer.surveillance.ui.case_switcher import CaseSwitcher
from fcptrainer.surveillance.ui.log_dialog import LogDialog
from fcptrainer.surveillance.ui.open_case import OpenCase
from fcptrainer.surveillance.ui.opening.importer import Importer
from fcptrainer.surveillance.ui.people import ask_people

_RUNDOWNS = "Run-downs (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods);;All files (*)"
_HANDS_ONLY = "The file holds only the hands. Your answers, details and log stay with this case."


class NewCaseMenu(MenuButton):
    """Makes a case by typing, from a file or from the sample, and hands it to `start`."""

    def __init__(
        self,
        page: QWidget,
        context: Context,
        case: OpenCase,
        importer: Importer,
        start: Callable[[Case, Entries], object],
    ) -> None:
        super().__init__("New")
        self._page, self._context, self._case = page, context, case
        self._importer, self._start = importer, start
        self.starts: dict[str, Callable[[], object]] = {  # which the welcome offers too
            "Type a new case": self._type_new,
            "Open a file…": self._choose_file,
            "Try the sample": self._open_sample,
            "Save a blank template…": self._save_template,
        }
        for text, chosen in self.starts.items():
            self.add(text, chosen)
        self.add("Choose a file’s columns…", partial(self._choose_file, show=True))

    def open_file(self, path: Path, show: bool = False) -> None:
        self._importer.read_file(path, partial(self._open_rundown, path), show=show)

    def add_a_file(self) -> None:
        """To the open case."""

        def read(path: Path) -> None:
            self._importer.read_file(path, self._add_rundown, self._case.editor.game)

        choose_file(self._page, self._context, "Add a run-down to this case", _RUNDOWNS, read)

    def _add_rundown(self, rundown: Rundown) -> None:
        def add(rows: list[Entry]) -> None:
            if self._case.editor is not editor:
                return
            said = f"Added {counted(len(rows), 'hand')} from {rundown.name}."
            if known := len(offered) - len(rows):
                said += f" The case had {'the other' if rows else 'all'} {known:,} already."
            self._context.tell(Notice(said, "added"))
            settings = settings_after_adding(editor.case, rundown)
            editor.append(rows, rundown.notes, rundown.source, **settings)

        editor, offered = self._case.editor, rundown.entries.values()
        self._importer.start(partial(one_step, new_entries, editor.entries, offered), add)

    def _choose_file(self, show: bool = False) -> None:
        chosen = partial(self.open_file, show=show)
        choose_file(self._page, self._context, "Open a run-down", _RUNDOWNS, chosen)

    def _open_rundown(self, path: Path, rundown: Rundown) -> None:
        assert rundown.source is not None
        details: dict[str, Any] = dict(rundown.details)
        case = new_case(path.stem, rundown.game)._replace(
            sources=(rundown.source,), reader_notes=rundown.notes, **details
        )
        self._start(case, rundown.entries)

    def _open_sample(self) -> None:
        game = self._context.game
        start = partial(self._start, sample_case(game))
        self._importer.start(partial(one_step, sample_entries, game), start)

    def _type_new(self) -> None:
        self._start(new_case(f"Case of {local_time(now())}", game=self._context.game), {})

    def _save_template(self) -> None:
        write = partial(write_rundown, entries={}, game=self._context.game)
        save_file(self._page, self._context, "Run-down template.csv", CSV_FILES, write)


class ThisCaseMenu(MenuButton):
    """`enter_typing` puts a half-typed cell into the open case, before it is saved."""

    def __init__(
        self,
        page: QWidget,
        context: Context,
        case: OpenCase,
        switcher: CaseSwitcher,
        enter_typing: Callable[[], object],
        add_a_file: Callable[[], object],
    ) -> None:
        super().__init__("This case")
        self._page, self._context, self._case = page, context, case
        self._switcher, self._enter_typing = switcher, enter_typing
        rename = self.add("Rename…", self._rename)
        add = self.add("Add a file…", add_a_file)
        people = self.add("People…", partial(ask_people, page, case, context.new_worker()))
        self._to_game = {
            key: self.add(f"Change to {game.title}", partial(self._change_game, game))
            for key, game in GAMES.items()
        }
        self.add("Log of changes…", self._show_log)
        self.add("Save as CSV…", self._save_csv)
        delete = self.add(
            "Delete…", partial(with_pin, page, context, self._delete, needed_to("delete a case"))
        )
        self._changing = [rename, add, people, *self._to_game.values(), delete]
        case.terms_changed.connect(self._offer_what_applies)

    def _show_log(self) -> None:
        self._enter_typing()
        LogDialog(self._page, self._context, self._case).open()

    def _offer_what_applies(self) -> None:
        for key, action in self._to_game.items():
            action.setVisible(key != self._case.editor.game.key)
        for action in self._changing:
            action.setEnabled(not self._case.editor.is_signed)

    def _change_game(self, game: Game) -> None:
        self._case.editor.change(game=game.key)

    def _save_csv(self) -> None:
        def saved() -> None:
            self._context.tell(Notice(_HANDS_ONLY, "export"))

        self._enter_typing()
        case = self._case.editor.case
        write = partial(
            write_rundown, entries=dict(self._case.editor.entries), game=self._case.editor.game
        )
        # A case is named after its file, so the title alone would offer to replace the original.
        name = f"{case.title} - saved {now():%Y-%m-%d %H%M}.csv"
        save_file(self._page, self._context, name, CSV_FILES, write, saved)

    def _rename(self) -> None:
        def rename() -> None:
            self._case.editor.change(title=dialog.name.require())
            self._switcher.list_open_case()

        dialog = NameDialog(self._page, "Rename case", self._case.editor.case.title)
        dialog.accepted.connect(rename)
        dialog.open()

    def _delete(self) -> None:
        case = self._case.editor.case
        question = f"Delete “{case.title}” and its hands? This cannot be undone."
        ask(self._page, "Delete case", question, "Delete", partial(self._switcher.delete, case))
