"""Carrying results between computers."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from fcpengine.steps import Progress, Steps
from fcptrainer.common.disk import read_file, write_file
from fcptrainer.common.grammar import counted
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, px
from fcptrainer.kit.widgets.buttons import MenuButton
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.files import choose_file, save_file
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, reading, row
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.staff.exams.arrivals import Arrivals, look_over
from fcptrainer.staff.exams.results_file import SUFFIX, parse_results, results_text
from fcptrainer.staff.exams.soundness import fits_its_exam
from fcptrainer.storage.database import Database
from fcptrainer.storage.merging import merge
from fcptrainer.storage.results import Record, all_records

_FILES = f"Results (*{SUFFIX});;All files (*)"
_MOST_DOUBTS = 100


def _look_over(path: Path, approved: list[str], db: Database) -> Steps[Arrivals]:
    yield Progress(0)
    carried = parse_results(read_file(path), path.name)
    return (yield from look_over(carried, all_records(db, fits_its_exam), approved))


class _DoubtsDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, arrivals: Arrivals) -> None:
        super().__init__(parent, "Import results")
        doubts, self.strange = (
            arrivals.doubts,
            QCheckBox("Also import the exams that are new to this computer"),
        )
        said = doubts[:_MOST_DOUBTS]
        if len(doubts) > len(said):
            said.append(f"And {len(doubts) - len(said):,} more.")
        found = column(*(paragraph(each, "body") for each in said), SPRING, gap=GAP)
        listing = reading("What was found", found)
        listing.setMinimumSize(px(560), px(220 if len(said) > 1 else 130))
        self.fill(
            row(Mark("warning"), (label(f"Look at these first, in {name}", "headline", True), 1)),
            (listing, 1),
            *([self.strange] if arrivals.strange else []),
            paragraph("Every exam has been graded again from its answers."),
            confirm="Import",
            cancel="Cancel",
        )
        self.cancel.setFocus()


class CarryButton(MenuButton):
    def __init__(self, context: Context, records: Records, runner: Runner) -> None:
        super().__init__("Other computers")
        self._context, self._records, self._runner = context, records, runner
        self.all: list[Record] = []
        choose = partial(choose_file, self, context, "Results", _FILES, self._look_over)
        for text, act in (
            ("Save results to a file", self._save),
            ("Import results from a file", choose),
        ):
            self.add(f"{text}…", partial(with_pin, self, context, act, needed_to(text.lower())))

    def _save(self) -> None:
        def write(path: Path) -> None:
            write_file(path, results_text(records))

        records = self.all
        save_file(self, self._context, f"Results{SUFFIX}", _FILES, write)

    def _look_over(self, path: Path) -> None:
        look = partial(_look_over, path, self._context.settings.approved_exams.split())
        self._runner.start(partial(self._records.reading, look), partial(self._offer, path))

    def _offer(self, path: Path, arrivals: Arrivals) -> None:
        def merged(everything: bool, count: int) -> None:
            left = ""
            if arrivals.strange and not everything:
                left = " Exams that are new here were left out."
            said = f"Imported {counted(count, 'new result')} from {path.name}."
            self._context.confirm(said + left)
            self._records.refresh()

        def bring_in(everything: bool) -> None:
            chosen = arrivals.records if everything else arrivals.without_strange_exams
            self._records.use(partial(merge, records=chosen), partial(merged, everything))

        if not arrivals.doubts:
            bring_in(everything=True)
            return
        dialog = _DoubtsDialog(self, path.name, arrivals)
        dialog.accepted.connect(lambda: bring_in(dialog.strange.isChecked()))
        dialog.open()
