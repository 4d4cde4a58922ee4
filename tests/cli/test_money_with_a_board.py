"""`settle` and `luck` in Ultimate Texas Hold'em."""

import pytest

FLUSH = "Ah3h --dealer AcQc --board Kh9h7h4s2d --ante 15"
THREE_KINGS = "3c2h --dealer AcQc --board KhKdKs9s7d --ante 10 --raise 0 --trips 5"


def settle(fcp, words, **more):
    return fcp("settle", "--game", "ultimate", *words.split(), **more)


@pytest.mark.parametrize(
    ("words", "gains"),
    [
        (f"{FLUSH} --raise 3 --trips 5 --trips-pays 50-40-30-8-6-5-3", (0, 45, 22.5, 30, 97.5)),
        (f"{FLUSH} --raise 4 --cap 70", (0, 60, 10, 0, 70)),
        (THREE_KINGS, (-10, 0, -10, 15, -5)),
        (f"{THREE_KINGS} --fold-forfeits-trips", (-10, 0, -10, -5, -25)),
    ],
)
def test_each_bet_has_its_key(fcp, words, gains):
    keys = "ante", "raise", "blind", "trips", "net"
    assert settle(fcp, f"{words} --json") == dict(zip(keys, gains, strict=True))


def test_the_qualifier_is_explained(fcp):
    said = settle(fcp, f"{FLUSH} --raise 4")
    assert "The dealer does not qualify, so the Ante pushes." in said
    assert ("Blind" in said, "Bonus" in said) == (True, False)


@pytest.mark.parametrize(
    "words", [f"{FLUSH} --raise 5", f"{FLUSH} --raise 1 --board Kh9h7h", f"{FLUSH} --aces-up 5"]
)
def test_a_round_that_cannot_be_dealt_is_refused(fcp, words):
    settle(fcp, words, status=2)


def test_luck_goes_by_the_exact_edge_of_best_play(fcp):
    words = "luck", "--game", "ultimate", "--hands", "1000", "--ante", "10", "--result", "0"
    assert fcp(*words, "--json")["theoretical_win"] == pytest.approx(218.497138)
    fcp(*words, "--strategy", "basic", status=2)
