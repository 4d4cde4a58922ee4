"""How Three Card Poker is taught."""

import re
from functools import cache

from fcpengine.cards import ACE, JACK, KING, QUEEN, TEN
from fcpengine.games.three_card.fitting import fit
from fcpengine.games.three_card.patterns import Made, Pattern, Threshold, features
from fcpengine.games.three_card.rules import CARDS, HANDS, Category
from fcpengine.playbook import Column, FixedStrategy, Playbook, hand_kinds, rank_columns

_HIGH, _NINE = Category.HIGH_CARD, 7
_Q_6_4 = (_HIGH, QUEEN, 4, 2)
_NOTHING, _PAIR = (Made.NOTHING, Made.NOTHING), (Made.PAIR, Made.PAIR)
_MORE = Pattern((Made.MORE, Made.MORE))

_HAND_KINDS = {
    "low": ("Jack high or less", (_HIGH, 0)),
    "queen": ("Queen high", (_HIGH, QUEEN)),
    "king": ("King high", (_HIGH, KING)),
    "ace": ("Ace high", (_HIGH, ACE)),
    "pair": ("A pair", (Category.PAIR, 0)),
    "flush": ("Flush", (Category.FLUSH, 0)),
    "bonus": ("Straight or better", (Category.STRAIGHT, 0)),
}
_DEALER_KINDS = {
    "made": ("a flush or better", _MORE),
    "pair": ("a pair", Pattern(_PAIR)),
    "ace": ("an ace", Pattern(_NOTHING, (ACE, ACE))),
    "king": ("a top card of king", Pattern(_NOTHING, (KING, KING))),
    "queen": ("a top card of queen", Pattern(_NOTHING, (QUEEN, QUEEN))),
    "low": ("nothing above a jack", Pattern(_NOTHING, (0, JACK))),
}
_MAP_HANDS: dict[str, tuple[int, ...]] = {
    "Jack high or less": (_HIGH,),
    "Q-3-2 to Q-6-3": (_HIGH, QUEEN),
    "Q-6-4 to Q-8-7": _Q_6_4,
    "Q-9-2 to Q-J-9": (_HIGH, QUEEN, _NINE),
    "K-3-2 to K-8-7": (_HIGH, KING),
    "K-9-2 to K-Q-10": (_HIGH, KING, _NINE),
    "A-4-2 to A-8-7": (_HIGH, ACE),
    "A-9-2 to A-K-J": (_HIGH, ACE, _NINE),
    "Pair of 2s to 5s": (Category.PAIR,),
    "Pair of 6s to 9s": (Category.PAIR, 4),
    "Pair of 10s to aces": (Category.PAIR, TEN),
    "Flush": (Category.FLUSH,),
    "Straight or better": (Category.STRAIGHT,),
}


@cache
def _map_columns(known: int) -> list[Column]:
    if not known:
        return [Column("Dealer shows", "No card", Pattern())]
    group = ("Exposed card", "No pair: top card", "High card")[known - 1]
    lowest = (0, 1, 3)[known - 1]  # no lower top card is possible
    columns = rank_columns(group, lowest, lambda top: Pattern(_NOTHING, top))
    if known >= 2:
        columns += rank_columns("Pair of", 0, lambda top: Pattern(_PAIR, top))
    if known == CARDS:
        columns.append(Column("More", "+", _MORE))
    return columns


def _glossary(printed: str, known: int) -> list[str]:
    terms = {
        "Any hand": "Any hand is played where the dealer fails to qualify often enough.",
        r"That rank with (\S+)": r"That rank is the dealer’s: against a king, play K-\1 or better.",
        "second": "Top and second are the dealer’s two cards.",
        r"Top rank with (\w+-\w+)": r"Against K-3, the top rank with \1 is K-\1.",
        r"Both ranks with a (\w+)": r"Against K-9, both ranks with a \1 is K-9-\1.",
        "dealer’s hand": "A tie pushes, which is better than a fold.",
    }
    order = "Hands compare by their highest card first, so Q-7-2 is better than Q-6-4."
    used = ((re.search(term, printed), text) for term, text in terms.items())
    return [order] * (known < CARDS) + [found.expand(text) for found, text in used if found]


PLAYBOOK = Playbook(
    first_known=1,
    example=("7c 4d 2s", "Js"),
    card_exposures=range(CARDS + 1),
    short_card_known=None,
    fixed={
        "basic": FixedStrategy(
            "Basic: Q-6-4",
            "Basic strategy plays Q-6-4 or better.",
            (HANDS.first_strength(*_Q_6_4),),
        )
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
