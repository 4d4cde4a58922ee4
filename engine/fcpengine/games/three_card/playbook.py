"""How Three Card Poker is taught."""

from fcpengine import playbook
from fcpengine.cards import ACE, JACK, KING, QUEEN, TEN
from fcpengine.games.three_card.patterns import Made, Pattern, Threshold, features
from fcpengine.games.three_card.rules import CARDS, HANDS, Category
from fcpengine.games.three_card.sections import sections
from fcpengine.games.three_card.wording import WORDING
from fcpengine.playbook import FixedStrategy, Playbook, hand_kinds

_HIGH, _NINE = Category.HIGH_CARD, 7
_Q_6_4 = (_HIGH, QUEEN, 4, 2)
_NOTHING, _PAIR = (Made.NOTHING, Made.NOTHING), (Made.PAIR, Made.PAIR)
_MORE = Pattern((Made.FLUSH_OR_BETTER, Made.FLUSH_OR_BETTER))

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
_MAP_HANDS: list[tuple[str, tuple[int, ...]]] = [
    ("Jack high or less", (_HIGH,)),
    ("Q-3-2 to Q-6-3", (_HIGH, QUEEN)),
    ("Q-6-4 to Q-8-7", _Q_6_4),
    ("Q-9-2 to Q-J-9", (_HIGH, QUEEN, _NINE)),
    ("K-3-2 to K-8-7", (_HIGH, KING)),
    ("K-9-2 to K-Q-10", (_HIGH, KING, _NINE)),
    ("A-4-2 to A-8-7", (_HIGH, ACE)),
    ("A-9-2 to A-K-J", (_HIGH, ACE, _NINE)),
    ("Pair of 2s to 5s", (Category.PAIR,)),
    ("Pair of 6s to 9s", (Category.PAIR, 4)),
    ("Pair of 10s to aces", (Category.PAIR, TEN)),
    ("Flush", (Category.FLUSH,)),
    ("Straight or better", (Category.STRAIGHT,)),
]


def _showable(known: int) -> list[playbook.Pattern]:
    return [Pattern((Made.NOTHING, known - 1))]


PLAYBOOK = Playbook(
    first_known=1,
    example=("7c 4d 2s", "Js"),
    card_exposures=range(CARDS + 1),
    suitless_exposures=range(CARDS),
    row_prices=dict.fromkeys(range(CARDS + 1), 0.00005),
    short_exposures=range(0),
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
    sections=sections,
    wording=WORDING,
    hand_kinds=dict(zip(_HAND_KINDS, hand_kinds(HANDS, [*_HAND_KINDS.values()]), strict=True)),
    dealer_kinds=_DEALER_KINDS,
    map_hands=hand_kinds(HANDS, _MAP_HANDS),
    showable=_showable,
)
