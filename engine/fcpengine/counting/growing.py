"""A hand that grows card by card, in compiled code and without a branch.

It is held as its state in the rank machine, and four 16-bit fields of suits. Both start at 0.
"""

from typing import Any, Protocol

from numpy.typing import NDArray

from fcpengine.jit import inlined


class Lookups(Protocol):
    @property
    def next_state(self) -> NDArray[Any]: ...

    @property
    def by_state(self) -> NDArray[Any]: ...

    @property
    def by_suit(self) -> NDArray[Any]: ...


@inlined
def add_card(ev: Lookups, state: int, suits: int, card: int) -> tuple[int, int]:
    rank = card >> 2
    return ev.next_state[state, rank] + 0, suits | 1 << (16 * (card & 3) + rank)  # both int64


@inlined
def worth(ev: Lookups, state: int, suits: int) -> int:
    flush = (  # at most one suit is long enough to count
        ev.by_suit[suits & 0x1FFF]
        | ev.by_suit[suits >> 16 & 0x1FFF]
        | ev.by_suit[suits >> 32 & 0x1FFF]
        | ev.by_suit[suits >> 48 & 0x1FFF]
    )
    return int(max(ev.by_state[state], flush))
