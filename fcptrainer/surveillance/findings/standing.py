"""Who a finding is about, and where it stands. `account.py` has the facts, `advice.py` the cure."""

from collections.abc import Iterable
from enum import Enum, auto

from fcpengine.auditing import Audit, Conclusion, Factor, Finding
from fcpengine.games import Game
from fcptrainer.common.grammar import counted, first_few, shortened
from fcptrainer.common.numbers import odds
from fcptrainer.common.sheet import Sheet

PAUSE = "pause the video as the dealer turns the cards over"
CARELESS = "The usual cause is a careless deal."
ONE_CARD = "one of the dealer’s cards"  # all that a finding by order alone can rule out
MOST_NAMED = 6

LONGEST_NAME = 40
EVEN = 0.3  # log10: odds under 2 to 1 either way
_CLOSE = 0.5  # log10: odds of about a third of those that flag


class Standing(Enum):
    """What a finding comes to. Everything that is said of it goes by this."""

    STRONG = auto()
    LOW_FLAG = auto()  # at odds that were set too low for strong evidence
    ORDER_LEAD = auto()  # there would be evidence, if the cards are in dealt order
    RESULTS_LEAD = auto()  # or if the record is complete, and was not chosen for a win
    WATCH = auto()
    NOT_WEIGHED = auto()
    THIN = auto()  # a record of this kind gives low odds whether or not cards are seen
    GAPS = auto()  # in the dealer's cards, which hold the evidence down
    SHORT = auto()
    NO_RESULTS = auto()  # long enough, but it would miss a player who is told the result
    CLEAR = auto()


LEADS = Standing.ORDER_LEAD, Standing.RESULTS_LEAD
_BLIND = Standing.THIN, Standing.GAPS, Standing.NO_RESULTS
_BRIEF = {
    Standing.STRONG: "Strong evidence",
    Standing.LOW_FLAG: "Flag at low odds",
    **dict.fromkeys((*LEADS, Standing.WATCH), "Keep watching"),
    Standing.NOT_WEIGHED: "Not weighed",
    **dict.fromkeys((*_BLIND, Standing.SHORT), "Not settled"),
    Standing.CLEAR: "No evidence",
}
_EVIDENCE_OF = {
    Factor.ORDER: "of seeing the dealer’s cards",
    Factor.SAME_RESULT: "of using hidden cards",
    Factor.RESULTS: "of extra information",
    None: "of extra information",
}


def standing(finding: Finding) -> Standing:
    if finding.flagged_at:
        return Standing.STRONG if finding.verdict is Conclusion.STRONG else Standing.LOW_FLAG
    if finding.lead:
        return Standing.ORDER_LEAD if finding.lead.factor is Factor.ORDER else Standing.RESULTS_LEAD
    if finding.obstacle:
        return Standing.NOT_WEIGHED
    if finding.verdict is Conclusion.WATCH:
        return Standing.WATCH
    if finding.outlook and finding.outlook.usual is None:
        return Standing.THIN
    if finding.outlook and finding.outlook.dealer_gaps:
        return Standing.GAPS
    if finding.short:
        return Standing.SHORT
    return Standing.NO_RESULTS if finding.lacks_results else Standing.CLEAR


def standing_as(findings: list[Finding], *standings: Standing) -> list[Finding]:
    return [each for each in findings if standing(each) in standings]


def cannot_tell(finding: Finding) -> bool:
    """Low odds say nothing for this person."""
    return standing(finding) in (*LEADS, *_BLIND) or finding.lacks_results


def is_open(finding: Finding) -> bool:
    """The record neither gives strong evidence nor clears."""
    return standing(finding) not in (Standing.STRONG, Standing.CLEAR)


def ranked(audit: Audit) -> list[Finding]:
    """Players and dealers together, the strongest finding first."""
    verdicts = list(Conclusion)

    def weakness(each: Finding) -> tuple[int, bool, bool, float]:
        log10 = 0 if each.obstacle else each.log10_evidence
        is_clear = standing(each) is Standing.CLEAR
        return -verdicts.index(each.verdict), bool(each.obstacle), is_clear, -log10

    return sorted([*audit.players, *audit.dealers], key=weakness)


def dealer_name(name: str) -> str:
    """So that it cannot be taken for a player's."""
    name = shortened(name, LONGEST_NAME)
    return name if "dealer" in name.casefold() else f"Dealer {name}" if name else "The dealer"


def who(finding: Finding) -> str:
    if finding.is_dealer:
        return dealer_name(finding.name)
    return shortened(finding.name, LONGEST_NAME)


def as_one(name: str) -> str:
    """For a sentence, in which `PATEL, Sam` would read as two people."""
    return f"“{name}”" if "," in name else name


def name_list(names: Iterable[str]) -> str:
    return first_few([as_one(shortened(name, LONGEST_NAME)) for name in names], MOST_NAMED)


def named(findings: list[Finding]) -> str:
    """For the middle of a sentence."""
    names = ("the dealer" if each.is_dealer and not each.name else who(each) for each in findings)
    return first_few(list(map(as_one, names)), MOST_NAMED)


def cards_seen(dealers: list[Finding]) -> str:
    """Worded so that the dealer does not seem to be the one who looks."""
    whose = f"{named(dealers)}’s cards" if len(dealers) == 1 else f"the cards of {named(dealers)}"
    return f"Strong evidence that {whose} are being seen"


def evidence_of(finding: Finding) -> str:
    """To follow the word "evidence". It claims no more than the factor that it rests on shows."""
    if finding.is_dealer:
        return "that this dealer’s cards are being seen"
    return _EVIDENCE_OF[finding.rests_on]


def unit(finding: Finding) -> str:
    return "round" if finding.is_dealer else "hand"


def hidden_card(game: Game) -> str:
    return "hole card" if game.up_cards else "dealer’s card"


def in_dealt_order(audit: Audit) -> bool:
    """The user says so, and the record does not say otherwise."""
    return bool(audit.terms.dealt_order) and all(fault.player for fault in audit.faults)


def is_told(finding: Finding) -> bool:
    return finding.explanation is not None and finding.explanation.is_told


def to_a_flag(finding: Finding, audit: Audit) -> str:
    """For evidence that says to keep watching."""
    is_close = finding.log10_evidence >= audit.terms.threshold - _CLOSE
    return "close to a flag" if is_close else "short of a flag"


def brief(finding: Finding) -> str:
    """The verdict in a word or two, the same on every page."""
    if finding.is_dealer and standing(finding) is Standing.STRONG:
        return "Cards seen"
    return _BRIEF[standing(finding)]


def verdict(finding: Finding, audit: Audit) -> str:
    match standing(finding):
        case Standing.STRONG:
            return f"strong evidence {evidence_of(finding)}"
        case Standing.LOW_FLAG:
            return f"flagged at the low odds of {audit.terms.one_in:,} to 1"
        case Standing.ORDER_LEAD | Standing.RESULTS_LEAD | Standing.WATCH:
            return "keep watching"
        case Standing.NOT_WEIGHED:
            return "could not be weighed"
        case Standing.THIN:
            return "not settled, because the record shows too little"
        case Standing.GAPS:
            return "not settled, because of gaps in the dealer’s cards"
        case Standing.SHORT:
            return f"not settled, with only {counted(finding.rows, unit(finding))} so far"
        case Standing.NO_RESULTS:
            return "not settled, because the record does not show which hands won"
        case Standing.CLEAR:
            return (
                f"no evidence that {ONE_CARD} is seen" if finding.by_order_alone else "no evidence"
            )


def headline(finding: Finding, audit: Audit) -> str:
    if finding.verdict is Conclusion.STRONG and finding.is_dealer:
        return cards_seen([finding])
    return f"{who(finding)}: {verdict(finding, audit)}"


def evidence(log10: float) -> str:
    """Bare odds always point toward a flag."""
    if log10 >= EVEN:
        return odds(log10)
    return "about even" if log10 > -EVEN else "leaning honest"


def findings_sheet(audit: Audit) -> Sheet:
    rows = [(who(each), brief(each)) for each in ranked(audit)]
    return Sheet("Players and dealers", ("Who", "Finding"), rows)


def some_cards(size: int, game: Game) -> str:
    return counted(size, "hole card") if game.up_cards else f"{size} of the dealer’s cards"
