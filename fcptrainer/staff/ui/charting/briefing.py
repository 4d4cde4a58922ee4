"""What a trainee reads before he charts: how to do it, and how his last charts went."""

from PySide6.QtWidgets import QLayout, QWidget

from fcpengine.cards import parse_cards
from fcpengine.dealt import DealtRound
from fcpengine.games import Game
from fcptrainer.common.game_words import action_mark
from fcptrainer.common.grammar import listed
from fcptrainer.common.numbers import percent
from fcptrainer.common.sheet import Number, Sheet
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import SPRING, Panel, SidePanel, column, reading, row
from fcptrainer.kit.widgets.sheet_table import ROW_HEIGHT, SheetTable
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.staff.charting.tapes import replay_at
from fcptrainer.staff.progress import rounds_an_hour
from fcptrainer.staff.ui.examples import fit_any_room
from fcptrainer.staff.ui.parts import Instructions
from fcptrainer.staff.ui.watching.camera import CameraView
from fcptrainer.staff.watching.replay import Frame
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.storage.results import Result

_DEALER, _BOARD = parse_cards("7c Kd 3s Kh 9d 5s"), parse_cards("Kh 9d 5s 3c Jh")


def _steps(game: Game) -> dict[str, str]:
    return {
        "Step through the tape": "PgDn goes forward, and PgUp goes back.",
        **(_by_street(game) if len(game.streets) > 1 else _by_hand(game)),
        "Press Enter after each round": "When you are done, F9 grades your chart.",
    }


def _by_street(game: Game) -> dict[str, str]:
    bets = listed([str(action.stake) for action in reversed(game.actions) if action.stake], "or")
    return {
        "Type each street": (
            f"Its cards, like 7C or KD. Then each seat: {bets} to bet, 0 to check, F to fold."
        ),
        "Type the hands": "The dealer’s as he turns them, then each seat’s. M is a mucked hand.",
    }


def _by_hand(game: Game) -> dict[str, str]:
    first = "The up-card first" if game.up_cards else "From left to right"
    plays = listed([action_mark(game, action) for action in game.actions[1:]], "or")
    plays += " if he played" if game.has_one_line else " for the raise"
    return {
        "Type the dealer’s cards": f"{first}, with suits, like 7C or KD.",
        "Type each seat": f"The cards, then {plays}. F is a fold, and M is a mucked hand.",
    }


def _example(game: Game) -> Tape:
    """With no seats, so that the dealer's cards are large."""
    shown = DealtRound(_DEALER[: game.dealer_cards], (), "Dealer", _BOARD[: game.board_cards])
    return Tape(game, (), (shown,))


class Briefing(QWidget):
    def __init__(self, context: Context, game: Game, charts: "Charts", start: QWidget) -> None:
        def example(frame: Frame, mark: str, words: str) -> QLayout:
            fit_any_room(camera := CameraView(context))
            camera.show_replay(replay_at(_example(game), 1, frame))
            return column(row(Mark(mark), label(words, "heading")), (camera, 1), gap=TIGHT)

        super().__init__()
        right = example(Frame.TURNED, "right", "Chart this: as dealt")
        wrong = example(Frame.SETTLED, "wrong", "Not this: as arranged")
        steps = reading("How to chart", column((Instructions(_steps(game)), 99), SPRING))
        side = SidePanel(label("How to chart", "headline"), (steps, 1), gap=GAP)
        shown = column((right, 1), (wrong, 1), charts, start, gap=GAP)
        self.setLayout(row(side, (shown, 1), gap=GAP))


class Charts(Panel):
    """The trainee's own, the latest first. It is hidden until there is one."""

    def __init__(self) -> None:
        super().__init__()
        self.table = SheetTable()
        when_zoomed(self, lambda: self.table.setMinimumHeight(px(3 * ROW_HEIGHT + 8)))
        self.table.sizeHint = self.table.minimumSize  # type: ignore[method-assign]
        self.body.addWidget(self.table)
        self.hide()

    def show_charts(self, charts: list[Result]) -> None:
        rows = [
            (x.hands, Number(x.accuracy, percent(x.accuracy, 0)), round(rounds_an_hour(x)))
            for x in reversed(charts)
        ]
        self.table.show_sheet(
            Sheet("Your charts", ("Rounds charted", "Score", "Rounds per hour"), rows)
        )
        self.setVisible(bool(rows))
