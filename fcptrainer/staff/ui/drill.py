"""What the drills share: how to do one, the verdict on a call, and the trainee's running score."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from fcpengine.games import Game
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, MARGIN, SIDE, TIGHT, px
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, reading, row
from fcptrainer.kit.widgets.zoom import keep_width
from fcptrainer.staff.calls import CALL_NAMES, Calls, call_name
from fcptrainer.staff.ui.parts import Instructions, lead_paragraph
from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee

_TALL = 740
_MEANINGS = (  # in the order of `CALL_NAMES`
    "You called it, and were right",
    "You let it go",
    "You called it, and were wrong",
    "Nothing was going on",
    "Right, but too early to tell",
)


class _Count(QWidget):
    def __init__(self, name: str, meaning: str) -> None:
        super().__init__()
        self.value, self.meaning = label("0", "figure"), label(meaning, "muted")
        words = holder(column(label(name.capitalize(), "body"), self.meaning, gap=0))
        words.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(row((words, 1), self.value))


class DrillPage(RecordsPage):
    """Its subclass puts `side` beside whatever there is to look at."""

    def __init__(
        self, game: Game, records: Records, kind: str, question: str, steps: Mapping[str, str]
    ) -> None:
        super().__init__(records)
        self.game, self._kind, self._question = game, kind, question
        self._mark, self._headline = Mark(), label(role="headline", wrap=True)
        self._account, self._steps = lead_paragraph(), Instructions(steps)
        self.figures = [_Count(*each) for each in zip(CALL_NAMES, _MEANINGS, strict=True)]
        if kind != results.WATCH:  # no other call can come too early
            self.figures.pop().deleteLater()
        self._pace = label(role="muted")
        title = row(label("Your calls", "heading"), SPRING, self._pace)
        self._score = Panel(title, *((figure, 1) for figure in self.figures))
        said = reading(
            "What happened", column(self._account, (self._steps, 99), SPRING, gap=MARGIN)
        )
        words = Panel(row(self._mark, (self._headline, 1)), (said, 1), gap=GAP)
        self._panels = column((words, 3), self._score, gap=GAP)
        self.side = holder(self._panels)
        keep_width(self.side, SIDE)
        when_cramped(self, self._arrange)
        self.ask()

    def load(self, trainee: Trainee) -> None:
        self.records.use(partial(results.record_of, trainee=trainee), self._show_calls)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_steps()

    def ask(self) -> None:
        self._say(self._question, "", "")

    def judge(self, call: results.Result, account: str) -> None:
        self.records.keep_result(call)
        self._say(call_name(call), account, "right" if call.is_right else "wrong")

    def _say(self, headline: str, account: str, mark: str) -> None:
        self._mark.set_kind(mark)
        self._headline.setText(headline)
        self._account.setText(account)
        self._account.setVisible(bool(account))
        self._fit_steps()

    def _fit_steps(self) -> None:
        """They stay under an account only where there is room for both."""
        has_room = self._kind == results.LEAK and self.height() >= px(_TALL)
        self._steps.setVisible(has_room or not self._account.text())

    def _arrange(self, cramped: bool) -> None:
        self._panels.setStretch(1, 0 if cramped else 2)
        self._score.body.setSpacing(0 if cramped else px(TIGHT))
        for figure in self.figures:
            figure.meaning.setHidden(cramped)
        self._pace.setHidden(cramped)

    def _show_calls(self, record: results.Record) -> None:
        calls = Calls.of(record.results_in(self.game, self._kind))
        for figure, count in zip(self.figures, calls.counts, strict=False):
            figure.value.setText(f"{count:,}")
        self._pace.setText(calls.pace_text if self._kind == results.WATCH else "")
