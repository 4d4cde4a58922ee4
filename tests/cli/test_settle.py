import pytest

HANDS = "5c 5d 5h Ks 2c", "--dealer", "9h 9s 9d Kc Qd 3h"


@pytest.mark.parametrize(
    ("flags", "gains"),
    [
        ("--ante 10 --raise 3 --aces-up 5", [-10, -30, 20, 45, 25]),
        ("--ante 2,5 --raise 2 --bonus 30-15-3", [-2.5, -5, 7.5, 0, 0]),
        ("--ante 10 --raise 0 --aces-up 5 --aces-up-pays 50-30-7-6-5-2-1", [-10, 0, 0, 35, 25]),
        ("--ante 10 --raise 0 --aces-up 5 --fold-forfeits-aces-up", [-10, 0, 0, -5, -15]),
    ],
)
def test_settle(fcp, flags, gains):
    paid = fcp("settle", *HANDS, *flags.split(), "--json")
    assert paid == dict(zip(("ante", "raise", "bonus", "aces_up", "net"), gains, strict=True))


def test_settle_refuses_what_cannot_be(fcp):
    assert "from 0 to 3" in fcp("settle", *HANDS, "--ante", 5, "--raise", 4, status=2)
    assert "needs 6 cards" in fcp(
        "settle", HANDS[0], "--dealer", "As", "--ante", 5, "--raise", 1, status=2
    )
