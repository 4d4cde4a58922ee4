"""What the drills share: how to do one, the verdict on a call, and the trainee's running score."""

from collections.abc import Mapping
from functools import partial

from fcpengine.games import Game
from fcptrainer.kit.page import RecordsPage
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP, SIDE, SMALL, px
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, holder, reading, row
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import keep_width
from fcptrainer.staff.calls import CALL_NAMES, Calls, call_name
from fcptrainer.staff.ui.parts import Instructions, lead_paragraph
from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee


class DrillPage(RecordsPage):
    """Its subclass puts `side` beside whatever there is to look at."""

    def __init__(
        self, game: Game, records: Records, kind: str, question: str, steps: Mapping[str, str]
    ) -> None:
        super().__init__(records)
        self.game, self._kind, self._question = game, kind, question
        self._mark, self._headline = Mark(), label(role="headline", wrap=True)
        self._account, self._steps = lead_paragraph(), Instructions(steps)
        # Only a call on a tape can be a guess, which is the last of them.
        names = CALL_NAMES if kind == results.WATCH else CALL_NAMES[:-1]
        self.figures, self._pace = [label("0", "heading") for _ in names], label(role="muted")
        counts = (
            row(label(name.capitalize(), "body"), SPRING, figure)
            for name, figure in zip(names, self.figures, strict=True)
        )
        score = Panel(row(label("Your calls", "heading"), SPRING, self._pace), *counts)
        said = reading("What happened", column(self._account, (self._steps, 99), SPRING))
        words = Panel(row(self._mark, (self._headline, 1)), (said, 1), gap=GAP)
        self.side = holder(column((words, 1), score, gap=GAP))
        keep_width(self.side, SIDE)
        when_cramped(self, lambda cramped: score.body.setSpacing(0 if cramped else px(SMALL)))
        when_cramped(self, self._pace.setHidden)
        self.ask()

    def load(self, trainee: Trainee) -> None:
        self.records.use(partial(results.record_of, trainee=trainee), self._show_calls)

    def ask(self) -> None:
        self._say(self._question, "", "")

    def judge(self, call: results.Result, account: str) -> None:
        self.records.keep_result(call)
        self._say(call_name(call), account, "right" if call.is_right else "wrong")
        announce(self, f"{call_name(call)}.", account)

    def _say(self, headline: str, account: str, mark: str) -> None:
        self._mark.set_kind(mark)
        self._headline.setText(headline)
        self._account.setText(account)
        self._account.setVisible(bool(account))
        self._steps.setHidden(bool(account))

    def _show_calls(self, record: results.Record) -> None:
        calls = Calls.of(record.results_in(self.game, self._kind))
        for figure, count in zip(self.figures, calls.counts, strict=False):
            figure.setText(f"{count:,}")
        self._pace.setText(calls.pace_text if self._kind == results.WATCH else "")
