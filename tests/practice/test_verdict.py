from dataclasses import replace

import pytest

from fcpengine.reads import parse_reads
from fcptrainer.practice import verdict
from fcptrainer.practice.grading import grade, replay
from tests.support import deal, graded, three_card

TWO_KINGS = "Jc Jd 8h 5s 2c", "Kd 4c Ks 9h 7d 3s"


def said(action, *cards, standard="optimal", **answer):
    given = replace(graded(action).answer, **answer)
    hand = grade(replace(deal(*cards), standard=standard), given)
    return verdict.headline(hand), verdict.note(hand).replace(hand.why, "WHY")


def test_a_tie_is_told_as_a_win():
    hand = graded("raise_3", "Ac Ad Kh Qs 2c", "3h 7d Qc Ah As Kd")
    assert (hand.correct, verdict.note(hand)) == (True, "")
    assert verdict.payout(hand) == ("Tie: you win 4 antes", "Ante +1, raise +3")


def test_a_mistake_is_called_lucky_only_if_too_much_was_bet_and_it_won():
    cards = "2d 6s Tc Jc Kd", "2c 6h Js 3h 8d 9s"
    assert said("raise_3", *cards)[1] == "WHY It won this time, by luck."
    assert said("raise_3") == ("Raise 1 was best. Raising 3 costs 0.93 antes on average.", "WHY")
    assert said("raise_1", "5c 5d 5h Ks 2c", "9h 4s 8d Kc Qd 3h")[1] == "WHY"


def test_a_toss_up_is_no_mistake():
    hand = three_card("raise_1", "Qs 6d 3c", "2h 9c Kd", "0")
    assert verdict.headline(hand) == "A toss-up. Fold was better by only 0.003 antes."
    assert verdict.note(hand) == "A play within 0.02 antes of the best is not a mistake."


def test_the_cards_play_is_right_and_is_told_what_it_gave_up():
    headline, note = said("fold", standard="short-card")
    assert headline == "Right. The card says fold."
    assert note.startswith("Best play would raise 1 here, and gain 0.07 antes")


def test_leaving_the_card_for_the_best_play_is_right():
    assert said("raise_1", standard="short-card") == (
        "Right. Raise 1 was best.",
        "The short card says fold, but your play is better here.",
    )


def test_a_mistake_is_set_against_the_chosen_card():
    assert (
        said("raise_3", standard="card")[0]
        == "The card says fold. Raising 3 costs 0.93 antes on average."
    )


def test_under_best_play_the_short_cards_play_is_told_that_the_card_can_be_chosen():
    assert said("fold")[1] == (
        "WHY The short card agrees with you. To be graded by it, choose it on the table."
    )


def test_running_out_of_time_is_not_taken_for_the_cards_play():
    assert said("fold", timed_out=True) == (
        "Out of time. Raise 1 was best. Folding costs 0.07 antes on average.",
        "WHY",
    )


@pytest.mark.parametrize(
    ("action", "recalled", "opening", "note"),
    [
        ("raise_1", "", "A misread.", "You did not see the 4♣ and the K♠."),
        ("raise_3", "4c", "A misread.", "You did not see the K♠."),
        ("raise_3", "", "Fold was best.", "Raising 3 was wrong even for what you saw."),
        ("raise_1", "4c 8h", "Fold was best.", "You named a card that was already in sight"),
    ],
)
def test_a_misread_must_be_sound_for_what_he_saw(action, recalled, opening, note):
    headline, words = said(action, *TWO_KINGS, recalled=parse_reads(recalled))
    assert (headline.startswith(opening), words.startswith(note)) == (True, True)


def test_what_was_stored_as_a_misread_is_replayed_as_one():
    stored = graded("raise_3", *TWO_KINGS).record._replace(misread=True)
    assert verdict.headline(replay(stored)).startswith("A misread.")


def test_a_misread_says_what_the_card_was_taken_for():
    assert said("raise_3", *TWO_KINGS, recalled=parse_reads("4c 7s")) == (
        "A misread. Fold was best.",
        "You took the K♠ for the 7♠. WHY",
    )
