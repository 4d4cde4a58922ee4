"""What a review comes to, and what to do about it, for someone who reads nothing else."""

from collections.abc import Collection

from fcpengine.surveillance import Audit, Finding, Obstacle, Verdict
from fcptrainer.text import surveillance as words
from fcptrainer.text.account import GAIN, hourly
from fcptrainer.text.advice import FILL_IN, advice, shortcuts
from fcptrainer.text.guarantee import by_habit, cure, symptom
from fcptrainer.text.lists import first_few
from fcptrainer.text.surveillance import is_open, is_told, named, ranked

_CURES = (
    "Have the packet brought down to the felt and slid, with its path clear and the shuffler’s "
    "tray low, or leave it in the shuffler until everyone has acted."
)
_MOST_GAINS = 3


def conclusion(audit: Audit) -> tuple[str, str]:
    """A headline, and what it means."""
    everyone = ranked(audit)
    players, dealers = _flagged(audit.players), _flagged(audit.dealers)
    if players or dealers:
        return _flag(players, dealers, audit)
    if audit.faults and not any(each.used and not each.short for each in everyone):
        return (
            "The chart must be corrected first",
            "As it stands, it neither flags nor clears anyone.",
        )
    if all(each.obstacle for each in everyone):
        return "The record could not be weighed", "It neither flags nor clears anyone."
    if watched := [each for each in everyone if each.verdict is Verdict.WATCH]:
        return (
            f"Keep watching {named(watched)}",
            f"The evidence is {words.to_a_flag(watched[0], audit)}, but honest play sometimes gets "
            "this far. It is no reason to act yet.",
        )
    if held := [each for each in audit.players if words.is_held_down(each, audit)]:
        return (
            "Not settled, because of unseen cards",
            f"Gaps in the chart hold the evidence down, so it cannot clear {named(held)}.",
        )
    if thin := [each for each in audit.players if words.is_thin(each)]:
        return (
            "Not settled, because the record shows too little",
            f"A chart like this one would miss a glimpse of the cards, so it cannot clear "
            f"{named(thin)}.",
        )
    if mucked := [each for each in audit.players if words.needs_order(each, audit)]:
        return (
            "Not settled: too little to tell",
            "Folds were mucked, and without dealt order each gets the full benefit of the doubt. "
            f"So the record cannot clear {named(mucked)}. A chart in dealt order would let those "
            "hands count.",
        )
    if unsettled := [each for each in audit.players if is_open(each, audit)]:
        whom = "anyone" if len(unsettled) == len(audit.players) else named(unsettled)
        return "Not settled", f"The record does not yet hold enough to clear {whom}."
    return (
        f"No evidence of {words.knowledge(audit.terms.game)}",
        "The decisions charted here did not follow the dealer’s hidden cards.",
    )


def hourly_gain(audit: Audit) -> str:
    """Empty unless the evidence singles out what is known."""
    terms = audit.terms
    gains = [
        f"{hourly(each.explanation, terms)} for {words.who(each)}"
        for each in _flagged(audit.players)
        if each.explanation
    ] or [
        f"{hourly(each.explanation, terms)} for each player using it"
        for each in _flagged(audit.dealers)
        if each.explanation
    ][:1]
    if not gains:
        return ""
    return (
        f"At {terms.hands_per_hour:g} rounds an hour, the {GAIN} is about "
        f"{first_few(gains, _MOST_GAINS)}."
    )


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
    if not steps and any(is_open(each, audit) for each in ranked(audit)):
        return ["Add to the chart, and weigh it again: as it stands, it clears no one."]
    return steps or [
        "No action is called for. Most reviews of a winner find an ordinary customer.",
        "File this report. If the play gives cause again, add the new rounds to this case.",
    ]


def _flagged(findings: list[Finding]) -> list[Finding]:
    flagged = [finding for finding in findings if finding.flagged_at]
    return sorted(flagged, key=lambda finding: -finding.log10_evidence)


def _flag(players: list[Finding], dealers: list[Finding], audit: Audit) -> tuple[str, str]:
    rate = f"at most 1 time in {audit.terms.one_in:,}"
    if not dealers:
        return (
            f"Strong evidence of {words.knowledge(audit.terms.game)}: {named(players)}",
            f"Decisions followed cards that should have been hidden. An honest player, however "
            f"lucky, is flagged {rate}.",
        )
    users = (
        f"Decisions by {named(players)}" if players else "The players’ decisions, taken together,"
    )
    cause = "" if any(map(is_told, players + dealers)) else f" {words.CARELESS}"
    return (
        words.cards_seen(dealers),
        f"{users} followed cards that should have been hidden.{cause} "
        f"Chance alone brings such a flag {rate}.",
    )


def _after_a_flag(audit: Audit) -> list[str]:
    players, dealers = _flagged(audit.players), _flagged(audit.dealers)
    if not (players or dealers):
        return []
    told = list(filter(is_told, players + dealers))
    steps = [
        "Keep the video, and check the telling hands against it before acting on any person. A "
        "flag does not say how the cards became known, or that anyone broke a rule."
    ]
    if exposed := [each for each in dealers if not is_told(each)]:
        steps.append(
            f"Watch {named(exposed)} deal, from the players’ eye level: the overhead camera cannot "
            f"see the bottom of a packet. {_CURES} Then chart more rounds."
        )
    elif seeing := [each for each in players if not is_told(each)]:
        steps.append(
            f"Find what {named(seeing)} can see as the dealer’s cards leave the shuffler: the "
            f"overhead camera cannot show it. {_CURES}"
        )
    if told:
        steps.append(
            f"For {named(told)}, the play fits knowing the result, which a glimpse would not give. "
            "Tell no one at the table. Look for signals or collusion, and have "
            "the cards and the shuffler examined."
        )
    if players:
        glimpse = " Using cards that a dealer shows is not in itself proof of collusion."
        steps.append(
            f"Follow house policy on advantage play for {named(players)}." + glimpse * (not told)
        )
    is_exact = bool(dealers) and words.in_dealt_order(audit)  # no win can sway the order test
    if not audit.terms.called_after and (players or not is_exact):
        steps.append(
            f"If a win prompted this review, confirm {'a player’s' if is_exact else 'the'} flag on "
            "rounds played after the call."
            + " The finding on the dealer stands either way."
            * is_exact
        )
    return steps


def _to_settle(audit: Audit, slips: Collection[str]) -> list[str]:
    people = [each for each in ranked(audit) if each.is_dealer or each.name not in slips]
    unsettled = [each for each in people if is_open(each, audit)]
    blocked = [each for each in unsettled if each.obstacle not in (None, Obstacle.SPOILED)]
    steps = []
    if blocked:
        alike = [each for each in blocked if each.obstacle is blocked[0].obstacle]
        steps.append(f"Complete the chart for {named(alike)}. {advice(alike[0], audit)[0]}")
    if held := [each for each in unsettled if words.is_held_down(each, audit)]:
        steps.append(f"Unseen cards hold down the evidence on {named(held)}. {FILL_IN}")
    waiting = [each for each in unsettled if each.outlook and not each.obstacle]
    if waiting and (outlook := waiting[0].outlook):
        more = f"Chart more rounds for {named(waiting)}, and add them to this case."
        if outlook.more is None:
            more = f"More rounds charted like these would not settle it for {named(waiting)}."
        steps.append(" ".join([more, *shortcuts(outlook, audit)[:1]]))
    return steps
