"""What a form asked for: empty, then current, then out of date once the form has changed."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGraphicsOpacityEffect, QLayout, QWidget

from fcptrainer.kit.theme import GAP, MARGIN, SMALL, TIGHT
from fcptrainer.kit.widgets.export import ExportButton
from fcptrainer.kit.widgets.forms import Field, Form
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, grid, row, scrolling
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.sheet_table import ROW_HEIGHT
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import keep_spacing

_FADED = 0.45


class Results(QWidget):
    """Call `ask` as the work starts, and `answer` whenever its results are put on show.

    Results that are out of date cannot be copied or saved, since the copy would not say so.
    """

    def __init__(
        self,
        form: Form,
        content: QLayout,
        runner: Runner | None = None,
        empty: QWidget | None = None,
        live: Collection[Field] = (),
    ) -> None:
        """The content follows the `live` fields by itself, so they never put it out of date."""
        super().__init__()
        self._form, self._runner, self._live = form, runner, live
        self._asked: dict[Field, object] | None = None
        self._answered: dict[Field, object] | None = None
        self._other_cause = ""
        self._warning = label(role="body", wrap=True)
        self._banner = Panel(row(Mark("warning"), (self._warning, 1)))
        self._banner.setProperty("role", "banner")
        keep_spacing(self._banner.body, 0, SMALL)
        self._content = scrolling(content)
        self._fade = QGraphicsOpacityEffect(self, opacity=_FADED)
        self._content.setGraphicsEffect(self._fade)
        self._empty = empty and scrolling(column(empty))
        parts = [(each, 1) for each in (self._empty, self._content) if each]
        self.setLayout(column(self._banner, *parts))
        for view in self.findChildren(SheetView):
            view.table.installEventFilter(self)
        form.changed.connect(self._check)
        if runner is not None:
            runner.changed.connect(self._check)
        self._check()

    def ask(self) -> None:
        self._asked = self._inputs
        self._check()

    def answer(self) -> None:
        self._answered = self._asked
        self._check()

    def outdate(self, cause: str) -> None:
        """For a change outside the form. An empty cause takes it back."""
        self._other_cause = cause
        self._check()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_copy = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Copy)
        return is_copy and bool(self._why_stale())

    @property
    def _inputs(self) -> dict[Field, object]:
        return {each: value for each, value in self._form.values.items() if each not in self._live}

    def _why_stale(self) -> str:
        inputs, runner = self._inputs, self._runner
        cause = self._other_cause if inputs == self._answered else "the form has changed"
        if self._answered is None or not cause:
            return ""
        if None in inputs.values():
            return "check what was typed."
        if runner is None or (runner.running and inputs == self._asked):
            return "new results are on the way."
        press = "Cancel, then press" if runner.running else "Press"
        return f"{cause}. {press} “{runner.go.text()}” for new results."

    def _check(self) -> None:
        why = self._why_stale()
        self._warning.setText(f"Out of date: {why}")
        self._banner.setVisible(bool(why))
        self._fade.setEnabled(bool(why))
        for button in self.findChildren(ExportButton):
            button.setEnabled(not why)
        if self._empty is not None:
            self._empty.setVisible(self._answered is None)
            self._content.setVisible(self._answered is not None)


def spread_rows(*views: SheetView) -> None:
    """Short tables in tall panels: their rows share the height, up to a point."""
    for view in views:
        view.table.tallest_row = 3 * ROW_HEIGHT // 2


def prospectus(
    title: str, text: str, topics: Mapping[str, str], columns: int, *buttons: QWidget
) -> QWidget:
    """Stands in for results until there are some: how to get them, and what they will tell."""
    tiles = (
        Panel(paragraph(name, "heading"), paragraph(about, "body"), SPRING, gap=TIGHT)
        for name, about in topics.items()
    )
    words = column(paragraph(title, "title"), paragraph(text, "body"))
    if buttons:
        words.addLayout(row(*buttons, SPRING))
    inside = column(SPRING, words, grid(*tiles, columns=columns), SPRING, gap=MARGIN, margin=GAP)
    return Panel(row(SPRING, (inside, 12), SPRING, gap=0))
