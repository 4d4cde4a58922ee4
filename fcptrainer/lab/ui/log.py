"""Writing a strategy log."""

from functools import partial
from pathlib import Path

from fcpengine import limits, parse_cards
from fcpengine.games import GAMES, Game
from fcptrainer.common.game_words import cards_text
from fcptrainer.common.grammar import counted, part_title
from fcptrainer.common.numbers import sampled_edge, signed
from fcptrainer.common.sheet import CardText, Cell, Number, Sheet
from fcptrainer.kit.page import FormPage
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT, px
from fcptrainer.kit.widgets.fields import seed_field, whole_field
from fcptrainer.kit.widgets.files import CSV_FILES, choose_file
from fcptrainer.kit.widgets.forms import Form, Titled
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import column
from fcptrainer.kit.widgets.results import Results, prospectus, spread_rows
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.kit.widgets.sheet_view import SheetView
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.lab.strategy_log import LogSummary, has_log, write_log
from fcptrainer.lab.ui.bonus import table_bonus
from fcptrainer.table.fields import exposure_choice

_ABOUT = (
    "A CSV file with one hand to a row, laid out like Eliot Jacobson’s. Excel opens up to "
    "1,048,576 rows."
)
_COLUMNS = {
    "The cards": "The player’s five, then those of the dealer’s that are known.",
    "A code for the hand": "From 1 to 7013. The better the hand, the higher its code.",
    "Its EV": "What the best play wins or loses on average, in antes.",
    "The best play": "Fold, raise 1 or raise 3.",
}
_HEADERS = ("Player", "Dealer", "Code", "EV", "Best play")


class LogPage(FormPage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        (game,) = filter(has_log, GAMES.values())
        when_zoomed(self, lambda: self.setContentsMargins(*[px(GAP)] * 4))
        self._context, self._game = context, game
        self.known, self.bonus = exposure_choice(game), table_bonus(context, game)
        self.hands, self.seed = whole_field(limits.LOG_HANDS, 1_000_000), seed_field()
        fields: dict[str, Titled] = {
            "exposure": ("Exposure", self.known),
            "ante_bonus": ("Ante Bonus", self.bonus),
            "hands": ("Hands", self.hands),
            "seed": ("Seed", self.seed),
        }
        form = Form(context, self, "log", fields, game.key)
        self.headline, self.detail = paragraph(role="title"), paragraph(role="body")
        self.preview = SheetView(context, "The first rows", rows=6)
        spread_rows(self.preview)
        content = column(column(self.headline, self.detail, gap=TIGHT), (self.preview, 1), gap=GAP)
        empty = prospectus(f"{game.title} hands and their best plays", _ABOUT, _COLUMNS, 2)
        self.runner = Runner(context, "Write the log…", self._ask_where)
        self._results = Results(form, content, self.runner, empty)
        self.lay_out_across(form.row(*fields), self.runner, self._results)

    def _ask_where(self) -> None:
        settings = self.known.value, self.hands.require(), self.seed.require()
        game = self.bonus.require()

        def write(path: Path) -> None:
            self._results.ask()
            self.runner.start(partial(write_log, game, path, *settings), partial(self._show, path))

        choose_file(
            self, self._context, "Write the log", CSV_FILES, write, save_as="Strategy log.csv"
        )

    def _show(self, path: Path, summary: LogSummary) -> None:
        weakest = summary.weakest.description if summary.weakest else "none"
        mean = sampled_edge(summary.edge, summary.standard_error)
        self.headline.setText(f"Wrote {counted(summary.hands, 'hand')} to {path.name}")
        self.detail.setText(
            f"Player’s edge over these hands: {mean}.\nWeakest hand played: {weakest}."
        )
        rows = [_in_words(self._game, line) for line in summary.first_rows]
        title = part_title("The first rows", len(rows), summary.hands)
        self.preview.show_sheet(Sheet(title, _HEADERS, rows))
        self._results.answer()


def _in_words(game: Game, line: str) -> tuple[Cell, ...]:
    *cards, code, ev, play = line.split(",")
    hands = cards[: game.player_cards], cards[game.player_cards :]
    labels = {action.value: label for action, label in game.labels.items()}
    return (
        *(CardText(cards_text(parse_cards(" ".join(hand)))) for hand in hands),
        Number(int(code), code),
        Number(float(ev), signed(float(ev), 6)),
        labels[play],
    )
