"""The path and the readiness test in a game of several streets."""

import random
from dataclasses import replace

import numpy as np
import pytest

from fcpengine import parse_cards
from fcpengine.errors import InputError
from fcpengine.games import ULTIMATE
from fcpengine.intervals import Rate
from fcpengine.simulation import Player, Rounds
from fcpengine.steps import finish
from fcptrainer.common.terms.viewing import worth
from fcptrainer.learn.lessons.pages import page_count, words_of
from fcptrainer.learn.likeness import likeness_of
from fcptrainer.learn.path import Work
from fcptrainer.learn.plans import for_stage, for_today, steps_of
from fcptrainer.learn.readiness import deals
from fcptrainer.learn.readiness.edge import Par, Readiness
from fcptrainer.learn.readiness.results import Result, save_result
from fcptrainer.learn.readiness.trial import evidence_of, prepare_trial
from fcptrainer.learn.sitting import Part, Sitting
from fcptrainer.learn.steps import ShowRow, Teach
from fcptrainer.practice.analysis import decide_seeing
from fcptrainer.practice.drills import Drill, LedHand, deal_for, drill_of
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.mastery import Level
from fcptrainer.practice.placing import placing_of
from tests.benchmarks.readiness import first_conditions, under
from tests.learn.test_readiness import NOW, at_most
from tests.learn.test_sittings import by_the_card, sit, stage, standing

ONE_CARD = first_conditions(ULTIMATE)
slow = pytest.mark.slow


def passive(deal):
    return deal.game.streets[deal.street].passive


def cost_of(deal, play):
    """Of the whole hand."""
    action = play(deal)
    later = deal.after(action)
    return decide_seeing(deal, deal.seen).cost(action) + (cost_of(later, play) if later else 0)


def card_play(deal):
    return placing_of(deal).action


def betting_on(street):
    return lambda deal: list(deal.spot.street.labels)[deal.street == street]


def test_a_newcomer_meets_his_first_row_on_the_sixth_screen_and_all_of_them_in_30_minutes(db):
    now = standing(db, ULTIMATE)
    steps = steps_of(now, now.next_stage)
    first = next(at for at, step in enumerate(steps) if not isinstance(step, Teach))
    assert sum(map(page_count, steps[:first])) <= 5
    assert [step.row for step in steps if isinstance(step, ShowRow)] == now.card.rows
    assert for_today(now, random.Random(1)).seconds_left < 27 * 60


def test_the_glossary_has_only_this_games_words():
    words = words_of(ULTIMATE)
    assert "flush 1.5" in words["Blind"]
    assert not words.keys() & {"Ante Bonus", "Glimpse"}


def test_a_natural_deal_is_one_step_of_a_sitting_however_many_decisions_it_takes(db):
    now = standing(db, ULTIMATE)
    now.reached.update(row.code for row in now.card.rows)
    hand = LedHand(Drill(), now.card.viewing, "card")
    sitting = Sitting(now, [Part("Natural deals", [hand])], random.Random(1))
    deal = deal_for(drill_of(now.card.rows[-1]), random.Random(1), hand.viewing, ULTIMATE.bonus)
    for street in range(3):
        assert sitting.step == hand
        here = replace(deal, street=street, drill=hand.drill.name, standard="card", asks=None)
        sitting.played(grade(here, Answer(card_play(here), 1, NOW)))
    assert sitting.step is None


@slow
def test_the_rows_and_the_mixed_hands_make_the_card_known_in_the_records(db):
    for work in (Work.ROWS, Work.MIXED):
        now = standing(db, ULTIMATE)
        list(sit(for_stage(now, stage(now, work), random.Random(1)), db, by_the_card))
    assert {each.level for each in standing(db, ULTIMATE).mastery.rows} == {Level.KNOWN}
    with_a_flop_card = standing(db, ULTIMATE, code="1 board=flop")
    assert {each.level for each in with_a_flop_card.mastery.rows} == {Level.NEW}


def test_a_test_counts_hands_and_adds_up_the_costs_of_their_decisions():
    trial = finish(prepare_trial(ONE_CARD, 1))
    dealt = []
    while len(trial.hands) < 2:
        dealt.append(trial.next_deal)
        streets = (replace(trial.next_deal, street=street) for street in range(3))
        trial.add(*(grade(deal, Answer(passive(deal), 1, NOW)) for deal in streets))
    assert (len(trial.answers), trial.result(NOW).hands) == (6, 2)
    whole = trial._draw.weights[:2] * [cost_of(deal, passive) for deal in dealt]
    assert trial._evidence.against_best == pytest.approx(whole)
    assert whole.max() > 0


@pytest.mark.parametrize(
    ("code", "hands"),
    [("1", 6), *(pytest.param(x, 100, marks=slow) for x in ("1 board=turn", "2 seats=3"))],
)
def test_no_way_to_play_a_hand_loses_more_than_its_stake(code, hands):
    conditions = under(code, ULTIMATE)
    draw = finish(deals.draw_hands(conditions, np.random.default_rng(1)))
    for deal, stake in zip(draw.deals(conditions)[:hands], draw.hands.stakes, strict=False):
        worst = max(cost_of(deal, betting_on(street)) for street in range(4))  # the last folds
        assert worst - cost_of(deal, card_play) <= stake


def test_a_royal_flush_has_a_stake_that_covers_folding_it():
    player, dealer, board = (
        np.array([parse_cards(x)]) for x in ("As Ks", "2c 2d", "Qs Js Ts 4d 7h")
    )
    rounds, (card,) = Rounds(player, player[:, :0], dealer, player[:, :0], board), ONE_CARD.cards
    assert deals._most_lost(ULTIMATE, rounds, card.sight, card) == [500 + 4 + 1 + 2]


@slow
def test_a_player_who_throws_away_just_his_edge_is_seldom_called_ready():
    """Now and then he checks a hand down and folds it, which loses exactly 2 antes."""
    rng = np.random.default_rng(1)
    draw = finish(deals.draw_hands(ONE_CARD, rng))
    par = Par(ONE_CARD.by_the_cards, worth(*ONE_CARD[:2]))
    folded, usual = np.array(
        [(cost_of(x, passive), cost_of(x, card_play)) for x in draw.deals(ONE_CARD)]
    ).T
    assert par.cards.edge - (draw.weights * (folded - usual)).mean() == pytest.approx(-2, abs=0.15)

    def share_ready(rate, sittings):
        ready = 0
        for _ in range(sittings):
            costs = np.where(rng.random(len(usual)) < rate, folded, usual)
            whole, order = evidence_of(par, draw, costs, usual), rng.permutation(len(usual))
            shuffled = whole._replace(
                against_par=whole.against_par[order], against_best=whole.against_best[order]
            )
            hands = shuffled.settled.argmax() + 1
            so_far = whole._replace(
                against_par=shuffled.against_par[:hands], against_best=shuffled.against_best[:hands]
            )
            ready += so_far.settled[-1] and Readiness.of(so_far.edge) is Readiness.READY
        return ready / sittings

    assert share_ready(par.cards.edge / (par.cards.edge + 2), 4000) <= at_most(0.025, 4000)
    assert share_ready(1 / 150, 300) > 0.9


def test_his_own_edge_comes_from_a_test_and_until_then_he_is_told_to_take_one(db):
    player = Player(ULTIMATE, ONE_CARD.viewing.shares, ONE_CARD.standard)
    with pytest.raises(InputError, match="Am I ready"):
        likeness_of(db, None, player)
    save_result(db, None, Result(NOW, ONE_CARD, Rate(0.1, 0.01, 0.13), 220))
    found = likeness_of(db, None, player)
    assert (found.player, found.edge) == (player, Rate(0.1, 0.01, 0.13))
