"""Charting rounds by keyboard: the table, what to type next, and the keys that do it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from fcpengine.errors import InputError
from fcptrainer.common.grammar import sentence, shortened
from fcptrainer.common.names import in_order
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import SMALL, TIGHT, px, set_role
from fcptrainer.kit.widgets.key_hints import KeyHints
from fcptrainer.kit.widgets.keys import ENTER_KEYS, card_command
from fcptrainer.kit.widgets.labels import BoxedParagraph, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, Slot, column, row, stack
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.storage.outbox import Saving
from fcptrainer.surveillance.charting import filling
from fcptrainer.surveillance.charting import keys as charting
from fcptrainer.surveillance.charting.hints import (
    NOT_FOR_CLICKING,
    instruction,
    other_keys,
    step_keys,
)
from fcptrainer.surveillance.charting.keys import Charting
from fcptrainer.surveillance.charting.remarks import Remark, Remarks
from fcptrainer.surveillance.charting.text_prompts import TextPrompt
from fcptrainer.surveillance.ui.chart.entry_felt import EntryFelt

_Key = Qt.Key
_NAMED: dict[int, str] = {
    **dict.fromkeys(ENTER_KEYS, charting.ENTER),
    _Key.Key_Backspace: filling.BACKSPACE,
    _Key.Key_Delete: charting.DELETE,
    _Key.Key_Escape: filling.ESCAPE,
    _Key.Key_Left: charting.LEFT,
    _Key.Key_Right: charting.RIGHT,
    _Key.Key_Up: charting.UP,
    _Key.Key_Down: charting.DOWN,
    _Key.Key_Insert: "+",
    _Key.Key_F2: "I",
}
_REPEATING = (charting.LEFT, charting.RIGHT)
_LABELS = {
    "player": "Name",
    "dealer": "Name",
    "ante": "Ante",
    "time": "Video time",
    "hand": "Round number",
    "net": "Won or lost on all bets, like +200 or −100",
    "note": "Note",
}
_KEYS_ELSEWHERE = "Another window has the keyboard. Click the table to go on."
_NOT_SAVED = "Not saved yet. The program keeps trying while it is open."
_PROMPT_FITS, _KEYS_FIT, _MORE_KEYS_FIT = 620, 720, 900  # on one line, from these widths
_LINE, _FORM = 18, 50  # heights
_COMPACT_KEYS, _COMPACT_ACROSS = 72, 3  # the height of each set of keys, and the boxes to a row


class EntryView(QWidget):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.felt = EntryFelt(context)
        self.prompt, self.message = BoxedParagraph("heading"), BoxedParagraph("error")
        self.keys, self.more_keys = KeyHints("Keys"), KeyHints("Other keys")
        self.edits: dict[str, QLineEdit] = {}
        self._asked: TextPrompt | None = None
        self._is_left, self._saving = False, Saving.DONE
        self._is_compact = False
        self._form = Slot()
        self._below = stack(self.more_keys, self._form)
        self._guide = guide = Panel(self.prompt, self.keys, self._below, self.message, gap=TIGHT)
        guide.body.setContentsMargins(SMALL + TIGHT, SMALL, SMALL, TIGHT)
        self.setLayout(column((self.felt, 1), guide))
        self.setFocusProxy(self.felt)
        self.felt.spot_clicked.connect(lambda spot: self._do(partial(self.chart.go_to, spot)))
        for hints in (self.keys, self.more_keys):
            hints.clicked.connect(self._click_key)
        when_zoomed(self, self._fit)

    @property
    def chart(self) -> Charting:
        assert self.felt.chart is not None
        return self.felt.chart

    def show_chart(self, chart: Charting) -> None:
        if chart is not self.felt.chart:
            self.felt.chart, self.felt.remarks = chart, {}
        self._refresh()

    def show_remarks(self, remarks: Remarks) -> None:
        self.felt.remarks = remarks
        self._refresh()

    def show_saving(self, saving: Saving) -> None:
        """A round is said to be saved only once it is."""
        before, self._saving = self._message, saving
        if self._message != before:
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def set_compact(self, is_compact: bool) -> None:
        """For a narrow window, whose lettering has one size."""
        self._is_compact = is_compact
        self._fit()

    def _fit(self) -> None:
        """Each part has a fixed height, so that the table stays still while keys are typed."""

        def lines(one_from: int) -> int:
            return 1 if self.width() >= px(one_from) else 2

        if self._is_compact:
            lent = 2 * _LINE if self._asked else 0  # to a second row of boxes
            self.prompt.setFixedHeight(2 * _LINE)
            self.message.setFixedHeight(2 * _LINE)
            self.keys.setFixedHeight(_COMPACT_KEYS - lent)
            self.more_keys.setFixedHeight(_COMPACT_KEYS)
            self._below.setFixedHeight(_COMPACT_KEYS + lent)
            return
        self.prompt.setFixedHeight(px(_LINE * lines(_PROMPT_FITS)))
        self.message.setFixedHeight(px(_LINE))
        self.keys.make_room(lines(_KEYS_FIT))
        self.more_keys.make_room(lines(_MORE_KEYS_FIT))
        self._below.setFixedHeight(max(self.more_keys.height(), px(_FORM)))

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate
        if event.type() in kinds and self.felt.chart is not None:
            self._is_left = event.type() == QEvent.Type.WindowDeactivate
            self._refresh()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.take_key(event):
            event.ignore()

    def take_key(self, event: QKeyEvent) -> bool:
        key = "U" if event.matches(QKeySequence.StandardKey.Undo) else chart_key(event)
        if not key:
            return False
        if not event.isAutoRepeat() or key in _REPEATING:
            self._press(key)
        return True

    def stop(self, reason: str) -> None:
        """As after a refused key."""
        self.chart.stop(reason)
        self._refresh()

    def _click_key(self, key: str) -> None:
        if key not in NOT_FOR_CLICKING:
            self._press(key.replace("−", "-"))

    def _press(self, key: str) -> None:
        chart = self.chart
        if chart.text_prompt and key == charting.ENTER and not chart.refusal:
            self._do(partial(self._answer, chart.text_prompt))
        else:
            self._do(partial(chart.press, key))

    def _answer(self, asked: TextPrompt) -> None:
        cells = {field: edit.text().strip() for field, edit in self.edits.items()}
        for field, text in cells.items():
            if asked.problem(field, text):
                self.edits[field].setFocus()
                self.edits[field].selectAll()
                break
        self.chart.answer(**cells)

    def _do(self, act: Callable[[], None]) -> None:
        self.felt.is_returning = False
        try:
            act()
        except InputError:
            QApplication.beep()
        self._refresh()
        if not any(edit.hasFocus() for edit in self.edits.values()):
            self.setFocus()
        self.changed.emit()

    @property
    def _message(self) -> str:
        if self.chart.refusal:
            return sentence(self.chart.refusal)
        if self._saving is Saving.REFUSED:
            return _NOT_SAVED
        if self._is_left:
            return _KEYS_ELSEWHERE
        is_premature = self.chart.has_written and self._saving is Saving.UNDER_WAY
        return "" if is_premature else self.chart.news

    def _refresh(self) -> None:
        chart = self.chart
        self.prompt.setText(in_order(shortened(instruction(chart), 90)))
        self.message.setText(in_order(self._message))
        is_trouble = chart.refusal or self._saving is Saving.REFUSED
        set_role(self.message, "error" if is_trouble else "")
        # A refusal is read first; other news stays out of the way.
        body = self._guide.body
        if body.indexOf(self.message) != (place := 0 if chart.refusal else body.count() - 1):
            body.removeWidget(self.message)
            body.insertWidget(place, self.message)
        self.keys.show_hints(step_keys(chart))
        self.more_keys.show_hints(other_keys(chart))
        if chart.text_prompt is not self._asked:
            self._ask(chart.text_prompt)
        for edit in self.edits.values():
            edit.setReadOnly(bool(chart.refusal))
        hands = (
            " ".join([hand.spoken, self.felt.remarks.get(line, Remark()).spoken]).strip()
            for line, hand in enumerate(chart.draft.hands)
        )
        said = [self.message.text(), self.prompt.text(), *hands]
        self.felt.setAccessibleDescription("\n".join(filter(None, said)))
        self.felt.update()

    def _ask(self, asked: TextPrompt | None) -> None:
        had_keys = any(edit.hasFocus() for edit in self.edits.values())
        self._asked, self.edits = asked, {}
        self.setFocusProxy(self.felt)
        if had_keys:
            self.felt.setFocus()  # before Qt hands it to whatever comes next
        self._below.setCurrentIndex(asked is not None)
        self._fit()
        if asked is None:
            return
        sides = (bet.name for bet in self.chart.game.side_bets)
        labels, boxes = _LABELS | dict(zip(self.chart.bets[1:], sides, strict=False)), []
        examples = {"hand": self.chart.number, "time": asked.last_time}
        for field in asked.fields:
            edit = self.edits[field] = QLineEdit(getattr(asked.hand.cells, field))
            edit.setAccessibleName(labels[field])
            edit.setPlaceholderText(examples.get(field, ""))
            caption = label(labels[field], "small")
            caption.setMinimumWidth(1)
            boxes.append((column(caption, edit, SPRING, gap=0), 1))
        across = _COMPACT_ACROSS if self._is_compact else len(boxes)
        rows = (row(*boxes[at : at + across]) for at in range(0, len(boxes), across))
        self._form.fill(column(*rows, gap=0))
        first = self.edits[asked.fields[0]]
        self.setFocusProxy(first)
        first.setFocus()
        first.selectAll()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round a question's boxes, so that no keys stray while it is open."""
        edits = list(self.edits.values())
        if not (focused := [at for at, edit in enumerate(edits) if edit.hasFocus()]):
            return super().focusNextPrevChild(forward)
        edits[(focused[0] + (1 if forward else -1)) % len(edits)].setFocus(
            Qt.FocusReason.TabFocusReason
        )
        return True


def chart_key(event: QKeyEvent) -> str:
    if (key := card_command(event)) is None:
        return ""
    return _NAMED.get(key) or (chr(key) if _Key.Key_Space <= key <= _Key.Key_Z else "")
