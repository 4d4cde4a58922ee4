"""For whoever is charting: what it would take to settle a finding."""

from fcpengine.auditing import Audit, Factor, Finding, Obstacle, Outlook, Terms
from fcpengine.games import Game
from fcptrainer.surveillance.findings.standing import (
    PAUSE,
    Standing,
    in_dealt_order,
    some_cards,
    standing,
)

_FILL_IN = "Fill in the dealer’s missing cards, if the video has them."
_ADD_RESULTS = "Add a W/L column: whether each played hand won or lost."
_CHECK_ORDER = (
    "Check a few rounds on the video. If the dealer’s cards were charted before any were moved, "
    "answer Yes to dealt order. If not, chart them again."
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
    return [_to_settle(outlook, audit.terms.game, finding.is_dealer), *_shortcuts(outlook, audit)]


def _shortcuts(outlook: Outlook, audit: Audit) -> list[str]:
    """The changes to the charting that would bring a flag sooner. They follow `_to_settle`."""
    lines, rounds = [], outlook.usual
    if (ordered := outlook.in_dealt_order) and _is_sooner(ordered, rounds):
        lines.append(f"In dealt order, the median is about {ordered:,} rounds in all: {PAUSE}.")
        rounds = ordered
    if _is_sooner(outlook.at_best, rounds):
        order = "" if in_dealt_order(audit) else ", in dealt order"
        lines.append(
            f"With every card and suit that is shown{order}, the median is about "
            f"{outlook.at_best:,} rounds in all."
        )
    return lines


def _chart_later(rounds: int | None, terms: Terms) -> str:
    median = "That is the median to flag a perfect player who is told the result."
    if terms.complete and terms.called_after:
        return f"Add about {rounds:,} rounds from after the call, with every bet. {median}"
    return f"Chart about {rounds:,} later rounds as a new, complete case. {median}"


def _to_settle(outlook: Outlook, game: Game, is_dealer: bool) -> str:
    """With a board, the shipped medians are for a player who sometimes strays from the card."""
    skill = "near-perfect" if game.board_cards else "perfect"
    player, sees = f"a {skill} player", f"sees {some_cards(outlook.size, game)}"
    whom = f"the dealer, if {player} {sees}" if is_dealer else f"{player} who {sees}"
    if outlook.more is None:
        even = f"the dealer, even if {player} {sees}" if is_dealer else f"even {whom}"
        return f"A record like this one would take too long to flag {even}."
    more = f"about {outlook.more:,} more rounds like these"
    return f"It would take {more} (the median) to flag {whom}."


def _is_sooner(rounds: int, than: int | None) -> bool:
    return than is None or rounds < _WORTH_SAYING * than
