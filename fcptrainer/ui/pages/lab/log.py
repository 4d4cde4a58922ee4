"""Writing a strategy log."""

from functools import partial
from pathlib import Path

from fcpengine import limits
from fcpengine.games import Game
from fcptrainer.files.strategy_log import LogSummary, write_log
from fcptrainer.text.grammar import counted
from fcptrainer.text.lists import part_title
from fcptrainer.text.numbers import sampled_edge
from fcptrainer.text.sheet import Sheet
from fcptrainer.ui.pages.base import FormPage
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP
from fcptrainer.ui.widgets import fields
from fcptrainer.ui.widgets.files import CSV_FILES, choose_file
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, form
from fcptrainer.ui.widgets.runner import Runner
from fcptrainer.ui.widgets.sheet_view import SheetView

_ABOUT = (
    "Deals hands and writes each with its best play to a CSV file, laid out like the log that "
    "Eliot Jacobson published. Excel opens up to 1,048,576 rows."
)
_LAYOUT = (
    "Each row has the player’s cards, a gap, the dealer’s known cards, a gap, then a code for the "
    "hand, the EV of the best play, and the play. We read Jacobson’s codes, 1 to 7013, as 1000 × "
    "the category plus the hand’s place within it."
)


class LogTab(FormPage):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__()
        self.known = fields.exposure_choice(game)
        self.bonus = fields.bonus_field(context.rules(game))
        self.hands = fields.whole_field(limits.LOG_HANDS, 1_000_000)
        self._context = context
        self.seed = fields.seed_field()
        self.headline = label("No log written yet", "headline", wrap=True)
        self.detail = paragraph(role="body")
        self.detail.hide()
        self.preview = SheetView(context, "The first rows", "Choose the hands, then Write the log.")
        summary = Panel(self.headline, self.detail, paragraph(_LAYOUT, "muted"))
        settings = {
            "Exposure": self.known,
            "Ante Bonus": self.bonus,
            "Hands": self.hands,
            "Seed": self.seed,
        }
        self.runner = Runner(context, "Write the log…", self._ask_where)
        self.lay_out(
            _ABOUT, [form(settings)], self.runner, column(summary, (self.preview, 1), gap=GAP)
        )

    def _ask_where(self) -> None:
        settings = self.known.value, self.hands.require(), self.seed.require()
        game = self.bonus.require()

        def write(path: Path) -> None:
            self.runner.start(partial(write_log, game, path, *settings), partial(self._show, path))

        choose_file(
            self, self._context, "Write the log", CSV_FILES, write, save_as="Strategy log.csv"
        )

    def _show(self, path: Path, summary: LogSummary) -> None:
        weakest = summary.weakest.description if summary.weakest else "none"
        mean = sampled_edge(summary.edge, summary.standard_error)
        self.headline.setText(f"Wrote {counted(summary.hands, 'hand')} to {path.name}")
        self.detail.setText(f"Weakest hand played: {weakest}.\nMean EV: {mean}.")
        self.detail.show()
        rows = [line.split(",") for line in summary.first_rows]
        letters = [chr(ord("A") + place) for place in range(len(rows[0]))]
        title = part_title("The first rows", len(rows), summary.hands)
        self.preview.show_sheet(Sheet(title, letters, rows))
