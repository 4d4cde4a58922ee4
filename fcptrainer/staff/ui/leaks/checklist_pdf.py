"""A page to take to the table, for auditing how one dealer handles the cards."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.games import Game
from fcptrainer.kit.paper.document import Document
from fcptrainer.kit.paper.lettering import BODY, CAPTION, INK, RULE, Lettering
from fcptrainer.staff.leaks.geometry import SEATS

_ROW, _BOX, _COLUMN = 26, 12, 52
_ANSWERS = ("Yes", "No", "Not seen")
CHECKS = {
    "The table": (
        "The shuffler’s tray is low, close to the felt.",
        "The packet’s path from the shuffler is clear.",
    ),
    "The deal": (
        "Each packet is brought down to the felt as it leaves the shuffler.",
        "It is slid into place, flat on the felt.",
        "The hole cards stay in the shuffler until everyone has acted.",
        "The deal was watched from the side as well as from overhead.",
    ),
    "Lines of sight": (
        *(f"The hole cards stay hidden from seat {seat}." for seat in SEATS),
        "They stay hidden from any other seat, and from anyone nearby.",
    ),
    "After the audit": (
        "The dealer was told what was seen, and reminded of the procedure.",
        "Any cause at the table was fixed, or reported.",
    ),
}


def checklist(game: Game) -> Document:
    document = Document(f"Dealer audit: {game.title}", one_page=True)
    packet = "the dealer’s packet or the board’s" if game.board_cards else "a packet"
    document.paragraph(
        f"The card that shows is the bottom one of {packet}, as it leaves the shuffler. The "
        "overhead camera cannot see that side. Each “No” is something to fix, unless your "
        "own procedures say otherwise. Seats are counted from the dealer’s left."
    )
    document.facts(
        dict.fromkeys(("Dealer", "Employee ID", "Table", "Date and time", "Rounds watched"), ""), 16
    )
    for heading, checks in CHECKS.items():
        document.heading(heading)
        rows = [(_ROW, partial(_check, words)) for words in checks]
        document.picture_table([(CAPTION.line_height, _captions), *rows])
    document.heading("Notes, and the date of the next audit")
    document.picture(5 * _ROW, _lines)
    document.signature(("Audited by", "Dealer", "Date"))
    return document


def _middle(box: QRectF, column: int) -> float:
    return box.right() - _COLUMN * (len(_ANSWERS) - column - 0.5)


def _captions(painter: QPainter, box: QRectF) -> None:
    for column, answer in enumerate(_ANSWERS):
        caption = Lettering(answer, CAPTION)
        caption.draw(painter, _middle(box, column) - caption.width / 2)


def _check(words: str, painter: QPainter, box: QRectF) -> None:
    lettering = Lettering(words, BODY, box.width() - _COLUMN * len(_ANSWERS))
    lettering.draw(painter, 0, (box.height() - lettering.height) / 2)
    painter.setPen(QPen(QColor(INK), 0.9))
    for column in range(len(_ANSWERS)):
        painter.drawRect(QRectF(_middle(box, column) - _BOX / 2, (_ROW - _BOX) / 2, _BOX, _BOX))
    _lines(painter, box)


def _lines(painter: QPainter, box: QRectF) -> None:
    painter.setPen(QPen(QColor(RULE), 0.7))
    for y in range(_ROW, round(box.height()) + 1, _ROW):
        painter.drawLine(QLineF(0, y, box.width(), y))
