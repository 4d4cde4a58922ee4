"""The game's own terms: cards, exposures, verdicts and house rules."""

from collections.abc import Iterable

from fcpengine import Action, parse_cards
from fcpengine.cards import Cards, card_label
from fcpengine.payouts import House
from fcpengine.reads import parse_reads
from fcpengine.side_bets import ACES_UP, Pays
from fcptrainer.text.grammar import counted, listed
from fcptrainer.text.sheet import Bad, CardText


def cards_text(cards: Cards, size: int = 0) -> CardText:
    """Filled up to `size` with unknown cards."""
    return CardText(" ".join([*map(card_label, cards), *["??"] * (size - len(cards))]))


def hand_text(stored: str) -> CardText:
    """Highest card first."""
    return cards_text(tuple(sorted(parse_cards(stored), reverse=True)))


def seen_text(stored: str) -> CardText:
    """In the order dealt: `10♣ K♦ paint`."""
    words = (read.text if read.is_partial else read.label for read in parse_reads(stored))
    return CardText(" ".join(words))


def exposure_name(known: int) -> str:
    """`known` counts the up-card, which goes without saying."""
    return {0: "No dealer card", 1: "Up-card only"}.get(known) or counted(known - 1, "hole card")


def plays_text(actions: Iterable[Action]) -> str:
    return listed([action.label.lower() for action in actions], "or")


def verdict_word(right: bool) -> str:
    return "Right" if right else Bad("Mistake")


def pays_text(pays: Pays) -> str:
    return "-".join(map(str, pays))


def house_rules(house: House) -> str:
    pays = pays_text(house.aces_up)
    return f"Ante Bonus {house.bonus}. Aces Up pays {pays}, and {_after_a_fold(house)}."


def aces_up_rules(house: House) -> str:
    lines = zip(ACES_UP.hands, house.aces_up, strict=True)
    pays = ", ".join(f"{hand.lower()} {pay:,}" for hand, pay in lines)
    return f"Aces Up pays: {pays}. It {_after_a_fold(house)}."


def _after_a_fold(house: House) -> str:
    return "loses after a fold" if house.fold_forfeits_aces_up else "still stands after a fold"
