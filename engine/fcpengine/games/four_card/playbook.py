"""How Four Card Poker is taught."""

from dataclasses import replace
from functools import cache

from fcpengine.cards import ACE, KING, TEN, plural
from fcpengine.games.four_card.fitting import fit
from fcpengine.games.four_card.patterns import Draw, Made, Pattern, features
from fcpengine.games.four_card.rules import HANDS, Category
from fcpengine.games.four_card.thresholds import Threshold
from fcpengine.playbook import Column, FixedStrategy, Playbook, hand_kinds, rank_columns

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
_MAP_HANDS: dict[str, tuple[int, ...]] = {
    "Queen high or less": (Category.HIGH_CARD,),
    "King high": (Category.HIGH_CARD, KING),
    "Ace high": (Category.HIGH_CARD, ACE),
    **{f"Pair of {plural(rank)}": (Category.PAIR, rank) for rank in range(13)},
    "Two pair": (Category.TWO_PAIR,),
    "Straight": (Category.STRAIGHT,),
    "Flush": (Category.FLUSH,),
    "Trips or better": (Category.TRIPS,),
}


def _by_pairs(label: str, rules: str, lowest_played: int) -> FixedStrategy:
    weakest = (HANDS.first_strength(Category.PAIR, rank) for rank in (lowest_played, TEN))
    return FixedStrategy(label, rules, tuple(weakest))


@cache
def _map_columns(known: int) -> list[Column]:
    draws = known >= 3  # two suited or connected cards are too slight to set apart
    plain = Pattern(_NOTHING, (Draw.NONE, Draw.NONE)) if draws else Pattern(_NOTHING)
    group = (
        "Up-card" if known == 1 else "No pair or draw: top card" if draws else "No pair: top card"
    )
    lowest = (0, 1, 4, 5)[known - 1]  # no lower top card is possible
    columns = rank_columns(group, lowest, lambda top: replace(plain, top=top))
    if draws:
        columns += [Column("Draw", "Str", _STRAIGHT_DRAW), Column("Draw", "Fl", _FLUSH_DRAW)]
    if known >= 2:
        columns += rank_columns("Pair of", 0, lambda top: Pattern(_PAIR, top=top))
    if draws:
        name, better = ("Trips", Made.TRIPS) if known == 3 else ("More", Made.TWO_PAIR)
        columns.append(Column(name, "+", Pattern((better, Made.TRIPS))))
    return columns


def _glossary(printed: str, known: int) -> list[str]:
    draw = "two" if known == 2 else "three"
    terms = {
        "match": "A match is a rank that both you and the dealer show.",
        "draw": f"A draw is {draw} suited cards or, failing that, a straight draw: {draw} ranks "
        "in a row, or gapped but within one straight.",
        "second": "Top and second are the dealer’s two highest cards: against K-9-4, a pair of the "
        "second card is a pair of 9s.",
        " up)": "Two pair (9s up) has 9s as its higher pair.",
    }
    made = ["In the dealer’s cards, count a straight flush as a flush and quads as trips."]
    return made * (known >= 4) + [meaning for term, meaning in terms.items() if term in printed]


PLAYBOOK = Playbook(
    first_known=3,
    example=("2d 6s Tc Jc Kd", "2c 6h Js"),
    card_exposures=range(1, 5),
    short_card_known=3,
    fixed={
        "ko": _by_pairs(
            "Ko’s simple", "Ko’s rules raise 3 with tens or better and 1 with any lower pair.", 0
        ),
        "basic": _by_pairs("Shuffle Master’s basic", "Shuffle Master’s also fold twos.", 1),
    },
    features=features,
    pattern=Pattern,
    threshold=Threshold,
    fit=fit,
    glossary=_glossary,
    hand_kinds=dict(zip(_HAND_KINDS, hand_kinds(HANDS, dict(_HAND_KINDS.values())), strict=True)),
    dealer_kinds=_DEALER_KINDS,
    map_hands=hand_kinds(HANDS, _MAP_HANDS),
    map_columns=_map_columns,
)
