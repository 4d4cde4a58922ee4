"""Who a finding is about, and its verdict. `account.py` has the facts, and `advice.py` the cure."""

from fcpengine.games import Game
from fcpengine.surveillance import (
    Audit,
    Finding,
    Verdict,
)
from fcptrainer.text.grammar import counted, shortened
from fcptrainer.text.lists import first_few
from fcptrainer.text.numbers import odds
from fcptrainer.text.sheet import Sheet

ORDER_QUESTION = "The dealer’s cards are in the order dealt, before any were moved"
GAPS_QUESTION = (
    "Cards were missed only by accident, like a blocked camera, and not because losers mucked"
)
CALLED_QUESTION = "A win prompted this review"
PAUSE = "pause the video on the frame where the dealer turns the cards over"
CARELESS = "The usual cause is a careless deal."
MOST_NAMED = 6

_CARDS_SEEN = "that this dealer’s cards are being seen"
LONGEST_NAME = 40
EVEN = 0.3  # log10: odds under 2 to 1 either way
_CLOSE = 0.5  # log10: odds of about a third of those that flag


def ranked(audit: Audit) -> list[Finding]:
    """Players and dealers together, the strongest finding first."""
    verdicts = list(Verdict)
    return sorted(
        [*audit.players, *audit.dealers],
        key=lambda each: (-verdicts.index(each.verdict), bool(each.obstacle), -each.log10_evidence),
    )


def dealer_name(name: str) -> str:
    """So that it cannot be taken for a player's."""
    name = shortened(name, LONGEST_NAME)
    return name if "dealer" in name.casefold() else f"Dealer {name}" if name else "The dealer"


def who(finding: Finding) -> str:
    if finding.is_dealer:
        return dealer_name(finding.name)
    return shortened(finding.name, LONGEST_NAME)


def named(findings: list[Finding]) -> str:
    """For the middle of a sentence."""
    names = ["the dealer" if each.is_dealer and not each.name else who(each) for each in findings]
    return first_few(names, MOST_NAMED)


def cards_seen(dealers: list[Finding]) -> str:
    """Whose cards they are, lest it seem that the dealer is the one who looks."""
    whose = f"{named(dealers)}’s cards" if len(dealers) == 1 else f"the cards of {named(dealers)}"
    return f"Strong evidence that {whose} are being seen"


def knowledge(game: Game) -> str:
    """True whether the cards are seen, or the result is told."""
    return "hole-card information" if game.up_cards else "information about the dealer’s cards"


def evidence_of(finding: Finding, game: Game) -> str:
    """To follow the word "evidence"."""
    return _CARDS_SEEN if finding.is_dealer else f"of {knowledge(game)}"


def unit(finding: Finding) -> str:
    return "round" if finding.is_dealer else "hand"


def hidden_card(game: Game) -> str:
    return "hole card" if game.up_cards else "dealer’s card"


def in_dealt_order(audit: Audit) -> bool:
    """The user says so, and the record does not say otherwise."""
    return audit.terms.dealt_order and all(fault.player for fault in audit.faults)


def is_told(finding: Finding) -> bool:
    return finding.explanation is not None and finding.explanation.is_told


def is_held_down(finding: Finding, audit: Audit) -> bool:
    """Unseen cards may be all that keeps the evidence low. In dealt order they cost little."""
    is_weighed_low = finding.used and not finding.flagged_at
    return bool(finding.costly_gaps and is_weighed_low) and not in_dealt_order(audit)


def hides_folds(finding: Finding, audit: Audit) -> bool:
    """Mucked folds got the benefit of the doubt, so low odds are no evidence of honest play."""
    is_weighed_low = finding.used and finding.verdict is Verdict.NONE
    return bool(finding.unseen_folds and is_weighed_low) and not in_dealt_order(audit)


def needs_order(finding: Finding, audit: Audit) -> bool:
    """It hides folds, and is not long enough to have made up for them."""
    return finding.short and hides_folds(finding, audit)


def to_a_flag(finding: Finding, audit: Audit) -> str:
    """For evidence that says to keep watching."""
    is_close = finding.log10_evidence >= audit.terms.threshold - _CLOSE
    return "close to a flag" if is_close else "short of a flag"


def is_thin(finding: Finding) -> bool:
    """A record of this kind gives low odds whether or not cards are seen, however long it is."""
    outlook = finding.outlook
    is_low = finding.verdict is Verdict.NONE and not finding.obstacle
    return is_low and outlook is not None and outlook.usual is None


def cannot_tell(finding: Finding, audit: Audit) -> bool:
    """Low odds say nothing for this person."""
    return is_thin(finding) or is_held_down(finding, audit) or needs_order(finding, audit)


def is_open(finding: Finding, audit: Audit) -> bool:
    """The record neither flags nor clears."""
    doubts = finding.short, finding.obstacle, finding.verdict is Verdict.WATCH
    return not finding.flagged_at and (any(doubts) or is_held_down(finding, audit))


def brief(finding: Finding, audit: Audit) -> str:
    """For a narrow column."""
    if finding.obstacle:
        return "Not weighed"
    if finding.verdict is Verdict.STRONG:
        return "Cards seen" if finding.is_dealer else "Strong evidence"
    if finding.verdict is Verdict.NONE and is_open(finding, audit):
        return "Not settled"
    return finding.verdict.capitalize()


def verdict(finding: Finding, audit: Audit) -> str:
    if finding.obstacle:
        return "could not be weighed"
    if finding.verdict is Verdict.STRONG:
        return f"strong evidence {evidence_of(finding, audit.terms.game)}"
    if finding.verdict is Verdict.NONE and is_held_down(finding, audit):
        return "not settled, because of unseen cards"
    if is_thin(finding):
        return "not settled, because the record shows too little"
    if needs_order(finding, audit):
        return "not settled, with folds mucked and no dealt order"
    if finding.verdict is Verdict.NONE and finding.short:
        return f"not settled, with only {counted(finding.rows, unit(finding))} so far"
    return finding.verdict


def headline(finding: Finding, audit: Audit) -> str:
    if finding.verdict is Verdict.STRONG and finding.is_dealer:
        return cards_seen([finding])
    return f"{who(finding)}: {verdict(finding, audit)}"


def evidence(log10: float, is_blind: bool = False) -> str:
    """Bare odds always point toward a flag. A blind record cannot speak for anyone."""
    if log10 >= EVEN:
        return odds(log10)
    if is_blind:
        return "too little to tell"
    return "about even" if log10 > -EVEN else "leaning honest"


def leaning(finding: Finding, audit: Audit) -> str:
    """The evidence so far, short of a flag."""
    log10, is_blind = finding.log10_evidence, cannot_tell(finding, audit)
    if log10 < EVEN and not is_blind and hides_folds(finding, audit):
        return "no evidence"
    return evidence(log10, is_blind)


def findings_sheet(audit: Audit) -> Sheet:
    rows = [(who(each), brief(each, audit)) for each in ranked(audit)]
    return Sheet("Players and dealers", ("Who", "Finding"), rows)


def some_cards(size: int, game: Game) -> str:
    return counted(size, "hole card") if game.up_cards else f"{size} of the dealer’s cards"
