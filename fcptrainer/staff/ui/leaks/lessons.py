"""The lessons on leaks, and the checklist that follows from them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent

from fcpengine import parse_cards
from fcpengine.games import Game
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.cramped import narrow_when_cramped
from fcptrainer.kit.widgets.key_button import KeyButton
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, SidePanel, column, row
from fcptrainer.kit.widgets.printing import Printable, PrintButtons
from fcptrainer.staff.leaks.geometry import PEAK
from fcptrainer.staff.leaks.lessons import Slide, slides
from fcptrainer.staff.ui.leaks.art.canvas import Moment
from fcptrainer.staff.ui.leaks.checklist_pdf import checklist
from fcptrainer.staff.ui.leaks.film import Film
from fcptrainer.staff.ui.lesson_parts import LessonList, Words

(_CARD,) = parse_cards("Kh")


class LeakLessons(Page):
    def __init__(self, context: Context, game: Game, to_drill: Callable[[], None]) -> None:
        super().__init__()
        self._context, self._game, self._to_drill = context, game, to_drill
        self._worker = context.new_worker()
        self.slides: list[Slide] = []
        self.film, self._words, self.lessons = Film(context), Words(112, 148), LessonList()
        printing = PrintButtons(context)
        printing.offer(Printable("Dealer audit checklist", partial(checklist, game)))
        side = SidePanel((self.lessons, 1), label("Dealer audit checklist", "heading"), printing)
        narrow_when_cramped(side)
        self._back = KeyButton("Back", "B", partial(self._go, -1))
        drill = KeyButton("Go to the drill", "D", to_drill)
        onward = KeyButton("Next", "Space", partial(self._go, 1), "primary")
        shown = column((self.film, 1), self._words, row(self._back, SPRING, drill, onward), gap=GAP)
        self.setLayout(row(side, (shown, 1), gap=GAP))
        self.lessons.currentRowChanged.connect(self._show)
        self.lessons.clicked.connect(lambda: self.setFocus())

    def showEvent(self, event: QShowEvent) -> None:
        self._worker.run(partial(slides, self._context.rules(self._game)), self._begin)

    def _begin(self, found: list[Slide]) -> None:
        self.slides = found
        if self.lessons.count():
            self._show()
        else:
            self.lessons.add_lessons({slide.title: slide.about for slide in found})
            self.lessons.setCurrentRow(0)

    def _go(self, by: int) -> None:
        if (place := self.lessons.currentRow() + by) < len(self.slides):
            self.lessons.setCurrentRow(place)
        elif self.slides:
            self._to_drill()

    def _show(self) -> None:
        place = self.lessons.currentRow()
        title, _, text, carry = self.slides[place]
        self._words.say(title, text, f"{place + 1} of {len(self.slides)}")
        self._words.meter.show_count(place + 1, len(self.slides), "accent_fill")
        self._back.setEnabled(place > 0)
        self.film.show_deal(Moment(carry, PEAK, _CARD))
