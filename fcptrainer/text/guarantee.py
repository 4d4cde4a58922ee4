"""What a finding is guaranteed against, what that assumes, and the faults that break it."""

from collections.abc import Sequence

from fcpengine.surveillance import Audit, Fault, Finding, Habit, Round, Terms
from fcptrainer.text.call import when_called
from fcptrainer.text.grammar import counted, listed, shortened
from fcptrainer.text.lists import first_few
from fcptrainer.text.surveillance import MOST_NAMED, PAUSE, hidden_card, in_dealt_order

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
    terms = audit.terms
    order = "The order of the dealer’s cards was not used, since dealt order was not confirmed."
    if in_dealt_order(audit):
        order = "The operator confirmed that the dealer’s cards were written in the order dealt."
    elif terms.dealt_order:
        order = "Dealt order was confirmed, but the chart has a fault: see its warning."
    gaps = "A hand with unseen cards never counts for more than it would if they were known."
    if terms.gaps_unrelated:
        gaps = "The operator confirmed that cards were missed by accident, not as losers mucked."
    elif in_dealt_order(audit):
        gaps = (
            "Mucked hands are weighed by the play and the dealer’s cards. The guarantee holds "
            "whichever hands were mucked."
        )
    sight = "their own cards and the up-card" if terms.game.up_cards else "their own cards"
    return [
        "The shuffle was fair, and the cards and actions were charted correctly.",
        "No round was left out of the record because of its result or the dealer’s cards.",
        order,
        gaps,
        f"Honest players act only on {sight}. Players who show each other their "
        "cards know a little more.",
        selection(audit, rounds),
    ]


def selection(audit: Audit, rounds: Sequence[Round] = ()) -> str:
    """What it does to the guarantee that winners are the ones who get reviewed."""
    terms = audit.terms
    if called := terms.called_after:
        use = "were not weighed, since a lucky run can look like knowledge"
        if terms.dealt_order:
            use = "were weighed only by the order of the dealer’s cards"
        return (
            f"A win prompted this review, {when_called(called, rounds)}. Hands up to then "
            f"{use}. Later rounds count in full, and the guarantee holds."
        )
    text = (
        "The operator has not said whether a win prompted this review, and the guarantee assumes "
        "that none did. If one did, give the round of the call: without it, false flags can be up "
        "to ten times as common, if one session in ten is reviewed."
    )
    by_order = " That risk does not touch evidence from the order of the dealer’s cards."
    return text + by_order * terms.dealt_order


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
            Habit.ONLY_WINNERS: f"{since} only the order of the dealer’s cards is used for them.",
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
        case Habit.ONLY_WINNERS:
            return (
                f"More wins come in a row than the cards allow, for {names}, as when rows are "
                "sorted by result or the losers are left out."
            )


def cure(habit: Habit) -> str:
    return {
        Habit.ARRANGED: f"Chart them again: {PAUSE}, before any are moved.",
        Habit.PICKED_UP_CARD: "Chart the up-card again, as the card that was dealt face up.",
        Habit.SHARED_NAME: "Give each seat a name of its own, even if one person plays both.",
        Habit.ONLY_WINNERS: "List every round, folds too, in the order of play.",
    }[habit]


def skipped_note(numbers: list[int]) -> list[str]:
    if not numbers:
        return []
    rows = f"{counted(len(numbers), 'row')}: {first_few(numbers, _MOST_ROWS)}"
    return [f"Skipped {rows}. A skipped hand can count only in the player’s favour."]


def _tested(findings: list[Finding]) -> int:
    return sum(bool(finding.used) for finding in findings)
