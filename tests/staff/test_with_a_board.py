"""Staff training in Ultimate Texas Hold'em: tapes, charts, the course and exams."""

import json
import random
import re
from collections import Counter
from functools import cache
from itertools import combinations, product
from unittest.mock import patch

import pytest

from fcpengine import Action, format_cards, parse_cards
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.games import ULTIMATE
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.staff.charting.marking import mark
from fcptrainer.staff.charting.slips import SlipKind
from fcptrainer.staff.charting.work import Work
from fcptrainer.staff.course import lesson, questions
from fcptrainer.staff.exams.exam import Sitter
from fcptrainer.staff.exams.exam_file import paper_text, parse_exam
from fcptrainer.staff.exams.guessing import best_marks
from fcptrainer.staff.exams.questions import HandToPlay, RoundToChart, TapeToWatch
from fcptrainer.staff.exams.questions.base import even_mix
from fcptrainer.staff.exams.setting import set_exam, usual_plan
from fcptrainer.staff.leaks.lessons import slides
from fcptrainer.staff.watching import tables
from fcptrainer.staff.watching.replay import Replay
from fcptrainer.staff.watching.tape import Tape, arranged
from tests.candidates import NOW, charted, key_to
from tests.staff.papers import by_section

HOUSE = House.usual(ULTIMATE)
SEATS = DealtSeat(parse_cards("Ah Th"), 4), DealtSeat((), 0), DealtSeat((), 2)
ROUND = DealtRound(parse_cards("7c Qs"), SEATS, "Dealer A", parse_cards("Kh 9h 4h 3c 2d"))
TAPE = Tape(ULTIMATE, (10, 25, 15), (ROUND,))
KEYS = "400 KH9H4H 02 3C2D F 7CQS AHTH M"
lesson = cache(lesson)


def pictures(tape):
    replay = Replay(tape)
    while True:
        yield len(replay.turned), *map(replay.stake, range(len(tape.antes)))
        if not replay.forward():
            return


def test_each_bet_comes_with_its_street():
    assert list(pictures(TAPE)) == [
        (0, None, None, None),
        (0, 4, None, None),
        (3, 4, None, 2),
        *[(5, 4, 0, 2)] * 3,
    ]


@pytest.mark.parametrize(
    ("stake", "boards"), [(4, [0, 5]), (2, [0, 3, 5]), (1, [0, 3, 5, 5]), (0, [0, 3, 5, 5])]
)
def test_one_player_is_seen_on_each_street_that_he_plays(stake, boards):
    tape = Tape.of_one(ULTIMATE, [ROUND._replace(seats=(SEATS[0]._replace(stake=stake),))])
    assert [turned for turned, _ in pictures(tape)] == boards


def test_a_fold_loses_the_blind_and_a_mucked_hand_keeps_its_ante_against_no_pair():
    paired = ROUND._replace(cards=parse_cards("7c Ks"))
    assert [TAPE.net(ROUND, seat) for seat in range(3)] == [40 + 15, -50, -45]
    assert [TAPE.net(paired, seat) for seat in range(3)] == [10 + 40 + 15, -50, -60]


def test_the_dealer_puts_first_the_card_that_pairs_the_board():
    assert format_cards(arranged(ULTIMATE, parse_cards("Qs 4c"), ROUND.board)) == "4c Qs"


def test_a_stored_tape_keeps_its_board_and_is_refused_without_it():
    stored = json.loads(json.dumps(TapeToWatch(TAPE).stored()))
    assert TapeToWatch.load(stored, HOUSE).tape == TAPE
    for cards in ("7c Qs", "7c Qs Kh 9h 4h 3c Ah"):
        stored["rounds"][0][1] = cards
        with pytest.raises(ValueError, match="cannot be dealt"):
            TapeToWatch.load(stored, HOUSE)


@pytest.mark.parametrize(
    ("keys", "slips"),
    [
        (KEYS, []),
        ("400 4HKH9H 02 2D3C F 7CQS AHTH M", []),  # cards that are turned together have no order
        ("KH9H4H3C2D 7CQS AHTH4 F M2", []),  # hand by hand
        ("400 KH9H3C 02 4H2D F 7CQS AHTH M", [(SlipKind.WRONG_STREET, "Board")]),
        (KEYS.replace("4H", "4S"), [(SlipKind.WRONG_SUIT, "Board")]),
        (KEYS.replace("2D", "5D"), [(SlipKind.WRONG_CARD, "Board")]),
        (KEYS.replace("3C2D", "M"), [(SlipKind.NO_CARD, "Board")]),
        (KEYS.replace("7CQS", "QS7C"), [(SlipKind.ARRANGED, "Dealer")]),
        ("000 KH9H4H 202 3C2D F 7CQS AHTH M", [(SlipKind.WRONG_ACTION, "Seat 1")]),
    ],
)
def test_a_slip_is_found_in_the_drill_and_in_an_exam_alike(keys, slips):
    work, question, keys = Work(TAPE), RoundToChart(TAPE), keys.replace(" ", "")
    for key in (*keys, "Enter"):
        work.press(key)
    assert [(x.kind, x.whose(TAPE)) for x in mark(work.rounds, TAPE).slips] == slips
    marked = question.mark(charted(question, keys), NOW)
    assert marked.right == (not slips)
    assert all(whose in marked.why and kind.label[1:] in marked.why for kind, whose in slips)


def test_the_rules_are_shown_by_hands_that_are_paid_as_is_said():
    def paid(step):
        deal = step.deal
        return ULTIMATE.settle(deal.player, deal.dealer, step.action.stake, deal.board)[:3]

    assert list(map(paid, lesson(ULTIMATE, "game").steps[2:])) == [
        (1, 2, 0),
        (0, 4, 0),
        (1, 4, 1.5),
    ]


def test_the_lessons_hands_show_what_their_words_say():
    normal, tells = (lesson(ULTIMATE, key).steps for key in ("normal", "tells"))
    assert [(x.deal.street, x.stake) for x in normal] == [(0, 4), (1, 2), (2, 1), (2, 0)]
    assert [re.findall(r"would (.+?)\.", x.text) for x in tells[:-1]] == [
        ["bet 4", "check"],
        ["check", "bet 4"],
        ["bet 2", "check"],
        ["bet 1", "fold"],
        ["fold", "bet 1"],
    ]


def test_the_edges_are_the_published_ones():
    edges = ["2.18", "13.59", "22.33", "26.19", "38.58"]
    for step, edge in zip(lesson(ULTIMATE, "worth").steps, edges, strict=True):
        assert f"{edge}% of each ante" in step.text
    assert "22.33% or 26.19%" in slides(ULTIMATE)[1].text


@pytest.mark.slow
def test_questions_are_asked_on_every_street_with_only_its_own_plays():
    rng = random.Random(1)
    asked = [questions.informed_play(ULTIMATE, rng) for _ in range(30)]
    assert {(x.step.deal.street, *x.choices) for x in asked} == {
        (0, "Check", "Bet 4"),
        (1, "Check", "Bet 2"),
        (2, "Bet 1", "Fold"),
    }


@cache
def paper():
    plan = usual_plan(HOUSE)._replace(counts=by_section((6,)), minimums=by_section((4,)))
    with patch.object(HandToPlay, "spares", 1):
        exam = finish(set_exam(random.Random(1), plan))
    return parse_exam(paper_text(exam, Sitter("A", 1, "1", "")))


def test_an_exam_asks_for_each_play_of_each_street():
    keys = Counter((x.deal.street, key_to(x)) for x in paper().questions)
    streets = enumerate(ULTIMATE.streets)
    assert keys == {(place, action): 1 for place, street in streets for action in street.labels}
    for asked in paper().questions:
        assert HandToPlay.load(asked.stored(), HOUSE) == asked
        second, best = sorted(asked.deal.spot.solve().ev.values())
        assert best - second >= 0.25
        assert "exception" not in asked.mark(key_to(asked), NOW).why


def test_an_answer_or_a_street_that_cannot_be_is_refused():
    first = next(x for x in paper().questions if x.deal.street == 0)
    with pytest.raises(KeyError):
        first.words(Action.FOLD)
    for change in ({"street": 3}, {"board": "2c 3c"}, {"board": first.stored()["player"] * 2}):
        with pytest.raises(ValueError, match=r"street|board|twice"):
            HandToPlay.load(first.stored() | change, HOUSE)


def test_the_best_guess_by_one_who_sees_the_street_agrees_with_enumeration():
    def keys(size):
        return [set(bets) for bets in combinations(range(size), size // 2)]

    sizes, tails = (4, 4, 2), []
    for guess in product(*(range(size + 1) for size in sizes)):  # he bets on the first so many
        marks = [
            sum(
                (place in bets) == (place < given)
                for bets, given, size in zip(key, guess, sizes, strict=True)
                for place in range(size)
            )
            for key in product(*map(keys, sizes))
        ]
        tails.append([sum(x >= least for x in marks) / len(marks) for least in range(11)])
    found = best_marks(even_mix(10, 2, 2, 2))
    assert [sum(found[x:]) for x in range(11)] == pytest.approx(list(map(max, *tails)))


@pytest.mark.slow
def test_a_drawn_table_shows_its_hole_carder_in_time():
    truth = finish(tables.draw_table(ULTIMATE, random.Random(1), True)).truth
    assert truth.finding.flagged_at
    assert 22 * truth.suspect.dealer < truth.supported_from <= 22 * truth.suspect.dealer + 15
    assert {len(each.board) for each in truth.tape.rounds} == {5}
