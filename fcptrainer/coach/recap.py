"""A sitting's summary, and what follows it, in words."""

from datetime import date

from fcptrainer.coach.lessons.pictures import Group
from fcptrainer.coach.path import Work
from fcptrainer.coach.plans import Today, today_of
from fcptrainer.coach.sitting import Summary
from fcptrainer.coach.standing import Standing
from fcptrainer.practice.mastery import Level, RowMastery
from fcptrainer.practice.review import Queue
from fcptrainer.terms.sources import FIRST
from fcptrainer.terms.verdicts import Verdict
from fcptrainer.text.grammar import counted, listed
from fcptrainer.text.numbers import cost

_MOST_NAMED = 4


def figures(summary: Summary) -> list[tuple[str, str]]:
    """Each with its meaning. Help and misreads wait until they have been possible."""
    verdicts, deals = summary.verdicts, [hand.deal for hand in summary.played]
    found = [
        (f"{summary.right} of {summary.hands}", "right"),
        (cost(summary.cost), "cost, in antes"),
        (str(verdicts[Verdict.TOSS_UP]), "toss-ups"),
    ]
    if any(deal.drill != FIRST for deal in deals):
        found.append((str(summary.helped), "helped"))
    if any(deal.viewing.flash for deal in deals):
        found.append((str(verdicts[Verdict.MISREAD]), "misread"))
    return found


def moves(summary: Summary) -> list[str]:
    """A line for each way in which rows rose or fell."""
    found: dict[str, list[str]] = {}
    for before, after in summary.rows:
        found.setdefault(_move(before, after), []).append(f"“{after.row.label}”")
    return [f"{moved}: {_some(rows)}." for moved, rows in sorted(found.items())]


def hand_to_remember(summary: Summary) -> tuple[str, list[Group]]:
    """The costliest mistake; or with none, the closest decision."""
    missed = [hand for hand in summary.played if not hand.verdict.is_right]
    closest = min(summary.played, key=lambda hand: hand.analysis.gap)
    hand = max(missed, key=lambda hand: hand.cost, default=closest)
    deal, labels = hand.deal, hand.deal.game.labels
    play = labels[hand.answer.action]
    if missed:
        play = f"{labels[hand.expected[0]]}, not {play.lower()}"
    shown = [Group(deal.seen, "The dealer showed")] * bool(deal.seen)
    shown.append(Group.of(tuple(sorted(deal.player, reverse=True)), play))
    return "Your costliest mistake" if missed else "Your closest call", shown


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


def after_a_sitting(standing: Standing) -> Today:
    """Weak rows are met again tomorrow, and do not hold up a stage on another tab."""
    today = today_of(standing)
    return today._replace(weak=[]) if today.new and not today.new.is_a_sitting else today


def what_is_next(standing: Standing, today: Today) -> str:
    """When there is only something new, what that is about."""
    if today.new is None or today.due or today.weak:
        return today.words
    rows = standing.next_lesson(today.new.card) if today.new.work is Work.ROWS else ()
    if len(rows) == 1 and standing.share_done(today.new):
        return f"{today.new_title}: the row “{rows[0].label}”."
    return f"{today.new_title}. {today.new.about}"


def _move(before: RowMastery, after: RowMastery) -> str:
    level = after.level.label.lower()
    if after.level < before.level:
        return f"↓ Back to {level}"
    if after.level > before.level:
        return "↑ Begun" if after.level is Level.LEARNING else f"↑ Now {level}"
    return "↑ Firmer" if after.share > before.share else "↓ Slipped"


def _some(rows: list[str]) -> str:
    return listed(rows) if len(rows) <= _MOST_NAMED else counted(len(rows), "row")
