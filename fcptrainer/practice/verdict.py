"""What to tell the user about a graded hand."""

from collections import Counter
from typing import NamedTuple

from fcpengine import Action
from fcpengine.rules import Outcome
from fcptrainer.common.card_words import reads_text
from fcptrainer.common.game_words import doing, plays_text
from fcptrainer.common.grammar import counted, sentence_case
from fcptrainer.common.numbers import cost
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.practice.figures import won_text
from fcptrainer.practice.grading import Graded, as_recalled, saw_otherwise

_NOT_AN_ANSWER = "A {} was fine, but you ran out of time, so it does not count as right."
_MOST_MISREAD = 2  # cards that one sentence has room to name twice


class Told(NamedTuple):
    headline: str
    remark: str  # beside it: what a wrong answer cost
    sentence: str  # of at most 20 words
    more: str  # behind "Why?"


def tell(graded: Graded) -> Told:
    first, *rest = _sentences(graded)
    return Told(*_heading(graded), first, " ".join(rest))


def in_passing(graded: Graded) -> str:
    """Of a right answer after which the hand went straight on."""
    play = plays_text(graded.deal.game, [graded.answer.action])
    return f"Your {play} was {'a toss-up' if graded.verdict is Verdict.TOSS_UP else 'right'}."


def _heading(graded: Graded) -> tuple[str, str]:
    """The cost is against best play, as in the score and History, whichever play is named."""
    game, decision, action = graded.deal.game, graded.decision, graded.answer.action
    right = graded.reason.right
    play, lost = plays_text(game, [right]), cost(graded.cost)
    named, basis = f"{sentence_case(play)} was best.", "on average"
    if right not in decision.best:
        named, basis = f"The card says {play}.", "against best play"
    match graded.verdict:
        case Verdict.BEST if len(decision.best) > 1:
            both = plays_text(game, decision.best).replace(" or ", " and ")
            return "Right.", f"{sentence_case(both)} were equally good."
        case Verdict.BEST | Verdict.BY_THE_CARD:
            return "Right.", named
        case Verdict.TOSS_UP:
            return "A toss-up.", f"{sentence_case(play)} was better by {lost} antes."
        case Verdict.MISREAD:
            return named, "A misread, not a mistake."
        case Verdict.TIME_OUT if _was_sound(graded):
            return "Out of time.", ""
        case Verdict.TIME_OUT:
            return named, f"Out of time: {doing(game, action).lower()} costs {lost} antes."
    return named, f"{doing(game, action)} costs {lost} antes {basis}."


def _sentences(graded: Graded) -> list[str]:
    """The one that matters most comes first."""
    why = graded.reason.sentences
    if graded.verdict is Verdict.MISREAD:
        return [_misreading(graded), why[0]]
    if graded.verdict is Verdict.TIME_OUT and _was_sound(graded):
        play = plays_text(graded.deal.game, [graded.answer.action])
        return [_NOT_AN_ANSWER.format(play), why[0]]
    if graded.verdict is not Verdict.MISTAKE:
        return why
    if no_excuse := _why_no_misread(graded):
        return [*why[:2], no_excuse]
    if graded.follows_the_card:
        return [*why, "To be graded by the card, choose it on the table."]
    return why


def _was_sound(graded: Graded) -> bool:
    """Whether the clock's answer would have been right, had it been chosen."""
    return Verdict.of(graded.answer.action in graded.expected, graded.cost).is_right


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
    if not missed or max(missed.total(), imagined.total()) > _MOST_MISREAD:
        return f"You took his cards for {reads_text(recalled.elements())}."
    return f"You took {reads_text(missed.elements())} for {reads_text(imagined.elements())}."


def payout(graded: Graded) -> tuple[str, str]:
    """The result in a few words, and its parts."""
    paid, game = graded.settlement, graded.deal.game
    if graded.answer.action is Action.FOLD:
        forfeit = "Bonus forfeited" if graded.decision.bonus else ""
        return f"You lose {counted(-paid.net, 'ante')}", forfeit
    ante, play, bonus = (won_text(each) if each else "pushes" for each in paid[:3])
    if game.bonus.stake:  # a line for each of the table's circles
        parts = f"Ante {ante}\n{game.bonus.name} {bonus}\n{game.play_wager} {play}"
    else:
        parts = f"Ante {ante}, {game.play_wager.lower()} {play}"
        parts += f", bonus {bonus}" if paid.bonus else ""
    tied = paid.outcome is Outcome.TIE
    if paid.net == 0:
        return "Tie: a push" if tied else "You break even", parts
    verb = "You lose" if paid.net < 0 else "Tie: you win" if tied else "You win"
    return f"{verb} {counted(abs(paid.net), 'ante')}", parts
