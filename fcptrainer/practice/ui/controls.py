"""The strip along the top of the felt: the drill, the card, how many cards show, the dealer."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fcptrainer.common.game_words import exposure_name
from fcptrainer.common.terms.dealers import CLEAR
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, TIGHT
from fcptrainer.kit.widgets.buttons import MenuButton
from fcptrainer.kit.widgets.keys import EXPOSURE_KEYS
from fcptrainer.kit.widgets.labels import label
from fcptrainer.kit.widgets.layout import SPRING, holder, row
from fcptrainer.kit.widgets.toggles import Segments
from fcptrainer.practice.ui.menus import CardMenu, DrillMenu
from fcptrainer.practice.ui.play.session import Session
from fcptrainer.table.dealer_button import DealerButton

_EXPOSED = "Exposed hole cards"


class TableControls(QWidget):
    """Where the numbers of hole cards have no room side by side, they fold into a menu."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self._context, self._session, game = context, session, session.game
        self.drill, self.card = DrillMenu(context, session), CardMenu(context, session)
        self.dealer = DealerButton(context, game, offers_counts=False)
        self.dealer.setToolTip("<p>What you get to see, and what the table pays (V).</p>")
        self.dealer.chosen.connect(session.return_to_dealer)
        counts = {count: str(count) for count in range(game.hole_cards + 1)}
        self.exposure = Segments(_EXPOSED, counts, 0)
        self.exposure.chosen.connect(lambda: self._expose(self.exposure.value))
        self.exposure_menu = MenuButton(_EXPOSED)
        self.exposure_menu.setToolTip("How many of the dealer’s hole cards you see (+ and −)")
        for count in counts:
            name = exposure_name(game, game.up_cards + count)
            self.exposure_menu.add(name, partial(self._expose, count))
        self._caption = label()
        self._counts = holder(row(self._caption, self.exposure))
        seen = self._counts, self.exposure_menu, self.dealer
        self.setLayout(row(self.drill, self.card, SPRING, *seen, gap=TIGHT))
        self.exposure_menu.hide()
        session.dealt.connect(self._refresh)
        session.card_changed.connect(self._refresh)
        context.settings_changed.connect(self._refresh)
        self._refresh()

    @property
    def has_menu_focus(self) -> bool:
        return isinstance(focus := self.window().focusWidget(), MenuButton) and self.isAncestorOf(
            focus
        )

    def set_menus_shown(self, shown: bool) -> None:
        for menu in (self.drill, self.card, self.dealer):
            menu.setVisible(shown)

    def handle_key(self, key: int) -> bool:
        menus: dict[int, MenuButton] = {
            Qt.Key.Key_D: self.drill,
            Qt.Key.Key_G: self.card,
            Qt.Key.Key_V: self.dealer,
        }
        if key in menus:
            self.set_menus_shown(True)
            menus[key].click()
        elif key in EXPOSURE_KEYS and not self._is_own:
            self.exposure.step(EXPOSURE_KEYS[key])
        return key in menus or key in EXPOSURE_KEYS

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _refresh(self) -> None:
        game, known = self._session.game, self._session.round.deal.viewing.main.known
        self.exposure.set_value(known - game.up_cards)
        self.exposure_menu.show_choice(exposure_name(game, known))
        self.drill.refresh()
        self.card.refresh()
        self.dealer.show_viewing(self._session.viewing)
        self._fit()

    def _fit(self) -> None:
        parts = self.drill, self.card, self.dealer, self.exposure
        room = self.width() - sum(part.sizeHint().width() + TIGHT for part in parts) - 2 * GAP
        measure = self._caption.fontMetrics().horizontalAdvance
        caption = next((text for text in (_EXPOSED, "Exposed") if measure(text) <= room), "")
        self._caption.setText(caption)
        leaving = self.exposure_menu if caption else self._counts
        if leaving.isAncestorOf(self.window().focusWidget()):
            self.setFocus()  # or Qt would hand the keyboard to some other control
        self._counts.setHidden(self._is_own or not caption)
        self.exposure_menu.setHidden(self._is_own or bool(caption))

    @property
    def _is_own(self) -> bool:
        """A dealer of the user's own has his number of cards."""
        dealer = self._context.dealer(self._session.game)
        return dealer.is_own and dealer.viewing == self._session.viewing

    def _expose(self, hole_cards: int) -> None:
        session = self._session
        shown = session.round.deal.viewing.main.known - session.game.up_cards
        if hole_cards != shown and not self._is_own:
            dealer = self._context.dealer(session.game)
            key = CLEAR if dealer.is_own else dealer.key
            self._context.change_for(session.game, dealer=key, hole_cards=hole_cards)
            session.return_to_dealer()
