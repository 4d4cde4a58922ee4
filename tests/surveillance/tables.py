"""Simulated tables, charted with antes, times and payouts, and their reports."""

from dataclasses import replace
from decimal import Decimal

import numpy as np

from fcpengine.auditing import (
    Audit,
    Conclusion,
    Detail,
    Factor,
    Finding,
    Holding,
    Terms,
    as_charted,
    audit,
    play_table,
    settle_record,
)
from fcpengine.games import FOUR_CARD
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.surveillance.report.contents import CaseReport


def charted(seats, count, detail=Detail.FOLDS_MUCKED, game=FOUR_CARD, dealers=("Ana",), seed=1):
    """The dealers take equal turns. Every hand is for 100, and is paid rightly."""
    rounds = []
    for place, dealt in enumerate(play_table(game, np.random.default_rng(seed), seats, count)):
        board = Holding(dealt.board).cards
        paid = tuple(
            seat._replace(
                ante=Decimal(100),
                net=Decimal(
                    100
                    * game.settle(seat.holding.cards, dealt.holding.cards, seat.stake, board).net
                ),
            )
            for seat in dealt.seats
        )
        time = f"{20 + place // 60}:{place % 60:02}"
        dealer = dealers[place * len(dealers) // count]
        rounds.append(
            as_charted(game, dealt._replace(seats=paid, time=time, dealer=dealer), detail)
        )
    return rounds


def overpaid(rounds, *numbers):
    """The first seat gets 400 too much in those rounds."""

    def slipped(dealt):
        first, *others = dealt.seats
        return dealt._replace(seats=(first._replace(net=first.net + 400), *others))

    return [slipped(each) if n in numbers else each for n, each in enumerate(rounds, 1)]


def sorted_by_rank(rounds, up_cards=1):
    def arranged(holding):
        up, holes = holding.reads[:up_cards], holding.reads[up_cards:]
        return holding._replace(reads=(*up, *sorted(holes, key=lambda read: -read.value)))

    return [each._replace(holding=arranged(each.holding)) for each in rounds]


def report_of(rounds, details=None, warnings=(), **terms):
    result = finish(audit(rounds, Terms(**terms)))
    ledger = settle_record(rounds, House.usual(result.terms.game))
    return CaseReport("Pit 4", details or {}, rounds, result, ledger, list(warnings))


def finding(name, log10, rows=40, is_dealer=False, **changes):
    """Made up: its evidence moves evenly to `log10`."""
    curve = np.linspace(0, log10, rows + 1)[1:]
    flagged_at = int(np.argmax(curve >= 3)) + 1 if log10 >= 3 else None
    verdict = (
        Conclusion.STRONG if flagged_at else Conclusion.WATCH if log10 >= 1 else Conclusion.NONE
    )
    plain = Finding(
        name=name,
        is_dealer=is_dealer,
        curve=curve,
        used=rows,
        flagged_at=flagged_at,
        verdict=verdict,
        rests_on=Factor.ORDER if flagged_at else None,
        lead=None,
        short=False,
        lacks_results=False,
        obstacle=None,
        outlook=None,
        explanation=None,
        telling=[],
        telling_in_all=0,
        parts=[],
    )
    return replace(plain, **changes)


def audit_of(*findings, faults=(), **terms):
    players, dealers = ([f for f in findings if f.is_dealer == kind] for kind in (False, True))
    return Audit(Terms(**terms), players, dealers, list(faults))


def column(rundown, field):
    return [getattr(entry, field) for entry in rundown.entries.values()]
