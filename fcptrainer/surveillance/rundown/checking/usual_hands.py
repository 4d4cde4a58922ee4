"""A short cut for the usual hand: whole cards, with spaces between. `cells` reads any other."""

from operator import itemgetter

from fcpengine.auditing import Holding
from fcpengine.cards import DECK, card_label, format_cards, parse_word, plain
from fcpengine.game import Game
from fcpengine.reads import read_of
from fcptrainer.surveillance.rundown.checking.sightings import CARD_BITS, Sighting

_CARDS = {
    word: parse_word(word)
    for card in DECK
    for text in (format_cards([card]), card_label(card), plain(card_label(card)))
    for word in (text, text.lower(), text.upper())
}
_BY_CARD = tuple(map(read_of, DECK))
_READS = {word: _BY_CARD[card] for word, card in _CARDS.items()}
_BITS = [size * CARD_BITS for size in range(len(DECK))]
_FEWEST = 3  # of a longer hand, in one cell: two may be its name, as "Ks 4s" is


def usual_hand(words: list[str], size: int) -> Sighting | None:
    if len(words) != size:
        return None
    look_up = itemgetter(*words)
    try:
        cards = look_up(_CARDS)
    except KeyError:
        return None
    if len(set(cards)) < size:
        return None
    codes = bytes(cards)
    return Sighting(Holding(look_up(_READS)), codes, codes, True, _BITS[size])


def usual_dealers_hand(up_card: str, hole_cards: str, game: Game) -> tuple[Sighting, int] | None:
    """The hand, and how many of its cards are in `hole_cards`; None if it is not the usual."""
    up, holes = up_card.split(), hole_cards.split()
    size = game.dealer_cards
    if len(up) > game.up_cards or (len(holes) < _FEWEST and len(holes) < size):
        return None
    hand = usual_hand(up + holes, size)
    return (hand, len(holes)) if hand else None
