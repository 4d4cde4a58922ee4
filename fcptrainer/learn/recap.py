"""A sitting's summary, and what follows it, in words."""

import random
from datetime import date

from fcptrainer.common.game_words import card_key
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import cost
from fcptrainer.common.terms.sources import FIRST
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.learn.lessons.pictures import Group
from fcptrainer.learn.pace import (
    FLASH_SECONDS,
    HAND_SECONDS,
    TEST_HANDS,
    about,
    seconds_for,
    seconds_for_a_test,
)
from fcptrainer.learn.path import Stage, Work
from fcptrainer.learn.plans import (
    FEWEST_MIXED,
    Today,
    for_today,
    is_taught_row_by_row,
    steps_of,
    today_of,
)
from fcptrainer.learn.reading.speed import MOST_FLASHES
from fcptrainer.learn.sitting import Part, Sitting, Summary
from fcptrainer.learn.standing import PathStanding
from fcptrainer.learn.steps import Teach
from fcptrainer.practice.mastery import Level, RowMastery
from fcptrainer.practice.review import Queue

_MOST_NAMED = 4
_TAKE_A_BREAK = (
    "These are not sinking in just now. That happens to everyone, so take a rest: nothing is lost. "
    "When you go on, press {key} during a hand to see the card."
)


def heading(sitting: Sitting) -> str:
    if sitting.needs_a_break:
        return "Time for a break"
    if sitting.step is not None:
        had_other_work = any(part.asked and not part.reaches for part in sitting.finished)
        return f"{'Today’s work' if had_other_work else sitting.title} (stopped)"
    is_flawless = not any(part.slips for part in sitting.finished)
    return "★ Flawless" if is_flawless else "Finished"


def how_it_went(part: Part) -> str:
    """Of a row's lesson."""
    assert part.row is not None
    if part.slips:
        return (
            f"“{part.row.label}” is done: {part.asked - part.slips} of {part.asked} right unaided."
        )
    return f"★ “{part.row.label}” was flawless: {part.asked} of {part.asked}."


def news(sitting: Sitting) -> list[str]:
    """What the sitting changed, a line for each kind of thing."""
    found: dict[str, list[str]] = {}
    lessons = {part.row: part for part in sitting.finished if part.row}
    for row, part in lessons.items():
        found.setdefault(_how_passed(part), []).append(f"“{row.label}”")
    for before, after in sitting.summary.rows:
        if after.row not in lessons or after.level >= Level.KNOWN:
            found.setdefault(_move(before, after), []).append(f"“{after.row.label}”")
    said = [f"{moved}: {_some(rows)}." for moved, rows in sorted(found.items(), reverse=True)]
    if half_done := sitting.row_half_done:
        said.append(f"The lesson on “{half_done.label}” is not finished, and will start again.")
    return (
        [_TAKE_A_BREAK.format(key=card_key(sitting.standing.game))]
        if sitting.needs_a_break
        else said
    )


def figures(summary: Summary) -> list[tuple[str, str]]:
    """Each with its meaning. Help and misreads wait until they have been possible."""
    verdicts, deals = summary.verdicts, [hand.deal for hand in summary.played]
    asked = "plays" if any(len(deal.game.streets) > 1 for deal in deals) else "hands"
    found = [
        (f"{summary.right} of {summary.hands}", f"{asked} right"),
        (cost(summary.cost), "cost, in antes"),
        (str(verdicts[Verdict.TOSS_UP]), "toss-ups"),
    ]
    if any(deal.drill != FIRST for deal in deals):
        found.append((str(summary.helped), "with the card open"))
    if any(deal.viewing.flash for deal in deals):
        found.append((str(verdicts[Verdict.MISREAD]), "misread"))
    return found


def hand_to_remember(summary: Summary) -> tuple[str, list[Group]]:
    """The costliest mistake; or a hand that the clock took; or else the closest decision."""
    wrong = [hand for hand in summary.played if not hand.verdict.is_right]
    missed = [hand for hand in wrong if not hand.answer.timed_out] or wrong
    closest = min(summary.played, key=lambda hand: hand.analysis.gap)
    hand = max(missed, key=lambda hand: hand.cost, default=closest)
    deal, labels = hand.deal, hand.deal.game.labels
    about, play, right = (
        "Your closest decision",
        labels[hand.answer.action],
        labels[hand.expected[0]],
    )
    if hand.answer.timed_out:
        about, play = "You ran out of time", f"The right play: {right.lower()}"
    elif missed:
        about, play = "Your costliest mistake", f"{right}, not {play.lower()}"
    shown = [Group(deal.seen, "The dealer showed")] if deal.seen else []
    shown += [Group.of(deal.turned, "The board")] if deal.turned else []
    if ahead := [card for card in deal.ahead if card is not None]:
        shown += Group.flashed(deal.sight, *ahead)
    shown.append(Group.of(tuple(sorted(deal.player, reverse=True)), play))
    return about, shown


def what_comes_back(queue: Queue, today: date) -> str:
    """Nothing, until something has been scheduled."""
    said = []
    if queue.sides:
        said.append(f"Today’s review still has {counted(len(queue.sides), 'hand')} to get right.")
    if queue.next_due is not None:
        days = (queue.next_due - today).days
        when = "tomorrow" if days == 1 else f"in {days} days"
        said.append(f"{'More' if said else 'What you have learned'} comes back for review {when}.")
    return " ".join(said)


def after_a_sitting(standing: PathStanding) -> Today:
    """Weak rows are met again tomorrow, and do not hold up a stage on another tab."""
    today = today_of(standing)
    return today._replace(weak=[]) if today.new and not today.new.is_a_sitting else today


def what_is_next(standing: PathStanding, today: Today) -> str:
    """With how long it takes. When there is only something new, what that is about."""
    if today.new is None or today.due or today.weak:
        return f"{today.words} ({about(for_today(standing, random.Random(0)).seconds_left)})"
    rest = " to finish the card" if is_taught_row_by_row(standing, today.new) else ""
    title = f"{today.new_title} ({time_for(standing, today.new)}{rest})"
    first, *_ = *steps_of(standing, today.new), None
    if isinstance(first, Teach) and first.place:
        return f"{title}. Go on from page {first.place + 1}, where you stopped."
    rows = standing.next_lesson(today.new.card) if today.new.work is Work.ROWS else ()
    if len(rows) == 1 and standing.share_done(today.new):
        return f"{title}. Go on from the row “{rows[0].label}”."
    if counts := standing.counts_left(today.new):
        return f"{title}. Go on where you stopped, with {min(counts)} more to get right."
    return f"{title}. {today.new.about}"


def time_for(standing: PathStanding, stage: Stage) -> str:
    """Of its next sitting."""
    if stage.work is Work.READING:
        return about(MOST_FLASHES * FLASH_SECONDS)
    if stage.work is Work.READINESS:
        return f"{round(seconds_for_a_test(standing.game, TEST_HANDS) / 60)}+ min"
    if stage.work is Work.MIXED and standing.next_lesson(stage.card):
        return about(FEWEST_MIXED * HAND_SECONDS)  # the lessons will do the rest
    return about(sum(map(seconds_for, steps_of(standing, stage))))


def _how_passed(lesson: Part) -> str:
    if not lesson.slips:
        return "★ Without a slip"
    if lesson.slips == lesson.wrong_rows:
        return "Every hand right, but you picked a wrong row first"
    return "Passed after a slip or a look at the card"


def _move(before: RowMastery, after: RowMastery) -> str:
    level = after.level.label.lower()
    if after.level < before.level:
        return f"↓ Back to {level}"
    if after.level > before.level:
        return f"↑ Now {level}"
    if after.share < before.share:
        return "↓ Missed, and will be asked again"
    return f"↑ Nearer to being {'known' if after.level < Level.KNOWN else 'mastered'}"


def _some(rows: list[str]) -> str:
    return listed(rows) if len(rows) <= _MOST_NAMED else counted(len(rows), "row")
