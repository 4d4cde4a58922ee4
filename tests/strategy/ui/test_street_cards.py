"""The cards of a game with a board, on the Strategy page and on paper."""

import random

import pytest

from fcpengine import Action
from fcpengine.games import ULTIMATE
from fcpengine.streets import BoardFlash
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.terms.card_rows import CardId, all_lines, cards_of
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.topics import parse_topic
from fcptrainer.practice.placing import placing_at, placing_of
from fcptrainer.strategy.ui.wallet_pdf import faces_of, fitted
from tests.support import pdf_pages

ONE = CardId(ULTIMATE.key, 1)
each_card = pytest.mark.parametrize("card", cards_of(ULTIMATE), ids=lambda card: card.blank.name)


def test_the_page_shows_each_street_prints_it_and_drills_a_row_on_its_street(user, tmp_path):
    user.window.context.change(game=ULTIMATE.key)
    page = user.open("Strategy")
    assert page.chosen == ONE
    assert not page.view.isVisible()
    for street in ULTIMATE.streets:
        user.sees(street.title)
    user.choose(page.cards, "Strategy card: 1 hole card and a flop card")
    user.sees("The flashed card pairs you")
    user.click("Save as PDF…")
    user.pick_file(tmp_path / "card.pdf")
    user.sees("card.pdf")
    table, *pictures = pdf_pages(tmp_path / "card.pdf")
    assert "Ontheriver" in table
    assert "AnteBonus" not in table
    assert "Flashed" in pictures[0]
    user.click("Drill: On the flop: any other flop")
    user.until(lambda: user.round and user.round.deal.drill == "row")
    assert (user.round.deal.street, user.round.deal.flashed) == (1, BoardFlash.FLOP)


@each_card
def test_a_wallet_card_has_a_front_and_a_back_that_fit(qapp, card):
    front, back = faces_of(card.title, card.strategy)
    assert len(front.rows) + len(back.rows) == len(card.rows) + len(ULTIMATE.streets)
    assert min(fitted(front).spare, fitted(back).spare) >= 0


@each_card
def test_a_decision_is_placed_by_what_is_seen_and_its_topics_are_read_back(card):
    rng, topics = random.Random(0), all_lines([card])
    for _ in range(10):
        deal = deal_natural(rng, card.viewing, ULTIMATE.bonus)
        while deal:
            placing = placing_of(deal)
            assert (placing.row.card, placing.row.street) == (card, deal.street)
            assert placing == placing_at(card, deal.spot)
            seen = deal.player, deal.seen, placing.action, deal.turned, deal.flashed
            topics.append(Kind.of(ULTIMATE, *seen))
            deal = deal.after(Action.CHECK)
    assert [parse_topic(topic.code, ULTIMATE.key) for topic in topics] == topics
