"""The strip along the top of the felt: what to drill, how many cards show, and how well."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from fcptrainer.practice.drills import Drill
from fcptrainer.terms import sources
from fcptrainer.terms.viewing import Viewing, preset_name, presets
from fcptrainer.ui.pages.practice.dialogs import KindDialog, ViewingDialog
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import TIGHT
from fcptrainer.ui.views.session import Session
from fcptrainer.ui.widgets.buttons import MenuButton
from fcptrainer.ui.widgets.keys import EXPOSURE_KEYS
from fcptrainer.ui.widgets.labels import label
from fcptrainer.ui.widgets.layout import SPRING, row
from fcptrainer.ui.widgets.toggles import Segments


class TableControls(QWidget):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._context, self._session = context, session
        counts = {count: str(count) for count in range(session.game.hole_cards + 1)}
        self.exposure = Segments("Exposed hole cards", counts, session.viewing.hole_cards)
        self.exposure.chosen.connect(self._change_exposure)
        self.drill, self.view = MenuButton("Drill"), MenuButton("Viewing conditions")
        for name, text in sources.LABELS.items():
            if name == sources.CHOSEN:
                self.drill.add(f"{text}…", self._choose_kind)
            elif name not in (sources.FIRST, sources.ROW, sources.TEST):
                self.drill.add(text, partial(session.practise, drill=Drill(name)))
        for name, preset in presets(session.game).items():
            hint = preset.effective().label if preset.code != str(preset.hole_cards) else ""
            self.view.add(name, partial(self._use_preset, preset), hint)
        self.view.add("Custom…", self._customise)
        self._caption = label()
        self.setLayout(
            row(self.drill, SPRING, self._caption, self.exposure, SPRING, self.view, gap=TIGHT)
        )
        self.drill.setToolTip("Which hands are dealt (D)")
        self.view.setToolTip("How well the hole cards are seen (V)")
        session.dealt.connect(self._refresh)
        self._refresh()

    def set_brief(self, brief: bool) -> None:
        self._caption.setText("Exposed" if brief else "Exposed hole cards ")

    def _refresh(self) -> None:
        self.exposure.set_value(self._session.round.deal.viewing.hole_cards)
        self.drill.show_choice(sources.LABELS[self._session.drill.name])
        self.view.show_choice(preset_name(self._session.viewing) or "Custom")

    def _see(self, viewing: Viewing) -> None:
        self._session.practise(viewing)
        self._context.change_for(viewing.game, viewing=viewing.code)

    def _change_exposure(self) -> None:
        if self.exposure.value != self._session.round.deal.viewing.hole_cards:
            self._see(replace(self._session.viewing, hole_cards=self.exposure.value))

    def handle_key(self, key: int) -> bool:
        menus: dict[int, MenuButton] = {Qt.Key.Key_D: self.drill, Qt.Key.Key_V: self.view}
        if key in menus:
            menus[key].click()
        elif key in EXPOSURE_KEYS:
            self.exposure.step(EXPOSURE_KEYS[key])
        return key in menus or key in EXPOSURE_KEYS

    def _use_preset(self, preset: Viewing) -> None:
        self._see(preset.with_hole_cards(self._session.viewing))

    def _customise(self) -> None:
        dialog = ViewingDialog(self, self._session.viewing)
        dialog.accepted.connect(lambda: self._see(dialog.viewing))
        dialog.open()

    def _choose_kind(self) -> None:
        dialog = KindDialog(self, self._session.viewing)
        dialog.accepted.connect(lambda: self._session.practise(drill=dialog.drill))
        dialog.open()
