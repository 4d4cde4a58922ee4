"""A finished chart: its score, its slips, and what they cost."""

from collections.abc import Callable

from fcptrainer.common.grammar import counted, mid_sentence
from fcptrainer.kit.page import Page
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, MARGIN, SMALL, SMALLER_TITLES, set_sheet
from fcptrainer.kit.widgets.cramped import when_cramped
from fcptrainer.kit.widgets.key_button import SmallKeyButton, press_keyed
from fcptrainer.kit.widgets.labels import Figure, Mark, label, paragraph
from fcptrainer.kit.widgets.layout import Panel, column, row, stack
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.staff.charting.marking import Marked
from fcptrainer.staff.charting.weighing import Weighed
from fcptrainer.staff.progress import rounds_an_hour
from fcptrainer.staff.ui.charting.comparison import Comparison
from fcptrainer.staff.ui.charting.slip_list import SlipList
from fcptrainer.storage.results import Result


class Review(Page):
    def __init__(self, context: Context, again: Callable[[], object]) -> None:
        super().__init__()
        self.slips, self.comparison = SlipList(context), Comparison(context)
        self._pages = stack(self.slips, self.comparison)
        self._mark, self._headline = Mark(), label(role="headline")
        self._account, self._whose = paragraph(), label(role="muted")
        self.pace = Figure("rounds per hour")
        self.pace.caption.setWordWrap(False)
        self._whose.setMinimumWidth(1)
        self.view = Segments("Show", {0: "Your mistakes", 1: "What your chart proves"}, 0)
        self._again = SmallKeyButton("Chart another", "F8", again, "primary")
        words = column(row(self._mark, (self._headline, 1)), self._account, gap=0)
        score = Panel(row((words, 1), self.pace, gap=2 * MARGIN))
        score.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        bar = row(self.view, (self._whose, 1), self._again, gap=GAP)
        self.setLayout(column(score, bar, (self._pages, 1)))
        when_cramped(self, lambda cramped: set_sheet(score, SMALLER_TITLES if cramped else ""))
        self.view.chosen.connect(self._turn)

    def show_weighed(self, weighed: Weighed, result: Result, whose: str) -> None:
        marked = weighed.marked
        self._mark.set_kind("wrong" if marked.slips else "warning" if marked.lacking else "right")
        self._headline.setText(
            f"{marked.clean} of {counted(marked.out_of, 'round')} charted correctly"
        )
        self._account.setText(_account(marked))
        self._whose.setText(whose)
        self.pace.show_value(f"{rounds_an_hour(result):,.0f}")
        self.slips.show_marked(marked)
        self.comparison.show_weighed(weighed)
        self.view.buttons[0].setVisible(bool(marked.slips))
        self.view.set_value(0 if marked.slips else 1)
        self._turn()

    def announce(self) -> None:
        announce(self, f"{self._headline.text()}.", self._account.text())

    def handle_key(self, key: int) -> bool:
        return press_keyed([self._again], key)

    def _turn(self) -> None:
        page = self.comparison if self.view.value else self.slips
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(page)


def _account(marked: Marked) -> str:
    said = []
    if marked.lacking:
        said.append(
            f"The {counted(marked.lacking, 'round')} that you did not reach counted as wrong."
        )
    if marked.slips:
        said.append(f"Most common mistake: {mid_sentence(marked.tally[0][0].label)}.")
    return " ".join(said) or "Every card and every action matches the tape."
