"""Practice without a window. No work is done until the test turns the queue."""

import random
from collections import deque
from dataclasses import replace
from functools import partial

import pytest

from fcpengine import Action, AnteBonus, format_cards
from fcpengine.games import FOUR_CARD
from fcpengine.reads import parse_reads
from fcptrainer.common.terms.card_rows import CardId
from fcptrainer.common.terms.sources import CHANGED, CLOSE, NATURAL, REVIEW
from fcptrainer.common.terms.topics import sides_to_ask
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice import drills, review, session
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.clock import Clock
from fcptrainer.practice.drills import Drill, drill_of
from fcptrainer.practice.session import Event, Practice, State
from fcptrainer.practice.setup import Setup
from fcptrainer.storage.hands import all_hands
from fcptrainer.storage.reviews import Review, reviews_of, save_review
from fcptrainer.storage.trainees import save_trainee
from tests import support
from tests.support import BEYOND_THE_SHORT_CARD, stored_hands

SHORT, FULL = CardId(FOUR_CARD.key, 3, short=True), CardId(FOUR_CARD.key, 3)


class Jobs(deque):
    def run(self, work, done=None, failed=None):
        self.append((work, done, failed))

    def turn(self):
        work, done, failed = self.popleft()
        try:
            result = work()
        except ValueError as error:
            failed(error)
        else:
            if done:
                done(result)


class Table:
    """A session, with its queue, its records and the time in the test's hands."""

    def __init__(self, db, viewing="2", seed=1, one_queue=True, led=False, game=FOUR_CARD):
        self.db, self.now, self.events = db, 0.0, []
        self.jobs = Jobs()
        self.disk = self.jobs if one_queue else Jobs()
        self.clock = Clock(lambda: self.now)
        self.clock.set_watched(True)
        setup, notify = (
            Setup(Viewing.parse(viewing, game.key), bonus=game.bonus),
            self.events.append,
        )
        self.practice = Practice(
            setup, self.jobs, self, self.clock, notify=notify, describe=str, seed=seed, led=led
        )
        self.settle()  # the first hand is studied at once

    @property
    def best(self):
        return analyze(self.practice.round.deal).decision.best[0]

    @property
    def worst(self):
        ev = analyze(self.practice.round.deal).decision.ev
        return min(ev, key=ev.get)

    def keep(self, write, then):
        self.use(write, lambda _: then(), None)

    def use(self, work, done, failed):
        self.disk.run(partial(work, self.db), done, failed)

    def settle(self):
        while self.jobs or self.disk:
            (self.jobs or self.disk).turn()

    def play(self, action=Action.FOLD):
        self.practice.answer(action)
        self.settle()

    def wait(self, seconds):
        self.now += seconds
        self.practice.tick()


@pytest.fixture
def table(db):
    return Table(db)


@pytest.fixture
def practice(table):
    return table.practice


@pytest.fixture
def tries(monkeypatch):
    """The hands that a search has tried. None is ever what the drill wants."""
    tried = []
    monkeypatch.setattr(drills, "analyze", tried.append)
    monkeypatch.setattr(Drill, "wants", lambda *_: False)
    return tried


def test_a_hand_is_committed_before_its_verdict_shows(table, practice):
    practice.answer(Action.RAISE_1)
    table.jobs.turn()
    assert (practice.state, practice.scoreboard.hands) == (State.GRADING, 0)
    assert table.events == [Event.DEALT, Event.ADVANCED]
    table.jobs.turn()
    assert (practice.state, practice.scoreboard.hands) == (State.SHOWING_VERDICT, 1)
    assert table.events[2:] == [Event.ADVANCED, Event.SCORED]
    assert stored_hands() == [practice.round.graded.record]


def test_an_answer_before_the_engine_and_the_records_are_ready_outlives_closing(
    table, practice, db
):
    save_trainee(db, "First")
    practice.answer(Action.RAISE_3)
    practice.set_trainee(second := save_trainee(db, "Second"))
    practice.close()
    table.settle()
    assert [hand.action for _, hand in all_hands(db, second)] == ["raise_3"]


def test_a_late_result_lands_on_its_own_round_and_scoreboard(table, practice):
    first, board = practice.round, practice.scoreboard
    practice.answer(Action.FOLD)
    practice.start_drill(Viewing.parse("4"))
    table.settle()
    assert (first.graded.deal, board.hands) == (first.deal, 1)
    assert (practice.round.graded, practice.scoreboard.hands) == (None, 0)
    assert table.events[-2:] == [Event.DEALT, Event.SCORED]


def test_a_hand_is_neither_skipped_nor_answered_twice(table, practice):
    first = practice.round
    practice.next_hand()
    practice.answer(Action.RAISE_1)
    table.play(Action.FOLD)
    assert practice.round is first
    assert [hand.action for hand in stored_hands()] == ["raise_1"]


def test_the_hand_left_on_the_table_during_a_search_takes_no_answer(table, practice):
    practice.start_drill(drill=Drill(CLOSE))
    table.play()
    assert (practice.round.deal.drill, practice.state, stored_hands()) == (CLOSE, State.ASKING, [])


def test_a_slow_search_does_not_delay_a_save(table, practice, tries):
    practice.answer(Action.FOLD)
    practice.start_drill(drill=Drill(CLOSE))
    while not stored_hands():
        table.jobs.turn()
    assert practice.state is State.SEARCHING
    assert len(tries) <= 1


@pytest.mark.parametrize(
    "interrupt",
    [Practice.close, partial(Practice.start_drill, drill=Drill())],
    ids=["close", "deal"],
)
def test_a_search_stops_when_it_is_not_wanted(table, practice, tries, interrupt):
    practice.start_drill(drill=Drill(CLOSE))
    table.jobs.turn()
    interrupt(practice)
    current = practice.round
    table.settle()
    assert (len(tries), practice.round) == (2, current)


def test_a_search_resumes_if_the_window_stays_open_after_all(table, practice):
    practice.start_drill(drill=Drill(CLOSE))
    practice.close()
    table.settle()
    practice.reopen()
    table.settle()
    assert (practice.state, practice.round.deal.drill) == (State.ASKING, CLOSE)


def test_a_drill_that_cannot_be_dealt_ends_and_says_why(table, practice):
    practice.start_drill(Viewing.parse("0"), Drill(CHANGED))
    table.settle()
    assert (practice.setup.drill.name, practice.state) == (NATURAL, State.ASKING)
    assert "needs at least one exposed hole card" in practice.round.remark


def test_a_review_waits_for_the_last_answer_and_ends_when_none_is_left(db, monkeypatch):
    monkeypatch.setattr(session, "deal_natural", lambda *_: support.deal())
    table = Table(db, one_queue=False)
    practice = table.practice
    practice.answer(Action.FOLD)
    practice.start_drill(drill=Drill(REVIEW))
    table.settle()
    missed = support.graded().lapse
    for left in ("2 hands", "2 hands", "1 hand"):
        assert (practice.round.deal.asks.topic, left in practice.round.remark) == (missed, True)
        practice.answer(table.worst if len(stored_hands()) == 1 else table.best)
        practice.next_hand()
        table.settle()
    assert practice.round.remark.startswith("Nothing is left to review today. More is due")
    assert practice.round.held_back == 0


def test_the_daily_limit_holds_until_it_is_passed_on_purpose(table, practice, db, monkeypatch):
    monkeypatch.setattr(review, "DAILY_LIMIT", 0)
    save_review(db, None, Review(SHORT.rows[0].lines[0].code, "2020-01-01"), FOUR_CARD.key)
    for _ in range(2):
        practice.start_drill(drill=Drill(REVIEW))
        table.settle()
        assert (practice.round.deal.drill, practice.round.held_back) == (NATURAL, 1)
    practice.start_drill(drill=Drill(REVIEW, past_limit=True))
    table.settle()
    assert practice.round.deal.asks.topic.row == SHORT.rows[0]


def test_choosing_an_exposure_ends_a_review(practice):
    practice.start_drill(drill=Drill(REVIEW))
    practice.start_drill(Viewing.parse("2 flash=1"))
    assert practice.setup.drill.name == REVIEW
    practice.start_drill(Viewing.parse("3"))
    assert practice.setup.drill.name == NATURAL


def test_a_new_trainee_starts_afresh_and_a_renamed_one_does_not(table, practice, db):
    practice.set_trainee(first := save_trainee(db, "First"))
    current = practice.round
    practice.set_trainee(first._replace(name="Renamed"))
    assert practice.round is current
    practice.answer(Action.FOLD)
    practice.set_trainee(save_trainee(db, "Second"))
    table.settle()
    assert (practice.state, practice.scoreboard.hands) == (State.ASKING, 0)
    assert [name for name, _ in all_hands(db)] == ["First"]


def test_a_hand_keeps_the_setup_that_it_was_dealt_with(table, practice):
    practice.setup = replace(practice.setup, bonus=AnteBonus.parse("30-15-3"), standard="card")
    table.play()
    practice.next_hand()
    table.play()
    rules = [(hand.bonus, hand.standard) for hand in stored_hands()]
    assert rules == [("25-20-2", "optimal"), ("30-15-3", "card")]


def test_the_clock_folds_but_only_while_watched(db):
    table = Table(db, "2 clock=4")
    clock = table.clock
    table.wait(60)
    assert (table.practice.state, clock.share_left) == (State.HELD, None)
    table.practice.next_hand()
    table.wait(0.5)
    clock.set_watched(False)
    table.wait(60)
    assert (clock.share_left, clock.needs_ticks) == (0.875, False)
    clock.set_watched(True)
    table.wait(0.5)
    assert clock.needs_ticks
    table.wait(3)
    table.settle()
    (hand,) = stored_hands()
    assert (hand.action, hand.timed_out, hand.seconds) == ("fold", True, 4)
    assert not clock.needs_ticks


def test_a_seed_deals_the_same_hands_however_far_a_search_got(db, tries):
    def after_a_search(seed, turns):
        table = Table(db, seed=seed)
        table.practice.start_drill(drill=Drill(CLOSE))
        for _ in range(turns):
            table.jobs.turn()
        table.practice.start_drill(drill=Drill())
        return table.practice.round.deal

    assert after_a_search(7, 0) == after_a_search(7, 5) != after_a_search(8, 0)


@pytest.mark.parametrize("seed", range(3))
def test_in_any_order_each_answer_is_saved_once_and_before_its_verdict(db, seed):
    table, rng, rounds = Table(db, "2 flash=1", seed, one_queue=False), random.Random(seed), {}
    practice = table.practice
    moves = [
        *[lambda: practice.answer(rng.choice(list(Action)[:3])), practice.next_hand] * 3,
        *[lambda: table.jobs and table.jobs.turn(), lambda: table.disk and table.disk.turn()] * 3,
        lambda: practice.start_drill(drill=Drill(rng.choice([NATURAL, NATURAL, CLOSE, REVIEW]))),
        lambda: practice.set_card_open(rng.random() < 0.5),
        lambda: practice.choose_standard(rng.choice(["optimal", "card", "short-card"])),
        lambda: practice.recall(parse_reads("As Ah")),
    ]
    for _ in range(200):
        rng.choice(moves)()
        rounds[practice.round] = format_cards(practice.round.deal.player)
        shown = [cards for each, cards in rounds.items() if each.graded]
        assert [hand.player for _, hand in all_hands(db)] == shown
    practice.close()
    table.settle()
    answered = [each for each in rounds if each.answer]
    assert len(answered) >= 3
    assert [each.graded.record for each in answered] == stored_hands()
    assert all(each.graded.deal is each.deal for each in answered)


def lay(table, viewing="2"):
    table.practice.play(support.deal(*BEYOND_THE_SHORT_CARD, viewing))
    return table.practice.round


@pytest.mark.parametrize(
    ("standard", "verdict"),
    [("optimal", Verdict.MISTAKE), ("short-card", Verdict.BY_THE_CARD), ("card", Verdict.MISTAKE)],
)
def test_a_card_that_is_chosen_grades_the_unanswered_hand(table, practice, standard, verdict):
    current = lay(table)
    practice.choose_standard(standard)
    practice.answer(Action.RAISE_1)
    practice.choose_standard("card" if standard != "card" else "short-card")  # too late
    table.settle()
    assert (current.graded.verdict, current.deal.standard) == (verdict, standard)


@pytest.mark.parametrize("closes", [False, True])
def test_following_the_open_card_is_helped_and_brings_no_review(table, practice, db, closes):
    current = lay(table)
    practice.set_card_open(True)
    practice.set_card_open(not closes)
    table.play(Action.RAISE_1)
    assert (current.graded.record.standard, current.graded.record.helped) == ("optimal", True)
    assert reviews_of(db, None, FOUR_CARD.key) == {}
    assert lay(table).helped != closes


def test_a_card_that_is_opened_after_the_answer_did_not_help(table, practice):
    current = lay(table)
    practice.answer(Action.RAISE_3)
    practice.set_card_open(True)
    table.settle()
    assert (current.helped, current.graded.record.helped) == (False, False)


def test_the_open_card_helps_only_where_it_covers_the_hand(table, practice):
    uncovered = lay(table, "-1")
    practice.set_card_open(True)
    assert (uncovered.helped, lay(table, "-1").helped) == (False, False)
    covered = lay(table)
    assert (covered.helped, covered.deal.standard) == (True, "optimal")


@pytest.mark.parametrize("chosen", ["short-card", "optimal"])
def test_a_row_is_drilled_by_its_own_card_until_another_is_chosen(table, practice, chosen):
    practice.start_drill(drill=drill_of(FULL.rows[3]))
    table.settle()
    assert analyze(practice.round.deal).placing.row == FULL.rows[3]
    assert practice.setup.standard == "optimal"
    practice.choose_standard(chosen)
    assert (practice.round.deal.drill, practice.round.deal.card) == (NATURAL, SHORT)


def test_a_hand_under_review_passes_no_line_of_a_card_that_was_put_aside(table, practice):
    practice.lead(
        Drill(REVIEW, side=sides_to_ask(SHORT.rows[0])[0]), Viewing.parse("2"), "short-card"
    )
    table.settle()
    assert practice.round.deal.asks is not None
    practice.choose_standard("card")
    assert practice.round.deal.asks is None


def test_each_row_has_a_score_of_its_own(table, practice):
    scores = []
    for place in (0, 1, 0):
        practice.start_drill(drill=drill_of(SHORT.rows[place]))
        table.settle()
        table.play()
        scores.append((practice.round.subject, practice.scoreboard.hands))
    first, second = (row.label for row in SHORT.rows[:2])
    assert scores == [(first, 1), (second, 1), (first, 2)]


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("Td Ts", Verdict.MISREAD),  # trips, against which he would be right to fold
        ("2s 2d", Verdict.MISTAKE),
        ("2h 2c", Verdict.MISTAKE),  # misread, but that is not why he folded
        ("", Verdict.MISTAKE),  # nor is it a fold against the up-card
    ],
)
def test_a_mistake_on_a_flash_waits_to_hear_what_was_seen(table, practice, db, said, verdict):
    current = lay(table, "2 flash=1")
    table.play()
    practice.next_hand()
    assert (practice.state, practice.round, stored_hands()) == (State.RECALLING, current, [])
    practice.recall(parse_reads(said))
    practice.recall(parse_reads("As Ah"))
    table.settle()
    assert [(hand.verdict, hand.recalled) for hand in stored_hands()] == [(verdict, said)]
    assert bool(reviews_of(db, None, FOUR_CARD.key)) == (verdict is Verdict.MISTAKE)
    assert practice.scoreboard.totals.misreads == (verdict is Verdict.MISREAD)


@pytest.mark.parametrize("leave", [Practice.close, Practice.start_drill], ids=["close", "deal"])
@pytest.mark.parametrize("is_asked", [False, True])
def test_leaving_loses_no_answer_that_waits_for_a_recall(table, practice, leave, is_asked):
    lay(table, "2 flash=1")
    practice.answer(Action.FOLD)
    if is_asked:
        table.settle()
    leave(practice)
    table.settle()
    assert [hand.verdict for hand in stored_hands()] == [Verdict.MISTAKE]


def test_nothing_is_asked_after_a_right_answer_a_clear_view_or_a_time_out(table, practice):
    for viewing, action, late in [
        ("2 flash=1", Action.RAISE_3, False),
        ("2", Action.FOLD, False),
        ("2 flash=1", Action.FOLD, True),
    ]:
        lay(table, viewing)
        practice.answer(action, timed_out=late)
        table.settle()
        assert practice.state is State.SHOWING_VERDICT


def test_a_helped_hand_is_marked_and_left_out(table, practice):
    practice.choose_standard("short-card")
    for is_open, action in [(True, Action.FOLD), (False, Action.RAISE_1), (False, Action.FOLD)]:
        practice.set_card_open(is_open)
        lay(table)
        table.play(action)
    board = practice.scoreboard
    assert [mark.name for mark in board.marks] == ["HELPED", "RIGHT", "MISTAKE"]
    assert [(x.judged, x.won) for x in board.trend] == [(0, 0), (0, 0), (1, 2), (2, 1)]


def test_a_session_that_is_led_deals_only_what_it_is_told_to(db):
    table = Table(db, led=True)
    practice = table.practice
    table.play()
    assert stored_hands() == []
    practice.lead(drill_of(SHORT.rows[1]), Viewing.parse("2"), "short-card", "Now this.")
    table.settle()
    current = practice.round
    table.play()
    practice.next_hand()
    table.settle()
    assert (practice.round, current.remark) == (current, "Now this.")
    assert [hand.standard for hand in stored_hands()] == ["short-card"]
