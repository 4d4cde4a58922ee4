"""Saying what was seen of some cards, by keys or by mouse: a rank and then a suit, or less."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from fcpengine.cards import ACE, RANK_LABELS, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS, SUITS
from fcpengine.reads import Read, ReadKind
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import set_upright
from fcptrainer.kit.widgets.key_button import KeyButton
from fcptrainer.kit.widgets.keys import card_command
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, column, row
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.practice.ui.play.read_row import ReadRow

_NARROW, _NARROWEST = 600, 270
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")
_UNSEEN_KEYS = (Qt.Key.Key_X, Qt.Key.Key_Question)
_ALSO: dict[int, int] = {Qt.Key.Key_1: Qt.Key.Key_T}  # so that 10 can be typed as it is written


class _Option(NamedTuple):
    text: str
    key: str
    read: Read


_PAINT = _Option("Paint", "P", Read(ReadKind.PAINT, 1))
_STEPS = {
    ReadKind.RANK: (
        "which rank?",
        [_Option(RANK_LABELS[n], key, Read(ReadKind.RANK, n)) for n, key in enumerate(RANKS)],
    ),
    ReadKind.SUIT: (
        "which suit?",
        [
            _Option(f"{SUIT_SYMBOLS[n]} {SUIT_NAMES[n].title()}", key, Read(ReadKind.SUIT, n))
            for n, key in enumerate(SUITS.upper())
        ],
    ),
    ReadKind.COLOR: (
        "which color?",
        [
            _Option("Red", "R", Read(ReadKind.COLOR, 1)),
            _Option("Black", "B", Read(ReadKind.COLOR, 0)),
        ],
    ),
    ReadKind.PAINT: (
        "was it paint (J, Q or K)?",
        [_PAINT, _Option("No paint", "N", Read(ReadKind.PAINT, 0))],
    ),
    ReadKind.PIP: (
        "ace, paint (J, Q, K) or pip (2 to 10)?",
        [
            _Option("Ace", "A", Read(ReadKind.RANK, ACE)),
            _PAINT,
            _Option("Pip", "N", Read(ReadKind.PIP, 0)),
        ],
    ),
}


class CardKeys(QWidget):
    """Give it the keyboard while cards are typed: a page takes the French 6 for a minus sign."""

    def handle_key(self, key: int) -> bool:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = card_command(event)
        if event.isAutoRepeat() or key is None or not self.handle_key(key):
            event.ignore()


class ReadPad(CardKeys):
    given = Signal(tuple)  # a `Read` for each card; none if he did not see them all

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setAccessibleName("What did you see?")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.reads: tuple[Read, ...] = ()  # so far
        self._kinds: Sequence[ReadKind] = ()  # none once it has been answered
        self._rank: Read | None = None  # of a whole card that still lacks its suit
        self._cards, self.question = ReadRow(context, 46), label(role="heading", wrap=True)
        self._steps: dict[ReadKind, _Options] = {}  # each is built when it is first asked
        self._back = Button("Undo", self._take_back)
        self._back.setToolTip("Backspace")
        self._unseen = Button("Didn’t see (X)", self._give_up)
        ends = row(self._back, self._unseen, SPRING)
        self._asking = column(SPRING, self.question, ends, SPRING)
        self._box = row(row(SPRING, self._cards, SPRING, gap=0), (self._asking, 1), gap=GAP)
        self.setLayout(self._box)

    def ask(self, kinds: Sequence[ReadKind]) -> None:
        self._kinds, self.reads, self._rank = kinds, (), None
        self._refresh()
        if self.isVisible():
            self.setFocus()

    def handle_key(self, key: int) -> bool:
        """It takes every letter and digit while it asks, so that a slip sets nothing else off."""
        if not self._kinds:
            return False
        if key in _UNSEEN_KEYS:
            self._give_up()
        elif key == Qt.Key.Key_Backspace:
            self._take_back()
        elif chosen := [x for x in _STEPS[self._step][1] if ord(x.key) == _ALSO.get(key, key)]:
            self._take(chosen[0].read)
        else:
            return Qt.Key.Key_0 <= key <= Qt.Key.Key_Z
        return True

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_NARROWEST), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < px(_NARROW)
        set_upright(self._box, narrow)
        for options in self._steps.values():
            options.arrange(narrow)

    @property
    def _step(self) -> ReadKind:
        kind = self._kinds[len(self.reads)]
        if kind is ReadKind.CARD:
            return ReadKind.SUIT if self._rank else ReadKind.RANK
        return kind

    def _take(self, read: Read) -> None:
        if not self._kinds:
            return
        if self._rank:
            self.reads += (Read(ReadKind.CARD, 4 * self._rank.value + read.value),)
            self._rank = None
        elif self._kinds[len(self.reads)] is ReadKind.CARD:
            self._rank = read
        else:
            self.reads += (read,)
        if len(self.reads) < len(self._kinds):
            self._refresh()
        else:
            self._cards.show_faces(self.reads)
            self._give(self.reads)

    def _take_back(self) -> None:
        if self._kinds:
            self.reads, self._rank = self.reads if self._rank else self.reads[:-1], None
            self._refresh()

    def _give_up(self) -> None:
        if self._kinds:
            self._give(())

    def _give(self, reads: tuple[Read, ...]) -> None:
        self._kinds = ()
        self.given.emit(reads)

    def _refresh(self) -> None:
        at, count, step = len(self.reads), len(self._kinds), self._step
        if self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # its button is about to be hidden
        self._cards.show_faces((*self.reads, self._rank, *[None] * (count - at - 1)), [at])
        which = f"{_ORDINALS[at]} card" if count > 1 else "The card"
        self.question.setText(f"{which}: {_STEPS[step][0]}")
        for options in self._steps.values():
            options.hide()
        if step not in self._steps:
            self._add_step(step)
        self._steps[step].show()
        self._back.setEnabled(bool(self.reads or self._rank))

    def _add_step(self, kind: ReadKind) -> None:
        options = self._steps[kind] = _Options(_STEPS[kind][1])
        options.arrange(self.width() < px(_NARROW))
        options.chosen.connect(self._take)
        self._asking.insertWidget(self._asking.indexOf(self.question) + 1, options)
        for earlier, later in pairwise([self._back, *options.buttons, self._back, self._unseen]):
            self.setTabOrder(earlier, later)


class _Options(QWidget):
    chosen = Signal(Read)

    def __init__(self, options: Sequence[_Option]) -> None:
        super().__init__()
        self.buttons = [self._button(option, len(options) == len(RANKS)) for option in options]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(TIGHT)
        self.arrange(narrow=False)

    def arrange(self, narrow: bool) -> None:
        count = len(self.buttons)
        columns = (count + 1) // 2 if narrow and count > 2 else count
        for place, button in enumerate(self.buttons):
            self._grid.removeWidget(button)
            self._grid.addWidget(button, *divmod(place, columns))
            self._grid.setColumnStretch(place, int(place < columns))

    def _button(self, option: _Option, is_rank: bool) -> Button:
        choose = partial(self.chosen.emit, option.read)
        button: Button
        if is_rank:  # which is its own key
            button = _RankButton(option.text, choose)
            button.setAccessibleName(RANK_NAMES[option.read.value])
        else:
            button = _OptionButton(option.text, option.key, choose)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return button


class _RankButton(Button):
    def __init__(self, text: str, clicked: Callable[[], object]) -> None:
        super().__init__(text, clicked)
        when_zoomed(self, self._fit)

    def _fit(self) -> None:
        self.setFixedHeight(px(42))
        self.setStyleSheet(f"padding: 0; font-size: {px(15)}px; font-weight: 600")


class _OptionButton(KeyButton):
    def _fit(self) -> None:
        super()._fit()
        self.setStyleSheet(self.styleSheet() + "; padding-left: 2px")
