"""What to tell the user about a graded hand."""

from fcpengine import Action, Decision
from fcpengine.rules import Outcome
from fcpengine.strategy import OPTIMAL
from fcptrainer.practice.grading import Graded
from fcptrainer.text.game import doing
from fcptrainer.text.grammar import counted
from fcptrainer.text.numbers import chance, cost, percent, signed


def headline(graded: Graded) -> str:
    game, action = graded.deal.game, graded.answer.action
    first, *others = (game.labels[each] for each in graded.expected)
    play = f"{first} was best."
    if graded.standard != OPTIMAL:
        play = f"The card says {first.lower()}."
    elif others:
        play = f"{first} and {others[0].lower()} were equally good."
    late = "Out of time. " if graded.answer.timed_out else ""
    if graded.correct:
        return f"{late or 'Right. '}{play}"
    if not graded.cost:
        return f"{late}{play} Here, {doing(game, action).lower()} is in fact best."
    return f"{late}{play} {doing(game, action)} cost {cost(graded.cost)} antes."


def note(graded: Graded) -> str:
    """Why a mistake was one; and after a right play, that one result teaches nothing."""
    game, outcome = graded.deal.game, graded.settlement.outcome
    if not graded.correct:
        lucky = graded.cost and graded.settlement.net > 0
        return f"It won this time. {graded.why}" if lucky else graded.why
    if graded.cost:
        best, gain = doing(game, graded.decision.best[0]), cost(graded.cost)
        return f"{best} would be better here by {gain} antes, but no card covers every case."
    if graded.answer.action is Action.FOLD:
        won = game.pays[outcome].ante > 0
        return "This hand would have won, and folding is still the right play." * won
    return "It lost this time, and it is still the right play." * (outcome is Outcome.LOSE)


def win_chance(decision: Decision) -> str:
    p, labels = decision.win_probability, decision.game.labels
    if (exact_lines := decision.lines) is None:
        ways = decision.counts.by_outcome
        tie, lose = (chance(ways[each] / decision.total) for each in (Outcome.TIE, Outcome.LOSE))
        return f"Win chance {chance(p)}. Tie {tie}, lose {lose}."
    lines = list(map(float, exact_lines))
    places = 1  # more, until a near miss no longer reads as the line itself
    while any(p != line > 0 and percent(p, places) == percent(line, places) for line in lines):
        places += 1
    needs = [
        f"{labels[action].lower()} needs {percent(line, 0)}"
        for action, line in zip(decision.game.actions[1:], lines, strict=True)
    ]
    rule = "; ".join(["a bonus always raises", *needs[1:]]) if decision.bonus else ", ".join(needs)
    return f"Win chance {chance(p, places)}. {rule.capitalize()}."


def payout(graded: Graded) -> tuple[str, str]:
    """The result in a few words, and its parts."""
    paid, wager = graded.settlement, graded.deal.game.play_wager.lower()
    if graded.answer.action is Action.FOLD:
        forfeit = ", bonus forfeited" if graded.decision.bonus else ""
        return "You lose 1 ante", f"Folded{forfeit}"
    ante, play = (signed(each, 0) if each else "pushes" for each in (paid.ante, paid.play))
    parts = f"Ante {ante}, {wager} {play}" + f", bonus {signed(paid.bonus, 0)}" * bool(paid.bonus)
    tied = paid.outcome is Outcome.TIE
    if paid.net == 0:
        return "Tie: a push" if tied else "You break even", parts
    verb = "You lose" if paid.net < 0 else "Tie: you win" if tied else "You win"
    return f"{verb} {counted(abs(paid.net), 'ante')}", parts
