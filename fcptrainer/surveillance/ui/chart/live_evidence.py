"""The evidence so far, beside the chart. What is shown stays until the next weighing is done."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from fcpengine.auditing import Audit, Conclusion, Finding, audit
from fcptrainer.common.grammar import counted
from fcptrainer.common.names import in_order
from fcptrainer.kit import theme
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import LEFT, RIGHT, font, rounded
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, reading
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import when_zoomed, zoomed
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.advice import advice
from fcptrainer.surveillance.findings.guarantee import fault_warnings
from fcptrainer.surveillance.ui.open_case import OpenCase

_MOST_SHOWN = 10
_LONG = 500  # rounds: a shorter record is weighed too soon for a progress bar to be read
_STOPPED = "Not weighed. It will be after the next round, or under Finding."
_UNANSWERED = "It shows here once you answer the questions."
_FIRST_ROUND = (
    "1. Type the dealer’s cards as they lie when turned over: 9H is the nine of hearts.\n\n"
    "2. Type each seat’s cards and action, or just F for a fold.\n\n"
    "3. Press Enter. The evidence shows here."
)
_FIRST_WITH_A_BOARD = (
    "1. Follow the video: 0 is a check, 4 bets 4 antes, and 9H is the nine of hearts.\n\n"
    "2. Then the dealer’s cards, and each hand that played.\n\n"
    "3. Press Enter."
)
_LINE, _BAR, _PITCH = 20, 6, 34


class _Meter(NamedTuple):
    who: str
    said: str
    share: float  # of the way to a flag
    is_flagged: bool


class Meters(QWidget):
    """How far each person's evidence has come toward a flag."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Meter] = []
        self.setAccessibleName("The evidence so far")
        when_zoomed(self, self._fit)

    def show_findings(self, findings: list[Finding], result: Audit | None) -> None:
        self.lines = [_meter(each, result) for each in findings] if result else []
        self.setAccessibleDescription("; ".join(f"{who}: {said}" for who, said, *_ in self.lines))
        self._fit()
        self.update()

    def _fit(self) -> None:
        self.setFixedHeight(theme.px(len(self.lines) * _PITCH))

    def paintEvent(self, event: QPaintEvent) -> None:
        color = theme.current().color
        with zoomed(self) as (painter, room):
            for place, (who, said, share, is_flagged) in enumerate(self.lines):
                line = QRectF(0, place * _PITCH, room.width(), _LINE)
                painter.setFont(font(theme.TEXT, bold=is_flagged))
                painter.setPen(color("bad" if is_flagged else "text"))
                painter.drawText(line, RIGHT, said)
                left = (
                    int(line.width()) - painter.fontMetrics().horizontalAdvance(said) - theme.SMALL
                )
                painter.setFont(font(theme.TEXT, bold=True))
                painter.setPen(color("text"))
                name = painter.fontMetrics().elidedText(who, Qt.TextElideMode.ElideRight, left)
                painter.drawText(line, LEFT, name)
                bar = QRectF(0, line.bottom() + 1, line.width(), _BAR)
                painter.fillPath(rounded(bar, _BAR / 2), color("border"))
                bar.setWidth(line.width() * share)
                fill = color("bad" if is_flagged else "accent_fill")
                painter.fillPath(rounded(bar, _BAR / 2), fill)


def _meter(finding: Finding, result: Audit) -> _Meter:
    is_flagged = bool(finding.flagged_at)
    share = 0 if finding.obstacle else max(finding.log10_evidence / result.terms.threshold, 0)
    said = words.brief(finding)
    return _Meter(
        in_order(words.who(finding)), said, 1 if is_flagged else min(share, 1), is_flagged
    )


class LiveEvidence(Panel):
    def __init__(self, context: Context, case: OpenCase) -> None:
        self.meters, self.outlook = Meters(), paragraph(role="body")
        self._title, self._warning = paragraph("Evidence", "heading"), paragraph(role="error")
        self._runner = Runner(context)
        self._runner.hide()
        self._runner.stopped.connect(lambda: self._say(_STOPPED))
        self._runner.failed.connect(partial(self._say, ""))
        body = column(self._title, self._runner, self.meters, self._warning, self.outlook, SPRING)
        super().__init__(reading("The evidence", body))
        self._case = case
        self.audit: Audit | None = None
        self._weighed: object = None
        self._uid = ""
        for signal in (case.rechecked, case.terms_changed, context.settings_changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._runner.running:  # a long record would slow the view that is now shown
            self._runner.drop()
            self._weighed = None

    def _refresh(self) -> None:
        editor = self._case.editor
        if editor.case.uid != self._uid:
            self._uid, self._weighed = editor.case.uid, None
            self._runner.drop()
            self._say("Weighing the rounds…")
        checked, terms = editor.checked, self._case.terms
        if not self.isVisible() or checked is None or (checked, terms) == self._weighed:
            return
        self._weighed = checked, terms
        self._runner.drop()
        if checked.problems:
            rows = counted(len(checked.problems), "row")
            self._say("", f"{rows} cannot be read. Fix or skip each one under Hands.")
        elif not checked.rounds:
            self._say(_FIRST_WITH_A_BOARD if self._case.editor.game.board_cards else _FIRST_ROUND)
            self._title.setText("Your first round")
        elif terms is None:
            self._say(_UNANSWERED)
        else:
            self._runner.setVisible(len(checked.rounds) > _LONG)
            self._runner.start(
                partial(audit, checked.rounds, terms), partial(self._show, len(checked.rounds))
            )

    def _say(self, text: str, warning: str = "") -> None:
        self.audit = None
        self._title.setText("Evidence")
        self.meters.show_findings([], None)
        self._write(text, warning)

    def _write(self, text: str, warning: str) -> None:
        self.outlook.setText(text)
        self._warning.setText(warning)
        self._warning.setVisible(bool(warning))

    def _show(self, rounds: int, result: Audit) -> None:
        before, self.audit = self.audit, result
        strongest = words.ranked(result)[:_MOST_SHOWN]
        # In order of appearance, so that no one moves about from round to round.
        everyone = (*result.players, *result.dealers)
        shown = [each for each in everyone if any(each is one for one in strongest)]
        self._title.setText(f"Evidence: {counted(rounds, 'round')}")
        self.meters.show_findings(shown, result)
        known = (
            {(x.name, x.is_dealer) for x in words.ranked(before) if x.flagged_at} if before else ()
        )
        if news := [x for x in strongest if x.flagged_at and (x.name, x.is_dealer) not in known]:
            announce(self, *(f"{words.headline(each, result)}." for each in news))
        # Past a flag, what is left to chart for is whoever is close to one.
        close = [each for each in strongest[1:] if each.verdict is Conclusion.WATCH]
        lines = []
        for each in [strongest[0], *close[: bool(strongest[0].flagged_at)]]:
            lines += [words.headline(each, result) + ".", *advice(each, result)[:1]]
        self._write("\n\n".join(map(in_order, lines)), in_order(" ".join(fault_warnings(result))))
