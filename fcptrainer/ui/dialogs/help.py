"""F1: the rules, the order of hands, and the keys."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

import fcpresources
from fcpengine import parse_cards
from fcpengine.hands import Category, best_four
from fcptrainer.ui.dialogs.about import AboutDialog
from fcptrainer.ui.services.context import Context
from fcptrainer.ui.theme import GAP, MARGIN, SMALL, TIGHT
from fcptrainer.ui.views.card_strip import CardStrip
from fcptrainer.ui.widgets.buttons import Button
from fcptrainer.ui.widgets.dialogs import Dialog
from fcptrainer.ui.widgets.labels import label, paragraph
from fcptrainer.ui.widgets.layout import SPRING, Panel, column, reading, row

_EXAMPLES = (
    *("9s 9h 9d 9c", "8h 7h 6h 5h", "Qs Qd Qc 4h", "Kc 9c 6c 2c"),
    *("4d 3s 2h Ac", "Js Jd 5h 5c", "Th Tc As 7d", "Ad Qs 8c 3h"),
)
_ALSO_CALLED = {Category.QUADS: " (quads)", Category.TRIPS: " (trips)"}
_KEYS = {
    "F": "Fold",
    "1": "Raise 1",
    "3": "Raise 3",
    "Space, Enter": "Next hand",
    "+, −": "More, fewer hole cards",
    "D, V": "Drill, viewing",
    "Ctrl+1, 2, …": "Go to a page",
    "Ctrl+Tab": "Next tab",
    "Tab": "Next control",
    "Esc": "Keys back to the page",
    "Ctrl+,": "Settings",
    "F1": "This help",
    "Ctrl+Q": "Quit",
}


def hand_order(context: Context) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(SMALL)
    hands = sorted((best_four(cards).value, cards) for cards in map(parse_cards, _EXAMPLES))
    for line, (value, cards) in enumerate(reversed(hands)):
        name = value.category.label + _ALSO_CALLED.get(value.category, "")
        bonus = context.bonus.pays(value.category)
        grid.addWidget(CardStrip(cards, context.settings.four_colour), line, 0)
        grid.addWidget(label(name + (f"\nbonus {bonus}" if bonus else "")), line, 1)
    return grid


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, "Rules and keys")
        self.rules = paragraph(fcpresources.text("help/rules.html"))
        self.rules.setTextFormat(Qt.TextFormat.RichText)
        rules = reading("The rules", column(self.rules))
        rules.setMinimumWidth(340)
        note = paragraph("The lowest straight is A-2-3-4,\nand the highest J-Q-K-A.", "small")
        order = Panel(label("Hands, best first", "heading"), hand_order(context), note, SPRING)
        keys = QGridLayout()
        keys.setHorizontalSpacing(GAP)
        keys.setVerticalSpacing(TIGHT * 2)
        for line, (key, meaning) in enumerate(_KEYS.items()):
            keys.addWidget(label(key), line, 0)
            keys.addWidget(label(meaning, "muted"), line, 1)
        panels = (Panel(rules), 1), order, Panel(label("Keys", "heading"), keys, SPRING)
        self.fill(
            row(*panels, gap=GAP),
            extra=(Button("About and licences", lambda: AboutDialog(self).open()),),
        )
        self.resize(QSize(1070, 520).boundedTo(parent.window().size() - QSize(MARGIN, MARGIN)))
