"""The examples in the docs are run, and their links followed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import fcpengine
from fcpengine.games import FOUR_CARD
from fcpengine.strategy import strategy_card
from fcptrainer.cli.main import build_parser
from fcptrainer.common.numbers import edge

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}
SESSIONS = re.findall(r"```console\n\$ fcp (.*?)\n(.*?)```", "".join(PAGES.values()), re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in PAGES[page]], ids=str)
def test_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize(("command", "output"), SESSIONS, ids=[command for command, _ in SESSIONS])
def test_console_examples(fcp, command, output, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert fcp(*shlex.split(command)).startswith(output)


def test_links_lead_somewhere():
    def leads_somewhere(page, path, place):
        target = (page.parent / path).resolve() if path else page
        headings = re.findall(r"(?m)^#+ (.*)", PAGES.get(target, ""))
        places = {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}
        return target.exists() and place in {"", *places}

    pattern = r"\]\(([\w./-]*)#?([\w-]*)\)"
    links = [(page, *link) for page in PAGES for link in re.findall(pattern, PAGES[page])]
    assert links
    assert [link for link in links if not leads_somewhere(*link)] == []


def test_every_picture_is_shown_somewhere():
    shown = set(re.findall(r"images/([\w-]+\.png)", "".join(PAGES.values())))
    assert shown == {each.name for each in ROOT.glob("docs/images/*")}


def test_the_strategy_figures_are_current():
    cards = [strategy_card(FOUR_CARD, known) for known in range(1, 5)]
    for card in (*cards, strategy_card(FOUR_CARD, 3, short=True)):
        line = f"| {len(card.rows)} | {edge(card.edge)} | {100 * card.gives_up:.2f} |"
        assert line in PAGES[ROOT / "docs" / "method.md"]


def test_the_public_names_are_those_in_the_reference():
    section = PAGES[ROOT / "docs" / "reference.md"].split("## Python")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)", " ".join(cells))) == sorted(fcpengine.__all__)


def test_every_command_and_flag_is_in_the_reference():
    def words(parser):
        for action in parser._actions:
            yield from (flag for flag in action.option_strings if flag != "-h")
            if isinstance(action.choices, dict):
                for name, command in action.choices.items():
                    yield name
                    yield from words(command)

    written = set(re.findall(r"[\w-]+", PAGES[ROOT / "docs" / "reference.md"]))
    assert set(words(build_parser())) - written == set()
