"""Exams: set one, sit one, and review it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fcpengine.steps import Steps, one_step
from fcptrainer.disk import read_file, write_file
from fcptrainer.staff.exam import Exam
from fcptrainer.staff.exam_file import SUFFIX, exam_text, parse_exam
from fcptrainer.staff.marking import MarkedExam, mark
from fcptrainer.staff.roster import attempt_number
from fcptrainer.storage import results
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee
from fcptrainer.text.grammar import shortened
from fcptrainer.ui.dialogs.pin import with_pin
from fcptrainer.ui.dialogs.trainees import TraineeButton
from fcptrainer.ui.pages.base import Page
from fcptrainer.ui.pages.training.exam_paper import ExamPaper
from fcptrainer.ui.pages.training.exam_review import ExamReview
from fcptrainer.ui.pages.training.exam_setup import SetupDialog
from fcptrainer.ui.services.context import Context, Notice
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import set_role
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.dialogs import ask
from fcptrainer.ui.widgets.files import choose_file
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import SPRING, Slot, column, holder, row, stack
from fcptrainer.ui.widgets.placeholder import Placeholder
from fcptrainer.ui.widgets.runner import Runner

_FILES = f"Exams (*{SUFFIX});;All files (*)"
_INTRO = (
    "A manager sets an exam and saves it as a file, which gives the same questions on any computer "
    "and holds no answers. While it runs there are no hints, and the other pages are locked."
)


_TAKEN_OVER = "This attempt has been carried on in another window, so it has stopped in this one."
_FINAL = "The attempt is recorded once it begins. Each answer is final, and the last hands it in."


def _write(path: Path, steps: Callable[[], Steps[Exam]]) -> Steps[str]:
    write_file(path, text := exam_text((yield from steps())))
    return text


def _read(path: Path, chosen: bool = True) -> str:
    return exam_text(parse_exam(read_file(path, chosen=chosen), path.name))


class ExamsTab(Page):
    def __init__(self, context: Context, records: Records, lock: Callable[[bool], None]) -> None:
        super().__init__()
        self._context, self._records, self._lock = context, records, lock
        self._marker = context.new_worker(essential=True)  # an exam that is handed in gets marked
        self.paper: ExamPaper | None = None
        self._latest = ""  # the text of the exam that was last set or opened
        self._runner, self._slot = Runner(context), Slot()
        self.take_latest = Button("", self._offer, "primary")
        self.take_latest.hide()
        choose = partial(choose_file, self, context, "Take an exam", _FILES, self._open)
        self._take = Button("Take an exam…", choose, "primary")
        set_up = Button("Set an exam…", partial(with_pin, self, context, self._set_up))
        self._home = Placeholder("Exams", _INTRO, self.take_latest, self._take, set_up)
        who = row(SPRING, label("Sitting it"), TraineeButton(context, records, "menu"), SPRING)
        self._home.add(holder(who), self._runner)
        self._pages = stack(self._home, self._slot)
        self.setLayout(column(self._pages))
        records.trainees_changed.connect(self._go_home)  # a review is not for the next person
        if context.settings.exam:  # it may have gone since, with its memory stick
            read = partial(_read, Path(context.settings.exam), chosen=False)
            context.new_worker().run(read, self._keep_at_hand, lambda _: None)

    def handle_key(self, key: int) -> bool:
        return self.paper is not None and self.paper.handle_key(key)

    def sit(self, trainee: Trainee, attempt: Attempt, interrupted: bool = False) -> None:
        """Begin an attempt, or carry on with one that was interrupted."""
        if interrupted:
            title = parse_exam(attempt.exam).title
            self._context.confirm(f"{title} was interrupted, and carries on where it stopped.")
        else:
            self._records.keep(partial(results.save, trainee=trainee, rows=[attempt]))
        self._lock(True)
        self.paper = paper = ExamPaper(self._context, self._records, trainee, attempt)
        paper.ended.connect(partial(self._mark, trainee))
        paper.taken_over.connect(self._leave_to_the_other)
        self._slot.fill(paper)
        self._pages.setCurrentWidget(self._slot)
        paper.begin(interrupted)

    def _leave_to_the_other(self) -> None:
        self.paper = None
        self._lock(False)
        self._go_home()
        self._context.tell(Notice(_TAKEN_OVER, "exam"))

    def _go_home(self) -> None:
        if self.paper is None:
            self._pages.setCurrentWidget(self._home)

    def _set_up(self) -> None:
        def choose_where() -> None:
            write, name = partial(self._save, dialog.steps), dialog.title.require() + SUFFIX
            choose_file(self, self._context, "Save the exam", _FILES, write, save_as=name)

        dialog = SetupDialog(self, self._context.house)
        dialog.accepted.connect(choose_where)
        dialog.open()

    def _save(self, steps: Callable[[], Steps[Exam]], path: Path) -> None:
        def saved(text: str) -> None:
            self._context.confirm(f"Saved {path}")
            self._context.change(exam=str(path))
            self._keep_at_hand(text)

        self._runner.start(partial(_write, path, steps), saved)

    def _open(self, path: Path) -> None:
        def opened(text: str) -> None:
            self._context.change(exam=str(path))
            self._keep_at_hand(text)
            self._offer()

        self._runner.start(partial(one_step, _read, path), opened)

    def _keep_at_hand(self, text: str) -> None:
        """Several trainees often sit one exam in turn."""
        self._latest = text
        self.take_latest.set_label(f"Take {shortened(parse_exam(text).title, 30)}")
        self.take_latest.show()
        set_role(self._take, "")

    def _offer(self) -> None:
        if (trainee := self._records.trainee) is None:
            problem = "An exam cannot begin until the records can be written."
            self._context.tell(Notice(problem, "exam"))
            return
        exam = parse_exam(text := self._latest)

        def ask_to_begin(number: int) -> None:
            who = f"{trainee.name} will take {exam.title}, as attempt {number}."
            ask(self, "Take an exam", f"{who}\n\n{exam.settings}\n\n{_FINAL}", "Begin", begin)

        def begin() -> None:
            if self.paper is None:
                self.sit(trainee, Attempt(*results.stamp(), text))

        self._number(trainee, Attempt(*results.stamp(), text), ask_to_begin)

    def _number(self, trainee: Trainee, attempt: Attempt, then: Callable[[int], object]) -> None:
        """Trouble with the records is shown already, and must not stop an exam."""
        count = partial(attempt_number, trainee=trainee, attempt=attempt)
        self._records.use(count, then, lambda _: then(1))

    def _mark(self, trainee: Trainee, attempt: Attempt) -> None:
        def mark_as(number: int) -> None:
            self._marker.follow(partial(mark, trainee, attempt, number), lambda _: None, marked)

        def marked(paper: MarkedExam) -> None:
            advance = partial(results.advance_attempt, read=attempt, attempt=paper.attempt)
            write = self._records.unless_stale(advance, self._leave_to_the_other)
            self._records.keep(write, partial(show, paper))

        def show(paper: MarkedExam) -> None:
            self._slot.fill(review := ExamReview(self._context, paper, self._go_home))
            if review.isVisible():
                review.setFocus()

        self.paper = None
        self._lock(False)
        self._slot.fill(Placeholder("Handed in", "Marking…"))
        self._number(trainee, attempt, mark_as)
