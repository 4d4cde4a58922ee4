"""The report for management: the finding first, then each player's evidence."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.surveillance import Audit, Finding, TellingHand, Verdict
from fcptrainer.art import telling
from fcptrainer.art.shapes import font
from fcptrainer.reports.document import INK, MUTED, RULE, Document
from fcptrainer.text import surveillance as words
from fcptrainer.text.grammar import sentence
from fcptrainer.text.lists import first_few, part_title
from fcptrainer.text.numbers import odds, power_of_ten

_MOST_CHARTED = 30


def audit_document(title: str, audit: Audit, notes: list[str]) -> Document:
    document = Document(f"Review of play: {title}")
    document.dateline()
    document.heading("Finding")
    for verdict in reversed(Verdict):
        if names := [finding.name for finding in audit.findings if finding.verdict is verdict]:
            named = first_few(names, words.MOST_NAMED)
            document.paragraph(sentence(f"{verdict}: {named}"), "lead")
    notes = [*notes, *words.short_note(audit)]
    for text in filter(None, (words.gaps_warning(audit), words.guarantee(audit), *notes)):
        document.paragraph(text)
    document.table(words.findings_sheet(audit))
    document.heading("What this assumes")
    document.bullets(words.conditions(audit))
    document.heading("Next steps")
    document.bullets(words.NEXT_STEPS)
    document.signature()

    strongest = sorted(audit.findings, key=lambda finding: -finding.log10_evidence)[:_MOST_CHARTED]
    cut = len(strongest) < len(audit.findings)
    if cut:
        heading = part_title("Players with the most evidence", len(strongest), len(audit.findings))
        document.heading(heading, new_page=True)
        document.paragraph("The table of findings lists every player.", "muted")
    for place, finding in enumerate(strongest):
        new_page = strongest[place - 1].explanation is not None if place else not cut
        document.heading(words.headline(finding), new_page=new_page)
        for line in words.account(finding, audit):
            document.paragraph(line)
        if finding.numbers:
            document.picture(190, partial(_draw_curve, finding, audit.terms.threshold))
        if (hands := finding.telling) and not audit.withheld:
            document.heading(words.telling_title(finding))
            document.paragraph(words.TELLING_KEY, "muted")
            document.picture(
                telling.HEADER + telling.LINE * len(hands), partial(_draw_hands, hands)
            )
    return document


def _draw_hands(hands: list[TellingHand], painter: QPainter, _: QRectF) -> None:
    telling.draw_telling(painter, hands, QColor(INK), QColor(MUTED))


def _draw_curve(finding: Finding, threshold: float, painter: QPainter, box: QRectF) -> None:
    plot = box.adjusted(84, 8, -14, -34)
    low = min(-1, np.floor(finding.curve.min()))
    high = np.ceil(max(threshold + 0.5, finding.curve.max()))

    def at(hand: float, log10: float) -> QPointF:
        y = plot.bottom() - plot.height() * (log10 - low) / (high - low)
        return QPointF(plot.left() + plot.width() * hand / finding.rows, y)

    def write(point: QPointF, text: str, align: Qt.AlignmentFlag) -> None:
        painter.setPen(QColor(MUTED))
        left = {Qt.AlignmentFlag.AlignRight: -300, Qt.AlignmentFlag.AlignHCenter: -150}.get(
            align, 0
        )
        painter.drawText(QRectF(point.x() + left, point.y() - 8, 300, 16), align, text)

    painter.setFont(font(11))
    step = int(np.ceil((high - low) / 6))
    for level in range(step * int(np.ceil(low / step)), int(high) + 1, step):
        painter.setPen(QPen(QColor(RULE), 0.7))
        painter.drawLine(at(0, level), at(finding.rows, level))
        write(at(0, level) - QPointF(6, 0), odds(level), Qt.AlignmentFlag.AlignRight)
    for hand in np.unique(np.linspace(0, finding.rows, 5).round()):
        write(at(hand, low) + QPointF(0, 12), f"{hand:,.0f}", Qt.AlignmentFlag.AlignHCenter)
    write(at(finding.rows / 2, low) + QPointF(0, 26), "Hands", Qt.AlignmentFlag.AlignHCenter)
    write(
        at(0, threshold) + QPointF(4, -8),
        f"Flag at {power_of_ten(threshold)} to 1",
        Qt.AlignmentFlag.AlignLeft,
    )
    painter.setPen(QPen(QColor("#c02b25"), 1.2, Qt.PenStyle.DashLine))
    painter.drawLine(at(0, threshold), at(finding.rows, threshold))
    painter.setPen(QPen(QColor(INK), 1.6))
    every = 1 + len(finding.numbers) // 1000
    painter.drawPolyline(
        [at(0, 0), *map(at, finding.numbers[::every], finding.curve[::every].tolist())]
    )
