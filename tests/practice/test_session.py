"""Practice without a window. No work is done until the test turns the queue."""

import random
from collections import deque
from dataclasses import replace
from functools import partial

import pytest

from fcpengine import Action, AnteBonus, format_cards
from fcptrainer.practice import drills, session
from fcptrainer.practice.clock import Clock
from fcptrainer.practice.drills import Drill
from fcptrainer.practice.session import Event, Practice, Setup, State
from fcptrainer.storage.hands import all_hands
from fcptrainer.storage.trainees import save_trainee
from fcptrainer.terms.sources import CHANGED, CLOSE, NATURAL, REVIEW
from fcptrainer.terms.viewing import Viewing
from tests import support
from tests.support import stored_hands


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

    def __init__(self, db, viewing="2", seed=1, one_queue=True):
        self.db, self.now, self.events = db, 0.0, []
        self.jobs = Jobs()
        self.disk = self.jobs if one_queue else Jobs()
        self.clock = Clock(lambda: self.now)
        self.clock.set_watched(True)
        setup, notify = Setup(Viewing.parse(viewing)), self.events.append
        self.practice = Practice(
            setup, self.jobs, self, self.clock, notify=notify, describe=str, seed=seed
        )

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
    monkeypatch.setattr(drills, "analyse", tried.append)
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
    practice.practise(Viewing(4))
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
    practice.practise(drill=Drill(CLOSE))
    table.play()
    assert (practice.round.deal.drill, practice.state, stored_hands()) == (CLOSE, State.ASKING, [])


def test_a_slow_search_does_not_delay_a_save(table, practice, tries):
    practice.answer(Action.FOLD)
    practice.practise(drill=Drill(CLOSE))
    while not stored_hands():
        table.jobs.turn()
    assert practice.state is State.SEARCHING
    assert len(tries) <= 1


@pytest.mark.parametrize(
    "interrupt", [Practice.close, partial(Practice.practise, drill=Drill())], ids=["close", "deal"]
)
def test_a_search_stops_when_it_is_not_wanted(table, practice, tries, interrupt):
    practice.practise(drill=Drill(CLOSE))
    table.jobs.turn()
    interrupt(practice)
    current = practice.round
    table.settle()
    assert (len(tries), practice.round) == (2, current)


def test_a_search_resumes_if_the_window_stays_open_after_all(table, practice):
    practice.practise(drill=Drill(CLOSE))
    practice.close()
    table.settle()
    practice.reopen()
    table.settle()
    assert (practice.state, practice.round.deal.drill) == (State.ASKING, CLOSE)


def test_a_drill_that_cannot_be_dealt_ends_and_says_why(table, practice):
    practice.practise(Viewing(0), Drill(CHANGED))
    table.settle()
    assert (practice.setup.drill.name, practice.state) == (NATURAL, State.ASKING)
    assert "needs at least one exposed hole card" in practice.round.remark


def test_a_review_waits_for_the_last_answer_and_ends_when_none_is_left(db, monkeypatch):
    monkeypatch.setattr(session, "deal_natural", lambda *_: support.deal())
    table = Table(db, one_queue=False)
    practice, kind = table.practice, support.graded().analysis.kind
    practice.answer(Action.FOLD)
    practice.practise(drill=Drill(REVIEW))
    table.settle()
    assert practice.round.deal.reviewing == kind.code
    practice.answer(kind.best)
    practice.next_hand()
    table.settle()
    assert practice.round.remark.startswith("No mistakes are left to review today. More are due")


def test_choosing_an_exposure_ends_a_review(practice):
    practice.practise(drill=Drill(REVIEW))
    practice.practise(Viewing(2, flash=1))
    assert practice.setup.drill.name == REVIEW
    practice.practise(Viewing(3))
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


def test_cards_flash_and_the_clock_folds_but_only_while_watched(db):
    table = Table(db, "2 flash=1 clock=4")
    clock = table.clock
    table.wait(0.5)
    clock.set_watched(False)
    table.wait(60)
    assert (clock.hole_cards_showing, clock.share_left, clock.needs_ticks) == (True, 0.875, False)
    clock.set_watched(True)
    table.wait(0.5)
    assert (clock.hole_cards_showing, clock.needs_ticks) == (False, True)
    table.wait(3)
    table.settle()
    (hand,) = stored_hands()
    assert (hand.action, hand.timed_out, hand.seconds) == ("fold", True, 4)
    assert (table.events.count(Event.FLASH_ENDED), clock.needs_ticks) == (1, False)


def test_a_seed_deals_the_same_hands_however_far_a_search_got(db, tries):
    def after_a_search(seed, turns):
        table = Table(db, seed=seed)
        table.practice.practise(drill=Drill(CLOSE))
        for _ in range(turns):
            table.jobs.turn()
        table.practice.practise(drill=Drill())
        return table.practice.round.deal

    assert after_a_search(7, 0) == after_a_search(7, 5) != after_a_search(8, 0)


@pytest.mark.parametrize("seed", range(3))
def test_in_any_order_each_answer_is_saved_once_and_before_its_verdict(db, seed):
    table, rng, rounds = Table(db, seed=seed, one_queue=False), random.Random(seed), {}
    practice = table.practice
    moves = [
        *[lambda: practice.answer(rng.choice(list(Action))), practice.next_hand] * 3,
        *[lambda: table.jobs and table.jobs.turn(), lambda: table.disk and table.disk.turn()] * 3,
        lambda: practice.practise(drill=Drill(rng.choice([NATURAL, NATURAL, CLOSE, REVIEW]))),
    ]
    for _ in range(150):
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
