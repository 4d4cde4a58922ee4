"""Noticing that rows are not in order of play. Sorted by result, honest play can look inspired."""

import re
from collections import defaultdict
from itertools import pairwise

from fcpengine.surveillance import Round
from fcptrainer.cases.checking.rounds import date_in

_TIME = re.compile(r"(?<![\d.:])(\d\d?)[:.](\d\d)(?:[:.]\d\d)?(?: ?[ap]\.?m\.?)?$", re.IGNORECASE)
_SLIP, _MIDNIGHT = 2, 6 * 60  # minutes: a step back that is outside these says nothing


def order_warnings(rounds: list[Round]) -> list[str]:
    """At most one. Each player is taken by himself, since a sheet may have a block for each."""
    played = defaultdict[str, list[Round]](list)
    for each in rounds:
        for seat in each.seats:
            played[seat.player].append(each)
    for own in played.values():
        numbered = [each for each in own if each.label.isdecimal()]
        if step := _number_back(numbered) if numbered else _time_back(own):
            return [
                f"The rows seem not to be in order of play: {step}. A sorted record can make "
                "honest play look suspect, so sort the file by round and open it again."
            ]
    return []


def _number_back(rounds: list[Round]) -> str:
    numbers = [int(each.label) for each in rounds]
    if numbers == sorted(numbers):
        return ""
    if len({(each.label, date_in(each.time)) for each in rounds}) < 0.9 * len(rounds):
        return ""  # the numbering starts again
    for one, two in pairwise(rounds):
        if int(two.label) < int(one.label) and date_in(one.time) == date_in(two.time):
            return f"round {two.label}, at row {two.seats[0].row}, follows round {one.label}"
    return ""


def _time_back(rounds: list[Round]) -> str:
    clocks = ((each, _TIME.search(each.time)) for each in rounds if each.time)
    timed = [(each, 60 * int(clock[1]) + int(clock[2])) for each, clock in clocks if clock]
    for (one, before), (two, after) in pairwise(timed):
        if _SLIP < before - after < _MIDNIGHT and date_in(one.time) == date_in(two.time):
            return f"{two.time}, at row {two.seats[0].row}, follows {one.time}"
    return ""
