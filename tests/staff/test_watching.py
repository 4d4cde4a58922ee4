import random
from collections import Counter

import pytest

from fcpengine import format_cards, parse_cards
from fcpengine.auditing import Conclusion, audit
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD, ULTIMATE
from fcpengine.steps import finish
from fcptrainer.staff.calls import Calls, call_name
from fcptrainer.staff.watching import players, tables
from fcptrainer.staff.watching.debrief import debrief
from fcptrainer.staff.watching.judging import Call, Suspect, Truth, choices
from fcptrainer.staff.watching.tape import arranged
from tests.engine import plain
from tests.engine import plain_three_card as three


@pytest.fixture(scope="module")
def table():
    return finish(tables.draw_table(THREE_CARD, random.Random(1), True))


def flagged(truth):
    """By the Surveillance page's own audit, of just what was shown."""
    found = finish(audit(truth.tape.as_charted(), truth.tape.terms)).players
    return [place for place, each in enumerate(found) if each.verdict is not Conclusion.NONE]


def test_the_camera_hides_every_fold_and_some_losers_but_no_winner(table):
    tape, mucked, shown_losers = table.truth.tape, 0, 0
    assert [each.dealer for each in tape.rounds] == ["Dealer A"] * 22 + ["Dealer B"] * 22
    for each in tape.rounds:
        for place, (cards, stake, *_) in enumerate(each.seats):
            assert stake or not cards
            mucked += bool(stake and not cards)
            if cards:
                mine, theirs = (
                    three.value((*format_cards(x).split(),)) for x in (cards, each.cards)
                )
                due = sum(three.wagers(mine, theirs)) + three.bonus(mine)
                assert tape.net(each, place) == due * tape.antes[place]
                shown_losers += due == -2
    assert 0 < mucked < shown_losers


def test_a_call_is_right_only_for_that_seat_and_dealer_and_not_too_soon(table):
    truth, (seat, dealer) = table.truth, table.truth.suspect
    curve, when = truth.finding.curve, truth.supported_from
    assert (flagged(truth), curve[: when - 1].max() < 2 <= curve[when - 1]) == ([seat], True)
    assert 22 * dealer < when <= 22 * dealer + 15
    calls = {
        "Caught": [Call(truth.suspect, when), Call(truth.suspect, 44)],
        "A guess": [Call(truth.suspect, when - 1)],
        "Missed": [Call(None, 44)],
        "A false alarm": [Call(Suspect(seat, 1 - dealer), 44), Call(Suspect(seat - 1, dealer), 44)],
    }
    for name, made in calls.items():
        for call in made:
            result = debrief(table, call, set()).result
            assert (call_name(result), truth.is_right(call)) == (name, name == "Caught")


def test_only_the_right_suspect_near_the_supported_round_is_a_close_call(table):
    truth, (seat, dealer) = table.truth, table.truth.suspect
    close = [seen for seen in range(45) if truth.is_close(Call(truth.suspect, seen))]
    assert {truth.supported_from + shift for shift in range(-2, 2)} <= set(close)
    assert truth.finding.curve[: close[0]].max(initial=0) < 0.3
    assert not truth.is_close(Call(Suspect(seat, 1 - dealer), truth.supported_from))


@pytest.mark.slow
@pytest.mark.parametrize("game", [THREE_CARD, ULTIMATE], ids=lambda game: game.key)
def test_neither_money_nor_folds_point_to_the_hole_carder(monkeypatch, game):
    def unweighed(deal, suspect):
        yield from ()
        return Truth(deal(), None, suspect, 0)

    monkeypatch.setattr(tables, "until_clear", unweighed)
    by_money, by_folds = Counter(), Counter()
    for seed in range(36):
        tape, _, (seat, dealer), _ = finish(
            tables.draw_table(game, random.Random(seed), True)
        ).truth
        his = [each for each in tape.rounds if each.dealer == tape.dealers[dealer]]
        nets = [sum(tape.net(each, x) for each in his) / tape.antes[x] for x in range(3)]
        folds = [sum(not each.seats[x].stake for each in his) for x in range(3)]
        by_money[sorted(nets).index(nets[seat])] += 1
        by_folds[sorted(folds).index(folds[seat])] += 1
    assert max(*by_money.values(), *by_folds.values()) <= 19  # of 36, among three seats


def test_nobody_is_a_guess_until_the_second_dealer_has_been_watched():
    case = finish(tables.draw_table(THREE_CARD, random.Random(2), False))
    calls = [debrief(case, Call(None, seen), set()).result for seen in (1, 36, 37)]
    assert (flagged(case.truth), Calls.of(calls).counts) == ([], (0, 0, 0, 1, 2))


def test_every_call_survives_being_stored_and_no_other_is_read(table):
    tape = table.truth.tape
    for call in (Call(each, 44) for each in choices(tape)):
        assert Call.parse(call.code, tape) == call
    for code in ("45", "-1", "5 3 0", "5 0 2", "5 0", " 5", "flag"):
        with pytest.raises(ValueError, match=code):
            Call.parse(code, tape)


def test_the_dealer_lays_out_the_cards_that_play_first():
    laid = arranged(FOUR_CARD, parse_cards("3s Kd 7c 2h 7d Qs"))
    assert format_cards(laid) == "7d 7c Kd Qs 3s 2h"


def test_the_lucky_gambler_is_well_ahead(monkeypatch):
    monkeypatch.setattr(players, "HANDS", 30)
    tape = finish(players.draw_player(FOUR_CARD, random.Random(0), False, "gambler")).truth.tape
    hands = ((each.seats[0].cards, each.cards, each.seats[0].stake) for each in tape.rounds)
    won = (plain.payout(format_cards(a).split(), format_cards(b).split(), x) for a, b, x in hands)
    assert sum(won) >= 10


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("key", players.PLAYERS)
def test_every_single_player_can_be_decided(game, key):
    informed = key in players.INFORMED
    if informed and key not in players.informed_players(game):
        pytest.skip("the order test cannot find one who knows every hole card")
    truth = finish(players.draw_player(game, random.Random(2), informed, key)).truth
    assert (flagged(truth), bool(truth.finding.flagged_at)) == ([0] * informed, informed)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_every_table_can_be_decided(game, seed):
    truth = finish(tables.draw_table(game, random.Random(seed), seed > 0)).truth
    assert flagged(truth) == ([truth.suspect.seat] if seed else [])
    assert bool(truth.finding.flagged_at) == bool(seed)
