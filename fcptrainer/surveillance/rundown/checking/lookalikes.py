"""Names that may be a typo for another. They are pointed out, and never merged."""

import re
from collections import Counter
from collections.abc import Sequence

from fcpengine.auditing import Round

_VERY_FEW, _FREQUENT, _TIMES_AS_MANY = 3, 8, 5  # hands
_TELLS_APART = re.compile(r".?|[ivx]+|.*\d.*")  # an initial, a seat's letter or any number


def likely_slips(rounds: Sequence[Round]) -> dict[str, str]:
    """By a player with very few hands: the frequent one who may have been meant."""
    alike = lookalikes(Counter([seat.player for each in rounds for seat in each.seats]))
    met = {name: set[str]() for name in alike}
    for each in rounds if alike else ():
        for seat in each.seats:
            if seat.player in met:
                met[seat.player].update(other.player for other in each.seats)
    meant = {name: [x for x in others if x not in met[name]] for name, others in alike.items()}
    return {name: others[0] for name, others in meant.items() if others}


def lookalikes(hands: Counter[str]) -> dict[str, list[str]]:
    """By a player with very few hands: the frequent ones with much his name, the most first."""
    frequent = {name: _words(name) for name, count in hands.most_common() if count >= _FREQUENT}
    found: dict[str, list[str]] = {}
    for name in (name for name, count in hands.items() if count <= _VERY_FEW):
        words, least = _words(name), _TIMES_AS_MANY * hands[name]
        for meant, its_words in frequent.items():
            if hands[meant] >= least and _is_slip(words, its_words):
                found.setdefault(name, []).append(meant)
    return found


def slip_words(name: str, meant: str) -> str:
    return f"“{name}” may be a typo for “{meant}”"


def _words(name: str) -> list[str]:
    return name.casefold().replace(".", " ").split()


def _is_slip(one: list[str], other: list[str]) -> bool:
    if len(one) != len(other):
        return "".join(one) == "".join(other)
    differing = [pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1:
        return not differing
    return _one_key_apart(*differing[0]) and not any(map(_TELLS_APART.fullmatch, differing[0]))


def _one_key_apart(one: str, other: str) -> bool:
    """A letter is wrong, missing or added, or two have changed places."""
    while one and one[0] == other[:1]:
        one, other = one[1:], other[1:]
    swapped = one[1::-1] + one[2:]
    return one[1:] in (other, other[1:]) or other[1:] == one or swapped == other
