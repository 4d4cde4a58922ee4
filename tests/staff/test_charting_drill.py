"""Charts typed by keys, with slips planted in them, and what the marking makes of each."""

import random
from functools import cache

import pytest

from fcpengine import parse_cards
from fcpengine.auditing import Habit, audit
from fcpengine.dealt import DealtRound, DealtSeat
from fcpengine.errors import InputError
from fcpengine.games import GAMES
from fcpengine.steps import finish
from fcptrainer.staff.charting.marking import mark
from fcptrainer.staff.charting.slips import SlipKind
from fcptrainer.staff.charting.tapes import LONG, Exercise, draw_exercise
from fcptrainer.staff.charting.weighing import weigh
from fcptrainer.staff.charting.work import Work, WorkClock
from fcptrainer.staff.watching.tape import Tape, arranged
from fcptrainer.storage.results import check_result
from tests.staff.charters import free_cards, highest_first, keys_for, plain_tape, with_seat

FOUR, THREE = GAMES["four-card"], GAMES["three-card"]
both_games = pytest.mark.parametrize("game", [FOUR, THREE], ids=lambda game: game.key)
SEATS = ("As Ks 8d 5c 4c", 3), ("", 0), ("", 1)
ROUND = DealtRound(
    parse_cards("7c Kd 3s Kh 9d 2h"),
    tuple(DealtSeat(parse_cards(cards) if cards else (), stake) for cards, stake in SEATS),
    "Dealer A",
)
DEALER, PLAYERS = "7CKD3SKH9D2H", "ASKS8D5C4C3FM1"


def typed(tape, rounds):
    work = Work(tape)
    for each in rounds:
        for key in (*(each if isinstance(each, str) else keys_for(tape.game, each)), "Enter"):
            work.press(key)
    return work


def marked(tape, rounds):
    return mark(typed(tape, rounds).rounds, tape)


def slips_of(chart):
    return [(slip.number, slip.kind) for slip in chart.slips]


@pytest.mark.parametrize(
    ("keys", "slips"),
    [
        (DEALER + PLAYERS, []),
        (DEALER + "4C8DASKS5C3FM1", []),  # a player's cards have no order
        ("KHKD9D7C3S2H" + PLAYERS, [(SlipKind.ARRANGED, None)]),
        ("KDKH9D7C3S2H" + PLAYERS, [(SlipKind.ARRANGED, None)]),
        ("KK9732" + PLAYERS, [(SlipKind.ARRANGED, None), (SlipKind.NO_SUIT, None)]),
        ("KHKD9D7C3S2D" + PLAYERS, [(SlipKind.ARRANGED, None), (SlipKind.WRONG_SUIT, None)]),
        ("KD7C3SKH9D2H" + PLAYERS, [(SlipKind.HIGHEST_UP, None)]),
        ("7CKD9DKH3S2H" + PLAYERS, [(SlipKind.OUT_OF_ORDER, None)]),
        ("7CKD3SKH6D2H" + PLAYERS, [(SlipKind.WRONG_CARD, None)]),
        ("7CKD3SKH9H2H" + PLAYERS, [(SlipKind.WRONG_SUIT, None)]),
        ("7CM" + PLAYERS, [(SlipKind.NO_CARD, None)]),
        ("7CNPK" + PLAYERS, [(SlipKind.NO_CARD, None)]),
        (DEALER + "4H8DASKS5C3FM1", [(SlipKind.WRONG_SUIT, 0)]),
        (DEALER + "ASQS8D5C4C3FM1", [(SlipKind.WRONG_CARD, 0)]),
        (DEALER + "ASKS8D5C4C1FM1", [(SlipKind.WRONG_ACTION, 0)]),
        (DEALER + "ASKS8D5C4CRFM1", [(SlipKind.WRONG_ACTION, 0)]),
        (DEALER + "ASKS8D5C4C3FF", [(SlipKind.WRONG_ACTION, 2)]),
        (DEALER + "M3FM1", [(SlipKind.NO_CARD, 0)]),
        (DEALER + "FASKS8D5C4C3M1", [(SlipKind.SWAPPED, 0)]),
        (DEALER + "ASKS8D5C4C3M1F", [(SlipKind.SWAPPED, 1)]),
        (DEALER + "FASKS8D5C4H3M1", [(SlipKind.SWAPPED, 0), (SlipKind.WRONG_SUIT, 0)]),
        (DEALER + "ASKS8D5C4C3EM1", [(SlipKind.SEAT_LEFT_OUT, 1)]),
        (DEALER + "ASKS8D5C4C3F2C2D6C6DJS1", [(SlipKind.NEVER_SHOWN, 2)]),
    ],
)
def test_each_slip_is_named(keys, slips):
    chart = marked(Tape(FOUR, (10, 25, 50), (ROUND,)), [keys])
    assert [(slip.kind, slip.seat) for slip in chart.slips] == slips
    assert chart.accuracy == (not slips)


def test_a_wrong_card_is_ringed_beside_the_true_one():
    (slip,) = marked(Tape(FOUR, (10, 25, 50), (ROUND,)), [DEALER + "4C8DQSAS5C3FM1"]).slips
    assert slip.written.ringed == slip.true.ringed == {2}
    assert (slip.written.faces[2].text, slip.true.faces[2].text) == ("Qs", "Ks")


@both_games
def test_a_round_left_out_or_repeated_spoils_no_other(game):
    tape = plain_tape(game, 12)
    chart = marked(tape, [tape.rounds[at] for at in (1, 2, 2, 4, 6, 5, 7, 8, 9, 10, 11)])
    assert slips_of(chart) == [
        (1, SlipKind.ROUND_LEFT_OUT),
        (3, SlipKind.TWICE),
        (4, SlipKind.ROUND_LEFT_OUT),
    ]
    assert (chart.accuracy, chart.charted) == (9 / 12, 10)


@both_games
def test_a_few_easy_rounds_are_no_perfect_record(game):
    tape = plain_tape(game, 40)
    result = marked(tape, tape.rounds[:1]).result(seconds=20)
    check_result(result)
    assert (result.hands, result.accuracy, result.game) == (1, 0.1, game.key)
    assert marked(tape, tape.rounds[:1] * 10).accuracy == 0
    assert marked(tape, tape.rounds[3::4]).accuracy == 0.25
    assert marked(tape, tape.rounds[:15]).accuracy == 1
    assert marked(tape, plain_tape(game, 10, seed=2).rounds).accuracy == 0


def test_a_round_that_is_not_on_the_tape_counts_against_him():
    tape, stranger = plain_tape(FOUR, 10), plain_tape(FOUR, 1, seed=2).rounds
    chart = marked(tape, tape.rounds[:4] + stranger + tape.rounds[4:])
    assert (slips_of(chart), chart.accuracy) == ([(4, SlipKind.NOT_ON_TAPE)], 10 / 11)


def test_renamed_and_added_seats_are_placed():
    tape = Tape(FOUR, (10, 25, 50), (ROUND,))
    work = Work(tape)
    work.draft.seats[1].write(player="Red cap")
    work.press("+")
    work.answer(player="Seat 4")
    for key in (*DEALER, *PLAYERS, "F", "Enter"):
        work.press(key)
    chart = mark(work.rounds, tape)
    assert slips_of(chart) == [(1, SlipKind.NO_SUCH_SEAT)]
    assert [row.player for row in chart.entries().values()] == [f"Seat {n}" for n in (1, 2, 3, 4)]


def test_the_last_round_can_be_corrected_or_deleted():
    tape = Tape(FOUR, (10, 25, 50), (ROUND,))
    work = typed(tape, ["8" + DEALER[1:] + PLAYERS])
    for key in ("U", "7", "C", "Enter"):
        work.press(key)
    assert mark(work.rounds, tape).accuracy == 1
    for key in "U--":
        work.press(key)
    assert (work.rounds, work.news, work.is_begun) == ([], "Round 1 is deleted.", False)
    with pytest.raises(InputError, match="far more rounds"):
        typed(tape, [ROUND] * 3)


def test_the_clock_leaves_out_time_away():
    now = [0]
    clock = WorkClock(lambda: now[0])
    for now[0], act in ((5, "start"), (25, "tick"), (925, "stop"), (950, "tick"), (990, "start")):
        getattr(clock, act)()
    now[0] += 7
    clock.stop()
    assert clock.seconds == 20 + 60 + 7


@both_games
def test_a_faithful_chart_weighs_as_the_true_one(game):
    tape = plain_tape(game, 6)
    true = finish(audit(tape.as_charted(), tape.terms))
    weighed = finish(weigh(typed(tape, tape.rounds).rounds, Exercise(tape, "Seat 2", true)))
    assert [pair.name for pair in weighed.pairs] == [*tape.seats, "Dealer A", "Dealer B"]
    for pair, finding in zip(weighed.pairs, true.players + true.dealers, strict=True):
        assert pair.own.curve == pytest.approx(finding.curve)
    assert "matches the true one" in weighed.cost[0]


@cache
def long_exercise(key):
    return finish(draw_exercise(GAMES[key], random.Random(3), LONG))


def weighed_with(game, change, rounds=LONG):
    exercise = long_exercise(game.key)
    work = typed(exercise.tape, map(change, exercise.tape.rounds[:rounds]))
    return finish(weigh(work.rounds, exercise))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_long_tape_flags_the_informed_seat_unless_it_is_charted_as_arranged(game):
    good = weighed_with(game, lambda shown: shown)
    assert [x.name for x in good.own.players if x.flagged_at] == [good.exercise.informed]
    assert good.marked.accuracy == 1
    bad = weighed_with(game, lambda x: x._replace(cards=arranged(game, x.cards, x.board)))
    assert bad.marked.tally[0][0] is SlipKind.ARRANGED
    assert Habit.ARRANGED in [fault.habit for fault in bad.own.faults]
    assert "cost the case" in bad.cost[0]
    assert "noticed a habit" in bad.cost[1]
    assert "You stopped at round 3" in weighed_with(game, lambda shown: shown, 3).cost[-1]


@pytest.mark.slow
def test_the_highest_card_first_is_noticed_and_swapped_seats_accuse_another():
    assert Habit.PICKED_UP_CARD in [x.habit for x in weighed_with(FOUR, highest_first).own.faults]
    swapped = weighed_with(FOUR, lambda x: x._replace(seats=x.seats[1:] + x.seats[:1]))
    assert "who played honestly" in swapped.cost[0]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_careless_operator_is_marked_wrong_in_just_the_rounds_that_he_spoiled(game):
    def spoiled(rng, shown):
        place, cards = rng.randrange(3), list(shown.cards)
        cards[rng.randrange(len(cards))] = rng.choice(free_cards(shown))
        return rng.choice(
            [
                [],
                [shown, shown],
                [shown._replace(cards=tuple(cards))],
                [shown._replace(cards=arranged(game, shown.cards, shown.board))],
                [highest_first(shown)],
                [shown._replace(seats=shown.seats[::-1])],
                [with_seat(shown, place, cards=(), stake=int(not shown.seats[place].stake))],
            ]
        )

    for seed in range(100):
        rng, tape = random.Random(seed), plain_tape(game, LONG, seed)
        charts = [spoiled(rng, x) if rng.random() < 0.3 else [x] for x in tape.rounds[:-1]]
        wrong = {n for n, x in enumerate(charts, 1) if x != [tape.rounds[n - 1]]}
        chart = marked(tape, [x for each in charts for x in each] + [tape.rounds[-1]])
        assert {slip.number for slip in chart.slips} == wrong, seed
        assert chart.accuracy == (LONG - len(wrong)) / LONG, seed
