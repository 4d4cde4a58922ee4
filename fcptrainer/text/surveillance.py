"""A finding in words. It says what the evidence shows, and never why or how."""

import re

from fcpengine.surveillance import GAME, Audit, Explanation, Finding, TellingHand, Terms
from fcptrainer.text.grammar import counted, listed, shortened
from fcptrainer.text.lists import first_few, part_title
from fcptrainer.text.numbers import money, odds, percent
from fcptrainer.text.sheet import Number, Sheet

MOST_NAMED, _MOST_ROWS = 6, 20
ORDER_QUESTION = "The hole cards were written down in the order dealt, before any were moved"
GAPS_QUESTION = "Whether a hand’s cards were seen has nothing to do with whether it won"
TELLING_KEY = (
    "The ringed hole cards explain the play. A normal play can weigh too, if most other hole cards "
    "would have changed it."
)
NEXT_STEPS = [
    "Audit the dealer’s procedure: how the cards leave the shuffler and are spread, and what can "
    "be seen from each seat.",
    "If a game dumps, consider collusion between a dealer and a player.",
    "Check the telling hands against the video before acting. A finding of extra information "
    "does not say how it was got: players who share their cards have some too.",
    "For anyone still in doubt, chart more hands and add them to this case.",
]


def headline(finding: Finding) -> str:
    return f"{finding.name}: {finding.verdict}"


def account(finding: Finding, audit: Audit) -> list[str]:
    """The sentences under the headline."""
    used, terms = len(finding.numbers), audit.terms
    lines = [f"{used:,} of {counted(finding.rows, 'hand')} could be used."]
    held_back = audit.withheld and finding.log10_evidence >= terms.threshold
    if used:
        flag = f"; a flag takes {terms.one_in:,} to 1"
        if finding.flagged_at:
            flag = f", and passed {terms.one_in:,} to 1 at this player’s hand {finding.flagged_at}"
        elif held_back:
            flag = ", which would be a flag but for the unseen cards"
        lines[0] += f" The evidence stands at {odds(finding.log10_evidence)}{flag}."
    if finding.short and not (finding.flagged_at or held_back):
        lines.append("This is a short record: too few hands to clear anyone.")
    if finding.explanation is not None and not audit.withheld:
        lines.append(explanation(finding.explanation, terms))
    if len(finding.dealers) > 1:
        parts = [
            f"{d.dealer}, {odds(d.log10_evidence)} over {counted(d.hands, 'hand')}"
            for d in finding.dealers
        ]
        lines.append(f"By dealer: {'; '.join(parts)}.")
    return lines


def explanation(fit: Explanation, terms: Terms) -> str:
    leak = fit.leak
    what = (
        "being told whether the hand wins"
        if leak.is_told
        else f"seeing {counted(leak.size, 'hole card')}"
    )
    if leak.positions:
        what += f" (position{'s' * (leak.size > 1)} {listed([str(p + 1) for p in leak.positions])})"
    elif terms.dealt_order and not leak.is_told:
        what += " in varying positions"
    if fit.cover > 0.1:
        what += f", acted on in {'about half the' if fit.cover >= 0.4 else 'most'} hands"
    hourly = f"{fit.gain * terms.hands_per_hour:,.1f} antes an hour"
    if fit.hourly is not None:
        hourly = f"{money(round(fit.hourly))} an hour in money, from the recorded antes"
    return (
        f"The play is best explained by {what}. That is worth {percent(fit.gain)} of each ante "
        f"over honest best play: about {hourly}, at {terms.hands_per_hour:g} hands an hour."
    )


def telling_title(finding: Finding) -> str:
    in_all = finding.explanation.telling_in_all if finding.explanation else 0
    return part_title("The hands that weigh most", len(finding.telling), in_all)


def telling_words(hand: TellingHand) -> tuple[str, str, str, str]:
    """Which hand, what was played, and the two best plays."""
    stake, name = hand.played.stake, hand.played.hand or hand.number
    return (
        f"Hand {name}",
        f"Raise {stake}" if stake else "Fold",
        GAME.labels[hand.on_up_card],
        GAME.labels[hand.informed],
    )


def telling_time(hand: TellingHand) -> str:
    """The time of day, to find it on the video."""
    clock = re.search(r"\d{1,2}:\d\d(:\d\d)?( ?[AaPp][Mm])?", hand.played.time)
    return clock[0] if clock else shortened(hand.played.time, 11)


def gaps_warning(audit: Audit) -> str:
    if not audit.withheld:
        return ""
    first = audit.gaps[0].player + (f", hand {audit.gaps[0].hand}" if audit.gaps[0].hand else "")
    return (
        f"No one is flagged, because {counted(audit.raised_gaps, 'raised hand')} had unseen cards "
        f"or {'was' if audit.raised_gaps == 1 else 'were'} skipped (the first: {first}). "
        "If losers mucked their cards, the hands that are left make an honest player look "
        "informed. Fill in the cards, or confirm that the gaps have nothing to do with results."
    )


def skipped_note(numbers: list[int]) -> list[str]:
    return [f"Skipped {_rows(numbers)}."] if numbers else []


def unseen_note(numbers: list[int]) -> list[str]:
    return [f"Left out, for unseen cards, {_rows(numbers)}."] if numbers else []


def short_note(audit: Audit) -> list[str]:
    names = [each.name for each in audit.findings if each.short and not each.flagged_at]
    if not names:
        return []
    return [f"Short records, too few hands to clear anyone: {first_few(names, MOST_NAMED)}."]


def _rows(numbers: list[int]) -> str:
    return f"{counted(len(numbers), 'row')}: {first_few(numbers, _MOST_ROWS)}"


def guarantee(audit: Audit) -> str:
    tested, rate = sum(bool(finding.numbers) for finding in audit.findings), audit.terms.one_in
    text = (
        f"{counted(tested, 'player')} {'was' if tested == 1 else 'were'} tested. An honest player, "
        f"however skilled, poor or lucky, is flagged at most 1 time in {rate:,}"
    )
    return text + (
        f"; for any of the {tested}, at most {tested} in {rate:,}." if 1 < tested < rate else "."
    )


def conditions(audit: Audit) -> list[str]:
    terms = audit.terms
    order = "Hole-card positions were not used, so their order in the record does not matter."
    gaps = "No raised hand had unseen cards."
    if audit.raised_gaps:
        said = (
            "This was confirmed to be" if terms.gaps_unrelated else "This was not confirmed to be"
        )
        gaps = f"{counted(audit.raised_gaps, 'raised hand')} had unseen cards. "
        gaps += f"{said} unrelated to results."
    return [
        "The deck was fairly shuffled, and the cards and actions were recorded correctly.",
        "No hand was left out because of its result or its hole cards, and the record was not "
        "picked from many because of how its hands turned out.",
        "The hole cards were confirmed to be in dealt order." if terms.dealt_order else order,
        gaps,
        "An honest player is one who acts on only their own cards and the up-card.",
    ]


def findings_sheet(audit: Audit) -> Sheet:
    rows = [
        (
            f.name,
            f.verdict.capitalize(),
            len(f.numbers),
            f.rows - len(f.numbers),
            Number(f.log10_evidence, odds(f.log10_evidence)),
        )
        for f in audit.findings
    ]
    return Sheet("Findings", ("Player", "Finding", "Hands used", "Left out", "Evidence"), rows)
