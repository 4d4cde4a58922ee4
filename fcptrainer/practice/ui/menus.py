"""The menus on the felt. Each shows what the hand on the table goes by."""

from dataclasses import replace
from functools import partial

from fcpengine.strategy import OPTIMAL
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.card_rows import CardId, cards_on_offer
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.buttons import MenuButton
from fcptrainer.practice import standards
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.review import Queue
from fcptrainer.practice.ui.dialogs import KindDialog
from fcptrainer.practice.ui.play.session import Session


class _TableMenu(MenuButton):
    def __init__(self, name: str, tip: str, context: Context, session: Session) -> None:
        super().__init__(name)
        self._context, self._session = context, session
        self.setToolTip(f"<p>{tip}</p>")


class DrillMenu(_TableMenu):
    def __init__(self, context: Context, session: Session) -> None:
        tip = "Which hands are dealt (D). Natural deals are a fair shuffle, as in a casino."
        super().__init__("Drill", tip, context, session)
        names = sources.LABELS
        self.add(names[sources.NATURAL], partial(self._start, Drill()))
        self.add(f"{names[sources.ROW]}…", self._choose_row)
        for name in (sources.CLOSE, sources.CHANGED):
            self.add(names[name], partial(self._start, Drill(name)))
        self.add(f"{names[sources.CHOSEN]}…", self._choose_kind)
        self.choices.addSeparator()
        review, past_limit = Drill(sources.REVIEW), Drill(sources.REVIEW, past_limit=True)
        self._review = self.add(names[sources.REVIEW], partial(self._start, review))
        self._review.setToolTip("What you have missed comes back until you get it right")
        self._past_limit = self.add("Go past today’s limit", partial(self._start, past_limit))
        self._past_limit.setVisible(False)
        self.choices.aboutToShow.connect(lambda: session.read_review_queue(self._show_due))

    def refresh(self) -> None:
        self.show_choice(sources.LABELS[self._session.drill.name])

    def _show_due(self, queue: Queue) -> None:
        due = f"{counted(len(queue.sides), 'hand')} due" if queue.sides else "none due"
        self._review.setText(f"{sources.LABELS[sources.REVIEW]}\t{due}")
        self._past_limit.setVisible(queue.held_back > 0)

    def _start(self, drill: Drill) -> None:
        self._session.start_drill(drill=drill)

    def _choose_row(self) -> None:
        from fcptrainer.practice.ui.row_dialog import RowDialog

        session = self._session
        dialog = RowDialog(self, self._context, cards_on_offer(session.viewing, session.standard))
        dialog.chosen.connect(self._start)
        dialog.open()

    def _choose_kind(self) -> None:
        dialog = KindDialog(self, self._session.viewing)
        dialog.accepted.connect(lambda: self._start(dialog.drill))
        dialog.open()


class CardMenu(_TableMenu):
    def __init__(self, context: Context, session: Session) -> None:
        tip = (
            "What your answers are graded by (G). Best play is whatever wins most by the exact "
            "odds. A card is a short list of rules that comes close to it."
        )
        super().__init__("Graded by", tip, context, session)
        self.add_heading("Grade me by")
        self._names = standards.choices(session.game)
        self._entries = {
            standard: self.add(name, partial(session.choose_standard, standard))
            for standard, name in self._names.items()
        }
        self.choices.addSeparator()
        self._stand_in = self.choices.addAction("")
        self._stand_in.setEnabled(False)
        self.choices.aboutToShow.connect(self._describe)

    def refresh(self) -> None:
        self.show_choice(self._names[self._session.standard_for_drill])

    def _describe(self) -> None:
        deal = self._session.round.deal
        for standard, entry in self._entries.items():
            entry.setText(f"{self._names[standard]}\t{self._about(standard)}")
            entry.setCheckable(True)
            entry.setChecked(standard == self._session.standard_for_drill)
        self._stand_in.setText(standards.uncovered(deal))
        self._stand_in.setVisible(bool(self._stand_in.text()))

    def _card_under(self, standard: str) -> CardId | None:
        return replace(self._session.round.deal, standard=standard).card

    def _about(self, standard: str) -> str:
        if standard == OPTIMAL:
            return "the exact odds"
        card = self._card_under(standard)
        return f"{counted(len(card.rows), 'row')} to learn" if card else ""
