"""Finding hands that were entered twice, as against two seats under one name."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from fcptrainer.surveillance.rundown.checking.gathering import FormingRound
from fcptrainer.surveillance.rundown.checking.lines import CaseLine
from fcptrainer.surveillance.rundown.checking.memo import hashes
from fcptrainer.surveillance.rundown.checking.problems import Problem, ProblemKind

_NEVER_RECUR = 10  # so many cards, in any order; six do recur in a long record


class Repeat(NamedTuple):
    line: CaseLine
    problem: Problem
    is_copy: bool  # it adds nothing to the other row; if not, one of the two has a slip in it
    is_bad: bool = True


Seated = tuple[CaseLine, FormingRound]


class Seats:
    """What some rounds have that may recur elsewhere in the case."""

    def __init__(self, joined: Iterable[FormingRound | None]) -> None:
        self.rounds = rounds = list(filter(None, joined))
        self.players = dict.fromkeys([line.player for each in rounds for line in each.lines])
        self.twice_seated = _twice_seated(rounds)
        lines = [line for each in rounds for line in each.lines if not line.is_bad]
        self._homes = [each for each in rounds for line in each.lines if not line.is_bad]
        keys = partial(_telling_keys, set()) if "" in self.players else _keys
        self.keys = hashes(chain.from_iterable(map(keys, lines, self._homes)))

    def with_keys(self, places: list[int]) -> list[Seated]:
        """The sound rows of the rounds that have those of the `keys`."""
        homes = {(home := self._homes[place // 3]).first: home for place in places}
        return [(line, each) for each in homes.values() for line in each.lines if not line.is_bad]


def repeats_in(alike: Iterable[Seated], twice_seated: Counter[str]) -> Iterator[Repeat]:
    """The later of each pair. Rows in use count as earlier, so skipping either mends both.

    `alike` are the rows whose keys may recur.
    """
    firsts, homes = dict[Hashable, CaseLine](), dict[int, FormingRound]()
    shared = {player for player, count in twice_seated.items() if count > 1}
    for line, forming in sorted(alike, key=lambda x: (x[0].entry.skipped, x[0].visit, x[0].number)):
        number, (cards, mark, said) = line.number, _keys(line, forming)
        homes[number] = forming
        is_one_seat = bool(line.player) and line.player not in shared
        if cards and (first := firsts.setdefault(cards, line)) is not line:
            is_copy = (first.player, first.row.play.stakes) == (line.player, line.row.play.stakes)
            # Where the dealer's cards are not on the row, each row by itself is in order.
            is_bad = line.row.theirs.is_whole and first.row.theirs.is_whole
            yield Repeat(line, _twice("player_cards", first, "the same cards"), is_copy, is_bad)
        elif mark and (first := firsts.setdefault(mark, line)) is not line:
            if homes[first.number] is forming and (not is_one_seat or _are_two_hands(first, line)):
                continue
            is_copy = _says(first) == _says(line) and (
                first.row.theirs == line.row.theirs or line.is_blank or line.row.as_above
            )
            yield Repeat(line, _twice("hand", first, "the same player and hand number"), is_copy)
        elif said and (is_one_seat or line.row.mine.holding.ranks):
            first = firsts.setdefault(said, line)
            if first is not line and (line.player or number - first.number > len(forming.lines)):
                problem = _twice("player_cards", first, "the same player, cards and action")
                yield Repeat(line, problem, is_copy=True, is_bad=False)


def _twice(field: str, first: CaseLine, what: str) -> Problem:
    return ProblemKind.ENTERED_TWICE.at(field, row=first.number, shared=what)


def _keys(line: CaseLine, forming: FormingRound) -> tuple[Hashable, Hashable, Hashable]:
    """A repeat shares one: its cards, its number, or all that it says within its round.

    The number goes with the time and the dealer, as numbering may start again.
    """
    row, (_, dealer, time) = line.row, line.carried
    mark = row.label and (line.visit, line.player, row.label.casefold(), row.time, time, dealer)
    said = (forming.first, _says(line)) if len(forming.lines) > 1 else None
    return _cards(line, forming), mark, said


def _telling_keys(
    marked: set[Hashable], line: CaseLine, forming: FormingRound
) -> tuple[Hashable, Hashable, Hashable]:
    """Without those that nameless seats of one round share as a matter of course.

    `marked` gathers the numbers that each round's rows have given so far.
    """
    cards, mark, said = _keys(line, forming)
    if line.player:
        return cards, mark, said
    is_new, mine = (forming.first, mark) not in marked, line.row.mine
    marked.add((forming.first, mark))
    return cards, is_new and mark, len(mine.ranks) == len(mine.codes) and said


def _says(line: CaseLine) -> Hashable:
    row = line.row
    return line.player, row.mine.codes, row.mine.holding.named, row.play.stakes


def _cards(line: CaseLine, forming: FormingRound) -> Hashable:
    mine, theirs = line.row.mine, forming.theirs
    if not (mine.is_whole and theirs.is_whole):
        return None
    if len(mine.codes + theirs.codes) >= _NEVER_RECUR:
        return bytes(sorted(mine.codes) + sorted(theirs.codes))
    if len(forming.lines) > 1:
        return forming.first, bytes(sorted(mine.codes))
    return line.player, mine.codes + theirs.codes


def _are_two_hands(one: CaseLine, other: CaseLine) -> bool:
    hands = one.row.mine, other.row.mine
    return hands[0] != hands[1] and not any(hand.holding.is_unseen for hand in hands)


def _twice_seated(rounds: list[FormingRound]) -> Counter[str]:
    """In how many rounds each name has two different seats. In more than one, it is shared."""
    counts = Counter[str]()
    for lines in (forming.lines for forming in rounds if len(forming.lines) > 1):
        if len({line.player for line in lines}) < len(lines):
            seats = Counter({_says(line): line.player for line in lines}.values())
            counts.update(player for player, count in seats.items() if count > 1)
    return counts
