"""The sections of a Four Card Poker strategy card, and the thresholds that each may print."""

from functools import cache

from fcpengine.games.four_card.patterns import Made, Pattern
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS, Category
from fcpengine.games.four_card.thresholds import NEVER, Threshold
from fcpengine.playbook import Anchor, Feature, Section

_CUTS = (Feature.DRAW,), (Feature.MATCHES,), (Feature.TOP, Feature.SECOND)


def sections(ranked: int) -> list[Section]:
    """One for each thing that the dealer may show; or with all his cards seen, just one."""
    if ranked == DEALER_CARDS:
        his_hand = Threshold(Category.HIGH_CARD, (), Anchor.HAND)
        return [Section(Pattern(), (), ([Threshold(Category.TRIPS)], [his_hand]))]
    return [_section(made, ranked) for made in Made]


def _section(made: Made, ranked: int) -> Section:
    like = Category(made or Category.PAIR)  # what a hand may be measured against it in
    anchors = [Anchor.SECOND, Anchor.TOP] if made == Made.NOTHING and ranked > 1 else [Anchor.TOP]
    aboves = (1,) if like is Category.TRIPS else (0, 1)  # two hands cannot share trips
    anchored = [Threshold(like, (), anchor, above) for anchor in anchors for above in aboves]
    to_raise_most = [*_fixed(), *anchored]
    to_play = [each for each in to_raise_most if not _folds_a_bonus(each)]
    return Section(Pattern((made, made)), _CUTS, (to_play, to_raise_most))


def _folds_a_bonus(threshold: Threshold) -> bool:
    return threshold.category >= Category.TRIPS and threshold != Threshold(Category.TRIPS)


@cache
def _fixed() -> list[Threshold]:
    """Plainest first, with no two for the same hand."""
    fixed = [Threshold(category) for category in Category]
    fixed += [
        Threshold(category, (rank,))
        for category in range(Category.STRAIGHT_FLUSH)
        for rank in range(13)
    ]
    fixed += [Threshold(Category.HIGH_CARD, (a, b)) for a in range(13) for b in range(a)]
    distinct: dict[int, Threshold] = {len(HANDS.values): Threshold(NEVER)}
    for line in fixed:
        distinct.setdefault(HANDS.first_strength(line.category, *line.ranks), line)
    return list(distinct.values())
