"""The game’s own terms: cards, exposures and house rules."""

from fcpengine.cards import Cards, card_label
from fcpengine.payouts import House
from fcpengine.reads import parse_reads


def with_symbols(reads: str) -> str:
    """Stored cards as they are shown: `10♣ K♦ paint`."""
    return " ".join(read.text if read.is_partial else read.label for read in parse_reads(reads))


def exposure_name(known: int) -> str:
    if known < 2:
        return ("No card", "Up-card only")[known]
    return f"Up-card + {known - 1} hole"


def house_rules(house: House) -> str:
    fold = "loses after a fold" if house.fold_forfeits_aces_up else "still stands after a fold"
    return (
        f"Ante Bonus {house.bonus}. Aces Up pays {'-'.join(map(str, house.aces_up))}, and {fold}."
    )


def cards_text(cards: Cards, size: int = 0) -> str:
    return " ".join([*map(card_label, cards), *["??"] * (size - len(cards))])
