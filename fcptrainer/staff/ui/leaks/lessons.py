"""The lessons on leaks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent

from fcpengine import parse_cards
from fcpengine.games import Game
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.cramped import narrow_when_cramped
from fcptrainer.kit.widgets.layout import SidePanel, column
from fcptrainer.learn.ui.lesson_player import LessonPlayer
from fcptrainer.learn.ui.lesson_words import Caption
from fcptrainer.staff.leaks.geometry import PEAK, Carry
from fcptrainer.staff.leaks.lessons import Slide, slides
from fcptrainer.staff.ui.leaks.art.canvas import Moment
from fcptrainer.staff.ui.leaks.film import Film
from fcptrainer.staff.ui.lesson_list import LessonList

(_CARD,) = parse_cards("Kh")


class LeakLessons(Page):
    def __init__(self, context: Context, game: Game, to_drill: Callable[[], None]) -> None:
        super().__init__()
        self._context, self._game, self._worker = context, game, context.new_worker()
        self.film, self.lessons = Film(context), LessonList()
        side = SidePanel((self.lessons, 1))
        narrow_when_cramped(side)
        self.player = LessonPlayer(
            self.film,
            self._show_deal,
            Caption(112, 148),
            side=side,
            skip=("Go to the drill", "D"),
            back_key="B",  # the arrows step the film
        )
        self.setLayout(column(self.player))
        self.player.finished.connect(to_drill)
        self.player.turned.connect(lambda: self.lessons.setCurrentRow(self.player.place))
        self.lessons.currentRowChanged.connect(self._follow_list)
        self.lessons.clicked.connect(lambda: self.setFocus())

    def handle_key(self, key: int) -> bool:
        return self.player.handle_key(key)

    def showEvent(self, event: QShowEvent) -> None:
        self._worker.run(partial(slides, self._context.rules(self._game)), self._begin)

    def _begin(self, found: list[Slide]) -> None:
        if not self.lessons.count():
            self.lessons.add_lessons((slide.title, slide.about) for slide in found)
        self.player.begin([slide.page for slide in found], self.player.place)

    def _follow_list(self, place: int) -> None:
        if place != self.player.place:
            self.player.turn_to(place)

    def _show_deal(self, carry: Carry) -> None:
        self.film.show_deal(Moment(carry, PEAK, _CARD))
