"""One's own practice, as surveillance would weigh it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.auditing import Audit
from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import column, holder
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.progress.own_play import audit_own_play
from fcptrainer.progress.wording import OWN_PLAY
from fcptrainer.storage.history import PAGE_SIZE
from fcptrainer.surveillance.ui.finding_view import FindingView


class OwnPlayDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, records: Records, game: Game) -> None:
        super().__init__(parent, OWN_PLAY)
        self.finding, runner = FindingView(context), Runner(context)
        self._about = paragraph(
            f"How surveillance would judge your latest natural deals, up to {PAGE_SIZE}.",
            "body",
        )
        self.fill(self._about, runner, (holder(column(self.finding)), 1))
        self.finding.hide()
        self.prefer_size(860, 760)  # now: a window manager may ignore a resize while it opens
        self.finished.connect(runner.stop)
        runner.cancel.clicked.connect(self.reject)
        runner.changed.connect(lambda: self.confirm.setHidden(runner.running))
        if records.trainee is not None:
            runner.start(
                partial(
                    records.reading, partial(audit_own_play, trainee=records.trainee, game=game)
                ),
                self._show,
            )

    def _show(self, result: Audit) -> None:
        if result.players:
            self.finding.show_finding(result.players[0], result)
            self.finding.show()
        else:
            self._about.setText("Play some natural deals first. Hands from drills cannot be used.")
