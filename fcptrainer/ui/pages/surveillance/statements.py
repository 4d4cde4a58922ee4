"""What the operator vouches for, and the odds at which to flag. A finding rests on both."""

from collections.abc import Sequence

from fcpengine import limits
from fcpengine.errors import InputError
from fcptrainer.text import surveillance as words
from fcptrainer.text.call import rounds_up_to, sheet_numbers
from fcptrainer.text.typed import parse_whole
from fcptrainer.ui.pages.surveillance.open_case import OpenCase
from fcptrainer.ui.theme import GAP, SMALL, set_role
from fcptrainer.ui.widgets.fields import TextField, amount_field, whole_field
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import Panel, column, form, holder
from fcptrainer.ui.widgets.toggles import Question

_WHY_ORDER = (
    "With this tick, most reviews need far fewer rounds, and mucked hands count. Tick it only if "
    "the cards were charted as the dealer turned them over, before arranging them. If someone else "
    "made the chart, ask, or check a few rounds on the video."
)
_WHY_CALLED = (
    "Go by what happened, before you look at the finding. It can move the odds either way."
)
_BY_SHEET, _BY_COUNT = "Use the round’s own number.", "Count from this case’s first round."


class OrderStatement(Panel):
    """It stands out until it is ticked, since most of a record's worth depends on it."""

    def __init__(self, case: OpenCase, explains: bool = True) -> None:
        self._case, self._explains = case, explains
        self.question = Question(
            words.ORDER_QUESTION, lambda yes: case.editor.change(dealt_order=yes)
        )
        self._title = label("Are the dealer’s cards in dealt order?", "heading", wrap=True)
        self._why = paragraph(_WHY_ORDER, "body")
        super().__init__(self._title, self._why, self.question, gap=SMALL // 2)
        self.body.setContentsMargins(GAP, SMALL, GAP, SMALL)
        self.question.box.setAccessibleDescription(_WHY_ORDER)

    def show_case(self) -> None:
        is_ticked = bool(self._case.editor.case.dealt_order)
        self.question.box.setChecked(is_ticked)
        self._title.setVisible(self._explains and not is_ticked)
        self._why.setVisible(self._explains and not is_ticked)
        set_role(self, "panel" if is_ticked else "banner")


class Statements(Panel):
    def __init__(self, case: OpenCase) -> None:
        self._case, now = case, case.editor.case
        self.gaps = Question(
            words.GAPS_QUESTION, lambda yes: case.editor.change(gaps_unrelated=yes)
        )
        self.called = Question(words.CALLED_QUESTION, self._say_called)
        self.called.box.setAccessibleDescription(_WHY_CALLED)
        self._numbers: Sequence[int] = ()  # what the user calls each round
        self.called_after = TextField(self._rounds_before_call)
        self._how = paragraph(_BY_COUNT)
        self.one_in = whole_field(limits.ONE_IN, now.one_in)
        self.pace = amount_field(limits.HANDS_AN_HOUR, now.hands_per_hour)
        self._keep(self.called_after, "called_after")
        self._keep(self.one_in, "one_in")
        self._keep(self.pace, "hands_per_hour")
        after = form({"Called after round": self.called_after})
        self._when = holder(column(after, self._how))
        super().__init__(
            label("Tick only what you know", "heading"),
            self.called,
            paragraph(_WHY_CALLED, "body"),
            self._when,
            self.gaps,
            form({"Flag at odds of": self.one_in, "Rounds an hour": self.pace}),
        )

    def show_case(self) -> None:
        case = self._case.editor.case
        self.gaps.box.setChecked(bool(case.gaps_unrelated))
        self.called.box.setChecked(bool(case.called_after))
        self._when.setVisible(bool(case.called_after))
        self._show_call()
        self.one_in.edit.setText(f"{case.one_in:,}")
        self.pace.edit.setText(f"{case.hands_per_hour:g}")

    def _show_call(self) -> None:
        checked, count = self._case.editor.checked, self._case.editor.case.called_after
        self._when.setEnabled(checked is not None)
        if checked is None or not count:
            return
        own = sheet_numbers(checked.rounds)
        self._numbers = own or range(1, len(checked.rounds) + 1)
        self._how.setText(_BY_SHEET if own else _BY_COUNT)
        self.called_after.edit.clear()  # the same number may now be another count
        if count <= len(self._numbers):
            self.called_after.edit.setText(str(self._numbers[count - 1]))

    def _rounds_before_call(self, text: str) -> int:
        if not text.strip():
            raise InputError("give the last round before the call")
        return rounds_up_to(parse_whole(text.strip()), self._numbers)

    def _keep(self, field: TextField[int] | TextField[float], name: str) -> None:
        def keep() -> None:
            if field.value is not None:
                self._case.editor.change(**{name: field.value})

        field.edit.editingFinished.connect(keep)

    def _say_called(self, yes: bool) -> None:
        """Until the user says otherwise, every round so far came before the call."""
        checked = self._case.editor.checked
        rounds = len(checked.rounds if checked else self._case.editor.entries)
        self._case.editor.change(called_after=max(1, rounds) if yes else 0)
