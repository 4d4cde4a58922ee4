"""Checking a case's rows, and making rounds of them.

A bad or skipped row keeps its seat, as a doubted one. Were it dropped, skipping the rows that are
hard to read could leave a record of only the winners.
"""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import TypeVar
from unicodedata import normalize

from fcpengine.game import Game
from fcpengine.steps import Progress, Steps
from fcpengine.surveillance import Round, Seat
from fcptrainer.storage.cases import Entries
from fcptrainer.surveillance.checking import impossible, remarks
from fcptrainer.surveillance.checking.columns import filled_in, style_of, without_dittos
from fcptrainer.surveillance.checking.lookalikes import likely_slips, slip_words
from fcptrainer.surveillance.checking.nameless import likely_players
from fcptrainer.surveillance.checking.other_game import other_game_advice
from fcptrainer.surveillance.checking.repeats import repeats_in
from fcptrainer.surveillance.checking.rounds import Draft, Line, gather, join
from fcptrainer.surveillance.checking.row_cells import Row, cell_problem, label_of, row_reader
from fcptrainer.surveillance.checking.sightings import Sighting
from fcptrainer.surveillance.checking.status import Checked, Problem
from fcptrainer.surveillance.rundown.vocabulary import names_no_one
from fcptrainer.surveillance.sheets.batches import batches, let_go

__all__ = ["MAX_NAMES", "UNNAMED", "cell_problem", "check_rows", "name_key"]

UNNAMED = "Player"
MAX_NAMES = 1000  # of players, and of dealers

_NO_PLAYER = Problem("player", "no player is named, though other rows have one")
_NO_PLACES = Problem(
    "hole_cards",
    "some cards are missing, and their places are not known: write ?? for each. "
    "Until then the round can count only in the players’ favour",
)
_NOTHING_ABOVE = Problem("hole_cards", "a new round cannot be as above: it is taken as not seen")

T = TypeVar("T")


def name_key(text: str) -> str:
    """What all the spellings of one person's name share."""
    folded = normalize("NFKC", label_of(text)).casefold()
    return " ".join(re.split(r"[.,]? +|[.,]$", folded)).strip()


class _Names(dict[str, str]):
    """`J. Smith` and `j  smith` are one person, who is called by the first spelling."""

    def called(self, text: str) -> str | None:
        """None for one name too many."""
        if not (name := label_of(text)):
            return ""
        key = name_key(name)
        return self.setdefault(key, name) if len(self) < MAX_NAMES else self.get(key)


def _names_in(entries: Entries, field: str) -> dict[str, str | None]:
    """What each spelling stands for. Rows in use come first, so skipping others makes room."""
    names = _Names()
    in_use_first = sorted(entries.values(), key=attrgetter("skipped"))
    spellings = dict.fromkeys(map(attrgetter(field), in_use_first))
    return {text: names.called(text) for text in spellings}


def _one_too_many(field: str) -> Problem:
    return Problem(field, f"a record may name at most {MAX_NAMES:,} {field}s, and this is one more")


def _collected(items: Iterator[T], most: int, start: float, end: float) -> Steps[list[T]]:
    found: list[T] = []
    for batch in batches(items):
        yield Progress(start + (end - start) * len(found) / most)
        found += batch
    return found


def _needs_no_check(row: Row) -> bool:
    """Whole cards that could not be dealt together have made a bad row already."""
    mine, theirs = row.mine, row.theirs
    return mine.is_whole and theirs.is_whole and not (mine.holding.named or theirs.holding.named)


def check_rows(entries: Entries, game: Game) -> Steps[Checked]:
    checker, size = _Checker(without_dittos(entries), game), len(entries)
    lines = yield from _collected(checker.lines(), size, 0, 0.6)
    gathered = yield from _collected(gather(lines, game), size, 0.6, 0.7)
    drafts = yield from _collected(join(gathered, game), size, 0.7, 0.8)
    checker.find_repeats(lines, drafts)
    checker.charge_nameless(lines, drafts)
    rounds = yield from _collected(checker.rounds(drafts), size, 0.85, 1)
    checker.find_slips(rounds)
    let_go(gathered, drafts, lines)
    return checker.result(rounds)


class _Checker:
    """Notes what is wrong as it goes."""

    def __init__(self, entries: Entries, game: Game) -> None:
        self._entries, self._game = entries, game
        self._filled = filled_in(entries)
        self._skipped = {number for number, entry in entries.items() if entry.skipped}
        self._problems: dict[int, Problem] = {}
        self._cautions: list[tuple[int, Problem]] = []
        self._impossible: list[tuple[int, Problem]] = []
        self._dealers: dict[int, str] = {}  # by row, carried down
        self._copies: dict[int, str] = {}  # with their players
        self._charged: dict[int, str] = {}  # rows with no name, and whose they are taken to be
        self._doubted = set(self._skipped)
        self._lists_up_card = False  # the cell of hole cards has all the dealer's, somewhere

    def lines(self) -> Iterator[Line]:
        entries, game, holes = self._entries, self._game, self._game.hole_cards
        players, dealers = _names_in(entries, "player"), _names_in(entries, "dealer")
        dealers |= {text: "" for text in dealers if names_no_one(text)}
        read_row = row_reader(game, style_of(entries, game))
        names_players, carried = any(players.values()), ""
        for number, entry in entries.items():
            if (player := players[entry.player]) is None:
                self._problems[number] = _one_too_many("player")
                continue
            row, dealer = read_row(entry), dealers[entry.dealer]
            if row.problem:
                self._problems[number] = row.problem
            elif dealer is None:
                self._problems[number] = _one_too_many("dealer")
            elif names_players and not player:
                self._problems[number] = _NO_PLAYER
            if row.cautions:
                self._cautions += [(number, caution) for caution in row.cautions]
            named = (dealer or "") if entry.dealer.strip() else None
            self._dealers[number] = carried = carried if named is None else named
            if row.listed > holes and not entry.up_card:
                self._lists_up_card = True
            is_blank = not (row.listed or (entry.up_card + entry.hole_cards).strip())
            yield Line(number, row, player, named, is_blank)

    def find_repeats(self, lines: list[Line], drafts: list[Draft]) -> None:
        rounds = {line.number: draft for draft in drafts for line in draft.lines}
        sound = [line for line in lines if line.number not in self._problems]
        for line, problem, is_copy, is_bad in repeats_in(sound, rounds, self._skipped):
            if is_bad:
                self._problems[line.number] = problem
            else:
                self._cautions.append((line.number, problem))
            if is_copy:
                self._copies[line.number] = line.player or UNNAMED
            self._doubted.add(line.number)
        self._doubted.update(self._problems)

    def charge_nameless(self, lines: list[Line], drafts: list[Draft]) -> None:
        if len({bool(line.player) for line in lines}) > 1:
            self._charged = likely_players(drafts)

    def find_slips(self, rounds: list[Round]) -> None:
        if slips := likely_slips(rounds):
            for seat in (seat for each in rounds for seat in each.seats if seat.player in slips):
                said = slip_words(seat.player, slips[seat.player])
                cause = f"{said}: they are weighed as two people unless you correct it"
                self._cautions.append((seat.row, Problem("player", cause)))

    def rounds(self, drafts: list[Draft]) -> Iterator[Round]:
        for draft in drafts:
            line = draft.lines[0]
            if len(draft.lines) == 1 and _needs_no_check(line.row) and not draft.twin_of:
                if line.number not in self._copies:
                    yield self._with_seats(draft, draft.theirs, (self._seat(line, line.row.mine),))
            elif lines := [line for line in draft.lines if line.number not in self._copies]:
                yield self._round(draft, lines)

    def _round(self, draft: Draft, lines: list[Line]) -> Round:
        game, theirs, first = self._game, draft.theirs, lines[0].number
        if fault := impossible.dealers_fault(theirs, game):
            self._impossible.append((first, fault))
            theirs = Sighting.unseen(game.dealer_cards)
        elif not theirs.is_whole and (short := self._short_list(lines, theirs)):
            self._cautions.append((short.number, fault := _NO_PLACES))
        if fault:
            self._doubted.update(line.number for line in lines)
        if draft.twin_of:
            self._impossible.append((first, impossible.twins_fault(draft, draft.twin_of)))
        elif draft.lines[0].row.as_above:
            self._cautions.append((first, _NOTHING_ABOVE))
        seats = tuple(self._seat(line, self._possible(line, theirs)) for line in lines)
        if len(sound := [line for line in lines if line.number not in self._doubted]) > 1:
            self._impossible += impossible.tables_faults(sound, theirs, game)
        return self._with_seats(draft, theirs, seats)

    def _with_seats(self, draft: Draft, theirs: Sighting, seats: tuple[Seat, ...]) -> Round:
        dealer = draft.dealer or self._dealers[seats[0].row]
        return Round(theirs.holding, seats, dealer, draft.label, draft.time, bool(draft.twin_of))

    def _short_list(self, lines: list[Line], theirs: Sighting) -> Line | None:
        """A row whose dealer's cards may have slid out of place, unless another places them."""
        short = None
        for line in lines:
            lacks_up_card = self._lists_up_card and not self._entries[line.number].up_card
            written = line.row.theirs
            stops_short = lacks_up_card or written.holding.reads[-1] is None
            full = self._game.hole_cards + (lacks_up_card and self._game.up_cards)
            if written.bits < theirs.bits:
                continue
            if line.row.listed >= full:
                return None
            if line.row.listed and stops_short:
                short = short or line
        return short

    def _possible(self, line: Line, theirs: Sighting) -> Sighting:
        """The player's hand, unless he cannot have held it."""
        if not (fault := impossible.seats_fault(line, theirs, self._game)):
            return line.row.mine
        self._impossible.append((line.number, fault))
        self._doubted.add(line.number)
        return Sighting.unseen(self._game.player_cards)

    def _seat(self, line: Line, mine: Sighting) -> Seat:
        player = line.player or self._charged.get(line.number, UNNAMED)
        doubted = line.number in self._doubted
        stakes, ante, sides, net, won = line.row.play
        return Seat(line.number, player, mine.holding, stakes, ante, sides, net, won, doubted)

    def result(self, rounds: list[Round]) -> Checked:
        game, skipped = self._game, self._skipped
        problems = {n: problem for n, problem in sorted(self._problems.items()) if n not in skipped}
        left_out = skipped | problems.keys()
        cautions, faults = (
            sorted(each for each in found if each[0] not in left_out)
            for found in (self._cautions, self._impossible)
        )
        repeats: dict[str, list[int]] = {}
        for number, player in sorted(self._copies.items()):
            repeats.setdefault(player, []).append(number)
        warnings = remarks.round_warnings(faults) + remarks.cell_warnings(cautions, game)
        shared = remarks.column_faults(problems, self._entries, game)
        if (problems or cautions) and (advice := other_game_advice(self._entries, game)):
            if problems:
                shared = {next(iter(problems.values())).field: advice}
            else:
                warnings.insert(0, advice)
        return Checked(
            rounds,
            {seat.row: place for place, each in enumerate(rounds) for seat in each.seats},
            problems,
            dict(sorted(dict(cautions + faults).items())),
            sorted(left_out),
            repeats,
            warnings,
            shared,
            self._filled,
            {number: entry.note for number, entry in self._entries.items() if entry.note},
        )
