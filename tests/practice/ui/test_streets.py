"""A hand of several streets at the table, by keys and clicks."""

import pytest

from fcpengine import Action
from fcpengine.games import ULTIMATE
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.verdict import tell
from fcptrainer.table.scene_zones import lay_out_scene
from tests.practice.test_streets import STRONG, WEAK, dealt
from tests.support import python, stored_hands


def sit(start, cards, viewing="1"):
    user = start(game=ULTIMATE.key, **{"ultimate.show_welcome": False})
    user.window.session.play(dealt(cards, viewing))
    return user


def face_up(user):
    scene = user.practice.table.scene
    return tuple(sum(face is not None for face in faces) for faces in (scene.dealer, scene.board))


def places(user):
    table = user.practice.table
    layout = lay_out_scene(table.scene, table.geometry().toRectF())
    return [slot for each in layout.hands for slot in each.slots]


def test_a_hand_goes_street_by_street_and_no_card_moves(start):
    user = sit(start, WEAK, "1 board=turn")
    user.sees("Check or bet 4?")
    assert face_up(user) == (1, 1)
    before = places(user)
    user.press("f")  # which is not of this street
    user.press("2")
    user.answer("check")
    user.sees("Your check was right.")
    assert face_up(user) == (1, 4)
    assert places(user) == before
    user.click("Check")
    user.sees("Fold or bet 1?")
    user.press("b")
    user.until(lambda: user.round.graded)
    assert face_up(user) == (2, 5)
    assert places(user) == before
    assert user.practice.table.scene.result[0] == "You win 1 ante"
    assert user.practice.score.hands.text() == "1 hand"
    assert "3 of 3" in user.text

    history = user.open("Progress", "History")
    user.sees("Decisions 1 to 3 of 3")
    assert [each.street for each in history.hands] == [2, 1, 0]
    user.click("Replay")
    user.press("Right")
    user.sees("Press C or 2 to try")
    user.press("2")
    user.sees("Betting 2 costs")
    assert len(stored_hands()) == 3


def test_a_mistake_stops_for_its_verdict_and_shows_no_more_cards(start):
    user = sit(start, STRONG)
    user.answer("check")
    user.sees("Bet 4 was best.")
    assert face_up(user) == (1, 0)
    assert not any(user.practice.table.scene.result)
    user.click("Play on")
    user.sees("Check or bet 2?")
    assert "was right" not in user.text
    user.press("s")
    user.sees("This hand counts as helped")
    assert user.answer("raise_2").settlement.net == 3.5


def test_a_flash_takes_in_the_boards_card_and_is_not_played_again(start):
    user = sit(start, WEAK, "1 board=turn flash=0.3")
    flasher = user.practice.table.flasher
    assert [read.text for read in flasher.flash.reads] == ["Kh", "5c"]
    user.answer(Action.CHECK)
    user.sees("Check or bet 2?")
    assert face_up(user) == (0, 3)
    assert flasher.flash is None


def test_a_dealer_of_his_own_may_show_a_flop_card_but_no_reads(start):
    user = sit(start, WEAK)
    user.menu(user.practice.controls.dealer, "New dealer")
    assert not user.dialog.form.rows[0].reads
    assert "Ante Bonus" not in user.text
    view = user.dialog.form.rows[0]
    user.choose(view.board, "and a flop card")
    user.choose(view.clear, "no clear card")
    assert view.board.isVisible()
    assert (view.board.isEnabled(), view.board.currentText()) == (False, "and none of the board")
    user.choose(view.clear, "1 clear card")
    user.choose(view.board, "and a flop card")
    user.click("Save")
    user.until(lambda: user.round.deal.viewing == Viewing.parse("1 board=flop", ULTIMATE.key))
    assert face_up(user) == (1, 1)


@pytest.mark.slow
def test_it_needs_no_numba():
    code = """
import sys
from tests.practice.test_streets import WEAK, dealt
from fcptrainer.practice.grading import prepare
import fcptrainer.practice.ui.page
prepare(dealt(WEAK))
print("numba" in sys.modules)"""
    assert python(code).communicate()[0].strip() == "False"


def test_each_verdict_is_announced_once(start, spoken):
    user = sit(start, WEAK)
    user.answer("check")
    graded = user.answer("raise_2")
    user.press("s")
    assert spoken == ["Your check was right. Check or bet 2?", " ".join(tell(graded)[:3])]
