"""Who deals and who sits where, by the titles, the remarks and the answers about those."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from fcpengine.errors import quoted
from fcptrainer.common.grammar import listed, shortened
from fcptrainer.surveillance.rundown.layout import looks, remarks
from fcptrainer.surveillance.rundown.layout.body import Cells, SheetLine
from fcptrainer.surveillance.rundown.layout.columns import Columns
from fcptrainer.surveillance.rundown.layout.dealer_rows import HOLDER
from fcptrainer.surveillance.rundown.layout.titles import is_label, read_titles
from fcptrainer.surveillance.rundown.questions import (
    NOTHING,
    Asker,
    Question,
    keyed,
    no_answer,
    rows_named,
)
from fcptrainer.surveillance.rundown.sheets.grids import GridRow, cell_at
from fcptrainer.surveillance.rundown.vocabulary import seat_named

DEALER, PLAYER = "Dealer", "Player"  # beside the seats, as places that a person can take
NEW_DEALER, SWAP, SITTING, HAND = "dealer", "swap", "sitting", "hand"  # answers
_TITLED = {"Table": "table_name", "Ante": "ante"}  # which an answer can change too


def seat_of(cells: Cells) -> str:
    written = cells.get("seat", "")
    if looks.is_carried(written):
        return seat_named(cells.get("player", ""))
    named = seat_named(written) or seat_named(f"Seat {written}")
    return named or next(iter(remarks.seated_in(written, is_whole=True)), written)


def as_answer(people: dict[str, str]) -> str:
    """Who takes which places: `Dealer: Ann; Seat 3: Bo`."""
    return "; ".join(f"{place}: {name.replace(';', ',')}" for place, name in people.items())


def ways_to_answer(question: Question) -> str:
    ways = list(question.options)
    if question.places is not None:
        ways.append(f"any of “{as_answer(dict.fromkeys(list(question.places)[:5], '…'))}”")
    return listed(ways, "or")


def _standing_in(titles: Cells, columns: Columns) -> Cells:
    """Those of the titles that stand in for a missing column; and the dealer, for a blank cell."""
    has = set(columns.fields) - {"dealer"}
    if has & {"player", "seat", HOLDER} or any(columns.seats):
        has |= {"player", "player_id", "seat"}
    if "bets" in has:
        has.add("ante")
    if titles.get("dealer") in columns.seat_names:  # "Dealer" heads his columns, and "Kim" hers
        has.add("dealer")
    fields = "player", "player_id", "seat", "dealer", "dealer_id", "ante", "table_name", "date"
    return {field: titles[field] for field in fields if field in titles.keys() - has}


class Seating:
    """Goes down a sheet, and writes into each hand what has been said above it."""

    def __init__(
        self, columns: Columns, titles: Cells, above: Iterable[str], sheet: str, asker: Asker
    ) -> None:
        """`above` are the cells over the headers."""
        self._columns, self._sheet, self._asker = columns, sheet, asker
        self._shared = _standing_in(titles, columns)
        self._moved: dict[str, str] = {}  # by seat: whom a heading or an answer has put there
        for text in chain(above, columns.seat_names):
            self._moved |= remarks.seated_in(text, is_whole=True)
        self._people: dict[str, str] = {DEALER: self._shared.get("dealer", "")}  # by place
        self._last: Cells | None = None  # the hand above
        self._round = ""  # the last number written
        self._is_dealer_fresh = True  # he was named since that hand

    def applied(self, lines: list[SheetLine], between: list[GridRow]) -> Iterator[SheetLine]:
        """A hand's own note is a remark too, if it tells of a change or may explain one."""
        notes = {row: [x["note"]] for row, x in lines if "note" in x and _tells_of_a_change(x)}
        notes = dict(_notes_on_retaken_seats(lines)) | notes
        if not (between or notes or self._shared or self._moved):
            yield from lines
            return
        seats = dict.fromkeys(filter(None, (seat_of(cells) for _, cells in lines)))
        self._people |= {seat: self._moved.get(seat, seat) for seat in seats}
        if not seats:
            self._people[PLAYER] = self._shared.get("player", "")
        waiting = sorted([*between, *notes.items()], reverse=True)
        for row, own in lines:
            while waiting and waiting[-1][0] <= row:
                self._take(*waiting.pop(), own, is_note=row in notes)
            self._last, self._round, self._is_dealer_fresh = own, _round(own) or self._round, False
            yield SheetLine(row, self._filled_in(own))

    def _filled_in(self, own: Cells) -> Cells:
        cells = self._shared | own
        if "dealer" in self._columns.fields and (name := self._shared.pop("dealer", "")):
            cells["dealer"] = name if looks.is_carried(own.get("dealer", "")) else own["dealer"]
        place = seat_of(own) or PLAYER
        if not _names_the_player(own) and place in self._moved:
            cells["player"] = self._moved[place]
            cells.pop("player_id", None)
            if place != PLAYER:
                cells["seat"] = place
        elif _names_the_player(own):
            self._moved.pop(place, None)
        for each, field in ((place, "player"), (DEALER, "dealer")):
            if each in self._people and not looks.is_carried(name := cells.get(field, "")):
                self._people[each] = name
        return cells

    def _take(self, row: int, cells: list[str], below: Cells, is_note: bool) -> None:
        titles = read_titles([cells])
        if titles.found and all(map(is_label, titles.others)) and self._can_stand_in(titles.found):
            self._retitle(_standing_in(titles.found, self._columns))
            return
        question = self._question(row, cells, below, is_note)
        answer, text = self._asker.ask(question), " ".join(filter(None, cells))
        if answer == NEW_DEALER:
            self._seat({DEALER: f"Dealer from row {row}"})
        elif answer == SITTING:
            self._retitle({"sitting": shortened(text, 60)})
        elif answer == SWAP and (pair := self._pair(text)):
            one, other = pair
            self._seat({one: self._people[other], other: self._people[one]})
        elif answer not in (NOTHING, HAND):
            self._seat(_named_in(answer, question))

    def _can_stand_in(self, titles: Cells) -> bool:
        """Between the hands, `Player: left the table` gives no name."""
        names = [titles[field] for field in ("dealer", "player") if field in titles]
        people = titles.keys() & {"dealer", "player", "seat"}
        are_names = all(remarks.is_name(x.title() if x.isalpha() else x) for x in names)
        return are_names and people <= _standing_in(titles, self._columns).keys()

    def _retitle(self, titles: Cells) -> None:
        """Another seat has another player, another name another ID, and another visit a dealer."""
        new = {field for field, text in titles.items() if text != self._shared.get(field)}
        gone = ["sitting"] if "date" in new else []
        if "dealer" in titles:
            gone.append("dealer_id")
            self._is_dealer_fresh = True
        elif new & {"table_name", "date", "sitting"} and not self._is_dealer_fresh:
            gone += ["dealer", "dealer_id"]
        if new & {"seat", "player"}:
            gone += ["player", "player_id"] if self._last is not None else []
            self._moved.pop(PLAYER, None)
        self._shared = {f: text for f, text in self._shared.items() if f not in gone} | titles

    def _seat(self, people: dict[str, str]) -> None:
        fields = _TITLED | {DEALER: "dealer"}
        self._retitle({field: people[place] for place, field in fields.items() if place in people})
        self._people |= {place: x for place, x in people.items() if place not in _TITLED}
        self._moved |= {place: x for place, x in people.items() if place not in fields}

    def _question(self, row: int, cells: list[str], below: Cells, is_note: bool) -> Question:
        text, phrase = " ".join(filter(None, cells))[:300], remarks.phrase_in(cells)
        options, has_begun = {NOTHING: "Nothing changes"}, self._last is not None
        usual = NOTHING if not has_begun or self._is_harmless(text, below) else None
        if dealer := remarks.new_dealer(phrase) or self._in_his_column(cells):
            usual = as_answer({DEALER: dealer})
            options[usual] = f"{dealer} deals"
        elif has_begun and remarks.OF_A_DEALER.search(text):
            options[NEW_DEALER] = "Another dealer"
            usual = NEW_DEALER if remarks.UNNAMED_DEALER.fullmatch(phrase) else usual
        seated = remarks.seated_in(text)
        if not seated and PLAYER in self._people and not dealer and remarks.is_name(phrase):
            seated = {PLAYER: phrase}
        if seated and seated.keys() <= self._people.keys():
            options[as_answer(seated)] = as_answer(seated)
            usual = as_answer(seated) if remarks.seated_in(text, is_whole=True) else usual
        elif has_begun and not self._starts_again(below) and (pair := self._pair(text)):
            options[SWAP] = "Seats swap" if len(self._people) == 3 else f"{' and '.join(pair)} swap"
        if has_begun and not is_note:
            if remarks.OF_A_HAND.search(text) and not self._columns.seat_names:
                options[HAND] = "It is a hand"
            elif self._starts_again(below) or NEW_DEALER not in options:
                options[SITTING] = "Another table or night"
        return Question(
            keyed(f"row{row}", self._sheet),
            f"{rows_named((row,), self._sheet)} says {quoted(text, 120)}. What changes?",
            options,
            usual,
            sheet=self._sheet,
            rows=(row,),
            is_told=usual in (NOTHING, NEW_DEALER),
            places=self._people | self._titled,
        )

    @property
    def _titled(self) -> dict[str, str]:
        """The table and the ante, where no column gives them."""
        has = {"ante" if field in ("bets", "blind") else field for field in self._columns.fields}
        return {place: self._shared.get(x, "") for place, x in _TITLED.items() if x not in has}

    def _starts_again(self, below: Cells) -> bool:
        return "" < _round(below) < self._round

    def _is_harmless(self, text: str, below: Cells) -> bool:
        """It is routine, or the next hand itself says all that it could have changed."""
        is_of_the_ante = "ante" in self._shared and remarks.OF_THE_ANTE.search(text)
        if self._starts_again(below) or is_of_the_ante:
            return False
        if remarks.OF_A_HAND.search(text) and not self._columns.seat_names:
            return False
        is_of_dealer = remarks.OF_A_DEALER.search(text)
        if (
            remarks.ROUTINE.match(text)
            and not is_of_dealer
            and not remarks.OF_A_CHANGE.search(text)
        ):
            return True
        is_dealer_open = looks.is_carried(below.get("dealer", ""))
        is_dealer_open &= bool(is_of_dealer or self._people[DEALER])
        return _names_the_player(below) and not is_dealer_open

    def _in_his_column(self, cells: list[str]) -> str:
        """A name that stands alone under the dealer's header."""
        column = self._columns.places("").get("dealer")
        name = cell_at(cells, column[0]) if column else ""
        return name if name == remarks.phrase_in(cells) and remarks.is_name(name) else ""

    def _pair(self, text: str) -> list[str]:
        """The two seats that there are, or else the two that it speaks of."""
        seats = [place for place in self._people if place != DEALER]
        if len(seats) > 2:
            words = set(re.findall(r"\w+", text.casefold())) - {"seat"}
            names = {x: f"{x} {self._people[x]}".casefold() for x in seats}
            seats = [x for x in seats if not words.isdisjoint(re.findall(r"\w+", names[x]))]
        return seats if len(seats) == 2 else []


def _named_in(answer: str, question: Question) -> dict[str, str]:
    places, people = {place.casefold(): place for place in question.places or ()}, {}
    for part in answer.split(";"):
        place, _, name = (text.strip() for text in part.partition(":"))
        if place.casefold() not in places or not name:
            raise no_answer(answer, question, ways_to_answer(question))
        people[places[place.casefold()]] = name
    return people


def _round(cells: Cells) -> str:
    """Its number, padded so that it sorts; empty if it has none."""
    number = cells.get("hand", "")
    return number.zfill(12) if number.isdecimal() else ""


def _tells_of_a_change(cells: Cells) -> bool:
    note = cells["note"][:300]
    is_open = not _names_the_player(cells) and remarks.OF_A_PERSON.search(note)
    return bool(is_open or remarks.OF_A_CHANGE.search(note))


def _notes_on_retaken_seats(lines: list[SheetLine]) -> Iterator[tuple[int, list[str]]]:
    """Each row where an empty seat plays again with no name, and the latest note since."""
    if not any("note" in cells for _, cells in lines):
        return
    if all(_names_the_player(cells) for _, cells in lines):
        return
    played: dict[str, tuple[int, int]] = {}  # by seat: its last round, and that hand's row
    rounds, number, noted, note = 0, "", -1, ""
    for row, cells in lines:
        if (own := _round(cells)) not in ("", number):
            rounds, number = rounds + 1, own
        if "note" in cells:
            noted, note = row, cells["note"]
        last, left = played.get(seat := seat_of(cells), (rounds, row))
        if rounds - last > 1 and noted >= left and not _names_the_player(cells):
            yield row, [f"{seat} plays again, after “{shortened(note, 60)}”"]
        played[seat] = rounds, row


def _names_the_player(cells: Cells) -> bool:
    name = cells.get("player") or cells.get("player_id", "")
    return not (looks.is_carried(name) or seat_named(name))
