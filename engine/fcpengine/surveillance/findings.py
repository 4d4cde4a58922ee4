"""From a record of play to a finding for each player, with the guards that keep it honest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from fcpengine import limits
from fcpengine.arrays import Floats
from fcpengine.cards import Cards
from fcpengine.cycle import exact_edge
from fcpengine.rules import Action, Bonus
from fcpengine.steps import Steps
from fcpengine.surveillance import models
from fcpengine.surveillance.models import GAME, InformedPlays, Leak

WATCH_AT = 1.0  # log10: odds of 10 to 1
_TELLING_FACTOR, _MOST_TELLING = math.log(2), 12
# About the median hands that it takes to flag a perfect player who sees one hole card.
_SHORT_IN_ORDER, _SHORT_OTHERWISE = 50, 150


class ChartedHand(NamedTuple):
    """A row of a record whose cards were all seen."""

    player: str
    stake: int  # 0 is a fold
    cards: tuple[Cards, Cards]  # the player's and the dealer's
    hand: str = ""
    dealer: str = ""
    ante: float | None = None
    time: str = ""


class LeftOut(NamedTuple):
    """A row that cannot be weighed."""

    player: str
    raised: bool  # a real hand that was raised, not a fold, a repeat or a slip of the keys
    hand: str = ""


@dataclass(frozen=True)
class Terms:
    dealt_order: bool = False  # hole cards were written down in the order that they were dealt
    gaps_unrelated: bool = False  # whether cards were seen has nothing to do with the result
    one_in: int = 1000  # honest players are flagged at most this seldom
    hands_per_hour: float = 40
    bonus: Bonus = GAME.bonus

    def __post_init__(self) -> None:
        limits.ONE_IN.check(self.one_in)
        limits.HANDS_AN_HOUR.check(self.hands_per_hour)

    @property
    def threshold(self) -> float:
        return math.log10(self.one_in)


class Verdict(StrEnum):
    NONE = "no evidence"
    WATCH = "keep watching"
    STRONG = "strong evidence of extra information"


class TellingHand(NamedTuple):
    number: int  # among that player's rows, from 1
    played: ChartedHand
    on_up_card: Action
    informed: Action
    positions: tuple[int, ...]  # the hole cards that explain it
    factor: float


class Explanation(NamedTuple):
    """The model that fits best. It is a description, and carries no guarantee."""

    leak: Leak
    cover: float
    gain: float  # over honest best play, as a fraction of the ante
    hourly: float | None  # the same in money, at the recorded antes
    telling: list[TellingHand]  # those that weigh most
    telling_in_all: int


class UnderDealer(NamedTuple):
    dealer: str
    hands: int
    log10_evidence: float


@dataclass(frozen=True)
class Finding:
    name: str
    rows: int
    numbers: list[int]  # of the rows that could be used, from 1
    curve: Floats  # log10 of the evidence after each of those
    flagged_at: int | None
    verdict: Verdict
    short: bool
    explanation: Explanation | None  # only where there is something to explain
    dealers: list[UnderDealer]

    @property
    def telling(self) -> list[TellingHand]:
        return self.explanation.telling if self.explanation else []

    @property
    def log10_evidence(self) -> float:
        return float(self.curve[-1]) if len(self.curve) else 0.0


@dataclass(frozen=True)
class Audit:
    terms: Terms
    findings: list[Finding]
    gaps: list[LeftOut]  # raised hands with unseen cards

    @property
    def raised_gaps(self) -> int:
        return len(self.gaps)

    @property
    def withheld(self) -> bool:
        """Losers muck their cards, and a record of only the winners makes anyone look informed."""
        return self.raised_gaps > 0 and not self.terms.gaps_unrelated


def play_of(stake: int) -> int:
    """The place in `Action`. A raise of 2 is scored as a raise of 3."""
    return min(stake, 2)


def audit(record: Sequence[ChartedHand | LeftOut], terms: Terms) -> Steps[Audit]:
    from fcpengine.surveillance.informed import informed_plays

    result = Audit(terms, [], [row for row in record if isinstance(row, LeftOut) and row.raised])
    rows_of: dict[str, list[ChartedHand | LeftOut]] = {}
    for row in record:
        rows_of.setdefault(row.player, []).append(row)
    informed = yield from informed_plays(
        [row.cards for rows in rows_of.values() for row in rows if isinstance(row, ChartedHand)]
    )
    start = 0
    for rows in rows_of.values():
        end = start + sum(isinstance(row, ChartedHand) for row in rows)
        own = InformedPlays._make(part[start:end] for part in informed)
        result.findings.append(_finding(rows, own, terms, result.withheld))
        start = end
    return result


def _finding(
    rows: list[ChartedHand | LeftOut], informed: InformedPlays, terms: Terms, withheld: bool
) -> Finding:
    used = {number: row for number, row in enumerate(rows, 1) if isinstance(row, ChartedHand)}
    plays = np.array([play_of(row.stake) for row in used.values()], np.int64)
    factors = models.log_factors(informed, plays, terms.dealt_order)
    curve, dealers, fitted = _across_dealers(factors, [row.dealer for row in used.values()], terms)
    passed = np.flatnonzero(curve >= terms.threshold)
    verdict = Verdict.WATCH if len(passed) or curve[-1:].sum() >= WATCH_AT else Verdict.NONE
    if len(passed) and not withheld:
        verdict = Verdict.STRONG
    explained = verdict is not Verdict.NONE
    return Finding(
        name=rows[0].player,
        rows=len(rows),
        numbers=list(used),
        curve=curve,
        flagged_at=list(used)[passed[0]] if verdict is Verdict.STRONG else None,
        verdict=verdict,
        short=len(used) < (_SHORT_IN_ORDER if terms.dealt_order else _SHORT_OTHERWISE),
        explanation=_explain(used, informed, fitted, terms) if explained else None,
        dealers=dealers,
    )


def _across_dealers(
    factors: Floats, names: list[str], terms: Terms
) -> tuple[Floats, list[UnderDealer], Floats]:
    """The curve, each dealer's part in it, and the factors of the hands that best make the case.

    Usually just one dealer exposes cards, so half of the prior weight goes to models that are
    informed under a single dealer. An average of safe products is still safe.
    """
    whole = models.running_log_evidence(factors, terms.dealt_order)
    distinct, labels = [name for name in dict.fromkeys(names) if name], np.array(names)
    single, dealers = np.full_like(whole, -np.inf), []
    for name in distinct:
        here = labels == name
        own = np.append(0, models.running_log_evidence(factors[here], terms.dealt_order))
        single = np.logaddexp(single, own[here.cumsum()] - math.log(len(distinct)))
        dealers.append(UnderDealer(name, int(here.sum()), float(own[-1]) / math.log(10)))
    if not distinct:
        return whole / math.log(10), dealers, factors
    if single[-1] > whole[-1]:
        factors = (
            factors * (labels == max(dealers, key=lambda d: d.log10_evidence).dealer)[:, None, None]
        )
    return (np.logaddexp(whole, single) - math.log(2)) / math.log(10), dealers, factors


def _explain(
    used: dict[int, ChartedHand], informed: InformedPlays, factors: Floats, terms: Terms
) -> Explanation:
    fits = factors.sum(axis=0) + models.log_prior(terms.dealt_order)
    best, style = np.unravel_index(fits.argmax(), fits.shape)
    leak, cover = list(models.leaks(terms.dealt_order))[best], models.STYLES[style].cover
    game = GAME.with_bonus(terms.bonus)
    gain = (1 - cover) * (exact_edge(game, 1 + leak.size) - exact_edge(game, 1))
    antes = [row.ante for row in used.values() if row.ante is not None]
    hourly = gain * float(np.mean(antes)) * terms.hands_per_hour if antes else None

    own, rows, telling = factors[:, best, style], list(used.items()), []
    for index in np.argsort(-own, kind="stable")[:_MOST_TELLING]:
        if own[index] >= _TELLING_FACTOR:  # above 1, so some view of the cards calls for his play
            number, row = rows[index]
            play = play_of(row.stake)
            view = next(view for view in leak.views if informed.seeing[index, view] == play)
            actions = GAME.actions[informed.up_card[index]], GAME.actions[play]
            telling.append(
                TellingHand(number, row, *actions, models.POSITIONS[view], math.exp(own[index]))
            )
    return Explanation(leak, cover, gain, hourly, telling, int((own >= _TELLING_FACTOR).sum()))
