import pytest

from fcpengine.games import DEFAULT_GAME
from fcptrainer.storage.cases import Answer, Case
from fcptrainer.surveillance.cases.answers import terms_of

UNASKED, YES, NO, NOT_KNOWN = Answer


def terms(order=YES, complete=YES, prompted=NO, flag_odds=1000, **others):
    case = Case("1", "", order, complete, prompted=prompted, **others)
    return terms_of(case, 40, DEFAULT_GAME, flag_odds)


@pytest.mark.parametrize("question", ["order", "complete", "prompted"])
def test_there_are_no_terms_while_a_question_is_unasked(question):
    assert terms(**{question: UNASKED}) is None


def test_dealt_order_may_be_unknown():
    assert [terms(order=each).dealt_order for each in (YES, NO, NOT_KNOWN)] == [True, False, None]


def test_results_count_only_on_a_complete_record_whose_prompting_is_known():
    given = (YES, NO, NOT_KNOWN)
    counted = [(c, p) for c in given for p in given if terms(complete=c, prompted=p).complete]
    assert counted == [(YES, YES), (YES, NO)]


def test_the_call_needs_a_yes_and_is_never_past_the_end():
    calls = ((YES, 12), (YES, 41), (NO, 12), (NOT_KNOWN, 12))
    assert [terms(prompted=p, called_after=n).called_after for p, n in calls] == [12, 40, 0, 0]


def test_the_stricter_odds_hold():
    assert [terms(flag_odds=10_000, one_in=n).one_in for n in (10, 50_000)] == [10_000, 50_000]
