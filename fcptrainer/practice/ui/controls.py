"""The strip along the top of the felt: the drill, the card, how many cards show, and how well."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.common.game_words import exposure_name
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import MenuButton
from fcptrainer.kit.widgets.keys import EXPOSURE_KEYS
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, holder, row
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.ui.menus import CardMenu, DrillMenu, ViewingMenu
from fcptrainer.practice.ui.play.session import Session

_EXPOSED = "Exposed hole cards"


class TableControls(QWidget):
    """Where the numbers of hole cards have no room side by side, they fold into a menu."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._session, game = session, session.game
        self.drill, self.card = DrillMenu(context, session), CardMenu(context, session)
        self.view = ViewingMenu(context, session)
        counts = {count: str(count) for count in range(game.hole_cards + 1)}
        self.exposure = Segments(_EXPOSED, counts, session.viewing.hole_cards)
        self.exposure.chosen.connect(lambda: self._expose(self.exposure.value))
        self.exposure_menu = MenuButton(_EXPOSED)
        self.exposure_menu.setToolTip("How many of the dealer’s hole cards you see (+ and −)")
        for count in counts:
            name = exposure_name(game, game.up_cards + count)
            self.exposure_menu.add(name, partial(self._expose, count))
        self._caption = label()
        self._counts = holder(row(self._caption, self.exposure))
        seen = self._counts, self.exposure_menu, self.view
        self.setLayout(row(self.drill, self.card, SPRING, *seen, gap=TIGHT))
        self.exposure_menu.hide()
        session.dealt.connect(self._refresh)
        session.card_changed.connect(self._refresh)
        self._refresh()

    @property
    def has_menu_focus(self) -> bool:
        return isinstance(focus := self.window().focusWidget(), MenuButton) and self.isAncestorOf(
            focus
        )

    def set_menus_shown(self, shown: bool) -> None:
        for menu in (self.drill, self.card, self.view):
            menu.setVisible(shown)

    def handle_key(self, key: int) -> bool:
        menus: dict[int, MenuButton] = {
            Qt.Key.Key_D: self.drill,
            Qt.Key.Key_G: self.card,
            Qt.Key.Key_V: self.view,
        }
        if key in menus:
            self.set_menus_shown(True)
            menus[key].click()
        elif key in EXPOSURE_KEYS:
            self.exposure.step(EXPOSURE_KEYS[key])
        return key in menus or key in EXPOSURE_KEYS

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _refresh(self) -> None:
        viewing = self._session.round.deal.viewing
        self.exposure.set_value(viewing.hole_cards)
        self.exposure_menu.show_choice(exposure_name(viewing.game, viewing.known))
        for menu in (self.drill, self.card, self.view):
            menu.refresh()
        self._fit()

    def _fit(self) -> None:
        parts = self.drill, self.card, self.view, self.exposure
        room = self.width() - sum(part.sizeHint().width() + TIGHT for part in parts) - 2 * GAP
        measure = self._caption.fontMetrics().horizontalAdvance
        caption = next((text for text in (_EXPOSED, "Exposed") if measure(text) <= room), "")
        self._caption.setText(caption)
        leaving = self.exposure_menu if caption else self._counts
        if leaving.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        self._counts.setHidden(not caption)
        self.exposure_menu.setHidden(bool(caption))

    def _expose(self, hole_cards: int) -> None:
        session = self._session
        if hole_cards != session.round.deal.viewing.hole_cards:
            drill = Drill() if session.drill.sets_exposure else None
            self.view.see(replace(session.viewing, hole_cards=hole_cards), drill)
