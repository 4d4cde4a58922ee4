"""Evidence curves for paper, side by side. They need no color."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from fcpengine.auditing import Audit, Finding
from fcptrainer.common.grammar import shortened
from fcptrainer.common.numbers import power_of_ten
from fcptrainer.kit.paper.lettering import CAPTION, INK, MUTED, RULE, SHADE, STRONG, Lettering
from fcptrainer.kit.shapes import circle
from fcptrainer.surveillance.findings import standing as words

HEIGHT = 170
_FLOOR = -3  # log10: lower odds are drawn here
_GUTTER, _MOST_POINTS = 22, 400
_LETTER = 8.5  # about the width of one, in a title


def draw_curves(findings: list[Finding], audit: Audit, painter: QPainter, box: QRectF) -> None:
    room = (box.width() + _GUTTER) / len(findings)
    for place, finding in enumerate(findings):
        _draw_curve(finding, audit, painter, QRectF(place * room, 0, room - _GUTTER, box.height()))


def _draw_curve(finding: Finding, audit: Audit, painter: QPainter, box: QRectF) -> None:
    threshold = audit.terms.threshold
    curve = np.append(0, finding.curve).clip(_FLOOR)
    low, high = min(-1, math.floor(curve.min())), math.ceil(max(threshold + 0.8, curve.max()))
    step = math.ceil((high - low) / 5)
    levels = {
        level: Lettering(_level_name(level), CAPTION)
        for level in range(step * math.ceil(low / step), high + 1, step)
    }
    plot = box.adjusted(max(name.width for name in levels.values()) + 6, 38, -4, -22)

    def at(count: float, log10: float) -> QPointF:
        y = plot.bottom() - plot.height() * (log10 - low) / (high - low)
        return QPointF(plot.left() + plot.width() * count / finding.rows, y)

    name = shortened(words.who(finding), int(box.width() / _LETTER))
    Lettering(name, STRONG).draw(painter, box.left(), 2)
    Lettering(words.brief(finding), CAPTION).draw(painter, box.left(), 17)
    painter.fillRect(QRectF(plot.topLeft(), at(finding.rows, threshold)), QColor(SHADE))
    for level, label in levels.items():
        painter.setPen(QPen(QColor(RULE if level else MUTED), 0.6))
        painter.drawLine(at(0, level), at(finding.rows, level))
        label.draw(painter, plot.left() - label.width - 6, at(0, level).y() - label.height / 2)
    for count in _ticks(finding.rows):
        label = Lettering(
            f"{count:,}" if count else f"{words.unit(finding)}s".capitalize(), CAPTION
        )
        left = min(
            at(count, low).x() - label.width / (2 if count else 1), box.right() - label.width
        )
        label.draw(painter, left, plot.bottom() + 6)
    painter.setPen(QPen(QColor(INK), 1, Qt.PenStyle.DashLine))
    painter.drawLine(at(0, threshold), at(finding.rows, threshold))
    shown = np.unique(np.linspace(0, finding.rows, _MOST_POINTS).astype(np.int64))
    painter.setPen(QPen(QColor(INK), 1.7))
    painter.drawPolyline(list(map(at, shown.tolist(), curve[shown].tolist())))
    if finding.flagged_at:
        flag = at(finding.flagged_at, curve[finding.flagged_at])
        painter.fillPath(circle(flag.x(), flag.y(), 3.5), QColor(INK))


def _level_name(log10: int) -> str:
    return f"{'1/' if log10 < 0 else ''}{power_of_ten(abs(log10))}" if log10 else "Even"


def _ticks(last: int) -> range:
    """Round numbers, up to five of them after 0."""
    power = 10 ** max(0, math.floor(math.log10(last / 5)))
    return range(0, last + 1, next(n * power for n in (1, 2, 5, 10) if last <= 5 * n * power))
