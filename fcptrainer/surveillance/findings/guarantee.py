"""What a finding is guaranteed against, what that assumes, and the faults that break it."""

from collections.abc import Sequence

from fcpengine.auditing import Audit, Fault, Finding, Habit, Round, Terms, by_order_alone
from fcptrainer.common.grammar import counted, first_few, listed, shortened
from fcptrainer.surveillance.findings.account import WOULD_MISS
from fcptrainer.surveillance.findings.call import when_called
from fcptrainer.surveillance.findings.standing import MOST_NAMED, PAUSE, hidden_card, in_dealt_order

_MOST_ROWS = 20


def promise(terms: Terms) -> str:
    return (
        "An honest player, however skilled, poor or lucky, is flagged at most 1 time in "
        f"{terms.one_in:,}. So is a dealer whose cards no one sees."
    )


def guarantee(audit: Audit) -> str:
    players, dealers, rate = _tested(audit.players), _tested(audit.dealers), audit.terms.one_in
    text = promise(audit.terms)
    if 1 < (tested := players + dealers) < rate:
        kinds = [counted(*each) for each in ((players, "player"), (dealers, "dealer")) if each[0]]
        text += (
            f" With {listed(kinds)} tested, the chance of any false flag is at most {tested} in "
            f"{rate:,}."
        )
    return text


def conditions(audit: Audit, rounds: Sequence[Round] = ()) -> list[str]:
    if by_order_alone(audit.terms.game):
        return [
            "The shuffle was fair, and the cards were charted correctly.",
            _about_order(audit),
            "That order is all that is tested. So the guarantee holds even if hands are missing, "
            f"lost bets were written as folds, or a win prompted the review. {WOULD_MISS}",
        ]
    sight = "their own cards and the up-card" if audit.terms.game.up_cards else "their own cards"
    return [
        "The shuffle was fair, the cards were charted correctly, and rounds were not picked by "
        "looking at the dealer’s cards.",
        _about_order(audit),
        _about_results(audit.terms, rounds),
        f"Honest players act only on {sight}. Players who show each other their cards can be "
        "flagged for that, but their dealer cannot.",
    ]


def _about_order(audit: Audit) -> str:
    if in_dealt_order(audit):
        return "The operator stated that the dealer’s cards were written in the order dealt."
    if audit.terms.dealt_order:
        return "Dealt order was stated, but the chart has a fault: see its warning."
    why = "not known to be" if audit.terms.dealt_order is None else "not"
    return f"The order of the dealer’s cards was not counted: it is {why} the order dealt."


def _about_results(terms: Terms, rounds: Sequence[Round]) -> str:
    if not terms.complete:
        return (
            "How the hands ended was not counted. So the guarantee holds even if losing hands are "
            "missing, lost bets were written as folds, or a win prompted the review."
        )
    stated = "The operator stated that the record is complete, with each bet as it was made"
    if called := terms.called_after:
        return (
            f"{stated}. A win prompted the review {when_called(called, rounds)}, so how the hands "
            "ended was counted only from then on."
        )
    return f"{stated}, and that no win prompted the review. So how the hands ended was counted."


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
    names = first_few([shortened(fault.player, 40) for fault in faults], MOST_NAMED)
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


def _tested(findings: list[Finding]) -> int:
    return sum(bool(finding.used) for finding in findings)
