"""The panel under the table: the question, what was seen of a flash, or the verdict."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from fcpengine.strategy import OPTIMAL
from fcptrainer.common.game_words import card_key, question
from fcptrainer.common.terms.sources import REVIEW
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.shapes import CENTER
from fcptrainer.kit.theme import TIGHT, px
from fcptrainer.kit.widgets.key_button import SmallKeyButton, press_keyed
from fcptrainer.kit.widgets.labels import Mark, label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Box, Panel, column, holder, row, show_alone, stack
from fcptrainer.kit.widgets.speech import announce
from fcptrainer.kit.widgets.zoom import when_zoomed
from fcptrainer.practice import standards
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.session import OpenHand, State
from fcptrainer.practice.ui.play.read_pad import ReadPad
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.ui.play.verdict import (
    MARKS,
    UPRIGHT_HEIGHT,
    VERDICT_HEIGHT,
    Prompt,
    VerdictView,
    WhyButton,
)
from fcptrainer.practice.verdict import in_passing

_ASKING_OVER_CARD, _UPRIGHT_RECALL = 150, 356  # heights
_OPEN_CARD = "Strategy card"
_WHY_ASKED = "A misread is not counted as a mistake."


class Feedback(Panel):
    explained = Signal()  # "Why?" was opened or closed

    def __init__(self, context: Context, session: Session, blind: bool = False) -> None:
        super().__init__(gap=TIGHT)
        self._context, self._session, self._blind = context, session, blind
        self._asked_why: OpenHand | None = None
        self._upright = self._shares = self._fills = False

        self._prompt, self.verdict, self.pad = Prompt(), VerdictView(), ReadPad(context)
        self._about_card = label(role="body", wrap=True)
        self._about_card.setAlignment(CENTER)
        self._more = SmallKeyButton("Review more anyway", "R", self._review_more)
        self._offer = holder(row(SPRING, self._more, SPRING))
        self.last_mark, self.last_words = Mark(), label(role="body")
        self._last = holder(row(SPRING, self.last_mark, self.last_words, SPRING, gap=TIGHT))
        self._prompt.body.insertWidget(1, self._last)
        self._prompt.add(self._about_card)
        self._prompt.add(self._offer)
        asking = label("What did you see?", "headline"), paragraph(_WHY_ASKED, "body")
        self._recall = holder(column(*asking, (self.pad, 1), gap=TIGHT))
        self._pages = stack(self._prompt, self.verdict, self._recall)
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self.progress.setAccessibleName("Time left")
        self._waiting = holder(row(label("Time left"), self.progress))
        self._card = SmallKeyButton(_OPEN_CARD, card_key(session.game), self._toggle_card)
        self._card.setToolTip("A hand that you answer with the card open counts as helped")
        self._why = WhyButton(self._explain)
        self._lab = SmallKeyButton("Lab", "L", self._open_in_lab)
        self._lab.setToolTip("Open this hand in the Lab. Before you answer, that counts as help.")
        self._tools = holder(row(self._card, self._lab, self._why, SPRING, gap=TIGHT))
        self.body.addWidget(Box(self._pages), 1)
        self.body.addWidget(self._waiting)
        self.body.addWidget(self._tools)

        self.pad.given.connect(lambda: session.recall(self.pad.reads))  # even if only some
        for signal in (session.dealt, session.card_changed, session.advanced):
            signal.connect(self._refresh)
        session.dealt.connect(self._announce_street)
        session.clock.ticked.connect(self._refresh_bar)
        when_zoomed(self, self._fit)
        self._refresh()

    @property
    def is_explained(self) -> bool:
        return self._asked_why is self._session.round

    def set_upright(self, upright: bool, shares: bool, fills: bool) -> None:
        """It `shares` the side of the table with the strategy card, or `fills` it alone."""
        self._upright, self._shares, self._fills = upright, shares, fills
        self._fit()
        self.verdict.set_upright(upright)

    def handle_key(self, key: int) -> bool:
        if self._session.state is State.RECALLING:
            return self.pad.handle_key(key)
        if self._blind or self._session.round.is_held:
            return False
        if key == ord(self._card.key):  # this and L work even while their buttons are hidden
            self._toggle_card()
        elif key == Qt.Key.Key_L:
            self._open_in_lab()
        else:
            return press_keyed((self._why, self._more), key)
        return True

    def _fit(self) -> None:
        page, height = self._pages.currentWidget(), VERDICT_HEIGHT
        if self._upright:
            height = _UPRIGHT_RECALL if page is self._recall else UPRIGHT_HEIGHT
            if self._shares and page is self._prompt and self._prompt.hint.isHidden():
                height = _ASKING_OVER_CARD
        self.setFixedHeight(px(height))
        if self._fills:
            self.setMaximumHeight(self.screen().virtualSize().height())

    def _announce_street(self) -> None:
        """A right check goes straight on, with no verdict to announce it."""
        if self._last.isVisible():
            announce(self, self.last_words.text(), self._prompt.question.text())

    def _toggle_card(self) -> None:
        self._session.set_card_open(not self._session.card_is_open)

    def _explain(self) -> None:
        self._asked_why = None if self.is_explained else self._session.round
        self._refresh()
        self.explained.emit()

    def _open_in_lab(self) -> None:
        self._session.note_help()
        self._refresh()
        self._context.lab_asked.emit(self._session.round.deal)

    def _review_more(self) -> None:
        self._session.start_drill(drill=Drill(REVIEW, past_limit=True))

    def _refresh_bar(self) -> None:
        share = self._session.clock.share_left
        self._waiting.setVisible(share is not None)
        self.progress.setValue(round(self.progress.maximum() * (share or 0)))

    def _refresh(self) -> None:
        session, current = self._session, self._session.round
        page, focus = self._page(), self.window().focusWidget()
        if focus is not None and page is not self._recall and self._holds_for_now(focus):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        self._refresh_bar()
        self._tools.setHidden(self._blind or current.is_held or page is self._recall)
        self._card.set_label("Close the card" if session.card_is_open else _OPEN_CARD)
        self._card.setVisible(current.deal.card is not None or session.card_is_open)
        self._lab.setHidden(session.led)  # a word that a beginner has yet to meet
        self._why.show_for(current.graded, self.is_explained)
        is_new = page is not self._pages.currentWidget()
        show_alone(self._pages, page)
        if page is self.verdict and current.graded is not None:
            self.verdict.show_graded(current.graded, self.is_explained)
        elif page is self._recall and is_new:
            self.pad.ask([read.kind for read in current.deal.seen[session.game.up_cards :]])
        elif page is self._prompt:
            self._ask(current)
        self._fit()

    def _holds_for_now(self, focus: QWidget) -> bool:
        return self._pages.isAncestorOf(focus) or focus is self._why

    def _page(self) -> QWidget:
        current = self._session.round
        if current.graded is not None and not self._blind:
            return self.verdict
        return self._prompt if current.recall is None else self._recall

    def _ask(self, current: OpenHand) -> None:
        game, street = self._session.game, current.deal.street
        asked, hint = question(game, street), current.remark or game.streets[street].title
        if current.is_held:
            asked = "Ready?"
            hint = f"{current.deal.viewing.label}. Press Space to deal."
        self._prompt.question.setText(asked)
        self._prompt.hint.setText(hint)
        self._prompt.hint.setHidden(not hint or (self._session.card_is_open and not current.remark))
        is_quiet = self._blind or current.is_held
        last = current.earlier[-1] if current.earlier else None
        is_marked = last and last.verdict.is_right and not (is_quiet or self._session.card_is_open)
        self._last.setVisible(bool(is_marked))
        if last and is_marked:
            self.last_mark.set_kind(MARKS[last.verdict])
            self.last_words.setText(in_passing(last))
        self._about_card.setText("" if is_quiet else self._words_on_card(current))
        self._about_card.setVisible(bool(self._about_card.text()))
        self._offer.setVisible(current.held_back > 0)

    def _words_on_card(self, current: OpenHand) -> str:
        deal, is_open = current.deal, self._session.card_is_open
        if deal.card is None or not current.helped:
            return standards.uncovered(deal) if is_open or deal.standard != OPTIMAL else ""
        said = ["This hand counts as helped."]
        if is_open and deal.is_flashed:
            said.append("After a flash, finding the row is up to you.")
        return " ".join(said)
