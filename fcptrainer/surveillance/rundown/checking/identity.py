"""Who is who in a case.

An ID is one person, however his name is spelled. So is a name, unless it goes with several IDs.
Someone with neither, such as "Seat 3", is a person only at one table and sitting.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import chain, count
from operator import attrgetter
from typing import NamedTuple
from unicodedata import normalize

from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.rundown.cell_limits import MAX_LABEL
from fcptrainer.surveillance.rundown.checking.row_cells import label_of
from fcptrainer.surveillance.rundown.checking.visits import Visit
from fcptrainer.surveillance.rundown.vocabulary import names_no_one

UNNAMED = "Player"
MAX_NAMES = 1000  # of players, and of dealers
_SEAT = re.compile(
    r"(?i)(?:(?:seat|spot|box|position|pos|player|patron|dealer|[sp])?[ #.]*\d\d?"
    r"|(?:seat|player|patron|dealer)(?: [a-z])?)(?:, .*)?"
)
_FAMILY_FIRST = re.compile(r"([^\W\d][^,\d(]*), (?![js]r\b|i+\b|iv\b)([^\W\d][^,\d(]*)")


class Role(StrEnum):
    """Each is the field of an `Entry` that holds the name."""

    PLAYER = "player"
    DEALER = "dealer"

    @property
    def id_field(self) -> str:
        return f"{self}_id"


class Person(NamedTuple):
    """As his cells have him. Either may be empty."""

    name: str
    id: str = ""


_Cells = tuple[int, str, str]  # a visit, and a name and an ID as they are written in it
Names = tuple[list[_Cells], list[_Cells]]  # those of rows in use, and those of skipped rows
Called = dict[_Cells, str | None]  # empty if they name no one; None if one person too many


class _Key(NamedTuple):
    """What all of one person's rows share."""

    id: str = ""
    name: str = ""
    visit: int | None = None


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """What all the spellings of one person's name share."""
    folded = normalize("NFKC", label_of(text)).casefold()
    if family_first := _FAMILY_FIRST.fullmatch(folded):
        folded = f"{family_first[2]} {family_first[1]}"
    return " ".join(re.split(r"[.,]? +|[.,]$", folded)).strip()


@lru_cache(maxsize=4096)
def id_key(text: str) -> str:
    """The same for an ID, whose leading zeros a spreadsheet may have dropped. Empty if none."""
    return "" if names_no_one(text) else re.sub(r"^[#0]+|[ -]", "", name_key(text))


@lru_cache(maxsize=4096)
def is_unnamed(name: str) -> bool:
    """Whether it gives only a place at the table, or nothing."""
    return names_no_one(name) or _SEAT.fullmatch(label_of(name)) is not None


def names_in(entries: Entries, visit: int, role: Role) -> Names:
    names: Names = [], []
    written = map(attrgetter(role, role.id_field, "skipped"), entries.values())
    for name, given_id, is_skipped in dict.fromkeys(written):
        names[is_skipped].append((visit, name, given_id))
    return names


def in_turn(names: Sequence[Names]) -> list[_Cells]:
    """Rows in use come first, so that skipping others makes room."""
    lists = (each[is_skipped] for is_skipped in (False, True) for each in names)
    return list(dict.fromkeys(chain.from_iterable(lists)))


class Roster:
    """A case's players, or its dealers. `people` has each by what the findings call him."""

    def __init__(self, written: list[_Cells], visits: list[Visit], role: Role) -> None:
        """`written` is as `in_turn` gives it."""
        self._role = role
        blanks = ((turn, "", "") for turn in range(len(visits)))  # for rows that name no one
        keys = dict(self._keys(list(chain(written, blanks))))
        people: dict[_Key, Person] = {}
        for (_, name, given_id), key in keys.items():
            known = people.get(key, Person(""))
            if key in people or len(people) < MAX_NAMES or not (key.id or key.name):
                is_better = not known.name or (is_unnamed(known.name) and not is_unnamed(name))
                people[key] = Person(
                    label_of(name) if is_better and self._name_key(name) else known.name,
                    known.id or (label_of(given_id) if id_key(given_id) else ""),
                )
        titles = dict(self._titles(people, visits))
        self.people = {titles[key]: person for key, person in people.items()}
        self._called = {
            cells: titles.get(key) if key.id or key.name else "" for cells, key in keys.items()
        }
        self.unnamed = [titles[_Key(visit=turn)] for turn in range(len(visits))]  # by visit

    def called(self, names: Names) -> Called:
        return {cells: self._called[cells] for cells in chain(*names)}

    def _name_key(self, name: str) -> str:
        return "" if self._role is Role.DEALER and names_no_one(name) else name_key(name)

    def _keys(self, written: list[_Cells]) -> Iterator[tuple[_Cells, _Key]]:
        """A name with no ID takes the only one that it has in its visit, or else in the case."""
        ids = defaultdict[tuple[int | None, str], set[str]](set)
        for turn, name, given_id in written:
            for scope in (turn, None) if id_key(given_id) else ():
                ids[scope, name_key(name)].add(id_key(given_id))
        for cells in written:
            turn, name, given_id = cells
            if id_key(given_id):
                yield cells, _Key(id_key(given_id))
            elif is_unnamed(name) or not name_key(name):
                yield cells, _Key(name=self._name_key(name), visit=turn)
            elif len(known := ids[turn, name_key(name)] or ids[None, name_key(name)]) == 1:
                yield cells, _Key(min(known))
            else:
                yield cells, _Key(name=name_key(name))

    def _titles(
        self, people: dict[_Key, Person], visits: list[Visit]
    ) -> Iterator[tuple[_Key, str]]:
        """No two alike: the name, and the ID or the visit where the name does not say who it is."""
        sharing, taken = Counter(name_key(person.name) for person in people.values()), set[str]()
        for key, (name, given_id) in people.items():
            if key.visit is not None and (where := visits[key.visit].name):
                name = f"{name or self._role.title()}, {where}"
            elif given_id and (is_unnamed(name) or sharing[name_key(name)] > 1):
                name = f"{name} ({given_id})" if name else f"ID {given_id}"[:MAX_LABEL]
            elif self._role is Role.PLAYER:
                name = name or UNNAMED
            ends = chain([""], (f" ({number})" for number in count(2)))
            title = next(name + end for end in ends if name + end not in taken)
            taken.add(title)
            yield key, title
