"""How Ultimate Texas Hold'em is taught."""

from fcpengine.cards import ACE, JACK, KING, QUEEN, TEN
from fcpengine.games.ultimate.patterns import Pattern, Threshold, features, strengths
from fcpengine.games.ultimate.rows import rows
from fcpengine.games.ultimate.rules import CARDS
from fcpengine.playbook import FixedStrategy, HandKind, Playbook, Stated
from fcpengine.playbook.wording import Wording

_STATED = Stated(rows, features, strengths)
# Strengths are stated, since listing every value would slow each start. A test derives them.
_HAND_KINDS = {
    "low": HandKind("Ten high or less", 0, 121),
    "paint": HandKind("Jack or queen high", 121, 455),
    "high": HandKind("King or ace high", 455, 1277),
    "pair": HandKind("One pair", 1277, 4137),
    "more": HandKind("Two pair or better", 4137, 7462),
}
_DEALER_KINDS = {
    "high": ("a king or an ace", Pattern((KING, ACE))),
    "paint": ("a top card of jack or queen", Pattern((JACK, QUEEN))),
    "low": ("nothing above a 10", Pattern((0, TEN))),
}
# A row carries its own words.
_WORDING = Wording(
    label=lambda case, known: case.label,
    conditions=lambda case, known: [case.label],
    facts=lambda case, player, seen: {},
    threshold=lambda line, case, known: line.words,
    terms=lambda case, lines, known: {term.name: term for term in case.terms},
    lone_cards={},
)

PLAYBOOK = Playbook(
    first_known=1,
    example=("Kd 5d", "8c"),
    card_exposures=range(CARDS + 1),
    suitless_exposures=range(0),
    short_exposures=range(0),
    fixed={
        "basic": FixedStrategy(
            "Basic strategy",
            "Bet 4 with an ace, most pairs, or high cards; 2 with a pair of "
            "your own; and 1 unless 21 or more cards would beat you.",
            stated=_STATED,
        )
    },
    features=features,
    pattern=Pattern,
    threshold=Threshold,
    wording=_WORDING,
    hand_kinds=_HAND_KINDS,
    dealer_kinds=_DEALER_KINDS,
    showable=lambda known: [Pattern()],
    stated=_STATED,
)
