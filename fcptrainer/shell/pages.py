"""The sidebar's pages. Code and settings know a page by its id, and only people by its title."""

from enum import StrEnum
from typing import NamedTuple

from fcptrainer.storage.settings import PLAYING, PROTECTING


class PageId(StrEnum):
    """Stored in the settings, as is each page's own `TabId`."""

    PRACTICE = "practice"
    LEARN = "learn"
    PROGRESS = "progress"
    STRATEGY = "strategy"
    LAB = "lab"
    SURVEILLANCE = "surveillance"
    STAFF = "staff"
    HOLDEM = "holdem"
    LOG = "log"


class Listing(NamedTuple):
    title: str
    icon: str
    purpose: str
    is_for_one_game: bool = True  # so it is built once for each


class Group(NamedTuple):
    title: str
    pages: dict[PageId, Listing]  # the first is the one that the program opens on


TOOLS = "tools"
GROUPS = {  # by the purpose that they serve, in the sidebar's order
    PLAYING: Group(
        "Players",
        {
            PageId.PRACTICE: Listing("Practice", "practice", "Play hands, and have each graded"),
            PageId.LEARN: Listing("Learn", "learn", "Lessons and daily practice"),
            PageId.PROGRESS: Listing("Progress", "progress", "Your results, and every hand"),
            PageId.STRATEGY: Listing("Strategy", "strategy", "Strategy cards, to read or print"),
            PageId.LAB: Listing("Lab", "lab", "Work out any hand, an edge or a bankroll"),
        },
    ),
    PROTECTING: Group(
        "Casinos",
        {
            PageId.SURVEILLANCE: Listing(
                "Surveillance",
                "surveillance",
                "Check a table for hole-carding and wrong payouts",
                is_for_one_game=False,
            ),
            PageId.STAFF: Listing("Staff training", "training", "A course, drills and exams"),
        },
    ),
    TOOLS: Group(
        "Tools",
        {
            PageId.HOLDEM: Listing(
                "Hold’em odds", "holdem", "Poker-room odds and jackpots", is_for_one_game=False
            ),
            PageId.LOG: Listing(
                "Strategy log",
                "export",
                "Four Card Poker hands and their best plays, for a spreadsheet",
                is_for_one_game=False,
            ),
        },
    ),
}
PAGES = {page: listing for group in GROUPS.values() for page, listing in group.pages.items()}

# What a page imports, in order. Each part is loaded in a turn of its own, so none may be large.
PARTS = {
    PageId.LEARN: ["fcptrainer.learn.ui.page"],
    PageId.PROGRESS: ["fcptrainer.progress.ui.page"],
    PageId.STRATEGY: ["fcptrainer.strategy.ui.page"],
    PageId.LAB: ["fcptrainer.lab.ui.page"],
    PageId.SURVEILLANCE: [
        "fcpengine.auditing",
        "fcptrainer.surveillance.rundown.checking.checker",
        "fcptrainer.surveillance.cases.editor",
        "fcptrainer.surveillance.ui.case_finding",
        "fcptrainer.surveillance.ui.page",
    ],
    PageId.STAFF: ["fcpengine.auditing", "fcptrainer.staff.ui.course"],
}


def group_of(page: PageId) -> str:
    return next(key for key, group in GROUPS.items() if page in group.pages)


def opening_place(purpose: str, page: str, tab: str) -> tuple[PageId, str]:
    """The page and tab that were left open, if they serve that purpose; or else its first page.

    With no purpose it is Practice, which asks for one.
    """
    if not purpose:
        return PageId.PRACTICE, ""
    own = GROUPS[purpose].pages
    return (PageId(page), tab) if page in own else (next(iter(own)), "")
