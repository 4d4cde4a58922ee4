"""The facts of a finding. They say what the evidence shows, and never why or how."""

from fcpengine.games import Game
from fcpengine.surveillance import Audit, Explanation, Finding, Obstacle, Terms, Verdict
from fcptrainer.text.grammar import counted, listed, sentence, shortened
from fcptrainer.text.numbers import money, odds, percent
from fcptrainer.text.surveillance import (
    CARELESS,
    EVEN,
    LONGEST_NAME,
    MOST_NAMED,
    cannot_tell,
    dealer_name,
    evidence,
    evidence_of,
    hides_folds,
    in_dealt_order,
    is_held_down,
    is_thin,
    is_told,
    needs_order,
    some_cards,
    to_a_flag,
    unit,
    verdict,
)

GAIN = "gain over the best honest play"
_OBSTACLES = {
    Obstacle.SKIPPED: "every hand was skipped or could not be read",
    Obstacle.NO_ACTIONS: "the record does not say which hands were folded and which were played",
    Obstacle.NO_DEALER_CARDS: "the record shows too little of the dealer’s cards",
    Obstacle.NO_PLAYER_CARDS: (
        "the players’ cards are missing, and the dealer’s are not known to be in dealt order"
    ),
    Obstacle.BEFORE_THE_CALL: "every hand came before the call, and such hands need dealt order",
    Obstacle.SPOILED: "the chart has a fault",
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def in_a_sentence(finding: Finding, audit: Audit) -> str:
    """To stand beside the name."""
    said, terms = verdict(finding, audit), audit.terms
    if finding.obstacle:
        return sentence(f"{said}: {_OBSTACLES[finding.obstacle]}")
    if finding.flagged_at:
        said += f", at {odds(finding.log10_evidence)}"
        if finding.log10_evidence < terms.threshold:
            said = f"{verdict(finding, audit)}: it passed {terms.one_in:,} to 1, then fell back"
        if fit := finding.explanation:
            said += f"; it fits {_leak(fit, terms.game)}"
        return sentence(said)
    if finding.verdict is Verdict.WATCH:
        said += f": {odds(finding.log10_evidence)} is {to_a_flag(finding, audit)}"
    elif is_held_down(finding, audit):
        return sentence(f"{said} in {counted(finding.costly_gaps, 'played hand')}")
    elif not finding.short:
        return sentence(f"{said} {evidence_of(finding, audit.terms.game)}")
    if finding.outlook and finding.outlook.more:
        return sentence(f"{said}; about {finding.outlook.more:,} more rounds should settle it")
    return sentence(f"{said}; it takes a fuller chart to settle it")


def account(finding: Finding, audit: Audit) -> list[str]:
    """All of it in sentences, for paper and the terminal."""
    if finding.obstacle:
        return remarks(finding, audit)
    used = " ".join(_used_figure(finding)) + "."
    worth = [_worth(finding, finding.explanation, audit.terms)] if finding.explanation else []
    return [
        f"{_standing(finding, audit)} {used}",
        *_cautions(finding, audit),
        *_cause(finding, audit),
        *worth,
        *by_part(finding, audit),
    ]


def figures(finding: Finding, audit: Audit) -> list[tuple[str, str]]:
    """Each with its caption. With `remarks` and `by_part`, they say what `account` does."""
    if finding.obstacle:
        return []
    terms = audit.terms
    flag = f"{terms.one_in:,} to 1"
    shown = [_odds_figure(finding, audit)]
    if finding.flagged_at:
        shown.append(_flag_figure(finding, finding.flagged_at, flag))
    else:
        shown.append((flag, "would bring a flag"))
    shown.append(_used_figure(finding))
    if fit := finding.explanation:
        chips = "" if fit.hourly is None else f" ({_chips(fit.hourly)})"
        whom = "one player" if finding.is_dealer else "this player"
        shown.append((_antes(fit, terms), f"an hour{chips}: what it is worth to {whom}"))
    return shown


def remarks(finding: Finding, audit: Audit) -> list[str]:
    """What `figures` leave unsaid."""
    if finding.obstacle:
        why = _OBSTACLES[finding.obstacle]
        return [f"No {unit(finding)} could be used: {why}. This clears no one."]
    cause = _cause(finding, audit)
    if fit := finding.explanation:
        pace = f"An hour is taken as {audit.terms.hands_per_hour:g} rounds."
        cause[-1] += f" {_gain(finding, fit)} {pace}"
    plainly = "The decisions charted here did not follow the dealer’s hidden cards."
    return _cautions(finding, audit) or cause or [plainly]


def hourly(fit: Explanation, terms: Terms) -> str:
    """A record names no currency, so its money is counted in chips."""
    return f"{_antes(fit, terms) if fit.hourly is None else _chips(fit.hourly)} an hour"


def _antes(fit: Explanation, terms: Terms) -> str:
    antes = _roughly(fit.gain * terms.hands_per_hour)
    return f"{antes:,g} ante{'s' * (antes != 1)}"


def _chips(amount: float) -> str:
    return f"{money(_roughly(amount))} in chips"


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
    if finding.flagged_in is None or finding.flagged_in.label == str(count):
        return counted(count, unit(finding)), f"to reach the flag, at {flag}"
    after = f"after {count:,} of {_whose(finding)} {unit(finding)}s"
    return f"Round {shortened(finding.flagged_in.label, 12)}", f"brought the flag, {after}"


def _flag_moment(finding: Finding) -> str:
    own = f"{_whose(finding)} {unit(finding)} {finding.flagged_at:,}"
    if (found := finding.flagged_in) is None:
        return f"at {own}"
    where = f"in round {shortened(found.label, 12)} of the record"
    where += f", at {shortened(found.time, LONGEST_NAME)}" * bool(found.time)
    return where if found.label == str(finding.flagged_at) else f"{where} ({own})"


def _odds_figure(finding: Finding, audit: Audit) -> tuple[str, str]:
    log10 = finding.log10_evidence
    if log10 >= EVEN:
        what = (
            "that cards are being seen"
            if finding.is_dealer
            else evidence_of(finding, audit.terms.game)
        )
        return odds(log10), f"evidence {what}"
    if cannot_tell(finding, audit):
        return "Too little", "to tell either way"
    if finding.flagged_at and (finding.unseen_folds or finding.costly_gaps):
        return "Fallen back", "since the flag, which stands"
    if hides_folds(finding, audit):
        return "No evidence", "in a record long enough to catch most who see cards"
    if log10 > -EVEN:
        return "About even", "the evidence leans neither way"
    return odds(-log10), "in favour of honest play"


def _standing(finding: Finding, audit: Audit) -> str:
    log10, flag = finding.log10_evidence, f"{audit.terms.one_in:,} to 1"
    now = odds(log10) if log10 >= EVEN else "about even"
    if log10 <= -EVEN:
        now = f"{odds(-log10)} in favour of honest play"
        if (finding.unseen_folds or finding.costly_gaps) and not in_dealt_order(audit):
            now = "below even, with unseen hands given the benefit of the doubt"
    if finding.flagged_at:
        return (
            f"The evidence passed {flag} {_flag_moment(finding)}. Over all {_whose(finding)} "
            f"{unit(finding)}s it is {now}."
        )
    if log10 >= EVEN:
        return (
            f"The evidence {evidence_of(finding, audit.terms.game)} is {now}; a flag takes {flag}."
        )
    if cannot_tell(finding, audit):
        return "The record holds too little to tell either way."
    if hides_folds(finding, audit):
        return "No evidence was found, in a record long enough to catch most who see cards."
    return f"The evidence is {now}; a flag takes {flag}{' the other way' * (log10 <= -EVEN)}."


def _cautions(finding: Finding, audit: Audit) -> list[str]:
    """Why the lack of a flag may clear no one."""
    if finding.flagged_at:
        return []
    lines, unseen = [], f"Cards were not seen in {counted(finding.costly_gaps, 'played hand')}."
    if finding.verdict is Verdict.WATCH:
        lines.append(_watching(finding, audit))
    if is_held_down(finding, audit):
        lines.append(
            f"{unseen} Without dealt order, each gets the full benefit of the doubt. So low odds "
            "here clear no one. A chart in dealt order would let those hands count."
        )
    elif is_thin(finding):
        lines.append(
            "A record like this one looks much the same whether or not cards are being glimpsed. "
            "So low odds here clear no one."
        )
    elif needs_order(finding, audit):
        lines.append(
            f"Cards were not seen in {counted(finding.unseen_folds, 'folded hand')}. Without dealt "
            "order, each gets the full benefit of the doubt. So low odds here clear no one. A "
            "chart in dealt order would let those hands count."
        )
    elif finding.short and finding.verdict is Verdict.NONE:
        lines.append(f"These are too few {unit(finding)}s to clear anyone.")
    if finding.costly_gaps and in_dealt_order(audit):
        lines.append(
            f"{unseen} That does not hide a glimpse of the same cards each round, but it could "
            "hide other knowledge."
        )
    return lines


def _watching(finding: Finding, audit: Audit) -> str:
    text = f"This is {to_a_flag(finding, audit)}, but honest play sometimes gets this far."
    if finding.outlook and (more := finding.outlook.more):
        text += f" If cards are being seen, about {more:,} more rounds should bring one."
    return text


def _cause(finding: Finding, audit: Audit) -> list[str]:
    """What seems to be known."""
    lines = []
    if finding.flagged_at and finding.is_dealer and not is_told(finding):
        lines.append(f"Play under this dealer follows cards that should be hidden. {CARELESS}")
    if fit := finding.explanation:
        what = _leak(fit, audit.terms.game)
        if fit.cover > 0.1:
            what += f", and using that in {'about half the' if fit.cover >= 0.4 else 'most'} hands"
        lines.append(
            f"It looks as if {'someone' if finding.is_dealer else 'this player'} is {what}."
        )
    elif finding.flagged_at:
        lines.append("The record does not single out what is known, or how much it is worth.")
    return lines


def _gain(finding: Finding, fit: Explanation) -> str:
    """A dealer's estimate and a player's rest on different hands, so each says which."""
    play = "the play under this dealer" if finding.is_dealer else "this player’s hands alone"
    return f"Judging by {play}, the {GAIN} is about {percent(fit.gain)} of each ante."


def _worth(finding: Finding, fit: Explanation, terms: Terms) -> str:
    return (
        f"{_gain(finding, fit)} At {terms.hands_per_hour:g} rounds an "
        f"hour, that is about {hourly(fit, terms)}{' to each player using it' * finding.is_dealer}."
    )


def by_part(finding: Finding, audit: Audit) -> list[str]:
    """A player's evidence under each dealer, or a dealer's from each player."""
    if len(finding.parts) < 2 or len(audit.dealers) < 2:
        return []
    strongest = sorted(finding.parts, key=lambda part: -part.log10_evidence)
    is_blind = cannot_tell(finding, audit) or bool(
        finding.unseen_folds and not in_dealt_order(audit)
    )
    parts = [
        f"{shortened(name, LONGEST_NAME) if finding.is_dealer else dealer_name(name)}, "
        f"{evidence(log10, is_blind)} over {counted(hands, 'hand')}"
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
    which = (
        f"{listed([_ORDINALS[place] for place in positions])} {card}{'s' * (len(positions) > 1)}"
    )
    return f"the {which}" if game.up_cards else f"the dealer’s {which}"
