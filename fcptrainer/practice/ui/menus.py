"""The menus on the felt. Each shows what the hand on the table goes by."""

from dataclasses import replace
from functools import partial

from fcpengine.strategy import OPTIMAL
from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.grammar import counted
from fcptrainer.common.terms import sources
from fcptrainer.common.terms.card_rows import CardId, cards_of
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.buttons import MenuButton
from fcptrainer.practice import standards
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.presets import preset_name, presets
from fcptrainer.practice.review import Queue
from fcptrainer.practice.ui.dialogs import KindDialog, ViewingDialog
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.practice.ui.row_dialog import RowDialog
from fcptrainer.practice.worth_words import worth_figure, worth_warning


class _TableMenu(MenuButton):
    def __init__(self, name: str, tip: str, context: Context, session: Session) -> None:
        super().__init__(name)
        self._context, self._session = context, session
        self.setToolTip(f"<p>{tip}</p>")

    def add_heading(self, text: str) -> None:
        self.choices.setProperty("role", "headed")
        self.choices.addAction(text).setEnabled(False)
        self.choices.addSeparator()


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
        self._session.practise(drill=drill)

    def _choose_row(self) -> None:
        session, game = self._session, self._session.game
        shown = session.round.deal.viewing
        views = (
            shown,
            Viewing.clear(game, shown.known),
            Viewing.clear(game, game.playbook.first_known),
        )
        covering = (CardId.covering(each, session.standard) for each in views)
        dialog = RowDialog(self, self._context, next(filter(None, covering), cards_of(game)[0]))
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
        self.show_choice(self._names[self._session.standard])

    def _describe(self) -> None:
        deal = self._session.round.deal
        for standard, entry in self._entries.items():
            entry.setText(f"{self._names[standard]}\t{self._about(standard)}")
            entry.setCheckable(True)
            entry.setChecked(standard == self._session.standard)
        self._stand_in.setText(standards.stand_in(deal))
        self._stand_in.setVisible(bool(self._stand_in.text()))

    def _card_under(self, standard: str) -> CardId | None:
        return replace(self._session.round.deal, standard=standard).card

    def _about(self, standard: str) -> str:
        if standard == OPTIMAL:
            return "the exact odds"
        card = self._card_under(standard)
        if card and standards.standard_of(card) == standard:
            return f"{counted(len(card.rows), 'row')} to learn"
        game = self._session.game
        own = [each for each in cards_of(game) if standards.standard_of(each) == standard]
        return f"only for {exposure_name(game, own[0].known)}" if len(own) == 1 else ""


class ViewingMenu(_TableMenu):
    def __init__(self, context: Context, session: Session) -> None:
        tip = "How well you see the hole cards (V). In clear view, they stay face up."
        super().__init__("Viewing conditions", tip, context, session)
        self.add_heading("How you see them\tBest play earns")
        self._presets = presets(session.game)
        self._entries = {
            name: self.add(name, partial(self._use_preset, preset))
            for name, preset in self._presets.items()
        }
        self.add("Custom…", self._customise)
        self.choices.aboutToShow.connect(self._describe)

    def refresh(self) -> None:
        session = self._session
        shown = session.round.deal.viewing if session.drill.sets_exposure else session.viewing
        self.show_choice(preset_name(shown) or "Custom")

    def see(self, viewing: Viewing, drill: Drill | None = None) -> None:
        self._session.practise(viewing, drill)
        self._context.change_for(viewing.game, viewing=viewing.code)

    def _describe(self) -> None:
        bonus = self._context.rules(self._session.game).bonus
        for name, entry in self._entries.items():
            viewing = self._presets[name].with_hole_cards(self._session.viewing)
            found = worth(viewing, bonus)
            said = filter(None, (worth_figure(found), worth_warning(found)) if found else ())
            entry.setText(f"{name}\t{': '.join(said)}")
            entry.setToolTip(viewing.effective().label)

    def _use_preset(self, preset: Viewing) -> None:
        self.see(preset.with_hole_cards(self._session.viewing))

    def _customise(self) -> None:
        dialog = ViewingDialog(self, self._context, self._session.viewing)
        dialog.accepted.connect(lambda: self.see(dialog.viewing))
        dialog.open()
