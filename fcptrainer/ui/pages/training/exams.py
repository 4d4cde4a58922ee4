"""Exams: set one, sit one, and review it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QStackedLayout

from fcpengine.steps import Steps, one_step
from fcptrainer.disk import read_file, write_file
from fcptrainer.storage import results
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee
from fcptrainer.training.staff.exam import Exam
from fcptrainer.training.staff.exam_file import SUFFIX, exam_text, parse_exam
from fcptrainer.training.staff.marking import Marked, mark, with_scores
from fcptrainer.ui.dialogs.pin import with_pin
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.pages.training.exam_paper import ExamPaper
from fcptrainer.ui.pages.training.exam_review import ExamReview
from fcptrainer.ui.pages.training.exam_setup import SetupDialog
from fcptrainer.ui.services.context import Context, Notice
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.dialogs import ask, choose_file
from fcptrainer.ui.widgets.layout import Slot
from fcptrainer.ui.widgets.placeholder import Placeholder
from fcptrainer.ui.widgets.runner import Runner

_FILES = f"Exams (*{SUFFIX});;All files (*)"
_INTRO = (
    "A manager sets an exam and saves it as a file, which gives the same questions on any computer "
    "and holds no answers. While it runs there are no hints, and the other pages are locked."
)


def _write(path: Path, steps: Callable[[], Steps[Exam]]) -> Steps[None]:
    write_file(path, exam_text((yield from steps())))


def _read(path: Path) -> tuple[Exam, str]:
    exam = parse_exam(read_file(path), path.name)
    return exam, exam_text(exam)


class ExamsTab(Page):
    def __init__(self, context: Context, records: Records, lock: Callable[[bool], None]) -> None:
        super().__init__()
        self._context, self._records, self._lock = context, records, lock
        self._marker = context.new_worker(essential=True)  # an exam that is handed in gets marked
        self.paper: ExamPaper | None = None
        self._runner, self._slot = Runner(context), Slot()
        take = Button(
            "Take an exam…",
            lambda: choose_file(self, "Take an exam", _FILES, self._open),
            "primary",
        )
        self._home = Placeholder(
            "Exams",
            _INTRO,
            take,
            Button("Set an exam…", partial(with_pin, self, context, self._set_up)),
        )
        self._home.body.insertWidget(self._home.body.count() - 1, self._runner)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._home)
        self._pages.addWidget(self._slot)
        records.trainees_changed.connect(self._go_home)  # a review is not for the next person

    def handle_key(self, key: int) -> bool:
        return self.paper is not None and self.paper.handle_key(key)

    def sit(self, trainee: Trainee, attempt: Attempt) -> None:
        """Begin an attempt, or carry on with one that was interrupted."""
        exam = parse_exam(attempt.exam)
        if attempt.interruptions:
            self._context.confirm(
                f"{exam.title} was interrupted, and carries on from where it stopped."
            )
        self._lock(True)
        self.paper = paper = ExamPaper(self._context, self._records, trainee, exam, attempt)
        paper.ended.connect(partial(self._mark, trainee, exam))
        self._slot.fill(paper)
        self._pages.setCurrentWidget(self._slot)
        paper.begin()

    def _go_home(self) -> None:
        if self.paper is None:
            self._pages.setCurrentWidget(self._home)

    def _set_up(self) -> None:
        def choose_where() -> None:
            steps, name = dialog.steps, dialog.title.require() + SUFFIX

            def write(path: Path) -> None:
                self._runner.start(
                    partial(_write, path, steps), lambda _: self._context.confirm(f"Saved {path}")
                )

            choose_file(self, "Save the exam", _FILES, write, save_as=name)

        dialog = SetupDialog(self, self._context.house)
        dialog.accepted.connect(choose_where)
        dialog.open()

    def _open(self, path: Path) -> None:
        self._runner.start(partial(one_step, _read, path), lambda found: self._offer(*found))

    def _offer(self, exam: Exam, text: str) -> None:
        if (trainee := self._records.trainee) is None:
            self._context.tell(
                Notice("An exam cannot begin until the records can be written.", "exam")
            )
            return
        question = (
            f"{trainee.name} will take "
            f"{exam.title}.\n\n{exam.settings}\n\nThe attempt is recorded once it begins."
        )
        ask(
            self,
            "Take an exam",
            question,
            "Begin",
            lambda: self.sit(trainee, Attempt(*results.stamp(), text)),
        )

    def _mark(self, trainee: Trainee, exam: Exam, attempt: Attempt) -> None:
        def marked(questions: list[Marked]) -> None:
            final = with_scores(attempt, questions)
            self._records.keep(partial(results.save, trainee=trainee, rows=[final]))
            review = ExamReview(self._context, exam, final, questions)
            review.done.clicked.connect(self._go_home)
            self._slot.fill(review)
            review.questions.table.setFocus()

        self.paper = None
        self._lock(False)
        self._slot.fill(Placeholder("Handed in", "Marking…"))
        self._marker.follow(partial(mark, attempt), lambda _: None, marked)
