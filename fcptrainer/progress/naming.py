"""What a stored hand is called: its verdict, its dealer, and its row of the card."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

from fcpengine import Action, parse_cards
from fcpengine.games import GAMES
from fcpengine.reads import parse_reads
from fcptrainer.common.sheet import Bad
from fcptrainer.common.terms.card_rows import CardId, CardRow
from fcptrainer.common.terms.dealers import MOST_IN_A_NAME, Dealer, brief_label
from fcptrainer.common.terms.kinds import Kind
from fcptrainer.common.terms.sources import LABELS, NATURAL
from fcptrainer.common.terms.verdicts import Verdict
from fcptrainer.common.terms.viewing import Viewing
from fcptrainer.practice.costly_rows import Place
from fcptrainer.practice.placing import placings_of_records
from fcptrainer.storage.hands import HandRecord

VERDICTS = {
    Verdict.BEST: "Best",
    Verdict.TOSS_UP: "Toss-up",
    Verdict.BY_THE_CARD: "By the card",
    Verdict.MISTAKE: "Mistake",
    Verdict.MISREAD: "Misread",
    Verdict.TIME_OUT: "Too late",
}


def answer_cell(hand: HandRecord) -> str:
    return "None" if hand.timed_out else GAMES[hand.game].labels[Action(hand.action)]


def short_label(viewing: Viewing, own: Sequence[Dealer]) -> str:
    """The dealer's name. Views that have none are described, at no greater length."""
    return textwrap.shorten(brief_label(viewing, own), MOST_IN_A_NAME, placeholder="…")


def source_cell(hand: HandRecord, own: Sequence[Dealer]) -> str:
    """The dealer of a natural deal, or else the drill."""
    if hand.drill != NATURAL:
        return LABELS[hand.drill]
    return short_label(Viewing.parse(hand.viewing, hand.game), own)


def verdict_cell(hand: HandRecord) -> str:
    words = f"{VERDICTS[hand.verdict]}, helped" if hand.helped else VERDICTS[hand.verdict]
    return words if hand.verdict.is_right else Bad(words)


def rows_of(hands: Sequence[HandRecord], standard: str) -> list[CardRow | None]:
    """On the cards that he is learning now, whatever he was graded by then."""
    by_card: defaultdict[CardId | None, list[int]] = defaultdict(list)
    for at, hand in enumerate(hands):
        by_card[CardId.covering(GAMES[hand.game], hand.sight, standard)].append(at)
    found: dict[int, CardRow] = {}
    for card, ats in by_card.items():
        if card is not None:
            placed = placings_of_records(card, [hands[at] for at in ats])
            found.update((at, each.row) for at, each in zip(ats, placed, strict=True))
    return [found.get(at) for at in range(len(hands))]


def places_of(hands: Sequence[HandRecord], standard: str) -> list[Place]:
    return [row or _kind(hand) for hand, row in zip(hands, rows_of(hands, standard), strict=True)]


def _kind(hand: HandRecord) -> Kind:
    """Release 1.0 filed a glimpsed hand by its true cards, so that is worked out again."""
    kind, seen = Kind.parse(hand.kind, hand.game), parse_reads(hand.seen)
    if kind.glimpsed or not any(read.is_partial for read in seen):
        return kind
    return Kind.of(kind.game, parse_cards(hand.player), seen, kind.best)
