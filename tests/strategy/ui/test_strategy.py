import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from fcpengine.games import FOUR_CARD
from fcpengine.reads import ReadKind
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.strategy.ui.card_panel import CardPanel, Detail
from fcptrainer.strategy.ui.row_panel import RowPanel
from fcptrainer.strategy.ui.row_pictures import RowPicture, SeenPicture
from tests.driving.fit import SCREEN
from tests.support import pdf_pages

SHORT, FULL = CardId("four-card", 3, short=True), CardId("four-card", 3)


def drilled_row(user):
    user.until(lambda: user.round and user.round.deal.drill == "row")
    assert user.practice.isVisible()
    return user.round.deal.asks.topic.row


def test_the_page_opens_on_the_card_being_learned_and_prints_it(user, tmp_path):
    page = user.open("Strategy")
    assert page.chosen == SHORT
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "card.pdf")
    user.sees("card.pdf")
    assert "Shortcard" in pdf_pages(tmp_path / "card.pdf")[0]
    user.choose(page.cards, "Full card: 1 hole card")
    user.open("Practice")
    assert user.open("Strategy").chosen == CardId("four-card", 2)
    user.open("Practice")
    user.window.context.change_for(FOUR_CARD, standard="card")
    assert user.open("Strategy").chosen == FULL


def test_each_row_can_be_drilled(user):
    user.open("Strategy")
    user.click("Drill: No pair, no draw, king or ace high")
    assert drilled_row(user) == SHORT.rows[1]


def test_a_row_of_glimpses_is_drilled_as_glimpses(user):
    user.window.context.change(game="three-card")
    user.choose(user.open("Strategy").cards, "Strategy card: an ace-paint-pip read")
    user.click("Drill: Paint")
    assert drilled_row(user).card.partial
    assert [read.text for read in user.round.deal.seen] == ["paint"]


def test_a_cell_of_the_map_names_its_row_and_drills_it(user):
    page = user.open("Strategy")
    user.click("Show: Color map")
    user.qtbot.wait(10)
    place = next(at for at, column in enumerate(page.map.columns) if column[:2] == (2, 7))
    while page.map.rows_in_view[1] < 2:
        user.click("Later rows")
    spot = page.map.middle_of(10, place)
    user.qtbot.mouseClick(page.map, Qt.MouseButton.LeftButton, pos=spot)
    assert drilled_row(user) == SHORT.rows[2]
    user.open("Strategy")
    user.sees("Dealer: No pair, gapped draw (top card 9). You: Pair of nines.")
    user.sees("the card says raise 3")
    page.map.setFocus()
    user.press("Down")
    user.sees("the card says raise 1")


@pytest.mark.parametrize(("card", "scrolls"), [(SHORT, False), (FULL, True)])
def test_the_lit_row_is_opened_and_in_view(user, card, scrolls):
    panel = CardPanel(user.window.context)
    user.qtbot.addWidget(panel)
    panel.resize(320, 500)
    panel.show_card(card)
    panel.show()
    for row, shown in zip(card.rows, panel.rows, strict=True):
        panel.light(row)
        user.qtbot.wait(1)
        assert [each for each in panel.rows if each.detail is Detail.HANDS] == [shown]
        top = shown.mapTo(panel.area.viewport(), QPoint()).y()
        assert 0 <= top <= panel.area.viewport().height() - shown.height()
        assert bool(panel.area.verticalScrollBar().maximum()) == scrolls


def test_a_lesson_explains_its_row_and_a_glimpse_shows_no_more_than_was_seen(user):
    lesson, seen = RowPicture(user.window.context), SeenPicture(user.window.context)
    lesson.show_row(SHORT.rows[3])
    assert "three cards in a row" in lesson.sentence.text()
    assert "Two pair, of which the higher pair is 9s" in lesson.terms.text()
    seen.show_row(CardId("three-card", 1, partial=(ReadKind.PIP,)).rows[1])
    assert seen.accessibleName() == "Dealer shows: paint card"
    for widget in (lesson, seen):
        user.qtbot.addWidget(widget)
        widget.grab()


def test_a_small_window_turns_the_maps_pages_and_does_not_scroll(user):
    user.window.resize(SCREEN)
    page = user.open("Strategy")
    user.click("Show: Color map")
    user.sees("Rows 1 to 2 of 7")
    assert page.map.visibleRegion().boundingRect() == page.map.rect()
    user.click("Later rows")
    assert page.map.rows_in_view[0] == 2
    page.map.setFocus()
    user.press("Left")
    user.sees("Dealer: No pair, gapped draw")
    user.press("Left")
    user.sees("Rows 1 to 2 of 7")


def test_a_word_is_explained_in_the_first_row_that_uses_it(user):
    def words_in(panel):
        return " ".join(each.text() for each in panel.findChildren(QLabel))

    rows = user.open("Strategy").findChildren(RowPanel)
    for term, first in (("Second-highest:", 0), ("Gapped draw:", 2), ("Trips:", 6)):
        assert [at for at, each in enumerate(rows) if term in words_in(each)] == [first]
