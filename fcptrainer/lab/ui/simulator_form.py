"""The simulator's settings: the dealer, how he is played, and for what money."""

import math

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.games import Game
from fcpengine.simulation import USUAL_RISK, Stakes
from fcpengine.simulation.stakes import check_ante, check_hours
from fcpengine.strategy import OPTIMAL
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import TIGHT
from fcptrainer.kit.widgets import fields
from fcptrainer.kit.widgets.disclosure import Disclosure
from fcptrainer.kit.widgets.forms import Form, Titled
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import column, holder
from fcptrainer.lab.play import AS_I_DO, Play
from fcptrainer.lab.prospects import USUAL_STAKES
from fcptrainer.learn.readiness.results import Conditions
from fcptrainer.table.dealer_button import DealerButton

_ROUNDS = 1_000_000
_USUAL_ROWS = ("strategy",), ("bankroll", "hours"), ("ante", "table_max"), ("tips", "expenses")
_ADVANCED_ROWS = (
    ("hands_per_hour", "risk_allowed"),
    ("cards_misread", "mistakes"),
    ("rounds", "seed"),
)
_TIPS = {
    "strategy": "“As I do” copies your last readiness test, or else your latest hands",
    "table_max": "The raise may be larger",
    "expenses": "Travel, meals and so on",
    "cards_misread": "How often you mistake a hole card for another",
    "mistakes": "How often you make the wrong play",
    "risk_allowed": "The risk of ever going broke that you accept",
}


class SimulatorForm(QWidget):
    changed = Signal()  # a field, or the dealer

    def __init__(self, context: Context, game: Game, checker: QWidget) -> None:
        """`checker` starts the check by dealing, and goes with its fields."""
        super().__init__()
        self._context, self._game = context, game
        self._test: Conditions | None = None  # stands in for the dealer until one is chosen
        self._chosen = context.dealer(game)
        self.dealer, self._about_dealer = DealerButton(context, game), paragraph(role="small")
        self.strategy = fields.Choice(game.strategies() | {AS_I_DO: "As I do"})
        self.strategy.set_value(self._table.standard)  # the cards that he prints and drills
        self.stakes = fields.amount_fields(limits.STAKES, USUAL_STAKES)
        self.stakes["table_max"] = fields.TextField(_table_max)
        self.stakes["table_max"].edit.setPlaceholderText("No limit")
        self.misread = fields.percent_field("the misread rate", 0)
        self.mistakes = fields.percent_field("the rate of mistakes", 0)
        self.risk = fields.amount_field(limits.RISK, 100 * USUAL_RISK)
        self.rounds, self.seed = fields.whole_field(limits.ROUNDS, _ROUNDS), fields.seed_field()
        named: dict[str, Titled] = {
            "strategy": ("How you play", self.strategy),
            "bankroll": ("Bankroll, $", self.stakes["bankroll"]),
            "hours": ("Hours", self.stakes["hours"]),
            "ante": ("Ante, $", self.stakes["ante"]),
            "table_max": ("Table max ante, $", self.stakes["table_max"]),
            "tips": ("Tips, $/hour", self.stakes["tips"]),
            "expenses": ("Expenses, $/hour", self.stakes["expenses"]),
            "hands_per_hour": ("Hands per hour", self.stakes["hands_per_hour"]),
            "risk_allowed": ("Risk allowed", self.risk),
            "cards_misread": ("Cards misread", self.misread),
            "mistakes": ("Mistakes", self.mistakes),
            "rounds": ("Rounds", self.rounds),
            "seed": ("Seed", self.seed),
        }
        self.fields = Form(context, self, "simulator", named, game.key)
        for key, tip in _TIPS.items():
            self.fields.fields[key].setToolTip(f"<p>{tip}</p>")
        usual = [self.fields.row(*keys) for keys in _USUAL_ROWS]
        advanced = [self.fields.row(*keys) for keys in _ADVANCED_ROWS]
        self.advanced = Disclosure("Advanced", holder(column(*advanced, checker)))
        dealer = column(label("Dealer"), self.dealer, self._about_dealer, gap=TIGHT)
        self.setLayout(column(dealer, *usual, self.advanced))
        self.fields.changed.connect(self._follow_fields)
        self.dealer.chosen.connect(self.leave_test)
        context.settings_changed.connect(self._follow_dealer)
        self._follow_fields()
        self._follow_dealer()

    @property
    def is_filled(self) -> bool:
        """Whether the `require` methods may be called. They do not read the Rounds field."""
        values = self.fields.values
        return all(value is not None for field, value in values.items() if field is not self.rounds)

    def require_play(self) -> Play:
        strategy, misread, mistakes = self.strategy.value, 0.0, 0.0
        if self._may_err:
            misread, mistakes = self.misread.require() / 100, self.mistakes.require() / 100
        is_a_test = self._test is not None
        return Play(self._table, is_a_test, strategy, misread, mistakes, self.seed.require())

    def require_money(self) -> tuple[Stakes, float]:
        """The stakes, and the risk allowed as a fraction."""
        stakes = Stakes(**{name: field.require() for name, field in self.stakes.items()})
        return stakes, self.risk.require() / 100

    def show_test(self, conditions: Conditions) -> None:
        """Simulate a readiness test's table, without changing the other pages' dealer."""
        self._test = conditions
        self.strategy.set_value(AS_I_DO)
        self._follow_dealer()

    def leave_test(self) -> None:
        self._test = None
        self._follow_dealer()

    @property
    def _may_err(self) -> bool:
        """Whether rates of misreads and mistakes can be given for this way to play."""
        strategy = self.strategy.value
        return strategy != AS_I_DO and (strategy != OPTIMAL or len(self._game.streets) == 1)

    @property
    def _table(self) -> Conditions:
        standard, dealer = self._context.settings.of(self._game).standard, self._chosen
        return self._test or Conditions.of(dealer.viewing, dealer.game.bonus, standard)

    def _follow_dealer(self) -> None:
        if (chosen := self._context.dealer(self._game)) != self._chosen:
            self._chosen, self._test = chosen, None
        viewing, bonus = self._table.viewing, self._table.bonus
        self.dealer.show_viewing(viewing)
        for each in self._context.settings.own_dealers(self._game):
            if each.viewing == viewing != chosen.viewing:
                self.dealer.show_choice(each.name)
        pays = "" if bonus.stake else f" {bonus.name} {bonus}."
        self._about_dealer.setText(f"{viewing.label}.{pays}")
        self.changed.emit()

    def _follow_fields(self) -> None:
        for field in (self.misread, self.mistakes):
            self.fields.use(field, self._may_err)
        stakes = self.stakes
        self.fields.check_beside(stakes["ante"], stakes["table_max"], check_ante)
        self.fields.check_beside(stakes["hours"], stakes["hands_per_hour"], check_hours)
        self.changed.emit()


def _table_max(text: str) -> float:
    if not text.strip():
        return math.inf
    limits.TABLE_MAX.check(amount := fields.local_amount(text))
    return amount
