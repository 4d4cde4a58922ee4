"""Check the dealer, with every side bet, no ante, a Mini Royal and a cap."""

import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal

from fcpengine import format_cards
from fcptrainer.staff.dealer_check import dealing, settled_round
from tests.engine import plain_three_card
from tests.engine.test_real_bets import HOUSE, plain_odds


def plain_net(dealt, cap):
    mine, theirs = (format_cards(cards).split() for cards in (dealt.seat.cards, dealt.cards))
    _, stake, ante, sides = dealt.seat
    values = [plain_three_card.value(tuple(cards)) for cards in (mine, theirs)]
    antes = (*plain_three_card.wagers(*values), plain_three_card.bonus(values[0]))
    pair_plus, *others = plain_odds(mine, theirs)
    odds = (-1 if ante and not stake else pair_plus), *others
    gains = [ante * each for each in (antes if stake else [-1])]
    gains += [side * each for side, each in zip(sides, odds, strict=False)]
    return min(cap, sum(x for x in gains if x > 0)) + sum(x for x in gains if x < 0)


def test_every_new_kind_of_round_is_keyed_by_the_plain_rules(monkeypatch):
    for share in ("_ON_OTHER_BETS", "_ON_A_MINI_ROYAL", "_ON_THE_CAP"):
        monkeypatch.setattr(dealing, share, 0.7)
    rng, house, errors, bets = random.Random(1), replace(HOUSE, cap=Decimal(5000)), Counter(), set()
    for _ in range(90):
        settled = settled_round(rng, house)
        assert settled.house == house
        assert settled.has_error == (settled.paid.net != plain_net(settled.placed, 5000))
        assert "{" not in settled.explanation
        errors[settled.error_name] += 1
        bets.add((settled.parts[-1], bool(settled.placed.seat.ante)))
    assert bets >= {("Pair Plus", False), ("6 Card Bonus", True), ("Prime", True)}
    assert errors.keys() >= {"", "cap ignored", "mini royal missed", "side winner taken"}
    assert errors.keys() >= {"side loser paid", "side at wrong odds"}
    assert "other" not in errors
