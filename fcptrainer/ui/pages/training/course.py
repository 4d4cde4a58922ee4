"""The course: lessons down the side, each a few hands on the table and a check question."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from fcpengine.games import Game
from fcptrainer.staff.course import TITLES, Lesson, lesson
from fcptrainer.staff.progress import lessons_tried
from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee
from fcptrainer.ui.pages.base import RecordsPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP, icon
from fcptrainer.ui.views import scene
from fcptrainer.ui.views.table import TableView
from fcptrainer.ui.widgets.key_button import KeyButton, press_keyed
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, SidePanel, Slot, column, row


class CourseTab(RecordsPage):
    def __init__(self, context: Context, game: Game, records: Records) -> None:
        super().__init__(records)
        self.game = game
        self._worker = context.new_worker()
        self.lesson: Lesson | None = None
        self._step = 0
        self.lessons, self._done = QListWidget(), label(role="muted")
        self.lessons.setWordWrap(True)
        self.lessons.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lessons.setAccessibleName("Lessons")
        self.lessons.addItems(list(TITLES.values()))
        self.table, self.text = TableView(context), paragraph(role="body")
        self._title, self._mark, self._choices = label(role="headline"), Mark(), Slot()
        self._back = KeyButton("Back", "←", partial(self._go, -1))
        self.next = KeyButton("Next", "Space", partial(self._go, 1), "primary")
        side = SidePanel(label("For surveillance staff", "heading"), (self.lessons, 1), self._done)
        words = Panel(row(self._title, self._mark, SPRING), (self.text, 1))
        words.setFixedHeight(124)
        buttons = row(self._back, (self._choices, 1), self.next)
        shown = column((self.table, 1), words, gap=GAP)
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
        self.records.use(partial(results.record_of, trainee=trainee), self._tick_off)

    def _tick_off(self, record: results.Record) -> None:
        done = [key for key, x in lessons_tried(record, self.game).items() if x.passed_at]
        for place, key in enumerate(TITLES):
            mark = icon("right", "good") if key in done else icon("training", "faint")
            self.lessons.item(place).setIcon(mark)
        self._done.setText(f"{len(done)} of {len(TITLES)} passed")

    def _open(self) -> None:
        self.lesson = None
        self._title.setText(TITLES[self._key])
        self.text.setText("Dealing…")
        self._worker.cancel()
        self._worker.run(partial(lesson, self._key), self._begin)

    def _begin(self, found: Lesson) -> None:
        self.lesson, self._step = found, 0
        self._go(0)

    def _go(self, by: int) -> None:
        if self.lesson is None:
            return
        steps = [*self.lesson.steps, self.lesson.question]
        if self._step + by == len(steps):
            self.lessons.setCurrentRow(self.lessons.currentRow() + 1)
            return
        self._step += by
        text, deal, action, stake = steps[self._step]
        asking = self._step == len(steps) - 1
        shown = replace(scene.before_answer(deal, True), stake=stake)
        if action:
            shown = scene.showdown(deal, True, action.stake)
        self.table.show_scene(
            shown, dealt=self.table.scene is None or self.table.scene.player != shown.player
        )
        self._title.setText(
            "Check" if asking else f"{TITLES[self._key]}: {self._step + 1} of {len(steps) - 1}"
        )
        self.text.setText(text)
        self._mark.set_kind("")
        self._back.setEnabled(self._step > 0)
        self.next.setEnabled(not asking)
        choices = enumerate(self.lesson.choices if asking else ())
        self._choices.fill(
            row(*(KeyButton(words, str(n + 1), partial(self._check, n)) for n, words in choices))
        )

    def _check(self, choice: int) -> None:
        if self.lesson is None:
            return
        right, is_last = choice == self.lesson.answer, self.lessons.currentRow() == len(TITLES) - 1
        self._mark.set_kind("right" if right else "wrong")
        reply = f"Right. {self.lesson.because}" if right else "Not quite. Try again, or go back."
        ending = " That is the course: now try Watch the player." * (right and is_last)
        self.text.setText(f"{self.lesson.question.text}\n{reply}{ending}")
        self.next.setEnabled(right and not is_last)
        if right:
            self.records.keep_result(results.new_result(results.LESSON, self._key, game=self.game))
