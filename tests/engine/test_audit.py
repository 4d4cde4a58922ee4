"""What is concluded from a record."""

import json
from decimal import Decimal
from functools import cache, partial

import numpy as np
import pytest

from fcpengine.auditing import (
    Conclusion,
    Detail,
    Factor,
    Habit,
    Holding,
    Obstacle,
    Persona,
    Terms,
    any_action,
    as_charted,
    audit,
    play_table,
    trials,
    usual_reader,
)
from fcpengine.auditing.evidence.outlook import usual_rounds
from fcpengine.cycle import exact_edge
from fcpengine.errors import InputError
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcpengine.shipped import EVIDENCE, shipped
from fcpengine.steps import finish
from tests.engine import honest_records

READER, TOLD = usual_reader(THREE_CARD), Persona(positions=(0, 1, 2))


@cache
def play(count, *seats, game=THREE_CARD, seed=1, dealer=""):
    named = dict(zip("ABCDEF", seats, strict=False))
    return play_table(game, np.random.default_rng(seed), named, count, dealer)


def with_seats(rounds, **changes):
    return [r._replace(seats=tuple(s._replace(**changes) for s in r.seats)) for r in rounds]


def in_turn(*shifts):
    rows = iter(range(1, 10_000))
    return [
        each._replace(seats=tuple(seat._replace(row=next(rows)) for seat in each.seats))
        for shift in shifts
        for each in shift
    ]


def weigh(rounds, dealt_order=True, game=THREE_CARD, chart=Detail.EVERY_CARD, **terms):
    chart = chart if callable(chart) else honest_records.with_detail(chart)
    is_whole = all(each.holding.cards for each in rounds)
    rounds = [chart(game, each) for each in rounds] if is_whole else rounds
    return finish(audit(rounds, Terms(dealt_order, game=game, **terms)))


def test_a_reader_and_his_dealer_are_flagged_and_explained():
    seats = usual_reader(FOUR_CARD), Persona()
    rounds = with_seats(play(60, *seats, game=FOUR_CARD), ante=Decimal(20))
    found = weigh(rounds, game=FOUR_CARD, chart=Detail.FOLDS_MUCKED, hands_per_hour=30)
    (reader, honest), (dealer,) = found.players, found.dealers
    assert [each.verdict for each in (reader, dealer, honest)] == [
        *[Conclusion.STRONG] * 2,
        "no evidence",
    ]
    assert reader.explanation.positions == dealer.explanation.positions == (3, 4)
    worth = exact_edge(FOUR_CARD, 3) - exact_edge(FOUR_CARD, 1)
    assert reader.explanation.hourly == pytest.approx(worth * 20 * 30, rel=0.05)
    assert (reader.used, reader.outlook, found.faults) == (60, None, [])
    for hand in reader.telling:
        assert (hand.round.label, hand.positions, hand.factor >= 2) == (
            str(hand.number),
            (3, 4),
            True,
        )
    assert any(
        hand.on_up_card and hand.on_up_card.stake != hand.seat.stake for hand in reader.telling
    )
    assert [hand.seat.player for hand in dealer.telling].count("A") > 0.8 * len(dealer.telling)


def test_two_readers_name_the_dealer_sooner_than_either():
    found = weigh(play(90, READER, READER), chart=Detail.ACTIONS)
    assert found.dealers[0].log10_evidence > 1 + max(each.log10_evidence for each in found.players)


def test_a_player_who_is_told_is_flagged_only_on_a_record_stated_to_be_complete():
    found = weigh(play(80, TOLD), complete=True)
    (player,) = found.players
    assert (player.rests_on, player.explanation.is_told) == (Factor.RESULTS, True)
    assert found.dealers[0].verdict is Conclusion.NONE
    (unsaid,) = weigh(play(80, TOLD)).players
    assert (unsaid.verdict, unsaid.flagged_at, unsaid.telling) == (Conclusion.WATCH, None, [])
    assert unsaid.lead.factor is Factor.RESULTS
    assert unsaid.lead.log10_evidence == pytest.approx(player.curve.max())
    assert 20 <= unsaid.lead.rounds <= 60


def test_nothing_is_described_short_of_a_flag():
    (player,) = weigh(play(80, TOLD), complete=True).players
    end = np.flatnonzero(player.curve >= 1.5)[0] + 1
    (early,) = weigh(play(80, TOLD)[:end], complete=True).players
    assert (early.verdict, early.explanation) == (Conclusion.WATCH, None)
    assert {hand.positions for hand in early.telling} == {()}


def test_only_the_order_says_that_the_dealers_cards_are_seen():
    in_order, arranged = (weigh(play(300, READER), said) for said in (True, False))
    assert [each.rests_on for each in in_order.players + in_order.dealers] == [Factor.ORDER] * 2
    (player,), (dealer,) = arranged.players, arranged.dealers
    assert (player.rests_on, player.explanation) == (Factor.SAME_RESULT, None)
    assert (dealer.obstacle, dealer.lead, dealer.curve.any()) == (Obstacle.NO_ORDER, None, False)


def test_an_order_that_is_not_known_flags_no_one_but_says_what_it_would_show():
    rounds, seen = play(90, READER), Detail.FOLDS_MUCKED
    stated, unknown, denied = (weigh(rounds, said, chart=seen) for said in (True, None, False))
    for would_be, finding in zip(
        stated.players + stated.dealers, unknown.players + unknown.dealers, strict=True
    ):
        assert (finding.verdict, finding.flagged_at) == (Conclusion.WATCH, None)
        assert finding.lead[:2] == (Factor.ORDER, pytest.approx(would_be.curve.max()))
    assert unknown.players[0].curve == pytest.approx(denied.players[0].curve)
    plainly_sorted = weigh(rounds, None, chart=honest_records.sorted_holes)
    assert (plainly_sorted.faults, plainly_sorted.dealers[0].lead) == ([], None)


def test_strong_evidence_takes_1000_to_1_whatever_odds_are_asked_for():
    curve = weigh(play(120, READER)).players[0].curve
    end = 1 + np.flatnonzero(curve >= 3)[0]
    before, at = (weigh(play(120, READER)[:n], one_in=10).players[0] for n in (end - 1, end))
    assert before.flagged_at == at.flagged_at < end
    assert (before.verdict, before.rests_on, before.explanation) == (Conclusion.WATCH, None, None)
    assert at.verdict is Conclusion.STRONG


def with_results(game, played, detail):
    (seat,), charted = played.seats, as_charted(game, played, detail)
    won = game.settle(seat.holding.cards, played.holding.cards, 1).ante > 0 if seat.stake else None
    return charted._replace(seats=(charted.seats[0]._replace(won=won),))


@pytest.mark.parametrize("detail", [Detail.RANKS, Detail.ACTIONS])
def test_without_suits_it_takes_the_results_to_catch_or_clear_a_player_who_is_told(detail):
    (bare,) = weigh(play(250, TOLD), chart=detail, complete=True).players
    assert (bare.flagged_at, bare.lacks_results) == (None, True)
    told, honest = (
        weigh(play(250, who), chart=partial(with_results, detail=detail), complete=True).players[0]
        for who in (TOLD, Persona())
    )
    assert (told.rests_on, honest.verdict, honest.lacks_results) == (
        Factor.RESULTS,
        "no evidence",
        False,
    )


def test_a_place_that_is_never_charted_clears_no_one():
    rounds = [
        each._replace(holding=Holding((*each.holding.reads[:2], None)))
        for each in play(300, READER)
    ]
    found = weigh(rounds)
    assert [each.outlook.dealer_gaps for each in found.players + found.dealers] == [300, 300]


def test_numbered_rounds_are_weighed_in_order_of_play_however_they_are_listed():
    rounds = play(120, READER)
    by_cards = in_turn(sorted(rounds, key=lambda each: each.holding.cards))
    listed, as_played = (weigh(each, complete=True, called_after=40) for each in (by_cards, rounds))
    for one, other in zip(
        listed.players + listed.dealers, as_played.players + as_played.dealers, strict=True
    ):
        assert one.curve == pytest.approx(other.curve)


def test_names_alone_catch_a_player_who_is_told():
    assert weigh(play(150, TOLD), False, chart=Detail.NAMES, complete=True).players[0].flagged_at


@pytest.mark.parametrize("one_in", [100, 100_000])
def test_a_flag_comes_when_the_odds_first_reach_the_chosen_ones(one_in):
    (finding,) = weigh(play(120, READER), one_in=one_in).players
    odds = 10**finding.curve
    assert odds[: finding.flagged_at - 1].max() < one_in <= odds[finding.flagged_at - 1]


def test_odds_of_ten_are_worth_watching():
    end = 1 + np.flatnonzero(weigh(play(120, READER)).players[0].curve >= 1)[0]
    verdicts = [weigh(play(120, READER)[:each]).players[0].verdict for each in (end - 1, end)]
    assert verdicts == [Conclusion.NONE, Conclusion.WATCH]


@pytest.mark.parametrize("dealt_order", [False, True])
def test_more_rounds_change_nothing_before_them(dealt_order):
    """Not new dealers, new players, bad play, or cards that begin to be sorted."""
    first = play(300, READER, dealer="X")
    wild = play(40, Persona(mistakes=0.6), READER, seed=2, dealer="Y")
    arranged = [
        honest_records.sorted_holes(THREE_CARD, each)
        for each in play(60, READER, seed=3, dealer="X")
    ]
    before, after = (weigh(each, dealt_order) for each in (first, in_turn(first, wild, arranged)))
    assert [fault.habit for fault in after.faults] == [Habit.ARRANGED] * dealt_order
    for old, new in ((before.players[0], after.players[0]), (before.dealers[0], after.dealers[0])):
        assert new.curve[:300] == pytest.approx(old.curve)
        assert (new.verdict, new.flagged_at) == (old.verdict, old.flagged_at)
    assert after.players[0].verdict is Conclusion.STRONG


def test_one_careless_dealer_among_several_is_found():
    shifts = [
        play(120, READER if name == "Y" else Persona(), seed=ord(name), dealer=name)
        for name in "XYZ"
    ]
    found = weigh(in_turn(*shifts))
    (player,), parts = found.players, found.players[0].parts
    assert [each.name for each in found.dealers if each.flagged_at] == ["Y"]
    assert found.dealers[1].flagged_at <= found.dealers[1].rows == 120
    assert [part.name for part in parts if part.log10_evidence > 3] == ["Y"]
    assert player.log10_evidence == pytest.approx(parts[1].log10_evidence - np.log10(12), abs=0.01)
    assert (player.explanation.positions, player.explanation.cover < 0.1) == ((2,), True)


def test_without_dealt_order_the_order_changes_nothing():
    rounds = play(120, READER)
    as_dealt, arranged = (
        weigh(rounds, False, chart=c) for c in (Detail.EVERY_CARD, honest_records.sorted_holes)
    )
    assert arranged.players[0].curve == pytest.approx(as_dealt.players[0].curve)
    assert arranged.faults == []


GAMBLER = Persona("basic", boldness=0.5)


@pytest.mark.parametrize("dealt_order", [True, None, False])
@pytest.mark.parametrize(
    ("game", "habit"),
    [(THREE_CARD, "swept bets"), (THREE_CARD, "missing losers"), (FOUR_CARD, "shrunk bets")],
)
def test_a_record_that_follows_the_results_flags_no_one(game, habit, dealt_order):
    chart = honest_records.slanted(game)[habit].chart
    rounds = [*filter(None, (chart(game, each) for each in play(150, GAMBLER, game=game)))]
    found, trusting = (weigh(rounds, dealt_order, game, complete=said) for said in (False, True))
    assert not any(each.flagged_at for each in found.players + found.dealers + trusting.dealers)
    assert found.players[0].lead.factor is Factor.RESULTS
    assert trusting.players[0].rests_on is Factor.RESULTS  # so the trap is real


def test_mucked_losers_flag_no_one_even_on_a_complete_record():
    found = weigh(play(200, GAMBLER), False, chart=Detail.LOSERS_MUCKED, complete=True)
    assert found.players[0].verdict is Conclusion.NONE


def test_gaps_in_the_dealers_cards_hold_the_evidence_down_and_clear_no_one():
    rounds = [
        each._replace(holding=Holding.unseen(3)) if number % 4 else each
        for number, each in enumerate(play(400, READER))
    ]
    (finding,) = weigh(rounds, False).players
    assert (finding.verdict, finding.short, finding.outlook.dealer_gaps) == (
        Conclusion.NONE,
        True,
        300,
    )


@pytest.mark.parametrize(
    ("chart", "habits"),
    [
        (honest_records.sorted_holes, [Habit.ARRANGED]),
        (honest_records.best_moved_up, [Habit.ARRANGED]),
        (honest_records.highest_as_up_card, [Habit.PICKED_UP_CARD]),
        (honest_records.one_name, [Habit.SHARED_NAME]),
    ],
)
def test_a_charting_habit_is_named_within_a_few_rounds(chart, habits):
    def mucked(game, played):
        return chart(game, as_charted(game, played, Detail.ACTIONS))

    found = weigh(play(15, Persona(), Persona(), game=FOUR_CARD), game=FOUR_CARD, chart=mucked)
    assert [fault.habit for fault in found.faults] == habits
    spoiled = None if habits == [Habit.SHARED_NAME] else Obstacle.SPOILED
    assert found.players[0].obstacle is found.dealers[0].obstacle is spoiled


@pytest.mark.parametrize("dealt_order", [False, True])
@pytest.mark.parametrize("complete", [False, True])
def test_a_record_sorted_by_result_flags_no_one(dealt_order, complete):
    rounds = play(200, GAMBLER)
    (nets,) = honest_records.nets_of(THREE_CARD, rounds)
    found = weigh(
        in_turn([rounds[at]._replace(label="") for at in np.argsort(nets < 1)]),
        dealt_order,
        complete=complete,
    )
    assert not any(each.flagged_at for each in found.players + found.dealers)
    assert found.players[0].lead.log10_evidence > 3  # which the winners alone would have reached


def test_seats_under_one_name_weigh_the_same_whichever_is_written_first():
    rounds = [honest_records.one_name(THREE_CARD, each) for each in play(90, READER, READER)]
    turned = in_turn([each._replace(seats=each.seats[::-1]) for each in rounds])
    first, second = (weigh(each, False).players[0].curve for each in (rounds, turned))
    assert first == pytest.approx(second)


def test_seats_under_one_name_get_the_mean_of_their_set_tests():
    for played in play(90, READER, READER)[:5]:
        apart = [10**each.log10_evidence for each in weigh([played], False).players]
        (together,) = weigh([played], False, chart=honest_records.one_name).players
        assert 10**together.log10_evidence == pytest.approx(np.mean(apart))


def test_sorted_cards_leave_the_set_test_and_never_add_to_it():
    rounds = play(120, READER)
    claimed, owned = (
        weigh(rounds, said, chart=honest_records.sorted_holes) for said in (True, False)
    )
    assert 0 < owned.players[0].log10_evidence - claimed.players[0].log10_evidence < 1
    assert claimed.dealers[0].log10_evidence == 0


def test_results_count_only_after_the_call():
    def flagged_at(persona, **terms):
        return weigh(play(120, persona), **terms).players[0].flagged_at

    assert not flagged_at(TOLD, complete=True, called_after=120)
    assert not flagged_at(TOLD, called_after=60)
    assert flagged_at(TOLD, complete=True) < 60 < flagged_at(TOLD, complete=True, called_after=60)
    assert flagged_at(READER, called_after=120) == flagged_at(READER) < 120
    with pytest.raises(InputError, match=r"after 121 rounds.* has 120"):
        flagged_at(READER, called_after=121)


def test_a_round_that_may_be_a_repeat_does_not_count_for_the_dealer():
    twins = [each._replace(is_twin=True) for each in play(120, READER)]
    (dealer,) = weigh(twins).dealers
    assert (dealer.log10_evidence, dealer.used) == (pytest.approx(0), 0)


def test_with_no_usable_hand_the_finding_says_why():
    rounds = play(5, Persona())
    unseen = [each._replace(holding=Holding.unseen(3)) for each in rounds]
    found = {
        Obstacle.SKIPPED: weigh(with_seats(rounds, doubted=True)),
        Obstacle.NO_ACTIONS: weigh(with_seats(rounds, stakes=any_action(THREE_CARD))),
        Obstacle.NO_DEALER_CARDS: weigh(unseen),
    }
    for obstacle, result in found.items():
        assert {(each.obstacle, each.used) for each in result.players + result.dealers} == {
            (obstacle, 0)
        }
    unseen_hands = weigh(rounds, False, chart=Detail.ACTIONS)
    assert unseen_hands.players[0].obstacle is Obstacle.NO_PLAYER_CARDS
    assert weigh([]).players == []


def test_a_raise_of_two_is_scored_as_three():
    rounds = play(15, Persona(), Persona(), game=FOUR_CARD)
    threes, twos = (with_seats(rounds, stakes=range(stake, stake + 1)) for stake in (3, 2))
    assert weigh(twos, game=FOUR_CARD).players[0].curve == pytest.approx(
        weigh(threes, game=FOUR_CARD).players[0].curve
    )


@pytest.mark.parametrize("detail", Detail.of(THREE_CARD))
def test_the_outlook_knows_the_kind_of_record(detail):
    (finding,) = weigh(play(25, Persona()), chart=detail).players
    usual = usual_rounds(THREE_CARD, True, detail, is_dealer=False)
    assert (finding.short, finding.outlook.detail) == (True, detail)
    assert finding.outlook.usual == (usual and pytest.approx(usual, rel=0.1))
    assert finding.outlook.at_best <= finding.outlook.in_dealt_order


def test_a_long_record_that_shows_nothing_needs_no_more_unless_it_is_re_arranged():
    in_order, arranged = (weigh(play(90, Persona()), said).players[0] for said in (True, False))
    assert (in_order.short, in_order.outlook, arranged.short) == (False, None, True)
    assert arranged.outlook.in_dealt_order < arranged.outlook.usual


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values())
def test_the_shipped_lengths_are_what_the_command_writes(game):
    assert json.loads(trials.evidence_text(game)) == shipped(game.key, EVIDENCE)


def test_a_dealer_is_not_cleared_while_the_play_against_him_is_suspect():
    def dealer(*seats):
        terms = Terms(dealt_order=True, game=THREE_CARD)
        (found,) = finish(audit(play(150, *seats), terms)).dealers
        return found.verdict, found.short

    assert dealer(Persona()) == (Conclusion.NONE, False)
    assert dealer(TOLD) == (Conclusion.NONE, True)
