# ruff: noqa: RUF001

import sys

import pytest

from fcptrainer.common.names import in_order, plain
from fcptrainer.storage.cases import Entry
from fcptrainer.surveillance.rundown.writing import write_rundown

REAL = ("محمد علي", "דוד בן-גוריון", "علی\u200cرضا", "👩\u200d💻 Zoë", "李明")
HOSTILE = "A\x1b[2J\x9b\x07\u202e\u2067\u200f\rB"


def is_harmless(text):
    return text.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", REAL)
def test_real_names_are_left_whole(name):
    assert plain(name) == name
    assert name in in_order(f"{name}, 3 to 1")


def test_each_right_to_left_name_is_fenced_off_from_its_neighbors():
    fenced = in_order("דוד, 3 to 1; אגף 7 צפון  12  علي").replace("\u200e", "|")
    assert fenced == "|דוד|, 3 to 1; |אגף 7 צפון|  12  |علي|"


def test_nothing_in_a_run_down_reaches_the_terminal(fcp, tmp_path):
    rows = [Entry(HOSTILE, HOSTILE + str(n), action="1", dealer=HOSTILE + str(n)) for n in (1, 2)]
    write_rundown(path := tmp_path / "a.csv", dict(enumerate(rows)))
    assert is_harmless(fcp("audit", path))
    assert fcp("audit", path, "--json")["players"][0]["name"] == "A [2J B"


@pytest.mark.parametrize("before", [["audit"], ["edges"], ["cycle", "--strategy"]])
def test_nor_does_an_argument(fcp, before):
    assert is_harmless(fcp(*before, HOSTILE, status=2))


def test_nor_the_name_of_a_saved_file(fcp, tmp_path):
    assert is_harmless(fcp("log", "--hands", 1, "--out", tmp_path / "a\u202eb.csv"))


def test_only_a_terminal_gets_marks_around_a_name(fcp, tmp_path, monkeypatch):
    write_rundown(path := tmp_path / "a.csv", {1: Entry("דוד", action="f")})
    assert fcp("audit", path).startswith("דוד: could not be weighed")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert fcp("audit", path).startswith("\u200eדוד\u200e: could not be weighed")
    assert fcp("audit", path, "--json")["players"][0]["name"] == "דוד"
