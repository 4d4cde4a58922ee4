"""How Four Card Poker is taught."""

from dataclasses import replace

from fcpengine import playbook
from fcpengine.cards import ACE, KING, TEN, plural
from fcpengine.games.four_card.patterns import Draw, Made, Pattern, features
from fcpengine.games.four_card.rules import DEALER_CARDS, HANDS, Category
from fcpengine.games.four_card.sections import sections
from fcpengine.games.four_card.thresholds import Threshold
from fcpengine.games.four_card.wording import WORDING
from fcpengine.playbook import FixedStrategy, Playbook, hand_kinds

_NOTHING, _PAIR = (Made.NOTHING, Made.NOTHING), (Made.PAIR, Made.PAIR)
_STRAIGHT_DRAW = Pattern(_NOTHING, (Draw.GAPPED, Draw.IN_A_ROW))
_FLUSH_DRAW = Pattern(_NOTHING, (Draw.SUITED, Draw.SUITED))

_HAND_KINDS = {
    "low": ("Queen high or less", (Category.HIGH_CARD, 0)),
    "high": ("King or ace high", (Category.HIGH_CARD, KING)),
    "small-pair": ("Pair of 2s to 5s", (Category.PAIR, 0)),
    "middle-pair": ("Pair of 6s to 9s", (Category.PAIR, 4)),
    "big-pair": ("Pair of 10s or higher", (Category.PAIR, TEN)),
    "made": ("Two pair, straight or flush", (Category.TWO_PAIR, 0)),
    "bonus": ("Trips or better", (Category.TRIPS, 0)),
}
_DEALER_KINDS = {
    "made": ("two pair or better", Pattern((Made.TWO_PAIR, Made.TRIPS))),
    "big-pair": ("a pair of 9s or higher", Pattern(_PAIR, top=(7, ACE))),
    "small-pair": ("a pair of 8s or lower", Pattern(_PAIR)),
    "flush-draw": ("a flush draw", _FLUSH_DRAW),
    "straight-draw": ("a straight draw", _STRAIGHT_DRAW),
    "high": ("a top card of king or ace", Pattern(top=(KING, ACE))),
    "middle": ("a top card of 9 to queen", Pattern(top=(7, 10))),
    "low": ("nothing above an 8", Pattern()),
}
_MAP_HANDS: list[tuple[str, tuple[int, ...]]] = [
    ("Queen high or less", (Category.HIGH_CARD,)),
    ("King high", (Category.HIGH_CARD, KING)),
    ("Ace high", (Category.HIGH_CARD, ACE)),
    *((f"Pair of {plural(rank)}", (Category.PAIR, rank)) for rank in range(13)),
    ("Two pair", (Category.TWO_PAIR,)),
    ("Straight", (Category.STRAIGHT,)),
    ("Flush", (Category.FLUSH,)),
    ("Trips or better", (Category.TRIPS,)),
]


def _by_pairs(label: str, rules: str, lowest_played: int) -> FixedStrategy:
    weakest = (HANDS.first_strength(Category.PAIR, rank) for rank in (lowest_played, TEN))
    return FixedStrategy(label, rules, tuple(weakest))


def _showable(known: int) -> list[playbook.Pattern]:
    if known > HANDS.size:
        return [Pattern()]
    lowest = (0, 1, 4, 5)[known - 1]  # no lower top card is possible
    plain = Pattern(_NOTHING, top=(lowest, ACE))
    if known < 3:  # two suited or connected cards are too slight to set apart
        return [plain] if known == 1 else [plain, Pattern(_PAIR)]
    no_draw = replace(plain, draw=(Draw.NONE, Draw.NONE))
    made = Pattern((Made.TWO_PAIR, Made.TRIPS))
    return [no_draw, Pattern(_PAIR), _STRAIGHT_DRAW, _FLUSH_DRAW, made]


PLAYBOOK = Playbook(
    first_known=3,
    example=("2d 6s Tc Jc Kd", "2c 6h Js"),
    card_exposures=range(1, DEALER_CARDS + 1),
    suitless_exposures=range(2),
    row_prices={1: 0.000022, 2: 0.00007, 3: 0.00004, 4: 0.0001},
    short_exposures=range(2, 5),
    fixed={
        "ko": _by_pairs(
            "Ko’s simple", "Ko’s rules raise 3 with tens or better and 1 with any lower pair.", 0
        ),
        "basic": _by_pairs("Shuffle Master’s basic", "Shuffle Master’s also fold twos.", 1),
    },
    features=features,
    pattern=Pattern,
    threshold=Threshold,
    sections=sections,
    wording=WORDING,
    hand_kinds=dict(zip(_HAND_KINDS, hand_kinds(HANDS, [*_HAND_KINDS.values()]), strict=True)),
    dealer_kinds=_DEALER_KINDS,
    map_hands=hand_kinds(HANDS, _MAP_HANDS),
    showable=_showable,
)
