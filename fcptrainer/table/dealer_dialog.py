"""Naming and keeping a dealer of the user's own, and making his strategy cards."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from fcpengine.errors import InputError, quoted
from fcpengine.games import Game
from fcptrainer.common.game_words import sight_phrase
from fcptrainer.common.grammar import listed, sentence
from fcptrainer.common.terms.card_rows import CardId, make_cards
from fcptrainer.common.terms.dealers import MOST_IN_A_NAME, Dealer
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.dialogs import Dialog, ask
from fcptrainer.kit.widgets.fields import TextField
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, form, scrolling
from fcptrainer.kit.widgets.runner import Runner
from fcptrainer.storage.dealers import as_stored, dealer_name
from fcptrainer.storage.trainees import clean_name
from fcptrainer.table.dealer_form import DealerForm
from fcptrainer.table.worth_line import WorthLine


class DealerDialog(Dialog):
    saved = Signal(object)  # with the `Dealer`

    def __init__(self, parent: QWidget, context: Context, game: Game, old: Dealer | None) -> None:
        """A new dealer starts as a copy of the one that is chosen."""
        super().__init__(parent, "Change the dealer" if old else "New dealer")
        self._context, self._old = context, old
        dealers = context.settings.ready_made(game) + context.settings.own_dealers(game)
        self._taken = {each.name.casefold() for each in dealers if each != old}
        self.name = TextField(self._check_name, old.name if old else self._free_name())
        self.name.edit.selectAll()
        start = old or context.dealer(game)
        self.form, self.worth = DealerForm(start.viewing, start.house), WorthLine(context)
        self.problem = paragraph(role="error")
        top, body = form({"Name": self.name}), scrolling(column(self.form, SPRING))
        extra = (Button("Delete…", self._ask_to_delete),) if old else ()
        self.fill(
            top, (body, 1), self.problem, self.worth, confirm="Save", cancel="Cancel", extra=extra
        )
        self.prefer_size(860, 500)
        self.name.changed.connect(self._follow)
        self.form.changed.connect(self._follow)
        self._follow()
        self.accepted.connect(self._save)
        self.finished.connect(self.worth.stop)

    def _free_name(self) -> str:
        names = (f"My dealer {number}".removesuffix(" 1") for number in count(1))
        return next(name for name in names if name.casefold() not in self._taken)

    def _check_name(self, text: str) -> str:
        name = clean_name(text, MOST_IN_A_NAME)
        if name.casefold() in self._taken:
            raise InputError(f"there is already a dealer named {quoted(name)}")
        return name

    def _follow(self) -> None:
        viewing, problem = None, ""
        try:
            viewing = self.form.viewing if self.form.is_filled else None
        except InputError as error:
            problem = sentence(str(error))
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.confirm.setEnabled(viewing is not None and self.name.value is not None)
        if viewing is None:
            self.worth.stop()
        else:
            self.worth.show_viewing(viewing, self.form.house.game)

    def _save(self) -> None:
        dealer = Dealer.own(self.name.require(), self.form.viewing, self.form.house)
        gone = {dealer_name(dealer.game, self._old.name): None} if self._old else {}
        self._context.change(**gone | {dealer_name(dealer.game, dealer.name): as_stored(dealer)})
        self.saved.emit(dealer)

    def _ask_to_delete(self) -> None:
        assert self._old is not None
        old = self._old

        def delete() -> None:
            self._context.change(**{dealer_name(old.game, old.name): None})
            self.reject()

        question = f"Delete {quoted(old.name)}? Your hands against him are kept."
        ask(self, "Delete the dealer", question, "Delete", delete)


class CardMaker(Dialog):
    """Derives the cards, and closes. Any that were finished before a Cancel are kept."""

    def __init__(
        self, parent: QWidget, context: Context, cards: Sequence[CardId], then: Callable[[], object]
    ) -> None:
        """`then` is called however it ends."""
        super().__init__(parent, "Making the strategy card")
        views = listed([sight_phrase(card.game, card.sight) for card in cards])
        self.runner = Runner(context)
        self.lay_out(
            paragraph(f"Working out how to play {views}. This is done once.", "body"), self.runner
        )
        self.runner.cancel.clicked.connect(self.reject)
        self.finished.connect(self.runner.drop)
        self.finished.connect(lambda: then())
        self.runner.start(partial(make_cards, cards), lambda _: self.accept())
