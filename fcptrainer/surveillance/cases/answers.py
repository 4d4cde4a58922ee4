"""What the answers to a case's questions mean for weighing it."""

from fcpengine import limits
from fcpengine.auditing import Terms, by_order_alone
from fcpengine.game import Game
from fcpengine.games import GAMES
from fcptrainer.storage.cases import Answer, Case
from fcptrainer.storage.settings import Settings, read_case_rules

# A `called_after` for a call that the chart has not reached, so that every round comes before it.
NOT_REACHED = int(limits.CALLED_AFTER.high)
QUESTION_NAMES = {  # by the field of `Case` that keeps the answer
    "dealt_order": "Dealt order",
    "gaps_unrelated": "Complete",
    "prompted": "Prompted by a win",
}
ANSWER_NAMES = {Answer.YES: "Yes", Answer.NO: "No", Answer.NOT_KNOWN: "Not known"}
_DEALT_ORDER = {Answer.YES: True, Answer.NO: False, Answer.NOT_KNOWN: None}


def questions_of(case: Case) -> list[str]:
    """Whether a record is complete matters only where results can count as evidence."""
    has_results = not by_order_alone(GAMES[case.game])
    return [field for field in QUESTION_NAMES if has_results or field != "gaps_unrelated"]


def is_answered(case: Case) -> bool:
    return all(getattr(case, field) != Answer.UNASKED for field in questions_of(case))


def terms_of(case: Case, rounds: int, game: Game, flag_odds: int) -> Terms | None:
    """None until all the questions are answered: there may be no finding before that."""
    if not is_answered(case):
        return None
    is_complete = case.gaps_unrelated == Answer.YES
    return Terms(
        dealt_order=_DEALT_ORDER[case.dealt_order],
        complete=is_complete and case.prompted != Answer.NOT_KNOWN,
        one_in=max(flag_odds, case.one_in),  # a case from release 2.0 may have stricter odds
        hands_per_hour=case.hands_per_hour,
        game=game,
        called_after=min(case.called_after, rounds) if case.prompted == Answer.YES else 0,
    )


def rules_of(case: Case, settings: Settings) -> Settings:
    """A signed case keeps the pay tables and the odds under which it was signed."""
    return read_case_rules(case.signoff.rules) if case.signoff else settings
