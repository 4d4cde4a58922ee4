"""What to tell the user about a graded hand."""

from fcpengine import Action, Decision
from fcpengine.rules import raise_lines
from fcpengine.strategy import OPTIMAL
from fcptrainer.practice.grading import Graded
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import chance, cost, percent, signed

DOING = {Action.FOLD: "Folding", Action.RAISE_1: "Raising 1", Action.RAISE_3: "Raising 3"}


def headline(graded: Graded) -> str:
    action, expected = graded.answer.action, graded.expected
    play = f"{expected[0].label} was best."
    if graded.standard != OPTIMAL:
        play = f"The card says {expected[0].label.lower()}."
    elif len(expected) > 1:
        play = f"{expected[0].label} and {expected[1].label.lower()} were equally good."
    late = "Out of time. " if graded.answer.timed_out else ""
    if graded.correct:
        return f"{late or 'Right. '}{play}"
    if not graded.cost:
        return f"{late}{play} Here, {DOING[action].lower()} is in fact best."
    return f"{late}{play} {DOING[action]} cost {cost(graded.cost)} antes."


def note(graded: Graded) -> str:
    """Why a mistake was one; and after a right play, that one result teaches nothing."""
    if not graded.correct:
        lucky = graded.cost and graded.settlement.net > 0
        return f"It won this time. {graded.why}" if lucky else graded.why
    if graded.cost:
        best, gain = DOING[graded.decision.best[0]], cost(graded.cost)
        return f"{best} would be better here by {gain} antes, but no card covers every case."
    folded, won = graded.answer.action is Action.FOLD, graded.settlement.stronger >= 0
    if folded and won:
        return "This hand would have won, and folding is still the right play."
    return "" if folded or won else "It lost this time, and it is still the right play."


def win_chance(decision: Decision) -> str:
    lines = [float(line) for line in raise_lines(decision.bonus)]
    p = decision.win_probability
    places = 1  # more, until a near miss no longer reads as the line itself
    while any(p != line > 0 and percent(p, places) == percent(line, places) for line in lines):
        places += 1
    first, second = (percent(line, 0) for line in lines)
    needs = f"Raise 1 needs {first}, raise 3 needs {second}"
    if decision.bonus:
        needs = f"A bonus always raises; raise 3 needs {second}"
    return f"Win chance {chance(p, places)}. {needs}."


def payout(graded: Graded) -> tuple[str, str]:
    """The result in a few words, and its parts."""
    paid = graded.settlement
    if graded.answer.action is Action.FOLD:
        forfeit = ", bonus forfeited" if graded.decision.bonus else ""
        return "You lose 1 ante", f"Folded{forfeit}"
    parts = f"Ante {signed(paid.ante, 0)}, raise {signed(paid.play, 0)}"
    if paid.bonus:
        parts += f", bonus {signed(paid.bonus, 0)}"
    if paid.net == 0:
        return "You break even", parts
    verb = "You lose" if paid.net < 0 else "Tie: you win" if paid.stronger == 0 else "You win"
    return f"{verb} {counted(abs(paid.net), 'ante')}", parts
