"""Whatever happens to the records, the figures read in batches are those of the hands."""

import contextlib
import random
import sqlite3
import statistics
from collections import defaultdict
from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from functools import cache

import numpy as np
import pytest

from fcpengine.steps import finish
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.totals import Totals, yardstick
from fcptrainer.progress.report import report_on
from fcptrainer.storage import backup, measures
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import add_hands, all_hands
from fcptrainer.storage.trainees import all_trainees, delete_trainee, save_trainee
from tests.support import graded, python, three_card

GAME = "four-card"
START = datetime(2026, 3, 27, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(measures, "BATCH", 7)


@cache
def kinds():
    four = [graded(play, viewing=seen).record for play in ("fold", "raise_1") for seen in "02"]
    return *four, four[0]._replace(drill="close"), three_card("fold", "As Ad 7c", "Js 9h 3d").record


def hands(count, seed=0, hours=100):
    rng = random.Random(seed)
    return [
        rng.choice(kinds())._replace(
            played_at=(START + timedelta(0, 60 * rng.randrange(0, 60 * hours, 35))).isoformat(),
            net=rng.randrange(-8, 60) / 2,
            seconds=rng.randrange(640) / 64,
            **{flag: rng.random() < 0.2 for flag in ("helped", "misread", "obvious")},
        )
        for _ in range(count)
    ]


def sql(db, script):
    """As another program."""
    with contextlib.closing(sqlite3.connect(db.path, isolation_level=None)) as connection:
        return connection.execute(script).fetchall()


@pytest.fixture
def ann(db):
    ann, bob = all_trainees(db)[0], save_trainee(db, "Bob")
    for seed in range(2):
        add_hands(db, bob, hands(5, seed))
        add_hands(db, ann, hands(40, seed))
    return ann


def summed(own):
    rows = []
    for hand in own:
        viewing = Viewing.parse(hand.viewing, hand.game)
        known = yardstick(viewing, viewing.game.bonus.parse(hand.bonus))
        chosen = hand.ev_by_action[hand.action]
        rows.append(
            (
                hand.verdict.is_right,
                hand.obvious,
                hand.cost,
                chosen,
                known,
                hand.helped,
                hand.misread,
                hand.timed_out,
                hand.net,
            )
        )
    return astuple(Totals.of(*map(np.array, zip(*rows, strict=True))))


def check_summary(summary, own):
    median = pytest.approx(statistics.median(hand.seconds for hand in own))
    assert (summary.totals.hands, summary.seconds) == (len(own), median)
    for totals in summary.trend[::-9][:-1] or [summary.totals]:
        assert astuple(totals) == pytest.approx(summed(own[: totals.hands]), abs=1e-6)


def check(db):
    """Everyone's report, against sums made from the hands in the plainest way."""
    for trainee in all_trainees(db):
        with Database(db.path, read_only=True) as reader:
            report = finish(report_on(reader, trainee))
            noted = set(reader.damaged["hand"])
            own = [hand for _, hand in all_hands(reader, trainee) if hand.game == GAME]
            others = {key for (key,) in sql(db, f"SELECT id FROM hands WHERE game != '{GAME}'")}
            assert reader.damaged["hand"] - others == noted
        by_viewing = defaultdict(list)
        for hand in reversed(own):
            key = Viewing.parse(hand.viewing) if hand.drill == "natural" else None
            by_viewing[key].insert(0, hand)
        order = sorted(by_viewing, key=lambda key: key is None)
        assert [summary.viewing for summary in report.summaries] == order
        for summary in report.summaries:
            check_summary(summary, by_viewing[summary.viewing])
        if own:
            check_summary(report.overall, own)


def test_hands_over_several_days(db, ann):
    check(db)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE decisions SET cost = 'x' WHERE hand BETWEEN 10 AND 30",
        "UPDATE hands SET played_at = '1969-12-31T00:00:00+00:00' WHERE id = 10",
        "UPDATE hands SET played_at = '2026-13-45' WHERE id = 10",
        "DELETE FROM decisions WHERE hand = 10",
        "DELETE FROM hands WHERE id % 3 = 0",
        "DELETE FROM hands WHERE id > 20",
        "UPDATE hands SET trainee = 2 WHERE id BETWEEN 10 AND 20",
    ],
)
def test_another_program_changes_the_file(db, ann, change):
    sql(db, change)
    check(db)
    add_hands(db, ann, hands(5))
    check(db)


def test_a_deleted_trainee_leaves_nothing_to_the_next(db, ann):
    bob = all_trainees(db)[1]
    delete_trainee(db, bob)
    assert sql(db, "SELECT count(*) FROM decisions") == [(80,)]
    add_hands(db, save_trainee(db, "Cy"), hands(5))
    check(db)


def test_after_a_restore(db, ann, tmp_path):
    backup.back_up(db, saved := tmp_path / "saved.fcpbackup")
    add_hands(db, ann, hands(10, 5))
    backup.restore(db, saved)
    add_hands(db, ann, hands(10, 6))
    check(db)


@pytest.mark.slow
def test_a_report_is_of_one_moment(db, ann):
    before = finish(report_on(db, ann))
    with Database(db.path, read_only=True) as reader:
        next(steps := report_on(reader, ann))
        delete_trainee(db, ann)
        assert finish(steps).overall.totals == before.overall.totals


@pytest.mark.slow
def test_a_kill_while_hands_are_written(db, ann):
    script = """

from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import add_hands, all_hands
from fcptrainer.storage.paths import records_file
with Database(records_file()) as db, db.connected() as connection:
    connection.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the disk
    connection.set_trace_callback(lambda words: words == "COMMIT" and (print(flush=True), input()))
    add_hands(db, None, [hand for _, hand in all_hands(db)] * 50)
"""
    with python(script, stdin=-1) as process:
        assert process.stdout.readline()
        process.kill()
    assert sql(db, "SELECT count(*) FROM hands UNION SELECT count(*) FROM decisions") == [(90,)]
    check(db)
