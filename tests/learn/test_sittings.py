"""The path and today's work, without a window."""

import random
from dataclasses import replace
from datetime import timedelta
from itertools import islice

import pytest

from fcpengine import Action
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD, ULTIMATE
from fcptrainer.common.terms.card_rows import cards_for
from fcptrainer.common.terms.sources import ROW
from fcptrainer.common.terms.topics import both_sides
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.learn import recap
from fcptrainer.learn.lessons.pages import lesson_pages, page_count
from fcptrainer.learn.path import Work, first_card
from fcptrainer.learn.plans import for_row, for_stage, for_today, today_of
from fcptrainer.learn.reading.run import Run, Task
from fcptrainer.learn.sitting import Part, Sitting
from fcptrainer.learn.standing import standing_of
from fcptrainer.learn.steps import PRACTICE, ShowRow, Teach, WhichRow
from fcptrainer.practice.analysis import analyze
from fcptrainer.practice.drills import Drill, LedHand, deal_for
from fcptrainer.practice.grading import Answer, grade
from fcptrainer.practice.mastery import Level
from fcptrainer.practice.review import save_graded
from fcptrainer.storage.milestones import READINESS, READING, new_milestone, save_milestone
from tests import learner
from tests.practice.test_review import PAIR, misplay, noon
from tests.support import ONE_STREET

games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def by_the_card(deal):
    found = analyze(deal)
    return found.placing.action if found.placing else found.decision.best[0]


def sit(sitting, db=None, play=by_the_card, day=0, helped=False):
    """Yields each step, once it has been taken."""
    rng = random.Random(1)
    while (step := sitting.step) is not None:
        if isinstance(step, LedHand):
            deal = deal_for(step.drill, rng, step.viewing, sitting.standing.game.bonus)
            deal = replace(deal, standard=step.standard)
            reached = []
            while deal:
                hand = grade(deal, Answer(play(deal), 1, noon(day), helped=helped))
                reached += sitting.played(hand)
                if db:
                    save_graded(db, None, hand)
                deal = hand.onward
        else:
            reached = sitting.chose(step.row) if isinstance(step, WhichRow) else sitting.taught()
        for milestone in reached if db else ():
            save_milestone(db, None, milestone)
        yield step


def standing(db, game=FOUR_CARD, day=0, code=None):
    viewing = Viewing.parse(code, game.key) if code else first_card(game, "optimal").viewing
    return standing_of(db, None, viewing, "optimal", noon(day))


def stage(now, work):
    return next(each for each in now.stages if each.work is work)


@pytest.mark.parametrize(
    "game", [FOUR_CARD, THREE_CARD, pytest.param(ULTIMATE, marks=pytest.mark.slow)], ids=GAMES
)
def test_todays_work_leads_a_newcomer_along_the_whole_path(db, game):
    shown, order, elsewhere = set(), [], set()
    for _ in range(40):
        now = replace(standing(db, game), flash=0.4)
        now.reached |= elsewhere
        if (new := now.next_stage) is None:
            break
        order.append(new)
        if not new.is_a_sitting:
            elsewhere.add(new.key)
            continue
        sitting = for_today(now, random.Random(1))
        for step in sit(sitting, db):
            if isinstance(step, ShowRow):
                shown.add(step.row)
            elif isinstance(step, WhichRow):
                assert step.row in step.choices
                assert set(step.choices) <= shown
            elif isinstance(step, LedHand) and step.drill.side:
                assert step.drill.side.topic.row in shown
        assert (sitting.done, sitting.summary.right) == (1, sitting.summary.hands)
        assert sitting.standing.queue == standing(db, game).queue
        if new.work is Work.MIXED:
            assert {each.level for each in standing(db, game).mastery.rows} == {Level.KNOWN}
        if new.work is Work.SPEED:
            assert step.viewing.flash == 2 * 0.4  # twice his own speed
    assert list(dict.fromkeys(order)) == [each for each in now.stages if not each.is_optional]
    assert shown == {row for card in now.masteries for row in card.rows}


@pytest.mark.parametrize("game", ONE_STREET, ids=lambda game: game.key)
@pytest.mark.parametrize(
    "work",
    [
        Work.NORMAL_GAME,
        Work.ROWS,
        *(pytest.param(x, marks=pytest.mark.slow) for x in (Work.MIXED, Work.SPEED)),
    ],
)
def test_no_key_passes_a_sitting_of_hands(db, game, work):
    for action in game.actions:
        now = standing(db, game)
        sitting = for_stage(now, stage(now, work), random.Random(1))
        list(sit(sitting, play=lambda _, key=action: key))
        assert (sitting.needs_a_break, sitting.finished) == (True, [])
        assert recap.heading(sitting) == "Time for a break"
        assert 0 < sitting.summary.right < sitting.summary.hands  # its misses held nothing up


def test_nor_does_reading_the_card(db):
    sitting = for_row(standing(db), PAIR.row, random.Random(1))
    steps = list(islice(sit(sitting, helped=True), 12))
    assert (sitting.summary.helped, sitting.summary.rows) == (11, [])
    assert any("without the strategy card" in step.remark for step in steps[1:])


def test_the_path_has_every_card_of_his_dealer_and_flashes_them_all(db):
    now = standing(db, THREE_CARD, code="2 share=50 + 1 partial=pip share=30")
    cards = cards_for(now.viewing, "optimal")
    assert [each.card for each in now.stages if each.work is Work.ROWS] == cards
    steps = sit(for_stage(now, stage(now, Work.SPEED), random.Random(1)))
    asked = {step.drill.side.topic.row.card for step in steps if isinstance(step, LedHand)}
    assert asked == set(cards[:2])  # with nothing seen there is nothing to flash


def test_the_most_valuable_row_is_taught_first(db):
    now = standing(db)
    steps = list(islice(sit(for_stage(now, stage(now, Work.ROWS), random.Random(1)), db), 10))
    assert next(step for step in steps if not isinstance(step, Teach)) == ShowRow(PAIR.row)
    now = standing(db)
    assert now.next_lesson(now.card) == now.lessons[now.card][1]


def test_the_rows_run_on_with_each_lesson_where_it_is_needed(db):
    now = standing(db)
    sitting, names, done = for_stage(now, stage(now, Work.ROWS), random.Random(1)), [], []
    for step in sit(sitting):
        done.append(sitting.done)
        if isinstance(step, Teach | ShowRow):
            names.append(step.lesson if isinstance(step, Teach) else step.row.label)
    assert names[:4] + names[-1:] == ["basics", "hole-cards", "Pair", "draws", "practice"]
    assert (len(names), names[names.index("Trips") - 1]) == (12, "trips")
    assert (done == sorted(done), recap.heading(sitting)) == (True, "★ No mistakes")


def test_the_rules_of_a_second_game_leave_out_what_the_first_taught(db):
    def rules(game):
        now = standing(db, game)
        return for_stage(now, stage(now, Work.RULES), random.Random(1))

    before = page_count(rules(THREE_CARD).step)
    list(sit(rules(FOUR_CARD), db))
    assert page_count(rules(THREE_CARD).step) == before - 1


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_missed_in_a_sitting_is_put_right_in_it(db, seed):
    now, rng = standing(db), random.Random(seed)
    sitting = for_stage(now, stage(now, Work.SPEED), rng)
    list(sit(sitting, db, lambda deal: rng.choice([*deal.game.actions, *[by_the_card(deal)] * 5])))
    summary = sitting.summary
    assert (summary.right < summary.hands, summary.cost > 0) == (True, True)
    assert standing(db).queue.sides == []


def test_a_miss_takes_back_the_sittings_passes_on_that_line(db):
    now, (below, above) = standing(db), both_sides(PAIR)
    now.reached.add(PAIR.row.code)
    hands = [LedHand(Drill(ROW, side=x), now.card.viewing, "short-card") for x in (above, below)]
    sitting, answers = Sitting(now, [Part("Pair", hands)], random.Random(1)), [None, Action.RAISE_3]
    steps = sit(sitting, play=lambda deal: (answers and answers.pop(0)) or by_the_card(deal))
    assert [step.drill.side for step in steps] == [above, below, below, above]


def test_todays_work_is_reviews_then_weak_rows_then_something_new(db):
    now = standing(db)
    for row in now.card.rows:
        list(sit(for_row(now, row, random.Random(1)), db))
    list(sit(for_stage(now, stage(now, Work.MIXED), random.Random(1)), db))
    assert today_of(standing(db)).words == "Flashes"
    misplay(db, 1)
    now = standing(db, day=1)
    words = "2 hands to review and 3 rows to brush up, then “Flashes”"
    assert today_of(now).words == words
    sitting = for_today(now, random.Random(1))
    titles = [sitting.title, *(sitting.title for _ in sit(sitting, db, day=1))]
    assert list(dict.fromkeys(titles)) == ["Review", "Your weakest rows", "Flashes"]
    assert sum(after.level is Level.MASTERED for _, after in sitting.summary.rows) >= 3
    assert sitting.standing.queue.next_due > now.today
    assert sitting.standing.queue.next_due < now.today + timedelta(3)


def test_a_row_that_was_never_taught_is_shown_when_it_is_missed(db):
    misplay(db, 0)
    sitting = for_today(standing(db, code="3"), random.Random(1))  # whose path has another card
    steps = islice(sit(sitting, play=lambda _: Action.RAISE_3), 2)
    assert list(steps)[1] == ShowRow(PAIR.row)


def test_a_search_that_finds_no_speed_still_finishes_its_stage(db):
    run = Run(Task.usual(FOUR_CARD), None, random.Random(1))
    while not run.is_over:
        run.answer((), run.seconds)
    save_milestone(db, None, run.result.milestone(FOUR_CARD))
    assert (standing(db).reached, standing(db).flash) == ({Work.READING}, 2)


def test_a_damaged_result_is_left_out(db):
    save_milestone(db, None, new_milestone("four-card", READING, "", ["seconds"]))
    save_milestone(db, None, new_milestone("four-card", READINESS, "junk", {"ready": "no"}))
    assert (standing(db).reached, db.damaged["lesson result"]) == (set(), {1, 2})


@pytest.mark.parametrize(
    ("game", "learners"),
    [(THREE_CARD, 3), pytest.param(FOUR_CARD, 30, marks=pytest.mark.slow)],
    ids=["three-card", "four-card"],
)
def test_the_path_takes_at_most_half_the_hands_of_natural_deals(game, learners):
    natural, coached = (
        sum(
            learner.hands_to_the_goal(days, learner.Learner(game, learner.Nature(), seed))
            for seed in range(learners)
        )
        for days in (learner.natural_days, learner.coached_days)
    )
    assert 2 * coached <= natural


def test_a_stopped_stage_goes_on_from_where_it_was(db):
    now = standing(db)
    mixed = stage(now, Work.MIXED)
    now.reached.add(Teach(PRACTICE, now.card).mark())
    first = for_stage(now, mixed, random.Random(1))
    list(islice(sit(first, db), 8))
    list(islice(sit(first, db, play=lambda _: Action.FOLD), 3))
    later = standing(db)
    later.reached |= now.reached
    second = for_stage(later, mixed, random.Random(2))
    assert 0 < second.hands_left <= first.hands_left
    assert second.done == pytest.approx(first.done, abs=0.05) != 0
    list(sit(second, db))
    assert for_stage(standing(db), mixed, random.Random(3)).done == 0


def test_the_lessons_go_on_with_their_bar_part_full(db):
    now = standing(db)
    rows = stage(now, Work.ROWS)
    first = sit(for_stage(now, rows, random.Random(1)), db)
    next(first)
    assert for_stage(standing(db), rows, random.Random(1)).done > 0
    list(islice(first, 9))
    assert for_stage(standing(db), rows, random.Random(1)).done == pytest.approx(1 / 7)


def test_a_lessons_answers_vary(db):
    def answers(seed):
        steps = sit(for_row(standing(db), PAIR.row, random.Random(seed)))
        return tuple(sorted(repr(step.drill.side) for step in steps if isinstance(step, LedHand)))

    assert len({answers(seed) for seed in range(4)}) > 1


@games
def test_each_card_and_the_clock_are_introduced(db, game):
    now = standing(db, game)
    for each in now.stages:
        if each.work in (Work.ROWS, Work.SPEED):
            step = for_stage(now, each, random.Random(1)).step
            assert lesson_pages(step, game)[0].title != game.title


def test_a_time_out_is_not_called_a_mistake(db):
    sitting = for_row(standing(db), PAIR.row, random.Random(1))
    list(sit(sitting))
    deal = next(x.deal for x in sitting.summary.played if x.answer.action is Action.RAISE_3)
    late = grade(deal, Answer(Action.FOLD, 6, noon(0), timed_out=True))
    about, shown = recap.hand_to_remember(sitting.summary._replace(played=[late]))
    assert (about, shown[-1].caption) == ("You ran out of time", "The right play: raise 3")


def test_a_summary_says_what_was_played_and_what_slipped(db):
    now = standing(db)
    lesson = Part("Pair", [], row=PAIR.row, asked=5, slips=1)
    sitting = for_stage(now, stage(now, Work.SPEED), random.Random(1))
    sitting.finished += [Part("Review", [], asked=18), lesson]
    assert recap.heading(sitting) == "Today’s work (stopped)"
    assert recap.news(sitting) == ["Lesson done: “Pair”."]


@pytest.mark.parametrize("seed", range(3))
def test_every_right_answer_takes_the_count_down(db, seed):
    now = standing(db)
    now.reached.update(row.code for row in now.card.rows)
    sitting = for_row(now, PAIR.row, random.Random(seed))
    left, wrong = sitting.hands_left, []

    def miss_the_last(deal):
        if sitting.hands_left > 1 or wrong:
            return by_the_card(deal)
        wrong.append(Action.RAISE_3 if by_the_card(deal) is not Action.RAISE_3 else Action.FOLD)
        return wrong[0]

    for step in sit(sitting, play=miss_the_last):
        is_right = isinstance(step, LedHand) and sitting.summary.played[-1].verdict.is_right
        if is_right or isinstance(step, WhichRow):
            assert sitting.hands_left < left
        left = sitting.hands_left
    assert wrong


def test_a_stopped_lesson_is_picked_up_again(db):
    now = standing(db)
    now.reached |= {Work.RULES, Work.NORMAL_GAME}
    sitting = for_stage(now, stage(now, Work.ROWS), random.Random(1))
    list(islice(sit(sitting, db), 3))
    assert recap.what_is_next(now, today_of(now)).endswith("Pick up where you stopped.")


def test_a_review_waits_until_the_path_has_taught_its_row(db):
    misplay(db, 0)
    now = standing(db)
    now.reached |= {Work.RULES, Work.NORMAL_GAME}
    assert today_of(now).due == now.queue.sides == []
    assert for_today(now, random.Random(1)).title != "Review"
    now.reached.add(PAIR.row.code)
    assert today_of(now).due


def test_the_minutes_for_mixed_hands_allow_for_the_lessons_before_them(db):
    now = standing(db)
    before = recap.time_for(now, stage(now, Work.MIXED))
    list(sit(for_stage(now, stage(now, Work.ROWS), random.Random(1))))
    after = recap.time_for(now, stage(now, Work.MIXED))
    assert int(before.split()[1]) == pytest.approx(int(after.split()[1]), abs=1)
