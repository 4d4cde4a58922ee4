"""What a trainee reads before he charts: how to do it, and how his last charts went."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fcpengine.cards import Cards, parse_cards
from fcpengine.games import Game
from fcptrainer.staff.charting.tapes import SHORT, replay_at
from fcptrainer.staff.progress import rounds_an_hour
from fcptrainer.staff.watching.replay import Frame
from fcptrainer.staff.watching.tape import RoundShown, SeatShown, Tape, arranged
from fcptrainer.storage.results import Result
from fcptrainer.text.game import action_mark
from fcptrainer.text.grammar import listed
from fcptrainer.text.numbers import percent
from fcptrainer.text.sheet import Number, Sheet
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, MARGIN
from fcptrainer.ui.views.camera import CameraView
from fcptrainer.ui.views.card_strip import CardStrip
from fcptrainer.ui.widgets.labels import Mark, label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, holder, reading, row, stack
from fcptrainer.ui.widgets.sheet_table import SheetTable

_EXAMPLE = "7c Kd 3s Kh 9d 5s", "As Ad 8c 4h Jh", "Qs Qc 6d 2h Tc"


def _steps(game: Game) -> dict[str, str]:
    first = "the up-card first, then the rest" if game.up_cards else "from left to right"
    plays = listed([action_mark(game, action) for action in game.actions[1:]], "or")
    plays += " if he played" if game.has_one_line else ", for his raise in antes"
    return {
        "The dealer first": (
            f"Step to the frame where he turns his cards over, and type them as they lie: {first}. "
            "A card is its rank and its suit, like 7C or KD."
        ),
        "Then each seat": (
            f"Step on, and type each hand and its action: {plays}. F is a fold; M is a mucked "
            "hand, and its action follows. Enter saves the round, and U takes it back."
        ),
        "The tape": (
            "PgDn or ] steps on, and PgUp or [ steps back. Home rewinds a round, F5 plays or "
            "pauses, and F9 finishes. Seats, antes and dealers are filled in for you."
        ),
        "Your score": (
            f"Accuracy is the share of rounds with no slip, out of at least {SHORT}. The clock "
            "stops when you leave this tab, or after a minute with nothing done."
        ),
    }


def _example(game: Game) -> Tape:
    dealer, first, third = (parse_cards(cards) for cards in _EXAMPLE)
    size, most = game.player_cards, game.actions[-1].stake
    seats = SeatShown(first[:size], most), SeatShown((), 0), SeatShown(third[:size], 1)
    return Tape(game, (25, 10, 15), (RoundShown("Dealer A", dealer[: game.dealer_cards], seats),))


class Briefing(Panel):
    """The example is the whole table where there is room, and otherwise the dealer's cards."""

    def __init__(self, context: Context, game: Game) -> None:
        tape, four_colour = _example(game), context.settings.four_colour
        dealt = tape.rounds[0].cards
        self._pictures: list[tuple[CardStrip, CameraView]] = []

        def example(frame: Frame, cards: Cards, mark: str, words: str) -> QWidget:
            strip, camera = CardStrip(cards, four_colour, 34), CameraView(context)
            camera.show_replay(replay_at(tape, 1, frame), ringed=0)
            camera.hide()
            self._pictures.append((strip, camera))
            return holder(column(row(Mark(mark), label(words, "heading")), strip, (camera, 1)))

        right = example(Frame.TURNED, dealt, "right", "As turned over: chart this")
        wrong = example(Frame.SETTLED, arranged(game, dealt), "wrong", "As arranged: not this")
        parts = [
            column(label(heading, "heading"), paragraph(words, "body"), gap=0)
            for heading, words in _steps(game).items()
        ]
        self._body = column(row((right, 1), (wrong, 1), gap=MARGIN), *parts, SPRING, gap=GAP)
        super().__init__(reading("How to chart", self._body))

    def resizeEvent(self, event: QResizeEvent) -> None:
        has_room = self.height() >= 640 and self.width() >= 700
        self._body.setStretch(0, 1000 * has_room)
        for strip, camera in self._pictures:
            strip.setVisible(not has_room)
            camera.setVisible(has_room)


class Charts(QWidget):
    """The trainee's own, the latest first."""

    def __init__(self) -> None:
        super().__init__()
        self.table = SheetTable()
        self.table.setMinimumHeight(56)
        self._pages = stack(paragraph("Your scores will be listed here.", "muted"), self.table)
        self.setLayout(column(self._pages))

    def show_charts(self, charts: list[Result]) -> None:
        rows = [
            (x.hands, Number(x.accuracy, percent(x.accuracy, 0)), round(rounds_an_hour(x)))
            for x in reversed(charts)
        ]
        self.table.show_sheet(Sheet("Your charts", ("Rounds", "Accuracy", "An hour"), rows))
        self._pages.setCurrentIndex(bool(rows))
