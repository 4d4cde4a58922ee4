"""Finding hands that were entered twice, as against two seats under one name."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from fcptrainer.surveillance.rundown.checking.gathering import CaseLine, FormingRound
from fcptrainer.surveillance.rundown.checking.problems import Problem, ProblemKind

_NEVER_RECUR = 10  # so many cards, in any order; six do recur in a long record


class Repeat(NamedTuple):
    line: CaseLine
    problem: Problem
    is_copy: bool  # it adds nothing to the other row; if not, one of the two has a slip in it
    is_bad: bool = True


def repeats_in(
    lines: list[CaseLine], rounds: dict[int, FormingRound], skipped: Collection[int]
) -> Iterator[Repeat]:
    """The later of each pair. Rows in use count as earlier, so skipping either mends both."""
    marks, firsts, shared = dict(_numbers(lines)), dict[object, CaseLine](), _shared_names(rounds)
    for line in sorted(lines, key=lambda each: each.number in skipped) if skipped else lines:
        forming, number = rounds[line.number], line.number
        is_one_seat = bool(line.player) and line.player not in shared
        if (cards := _cards(line, forming)) and (
            first := firsts.setdefault(cards, line)
        ) is not line:
            is_copy = (first.player, first.row.play.stakes) == (line.player, line.row.play.stakes)
            # Where the dealer's cards are not on the row, each row by itself is in order.
            is_bad = line.row.theirs.is_whole and first.row.theirs.is_whole
            yield Repeat(line, _twice("player_cards", first, "the same cards"), is_copy, is_bad)
        elif number in marks and (first := firsts.setdefault(marks[number], line)) is not line:
            if rounds[first.number] is forming and (not is_one_seat or _are_two_hands(first, line)):
                continue
            is_copy = _says(first) == _says(line) and (
                first.row.theirs == line.row.theirs or line.is_blank or line.row.as_above
            )
            yield Repeat(line, _twice("hand", first, "the same player and hand number"), is_copy)
        elif len(forming.lines) > 1 and (is_one_seat or line.row.mine.holding.ranks):
            first = firsts.setdefault((forming, _says(line)), line)
            if first is not line and (line.player or number - first.number > len(forming.lines)):
                problem = _twice("player_cards", first, "the same player, cards and action")
                yield Repeat(line, problem, is_copy=True, is_bad=False)


def _twice(field: str, first: CaseLine, what: str) -> Problem:
    return ProblemKind.ENTERED_TWICE.at(field, row=first.number, shared=what)


def _says(line: CaseLine) -> object:
    row = line.row
    return line.player, row.mine.codes, row.mine.holding.named, row.play.stakes


def _cards(line: CaseLine, forming: FormingRound) -> object:
    mine, theirs = line.row.mine, forming.theirs
    if not (mine.is_whole and theirs.is_whole):
        return None
    if len(mine.codes + theirs.codes) >= _NEVER_RECUR:
        return bytes(sorted(mine.codes) + sorted(theirs.codes))
    if len(forming.lines) > 1:
        return forming, bytes(sorted(mine.codes))
    return line.player, mine.codes + theirs.codes


def _numbers(lines: list[CaseLine]) -> Iterator[tuple[int, object]]:
    """Each numbered row's key. It has the time and dealer, as numbering may start again."""
    time, dealer = "", None
    for number, row, player, named, _, visit in lines:
        time, dealer = row.time or time, dealer if named is None else named
        if row.label:
            yield number, (visit, player, row.label.casefold(), row.time, time, dealer)


def _are_two_hands(one: CaseLine, other: CaseLine) -> bool:
    hands = one.row.mine, other.row.mine
    return hands[0] != hands[1] and not any(hand.holding.is_unseen for hand in hands)


def _shared_names(rounds: dict[int, FormingRound]) -> set[str]:
    """The names that have two different seats in more than one round."""
    counts = Counter[str]()
    for forming in {forming for forming in rounds.values() if len(forming.lines) > 1}:
        seats = Counter({_says(line): line.player for line in forming.lines}.values())
        counts.update(player for player, count in seats.items() if count > 1)
    return {player for player, count in counts.items() if count > 1}
