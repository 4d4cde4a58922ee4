"""For whoever is charting: what it would take to settle a finding."""

from fcpengine.auditing import Audit, Detail, Factor, Finding, Obstacle, Outlook, Terms
from fcpengine.games import Game
from fcptrainer.surveillance.findings.standing import (
    PAUSE,
    Standing,
    in_dealt_order,
    some_cards,
    standing,
)

_FILL_IN = "Fill in the dealer’s missing cards, if the video has them."
_ADD_RESULTS = "Add a W/L column, for whether each played hand won or lost against the dealer."
_CHECK_ORDER = (
    "Check a few rounds on the video. If the dealer’s cards were charted before any were moved, "
    "state that they are in dealt order. If not, chart them again from the turn-over."
)
_CURES = {
    Obstacle.SKIPPED: "Correct those hands, and use them again.",
    Obstacle.NO_ACTIONS: "Chart what each seat did in each round.",
    Obstacle.NO_DEALER_CARDS: f"To chart them, {PAUSE}. Ranks alone will do.",
    Obstacle.NO_PLAYER_CARDS: f"Chart those; or {PAUSE}, and chart them in dealt order.",
    Obstacle.NO_ORDER: f"For dealt order, {PAUSE}, and chart them as they lie.",
    Obstacle.SPOILED: "The warning about the chart says how to correct it.",
}
_WORTH_SAYING = 0.85  # of the rounds that a record takes as it is
_RECORDS = {
    Detail.EVERY_CARD: "",
    Detail.FOLDS_MUCKED: "",
    Detail.RANKS: ", with cards or suits missing,",
    Detail.LOSERS_MUCKED: ", with losing hands mucked,",
    Detail.NO_BOARD: ", with no board,",
    Detail.ACTIONS: ", with no player’s cards,",
    Detail.NAMES: ", with only the names of hands,",
}


def advice(finding: Finding, audit: Audit) -> list[str]:
    """The first line is the one that matters most."""
    if lead := finding.lead:
        return [
            _CHECK_ORDER if lead.factor is Factor.ORDER else _chart_later(lead.rounds, audit.terms)
        ]
    if finding.obstacle:
        return [_CURES[finding.obstacle]]
    if standing(finding) is Standing.NO_RESULTS:
        return [_ADD_RESULTS]
    if (outlook := finding.outlook) is None:
        return []
    if standing(finding) is Standing.GAPS:
        return [_FILL_IN]
    return [_to_settle(outlook, audit.terms.game), *shortcuts(outlook, audit)]


def shortcuts(outlook: Outlook, audit: Audit) -> list[str]:
    """The changes to the charting that would bring a flag sooner."""
    lines, rounds = [], outlook.usual
    if (ordered := outlook.in_dealt_order) and _is_sooner(ordered, rounds):
        lines.append(
            f"In dealt order it takes about {ordered:,} rounds in all: {PAUSE}, and chart them as "
            "they lie."
        )
        rounds = ordered
    if _is_sooner(outlook.at_best, rounds):
        order = "" if in_dealt_order(audit) else ", in dealt order"
        lines.append(
            f"Chart every card that is turned up, with its suit{order}, and it takes about "
            f"{outlook.at_best:,} rounds in all."
        )
    return lines


def _chart_later(rounds: int | None, terms: Terms) -> str:
    if terms.complete and terms.called_after:
        return f"Add about {rounds:,} rounds from after the call to this case, with every bet."
    return (
        f"Chart about {rounds:,} later rounds as a new case, with every round and every bet. "
        "Answer that it is complete, and that no win in it prompted the review."
    )


def _to_settle(outlook: Outlook, game: Game) -> str:
    premise = f"If someone is seeing {some_cards(outlook.size, game)}"
    kind = _RECORDS[outlook.detail]
    if game.board_cards and outlook.detail is Detail.ACTIONS:
        kind = ", with few of the players’ cards,"
    if outlook.more is None:
        return f"{premise}, a record like this one{kind} would not show it in any sensible time."
    return f"{premise}, about {outlook.more:,} more rounds like these{kind} should bring a flag."


def _is_sooner(rounds: int, than: int | None) -> bool:
    return than is None or rounds < _WORTH_SAYING * than
