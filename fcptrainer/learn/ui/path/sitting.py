"""A sitting on screen: a slim header, and under it whichever view its step needs."""

import random
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from fcpengine.games import Game
from fcptrainer.common.grammar import shortened
from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.common.terms.sources import FIRST
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, SMALL
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import column, row
from fcptrainer.learn.lessons.pages import LessonPage, lesson_pages, page_count, simple_rule
from fcptrainer.learn.lessons.pictures import Picture
from fcptrainer.learn.recap import how_it_went
from fcptrainer.learn.sitting import Sitting
from fcptrainer.learn.steps import ShowRow, Teach, WhichRow
from fcptrainer.learn.ui.exercise_host import Screens
from fcptrainer.learn.ui.path.lesson import LessonView
from fcptrainer.learn.ui.path.row_steps import ShowRowView, WhichRowView
from fcptrainer.learn.which_row import RowQuestion, row_question
from fcptrainer.practice.drills import LedHand
from fcptrainer.practice.session import OpenHand
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.ui.play.view import PlayView
from fcptrainer.storage.milestones import Milestone, save_milestone
from fcptrainer.storage.trainees import Trainee

StepView = LessonView | ShowRowView | WhichRowView | PlayView
_LEAST_TABLE = 110  # pixels: the header takes some of the height that Practice has
_LONGEST_TITLE = 48  # characters; a row is named in full below it


def _pages_of(lessons: list[Teach], game: Game) -> list[LessonPage[Picture]]:
    """Lessons that follow one another are read, and their pages counted, as one."""
    return [page for lesson in lessons for page in lesson_pages(lesson, game)]


class SittingView(QWidget):
    """A step is reported the moment that it is answered, so leaving at any time loses nothing."""

    ended = Signal(object)  # with the `Sitting`, finished or stopped

    def __init__(self, context: Context, game: Game, records: Records, rng: random.Random) -> None:
        super().__init__()
        self._context, self._game, self._records, self._rng = context, game, records, rng
        self._worker = context.new_worker()
        self.sitting: Sitting | None = None
        self._trainee: Trainee | None = None
        self._round: OpenHand | None = None  # dealt for the present step, and not yet reported
        self._is_waiting = self._is_stopping = False
        self._part_shown = 0  # the place in the sitting of the part that the header names
        self._pages_behind = 0  # those of the lessons in view that are already reported as read
        viewing = Viewing.clear(game, game.up_cards)
        self.session = Session(context, records, viewing, rng.getrandbits(64), led=True)
        self.session.dealt.connect(self._show_hand)  # before the play view, whose flash needs it
        self.lesson, self.play = LessonView(context), PlayView(context, self.session)
        self.row, self.which = ShowRowView(context), WhichRowView(context)
        self.play.table.setMinimumHeight(_LEAST_TABLE)
        self._blank = QWidget()
        self._screens = Screens(self._blank, self.lesson, self.row, self.which, self.play)
        self.title, self._count = label(role="headline"), label(role="muted")
        self.bar = QProgressBar(textVisible=False, maximum=1000)
        self.bar.setAccessibleName("Done so far")
        self._glossary = Button("Glossary (F2)", context.glossary_asked.emit)
        self._stop = Button("Stop (Esc)", self.stop)
        header = row(self.title, (self.bar, 1), self._count, self._glossary, self._stop, gap=GAP)
        self.setLayout(column(header, (self._screens, 1), gap=SMALL))

        self.lesson.turned.connect(self._note_page)
        self.which.chosen.connect(self._note_choice)
        self.session.scored.connect(self._note_hand)
        for taught in (self.lesson.finished, self.row.finished):
            taught.connect(self._note_taught)
        for moved_on in (self.which.finished, self.play.next_asked):
            moved_on.connect(self._go_on)

    @property
    def view(self) -> StepView | None:
        """None while the next step is being prepared."""
        view = self._screens.current
        return view if isinstance(view, StepView) and not self._is_waiting else None

    def begin(self, sitting: Sitting) -> None:
        self.sitting, self._trainee = sitting, self._records.trainee
        self._is_waiting = self._is_stopping = False
        self._screens.turn_to(self._blank)
        self._show_header()
        self._go_on()

    def stop(self) -> None:
        """An answer that is being graded still counts."""
        self._is_stopping = True
        if self._round is None or self._round.answer is None:
            self._end()
        else:
            self.session.recall(None)

    def drop(self) -> None:
        """With no summary. An answer that has been given is still saved."""
        self.sitting = self._round = None
        self._worker.cancel()
        self.session.recall(None)
        self._screens.turn_to(self._blank)

    def handle_key(self, key: int) -> bool:
        if self.view is not None and self.view.handle_key(key):
            return True
        if key == Qt.Key.Key_Escape:
            self._stop.click()
        return key == Qt.Key.Key_Escape

    def _go_on(self) -> None:
        """The last step stays in view, and takes no answer, until the next is ready."""
        if self.sitting is None or self._is_waiting or self._round is not None:
            return
        self._is_waiting, rules = True, self._context.dealer(self._game).game
        match step := self.sitting.step:
            case None:
                self._end()
            case Teach():
                show = partial(self._show_lesson, step.place)
                read = partial(_pages_of, self.sitting.lessons, rules)
                self._worker.run(read, show, self._give_up)
            case ShowRow():
                self._show_step(self.row)
                last = self.sitting.finished[-1:]
                self.row.begin(step, "".join(how_it_went(part) for part in last if part.row))
            case WhichRow():
                rng = random.Random(self._rng.getrandbits(64))
                ask = partial(row_question, step, rng, rules.bonus)
                self._worker.run(ask, self._show_question, self._give_up)
            case LedHand():
                self.session.set_card_open(False)  # or no later hand would count
                reminder = simple_rule(self._game) if step.drill.name == FIRST else ""
                self.session.lead(replace(step, remark=step.remark or reminder))

    def _show_lesson(self, place: int, pages: list[LessonPage[Picture]]) -> None:
        self._pages_behind = 0
        self.lesson.begin(pages, place)
        self._show_step(self.lesson)

    def _show_question(self, question: RowQuestion) -> None:
        self.which.begin(question)
        self._show_step(self.which)

    def _show_hand(self) -> None:
        if self.sitting is not None and isinstance(self.sitting.step, LedHand):
            self._round = self.session.round
            self._show_step(self.play)

    def _show_step(self, view: StepView) -> None:
        self._is_waiting = False
        self._screens.turn_to(view)
        self._show_header()

    def _show_header(self) -> None:
        assert self.sitting is not None
        self.title.setText(shortened(self.sitting.title, _LONGEST_TITLE))
        self._part_shown = len(self.sitting.finished)
        self._show_progress()

    def _show_progress(self) -> None:
        if self.sitting is None:
            return
        is_part_over = len(self.sitting.finished) > self._part_shown
        left = 0 if is_part_over else self.sitting.hands_left
        count = f"About {left} to go" if left else ""  # a miss can add to it
        if self.view is self.lesson:
            count = f"Page {self.lesson.count}"
        self.bar.setValue(round(self.bar.maximum() * self.sitting.done))
        self._count.setText(count)

    def _note_page(self) -> None:
        if self.sitting is None or self._is_waiting:
            return
        count = page_count(self.sitting.lessons[0])
        if self.lesson.place == self._pages_behind + count:
            self._pages_behind += count
            self._keep(self.sitting.taught())
        self._keep(self.sitting.turned_to(self.lesson.place - self._pages_behind))

    def _note_taught(self) -> None:
        if self.sitting is not None and not self._is_waiting:
            for _ in range(len(self.sitting.lessons) or 1):  # every lesson in view, or the row
                self._keep(self.sitting.taught())
            self._go_on()

    def _note_choice(self, chosen: CardRow) -> None:
        if self.sitting is not None:
            self._keep(self.sitting.chose(chosen))

    def _note_hand(self) -> None:
        if self.sitting is not None and self._round and (graded := self._round.graded):
            self._round = None
            self._keep(self.sitting.played(graded))
            if self._is_stopping:
                self._end()

    def _keep(self, milestones: list[Milestone]) -> None:
        for milestone in milestones:
            self._records.keep(partial(save_milestone, trainee=self._trainee, milestone=milestone))
        self._show_progress()

    def _give_up(self, error: Exception) -> None:
        self._context.report(error)
        self._end()

    def _end(self) -> None:
        sitting = self.sitting
        self.drop()
        if sitting is not None:
            self.ended.emit(sitting)
