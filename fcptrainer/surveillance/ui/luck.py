"""Is a player's win more than luck? From figures that are typed, or from the open case."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from fcpengine import limits
from fcpengine.auditing import Account, Luck, weigh_result, weigh_session
from fcpengine.cycle import cycle_strategies
from fcpengine.rules import Bonus
from fcptrainer.common.grammar import shortened
from fcptrainer.common.names import in_order
from fcptrainer.kit.charts.chart import Chart
from fcptrainer.kit.charts.plot import Axis, Band, Line, Plot, Points
from fcptrainer.kit.page import FormPage
from fcptrainer.kit.services.context import Context, describe
from fcptrainer.kit.theme import GAP
from fcptrainer.kit.widgets.fields import Choice, amount_field, whole_field
from fcptrainer.kit.widgets.figure_row import FigureRow
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import Panel, Slot, column, form
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.surveillance.money.ledger import TABLE, accounts, gap_notes, result_sentence
from fcptrainer.surveillance.money.luck import (
    luck_advice,
    luck_figures,
    luck_headline,
    theoretical_win,
)
from fcptrainer.surveillance.ui.books import Books
from fcptrainer.table.fields import bonus_field

_BONUS = Bonus.name
_TYPED = "If the antes varied, luck swings wider than this shows."
_LONGEST_NAME = 16


class LuckTab(FormPage):
    def __init__(self, context: Context, books: Books) -> None:
        super().__init__()
        self._context, self._books, self._worker = context, books, context.new_worker()
        self._accounts: dict[str, Account] = {}
        self._wanted: str | None = None  # a player in the case, or "" for them all; None: as typed
        self.source = Choice[str | None]({})
        self.hands = whole_field(limits.LUCK_HANDS, 200)
        self.ante, self.result = amount_field(limits.ANTE, 25), amount_field(limits.RESULT, 1500)
        self.strategy = Choice[str]({})
        self._bonus_place = Slot()
        self.headline, self.detail = label(role="title", wrap=True), paragraph(role="body")
        self.chart = Chart(context, "The chance that an honest player does at least this well")
        self._typed: dict[str, QWidget] = {
            "Hands played": self.hands,
            "Average ante": self.ante,
            "Player won": self.result,
            _BONUS: self._bonus_place,
        }
        self.figures, self._about = FigureRow(), paragraph(_TYPED, "body")
        self._form = form({"Figures": self.source, **self._typed, "Plays like": self.strategy})
        summary = Panel(self.headline, self.figures, self.detail, gap=GAP)
        self.lay_out("", [self._form, self._about], None, column(summary, (self.chart, 1), gap=GAP))
        for field in (self.hands, self.ante, self.result):
            field.changed.connect(self._weigh)
        self.strategy.activated.connect(self._weigh)
        self.source.activated.connect(lambda: self.show_player(self.source.value))
        books.outdated.connect(self._refresh)
        books.changed.connect(self._follow_case)
        context.game_changed.connect(self._follow_game)
        self._follow_game()

    def show_player(self, name: str | None) -> None:
        self._wanted = name
        self._follow_case()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self._books.update()

    def _follow_game(self) -> None:
        self.bonus = bonus_field(self._context.rules(self._context.game))
        self.bonus.changed.connect(self._weigh)
        (self.bonus.focusProxy() or self.bonus).setAccessibleName(_BONUS)
        self._bonus_place.fill(self.bonus)
        self._follow_case()

    def _follow_case(self) -> None:
        ledger = self._books.ledger
        if self._books.is_working and self._wanted is not None:
            self._weigh()
            return
        self._accounts = {each.name: each for each in accounts(ledger)} if ledger else {}
        if self._wanted not in self._accounts:
            self._wanted = None
        names = {name: shortened(name or TABLE, _LONGEST_NAME) for name in self._accounts}
        self.source.set_choices({None: "Typed here", **{k: f"Case: {x}" for k, x in names.items()}})
        self.source.set_value(self._wanted)
        is_typed = self._wanted is None
        game = ledger.house.game if ledger and not is_typed else self._context.game
        self._about.setVisible(is_typed)
        self.strategy.set_choices(strategies := cycle_strategies(game))
        self._form.setRowVisible(self.strategy, len(strategies) > 1)
        for field in self._typed.values():
            self._form.setRowVisible(field, is_typed)
        self._form.setRowVisible(self._bonus_place, is_typed and not game.bonus.stake)
        self._weigh()

    def _weigh(self) -> None:
        self._worker.cancel()
        if self._wanted is None:
            self._weigh_typed()
        else:
            self._weigh_player(self._wanted)

    def _weigh_typed(self) -> None:
        hands, ante, result = self.hands.value, self.ante.value, self.result.value
        if hands is None or ante is None or result is None or self.bonus.value is None:
            self._say("Check what was typed")
            return
        self._run(partial(weigh_result, self.bonus.value, hands, ante, result), None)

    def _weigh_player(self, name: str) -> None:
        if (ledger := self._books.ledger) is None:
            self._say("Settling each hand…")
        elif (account := self._accounts[name]).net is None or not account.session:
            self._say(
                "The case does not give the result",
                result_sentence(account, self._books.symbol),
                *gap_notes(ledger),
            )
        else:
            result, unpriced = float(account.net), float(account.unpriced)
            weigh = partial(weigh_session, ledger.house, account.session, result, unpriced=unpriced)
            self._run(weigh, account)

    def _run(self, weigh: Callable[[str], Luck], account: Account | None) -> None:
        self._worker.run(
            partial(weigh, self.strategy.value),
            partial(self._show, account),
            lambda error: self._say(describe(error)),
        )

    def _say(self, headline: str, *lines: str) -> None:
        self.headline.setText(headline)
        self.detail.setText("\n".join(map(in_order, lines)))
        self.figures.show_figures([])
        self.chart.show_plot(None)

    def _show(self, account: Account | None, luck: Luck) -> None:
        name = "This player" if account is None else in_order(account.name or TABLE)
        if (headline := luck_headline(luck)) != self.headline.text():
            announce(self, headline)
        self.headline.setText(headline)
        symbol = self._books.symbol if account else "$"
        self.figures.show_figures(luck_figures(luck, account, symbol))
        self.detail.setText(
            f"{theoretical_win(luck, account, symbol)}\n{luck_advice(luck, account)}"
        )
        band = Band("Normal luck", [luck.low, luck.high], [0, 0], [1, 1])
        curve = Line("", luck.amounts, luck.at_least, "blue")
        here = Points(name, [luck.result], [luck.chance])
        self.chart.show_plot(
            Plot(
                [band, curve, here],
                Axis("The player’s result", signed=True),
                Axis(percent=True, span=(-0.04, 1.06)),
            )
        )
