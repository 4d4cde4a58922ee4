"""A report built up from headings, paragraphs, tables and pictures, all of it escaped."""

from collections.abc import Callable
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from fcpengine import __version__
from fcptrainer.art.shapes import font
from fcptrainer.disk import DiskError, replacing
from fcptrainer.reports.paper import ONE_COPY, Copies, local_paper
from fcptrainer.text.names import in_order, plain
from fcptrainer.text.sheet import Sheet, shown
from fcptrainer.text.times import local_time, now

WIDTH = 680  # an upright page, in the units that everything is sized in
INK, MUTED, RULE = "#1a2126", "#56636d", "#c8cfd3"
_PROGRAM = f"Four Card Poker Trainer {__version__}"
_FOOTER = 26
_PICTURE_SCALE = 3
_MARGINS = QMarginsF(18, 18, 18, 12)  # mm
_SHRINK = 0.95
_UNUSABLE = "the printer cannot be used. Check that it is switched on and connected"
_STYLE = f"""
h1 {{ font-size: 22px; margin: 0 0 4px 0; }}
h2 {{ font-size: 15px; margin: 16px 0 4px 0; }}
p {{ margin: 4px 0; }}
.muted, th {{ color: {MUTED}; }}
.item {{ font-weight: 600; margin: 12px 0 0 0; }}
.lead {{ font-size: 15px; }}
td, th {{ padding-right: 8px; }}
th {{ font-weight: normal; border-bottom: 1px solid {RULE}; }}
"""


class Document:
    def __init__(self, title: str, one_page: bool = False) -> None:
        self.title, self._one_page = title, one_page
        self._html = [f"<h1>{_escaped(title)}</h1>"]
        self._pictures: list[QImage] = []

    def dateline(self) -> None:
        self.paragraph(f"Prepared {local_time(now())} by {_PROGRAM}.", "muted")

    def signature(self) -> None:
        line = "_" * 32
        self._html.append(f'<p class="muted"><br>Reviewed by {line} &nbsp; Date {line[:16]}</p>')

    def heading(self, text: str, new_page: bool = False) -> None:
        style = ' style="page-break-before: always"' if new_page else ""
        self._html.append(f"<h2{style}>{_escaped(text)}</h2>")

    def paragraph(self, text: str, role: str = "") -> None:
        """The role is "lead", "item" or "muted", if any."""
        self._html.append(f'<p class="{role}">{_escaped(text)}</p>')

    def bullets(self, items: list[str]) -> None:
        lines = "".join(f"<li>{_escaped(item)}</li>" for item in items)
        self._html.append(f'<ul style="margin-top: 0; margin-left: -18px">{lines}</ul>')

    def table(self, sheet: Sheet, padding: int = 3) -> None:
        sides = ["right" if sheet.is_numeric(c) else "left" for c in range(len(sheet.headers))]

        def line(tag: str, cells: list[str], shade: str = "") -> str:
            inner = (
                f'<{tag} align="{s}">{_escaped(c)}</{tag}>'
                for c, s in zip(cells, sides, strict=True)
            )
            return f"<tr{shade}>{''.join(inner)}</tr>"

        body = (
            line("td", [shown(cell) for cell in row], ' bgcolor="#f1f3f4"' * (number % 2))
            for number, row in enumerate(sheet.rows)
        )
        self._html.append(
            f'<table width="100%" cellspacing="0" cellpadding="{padding}" style="margin: 6px 0">'
            f"<thead>{line('th', list(sheet.headers))}</thead>{''.join(body)}</table>"
        )

    def picture(self, height: int, draw: Callable[[QPainter, QRectF], object]) -> None:
        image = QImage(WIDTH * _PICTURE_SCALE, height * _PICTURE_SCALE, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(_PICTURE_SCALE, _PICTURE_SCALE)
            draw(painter, QRectF(0, 0, WIDTH, height))
        self._pictures.append(image)
        source = f"picture:{len(self._pictures)}"
        self._html.append(f'<p><img src="{source}" width="{WIDTH}" height="{height}"></p>')

    def save(self, path: Path, paper: QPageLayout | None = None, copies: Copies = ONE_COPY) -> None:
        """Made in memory first, since Qt does not say when a disk is full."""
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(plain(self.title))
        paper = paper or local_paper()
        writer.setPageSize(paper.pageSize())
        writer.setPageOrientation(paper.orientation())
        self.print_on(writer, copies)
        with replacing(path) as scratch:
            scratch.write_bytes(buffer.data().data())

    def print_on(self, device: QPagedPaintDevice, copies: Copies = ONE_COPY) -> None:
        device.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
        text, scale = self._fitted(QSizeF(device.width(), device.height()))
        pages = copies.order(text.pageCount())
        if not (painter := QPainter()).begin(device):
            raise DiskError(_UNUSABLE)
        with painter:
            painter.scale(scale, scale)
            for sheet, page in enumerate(pages):
                if sheet and not device.newPage():
                    raise DiskError(_UNUSABLE)
                _draw_page(painter, text, page)

    def _fitted(self, room: QSizeF) -> tuple[QTextDocument, float]:
        """The text, and the dots to a unit. A page on its side has longer lines, not larger."""
        scale = min(room.width(), room.height()) / WIDTH
        text = self._text()
        while True:
            text.setPageSize(room / scale - QSizeF(0, _FOOTER))
            if not self._one_page or text.pageCount() == 1:
                return text, scale
            scale *= _SHRINK

    def _text(self) -> QTextDocument:
        text = QTextDocument()
        text.setDefaultFont(font(12))
        text.setDocumentMargin(0)
        text.setUseDesignMetrics(True)
        text.setDefaultStyleSheet(_STYLE)
        text.setHtml("".join(self._html))
        for number, image in enumerate(self._pictures, 1):
            text.addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(f"picture:{number}"), image
            )
        return text


def _escaped(text: str) -> str:
    return escape(in_order(text))


def _draw_page(painter: QPainter, text: QTextDocument, page: int) -> None:
    width, height = text.pageSize().width(), text.pageSize().height()
    context = QAbstractTextDocumentLayout.PaintContext()
    context.clip = QRectF(0, page * height, width, height)
    context.palette.setColor(QPalette.ColorRole.Text, QColor(INK))  # whatever the theme
    painter.save()
    painter.translate(0, -page * height)
    painter.setClipRect(context.clip)
    text.documentLayout().draw(painter, context)
    painter.restore()
    painter.setFont(font(10))
    painter.setPen(QColor(MUTED))
    footer = f"{_PROGRAM}  ·  page {page + 1} of {text.pageCount()}"
    painter.drawText(QRectF(0, height, width, _FOOTER), Qt.AlignmentFlag.AlignBottom, footer)
