"""A packet's way from the shuffler to the felt, and who can see its bottom card.

The drawings and the drill's key both come from here. The table is a schematic one. Lengths are in
centimeters: x across it, y from the dealer toward the players, and z up from the felt. Bearings
are in degrees, from x toward y.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

SEATS = range(1, 6)  # from the dealer's left
SEAT_RADIUS, EYE_HEIGHT = 100, 36
TRAY, SPOT = (-44, 11), (8, 37)  # where the packet starts and ends
LOW_TRAY, RAISED_TRAY = 2, 14
TO_PLAYERS = 90
FRAMES = 8  # steps from the first still to the last
PEAK = 0.5  # of the way, where the packet is highest and most tipped
_ACTED = 0.625  # of the way, where a packet that waits may move
_MOMENTS = [step / 32 for step in range(33)]


class Pose(NamedTuple):
    x: float
    y: float
    z: float
    tilt: float  # from level
    facing: float  # the bearing of its high edge

    def bearing_of(self, seat: int) -> float:
        x, y = seat_at(seat)
        return math.degrees(math.atan2(y - self.y, x - self.x))

    def distance_to(self, seat: int) -> float:
        return math.dist(seat_at(seat), (self.x, self.y))

    def slope_toward(self, seat: int) -> float:
        """How steeply the card rises along the line to that seat."""
        off = math.radians(self.bearing_of(seat) - self.facing)
        return math.degrees(math.atan(math.tan(math.radians(self.tilt)) * math.cos(off)))

    def opening(self, seat: int) -> float:
        """The degrees by which that seat's eye is under the card. Below 0, he sees its back."""
        rise = math.degrees(math.atan2(EYE_HEIGHT - self.z, self.distance_to(seat)))
        return self.slope_toward(seat) - rise

    def shows_to(self, seat: int) -> bool:
        return self.opening(seat) > 0

    @property
    def shows_beyond(self) -> float:
        """Every seated eye that is further than this along `facing` is under the card."""
        return (EYE_HEIGHT - self.z) / math.tan(math.radians(self.tilt)) if self.tilt else math.inf


@dataclass(frozen=True)
class Carry:
    """One deal of a packet: the dealer's own, or a board."""

    taken: tuple[int, ...]  # the seats with a player in them
    tray: float = LOW_TRAY
    lift: float = 0  # its height at the peak; at 0 it is slid
    tilt: float = 0
    facing: float = TO_PLAYERS
    obstacle: bool = False  # in the straight path
    waits: bool = False  # in the shuffler, until everyone has acted

    def pose(self, progress: float) -> Pose:
        moved = max(0, progress - _ACTED) / (1 - _ACTED) if self.waits else progress
        stills = self._stills
        first = min(int(moved * (len(stills) - 1)), len(stills) - 2)
        part = moved * (len(stills) - 1) - first
        eased = part * part * (3 - 2 * part)
        z, tilt, facing = (
            a + (b - a) * eased for a, b in zip(stills[first], stills[first + 1], strict=True)
        )
        return Pose(*on_path(moved), z, tilt, facing)

    def is_waiting(self, progress: float) -> bool:
        return self.waits and progress < _ACTED

    def best_view(self, seat: int) -> float:
        return max(pose.opening(seat) for pose in self._poses)

    @cached_property
    def seen_by(self) -> frozenset[int]:
        return frozenset(seat for seat in self.taken if self.best_view(seat) > 0)

    @cached_property
    def _poses(self) -> list[Pose]:
        return [*map(self.pose, _MOMENTS)]

    @cached_property
    def _stills(self) -> list[tuple[float, float, float]]:
        """Height, tilt and facing, at each quarter of the way."""
        out = max(self.tray, 0.8 * self.lift) if self.lift else 0
        facing = (self.facing + 135) % 360 - 135  # so that it turns the short way
        return [
            (self.tray, 0, 0),
            (out, 0, facing),
            (self.lift, self.tilt, facing),
            (0.6 * self.lift, 0, facing),
            (0, 0, TO_PLAYERS if facing > 0 else -TO_PLAYERS),
        ]


def seat_bearing(seat: int) -> float:
    return 18 + 36 * (seat - 1)


def seat_at(seat: int) -> tuple[float, float]:
    bearing = math.radians(seat_bearing(seat))
    return SEAT_RADIUS * math.cos(bearing), SEAT_RADIUS * math.sin(bearing)


def on_path(share: float) -> tuple[float, float]:
    return TRAY[0] + (SPOT[0] - TRAY[0]) * share, TRAY[1] + (SPOT[1] - TRAY[1]) * share
