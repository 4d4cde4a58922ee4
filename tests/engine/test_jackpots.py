import pytest

from fcpengine.holdem import Room


def test_a_rooms_takings_between_jackpots_pay_for_the_prize():
    room = Room(tables=5, hands_per_hour=20, drop=2, prize=50_000)
    assert room.hours_between(1 / 100_000) == pytest.approx(1000)
    assert room.share_returned(1 / 100_000) == pytest.approx(50_000 / (1000 * 5 * 20 * 2))
