"""The strategy card beside the table, with the present hand's row lit."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.common.deal import Deal
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.layout import column
from fcptrainer.practice.analysis import Analysis, analyze
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.why import lines_here

if TYPE_CHECKING:
    from fcptrainer.strategy.ui.card_panel import CardPanel


class OpenCard(QWidget):
    """No row is lit for a flash until it is graded: that would tell what the cards were."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._context, self._session = context, session
        self._worker = context.new_worker()
        self.panel: CardPanel | None = None  # imported and built when it is first opened
        self._box = column()
        self.setLayout(self._box)
        for signal in (session.dealt, session.card_changed, session.advanced):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        current = self._session.round
        self._worker.cancel()
        if not self.isVisible() or (card := current.deal.card) is None:
            return
        if self.panel is None:
            from fcptrainer.strategy.ui.card_panel import CardPanel

            self.panel = CardPanel(self._context, beside_play=True)
            self._box.addWidget(self.panel)
        if self.panel.card != card:
            self.panel.show_card(card)
        if current.graded:
            self._light(current.deal, current.graded.analysis)
        elif current.answer is None or current.deal.is_flashed:
            self.panel.light(None)
        if not (current.graded or current.deal.is_flashed):
            self._worker.run(partial(analyze, current.deal), partial(self._light, current.deal))

    def _light(self, deal: Deal, found: Analysis) -> None:
        from fcptrainer.strategy.ui.card_panel import OnTheTable

        if self.panel is not None and (placing := found.placing):
            seen = deal.dealer[: placing.row.card.known]
            self.panel.light(placing.row, OnTheTable(seen, lines_here(deal.spot, placing)))
