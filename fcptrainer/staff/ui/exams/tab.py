"""Exams: set one, sit one, and see how it went."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QHideEvent

from fcpengine.games import Game
from fcpengine.steps import Steps, one_step
from fcptrainer.common.disk import read_file, write_file
from fcptrainer.kit.dialogs.pin import needed_to, with_pin
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context, Notice
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.files import choose_file
from fcptrainer.kit.widgets.layout import Slot, column
from fcptrainer.kit.widgets.placeholder import Placeholder
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.learn.ui.exercise_host import ExerciseHost
from fcptrainer.staff.attempts import attempt_number
from fcptrainer.staff.exams.exam import Sitter
from fcptrainer.staff.exams.exam_file import SUFFIX, paper_text, parse_exam, read_exam
from fcptrainer.staff.exams.marking import MarkedExam, mark
from fcptrainer.staff.exams.questions import Plan
from fcptrainer.staff.exams.setting import set_exam
from fcptrainer.staff.ui.exams.home import ExamsHome
from fcptrainer.staff.ui.exams.interrupted import Interrupted
from fcptrainer.staff.ui.exams.offer import STRANGE, OfferDialog
from fcptrainer.staff.ui.exams.paper import ExamPaper
from fcptrainer.staff.ui.exams.review import ExamResult, ExamReview
from fcptrainer.staff.ui.exams.setup import SetupDialog
from fcptrainer.staff.ui.exams.voiding import ask_to_void
from fcptrainer.storage import results
from fcptrainer.storage.results import Attempt
from fcptrainer.storage.trainees import Trainee

_FILES = f"Exams (*{SUFFIX});;All files (*)"
_TAKEN_OVER = "This attempt was resumed in another window, so it has stopped in this one."


def _write(path: Path, plan: Plan) -> Steps[str]:
    write_file(path, text := (yield from set_exam(random.Random(), plan)))
    return _ready(text)


def _read(path: Path, chosen: bool = True) -> str:
    return _ready(read_exam(read_file(path, chosen=chosen), path.name))


def _new_attempt(exam: str, trainee: Trainee, number: int, with_pin: bool) -> Attempt:
    uid, at = results.stamp()
    sitter = Sitter(trainee.name, number, uid, at, with_pin)
    return Attempt(uid, at, _ready(paper_text(exam, sitter)))


def _ready(text: str) -> str:
    """Its questions are read on the worker, and the window then finds them cached."""
    parse_exam(text).questions  # noqa: B018
    return text


class ExamsTab(Page):
    def __init__(
        self, context: Context, game: Game, records: Records, lock: Callable[[bool], None]
    ) -> None:
        super().__init__()
        self._context, self._game, self._records, self._lock = context, game, records, lock
        self._marker = context.new_worker(essential=True)  # an exam that is handed in gets marked
        self._reader = context.new_worker()
        self.paper: ExamPaper | None = None
        self._is_holding = False  # an interrupted attempt
        self._latest, self._path = "", ""  # the exam that was last set or opened
        self._home = ExamsHome(
            context,
            records,
            take_latest=self._offer_latest,
            take=partial(choose_file, self, context, "Take an exam", _FILES, self._open),
            set_up=partial(with_pin, self, context, self._set_up, needed_to("create an exam")),
        )
        self._runner, self.take_latest = Runner(context), self._home.take_latest
        self._slot = Slot()
        self._host = ExerciseHost(records, self._go_home, self._home, self._slot)
        self.setLayout(column((self._host, 1), self._runner, gap=0))
        context.settings_changed.connect(self._follow_settings)
        self._follow_settings()

    def handle_key(self, key: int) -> bool:
        return self.paper is not None and self.paper.handle_key(key)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._go_home()  # a result left open could be printed after it was voided

    def hold(self, trainee: Trainee, attempt: Attempt) -> None:
        """An interrupted attempt goes on only as it began: with the manager's PIN."""
        sit = partial(self._sit, trainee, attempt, interrupted=True)
        why = needed_to(f"resume the exam for {trainee.name}")
        resume = partial(with_pin, self, self._context, sit, why)
        void = partial(
            ask_to_void, self, self._context, self._records, trainee, attempt, self._leave
        )
        self._is_holding = True
        self._lock(True)
        self._slot.fill(Interrupted(trainee, attempt, resume, void))
        self._host.turn_to(self._slot)

    def _sit(self, trainee: Trainee, attempt: Attempt, interrupted: bool = False) -> None:
        if not interrupted:
            self._records.keep(partial(results.save, trainee=trainee, rows=[attempt]))
        self._is_holding = False
        self._lock(True)
        self.paper = paper = ExamPaper(self._context, self._records, trainee, attempt)
        paper.ended.connect(partial(self._mark, trainee))
        paper.taken_over.connect(self._leave_to_the_other)
        self._slot.fill(paper)
        self._host.turn_to(self._slot)
        paper.begin(interrupted)

    def _follow_settings(self) -> None:
        settings = self._context.settings
        self._home.show_pin_is_set(bool(settings.pin))
        if settings.exam != self._path:  # it may have gone since, with its memory stick
            self._path = settings.exam
            read = partial(_read, Path(settings.exam), chosen=False)
            self._reader.run(read, partial(self._keep_at_hand, Path(settings.exam)), lambda _: None)

    def _leave(self) -> None:
        self.paper, self._is_holding = None, False
        self._lock(False)
        self._go_home()

    def _leave_to_the_other(self) -> None:
        self._leave()
        self._context.tell(Notice(_TAKEN_OVER, "exam"))

    def _go_home(self) -> None:
        if self.paper is None and not self._is_holding:
            self._host.go_home()

    def _set_up(self) -> None:
        def choose_where() -> None:
            write, name = partial(self._save, dialog.plan), dialog.plan.title + SUFFIX
            choose_file(self, self._context, "Save the exam", _FILES, write, save_as=name)

        dialog = SetupDialog(self, self._context.house_of(self._game))
        dialog.accepted.connect(choose_where)
        dialog.open()

    def _save(self, plan: Plan, path: Path) -> None:
        def saved(text: str) -> None:
            self._context.confirm(f"Saved {path}")
            self._keep_at_hand(path, text)
            self._approve(text)

        self._runner.start(partial(_write, path, plan), saved)

    def _open(self, path: Path) -> None:
        self._runner.start(partial(one_step, _read, path), partial(self._offer, path))

    def _keep_at_hand(self, path: Path, text: str) -> None:
        """Several trainees often sit one exam in turn."""
        self._reader.cancel()
        self._latest, self._path, exam = text, str(path), parse_exam(text)
        self._context.change(exam=self._path)
        self._home.show_latest(exam)

    def _approve(self, text: str) -> None:
        digests = {*self._context.settings.approved_exams.split(), parse_exam(text).digest}
        self._context.change(approved_exams=" ".join(sorted(digests)))

    def _offer_latest(self) -> None:
        self._offer(Path(self._path), self._latest)

    def _offer(self, path: Path, text: str) -> None:
        """It takes the PIN, or a trainee could sit an easy exam, or sit one unwatched."""
        if (trainee := self._records.trainee) is None:
            problem = "An exam cannot begin until the records can be written."
            self._context.tell(Notice(problem, "exam"))
            return
        exam = parse_exam(text)
        is_strange = exam.digest not in self._context.settings.approved_exams.split()

        def ask_to_begin(number: int) -> None:
            who = f"{trainee.name} will take {exam.title}, as attempt {number}."
            beside_pin = f"{needed_to('begin')} Exam code {exam.code}. {who}"
            if is_strange:
                beside_pin += f" {STRANGE}"
            dialog = OfferDialog(self, exam, who, is_strange)
            dialog.accepted.connect(
                partial(with_pin, self, self._context, partial(draw, number), beside_pin)
            )
            dialog.open()

        def draw(number: int) -> None:
            self._keep_at_hand(path, text)
            self._approve(text)
            has_pin = bool(self._context.settings.pin)
            self._runner.start(
                partial(one_step, _new_attempt, text, trainee, number, has_pin), begin
            )

        def begin(attempt: Attempt) -> None:
            if self.paper is None and self.isVisible():
                self._sit(trainee, attempt)

        self._number(trainee, text, "", ask_to_begin)

    def _number(self, trainee: Trainee, exam: str, uid: str, then: Callable[[int], object]) -> None:
        """Trouble with the records is shown already, and must not stop an exam."""
        count = partial(attempt_number, trainee=trainee, exam=exam, uid=uid)
        self._records.use(count, then, lambda _: then(1))

    def _mark(self, trainee: Trainee, attempt: Attempt) -> None:
        def mark_as(number: int) -> None:
            self._marker.follow(partial(mark, trainee, attempt, number), lambda _: None, marked)

        def marked(paper: MarkedExam) -> None:
            advance = partial(results.advance_attempt, read=attempt, attempt=paper.attempt)
            write = self._records.unless_stale(advance, self._leave_to_the_other)
            self._records.keep(write, partial(show, paper))

        def show(paper: MarkedExam) -> None:
            if self.paper is not None:  # the next person has begun meanwhile
                return
            view = ExamReview if paper.exam.shows_key else ExamResult
            self._slot.fill(shown := view(self._context, paper, self._go_home))
            if shown.isVisible():
                shown.setFocus()
            announce(shown, f"{paper.result}.", f"{paper.scores_text}.")

        self.paper = None
        self._lock(False)
        self._slot.fill(Placeholder("Handed in", "Grading…"))
        self._number(trainee, attempt.exam, attempt.uid, mark_as)
