"""A sitting's summary, and what follows it, in words."""

from datetime import date

from fcptrainer.coach.plans import Today
from fcptrainer.coach.sitting import Summary
from fcptrainer.practice.review import Queue
from fcptrainer.terms.verdicts import Verdict
from fcptrainer.text.grammar import counted, listed
from fcptrainer.text.numbers import cost

_MOST_NAMED = 4


def figures(summary: Summary) -> list[tuple[str, str]]:
    """Each with its meaning. What did not happen is left out, so that a beginner is spared it."""
    verdicts = summary.verdicts
    extras = (
        (verdicts[Verdict.TOSS_UP], "toss-ups, counted as right"),
        (summary.helped, "helped by the open card"),
        (verdicts[Verdict.MISREAD], "misread"),
    )
    return [
        (f"{summary.right} of {summary.hands}", "hands right"),
        *((str(count), meaning) for count, meaning in extras if count),
        (cost(summary.cost), "antes: the cost of your mistakes"),
    ]


def moves(summary: Summary) -> list[str]:
    """A line for the rows that rose to each level, and for those that fell."""
    found: dict[str, list[str]] = {}
    for before, after in summary.rows:
        way = "↑ Up" if after.level > before.level else "↓ Down"
        moved = f"{way} to {after.level.label.lower()}"
        if after.level == before.level:
            moved = "↑ Firmer" if after.share > before.share else "↓ Slipped"
        found.setdefault(moved, []).append(f"“{after.row.label}”")
    return [f"{moved}: {_some(rows)}." for moved, rows in sorted(found.items())]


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


def what_is_next(today: Today) -> str:
    """When there is only something new, what that is about."""
    if today.new is None or today.due or today.weak:
        return today.words
    return f"{today.new_title}. {today.new.about}"


def _some(rows: list[str]) -> str:
    return listed(rows) if len(rows) <= _MOST_NAMED else counted(len(rows), "row")
