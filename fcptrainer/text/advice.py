"""For whoever is charting: what it would take to settle a finding."""

from fcpengine.games import Game
from fcpengine.surveillance import Audit, Detail, Finding, Obstacle, Outlook
from fcptrainer.text.surveillance import PAUSE, in_dealt_order, is_held_down, some_cards

FILL_IN = (
    "Fill in the unseen cards if the video has them. If they were missed only by accident, "
    "confirm that instead."
)
_CURES = {
    Obstacle.SKIPPED: "Correct those hands, and use them again.",
    Obstacle.NO_ACTIONS: "Chart what each seat did in each round.",
    Obstacle.NO_DEALER_CARDS: f"To chart them, {PAUSE}. Ranks alone will do.",
    Obstacle.NO_PLAYER_CARDS: f"Chart the players’ cards; or {PAUSE}, and confirm dealt order.",
    Obstacle.BEFORE_THE_CALL: (
        f"Chart rounds from after the call; or {PAUSE}, and chart these in that order."
    ),
    Obstacle.SPOILED: "The warning about the chart says how to correct it.",
}
_WORTH_SAYING = 0.85  # of the rounds that a record takes as it is
_RECORDS = {
    Detail.EVERY_CARD: "",
    Detail.FOLDS_MUCKED: "",
    Detail.RANKS: ", with no suits,",
    Detail.LOSERS_MUCKED: ", with losing hands mucked,",
    Detail.ACTIONS: ", with no player’s cards,",
    Detail.NAMES: ", with only the names of hands,",
}


def advice(finding: Finding, audit: Audit) -> list[str]:
    if finding.obstacle:
        return [_CURES[finding.obstacle]]
    lines = []
    if is_held_down(finding, audit):
        lines.append(FILL_IN)
    if outlook := finding.outlook:
        lines.append(_to_settle(outlook, audit.terms.game))
        lines += shortcuts(outlook, audit)
    return lines


def shortcuts(outlook: Outlook, audit: Audit) -> list[str]:
    """The changes to the charting that would bring a flag sooner."""
    lines, rounds = [], outlook.usual
    may_be_so = not audit.terms.dealt_order and outlook.detail is not Detail.NAMES
    if (ordered := outlook.in_dealt_order) and _is_sooner(ordered, rounds):
        lines.append(
            f"In dealt order it takes about {ordered:,} rounds in all: {PAUSE}, and chart them as "
            "they lie." + " If this record was made that way, confirm dealt order." * may_be_so
        )
        rounds = ordered
    if _is_sooner(outlook.at_best, rounds):
        order = "" if in_dealt_order(audit) else ", in dealt order"
        lines.append(
            f"Chart every card that is turned up, with its suit{order}, and it takes about "
            f"{outlook.at_best:,} rounds in all."
        )
    return lines


def _to_settle(outlook: Outlook, game: Game) -> str:
    premise = f"If someone is seeing {some_cards(outlook.size, game)}"
    kind = _RECORDS[outlook.detail]
    if outlook.more is None:
        return f"{premise}, a record like this one{kind} would not show it in any sensible time."
    return f"{premise}, about {outlook.more:,} more rounds like these{kind} should bring a flag."


def _is_sooner(rounds: int, than: int | None) -> bool:
    return than is None or rounds < _WORTH_SAYING * than
