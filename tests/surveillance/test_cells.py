from decimal import Decimal

import pytest

from fcpengine.errors import InputError
from fcpengine.games import FOUR_CARD, GAMES, THREE_CARD
from fcptrainer.surveillance.rundown.checking.cells import (
    read_holding,
    read_net,
    read_result,
    read_stakes,
)
from fcptrainer.surveillance.rundown.vocabulary import Result, is_ditto

UNSEEN = (
    "|mucked|Muck|tossed|racked|folded|n/s|N/A|n.a.|#N/A|-|---|—|?|??|?? ?? ??|xx|XXXXX|unk|unk."
    "|unknown|not shown|Not seen|no show|face down|face-down|obscured|(mucked)|can't see|F"
    "|didn’t show|cards not visible|off camera|mucked, not seen|could not be seen"
)


def cards(text, size=5):
    reads, named = read_holding(text, size, FOUR_CARD)
    assert named is None
    return " ".join(read.text if read else "." for read in reads)


def span(text, game=FOUR_CARD, **options):
    named = read_holding(text, game.player_cards, game, **options).named
    return " to ".join(game.hands.values[named[end]].name.lower() for end in (0, -1))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2d6s10cJCK♦", "2d 6s Tc Jc Kd"),
        ("2d - 6s - 10c - J ♣ - Kd", "2d 6s Tc Jc Kd"),
        ("5 3 10 K 8", "5? 3? T? K? 8?"),
        ("AKQ72", "A? K? Q? 7? 2?"),
        ("A? Q? Kx 10 9s", "A? Q? K? T? 9s"),
        ("A?A?10?7?7?", "A? A? T? 7? 7?"),
        ("Kd ?? 7s", "Kd . 7s . ."),
        ("x Kd ? n/a 7s", ". Kd . . 7s"),
        ("Kd??7sxx2c", "Kd . 7s . 2c"),
        ("Kd - - 7s 2c", "Kd . . 7s 2c"),
        ("2d 6s Tc Jc Kd mucked", "2d 6s Tc Jc Kd"),
        ("red no paint ?h pip", "red nopaint ?h pip ."),
        ("king of hearts, 10 of clubs", "Kh Tc . . ."),
        ("Ace", "A? . . . ."),
        ("9s", "9s . . . ."),
    ],
)
def test_cards_keep_their_places(text, expected):
    assert cards(text) == expected


def test_ways_to_write_not_seen_and_as_above():
    assert {cards(text) for text in UNSEEN.split("|")} == {". . . . ."}
    assert all(
        map(is_ditto, ['"', "''", "〃", "”", '-"-', "Same", "ditto", "same as above", "do."])
    )
    assert not any(map(is_ditto, [*UNSEEN.split("|"), "Do", "Sam"]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d 1x", '"1x" is not a card'),
        ("2d6s1c", '"1c" is not a card'),
        ("Kd 7s Kd 2c 3c", "Kd appears twice"),
        ("Td 10d 2c 3c 4c", "Td appears twice"),
        ("AKQ722", "6 cards where there should be 5"),
        ("full house", '"full house" is not a hand in Four Card Poker'),
        ("monster", '"monster" is not a card or a hand'),
        ("4 high", "not a hand in Four Card Poker"),
        ("Kd? 7s", "is not a card"),
    ],
)
def test_cards_that_cannot_be_read(text, cause):
    with pytest.raises(InputError, match=cause):
        cards(text)


@pytest.mark.parametrize("game", GAMES.values())
def test_each_of_the_programs_own_names_means_just_the_hands_that_have_it(game):
    names = [value.name for value in game.hands.values]
    for name in set(names):
        named = read_holding(name, game.player_cards, game).named
        assert list(named) == [strength for strength, each in enumerate(names) if each == name]
    for category in game.hands.categories:
        named = read_holding(category.label, game.player_cards, game).named
        assert (named.start, named.stop) == game.hands.starts[category : category + 2]


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        ("pair of 9s|pr 9|pr9|9's|nines|a pair of 9s|two nines|9s w/ A", "pair of nines"),
        ("pair of 9s, A kicker|pair 99|Pair (9s)|pair of 9s (mucked)", "pair of nines"),
        ("pair of 2s|deuces|pr 2", "pair of twos"),
        ("K high|K-hi|Khi|king high|high card K|K-Q high", "king high"),
        ("A high|ace-high|A-K high", "ace high"),
        ("Ks and 4s|2 pr K/4|kings over fours|two pair 4s & Ks", "two pair, kings and fours"),
        ("flush, king high|K high flush|a K-hi heart flush", "flush, king high"),
        ("straight 5-8|8 high straight|str 5678", "straight, eight high"),
        ("A-2-3-4 straight|4 high straight", "straight, four high"),
        ("trip 7s|three 7s|set of sevens|3 of a kind, 7s", "three sevens"),
        ("royal flush|SF ace high", "straight flush, ace high"),
        ("aces up|two pair, aces high", "two pair, aces and twos to two pair, aces and kings"),
        ("two pair|2 pair|2pr", "two pair, threes and twos to two pair, aces and kings"),
        ("two pair, 4s", "two pair, fours and twos to two pair, aces and fours"),
        ("straight 5", "straight, five high to straight, eight high"),
        ("trips|3 of a kind|3oak", "three twos to three aces"),
        ("nothing|no pair|high card", "six high to ace high"),
        ("a flush|flush", "flush, six high to flush, ace high"),
        ("low pair|high pair|pair", "pair of twos to pair of aces"),
        ("kings or better", "pair of kings to four aces"),
    ],
)
def test_names_as_operators_write_them(spellings, expected):
    expected = expected if " to " in expected else f"{expected} to {expected}"
    assert {text: span(text) for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), expected
    )


def test_a_spade_alone_is_a_pair_only_among_names():
    assert span("9s", names=True) == "pair of nines to pair of nines"
    assert read_holding("9s", 5, FOUR_CARD, names=None).is_unseen
    assert read_holding("9s", 1, FOUR_CARD, names=True).cards
    assert read_holding("9s 4s 2s", 3, THREE_CARD, names=True).cards


def test_names_follow_the_game():
    assert (
        span("DNQ", THREE_CARD) == span("doesn't qualify", THREE_CARD) == "five high to jack high"
    )
    with pytest.raises(InputError, match="not a hand in Three Card Poker"):
        span("two pair", THREE_CARD)


@pytest.mark.parametrize(
    ("spellings", "ante", "in_money", "expected"),
    [
        ("F|Fold.|folded|0|no play|r0", 50, False, [0]),
        ("3|3x|x3|R3|raise 3|Raised ×3|3.0|max|150|$150|bet 150|play_3", 50, False, [3]),
        ("2|100", 50, True, [2]),
        ("raise|Play|bet|R|yes|raise ?", 50, False, [1, 2, 3]),
        ("?|n/s|not seen|-", 50, False, [0, 1, 2, 3]),
        ("-|–|0|$0", 50, True, [0]),
        ("3|3x", 3, False, [3]),
        ("3|1x", 3, True, [1]),
        ("$3", 3, False, [1]),
        ("75", 50, True, [1, 2]),
        ("150", None, True, [1, 2, 3]),
    ],
)
def test_actions(spellings, ante, in_money, expected):
    for text in spellings.split("|"):
        assert list(read_stakes(text, ante and Decimal(ante), FOUR_CARD, in_money)) == expected, (
            text
        )


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("", FOUR_CARD, "there is no action: write fold, 1, 2 or 3"),
        ("4x", FOUR_CARD, "is not an action"),
        ("200", FOUR_CARD, "is not 1 to 3 times the ante of 50"),
        ("3", THREE_CARD, "write fold or play"),
        ("150", THREE_CARD, "is not the same as the ante of 50"),
    ],
)
def test_actions_that_the_game_does_not_allow(text, game, cause):
    with pytest.raises(InputError, match=cause):
        read_stakes(text, Decimal(50), game)


def test_results_and_money():
    assert {read_net(text) for text in ("-200", "($200)", "200-", "lost 200", "−200")} == {-200}
    assert [read_net(text) for text in ("+1,700", "push", "-", "")] == [1700, 0, None, None]
    assert [read_result(text) for text in ("W", "lost", "F", "Push", "?")] == [*Result, None]
