import random
from itertools import product

import pytest

from fcpengine import decide
from fcpengine.reads import format_reads, parse_reads
from tests.engine import plain

FITS = {
    "paint": lambda card: card[0] in "JQK",
    "nopaint": lambda card: card[0] not in "JQK",
    "pip": lambda card: card[0] not in "JQKA",
    "red": lambda card: card[1] in "dh",
    "black": lambda card: card[1] in "cs",
    "K?": lambda card: card[0] == "K",
    "?h": lambda card: card[1] == "h",
}


@pytest.mark.parametrize(
    ("player", "dealer", "chance", "best"),
    [
        ("9c 9d Ah 7s 2c", "Kd paint", 0.24406737, "fold"),
        ("Jc Jd 8h 5s 2c", "4h ?h ?h", 0.30465528, "raise_1"),
        ("Tc Td 8h 5s 2c", "Qd paint nopaint", 0.29914257, "raise_1"),
        ("Tc Td 8h 5s 2c", "3d paint red", 0.46267185, "raise_1"),
    ],
)
def test_reference_figures(player, dealer, chance, best):
    decision = decide(player, dealer)
    assert (round(decision.win_probability, 8), decision.best) == (chance, (best,))


@pytest.mark.parametrize(
    "reads",
    [("K?", "paint"), ("red", "?h"), ("nopaint", "black"), ("pip", "red"), ("red", "red", "paint")],
)
def test_agreement_with_plain_enumeration(reads):
    cards = random.Random(len(reads)).sample(plain.DECK, 52)
    player, known, dead, rest = cards[:5], cards[5:7], cards[7:35], cards[35:]
    counts = [
        plain.count_wins(player, [*known, *behind], dead)
        for behind in product(*(filter(FITS[read], rest) for read in reads))
        if len(set(behind)) == len(reads)
    ]
    decision = decide(player, [*known, *reads], dead)
    assert (decision.wins, decision.total) == tuple(map(sum, zip(*counts, strict=True)))


def test_reads_are_read_as_people_write_them():
    reads = parse_reads("10♦, 10? ?♥ RED no paint, No-Paint Paint black k?Ac")
    assert format_reads(reads) == "Td T? ?h red nopaint nopaint paint black K? Ac"


@pytest.mark.parametrize(
    ("dealer", "message"),
    [
        ("Kd K?", r'"K\?" is impossible'),
        ("2d red red red red", "at most 3 of the dealer’s cards"),
        ("2d ?x", r'"\?x" is not a read'),
        ("2d green", '"green" is not a card'),
        ("2d 3d 4d 5d 6d red red", "at most 6 cards"),
    ],
)
def test_a_bad_read_is_named(dealer, message):
    with pytest.raises(ValueError, match=message):
        decide("Kc Kh Ks 7c 9c", dealer)
