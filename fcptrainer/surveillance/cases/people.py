"""The people in a case, and the changes to its name and ID cells that rename, join or split them.

Each change is the rows to give to `CaseEditor.put`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from fcpengine.auditing import Round, in_order_of_play
from fcpengine.errors import InputError
from fcptrainer.common.grammar import first_few
from fcptrainer.common.sheet import Sheet
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.findings.call import RoundName, round_names
from fcptrainer.surveillance.rundown.checking.column_style import without_dittos
from fcptrainer.surveillance.rundown.checking.identity import Person, Role, id_key, is_unnamed
from fcptrainer.surveillance.rundown.checking.status import Checked

_MOST_LISTED = 3  # of one person's tables, or sittings


class Appearance(NamedTuple):
    """One person's part in one round."""

    place: int  # the round's, in the order of play, from 1
    name: RoundName
    round: Round
    rows: list[int]


class Participant(NamedTuple):
    role: Role
    title: str  # as the findings call him
    person: Person
    appearances: list[Appearance]  # in order of play

    @property
    def hands(self) -> int:
        """A dealer has one in each round."""
        return len(self.appearances if self.role is Role.DEALER else self.rows)

    @property
    def rows(self) -> list[int]:
        return _rows(self.appearances)

    @property
    def tables(self) -> list[str]:
        return list(dict.fromkeys(each.round.table for each in self.appearances))

    @property
    def sittings(self) -> list[str]:
        return list(dict.fromkeys(each.round.sitting for each in self.appearances))


def participants(checked: Checked) -> list[Participant]:
    """The players and then the dealers, each in order of first appearance."""
    found = {role: defaultdict[str, list[Appearance]](list) for role in Role}
    played = zip(in_order_of_play(checked.rounds), round_names(checked.rounds), strict=True)
    for place, (each, name) in enumerate(played, 1):
        rows = [seat.row for seat in each.seats]
        found[Role.DEALER][each.dealer].append(Appearance(place, name, each, rows))
        for seat in each.seats:
            found[Role.PLAYER][seat.player].append(Appearance(place, name, each, [seat.row]))
    return [
        Participant(role, title, checked.people[role][title], appearances)
        for role in Role
        for title, appearances in found[role].items()
    ]


def people_sheet(people: Sequence[Participant]) -> Sheet:
    def few(names: list[str]) -> str:
        return first_few(list(filter(None, names)), _MOST_LISTED) if any(names) else ""

    rows = [
        (
            each.title or "The dealer",
            each.role.title(),
            each.person.id,
            each.hands,
            few(each.tables),
            few(each.sittings),
        )
        for each in people
    ]
    return Sheet("People", ("Name", "Role", "ID", "Hands", "Tables", "Sittings"), rows)


def check_name(people: Sequence[Participant], person: Person) -> None:
    """Raises `InputError` unless these cells would make one person of them."""
    visits = {each.round.visit for someone in people for each in someone.appearances}
    if not (person.name or id_key(person.id)):
        raise InputError("give a name or an ID")
    if len(visits) > 1 and is_unnamed(person.name) and not id_key(person.id):
        raise InputError("a seat is one person only at one table and sitting: give a name or an ID")


def named(entries: Entries, people: Sequence[Participant], person: Person) -> Entries:
    """Renames one, gives him an ID, or joins several. They must have one role."""
    new = {row: person for each in people for row in _own(entries, each, each.appearances)}
    return _written(entries, people[0].role, new)


def split_by(entries: Entries, someone: Participant, field: str) -> Entries:
    """By a `Round`'s "table" or "sitting". At the first, he keeps his name and his ID."""
    label: Callable[[Appearance], str] = attrgetter(f"round.{field}")
    groups = defaultdict(list)
    for each in someone.appearances:
        groups[label(each) or f"no {field}"].append(each)
    return _split(entries, someone, dict(list(groups.items())[1:]))


def split_from(entries: Entries, someone: Participant, place: int) -> Entries:
    """From that round on, he is someone else."""
    later = [each for each in someone.appearances if each.place >= place]
    return _split(entries, someone, {f"from round {later[0].name.text}": later} if later else {})


def swapped(entries: Entries, one: Participant, other: Participant, place: int) -> Entries:
    """From that round to the end of its sitting, each played the hands that the other is given."""
    both = one.appearances + other.appearances
    visit = next(each.round.visit for each in both if each.place == place)
    new: dict[int, Person] = {}
    for written, meant in ((one, other), (other, one)):
        later = (x for x in written.appearances if x.place >= place and x.round.visit == visit)
        new |= dict.fromkeys(_own(entries, written, later), meant.person)
    return _written(entries, one.role, new)


def _rows(appearances: Iterable[Appearance]) -> list[int]:
    return [row for each in appearances for row in each.rows]


def _own(entries: Entries, someone: Participant, appearances: Iterable[Appearance]) -> list[int]:
    """Without the rows that name no player and were only guessed to be his."""
    rows = _rows(appearances)
    if someone.role is Role.DEALER or not any(someone.person):
        return rows
    return [row for row in rows if entries[row].player or entries[row].player_id]


def _split(entries: Entries, someone: Participant, others: dict[str, list[Appearance]]) -> Entries:
    name = someone.person.name or someone.role.title()
    new = {
        row: Person(f"{name}, {label}")
        for label, appearances in others.items()
        for row in _own(entries, someone, appearances)
    }
    if new and not any(someone.person):  # a blank cannot stand beside a name
        new = dict.fromkeys(someone.rows, Person(name)) | new
    elif new and someone.role is Role.DEALER:  # a blank would take the new name from above
        first = min(new)
        blanks = (row for row in someone.rows if row > first and not entries[row].dealer)
        new = dict.fromkeys(blanks, someone.person) | new
    return _written(entries, someone.role, new)


def _written(entries: Entries, role: Role, new: dict[int, Person]) -> Entries:
    """A ditto mark below a changed cell is spelled out, so that it means what it did."""
    fields = role.value, role.id_field
    cells_of = attrgetter(*fields)

    def changed(people: dict[int, Person]) -> Entries:
        rows = {}
        for row, person in people.items():
            cells: dict[str, Any] = dict(zip(fields, person, strict=True))
            if cells_of(entries[row]) != person:
                rows[row] = entries[row]._replace(**cells)
        return rows

    before, after = without_dittos(entries), without_dittos(entries | changed(new))
    moved = (row for row in entries if cells_of(before[row]) != cells_of(after[row]))
    return changed({row: Person(*cells_of(before[row])) for row in moved} | new)
