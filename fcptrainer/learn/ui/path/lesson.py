"""A lesson, a page at a time: the picture, and beside it the words or a question."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, row
from fcptrainer.learn.lessons.pages import LessonPage
from fcptrainer.learn.lessons.pictures import OnTheCard, Picture, Show, Table
from fcptrainer.learn.ui.path.talk import Talk
from fcptrainer.learn.ui.spread import Spread
from fcptrainer.learn.ui.views import Views
from fcptrainer.strategy.ui.row_pictures import RowDrawing
from fcptrainer.table import scene
from fcptrainer.table.decision import EvBars, WinGauge
from fcptrainer.table.table_view import TableView

_FLASH_EVERY_MS = 4000


class LessonView(QWidget):
    turned = Signal()
    finished = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.pages: list[LessonPage] = []
        self.place = 0
        self.spread, self.table = Spread(context), TableView(context)
        self._bars, self._gauge = EvBars(), WinGauge()
        self._figures = Panel(row((self._gauge, 1), (self._bars, 1), gap=GAP))
        self._dealt = holder(column((self.table, 1), self._figures, gap=GAP))
        self._row, self._row_name = RowDrawing(context), label(role="headline", wrap=True)
        self._card_place = Panel(self._row_name, (self._row, 1))
        self._pictures = Views(self.spread, self._dealt, self._card_place)
        self.talk = Talk()
        self._back = KeyButton("Back", "←", partial(self._turn, -1))
        self._skip = KeyButton("I know this: skip the lesson", "S", self.finished.emit)
        self.next = KeyButton("Next", "Space", partial(self._turn, 1), "primary")
        others = row((self._back, 2), (self._skip, 4), SPRING, gap=GAP)
        buttons = row((others, 7), (self.next, 4), gap=GAP)
        shown = row((self._pictures, 7), (self.talk, 4), gap=GAP)
        self.setLayout(column((shown, 1), buttons, gap=GAP))
        self._flashing = QTimer(self, singleShot=True, interval=_FLASH_EVERY_MS)
        self._flashing.timeout.connect(self._flash)
        self.talk.chosen.connect(self._answer)

    @property
    def page(self) -> LessonPage:
        return self.pages[self.place]

    def begin(self, pages: list[LessonPage], place: int) -> None:
        self.pages, self.place = pages, place
        self._turn(0)

    def handle_key(self, key: int) -> bool:
        key = Qt.Key.Key_Space if key == Qt.Key.Key_Right else key
        return self.talk.handle_key(key) or press_keyed((self._back, self._skip, self.next), key)

    def showEvent(self, event: QShowEvent) -> None:
        self._flash()

    def _turn(self, by: int) -> None:
        if self.place + by == len(self.pages):
            self.finished.emit()
            return
        self.place += by
        page = self.page
        choices = dict(zip(q.keys, q.choices, strict=True)) if (q := page.question) else {}
        self.talk.say(page.title, page.text, choices)
        self._show(page.picture)
        if self.isVisible():
            self.setFocus()
        self._back.setEnabled(self.place > 0)
        self.next.setEnabled(not choices)
        self.turned.emit()

    def _answer(self, choice: int) -> None:
        question = self.page.question
        assert question is not None
        if question.choices[choice] != question.answer:
            self.talk.refuse(choice, question.hint)
            return
        self.talk.confirm(question.answer, question.because)
        self._show(question.answered)
        self.next.setEnabled(True)

    def _show(self, picture: Picture) -> None:
        self._flashing.stop()
        if isinstance(picture, OnTheCard):
            self._row_name.setText(f"The row “{picture.row.label}”")
            self._row.show_row(picture.row)
            self._pictures.turn_to(self._card_place)
        elif isinstance(picture, Table):
            self._pictures.turn_to(self._dealt)
            self._show_table(picture)
        else:
            self.spread.show_picture(picture)
            self._pictures.turn_to(self.spread)

    def _show_table(self, table: Table) -> None:
        deal, stake = table.deal, table.stake
        shown = scene.before_answer(deal, False, hole_cards_showing=table.show is not Show.FLASH)
        if table.show is Show.TURNED_UP:
            shown = scene.turned_up(deal, stake or 0)
        elif table.show is Show.SHOWDOWN:
            shown = scene.showdown(deal, False, stake or 0)
        elif table.reason is not None:
            shown = scene.with_rings(scene.showdown(deal, False, stake or 0), table.reason.ringed)
        is_new = self.table.scene is None or self.table.scene.player != shown.player
        self.table.show_scene(replace(shown, stake=stake), dealt=is_new)
        self._figures.setVisible(table.decision is not None)
        for view in (self._bars, self._gauge):
            view.show_decision(table.decision)
        self._flash()

    def _flash(self) -> None:
        """Again and again, for as long as its page is in sight."""
        table = self.page.picture
        if self.isVisible() and isinstance(table, Table) and table.show is Show.FLASH:
            self.table.show_flash(table.deal)
            self._flashing.start()
