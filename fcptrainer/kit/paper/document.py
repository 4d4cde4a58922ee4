"""A report built up from headings, paragraphs, tables and pictures. Its text is always plain."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter

from fcpengine import __version__
from fcptrainer.common.disk import DiskError, replacing
from fcptrainer.common.names import plain
from fcptrainer.common.sheet import Sheet
from fcptrainer.common.times import local_time, now
from fcptrainer.kit.paper import parts
from fcptrainer.kit.paper.lettering import BODY, CAPTION, QUIET, STRONG, Lettering, Style
from fcptrainer.kit.paper.page_layout import ONE_COPY, Copies, local_paper
from fcptrainer.kit.paper.strips import Break, Page, Strip, foot_of, paginate

WIDTH = 680  # an upright page, in the units that everything is sized in
_PROGRAM = f"Four Card Poker Trainer {__version__}"
_FOOTER = 28
_MARGINS = QMarginsF(18, 15, 18, 10)  # mm
_SHRINK = 0.97
# Sizes of type, the most welcome first. At the smallest, body text is still over 7 points.
_TO_FILL, _TO_FIT = (1, 0.97, 1.03, 0.94, 1.06, 0.91, 1.09, 1.12), (0.88, 0.85, 0.82)
_FULL_ENOUGH = 0.6  # of a page
_MOST_TO_BALANCE = 20  # pages: laying out more again and again takes too long
_UNUSABLE = "cannot print. Check that the printer is on and connected"
_ROLES = {"": BODY, "muted": QUIET, "item": STRONG, "lead": Style(15)}

_Part = Callable[[float], Iterable[Strip | Break]]


class _Layout(NamedTuple):
    pages: list[Page]
    size: QSizeF  # of a page above its footer, in units
    dots: float  # to a unit


def prepared(month_first: bool = False) -> str:
    return f"Prepared {local_time(now(), month_first)} by {_PROGRAM}"


class Document:
    def __init__(self, title: str, one_page: bool = False, footer: str = "") -> None:
        self.title, self._one_page, self._footer = title, one_page, footer
        self._parts: list[_Part] = [partial(parts.text, title, Style(21, bold=True), 0)]
        self._summary_ends = 0
        self._sections: list[int] = []  # where the parts that are headings stand
        self._signature: tuple[int, Sequence[str]] | None = None

    def dateline(self) -> None:
        self.paragraph(f"{prepared()}.", "muted")

    def signature(self, captions: Sequence[str] = ("Reviewed by", "Date")) -> None:
        """It never stands on a page alone. It moves up to a summary that has room for it."""
        self._signature = len(self._parts), captions

    def heading(self, text: str, new_page: bool = False) -> None:
        if new_page:
            self._parts.append(lambda _: [Break.ALWAYS])
        self._sections.append(len(self._parts))
        self._parts.append(partial(parts.heading, text))

    def paragraph(self, text: str, role: str = "", holds_next: bool = False) -> None:
        """The role is "lead", "item" or "muted", if any."""
        space, holds = (12, True) if role == "item" else (4, holds_next)
        self._parts.append(partial(parts.text, text, _ROLES[role], space, holds_next=holds))

    def bullets(self, items: list[str], numbered: bool = False) -> None:
        for number, item in enumerate(items, 1):
            mark = f"{number}." if numbered else "•"
            self._parts.append(partial(parts.text, item, BODY, 3, mark=mark))

    def callout(self, title: str, text: str) -> None:
        self._parts.append(partial(parts.callout, title, text))

    def facts(self, values: Mapping[str, str], size: int = BODY.size) -> None:
        self._parts.append(partial(parts.facts, values, Style(size, bold=True)))

    def table(
        self, sheet: Sheet, padding: float = 3, size: int = BODY.size, bold_rows: int = 0
    ) -> None:
        self._parts.append(parts.Table(sheet, padding, size, bold_rows).strips)

    def picture(self, height: float, draw: parts.Draw) -> None:
        self._parts.append(partial(parts.pictures, WIDTH, [(height, draw)], False))

    def picture_table(self, rows: Sequence[tuple[float, parts.Draw]]) -> None:
        """Each with its height. The first is the header."""
        self._parts.append(partial(parts.pictures, WIDTH, rows, True))

    def end_summary(self) -> None:
        """All so far should be on the first page, and the type shrinks a little to get it there."""
        self._summary_ends = len(self._parts)
        self._parts.append(lambda _: [Break.IF_NEARLY_FULL])

    def leave_first_page(self) -> None:
        self._parts.append(lambda _: [Break.FROM_FIRST_PAGE])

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
        layout = self._fitted(QSizeF(device.width(), device.height()))
        pages = copies.order(len(layout.pages))
        if not (painter := QPainter()).begin(device):
            raise DiskError(_UNUSABLE)
        with painter:
            painter.scale(layout.dots, layout.dots)
            for sheet, page in enumerate(pages):
                if sheet and not device.newPage():
                    raise DiskError(_UNUSABLE)
                self._draw_page(painter, layout, page)

    def _fitted(self, room: QSizeF) -> _Layout:
        contents, ends = self._signed(room), self._summary_ends
        layout = partial(_laid_out, room, contents)
        if self._one_page:
            ever_smaller = (layout(_SHRINK**step) for step in count())
            return next(each for each in ever_smaller if len(each.pages) == 1)
        if not ends:
            return layout(1)
        summary = partial(_laid_out, room, contents[:ends])

        @cache
        def fits(size: float) -> bool:
            return len(summary(size).pages) == 1

        sizes: Iterable[float] = _TO_FILL
        if fits(min(_TO_FILL)):
            sizes = filter(fits, _TO_FILL)
        elif fits(min(_TO_FIT)):
            sizes = filter(fits, _TO_FIT)
        tried = []
        for each in map(layout, sizes):
            if _emptiest(each) >= _FULL_ENOUGH or len(each.pages) > _MOST_TO_BALANCE:
                return each
            tried.append(each)
        if fits(1) and len(tried[0].pages) == 2:  # too little to fill both: squeeze it, or share it
            tried += map(layout, _TO_FIT)
            tried += [
                _laid_out(room, [*contents[:at], lambda _: [Break.ALWAYS], *contents[at:]], 1)
                for at in self._sections
                if at > ends
            ]
        return max(tried, key=_emptiest)

    def _signed(self, room: QSizeF) -> list[_Part]:
        if self._signature is None:
            return self._parts
        place, captions = self._signature

        def signed_at(end: int) -> list[_Part]:
            *before, last = self._parts[:end]
            return [*before, partial(_held_together, last, captions), *self._parts[end:]]

        if ends := self._summary_ends:
            early = signed_at(ends)
            if len(_laid_out(room, early[:ends], min(_TO_FILL)).pages) == 1:
                return early
        return signed_at(place)

    def _draw_page(self, painter: QPainter, layout: _Layout, page: int) -> None:
        for top, strip in layout.pages[page]:
            painter.save()
            painter.translate(0, top)
            strip.draw(painter)
            painter.restore()
        top = layout.size.height() + _FOOTER - CAPTION.line_height
        Lettering(self._footer or _PROGRAM, CAPTION).draw(painter, 0, top)
        number = Lettering(f"page {page + 1} of {len(layout.pages)}", CAPTION)
        number.draw(painter, layout.size.width() - number.width, top)


def _laid_out(room: QSizeF, contents: list[_Part], type_size: float) -> _Layout:
    """A page on its side has longer lines, not larger."""
    dots = type_size * min(room.width(), room.height()) / WIDTH
    size = room / dots - QSizeF(0, _FOOTER)
    strips = (strip for part in contents for strip in part(size.width()))
    return _Layout(paginate(strips, size.height()), size, dots)


def _emptiest(layout: _Layout) -> float:
    """The least share of a page that is used."""
    return min(map(foot_of, layout.pages)) / layout.size.height()


def _held_together(before: _Part, captions: Sequence[str], width: float) -> Iterator[Strip | Break]:
    *most, last = before(width)
    yield from most
    yield replace(last, holds_next=True) if isinstance(last, Strip) else last
    yield from parts.signature(captions, width)
