"""The manager's choices for a new exam, and what they come to."""

import math
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from fcpengine.payouts import House
from fcptrainer.common.game_words import house_rules
from fcptrainer.kit.theme import GAP, SMALL, set_role
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.fields import Choice, TextField, count_choice, whole_field
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, column, form, row
from fcptrainer.kit.widgets.zoom import keep_spacing, keep_width
from fcptrainer.staff.exams.exam import MINUTES, PASS_MARK
from fcptrainer.staff.exams.questions import SECTIONS, Plan
from fcptrainer.staff.exams.setting import prospects, usual_plan
from fcptrainer.storage.trainees import clean_name


class SetupDialog(Dialog):
    def __init__(self, parent: QWidget, house: House) -> None:
        super().__init__(parent, f"Create an exam in {house.game.title}")
        self._house, usual = house, usual_plan(house)
        self.title = TextField(clean_name, usual.title)
        self.counts, self.minimums = (
            {name: whole_field(kind.length, numbers[name]) for name, kind in SECTIONS.items()}
            for numbers in (usual.counts, usual.minimums)
        )
        self.hole_cards = count_choice(
            range(not house.game.up_cards, house.game.hole_cards + 1), usual.hole_cards
        )
        self.camera = Choice({True: "Whole tables", False: "One player at a time"})
        self.minutes = whole_field(MINUTES, usual.minutes)
        self.pass_mark = whole_field(PASS_MARK, usual.pass_mark)
        self.shows_key = Choice({False: "Only the scores", True: "The right answers too"})
        self._outlook = paragraph(role="body")
        limits = {"Time limit": self.minutes, "Passing score": self.pass_mark}
        kinds: dict[str, QWidget] = {
            "Hole cards exposed": self.hole_cards,
            "Watching shows": self.camera,
        }
        terms = form({**kinds, **limits, "At the end, show": self.shows_key})
        note = f"Enter 0 to leave a section out. {house_rules(house)}"
        self.fill(
            form({"Title": self.title}),
            row(column(self._sections(), SPRING), column(terms, SPRING), gap=2 * GAP),
            self._outlook,
            paragraph(note, "muted"),
            confirm="Save the exam…",
            cancel="Cancel",
        )
        self._fields: list[TextField[Any]] = [
            self.title,
            *limits.values(),
            *self.counts.values(),
            *self.minimums.values(),
        ]
        for field in self._fields:
            field.changed.connect(self._check)
        for field in self.counts.values():
            field.changed.connect(self._follow_counts)
        self.camera.currentIndexChanged.connect(self._check)
        self._check()

    @property
    def plan(self) -> Plan:
        """A section that is left out has no minimum."""
        counts = {name: field.require() for name, field in self.counts.items()}
        minimums = {x: field.require() * bool(counts[x]) for x, field in self.minimums.items()}
        return Plan(
            self.title.require(),
            self._house,
            counts,
            minimums,
            self.hole_cards.value,
            self.camera.value,
            self.minutes.require(),
            self.pass_mark.require(),
            self.shows_key.value,
        )

    def _sections(self) -> QGridLayout:
        grid = QGridLayout()
        keep_spacing(grid, SMALL, 0)
        for place, (heading, fields) in enumerate(
            (("Asked", self.counts), ("Needed", self.minimums))
        ):
            grid.addWidget(label(heading), 0, place + 1)
            for line, (name, field) in enumerate(fields.items(), 1):
                field.edit.setAccessibleName(f"{SECTIONS[name].heading}: {heading.lower()}")
                keep_width(field, 104)
                grid.addWidget(field, line, place + 1)
        for line, kind in enumerate(SECTIONS.values(), 1):
            grid.addWidget(label(kind.heading), line, 0)
        return grid

    def _follow_counts(self) -> None:
        """A minimum keeps its usual share, until it is typed over."""
        usual = usual_plan(self._house)
        for name, field in self.minimums.items():
            if not field.edit.isModified() and (count := self.counts[name].value) is not None:
                field.edit.setText(
                    str(math.ceil(count * usual.minimums[name] / usual.counts[name]))
                )

    def _check(self) -> None:
        said, is_sound, can_be_set = "", False, False
        if all(field.value is not None for field in self._fields):
            plan = self.plan
            over = [
                x.heading for name, x in SECTIONS.items() if plan.minimums[name] > plan.counts[name]
            ]
            if over:
                said = f"{over[0]}: more are needed than are asked."
            elif not any(plan.counts.values()):
                said = "An exam needs at least one question."
            else:
                found, can_be_set = prospects(plan), True
                said, is_sound = found.words, found.is_sound
        self._outlook.setText(said)
        set_role(self._outlook, "body" if is_sound else "error")
        self.confirm.setEnabled(can_be_set)
