from dataclasses import replace

import pytest

from fcpengine import Action
from fcpengine.reads import parse_reads
from fcptrainer.practice.grading import grade, replay
from fcptrainer.practice.verdict import payout, tell
from tests.support import CARD_IS_NOT_BEST, deal, graded, three_card

TWO_KINGS = "Jc Jd 8h 5s 2c", "Kd 4c Ks 9h 7d 3s"


def answered(action, *cards, standard="optimal", **answer):
    given = replace(graded(action).answer, **answer)
    return grade(replace(deal(*cards), standard=standard), given)


def said(*arguments, **options):
    return tell(answered(*arguments, **options))


def test_under_a_card_the_sentence_goes_by_the_card_and_the_cost_by_best_play():
    hand = answered("raise_3", *CARD_IS_NOT_BEST, standard="short-card")
    assert (hand.decision.best, round(hand.cost, 2)) == ((Action.FOLD,), 1.24)
    assert tell(hand) == (
        "The card says raise 1.",
        "Raising 3 costs 1.24 antes against best play.",
        "Card rule against his straight draw: a pair of aces to raise 3; you have a pair of 4s.",
        "Short card, row “No pair, gapped draw”: raise 3 with a pair as high as his top card, "
        "or better. No card covers every case: on this hand, folding gains 0.12 antes more.",
    )


def test_under_best_play_they_go_by_the_best_play():
    assert said("raise_3", *CARD_IS_NOT_BEST) == (
        "Fold was best.",
        "Raising 3 costs 1.24 antes on average.",
        "With a pair of 4s you win 22% of the time, short of the 25% needed to raise 1.",
        "This hand is an exception to the short card, which says raise 1.",
    )


def test_a_tie_is_told_as_a_win():
    hand = graded("raise_3", "Ac Ad Kh Qs 2c", "3h 7d Qc Ah As Kd")
    assert (hand.correct, payout(hand)) == (True, ("Tie: you win 4 antes", "Ante +1, raise +3"))


def test_a_toss_up_is_no_mistake():
    hand = three_card("raise_1", "Qs 6d 3c", "2h 9c Kd", "0")
    assert tell(hand)[:2] == ("A toss-up.", "Fold was better by 0.003 antes.")


def test_the_cards_play_is_right_and_can_ask_what_it_gave_up():
    told = said("fold", standard="short-card")
    assert told[:2] == ("Right.", "The card says fold.")
    assert "raising 1 gains 0.07 antes more" in told.more


def test_leaving_the_card_for_the_best_play_is_right():
    assert said("raise_1", standard="short-card")[:2] == ("Right.", "Raise 1 was best.")


def test_a_mistake_is_set_against_the_chosen_card():
    hand = answered("raise_3", standard="card")
    assert hand.analysis.placing.action is Action.FOLD
    assert tell(hand)[:2] == (
        "The card says fold.",
        "Raising 3 costs 0.93 antes against best play.",
    )


def test_under_best_play_the_cards_play_is_told_that_the_card_can_be_chosen():
    told = said("fold")
    assert told.sentence == (
        "The short card agrees with you, but you win 27%, more than the 25% needed to raise 1."
    )
    assert told.more.endswith("To be graded by the card, choose it on the table.")


def test_running_out_of_time_is_not_taken_for_the_cards_play():
    told = said("fold", timed_out=True)
    assert told[:2] == ("Raise 1 was best.", "Out of time: folding costs 0.07 antes.")
    assert "agrees with you" not in told.sentence


def test_a_fold_that_the_clock_made_is_never_priced_against_a_worse_play():
    told = said("fold", *CARD_IS_NOT_BEST, standard="short-card", timed_out=True)
    assert told[:2] == ("Out of time.", "")


@pytest.mark.parametrize(
    ("action", "recalled", "sentence"),
    [
        ("raise_1", "", "You did not see the 4♣ and the K♠."),
        ("raise_3", "4c", "You did not see the K♠."),
        ("raise_3", "4c 7s", "You took the K♠ for the 7♠."),
    ],
)
def test_a_misread_says_what_was_missed(action, recalled, sentence):
    told = said(action, *TWO_KINGS, recalled=parse_reads(recalled))
    assert told[:3] == ("Fold was best.", "A misread, not a mistake.", sentence)


@pytest.mark.parametrize(
    ("action", "recalled", "why"),
    [
        ("raise_3", "", "Raising 3 was wrong even for what you saw."),
        ("raise_1", "4c 8h", "You named a card that was already in sight"),
    ],
)
def test_a_misread_must_be_sound_for_what_he_saw(action, recalled, why):
    told = said(action, *TWO_KINGS, recalled=parse_reads(recalled))
    assert ("costs" in told.remark, why in told.more) == (True, True)


def test_a_misreading_of_five_cards_fits_the_sentence():
    hand = graded("raise_3", *TWO_KINGS, viewing="5")
    answer = replace(hand.answer, recalled=parse_reads("4d 6s 9c Th 2s"))
    told = tell(grade(hand.deal, answer))
    assert (told.sentence.startswith("You took"), len(told.sentence.split()) <= 20) == (True, True)


def test_what_was_stored_as_a_misread_is_replayed_as_one():
    stored = graded("raise_3", *TWO_KINGS).record._replace(misread=True)
    assert tell(replay(stored)).remark.startswith("A misread")
