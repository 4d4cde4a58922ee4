"""One round at two moments: the bets as they were placed, and then as the dealer settled them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from fcpengine.payouts import House
from fcptrainer.common.deal import plain_deal
from fcptrainer.common.game_words import bonus_text, side_bet_rules
from fcptrainer.common.grammar import sentence_case
from fcptrainer.common.numbers import NO_VALUE, money
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.key_button import KeyButton, press_keyed
from fcptrainer.kit.widgets.labels import Figure, Mark, paragraph
from fcptrainer.kit.widgets.layout import Panel, column, row
from fcptrainer.staff.dealer_check import SettledRound, handling, part_names, staked
from fcptrainer.table import scene
from fcptrainer.table.table_view import TableView

_WIDTHS = 3, 3, 4, 5  # a side bet has the longest name


def _pay_tables(house: House, side_place: int = 0) -> str:
    """Those that are not printed on the felt."""
    game = house.game
    blind = f"The {game.bonus.name} pays: {bonus_text(game)}. " if game.bonus.stake else ""
    return blind + side_bet_rules(house, side_place)


class DealerView(Page):
    """No call is taken until the cards have been turned."""

    called = Signal(bool)  # True for an error

    def __init__(self, context: Context, house: House) -> None:
        super().__init__()
        self._round: SettledRound | None = None
        self._is_turned = self._is_looking_back = self._is_revealed = False
        self.table, self._rules = TableView(context), paragraph(_pay_tables(house))
        self.bets = [Figure(part) for part in part_names(house)]
        self.marks = [Mark() for _ in self.bets]
        self.turn = KeyButton("Turn the cards", "Space", self._turn, "primary")
        self.back = KeyButton("Look back", "B", self._look_back)
        self.buttons = [
            KeyButton("Paid correctly", "P", partial(self.called.emit, False)),
            KeyButton("Flag an error", "F", partial(self.called.emit, True)),
        ]
        self.bar = row(*((button, 1) for button in (self.turn, self.back, *self.buttons)))
        parts = zip(self.marks, self.bets, strict=True)
        cells = [row(mark, (figure, 1), gap=TIGHT) for mark, figure in parts]
        if house.game.bonus.stake:  # a Blind lies beside the Ante
            cells.insert(1, cells.pop(2))
        paid = row(*zip(cells, _WIDTHS, strict=True))
        self.setLayout(column((self.table, 1), Panel(paid, self._rules), self.bar, gap=GAP))
        self._offer()

    def handle_key(self, key: int) -> bool:
        return press_keyed(self.findChildren(KeyButton), key)

    def wait(self) -> None:
        """For a round that is being dealt."""
        self._round, self._is_turned, self._is_revealed = None, False, False
        self._offer()

    def show_round(self, settled: SettledRound, reveal: bool = False) -> None:
        """From its start; or with `reveal`, at its end, with the hands named and errors marked."""
        self._round, self._is_looking_back = settled, False
        self._is_turned = self._is_revealed = reveal
        self._rules.setText(_pay_tables(settled.house, settled.placed.seat.side_place))
        self._show(dealt=not reveal)

    def _turn(self) -> None:
        self._is_turned = True
        self._show()

    def _look_back(self) -> None:
        self._is_looking_back = not self._is_looking_back
        self._show()

    def _show(self, dealt: bool = False) -> None:
        if (settled := self._round) is None:
            return
        is_settled = self._is_turned and not self._is_looking_back
        self.table.show_scene(self._scene(settled, is_settled), dealt=dealt)
        bets = staked(settled.lying if is_settled else settled.placed, settled.house.game)
        for figure, part, bet, paid in zip(
            self.bets, settled.parts, bets, settled.paid, strict=True
        ):
            amount = money(float(bet))
            if is_settled and (bet or paid):
                caption = f"{part} of {amount}" if bet else part
                figure.show_value(sentence_case(handling(bet, paid)), caption)
            else:
                figure.show_value(amount if bet else NO_VALUE, part)
        for mark, is_wrong in zip(self.marks, settled.wrong_parts, strict=True):
            mark.set_kind("wrong" if is_wrong and is_settled and self._is_revealed else "")
        self._offer()

    def _scene(self, settled: SettledRound, is_settled: bool) -> scene.Scene:
        game, dealt = settled.house.game, settled.lying if is_settled else settled.placed
        deal = plain_deal(game, dealt.seat.cards, dealt.cards, dealt.board)
        if not is_settled:
            hidden = scene.face_down(game).player
            shown = replace(scene.before_answer(deal, False), player=hidden, stake=dealt.seat.stake)
        elif self._is_revealed:
            shown = scene.showdown(deal, False, dealt.seat.stake)
            shown = shown if dealt.seat.stake else replace(shown, winner="")
        else:
            shown = scene.turned_up(deal, dealt.seat.stake)
        moment = "Bets settled" if is_settled else "Bets placed"
        return replace(shown, ante=float(dealt.seat.ante), result=(moment, ""))

    def _offer(self) -> None:
        if self.turn.hasFocus():  # or it would pass to the next button, and Space would press that
            self.setFocus()
        self.turn.setVisible(not self._is_turned)
        self.turn.setEnabled(self._round is not None)
        self.back.setVisible(self._is_turned)
        self.back.set_label("Look forward" if self._is_looking_back else "Look back")
        for button in self.buttons:
            button.setVisible(not self._is_revealed)
            button.setEnabled(self._is_turned and not self._is_revealed)
