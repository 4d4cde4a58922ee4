"""The score beside the table: true from the first hand, and whole at any height."""

import random
from itertools import combinations

import pytest
from PySide6.QtCore import QSize

from fcpengine.cycle import exact_edge
from fcpengine.games import FOUR_CARD
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.numbers import edge
from fcptrainer.kit.charts.plot import Band
from fcptrainer.kit.widgets.zoom import STEPS
from fcptrainer.practice.grading import grade
from fcptrainer.practice.marks import AnswerMark
from fcptrainer.practice.ui.marks import MarkRows
from tests.driving.fit import misfits
from tests.support import graded, own_dealer

LOSING = "2 partial=paint share=25 + 1 share=15"


def answer_up_to(user, hands):
    """All but the last are put straight on the board, which is far quicker than playing them."""
    session, rng, answer = user.window.session, random.Random(1), graded("raise_1").answer
    while session.scoreboard.hands < hands - 1:
        deal = deal_natural(rng, session.viewing, session.game.bonus)
        session.scoreboard.add(grade(deal, answer))
    user.answer("raise_1")


def is_whole(widget):
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("game", ["Four Card Poker", "Three Card Poker"])
def test_the_first_answer_is_marked_and_charted(user, game):
    user.menu(user.window.game, game)
    hand, score = user.answer("raise_1"), user.practice.score
    user.until(lambda: score.antes.plot)
    worth, right = hand.decision.ev, hand.verdict.is_right
    assert [line.y[-1] for line in score.antes.plot.series] == pytest.approx(
        [hand.settlement.net, worth["raise_1"], max(worth.values())]
    )
    assert [mark is not AnswerMark.MISTAKE for mark in score.marks.shown] == [right]
    user.sees(f"{right:d} of 1\nright")
    assert is_whole(score.antes)
    assert score.antes.plot.y.span[0] < -5 < 5 < score.antes.plot.y.span[1]  # no cliff


def test_percentages_and_ranges_join_together(start):
    user = start(show_welcome=False)
    user.window.resize(1280, 900)
    score, board = user.practice.score, user.window.session.scoreboard
    answer_up_to(user, 29)
    user.sees(f"{board.totals.right} of 29")
    assert "%" not in "".join(x.accessibleName() for x in (score.right, score.cost, score.result))
    assert not any(chart.isVisible() for chart in (score.accuracy, score.edge))
    user.press("Space")
    user.answer("fold")
    yours = exact_edge(FOUR_CARD, 3) - board.totals.cost / 30
    user.sees(f"{board.totals.right / 30:.1%}\nright")
    user.sees(f"{edge(yours, 1)}\nyour edge, likely")
    user.until(lambda: score.accuracy.plot and score.edge.plot)
    assert score.edge.plot.series[0].y == pytest.approx([yours])
    assert isinstance(score.antes.plot.series[-1], Band)


def test_a_losing_dealer_is_named_and_nothing_is_cut_off(start):
    user = start(show_welcome=False, **own_dealer("Joe", LOSING))
    score = user.practice.score
    answer_up_to(user, 50)
    user.sees("Joe\n50 hands\nEven best play loses here")
    user.window.resize(1366, 697)  # what a 1366×768 screen leaves
    user.until(lambda: is_whole(score.accuracy) and is_whole(score.antes))
    parts = score.marks, score.key, score.today, score.accuracy, score.antes, score.edge
    for size in (STEPS[14], QSize(1280, 630), QSize(1093, 600), QSize(1000, 760), STEPS[17]):
        user.window.resize(size)
        user.qtbot.wait(50)  # the page rearranges over several turns of the event loop
        user.until(lambda size=size: user.window.size() == size and not misfits(score, size))
        user.until(lambda: all(is_whole(part) or not part.isVisible() for part in parts))
        assert is_whole(score.marks)
        user.until(lambda: all(x.height() >= 140 for x in parts[3:] if x.isVisible()))  # readable
    user.menu(user.practice.controls.drill, "Close")
    user.sees("Close decisions (Joe)")


def test_a_dealer_whose_worth_is_not_known_has_an_edge_all_the_same(start):
    user = start(show_welcome=False, **own_dealer("Sam", "2 partial=suit share=70 + 1 share=15"))
    answer_up_to(user, 30)
    totals = user.window.session.scoreboard.totals
    assert not totals.solved
    user.sees(f"{edge(totals.chosen / 30, 1)}\nyour edge, likely")


@pytest.fixture
def rows(qtbot):
    qtbot.addWidget(rows := MarkRows(3))
    rows.setFixedWidth(200)  # ten marks
    return rows


@pytest.mark.parametrize(("hands", "first"), [(1, 0), (30, 0), (31, 10), (5005, 4980)])
def test_marks_stay_in_their_places_until_the_oldest_row_goes(rows, hands, first):
    rows.show_marks(range(hands)[-120:], hands)
    assert rows.shown == range(first, hands)
    rows.limit_rows(1)
    assert rows.shown == range(hands)[-10:]


def test_marks_differ_in_shape(rows):
    def inked(mark):
        rows.show_marks([mark], 1)
        image = rows.grab().toImage()
        grays = [image.pixelColor(x, y).lightness() for x in range(20) for y in range(20)]
        return {at for at, gray in enumerate(grays) if abs(gray - grays[-1]) > 20}

    assert min(len(one ^ other) for one, other in combinations(map(inked, AnswerMark), 2)) > 40
