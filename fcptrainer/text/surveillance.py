"""A finding in words. It says what the evidence shows, and never why or how."""

from fcpengine.games import Game
from fcpengine.surveillance import (
    Audit,
    Detail,
    Explanation,
    Finding,
    Obstacle,
    Outlook,
    Terms,
    Verdict,
)
from fcptrainer.text.grammar import counted, listed, sentence, shortened
from fcptrainer.text.lists import first_few
from fcptrainer.text.numbers import money, odds, percent
from fcptrainer.text.sheet import Sheet

ORDER_QUESTION = "The dealer’s cards are in the order dealt, before any were moved"
GAPS_QUESTION = (
    "Cards were missed only by accident, such as a blocked camera, and not because losers mucked"
)
CALLED_QUESTION = "A win prompted this review"
PAUSE = "pause the video on the frame where the dealer turns the cards over"
FILL_IN = (
    "Fill in the unseen cards if the video has them, or confirm that they were missed only by "
    "accident, if that is so."
)
CARELESS = "The usual cause is a careless deal."
GAIN = "gain over honest best play"
MOST_NAMED = 6

_CARDS_SEEN = "that this dealer’s cards are being seen"
_LONGEST_NAME = 40
_EVEN = 0.3  # log10: odds under 2 to 1 either way
_WORTH_SAYING = 0.85  # of the rounds that a record takes as it is
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_OBSTACLES = {
    Obstacle.SKIPPED: (
        "every hand was skipped or could not be read",
        "Correct those hands, and use them again.",
    ),
    Obstacle.NO_ACTIONS: (
        "the record does not say which hands were folded and which were played",
        "Chart what each seat did in each round.",
    ),
    Obstacle.NO_DEALER_CARDS: (
        "the record shows too little of the dealer’s cards",
        f"To chart them, {PAUSE}. Ranks alone will do.",
    ),
    Obstacle.NO_PLAYER_CARDS: (
        "the players’ cards are missing, and the dealer’s are not known to be in dealt order",
        f"Chart the players’ cards; or {PAUSE}, and confirm dealt order.",
    ),
    Obstacle.BEFORE_THE_CALL: (
        "every hand came before the call, and those count only in dealt order",
        f"Chart rounds from after the call; or {PAUSE}, and chart these in that order.",
    ),
    Obstacle.SPOILED: (
        "the way that the cards were charted spoils the tests",
        "The warning about the chart gives the cure.",
    ),
}
_RECORDS = {
    Detail.EVERY_CARD: "",
    Detail.FOLDS_MUCKED: "",
    Detail.RANKS: ", with no suits,",
    Detail.LOSERS_MUCKED: ", with losing hands mucked,",
    Detail.ACTIONS: ", with no player’s cards,",
    Detail.NAMES: ", with only the names of hands,",
}


def ranked(audit: Audit) -> list[Finding]:
    """Players and dealers together, the strongest finding first."""
    verdicts = list(Verdict)
    return sorted(
        [*audit.players, *audit.dealers],
        key=lambda each: (-verdicts.index(each.verdict), bool(each.obstacle), -each.log10_evidence),
    )


def dealer_name(name: str) -> str:
    """So that it cannot be taken for a player's."""
    name = shortened(name, _LONGEST_NAME)
    return name if "dealer" in name.casefold() else f"Dealer {name}" if name else "The dealer"


def who(finding: Finding) -> str:
    if finding.is_dealer:
        return dealer_name(finding.name)
    return shortened(finding.name, _LONGEST_NAME)


def named(findings: list[Finding]) -> str:
    """For the middle of a sentence."""
    names = ["the dealer" if each.is_dealer and not each.name else who(each) for each in findings]
    return first_few(names, MOST_NAMED)


def cards_seen(dealers: list[Finding]) -> str:
    """Whose cards they are, lest it seem that the dealer is the one who looks."""
    whose = f"{named(dealers)}’s cards" if len(dealers) == 1 else f"the cards of {named(dealers)}"
    return f"Strong evidence that {whose} are being seen"


def evidence_of(finding: Finding) -> str:
    """To follow the word "evidence"."""
    return _CARDS_SEEN if finding.is_dealer else "of extra information"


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


def is_thin(finding: Finding) -> bool:
    """A record of this kind gives low odds whether or not cards are seen, however long it is."""
    outlook = finding.outlook
    is_low = finding.verdict is Verdict.NONE and not finding.obstacle
    return is_low and outlook is not None and outlook.usual is None


def cannot_tell(finding: Finding, audit: Audit) -> bool:
    """Low odds say nothing for this person."""
    return is_thin(finding) or is_held_down(finding, audit)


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
    if finding.verdict is Verdict.STRONG and finding.is_dealer:
        return f"strong evidence {_CARDS_SEEN}"
    if finding.verdict is Verdict.NONE and is_held_down(finding, audit):
        return "not settled, because of unseen cards"
    if is_thin(finding):
        return "not settled, because the record shows too little"
    if finding.verdict is Verdict.NONE and finding.short:
        return "not settled, because the record is short"
    return finding.verdict


def headline(finding: Finding, audit: Audit) -> str:
    if finding.verdict is Verdict.STRONG and finding.is_dealer:
        return cards_seen([finding])
    return f"{who(finding)}: {verdict(finding, audit)}"


def evidence(log10: float, is_blind: bool = False) -> str:
    """Bare odds always point toward a flag. A blind record cannot speak for anyone."""
    if log10 >= _EVEN:
        return odds(log10)
    if is_blind:
        return "too little to tell"
    return "about even" if log10 > -_EVEN else "leaning honest"


def in_a_sentence(finding: Finding, audit: Audit) -> str:
    """To stand beside the name."""
    said, terms = verdict(finding, audit), audit.terms
    if finding.obstacle:
        return sentence(f"{said}: {_OBSTACLES[finding.obstacle][0]}")
    if finding.flagged_at:
        said += f", at {odds(finding.log10_evidence)}"
        if finding.log10_evidence < terms.threshold:
            said = f"{verdict(finding, audit)}: it passed {terms.one_in:,} to 1, then fell back"
        if fit := finding.explanation:
            said += f"; it fits {_leak(fit, terms.game)}"
        return sentence(said)
    if finding.verdict is Verdict.WATCH:
        said += f": {odds(finding.log10_evidence)} is short of a flag"
    elif is_held_down(finding, audit):
        return sentence(f"{said} in {counted(finding.costly_gaps, 'played hand')}")
    elif not finding.short:
        return sentence(f"{said} {evidence_of(finding)}")
    if finding.outlook and finding.outlook.more:
        return sentence(f"{said}; {_more_rounds(finding.outlook.more)} should settle it")
    return sentence(f"{said}; it takes a fuller chart to settle it")


def account(finding: Finding, audit: Audit) -> list[str]:
    """The sentences under the headline."""
    terms = audit.terms
    if finding.obstacle:
        cause = _OBSTACLES[finding.obstacle][0]
        return [f"No {unit(finding)} could be used: {cause}. This clears no one."]
    lines = [
        f"{finding.used:,} of {counted(finding.rows, unit(finding))} could be used. "
        + _standing(finding, audit)
    ]
    if is_held_down(finding, audit):
        lines.append(
            f"Cards were not seen in {counted(finding.costly_gaps, 'played hand')}. Without dealt "
            "order, each must count as far in the player’s favour as it could, or a record of "
            "winners would accuse anyone. So low odds here clear no one."
        )
    elif is_thin(finding):
        lines.append(
            "A record like this one looks much the same whether or not cards are being glimpsed. "
            "So low odds here clear no one."
        )
    elif finding.short and not finding.flagged_at:
        lines.append(f"This is a short record: too few {unit(finding)}s to clear anyone.")
    if finding.costly_gaps and not finding.flagged_at and in_dealt_order(audit):
        lines.append(
            f"Cards were not seen in {counted(finding.costly_gaps, 'played hand')}. That does not "
            "hide a glimpse of the same cards each round, but it could hide other knowledge."
        )
    if finding.flagged_at and finding.is_dealer and not is_told(finding):
        lines.append(f"Play under this dealer follows cards that should be hidden. {CARELESS}")
    if finding.explanation:
        lines.append(_explanation(finding.explanation, terms))
    elif finding.flagged_at:
        lines.append("The record does not single out what is known, or how much it is worth.")
    if len(finding.parts) > 1 and len(audit.dealers) > 1:
        lines.append(_by_part(finding, cannot_tell(finding, audit)))
    return lines


def advice(finding: Finding, audit: Audit) -> list[str]:
    """For whoever is charting: what it would take to settle this finding."""
    if finding.obstacle:
        return [_OBSTACLES[finding.obstacle][1]]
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
            f"The best shortcut is to {PAUSE}, and chart each one in that order: that takes about "
            f"{ordered:,} rounds in all."
            + " If this record was made that way, confirm dealt order."
            * may_be_so
        )
        rounds = ordered
    if _is_sooner(outlook.at_best, rounds):
        order = "" if in_dealt_order(audit) else " in dealt order and"
        lines.append(
            f"With every card that is turned up charted{order} with its suit, it takes about "
            f"{outlook.at_best:,} rounds in all."
        )
    return lines


def hourly(fit: Explanation, terms: Terms) -> str:
    if fit.hourly is None:
        return f"{fit.gain * terms.hands_per_hour:,.1f} antes an hour"
    return f"{money(float(f'{fit.hourly:.2g}'))} an hour"


def findings_sheet(audit: Audit) -> Sheet:
    rows = [(who(each), brief(each, audit)) for each in ranked(audit)]
    return Sheet("Players and dealers", ("Who", "Finding"), rows)


def _standing(finding: Finding, audit: Audit) -> str:
    log10, flag = finding.log10_evidence, f"{audit.terms.one_in:,} to 1"
    now = odds(log10) if log10 >= _EVEN else "about even"
    if log10 <= -_EVEN:
        now = f"{odds(-log10)} in favour of honest play"
    if finding.flagged_at:
        whose = "dealer" if finding.is_dealer else "player"
        moment = f"this {whose}’s {unit(finding)} {finding.flagged_at:,}"
        return f"The evidence passed {flag} at {moment}, and now stands at {now}."
    if log10 >= _EVEN:
        what = _CARDS_SEEN if finding.is_dealer else "for extra information"
        return f"The evidence is {now} {what}; a flag takes {flag}."
    if cannot_tell(finding, audit):
        return "They hold too little to tell either way."
    return f"The evidence is {now}; a flag takes {flag}{' the other way' * (log10 <= -_EVEN)}."


def _leak(fit: Explanation, game: Game) -> str:
    if fit.is_told:
        return "being told whether the hand wins"
    if fit.positions:
        return f"seeing {_places(fit.positions, game)}"
    return f"seeing {_some_cards(fit.size, game)}"


def _places(positions: tuple[int, ...], game: Game) -> str:
    card = "hole card" if game.up_cards else "card"
    which = (
        f"{listed([_ORDINALS[place] for place in positions])} {card}{'s' * (len(positions) > 1)}"
    )
    return f"the {which}" if game.up_cards else f"the dealer’s {which}"


def _some_cards(size: int, game: Game) -> str:
    return counted(size, "hole card") if game.up_cards else f"{size} of the dealer’s cards"


def _explanation(fit: Explanation, terms: Terms) -> str:
    what = _leak(fit, terms.game)
    if fit.cover > 0.1:
        what += f", acted on in {'about half the' if fit.cover >= 0.4 else 'most'} hands"
    whose = "for each player who uses it" if fit.hourly is None else "at the recorded antes"
    return (
        f"The play is best explained by {what}. The {GAIN} is {percent(fit.gain)} of each ante: "
        f"about {hourly(fit, terms)} {whose}, with "
        f"{terms.hands_per_hour:g} rounds an hour."
    )


def _by_part(finding: Finding, is_blind: bool) -> str:
    strongest = sorted(finding.parts, key=lambda part: -part.log10_evidence)
    parts = [
        f"{shortened(name, _LONGEST_NAME) if finding.is_dealer else dealer_name(name)}, "
        f"{evidence(log10, is_blind)} over {counted(hands, 'hand')}"
        for name, hands, log10 in strongest[:MOST_NAMED]
    ]
    if more := len(strongest) - len(parts):
        parts.append(f"and {more:,} more")
    return f"By {'player' if finding.is_dealer else 'dealer'}: {'; '.join(parts)}."


def _to_settle(outlook: Outlook, game: Game) -> str:
    premise = f"If someone is seeing {_some_cards(outlook.size, game)}"
    kind = _RECORDS[outlook.detail]
    if outlook.more is None:
        return f"{premise}, a record like this one{kind} would not show it in any sensible time."
    return f"{premise}, {_more_rounds(outlook.more)} like these{kind} should bring a flag."


def _more_rounds(rounds: int) -> str:
    return f"about {rounds:,} more rounds"


def _is_sooner(rounds: int, than: int | None) -> bool:
    return than is None or rounds < _WORTH_SAYING * than
