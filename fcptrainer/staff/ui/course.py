"""The course: lessons down the side, each a few hands on the table and then a check."""

import random
from dataclasses import replace
from functools import partial

from fcpengine.games import Game
from fcptrainer.common.grammar import counted
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SidePanel, column
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.learn.lessons.pages import LessonPage
from fcptrainer.learn.ui.exercise_host import ExerciseHost
from fcptrainer.learn.ui.lesson_player import LessonPlayer
from fcptrainer.learn.ui.lesson_words import Caption
from fcptrainer.learn.ui.meter import Meter
from fcptrainer.staff.course import ABOUT, TITLES, CheckQuestion, CourseStep, Quiz, lesson
from fcptrainer.staff.progress import LessonTried, lessons_tried
from fcptrainer.staff.ui.lesson_list import LessonList
from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee
from fcptrainer.table import scene
from fcptrainer.table.table_view import TableView

_AFTER = "That is the last lesson: go on to See the leak."
_SKIPPED = "Skipping the lesson adds questions"


class CourseTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(records)
        self.game, self._context, self._worker = game, context, context.new_worker()
        self.rng = random.Random()
        self.quiz: Quiz | None = None
        self._tried: dict[str, LessonTried] = {}
        self.lessons, self._done, self._passed = LessonList(), label(), Meter()
        self.lessons.add_lessons((title, ABOUT[key]) for key, title in TITLES.items())
        self.table, self._caption = TableView(context), Caption(132, 164)
        side = SidePanel((self.lessons, 1), self._done, self._passed)
        self.player = LessonPlayer(self.table, self._lay, self._caption, side=side)
        self._host = ExerciseHost(records, self._open, self.player)
        self.setLayout(column(self._host))
        self.player.page_read.connect(self._note_reading)
        self.player.chosen.connect(self._check)
        self.player.finished.connect(self._go_on)
        self.lessons.currentRowChanged.connect(self._open)
        self.lessons.clicked.connect(lambda: self.setFocus())
        self.lessons.setCurrentRow(0)

    @property
    def _key(self) -> str:
        return list(TITLES)[self.lessons.currentRow()]

    def handle_key(self, key: int) -> bool:
        return self._host.handle_key(key)

    def load(self, trainee: Trainee) -> None:
        self.records.use(partial(results.record_of, trainee=trainee), self._show_passes)

    def _show_passes(self, record: results.Record) -> None:
        self._tried = tried = lessons_tried(record, self.game)
        done = [key for key in TITLES if key in tried and tried[key].passed_at]
        for place, key in enumerate(TITLES):
            self.lessons.set_passed(place, key in done)
        self._passed.show_count(len(done), len(TITLES))
        wrong = sum(each.wrong_tries for each in tried.values())
        tries = f", with {counted(wrong, 'wrong try', 'wrong tries')}" if wrong else ""
        self._done.setText(f"{len(done)} of {len(TITLES)} passed{tries}")
        if self.quiz is not None and not self.quiz.has_begun and self.player.is_past_the_pages:
            self._show_check(self.quiz)

    def _open(self) -> None:
        key, game = self._key, self._context.rules(self.game)
        self.quiz = None
        self.player.wait(TITLES[key], "Dealing…")
        self._caption.show_count("", 0, 0)
        self._worker.cancel()
        self._worker.run(lambda: Quiz(key, lesson(game, key), self.rng), self._begin)

    def _begin(self, quiz: Quiz) -> None:
        self.quiz = quiz
        self.player.begin(quiz.lesson.pages(TITLES[quiz.key]))

    def _note_reading(self, place: int, seconds: float) -> None:
        if self.quiz is not None:
            self.quiz.note_reading(place, seconds)

    def _go_on(self) -> None:
        """From the last page to the check, and from there to a new question or the next lesson."""
        if (quiz := self.quiz) is None:
            return
        if not self.player.is_past_the_pages:
            self._show_check(quiz)
        elif quiz.is_passed:
            self.lessons.setCurrentRow(self.lessons.currentRow() + 1)
        else:
            self._worker.cancel()
            self._worker.run(quiz.draw, partial(self._pose, quiz))

    def _pose(self, quiz: Quiz, question: CheckQuestion) -> None:
        quiz.pose(question)
        if self.player.is_past_the_pages:  # or he has gone back meanwhile
            self._show_check(quiz)

    def _check(self, choice: int) -> None:
        if (quiz := self.quiz) is not None:
            if result := quiz.answer(choice):
                self.records.keep_result(result)
            self._show_check(quiz)

    def _show_check(self, quiz: Quiz) -> None:
        """The question in hand, or how it was answered."""
        if (tried := self._tried.get(quiz.key)) is not None and not tried.passed_at:
            quiz.earlier_wrong_tries = tried.wrong_tries
        question, questions = quiz.question, len(quiz.lesson.asks)
        step, answer = question.step, question.choices[question.answer]
        to_go = f"{quiz.to_go} to go" if quiz.to_go else ""
        if quiz.choice is None:
            self.player.show_extra(LessonPage("Your turn", step.text, step), question.choices)
            if not (quiz.has_begun or quiz.was_read):
                to_go = f"{_SKIPPED}. {to_go}"
        elif quiz.was_right:
            is_over = quiz.is_passed and self.lessons.currentRow() == len(TITLES) - 1
            reply = f"{answer}. {question.because}"
            if is_over:
                reply += f" {_AFTER}"
            title = "Passed" if quiz.is_passed else "Right"
            self._give_verdict(LessonPage(title, reply, step), "right")
            self.player.next.setEnabled(not is_over)
        else:
            reply = f"The answer was “{answer}”. {question.because}"
            self._give_verdict(LessonPage("Not quite", reply, step), "wrong")
            to_go = f"Now {to_go}"
        self._caption.show_count(to_go, max(questions - quiz.to_go, 0), questions)

    def _give_verdict(self, page: LessonPage[CourseStep], mark: str) -> None:
        self.player.show_extra(page, [], mark)
        announce(self, f"{page.title}.", page.text)

    def _lay(self, step: CourseStep) -> None:
        if step.action:
            shown = scene.showdown(step.deal, True, step.action.stake)
        elif step.turned:
            shown = scene.turned_up(step.deal, step.stake or 0)
        else:
            shown = replace(scene.before_answer(step.deal, True), stake=step.stake)
        before = self.table.scene
        self.table.show_scene(shown, dealt=before is None or before.player != shown.player)
