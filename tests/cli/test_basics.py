import sys

import pytest

from fcpengine import __version__
from fcptrainer.cli import hands, system_check
from fcptrainer.storage.hands import add_hands
from tests.support import graded, python

HAND = "2D 6S TC JC KD"
FCP = "import sys; from fcptrainer.cli.main import main; sys.exit(main())"


def test_decide(fcp):
    assert fcp("decide", HAND, "--dealer", "2C 6H JS", "--json") == {
        "wins": 3542,
        "total": 13244,
        "win_probability": 3542 / 13244,
        "ev": pytest.approx({"fold": -1, "raise_1": -0.930233, "raise_3": -1.860465}),
        "best": ["raise_1"],
    }
    assert "Best play: raise 1." in fcp("decide", *HAND.split(), "--dealer", "2C 6H JS")


def test_decide_with_dead_cards_a_bonus_and_a_partial_read(fcp):
    answer = fcp("decide", "AcAdAhAs2c", "--dead", "3c 4c", "--bonus", "30-15-2", "--json")
    assert (answer["total"], answer["ev"]["raise_3"]) == (8_145_060, 34)
    assert fcp("decide", "9c 9d Ah 7s 2c", "--dealer", "Kd paint", "--json")["best"] == ["fold"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["decide", "2D 6S TC JC KX"], '"KX" is not a card'),
        (["decide", HAND, "--dealer", "kd"], "Kd appears twice"),
        (["decide", HAND, "--bonus", "25-20"], 'Ante Bonus "25-20"'),
        (["decide", HAND, "--game", "five-card"], "choose from four-card, three-card"),
        (["decide"], "required: player"),
        (["dance"], "dance"),
        ([], "COMMAND"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(fcp, arguments, cause):
    assert cause in fcp(*arguments, status=2)


def test_help_and_version(fcp):
    assert fcp("--version") == f"fcp {__version__}\n"
    assert "decide" in fcp("--help")


def test_history(fcp, db):
    assert fcp("history", "--json") == []
    add_hands(db, None, [graded("fold").record, graded("raise_1").record])
    first, second = fcp("history", "--json")
    assert (first["player"], first["seen"], first["action"]) == (
        "2d 6s Tc Jc Kd",
        "2c 6h Js",
        "fold",
    )
    assert (first["correct"], second["correct"]) == (False, True)
    assert (first["verdict"], second["verdict"]) == ("mistake", "best")
    assert (first["helped"], first["misread"]) == (False, False)
    assert (first["cost"], second["cost"]) == (pytest.approx(0.069767, abs=1e-6), 0)
    assert fcp("history").count("2c 6h Js") == 2


def test_history_names_a_damaged_file(fcp, home):
    home.mkdir()
    (home / "records.sqlite3").write_text("rubbish " * 99)
    assert "records.sqlite3 is damaged" in fcp("history", status=2)


def test_an_unexpected_error_is_logged(fcp, home, monkeypatch):
    monkeypatch.setattr(hands, "decide_spot", lambda *_, **__: 1 / 0)
    fcp("decide", HAND, status=1)
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_a_console_without_suit_symbols():
    run = python(FCP, "decide", "1♣", env={"PYTHONIOENCODING": "cp1252"})
    assert '"1c" is not a card' in run.communicate()[1]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux may lack them")
def test_a_missing_display_or_library_is_explained(monkeypatch):
    bare = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""}
    run = python("import fcptrainer.__main__", env=bare)
    assert ("sudo apt install" in run.communicate()[1], run.returncode) == (True, 1)
    monkeypatch.setattr(system_check, "ALWAYS_NEEDED", {"libabsent.so.1": "libabsent1"})
    assert "apt install libabsent1" in system_check.missing_libraries("offscreen")
