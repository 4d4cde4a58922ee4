"""Play counts on the path, wherever it was."""

import random
from dataclasses import replace

import pytest

from fcpengine import Action
from fcpengine.games import THREE_CARD, ULTIMATE
from fcptrainer.common.deal import deal_natural
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn.path import Work
from fcptrainer.learn.plans import for_today
from fcptrainer.learn.steps import BASICS
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.standards import easiest_card
from fcptrainer.storage.hands import add_hands
from tests.benchmarks.readiness import first_conditions
from tests.learn.test_readiness import sat
from tests.learn.test_sittings import by_the_card, standing
from tests.practice.test_review import noon
from tests.support import ONE_STREET

ONE_CARD = Viewing.clear(THREE_CARD, 1)


def start_drill(db, count, play=by_the_card, viewing=ONE_CARD, helped=False, times=1):
    rng, game = random.Random(1), viewing.game
    deals = (deal_natural(rng, viewing, game.bonus) for _ in range(count))
    deals = (replace(deal, standard=easiest_card(game)) for deal in deals)
    hands = (grade(deal, Answer(play(deal), 1, noon(0), helped=helped)) for deal in deals)
    add_hands(db, None, [hand.record for hand in hands] * times)
    return standing(db, game)


def passed(now):
    return [stage.work for stage in now.stages if now.share_done(stage) == 1]


@pytest.mark.slow
@pytest.mark.parametrize("game", ONE_STREET, ids=lambda game: game.key)
def test_after_245_good_hands_and_a_test_the_rules_and_common_rows_are_behind_him(db, game):
    conditions = first_conditions(game)
    trial, _ = sat(conditions, lambda found: found.placing.action)
    add_hands(db, None, [hand.record for hand in trial.answers])
    now = start_drill(db, 245, viewing=conditions.viewing)
    assert not now.next_stage.is_optional
    assert passed(now)[:2] == [Work.RULES, Work.NORMAL_GAME]
    assert now.has_met(now.lessons[now.card][0][0])


@pytest.mark.slow
def test_whole_hands_by_the_card_pass_the_rules_of_a_game_of_several_streets(db):
    rng, viewing = random.Random(1), first_conditions(ULTIMATE).viewing
    for _ in range(30):
        deal = replace(deal_natural(rng, viewing, ULTIMATE.bonus), standard="card")
        while deal:
            hand = grade(deal, Answer(by_the_card(deal), 1, noon(0)))
            add_hands(db, None, [hand.record])
            deal = hand.onward
    assert passed(standing(db, ULTIMATE)) == [Work.RULES]


def test_good_play_passes_the_card_and_the_mixed_hands(db):
    now = start_drill(db, 40, times=10)
    assert passed(now) == [Work.RULES, Work.NORMAL_GAME, Work.ROWS, Work.MIXED]
    assert now.next_stage.work is Work.FLASHES


def test_a_few_good_hands_spare_him_the_game_in_brief_but_not_the_card(db):
    now = start_drill(db, 30, viewing=replace(ONE_CARD, flash=1))
    assert passed(now) == [Work.RULES, Work.NORMAL_GAME, Work.FLASHES]
    assert for_today(now, random.Random(1)).step.lesson != BASICS


def test_one_key_or_an_open_card_passes_nothing(db):
    assert passed(start_drill(db, 40, helped=True)) == []
    assert passed(start_drill(db, 60, lambda _: Action.RAISE_1)) == []
