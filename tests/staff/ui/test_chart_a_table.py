"""Chart a table, by keys and clicks."""

import pytest
from PySide6.QtWidgets import QApplication

from fcpengine.auditing import audit
from fcpengine.games import GAMES
from fcpengine.steps import finish
from fcptrainer.staff.charting.tapes import Exercise
from fcptrainer.staff.watching.replay import Frame
from fcptrainer.staff.watching.tape import arranged
from fcptrainer.storage import cases, results
from fcptrainer.storage.database import Database
from fcptrainer.storage.paths import records_file
from fcptrainer.storage.trainees import save_trainee
from tests.staff.charters import keys_as_filmed, keys_for, plain_tape


def at_the_desk(user, rounds=4):
    tab = user.open("Staff training", "Chart a table")
    user.until(lambda: user.window.records.trainee)
    tape = plain_tape(user.window.context.game, rounds)
    tab.begin(Exercise(tape, "Seat 1", finish(audit(tape.as_charted(), tape.terms))))
    return tab, tape


def press(user, *keys):
    for key in keys:
        user.press(key)


def chart(user, tape, *rounds):
    for shown in rounds:
        press(user, *keys_for(tape.game, shown), "Return")


def stored(user):
    """Each trainee's results, and the cases."""
    user.until(lambda: user.window.context.is_idle)
    with Database(records_file(), read_only=True) as db:
        return [record.results for record in results.all_records(db)], cases.all_cases(db)


def test_a_tape_is_charted_marked_and_recorded(user, spoken):
    tab, tape = at_the_desk(user)
    first, second, _, fourth = tape.rounds
    replay, keys = tab.desk.player.replay, keys_for(tape.game, first)
    press(user, *keys[:3], "PageDown", "]", "PageDown", "PageUp")
    assert (replay.number, replay.frame) == (1, Frame.TURNED)
    for button in ("Step", "Speed: 2×", "Play"):
        user.click(button)
        assert QApplication.focusWidget() is tab.desk.entry.felt
    assert tab.desk.player.is_playing
    press(user, "F5", "Home", *keys[3:], "Return")
    assert (replay.number, replay.frame, tab.desk.player.is_playing) == (1, Frame.DEALT, False)
    chart(user, tape, second._replace(cards=arranged(tape.game, second.cards)))
    press(user, *["PageDown"] * 12)
    assert tab.desk.work.draft.dealer.title == "Dealer B"
    press(user, *keys_as_filmed(tape.game, fourth), "Return")

    user.window.close()
    user.sees("is not yet graded")
    user.click("Cancel")
    user.press("F9")
    user.sees("You have charted 3 of 4 rounds")
    user.click("Grade my chart")
    user.sees("2 of 4 rounds charted correctly")
    assert spoken[-1].startswith("2 of 4 rounds charted correctly.")
    slips = tab.review.slips
    assert [row[::2] for row in slips.table.sheet.rows] == [
        ("2", "Dealer’s cards charted too late"),
        ("3", "Round left out"),
    ]
    assert (slips.camera.replay.round, slips.camera.replay.frame) == (second, Frame.TURNED)
    user.press("Down")
    user.click("Frame: Arranged and paid")
    assert (slips.camera.replay.number, slips.camera.replay.frame) == (3, Frame.SETTLED)
    user.click("Show: What your chart proves")
    user.sees("Seat 1 was hole-carding")
    assert [len(line.x) for line in tab.review.comparison.chart.plot.series] == [5, 4, 2]
    ((result,),), kept_cases = stored(user)
    assert (result.kind, result.hands, result.accuracy) == (results.CHART, 3, 0.5)
    assert 0 < result.seconds < 120
    assert (kept_cases, tab.unfinished) == ([], "")


@pytest.mark.slow
def test_a_chart_waits_for_whoever_began_it(user):
    tab, tape = at_the_desk(user, rounds=2)
    chart(user, tape, tape.rounds[0])
    user.open("Practice")
    seconds, records = tab.desk.work.clock.seconds, user.window.records
    records.use(lambda db: save_trainee(db, "Other"), records.switch_to)
    user.until(lambda: records.trainee.name == "Other")
    user.qtbot.wait(300)
    user.open("Staff training")
    assert tab.desk.work.clock.seconds - seconds < 0.3
    chart(user, tape, tape.rounds[1])
    user.press("F9")
    user.sees("Recorded for Trainee 1")
    assert [len(each) for each in stored(user)[0]] == [1, 0]


@pytest.mark.slow
def test_half_a_round_is_not_dropped_unasked(user):
    tab, _ = at_the_desk(user)
    press(user, "K", "F9")
    user.sees("What you have typed of round 1 is not saved")
    user.click("Cancel")
    assert tab.unfinished
    user.press("F9")
    user.click("Leave")
    assert (tab.desk.isVisible(), tab.unfinished, stored(user)[0]) == (False, "", [[]])


@pytest.mark.slow
@pytest.mark.parametrize("key", GAMES)
def test_a_drawn_tape_can_be_charted_perfectly_from_the_keyboard(start, key):
    user = start(game=key)
    tab = user.open("Staff training", "Chart a table")
    tab.rng.seed(1)
    for _ in range(2):
        user.press("Space")
        user.until(tab.desk.isVisible)
        chart(user, tab.exercise.tape, *tab.exercise.tape.rounds)
        user.press("F9")
        user.sees("10 of 10 rounds charted correctly")
        user.sees("matches the true one")
        user.press("F8")
    user.until(lambda: len(tab.charts.table.sheet.rows) == 2)
    assert [(x.game, x.accuracy) for x in stored(user)[0][0]] == [(key, 1)] * 2
