"""A sitting's summary, and what follows it, in words."""

import random
from datetime import date

from fcptrainer.common.game_words import card_key
from fcptrainer.common.grammar import counted, listed
from fcptrainer.common.numbers import cost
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
from fcptrainer.learn.plans import FEWEST_MIXED, Today, for_today, steps_of, today_of
from fcptrainer.learn.reading.speed import MOST_FLASHES
from fcptrainer.learn.sitting import Part, Sitting, Summary
from fcptrainer.learn.standing import PathStanding
from fcptrainer.practice.mastery import Level, RowMastery
from fcptrainer.practice.review import Queue

_MOST_NAMED = 4
_TAKE_A_BREAK = "Your place is saved. Next time, press {key} during a hand to see the card."


def heading(sitting: Sitting) -> str:
    if sitting.needs_a_break:
        return "Time for a break"
    if sitting.step is not None:
        had_other_work = any(part.asked and not part.reaches for part in sitting.finished)
        return f"{'Today’s work' if had_other_work else sitting.title} (stopped)"
    is_flawless = not any(part.slips for part in sitting.finished)
    return "★ No mistakes" if is_flawless else "Finished"


def how_it_went(part: Part) -> str:
    """Of a row's lesson."""
    assert part.row is not None
    star = "" if part.slips else "★ "
    return f"{star}“{part.row.label}” is done: {part.asked - part.slips} of {part.asked} right."


def news(sitting: Sitting) -> list[str]:
    """What the sitting changed, a line for each kind of change."""
    if sitting.needs_a_break:
        return [_TAKE_A_BREAK.format(key=card_key(sitting.standing.game))]
    changes = {part.row: "Lesson done" for part in sitting.finished if part.row}
    for before, after in sitting.summary.rows:
        if change := _change(before, after):
            changes[after.row] = change
    found: dict[str, list[str]] = {}
    for row, change in changes.items():
        found.setdefault(change, []).append(f"“{row.label}”")
    return [f"{change}: {_some(rows)}." for change, rows in sorted(found.items())]


def figures(summary: Summary) -> list[tuple[str, str]]:
    """Each with its caption. After the score, only those that are not zero."""
    has_streets = any(len(hand.deal.game.streets) > 1 for hand in summary.played)
    asked = "plays" if has_streets else "hands"
    found = [(f"{summary.right} of {summary.hands}", f"{asked} right")]
    if summary.cost:
        found.append((cost(summary.cost), "cost, in antes"))
    counts = {"with the card open": summary.helped, "misread": summary.verdicts[Verdict.MISREAD]}
    return found + [(str(count), caption) for caption, count in counts.items() if count]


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
    about += "" if deal.seen else ", with no dealer card seen"
    shown += [Group.of(deal.turned, "The board")] if deal.turned else []
    if ahead := [card for card in deal.ahead if card is not None]:
        shown += Group.flashed(deal.sight, *ahead)
    shown.append(Group.of(tuple(sorted(deal.player, reverse=True)), play))
    return about, shown


def what_comes_back(queue: Queue, today: date) -> str:
    """Nothing while a review is due, since `what_is_next` tells of that."""
    if queue.sides or queue.next_due is None:
        return ""
    days = (queue.next_due - today).days
    return f"Your next review is {'tomorrow' if days == 1 else f'in {days} days'}."


def after_a_sitting(standing: PathStanding) -> Today:
    """Weak rows are met again tomorrow, and do not hold up a stage on another tab."""
    today = today_of(standing)
    return today._replace(weak=[]) if today.new and not today.new.is_a_sitting else today


def what_is_next(standing: PathStanding, today: Today) -> str:
    """With how long it takes."""
    if today.new is None or today.due or today.weak:
        return f"{today.words} ({about(for_today(standing, random.Random(0)).seconds_left)})."
    title = f"{today.new.title} ({time_for(standing, today.new)})."
    return f"{title} {'Pick up where you stopped.' if today.is_begun else today.new.about}"


def time_for(standing: PathStanding, stage: Stage) -> str:
    """Of its next sitting."""
    if stage.work is Work.READING:
        return about(MOST_FLASHES * FLASH_SECONDS)
    if stage.work is Work.READINESS:
        return f"{round(seconds_for_a_test(standing.game, TEST_HANDS) / 60)}+ min"
    if stage.work is Work.MIXED and standing.next_lesson(stage.card):
        return about(FEWEST_MIXED * HAND_SECONDS)  # the lessons will do the rest
    return about(sum(map(seconds_for, steps_of(standing, stage))))


def _change(before: RowMastery, after: RowMastery) -> str:
    """Nothing for a row that only came nearer to its next level, or was only met."""
    level = after.level.label.lower()
    if after.level < before.level:
        return f"Back to {level}"
    return f"Now {level}" if after.level > max(before.level, Level.LEARNING) else ""


def _some(rows: list[str]) -> str:
    return listed(rows) if len(rows) <= _MOST_NAMED else counted(len(rows), "row")
