"""What a reason says of particular hands, and which cards it rings."""

from dataclasses import replace
from unittest import mock

import pytest

from fcpengine import Action, parse_cards
from fcptrainer.practice.grading import grade, prepare
from fcptrainer.practice.why import explain
from tests.support import deal, graded, three_card


def ringed(hand):
    return {read.text for read in hand.reason.ringed}


def with_seats(dead, action, *cards, **options):
    return grade(replace(deal(*cards, **options), dead=parse_cards(dead)), graded(action).answer)


def test_a_dealer_who_has_already_won_is_the_first_thing_said():
    hand = graded("raise_1", "Ts 9d 9c 8d 6d", "2d Kc Kd 2c 7h 3s", viewing="3")
    assert hand.reason.text.startswith(
        "The dealer already has two pair (kings up), so you cannot win with a pair of 9s. "
    )
    assert ringed(hand) == {"Kc", "Kd", "2c", "2d", "9c", "9d"}


def test_the_line_that_is_quoted_is_the_one_that_the_answer_crossed():
    cards = "Ah Qs Qd 3h 2h", "2c Ac 7d 8s 9h 4s"
    bold, timid = (graded(action, *cards, viewing="1") for action in ("raise_3", "fold"))
    assert bold.reason.sentences == [
        "Card rule against his flush draw: a pair of aces to raise 3; you have a pair of queens.",
        "Short card, row “No pair, 2 suited, queen to ace high”: "
        "raise 3 with a pair as high as his top card, or better.",
        "With a pair of queens you win 48% of the time, short of the 50% needed to raise 3.",
    ]
    assert ringed(bold) == {"Qs", "Qd", "Ac", "2c"}
    assert ": a pair of 4s to raise 1" in timid.reason.sentence
    assert "more than the 25% needed to raise 1" in timid.reason.text


def test_the_marker_is_nearer_the_line_that_the_hand_is_nearer():
    hands = (deal(f"{x}c {x}d 9h 7s 2c", "Jh Qh Ac 2d 7d 3c") for x in "48K")
    ladders = [explain(replace(each, standard="short-card")).ladder for each in hands]
    low, middle, high = (ladder.along for ladder in ladders)
    assert {ladder.action for ladder in ladders} == {Action.RAISE_1}
    assert 0 < low < 0.2 < middle < 0.8 < high < 1


def test_a_play_that_no_hand_makes_is_left_out():
    reason = graded("raise_1", "5h Js Qd 7d 8s", "8c Kh Kd 7c Jd 9c", viewing="5").reason
    assert [step.least for step in reason.ladder.steps] == ["", "K-K-J-9"]
    assert "raise 1" not in reason.text


@pytest.mark.parametrize(("up_card", "here"), [("Ts", "a pair of jacks"), ("As", "any two pair")])
def test_a_pair_above_a_card_is_not_a_pair_of_it(up_card, here):
    hand = graded("raise_3", "5c 5d 8h 4s 2c", f"{up_card} 3c 7d 8s 9h 4d", viewing="0")
    assert f": {here} to raise 3" in hand.reason.sentence


def test_an_exception_to_the_card_is_owned_up_to():
    assert graded("raise_1").reason.sentences[1:] == [
        "This hand is an exception to the short card, which says fold.",
        "You hold a jack, a six and a two that the dealer needs.",
    ]


def test_only_those_cards_of_other_seats_are_named_that_change_the_play():
    cards = "9c Qs Kc Qd 3h", "8s 8d 3s 2c 2d 4h"
    hand = with_seats("8h 8c 5c 6d Jh", "raise_1", *cards)
    assert hand.reason.text.endswith("Other seats hold the 8♥, so raising 3 beats raising 1.")
    assert "seats" not in with_seats("Qc Qh 5c 6d Jh", "raise_1", *cards).reason.text


def test_many_cards_of_other_seats_are_told_by_suit_or_by_rank():
    hearts = with_seats("3h 4h 5h 7h 8h Th Qh Ah 4c Kd", "fold", "Tc Td 8s 5s 3c", "2h 9h Kh")
    assert "Other seats hold eight hearts, so raising 3" in hearts.reason.text
    low = three_card("raise_1", "4h 5s Jc", "2c 3d 9s")
    low = grade(replace(low.deal, dead=parse_cards("Js Jh Jd 8h 8s 7d 7s 9c 9d")), low.answer)
    assert "Other seats hold three jacks" in low.reason.text


def test_a_glimpse_is_spoken_of_as_it_was_seen():
    hand = graded("raise_3", "Jc Jd 8h 5s 2c", "Kd Ks Qc 9h 7d 3s", viewing="2 partial=rank,paint")
    assert hand.reason.sentence.startswith("The dealer already has a pair of kings, so")
    assert ringed(hand) == {"Kd", "K?", "Jc", "Jd"}


def test_what_was_not_seen_changes_no_word():
    dealers = "Kd Ks Qc 9h 7d 3s", "Kd Qh Js Ah Ad As"
    one, other = (
        graded("fold", "Jc Jd 8h 5s 2c", x, viewing="2 partial=paint,paint") for x in dealers
    )
    assert one.reason == other.reason


def test_rubbish_is_played_against_a_jack_because_the_dealer_may_not_qualify():
    assert three_card("fold", "2s 4d 7c", "Js 9h 3d").reason.sentence == (
        "Against his jack, play any hand: he fails to qualify 39% of the time, and then you win."
    )


@pytest.mark.parametrize(
    ("dealer", "viewing", "words"),
    [
        ("Kh 9h 3d", "0", "Q-6-4"),
        ("Kh 9h 3d", "1", "K-9-2"),
        ("Kh 9h 3d", "1 partial=pip", "Q-J-5"),
        ("Kh 9h 3d", "1 partial=rank", "K-9-2"),
        ("Kh 9h 3d", "2", "K-9-5"),
        ("Kh 9h 3h", "3", "a suited K-9-3"),
        ("Kh Kd Kc", "3", "any straight"),
        ("2d Qd 2c", "3", "2-2-Q"),
    ],
)
def test_the_picture_names_the_weakest_hand_to_play(dealer, viewing, words):
    assert three_card("fold", "Qs 8d 6c", dealer, viewing).reason.ladder.steps[1].least == words


def test_the_reason_not_to_fold_a_bonus_hand_is_its_bonus():
    for hand in (three_card("fold", "Ts Td Tc", "Kh 9h 3d"), graded("fold", "Ts Td Tc 4c 3h")):
        assert hand.reason.text.startswith(
            f"The Ante Bonus pays {hand.decision.bonus} antes for three tens"
        )


def test_nothing_is_left_to_count_once_the_answer_is_given():
    dealt = deal(viewing="2 partial=rank seats=6")
    answers = [graded(action).answer for action in dealt.game.actions]
    prepare(dealt)
    with mock.patch.object(dealt.game.counter(), "count_at_most", side_effect=AssertionError):
        assert all(grade(dealt, answer).reason.text for answer in answers)


@pytest.mark.parametrize(
    ("words", "starts"),
    [
        (["Ts 9d 9c 8d 6d", "--dealer", "2d Kc Kd 2c"], "The dealer already has two pair"),
        (["Ts 9d 9c 8d 6d"], "With a pair of 9s you win"),
        (["Ts 9d 9c 8d 6d", "--dealer", "pip"], "With a pair of 9s you win"),
        (["Ts 9d 9c 8d 6d", "--dealer", "A? A? red"], "The dealer already has a pair of aces"),
        (["Jd 9c 4s 4c 3s", "--dealer", "Jh Qh Ac"], "With a pair of 4s you win 22%"),
        (
            ["Qs 9d 2c", "--dealer", "paint", "--game", "three-card"],
            "Card rule against a paint card",
        ),
        (["Qs 9d 2c", "--dealer", "A? A? A?", "--game", "three-card"], "The dealer already has"),
    ],
)
def test_fcp_decide_says_why_when_it_is_asked(fcp, words, starts):
    plain, asked = (fcp("decide", *words, "--json", *x) for x in ([], ["--why"]))
    reason = asked.pop("why")
    assert (reason.startswith(starts), asked) == (True, plain)
    assert " ".join(fcp("decide", *words, "--why").split()).endswith(reason)


@pytest.mark.parametrize("shown", ["Td 8s 9c", "Js 8s 3s", "6d 3h 4c"])
def test_the_cards_of_a_draw_are_ringed(shown):
    hand = graded("raise_3", "5s 5d Kh 7d Qc", f"{shown} Ad Ah 2c")
    assert ringed(hand) >= set(shown.split())


def test_the_bonus_of_a_beaten_hand_is_spoken_of_once():
    hand = graded("raise_1", "5h 5s 5c Jd Td", "6h 6s 6c Kh 2c Jh")
    assert hand.reason.text.count("Ante Bonus") == 1
    assert hand.reason.sentence.startswith("You cannot win, but the Ante Bonus")
