"""The verdict on one hand."""

import re
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fcpengine.strategy import OPTIMAL
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import GAP, TIGHT, px, set_role
from fcptrainer.kit.widgets.cramped import set_upright
from fcptrainer.kit.widgets.fitted import READABLE, FittedParagraph
from fcptrainer.kit.widgets.key_button import SmallKeyButton
from fcptrainer.kit.widgets.labels import Mark, label
from fcptrainer.kit.widgets.layout import SPRING, column, holder, row, stack
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import keep_spacing, when_zoomed
from fcptrainer.practice.grading import Graded
from fcptrainer.practice.ui.play.ladder import LadderView
from fcptrainer.practice.verdict import payout, tell
from fcptrainer.table import scene
from fcptrainer.table.decision import Answered, EvBars, WinGauge

# Of its panel, with a row of small buttons. They are fixed, so that nothing jumps.
VERDICT_HEIGHT = 190
UPRIGHT_WIDTH, UPRIGHT_HEIGHT = 324, 298  # when it stands beside the table
_BETWEEN = 24  # the ladder and the bars
_LARGEST_SENTENCE = 17  # pixels, before the zoom: it is what the page teaches
_PICTURES, _UPRIGHT_PICTURES = 64, 124  # heights
MARKS = {
    Verdict.BEST: "right",
    Verdict.TOSS_UP: "toss-up",
    Verdict.BY_THE_CARD: "by-the-card",
    Verdict.MISTAKE: "wrong",
    Verdict.MISREAD: "misread",
    Verdict.TIME_OUT: "wrong",
}


def verdict_scene(graded: Graded, sort_hand: bool, explained: bool) -> scene.Scene:
    """After a check, no card is shown that he had not seen."""
    if graded.is_showdown:
        shown = scene.showdown(graded.deal, sort_hand, graded.answer.action.stake, payout(graded))
    else:
        shown = scene.before_answer(graded.deal, sort_hand)
    has_rings = explained or not graded.verdict.is_right
    return scene.with_rings(shown, graded.reason.ringed) if has_rings else shown


class Prompt(QWidget):
    """What stands in the verdict's place until there is one."""

    def __init__(self, question: str = "", hint: str = "") -> None:
        super().__init__()
        self.question = label(question, "title", wrap=True)
        self.hint = label(hint, "body", wrap=True)
        for line in (self.question, self.hint):
            line.setAlignment(CENTER)
        self.body = column(SPRING, self.question, self.hint, SPRING, gap=TIGHT)
        self.setLayout(self.body)

    def add(self, widget: QWidget) -> None:
        """Under the hint."""
        self.body.insertWidget(self.body.count() - 1, widget)


class VerdictView(QWidget):
    """The right play and the cost, one sentence, and two pictures. "Why?" replaces the pictures."""

    def __init__(self) -> None:
        super().__init__()
        self.mark, self.headline, self.remark = Mark(), label(role="title"), label(role="body")
        self.sentence = FittedParagraph(largest=_LARGEST_SENTENCE)
        self.ladder, self.gauge, self.bars = LadderView(), WinGauge(), EvBars()
        self.more = FittedParagraph(largest=READABLE)
        self._heading = row(row(self.mark, self.headline, SPRING), (self.remark, 1), gap=GAP)
        self._side_by_side = row((self.ladder, 3), (self.gauge, 3), (self.bars, 2), gap=_BETWEEN)
        self._pictures = holder(self._side_by_side)
        self._lower = stack(self._pictures, self.more)
        self.setLayout(column(self._heading, (self.sentence, 1), self._lower, gap=TIGHT))
        self._upright = False
        self._announced: tuple[Graded, bool] | None = None
        self.gauge.hide()
        when_zoomed(self, self._fit)

    def set_upright(self, upright: bool) -> None:
        """For a place beside the table, and not under it."""
        if upright == self._upright:
            return
        self._upright = upright
        set_role(self.headline, "headline" if upright else "title")
        for box, gap in ((self._heading, GAP), (self._side_by_side, _BETWEEN)):
            set_upright(box, upright)
            keep_spacing(box, TIGHT if upright else gap, 0)
        self._fit()

    def show_graded(self, graded: Graded, explained: bool = False) -> None:
        told, decision, placing = tell(graded), graded.decision, graded.analysis.placing
        self.mark.set_kind(MARKS[graded.verdict])
        self.headline.setText(told.headline)
        self.remark.setText(told.remark)
        self.sentence.show_text(_unbroken(told.sentence))
        self.more.show_text(_unbroken(told.more))
        self._lower.setCurrentWidget(self.more if explained and told.more else self._pictures)
        if ladder := graded.reason.ladder:
            self.ladder.show_ladder(ladder)
        else:
            self.gauge.show_decision(decision)
        self.ladder.setHidden(ladder is None)
        self.gauge.setHidden(ladder is not None)
        is_by_a_card = graded.deal.standard != OPTIMAL or graded.follows_the_card
        ruled = placing.action if placing and is_by_a_card else None
        answered = Answered(
            graded.reason.right,
            None if graded.verdict is Verdict.TIME_OUT else graded.answer.action,
            graded.verdict is Verdict.MISTAKE,
            None if ruled in decision.best else ruled,
        )
        self.bars.show_answer(decision, answered)
        if (graded, explained) != self._announced:
            self._announced = graded, explained
            announce(self, *([told.more] if explained else told[:3]))

    def _fit(self) -> None:
        self._lower.setFixedHeight(px(_UPRIGHT_PICTURES if self._upright else _PICTURES))


def _unbroken(text: str) -> str:
    """Keeps a hand such as A-K-10-8 on one line."""
    return re.sub(r"-(?=[AKQJ])", "-\N{WORD JOINER}", text)


class WhyButton(SmallKeyButton):
    """Turns from the verdict's pictures to its words, and back."""

    def __init__(self, clicked: Callable[[], object]) -> None:
        super().__init__("Why?", "W", clicked)

    def show_for(self, graded: Graded | None, explained: bool) -> None:
        self.set_label("Less" if explained else "Why?")
        self.setVisible(graded is not None and bool(tell(graded).more))
