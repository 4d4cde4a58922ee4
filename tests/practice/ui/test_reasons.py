"""The verdict in the window, its rings on the felt, and a hand taken to the Lab."""

from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QLabel

from fcptrainer.kit import theme
from fcptrainer.practice import session
from fcptrainer.practice.grading import grade
from fcptrainer.practice.ui.replay import ReplayDialog
from fcptrainer.table import scene
from fcptrainer.table.scene import Mark
from tests.support import CARD_IS_NOT_BEST, deal, graded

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


def test_the_verdict_is_one_sentence_and_two_pictures_and_the_rest_waits(start, monkeypatch):
    monkeypatch.setattr(session, "deal_natural", lambda *_: deal(*CARD_IS_NOT_BEST))
    user = start()
    user.menu(user.practice.controls.card, "Short card")
    user.answer("raise_3")
    view = user.practice.feedback.verdict
    assert [
        each.text() for each in view.findChildren(QLabel) if each.isVisible() and each.text()
    ] == [
        "The card says raise 1.",
        "Raising 3 costs 1.24 antes against best play.",
        "Card rule against his straight draw: a pair of aces to raise 3; you have a pair of 4s.",
    ]
    assert view.ladder.accessibleName() == (
        "Raise 1 with a pair of 3s or better. Raise 3 with a pair of aces or better. "
        "You have a pair of 4s, so raise 1."
    )
    assert view.bars.accessibleName() == (
        "Fold −1.00 (best), Raise 1 −1.12 (card), Raise 3 −2.24 (you)"
    )
    assert pixels(view.ladder)[theme.current().color("good").name()]
    user.click("Why?")
    user.sees("folding gains 0.12 antes more")
    user.press("w")
    assert (view.ladder.isVisible(), "folding gains" in user.text) == (True, False)


@pytest.mark.parametrize("size", [(1000, 540), (1280, 690)])
def test_from_hand_to_hand_no_card_moves_and_none_that_was_seen_fades(start, monkeypatch, size):
    monkeypatch.setattr(session, "deal_natural", lambda *_: deal(*CARD_IS_NOT_BEST))
    user = start(animate=False)
    user.window.resize(*size)
    table = user.practice.table

    def look():
        """Where each card lies in the window, and the color of those that are dealt face up."""
        user.qtbot.wait(20)
        layout = table._lay_out(table.scene)
        cards = layout.dealer.slots + layout.player.slots
        image, corner = table.grab().toImage(), table.mapTo(user.window, QPoint())
        spots = (QPointF(x.left() + 0.06 * x.width(), x.top() + 0.6 * x.height()) for x in cards)
        colors = [image.pixelColor(spot.toPoint()).name() for spot in spots]
        return [card.translated(corner) for card in cards], colors[:3] + colors[6:]

    dealt = look()
    for answer in ("raise_3", "fold"):  # wrong, with the welcome showing; and then right
        assert look() == dealt
        user.answer(answer)
        assert look() == dealt
        user.press("w")
        assert look() == dealt
        user.press("Space")


def test_rings_take_the_place_of_the_gold_outline():
    hand = graded("raise_3", *GLIMPSED, viewing="2 partial=rank,paint")
    plain = scene.showdown(hand.deal, False, 3)
    told = scene.with_rings(plain, hand.reason.ringed)
    assert (told.dealer_hand, told.player_hand) == ("Final hand: Pair of kings", "Pair of jacks")
    assert {plain.mark(face) for face in plain.dealer} == {Mark.PLAYS, Mark.NONE}
    marks = list(map(told.mark, told.dealer, told.glimpsed))
    assert marks == [Mark.MATTERS, Mark.MATTERS, Mark.NONE]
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
    user.sees(hand.reason.sentence)
    user.press("w")
    user.sees(hand.reason.sentences[1])
    assert pixels(dialog.table)["#5fd4ff"]
    assert "king of spades" in dialog.table.accessibleDescription()
    assert "You saw: king, paint card" in dialog.table.accessibleDescription()
    with_glimpses = dialog.table.grab().toImage()
    dialog.table.show_scene(replace(dialog.table.scene, glimpsed=()))
    assert with_glimpses != dialog.table.grab().toImage()  # the captions say what was seen

    user.press("l")
    assert user.dialog is None
    user.sees(hand.reason.text)
    calculator = user.window.pages["lab"].tabs.page
    typed = [field.edit.text() for field in (*calculator.fields.values(), calculator.bonus)]
    assert typed == [GLIMPSED[0], "Kd K? paint", hand.record.dead, "30-15-2"]
    assert calculator.result.decision == hand.decision


@pytest.mark.parametrize(("standard", "is_red"), [("optimal", True), ("short-card", False)])
def test_the_chosen_bar_is_red_only_for_a_mistake(user, standard, is_red):
    hand = graded("fold")
    dialog = replayed(user, grade(replace(hand.deal, standard=standard), hand.answer))
    user.press("Space")
    assert bool(pixels(dialog.verdict.bars)[theme.current().color("bad").name()]) == is_red
