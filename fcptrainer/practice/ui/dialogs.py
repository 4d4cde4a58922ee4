"""The details behind the table's presets: a viewing condition, and a kind of hand."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from fcpengine.reads import MAX_PARTIAL_READS, ReadKind
from fcpengine.strategy import Pattern
from fcptrainer.common.terms.flashes import WHOLE_STYLES
from fcptrainer.common.terms.sources import CHOSEN
from fcptrainer.common.terms.viewing import CLOCK, FLASH, PARTIAL_LABELS, SHARE, Viewing
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import Choice, amount_field, whole_field
from fcptrainer.kit.widgets.labels import paragraph
from fcptrainer.kit.widgets.layout import form
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.ui.worth_line import WorthLine
from fcptrainer.table.fields import seats_choice


class ViewingDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context, viewing: Viewing) -> None:
        super().__init__(parent, "Viewing conditions")
        self._before = viewing
        self.share = whole_field(SHARE, viewing.share)
        self.flash = amount_field(FLASH, viewing.flash)
        self.flash_style = Choice({style: style.label for style in WHOLE_STYLES})
        self.flash_style.set_value(viewing.style)
        self.clock = whole_field(CLOCK, viewing.clock)
        self.seats = seats_choice()
        self.seats.set_value(viewing.seats)
        kinds = {ReadKind.CARD: "None"} | {
            k: name.capitalize() for k, name in PARTIAL_LABELS.items()
        }
        self.reads = [Choice(kinds) for _ in range(MAX_PARTIAL_READS)]
        for choice, kind in zip(self.reads, viewing.partial, strict=False):
            choice.set_value(kind)
        fields: dict[str, QWidget] = {
            "Hands with cards exposed": self.share,
            "Cards show for (0 leaves them up)": self.flash,
            "How the cards flash": self.flash_style,
            **{f"Glimpse {number}": choice for number, choice in enumerate(self.reads, 1)},
            "Other seats showing their cards": self.seats,
            "Time to decide (0 is no limit)": self.clock,
        }
        note = (
            "A glimpse shows only part of one exposed card, and you are graded on just that. "
            "Running out of time is a fold. Each set of conditions has its own score."
        )
        self.worth = WorthLine(context, viewing.game)
        self.fill(form(fields), self.worth, paragraph(note), confirm="Deal", cancel="Cancel")
        self.needs(self.share, self.flash, self.clock)
        for field in (self.share, self.flash, self.clock):
            field.changed.connect(self._show_worth)
        for choice in self.reads:
            choice.activated.connect(self._show_worth)
        self.seats.activated.connect(self._show_worth)
        self.finished.connect(lambda: self.worth.show_viewing(None))
        self._show_worth()

    def _show_worth(self) -> None:
        self.worth.show_viewing(self.viewing if self.confirm.isEnabled() else None)

    @property
    def viewing(self) -> Viewing:
        partial = tuple(choice.value for choice in self.reads if choice.value is not ReadKind.CARD)
        share, flash, clock = self.share.require(), self.flash.require(), self.clock.require()
        before, seats = replace(self._before, style=self.flash_style.value), self.seats.value
        return replace(before, partial=partial, share=share, flash=flash, seats=seats, clock=clock)


class KindDialog(Dialog):
    def __init__(self, parent: QWidget, viewing: Viewing) -> None:
        super().__init__(parent, "A kind of hand")
        book = viewing.game.playbook
        self._dealers = book.dealer_kinds_with(viewing.known)
        hands = dict.fromkeys([*book.hand_kinds.values(), *book.map_hands])
        self.hand = Choice({kind: kind.label for kind in hands})
        self.hand.set_value(list(book.hand_kinds.values())[2])
        self.dealer = Choice(
            {"": "Anything"} | {k: name.capitalize() for k, (name, _) in self._dealers.items()}
        )
        fields = form({"I hold": self.hand, "The dealer shows": self.dealer})
        note = "Similar hands with a different answer are mixed in, to keep you honest."
        self.fill(fields, paragraph(note), confirm="Drill it", cancel="Cancel")

    @property
    def drill(self) -> Drill:
        name, pattern = self._dealers.get(self.dealer.value, ("", Pattern()))
        title = self.hand.value.label + (name and f"; dealer shows {name}")
        return Drill(CHOSEN, self.hand.value, pattern, title=title)
