import numpy as np
import pytest

from fcpengine.auditing import (
    Conclusion,
    Detail,
    Explanation,
    Factor,
    Fault,
    Habit,
    Lead,
    Obstacle,
    Outlook,
    Persona,
)
from fcpengine.games import FOUR_CARD, GAMES, ULTIMATE
from fcptrainer.surveillance.findings import guarantee
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.account import account, figures, in_a_sentence, remarks
from fcptrainer.surveillance.findings.advice import advice
from fcptrainer.surveillance.findings.next_steps import conclusion, hourly_gain, next_steps
from fcptrainer.surveillance.findings.telling import holding_words
from fcptrainer.surveillance.rundown.checking.cells import read_holding
from tests.surveillance.tables import audit_of, charted, finding

ARRANGED = Outlook(
    2, Detail.RANKS, usual=400, more=250, in_dealt_order=110, at_best=45, dealer_gaps=0
)
AS_GOOD_AS_IT_GETS = Outlook(2, Detail.FOLDS_MUCKED, 45, 20, 45, 45, 0)
SEES = Explanation(2, False, (3, 4), 0.0, 0.075, 301.7)
NO_PROOF = "is not in itself proof of collusion"
TOLD = Explanation(5, True, None, 0.0, 0.83, None)


def all_said(*findings, **terms):
    audit = audit_of(*findings, **terms)
    said = [*conclusion(audit), *next_steps(audit, [])]
    for each in findings:
        said += [words.headline(each, audit), words.brief(each)]
        said += [in_a_sentence(each, audit), *account(each, audit)]
        said += advice(each, audit) + remarks(each, audit)
        said += map(" ".join, figures(each, audit))
    return " ".join(said).lower().replace(NO_PROOF, "")


def test_short_of_a_flag_it_says_how_long_and_what_would_shorten_that():
    said = all_said(finding("Ann", 1.5, short=True, outlook=ARRANGED))
    for part in (
        "250 more rounds like these (the median) to flag a perfect",
        "pause the video",
        "110 rounds in all",
        "45 rounds in all",
    ):
        assert part in said
    best = all_said(finding("Ann", 1.5, outlook=AS_GOOD_AS_IT_GETS), dealt_order=True)
    assert "20 more rounds" in best
    assert "in all" not in best


def test_a_record_that_can_never_settle_promises_no_number():
    hopeless = ARRANGED._replace(detail=Detail.NAMES, usual=None, more=None)
    said = all_said(finding("Ann", 0, short=True, outlook=hopeless))
    assert "would take too long to flag even a perfect player" in said


def test_low_odds_say_which_way_they_point_unless_the_record_cannot_tell():
    low = finding("Ann", -1.08, short=True, outlook=ARRANGED)
    assert "12 to 1 in favor of honest play" in all_said(low)
    names = ARRANGED._replace(detail=Detail.NAMES, usual=None, more=None)
    said = all_said(finding("Ann", -1.08, short=True, outlook=names))
    assert "neither flags nor clears" in said
    for clearing in ("12 to 1", "no evidence", "nothing found"):
        assert clearing not in said


def test_a_flag_calls_for_the_video_and_house_policy_and_is_costed_only_if_explained():
    audit = audit_of(finding("Ann", 6, explanation=SEES), finding("Bo", 6))
    steps = " ".join(next_steps(audit, []))
    assert all(part in steps for part in ("Keep the video", "house policy", NO_PROOF))
    assert hourly_gain(audit) == "The gain per hour of 40 rounds is about 300 for Ann."
    assert not hourly_gain(audit_of(finding("Bo", 6)))


@pytest.mark.parametrize("obstacle", Obstacle)
def test_with_no_usable_hand_it_says_why(obstacle):
    said = all_said(finding("Ann", 0, used=0, short=True, obstacle=obstacle))
    assert "could not be weighed: " in said
    assert "no evidence" not in said
    assert "no action is called for" not in said


def test_a_finding_by_order_alone_clears_no_one_without_saying_what_it_would_miss():
    clear = finding("Ann", -4, by_order_alone=True)
    audit = audit_of(clear, game=ULTIMATE, dealt_order=True)
    places = (
        conclusion(audit),
        next_steps(audit, []),
        [in_a_sentence(clear, audit)],
        account(clear, audit),
        remarks(clear, audit),
        guarantee.conditions(audit),
    )
    assert all("both" in " ".join(said) for said in places)
    assert "honest" not in all_said(clear, game=ULTIMATE, dealt_order=True)


def test_without_dealt_order_a_game_with_a_board_says_that_it_has_no_test():
    ann = finding("Ann", 0, used=0, short=True, obstacle=Obstacle.NO_ORDER, by_order_alone=True)
    audit = audit_of(ann, game=ULTIMATE, dealt_order=False)
    for said in (conclusion(audit)[1], in_a_sentence(ann, audit), remarks(ann, audit)[0]):
        assert "only with the dealer’s cards in the order dealt" in said
    assert "pause the video" in next_steps(audit, [])[0]


def test_odds_that_gaps_in_the_dealers_cards_drove_down_clear_no_one():
    said = all_said(finding("Ann", -14, short=True, outlook=ARRANGED._replace(dealer_gaps=9)))
    assert all(part in said for part in ("missing in 9 hands", "fill in"))
    for clearing in ("no evidence", "trillion", "no action is called for"):
        assert clearing not in said


@pytest.mark.parametrize("factor", Factor)
def test_a_flag_claims_only_what_its_factor_shows(factor):
    said = all_said(finding("Ann", 6, rests_on=factor), dealt_order=True)
    assert "strong evidence" in said
    assert ("seeing the dealer’s cards" in said) == (factor is Factor.ORDER)
    assert ("the dealer’s, or other seats’" in said) == (factor is Factor.SAME_RESULT)
    assert ("only if the record is complete" in said) == (factor is Factor.RESULTS)


def test_results_that_prompted_the_review_are_settled_by_rounds_after_the_call():
    told = finding("Ann", -0.7, verdict=Conclusion.WATCH, lead=Lead(Factor.RESULTS, 9, 35))
    said = all_said(told, complete=True, called_after=40)
    assert all(part in said for part in ("prompted the review", "35 rounds from after the call"))
    for answered in ("missing", "incomplete", "new case"):
        assert answered not in said


def test_a_record_that_does_not_say_who_won_clears_no_one():
    said = all_said(finding("Ann", -2, lacks_results=True), dealt_order=True)
    assert all(part in said for part in ("would miss a player who is told", "won or lost"))
    for clearing in ("no evidence", "honest play", "no action is called for"):
        assert clearing not in said


def test_a_flag_at_low_odds_is_not_called_strong_and_calls_for_no_action():
    low = finding("Ann", 1.23, flagged_at=30)
    audit = audit_of(low, one_in=10)
    said = all_said(low, one_in=10).replace("strong evidence takes 1,000 to 1", "")
    assert "flagged at the low odds of 10 to 1" in said
    assert "strong" not in said
    assert "house policy" not in said
    assert words.standing(audit.players[0]) is words.Standing.LOW_FLAG


@pytest.mark.parametrize("obstacle", [None, Obstacle.NO_PLAYER_CARDS])
def test_an_order_that_is_not_known_gives_its_odds_and_asks_for_the_video(obstacle):
    lead = Lead(Factor.ORDER, 5.71, None)
    said = all_said(finding("Ann", -0.7, verdict=Conclusion.WATCH, lead=lead, obstacle=obstacle))
    assert all(part in said for part in ("reaches 510,000 to 1", "check a few rounds on the video"))
    for clearing in ("no reason to act", "honest play", "could not be weighed"):
        assert clearing not in said


def test_good_results_are_a_lead_and_say_what_would_settle_it():
    said = all_said(
        finding("Ann", -0.7, verdict=Conclusion.WATCH, lead=Lead(Factor.RESULTS, 9, 35))
    )
    assert all(part in said for part in ("keep watching", "losing bets are missing", "35 later"))
    assert "if neither is so, the evidence reaches 1 billion to 1" in said
    for claim in ("no reason to act", "strong", "in favor of honest play"):
        assert claim not in said


@pytest.mark.parametrize("log10", [1.5, 6])
@pytest.mark.parametrize("is_dealer", [False, True])
def test_nothing_is_described_without_an_explanation(log10, is_dealer):
    said = all_said(finding("Ann", log10, is_dealer=is_dealer), dealt_order=True)
    for hint in ("collusion", "told", "per hour", "fourth", "cheat"):
        assert hint not in said


def test_an_explanation_gives_the_cards_the_worth_and_the_cure():
    said = all_said(finding("Ann", 6, explanation=SEES), finding("Bo", 5, is_dealer=True))
    for part in (
        "fourth and fifth hole cards",
        "300 gained per hour",
        "watch dealer bo deal",
        "careless",
    ):
        assert part in said
    assert "collusion" not in said
    told = all_said(finding("Ann", 6, explanation=TOLD))
    assert "collusion" in told
    assert "down to the felt" not in told


def test_a_dealers_flag_says_whose_cards_are_seen():
    bo, cy = (finding(name, 5, is_dealer=True) for name in ("Bo", "Cy"))
    assert "that Dealer Bo’s cards are being seen" in conclusion(audit_of(bo))[0]
    assert "the cards of Dealer Bo and Dealer Cy are" in conclusion(audit_of(bo, cy))[0]


def test_a_name_with_a_comma_reads_as_one_person():
    audit = audit_of(finding("PATEL, Sam", 6), finding("Ann", 5))
    assert conclusion(audit)[0].endswith(": “PATEL, Sam” and Ann")


def test_a_short_record_is_not_settled_by_that_name_alone():
    short = finding("Ann", 0, short=True, outlook=ARRANGED)
    assert conclusion(audit_of(short))[0] == words.brief(short) == "Not settled"
    assert "no evidence" not in all_said(short)


def test_an_unsettled_dealer_leads_on_paper_and_on_screen_and_is_the_one_spoken_of():
    dealer = finding("Bo", -3, is_dealer=True, short=True, outlook=AS_GOOD_AS_IT_GETS)
    audit = audit_of(finding("Ann", -2), dealer)
    assert conclusion(audit)[0] == "Not settled for Dealer Bo"
    assert words.ranked(audit)[0] is dealer
    assert remarks(dealer, audit) == ["These are too few rounds to clear this dealer."]
    assert "to flag the dealer, if a perfect player sees" in advice(dealer, audit)[0]


def test_a_game_with_no_up_card_has_no_hole_cards():
    game, sees = GAMES["three-card"], SEES._replace(size=1, positions=(2,))
    findings = finding("Ann", 6, explanation=sees), finding("Bo", 0, outlook=ARRANGED, short=True)
    said = all_said(*findings, game=game)
    said += " ".join(guarantee.conditions(audit_of(game=game)))
    assert "the dealer’s third card" in said
    assert "hole" not in said
    assert "up-card" not in said


def test_a_flag_that_fell_back_still_leads():
    fallen = finding("Ann", 4, rows=3, curve=np.array([2, 4, 0.5]), flagged_at=2)
    audit = audit_of(finding("Bo", 2), fallen)
    assert words.ranked(audit)[0] is fallen
    assert "passed 1,000 to 1, then fell back" in in_a_sentence(fallen, audit)


def test_each_habit_is_one_warning_with_its_row_and_its_cure():
    faults = [Fault(Habit.SHARED_NAME, row, name) for row, name in ((9, "Ann"), (4, "Bo"))]
    audit = audit_of(finding("Ann", 0), faults=[Fault(Habit.ARRANGED, 31), *faults])
    arranged, shared = guarantee.fault_warnings(audit)
    assert all(part in arranged for part in ("not in dealt order", "row 31", "pause the video"))
    assert all(part in shared for part in ("Ann and Bo", "row 4", "a name of its own"))
    assert "row " not in " ".join(next_steps(audit, []))


def test_the_guarantee_counts_all_who_were_tested():
    findings = finding("Ann", 4), finding("Bo", 0, used=0), finding("", 0, is_dealer=True)
    assert "at most 2 in 1,000" in guarantee.guarantee(audit_of(*findings))


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ({}, "not known to be the order dealt"),
        ({"dealt_order": False}, "it is not the order dealt"),
        ({"called_after": 20}, "How the hands ended was not counted"),
        ({"complete": True}, "no win prompted the review"),
        ({"complete": True, "called_after": 20}, "after 20 rounds"),
    ],
)
def test_the_guarantee_reports_just_what_was_stated(terms, said):
    assert said in " ".join(guarantee.conditions(audit_of(**terms)))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Kd 9 ?? Tc 2h", "K♦ 9 ? 10♣ 2♥"),
        ("pair of 9s", "Pair of nines"),
        ("flush", "Flush"),
        ("mucked", "Not seen"),
    ],
)
def test_a_hand_is_logged_as_far_as_it_was_seen(typed, shown):
    assert holding_words(read_holding(typed, 5, FOUR_CARD), FOUR_CARD) == shown


@pytest.mark.parametrize(("log10", "how_far"), [(2.86, "close to"), (1.2, "short of")])
def test_evidence_to_watch_says_how_far_off_a_flag_is(log10, how_far):
    said = all_said(finding("Ann", log10, short=True, outlook=AS_GOOD_AS_IT_GETS))
    assert f"this is {how_far} a flag" in said
    assert "about 20 more rounds" in said
    assert "too few" not in said


def test_a_flag_names_the_records_own_round():
    dealt = charted({"Ann": Persona("basic")}, 1)[0]._replace(label="83", time="23:24")
    said = all_said(finding("Maria", 6, is_dealer=True, flagged_in=dealt))
    assert "round 83 brought the flag; it was this dealer’s round " in said
    assert "in round 83, at 23:24" in said
