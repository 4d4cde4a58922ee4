"""Check the dealer: pass or flag each settled round."""

import random
from functools import partial

from fcptrainer.storage.results import DEALER
from fcptrainer.training.staff.dealer_check import SettledRound, settled_round
from fcptrainer.ui.pages.training.calls import DrillPage
from fcptrainer.ui.pages.training.dealer_view import DealerView
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.services.records import Records
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.key_button import KeyButton
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, row

_INTRO = (
    "Read both hands, then check each bet. Some rounds hold an "
    "error. Your casino’s tables are in Settings."
)


class DealerTab(DrillPage):
    def __init__(self, context: Context, records: Records) -> None:
        super().__init__(records, DEALER, ("caught", "let by", "false alarms", "rightly passed"))
        self._context, self._worker = context, context.new_worker()
        self.round: SettledRound | None = None  # None once it has been called
        self.view, self.next = (
            DealerView(context),
            KeyButton("Next round", "Space", self._deal, "primary"),
        )
        self.view.bar.addWidget(self.next)
        self._mark, self._headline, self._account = (
            Mark(),
            label(role="headline", wrap=True),
            paragraph(role="body"),
        )
        side = Panel(
            row(self._mark, (self._headline, 1)), self._account, SPRING, *self.figures, gap=GAP
        )
        side.setFixedWidth(280)
        self.setLayout(row((self.view, 1), side, gap=GAP))
        self.view.called.connect(self._judge)
        self._deal()

    def handle_key(self, key: int) -> bool:
        return self.view.handle_key(key)

    def _deal(self) -> None:
        self._say("", "Was this paid correctly?", _INTRO)
        self._worker.run(partial(settled_round, random.Random(), self._context.house), self._show)

    def _show(self, settled: SettledRound) -> None:
        self.round = settled
        self.view.show_round(settled)

    def _judge(self, flagged: bool) -> None:
        settled, self.round = self.round, None
        if settled is not None:
            error = settled.has_error
            self.record_call(settled.error_name, error, flagged)
            headline = (("Rightly passed", "A false alarm"), ("An error got by", "Caught"))[error][
                flagged
            ]
            self._say("right" if error == flagged else "wrong", headline, settled.explanation)
            self.view.show_round(settled, reveal=True)

    def _say(self, mark: str, headline: str, account: str) -> None:
        self.setFocus()
        self._mark.set_kind(mark)
        self._mark.setVisible(bool(mark))
        self._headline.setText(headline)
        self._account.setText(account)
        self.next.setEnabled(bool(mark))
