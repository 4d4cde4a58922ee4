"""Finding which rows are seats of one round.

Rows that stand together are one round if little speaks against it. Rows that stand apart, as in
blocks by player, are one only if chance could hardly make them look so alike. Rows of two visits
are never one round.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from typing import NamedTuple

import numpy as np

from fcpengine.game import Game
from fcptrainer.surveillance.rundown.checking.lines import CaseLine
from fcptrainer.surveillance.rundown.checking.memo import hashes, last_alike, recurring
from fcptrainer.surveillance.rundown.checking.sightings import CARD_BITS, RANK_BITS, Sighting

# In bits, and a little under, for rounding.
_THREE_RANKS, _SIX_RANKS = 2.99 * RANK_BITS, 5.99 * RANK_BITS
_THREE_CARDS, _SIX_CARDS = 2.99 * CARD_BITS, 5.99 * CARD_BITS
_DOTTED = r"(?<![\d.])[0-2]?\d(?:\.[0-5]\d){1,2}(?=(?: ?[ap]\.?m\.?)?$)"  # a date would come first
_CLOCK = re.compile(rf"(?i)(?:T?\d+:\d\d[\d:.]*|{_DOTTED})(?: ?[ap]\.?m\.?)?")
LONGEST_RUN = 3  # dealer's hands, which together may show that two blocks are the same rounds
_MOST_BLOCKS = 12  # rounds with one number that a later one is held against


class Twin(NamedTuple):
    """An earlier round, which a later one may be over again."""

    first: int  # its first row
    visit: int
    theirs: Sighting


@dataclass(slots=True)
class FormingRound:
    """The engine's observed `Round` in the making: the rows so far, and what they say together."""

    lines: list[CaseLine]
    theirs: Sighting
    label: str
    time: str
    dealer: str | None
    twin_of: Twin | None = None

    @property
    def first(self) -> int:
        return self.lines[0].number

    @property
    def visit(self) -> int:
        return self.lines[0].visit

    @property
    def mark(self) -> tuple[int, str] | None:
        """Its visit, and its number or else its time."""
        mark = self.label.casefold() or self.time
        return (self.lines[0].visit, mark) if mark else None

    def as_twin(self) -> Twin:
        return Twin(self.first, self.visit, self.theirs)

    def copy(self) -> "FormingRound":
        """Only the step that made a round may add to it, since the `Memo` keeps it."""
        lines = self.lines.copy()
        return FormingRound(lines, self.theirs, self.label, self.time, self.dealer, self.twin_of)

    def seats(self, player: str) -> bool:
        return any(line.player == player for line in self.lines[-_MOST_BLOCKS:])

    def take(self, other: "FormingRound", theirs: Sighting) -> None:
        self.lines += other.lines
        self.theirs, self.label, self.time = (
            theirs,
            self.label or other.label,
            self.time or other.time,
        )
        self.dealer = self.dealer or other.dealer

    def is_elsewhere(self, other: "FormingRound") -> bool:
        """Whether the other has another dealer or date, under which numbers may start again."""
        return _differ(self.dealer, other.dealer) or (
            self.time != other.time and _differ(_date_in(self.time), _date_in(other.time))
        )


def gather(
    forming: FormingRound | None,
    lines: list[CaseLine],
    beside: tuple[list[str], list[str]],
    repeats_hand: bool,
    game: Game,
) -> tuple[list[FormingRound], FormingRound | None]:
    """The rounds of rows that stand together: those that end here, and any that may go on.

    `forming` was left open by the lines above. `beside` has the players of the visit's two lines
    above these, and of the one below.
    """
    (above, below), ended, forming = beside, [], forming and forming.copy()
    players = [*above, *(line.player for line in lines), *below]
    for place, line in enumerate(lines, len(above)):
        row = line.row
        new = FormingRound([line], row.theirs, row.label, row.time, line.dealer)
        if forming:
            both = forming.theirs.merged(new.theirs, game)
            if both and _continues(forming, new, game, repeats_hand, players, place):
                forming.take(new, both)
                continue
            if not both and _is_twin(forming, new):
                new.twin_of = forming.as_twin()
            ended.append(forming)
        forming = new
    return ([*ended, forming], None) if forming and not below else (ended, forming)


def _continues(
    forming: FormingRound,
    new: FormingRound,
    game: Game,
    repeats_hand: bool,
    players: list[str],
    place: int,
) -> bool:
    """Whether the next row, whose dealer's cards do not disagree, is another seat."""
    if (bits := forming.theirs.shared_bits(new.theirs)) >= _SIX_CARDS:
        return True
    (line,) = new.lines
    is_new_player = not forming.seats(line.player)
    if forming.is_elsewhere(new):
        return False
    renumbered = _differ(forming.label, new.label)
    if line.row.as_above:
        return is_new_player or not renumbered
    if renumbered:  # each seat's hand may have a number of its own
        if bits >= _THREE_RANKS and repeats_hand and (is_new_player or not line.player):
            return True
        return bits >= _THREE_CARDS and (is_new_player or bits >= _SIX_RANKS)
    same_number = bool(forming.label and new.label)
    if bits >= _THREE_CARDS or (bits and same_number):
        return True
    if bits >= _THREE_RANKS and repeats_hand:
        return True
    if new.label and not forming.label:
        return False
    if not is_new_player and (line.player or not forming.label):
        return not line.is_blank and same_number and new.theirs.holding.named is not None
    if same_number:
        return True
    if _differ(forming.time, new.time):
        return False
    if new.theirs.holding.is_unseen:
        return (line.is_blank or bool(forming.label)) and not _starts_a_block(players, place)
    his, _ = new.theirs.apart(game)
    is_his_again = his == forming.theirs.apart(game)[0] and not his.holding.is_unseen
    return bool(forming.label) or is_his_again or line.row.listed == 0 < bits


def repeats_the_dealers_hand(lines: list[list[CaseLine]], game: Game) -> bool:
    """Whether the operator writes it on every seat's row. Three ranks that recur then match."""
    rows, size = (line.row for line in islice(chain(*lines), 1000)), game.dealer_cards
    hands = [row.theirs.codes[:size] for row in rows if row.listed]
    return 5 * sum(one == two for one, two in pairwise(hands)) > len(hands)


def _starts_a_block(players: list[str], place: int) -> bool:
    """Whether one player's run of rows ends here, and another's begins."""
    players = players[max(place - 2, 0) : place + 2]
    return len(players) == 4 and players[0] == players[1] != players[2] == players[3]


def _is_twin(forming: FormingRound, new: FormingRound) -> bool:
    """Whether two neighbors are one round, although their dealer's cards disagree."""
    if new.label and _same(forming.label, new.label):
        return not forming.is_elsewhere(new)
    if not new.theirs.is_reordering_of(forming.theirs):
        return False
    bits, is_new_player = new.theirs.bits, not forming.seats(new.lines[0].player)
    if bits >= (_SIX_RANKS if is_new_player else _SIX_CARDS):
        return True
    if _differ(forming.label, new.label):
        return False
    return bits >= _THREE_CARDS or (is_new_player and bool(forming.label))


class Keys(NamedTuple):
    """The `hashes` of some rounds. Two that share neither cannot be one."""

    runs: bytes
    marks: bytes


def keys_to_join(rounds: list[FormingRound], count: int) -> Keys:
    """For the first `count`."""
    runs = [_telling_run(rounds, place)[1] for place in range(count)]
    return Keys(hashes(runs), hashes([forming.mark for forming in rounds[:count]]))


def clean_cuts(rounds: list[FormingRound], keys: list[Keys], starts: list[int]) -> set[int]:
    """Those `starts` of visits where the rounds on each side can be joined without the others."""
    if not starts:
        return set()
    lasts = last_alike(b"".join(each.runs for each in keys))
    furthest = np.maximum.accumulate(lasts)

    def is_run_across(start: int) -> bool:
        before = range(max(start - LONGEST_RUN + 1, 0), start)
        return any(lasts[n] >= 0 and n + _telling_run(rounds, n)[0] > start for n in before)

    return {start for start in starts if furthest[start - 1] < start and not is_run_across(start)}


def join(rounds: list[FormingRound], keys: list[Keys], game: Game) -> Sequence[FormingRound | None]:
    """Each round having taken the seats that stand further down, which leave None behind."""
    alike = set[int]().union(*recurring([*map(b"".join, zip(*keys, strict=True))]))
    runs: dict[bytes, int] = {}
    numbered: dict[object, tuple[int, ...]] = {}
    matches: dict[int, int] = {}  # all by place: an earlier round with the same dealer's hand
    homes: dict[int, int] = {}
    joined, grown = rounds.copy(), set[int]()
    near = {place + step for place in alike for step in range(LONGEST_RUN)}
    for place in sorted(each for each in near if each < len(rounds)):
        length, run = _telling_run(rounds, place)
        if length and (first := runs.setdefault(run, place)) + length <= place:
            matches |= {place + step: first + step for step in range(length)}
        forming, home = rounds[place], matches.get(place)
        others = numbered.get(mark := forming.mark, ())
        if home is not None and rounds[home].visit != forming.visit:
            # The same deal must not be weighed twice.
            forming, home = replace(forming, twin_of=rounds[home].as_twin()), None
        if others and home is None:
            home = next((each for each in others if _is_one(joined[each], forming, game)), None)
        if home is not None:
            home = homes.get(home, home)
            if both := joined[home].theirs.merged(forming.theirs, game):
                if home not in grown:
                    joined[home] = joined[home].copy()
                    grown.add(home)
                joined[home].take(forming, both)
                homes[place] = home
                continue
        if others and not forming.twin_of:
            twin = next(_reorderings(forming, map(joined.__getitem__, others)), None)
            forming = replace(forming, twin_of=twin.as_twin()) if twin else forming
        if mark:
            numbered[mark] = (place, *others[:_MOST_BLOCKS])
        joined[place] = forming
    fuller = {joined[n].first: joined[n] for n in grown if joined[n].theirs != rounds[n].theirs}
    for place, forming in enumerate(joined) if fuller else ():
        if forming.twin_of and (earlier := fuller.get(forming.twin_of.first)):
            joined[place] = replace(forming, twin_of=earlier.as_twin())
    return [None if n in homes else x for n, x in enumerate(joined)] if homes else joined


def _telling_run(rounds: list[FormingRound], place: int) -> tuple[int, bytes]:
    """How many dealer's hands from here on say as much as six cards, and what they say."""
    if (hand := rounds[place].theirs).bits >= _SIX_CARDS:
        return 1, hand.codes
    bits, run = 0.0, b""
    for length, forming in enumerate(rounds[place : place + LONGEST_RUN], 1):
        hand = forming.theirs
        if hand.bits < _THREE_RANKS:
            break
        bits, run = bits + hand.bits, run + hand.codes
        if bits >= _SIX_CARDS - 1:
            return length, run
    return 0, b""


def _is_one(earlier: FormingRound, later: FormingRound, game: Game) -> bool:
    """Whether two that stand apart, and share a number or else a time, are one round."""
    if not earlier.theirs.merged(later.theirs, game) or earlier.is_elsewhere(later):
        return False
    if earlier.seats(later.lines[0].player):
        return earlier.theirs.shared_bits(later.theirs) >= _THREE_CARDS
    same_moment = later.label and earlier.time == later.time and _CLOCK.search(later.time)
    return bool(same_moment) or earlier.theirs.shared_bits(later.theirs) >= _THREE_RANKS


def _reorderings(forming: FormingRound, others: Iterable[FormingRound]) -> Iterator[FormingRound]:
    for other in others:
        is_alike = (
            forming.theirs.is_reordering_of(other.theirs) and forming.theirs.bits >= _THREE_CARDS
        )
        if is_alike and not forming.is_elsewhere(other):
            yield other


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and not _same(one, other))


def _date_in(time: str) -> str:
    return _CLOCK.sub("", time).strip()
