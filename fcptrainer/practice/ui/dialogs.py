"""Choosing a kind of hand to drill."""

from PySide6.QtWidgets import QWidget

from fcpengine.strategy import Pattern
from fcptrainer.common.terms.sources import CHOSEN
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import Choice
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import form
from fcptrainer.practice.drills import Drill


class KindDialog(Dialog):
    def __init__(self, parent: QWidget, viewing: Viewing) -> None:
        super().__init__(parent, "A kind of hand")
        book = viewing.game.playbook
        self._dealers = book.dealer_kinds_with(viewing.main.known)
        hands = dict.fromkeys([*book.hand_kinds.values(), *book.map_hands])
        self.hand = Choice({kind: kind.label for kind in hands})
        self.hand.set_value(list(book.hand_kinds.values())[2])
        self.dealer = Choice(
            {"": "Anything"} | {k: name.capitalize() for k, (name, _) in self._dealers.items()}
        )
        fields = form({"I hold": self.hand, "The dealer shows": self.dealer})
        note = "Hands with another answer are mixed in."
        self.fill(fields, paragraph(note), confirm="Drill it", cancel="Cancel")

    @property
    def drill(self) -> Drill:
        name, pattern = self._dealers.get(self.dealer.value, ("", Pattern()))
        title = self.hand.value.label + (name and f"; dealer shows {name}")
        return Drill(CHOSEN, self.hand.value, pattern, title=title)
