"""A lesson of the path: its pictures, and its questions, which wait for the right answer."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import Panel, column, holder, row
from fcptrainer.learn.lessons.pictures import OnTheCard, Picture, Show, Table
from fcptrainer.learn.ui.lesson_player import LessonPlayer
from fcptrainer.learn.ui.lesson_words import Talk
from fcptrainer.learn.ui.spread import Spread
from fcptrainer.learn.ui.views import Views
from fcptrainer.strategy.ui.row_pictures import RowDrawing
from fcptrainer.table import scene
from fcptrainer.table.decision import EvBars, WinGauge
from fcptrainer.table.table_view import TableView

_FLASH_EVERY_MS = 4000


class LessonView(LessonPlayer[Picture]):
    def __init__(self, context: Context) -> None:
        self._picture, self.talk = _LessonPicture(context), Talk()
        skip = "Skip the lesson", "S"
        super().__init__(self._picture, self._picture.show_picture, self.talk, skip=skip)
        self.chosen.connect(self._answer)

    def _answer(self, choice: int) -> None:
        question = self.page.question
        assert question is not None
        if choice != question.answer:
            self.talk.refuse(choice, question.hint)
            return
        self.talk.confirm(question.answer_text, question.because)
        self._picture.show_picture(question.answered)
        self.next.setEnabled(True)


class _LessonPicture(Views):
    """Groups of cards, the table, or a row of the strategy card."""

    def __init__(self, context: Context) -> None:
        self.spread, self.table = Spread(context), TableView(context)
        self._bars, self._gauge = EvBars(), WinGauge()
        self._figures = Panel(row((self._gauge, 1), (self._bars, 1), gap=GAP))
        self._dealt = holder(column((self.table, 1), self._figures, gap=GAP))
        self._row, self._row_name = RowDrawing(context), label(role="headline", wrap=True)
        self._card_place = Panel(self._row_name, (self._row, 1))
        super().__init__(self.spread, self._dealt, self._card_place)
        self._picture: Picture | None = None
        self._flashing = QTimer(self, singleShot=True, interval=_FLASH_EVERY_MS)
        self._flashing.timeout.connect(self._flash)

    def show_picture(self, picture: Picture) -> None:
        self._picture = picture
        self._flashing.stop()
        if isinstance(picture, OnTheCard):
            self._row_name.setText(f"The row “{picture.row.label}”")
            self._row.show_row(picture.row)
            self.turn_to(self._card_place)
        elif isinstance(picture, Table):
            self.turn_to(self._dealt)
            self._show_table(picture)
        else:
            self.spread.show_picture(picture)
            self.turn_to(self.spread)

    def showEvent(self, event: QShowEvent) -> None:
        self._flash()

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
        table = self._picture
        if self.isVisible() and isinstance(table, Table) and table.show is Show.FLASH:
            self.table.show_flash(table.deal)
            self._flashing.start()
