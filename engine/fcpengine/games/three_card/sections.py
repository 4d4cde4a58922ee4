"""The sections of a Three Card Poker strategy card, and the thresholds that each may print."""

from itertools import combinations

from fcpengine.games.three_card.patterns import Made, Pattern, Threshold
from fcpengine.games.three_card.rules import CARDS, HANDS, Category
from fcpengine.playbook import Anchor, Feature, Section


def sections(ranked: int) -> list[Section]:
    lines, by_top = (_thresholds(ranked),), (Feature.TOP,)
    return [
        Section(Pattern((Made.NOTHING, Made.NOTHING)), (by_top, (Feature.SECOND,)), lines),
        Section(
            Pattern((Made.PAIR, Made.FLUSH_OR_BETTER)), (by_top,) if ranked < CARDS else (), lines
        ),
    ]


def _thresholds(ranked: int) -> list[Threshold]:
    """Plainest first."""
    high, pair = Category.HIGH_CARD, Category.PAIR
    plain = [Threshold(category) for category in (high, pair, Category.FLUSH, Category.STRAIGHT)]
    plain += [Threshold(pair, (rank,)) for rank in range(13)]
    plain += [Threshold(high, value.ranks) for value in HANDS.values if value.category == high]
    if ranked == CARDS:
        return [*plain, Threshold(high, (), Anchor.HAND)]
    by_top = [Threshold(high, (b, a), Anchor.TOP) for a, b in combinations(range(13), 2)]
    by_both = [Threshold(high, (), Anchor.BOTH, above=1)]
    by_both += [Threshold(high, (rank,), Anchor.BOTH) for rank in range(13)]
    by_pair = [Threshold(pair, (), Anchor.TOP, above) for above in (0, 1)]
    return [plain, plain + by_top, plain + by_top + by_both + by_pair][ranked]
