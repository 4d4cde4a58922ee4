import numpy as np
import pytest

from fcpengine.games import FOUR_CARD, GAMES
from fcpengine.surveillance import Detail, Explanation, Fault, Habit, Obstacle, Outlook, Persona
from fcptrainer.cases.checking.cells import read_holding
from fcptrainer.text import guarantee
from fcptrainer.text import surveillance as words
from fcptrainer.text.account import account, figures, in_a_sentence, remarks
from fcptrainer.text.advice import advice
from fcptrainer.text.next_steps import conclusion, hourly_gain, next_steps
from fcptrainer.text.telling import holding_words
from tests.tables import audit_of, charted, finding, report_of

ARRANGED = Outlook(2, Detail.RANKS, usual=400, more=250, in_dealt_order=110, at_best=45)
AS_GOOD_AS_IT_GETS = Outlook(2, Detail.FOLDS_MUCKED, 45, 20, 45, 45)
SEES = Explanation(2, False, (3, 4), 0.0, 0.075, 301.7)
NO_PROOF = "is not in itself proof of collusion"
TOLD = Explanation(5, True, None, 0.0, 0.83, None)


def all_said(*findings, **terms):
    audit = audit_of(*findings, **terms)
    said = [*conclusion(audit), *next_steps(audit, [])]
    for each in findings:
        said += [words.headline(each, audit), words.brief(each, audit)]
        said += [in_a_sentence(each, audit), *account(each, audit)]
        said += advice(each, audit) + remarks(each, audit)
        said += map(" ".join, figures(each, audit))
    return " ".join(said).lower().replace(NO_PROOF, "")


def test_short_of_a_flag_it_says_how_long_and_what_would_shorten_that():
    said = all_said(finding("Ann", 1.5, short=True, outlook=ARRANGED))
    for part in ("250 more rounds", "pause the video", "110 rounds in all", "45 rounds in all"):
        assert part in said
    best = all_said(finding("Ann", 1.5, outlook=AS_GOOD_AS_IT_GETS), dealt_order=True)
    assert "20 more rounds" in best
    assert "in all" not in best


def test_a_record_that_can_never_settle_promises_no_number():
    hopeless = ARRANGED._replace(detail=Detail.NAMES, usual=None, more=None)
    said = all_said(finding("Ann", 0, short=True, outlook=hopeless))
    assert "would not show it in any sensible time" in said
    assert "confirm dealt order" not in said


def test_low_odds_say_which_way_they_point_unless_the_record_cannot_tell():
    low = finding("Ann", -1.08, short=True, outlook=ARRANGED)
    assert "12 to 1 in favour of honest play" in all_said(low)
    names = ARRANGED._replace(detail=Detail.NAMES, usual=None, more=None)
    said = all_said(finding("Ann", -1.08, short=True, outlook=names))
    assert "too little to tell" in said
    for clearing in ("12 to 1", "no evidence", "nothing found"):
        assert clearing not in said
    assert [words.evidence(-1.08, is_blind) for is_blind in (False, True)] == [
        "leaning honest",
        "too little to tell",
    ]


def test_a_flag_calls_for_the_video_and_house_policy_and_is_costed_only_if_explained():
    audit = audit_of(finding("Ann", 6, explanation=SEES), finding("Bo", 6))
    steps = " ".join(next_steps(audit, []))
    assert all(part in steps for part in ("Keep the video", "house policy", NO_PROOF))
    assert hourly_gain(audit) == (
        "At 40 rounds an hour, the gain over the best honest play is about 300 in chips an hour "
        "for Ann."
    )
    assert not hourly_gain(audit_of(finding("Bo", 6)))


@pytest.mark.parametrize("obstacle", Obstacle)
def test_with_no_usable_hand_it_says_why(obstacle):
    said = all_said(finding("Ann", 0, used=0, short=True, obstacle=obstacle))
    assert "could not be weighed: " in said
    assert "no evidence" not in said
    assert "no action is called for" not in said


def test_odds_that_unseen_cards_drove_down_clear_no_one():
    gappy = finding("Ann", -14, costly_gaps=9)
    said = all_said(gappy)
    assert "9 played hands" in said
    for clearing in ("no evidence", "trillion", "no action is called for"):
        assert clearing not in said
    assert "no evidence" in all_said(gappy, dealt_order=True)
    spoiled = all_said(gappy, dealt_order=True, faults=[Fault(Habit.ARRANGED, 7)])
    assert "no evidence" not in spoiled


@pytest.mark.parametrize("log10", [1.5, 6])
@pytest.mark.parametrize("is_dealer", [False, True])
def test_nothing_is_described_without_an_explanation(log10, is_dealer):
    said = all_said(finding("Ann", log10, is_dealer=is_dealer), dealt_order=True)
    for hint in ("collusion", "told", "an hour", "fourth", "cheat"):
        assert hint not in said


def test_an_explanation_gives_the_cards_the_worth_and_the_cure():
    said = all_said(finding("Ann", 6, explanation=SEES), finding("Bo", 5, is_dealer=True))
    for part in ("fourth and fifth hole cards", "300 in chips", "watch dealer bo deal", "careless"):
        assert part in said
    assert "collusion" not in said
    told = all_said(finding("Ann", 6, explanation=TOLD))
    assert "collusion" in told
    assert "down to the felt" not in told


def test_a_dealers_flag_says_whose_cards_are_seen():
    bo, cy = (finding(name, 5, is_dealer=True) for name in ("Bo", "Cy"))
    assert "that Dealer Bo’s cards are being seen" in conclusion(audit_of(bo))[0]
    assert "the cards of Dealer Bo and Dealer Cy are" in conclusion(audit_of(bo, cy))[0]


def test_a_short_record_is_not_settled_by_that_name_alone():
    short = finding("Ann", 0, short=True, outlook=ARRANGED)
    assert conclusion(audit_of(short))[0] == words.brief(short, audit_of(short)) == "Not settled"
    assert "no evidence" not in all_said(short)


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


def test_the_guarantee_counts_all_who_were_tested_and_allows_for_the_call():
    findings = finding("Ann", 4), finding("Bo", 0, used=0), finding("", 0, is_dealer=True)
    assert "at most 2 in 1,000" in guarantee.guarantee(audit_of(*findings))
    assert "if a win prompted this review" in all_said(*findings)
    assert "if a win prompted this review" not in all_said(*findings, called_after=20)
    assert "after 20 rounds" in guarantee.selection(audit_of(called_after=20))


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


@pytest.mark.parametrize("short", [True, False])
def test_mucked_folds_are_never_evidence_of_honest_play(short):
    low = finding("Ann", -0.65, short=short, outlook=ARRANGED if short else None, unseen_folds=4)
    said = all_said(low) + words.leaning(low, audit_of(low))
    assert "in favour of honest play" not in said
    assert "leaning honest" not in said
    for part in ("too little to tell", "4 folded hands", "dealt order would let those hands count"):
        assert (part in said) == short
    assert "in favour of honest play" in all_said(low, dealt_order=True)


def test_the_engine_counts_mucked_folds_unless_they_were_accidents():
    rounds = charted({"Ann": Persona("basic")}, 10)
    folds = sum(each.seats[0].stake == 0 for each in rounds)
    assert report_of(rounds).audit.players[0].unseen_folds == folds > 0
    assert report_of(rounds, gaps_unrelated=True).audit.players[0].unseen_folds == 0


@pytest.mark.parametrize(("log10", "how_far"), [(2.86, "close to"), (1.2, "short of")])
def test_evidence_to_watch_says_how_far_off_a_flag_is(log10, how_far):
    said = all_said(finding("Ann", log10, short=True, outlook=AS_GOOD_AS_IT_GETS))
    assert f"this is {how_far} a flag" in said
    assert "about 20 more rounds" in said
    assert "too few" not in said


def test_a_flag_names_the_records_own_round():
    dealt = charted({"Ann": Persona("basic")}, 1)[0]._replace(label="83", time="23:24")
    said = all_said(finding("Maria", 6, is_dealer=True, flagged_in=dealt))
    assert "round 83 brought the flag, after 20 of this dealer’s rounds" in said
    assert "in round 83 of the record, at 23:24 (this dealer’s round 20)" in said


def test_an_untouched_box_is_not_taken_for_a_statement():
    assert "has not said whether a win prompted" in guarantee.selection(audit_of())
