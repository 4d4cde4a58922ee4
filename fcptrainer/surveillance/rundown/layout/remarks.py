"""What the titles and remarks say of the hands below them: who deals, and who sits where.

A few set forms are read. Any other remark is put to the user, and never picked apart.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from fcpengine.errors import quoted
from fcptrainer.common.grammar import listed
from fcptrainer.surveillance.rundown.layout import looks
from fcptrainer.surveillance.rundown.layout.body import Cells, SheetLine
from fcptrainer.surveillance.rundown.layout.columns import Columns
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
NEW_DEALER, SWAP, HAND = "dealer", "swap", "hand"  # answers

_WORD = r"[^\W\da-z][\w.'’]*(?:-\w+)?"
_NAME = re.compile(rf"{_WORD},?(?: (?:{_WORD}|de|la|van|von)){{0,2}}(?: #?\d+)?|#\d+")
_CHANGE = r"(?i:(?:dealer|dlr)\.? (?:change|chg))"
_NEW_DEALER = [
    re.compile(form.format(f"(?P<name>{_NAME.pattern})"))
    for form in (
        _CHANGE + r"(?: \d\d\d\d)? ?[-–—:] ?{}(?: in)?",
        r"{} taps in",
        r"(?i:new dealer): {}",
    )
]
_UNNAMED_DEALER = re.compile(rf"{_CHANGE}|(?i:(?:dealer|dlr)\.? on break)")
_NOT_NAMES = re.compile(r"(?i)\b(?:in|out|no|not|on|off|to|break|left|requested|unknown|new)\b")
_DRESSING = re.compile(r"(?i)^[\W_]+|[^\w.]+$|(?:\bat |@ ?)?\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?")
_SEAT_AND_NAME = re.compile(rf"(?P<seat>(?i:seat) ?\d\d?) ?\((?P<name>{_NAME.pattern})\)")
_SEATED = re.compile(rf"(?i:seat) ?(\d) ?(?:=|:|is) ?({_WORD}(?: {_WORD})?)(?<!\.)")
# A remark with one of these words, or a name from the file, has no usual answer.
_COMING = r"|swap|switch|chang|replac|leav|left|new|back|break|(?:in|out)\W*$"
_OF_A_DEALER = re.compile(rf"(?i)\b(?:deal|dlr|croupier|relie|tap|push|\w+ over{_COMING})")
_OF_A_PLAYER = re.compile(rf"(?i)\b(?:seat|spot|player|patron|guest|subj|mov|s[ia]t|join{_COMING})")
_OF_THE_DECK = re.compile(r"(?i)\b(?:new (?:deck|cards)|(?:deck|cards?|shuffler) change)\b")
_OF_A_HAND = re.compile(
    r"(?i)\b(?:fold|muck|rais|(?:hand|round) ?#?\d)|^\d+[ .)]|\b(?:10|[2-9tjqka])[♣♦♥♠]"
    r"|\b(?:10|[2-9])[cdhs]\b"
)


def seat_of(cells: Cells) -> str:
    written = cells.get("seat", "")
    if looks.is_carried(written):
        return seat_named(cells.get("player", ""))
    if found := _SEAT_AND_NAME.fullmatch(written):
        written = found["seat"]
    return seat_named(written) or seat_named(f"Seat {written}") or written


def as_answer(people: dict[str, str]) -> str:
    """Who takes which places: `Dealer: Ann; Seat 3: Bo`."""
    return "; ".join(f"{place}: {name.replace(';', ',')}" for place, name in people.items())


def standing_in(titles: Cells, columns: Columns) -> Cells:
    """Those of the titles that stand in for a missing column; and the dealer, for a blank cell."""
    has = set(columns.fields) - {"dealer"}
    if has & {"player", "seat"} or any(columns.seats):
        has |= {"player", "player_id", "seat"}
    if "bets" in has:
        has.add("ante")
    if titles.get("dealer") in columns.seat_names:  # "Dealer" heads his columns, and "Kim" hers
        has.add("dealer")
    fields = "player", "player_id", "seat", "dealer", "dealer_id", "ante", "table_name", "date"
    return {field: titles[field] for field in fields if field in titles.keys() - has}


class Seating:
    """Goes down a sheet, and writes into each hand what has been said above it."""

    def __init__(self, columns: Columns, titles: Cells, sheet: str, asker: Asker) -> None:
        self._columns, self._sheet, self._asker = columns, sheet, asker
        self._shared = standing_in(titles, columns)
        headings = filter(None, map(_SEAT_AND_NAME.fullmatch, columns.seat_names))
        # By seat: whom its heading or an answer has put there.
        self._moved = {seat_named(each["seat"]): each["name"] for each in headings}
        self._people: dict[str, str] = {DEALER: self._shared.get("dealer", "")}  # by place
        self._has_begun = False

    def applied(self, lines: list[SheetLine], remarks: list[GridRow]) -> Iterator[SheetLine]:
        if not (remarks or self._shared or self._moved):
            yield from lines
            return
        seats = dict.fromkeys(filter(None, (seat_of(cells) for _, cells in lines)))
        self._people |= {seat: seat for seat in seats} or {PLAYER: self._shared.get("player", "")}
        self._people |= self._moved
        waiting = remarks[::-1]
        for row, own in lines:
            while waiting and waiting[-1][0] < row:
                self._take(*waiting.pop(), own)
            self._has_begun = True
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

    def _take(self, row: int, cells: list[str], below: Cells) -> None:
        titles = read_titles([cells])
        if titles.found and all(map(is_label, titles.others)) and self._can_stand_in(titles.found):
            self._retitle(standing_in(titles.found, self._columns))
            return
        question = self._question(row, cells, below)
        answer = self._asker.ask(question)
        if answer == NEW_DEALER:
            self._seat({DEALER: f"Dealer from row {row}"})
        elif answer == SWAP and (pair := self._pair(" ".join(cells))):
            one, other = pair
            self._seat({one: self._people[other], other: self._people[one]})
        elif answer not in (NOTHING, HAND):
            self._seat(self._named_in(answer, question))

    def _can_stand_in(self, titles: Cells) -> bool:
        """Between the hands, `Player: left the table` gives no name."""
        names = [titles[field] for field in ("dealer", "player") if field in titles]
        are_names = all(_is_name(name) or name.isalpha() for name in names)
        people = titles.keys() & {"dealer", "player", "seat"}
        return are_names and people <= standing_in(titles, self._columns).keys()

    def _retitle(self, titles: Cells) -> None:
        """Another seat or table has another player, and another name another ID."""
        gone = ["dealer_id"] if "dealer" in titles else []
        if any(x in titles and titles[x] != self._shared.get(x) for x in ("seat", "player")):
            gone += ["player", "player_id"] if self._has_begun else []
            self._moved.pop(PLAYER, None)
        self._shared = {f: text for f, text in self._shared.items() if f not in gone} | titles

    def _seat(self, people: dict[str, str]) -> None:
        self._people |= people
        if DEALER in people:
            self._retitle({"dealer": people[DEALER]})
        self._moved |= {place: name for place, name in people.items() if place != DEALER}

    def _question(self, row: int, cells: list[str], below: Cells) -> Question:
        text = " ".join(filter(None, cells))[:300]
        options, usual = {NOTHING: "Nothing changes"}, self._usual_answer(text, below)
        if dealer := self._dealer_named(cells):
            usual = as_answer({DEALER: dealer})
            options[usual] = f"{dealer} deals"
        elif self._has_begun and _OF_A_DEALER.search(text):
            options[NEW_DEALER] = "Another dealer"
            usual = NEW_DEALER if _UNNAMED_DEALER.fullmatch(_phrase(cells)) else usual
        seated = {f"Seat {seat}": name for seat, name in _SEATED.findall(text)}
        if seated and seated.keys() <= self._people.keys():
            options[as_answer(seated)] = as_answer(seated)
        elif self._has_begun and (pair := self._pair(text)):
            options[SWAP] = f"{' and '.join(pair)} swap"
        if not self._columns.seat_names and not _OF_A_DEALER.search(text):
            options[HAND] = "It is a hand"
        return Question(
            keyed(f"row{row}", self._sheet),
            f"{rows_named((row,), self._sheet)} says {quoted(text, 120)}. What changes?",
            options,
            usual,
            sheet=self._sheet,
            rows=(row,),
            is_told=not dealer,
            places=dict(self._people),
        )

    def _usual_answer(self, text: str, below: Cells) -> str | None:
        """Nothing changes, unless it may be a hand, or is of someone whom the next leaves out."""
        if _OF_A_HAND.search(text) and not self._columns.seat_names:
            return None
        text = _OF_THE_DECK.sub("", text)
        words = set(re.findall(r"[^\W\d]{2,}", text.casefold()))

        def is_named(place: str) -> bool:
            return not words.isdisjoint(re.findall(r"\w+", self._people[place].casefold()))

        of_dealer = _OF_A_DEALER.search(text) or is_named(DEALER)
        of_player = _OF_A_PLAYER.search(text) or any(map(is_named, self._people.keys() - {DEALER}))
        is_open = (of_dealer and looks.is_carried(below.get("dealer", ""))) or (
            of_player and not _names_the_player(below)
        )
        return None if is_open and self._has_begun else NOTHING

    def _dealer_named(self, cells: list[str]) -> str:
        """In one of the set forms, or alone in the dealer's own column."""
        phrase, column = _phrase(cells), self._columns.places("").get("dealer")
        found = next(filter(None, (form.fullmatch(phrase) for form in _NEW_DEALER)), None)
        name = found["name"] if found else cell_at(cells, column[0]) if column else ""
        return name if (found or name == phrase) and _is_name(name) else ""

    def _pair(self, text: str) -> tuple[str, str] | None:
        """The two seats that there are, or else the two that it speaks of."""
        seats = [place for place in self._people if place != DEALER]
        if len(seats) > 2:
            words = set(re.findall(r"\w+", text.casefold())) - {"seat"}
            names = {x: f"{x} {self._people[x]}".casefold() for x in seats}
            seats = [x for x in seats if not words.isdisjoint(re.findall(r"\w+", names[x]))]
        return next(combinations(seats, 2)) if len(seats) == 2 else None

    def _named_in(self, answer: str, question: Question) -> dict[str, str]:
        places, people = {place.casefold(): place for place in self._people}, {}
        for part in answer.split(";"):
            place, _, name = (text.strip() for text in part.partition(":"))
            if place.casefold() not in places or not name:
                example = as_answer(dict.fromkeys(list(self._people)[:3], "NAME"))
                choices = listed([*question.options, f"some of “{example}”"], "or")
                raise no_answer(answer, question, choices)
            people[places[place.casefold()]] = name
        return people


def _names_the_player(cells: Cells) -> bool:
    name = cells.get("player") or cells.get("player_id", "")
    return not (looks.is_carried(name) or seat_named(name))


def _is_name(text: str) -> bool:
    """As "Lee #2231" is, and "Shuffler jammed" and "ON BREAK" are not."""
    return bool(_NAME.fullmatch(text[:120])) and not _NOT_NAMES.search(text[:120])


def _phrase(cells: Sequence[str]) -> str:
    """Without a round's number, a time, or stars around it."""
    words = " | ".join(cell[:120] for cell in cells if re.search(r"[^\W\dapm]", cell[:120].lower()))
    return " ".join(_DRESSING.sub("", _DRESSING.sub("", words).strip()).split())
