"""Check the dealer: pass or flag each settled round."""

import random
from functools import partial

from fcpengine.games import Game
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.services.records import Records
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.key_button import KeyButton
from fcptrainer.kit.widgets.layout import row
from fcptrainer.staff.dealer_check import SettledRound, settled_round
from fcptrainer.staff.ui.dealer_view import DealerView
from fcptrainer.staff.ui.drill import DrillPage
from fcptrainer.storage.results import DEALER, new_result

_STEPS = {
    "Note the bets": "They must not change once the cards are turned.",
    "Read both hands": "Do not take the dealer’s word for who won.",
    "Check each payout": "Half the rounds have an error.",
}


class DealerTab(DrillPage):
    def __init__(self, context: Context, game: Game, records: Records, seed: int | None) -> None:
        super().__init__(game, records, DEALER, "Was this paid correctly?", _STEPS)
        self._context, self._worker, self._rng = context, context.new_worker(), random.Random(seed)
        self.round: SettledRound | None = None  # None once it has been called
        self.view = DealerView(context, context.house_of(game))
        self.next = KeyButton("Next round", "Space", self._deal, "primary")
        self.view.bar.addWidget(self.next, 2)
        self.setLayout(row(self.side, (self.view, 1), gap=GAP))
        self.view.called.connect(self._called)
        self._deal()

    def handle_key(self, key: int) -> bool:
        return self.view.handle_key(key)

    def _deal(self) -> None:
        self.setFocus()
        self.next.hide()
        self.view.wait()
        self.ask()
        rng, house = random.Random(self._rng.random()), self._context.house_of(self.game)
        self._worker.run(partial(settled_round, rng, house), self._show)

    def _show(self, settled: SettledRound) -> None:
        self.round = settled
        self.view.show_round(settled)

    def _called(self, flagged: bool) -> None:
        settled, self.round = self.round, None
        if settled is not None:
            self.setFocus()
            call = new_result(
                DEALER, settled.error_name, settled.has_error, flagged, game=self.game
            )
            self.judge(call, "\n\n".join(settled.paragraphs))
            self.view.show_round(settled, reveal=True)
            self.next.show()
