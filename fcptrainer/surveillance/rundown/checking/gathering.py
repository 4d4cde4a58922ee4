"""Finding which rows are seats of one round.

Rows that stand together are one round if little speaks against it. Rows that stand apart, as in
blocks by player, are one only if chance could hardly make them look so alike. Rows of two visits
are never one round.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from fcpengine.game import Game
from fcptrainer.surveillance.rundown.checking.row_cells import ParsedRow
from fcptrainer.surveillance.rundown.checking.sightings import CARD_BITS, RANK_BITS, Sighting

# In bits, and a little under, for rounding.
_THREE_RANKS, _SIX_RANKS = 2.99 * RANK_BITS, 5.99 * RANK_BITS
_THREE_CARDS, _SIX_CARDS = 2.99 * CARD_BITS, 5.99 * CARD_BITS
_DOTTED = r"(?<![\d.])[0-2]?\d(?:\.[0-5]\d){1,2}(?=(?: ?[ap]\.?m\.?)?$)"  # a date would come first
_CLOCK = re.compile(rf"(?i)(?:T?\d+:\d\d[\d:.]*|{_DOTTED})(?: ?[ap]\.?m\.?)?")
_MOST_BLOCKS = 12  # rounds with one number that a later one is held against


class CaseLine(NamedTuple):
    """A parsed row, with its number and its people as the whole case settles them."""

    number: int
    row: ParsedRow
    player: str  # "" if no one is named
    dealer: str | None  # None if the cell is blank
    is_blank: bool  # nothing is written for the dealer's cards or the board
    visit: int  # its table and sitting, by their place in the order of play


@dataclass(slots=True, eq=False)
class FormingRound:
    """The engine's observed `Round` in the making: the rows so far, and what they say together."""

    lines: list[CaseLine]
    theirs: Sighting
    label: str
    time: str
    dealer: str | None
    twin_of: "FormingRound | None" = None

    @property
    def visit(self) -> int:
        return self.lines[0].visit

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


def gather(lines: list[CaseLine], game: Game) -> Iterator[FormingRound]:
    """The rounds of rows that stand together. `lines` come visit by visit."""
    for _, of_visit in groupby(lines, attrgetter("visit")):
        yield from _gather_visit(list(of_visit), game)


def _gather_visit(lines: list[CaseLine], game: Game) -> Iterator[FormingRound]:
    repeats_hand, forming = _repeats_the_dealers_hand(lines, game), None
    for place, line in enumerate(lines):
        row = line.row
        new = FormingRound([line], row.theirs, row.label, row.time, line.dealer)
        if forming:
            both = forming.theirs.merged(new.theirs, game)
            if both and _continues(forming, new, game, repeats_hand, _starts_a_block(lines, place)):
                forming.take(new, both)
                continue
            if not both and _is_twin(forming, new):
                new.twin_of = forming
            yield forming
        forming = new
    if forming:
        yield forming


def _continues(
    forming: FormingRound, new: FormingRound, game: Game, repeats_hand: bool, starts_a_block: bool
) -> bool:
    """Whether the next row, whose dealer's cards do not disagree, is another seat."""
    (line,) = new.lines
    is_new_player, bits = not forming.seats(line.player), forming.theirs.shared_bits(new.theirs)
    if bits >= _SIX_CARDS:
        return True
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
        return (line.is_blank or bool(forming.label)) and not starts_a_block
    his, _ = new.theirs.apart(game)
    is_his_again = his == forming.theirs.apart(game)[0] and not his.holding.is_unseen
    return bool(forming.label) or is_his_again or line.row.listed == 0 < bits


def _repeats_the_dealers_hand(lines: list[CaseLine], game: Game) -> bool:
    """Whether the operator writes it on every seat's row. Three ranks that recur then match."""
    hands = [line.row.theirs.codes[: game.dealer_cards] for line in lines[:1000] if line.row.listed]
    return 5 * sum(one == two for one, two in pairwise(hands)) > len(hands)


def _starts_a_block(lines: list[CaseLine], place: int) -> bool:
    """Whether one player's run of rows ends here, and another's begins."""
    players = [line.player for line in lines[max(place - 2, 0) : place + 2]]
    return len(players) == 4 and players[0] == players[1] != players[2] == players[3]


def _is_twin(forming: FormingRound, new: FormingRound) -> bool:
    """Whether two neighbours are one round, although their dealer's cards disagree."""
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


def join(rounds: list[FormingRound], game: Game) -> Iterator[FormingRound]:
    """Each round once, having taken the seats that stand further down."""
    runs: dict[bytes, int] = {}
    numbered: dict[tuple[int, str], tuple[FormingRound, ...]] = {}
    matches: dict[int, FormingRound] = {}  # by place: an earlier round with the same dealer's hand
    homes: dict[FormingRound, FormingRound] = {}
    hands = [forming.theirs for forming in rounds]
    for place, forming in enumerate(rounds):
        length, run = _telling_run(hands, place)
        if length and (first := runs.setdefault(run, place)) + length <= place:
            matches |= {place + step: rounds[first + step] for step in range(length)}
        mark = forming.label.casefold() or forming.time
        home, alike = matches.get(place), numbered.get((forming.visit, mark), ())
        if home and home.visit != forming.visit:  # the same deal must not be weighed twice
            forming.twin_of, home = home, None
        if alike and not home:
            home = next((each for each in alike if _is_one(each, forming, game)), None)
        home = home and homes.get(home, home)
        if home and (both := home.theirs.merged(forming.theirs, game)):
            home.take(forming, both)
            homes[forming] = home
            continue
        if alike and not forming.twin_of:
            forming.twin_of = next(_reorderings(forming, alike), None)
        if mark:
            numbered[forming.visit, mark] = (
                (forming, *alike[:_MOST_BLOCKS]) if alike else (forming,)
            )
        yield forming


def _telling_run(hands: list[Sighting], place: int) -> tuple[int, bytes]:
    """How many dealer's hands from here on say as much as six cards, and what they say."""
    if hands[place].bits >= _SIX_CARDS:
        return 1, hands[place].codes
    bits, run = 0.0, b""
    for length, hand in enumerate(hands[place : place + 3], 1):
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
