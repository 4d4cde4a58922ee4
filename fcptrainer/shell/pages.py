"""The sidebar's pages. Code and settings know a page by its id, and only people by its title."""

from enum import StrEnum
from typing import NamedTuple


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


class Listing(NamedTuple):
    title: str
    icon: str
    purpose: str
    is_for_one_game: bool = True  # so it is built once for each


# Under their headings, in the sidebar's order.
GROUPS = {
    "For players": {
        PageId.PRACTICE: Listing("Practice", "practice", "Play hands, and have each answer graded"),
        PageId.LEARN: Listing(
            "Learn", "learn", "Lessons and daily work, from the rules to the table"
        ),
        PageId.PROGRESS: Listing(
            "Progress", "progress", "How you are doing, and every hand that you have played"
        ),
        PageId.STRATEGY: Listing("Strategy", "strategy", "The strategy cards, to read or print"),
        PageId.LAB: Listing("Lab", "lab", "Work out any hand, an edge or a bankroll"),
    },
    "For casinos": {
        PageId.SURVEILLANCE: Listing(
            "Surveillance",
            "surveillance",
            "Check a table for hole-carding and wrong payouts",
            is_for_one_game=False,
        ),
        PageId.STAFF: Listing(
            "Staff training", "training", "A course, drills and exams for surveillance operators"
        ),
        PageId.HOLDEM: Listing(
            "Hold’em", "holdem", "Poker-room odds and bad-beat jackpots", is_for_one_game=False
        ),
    },
}
PAGES = {page: listing for group in GROUPS.values() for page, listing in group.items()}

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

# Release 2.0 stored titles instead of ids. These stay as they are when a title is reworded.
_PAGES_OF_2_0 = {
    "Practice": PageId.PRACTICE,
    "Learn": PageId.LEARN,
    "Progress": PageId.PROGRESS,
    "Strategy": PageId.STRATEGY,
    "Lab": PageId.LAB,
    "Surveillance": PageId.SURVEILLANCE,
    "Staff training": PageId.STAFF,
    "Hold’em": PageId.HOLDEM,
}
_TABS_OF_2_0 = {  # to the values of `TabId`s, since importing those would load every page
    "Path": "path",
    "Reading cards": "reading",
    "Am I ready?": "readiness",
    "Overview": "overview",
    "History": "history",
    "Hand calculator": "calculator",
    "Edge by exposure": "exposure",
    "Full cycle": "cycle",
    "Simulator": "simulator",
    "Strategy log": "log",
    "Side bets": "side-bets",
    "Review a table": "review",
    "Is the table dumping?": "luck",
    "Course": "course",
    "See the leak": "leaks",
    "Watch": "watch",
    "Chart a table": "chart",
    "Check the dealer": "dealer",
    "Exams": "exams",
    "Records": "records",
    "Win percentages": "equity",
    "Hand frequencies": "frequencies",
    "Jackpot: quads against quads": "quads",
    "Jackpot: a house rule": "house-rule",
}


def place_left(page: str, tab: str) -> tuple[PageId, str]:
    """The ids of the page and tab that the settings name. An unknown page gives Practice."""
    if page in PAGES:
        return PageId(page), tab
    return _PAGES_OF_2_0.get(page, PageId.PRACTICE), _TABS_OF_2_0.get(tab, "")
