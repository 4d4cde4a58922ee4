import csv

from fcptrainer.practice import session
from fcptrainer.practice.analysis import analyze
from tests import support
from tests.support import stored_hands


def showing(user):
    return sum(face is not None for face in user.practice.table.scene.dealer)


def test_a_mistake_is_explained_and_comes_back_for_review(start, monkeypatch):
    monkeypatch.setattr(session, "deal_natural", lambda *_: support.deal())
    user = start()
    mistake = user.answer("fold")
    user.sees(mistake.reason.sentence)
    user.press("d")
    menu = user.practice.controls.drill
    user.menu(menu, "Review\t2 hands due")
    menu.choices.close()
    for left in ("2 hands", "1 hand"):
        user.sees(f"Review: {left} to get right today")
        assert user.round.deal.asks.topic == mistake.lapse
        user.answer(analyze(user.round.deal).decision.best[0])
        user.press("Space")
    user.sees("Nothing is left to review today")
    assert [hand.drill for hand in stored_hands()] == ["natural", "review", "review"]


def test_a_drill_has_no_edge_and_a_score_of_its_own(user):
    user.answer("fold")
    user.menu(user.practice.controls.drill, "Close")
    user.sees("Close decisions")
    assert "antes won" not in user.text
    assert (user.practice.score.antes.isVisible(), user.window.session.scoreboard.hands) == (
        False,
        0,
    )
    user.menu(user.practice.controls.drill, "A kind of hand")
    user.choose(user.dialog.hand, "Pair of nines")
    user.click("Drill it")
    user.sees("“Pair of nines”")
    assert user.round.deal.drill == "chosen"


def test_a_preset_gives_partial_reads_and_an_edge_of_its_own(user):
    user.menu(user.practice.controls.dealer, "Glimpses")
    assert [face.kind for face in user.practice.table.scene.dealer[:3]] == ["card", "rank", "paint"]
    user.answer("fold")
    user.sees("2 hole cards: Glimpses\n1 hand")


def test_cards_flash_and_the_clock_folds_but_only_while_watched(user):
    user.menu(user.practice.controls.dealer, "New dealer")
    user.click("Flash, clock and other seats")
    user.type(user.dialog.form.flash.edit, "99")
    user.sees("The flash must be from 0 s to 10 s")
    user.type(user.dialog.form.flash.edit, "0,2")
    user.type(user.dialog.form.clock.edit, "1")
    user.choose(user.dialog.form.seats, "2")
    user.click("Save")
    assert (showing(user), len(user.practice.table.scene.others)) == (1, 10)
    user.open("Strategy")
    user.qtbot.wait(1100)
    assert user.round.answer is None
    user.open("Practice")
    user.sees("Out of time")
    (hand,) = stored_hands()
    assert (hand.action, hand.timed_out, hand.known) == ("fold", True, 3)


def test_trainees_export_back_up_and_restore(user, tmp_path):
    user.answer("fold")
    trainees = user.window.trainee
    user.until(trainees.choices.actions)
    user.menu(trainees, "New trainee")
    user.type(user.dialog.name.edit, "trainee 1")
    user.click("Add")
    user.sees("There is already a trainee")
    user.type(user.dialog.name.edit, "<b>x")
    user.click("Add")
    user.until(lambda: trainees.accessibleName() == "Trainee: <b>x")
    assert user.window.session.scoreboard.hands == 0
    user.answer("raise_1")
    user.menu(trainees, "Rename")
    user.type(user.dialog.name.edit, "=1+1 Ж")
    user.click("Save")
    user.until(lambda: "=1+1" in trainees.text())

    user.open("Progress")
    user.click("Export hands…")
    user.pick_file(tmp_path / "hands.csv")
    user.sees("Saved 1 hand")
    (row,) = csv.DictReader((tmp_path / "hands.csv").read_text("utf-8-sig").splitlines())
    assert (row["trainee"], row["action"]) == ("'=1+1 Ж", "raise_1")

    user.in_settings("Back up…")
    user.pick_file(tmp_path / "all.fcpbackup")
    user.sees("Backed up")
    user.menu(trainees, "Delete")
    user.click("Delete")
    user.until(lambda: "Trainee 1" in trainees.text())
    assert len(stored_hands()) == 1
    user.in_settings("Restore…")
    user.pick_file(tmp_path / "all.fcpbackup")
    user.click("Restore")
    user.until(lambda: "=1+1" in trainees.text())
    assert len(stored_hands()) == 2
    user.open("Practice")
    user.answer("fold")
    user.sees("1 hand")
    user.in_settings("Restore…")
    user.pick_file(tmp_path / "all.fcpbackup")
    user.click("Restore")
    user.sees("0 hands")  # the session's score goes with the hands that it counted
