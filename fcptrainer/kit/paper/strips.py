"""A page is a pile of strips. None is ever split, and some hold on to the next."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QPainter

_NEARLY_FULL = 0.75


class Break(Enum):
    ALWAYS = auto()
    FROM_FIRST_PAGE = auto()
    IF_NEARLY_FULL = auto()


@dataclass(frozen=True)
class Strip:
    height: float
    draw: Callable[[QPainter], object]  # at the painter's origin
    space: float = 0  # above it, unless it opens a page
    holds_next: bool = False
    header: "Strip | None" = None  # goes above it if it opens a page


class Placed(NamedTuple):
    top: float
    strip: Strip


Page = list[Placed]


def foot_of(page: Page) -> float:
    return page[-1].top + page[-1].strip.height if page else 0


def paginate(items: Iterable[Strip | Break], height: float) -> list[Page]:
    pages: list[Page] = [[]]
    for run in _runs(items):
        if isinstance(run, Break):
            is_due = {
                Break.ALWAYS: True,
                Break.FROM_FIRST_PAGE: len(pages) == 1,
                Break.IF_NEARLY_FULL: foot_of(pages[-1]) > _NEARLY_FULL * height,
            }
            if pages[-1] and is_due[run]:
                pages.append([])
            continue
        is_too_tall = _height(run) > height
        for part in [[strip] for strip in run] if is_too_tall else [run]:
            if pages[-1] and foot_of(pages[-1]) + _height(part) > height:
                pages.append([])
            _place(part, pages[-1])
    return [page for page in pages if page]


def _place(run: list[Strip], page: Page) -> None:
    if not page and run[0].header:
        page.append(Placed(0, run[0].header))
    for strip in run:
        page.append(Placed(foot_of(page) + strip.space if page else 0, strip))


def _height(run: list[Strip]) -> float:
    return sum(strip.space + strip.height for strip in run)


def _runs(items: Iterable[Strip | Break]) -> Iterator[list[Strip] | Break]:
    """The strips that stay together."""
    run: list[Strip] = []
    for item in items:
        if isinstance(item, Strip):
            run.append(item)
        if run and (isinstance(item, Break) or not item.holds_next):
            yield run
            run = []
        if isinstance(item, Break):
            yield item
    if run:
        yield run
