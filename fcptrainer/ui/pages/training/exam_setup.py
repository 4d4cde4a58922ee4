"""The manager's choices for a new exam."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from fcpengine.payouts import House
from fcpengine.steps import Steps
from fcptrainer.staff.exam import MINUTES, PASS_MARK, Exam, set_exam
from fcptrainer.staff.questions import SECTIONS
from fcptrainer.storage.trainees import clean_name
from fcptrainer.text.game import house_rules
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.fields import TextField, count_choice, whole_field
from fcptrainer.ui.widgets.labels import paragraph
from fcptrainer.ui.widgets.layout import form


class SetupDialog(Dialog):
    def __init__(self, parent: QWidget, house: House) -> None:
        super().__init__(parent, "Set an exam")
        self._house = house
        self.title = TextField(clean_name, "Surveillance exam")
        usual = {"decisions": 20, "watching": 2, "dealer": 15}
        self.counts = {
            name: whole_field(SECTIONS[name].length, count) for name, count in usual.items()
        }
        self.hole_cards = count_choice(range(house.game.hole_cards + 1), 2)
        self.minutes = whole_field(MINUTES, 30)
        self.pass_mark = whole_field(PASS_MARK, 75)
        fields: dict[str, QWidget] = {
            "Title": self.title,
            "Decisions": self.counts["decisions"],
            "Hole cards exposed in those": self.hole_cards,
            "Players to watch": self.counts["watching"],
            "Dealer checks": self.counts["dealer"],
            "Time limit": self.minutes,
            "Pass mark": self.pass_mark,
        }
        note = f"Put 0 to leave a section out. Each section weighs the same. {house_rules(house)}"
        self.fill(form(fields), paragraph(note, "small"), confirm="Save the exam…", cancel="Cancel")
        self.needs(self.title, self.minutes, self.pass_mark, *self.counts.values())

    def accept(self) -> None:
        if any(field.value for field in self.counts.values()):
            super().accept()
        else:
            self.counts["decisions"].complain("an exam needs at least one question")

    @property
    def steps(self) -> Callable[[], Steps[Exam]]:
        counts = {name: field.require() for name, field in self.counts.items()}
        limits = self.minutes.require(), self.pass_mark.require()
        return partial(
            set_exam,
            random.Random(),
            self.title.require(),
            *limits,
            counts,
            self.hole_cards.value,
            self._house,
        )
