"""What a reason says of particular hands, and which cards it rings."""

from dataclasses import replace
from unittest import mock

import pytest

from fcpengine import parse_cards
from fcptrainer.practice.grading import grade, prepare
from fcptrainer.practice.verdict import note
from tests.support import deal, graded, three_card


def ringed(hand):
    return {read.text for read in hand.reason.ringed}


def with_seats(dead, action, *cards, **options):
    return grade(replace(deal(*cards, **options), dead=parse_cards(dead)), graded(action).answer)


def test_a_dealer_who_has_already_won_is_the_first_thing_said():
    hand = graded("raise_1", "Ts 9d 9c 8d 6d", "2d Kc Kd 2c 7h 3s", viewing="3")
    assert hand.why.startswith(
        "The dealer already has two pair, kings and twos; your pair of nines cannot win. "
    )
    assert ringed(hand) == {"Kc", "Kd", "2c", "2d", "9c", "9d"}


def test_the_line_that_is_quoted_is_the_one_that_the_answer_crossed():
    cards = "Ah Qs Qd 3h 2h", "2c Ac 7d 8s 9h 4s"
    bold, timid = (graded(action, *cards, viewing="1") for action in ("raise_3", "fold"))
    assert bold.why == (
        "With a pair of queens you win 48% of the time, short of the 50% needed to raise 3. "
        "You need a pair of aces or better to raise 3 here, and have a pair of queens. "
        "See the short card, "
        "row “No pair, 2 suited, queen to ace high”: a pair as high as his top card."
    )
    assert ringed(bold) == {"Qs", "Qd", "Ac", "2c"}
    assert "more than the 25% needed to raise 1" in timid.why
    assert "You have enough to raise 1: it takes a pair of 4s or better. " in timid.why


@pytest.mark.parametrize(
    ("up_card", "here"), [("Ts", "a pair of jacks or better"), ("As", "any two pair")]
)
def test_a_pair_above_a_card_is_not_a_pair_of_it(up_card, here):
    hand = graded("raise_3", "5c 5d 8h 4s 2c", f"{up_card} 3c 7d 8s 9h 4d", viewing="0")
    assert f"You need {here} to raise 3 here" in hand.why
    assert hand.why.endswith(": a pair above the up-card.")


def test_an_exception_to_the_card_is_owned_up_to():
    assert graded("fold").why.endswith(
        "or lower”. This hand is an exception: you hold a jack, a six and a two "
        "that the dealer needs, so raising 1 is better than folding."
    )


def test_only_those_cards_of_other_seats_are_named_that_change_the_play():
    cards = "9c Qs Kc Qd 3h", "8s 8d 3s 2c 2d 4h"
    hand = with_seats("8h 8c 5c 6d Jh", "raise_1", *cards)
    assert hand.why.endswith("other seats hold the 8♥, so you raise 3 rather than raise 1.")
    assert ringed(hand) & {"8h", "8c", "5c", "6d", "Jh"} == {"8h"}
    assert "seats" not in with_seats("Qc Qh 5c 6d Jh", "raise_1", *cards).why


def test_many_cards_of_other_seats_are_told_by_suit_or_by_rank():
    hearts = with_seats("3h 4h 5h 7h 8h Th Qh Ah 4c Kd", "fold", "Tc Td 8s 5s 3c", "2h 9h Kh")
    assert "other seats hold eight hearts, so you raise 3" in hearts.why
    low = three_card("raise_1", "4h 5s Jc", "2c 3d 9s")
    low = grade(replace(low.deal, dead=parse_cards("Js Jh Jd 8h 8s 7d 7s 9c 9d")), low.answer)
    assert "other seats hold three jacks" in low.why


def test_a_glimpse_is_spoken_of_as_it_was_seen():
    hand = graded("raise_3", "Jc Jd 8h 5s 2c", "Kd Ks Qc 9h 7d 3s", viewing="2 partial=rank,paint")
    assert hand.why.startswith(
        "You saw the K♦, a king and a paint card, so the dealer already has a pair of kings; "
        "your pair of jacks cannot win."
    )
    assert ringed(hand) == {"Kd", "K?", "Jc", "Jd"}


def test_what_was_not_seen_changes_no_word():
    dealers = "Kd Ks Qc 9h 7d 3s", "Kd Qh Js Ah Ad As"
    one, other = (
        graded("fold", "Jc Jd 8h 5s 2c", x, viewing="2 partial=paint,paint") for x in dealers
    )
    assert one.reason == other.reason
    assert one.why.startswith("You saw the K♦ and two paint cards, so")


def test_rubbish_is_played_against_a_jack_because_the_dealer_may_not_qualify():
    assert three_card("fold", "2s 4d 7c", "Js 9h 3d").why.startswith(
        "With 7-4-2 you win only if the dealer does not qualify (under queen high): 39% of the "
        "time, more than the 33% needed to play, since a fold loses 1 and a play wins 1 or loses "
        "2. You play any hand here. See the strategy card, row “J or lower”."
    )


@pytest.mark.parametrize(
    ("dealer", "viewing", "words"),
    [
        ("Kh 9h 3d", "0", "it takes Q-6-4 or better. See the strategy card."),
        ("Kh 9h 3d", "1", "You need K-9-2 or better to play here. "),
        ("Kh 9h 3d", "1 partial=pip", "Q-J-5 or better to play here, and have Q-8-6. "),
        ("Kh 9h 3d", "1 partial=rank", "You need K-9-2 or better to play here. "),
        ("Kh 9h 3d", "2", "You need K-9-5 or better"),
        ("Kh 9h 3h", "3", "You need a suited K-9-3 or better"),
        ("Kh Kd Kc", "3", "You need any straight to play"),
        ("2d Qd 2c", "3", "You need 2-2-Q or better"),
    ],
)
def test_a_reason_names_the_weakest_hand_to_play(dealer, viewing, words):
    assert words in three_card("fold", "Qs 8d 6c", dealer, viewing).why


def test_the_reason_not_to_fold_a_bonus_hand_is_its_bonus():
    for hand in (three_card("fold", "Ts Td Tc", "Kh 9h 3d"), graded("fold", "Ts Td Tc 4c 3h")):
        assert hand.why.startswith(
            f"The Ante Bonus pays {hand.decision.bonus} antes for three tens"
        )


def test_nothing_is_left_to_count_once_the_answer_is_given():
    dealt = deal(viewing="2 partial=rank seats=6")
    answers = [graded(action).answer for action in dealt.game.actions]
    prepare(dealt)
    with mock.patch.object(dealt.game.counter(), "count_at_most", side_effect=AssertionError):
        assert all(grade(dealt, answer).why for answer in answers)


@pytest.mark.parametrize(
    ("words", "starts"),
    [
        (["Ts 9d 9c 8d 6d", "--dealer", "2d Kc Kd 2c"], "The dealer already has two pair"),
        (["Ts 9d 9c 8d 6d"], "With a pair of nines you win"),
        (["Ts 9d 9c 8d 6d", "--dealer", "pip"], "You saw a pip card, so"),
        (["Ts 9d 9c 8d 6d", "--dealer", "A? A? red"], "You saw two aces and a red card, so"),
        (["Qs 9d 2c", "--dealer", "paint", "--game", "three-card"], "You saw a paint card, so"),
        (["Qs 9d 2c", "--dealer", "A? A? A?", "--game", "three-card"], "You saw three aces, so"),
    ],
)
def test_fcp_decide_says_why_when_it_is_asked(fcp, words, starts):
    plain, asked = (fcp("decide", *words, "--json", *x) for x in ([], ["--why"]))
    reason = asked.pop("why")
    assert (reason.startswith(starts), asked) == (True, plain)
    assert " ".join(fcp("decide", *words, "--why").split()).endswith(reason)


def test_a_hand_that_meets_the_line_is_told_so():
    hand = graded("fold", "8s 8h 8d 4d 2c", "5s 3s 6s 7h Ad Qd")
    assert "You have enough to raise " in hand.why


@pytest.mark.parametrize("shown", ["Td 8s 9c", "Js 8s 3s", "6d 3h 4c"])
def test_the_cards_of_a_draw_are_ringed(shown):
    hand = graded("raise_3", "5s 5d Kh 7d Qc", f"{shown} Ad Ah 2c")
    assert ringed(hand) >= set(shown.split())


def test_the_bonus_of_a_beaten_hand_is_spoken_of_once():
    hand = graded("raise_1", "5h 5s 5c Jd Td", "6h 6s 6c Kh 2c Jh")
    assert [note(hand, explained).count("Ante Bonus") for explained in (False, True)] == [1, 1]
