"""What to tell the user about a graded hand."""

from fcpengine import Action, Decision
from fcpengine.rules import raise_lines
from fcptrainer.text.numbers import antes, chance, counted, percent, signed
from fcptrainer.training.grading import Graded

DOING = {Action.FOLD: "Folding", Action.RAISE_1: "Raising 1", Action.RAISE_3: "Raising 3"}


def headline(graded: Graded) -> str:
    action, best = graded.answer.action, graded.decision.best
    play = f"{best[0].label} was best."
    if len(best) > 1:
        play = f"{best[0].label} and {best[1].label.lower()} were equally good."
    if graded.correct:
        return f"Right. {play}"
    return f"{play} {DOING[action]} cost {antes(graded.cost)}."


def luck_note(graded: Graded) -> str:
    """Keeps the result of one hand from teaching the wrong lesson."""
    settlement, folded = graded.settlement, graded.answer.action is Action.FOLD
    won = settlement.stronger >= 0
    if graded.correct and not folded and not won:
        return "It lost this time, and it is still the right play."
    if graded.correct and folded and won:
        return "This hand would have won, and folding is still the right play."
    if (
        not graded.correct
        and not folded
        and won
        and graded.decision.best[0].stake < graded.answer.action.stake
    ):
        return "It won this time, but it does worse in the long run."
    return ""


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
