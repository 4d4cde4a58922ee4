"""What a viewing is worth is said of the user's own conditions, alike on every page."""

import re

from fcpengine.games import FOUR_CARD
from fcptrainer.common.terms.viewing import Viewing, worth
from fcptrainer.common.worth_words import worth_sentence
from fcptrainer.practice.analysis import analyze
from tests.practice.test_review import misplay

GLIMPSE = "2 partial=paint share=67"


def statements(user):
    return set(re.findall(r"(?:Even best|Best) play \w+ here: .*? of each ante\.", user.text))


def own_worth(code):
    return worth_sentence(worth(Viewing.parse(code), FOUR_CARD.bonus))


def test_a_review_does_not_price_the_glimpse_as_if_every_hand_had_it(start, db):
    misplay(db, 0, viewing=GLIMPSE)
    user = start(viewing=GLIMPSE, show_welcome=False)
    user.sees(own_worth(GLIMPSE))
    user.menu(user.practice.controls.drill, "Review")
    user.sees("Review: 2 hands")
    decision = analyze(user.round.deal).decision
    user.answer(max(decision.ev, key=decision.cost))
    user.press("w")
    user.sees("Strategy card, row")
    assert statements(user) <= {own_worth(GLIMPSE)}


def test_a_test_is_against_the_dealer_of_practice(start):
    user = start(viewing="1 share=67")
    tab = user.open("Learn", "Am I ready?")
    assert tab.setup.conditions.viewing.code == "1 share=67"
    user.sees(own_worth("1 share=67"))
    assert statements(user) == {own_worth("1 share=67")}
