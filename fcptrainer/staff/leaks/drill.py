"""Deals to call: did a card show, and to whom?"""

import random
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from itertools import product
from typing import NamedTuple

from fcpengine.cards import DECK, Card, card_label
from fcpengine.games import Game
from fcptrainer.common.grammar import listed
from fcptrainer.staff.leaks.geometry import LOW_TRAY, PEAK, RAISED_TRAY, Carry
from fcptrainer.storage.results import LEAK, WRONG_PERSON, Result, new_result

TABLES = ((1, 3, 5), (1, 2, 5), (1, 4, 5), (1, 2, 4), (2, 4, 5), (1, 3, 4), (2, 3, 5))
_CLEAN = 0.3  # the share of deals on which no card shows
# A case is clear if the high edge points at a seat, or not at all that way; and if the seat's eye
# is well under the card or well over it. In degrees.
_AT, _AWAY, _MARGIN = 35, 85, 8


class LeakCase(NamedTuple):
    carry: Carry
    card: Card  # the bottom one

    @property
    def cause(self) -> str:
        """As it is stored."""
        carry = self.carry
        if not carry.lift:
            return "slid"
        if carry.obstacle:
            return "obstacle"
        return "raised tray" if carry.tray == RAISED_TRAY else "lifted"

    @property
    def explanation(self) -> str:
        carry = self.carry
        if not carry.lift:
            return "No card showed. The packet came down to the felt and was slid, as it should be."
        how = {
            "obstacle": "The dealer lifted the packet over the chips in its path",
            "raised tray": "The packet came off a raised tray and stayed high",
            "lifted": "The dealer lifted the packet",
        }[self.cause]
        if carry.seen_by:
            return (
                f"{seats_text(carry.seen_by)} could see the {card_label(self.card)}. {how}, and "
                "its high edge faced that way."
            )
        why = "its high edge faced no player" if carry.tilt else "it stayed level, below every eye"
        return f"No card showed. {how}, but {why}. It is still a habit to correct."

    def judge(self, named: Collection[int], game: Game) -> Result:
        """A catch names every seat that could see, and no other."""
        seen_by = self.carry.seen_by
        call = new_result(LEAK, self.cause, bool(seen_by), bool(named), game=game)
        is_astray = seen_by and named and set(named) != seen_by
        return call._replace(fault=WRONG_PERSON) if is_astray else call


def seats_text(seats: Collection[int]) -> str:
    numbers = listed([str(seat) for seat in sorted(seats)])
    return f"Seats {numbers}" if len(seats) > 1 else f"Seat {numbers}"


def draw_case(rng: random.Random) -> LeakCase:
    """Neither the seats that are taken nor the tray says whether a card shows."""
    taken, tray = rng.choice(TABLES), rng.choice((LOW_TRAY, RAISED_TRAY))
    tipped = _clear_tips(taken)
    lift, facing, answer = rng.uniform(14, 18), rng.uniform(0, 360), frozenset[int]()
    if rng.random() >= _CLEAN:
        answer = rng.choice([seats for seats in tipped if seats])
    elif (kind := rng.randrange(4)) == 0:
        return LeakCase(Carry(taken, tray), rng.choice(DECK))
    elif kind == 1:
        return LeakCase(Carry(taken, tray, lift, 0, facing, rng.random() < 0.5), rng.choice(DECK))
    lift, tilt, facing = rng.choice(tipped[answer])
    return LeakCase(Carry(taken, tray, lift, tilt, facing, rng.random() < 0.5), rng.choice(DECK))


@cache
def _clear_tips(taken: tuple[int, ...]) -> dict[frozenset[int], list[tuple[int, int, int]]]:
    """Lift, tilt and facing, by who sees the card."""
    found = defaultdict(list)
    for tip in product((14, 18), (30, 38), range(0, 360, 5)):
        peak = Carry(taken, LOW_TRAY, *tip).pose(PEAK)
        off = {seat: abs((peak.bearing_of(seat) - peak.facing + 180) % 360 - 180) for seat in taken}
        sees = {seat for seat in taken if off[seat] <= _AT and peak.opening(seat) >= _MARGIN}
        blind = {seat for seat in taken if off[seat] >= _AWAY and peak.opening(seat) <= -_MARGIN}
        if len(sees | blind) == len(taken):
            found[frozenset(sees)].append(tip)
    return dict(found)
