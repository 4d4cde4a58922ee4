"""How a sitting went, what comes back, and one key for what is next."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QElapsedTimer, QSize, Qt, Signal
from PySide6.QtWidgets import QWidget

from fcpengine.games import Game
from fcptrainer.common.terms.card_rows import CardRow
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, MARGIN, SMALL
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.keys import NEXT_KEYS
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, holder, reading, row
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.learn import recap
from fcptrainer.learn.path import Work
from fcptrainer.learn.sitting import Sitting
from fcptrainer.learn.standing import PathStanding
from fcptrainer.learn.ui.path.card_standing import CardStanding
from fcptrainer.learn.ui.spread import Spread
from fcptrainer.learn.ui.views import IfRoom

_ROOM_FOR_A_HAND = QSize(300, 140)
DEAF_MS = 700  # to Space and Enter, which may have been meant for one more hand


class SummaryView(QWidget):
    left = Signal()
    practice_asked = Signal()
    next_asked = Signal()

    def __init__(self, context: Context, game: Game, drill: Callable[[CardRow], object]) -> None:
        super().__init__()
        self._said, self.cards = Slot(), CardStanding(context, game, drill)
        self._shown = QElapsedTimer()
        self._missed: Collection[CardRow] = ()
        self._next_words = paragraph(role="body")
        back = KeyButton("Back to the path", "Esc", self.left.emit)
        self._start_drill = KeyButton("Go to Practice", "P", self.practice_asked.emit)
        self._next = KeyButton("Continue", "Space", self.next_asked.emit, "primary")
        self._buttons = back, self._start_drill, self._next
        coming = Panel(label("Next", "headline"), self._next_words)
        coming.setProperty("role", "banner")
        self._about_hand, self._hand = label(role="headline", wrap=True), Spread(context)
        hand = IfRoom(holder(column(self._about_hand, (self._hand, 1))), _ROOM_FOR_A_HAND)
        said = column(self._said, (hand, 1))
        told = column((Panel(reading("Summary", said)), 1), coming, gap=GAP)
        foot = row((row((back, 1), (self._start_drill, 1), gap=GAP), 6), (self._next, 5), gap=GAP)
        self.setLayout(column((row((told, 6), (self.cards, 5), gap=GAP), 1), foot, gap=GAP))

    def show_sitting(self, sitting: Sitting) -> None:
        """Call it once this view is in sight, so that the result is announced."""
        summary, self._missed = sitting.summary, sitting.rows_missed
        heading, figures, news = recap.heading(sitting), recap.figures(summary), recap.news(sitting)
        self._shown.start()
        shown = (column(label(value, "figure"), label(name), gap=0) for value, name in figures)
        top = label(heading, "title", wrap=True), row(*shown, SPRING, gap=MARGIN + SMALL)
        self._said.fill(column(*top, *(paragraph(each, "body") for each in news), gap=SMALL))
        about, hand = recap.hand_to_remember(summary)
        self._about_hand.setText(about)
        self._hand.show_picture(hand)
        self.show_standing(sitting.standing)
        announce(self, f"{heading}.", *(f"{value} {name}." for value, name in figures), *news)

    def show_standing(self, standing: PathStanding) -> None:
        """The parts that change if he plays elsewhere, or chooses another dealer."""
        rows = next(stage for stage in standing.stages if stage.work is Work.ROWS)
        coming = recap.what_is_next(standing, recap.after_a_sitting(standing))
        review = recap.what_comes_back(standing.queue, standing.today)
        self._next_words.setText(f"{coming} {review}".strip())
        self._start_drill.setVisible(standing.share_done(rows) == 1)
        self.cards.show_standing(standing, self._missed)

    def handle_key(self, key: int) -> bool:
        if key in NEXT_KEYS and self._shown.elapsed() < DEAF_MS:
            return True
        key = Qt.Key.Key_Space if key == Qt.Key.Key_T else key
        return press_keyed(self._buttons, key)
