"""What to tell the user about a graded hand."""

from collections import Counter

from fcpengine import Action
from fcpengine.rules import Outcome
from fcpengine.strategy import OPTIMAL
from fcptrainer.common.card_words import reads_text
from fcptrainer.common.game_words import doing, plays_text
from fcptrainer.common.grammar import counted, sentence_case
from fcptrainer.common.numbers import cost, signed
from fcptrainer.common.terms.verdicts import TOSS_UP, Verdict
from fcptrainer.practice.claims import BonusPaid
from fcptrainer.practice.grading import Graded, as_recalled, saw_otherwise

_NOT_AN_ANSWER = "A fold was fine, but the clock made it, so it does not count as right."


def headline(graded: Graded, before_cost: str = " ") -> str:
    game, action, verdict = graded.deal.game, graded.answer.action, graded.verdict
    best, lost = plays_text(game, graded.decision.best), f"{cost(graded.cost)} antes"
    opening, rest = "", f"{sentence_case(best)} was best."
    match verdict:
        case Verdict.BEST:
            opening = "Right."
            if len(graded.decision.best) > 1:
                rest = f"{sentence_case(best.replace(' or ', ' and '))} were equally good."
        case Verdict.TOSS_UP:
            opening, rest = "A toss-up.", f"{sentence_case(best)} was better by only {lost}."
        case Verdict.BY_THE_CARD:
            opening, rest = "Right.", f"The card says {plays_text(game, [action])}."
        case Verdict.MISREAD:
            opening = "A misread."
        case Verdict.TIME_OUT if _fold_was_sound(graded):
            return "Out of time."
        case Verdict.MISTAKE | Verdict.TIME_OUT:
            opening = "Out of time." if verdict is Verdict.TIME_OUT else ""
            if not _card_is_best(graded):
                rest = f"The card says {plays_text(game, graded.expected)}."
            rest += f"{before_cost}{doing(game, action)} costs {lost} on average."
    return f"{opening} {rest}".lstrip()


def note(graded: Graded, explained: bool = False) -> str:
    """What goes under the headline. If `explained`, or after a wrong answer, it has the reason."""
    if graded.verdict.is_right:
        why = graded.why if explained else ""
        return " ".join(filter(None, [_on_a_right_play(graded, explained), why]))
    return " ".join(filter(None, _on_a_wrong_play(graded)))


def _on_a_right_play(graded: Graded, explained: bool) -> str:
    game, action, outcome = graded.deal.game, graded.answer.action, graded.settlement.outcome
    if graded.verdict is Verdict.BY_THE_CARD:
        best, gain = plays_text(game, graded.decision.best), cost(graded.cost)
        return (
            f"Best play would {best} here, and gain {gain} antes on average. "
            "No card covers every case."
        )
    card = graded.deal.card if graded.standard != OPTIMAL else None
    says = f"The {card.name} says {plays_text(game, graded.expected)}" if card else ""
    if graded.verdict is Verdict.TOSS_UP:
        close = f"A play within {TOSS_UP} antes of the best is not a mistake."
        return f"{close} {says}." if says else close
    if not graded.correct:
        return f"{says}, but your play is {'as good' if _card_is_best(graded) else 'better'} here."
    if action is Action.FOLD:
        won = game.pays[outcome].ante > 0
        return "This hand would have won, and folding is still the right play." if won else ""
    if not graded.decision.wins and (bonus := graded.settlement.bonus):
        pays = counted(bonus, "ante")
        said = f"His hand is better, but your Ante Bonus pays {pays} so long as you do not fold."
        is_told = explained and any(isinstance(x, BonusPaid) for x in graded.reason.claims)
        return "" if is_told else said
    return "It lost this time, and it is still the right play." if outcome is Outcome.LOSE else ""


def _card_is_best(graded: Graded) -> bool:
    return not set(graded.expected).isdisjoint(graded.decision.best)


def _fold_was_sound(graded: Graded) -> bool:
    """Whether the fold of a hand that timed out would have been right, had it been chosen."""
    return Verdict.of(graded.answer.action in graded.expected, graded.cost).is_right


def _on_a_wrong_play(graded: Graded) -> list[str]:
    placing = graded.analysis.placing
    overbet = graded.answer.action.stake > graded.decision.best[0].stake
    if graded.verdict is Verdict.MISREAD:
        return [_misreading(graded), graded.why]
    if graded.verdict is Verdict.TIME_OUT:
        return [_NOT_AN_ANSWER if _fold_was_sound(graded) else "", graded.why]
    if no_excuse := _why_no_misread(graded):
        return [no_excuse, graded.why]
    if placing and placing.action is graded.answer.action:
        name = placing.row.card.name
        return [
            graded.why,
            f"The {name} agrees with you. To be graded by it, choose it on the table.",
        ]
    if overbet and graded.settlement.net > 0:
        return [graded.why, "It won this time, by luck."]
    return [graded.why]


def _why_no_misread(graded: Graded) -> str:
    deal, recalled = graded.deal, graded.answer.recalled
    if recalled is None or not saw_otherwise(deal, recalled):
        return ""
    if as_recalled(deal, recalled) is None:
        return "You named a card that was already in sight, so this is no misread."
    return f"{doing(deal.game, graded.answer.action)} was wrong even for what you saw."


def _misreading(graded: Graded) -> str:
    seen = Counter(graded.deal.seen[graded.deal.game.up_cards :])
    recalled = Counter(graded.answer.recalled or ())
    missed, imagined = seen - recalled, recalled - seen
    if not imagined:
        return f"You did not see {reads_text(missed.elements())}."
    if not missed:
        return f"You took the exposed cards for {reads_text(recalled.elements())}."
    return f"You took {reads_text(missed.elements())} for {reads_text(imagined.elements())}."


def payout(graded: Graded) -> tuple[str, str]:
    """The result in a few words, and its parts."""
    paid, wager = graded.settlement, graded.deal.game.play_wager.lower()
    if graded.answer.action is Action.FOLD:
        forfeit = ", bonus forfeited" if graded.decision.bonus else ""
        return "You lose 1 ante", f"Folded{forfeit}"
    ante, play = (signed(each, 0) if each else "pushes" for each in (paid.ante, paid.play))
    parts = f"Ante {ante}, {wager} {play}"
    if paid.bonus:
        parts += f", bonus {signed(paid.bonus, 0)}"
    tied = paid.outcome is Outcome.TIE
    if paid.net == 0:
        return "Tie: a push" if tied else "You break even", parts
    verb = "You lose" if paid.net < 0 else "Tie: you win" if tied else "You win"
    return f"{verb} {counted(abs(paid.net), 'ante')}", parts
