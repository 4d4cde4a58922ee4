"""Is a player's win more than luck?"""

from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.cycle import exact_tally
from fcpengine.surveillance import Luck, weigh_result
from fcptrainer.text.luck import luck_lines
from fcptrainer.ui.charts.chart import Chart
from fcptrainer.ui.charts.plot import Axis, Band, Line, Plot, Points
from fcptrainer.ui.pages.base import FormPage
from fcptrainer.ui.services.context import Context, describe
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets.fields import Choice, amount_field, bonus_field, whole_field
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import Panel, Slot, column, form

_BONUS = "Ante Bonus"
_ABOUT = (
    "Theoretical win is the house edge times the antes. It is never the element of risk, which "
    "would {} it. Antes that vary make luck swing wider than this shows."
)


class LuckTab(FormPage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._worker = context, context.new_worker()
        self.hands = whole_field(limits.LUCK_HANDS, 200)
        self.ante, self.result = amount_field(limits.ANTE, 25), amount_field(limits.RESULT, 1500)
        self.strategy = Choice[str]({})
        self._bonus_place = Slot()
        self.headline, self.detail = label(role="title", wrap=True), paragraph(role="body")
        self.chart = Chart(context, "The chance that an honest player does at least this well")
        settings: dict[str, QWidget] = {
            "Hands played": self.hands,
            "Average ante": self.ante,
            "Player won": self.result,
            "Plays like": self.strategy,
            _BONUS: self._bonus_place,
        }
        results = column(Panel(self.headline, self.detail), (self.chart, 1), gap=GAP)
        self._about = paragraph(role="muted")
        self.lay_out("", [self._about, form(settings)], None, results)
        for field in (self.hands, self.ante, self.result):
            field.changed.connect(self._weigh)
        self.strategy.activated.connect(self._weigh)
        context.game_changed.connect(self._follow_game)
        self._follow_game()

    def _follow_game(self) -> None:
        game = self._context.rules(self._context.game)
        halves = exact_tally(game, game.up_cards).average_wager > 2
        self._about.setText(_ABOUT.format("halve" if halves else "understate"))
        self.strategy.set_choices(game.strategies(cards=False))
        self.bonus = bonus_field(game)
        self.bonus.changed.connect(self._weigh)
        (self.bonus.focusProxy() or self.bonus).setAccessibleName(_BONUS)
        self._bonus_place.fill(self.bonus)
        self._weigh()

    def _weigh(self) -> None:
        self._worker.cancel()
        hands, ante, result = self.hands.value, self.ante.value, self.result.value
        if hands is None or ante is None or result is None or self.bonus.value is None:
            self._say("Check what was typed")
            return
        weigh = partial(weigh_result, self.bonus.value, hands, ante, result, self.strategy.value)
        self._worker.run(weigh, self._show, lambda e: self._say(describe(e)))

    def _say(self, problem: str) -> None:
        self.headline.setText(problem)
        self.detail.clear()
        self.chart.show_plot(None)

    def _show(self, luck: Luck) -> None:
        headline, *rest = luck_lines(luck)
        self.headline.setText(headline)
        self.detail.setText("\n".join(rest))
        band = Band("Normal luck: 95% of results", [luck.low, luck.high], [0, 0], [1, 1])
        curve = Line("", luck.amounts, luck.at_least, "blue")
        here = Points("This player", [luck.result], [luck.chance])
        self.chart.show_plot(
            Plot(
                [band, curve, here],
                Axis("The player’s result", signed=True),
                Axis(percent=True, span=(-0.04, 1.06)),
            )
        )
