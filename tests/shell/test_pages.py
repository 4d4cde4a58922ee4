"""Pages and tabs are known by their ids, whatever their titles are or were."""

from importlib import import_module

import pytest

from fcptrainer.shell.pages import GROUPS, PAGES, PageId, place_left
from fcptrainer.storage.paths import settings_file
from fcptrainer.storage.settings import load_settings

TITLES_OF_2_0 = {
    ("Practice", "practice"): {},
    ("Learn", "learn"): {"Path": "PATH", "Reading cards": "READING", "Am I ready?": "READINESS"},
    ("Progress", "progress"): {"Overview": "OVERVIEW", "History": "HISTORY"},
    ("Strategy", "strategy"): {},
    ("Lab", "lab"): {
        "Hand calculator": "CALCULATOR",
        "Edge by exposure": "EXPOSURE",
        "Full cycle": "CYCLE",
        "Simulator": "SIMULATOR",
        "Strategy log": "LOG",
        "Side bets": "SIDE_BETS",
    },
    ("Surveillance", "surveillance"): {"Review a table": "REVIEW", "Is the table dumping?": "LUCK"},
    ("Staff training", "staff"): {
        "Course": "COURSE",
        "See the leak": "LEAKS",
        "Watch": "WATCH",
        "Chart a table": "CHART",
        "Check the dealer": "DEALER",
        "Exams": "EXAMS",
        "Records": "RECORDS",
    },
    ("Hold’em", "holdem"): {
        "Win percentages": "EQUITY",
        "Hand frequencies": "FREQUENCIES",
        "Jackpot: quads against quads": "QUADS",
        "Jackpot: a house rule": "HOUSE_RULE",
    },
}


@pytest.mark.parametrize(("title", "folder"), TITLES_OF_2_0)
def test_each_title_that_release_2_0_stored_names_a_page_and_tab_of_today(title, folder):
    assert place_left(title, "") == (PageId(folder), "")
    for tab, name in TITLES_OF_2_0[title, folder].items():
        tab_ids = import_module(f"fcptrainer.{folder}.ui.page").TabId
        assert place_left(title, tab) == (PageId(folder), tab_ids[name])


def test_every_page_is_in_the_side_bar():
    assert list(PAGES) == list(PageId)


def test_the_settings_of_release_2_0_open_a_reworded_page_and_then_hold_ids(start, monkeypatch):
    reworded = PAGES[PageId.PROGRESS]._replace(title="Results")
    monkeypatch.setitem(GROUPS["For players"], PageId.PROGRESS, reworded)
    user = start(page="Progress", tab="History")
    assert user.button("Results").isChecked()
    user.quit()
    left, _ = load_settings(settings_file())
    assert (left.page, left.tab) == ("progress", "history")
