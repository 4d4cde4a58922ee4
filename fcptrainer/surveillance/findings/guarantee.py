"""What a finding is guaranteed against, what that assumes, and the faults that break it."""

from collections.abc import Sequence

from fcpengine.auditing import Audit, Fault, Habit, Round, Terms, by_order_alone
from fcptrainer.common.grammar import counted, first_few
from fcptrainer.surveillance.findings.account import WOULD_MISS
from fcptrainer.surveillance.findings.call import when_called
from fcptrainer.surveillance.findings.standing import PAUSE, hidden_card, in_dealt_order, name_list

_MOST_ROWS = 20
_NO_BIAS = "it does not matter if hands are missing or a win prompted the review"


def guarantee(audit: Audit) -> str:
    tested, rate = sum(bool(x.used) for x in (*audit.players, *audit.dealers)), audit.terms.one_in
    text = (
        "An honest player, however skilled or lucky, is flagged at most 1 time in "
        f"{rate:,}. So is a dealer whose cards no one sees."
    )
    if 1 < tested < rate:
        text += f" With {tested} people tested, the chance of any false flag is at most "
        text += f"{tested} in {rate:,}."
    return text


def conditions(audit: Audit, rounds: Sequence[Round] = (), with_misses: bool = True) -> list[str]:
    if by_order_alone(audit.terms.game):
        said = ["The shuffle was fair, and the chart is correct.", _about_order(audit)]
        if audit.terms.dealt_order:
            misses = f" {WOULD_MISS}" if with_misses else ""
            said.append(f"Only that order is tested, so {_NO_BIAS}.{misses}")
        return said
    return [
        "The shuffle was fair, the chart is correct, and no round was picked by looking at the "
        "dealer’s cards.",
        _about_order(audit),
        _about_results(audit.terms, rounds),
        "Players did not show each other their cards. That can flag them, but not their dealer.",
    ]


def _about_order(audit: Audit) -> str:
    if in_dealt_order(audit):
        return "As stated, the dealer’s cards are in the order dealt."
    if audit.terms.dealt_order:
        return "Dealt order was stated, but the chart has a fault: see its warning."
    why = "not known to be" if audit.terms.dealt_order is None else "not"
    return f"The order of the dealer’s cards was not counted: it is {why} the order dealt."


def _about_results(terms: Terms, rounds: Sequence[Round]) -> str:
    if not terms.complete:
        return f"How the hands ended was not counted, so {_NO_BIAS}."
    stated = "As stated, the record is complete"
    if called := terms.called_after:
        when = when_called(called, rounds)
        return f"{stated}. A win prompted the review {when}, so only later results count."
    return f"{stated}, and no win prompted the review."


def fault_warnings(audit: Audit) -> list[str]:
    """What was seen, what was left out, and the cure. Each habit is said once."""
    warnings = []
    for habit, faults in by_habit(audit).items():
        row = min(fault.row for fault in faults)
        since = f"From row {row:,}, where that became plain,"
        left_out = {
            Habit.ARRANGED: f"{since} their order is not used.",
            Habit.PICKED_UP_CARD: f"{since} nothing is weighed.",
            Habit.SHARED_NAME: f"It starts at row {row:,}. Together, those seats count for "
            "less than they would apart.",
        }
        warnings.append(f"{symptom(faults, audit)} {left_out[habit]} {cure(habit)}")
    return warnings


def by_habit(audit: Audit) -> dict[Habit, list[Fault]]:
    found = {habit: [fault for fault in audit.faults if fault.habit is habit] for habit in Habit}
    return {habit: faults for habit, faults in found.items() if faults}


def symptom(faults: list[Fault], audit: Audit) -> str:
    """Of faults that share a habit."""
    names = name_list(fault.player for fault in faults)
    match faults[0].habit:
        case Habit.ARRANGED:
            return (
                f"The {hidden_card(audit.terms.game)}s are not in dealt order: their places follow "
                "their ranks, or the hand that they make."
            )
        case Habit.PICKED_UP_CARD:
            return (
                "The up-cards do not look like cards off a shuffled deck, as when the dealer’s "
                "highest card is written first."
            )
        case Habit.SHARED_NAME:
            return f"Several seats of one round are charted under one name: {names}."


def cure(habit: Habit) -> str:
    return {
        Habit.ARRANGED: f"Chart them again: {PAUSE}, before any are moved.",
        Habit.PICKED_UP_CARD: "Chart the up-card again, as the card that was dealt face up.",
        Habit.SHARED_NAME: "Give each seat a name of its own, even if one person plays both.",
    }[habit]


def skipped_note(numbers: list[int]) -> list[str]:
    if not numbers:
        return []
    rows = f"{counted(len(numbers), 'row')}: {first_few(numbers, _MOST_ROWS)}"
    return [f"Skipped {rows}. A skipped hand can count only in the player’s favor."]
