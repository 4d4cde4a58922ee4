"""Words are output: with every label of a card reworded, only the words change."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest

from fcpengine.cards import DECK
from fcpengine.playbook import Term, ThresholdWords
from fcpengine.playbook.wording import Wording
from fcpengine.strategy import CARD, OPTIMAL
from fcptrainer.common.deal import lay_out
from fcptrainer.common.terms.card_rows import cards_of
from fcptrainer.practice import why
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.review import Schedule
from fcptrainer.strategy import card_words, map_words
from fcptrainer.strategy.figures import figure_of
from fcptrainer.strategy.row_words import row_rules
from tests.support import ONE_STREET

START = datetime(2025, 3, 1, 12, tzinfo=UTC)
REWORDINGS = {"longer and backwards": lambda text: text[::-1] * 3, "all alike": lambda text: "x"}


def forget():
    for remembered in (figure_of, analyze, why._study):
        remembered.cache_clear()


@pytest.fixture
def reword(monkeypatch):
    def everything(game, new):
        book, old = game.playbook, game.playbook.wording

        def threshold(*args):
            words = old.threshold(*args)
            return ThresholdWords(new(words.noun), shorter=tuple(map(new, words.shorter)))

        def terms(*args):
            return {code: x and Term(*map(new, x)) for code, x in old.terms(*args).items()}

        changes = {
            "wording": Wording(
                label=lambda *args: new(old.label(*args)),
                conditions=lambda *args: list(map(new, old.conditions(*args))),
                facts=lambda *args: {key: new(x) for key, x in old.facts(*args).items()},
                threshold=threshold,
                terms=terms,
                lone_cards={code: new(x) for code, x in old.lone_cards.items()},
            ),
            "hand_kinds": {k: x._replace(label=new(x.label)) for k, x in book.hand_kinds.items()},
            "dealer_kinds": {k: (new(name), x) for k, (name, x) in book.dealer_kinds.items()},
            "map_hands": [x._replace(label=new(x.label)) for x in book.map_hands],
        }
        for name, value in changes.items():
            monkeypatch.setitem(vars(book), name, value)
        forget()

    yield everything
    forget()


def deals_beside(row):
    """The hand that falls just short of each line, or else the weakest that meets it."""
    card, (seen, lines, _) = row.card, row.card.strategy.examples[row.place]
    for weakest, near_miss in lines:
        top = [*(near_miss or weakest).cards, *seen]
        rest = random.Random(row.place).sample([x for x in DECK if x not in top], 10)
        deal = lay_out(top + rest, card.viewing, card.game.bonus)
        yield replace(deal, standard=OPTIMAL if card.short else CARD)


def picture(row):
    """Everything in it but its words."""
    card, figure = row.card.strategy, figure_of(row.card.strategy, row.place)
    return {
        "dealer": figure.dealer,
        "hands": [(line.weakest, line.near_miss) for line in figure.lines],
        "rules": [(rule.action, rule.threshold) for rule in row_rules(card, row.place)],
        "terms": (list(card.glossary([row.data])), len(card_words.new_terms(card, row.place))),
        "map": map_words.split_by(card, row.place),
    }


def what_is_taught(game):
    """The typed facts, by what each is about; and the reasons' words."""
    facts, texts, reviews = {}, [], {}
    for card in cards_of(game):
        strategy = card.strategy
        marks = [map_words.column_mark(strategy, column) for column in strategy.columns]
        facts[card] = strategy.edge, card_words.steps(strategy), marks
        for row in card.rows:
            facts[row] = picture(row)
            for number, deal in enumerate(deals_beside(row)):
                for day, action in enumerate(game.actions):
                    hand = grade(deal, Answer(action, 1.5, START + timedelta(day)))
                    schedule = Schedule(reviews, game.key, hand.answer.given_at.date())
                    schedule.note(hand)
                    reviews = schedule.reviews
                    facts[row, number, action] = {
                        "advice": hand.reason.claims,
                        "placing": hand.analysis.placing,
                        "plays": list(why.lines_here(deal.spot, hand.analysis.placing)),
                        "stored": hand.record,
                        "reviews": dict(reviews),
                    }
                    texts.append(hand.reason.text)
    assert reviews
    return facts, texts


as_shipped = cache(what_is_taught)


@pytest.mark.parametrize("new", REWORDINGS.values(), ids=REWORDINGS)
@pytest.mark.parametrize("game", ONE_STREET, ids=lambda game: game.key)
@pytest.mark.slow
def test_rewording_changes_no_figure_advice_placing_or_review(reword, game, new):
    facts, texts = as_shipped(game)
    reword(game, new)
    new_facts, new_texts = what_is_taught(game)
    for about, fact in facts.items():
        assert new_facts[about] == fact, about
    assert sum(a != b for a, b in zip(texts, new_texts, strict=True)) > 0.8 * len(texts)
