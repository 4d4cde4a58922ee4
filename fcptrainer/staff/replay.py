"""A viewer's place in a player's hands. Each hand is two frames: as dealt, then turned up."""

from collections.abc import Sequence

from fcpengine.surveillance import ChartedHand
from fcptrainer.staff.watching import net_of


class Replay:
    def __init__(self, hands: Sequence[ChartedHand]) -> None:
        self.hands = hands
        self.marks: set[int] = set()  # hands' numbers
        self._frame = 0
        self._nets: list[int] = []  # of each hand that has ever been turned up

    @property
    def number(self) -> int:
        """The present hand's, from 1."""
        return self._frame // 2 + 1

    @property
    def hand(self) -> ChartedHand:
        return self.hands[self.number - 1]

    @property
    def turned_up(self) -> bool:
        return self._frame % 2 == 1

    @property
    def hands_seen(self) -> int:
        """Those whose cards have been turned up, even if the viewer has since gone back."""
        return len(self._nets)

    @property
    def total(self) -> int:
        """The player's result so far, in antes. A hand counts once it is turned up."""
        settled = self.number if self.turned_up else self.number - 1
        return sum(self._nets[:settled])

    @property
    def at_end(self) -> bool:
        return self._frame + 1 >= 2 * len(self.hands)

    def forward(self) -> bool:
        """Whether there was a frame to go to."""
        if self.at_end:
            return False
        self._frame += 1
        if self.turned_up and self.number > self.hands_seen:
            self._nets.append(net_of(self.hand))
        return True

    def back(self) -> bool:
        if not self._frame:
            return False
        self._frame -= 1
        return True

    def toggle_mark(self) -> None:
        self.marks ^= {self.number}
