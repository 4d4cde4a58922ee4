"""Shrinking text until it fits."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtGui import QFontMetricsF

from fcptrainer.kit.shapes import font


def fitting_size(usual: float, least: int, fits: Callable[[int], bool]) -> int:
    """The largest whole size, from `usual` down, that `fits`. It stops at `least` regardless."""
    return next(filter(fits, range(round(usual), least, -1)), min(least, round(usual)))


@lru_cache(maxsize=512)
def size_for_line(text: str, width: float, usual: float, least: int, bold: bool = False) -> int:
    """The `fitting_size` of one line of text in that width."""

    def fits(size: int) -> bool:
        return QFontMetricsF(font(size, bold)).horizontalAdvance(text) <= width

    return fitting_size(usual, least, fits)
