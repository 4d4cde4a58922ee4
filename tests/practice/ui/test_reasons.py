"""A reason on the felt, and a hand taken to the Lab."""

from collections import Counter
from dataclasses import replace

import pytest

from fcptrainer.kit import theme
from fcptrainer.practice.grading import grade
from fcptrainer.practice.ui.replay import ReplayDialog
from fcptrainer.table import scene
from fcptrainer.table.scene import Mark
from tests.support import graded

GLIMPSED = "Jc Jd 8h 5s 2c", "Kd Ks Qc 9h 7d 3s"


def replayed(user, hand):
    dialog = ReplayDialog(user.window, user.window.context, hand.deal.game, [lambda: hand], 0)
    dialog.open()
    user.until(lambda: dialog.graded)
    return dialog


def pixels(widget):
    image = widget.grab().toImage()
    spots = ((x, y) for x in range(0, image.width(), 3) for y in range(0, image.height(), 3))
    return Counter(image.pixelColor(*spot).name() for spot in spots)


def test_rings_take_the_place_of_the_gold_outline_and_dim_no_card_that_plays():
    hand = graded("raise_3", *GLIMPSED, viewing="2 partial=rank,paint")
    plain = scene.showdown(hand.deal, False, 3)
    told = scene.with_rings(plain, hand.reason.ringed)
    assert {plain.mark(face) for face in plain.dealer} == {Mark.PLAYS, Mark.DIMMED}
    marks = list(map(told.mark, told.dealer, told.glimpsed))
    assert marks == [Mark.MATTERS, Mark.MATTERS, Mark.NONE]
    for face in told.player + told.dealer:
        assert told.mark(face) & Mark.DIMMED == plain.mark(face) & Mark.DIMMED
    assert Mark.PLAYS not in map(told.mark, told.player + told.dealer)


def test_the_players_high_card_is_spelled_out():
    assert scene.showdown(graded("fold").deal, False, 0).player_hand == "King high (K-J-10-6)"


def test_a_replay_shows_the_reason_and_the_glimpse_and_opens_in_the_lab(start):
    user = start(animate=False)
    viewing = "2 partial=rank,paint seats=1"
    hand = graded("raise_3", *GLIMPSED, viewing=viewing, bonus="30-15-2")
    dialog = replayed(user, hand)
    assert not pixels(dialog.table)["#5fd4ff"]
    user.press("Space")
    user.sees(hand.why)
    assert pixels(dialog.table)["#5fd4ff"]
    assert "king of spades" in dialog.table.accessibleDescription()
    assert "You saw: king, paint card" in dialog.table.accessibleDescription()
    with_glimpses = dialog.table.grab().toImage()
    dialog.table.show_scene(replace(dialog.table.scene, glimpsed=()))
    assert with_glimpses != dialog.table.grab().toImage()  # the captions say what was seen

    user.press("l")
    assert user.dialog is None
    user.sees(hand.why)
    calculator = user.window.pages["lab"].tabs.page
    typed = [field.edit.text() for field in (*calculator.fields.values(), calculator.bonus)]
    assert typed == [GLIMPSED[0], "Kd K? paint", hand.record.dead, "30-15-2"]
    assert calculator.result.decision == hand.decision


@pytest.mark.parametrize(("standard", "is_red"), [("optimal", True), ("short-card", False)])
def test_the_chosen_bar_is_red_only_for_a_mistake(user, standard, is_red):
    hand = graded("fold")
    dialog = replayed(user, grade(replace(hand.deal, standard=standard), hand.answer))
    user.press("Space")
    assert bool(pixels(dialog.verdict.bars)[theme.current().colour("bad").name()]) == is_red
