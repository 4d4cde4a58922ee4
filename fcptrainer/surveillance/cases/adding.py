"""Which rows of a file a case does not have yet.

One row seldom proves anything: every night has its "round 7, mucked, fold". So a row is taken to be
in the case only as part of a run of rows that chance could not repeat, or next to such a run.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from operator import ne
from typing import NamedTuple

from fcpengine.errors import InputError
from fcpengine.games import DEFAULT_GAME
from fcptrainer.storage.cases import Entries, Entry
from fcptrainer.surveillance.rundown.checking.cells import read_written
from fcptrainer.surveillance.rundown.checking.sightings import Sighting
from fcptrainer.surveillance.rundown.vocabulary import simplified

_SURE = 20  # bits: chance gives such a match one time in a million
_NAME_BITS = 3  # in the name of a hand
_WINDOWS, _MOST_TRIED = (1, 4, 16), 8  # runs are sought from this many rows, if few are alike

Part = tuple[str, str]  # a table and a sitting


class _Row(NamedTuple):
    part: Part
    player: str
    number: str
    play: tuple[str, ...]  # his cards, his action, the up-card, the hole cards and the board

    @classmethod
    def of(cls, entry: Entry) -> "_Row":
        play = entry.player_cards, entry.action, entry.up_card, entry.hole_cards, entry.board
        part = simplified(entry.table_name), simplified(entry.sitting)
        player = simplified(entry.player or entry.player_id)
        return cls(part, player, simplified(entry.hand), tuple(map(simplified, play)))


def new_entries(existing: Entries, incoming: Iterable[Entry]) -> list[Entry]:
    """The incoming rows that the case lacks, in their order. Call it on a worker.

    Rows that continue a sitting of the case take its name, whatever their file is called.
    Another night under a name that is taken, such as "Sheet1", becomes "Sheet1 (2)".
    """
    stored, offered = list(existing.values()), list(incoming)
    old, new = list(map(_Row.of, stored)), list(map(_Row.of, offered))
    pairs = _Matching(old, new).pairs
    homes = {new[i].part: stored[j] for i, j in sorted(pairs.items())}
    numbered = {(row.part, row.player, row.number) for row in old if row.number}
    clashing = {row.part for row in new if (row.part, row.player, row.number) in numbered}
    taken = {row.part for row in old + new}
    added = []
    for place, (entry, row) in enumerate(zip(offered, new, strict=True)):
        if place in pairs:
            continue
        if home := homes.get(row.part):
            entry = entry._replace(table_name=home.table_name, sitting=home.sitting)
        elif row.part in clashing:
            names = (f"{entry.sitting or 'Sitting'} ({number})" for number in count(2))
            free = next(name for name in names if (row.part[0], simplified(name)) not in taken)
            entry = entry._replace(sitting=free)
        added.append(entry)
    return added


class _Matching:
    """`pairs` gives, by the place of a new row, the place of the old row that it repeats."""

    def __init__(self, old: list[_Row], new: list[_Row]) -> None:
        self._old, self._new = old, new
        self._counts = Counter(play for row in old + new for play in (row.play, row.play[:2]))
        self.pairs: dict[int, int] = {}
        self._used: set[int] = set()
        if old and new:
            self._match_runs()
            self._match_openings()
            self._match_neighbors()
            self._match_numbers()

    def _pair(self, places: Iterable[tuple[int, int]]) -> None:
        for i, j in places:
            self.pairs.setdefault(i, j)
            self._used.add(j)

    def _bits(self, i: int, j: int) -> float:
        """How seldom two different rows are this alike. Two seats share the dealer's cards."""
        new, old = self._new[i], self._old[j]
        if new.play != old.play:
            return 0
        play = new.play if new.player == old.player else new.play[:2]
        rarity = math.log2((len(self._old) + len(self._new)) / self._counts[play])
        return max(rarity, sum(map(_card_bits, (play[0], *play[2:]))))

    def _onward(self, i: int, j: int, step: int) -> Iterator[tuple[int, int]]:
        while 0 <= i < len(self._new) and 0 <= j < len(self._old):
            yield i, j
            i, j = i + step, j + step

    def _match_runs(self) -> None:
        """Identical play, row after row, anywhere in the two."""
        old, new = [row.play for row in self._old], [row.play for row in self._new]
        enough = _SURE + math.log2(len(old) * len(new))
        starts = defaultdict(list)
        for size in _WINDOWS:
            for j in range(len(old) - size + 1):
                starts[hash(tuple(old[j : j + size]))].append(j)
        tried: set[tuple[int, int]] = set()
        for i in range(len(new)):
            alike = (starts.get(hash(tuple(new[i : i + size])), []) for size in _WINDOWS)
            for j in (j for places in alike if len(places) <= _MOST_TRIED for j in places):
                run = []
                for a, b in self._onward(i, j, 1):
                    if a in self.pairs or (a, b) in tried or new[a] != old[b]:
                        break
                    run.append((a, b))
                tried.update(run)
                if sum(self._bits(*pair) for pair in run) >= enough:
                    self._pair(run)

    def _match_openings(self) -> None:
        """Two sittings that agree from the first row until one ends need less proof."""
        old_parts = _places_by_part(self._old)
        for part, news in _places_by_part(self._new).items():
            for old_part, olds in old_parts.items() if news[0] not in self.pairs else ():
                if not all(map(self._is_near, news, olds)):
                    continue
                both = list(zip(news, olds, strict=False))
                changed = sum(self._new[i][1:] != self._old[j][1:] for i, j in both)
                is_same = part[1] and part == old_part and changed <= (len(both) > 2)
                corrected = sum(self._new[i].play != self._old[j].play for i, j in both)
                is_proved = corrected <= 1 and sum(self._bits(*pair) for pair in both) >= _SURE
                if is_same or is_proved:
                    self._pair(both)

    def _match_neighbors(self) -> None:
        """Rows that were corrected since, and whatever lies beyond them."""
        for i, j in list(self.pairs.items()):
            parts = self._new[i].part, self._old[j].part
            for step in (1, -1):
                for a, b in self._onward(i + step, j + step, step):
                    is_free = a not in self.pairs and b not in self._used
                    if not is_free or (self._new[a].part, self._old[b].part) != parts:
                        break
                    if not (self._is_near(a, b) or self.pairs.get(a + step) == b + step):
                        break
                    self._pair([(a, b)])

    def _match_numbers(self) -> None:
        """In a sitting that both have, a player's round 7 is one hand wherever it is listed."""
        homes = {self._new[i].part: self._old[j].part for i, j in self.pairs.items()}
        places: dict[object, int] = {}
        restarting = set()
        for j, row in enumerate(self._old):
            if row.number and places.setdefault(row[:3], j) != j:
                restarting.add(row.part)
        for i, row in enumerate(self._new):
            if (home := homes.get(row.part)) and home not in restarting and i not in self.pairs:
                place = places.get((home, row.player, row.number))
                if place is not None and place not in self._used:
                    self._pair([(i, place)])

    def _is_near(self, i: int, j: int) -> bool:
        """Whether correcting one cell, and perhaps the name, could make the one the other."""
        new, old = self._new[i], self._old[j]
        if new.number != old.number:
            return self._bits(i, j) >= _SURE / 2
        return sum(map(ne, new.play, old.play)) <= 1


def _places_by_part(rows: list[_Row]) -> dict[Part, list[int]]:
    places = defaultdict(list)
    for place, row in enumerate(rows):
        places[row.part].append(place)
    return places


@lru_cache(maxsize=4096)
def _card_bits(text: str) -> float:
    try:
        holding = read_written(text, DEFAULT_GAME.dealer_cards, DEFAULT_GAME)
    except InputError:
        return 0
    return Sighting.of(holding).bits or (_NAME_BITS if holding.named else 0)
