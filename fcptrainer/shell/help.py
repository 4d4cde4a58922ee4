"""F1: the rules, the order of hands, and the keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

import fcpresources
from fcpengine import __version__, parse_cards
from fcptrainer.common.game_words import action_mark, card_key
from fcptrainer.kit.services.context import Context
from fcptrainer.kit.theme import GAP, SMALL, TIGHT, px
from fcptrainer.kit.widgets.buttons import Button
from fcptrainer.kit.widgets.cramped import is_cramped
from fcptrainer.kit.widgets.dialogs import Dialog
from fcptrainer.kit.widgets.labels import label, paragraph
from fcptrainer.kit.widgets.layout import SPRING, Panel, column, reading, row
from fcptrainer.table.card_strip import CardStrip

_ALSO_CALLED = {"QUADS": " (quads)", "TRIPS": " (trips)"}
_KEYS = {
    "Space, Enter": "Next hand",
    "+, −": "More, fewer hole cards",
    "D, G, V": "The table’s three menus",
    "{card}": "Open the strategy card",
    "W, L": "Why? Open in the Lab",
    "T": "Today’s work",
    "R": "Review more today",
    "Rank, suit": "Name a card you saw",
    "Ctrl+1, 2, …": "Go to a page",
    "Ctrl+G": "Change the game",
    "Tab, Ctrl+Tab": "Next control, next tab",
    "Esc": "Leave a field or button",
    "Ctrl+,": "Settings",
    "F1, F2": "This help, the glossary",
    "Ctrl+Q": "Quit",
}
_MOST_AT_FULL_SIZE = 8  # hands
_BUNDLED_NOTICES = "help/licenses.txt"  # the installers' build writes it


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About")
        self.notices = QPlainTextEdit(fcpresources.text("help/about.txt"), readOnly=True)
        self.notices.setAccessibleName("Licenses")
        if fcpresources.path(_BUNDLED_NOTICES).exists():
            self.notices.appendPlainText(fcpresources.text(_BUNDLED_NOTICES))
            self.notices.moveCursor(self.notices.textCursor().MoveOperation.Start)
        self.fill(label(f"Four Card Poker Trainer {__version__}", "headline"), (self.notices, 1))
        self.prefer_size(640, 420)


def hand_order(context: Context, examples: list[str], card_width: int) -> QGridLayout:
    """A long list has smaller cards, closer together."""
    game, grid = context.game, QGridLayout()
    grid.setSpacing(px(SMALL))
    if len(examples) > _MOST_AT_FULL_SIZE:
        grid.setVerticalSpacing(TIGHT)
        card_width = round(0.88 * card_width)
    hands = sorted((game.hands.best(cards).value, cards) for cards in map(parse_cards, examples))
    for line, (value, cards) in enumerate(reversed(hands)):
        name = value.category.label + _ALSO_CALLED.get(value.category.name, "")
        bonus, wager = game.bonus.gain(value.category, 1), game.bonus.name.split()[-1]
        grid.addWidget(CardStrip(cards, context.settings.four_colour, card_width), line, 0)
        grid.addWidget(label(name + (f"\n{wager} pays {bonus:g}" if bonus else "")), line, 1)
    return grid


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, "Rules and keys")
        game = context.game
        self.rules = paragraph(fcpresources.text(f"help/{game.key}/rules.html"), "body")
        self.rules.setTextFormat(Qt.TextFormat.RichText)
        rules = reading("The rules", column(self.rules))
        rules.setMinimumWidth(300)
        examples, note = fcpresources.text(f"help/{game.key}/hands.txt").strip().split("\n\n")
        order = Panel(
            label("Hands, best first", "heading"),
            hand_order(context, examples.splitlines(), 26 if is_cramped(parent) else 34),
            paragraph(note),
            SPRING,
        )
        answers = {action_mark(game, action): name for action, name in game.labels.items()}
        if len(game.streets) > 1:  # its bets share a line
            bets = [action_mark(game, action) for action in reversed(game.actions) if action.stake]
            answers = {key: name for key, name in answers.items() if key not in bets}
            answers[f"{', '.join(bets)}, {game.play_code[0].upper()}"] = "Bet"
        keys = QGridLayout()
        keys.setHorizontalSpacing(px(GAP))
        keys.setVerticalSpacing(TIGHT + 1)
        for line, (key, meaning) in enumerate((answers | _KEYS).items()):
            keys.addWidget(label(key.format(card=card_key(game)), "warning"), line, 0)
            keys.addWidget(label(meaning), line, 1)
            keys.setRowStretch(line, 1)
        panels = (Panel(rules), 1), order, Panel(label("Keys", "heading"), (keys, 1))
        self.fill(
            row(*panels, gap=GAP),
            extra=(Button("About and licenses", lambda: AboutDialog(self).open()),),
        )
        self.prefer_size(1180, 620)
