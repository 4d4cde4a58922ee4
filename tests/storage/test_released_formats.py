"""A file written by each released format must open whole. Never write those files again."""

import shutil
from datetime import date

import pytest

from fcpengine.games import FOUR_CARD
from fcptrainer.learn.readiness.results import results_of
from fcptrainer.practice.review import queue_for
from fcptrainer.staff.attempts import attempts_of
from fcptrainer.storage import backup, cases, results
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import all_hands
from fcptrainer.storage.milestones import PATH, milestones_of
from fcptrainer.storage.pin import opens
from fcptrainer.storage.reviews import reviews_of
from fcptrainer.storage.settings import load_settings
from fcptrainer.storage.trainees import stored_trainees
from tests.staff.papers import regraded
from tests.support import DATA, replays

FORMAT_2 = DATA / "format-2.sqlite3"  # a backup differs from it only in its header


def test_format_1(db, home):
    home.mkdir()
    shutil.copy(DATA / "format-1.sqlite3", db.path)
    hands = list(all_hands(db))
    assert [name for name, _ in hands] == ["Trainee 1", "Zoë 李"]
    assert all(replays(hand) for _, hand in hands)
    record = results.all_records(db)[1]
    assert (record.results[0].subject, attempts_of(regraded(record))[0].outcome.passed) == (
        "game",
        True,
    )
    assert [kind.hand for kind in queue_for(db, record.trainee, date.max).today] == ["high"]
    (case,) = cases.all_cases(db)
    assert (case.title, cases.entries_of(db, case)[4].action) == ("Table 12", "R1")


@pytest.fixture(params=["migrated", "read-only", "restored"])
def format_2(request, db, home, tmp_path):
    home.mkdir()
    if request.param == "restored":
        backup.restore(db, shutil.copy(FORMAT_2, tmp_path / "old.fcpbackup"))
    else:
        shutil.copy(FORMAT_2, db.path)
    with Database(db.path, read_only=request.param == "read-only") as opened:
        yield opened
        assert not any(opened.damaged.values())


def test_format_2_practice(format_2):
    first, second = stored_trainees(format_2)
    names, hands = zip(*all_hands(format_2), strict=True)
    assert names == ("Trainee 1",) * 2 + ("Zoë 李",) * 157
    assert all(map(replays, hands[:10] + hands[-10:]))
    allowed = [list(hand.ev_by_action) for hand in hands if hand.game == "three-card"]
    assert allowed == [["fold", "raise_1"]] * 2
    assert [bool(hand.asks) for hand in hands[:6]] == [False, False, True, True, True, False]
    assert (hands[-2].helped, hands[-1].recalled, hands[-1].misread) == (True, "Ah As", True)
    assert len(reviews_of(format_2, first, "four-card")) == 2
    assert len(reviews_of(format_2, second, "three-card")) == 2
    assert reviews_of(format_2, second, "four-card")["row 3 short 5 1"][3:] == (2.3, 5.1, 1)
    (step,) = milestones_of(format_2, second, "four-card", PATH)
    assert step.subject == "hole-cards read"
    assert len(results_of(format_2, second, FOUR_CARD)) == 1


def test_format_2_training(format_2):
    first, second = results.all_records(format_2)
    (unfinished,) = first.attempts
    assert (unfinished.answers_given, unfinished.is_marked) == (["raise_3", "raise_1"], False)
    assert (unfinished.seconds, unfinished.interruptions) == (41, 1)
    assert [each.outcome.passed for each in attempts_of(regraded(second))] == [False, True]
    assert second.attempts[1].claimed == '{"decisions": [1, 3]}'
    lesson, chart, call = second.results
    assert (lesson.subject, call.fault) == ("game", "guess")
    assert (chart.game, chart.accuracy, chart.seconds) == ("three-card", 0.9, 312.5)


def test_format_2_cases(format_2):
    plain, full = cases.all_cases(format_2)
    assert (plain.title, plain.game) == ("Pit 3", "three-card")
    assert (plain.dealt_order, plain.gaps_unrelated) == (0, 0)
    assert (full.dealt_order, full.gaps_unrelated, full.called_after) == (1, 1, 1)
    assert (full.table_name, full.date, full.operator) == ("FCP-12", "2026-03-14", "R. Ortiz")
    assert (full.number, full.narrative) == ("S-0042", "Called by the pit.\nSeat 3 sits low.")
    with format_2.connected() as connection:
        assert connection.execute("SELECT one_in FROM cases").fetchall() == [(10_000,), (10,)]
    rows = cases.entries_of(format_2, full)
    won = rows[3]
    assert (won.result, won.net, won.side_bet, won.second_side_bet) == ("won", "45", "5", "1")
    assert (rows[4].player_cards, rows[4].skipped) == ("2d 1x", True)


@pytest.mark.parametrize(("version", "hands"), [(1, 2), (2, 159)])
def test_fcp_history_reads_an_older_file_and_leaves_it_as_it_is(fcp, db, home, version, hands):
    home.mkdir()
    shutil.copy(original := DATA / f"format-{version}.sqlite3", db.path)
    db.path.chmod(0o444)
    assert len(fcp("history", "--json")) == hands
    assert db.path.read_bytes() == original.read_bytes()


def test_the_settings_of_release_2_0():
    settings, warning = load_settings(DATA / "settings-of-2.0.json")
    assert (warning, settings.game, settings.theme) == ("", "three-card", "light")
    assert (opens("2468", settings.pin), settings.pass_months) == (True, 6)
    assert settings.house(FOUR_CARD).sides[0].pays == (50, 30, 7, 6, 5, 2, 1)
    assert settings.forms["form.quads"]["prize"] == "100,000"
    assert settings.flag_odds == 1000
