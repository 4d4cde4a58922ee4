"""The player of every lesson, by itself."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from fcptrainer.learn.lessons.pages import LessonPage
from fcptrainer.learn.ui.lesson_player import LessonPlayer
from fcptrainer.learn.ui.lesson_words import Caption, Talk

Key = Qt.Key


@pytest.fixture(params=[Talk, lambda: Caption(112, 148)], ids=["beside", "under"])
def player(qtbot, request):
    picture = QLabel()
    player = LessonPlayer(picture, picture.setText, request.param())
    player.picture = picture
    qtbot.addWidget(player)
    player.show()
    player.begin([LessonPage("Title", "Words", name) for name in "abc"])
    return player


def test_it_turns_both_ways_and_finishes_after_the_last_page(player):
    seen = []
    player.finished.connect(lambda: seen.append("finished"))
    for key in (Key.Key_Left, Key.Key_Space, Key.Key_Right, Key.Key_Left, Key.Key_Return):
        player.handle_key(key)
        seen.append(player.picture.text())
    assert player.count == "3 of 3"
    player.handle_key(Key.Key_Space)
    assert seen == [*"abcbc", "finished"]


def test_a_question_takes_a_choice_and_not_next(player):
    spoken = []
    player.chosen.connect(spoken.append)
    player.finished.connect(lambda: spoken.append("finished"))
    player.show_extra(LessonPage("Your turn", "Which?", "d"), ["One", "Two"])
    for key in (Key.Key_Space, Key.Key_Right, Key.Key_2, Key.Key_Left, Key.Key_1):
        player.handle_key(key)
    assert (spoken, player.picture.text()) == ([1], "c")


def test_a_page_is_being_read_only_while_it_is_in_sight(player):
    now, seconds = [0], Counter()
    player.clock = lambda: now[0]
    player.begin(player.pages)
    player.page_read.connect(lambda place, more: seconds.update({place: more}))
    steps = {5: player.hide, 100: player.show, 102: player.next.click, 110: player.next.click}
    for now[0], step in (steps | {113: player.next.click}).items():
        step()
    assert seconds == {0: 7, 1: 8, 2: 3}
