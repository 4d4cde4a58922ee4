"""What a review comes to, and what to do about it, for someone who reads nothing else."""

from collections.abc import Collection

from fcpengine.auditing import Audit, Factor, Finding, Obstacle, by_order_alone
from fcptrainer.common.grammar import first_few, sentence
from fcptrainer.common.numbers import odds
from fcptrainer.surveillance.findings import standing as words
from fcptrainer.surveillance.findings.account import (
    NEEDS_ORDER,
    NOT_BY_ONE_CARD,
    NOT_SO_PLAYED,
    WHAT_IT_SHOWS,
    WOULD_MISS,
    hourly,
    low_flag_words,
    per_hour,
)
from fcptrainer.surveillance.findings.advice import advice
from fcptrainer.surveillance.findings.guarantee import by_habit, cure, symptom
from fcptrainer.surveillance.findings.standing import (
    ONE_CARD,
    Standing,
    is_open,
    is_told,
    named,
    ranked,
    standing_as,
)

_CURES = (
    "Have the packet slid low across the felt, or left in the shuffler until everyone has acted."
)
_MOST_GAINS = 3
_AFTER_A_LEAD = {
    Standing.ORDER_LEAD: "check the order of the dealer’s cards",
    Standing.RESULTS_LEAD: "chart more rounds in full",
}


def conclusion(audit: Audit) -> tuple[str, str]:
    """A headline, and what it means."""
    everyone = ranked(audit)
    players, dealers = _flagged(audit.players), _flagged(audit.dealers)
    if players or dealers:
        return _flag(players, dealers, audit)
    if low := standing_as(everyone, Standing.LOW_FLAG):
        return (
            f"Flagged at the low odds of {audit.terms.one_in:,} to 1: {named(low)}",
            low_flag_words(audit.terms),
        )
    for kind, then in _AFTER_A_LEAD.items():
        if watched := standing_as(everyone, kind):
            most = max(each.lead.log10_evidence for each in watched if each.lead)
            return (
                f"Keep watching {named(watched)}, and {then}",
                f"No one is flagged or cleared. Evidence of up to {odds(most)} cannot count as the "
                "record stands.",
            )
    if audit.faults and not any(each.used and not each.short for each in everyone):
        return (
            "The chart must be corrected first",
            "As it stands, it neither flags nor clears anyone.",
        )
    if all(each.obstacle for each in everyone):
        said = ["It neither flags nor clears anyone."]
        if by_order_alone(audit.terms.game) and not audit.terms.dealt_order:
            said.append(sentence(NEEDS_ORDER))
        return "The record could not be weighed", " ".join(said)
    if watched := standing_as(everyone, Standing.WATCH):
        return (
            f"Keep watching {named(watched)}",
            f"The evidence is {words.to_a_flag(watched[0], audit)}, but honest play sometimes gets "
            "this far. It is no reason to act yet.",
        )
    if unsettled := [x for x in everyone if is_open(x) and not (x.is_dealer and x.obstacle)]:
        return _not_settled(unsettled, audit)
    if by_order_alone(audit.terms.game):
        return f"No evidence that {ONE_CARD} is seen", NOT_BY_ONE_CARD
    return "No evidence of extra information", NOT_SO_PLAYED


def _not_settled(unsettled: list[Finding], audit: Audit) -> tuple[str, str]:
    if not (clear := standing_as(ranked(audit), Standing.CLEAR)):
        return "Not settled", "The record does not hold enough to clear anyone."
    said = f"The record does not hold enough to clear {named(unsettled)}. For {named(clear)}, "
    if by_order_alone(audit.terms.game):
        said += f"there is no evidence that {ONE_CARD} is seen. {WOULD_MISS}"
    else:
        said += "there is no evidence of extra information."
    return f"Not settled for {named(unsettled)}", said


def hourly_gain(audit: Audit, symbol: str = "") -> str:
    """Empty unless the evidence singles out what is known."""
    terms = audit.terms
    gains = [
        f"{hourly(each.explanation, terms, symbol)} for {named([each])}"
        for each in _flagged(audit.players)
        if each.explanation
    ] or [
        f"{hourly(each.explanation, terms, symbol)} for each player using it"
        for each in _flagged(audit.dealers)
        if each.explanation
    ][:1]
    if not gains:
        return ""
    return f"The gain {per_hour(terms)} is about {first_few(gains, _MOST_GAINS)}."


def next_steps(audit: Audit, others: list[str], slips: Collection[str] = ()) -> list[str]:
    """The most pressing first. `others` are those that the money and the names call for.

    No more charting is asked for `slips`, the players' names that seem to be mistyped.
    """
    steps = [*_after_a_flag(audit), *others]
    steps += [
        f"Correct the chart. {symptom(faults, audit)} {cure(habit)}"
        for habit, faults in by_habit(audit).items()
    ]
    steps += _to_settle(audit, slips)
    if steps and not _flagged(ranked(audit)):
        steps.append("Keep the video until this review is closed.")
    if not steps and any(map(is_open, audit.players)):
        return ["Add to the chart, and weigh it again: as it stands, it clears no one."]
    first = "No action is called for."
    if by_order_alone(audit.terms.game):
        first = (
            "Watch one deal from the players’ eye level, for what this test would miss: both of "
            "the dealer’s cards showing, or a card of the board."
        )
    return steps or [first, "File this report. If new doubts arise, add rounds to this case."]


def _flagged(findings: list[Finding]) -> list[Finding]:
    """With strong evidence."""
    flagged = standing_as(findings, Standing.STRONG)
    return sorted(flagged, key=lambda finding: -finding.log10_evidence)


def _flag(players: list[Finding], dealers: list[Finding], audit: Audit) -> tuple[str, str]:
    rate = f"at most 1 time in {10**audit.terms.strong_threshold:,.0f}"
    if dealers:
        seeing = [each for each in players if each.rests_on is not Factor.RESULTS]
        users = f"Decisions by {named(seeing)}" if seeing else "The players’ decisions, together,"
        return (
            words.cards_seen(dealers),
            f"{users} followed cards that should have been hidden. {words.CARELESS} "
            f"Chance alone brings such a flag {rate}.",
        )
    least = max(players, key=lambda each: list(Factor).index(each.rests_on or Factor.ORDER))
    assert least.rests_on is not None
    shows = WHAT_IT_SHOWS[least.rests_on]
    return (
        f"Strong evidence {words.evidence_of(least)}: {named(players)}",
        f"{shows} An honest player, however lucky, is flagged {rate}.",
    )


def _after_a_flag(audit: Audit) -> list[str]:
    players, dealers = _flagged(audit.players), _flagged(audit.dealers)
    if not (players or dealers):
        return []
    told = list(filter(is_told, players))
    steps = [
        "Keep the video, and check the telling hands against it before you act. A flag does not "
        "say how the cards became known, or that anyone broke a rule."
    ]
    if dealers:
        steps.append(
            f"Watch {named(dealers)} deal from the players’ eye level, not from overhead. "
            f"{_CURES} Then chart more rounds."
        )
    elif seeing := [each for each in players if not is_told(each)]:
        steps.append(
            f"From eye level, find what {named(seeing)} can see: the dealer’s cards as they leave "
            f"the shuffler, or other players’ hands. {_CURES}"
        )
    if told:
        steps.append(
            f"For {named(told)}, the play fits knowing the result. "
            "Tell no one at the table. Look for signals or collusion, and have "
            "the cards and the shuffler examined."
        )
    if players:
        policy = f"Follow house policy on advantage play for {named(players)}."
        glimpse = "Using cards that a dealer shows is not in itself proof of collusion."
        steps.append(policy if told else f"{policy} {glimpse}")
    return steps


def _to_settle(audit: Audit, slips: Collection[str]) -> list[str]:
    """One step for each piece of advice that comes first for someone."""
    people = [each for each in ranked(audit) if each.is_dealer or each.name not in slips]
    blocked: dict[str, list[Finding]] = {}
    lacking = Standing.NOT_WEIGHED, Standing.GAPS, Standing.NO_RESULTS
    for each in standing_as(people, *words.LEADS, *lacking):
        can_do_without = each.obstacle is Obstacle.NO_ORDER and not each.by_order_alone
        if each.lead or not (can_do_without or each.obstacle is Obstacle.SPOILED):
            blocked.setdefault(advice(each, audit)[0], []).append(each)
    steps = [f"Settle it for {named(whom)}. {how}" for how, whom in blocked.items()]
    waiting = standing_as(people, Standing.WATCH, Standing.THIN, Standing.SHORT)
    if waiting and waiting[0].outlook:
        how = advice(waiting[0], audit)[:2]
        steps.append(" ".join([f"Keep charting {named(waiting)}.", *how]))
    return steps
