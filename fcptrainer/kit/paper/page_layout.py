"""Which paper, and which pages in which order."""

import os
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize

from fcpengine.errors import InputError
from fcptrainer.common.grammar import counted

# From the paper sizes in Unicode's CLDR. Every other territory has A4.
_LETTER_TERRITORIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


class Copies(NamedTuple):
    number: int = 1
    collated: bool = True
    last_page_first: bool = False
    wanted: Callable[[int], bool] = lambda _: True  # by the number on the page

    def order(self, pages: int) -> list[int]:
        """The page, from 0, for each sheet."""
        one = [page for page in range(pages) if self.wanted(page + 1)]
        if not one:
            raise InputError(f"nothing was printed: the report has only {counted(pages, 'page')}")
        if self.last_page_first:
            one.reverse()
        return one * self.number if self.collated else [p for p in one for _ in range(self.number)]


ONE_COPY = Copies()


def local_paper() -> QPageLayout:
    """By the system's locale, not the window's. Qt does not read Unix's own setting for paper."""
    named = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    territory = (QLocale(named) if named else QLocale.system()).territory()
    is_unknown = territory == QLocale.Country.AnyTerritory
    is_letter = is_unknown or QLocale.territoryToCode(territory) in _LETTER_TERRITORIES.split()
    size = QPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF())
