"""Whatever happens to the records, the figures from stored totals are those of the hands."""

import contextlib
import random
import sqlite3
import statistics
import time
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
from fcptrainer.storage import backup, totals
from fcptrainer.storage.database import Database
from fcptrainer.storage.hands import HandRecord, add_hands, all_hands
from fcptrainer.storage.schema import BLOCK_BITS
from fcptrainer.storage.trainees import all_trainees, delete_trainee, save_trainee
from tests.support import graded, python, three_card

GAME, BLOCK = "four-card", 1 << BLOCK_BITS
START = datetime(2026, 3, 27, tzinfo=UTC)  # just before Europe's clocks change
OURS = f"game = '{GAME}'"
OLD_COLUMNS = ", ".join(["trainee", *HandRecord._fields[: HandRecord._fields.index("game")]])


@cache
def kinds():
    four = [graded(play, viewing=seen).record for play in ("fold", "raise_1") for seen in "02"]
    return *four, four[0]._replace(drill="close"), three_card("fold", "As Ad 7c", "Js 9h 3d").record


def hands(count, seed=0, hours=100):
    rng = random.Random(seed)
    return [
        rng.choice(kinds())._replace(
            played_at=(START + timedelta(0, 60 * rng.randrange(0, 60 * hours, 35))).isoformat(),
            seconds=rng.randrange(640) / 64,
            **{flag: rng.random() < 0.2 for flag in ("helped", "misread", "obvious")},
        )
        for _ in range(count)
    ]


def sql(db, script):
    """As another program."""
    with contextlib.closing(sqlite3.connect(db.path, isolation_level=None)) as connection:
        return connection.execute(script).fetchall()


def play(db, trainee, records):
    """Then the ids leap to the end of the block, so that a few hands fill it."""
    add_hands(db, trainee, records[:-1])
    sql(db, f"UPDATE hands SET id = id | {BLOCK - 1} WHERE id = (SELECT max(id) FROM hands)")
    add_hands(db, trainee, records[-1:])


@pytest.fixture
def ann(db):
    ann, bob = all_trainees(db)[0], save_trainee(db, "Bob")
    for seed in range(2):
        add_hands(db, bob, hands(5, seed))
        play(db, ann, hands(40, seed))
    assert sql(db, "SELECT count(*) FROM totals") == [(2 * 2 * 2,)]  # trainees, blocks and games
    return ann


def summed(own):
    rows = []
    for hand in own:
        viewing = Viewing.parse(hand.viewing, hand.game)
        known = yardstick(viewing, viewing.game.bonus.parse(hand.bonus))
        chosen = getattr(hand, f"ev_{hand.action}")
        rows.append(
            (
                hand.verdict.is_right,
                hand.obvious,
                hand.cost,
                chosen,
                known,
                hand.helped,
                hand.misread,
            )
        )
    total = Totals.of(*map(np.array, zip(*rows, strict=True)))
    return *astuple(total), statistics.median(hand.seconds for hand in own)


def check_strand(strand, own):
    by_day = defaultdict(list)
    for hand in own:
        by_day[datetime.fromisoformat(hand.played_at).astimezone().date()].append(hand)
    if len(by_day) > 1:
        assert [point.day for point in strand.points] == sorted(by_day)
        parts = [by_day[point.day] for point in strand.points]
    else:
        ends = [point.x for point in strand.points]
        parts = [own[first:last] for first, last in zip([0, *ends], ends, strict=False)]
    for found, part in zip([strand, *strand.points], [own, *parts], strict=True):
        assert (*astuple(found.totals), found.seconds) == pytest.approx(summed(part), abs=1e-6)


def check(db):
    """Everyone's report, against sums made from the hands in the plainest way."""
    for trainee in all_trainees(db):
        with Database(db.path, read_only=True) as reader:
            report = finish(report_on(reader, trainee))
            noted = set(reader.damaged["hand"])
            own = [hand for _, hand in all_hands(reader, trainee) if hand.game == GAME]
            assert reader.damaged["hand"] == noted
        by_viewing = defaultdict(list)
        for hand in reversed(own):
            key = Viewing.parse(hand.viewing) if hand.drill == "natural" else None
            by_viewing[key].insert(0, hand)
        order = sorted(by_viewing, key=lambda key: key is None)
        assert [strand.viewing for strand in report.strands] == order
        for strand in report.strands:
            check_strand(strand, by_viewing[strand.viewing])
        if own:
            check_strand(report.overall, own)


def catch_up(db, trainee):
    for block in totals.lacking(db, trainee, GAME):
        totals.store(db, block)
    assert not totals.lacking(db, trainee, GAME)


def test_only_the_last_block_is_read_from_its_hands(db, ann, monkeypatch):
    check(db)
    read, measure = [], totals.measure
    monkeypatch.setattr(totals, "measure", lambda *given: read.append(given[-1]) or measure(*given))
    finish(report_on(db, ann))
    assert read == [range(2 * BLOCK, 3 * BLOCK)]


def test_a_first_day_goes_by_runs_of_hands_across_blocks(db):
    for seed in range(2):
        play(db, None, hands(60, seed, hours=2))
    check(db)


def test_release_1_0_adds_hands_and_one_is_damaged(db, ann):
    sql(db, f"INSERT INTO hands ({OLD_COLUMNS}) SELECT {OLD_COLUMNS} FROM hands WHERE {OURS}")
    sql(db, f"UPDATE hands SET cost = 'x' WHERE id BETWEEN 10 AND 20 AND {OURS}")
    check(db)
    catch_up(db, ann)
    check(db)


@pytest.mark.slow
@pytest.mark.parametrize(
    "change",
    [
        f"REPLACE INTO hands (id, {OLD_COLUMNS}) SELECT id - 9, {OLD_COLUMNS} FROM hands "
        f"WHERE {OURS} AND id < 20",
        "DELETE FROM hands WHERE id % 3 = 0",
        "DELETE FROM hands WHERE id > 20",
        "UPDATE hands SET trainee = 2 WHERE id BETWEEN 10 AND 20",
        "UPDATE hands SET id = 9223372036854775807 WHERE id = 10",
        "UPDATE totals SET content = substr(content, 1, length(content) - 8)",
        "UPDATE totals SET content = 7, checksum = 'x'",
        "UPDATE OR REPLACE totals SET block = 1 WHERE block = 0",
    ],
)
def test_another_program_changes_the_file(db, ann, change):
    sql(db, change)
    check(db)
    catch_up(db, ann)
    check(db)


def test_a_deleted_trainee_leaves_nothing_to_the_next(db, ann):
    bob = all_trainees(db)[1]
    delete_trainee(db, bob)
    totals.store(db, totals.Block(2, 0, GAME))  # asked for before he went
    assert sql(db, "SELECT DISTINCT trainee FROM totals") == [(1,)]
    add_hands(db, save_trainee(db, "Cy"), hands(5))
    check(db)


def test_a_back_up_brings_its_own_totals(db, ann, tmp_path):
    backup.back_up(db, saved := tmp_path / "saved.fcpbackup")
    play(db, ann, hands(10, 5))
    backup.restore(db, saved)
    play(db, ann, hands(10, 6))
    check(db)


def test_a_report_is_of_one_moment(db, ann):
    before = finish(report_on(db, ann))
    with Database(db.path, read_only=True) as reader:
        next(steps := report_on(reader, ann))
        delete_trainee(db, ann)
        assert finish(steps).overall.totals == before.overall.totals


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
@pytest.mark.parametrize("zone", ["NPT-5:45", "AAA1BBB,M3.5.0/0,M10.5.0/1", "HST10"])
def test_the_time_zone_changes(db, ann, zone):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            check(db)
    finally:
        time.tzset()


@pytest.mark.slow
def test_a_kill_while_totals_are_written(db, ann):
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
    assert sql(db, "SELECT count(*) FROM hands") == [(90,)]
    check(db)
