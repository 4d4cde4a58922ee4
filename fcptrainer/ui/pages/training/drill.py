"""What the drills share: the verdict on a call, and the trainee's running score."""

from functools import partial

from fcpengine.games import Game
from fcptrainer.staff.calls import CALL_NAMES, Calls, call_name
from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee
from fcptrainer.ui.pages.base import RecordsPage
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.labels import Figure, Mark, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, SidePanel, column, grid, reading, row


class DrillPage(RecordsPage):
    def __init__(self, game: Game, records: Records, kind: str) -> None:
        super().__init__(records)
        self.game, self._kind = game, kind
        self._mark, self._headline = Mark(), label(role="headline", wrap=True)
        self._account = paragraph(role="body")
        self.figures = [Figure(name) for name in CALL_NAMES]
        self._hands_needed = Figure("rounds to a call")
        shown = [*self.figures, self._hands_needed] if kind == results.WATCH else self.figures[:-1]
        score = grid(*shown, columns=2)
        title = row(self._mark, (self._headline, 1))
        said = reading("What happened", column(self._account, SPRING))
        self.side = SidePanel(title, (said, 1), score, gap=GAP)

    def load(self, trainee: Trainee) -> None:
        self.records.use(partial(results.record_of, trainee=trainee), self._show_calls)

    def say(self, headline: str, account: str, mark: str = "") -> None:
        self._mark.set_kind(mark)
        self._headline.setText(headline)
        self._account.setText(account)

    def judge(self, call: results.Result, account: str) -> None:
        self.records.keep_result(call)
        self.say(call_name(call), account, "right" if call.is_right else "wrong")

    def _show_calls(self, record: results.Record) -> None:
        calls = Calls.of(record.results_in(self.game, self._kind))
        for figure, count in zip(self.figures, calls.counts, strict=True):
            figure.show_value(f"{count:,}")
        self._hands_needed.show_value(calls.hands_text)
