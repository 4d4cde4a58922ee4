"""The facts of a finding. They say what the evidence shows, and never why or how."""

from fcpengine.auditing import (
    STRONG_AT,
    Audit,
    Explanation,
    Factor,
    Finding,
    Lead,
    Obstacle,
    Terms,
)
from fcpengine.games import Game
from fcptrainer.common.grammar import counted, listed, sentence, shortened
from fcptrainer.common.numbers import money, odds, percent
from fcptrainer.surveillance.findings.standing import (
    EVEN,
    LONGEST_NAME,
    MOST_NAMED,
    ONE_CARD,
    Standing,
    as_one,
    brief,
    cannot_tell,
    dealer_name,
    evidence_of,
    some_cards,
    standing,
    to_a_flag,
    unit,
    verdict,
)

NOT_SO_PLAYED = "The decisions did not follow the dealer’s hidden cards."
NEEDS_ORDER = "this game can be weighed only with the dealer’s cards in the order dealt"
WOULD_MISS = (  # by order alone
    "This test would miss a player who sees both of the dealer’s cards, sees only the board or "
    "other seats’ cards, or is told the result."
)
NOT_BY_ONE_CARD = f"The decisions did not follow {ONE_CARD}. {WOULD_MISS}"
WHAT_IT_SHOWS = {
    Factor.ORDER: "The decisions follow the dealer’s hidden cards, round after round.",
    Factor.SAME_RESULT: (
        "The decisions follow cards that a player should not know: the dealer’s, or other seats’."
    ),
    Factor.RESULTS: (
        "The decisions match the results too well for honest play. That holds only if the record "
        "is complete."
    ),
}
_OBSTACLES = {
    Obstacle.SKIPPED: "every hand was skipped or could not be read",
    Obstacle.NO_ACTIONS: "the record does not say which hands were folded and which were played",
    Obstacle.NO_DEALER_CARDS: "the record shows too little of the dealer’s cards",
    Obstacle.NO_PLAYER_CARDS: "without dealt order, the player’s cards and suits are needed",
    Obstacle.NO_ORDER: "a dealer is weighed only by cards charted in dealt order",
    Obstacle.SPOILED: "the chart has a fault",
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def in_a_sentence(finding: Finding, audit: Audit) -> str:
    """To stand beside the name, on the report's first page."""
    said, terms, log10 = verdict(finding, audit), audit.terms, finding.log10_evidence
    match standing(finding):
        case Standing.STRONG:
            if finding.is_dealer:
                said = brief(finding)
            if log10 < terms.strong_threshold:
                said += f": it passed {odds(terms.strong_threshold)}, then fell back"
            else:
                said += f", at {odds(log10)}"
        case Standing.LOW_FLAG:
            said += f"; strong evidence takes {odds(STRONG_AT)}"
        case Standing.ORDER_LEAD | Standing.RESULTS_LEAD:
            assert finding.lead is not None
            said += f": {_what_it_depends_on(finding.lead, terms)}"
        case Standing.NOT_WEIGHED:
            said += f": {_obstacle(finding)}"
        case Standing.WATCH:
            said += f": {odds(log10)} is {to_a_flag(finding, audit)}"
        case Standing.CLEAR if finding.by_order_alone:
            said += "; seeing both is not tested"
        case Standing.CLEAR:
            said += f" {evidence_of(finding)}"
    return sentence(said)


def account(finding: Finding, audit: Audit) -> list[str]:
    """In sentences, for paper and the terminal."""
    if finding.obstacle:
        return remarks(finding, audit)
    used = [" ".join(figure) + "." for figure in _used_figure(finding)]
    meaning = _meaning(finding, audit)
    return [_odds_sentence(finding, audit), *used, *meaning, *by_part(finding, audit)]


def figures(finding: Finding, audit: Audit, symbol: str = "") -> list[tuple[str, str]]:
    """For the window, each with its caption."""
    if finding.obstacle:
        return []
    terms = audit.terms
    log10, shown = finding.log10_evidence, _used_figure(finding)
    if log10 >= EVEN:  # lower odds would read as a second verdict
        shown[:0] = (odds(log10), "the evidence so far"), _flag_figure(finding, terms)
    elif finding.flagged_at:
        shown[:0] = ("Fallen back", "but the flag stands"), _flag_figure(finding, terms)
    if fit := finding.explanation:
        whom = " per player" if finding.is_dealer else ""
        shown.append((f"About {hourly(fit, terms, symbol)}", f"gained{whom} {per_hour(terms)}"))
    return shown


def remarks(finding: Finding, audit: Audit) -> list[str]:
    """What `figures` leave unsaid."""
    return _meaning(finding, audit) or [NOT_SO_PLAYED]


def _lead_words(lead: Lead, terms: Terms) -> str:
    reaches = f"the evidence reaches {odds(lead.log10_evidence)}"
    if lead.factor is Factor.ORDER:
        return f"If the dealer’s cards are in the order dealt, {reaches}."
    if _prompted_the_call(terms):
        return (
            f"Counting how the hands ended, {reaches}. But those results prompted the review, and "
            "a lucky run looks the same, so they are left out."
        )
    return (
        "The decisions match the results unusually well. That is normal if losing bets are "
        f"missing, or the record was picked for a win. If neither is so, {reaches}."
    )


def _what_it_depends_on(lead: Lead, terms: Terms) -> str:
    if lead.factor is Factor.ORDER:
        return "it depends on whether the dealer’s cards are in the order dealt"
    if _prompted_the_call(terms):
        return "the results are suspiciously good, but they prompted the review and cannot count"
    return "the results are suspiciously good, but the record may be incomplete or picked for a win"


def _prompted_the_call(terms: Terms) -> bool:
    return terms.complete and terms.called_after > 0


def low_flag_words(terms: Terms) -> str:
    return (
        f"Honest play is flagged up to 1 time in {terms.one_in:,} at these odds. Strong evidence "
        f"takes {odds(STRONG_AT)}."
    )


def hourly(fit: Explanation, terms: Terms, symbol: str = "") -> str:
    """The gain over the best honest play: in money, or in antes if none are recorded."""
    if fit.hourly is None:
        return counted(_roughly(fit.gain * terms.hands_per_hour), "ante")
    return money(_roughly(fit.hourly), symbol=symbol)


def per_hour(terms: Terms) -> str:
    return f"per hour of {terms.hands_per_hour:g} rounds"


def _roughly(amount: float) -> float:
    return float(f"{amount:.2g}")


def _role(finding: Finding) -> str:
    return "dealer" if finding.is_dealer else "player"


def _used_figure(finding: Finding) -> list[tuple[str, str]]:
    """None if every hand counts."""
    if finding.used == finding.rows:
        return []
    return [(f"{finding.used:,} of {finding.rows:,}", f"{unit(finding)}s count as evidence")]


def _flag_figure(finding: Finding, terms: Terms) -> tuple[str, str]:
    """It gives the record's own number for the round, since the video is found by that."""
    flag, count, found = f"{terms.one_in:,} to 1", finding.flagged_at, finding.flagged_in
    if not count:
        return flag, "would bring a flag"
    if found is None:
        return counted(count, unit(finding)), f"to reach the flag, at {flag}"
    where = f"({shortened(found.visit_name, LONGEST_NAME)}) " if found.visit_name else ""
    caption = f"{where}brought the flag, at {flag}"
    if found.label != str(count):  # the curve counts only this person's own
        caption = (
            f"{where}brought the flag; it was this {_role(finding)}’s {unit(finding)} {count:,}"
        )
    return f"Round {shortened(found.label, 12)}", caption


def _flag_moment(finding: Finding) -> str:
    if (found := finding.flagged_in) is None:
        return f"at this {_role(finding)}’s {unit(finding)} {finding.flagged_at:,}"
    where = f"in round {shortened(found.label, 12)}"
    if found.visit_name:
        where += f" of {shortened(found.visit_name, LONGEST_NAME)}"
    return f"{where}, at {shortened(found.time, LONGEST_NAME)}" if found.time else where


def _odds_sentence(finding: Finding, audit: Audit) -> str:
    log10, flag = finding.log10_evidence, f"{audit.terms.one_in:,} to 1"
    if finding.flagged_at:
        passed = f"The evidence passed {flag} {_flag_moment(finding)}"
        if log10 < audit.terms.threshold:
            return f"{passed}. It has fallen back, but the flag stands."
        return f"{passed}, and ended at {odds(log10)}."
    if log10 >= EVEN:
        return f"The evidence {evidence_of(finding)} is {odds(log10)}; a flag takes {flag}."
    if cannot_tell(finding):
        return "As it stands, the record neither flags nor clears."
    if log10 > -EVEN:
        return f"The evidence is about even; a flag takes {flag}."
    way = "against one card being seen" if finding.by_order_alone else "in favor of honest play"
    return f"The evidence is {odds(-log10)} {way}."


def _meaning(finding: Finding, audit: Audit) -> list[str]:
    """What a flag shows, or why the lack of one clears no one."""
    leads = [_lead_words(finding.lead, audit.terms)] if finding.lead else []
    match standing(finding):
        case Standing.STRONG:
            return _what_is_known(finding, audit.terms.game)
        case Standing.LOW_FLAG:
            return [low_flag_words(audit.terms), *leads]
        case Standing.ORDER_LEAD | Standing.RESULTS_LEAD:
            return leads
        case Standing.WATCH:
            return [
                f"This is {to_a_flag(finding, audit)}, but honest play sometimes gets this far."
            ]
        case Standing.NOT_WEIGHED:
            return [
                f"No {unit(finding)} could be used: {_obstacle(finding)}. "
                f"This {_role(finding)} is not cleared."
            ]
        case Standing.THIN:
            return [
                "A record like this one would miss a glimpse of the cards, so it cannot clear "
                f"this {_role(finding)}."
            ]
        case Standing.GAPS:
            gaps = counted(finding.outlook.dealer_gaps if finding.outlook else 0, unit(finding))
            return [f"Some of the dealer’s cards are missing in {gaps}, so low odds prove nothing."]
        case Standing.NO_RESULTS:
            return ["No sign of a glimpse, but this would miss a player who is told the result."]
        case Standing.SHORT:
            return [f"These are too few {unit(finding)}s to clear this {_role(finding)}."]
        case Standing.CLEAR:
            return [NOT_BY_ONE_CARD] if finding.by_order_alone else []


def _what_is_known(finding: Finding, game: Game) -> list[str]:
    assert finding.rests_on is not None
    fit = finding.explanation
    is_implied = fit is not None and finding.rests_on is Factor.ORDER
    lines = [] if is_implied else [WHAT_IT_SHOWS[finding.rests_on]]
    if fit:
        what = _leak(fit, game)
        if fit.cover > 0.1:
            what += f", and using that in {'about half the' if fit.cover >= 0.4 else 'most'} hands"
        who, gain = "Someone" if finding.is_dealer else "This player", percent(fit.gain)
        lines.append(f"{who} seems to be {what}, gaining about {gain} per ante over honest play.")
    return lines


def _obstacle(finding: Finding) -> str:
    assert finding.obstacle is not None
    if finding.by_order_alone and finding.obstacle is Obstacle.NO_ORDER:
        return NEEDS_ORDER
    return _OBSTACLES[finding.obstacle]


def by_part(finding: Finding, audit: Audit) -> list[str]:
    """A player's evidence under each dealer, or a dealer's from each player."""
    if len(finding.parts) < 2 or len(audit.dealers) < 2:
        return []
    strongest = sorted(finding.parts, key=lambda part: -part.log10_evidence)
    nothing = "too little to tell" if cannot_tell(finding) else "no sign"
    parts = [
        f"{as_one(shortened(name, LONGEST_NAME) if finding.is_dealer else dealer_name(name))}, "
        f"{odds(log10) if log10 >= EVEN else nothing} in {counted(hands, 'hand')}"
        for name, hands, log10 in strongest[:MOST_NAMED]
    ]
    if more := len(strongest) - len(parts):
        parts.append(f"and {more:,} more")
    lead = "By player" if finding.is_dealer else "By dealer"
    return [f"{lead}: {'; '.join(parts)}."]


def _leak(fit: Explanation, game: Game) -> str:
    if fit.is_told:
        return "being told whether the hand wins"
    if fit.positions:
        return f"seeing {_places(fit.positions, game)}"
    return f"seeing {some_cards(fit.size, game)}"


def _places(positions: tuple[int, ...], game: Game) -> str:
    card = "hole card" if game.up_cards else "card"
    which = f"{listed([_ORDINALS[place] for place in positions])} " + (
        f"{card}s" if len(positions) > 1 else card
    )
    return f"the {which}" if game.up_cards else f"the dealer’s {which}"
