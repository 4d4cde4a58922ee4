"""The course: lessons down the side, each a few hands on the table and then a check."""

import random
import time
from dataclasses import replace
from functools import partial

from fcpengine.games import Game
from fcptrainer.common.grammar import counted
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SidePanel, Slot, column, row
from fcptrainer.staff.course import ABOUT, TITLES, Question, Quiz, Step, lesson
from fcptrainer.staff.progress import LessonTried, lessons_tried
from fcptrainer.staff.ui.lesson_parts import LessonList, Words
from fcptrainer.staff.ui.parts import Meter
from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee
from fcptrainer.table import scene
from fcptrainer.table.table_view import TableView

_AFTER = " That is the last lesson: go on to See the leak."
_SKIPPED = "Read the lesson for a shorter check"


class CourseTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(records)
        self.game, self._context, self._worker = game, context, context.new_worker()
        self.rng, self.clock = random.Random(), time.monotonic
        self.quiz: Quiz | None = None
        self._step = 0  # one past the lesson's last is the check
        self._shown_at = 0.0  # by the clock
        self._trainee, self._tried = "", dict[str, LessonTried]()
        self.lessons, self._done, self._passed = LessonList(), label(), Meter()
        self.lessons.add_lessons({title: ABOUT[key] for key, title in TITLES.items()})
        self.table, self._words, self._choices = TableView(context), Words(132, 164), Slot()
        self._back = KeyButton("Back", "←", self._go_back)
        self.next = KeyButton("Next", "Space", self._go_on, "primary")
        side = SidePanel((self.lessons, 1), self._done, self._passed)
        buttons = row(self._back, (self._choices, 1), self.next)
        shown = column((self.table, 1), self._words, gap=GAP)
        self.setLayout(column((row(side, (shown, 1), gap=GAP), 1), buttons, gap=GAP))
        self.lessons.currentRowChanged.connect(self._open)
        self.lessons.clicked.connect(lambda: self.setFocus())
        self.lessons.setCurrentRow(0)

    @property
    def _key(self) -> str:
        return list(TITLES)[self.lessons.currentRow()]

    def handle_key(self, key: int) -> bool:
        return press_keyed(self.findChildren(KeyButton), key)

    def load(self, trainee: Trainee) -> None:
        if self._trainee not in ("", trainee.uid):
            self._open()
        self._trainee = trainee.uid
        self.records.use(partial(results.record_of, trainee=trainee), self._tick_off)

    def _tick_off(self, record: results.Record) -> None:
        self._tried = tried = lessons_tried(record, self.game)
        done = [key for key in TITLES if key in tried and tried[key].passed_at]
        for place, key in enumerate(TITLES):
            self.lessons.set_passed(place, key in done)
        self._passed.show_count(len(done), len(TITLES))
        wrong = sum(each.wrong_tries for each in tried.values())
        tries = f", with {counted(wrong, 'wrong try', 'wrong tries')}" * bool(wrong)
        self._done.setText(f"{len(done)} of {len(TITLES)} passed{tries}")
        if self.quiz is not None and not self.quiz.has_begun:
            self._show(self.quiz)

    def _open(self) -> None:
        key, game = self._key, self._context.rules(self.game)
        self.quiz = None
        self._words.say(TITLES[key], "Dealing…")
        self._offer([])
        self._worker.cancel()
        self._worker.run(lambda: Quiz(key, lesson(game, key), self.rng), self._begin)

    def _begin(self, quiz: Quiz) -> None:
        self.quiz, self._step, self._shown_at = quiz, 0, self.clock()
        self._show(quiz)

    def _turn_page(self, quiz: Quiz, by: int) -> None:
        quiz.note_reading(self._step, self.clock() - self._shown_at)
        self._step, self._shown_at = self._step + by, self.clock()
        self._show(quiz)

    def _go_back(self) -> None:
        if self.quiz is not None:
            self._turn_page(self.quiz, -1)

    def _go_on(self) -> None:
        if (quiz := self.quiz) is None:
            return
        if self._step < len(quiz.lesson.steps):
            self._turn_page(quiz, 1)
        elif quiz.is_passed:
            self.lessons.setCurrentRow(self.lessons.currentRow() + 1)
        else:
            self._worker.cancel()
            self._worker.run(quiz.draw, partial(self._pose, quiz))

    def _pose(self, quiz: Quiz, question: Question) -> None:
        quiz.pose(question)
        self._show(quiz)

    def _check(self, choice: int) -> None:
        if (quiz := self.quiz) is not None:
            if result := quiz.answer(choice):
                self.records.keep_result(result)
            self._show(quiz)

    def _show(self, quiz: Quiz) -> None:
        steps, question = quiz.lesson.steps, quiz.question
        self._back.setEnabled(self._step > 0)
        self.next.setEnabled(True)
        if self._step < len(steps):
            self._lay(steps[self._step])
            place = f"{self._step + 1} of {len(steps)}"
            self._words.say(TITLES[quiz.key], steps[self._step].text, place)
            self._words.meter.show_count(self._step + 1, len(steps), "accent_fill")
            self._offer([])
            return
        self._lay(question.step)
        if (tried := self._tried.get(quiz.key)) is not None and not tried.passed_at:
            quiz.earlier_wrong_tries = tried.wrong_tries
        to_go = f"{quiz.to_go} to go" if quiz.to_go else ""
        questions = len(quiz.lesson.asks)
        self._words.meter.show_count(max(questions - quiz.to_go, 0), questions)
        self._offer(question.choices if quiz.choice is None else [])
        if quiz.choice is None:
            aside = to_go if quiz.has_begun or quiz.was_read else f"{_SKIPPED}. {to_go}"
            self._words.say("Your turn", question.step.text, aside)
        elif quiz.was_right:
            is_over = quiz.is_passed and self.lessons.currentRow() == len(TITLES) - 1
            reply = f"{question.choices[question.answer]}. {question.because}{_AFTER * is_over}"
            self._words.say("Passed" if quiz.is_passed else "Right", reply, to_go, "right")
            self.next.setEnabled(not is_over)
        else:
            reply = f"The answer was “{question.choices[question.answer]}”. {question.because}"
            self._words.say("Not quite", reply, f"Recorded. Now {to_go}", "wrong")

    def _lay(self, step: Step) -> None:
        if step.action:
            shown = scene.showdown(step.deal, True, step.action.stake)
        elif step.turned:
            shown = scene.turned_up(step.deal, step.stake or 0)
        else:
            shown = replace(scene.before_answer(step.deal, True), stake=step.stake)
        before = self.table.scene
        self.table.show_scene(shown, dealt=before is None or before.player != shown.player)

    def _offer(self, choices: list[str]) -> None:
        """They take the place of Next."""
        if self._choices.isAncestorOf(self.focusWidget()) or (choices and self.next.hasFocus()):
            self.setFocus()
        self.next.setVisible(not choices)
        buttons = (
            KeyButton(words, str(n + 1), partial(self._check, n)) for n, words in enumerate(choices)
        )
        self._choices.fill(row(*buttons))
