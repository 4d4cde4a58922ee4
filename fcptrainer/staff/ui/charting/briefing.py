"""What a trainee reads before he charts: how to do it, and how his last charts went."""

from PySide6.QtWidgets import QLayout, QWidget

from fcpengine.cards import parse_cards
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.games import Game
from fcptrainer.common.game_words import action_mark
from fcptrainer.common.grammar import listed
from fcptrainer.common.numbers import percent
from fcptrainer.common.sheet import Number, Sheet
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, SidePanel, column, reading, row, stack
from fcptrainer.kit.widgets.sheet_table import ROW_HEIGHT, SheetTable
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.staff.charting.tapes import SHORT, replay_at
from fcptrainer.staff.progress import rounds_an_hour
from fcptrainer.staff.ui.examples import fit_any_room
from fcptrainer.staff.ui.parts import Instructions
from fcptrainer.staff.ui.watching.camera import CameraView
from fcptrainer.staff.watching.replay import Frame
from fcptrainer.staff.watching.tape import Tape
from fcptrainer.storage.results import Result

_EXAMPLE = "7c Kd 3s Kh 9d 5s", "As Ad 8c 4h Jh", "Qs Qc 6d 2h Tc"
_BOARD = "Kh 9d 5s 3c Jh"
_SCORING = (
    "No tape charted yet. Each is scored for accuracy and speed. "
    f"Accuracy is the share of rounds with no slip, out of at least {SHORT}. The clock stops when "
    "you leave this tab, or after a minute with nothing done."
)


def _steps(game: Game) -> dict[str, str]:
    return {
        **(_by_street(game) if len(game.streets) > 1 else _by_hand(game)),
        "Save the round": "Enter saves it, and U takes it back. Antes are filled in for you.",
        "Finish": "F9 marks your chart. Nothing goes into your cases.",
    }


def _by_street(game: Game) -> dict[str, str]:
    bets = listed([str(action.stake) for action in reversed(game.actions) if action.stake], "or")
    return {
        "Follow the streets": "PgDn steps on, and PgUp back. Give rank and suit, like 7C or KD.",
        "Type each street": (
            f"Its cards, then each seat still to bet: {bets} for a bet, 0 to check, F to fold."
        ),
        "Type the hands": "The dealer’s as he turns them, then the seats’. M is a mucked hand.",
    }


def _by_hand(game: Game) -> dict[str, str]:
    first = "the up-card first, then the rest" if game.up_cards else "from left to right"
    plays = listed([action_mark(game, action) for action in game.actions[1:]], "or")
    plays += " if he played" if game.has_one_line else " for the raise"
    return {
        "Watch the dealer": "PgDn steps on, and PgUp back. Stop as his cards are turned.",
        "Type the dealer’s cards": f"As they lie: {first}. Give rank and suit, like 7C or KD.",
        "Type each seat": (
            f"The cards, then {plays}. F is a fold. M is a mucked hand, with its action. "
            "The actions may come first, as on the tape."
        ),
    }


def _example(game: Game) -> Tape:
    dealer, first, third = (parse_cards(cards) for cards in _EXAMPLE)
    size, most = game.player_cards, game.actions[-1].stake
    seats = DealtSeat(first[:size], most), DealtSeat((), 0), DealtSeat(third[:size], 1)
    board = parse_cards(_BOARD)[: game.board_cards]
    shown = DealtRound(dealer[: game.dealer_cards], seats, "Dealer A", board)
    return Tape(game, (25, 10, 15), (shown,))


class Briefing(QWidget):
    def __init__(self, context: Context, game: Game, charts: "Charts", start: QWidget) -> None:
        def example(frame: Frame, mark: str, words: str) -> QLayout:
            fit_any_room(camera := CameraView(context))
            camera.show_replay(replay_at(_example(game), 1, frame), ringed=0)
            return column(row(Mark(mark), label(words, "heading")), (camera, 1), gap=TIGHT)

        super().__init__()
        right = example(Frame.TURNED, "right", "Chart this: as dealt")
        wrong = example(Frame.SETTLED, "wrong", "Not this: as arranged")
        steps = reading("How to chart", column((Instructions(_steps(game)), 99), SPRING))
        side = SidePanel(label("How to chart", "headline"), (steps, 1), gap=GAP)
        shown = column((row((right, 1), (wrong, 1), gap=GAP), 4), (charts, 1), start, gap=GAP)
        self.setLayout(row(side, (shown, 1), gap=GAP))


class Charts(Panel):
    """The trainee's own, the latest first."""

    def __init__(self) -> None:
        super().__init__()
        self.table = SheetTable()
        when_zoomed(self, lambda: self.table.setMinimumHeight(px(4 * ROW_HEIGHT + 8)))
        self._pages = stack(paragraph(_SCORING, "body"), self.table)
        self.table.setToolTip(f"<p>{_SCORING}</p>")
        self.table.sizeHint = self.table.minimumSize  # type: ignore[method-assign]
        self.body.addWidget(label("Your scores", "heading"))
        self.body.addWidget(self._pages, 1)

    def show_charts(self, charts: list[Result]) -> None:
        rows = [
            (x.hands, Number(x.accuracy, percent(x.accuracy, 0)), round(rounds_an_hour(x)))
            for x in reversed(charts)
        ]
        self.table.show_sheet(Sheet("Your charts", ("Rounds", "Accuracy", "Rounds an hour"), rows))
        self._pages.setCurrentIndex(bool(rows))
