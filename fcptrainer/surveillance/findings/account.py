"""The facts of a finding. They say what the evidence shows, and never why or how."""

from collections.abc import Sequence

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
    CARELESS,
    EVEN,
    LEADS,
    LONGEST_NAME,
    MOST_NAMED,
    ONE_CARD,
    Standing,
    brief,
    cannot_tell,
    dealer_name,
    evidence,
    evidence_of,
    some_cards,
    standing,
    to_a_flag,
    unit,
    verdict,
)

GAIN = "gain over the best honest play"
NOT_SO_PLAYED = "The decisions charted here did not follow the dealer’s hidden cards."
NEEDS_ORDER = "this game can be weighed only with the dealer’s cards in the order dealt"
WOULD_MISS = (  # by order alone
    "It would not catch a player who sees both of the dealer’s cards, sees only cards of the "
    "board or of other seats, or is told the result."
)
NOT_BY_ONE_CARD = f"The test found no sign that the decisions follow {ONE_CARD}. {WOULD_MISS}"
WHAT_IT_SHOWS = {
    Factor.ORDER: "The decisions follow certain of the dealer’s hidden cards, round after round.",
    Factor.SAME_RESULT: (
        "The decisions follow cards that a player should not know: the dealer’s, or other seats’."
    ),
    Factor.RESULTS: (
        "The decisions match the results too well for honest play. That holds only if the record "
        "is complete, as was stated."
    ),
}
_OBSTACLES = {
    Obstacle.SKIPPED: "every hand was skipped or could not be read",
    Obstacle.NO_ACTIONS: "the record does not say which hands were folded and which were played",
    Obstacle.NO_DEALER_CARDS: "the record shows too little of the dealer’s cards",
    Obstacle.NO_PLAYER_CARDS: "without dealt order, it takes the player’s cards and their suits",
    Obstacle.NO_ORDER: "a dealer is weighed only by cards charted in dealt order",
    Obstacle.SPOILED: "the chart has a fault",
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def in_a_sentence(finding: Finding, audit: Audit, above: Sequence[Finding] = ()) -> str:
    """To stand beside the name, under the conclusion. What fits those `above` is not said again."""
    said, terms, log10 = verdict(finding, audit), audit.terms, finding.log10_evidence
    match standing(finding):
        case Standing.STRONG:
            if finding.is_dealer:
                said = brief(finding)
            if log10 < terms.strong_threshold:
                said += f": it passed {odds(terms.strong_threshold)}, then fell back"
            else:
                said += f", at {odds(log10)}"
            told = [_leak(each.explanation, terms.game) for each in above if each.explanation]
            if fit := finding.explanation:
                leak = _leak(fit, terms.game)
                said += f"; it fits {'the same' if told[-1:] == [leak] else leak}"
        case Standing.LOW_FLAG:
            said += f"; strong evidence takes {odds(STRONG_AT)}"
        case Standing.ORDER_LEAD | Standing.RESULTS_LEAD:
            assert finding.lead is not None
            said += f": {what_it_depends_on(finding.lead, terms)}"
        case Standing.NOT_WEIGHED:
            said += f": {_obstacle(finding)}"
        case Standing.WATCH:
            said += f": {odds(log10)} is {to_a_flag(finding, audit)}; {_to_settle(finding)}"
        case Standing.THIN | Standing.GAPS | Standing.SHORT:
            said += f"; {_to_settle(finding)}"
        case Standing.NO_RESULTS:
            said += "; it shows no sign of a glimpse"
        case Standing.CLEAR if finding.by_order_alone:
            said += "; seeing both would not show"
        case Standing.CLEAR:
            said += f" {evidence_of(finding)}"
    return sentence(said)


def account(finding: Finding, audit: Audit) -> list[str]:
    """All of it in sentences, for paper and the terminal."""
    if finding.obstacle:
        return remarks(finding, audit)
    used = " ".join(_used_figure(finding)) + "."
    worth = [_worth(finding, finding.explanation, audit.terms)] if finding.explanation else []
    return [
        f"{_odds_sentence(finding, audit)} {used}",
        *_meaning(finding, audit),
        *worth,
        *by_part(finding, audit),
    ]


def figures(finding: Finding, audit: Audit) -> list[tuple[str, str]]:
    """Each with its caption. With `remarks` and `by_part`, they say what `account` does."""
    if finding.obstacle:
        return []
    terms = audit.terms
    flag = f"{terms.one_in:,} to 1"
    shown = [_odds_figure(finding)]
    if finding.flagged_at:
        shown.append(_flag_figure(finding, finding.flagged_at, flag))
    else:
        shown.append((flag, "would bring a flag"))
    shown.append(_used_figure(finding))
    if fit := finding.explanation:
        cash = "" if fit.hourly is None else f" ({money(_roughly(fit.hourly))} in money)"
        whom = "one player" if finding.is_dealer else "this player"
        shown.append((_antes(fit, terms), f"an hour{cash}: what it is worth to {whom}"))
    return shown


def remarks(finding: Finding, audit: Audit) -> list[str]:
    """What `figures` leave unsaid."""
    lines = _meaning(finding, audit) or [NOT_SO_PLAYED]
    if fit := finding.explanation:
        pace = f"An hour is taken as {audit.terms.hands_per_hour:g} rounds."
        lines[-1] += f" {_gain(finding, fit)} {pace}"
    return lines


def lead_words(lead: Lead, terms: Terms) -> str:
    reaches = f"the evidence reaches {odds(lead.log10_evidence)}"
    if lead.factor is Factor.ORDER:
        return f"If the dealer’s cards are in the order dealt, {reaches}."
    if _prompted_the_call(terms):
        return (
            f"Counting how the hands ended, {reaches}. But those results prompted the review, and "
            "a lucky run looks the same, so they are left out."
        )
    return (
        "The decisions match the results unusually well. That is to be expected if losing bets are "
        f"missing from the record, or if it was picked for a win. If neither is so, {reaches}."
    )


def what_it_depends_on(lead: Lead, terms: Terms) -> str:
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


def hourly(fit: Explanation, terms: Terms) -> str:
    return f"{_antes(fit, terms) if fit.hourly is None else money(_roughly(fit.hourly))} an hour"


def _antes(fit: Explanation, terms: Terms) -> str:
    antes = _roughly(fit.gain * terms.hands_per_hour)
    return f"{antes:,g} {'ante' if antes == 1 else 'antes'}"


def _roughly(amount: float) -> float:
    return float(f"{amount:.2g}")


def _whose(finding: Finding) -> str:
    return "this dealer’s" if finding.is_dealer else "this player’s"


def _used_figure(finding: Finding) -> tuple[str, str]:
    used, rows, noun = finding.used, finding.rows, unit(finding)
    if rows == 1:
        return "The one", f"{noun} counts as evidence"
    share = f"All {rows:,}" if used == rows else f"{used:,} of {rows:,}"
    return share, f"{noun}s count as evidence"


def _flag_figure(finding: Finding, count: int, flag: str) -> tuple[str, str]:
    """The record's own number for the round comes first, since the video is found by it."""
    if finding.flagged_in is None or finding.flagged_in.name(count) == str(count):
        return counted(count, unit(finding)), f"to reach the flag, at {flag}"
    after = f"after {count:,} of {_whose(finding)} {unit(finding)}s"
    label, visit = finding.flagged_in.label, finding.flagged_in.visit_name
    where = f"({shortened(visit, LONGEST_NAME)}) " if visit else ""
    return f"Round {shortened(label, 12)}", f"{where}brought the flag, {after}"


def _flag_moment(finding: Finding) -> str:
    own = f"{_whose(finding)} {unit(finding)} {finding.flagged_at:,}"
    if (found := finding.flagged_in) is None:
        return f"at {own}"
    record = shortened(found.visit_name, LONGEST_NAME) or "the record"
    where = f"in round {shortened(found.label, 12)} of {record}"
    if found.time:
        where += f", at {shortened(found.time, LONGEST_NAME)}"
    return where if found.name(0) == str(finding.flagged_at) else f"{where} ({own})"


def _odds_figure(finding: Finding) -> tuple[str, str]:
    log10 = finding.log10_evidence
    if log10 >= EVEN:
        what = "that cards are being seen" if finding.is_dealer else evidence_of(finding)
        return odds(log10), f"evidence {what}"
    if finding.flagged_at:
        return "Fallen back", "since the flag, which stands"
    if standing(finding) in LEADS:
        return "Not settled", "as the record stands"
    if cannot_tell(finding):
        return "Too little", "to tell either way"
    if log10 > -EVEN:
        return "About even", "the evidence leans neither way"
    return odds(-log10), _other_way(finding)


def _other_way(finding: Finding) -> str:
    return "against one card being seen" if finding.by_order_alone else "in favor of honest play"


def _odds_sentence(finding: Finding, audit: Audit) -> str:
    log10, flag = finding.log10_evidence, f"{audit.terms.one_in:,} to 1"
    if finding.flagged_at:
        now = f"is {odds(log10)}"
        if log10 < audit.terms.threshold:
            now = "has fallen back, but the flag stands"
        return (
            f"The evidence passed {flag} {_flag_moment(finding)}. Over all {_whose(finding)} "
            f"{unit(finding)}s it {now}."
        )
    if log10 >= EVEN:
        return f"The evidence {evidence_of(finding)} is {odds(log10)}; a flag takes {flag}."
    if cannot_tell(finding):
        return "As it stands, the record neither flags nor clears."
    if log10 > -EVEN:
        return f"The evidence is about even; a flag takes {flag}."
    return f"The evidence is {odds(-log10)} {_other_way(finding)}."


def _meaning(finding: Finding, audit: Audit) -> list[str]:
    """What a flag shows, or why the lack of one clears no one."""
    leads = [lead_words(finding.lead, audit.terms)] if finding.lead else []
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
            return [f"No {unit(finding)} could be used: {_obstacle(finding)}. This clears no one."]
        case Standing.THIN:
            return [
                "A record like this one would miss a glimpse of the cards, so it clears no one."
            ]
        case Standing.GAPS:
            gaps = counted(finding.outlook.dealer_gaps if finding.outlook else 0, unit(finding))
            return [f"Some of the dealer’s cards are missing in {gaps}, so low odds clear no one."]
        case Standing.NO_RESULTS:
            return [
                "It shows no sign of a glimpse, but would miss a player who is told the result."
            ]
        case Standing.SHORT:
            return [f"These are too few {unit(finding)}s to clear anyone."]
        case Standing.CLEAR:
            return [NOT_BY_ONE_CARD] if finding.by_order_alone else []


def _what_is_known(finding: Finding, game: Game) -> list[str]:
    assert finding.rests_on is not None
    lines = [WHAT_IT_SHOWS[finding.rests_on]]
    if finding.is_dealer:
        lines[0] += f" {CARELESS}"
    if fit := finding.explanation:
        what = _leak(fit, game)
        if fit.cover > 0.1:
            what += f", and using that in {'about half the' if fit.cover >= 0.4 else 'most'} hands"
        who = "someone" if finding.is_dealer else "this player"
        lines.append(f"It looks as if {who} is {what}.")
    return lines


def _obstacle(finding: Finding) -> str:
    assert finding.obstacle is not None
    if finding.by_order_alone and finding.obstacle is Obstacle.NO_ORDER:
        return NEEDS_ORDER
    return _OBSTACLES[finding.obstacle]


def _to_settle(finding: Finding) -> str:
    if finding.outlook and finding.outlook.more:
        return f"about {finding.outlook.more:,} more rounds should settle it"
    return "it takes a fuller chart to settle it"


def _gain(finding: Finding, fit: Explanation) -> str:
    """A dealer's estimate and a player's rest on different hands, so each says which."""
    play = "the play under this dealer" if finding.is_dealer else "this player’s hands alone"
    return f"Judging by {play}, the {GAIN} is about {percent(fit.gain)} of each ante."


def _worth(finding: Finding, fit: Explanation, terms: Terms) -> str:
    whom = " to each player using it" if finding.is_dealer else ""
    return (
        f"{_gain(finding, fit)} At {terms.hands_per_hour:g} rounds an "
        f"hour, that is about {hourly(fit, terms)}{whom}."
    )


def by_part(finding: Finding, audit: Audit) -> list[str]:
    """A player's evidence under each dealer, or a dealer's from each player."""
    if len(finding.parts) < 2 or len(audit.dealers) < 2:
        return []
    strongest = sorted(finding.parts, key=lambda part: -part.log10_evidence)
    is_blind = cannot_tell(finding)
    parts = [
        f"{shortened(name, LONGEST_NAME) if finding.is_dealer else dealer_name(name)}, "
        f"{evidence(log10, is_blind, finding.by_order_alone)} over {counted(hands, 'hand')}"
        for name, hands, log10 in strongest[:MOST_NAMED]
    ]
    if more := len(strongest) - len(parts):
        parts.append(f"and {more:,} more")
    lead = "Each player, under this dealer only" if finding.is_dealer else "Under each dealer alone"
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
